//! Multipliers in whole millionths, so that rounding down is exact: 45 × 2.8 is 126, where floats give 125.

use super::model::{EnemyRule, IntentRule};
use crate::runs::{IntentKind, PenaltyEffect, Runs};

const ONE: i64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Millionths(i64);

impl Millionths {
    pub(super) const ONE: Self = Self(ONE);

    pub(super) fn new(value: f64) -> Self {
        Self((value * ONE as f64).round() as i64)
    }

    pub(super) fn value(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// The multiplier of an act, for this growth.
    fn in_act(self, act: u32) -> Self {
        Self::ONE.plus(Self(self.0.saturating_mul(act.saturating_sub(1).into())))
    }
}

/// The amount times both factors, rounded down once. Whatever is negative counts as 0.
#[inline]
pub(super) fn scaled(amount: i32, first: Millionths, second: Millionths) -> i32 {
    const DIVISOR: u64 = (ONE * ONE) as u64;
    let [amount, first, second] = [amount.into(), first.0, second.0].map(|term| term.max(0).unsigned_abs());
    // Wide division is slow, in Wasm above all, and only huge amounts need it.
    match (amount | first | second) >> 32 == 0 && (first * second) >> 46 == 0 && amount >> 18 == 0 {
        true => (amount * first * second / DIVISOR) as i32,
        false => {
            let product = (u128::from(first) * u128::from(second)).saturating_mul(amount.into());
            i32::try_from(product / u128::from(DIVISOR)).unwrap_or(i32::MAX)
        }
    }
}

impl Runs {
    /// The multiplier of an act, which counts from 1.
    pub fn act_multiplier(&self, act: u32) -> f64 {
        Millionths::new(self.maps.act_growth).in_act(act).value()
    }

    /// The sum of the penalties of one kind at an ascension level.
    pub(crate) fn penalty(&self, kind: PenaltyEffect, level: u32) -> f64 {
        self.exact_hardship(kind, level).value()
    }

    fn exact_hardship(&self, kind: PenaltyEffect, level: u32) -> Millionths {
        let penalties = self.ascension.iter().take(level as usize).filter(|penalty| penalty.effect == kind);
        penalties.map(|penalty| Millionths::new(penalty.value)).fold(Millionths::default(), Millionths::plus)
    }
}

/// How strong the enemies are in one act at one ascension level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    act: Millionths,
    elite_bonus: Millionths,
    hp: Millionths,
    damage: Millionths,
}

impl Scale {
    /// In the first act.
    pub(super) fn at_level(runs: &Runs, level: u32) -> Self {
        let share = |kind| Millionths::ONE.plus(runs.exact_hardship(kind, level));
        Self {
            act: Millionths::ONE,
            elite_bonus: runs.exact_hardship(PenaltyEffect::EliteMultiplier, level),
            hp: share(PenaltyEffect::EnemyHp),
            damage: share(PenaltyEffect::EnemyDamage),
        }
    }

    pub(super) fn in_act(self, growth: Millionths, act: u32) -> Self {
        Self { act: growth.in_act(act), ..self }
    }

    fn multiplier(&self, enemy: &EnemyRule) -> Millionths {
        if enemy.is_elite_or_boss { self.act.plus(self.elite_bonus) } else { self.act }
    }

    pub(super) fn hp(&self, enemy: &EnemyRule) -> i32 {
        scaled(enemy.max_hp, self.multiplier(enemy), self.hp).max(1)
    }

    pub(super) fn intent(&self, enemy: &EnemyRule, intent: IntentRule) -> IntentRule {
        let value = match intent.kind {
            Some(IntentKind::Attack) => scaled(intent.value, self.multiplier(enemy), self.damage),
            Some(IntentKind::Defend) => scaled(intent.value, self.multiplier(enemy), Millionths::ONE),
            _ => intent.value,
        };
        IntentRule { value, ..intent }
    }

    /// What an enemy's attacks are multiplied by, for estimates.
    pub(super) fn damage_factor(&self, enemy: &EnemyRule) -> f64 {
        self.multiplier(enemy).value().max(0.0) * self.damage.value().max(0.0)
    }
}
