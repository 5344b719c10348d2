//! What cards and relics seem to be worth, from their effects alone. A point is one of damage.

use crate::runs::{Card, Condition, Effect, Hook, Relic, RelicEffect, Runs};

/// The turns of a usual fight, and those that are left once a lasting effect has been drawn and played.
pub(super) const TURNS: f64 = 4.0;
const TURNS_LEFT: f64 = 2.0;
/// The enemies that an effect on all of them usually reaches.
const CROWD: f64 = 1.4;
const PIERCE: f64 = 1.1;
const BLOCK: f64 = 1.1;
/// Healing outlasts the fight, and is never wasted on a turn without an attack.
const HEAL: f64 = 1.6;
/// The share of a turn's energy that goes to attacks.
const ATTACKING: f64 = 0.6;
/// The hits that the player takes in a turn.
const HITS_TAKEN: f64 = 1.2;

/// What one play of a card gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Merit {
    pub offence: f64,
    pub defence: f64,
    pub cost: f64,
    pub energy: f64,
    /// Drawn, less discarded.
    pub cards: f64,
    /// What it does to the player for being drawn.
    pub harm: f64,
}

/// The sizes that give conditions their worth in this design.
struct Yardstick {
    /// The damage that one energy usually buys.
    blow: f64,
    energy: f64,
    /// The share of damage that Weak takes away, and that Vulnerable adds.
    weak: f64,
    vulnerable: f64,
}

impl Yardstick {
    fn new(runs: &Runs) -> Self {
        let attacks = runs.cards.iter().filter(|card| card.damage > 0 && card.cost > 0 && !card.unplayable);
        let mut blows: Vec<_> =
            attacks.map(|card| f64::from(card.damage) * f64::from(card.hits) / f64::from(card.cost)).collect();
        blows.sort_by(f64::total_cmp);
        Self {
            blow: blows.get(blows.len() / 2).copied().unwrap_or(1.0),
            energy: runs.fights.energy.max(1).into(),
            weak: 1.0 - runs.fights.weak,
            vulnerable: runs.fights.vulnerable - 1.0,
        }
    }

    /// The offence and the defence of a condition, on whichever side it helps the player, with these turns to go.
    fn condition(&self, condition: Condition, amount: f64, turns: f64) -> (f64, f64) {
        let attacks = self.energy * ATTACKING;
        let lasts = amount.min(turns);
        match condition {
            Condition::Strength => (amount * attacks * turns, 0.0),
            Condition::Dex => (0.0, amount * (self.energy - attacks) * turns * BLOCK),
            Condition::Thorns => (amount * HITS_TAKEN * turns, 0.0),
            Condition::Weak => (0.0, lasts * self.weak * attacks * self.blow * BLOCK),
            Condition::Vuln => (lasts * self.vulnerable * attacks * self.blow / 2.0, 0.0),
            Condition::Poison => (lasts * (amount - (lasts - 1.0) / 2.0), 0.0),
        }
    }

    fn card(&self, card: &Card) -> Merit {
        let harm = f64::from(card.end_turn_damage);
        if card.unplayable || f64::from(card.cost) > self.energy {
            return Merit { harm, ..Merit::default() };
        }

        let reach = |aoe| if aoe { CROWD } else { 1.0 };
        // A card that can be played is left in hand about half of the time.
        let mut merit = Merit { cost: card.cost.into(), harm: harm / 2.0, ..Merit::default() };
        for effect in card.effects() {
            let (offence, defence) = match effect {
                Effect::Damage { amount, hits, aoe, pierce } => {
                    (f64::from(amount) * f64::from(hits) * reach(aoe) * if pierce { PIERCE } else { 1.0 }, 0.0)
                }
                Effect::Block(amount) => (0.0, f64::from(amount) * BLOCK),
                Effect::Heal(amount) => (0.0, f64::from(amount) * HEAL),
                Effect::Gain(condition, amount) => self.condition(condition, amount.into(), TURNS_LEFT),
                Effect::Inflict { condition, amount, aoe } => {
                    let (offence, defence) = self.condition(condition, amount.into(), TURNS_LEFT);
                    (offence * reach(aoe), defence * reach(aoe))
                }
                Effect::GainEnergy(_) | Effect::Draw(_) | Effect::Discard(_) => continue,
            };
            merit.offence += offence;
            merit.defence += defence;
        }
        Merit { energy: card.gain_energy.into(), cards: f64::from(card.draw) - f64::from(card.discard), ..merit }
    }

    /// In one fight.
    fn relic(&self, relic: &Relic, card_price: u32) -> f64 {
        let Some((hook, effect)) = relic.known() else { return 0.0 };
        let (times, turns) = match (hook, effect) {
            (Hook::CombatStart, _) => (1.0, TURNS),
            (Hook::TurnStart, _) => (TURNS, TURNS_LEFT),
            (Hook::CardPlayed, _) => (TURNS * self.energy, TURNS_LEFT),
            (Hook::CombatReward, RelicEffect::Gold | RelicEffect::Heal | RelicEffect::MaxHp) => (1.0, 0.0),
            (Hook::CombatReward, _) => return 0.0,
        };
        let value = f64::from(relic.value);
        let condition = |condition| {
            let (offence, defence) = self.condition(condition, value, turns);
            offence + defence
        };
        let once = match effect {
            RelicEffect::Block => value * BLOCK,
            RelicEffect::Damage => value * CROWD,
            RelicEffect::Heal | RelicEffect::MaxHp => value * HEAL,
            RelicEffect::Draw => value * self.blow / self.energy,
            RelicEffect::GainEnergy => value * self.blow,
            RelicEffect::Gold => value * self.blow / f64::from(card_price.max(1)),
            RelicEffect::Strength => condition(Condition::Strength),
            RelicEffect::Dex => condition(Condition::Dex),
            RelicEffect::Thorns => condition(Condition::Thorns),
            RelicEffect::Weak => condition(Condition::Weak) * CROWD,
            RelicEffect::Vuln => condition(Condition::Vuln) * CROWD,
            RelicEffect::Poison => condition(Condition::Poison) * CROWD,
        };
        times * once
    }
}

pub(crate) struct Appraisal {
    pub(super) cards: Vec<Merit>,
    /// The points that each gives in a fight.
    pub(super) relics: Vec<f64>,
}

impl Appraisal {
    pub(crate) fn new(runs: &Runs) -> Self {
        let yardstick = Yardstick::new(runs);
        Self {
            cards: runs.cards.iter().map(|card| yardstick.card(card)).collect(),
            relics: runs.relics.iter().map(|relic| yardstick.relic(relic, runs.economy.card_price)).collect(),
        }
    }
}
