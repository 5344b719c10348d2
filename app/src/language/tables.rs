//! What `core` reports of designers' tables, put into words.

use ballast_core::curve::PointsRefusal;
use ballast_core::exchange::import::{Cause, CellProblem, Destination, ImportRefusal, Listed, Term};
use ballast_core::exchange::table::{Limit, PatchRefusal, TableRefusal};
use ballast_core::param::{Crumb, Place, intern};
use ballast_core::problem::Code;

use super::numbers::{Notation, grouped};
use super::{t, tr, wording};

const MOST_NAMED: usize = 5;

pub fn destination(destination: Destination) -> String {
    t(&format!("destination-{}", destination.name()))
}

pub fn column(name: Option<&str>, index: usize) -> String {
    name.map_or_else(|| tr!("column-numbered", number = index + 1), String::from)
}

pub fn terms(terms: &[Term]) -> String {
    let word = |term: &Term| match term {
        Term::Declared(_) => term.param().map(wording::label).unwrap_or_default(),
        Term::Word(word) => t(&format!("word-{}", word.name())),
        Term::Text(text) => text.clone(),
    };
    terms.iter().map(word).collect::<Vec<_>>().join(" · ")
}

/// The first few, and how many more there are.
pub fn some_of<T>(listed: &Listed<T>, name: impl Fn(&T) -> String) -> String {
    let names = listed.first.iter().take(MOST_NAMED).map(name).collect::<Vec<_>>().join(", ");
    match listed.total.saturating_sub(MOST_NAMED) {
        0 => names,
        more => tr!("and-more", names = names, number = grouped(more as f64)),
    }
}

pub fn names(listed: &Listed<String>) -> String {
    some_of(listed, String::clone)
}

/// `column` is the name of the fault's, if it has one.
pub fn fault(fault: &CellProblem, column: Option<String>) -> String {
    let at = match &column {
        Some(column) => tr!("at-cell", line = fault.line, column = column.as_str()),
        None => tr!("row-numbered", number = fault.line),
    };
    let cause = match &fault.cause {
        Cause::NotANumber => tr!("typed-not-a-number", text = fault.text.as_str()),
        Cause::Refused(reason) => wording::reason(reason, Notation::default()),
        Cause::Problem(problem) => {
            let place = Place(column.iter().map(|name| Crumb::Name(intern(name))).collect());
            let remedy = t(&format!("problem-{}.remedy", problem.code.name()));
            format!("{} {remedy}", wording::problem(problem, &place, Notation::default()))
        }
    };
    // That is a finding about the project's own grades or builds, which no row of this table has caused.
    let is_elsewhere = column.is_none()
        && matches!(&fault.cause, Cause::Problem(own) if [Code::SlotsUnfillable, Code::ExpectedMismatch].contains(&own.code));
    if is_elsewhere { cause } else { format!("{at}: {cause}") }
}

pub fn obstacle(obstacle: &ImportRefusal) -> String {
    match obstacle {
        ImportRefusal::NoRows => t("obstacle-no-rows"),
        ImportRefusal::NothingMapped => t("obstacle-nothing-mapped"),
        ImportRefusal::NoClass => t("obstacle-no-class"),
        ImportRefusal::Stale => t("link-stale"),
        ImportRefusal::Reshaped => t("obstacle-reshaped"),
        ImportRefusal::TooManyRows { most } => tr!("obstacle-too-many-rows", most = grouped(*most as f64)),
        ImportRefusal::Faults(faults) => tr!("obstacle-faults", count = faults.total),
        ImportRefusal::Refused { place, reason } => {
            format!("{place}: {}", wording::reason(reason, Notation::default()))
        }
    }
}

pub fn error(error: &TableRefusal) -> String {
    match error {
        TableRefusal::Empty => t("table-empty"),
        TableRefusal::Encrypted => t("table-encrypted"),
        TableRefusal::Archive => t("table-archive"),
        TableRefusal::Damaged => t("table-damaged"),
        TableRefusal::JsonSyntax { line, is_cut_short: true, .. } => tr!("open-cut-short", line = line),
        TableRefusal::JsonSyntax { line, column, .. } => tr!("open-syntax", line = line, column = column),
        TableRefusal::Mistake { syntax, line } => tr!("table-mistake", syntax = syntax.name(), line = line),
        TableRefusal::InFile(name, cause) => format!("{name}: {}", self::error(cause)),
        TableRefusal::OtherFormat(ending) => tr!("table-other-format", ending = ending.as_str()),
        TableRefusal::NoRecords => t("table-no-records"),
        TableRefusal::UnknownSheet(name) => tr!("table-unknown-sheet", name = name.as_str()),
        TableRefusal::Binary | TableRefusal::UnknownEncoding(_) => t("table-binary"),
        TableRefusal::UnclosedQuote { line } => tr!("table-unclosed-quote", line = line),
        TableRefusal::TooLarge { limit } => {
            let (most, megabytes) = (grouped(limit.value() as f64), limit.value() >> 20);
            match limit {
                Limit::Bytes => tr!("file-too-large", megabytes = megabytes),
                Limit::Unpacked => tr!("table-too-large-unpacked", megabytes = megabytes),
                Limit::Rows => tr!("table-too-many-rows", most = most),
                Limit::Columns => tr!("table-too-many-columns", most = most),
                Limit::Cells => tr!("table-too-many-cells", most = most),
                Limit::Depth => tr!("table-too-deep", most = most),
            }
        }
    }
}

pub fn save_error(why: &PatchRefusal, columns: &[Option<String>]) -> String {
    let row = |line: &Option<usize>| line.map_or_else(|| t("a-new-row"), |line| tr!("row-numbered", number = line));
    match why {
        PatchRefusal::Unreadable(why) => error(why),
        PatchRefusal::Unencodable { character, line, column: index } => {
            let name = column(columns.get(*index).and_then(Option::as_deref), *index);
            tr!("save-unencodable", row = row(line), column = name, character = character.to_string())
        }
        PatchRefusal::Unwritable { line: None, column: None } => t("save-unwritable"),
        PatchRefusal::Unwritable { line, column: index } => {
            let name = index.map(|index| column(columns.get(index).and_then(Option::as_deref), index));
            format!("{}: {}", [row(line)].into_iter().chain(name).collect::<Vec<_>>().join(", "), t("save-unwritable"))
        }
        PatchRefusal::NoSuchCell { .. } => t("link-stale"),
        PatchRefusal::NoRoom { line } => tr!("save-no-room", number = *line),
        PatchRefusal::ReadOnly => t("table-read-only"),
        PatchRefusal::BadKey { line, key } => tr!("save-bad-key", row = row(line), key = key.as_str()),
    }
}

pub fn points_error(error: &PointsRefusal) -> String {
    match error {
        PointsRefusal::TooFew => t("points-too-few"),
        PointsRefusal::TooMany { most } => tr!("table-too-many-rows", most = grouped(*most as f64)),
        PointsRefusal::TooManyColumns { count } => tr!("points-too-many-columns", count = count),
        PointsRefusal::NotANumber { line, text } => tr!("flaw-bad-number", line = line, text = text.as_str()),
        PointsRefusal::OutOfOrder { line } => tr!("points-out-of-order", line = line),
    }
}
