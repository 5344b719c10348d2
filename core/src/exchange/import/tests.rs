use super::*;
use crate::exchange::table::read;
use crate::param::Json;
use crate::testing::path;

pub(crate) fn table(text: &str) -> Table {
    read(text.as_bytes(), &Options::default()).unwrap()
}

#[track_caller]
pub(crate) fn stored(project: &Project, dotted: &str) -> Json {
    project.at(&path(project, dotted)).unwrap().to_json()
}

/// The proposal for the guessed plan, after `change`.
pub(crate) fn try_bring(
    project: &Project,
    destination: Destination,
    text: &str,
    change: impl FnOnce(&mut Plan),
) -> Result<Proposal, Obstacle> {
    let mut plan = Plan::guess(&table(text), destination, project, &[]);
    change(&mut plan);
    propose(&table(text), &plan, project, "Fleet.csv", &Options::default())
}

#[track_caller]
pub(crate) fn bring(project: &Project, destination: Destination, text: &str) -> Proposal {
    try_bring(project, destination, text, |_| {}).unwrap()
}

#[track_caller]
pub(crate) fn bring_as(mode: Mode, project: &Project, destination: Destination, text: &str) -> Proposal {
    try_bring(project, destination, text, |plan| plan.mode = mode).unwrap()
}

/// The guessed uses, with `_` for none.
pub(crate) fn mapping(destination: Destination, text: &str) -> String {
    let plan = Plan::guess(&table(text), destination, &Project::empty(), &[]);
    plan.columns.iter().map(|name| name.as_deref().unwrap_or("_")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn counts(proposal: &Proposal) -> [usize; 3] {
    [proposal.summary.added, proposal.summary.changed, proposal.summary.removed]
}

/// Such as `stats_dropped: Luck, Armor`.
pub(crate) fn effects(proposal: &Proposal) -> Vec<String> {
    let effects = proposal.summary.effects.iter();
    effects.map(|(effect, names)| format!("{}: {}", effect.name(), names.first.join(", "))).collect()
}

/// Compares what `describe` says of each text with what is expected, and reports all that differ.
#[track_caller]
pub(crate) fn check(cases: &[(&str, &str)], describe: impl Fn(&str) -> String) {
    let found = cases.iter().map(|(text, expected)| (text, describe(text), expected));
    let faults: Vec<String> = found
        .filter(|(_, found, expected)| found != *expected)
        .map(|(text, found, expected)| format!("{text:?}\n   found {found}\nexpected {expected}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

