//! A simulated figure, with how well it is known.

use ballast_core::param::Unit;
use ballast_core::stats::Figure;
use leptos::prelude::*;

use crate::language::numbers::{Notation, estimate, grouped};
use crate::language::{t, tr};

/// A mean and its margin, or "n/a". The element's value holds the mean in full.
pub fn figure_view(figure: Option<Figure>, unit: Unit) -> AnyView {
    let Some(figure) = figure else { return view! { <span class="muted">{t("not-applicable")}</span> }.into_any() };
    let (mean, margin) = estimate(&figure, unit);
    view! {
        <data value=figure.mean.to_string()>{mean}</data>
        " "
        <small>{margin}</small>
    }
    .into_any()
}

/// The interval, and what it rests on. The message `basis` words the count, which it is given as `number`.
pub fn interval(figure: &Figure, unit: Unit, basis: &str) -> String {
    let [low, high] = [figure.low, figure.high].map(|end| Notation::default().brief(end, unit));
    tr!("interval-terms", basis = tr!(basis, number = grouped(figure.runs.into())), low = low, high = high)
}
