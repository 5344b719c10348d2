//! Goals as text and as JSON.

use ballast_core::math::significant;
use ballast_core::param::Unit;
use ballast_core::project::{Goal, Project};
use ballast_core::study::{Experiment, GoalCheck, Judgement, TrialRunner};
use serde_json::{Value as Json, json};

pub(crate) fn judge(project: &Project) -> Vec<Judgement> {
    GoalCheck::new(project).finish(&mut TrialRunner::new(project.clone(), None)).judgements()
}

pub(crate) fn json((goal, judgement): (&Goal, &Judgement)) -> Json {
    let figure = judgement.reading.figure();
    json!({
        "metric": goal.metric, "min": goal.min, "max": goal.max,
        "value": figure.map(|own| own.mean), "low": figure.map(|own| own.low), "high": figure.map(|own| own.high),
        "status": judgement.status.name(),
    })
}

pub(crate) fn line((goal, judgement): (&Goal, &Judgement)) -> String {
    let range = match (goal.min.map(|min| show(judgement, min)), goal.max.map(|max| show(judgement, max))) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => "no range".into(),
    };
    let (status, name) = (judgement.status.name().replace('_', " "), goal.metric.replace(char::is_control, " "));
    format!("goal {status}: {name} is {}; wanted {range}", value(judgement))
}

/// With its interval, if it has one.
pub(crate) fn value(judgement: &Judgement) -> String {
    let Some(figure) = judgement.reading.figure() else { return "n/a".into() };
    let [mean, low, high] = [figure.mean, figure.low, figure.high].map(|value| show(judgement, value));
    if low == high { mean } else { format!("{mean} ({low} to {high})") }
}

fn show(judgement: &Judgement, value: f64) -> String {
    match judgement.target.as_ref().map(|target| target.figure.unit()) {
        Ok(Unit::Share) => format!("{}%", significant(value * 100.0, 3)),
        _ => significant(value, 4).to_string(),
    }
}
