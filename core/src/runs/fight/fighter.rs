//! The HP, block and conditions of the player or of an enemy.

use crate::runs::Condition;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    /// In the order of [`Condition::ALL`].
    pub conditions: [i32; 6],
}

impl Fighter {
    pub(super) fn new(max_hp: i32) -> Self {
        Self { hp: max_hp, max_hp, ..Self::default() }
    }

    #[inline]
    pub(crate) fn is_alive(&self) -> bool {
        self.hp > 0
    }

    #[inline]
    pub(crate) fn level(&self, condition: Condition) -> i32 {
        self.conditions[condition as usize]
    }

    #[inline]
    pub(crate) fn has(&self, condition: Condition) -> bool {
        self.level(condition) > 0
    }

    /// Whether the player's Vulnerable outlasts the turn, after which it falls, and so meets the enemies' attacks.
    #[inline]
    pub(crate) fn stays_vulnerable(&self) -> bool {
        self.level(Condition::Vuln) > 1
    }

    /// The block that a card or an intent gives, with dexterity.
    #[inline]
    pub(crate) fn guard(&self, amount: i32) -> i32 {
        amount.saturating_add(self.level(Condition::Dex)).max(0)
    }

    /// Returns the change. Only strength and dexterity go below 0.
    pub(super) fn change(&mut self, condition: Condition, amount: i32) -> i32 {
        let least = if matches!(condition, Condition::Strength | Condition::Dex) { -i32::MAX } else { 0 };
        let before = self.level(condition);
        self.conditions[condition as usize] = before.saturating_add(amount).max(least);
        self.level(condition).saturating_sub(before)
    }

    /// Returns the HP lost and the damage blocked.
    #[inline]
    pub(super) fn suffer(&mut self, damage: i32, pierce: bool) -> (i32, i32) {
        let blocked = if pierce { 0 } else { damage.min(self.block) };
        let lost = (damage - blocked).min(self.hp);
        self.block -= blocked;
        self.hp -= lost;
        (lost, blocked)
    }

    /// Returns the HP gained.
    pub(super) fn heal(&mut self, amount: i32) -> i32 {
        let healed = amount.min(self.max_hp - self.hp);
        self.hp += healed;
        healed
    }
}
