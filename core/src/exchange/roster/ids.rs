//! Which enemy each row is: its id, and in a merge the enemy that it changes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::entries::Entry;
use crate::editor::unused_id;
use crate::exchange::queues;
use crate::param::List;
use crate::spawn::Enemy;

/// An id made from a name is cut to this many characters.
const LONGEST: usize = 100;

pub(super) struct Identity {
    pub(super) id: String,
    /// The position of the enemy that the row changes.
    pub(super) existing: Option<usize>,
    /// The id that the row would have had, if that was taken.
    pub(super) instead_of: Option<String>,
}

/// One identity for each entry. No two are the same enemy, and the same table finds the same enemies again.
pub(super) fn identify(entries: &[Entry], existing: &List<Enemy>) -> Vec<Identity> {
    let given = given_ids(entries);
    let by_id: BTreeMap<&str, usize> =
        existing.iter().enumerate().rev().map(|(index, enemy)| (&*enemy.id, index)).collect();
    let mut matches: Vec<_> = given.iter().map(|id| by_id.get(id.as_deref()?).copied()).collect();
    match_by_title(entries, existing, &mut matches);

    let mut ids = Ids::besides(given.iter().flatten().chain(existing.iter().map(|enemy| &enemy.id)));
    let identities = entries.iter().zip(given).zip(matches).enumerate().map(|(position, ((entry, given), found))| {
        let (wanted, id) = match (given, found) {
            (Some(id), _) => (entry.id.clone(), id),
            (None, Some(index)) => (existing[index].id.clone(), existing[index].id.clone()),
            (None, None) => {
                let wanted = made_id(&entry.name, position);
                let id = ids.claim(&wanted);
                (wanted, id)
            }
        };
        Identity { instead_of: (wanted != id).then_some(wanted), id, existing: found }
    });
    identities.collect()
}

/// The ids in the table, with repeats told apart. A repeat never takes an id that a later row has.
fn given_ids(entries: &[Entry]) -> Vec<Option<String>> {
    let mut ids = Ids::besides(entries.iter().map(|entry| &entry.id));
    let mut seen = BTreeSet::new();
    let given = entries.iter().map(|entry| Some(&entry.id).filter(|id| !id.is_empty()));
    given.map(|id| id.map(|id| if seen.insert(id) { id.clone() } else { ids.claim(id) })).collect()
}

/// Pairs the rows that have no id with the unmatched enemies of the same title, in order and whatever the case.
fn match_by_title(entries: &[Entry], existing: &List<Enemy>, matches: &mut [Option<usize>]) {
    let matched: BTreeSet<usize> = matches.iter().flatten().copied().collect();
    let unmatched = existing.iter().enumerate().filter(|(index, _)| !matched.contains(index));
    let mut by_title = queues(unmatched.map(|(index, enemy)| (enemy.title().to_lowercase(), index)));
    for (position, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.id.is_empty()) {
        let title = if entry.name.is_empty() { made_id("", position) } else { entry.name.to_lowercase() };
        matches[position] = by_title.get_mut(&title).and_then(VecDeque::pop_front);
    }
}

fn made_id(name: &str, position: usize) -> String {
    let name: String = name.chars().flat_map(char::to_lowercase).take(LONGEST).collect();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { format!("enemy_{}", position + 1) } else { words.join("_") }
}

struct Ids {
    taken: BTreeSet<String>,
    /// What each wanted id last became. Counting on from there keeps a table of repeats from taking quadratic time.
    latest: BTreeMap<String, String>,
}

impl Ids {
    fn besides<'a>(taken: impl Iterator<Item = &'a String>) -> Self {
        Self { taken: taken.cloned().collect(), latest: BTreeMap::new() }
    }

    fn claim(&mut self, wanted: &str) -> String {
        let id = unused_id(self.latest.get(wanted).map_or(wanted, String::as_str), |id| self.taken.contains(id));
        self.taken.insert(id.clone());
        self.latest.insert(wanted.to_owned(), id.clone());
        id
    }
}
