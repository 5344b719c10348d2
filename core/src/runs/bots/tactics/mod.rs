//! How the bots play a fight. Each decides from a [`Sight`], which holds nothing that a player could not know.

mod greedy;
mod order;
mod outlook;
mod search;
mod state;
#[cfg(test)]
mod tests;

use super::Bot;
use crate::runs::fight::{Fight, FightModel, Observer, Sight};

/// A slot of the hand, and the place of the target, or 0 for a card that needs none.
type Play = (usize, usize);

impl Bot {
    /// A slot of the hand and a target, or `None` to end the turn. It depends on the fight alone.
    pub(crate) fn next_play(self, fight_model: &FightModel, fight: &Fight) -> Option<Play> {
        let sight = fight.sight(fight_model);
        if !sight.table.hand.iter().any(|&card| sight.table.allows(fight_model.card(card))) {
            return None;
        }
        match self {
            Self::Random => random(sight),
            Self::Greedy => greedy::choose(sight),
            Self::Search => search::plan(sight).first,
        }
    }

    /// Plays to the end, exactly as [`Self::next_play`] would step by step.
    pub(crate) fn finish_fight(self, fight_model: &FightModel, fight: &mut Fight, observer: &mut impl Observer) {
        while fight.outcome().is_none() {
            let play = self.next_play(fight_model, fight);
            if !play.is_some_and(|(slot, target)| fight.play(fight_model, slot, target, observer)) {
                fight.end_turn(fight_model, observer);
            }
        }
    }
}

/// How much a bot cares for its HP against progress. It falls in a long fight, which would else be blocked into a stall.
fn patience(sight: Sight) -> f64 {
    (f64::from(sight.turns_left()) / 60.0 - 0.4).clamp(0.01, 1.0)
}

/// Any card that can be played, at any living enemy.
fn random(sight: Sight) -> Option<Play> {
    let Sight { fight_model, table, .. } = sight;
    let mut cards =
        table.hand.iter().map(|&card| fight_model.card(card)).enumerate().filter(|(_, card)| table.allows(card));
    let (slot, card) = cards.nth(sight.whim(cards.clone().count(), 0))?;
    let (target, _) = table.living().nth(sight.whim(table.living().count(), 1))?;
    Some((slot, if card.needs_target { target } else { 0 }))
}
