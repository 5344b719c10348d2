//! Named figures, their ranges and their differences, put into words.

use ballast_core::param::Unit;
use ballast_core::project::{FigureName, Project, Term};
use ballast_core::stats::{Figure, Shift};
use ballast_core::study::{GoalStatus, Target};

use super::numbers::{Notation, brief, estimate, signed_tenths, suffix};
use super::{t, tr};

/// Such as "Average › Survival". A figure whose subject is gone has its dotted name.
pub fn title(project: &Project, figure: &FigureName) -> String {
    let Some(terms) = figure.terms(project) else { return figure.to_string() };
    let (mut parts, mut conditions) = (Vec::new(), Vec::new());
    for term in terms {
        match term {
            Term::Row(row) => parts.extend(project.at(&row).and_then(|row| row.title()).map(String::from)),
            Term::Text(text) => conditions.push(text),
            Term::Message(id, number) => conditions.push(tr!(&id, number = number)),
        }
    }
    parts.extend((!conditions.is_empty()).then(|| conditions.join(", ")));
    parts.extend(figure.metric_message().map(|id| t(&id)));
    parts.extend(figure.percentile().map(percentile));
    parts.join(" › ")
}

pub fn percentile(percent: u8) -> String {
    tr!("figure-percentile", number = u32::from(percent))
}

/// A figure's value to about three digits.
pub fn value(value: f64, unit: Unit) -> String {
    if value.is_finite() { Notation::default().brief(value, unit) } else { "∞".into() }
}

/// A mean, and its margin if it has an interval.
pub fn with_margin(figure: &Figure, unit: Unit) -> (String, Option<String>) {
    if figure.runs == 0 {
        return (value(figure.mean, unit), None);
    }
    let (mean, margin) = estimate(figure, unit);
    (mean, figure.interval().map(|_| margin))
}

/// Refuses a goal's bound that its figure can never have.
pub fn check_bound(figure: &FigureName, bound: Option<f64>) -> Result<(), String> {
    let Some(bound) = bound.filter(|bound| !figure.can_be(*bound)) else { return Ok(()) };
    let (least, most) = figure.limits();
    let (id, limit) = if bound < least { ("goal-never-below", least) } else { ("goal-never-above", most) };
    Err(tr!(id, limit = value(limit, figure.unit())))
}

/// Such as "50–70%" or "≥ 65%".
pub fn range(Target { figure, min, max }: &Target) -> String {
    let (unit, write) = (figure.unit(), |end: f64| Notation::default().exact(end, figure.unit()));
    let range = match (*min, *max) {
        (Some(min), Some(max)) if min == max => write(min),
        (Some(min), Some(max)) => format!("{}–{}", write(min), write(max)),
        (Some(min), None) => format!("≥ {}", write(min)),
        (None, max) => format!("≤ {}", max.map(write).unwrap_or_default()),
    };
    range + &suffix(unit)
}

pub fn status(status: GoalStatus) -> String {
    t(&format!("goal-status.{}", status.name()))
}

/// A difference with its sign. That of two shares is in percentage points.
pub fn difference(difference: f64, unit: Unit) -> String {
    let (size, sign) = (difference.abs(), if difference < 0.0 { "−" } else { "+" });
    match unit {
        _ if !size.is_finite() => format!("{sign}∞"),
        Unit::Share => tr!("points", amount = points(difference)),
        Unit::Time | Unit::Duration => format!("{sign}{}{}", brief(size), suffix(Unit::Seconds)),
        _ => format!("{sign}{}{}", brief(size), suffix(unit)),
    }
}

fn points(difference: f64) -> String {
    signed_tenths(difference * 100.0)
}

/// A shift in a few words, and its interval if it has one.
pub fn shift(shift: &Shift, unit: Unit) -> (String, Option<String>) {
    let end = |end: f64| if unit == Unit::Share { points(end) } else { difference(end, unit) };
    let interval = tr!("shift-interval", low = end(shift.low), high = end(shift.high));
    let words = match shift {
        _ if shift.is_identical => t("shift-none"),
        _ if !shift.is_detectable() => t("no-detectable-change"),
        _ => format!("{} {}", if shift.mean > 0.0 { "▲" } else { "▼" }, difference(shift.mean, unit)),
    };
    (words, (shift.low != shift.high && !shift.is_identical).then_some(interval))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::sample;

    #[test]
    fn figures_and_ranges_read_as_the_designer_says_them() {
        let figure = FigureName::parse("runs.mage.greedy.ascension.2.won").unwrap();
        assert_eq!(title(&sample(), &figure), "Mage › Greedy bot, Ascension 2 › Win rate");
        assert_eq!(title(&Project::empty(), &figure), "runs.mage.greedy.ascension.2.won");

        let of = |min, max| range(&Target { figure: figure.clone(), min, max });
        assert_eq!([of(Some(0.5), Some(0.7)), of(Some(0.65), None), of(None, Some(0.0))], ["50–70%", "≥ 65%", "≤ 0%"]);
    }

    #[test]
    fn a_shift_within_its_noise_gives_no_direction() {
        let of = |mean, low, high| shift(&Shift { mean, low, high, is_identical: false }, Unit::Share);
        assert_eq!(of(-0.032, -0.05, -0.014), ("▼ −3.2 pts".into(), Some("−5.0 to −1.4".into())));
        assert_eq!(of(0.01, -0.01, 0.03).0, "No detectable change");
        assert_eq!(of(0.25, 0.25, 0.25), ("▲ +25.0 pts".into(), None));
    }
}
