//! Which member of a text becomes which of the wanted value.

use std::collections::BTreeMap;

use serde_json::Map;

use super::spans::Group;
use crate::exchange::queues;
use crate::param::Json;

/// What to write next. A number is the position of a member in the text.
#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Keep(usize),
    Change(usize, Option<&'a Json>, &'a Json),
    Remove(usize),
    Add(Option<&'a str>, &'a Json),
}

impl Step<'_> {
    pub(super) fn position(&self) -> Option<usize> {
        match *self {
            Self::Keep(at) | Self::Change(at, ..) | Self::Remove(at) => Some(at),
            Self::Add(..) => None,
        }
    }
}

/// The text's fields keep their order, and a new one follows the field that it follows in `after`. Of two fields with
/// one name, the last counts.
pub(super) fn fields<'a>(group: &Group, before: &'a Map<String, Json>, after: &'a Map<String, Json>) -> Vec<Step<'a>> {
    let names: Vec<_> = group.members.iter().map(|member| member.name()).collect();
    let mut positions = BTreeMap::new();
    positions.extend(names.iter().map(String::as_str).zip(0..));

    let (mut added, mut place) = (vec![Vec::new(); names.len() + 1], 0);
    for (name, value) in after {
        match positions.get(name.as_str()) {
            Some(at) => place = at + 1,
            None if before.get(name) == Some(value) => {}
            None => added[place].push(Step::Add(Some(name), value)),
        }
    }

    let mut steps = Vec::new();
    for (at, mut added) in added.into_iter().enumerate() {
        let own = names.get(at).map(|name| match (before.get(name), after.get(name)) {
            (Some(_), None) => Step::Remove(at),
            (before, Some(after)) if positions.get(name.as_str()) == Some(&at) => Step::Change(at, before, after),
            _ => Step::Keep(at),
        });
        // A renamed field stays on its line.
        added.extend(own);
        if let Some(Step::Remove(_)) = own {
            added.rotate_right(1);
        }
        steps.append(&mut added);
    }
    steps
}

/// Rows with one id are matched in their order. A row with a new id, or with none, takes the place of an unmatched
/// row that stood where it stands.
pub(super) fn rows<'a>(before: &'a [Json], after: &'a [Json]) -> Vec<Step<'a>> {
    let id = |row: &Json| row.get("id").map(Json::to_string);
    let mut by_id = queues(before.iter().enumerate().filter_map(|(at, row)| Some((id(row)?, at))));
    let matches: Vec<_> = after.iter().map(|row| by_id.get_mut(&id(row)?)?.pop_front()).collect();
    let mut is_free = vec![true; before.len()];
    matches.iter().flatten().for_each(|at| is_free[*at] = false);

    let mut next = 0;
    let step = |(row, found): (&'a Json, Option<usize>)| {
        let Some(at) = found.or((is_free.get(next) == Some(&true)).then_some(next)) else {
            return Step::Add(None, row);
        };
        (is_free[at], next) = (false, at + 1);
        Step::Change(at, Some(&before[at]), row)
    };
    after.iter().zip(matches).map(step).collect()
}
