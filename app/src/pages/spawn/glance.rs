//! The system's picture on the Overview: presence against its target.

use ballast_core::param::Unit;
use ballast_core::spawn::BandPoint;
use leptos::prelude::*;

use super::study::Measured;
use super::use_spawn_state;
use crate::language::t;
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::theme::Colour;

const MOST_POINTS: usize = 100;

fn thinned(measured: &Measured, point: impl Fn(&BandPoint) -> Point) -> Vec<Point> {
    let band = &measured.summary.band;
    band.iter().step_by(band.len().div_ceil(MOST_POINTS).max(1)).map(point).collect()
}

#[component]
pub fn Glance() -> impl IntoView {
    let state = use_spawn_state();
    let median = |at: &BandPoint| Point { x: at.time, y: at.median, band: Some((at.low, at.high)) };
    let series = Memo::new(move |_| {
        let Some(measured) = state.measured.get() else { return Vec::new() };
        let target = measured.spawn.target().map(|curve| curve.spline()).map(|spline| Series {
            name: t("glance-target"),
            colour: Colour::Series(3),
            points: thinned(&measured, |at| Point::new(at.time, spline.at(at.time))),
        });
        let player = measured.spawn.players.get(measured.plan.player).map(|player| player.title().to_owned());
        let own = Series { name: player.unwrap_or_default(), colour: Colour::Data, points: thinned(&measured, median) };
        [own].into_iter().chain(target).collect()
    });
    let ghost = Memo::new(move |_| {
        let Some(ghost) = state.ghost.get() else { return Vec::new() };
        // On a clock that counts down, both runs end at 0:00.
        let shift = state.session.notation.get().countdown.map_or(0.0, |duration| duration - ghost.spawn.duration);
        thinned(&ghost, |at| Point { x: at.time + shift, ..median(at) })
    });
    let name = move |time| state.session.notation.get().time(time);
    let is_busy = move || {
        let is_settled = state.player.get().is_none_or(|player| state.study.is_settled(player.key));
        (state.study.failure.read().is_none() && (!is_settled || state.ghost.get().is_some_and(|own| !own.is_complete)))
            .to_string()
    };
    view! {
        <div class="journey" aria-busy=is_busy>
            <SeriesChart
                title=t("presence")
                help=t("presence-help")
                series
                ghost
                unit=Unit::Plain
                x_unit=Unit::Time
                name
            />
        </div>
    }
}
