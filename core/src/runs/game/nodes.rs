//! Entering and leaving nodes, and passing from act to act.

use super::{Ending, Game, Phase, Visit};
use crate::rng::Purpose;
use crate::runs::fight::{Lineup, Observer};
use crate::runs::model::add_cards;
use crate::runs::{ActMap, Fight, Model, Outcome, Room, Spot};

impl Game {
    pub(super) fn enter(
        &mut self,
        model: &Model,
        spot: Spot,
        observer: &mut impl Observer,
        visit: &mut dyn FnMut(&Visit),
    ) {
        let room = self.map.room(spot);
        self.trail.push(spot);
        self.enemies = model.roster(self.act).encounter(&model.runs.maps, room, self.luck(Purpose::Encounter));
        self.bout = None;
        self.choices = 0;

        let economy = &model.runs.economy;
        match room {
            Room::Shop => {
                let cards = self.offer(model, economy.shop_cards).into_iter().map(Some).collect();
                self.phase = Phase::Shop { cards, relic: self.find_relic(model) };
            }
            Room::Rest => self.phase = Phase::Rest { healed: self.heal(economy.rest_heal) },
            Room::Treasure => self.phase = Phase::Treasure { relic: self.gain_relic(model) },
            Room::Combat | Room::Elite | Room::Boss if self.enemies.is_empty() => self.leave(model, visit),
            Room::Combat | Room::Elite | Room::Boss => {
                let Self { hp, max_hp, act, ascension, ref deck, ref relics, ref enemies, .. } = *self;
                let lineup = Lineup { hp, max_hp, deck, relics, enemies, act, ascension };
                self.phase = Phase::Fight(Fight::new(&model.fight_model, &lineup, self.luck(Purpose::Fight), observer));
                self.settle(model, visit);
            }
        }
    }

    pub(super) fn leave(&mut self, model: &Model, visit: &mut dyn FnMut(&Visit)) {
        if self.is_at_last_boss(model) {
            return self.get_through(model, visit);
        }
        visit(&self.visit());
        self.choices += 1;

        let jobs = &model.start.kit(self.class).jobs;
        if self.room() != Room::Boss {
            self.phase = Phase::Map;
        } else if self.act == model.runs.economy.job_act && !jobs.is_empty() {
            self.phase = Phase::Job { jobs: jobs.clone() };
        } else {
            self.begin_next_act(model);
        }
    }

    pub(super) fn take_job(&mut self, model: &Model, job: usize) {
        let kit = model.start.kit(job);
        let extra_card = self.job_card.filter(|(owner, _)| *owner == job).map(|(_, card)| card);
        self.job = Some(job);
        self.grow(kit.hp);
        add_cards(&mut self.deck, kit.deck.iter().copied().chain(extra_card));
        self.begin_next_act(model);
    }

    /// Ends a run that has passed its last node.
    pub(super) fn get_through(&mut self, model: &Model, visit: &mut dyn FnMut(&Visit)) {
        self.end(if model.can_be_won { Outcome::Won } else { Outcome::Lost }, visit);
    }

    pub(super) fn end(&mut self, outcome: Outcome, visit: &mut dyn FnMut(&Visit)) {
        visit(&self.visit());
        self.phase = Phase::Over(Ending { outcome, enemies: self.enemies.clone() });
    }

    /// That of the node that was entered last.
    pub(super) fn room(&self) -> Room {
        self.trail.last().map_or(Room::Combat, |spot| self.map.room(*spot))
    }

    pub(super) fn is_at_last_boss(&self, model: &Model) -> bool {
        self.room() == Room::Boss && self.act >= model.runs.maps.acts
    }

    fn begin_next_act(&mut self, model: &Model) {
        self.act += 1;
        self.map = ActMap::new(model, self.seed, self.run, self.act);
        self.trail.clear();
        self.phase = Phase::Map;
    }

    fn visit(&self) -> Visit<'_> {
        Visit {
            act: self.act,
            row: self.trail.last().map_or(0, |spot| spot.row),
            room: self.room(),
            enemies: &self.enemies,
            outcome: self.bout.map(|bout| bout.outcome),
            turns: self.bout.map_or(0, |bout| bout.turns),
            hp_lost: self.bout.map_or(0, |bout| bout.hp_lost),
            hp: self.hp,
            money: self.money,
        }
    }
}
