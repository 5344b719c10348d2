//! Why the budget's entries differ, by its log.

use std::collections::{BTreeMap, BTreeSet};

use crate::budget::{Budget, Change, Entry};
use crate::param::{List, Rows, Scalar};

/// The reasons that the log has gained and that still stand, each with its entry's title. One falls once every stat
/// that it explained has been back at its old value.
pub(super) fn standing<'a>(old: Option<&'a Budget>, new: &'a Budget) -> Vec<(&'a str, &'a str)> {
    let gained = new.log.keyed().filter(|(key, line)| old.and_then(|old| old.log.by_key(*key)) != Some(*line));
    let lines: Vec<_> = gained.map(|(_, line)| line).collect();

    // For each stat of each entry: its old value, and the lines since it last had that.
    let mut histories = BTreeMap::<_, (Option<&Scalar>, Vec<usize>)>::new();
    for (position, line) in lines.iter().enumerate() {
        for (stat, _) in line.before.iter().chain(line.after.iter()) {
            let history = histories.entry((line.side, &line.entry, stat));
            let (first, since) = history.or_insert_with(|| (line.before.get(stat), Vec::new()));
            if line.after.get(stat) == *first { since.clear() } else { since.push(position) }
        }
    }

    let standing: BTreeSet<_> = histories.into_values().flat_map(|(_, since)| since).collect();
    let explained = standing.into_iter().map(|position| lines[position]).filter(|line| !line.reason.is_empty());
    let reasons = explained.filter_map(|line| Some((changed_entry(line, old, new)?.title(), line.reason.as_str())));
    let mut seen = BTreeSet::new();
    reasons.filter(|reason| seen.insert(*reason)).collect()
}

/// The entry that a line is about, unless it is gone or an import has given it its old stats again.
fn changed_entry<'a>(line: &Change, old: Option<&Budget>, new: &'a Budget) -> Option<&'a Entry> {
    let key_in = |entries: &List<Entry>| entries.key(entries.with_id(&line.entry)[0]?);
    let (entries, old) = (&new.side(line.side).entries, old.map(|old| &old.side(line.side).entries));
    let entry = entries.by_key(key_in(entries).or_else(|| key_in(old?))?)?;
    let before = old.and_then(|old| old.by_key(key_in(old)?));
    before.is_none_or(|before| before.stats != entry.stats).then_some(entry)
}
