//! What `core` reports, put into words.

use ballast_core::curve::Family;
use ballast_core::math::significant;
use ballast_core::order::Order;
use ballast_core::param::{Crumb, Expected, Kind, Param, Path, Place, Reason, Refusal, Unit};
use ballast_core::problem::{Argument, Problem};
use ballast_core::project::{FORMAT, MAX_BYTES, OpenRefusal, Project, System};
use fluent_bundle::FluentValue;

use super::numbers::{Notation, grouped, suffix};
use super::{find, t, tr, with_arguments};

pub fn label(param: &Param) -> String {
    t(&format!("{}-{}", param.owner, param.name))
}

/// The label for a column, which has less room.
pub fn short_label(param: &Param) -> String {
    find(&format!("{}-{}.short", param.owner, param.name), &[]).unwrap_or_else(|| label(param))
}

pub fn help(param: &Param) -> String {
    t(&format!("{}-{}.help", param.owner, param.name))
}

/// What it means to leave a field empty.
pub fn blank(param: &Param) -> String {
    let own = find(&format!("{}-{}.blank", param.owner, param.name), &[]);
    own.or_else(|| (param.optional || matches!(param.kind, Kind::Word(_) | Kind::Reference(_))).then(|| t("none")))
        .unwrap_or_default()
}

pub fn choice(param: &Param, name: &str) -> String {
    find(&format!("{}-{}.{name}", param.owner, param.name), &[]).unwrap_or_else(|| name.into())
}

/// Each of `names` with its label.
pub fn choices(param: &Param, names: &[&str]) -> Vec<(String, String)> {
    names.iter().map(|name| (name.to_string(), choice(param, name))).collect()
}

/// Such as "Enemies › Light Fighter › HP".
pub fn place(place: &Place) -> String {
    let is_only_curve = |param: &Param| param.owner == "named_curve" && param.name == "curve";
    let is_obvious = |param: &Param| {
        place.0.len() > 1
            && (System::NAMES.contains(&param.name)
                || matches!(param.name, "keys" | "entries" | "stats" | "fields")
                || matches!((param.owner, param.name), ("build", "items") | ("roll", "affix"))
                || is_only_curve(param))
    };
    let mut row_owner = "";
    let names = place.0.iter().filter_map(|crumb| match crumb {
        Crumb::Field(param) => {
            row_owner = param.row().map_or("", |row| row.owner);
            (!is_obvious(param)).then(|| label(param))
        }
        Crumb::Name(name) => Some((*name).into()),
        Crumb::Row { title: Some(title), .. } => Some(title.clone()),
        Crumb::Row { index, .. } => Some(tr!(&format!("{row_owner}-numbered"), number = index + 1)),
    });
    names.collect::<Vec<_>>().join(" › ")
}

/// A curve by the row that holds it and its own label, such as "Average › DPS". A free-standing one is just its name.
pub fn curve_title(project: &Project, path: &Path) -> String {
    match project.root().place(path).0.as_slice() {
        [.., Crumb::Row { title, index, .. }, Crumb::Field(param)] => {
            let row = title.clone().unwrap_or_else(|| tr!(&format!("{}-numbered", param.owner), number = index + 1));
            if param.owner == "named_curve" { row } else { format!("{row} › {}", label(param)) }
        }
        [.., Crumb::Field(param)] => label(param),
        _ => String::new(),
    }
}

pub fn reason(reason: &Reason, notation: Notation) -> String {
    let exact = |value: f64, unit| match unit {
        _ if value.abs() >= 1e18 => format!("{value:e}"),
        _ => format!("{}{}", notation.exact(value, unit), suffix(unit)),
    };
    match reason {
        Reason::WrongType(Expected::Number) => t("refused-not-a-number"),
        Reason::WrongType(Expected::Flag) => t("refused-not-a-flag"),
        Reason::WrongType(Expected::Text) => t("refused-not-text"),
        Reason::WrongType(Expected::Record) => t("refused-not-a-record"),
        Reason::WrongType(Expected::List) => t("refused-not-a-list"),
        Reason::OutOfRange { value, min, max, unit } => {
            let mut ends = [*min, *max];
            ends.order_by(|a, b| notation.shown(*a, *unit).total_cmp(&notation.shown(*b, *unit)));
            let [min, max] = ends.map(|end| exact(end, *unit));
            tr!("refused-out-of-range", value = exact(*value, *unit), min = min, max = max)
        }
        Reason::NotWhole { value } => tr!("refused-not-whole", value = grouped(*value)),
        Reason::NotAChoice { names } => tr!("refused-not-a-choice", names = names.join(", ")),
        Reason::TooLong { most } => tr!("refused-too-long", most = grouped(*most as f64)),
        Reason::TooManyRows { most } => tr!("refused-too-many-rows", most = grouped(*most as f64)),
        Reason::NameTaken { name } => tr!("refused-name-taken", name = name.as_str()),
        Reason::NameDisagrees { number, meant, name } => {
            tr!("refused-name-disagrees", number = number.to_string(), meant = meant.as_str(), name = name.as_str())
        }
        Reason::NameUnusable => t("refused-name-unusable"),
        Reason::NoSuchPlace => t("refused-no-such-place"),
        Reason::TooManyTicks { ticks, most } => {
            tr!("refused-too-many-ticks", ticks = grouped(*ticks), most = grouped(f64::from(*most)))
        }
        Reason::ShorterThanTick { tick } => tr!("refused-shorter-than-tick", tick = exact(*tick, Unit::Seconds)),
        Reason::AdjustmentTooLarge => t("refused-adjustment-too-large"),
        Reason::NoKeys => t("refused-no-keys"),
        Reason::KeysOutOfOrder => t("refused-keys-out-of-order"),
        Reason::ExponentialThroughZero => t("refused-exponential-through-zero"),
    }
}

pub fn refusal(refusal: &Refusal, notation: Notation) -> String {
    format!("{}: {}", place(&refusal.place), reason(&refusal.reason, notation))
}

/// A refusal in a file also gives the field's name as the file has it.
pub fn open_error(error: &OpenRefusal) -> String {
    match error {
        OpenRefusal::TooLarge => tr!("file-too-large", megabytes = MAX_BYTES >> 20),
        OpenRefusal::Syntax { line, column } => tr!("open-syntax", line = line, column = column),
        OpenRefusal::CutShort { line } => tr!("open-cut-short", line = line),
        OpenRefusal::NotAProject => t("open-not-a-project"),
        OpenRefusal::Newer { found } => tr!("open-newer", found = found, known = FORMAT),
        OpenRefusal::Refused(Refusal { place: at, reason: why }) => {
            format!("{} ({at}): {}", place(at), reason(why, Notation::default()))
        }
    }
}

/// An amount with as many digits as it takes to tell it from those `others` that differ from it.
pub fn apart(value: f64, others: &[f64], unit: Unit) -> String {
    let notation = Notation::default();
    let others = || others.iter().filter(|other| (**other - value).abs() > 1e-9);
    let brief = notation.brief(value, unit);
    if others().all(|other| notation.brief(*other, unit) != brief) {
        return brief;
    }

    let rounded = |value: f64, digits| significant(notation.shown(value, unit), digits);
    let whole_digits = notation.shown(value, unit).abs().log10() as usize + 1;
    let is_enough = |digits: &usize| others().all(|other| rounded(*other, *digits) != rounded(value, *digits));
    let digits = (whole_digits.max(4)..15).find(is_enough);
    digits.map_or(brief, |digits| grouped(rounded(value, digits)) + &suffix(unit))
}

/// What is at fault in one problem. `at` is its place, and its span is given as `from` and `to`.
pub fn problem(problem: &Problem, at: &Place, notation: Notation) -> String {
    let span =
        problem.span.into_iter().flat_map(|(from, to)| [("from", notation.time(from)), ("to", notation.time(to))]);
    let amounts = |unit: Unit| {
        let amounts = problem.arguments.iter().filter_map(|(_, argument)| match argument {
            Argument::Number(value, own) if *own == unit => Some(*value),
            _ => None,
        });
        amounts.collect::<Vec<_>>()
    };
    let own = problem.arguments.iter().map(|(name, argument)| match argument {
        Argument::Number(value, unit @ (Unit::Time | Unit::Duration)) => (*name, notation.brief(*value, *unit)),
        Argument::Number(value, unit) => (*name, apart(*value, &amounts(*unit), *unit)),
        Argument::Text(text) => (*name, text.clone()),
    });
    let arguments = own.chain(span).chain([("place", place(at))]).map(|(name, text)| (name, FluentValue::from(text)));
    with_arguments(&format!("problem-{}.detail", problem.code.name()), &arguments.collect::<Vec<_>>())
}

pub fn project_name(name: &str) -> String {
    if name.is_empty() { t("untitled") } else { name.into() }
}

/// A time in milliseconds since 1970, as a date and a time of day where the designer is.
pub fn moment(time: f64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "medium"}"#).unwrap_or_default();
    js_sys::Date::new(&time.into()).to_locale_string(super::current().tag(), &style).into()
}

pub fn family(family: Family) -> String {
    t(&format!("family-{}", family.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_that_differ_never_read_the_same() {
        let both = |one, other, unit| [apart(one, &[other], unit), apart(other, &[one], unit)];
        assert_eq!(both(11.96, 12.0, Unit::Plain), ["11.96", "12"]);
        assert_eq!(both(11.9, 12.0, Unit::Plain), ["11.9", "12"]);
        assert_eq!(both(15_534.6, 15_535.2, Unit::Plain), ["15,534.6", "15,535.2"]);
        assert_eq!(both(0.200_04, 0.2, Unit::Share), ["20.004%", "20%"]);
        assert_eq!(both(0.1 + 0.2, 0.3, Unit::Plain), ["0.3", "0.3"]);
    }
}
