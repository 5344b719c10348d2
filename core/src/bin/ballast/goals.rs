//! Goals as text and as JSON.

use ballast_core::math::significant;
use ballast_core::param::Unit;
use ballast_core::project::{FigureName, Goal};
use ballast_core::study::{Judgement, Reading, Target};
use serde_json::{Value as Json, json};

pub(crate) fn json((goal, judgement): (&Goal, &Judgement)) -> Json {
    let figure = judgement.reading.figure();
    let (low, high) = figure.and_then(|own| own.ends()).unzip();
    json!({
        "metric": goal.metric, "min": goal.min, "max": goal.max,
        "value": figure.map(|own| own.mean), "low": low, "high": high,
        "status": judgement.status.name(),
    })
}

pub(crate) fn line((goal, judgement): (&Goal, &Judgement)) -> String {
    let unit = FigureName::parse(&goal.metric).map_or(Unit::Plain, |figure| figure.unit());
    let range = match (goal.min.map(|min| show(min, unit)), goal.max.map(|max| show(max, unit))) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => "no range".into(),
    };
    let (status, name) = (judgement.status.name().replace('_', " "), goal.metric.replace(char::is_control, " "));
    format!("goal {status}: {name} is {}; wanted {range}", value(judgement))
}

pub(crate) fn value(judgement: &Judgement) -> String {
    judgement.target.as_ref().map_or_else(|_| "n/a".into(), |target| reading(target, &judgement.reading))
}

/// With its interval, if it has one.
pub(crate) fn reading(target: &Target, reading: &Reading) -> String {
    let Some(figure) = reading.figure() else { return "n/a".into() };
    let show = |value: f64| show(value, target.figure.unit());
    let interval = figure.interval().map(|(low, high)| format!(" ({} to {})", show(low), show(high)));
    show(figure.mean) + &interval.unwrap_or_default()
}

fn show(value: f64, unit: Unit) -> String {
    match unit {
        Unit::Share => format!("{}%", significant(value * 100.0, 3)),
        _ => significant(value, 4).to_string(),
    }
}
