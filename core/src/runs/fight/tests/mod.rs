//! What the tests of fights and of the bots' play in them share.

mod cards;
mod enemies;
mod oracle;
mod properties;
mod relics;
mod stalls;
mod values;

use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use serde_json::json;

use super::{Event, Fight, Fighter, Lineup, Luck};
use crate::param::{Json, Node, Param};
use crate::rng::{Purpose, Stream};
use crate::runs::{CardKind, Condition, Hook, IntentKind, Model, RelicEffect, Runs, Tier};

pub(crate) fn model(design: &Json) -> Arc<Model> {
    static DECLARATION: LazyLock<Param> = LazyLock::new(Runs::declare);
    let mut runs = Runs::blank();
    runs.assign(&DECLARATION, design).unwrap();
    Arc::new(Model::new(Arc::new(runs)))
}

/// An enemy that always does the same.
pub(crate) fn foe(hp: u32, intent: Json) -> Json {
    json!({"max_hp": hp, "intents": [intent]})
}

pub(crate) fn brute(hp: u32, damage: u32) -> Json {
    foe(hp, json!({"kind": "Attack", "value": damage}))
}

/// An enemy that does nothing.
pub(crate) fn post(hp: u32) -> Json {
    json!({"max_hp": hp})
}

/// A fight with its model and its events.
#[derive(Clone)]
pub(crate) struct Bout {
    pub model: Arc<Model>,
    pub fight: Fight,
    pub events: Vec<Event>,
}

impl Deref for Bout {
    type Target = Fight;

    fn deref(&self) -> &Fight {
        &self.fight
    }
}

impl Bout {
    /// A player with 50 of 60 HP, one of each card and each relic, against one of each enemy.
    pub(crate) fn new(design: Json) -> Self {
        Self::with(&model(&design), 0, |lineup| lineup)
    }

    pub(crate) fn of_deck(model: &Arc<Model>, deck: &[usize], run: u32) -> Self {
        let (enemies, relics) =
            (Vec::from_iter(0..model.runs.enemies.len()), Vec::from_iter(0..model.runs.relics.len()));
        let lineup = Lineup { hp: 50, max_hp: 60, deck, relics: &relics, enemies: &enemies, act: 1, ascension: 0 };
        Self::of_lineup(model, &lineup, run)
    }

    pub(crate) fn with(model: &Arc<Model>, run: u32, change: impl Fn(Lineup) -> Lineup) -> Self {
        let runs = &model.runs;
        let [deck, relics, enemies] =
            [runs.cards.len(), runs.relics.len(), runs.enemies.len()].map(|count| Vec::from_iter(0..count));
        let lineup =
            Lineup { hp: 50, max_hp: 60, deck: &deck, relics: &relics, enemies: &enemies, act: 1, ascension: 0 };
        Self::of_lineup(model, &change(lineup), run)
    }

    pub(crate) fn of_lineup(model: &Arc<Model>, lineup: &Lineup, run: u32) -> Self {
        let mut events = Vec::new();
        let fight = Fight::new(&model.fight_model, lineup, Stream::new(1, run, Purpose::Fight), &mut events);
        Self { model: model.clone(), fight, events }
    }

    #[track_caller]
    pub(crate) fn slot(&self, card: usize) -> usize {
        self.hand().iter().position(|held| *held == card).unwrap()
    }

    /// Plays a card by its position in the design. The events are then those of this play.
    #[track_caller]
    pub(crate) fn play(&mut self, card: usize, target: usize) -> &mut Self {
        let slot = self.slot(card);
        assert!(self.try_slot(slot, target));
        self
    }

    pub(crate) fn try_slot(&mut self, slot: usize, target: usize) -> bool {
        self.events.clear();
        self.fight.play(&self.model.fight_model, slot, target, &mut self.events)
    }

    pub(crate) fn end_turn(&mut self) -> &mut Self {
        self.events.clear();
        self.fight.end_turn(&self.model.fight_model, &mut self.events);
        self
    }

    pub(crate) fn enemy(&self, place: usize) -> Fighter {
        self.enemies()[place].fighter
    }

    pub(crate) fn enemy_hps(&self) -> Vec<i32> {
        self.enemies().iter().map(|enemy| enemy.fighter.hp).collect()
    }

    /// Plays any card at any enemy, or now and then ends the turn. Returns the card and the target.
    fn wander(&mut self, dice: &mut Stream) -> Option<(usize, usize)> {
        let hand = self.hand();
        for _ in 0..6 {
            let (slot, target) =
                (dice.below(hand.len() as u32) as usize, dice.below(self.enemies().len() as u32) as usize);
            if self.try_slot(slot, target) {
                return Some((hand[slot], target));
            }
        }
        self.end_turn();
        None
    }

    /// The same fight to the eye, with another order of the draw pile and other rolls to come.
    pub(crate) fn scrambled(&self, run: u32) -> Self {
        let (mut other, mut stream) = (self.clone(), Stream::new(2, run, Purpose::Fight));
        other.fight.deck.scramble(Luck::new(&mut stream));
        other.fight.luck = Luck::new(&mut stream);
        other
    }
}

/// A design that mixes every effect, intent and relic. A `wild` one has values at the limits of the document.
pub(crate) fn any_design(seed: u32, wild: bool) -> Json {
    let mut dice = Dice { stream: Stream::new(seed, 0, Purpose::Loot), wild };
    let cards: Vec<Json> = (0..3 + dice.below(12)).map(|at| dice.card(at)).collect();
    let enemies: Vec<Json> = (0..1 + dice.below(if wild { 8 } else { 3 })).map(|_| dice.enemy()).collect();
    let relics: Vec<Json> = (0..dice.below(4)).map(|_| dice.relic()).collect();
    let mut design = json!({"cards": cards, "enemies": enemies, "relics": relics});
    if wild {
        design["maps"] = json!({"act_growth": dice.amount(2, 100)});
        design["fights"] = json!({
            "energy": dice.amount(4, 100), "draw": dice.amount(6, 100), "hand": 1 + dice.below(10),
            "weak": dice.amount(2, 100), "vulnerable": dice.amount(2, 100),
        });
        let penalty = |effect: &&str| json!({"effect": effect, "value": dice.signed(2, 1_000_000)});
        design["ascension"] = crate::runs::PenaltyEffect::NAMES.iter().map(penalty).collect();
    }
    design
}

const HUGE: u32 = 1_000_000_000;

struct Dice {
    stream: Stream,
    wild: bool,
}

impl Dice {
    fn below(&mut self, count: u32) -> u32 {
        self.stream.below(count)
    }

    fn pick(&mut self, names: &[&'static str]) -> &'static str {
        names[self.below(names.len() as u32) as usize]
    }

    fn amount(&mut self, usual: u32, limit: u32) -> u32 {
        if self.wild && self.below(4) == 0 { limit } else { self.below(usual + 1) }
    }

    fn signed(&mut self, usual: u32, limit: u32) -> i64 {
        i64::from(self.amount(usual, limit)) * if self.below(4) == 0 { -1 } else { 1 }
    }

    fn card(&mut self, at: u32) -> Json {
        let mut card = json!({"id": format!("c{at}"), "kind": self.pick(CardKind::NAMES), "cost": self.below(3)});
        for _ in 0..=self.below(3) {
            let (field, value) = match self.below(14) {
                0..=3 => ("damage", json!(self.amount(12, HUGE))),
                4 | 5 => ("block", json!(self.amount(9, HUGE))),
                6 | 7 => (self.pick(&["draw", "discard", "gain_energy"]), json!(self.amount(3, 1000))),
                8 => (self.pick(&["strength", "dex"]), json!(self.signed(3, HUGE))),
                9 | 10 => (self.pick(&["thorns", "weak", "vuln", "poison"]), json!(self.amount(4, HUGE))),
                11 => (self.pick(&["heal", "end_turn_damage"]), json!(self.amount(4, HUGE))),
                _ => (self.pick(&["aoe", "aoe", "pierce", "exhaust", "unplayable"]), json!(true)),
            };
            card[field] = value;
        }
        card["hits"] = json!(self.amount(3, 1000).max(1));
        card
    }

    fn enemy(&mut self) -> Json {
        let intents: Vec<Json> = (0..self.below(5)).map(|_| self.intent()).collect();
        json!({"max_hp": self.amount(60, HUGE).max(1), "tier": self.pick(Tier::NAMES), "intents": intents})
    }

    fn intent(&mut self) -> Json {
        json!({
            "kind": if self.below(3) == 0 { "Attack" } else { self.pick(IntentKind::NAMES) },
            "value": self.signed(5, HUGE), "hits": self.amount(3, 1000).max(1), "effect": self.pick(Condition::NAMES),
            "card": format!("c{}", self.below(4)), "count": self.amount(2, 1000), "weight": self.amount(3, 1_000_000),
        })
    }

    fn relic(&mut self) -> Json {
        json!({"hook": self.pick(Hook::NAMES), "effect": self.pick(RelicEffect::NAMES), "value": self.amount(3, HUGE)})
    }
}
