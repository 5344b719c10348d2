//! Values as text: what a field or a cell shows, and what typing into it means.

use ballast_core::affix::{Span, SpanProblem};
use ballast_core::curve::Curve;
use ballast_core::exchange::table::{parse_amount, parse_number};
use ballast_core::math::tidy;
use ballast_core::param::{Cursor, Json, Kind, Number, Param, Unit, json_number};
use ballast_core::project::Project;

use crate::language::numbers::{Notation, brief, shortened, suffix};
use crate::language::{t, tr, wording};

/// A number about which nothing is declared.
const PLAIN: Number =
    Number { unit: Unit::Plain, limits: (f64::MIN, f64::MAX), usual: (0.0, 1.0), step: 1.0, whole: false };

/// `*1.1`, `/2`, `+=5` or `-=5`: a change to whatever value is there.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Adjustment {
    factor: f64,
    offset: f64,
}

impl Adjustment {
    fn parse(text: &str) -> Option<Self> {
        let operand = |prefixes: &[&str]| {
            let rest = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))?;
            Some((parse_number(rest)?, rest.ends_with('%')))
        };
        let ratio =
            |prefixes| operand(prefixes).map(|(value, is_percent)| if is_percent { value / 100.0 } else { value });
        let scale = |factor| Self { factor, offset: 0.0 };
        let shift = |offset| Self { factor: 1.0, offset };

        (ratio(&["*=", "*", "×"]).map(scale))
            .or_else(|| ratio(&["/=", "/", "÷"]).filter(|divisor| *divisor != 0.0).map(|divisor| scale(1.0 / divisor)))
            .or_else(|| operand(&["+="]).map(|(value, _)| shift(value)))
            .or_else(|| operand(&["-="]).map(|(value, _)| shift(-value)))
    }
}

/// Whether it is a range, which is typed as one value: `10-15`.
pub fn is_span(param: &Param) -> bool {
    param.fields().first().is_some_and(|field| field.owner == "span")
}

/// Whether it fits a field or a cell: all but lists, maps and groups do.
pub fn has_control(param: &Param) -> bool {
    is_span(param) || !matches!(param.kind, Kind::List { .. } | Kind::Record(_) | Kind::Map(_))
}

pub fn is_adjustment(text: &str) -> bool {
    Adjustment::parse(text.trim()).is_some()
}

/// The values that a choice or a reference can take, each with its label.
pub fn options(project: &Project, cursor: Cursor) -> Vec<(String, String)> {
    let can_be_blank = cursor.param.neutral && cursor.param.starter() == "";
    let blank = can_be_blank.then(|| (String::new(), wording::blank(cursor.param)));
    let own: Vec<_> = match &cursor.param.kind {
        Kind::Choice(names) | Kind::Word(names) => wording::choices(cursor.param, names),
        Kind::Reference(list) => {
            let rows = project.at(list).into_iter().flat_map(Cursor::rows);
            rows.filter_map(|(_, row)| Some((row.id()?.to_owned(), row.title().unwrap_or_default().to_owned())))
                .collect()
        }
        _ => Vec::new(),
    };
    blank.into_iter().chain(own).collect()
}

/// The value as it is shown. Typing that gives it back, except for a curve, which is only outlined.
pub fn show(project: &Project, cursor: Cursor) -> String {
    let text = cursor.text().unwrap_or_default();
    match &cursor.param.kind {
        _ if cursor.is_absent() => String::new(),
        Kind::Number(_) | Kind::Any => match (cursor.number(), cursor.text()) {
            (Some(value), _) => Notation::of(project).exact(value, cursor.param.number().unwrap_or(&PLAIN).unit),
            (_, Some(text)) => text.into(),
            _ => cursor.to_json().to_string(),
        },
        Kind::Reference(_) | Kind::Word(_) | Kind::Map(_) if text.is_empty() => String::new(),
        Kind::Record(_) if is_span(cursor.param) => cursor.record::<Span>().map(Span::to_string).unwrap_or_default(),
        Kind::Flag => t(if cursor.to_json() == true { "yes" } else { "no" }),
        Kind::Text => text.into(),
        Kind::Choice(_) | Kind::Word(_) => wording::choice(cursor.param, text),
        Kind::Reference(list) => {
            let mut rows = project.at(list).into_iter().flat_map(Cursor::rows);
            rows.find(|(_, row)| row.id() == Some(text)).and_then(|(_, row)| row.title()).unwrap_or(text).into()
        }
        Kind::Curve(_) | Kind::Record(_) | Kind::List { .. } | Kind::Map(_) => {
            let Some(curve) = cursor.record::<Curve>() else { return String::new() };
            let ends = [curve.keys.iter().next(), curve.keys.iter().last()];
            ends.into_iter().flatten().map(|key| brief(key.y)).collect::<Vec<_>>().join(" → ")
        }
    }
}

/// The value for a table's cell. A number is shortened.
pub fn show_with_unit(project: &Project, cursor: Cursor) -> String {
    let unit = cursor.param.number().unwrap_or(&PLAIN).unit;
    match (cursor.number(), cursor.record::<Span>()) {
        (Some(value), _) => Notation::of(project).short(value, unit) + &suffix(unit),
        (_, Some(span)) => Span::new(shortened(span.min), shortened(span.max)).to_string(),
        _ => show(project, cursor),
    }
}

/// The same with all its digits.
pub fn show_in_full(project: &Project, cursor: Cursor) -> String {
    let unit = cursor.param.number().filter(|_| cursor.number().is_some()).map(|number| suffix(number.unit));
    show(project, cursor) + &unit.unwrap_or_default()
}

/// The value that typing `text` over `cursor` gives, or what is wrong with the text.
pub fn read(project: &Project, cursor: Cursor, text: &str) -> Result<Json, String> {
    let text = text.trim();
    match &cursor.param.kind {
        Kind::Text => Ok(text.into()),
        _ if text.is_empty() && cursor.param.optional => Ok(Json::Null),
        Kind::Word(_) | Kind::Reference(_)
            if text.is_empty() && cursor.param.starter() == "" && cursor.param.neutral =>
        {
            Ok("".into())
        }
        _ if text.is_empty() => Err(t("typed-empty")),
        Kind::Record(_) if is_span(cursor.param) => read_span(text, cursor.record()),
        Kind::Any => read_any(project, cursor, text),
        Kind::Number(number) => read_number(text, number, cursor.number(), Notation::of(project)).map(json_number),
        Kind::Flag => {
            let is = |words: [&str; 5], own: &str| {
                words.iter().chain([&t(own).as_str()]).any(|word| word.eq_ignore_ascii_case(text))
            };
            let (yes, no) = (is(["true", "yes", "y", "1", "o"], "yes"), is(["false", "no", "n", "0", "x"], "no"));
            if yes || no { Ok(yes.into()) } else { Err(tr!("typed-not-a-flag", text = text)) }
        }
        Kind::Choice(_) | Kind::Word(_) | Kind::Reference(_) => {
            let options = options(project, cursor);
            let by_value = options.iter().find(|(value, _)| value == text);
            let found =
                by_value.or_else(|| options.iter().find(|(_, label)| label.to_lowercase() == text.to_lowercase()));
            found.map(|(value, _)| value.as_str().into()).ok_or_else(|| {
                let labels: Vec<_> = options.iter().take(8).map(|(_, label)| label.as_str()).collect();
                tr!("refused-not-a-choice", names = labels.join(", "))
            })
        }
        Kind::Curve(_) | Kind::Record(_) | Kind::List { .. } | Kind::Map(_) => {
            let scaled = cursor.record::<Curve>().zip(Adjustment::parse(text));
            let (curve, Adjustment { factor, offset }) = scaled.ok_or_else(|| t("typed-not-an-adjustment"))?;
            Ok(curve.scaled(factor, offset).to_json())
        }
    }
}

fn read_span(text: &str, present: Option<&Span>) -> Result<Json, String> {
    let (min, max) = match (Adjustment::parse(text), Span::parse(text)) {
        (Some(Adjustment { factor, offset }), _) => {
            let present = present.ok_or_else(|| t("typed-nothing-to-adjust"))?;
            Span::new(tidy(present.min * factor + offset), tidy(present.max * factor + offset)).ends()
        }
        (_, Ok(span)) => span.ends(),
        (_, Err(SpanProblem::Unreadable)) => return Err(tr!("typed-not-a-span", text = text)),
        (_, Err(SpanProblem::Reversed(likely))) => {
            return Err(tr!("typed-span-reversed", text = text, likely = likely.to_string()));
        }
        (_, Err(SpanProblem::Date(likely))) => {
            return Err(tr!("typed-span-date", text = text, likely = likely.to_string()));
        }
    };
    Ok(Json::from_iter([("min", json_number(min)), ("max", json_number(max))]))
}

/// A value keeps its type wherever the text allows. Otherwise plain digits are a number, and the rest is text.
fn read_any(project: &Project, cursor: Cursor, text: &str) -> Result<Json, String> {
    let (present, parsed) = (cursor.to_json(), text.parse::<Json>().ok());
    let is_plain = parsed.as_ref().and_then(Json::as_f64).is_some_and(|number| number.to_string() == text);
    Ok(match parsed {
        _ if show(project, cursor) == text => present,
        _ if cursor.number().is_some() && (is_adjustment(text) || parse_amount(text).is_some()) => {
            json_number(read_number(text, &PLAIN, cursor.number(), Notation::default())?)
        }
        Some(parsed) if is_plain || parsed.is_boolean() || present.is_array() || present.is_object() => parsed,
        _ => text.into(),
    })
}

/// A number that is no parameter, such as a bound. Empty text is none.
pub fn read_value(text: &str, unit: Unit, present: Option<f64>, notation: Notation) -> Result<Option<f64>, String> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(|text| read_number(text, &Number { unit, ..PLAIN }, present, notation)).transpose()
}

/// A number that is no parameter and has no unit.
pub fn read_plain(text: &str) -> Result<f64, String> {
    parse_amount(text).ok_or_else(|| tr!("typed-not-a-number", text = text))
}

/// A number from 0 to 100.
pub fn read_percentage(text: &str) -> Result<f64, String> {
    let typed = parse_number(text).filter(|typed| (0.0..=100.0).contains(typed));
    typed.ok_or_else(|| tr!("refused-out-of-range", value = text, min = "0%", max = "100%"))
}

/// A step along an axis. Empty text is none.
pub fn read_step(text: &str) -> Result<Option<f64>, String> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(|text| parse_number(text).filter(|step| *step >= 1e-9).ok_or_else(|| t("typed-not-positive"))).transpose()
}

fn read_number(text: &str, number: &Number, present: Option<f64>, notation: Notation) -> Result<f64, String> {
    let shown = match (Adjustment::parse(text), present) {
        (Some(Adjustment { factor, offset }), Some(present)) => {
            let adjusted = tidy(notation.shown(present, number.unit) * factor + offset);
            if number.whole { adjusted.round() } else { adjusted }
        }
        (Some(_), None) => return Err(t("typed-nothing-to-adjust")),
        (None, _) => {
            let bare = ["×", "/s", "/초"].iter().find_map(|suffix| text.strip_suffix(suffix)).unwrap_or(text);
            let is_time = matches!(number.unit, Unit::Time | Unit::Duration);
            parse_amount(bare)
                .ok_or_else(|| tr!(if is_time { "typed-not-a-time" } else { "typed-not-a-number" }, text = text))?
        }
    };
    Ok(notation.stored(shown, number.unit))
}

/// The value some steps further up, as it is shown, kept within its limits.
pub fn stepped(number: &Number, value: f64, steps: f64, notation: Notation) -> f64 {
    let direction = if number.unit == Unit::Time && notation.countdown.is_some() { -1.0 } else { 1.0 };
    let value =
        (((value + steps * direction * number.step) * 1e9).round() / 1e9).clamp(number.limits.0, number.limits.1);
    tidy(value)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::session::sample;

    fn typed(dotted: &str, text: &str) -> Result<Json, String> {
        let project = sample();
        read(&project, project.at(&project.root().find(dotted).unwrap()).unwrap(), text)
    }

    #[test]
    fn typing_gives_the_stored_value() {
        for (dotted, text, stored) in [
            ("spawn.enemies.light_fighter.hp", "11.4B", json!(11_400_000_000u64)),
            ("spawn.enemies.light_fighter.hp", "2d6+3", json!(10)),
            ("spawn.enemies.light_fighter.hp", "10-15", json!(12.5)),
            ("spawn.enemies.light_fighter.hp", "*1.1", json!(49.5)),
            ("spawn.enemies.light_fighter.hp", "*110%", json!(49.5)),
            ("spawn.enemies.light_fighter.hp", "-=5", json!(40)),
            ("spawn.enemies.light_fighter.hp", "/3", json!(15)),
            ("spawn.enemies.light_fighter.to", "9:30", json!(270)),
            ("spawn.enemies.light_fighter.max_alive", "", json!(null)),
            ("spawn.max_alive", "*1.001", json!(300)),
            ("spawn.duration", "10:00", json!(600)),
            ("spawn.director.skip", "35", json!(0.35)),
            ("spawn.director.skip", "7%", json!(0.07)),
            ("spawn.director.when_broke", "WAIT", json!("wait")),
            ("spawn.events.0.enemy", "light fighter", json!("light_fighter")),
            ("spawn.events.0.pause", "TRUE", json!(true)),
            ("affixes.pool.overcharged.tier_1", "-5~-2", json!({"min": -5, "max": -2})),
            ("affixes.pool.overcharged.tier_1", "*-2", json!({"min": -10, "max": -7})),
            ("spawn.hp_scale", "*2", json!({"keys": [{"x": 0, "y": 2}, {"x": 840, "y": 6.2}]})),
        ] {
            assert_eq!(typed(dotted, text), Ok(stored), "{dotted} {text}");
        }
    }

    #[test]
    fn a_field_of_any_type_keeps_text_as_text() {
        for (field, text, stored) in [
            ("tier", "*2", json!(2)),
            ("tier", "1,200", json!(1200)),
            ("tier", "high", json!("high")),
            ("tier", "", json!(null)),
            ("slot", "007", json!("007")),
            ("slot", "1e5", json!("1e5")),
            ("slot", "3", json!(3)),
            ("new", "true", json!(true)),
        ] {
            assert_eq!(typed(&format!("budget.items.entries.0.fields.{field}"), text), Ok(stored), "{field} {text}");
        }
    }

    #[test]
    fn text_that_is_no_value_is_explained() {
        assert!(typed("spawn.enemies.light_fighter.hp", "lots").unwrap_err().contains("“lots” is not a number"));
        assert!(typed("spawn.enemies.light_fighter.hp", "/0").is_err());
        assert!(typed("spawn.enemies.light_fighter.to", "noon").unwrap_err().contains("9:30"));
        assert!(typed("affixes.pool.overcharged.tier_1", "15-Oct").unwrap_err().contains("10-15"));
        assert!(typed("spawn.events.0.enemy", "Kraken").unwrap_err().contains("Light Fighter"));
    }

    #[test]
    fn whatever_is_shown_can_be_typed_back() {
        let project = sample();
        project.root().walk(&mut Default::default(), &mut |path, cursor| {
            if has_control(cursor.param) && !matches!(cursor.param.kind, Kind::Curve(_)) {
                assert_eq!(read(&project, cursor, &show(&project, cursor)), Ok(cursor.to_json()), "{path:?}");
            }
        });
    }
}
