//! Relics and unlocks.

use super::{Checker, rows};
use crate::param::path;
use crate::problem::{Code, Problem};
use crate::runs::{Hook, Relic, RelicEffect, Runs, Unlock, UnlockEffect};

impl Checker<'_> {
    pub(super) fn relics(&mut self) {
        let runs = self.runs;
        if !runs.starting_relic.is_empty() {
            self.relic(path!(Runs.starting_relic), &runs.starting_relic);
        }

        for (path, relic) in rows(path!(Runs.relics), &runs.relics) {
            self.word(path.field(Relic::hook), &relic.hook, Hook::NAMES);
            self.word(path.field(Relic::effect), &relic.effect, RelicEffect::NAMES);
            if let Some((Hook::CombatReward, effect)) = relic.known()
                && !matches!(effect, RelicEffect::Gold | RelicEffect::Heal | RelicEffect::MaxHp)
            {
                self.add(Problem::new(Code::RelicCannotAct, path.field(Relic::hook)).text("name", relic.title()));
            }
            self.unmodelled(path.field(Relic::unmodelled), relic.title(), [&relic.unmodelled]);
        }
    }

    pub(super) fn unlocks(&mut self) {
        for (path, unlock) in rows(path!(Runs.unlocks), &self.runs.unlocks) {
            if let Some(field) = self.lacking(unlock) {
                self.add(Problem::new(Code::UnlockGivesNothing, path.field(field)).text("name", unlock.title()));
            }
            if unlock.effect == UnlockEffect::Relic && !unlock.relic.is_empty() {
                self.relic(path.field(Unlock::relic), &unlock.relic);
            }
            for (field, id) in [(Unlock::card, &unlock.card), (Unlock::replaces, &unlock.replaces)] {
                if unlock.effect == UnlockEffect::Card && !id.is_empty() {
                    self.card(path.field(field), id);
                }
            }
        }
    }

    /// The field for want of which an unlock gives nothing.
    fn lacking(&self, unlock: &Unlock) -> Option<&'static str> {
        match unlock.effect {
            UnlockEffect::Relic => unlock.relic.is_empty().then_some(Unlock::relic),
            UnlockEffect::Card if unlock.card.is_empty() => Some(Unlock::card),
            _ if unlock.value == 0 => Some(Unlock::value),
            UnlockEffect::Card if self.cards.contains(&*unlock.replaces) && !self.can_start_with(&unlock.replaces) => {
                Some(Unlock::replaces)
            }
            UnlockEffect::Card | UnlockEffect::Money | UnlockEffect::Hp => None,
        }
    }

    fn can_start_with(&self, card: &str) -> bool {
        let mut decks = self.runs.starting_classes().flat_map(|class| self.runs.classes[class].deck.iter());
        decks.any(|copies| copies.card == card && copies.count > 0)
            || self.runs.unlocks.iter().any(|unlock| unlock.effect == UnlockEffect::Card && unlock.card == card)
    }
}
