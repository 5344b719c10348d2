//! The system's picture on the Overview: how many entries lie how far from their curve.

use ballast_core::budget::{Budget, Comparison, Side};
use ballast_core::param::Unit;
use leptos::prelude::*;

use super::side::Grade;
use super::use_budget_state;
use crate::language::numbers::percent;
use crate::language::t;
use crate::widgets::chart::{Point, Series, SeriesChart};
use crate::widgets::theme::Colour;

/// Ratios are counted in steps of a twentieth, from 40% to 160%. The ends hold all that lie beyond.
const STEPS: f64 = 20.0;
const BINS: std::ops::RangeInclusive<i32> = 8..=32;
const GRADES: [(Grade, Colour); 4] = [
    (Grade::Under, Colour::Under),
    (Grade::Within, Colour::Data),
    (Grade::Intended, Colour::Muted),
    (Grade::Over, Colour::Danger),
];

/// Each entry that is compared, with its bin.
fn binned(budget: &Budget) -> Vec<(i32, Grade)> {
    let bin = |ratio: f64| ((ratio * STEPS).round() as i32).clamp(*BINS.start(), *BINS.end());
    let of_side = |side: &Side| {
        let rows = Comparison::new(budget, *side).rows.into_iter().zip(budget.side(*side).entries.iter());
        rows.filter_map(move |(row, entry)| Some((bin(row.ratio()?), Grade::of(&row, entry))))
    };
    Side::ALL.iter().flat_map(of_side).collect()
}

fn counts(entries: &[(i32, Grade)], grade: Option<Grade>) -> Vec<Point> {
    let count = |bin| entries.iter().filter(|own| own.0 == bin && grade.is_none_or(|grade| grade == own.1)).count();
    BINS.map(|bin| Point::new(f64::from(bin) / STEPS, count(bin) as f64)).collect()
}

#[component]
pub fn Glance() -> impl IntoView {
    let state = use_budget_state();
    let series = Memo::new(move |_| {
        let entries = binned(&state.budget.get());
        let present = GRADES.into_iter().filter(|(grade, _)| entries.iter().any(|own| own.1 == *grade));
        present
            .map(|(grade, colour)| Series { name: grade.label(), colour, points: counts(&entries, Some(grade)) })
            .collect::<Vec<_>>()
    });
    let ghost = Memo::new(move |_| {
        state.session.read_baseline(|own| Some(counts(&binned(own.budget.as_ref()?), None))).unwrap_or_default()
    });
    let name = |ratio: f64| {
        let beyond = [(*BINS.start(), "≤ "), (*BINS.end(), "≥ ")]
            .into_iter()
            .find(|end| end.0 == (ratio * STEPS).round() as i32);
        format!("{}{}", beyond.map_or("", |end| end.1), percent(ratio))
    };
    view! {
        <SeriesChart
            title=t("glance-budget")
            help=t("glance-budget.help")
            series
            ghost
            unit=Unit::Plain
            x_unit=Unit::Share
            name
            is_bars=true
        />
    }
}
