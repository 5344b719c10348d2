mod guesses;
mod modes;
mod properties;
mod values;

use serde_json::json;

use crate::editor::Edit;
use crate::exchange::import::tests::{check, stored, table};
use crate::exchange::import::{Cause, CellProblem, Destination, ImportRefusal, Mode, Plan, Proposal, Times, propose};
use crate::exchange::table::{Options, read};
use crate::param::{Cursor, Reason, Unit};
use crate::project::Project;
use crate::testing::{path, starfall, with};

const SAMPLE: &str = include_str!("../../../../../public/samples/roster.csv");

fn guess(text: &str) -> Plan {
    Plan::guess(&table(text), Destination::Roster, &starfall(), &[])
}

/// The proposal for the guessed plan, after `change`.
#[track_caller]
fn import_into(project: &Project, text: &str, change: impl FnOnce(&mut Plan)) -> Proposal {
    let mut plan = Plan::guess(&table(text), Destination::Roster, project, &[]);
    change(&mut plan);
    propose(&table(text), &plan, project, "Fleet.csv", &Options::default()).unwrap()
}

#[track_caller]
fn import(text: &str) -> Proposal {
    import_into(&starfall(), text, |_| {})
}

/// Imports without changing the length of the run.
#[track_caller]
fn import_as(mode: Mode, project: &Project, text: &str) -> Proposal {
    import_into(project, text, |plan| (plan.mode, plan.adopt_duration) = (mode, false))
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

#[track_caller]
fn check_enemies(fields: &str, cases: &[(&str, &str)]) {
    check(cases, |text| outline(&import_as(Mode::NewProject, &starfall(), text), "enemies", fields));
}

/// The names of the fields that are assumed in some row.
fn assumed(proposal: &Proposal) -> Vec<&'static str> {
    proposal.summary.assumed.iter().map(|path| Project::declaration().at(path).unwrap().name).collect()
}

#[test]
fn a_new_project_names_its_players_in_the_designers_language() {
    let names = ["초보자", "중급자", "숙련자"].map(String::from);
    let proposal = import_into(&Project::empty(), SAMPLE, |plan| plan.player_names = names.into());
    assert_eq!(outline(&proposal, "players", "id name"), "novice 초보자 / average 중급자 / expert 숙련자");
}
