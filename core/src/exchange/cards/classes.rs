//! What the rest of a design needs once its cards have changed.

use std::collections::BTreeSet;

use crate::editor::Edit;
use crate::exchange::deck::classes::{ANYONE, usual};
use crate::exchange::import::{Effect, Summary};
use crate::param::{Json, path};
use crate::problem::Code;
use crate::runs::{Class, Runs};

/// Adds the classes that the table names, and gives a deck to each starting class that would have none. Only if
/// `is_replaced` has a class of the design lost its cards to the table.
pub(super) fn complete(runs: &Runs, new: &[&str], is_replaced: bool, summary: &mut Summary) -> Vec<Edit> {
    let (list, mut edits, mut dealt) = (path!(Runs.classes), Vec::new(), Vec::new());
    let mut deal = |id: &str, title: &str| {
        let deck = usual::deck(runs, id);
        dealt.extend(deck.get(0).map(|_| title.to_owned()));
        deck
    };

    let cards: BTreeSet<_> = runs.cards.iter().map(|card| &card.id).collect();
    for (key, class) in runs.classes.keyed().filter(|(_, class)| is_replaced && class.parent.is_empty()) {
        if !class.deck.iter().any(|copies| cards.contains(&copies.card)) {
            edits.push(Edit::Set(list.row(key).field(Class::deck), deal(&class.id, class.title())));
        }
    }

    let new = if new.is_empty() && runs.classes.is_empty() { &[ANYONE] } else { new };
    let mut starts = runs.starting_classes().map(|at| runs.classes[at].id.as_str()).chain(new.iter().copied());
    let thief = starts.find(|id| usual::is_same(id, usual::THIEF));
    for id in new {
        let parent = thief.filter(|_| usual::is_thiefs_job(id));
        let mut row = usual::class(id, parent.unwrap_or_default());
        row["deck"] = if parent.is_none() { deal(id, id) } else { Json::Null };
        edits.push(Edit::Insert { list: list.clone(), index: usize::MAX, row });
    }
    summary.note(Effect::ClassesAdded, new.iter().map(|id| String::from(*id)));
    summary.note(Effect::DecksMadeUp, dealt);
    edits
}

/// The ids of the cards that are gone, and that a deck, an intent or an unlock still names.
pub(super) fn missed_cards(runs: &Runs, before: Option<&Runs>) -> BTreeSet<String> {
    let had: BTreeSet<_> = before.iter().flat_map(|runs| runs.cards.iter()).map(|card| card.id.as_str()).collect();
    let problems = runs.misfits();
    let unknown = problems.iter().filter(|problem| problem.code == Code::UnknownCard);
    unknown.filter_map(|problem| problem.argument("text")).filter(|id| had.contains(id)).map(String::from).collect()
}
