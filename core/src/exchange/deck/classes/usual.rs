//! What Ballast assumes of a class that a file only names.

use serde_json::json;

use crate::exchange::import::words::is_among;
use crate::param::{ASSUMED_FIELD, Json};
use crate::runs::{Card, Runs};

pub(crate) const THIEF: &str = "thief";
const OTHER_HP: u32 = 75;
const DECK_SIZE: usize = 10;

/// The English name, the Korean name, and the HP of a class that is not a second job.
const USUAL: [(&str, &str, Option<u32>); 5] = [
    ("warrior", "전사", Some(80)),
    ("mage", "마법사", Some(70)),
    (THIEF, "도적", Some(75)),
    ("assassin", "어쌔신", None),
    ("bandit", "시프", None),
];

fn usual(id: &str) -> Option<(&'static str, Option<u32>)> {
    let found = USUAL.iter().find(|(english, korean, _)| english.eq_ignore_ascii_case(id) || *korean == id);
    found.map(|(english, _, hp)| (*english, *hp))
}

/// The same for all words that name one class, whatever their case or language.
pub(crate) fn spelling(id: &str) -> String {
    usual(id).map_or_else(|| id.to_lowercase(), |(english, _)| english.into())
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    spelling(one) == spelling(other)
}

pub(crate) fn is_starter(card: &Card) -> bool {
    is_among(&card.rarity, "starter starting basic base 시작 기본")
}

pub(crate) fn is_usual_start(id: &str) -> bool {
    matches!(usual(id), Some((_, Some(_))))
}

pub(crate) fn is_thiefs_job(id: &str) -> bool {
    matches!(usual(id), Some((_, None)))
}

/// A second job's HP is added to that of its class.
pub(crate) fn hp(id: &str, is_job: bool) -> u32 {
    if is_job { 0 } else { usual(id).and_then(|(_, hp)| hp).unwrap_or(OTHER_HP) }
}

/// The stored form, with no deck.
pub(crate) fn class(id: &str, parent: &str) -> Json {
    json!({"id": id, "parent": parent, "hp": hp(id, !parent.is_empty()), ASSUMED_FIELD: ["hp"]})
}

/// The stored form of a deck of the plainest attack and the plainest block, from the class's own pool if it has them.
pub(crate) fn deck(runs: &Runs, class: &str) -> Json {
    deck_among(runs.cards.iter().collect(), class).into()
}

/// A deck of the cards whose rarity calls them starters, with one copy of all but the plainest.
pub(crate) fn starter_deck(runs: &Runs, class: &str) -> Json {
    let starters = || runs.cards.iter().filter(|card| is_starter(card));
    let own: Vec<_> = starters().filter(|card| card.class.is_empty() || card.class == class).take(DECK_SIZE).collect();
    let mut copies = deck_among(if own.is_empty() { starters().collect() } else { own.clone() }, class);
    for card in own {
        if copies.iter().all(|own| own["card"] != card.id) {
            copies.push(json!({"card": card.id, "count": 1, ASSUMED_FIELD: ["count"]}));
        }
    }
    if copies.is_empty() { deck(runs, class) } else { copies.into() }
}

fn deck_among(cards: Vec<&Card>, class: &str) -> Vec<Json> {
    let plainest = |amount: fn(&Card) -> u32| {
        let cards = cards.iter().filter(|card| card.is_offered() && !card.unplayable && amount(card) > 0);
        cards.min_by_key(|card| {
            let is_foreign = !card.class.is_empty() && card.class != class;
            (is_foreign, card.exhaust, card.cost.abs_diff(1), card.effects().count(), amount(card))
        })
    };
    let mut cards: Vec<_> = [plainest(|card| card.damage), plainest(|card| card.block)].into_iter().flatten().collect();
    cards.dedup_by_key(|card| card.id.clone());
    cards
        .iter()
        .map(|card| json!({"card": card.id, "count": DECK_SIZE / cards.len(), ASSUMED_FIELD: ["count"]}))
        .collect()
}
