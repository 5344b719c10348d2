//! The search bot: it tries the orders and targets of the turn's plays, and makes the first play of the best line.
//!
//! It plans again after every play, and so makes use of what a draw has brought.

use super::Play;
use super::order::{Reach, Setting};
use super::outlook::Outlook;
use super::state::State;
use crate::runs::MOST_IN_HAND;
use crate::runs::fight::{CardRule, Id, Sight, Table};

pub(super) const MOST_STATES: u32 = 2_000;
/// Kept back for a hand that has too many lines. One line through ten cards, each tried at eight enemies, takes 440.
const RESERVE: u32 = 440;
/// A play of very many hits counts as further states, so that the limit bounds the work.
const EFFECTS_IN_STATE: u32 = 32;

pub(super) struct Plan {
    pub first: Option<Play>,
    pub value: f64,
    /// Of lines that are worth the same, the shortest is taken, so that no card is played for nothing.
    plays: u32,
    pub states: u32,
}

/// The copies of one card in the hand.
#[derive(Clone, Copy, Default)]
struct Kind {
    card: Id,
    reach: Reach,
}

struct Search<'a> {
    sight: Sight<'a>,
    outlook: Outlook<'a>,
    kinds: &'a [Kind],
    plan: Plan,
}

pub(super) fn plan(sight: Sight) -> Plan {
    let (table, setting) = (sight.table, Setting::new(sight));
    let (mut kinds, mut count) = ([Kind::default(); MOST_IN_HAND as usize], 0);
    for (slot, &card) in table.hand.iter().enumerate() {
        let rule = sight.fight_model.card(card);
        if rule.is_playable && !table.hand[..slot].contains(&card) {
            kinds[count] = Kind { card, reach: setting.reach(rule) };
            count += 1;
        }
    }
    let kinds = &mut kinds[..count];
    kinds.sort_unstable_by_key(|kind| (kind.reach.rank(), kind.card));

    let (root, outlook) = (State::new(sight), Outlook::new(sight));
    let plan = Plan { first: None, value: outlook.value(&root), plays: 0, states: 1 };
    let mut search = Search { sight, outlook, kinds, plan };
    if !search.explore(&root, None, None) {
        search.climb(root);
    }
    search.plan
}

/// The living enemies' places, or 0 alone for a card that needs no target.
fn targets(table: &Table, card: &CardRule) -> impl Iterator<Item = usize> {
    let places = if card.needs_target { table.enemies().len() } else { 1 };
    (0..places).filter(|&place| !card.needs_target || table.enemies()[place].is_alive())
}

impl<'a> Search<'a> {
    /// Tries every line that can follow the `last` play, a kind and a target. False if the states ran out.
    fn explore(&mut self, state: &State, first: Option<Play>, last: Option<(usize, usize)>) -> bool {
        for (at, kind) in self.kinds.iter().enumerate() {
            let Some((slot, card)) = self.find(&state.table, kind) else { continue };
            // If it could have come before the last play, that line is tried instead.
            let since = last.filter(|&(last, _)| kind.reach.can_precede(self.kinds[last].reach));

            for target in targets(&state.table, card).filter(|&target| Some((at, target)) >= since) {
                if self.plan.states >= MOST_STATES - RESERVE {
                    return false;
                }
                let (mut next, first) = (*state, first.or(Some((slot, target))));
                self.visit(&mut next, (slot, target), first);
                if next.can_go_on() && !self.explore(&next, first, Some((at, target))) {
                    return false;
                }
            }
        }
        true
    }

    /// Follows one line, by the play that is best for its energy at each step. Unlike a search that was cut short, it
    /// looks at every card and target.
    fn climb(&mut self, mut state: State) {
        let mut first = None;
        while state.can_go_on() {
            let mut best: Option<(f64, State, Option<Play>)> = None;
            for kind in self.kinds {
                let Some((slot, card)) = self.find(&state.table, kind) else { continue };
                for target in targets(&state.table, card) {
                    if self.plan.states >= MOST_STATES {
                        return;
                    }
                    let (mut next, first) = (state, first.or(Some((slot, target))));
                    let value = self.visit(&mut next, (slot, target), first);
                    let promise = value + self.outlook.energy_worth() * f64::from(next.table.energy);
                    if best.is_none_or(|(most, ..)| promise > most) {
                        best = Some((promise, next, first));
                    }
                }
            }
            let Some(step) = best else { return };
            (_, state, first) = step;
        }
    }

    /// The slot of a copy that can be played.
    #[inline]
    fn find(&self, table: &Table, kind: &Kind) -> Option<(usize, &'a CardRule)> {
        let card = Some(self.sight.fight_model.card(kind.card)).filter(|card| card.cost <= table.energy)?;
        Some((table.hand.iter().position(|held| *held == kind.card)?, card))
    }

    /// Makes a play in a line that began with `first`, and returns the value of ending the turn there.
    #[inline]
    fn visit(&mut self, state: &mut State, play: Play, first: Option<Play>) -> f64 {
        let effects = state.table.effects;
        state.play(self.sight, play);
        self.plan.states = MOST_STATES.min(self.plan.states + 1 + (state.table.effects - effects) / EFFECTS_IN_STATE);

        let value = self.outlook.value(state);
        if value > self.plan.value || value == self.plan.value && state.table.plays < self.plan.plays {
            self.plan = Plan { first, value, plays: state.table.plays, ..self.plan };
        }
        value
    }
}
