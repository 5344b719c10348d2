//! A schematic of the battle. The model has no positions, so an enemy's direction is only a function of its number.

use ballast_core::param::Unit;
use ballast_core::spawn::{Life, Start};
use leptos::prelude::*;

use super::super::playback::Recording;
use super::super::use_spawn_state;
use crate::language::numbers::brief;
use crate::language::{t, tr};
use crate::widgets::chart::{Chart, Ink, Mark, Plot, SavePicture, Surface};
use crate::widgets::theme::Colour;

const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
/// The distance of enemies in range from the player, where 1 is the edge at which they spawn.
const RANGE: f64 = 0.5;
/// The pixels kept clear at that edge, for the largest enemy and the captions.
const MARGIN: f64 = 20.0;
const DYING_SECONDS: f64 = 0.8;
/// Only the oldest this many are drawn.
const MOST_DRAWN: usize = 400;

#[component]
pub fn Arena() -> impl IntoView {
    let state = use_spawn_state();
    let playback = state.playback;
    let surface = Surface::new((0.0, 0.0), || (-1.0, 1.0), || (-1.0, 1.0));
    let marks = move |plot: &Plot| {
        playback.recording.get().map(|recording| scene(&recording, playback.playhead.get(), plot)).unwrap_or_default()
    };

    let status = state.session.paced(move || {
        let (recording, tick) = (playback.recording.get()?, playback.tick.get());
        let health = brief(f64::from(*recording.replay.health.get(tick as usize)?).ceil());
        Some(match recording.replay.alive(tick) {
            Some(alive) => tr!("arena-status", alive = alive, health = health),
            None => tr!("arena-status.unrecorded", health = health),
        })
    });
    let skill = state.session.paced(move || {
        Some(tr!(
            "arena-skill",
            skill = state.session.notation.get().brief(playback.recording.get()?.replay.skill, Unit::Factor)
        ))
    });
    let banner = state.session.paced(move || {
        let (recording, time) = (playback.recording.get()?, playback.playhead.get());
        let (replay, spawn) = (&recording.replay, &recording.spawn);
        if playback.tick.get() == replay.last_tick() {
            let time = replay.time(replay.last_tick());
            let ending = if replay.died {
                "arena-died"
            } else if time + 1e-6 < spawn.duration {
                "arena-stalled"
            } else {
                "arena-survived"
            };
            return Some(tr!(ending, time = state.session.notation.get().time(time)));
        }

        let mut starts = spawn.events.iter().zip(&recording.first_firings).map(|(event, first)| {
            (event, first.unwrap_or(if event.start == Start::At { event.at } else { f64::INFINITY }))
        });
        let (event, start) = starts.find(|(event, start)| (start - event.warning..*start).contains(&time))?;
        Some(tr!("arena-warning", name = spawn.enemy_title(&event.enemy), seconds = (start - time).ceil()))
    });

    view! {
        <div class="arena">
            <Chart surface marks summary=move || format!("{} {}", t("arena"), status.get().unwrap_or_default()) />
            <SavePicture selector=".arena" name=t("tab-replay") />
            <p class="arena-status">
                <span>{status}</span>
                <span data-tip=t("arena-skill-help")>{skill}</span>
            </p>
            {move || banner.get().map(|banner| view! { <p class="arena-banner">{banner}</p> })}
        </div>
    }
}

fn scene(recording: &Recording, playhead: f64, plot: &Plot) -> Vec<Mark> {
    let (replay, spawn) = (&recording.replay, &recording.spawn);
    let (tick, time) = (replay.tick_at(playhead), playhead.min(replay.time(replay.last_tick())));
    let ring = plot.width.min(plot.height) / 2.0 * RANGE;
    let at = |right: f64, up: f64| (right * plot.x_per_pixel(), up * plot.y_per_pixel());
    let greatest = spawn.enemies.iter().map(|enemy| enemy.points).fold(1e-9, f64::max);

    let bar = |marks: &mut Vec<Mark>, (right, up): (f64, f64), half: f64, share: f64, ink: Ink| {
        marks.push(Mark::Box([at(right - half, up + 2.0), at(right + half, up)], Ink::new(Colour::Muted).alpha(0.3)));
        marks.push(Mark::Box([at(right - half, up + 2.0), at(right - half + 2.0 * half * share, up)], ink));
    };
    let mut marks = vec![Mark::Ring((0.0, 0.0), ring * 1.25, Ink::new(Colour::Muted).alpha(0.45).dashed())];

    let is_shown = |life: &Life| replay.time(life.dies) + DYING_SECONDS > time;
    let lives = replay.lives.iter().enumerate().take_while(|(_, life)| life.born <= tick);
    for (number, life) in lives.filter(|(_, life)| is_shown(life)).take(MOST_DRAWN) {
        let (sin, cos) = (number as f64 * GOLDEN_ANGLE).sin_cos();
        let edge = ((plot.width / 2.0 - MARGIN) / cos.abs()).min((plot.height / 2.0 - MARGIN) / sin.abs());
        let near = ring * (0.7 + 0.45 * (number as f64 * 0.37).fract());
        let way = (time - replay.time(life.born)) / replay.time(life.arrives - life.born);
        let distance = edge + (near - edge) * way.clamp(0.0, 1.0);

        let (right, up) = (cos * distance, sin * distance);
        let radius = 3.0 + 9.0 * (spawn.enemies[life.enemy as usize].points / greatest).sqrt();
        let ink = Ink::new(Colour::Series(life.enemy as usize));
        if life.dies <= tick {
            let gone = ((time - replay.time(life.dies)) / DYING_SECONDS).clamp(0.0, 1.0);
            marks.push(Mark::Ring(at(right, up), radius * (1.0 + gone), ink.alpha(1.0 - gone)));
            continue;
        }

        let (left, is_hit) = replay.condition(life, tick);
        if is_hit {
            marks.push(Mark::Line(vec![(0.0, 0.0), at(right, up)], Ink::new(Colour::Text).alpha(0.14)));
        }
        marks.push(Mark::Disc(at(right, up), radius, ink));
        bar(&mut marks, (right, up + radius + 2.0), radius.max(5.0), left, Ink::new(Colour::Muted));
    }

    let health = f64::from(replay.health[tick as usize] / replay.health[0]);
    marks.push(Mark::Disc((0.0, 0.0), 5.0, Ink::new(if health > 0.0 { Colour::Text } else { Colour::Danger })));
    bar(&mut marks, (0.0, -10.0), 11.0, health, Ink::new(if health > 0.3 { Colour::Data } else { Colour::Danger }));
    marks
}
