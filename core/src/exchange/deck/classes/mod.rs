//! What `cards.json` says besides its cards: starter decks, classes and the weights of rarities.

pub(crate) mod usual;

use std::collections::BTreeSet;

use serde_json::json;

use crate::exchange::folder::Object;
use crate::exchange::folder::record::{as_word, part, put, within, wrong_type};
use crate::param::{ASSUMED_FIELD, Crumb, Cursor, Expected, Json, Reason, Refusal, intern, json_number};
use crate::runs::{Class, MOST_CLASSES, Runs};

pub(super) const DECKS: &str = "starterDecks";
pub(super) const SETTINGS: &str = "classSettings";
pub(super) const WEIGHTS: &str = "rarityWeights";

/// The class of a design that names none.
pub(crate) const ANYONE: &str = "player";

/// The three maps as a file has them.
pub(super) struct Given {
    decks: Object,
    settings: Object,
    weights: Object,
}

impl Given {
    pub(super) fn take(file: &mut Object) -> Result<Self, Refusal> {
        let mut take = |name| part(file, name).map(|map| map.map(std::mem::take).unwrap_or_default());
        Ok(Self { decks: take(DECKS)?, settings: take(SETTINGS)?, weights: take(WEIGHTS)? })
    }

    /// The stored classes, for a design that has the file's cards by now. `present` is its list of classes, which
    /// supplies what the file does not say.
    pub(super) fn classes(&self, runs: &Runs, present: Cursor) -> Result<Vec<Json>, Refusal> {
        let earlier = |id: &str| Some(present.row_at(present.position_of_id(id)?)?.1);
        let ids = self.ids(runs);
        if ids.len() > MOST_CLASSES {
            return Err(within(DECKS)(Reason::TooManyRows { most: MOST_CLASSES }.into()));
        }
        let earlier_parent = |id: &str| {
            let parent = earlier(id)?.field(Class::parent)?.text()?;
            Some(parent).filter(|parent| parent.is_empty() || ids.contains(parent))
        };
        let settled_parent = |id: &str| match self.settings.get(id) {
            Some(settings) => Some(settings["parent"].as_str().unwrap_or_default()),
            None if self.decks.contains_key(id) || usual::is_usual_start(id) => Some(""),
            None => earlier_parent(id),
        };
        let starts: Vec<_> = ids.iter().copied().filter(|id| settled_parent(id) == Some("")).collect();
        // With no deck of its own, a class is most likely a second job.
        let guessed_parent = |id: &str| {
            let thief = starts.iter().find(|start| usual::is_thiefs_job(id) && usual::is_same(start, usual::THIEF));
            thief.or(starts.iter().find(|start| self.decks.contains_key(**start))).copied().unwrap_or_default()
        };

        let class = |id: &&str| {
            let parent = settled_parent(id).unwrap_or_else(|| guessed_parent(id));
            let earlier =
                earlier(id).filter(|_| earlier_parent(id) == Some(parent) && !self.settings.contains_key(*id));
            let mut class = earlier.map_or_else(|| usual::class(id, parent), Cursor::to_json);
            self.settle(id, &mut class).map_err(|why| why.within(Crumb::Name(intern(id)))).map_err(within(SETTINGS))?;

            let is_whole = |class: &Class| {
                !class.deck.is_empty() && class.deck.iter().all(|own| runs.cards.iter().any(|card| card.id == own.card))
            };
            if let Some(deck) = self.decks.get(*id) {
                class["deck"] =
                    read_deck(deck).map_err(|why| why.within(Crumb::Name(intern(id)))).map_err(within(DECKS))?;
            } else if !earlier.and_then(|class| class.record()).is_some_and(is_whole) {
                class["deck"] = if parent.is_empty() { usual::deck(runs, id) } else { json!([]) };
            }
            Ok(class)
        };
        ids.iter().map(class).collect()
    }

    /// A file with no decks is only a list of cards, and leaves the design its classes.
    fn ids<'a>(&'a self, runs: &'a Runs) -> Vec<&'a str> {
        let kept = runs.classes.iter().filter(|_| self.decks.is_empty()).map(|class| &class.id);
        let named = self.decks.keys().chain(self.settings.keys()).chain(runs.cards.iter().map(|card| &card.class));
        let ids = distinct(kept.chain(named));
        if ids.is_empty() && !runs.cards.is_empty() { vec![ANYONE] } else { ids }
    }

    fn settle(&self, id: &str, class: &mut Json) -> Result<(), Refusal> {
        let Some(settings) = self.settings.get(id) else { return Ok(()) };
        let settings = settings.as_object().ok_or_else(|| wrong_type(&[], Expected::Record))?;
        for name in ["name", "parent", "hp"] {
            settings.get(name).into_iter().for_each(|value| class[name] = value.clone());
        }
        if settings.contains_key("hp") {
            class[ASSUMED_FIELD] = json!([]);
        }
        Ok(())
    }

    /// The stored rarities. One with no weight in the file keeps the design's, or is assumed to weigh 1.
    pub(super) fn rarities(&self, runs: &Runs, present: Cursor) -> Vec<Json> {
        let rarity =
            |id: &str| match (self.weights.get(id), present.position_of_id(id).and_then(|at| present.row_at(at))) {
                (None, Some((_, earlier))) => earlier.to_json(),
                (weight, _) => json!({"id": id, "weight": weight}),
            };
        distinct(self.weights.keys().chain(runs.cards.iter().map(|card| &card.rarity)))
            .into_iter()
            .map(rarity)
            .collect()
    }

    /// What [`write`] says of the design and the file did not.
    pub(super) fn implied(&self, runs: &Runs) -> Object {
        let mut implied = Object::new();
        for ((name, mut entries), given) in maps(runs).into_iter().zip([&self.decks, &self.settings, &self.weights]) {
            entries.retain(|id, _| !given.contains_key(id));
            put(&mut implied, name, entries);
        }
        implied
    }
}

/// Without blanks, as they first appear.
fn distinct<'a>(ids: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut seen = BTreeSet::new();
    ids.map(String::as_str).filter(|id| !id.is_empty() && seen.insert(*id)).collect()
}

/// Only neighbours are counted together, so that the list can be written back in its order.
fn read_deck(deck: &Json) -> Result<Json, Refusal> {
    let cards = deck.as_array().ok_or_else(|| wrong_type(&[], Expected::List))?.iter().enumerate();
    let cards = cards
        .map(|(at, id)| as_word(id).ok_or_else(|| wrong_type(&[], Expected::Text).within(Crumb::row(at, None, None))));
    let cards = cards.collect::<Result<Vec<_>, _>>()?;
    Ok(cards.chunk_by(String::eq).map(|copies| json!({"card": copies[0], "count": copies.len()})).collect())
}

pub(super) fn write(runs: &Runs, implied: &Object, file: &mut Object) {
    for (name, mut entries) in maps(runs) {
        entries.retain(|id, entry| implied.get(name).and_then(|implied| implied.get(id)) != Some(entry));
        put(file, name, entries);
    }
}

/// Settings and weights are there only where an import would assume others.
fn maps(runs: &Runs) -> [(&'static str, Object); 3] {
    let (mut decks, mut settings, mut weights) = (Object::new(), Object::new(), Object::new());
    for class in runs.classes.iter() {
        let is_job = !class.parent.is_empty();
        if !is_job || !class.deck.is_empty() {
            let cards = class.deck.iter().flat_map(|own| std::iter::repeat_n(own.card.as_str(), own.count as usize));
            decks.entry(&class.id).or_insert_with(|| cards.collect());
        }

        let mut own = Object::new();
        put(&mut own, "name", Some(class.name.as_str()).filter(|name| !name.is_empty()));
        put(&mut own, "parent", is_job.then_some(class.parent.as_str()));
        put(&mut own, "hp", Some(class.hp).filter(|hp| *hp != usual::hp(&class.id, is_job)));
        if !own.is_empty() {
            settings.entry(&class.id).or_insert(own.into());
        }
    }
    for rarity in runs.rarities.iter().filter(|rarity| rarity.weight != 1.0) {
        weights.entry(&rarity.id).or_insert(json_number(rarity.weight));
    }
    [(DECKS, decks), (SETTINGS, settings), (WEIGHTS, weights)]
}
