//! Rows that take the place of the cards, or change those with their ids or names.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::classes;
use super::rows::Reading;
use crate::editor::Edit;
use crate::exchange::import::{
    Destination, Effect, ImportRefusal, Mode, Names, Origin, Summary, Take, Taken, Task, row_edits,
};
use crate::param::{Cursor, KEY_FIELD, Key, Reason, Refusal, path};
use crate::project::Project;
use crate::runs::{Card, Runs};

pub(crate) fn take(task: Task) -> Result<Taken, ImportRefusal> {
    let (base, mut summary) = (task.base(), Summary::default());
    let before = base.runs.as_deref();
    let reading = Reading::new(task.table, task.plan, before);
    let merged = before.filter(|runs| task.update.is_some() || task.plan.mode == Mode::Merge && !runs.cards.is_empty());
    let (mut edits, origins) = match merged {
        Some(runs) => merge(task, &reading, &base, runs, &mut summary)?,
        None => afresh(task, &reading, before, &mut summary),
    };

    let with_cards = Edit::Batch(edits.clone()).applied_to(&base)?;
    let runs = with_cards.runs.as_deref().ok_or(Refusal::from(Reason::NoSuchPlace))?;
    edits.extend(classes::complete(runs, &reading.new_classes, merged.is_none(), &mut summary));
    summary.count(&runs.cards, before.map(|before| &before.cards));
    let cards = || origins.iter().filter_map(|origin| runs.cards.get(origin.index));
    let unmodelled: BTreeSet<_> = cards().flat_map(|card| card.unmodelled.iter()).map(|(name, _)| name).collect();
    let kinds: BTreeSet<_> = cards().filter(|card| card.known_kind().is_none()).map(|card| card.kind.clone()).collect();
    summary.assumed.extend(cards().any(|card| card.notes.is_assumed("cost")).then(|| task.field(Card::cost)));
    summary.note(Effect::FieldsUnmodelled, unmodelled.into_iter().map(String::from));
    summary.note(Effect::KindsUnknown, kinds);
    summary.note(Effect::EnemiesLacking, runs.enemies.is_empty().then(|| "enemies.json".into()));

    let mut taken = task.taken(Edit::Batch(edits), origins, summary)?;
    let gone = taken.result.runs.iter().flat_map(|runs| classes::missed_cards(runs, before));
    taken.summary.note(Effect::CardsMissed, gone.collect::<Vec<_>>());
    Ok(taken)
}

/// A card keeps the key of the one that had its id, so that selections follow it.
fn afresh(task: Task, reading: &Reading, before: Option<&Runs>, summary: &mut Summary) -> (Vec<Edit>, Vec<Origin>) {
    let earlier = || before.into_iter().flat_map(|runs| runs.cards.keyed());
    let keys: BTreeMap<&str, u32> = earlier().rev().map(|(key, card)| (&*card.id, key.0)).collect();
    let (mut spare, mut ids) = (earlier().map(|(key, _)| key.0 + 1).max().unwrap_or(0).., Names::default());
    let cards = task.table.rows.iter().map(|row| {
        let mut card = reading.card(row, &mut ids, summary);
        card[KEY_FIELD] = json!(card["id"].as_str().and_then(|id| keys.get(id).copied()).or_else(|| spare.next()));
        card
    });

    let start = before.is_none().then(|| Edit::Set(path!(Runs), json!({})));
    let edits = start.into_iter().chain([Edit::Set(Destination::Cards.list(), cards.collect())]);
    (edits.collect(), task.table.rows.iter().enumerate().map(|(index, row)| Origin::new(row.line, index)).collect())
}

fn merge(
    task: Task,
    reading: &Reading,
    base: &Project,
    runs: &Runs,
    summary: &mut Summary,
) -> Result<(Vec<Edit>, Vec<Origin>), ImportRefusal> {
    let (list, matched) = (Destination::Cards.list(), matches(task, runs));
    let mut ids = Names::besides(runs.cards.iter().map(|card| card.id.clone()));
    let (mut edits, mut origins, mut end) = (Vec::new(), Vec::new(), runs.cards.len());
    for (row, matched) in task.table.rows.iter().zip(matched) {
        let (key, columns) = match task.update.map(|update| update.rows.get(&row.line)) {
            None => (matched, None),
            Some(None) => continue,
            Some(Some(Take::New)) => (None, None),
            Some(Some(Take::Cells(key, columns))) => (Some(*key), Some(columns.as_slice())),
        };
        let Some((path, index)) = key.and_then(|key| Some((list.row(key), runs.cards.position(key)?))) else {
            edits.push(Edit::Insert {
                list: list.clone(),
                index: usize::MAX,
                row: reading.card(row, &mut ids, summary),
            });
            origins.push(Origin::new(row.line, end));
            end += 1;
            continue;
        };

        let mut card = base.at(&path).map(Cursor::to_json).unwrap_or_default();
        reading.fill(&mut card, row, columns, summary);
        let is_renamed = columns.zip(task.plan.column_of("id")).is_some_and(|(columns, id)| columns.contains(&id));
        if is_renamed && !task.plan.text(row, "id").is_empty() {
            card["id"] = task.plan.text(row, "id").into();
        }
        edits.extend(row_edits(base, &path, card)?);
        origins.push(Origin::new(row.line, index));
    }
    Ok((edits, origins))
}

/// The card that each row is, if any. Repeated ids are told apart as they were when the table first came.
fn matches(task: Task, runs: &Runs) -> Vec<Option<Key>> {
    let by_id: BTreeMap<_, _> = runs.cards.keyed().rev().map(|(key, card)| (card.id.as_str(), key)).collect();
    let by_title: BTreeMap<_, _> = runs.cards.keyed().rev().map(|(key, card)| (card.title(), key)).collect();
    let (mut ids, mut taken) = (Names::default(), BTreeSet::new());
    let keys = task.table.rows.iter().map(|row| {
        let named = by_title.get(task.plan.text(row, "name")).filter(|_| task.plan.text(row, "id").is_empty());
        let numbered = by_id.get(&*ids.claim(&task.plan.wanted_id(row)));
        named.into_iter().chain(numbered).copied().find(|key| taken.insert(*key))
    });
    keys.collect()
}
