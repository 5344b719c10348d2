//! Which plays can change places without changing the result, so that the search tries only one of their orders.

use crate::runs::fight::{CardRule, Sight};
use crate::runs::{Condition, Effect, Hook, RelicEffect};

// What one play can change for another.
const STRENGTH: u8 = 1;
const DEX: u8 = 1 << 1;
const VULNERABLE: u8 = 1 << 2;
/// The player's HP and block, where thorns make attacks draw on them.
const SKIN: u8 = 1 << 3;
/// What outlasts the fight, and is missed if a blow ends it first.
const SPOILS: u8 = 1 << 4;
/// The energy and the hand, which every play depends on.
const MEANS: u8 = 1 << 5;

#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    reads: u8,
    writes: u8,
}

impl Reach {
    /// What relics add to every play.
    pub(super) fn of_relics(sight: Sight) -> Self {
        let mut reach = Self { reads: MEANS, writes: 0 };
        for relic in sight.relics().iter().filter(|relic| relic.hook == Hook::CardPlayed) {
            reach.writes |= match relic.effect {
                RelicEffect::Strength => STRENGTH,
                RelicEffect::Dex => DEX,
                RelicEffect::Vuln => VULNERABLE,
                RelicEffect::Block => SKIN,
                RelicEffect::Heal | RelicEffect::MaxHp | RelicEffect::Gold => SKIN | SPOILS,
                RelicEffect::Draw | RelicEffect::GainEnergy | RelicEffect::Damage => MEANS,
                RelicEffect::Thorns | RelicEffect::Weak | RelicEffect::Poison => 0,
            };
        }
        reach
    }

    /// With a card's own effects, against enemies that have `thorns` or not.
    pub(super) fn with(mut self, card: &CardRule, thorns: bool) -> Self {
        let skin = if thorns { SKIN } else { 0 };
        for effect in &card.effects {
            let (reads, writes) = match effect {
                Effect::Damage { .. } => (STRENGTH | VULNERABLE | SPOILS | skin, skin),
                Effect::Block(_) => (DEX, SKIN),
                Effect::Heal(_) => (0, SKIN | SPOILS),
                Effect::Gain(Condition::Strength, _) => (0, STRENGTH),
                Effect::Gain(Condition::Dex, _) => (0, DEX),
                Effect::Inflict { condition: Condition::Vuln, .. } => (0, VULNERABLE),
                Effect::Gain(..) | Effect::Inflict { .. } => (0, 0),
                Effect::GainEnergy(_) | Effect::Draw(_) | Effect::Discard(_) => (0, MEANS),
            };
            self.reads |= reads;
            self.writes |= writes;
        }
        self
    }

    /// Plays that prepare others come first in this order: energy and draws, then conditions.
    pub(super) fn rank(self) -> u8 {
        match self.writes {
            writes if writes & MEANS != 0 => 0,
            writes if writes & (STRENGTH | DEX | VULNERABLE) != 0 => 1,
            _ => 2,
        }
    }

    pub(super) fn commutes_with(self, other: Self) -> bool {
        self.reads & other.writes == 0 && self.writes & other.reads == 0
    }
}
