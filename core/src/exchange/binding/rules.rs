//! What the lists of a deckbuilder add to the binding.

use std::collections::BTreeSet;

use serde_json::json;

use crate::editor::Edit;
use crate::exchange::deck::classes::{ANYONE, usual};
use crate::exchange::import::words::is_among;
use crate::exchange::import::{Destination, Effect, Plan, Summary};
use crate::exchange::table::Row;
use crate::param::{Json, path};
use crate::problem::Code;
use crate::project::Project;
use crate::runs::{CardKind, Class, MOST_CLASSES, MapRules, RunEnemy, Runs};

pub(super) struct Rules {
    /// Headers, and the slot that they stand for though it does not declare them.
    pub aliases: &'static [(&'static str, &'static str)],
    /// The form in which two spellings of a reference are equal.
    pub spelling: fn(&str) -> String,
    /// Adds what a new record's cells imply.
    pub complete: fn(&mut Json, &Plan, &Row),
    /// What else the project needs. It is given that before and after the rows, and whether they replaced the list.
    pub follow: fn(&Project, &Project, bool, &mut Summary) -> Vec<Edit>,
}

const PLAIN: Rules =
    Rules { aliases: &[], spelling: str::to_lowercase, complete: |_, _, _| (), follow: |_, _, _, _| Vec::new() };

impl Rules {
    pub(super) fn of(destination: Destination) -> &'static Self {
        match destination {
            Destination::Cards => {
                &Self { spelling: usual::spelling, complete: complete_card, follow: follow_cards, ..PLAIN }
            }
            Destination::Classes => &Self { follow: follow_cards, ..PLAIN },
            Destination::RunEnemies => &Self {
                aliases: &[("damage dmg attack atk attacks attackpattern 피해 공격력 데미지", "intents.0.value")],
                complete: complete_enemy,
                follow: follow_enemies,
                ..PLAIN
            },
            _ => &PLAIN,
        }
    }
}

fn complete_card(card: &mut Json, plan: &Plan, row: &Row) {
    if is_among(plan.text(row, "kind"), "curse 저주") {
        card["curse"] = true.into();
    }
    if card["kind"].is_null() {
        let attacks = card["damage"].as_f64().is_some_and(|damage| damage > 0.0);
        card["kind"] = if attacks { CardKind::Attack } else { CardKind::Skill }.name().into();
    }
}

/// An enemy of one act is met in no later one.
fn complete_enemy(enemy: &mut Json, plan: &Plan, _: &Row) {
    if plan.column_of(RunEnemy::last_act).is_none() {
        enemy[RunEnemy::last_act] = enemy[RunEnemy::first_act].clone();
    }
}

/// A run whose length nobody has set has the acts that its enemies do.
fn follow_enemies(_: &Project, after: &Project, _: bool, _: &mut Summary) -> Vec<Edit> {
    let runs = after.runs.iter().filter(|runs| runs.maps.notes.is_assumed(MapRules::acts));
    let last = runs.flat_map(|runs| runs.enemies.iter()).filter_map(|enemy| enemy.last_act).max();
    Vec::from_iter(last.map(|last| Edit::number(path!(Runs.maps.acts), last.into())))
}

fn follow_cards(before: &Project, after: &Project, is_replaced: bool, summary: &mut Summary) -> Vec<Edit> {
    let Some(runs) = after.runs.as_deref() else { return Vec::new() };
    let mut edits = classes(runs, before.runs.as_deref(), is_replaced, summary);

    // Rewards offer no starter card.
    let starters = runs.cards.iter().filter(|card| usual::is_starter(card)).map(|card| card.rarity.as_str());
    let had: BTreeSet<_> =
        before.runs.iter().flat_map(|runs| runs.cards.iter()).map(|card| card.rarity.as_str()).collect();
    let is_new = |rarity: &&str| !had.contains(rarity) && runs.rarities.iter().all(|own| own.id != *rarity);
    for id in starters.filter(is_new).collect::<BTreeSet<_>>() {
        edits.push(Edit::Insert { list: path!(Runs.rarities), index: usize::MAX, row: json!({"id": id, "weight": 0}) });
    }

    let unknown = runs.cards.iter().filter(|card| card.known_kind().is_none()).map(|card| card.kind.clone());
    summary.note(Effect::KindsUnknown, unknown.collect::<BTreeSet<_>>());
    summary.note(Effect::EnemiesLacking, runs.enemies.is_empty().then(|| "enemies.json".into()));
    let result = Edit::Batch(edits.clone()).applied_to(after).ok().and_then(|own| own.runs);
    summary.note(Effect::CardsMissed, result.iter().flat_map(|runs| missed_cards(runs, before.runs.as_deref())));
    edits
}

/// Adds the classes that cards newly name, and gives a deck to each starting class that would have none.
fn classes(runs: &Runs, before: Option<&Runs>, is_replaced: bool, summary: &mut Summary) -> Vec<Edit> {
    let (list, mut edits, mut dealt) = (path!(Runs.classes), Vec::new(), Vec::new());
    let mut deal = |id: &str, title: &str| {
        let deck = usual::starter_deck(runs, id);
        dealt.extend(deck.get(0).map(|_| title.to_owned()));
        deck
    };

    let cards: BTreeSet<_> = runs.cards.iter().map(|card| &card.id).collect();
    let is_new = |key| is_replaced || before.is_none_or(|before| before.classes.by_key(key).is_none());
    for (key, class) in runs.classes.keyed().filter(|(key, class)| is_new(*key) && class.parent.is_empty()) {
        if !class.deck.iter().any(|copies| cards.contains(&copies.card)) {
            edits.push(Edit::Set(list.row(key).field(Class::deck), deal(&class.id, class.title())));
        }
    }

    let earlier = before.iter().filter(|_| !is_replaced).flat_map(|runs| runs.cards.iter()).map(|card| &*card.class);
    let mut known: BTreeSet<_> = runs.classes.iter().map(|class| &*class.id).chain(earlier).chain([""]).collect();
    // One more than a design can have is enough to be refused.
    let new = runs.cards.iter().map(|card| &*card.class).filter(|id| known.insert(id)).take(MOST_CLASSES + 1);
    let new = Some(new.collect::<Vec<_>>()).filter(|new| !new.is_empty() || !runs.classes.is_empty());
    let new = new.unwrap_or_else(|| vec![ANYONE]);
    let mut starts = runs.starting_classes().map(|at| runs.classes[at].id.as_str()).chain(new.iter().copied());
    let thief = starts.find(|id| usual::is_same(id, usual::THIEF));
    for id in &new {
        let parent = thief.filter(|_| usual::is_thiefs_job(id));
        let mut row = usual::class(id, parent.unwrap_or_default());
        row["deck"] = if parent.is_none() { deal(id, id) } else { Json::Null };
        edits.push(Edit::Insert { list: list.clone(), index: usize::MAX, row });
    }
    summary.note(Effect::ClassesAdded, new.into_iter().map(String::from));
    summary.note(Effect::DecksMadeUp, dealt);
    edits
}

/// The ids of the cards that are gone, and that a deck, an intent or an unlock still names.
fn missed_cards(runs: &Runs, before: Option<&Runs>) -> BTreeSet<String> {
    let had: BTreeSet<_> = before.iter().flat_map(|runs| runs.cards.iter()).map(|card| card.id.as_str()).collect();
    let problems = runs.misfits();
    let unknown = problems.iter().filter(|problem| problem.code == Code::UnknownCard);
    unknown.filter_map(|problem| problem.argument("text")).filter(|id| had.contains(id)).map(String::from).collect()
}
