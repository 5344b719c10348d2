//! What the director decided up to the playhead, and why. The latest entry is at the top.

use ballast_core::math::to_places;
use ballast_core::param::Unit;
use ballast_core::spawn::{Adjustment, Check, Director, Entry, Happening, Outcome, Pressure, Spawn};
use leptos::prelude::*;

use super::super::playback::Recording;
use super::super::use_spawn_state;
use crate::language::numbers::{Notation, brief};
use crate::language::wording::apart;
use crate::language::{t, tr};
use crate::session::Shared;
use crate::widgets::theme::Colour;
use crate::widgets::viewport::VirtualRows;

/// This matches `style/spawn.css`.
const ROW_HEIGHT: f64 = 22.0;

#[derive(Clone, Default, PartialEq)]
struct Line {
    time: String,
    outcome: String,
    reason: String,
    budget: String,
    /// The enemy that spawned.
    enemy: Option<usize>,
    is_trouble: bool,
}

#[component]
pub fn DecisionLog() -> impl IntoView {
    let state = use_spawn_state();
    let recording = state.session.paced(move || state.playback.recording.get());
    let count = Memo::new(move |_| {
        recording.get().map_or(0, |recording| {
            let tick = recording.replay.tick_at(state.playback.playhead.get());
            recording.replay.log.partition_point(|entry| entry.tick <= tick)
        })
    });
    let window = VirtualRows::new(count.into(), ROW_HEIGHT);
    let is_cut_short = Memo::new(move |_| recording.get().is_some_and(|recording| recording.replay.is_cut_short));

    view! {
        <div
            node_ref=window.scroller
            class="log"
            role="table"
            aria-label=t("log")
            tabindex="0"
            on:scroll=move |_| window.scrolled()
        >
            <div role="row" class="log-row log-header">
                <span role="columnheader">{t("time")}</span>
                <span role="columnheader">{t("log-outcome")}</span>
                <span role="columnheader">
                    {move || t(
                        if is_cut_short.get() {
                            "log-cut-short"
                        } else if count.get() == 0 {
                            "log-empty"
                        } else {
                            "log-reason"
                        },
                    )}
                </span>
                <span role="columnheader">{t("track-budget")}</span>
            </div>
            <div role="rowgroup" class="log-rows" style:height=move || format!("{}px", count.get() as f64 * ROW_HEIGHT)>
                <For each=move || window.visible.get() key=|slot| *slot let:place>
                    <Row place recording count />
                </For>
            </div>
        </div>
    }
}

#[component]
fn Row(place: usize, recording: Memo<Option<Shared<Recording>>>, count: Memo<usize>) -> impl IntoView {
    let state = use_spawn_state();
    let line = Memo::new(move |_| {
        let (recording, index) = (recording.get(), count.get().checked_sub(place + 1));
        let line = recording.zip(index).and_then(|(recording, index)| {
            Some(describe(recording.replay.log.get(index)?, &recording, state.session.notation.get()))
        });
        line.unwrap_or_default()
    });
    view! {
        <div
            role="row"
            class="log-row"
            class:trouble=move || line.read().is_trouble
            style:top=format!("{}px", place as f64 * ROW_HEIGHT)
        >
            <span role="cell">{move || line.read().time.clone()}</span>
            <span role="cell">
                <i
                    class="swatch"
                    style:background=move || {
                        line.read().enemy.map_or("none".into(), |enemy| Colour::Series(enemy).css())
                    }
                ></i>
                {move || line.read().outcome.clone()}
            </span>
            <span role="cell" data-tip=move || line.read().reason.clone()>
                {move || line.read().reason.clone()}
            </span>
            <span role="cell">{move || line.read().budget.clone()}</span>
        </div>
    }
}

fn describe(entry: &Entry, recording: &Recording, notation: Notation) -> Line {
    let (spawn, replay) = (&recording.spawn, &recording.replay);
    let line = match entry.happening {
        Happening::Check(check) => describe_check(&check, spawn),
        Happening::Adjustment(adjustment) => {
            describe_adjustment(&adjustment, spawn.director.as_ref().map_or(0.0, Director::band))
        }
        Happening::Event { event, count } => {
            let event = &spawn.events[event];
            let name = with_count(spawn.enemy_title(&event.enemy), count);
            let reason = match () {
                () if count < event.count => tr!("log-event-short", count = count, wanted = event.count),
                () if event.pause => t("log-event-pausing"),
                () => t("log-event-free"),
            };
            Line {
                outcome: tr!("log-event", name = name),
                reason,
                enemy: spawn.enemy_index(&event.enemy),
                ..Line::default()
            }
        }
    };
    Line { time: notation.fine_time(replay.time(entry.tick)), ..line }
}

fn with_count(name: &str, count: u32) -> String {
    if count == 1 { name.into() } else { format!("{name} ×{count}") }
}

fn describe_check(check: &Check, spawn: &Spawn) -> Line {
    let write = |value, unit| Notation::default().brief(value, unit);
    let name = spawn.enemies.get(check.enemy as usize).map_or("", |enemy| enemy.title());
    let (paid, plain) = (brief(check.paid), |value, other| apart(value, &[other], Unit::Plain));
    let (cost, budget) = (plain(check.cost, check.budget), plain(check.budget, check.cost));
    let idle =
        || tr!("log-idle", idle = write(check.idle, Unit::Seconds), limit = write(check.max_idle, Unit::Seconds));
    let drawn = || tr!("log-drawn", share = write(to_places(check.share, 3), Unit::Share), paid = paid.as_str());
    // Cut, not rounded: a roll just under the chance must not read as equal to it.
    let roll = (check.roll * 100.0).floor() / 100.0;
    let (roll, chance) = (format!("{roll:.2}"), apart(check.skip_chance, &[roll], Unit::Share));

    let reason = match check.outcome {
        Outcome::Paused => t("log-paused.reason"),
        Outcome::Capped => tr!("log-capped.reason", cap = spawn.max_alive),
        Outcome::EmptyPool => t("log-empty_pool.reason"),
        Outcome::Starved => tr!("log-starved.reason", name = name, cost = cost, budget = budget),
        Outcome::Skipped => tr!("log-skipped.reason", roll = roll, chance = chance),
        Outcome::Spawned => drawn(),
        Outcome::Forced if !check.broke => format!("{} {}", idle(), drawn()),
        Outcome::Forced if check.paid == 0.0 && check.cost > 0.0 => {
            format!("{} {}", idle(), tr!("log-free", cost = cost))
        }
        Outcome::Forced => format!("{} {}", idle(), tr!("log-borrowed", cost = cost, budget = budget)),
    };
    Line {
        outcome: tr!(&format!("log-{}", check.outcome.name()), name = with_count(name, check.count)),
        reason,
        budget: brief(check.budget - check.paid),
        enemy: (check.count > 0).then_some(check.enemy as usize),
        is_trouble: check.broke || matches!(check.outcome, Outcome::Capped | Outcome::EmptyPool),
        ..Line::default()
    }
}

fn describe_adjustment(adjustment: &Adjustment, band: f64) -> Line {
    let write = |value, unit| Notation::default().brief(value, unit);
    let outcome = match adjustment.pressure {
        Pressure::InBand => "log-steady",
        _ if adjustment.stuck => "log-stuck",
        Pressure::Low => "log-sped-up",
        Pressure::High => "log-slowed-down",
    };
    // A whole percentage will do, unless that is within a point of the band's edge.
    let gap = adjustment.gap.abs();
    let gap = if (gap - band).abs() < 0.01 { gap } else { to_places(gap, 2) };
    let reason = tr!(
        if adjustment.gap < 0.0 { "log-under" } else { "log-over" },
        gap = apart(gap, &[band], Unit::Share),
        factor = write(adjustment.factor, Unit::Factor),
        interval = write(adjustment.interval, Unit::Seconds),
    );
    Line { outcome: t(outcome), reason, budget: brief(adjustment.budget), ..Line::default() }
}
