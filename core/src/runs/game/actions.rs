//! What may be done in each phase, and doing it.

use super::{Action, Game, Phase, Visit};
use crate::runs::fight::Observer;
use crate::runs::model::add_cards;
use crate::runs::{Event, Fight, Model};

impl Game {
    /// Everything that may be done now. It is empty only when the run is over.
    pub fn actions(&self, model: &Model) -> Vec<Action> {
        let takes = |count| (0..count).map(Action::Take);
        match &self.phase {
            Phase::Map => self.ways().map(|spot| Action::Go(spot.column)).collect(),
            Phase::Fight(fight) => plays(model, fight).into_iter().chain([Action::EndTurn]).collect(),
            Phase::Reward { cards, .. } => takes(cards.len()).chain([Action::Leave]).collect(),
            Phase::Shop { cards, relic } => {
                let economy = &model.runs.economy;
                let cards = takes(cards.len()).zip(cards).map(|(take, card)| (take, card, economy.card_price));
                let wares = cards.chain([(Action::BuyRelic, relic, economy.relic_price)]);
                let within_reach = wares.filter(|(_, ware, price)| ware.is_some() && *price <= self.money);
                within_reach.map(|(action, ..)| action).chain([Action::Leave]).collect()
            }
            Phase::Rest { .. } | Phase::Treasure { .. } => vec![Action::Leave],
            Phase::Job { jobs } => takes(jobs.len()).collect(),
            Phase::Over(_) => Vec::new(),
        }
    }

    /// What happened in a fight, or `None`, with no change, for an action that is not allowed.
    pub fn act(&mut self, model: &Model, action: Action) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        self.step(model, action, &mut events, &mut |_| {}).map(|()| events)
    }

    /// `None`, with no change, for an action that is not allowed.
    pub(in crate::runs) fn step(
        &mut self,
        model: &Model,
        action: Action,
        observer: &mut impl Observer,
        visit: &mut dyn FnMut(&Visit),
    ) -> Option<()> {
        let economy = &model.runs.economy;
        match (&mut self.phase, action) {
            (Phase::Map, Action::Go(column)) => {
                let spot = self.ways().find(|spot| spot.column == column)?;
                self.enter(model, spot, observer, visit);
            }
            (Phase::Fight(fight), Action::Play { slot, target }) => {
                fight.play(&model.fight_model, slot, target, observer).then(|| self.settle(model, visit))?;
            }
            (Phase::Fight(fight), Action::EndTurn) => {
                fight.end_turn(&model.fight_model, observer);
                self.settle(model, visit);
            }
            (Phase::Reward { cards, .. }, Action::Take(at)) => {
                add_cards(&mut self.deck, [*cards.get(at)?]);
                self.leave(model, visit);
            }
            (Phase::Shop { cards, .. }, Action::Take(at)) => {
                add_cards(&mut self.deck, [buy(cards.get_mut(at)?, economy.card_price, &mut self.money)?]);
                self.choices += 1;
            }
            (Phase::Shop { relic, .. }, Action::BuyRelic) => {
                self.relics.push(buy(relic, economy.relic_price, &mut self.money)?);
                self.choices += 1;
            }
            (Phase::Job { jobs }, Action::Take(at)) => {
                let job = *jobs.get(at)?;
                self.take_job(model, job);
            }
            (
                Phase::Reward { .. } | Phase::Shop { .. } | Phase::Rest { .. } | Phase::Treasure { .. },
                Action::Leave,
            ) => {
                self.leave(model, visit);
            }
            _ => return None,
        }
        Some(())
    }
}

fn plays(model: &Model, fight: &Fight) -> Vec<Action> {
    let enemies = fight.enemies();
    let living: Vec<_> = (0..enemies.len()).filter(|at| enemies[*at].fighter.hp > 0).collect();
    let targets = |slot| if fight.needs_target(model, slot) { &living[..] } else { &[0] };
    let playable = (0..fight.hand().len()).filter(|slot| fight.can_play(model, *slot));
    playable.flat_map(|slot| targets(slot).iter().map(move |&target| Action::Play { slot, target })).collect()
}

/// `None`, with no change, if the ware is sold or too dear.
fn buy(ware: &mut Option<usize>, price: u32, money: &mut u32) -> Option<usize> {
    *money = ware.and(money.checked_sub(price))?;
    ware.take()
}
