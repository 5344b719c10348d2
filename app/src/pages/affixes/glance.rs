//! The system's picture on the Overview: each build's headroom against the wall.

use ballast_core::affix::{Fate, Matrix};
use ballast_core::param::Unit;
use ballast_core::problem::Code;
use leptos::prelude::*;

use super::use_affix_state;
use crate::language::t;
use crate::widgets::chart::{Ink, Mark, Plot, Point, Series, SeriesChart};
use crate::widgets::theme::Colour;

const MOST_BUILDS: usize = 12;
/// The letters that the names under the bars share.
const LETTERS: usize = 58;
/// Each with whether the designer means it so.
const FATES: [(Fate, bool, &str, Colour); 4] = [
    (Fate::Fails, false, "fate-fails", Colour::Under),
    (Fate::Healthy, false, "fate-healthy", Colour::Good),
    (Fate::Overflows, true, "grade-intended", Colour::Muted),
    (Fate::Overflows, false, "fate-overflows", Colour::Danger),
];

#[component]
pub fn Glance() -> impl IntoView {
    let state = use_affix_state();
    let builds = Memo::new(move |_| {
        let affixes = state.affixes.get();
        affixes
            .builds
            .iter()
            .take(MOST_BUILDS)
            .map(|build| (build.id.clone(), build.title().to_owned()))
            .collect::<Vec<_>>()
    });
    let series = Memo::new(move |_| {
        let matrix = state.matrix.get();
        let of = |(fate, is_intended, id, colour): (Fate, bool, &str, Colour)| {
            let rows = matrix.rows.iter().take(MOST_BUILDS).zip(0u8..);
            let points = rows.map(|(row, x)| {
                let is_own = row.fate == fate
                    && (fate == Fate::Overflows && state.is_intended(Code::Overflow, Some(row.key), None))
                        == is_intended;
                Point::new(x.into(), if is_own { row.headroom } else { 0.0 })
            });
            Series { name: t(id), colour, points: points.collect() }
        };
        FATES.map(of).into_iter().filter(|series| series.points.iter().any(|point| point.y > 0.0)).collect::<Vec<_>>()
    });
    let ghost = Memo::new(move |_| {
        let Some(old) = state.session.read_baseline(|own| own.affixes.clone()) else { return Vec::new() };
        let matrix = Matrix::new(&old);
        let point = |((id, _), x): (&(String, String), u8)| {
            Some(Point::new(x.into(), matrix.rows.get(old.builds.iter().position(|own| own.id == *id)?)?.headroom))
        };
        builds.read().iter().zip(0u8..).filter_map(point).collect()
    });
    let stretches = Memo::new(move |_| {
        let (builds, mut stretches) = (builds.read(), Vec::new());
        let room = LETTERS / builds.len().max(1);
        for ((id, title), x) in builds.iter().zip((0u8..).map(f64::from)) {
            let fitting = [title, id].into_iter().find(|name| (1..=room).contains(&name.chars().count())).cloned();
            let name = fitting.unwrap_or_else(|| title.chars().take(room - 1).chain(['…']).collect());
            stretches.push((x - 0.5, x + 0.5, name));
        }
        stretches
    });
    let backdrop = move |plot: Plot| {
        vec![Mark::Box(
            [(plot.x.0, 1.0), (plot.x.1, state.affixes.get().wall.healthy)],
            Ink::new(Colour::Good).alpha(0.12),
        )]
    };
    let name = move |x: f64| builds.read().get(x as usize).map(|build| build.1.clone()).unwrap_or_default();
    view! {
        <SeriesChart
            title=t("headroom")
            help=t("headroom.help")
            series
            ghost
            backdrop
            reach=vec![1.0]
            unit=Unit::Factor
            name
            stretches
            is_bars=true
        />
    }
}
