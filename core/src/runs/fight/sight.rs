//! All that a bot may know of a fight. Neither the order of the draw pile nor a roll to come can be reached from here.

use super::{CardRule, Dealer, EnemyThreat, Fight, FightModel, MOST_TURNS, Referee, RelicRule, Table};
use crate::runs::IntentKind;

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub fight_model: &'a FightModel,
    pub table: &'a Table,
    fight: &'a Fight,
}

impl Fight {
    pub(crate) fn sight<'a>(&'a self, fight_model: &'a FightModel) -> Sight<'a> {
        Sight { fight_model, table: &self.table, fight: self }
    }
}

impl<'a> Sight<'a> {
    /// Those that go on acting after the fight's start.
    pub(crate) fn relics(&self) -> &'a [RelicRule] {
        &self.fight.relics
    }

    /// The damage of each hit and the number of hits that an enemy would show on a table, which may be an imagined one.
    #[inline]
    pub(crate) fn attack(&self, table: &Table, place: usize) -> (i32, u32) {
        let intent = &self.fight.minds[place].intent;
        if intent.kind != Some(IntentKind::Attack) {
            return (0, 0);
        }
        (self.fight_model.hit(intent.value, &table.enemies()[place], table.player.stays_vulnerable()), intent.count)
    }

    /// For this act and ascension, without the enemy's conditions.
    pub(crate) fn threat(&self, place: usize) -> EnemyThreat {
        let enemy = self.fight_model.enemy(self.fight.minds[place].enemy);
        EnemyThreat { damage: enemy.threat.damage * self.fight.scale.damage_factor(enemy), ..enemy.threat }
    }

    /// Before the fight is a stall.
    pub(crate) fn turns_left(&self) -> u32 {
        MOST_TURNS - self.fight.turn
    }

    /// How many cards are in the draw and discard piles.
    pub(crate) fn drawable(&self) -> usize {
        self.fight.deck.in_play().len()
    }

    /// Sums over the hand and the draw and discard piles. They are of whole numbers, so they keep no trace of order.
    pub(crate) fn totals<const N: usize>(&self, terms: impl Fn(&CardRule) -> [i32; N]) -> [i64; N] {
        let mut totals = [0; N];
        for card in self.fight.deck.in_play().chain(self.table.hand.iter().copied()) {
            for (total, term) in totals.iter_mut().zip(terms(self.fight_model.card(card))) {
                *total += i64::from(term);
            }
        }
        totals
    }

    /// Makes a play on an imagined table, by the fight's own rules.
    #[inline]
    pub(crate) fn imagine(&self, table: &mut Table, dealer: &mut impl Dealer, slot: usize, target: usize) {
        Referee { fight_model: self.fight_model, relics: self.relics(), table, dealer, observer: &mut () }
            .play(slot, target);
    }

    /// A number below `count` for each `choice` of each play, from luck that nothing else uses.
    pub(crate) fn whim(&self, count: usize, choice: u8) -> usize {
        self.fight.whim.below(count, self.fight.turn, self.table.plays << u8::BITS | u32::from(choice))
    }
}
