//! The grid lines of a chart, and the labels of its x axis.

use ballast_core::math::{round_seconds, round_step};
use ballast_core::param::Unit;
use leptos::prelude::*;

use super::{Ink, Mark, Plot, Surface, round_ticks};
use crate::language::numbers::{Notation, tick};
use crate::session::use_session;
use crate::widgets::theme::Colour;

/// Round values of x, which for times are round on the project's clock.
fn x_ticks(plot: &Plot, unit: Unit, notation: Notation) -> Vec<(f64, String)> {
    let step = if unit == Unit::Time { round_seconds } else { round_step }(plot.x_per_pixel() * 52.0);
    let ends = [plot.x.0, plot.x.1].map(|x| notation.shown(x, unit));
    let ticks = round_ticks((ends[0].min(ends[1]), ends[0].max(ends[1])), step)
        .into_iter()
        .map(|shown| notation.stored(shown, unit));
    ticks.map(|x| (x, if unit == Unit::Time { notation.exact(x, unit) } else { tick(x) })).collect()
}

pub fn grid(plot: &Plot, unit: Unit, notation: Notation) -> Vec<Mark> {
    let ink =
        |value: f64| if value == 0.0 { Ink::new(Colour::Muted).alpha(0.6) } else { Ink::new(Colour::Line).alpha(0.7) };
    let uprights = x_ticks(plot, unit, notation).into_iter().map(|(x, _)| Mark::upright(plot, x, ink(x)));
    uprights.chain(plot.y_ticks().into_iter().map(|y| Mark::level(plot, y, ink(y)))).collect()
}

/// A text at an axis, placed in pixels. Its class is `tick x` or `tick y`.
pub fn tick_label(class: &'static str, x: f64, y: f64, text: String) -> impl IntoView {
    view! {
        <text class=class x=x y=y>
            {text}
        </text>
    }
}

#[component]
pub fn XLabels(surface: Surface, unit: Unit) -> impl IntoView {
    let notation = use_session().notation;
    move || {
        let plot = surface.plot.get();
        let label = |(x, text)| tick_label("tick x", plot.left_of(x), plot.height + 12.0, text);
        x_ticks(&plot, unit, notation.get()).into_iter().map(label).collect_view()
    }
}
