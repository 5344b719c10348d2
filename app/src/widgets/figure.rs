//! A figure, with how well it is known.

use ballast_core::param::Unit;
use ballast_core::stats::{Figure, Shift};
use ballast_core::study::Reading;
use leptos::prelude::*;

use crate::language::numbers::{Notation, grouped};
use crate::language::{figures, t, tr, wording};
use crate::session::Guide;

pub fn is_provisional() -> bool {
    use_context::<Guide>().is_some_and(Guide::is_provisional)
}

/// A mean and its margin, or "n/a". The element's value holds the mean in full.
pub fn figure_view(figure: Option<Figure>, unit: Unit) -> AnyView {
    let Some(figure) = figure else { return view! { <span class="muted">{t("not-applicable")}</span> }.into_any() };
    let (mean, margin) = figures::with_margin(&figure, unit);
    let is_provisional = is_provisional();
    let margin = if is_provisional { Some(t("provisional")) } else { margin };
    view! {
        <data value=figure.mean.to_string()>{mean}</data>
        " "
        <small class:provisional=is_provisional>{margin}</small>
    }
    .into_any()
}

/// The interval, and what it rests on. The message `basis` words the count, which it is given as `number`.
pub fn interval(figure: &Figure, unit: Unit, basis: &str) -> String {
    if is_provisional() {
        return t("provisional.help");
    }
    if figure.runs == 0 {
        return t("figure-exact");
    }
    let basis = tr!(basis, number = grouped(figure.runs.into()));
    match figure.interval().map(|(low, high)| [low, high].map(|end| Notation::default().brief(end, unit))) {
        Some([low, high]) => tr!("interval-terms", basis = basis, low = low, high = high),
        None => tr!(if figure.is_rough() { "interval-rough" } else { "interval-flat" }, basis = basis),
    }
}

/// What is known of a named figure, with its interval as a tip.
pub fn reading_view(reading: &Reading, unit: Unit) -> AnyView {
    let (tip, content) = match reading {
        Reading::Pending => (None, "…".into_any()),
        Reading::Known(figure) => (Some(interval(figure, unit, "basis-runs")), figure_view(Some(*figure), unit)),
        Reading::Absent => (Some(t("not-applicable-help")), figure_view(None, unit)),
        Reading::Refused(reason) => (Some(wording::reason(reason, Notation::default())), figure_view(None, unit)),
        Reading::Crossed => (Some(t("reading-crossed")), figure_view(None, unit)),
        Reading::Stalled => (Some(t("reading-stalled")), figure_view(None, unit)),
    };
    view! {
        <span class="reading" data-tip=tip>
            {content}
        </span>
    }
    .into_any()
}

/// A difference on the same seeds. The element's value holds its mean in full.
pub fn shift_view(shift: Shift, unit: Unit) -> impl IntoView {
    let (words, interval) = figures::shift(&shift, unit);
    let tip = interval.as_deref().map(|range| tr!("shift-terms", range = range));
    let range = interval.filter(|_| shift.is_detectable());
    view! {
        <span class="shift" class:noise=!shift.is_detectable() data-shift=shift.mean.to_string() data-tip=tip>
            <b>{words}</b>
            {range.map(|range| (" ", view! { <small>{format!("({range})")}</small> }))}
        </span>
    }
}
