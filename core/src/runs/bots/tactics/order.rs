//! When a play would be at least as good before the one that it follows, so that the search can skip that order.

use crate::runs::fight::{CardRule, Sight};
use crate::runs::{Condition, Effect, Hook, RelicEffect};

// What one play can change for another. Those that are best changed early have the high bits.
const ENERGY: u8 = 1 << 6;
const DRAWS: u8 = 1 << 5;
const STRENGTH: u8 = 1 << 4;
const DEX: u8 = 1 << 3;
const VULNERABLE: u8 = 1 << 2;
/// What outlasts the fight, and is missed if a blow ends it first.
const SPOILS: u8 = 1 << 1;
/// The player's HP and block, where thorns make attacks draw on them.
const SKIN: u8 = 1;
const EVERYTHING: u8 = u8::MAX;

/// What a play depends on, what it changes, and which of those changes may be for the worse.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    reads: u8,
    writes: u8,
    harms: u8,
}

/// What decides the reach of every card in a hand.
pub(super) struct Setting {
    relics: Reach,
    thorns: bool,
    /// The hand's draws could fill it or empty the piles, so a later draw may bring more.
    crowded: bool,
    vulnerable_helps: bool,
}

impl Setting {
    pub(super) fn new(sight: Sight) -> Self {
        let Sight { fight_model, table, .. } = sight;
        let draws: usize = table.hand.iter().map(|&card| fight_model.card(card).draw as usize).sum();
        let mut setting = Self {
            relics: Reach { reads: ENERGY, writes: 0, harms: 0 },
            thorns: table.living().any(|(_, enemy)| enemy.has(Condition::Thorns)),
            crowded: draws > sight.drawable() || table.hand.len() + draws > fight_model.hand + 1,
            vulnerable_helps: fight_model.factors().1 >= 1.0,
        };

        // What every play gives comes after the first in either order, so it is never a reason to prefer one.
        for relic in sight.relics().iter().filter(|relic| relic.hook == Hook::CardPlayed) {
            setting.relics.writes |= match relic.effect {
                RelicEffect::Strength => STRENGTH,
                RelicEffect::Dex => DEX,
                RelicEffect::Vuln => VULNERABLE,
                RelicEffect::Block => SKIN,
                RelicEffect::Heal | RelicEffect::MaxHp | RelicEffect::Gold => SKIN | SPOILS,
                RelicEffect::Draw | RelicEffect::GainEnergy | RelicEffect::Damage => EVERYTHING,
                RelicEffect::Thorns | RelicEffect::Weak | RelicEffect::Poison => 0,
            };
        }
        setting.relics.harms = setting.relics.writes;
        setting
    }

    pub(super) fn reach(&self, card: &CardRule) -> Reach {
        let only = |condition: bool, bits: u8| if condition { bits } else { 0 };
        let skin = only(self.thorns, SKIN);
        let mut reach = self.relics;
        for &effect in &card.effects {
            let (reads, writes, harms) = match effect {
                Effect::Damage { .. } => (STRENGTH | VULNERABLE | SPOILS | skin, skin, skin),
                Effect::Block(_) => (DEX | skin, SKIN, 0),
                Effect::Heal(_) => (skin, SPOILS, skin),
                Effect::Gain(Condition::Strength, amount) => (0, STRENGTH, only(amount < 0, STRENGTH)),
                Effect::Gain(Condition::Dex, amount) => (0, DEX, only(amount < 0, DEX)),
                Effect::Inflict { condition: Condition::Vuln, .. } => {
                    (0, VULNERABLE, only(!self.vulnerable_helps, VULNERABLE))
                }
                Effect::Gain(..) | Effect::Inflict { .. } => (0, 0, 0),
                Effect::GainEnergy(_) => (0, ENERGY, 0),
                Effect::Draw(_) => (DRAWS, DRAWS, only(self.crowded, EVERYTHING)),
                Effect::Discard(_) => (0, 0, EVERYTHING),
            };
            reach = Reach { reads: reach.reads | reads, writes: reach.writes | writes, harms: reach.harms | harms };
        }
        // Whatever it costs is energy that a draw no longer has to choose with.
        Reach { harms: reach.harms | only(card.cost > 0, DRAWS), ..reach }
    }
}

impl Reach {
    /// Cards are tried in this order, which puts those that prepare others first.
    pub(super) fn rank(self) -> u8 {
        !self.writes
    }

    /// Whether this play would be at least as good before the `last`, and the last no worse after it.
    pub(super) fn can_precede(self, last: Self) -> bool {
        last.writes & self.reads == 0 && self.harms & last.reads == 0
    }
}
