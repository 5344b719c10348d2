mod guesses;
mod modes;
mod properties;
mod values;

use serde_json::json;

use super::*;
use crate::exchange::table::{Options, read};
use crate::param::{Json, Unit};
use crate::testing::{path, starfall, with};

const SAMPLE: &str = include_str!("../../../../../public/samples/roster.csv");

fn table(text: &str) -> Table {
    read(text.as_bytes(), &Options::default()).unwrap()
}

fn guess(text: &str) -> Choices {
    Choices::guess(&table(text), &starfall())
}

/// The proposal for the guessed choices, after `change`.
#[track_caller]
fn import_into(project: &Project, text: &str, change: impl FnOnce(&mut Choices)) -> Proposal {
    let mut choices = Choices::guess(&table(text), project);
    change(&mut choices);
    propose(&table(text), &choices, project, "Fleet").unwrap()
}

#[track_caller]
fn import(text: &str) -> Proposal {
    import_into(&starfall(), text, |_| {})
}

/// Imports without changing the length of the run.
#[track_caller]
fn import_as(mode: Mode, project: &Project, text: &str) -> Proposal {
    import_into(project, text, |choices| (choices.mode, choices.adopt_duration) = (mode, false))
}

/// Some fields of each row of a list: `a 12 / b 24?`, where `?` marks an assumed value.
fn outline(proposal: &Proposal, list: &str, fields: &str) -> String {
    let show = |field: Cursor| {
        let value = field.text().map_or_else(|| field.to_json().to_string(), str::to_owned);
        if field.assumed { value + "?" } else { value }
    };
    let row = |row: Cursor| fields.split(' ').map(|name| show(row.field(name).unwrap())).collect::<Vec<_>>().join(" ");
    let rows = proposal.result.at(&path(&proposal.result, &format!("spawn.{list}"))).unwrap().rows();
    rows.map(|(_, cursor)| row(cursor)).collect::<Vec<_>>().join(" / ")
}

fn stored(project: &Project, dotted: &str) -> Json {
    project.at(&path(project, dotted)).unwrap().to_json()
}

/// Compares what `describe` says of each text with what is expected, and reports all that differ.
#[track_caller]
fn check(cases: &[(&str, &str)], describe: impl Fn(&str) -> String) {
    let found = cases.iter().map(|(text, expected)| (text, describe(text), expected));
    let faults: Vec<String> = found
        .filter(|(_, found, expected)| found != *expected)
        .map(|(text, found, expected)| format!("{text:?}\n   found {found}\nexpected {expected}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[track_caller]
fn check_enemies(fields: &str, cases: &[(&str, &str)]) {
    check(cases, |text| outline(&import_as(Mode::NewProject, &starfall(), text), "enemies", fields));
}
