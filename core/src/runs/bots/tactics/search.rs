//! The search bot: it tries the orders and targets of the turn's plays, and makes the first play of the best line.
//!
//! It plans again after every play, and so makes use of what a draw has brought.

use super::Play;
use super::guess::Guess;
use super::order::Reach;
use super::outlook::Outlook;
use crate::runs::fight::{Id, Sight, Table};
use crate::runs::{Condition, MOST_IN_HAND};

pub(super) const MOST_STATES: u32 = 2_000;
/// A play of very many hits counts as further states, so that the limit bounds the work.
const EFFECTS_IN_STATE: u32 = 32;

pub(super) struct Plan {
    pub first: Option<Play>,
    pub value: f64,
    pub states: u32,
}

/// The cards of the hand that are the same card.
#[derive(Clone, Copy, Default)]
struct Kind {
    card: Id,
    reach: Reach,
}

/// A point in a line of plays.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub table: Table,
    pub guess: Guess,
    /// For each card drawn, the energy that was left to spend on it.
    pub choice: f64,
}

impl State {
    pub(super) fn new(sight: Sight) -> Self {
        // The bot does not dodge the stall limits: a loop is for the designer to see.
        let mut table = *sight.table;
        (table.plays, table.effects) = (0, 0);
        Self { table, guess: Guess::new(sight.drawable()), choice: 0.0 }
    }

    #[inline]
    pub(super) fn play(&mut self, sight: Sight, (slot, target): Play) {
        let unseen = self.guess.unseen;
        sight.imagine(&mut self.table, &mut self.guess, slot, target);
        self.choice += f64::from(self.guess.unseen - unseen) * f64::from(self.table.energy.min(sight.arsenal.energy));
    }

    pub(super) fn can_go_on(&self) -> bool {
        self.table.outcome.is_none() && self.guess.shed == 0
    }
}

struct Search<'a> {
    sight: Sight<'a>,
    outlook: Outlook<'a>,
    kinds: &'a [Kind],
    plan: Plan,
}

pub(super) fn plan(sight: Sight) -> Plan {
    let (table, relics) = (sight.table, Reach::of_relics(sight));
    let thorns = table.living().any(|(_, enemy)| enemy.has(Condition::Thorns));
    let (mut kinds, mut count) = ([Kind::default(); MOST_IN_HAND as usize], 0);
    for (slot, &card) in table.hand.iter().enumerate() {
        let rule = sight.arsenal.card(card);
        if rule.is_playable && !table.hand[..slot].contains(&card) {
            kinds[count] = Kind { card, reach: relics.with(rule, thorns) };
            count += 1;
        }
    }

    let (root, outlook) = (State::new(sight), Outlook::new(sight));
    let plan = Plan { first: None, value: outlook.value(&root), states: 1 };
    let mut search = Search { sight, outlook, kinds: &kinds[..count], plan };
    search.explore(&root, None, None, MOST_STATES);
    search.plan
}

impl Search<'_> {
    /// Tries every play that can follow the `last`, a kind and a target, until the plan has used `limit` states.
    fn explore(&mut self, state: &State, first: Option<Play>, last: Option<(usize, usize)>, limit: u32) {
        let table = &state.table;
        for (at, kind) in self.kinds.iter().enumerate() {
            let card = self.sight.arsenal.card(kind.card);
            if card.cost > table.energy {
                continue;
            }
            let Some(slot) = table.hand.iter().position(|held| *held == kind.card) else { continue };
            let commutes = last.is_some_and(|(last, _)| self.kinds[last].reach.commutes_with(kind.reach));

            for (place, _) in table.living().take(if card.needs_target { usize::MAX } else { 1 }) {
                let target = if card.needs_target { place } else { 0 };
                if commutes && Some((at, target)) < last {
                    continue;
                }
                if self.plan.states >= limit {
                    return;
                }

                let mut next = *state;
                next.play(self.sight, (slot, target));
                let work = 1 + (next.table.effects - table.effects) / EFFECTS_IN_STATE;
                self.plan.states = limit.min(self.plan.states + work);

                let first = first.or(Some((slot, target)));
                let value = self.outlook.value(&next);
                if value > self.plan.value {
                    (self.plan.first, self.plan.value) = (first, value);
                }
                if next.can_go_on() {
                    self.explore(&next, first, Some((at, target)), limit);
                }
            }
        }
    }
}
