//! What a card does. The fight carries out this list and the page words it, so a card's text cannot drift.

use super::{Card, Condition};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Damage {
        amount: u32,
        hits: u32,
        aoe: bool,
        pierce: bool,
    },
    Block(u32),
    Heal(u32),
    GainEnergy(u32),
    /// The player gets it.
    Gain(Condition, i32),
    /// The target gets it, or with `aoe` every enemy.
    Inflict {
        condition: Condition,
        amount: u32,
        aoe: bool,
    },
    Draw(u32),
    Discard(u32),
}

impl Card {
    /// In the order in which they happen.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + use<> {
        let Self { hits, aoe, pierce, .. } = *self;
        let any = |amount: u32, effect: fn(u32) -> Effect| (amount > 0).then(|| effect(amount));
        let gain = |condition, amount: f64| (amount != 0.0).then_some(Effect::Gain(condition, amount as i32));
        let inflict = |condition, amount| (amount > 0).then_some(Effect::Inflict { condition, amount, aoe });
        [
            (self.damage > 0).then_some(Effect::Damage { amount: self.damage, hits, aoe, pierce }),
            any(self.block, Effect::Block),
            any(self.heal, Effect::Heal),
            any(self.gain_energy, Effect::GainEnergy),
            gain(Condition::Strength, self.strength),
            gain(Condition::Dex, self.dex),
            gain(Condition::Thorns, self.thorns.into()),
            inflict(Condition::Weak, self.weak),
            inflict(Condition::Vuln, self.vuln),
            inflict(Condition::Poison, self.poison),
            any(self.draw, Effect::Draw),
            any(self.discard, Effect::Discard),
        ]
        .into_iter()
        .flatten()
    }
}
