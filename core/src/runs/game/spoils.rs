//! What a fight costs, and what a run gains.

use super::{Bout, Game, Phase, Visit};
use crate::rng::Purpose;
use crate::runs::{Model, Outcome, RelicEffect, Room};

/// The weight of the latest combat in the remembered toll.
const RECENCY: f64 = 0.25;

impl Game {
    /// Moves on from a fight, if it is over.
    pub(super) fn settle(&mut self, model: &Model, visit: &mut dyn FnMut(&Visit)) {
        let Phase::Fight(fight) = &self.phase else { return };
        let Some(outcome) = fight.outcome() else { return };
        let player = fight.player();
        let hp = player.hp.max(0);
        let hp_lost = self.hp - hp;
        self.bout = Some(Bout { outcome, turns: fight.turn(), hp_lost });
        self.money = self.money.saturating_add(fight.money());
        (self.hp, self.max_hp) = (hp, player.max_hp);
        if outcome != Outcome::Won {
            return self.end(outcome, visit);
        }

        let room = model.roster(self.act).played_as(self.room());
        let souls = if room == Room::Boss && self.job.is_some() { model.runs.economy.boss_souls } else { 0 };
        self.souls = self.souls.saturating_add(souls);
        if self.is_at_last_boss(model) {
            return self.get_through(model, visit);
        }
        if room == Room::Combat {
            let lost = f64::from(hp_lost);
            self.toll = Some(self.toll.map_or(lost, |toll| toll + RECENCY * (lost - toll)));
        }

        let money = model.win_money(self.ascension).saturating_add(self.use_reward_relics(model));
        self.money = self.money.saturating_add(money);
        let relic = if room == Room::Elite { self.gain_relic(model) } else { None };
        self.phase = Phase::Reward { money, relic, souls, cards: self.offer(model, model.runs.economy.reward_cards) };
    }

    /// Gives the money that they add to the reward.
    fn use_reward_relics(&mut self, model: &Model) -> u32 {
        let mut money = 0_u32;
        for at in 0..self.relics.len() {
            match model.loot.on_reward(self.relics[at]) {
                Some((RelicEffect::Gold, value)) => money = money.saturating_add(value),
                Some((RelicEffect::Heal, value)) => _ = self.heal(value),
                Some((RelicEffect::MaxHp, value)) => self.grow(value),
                _ => {}
            }
        }
        money
    }

    /// Gives the HP that came back.
    pub(super) fn heal(&mut self, amount: u32) -> i32 {
        let before = self.hp;
        self.hp = self.hp.saturating_add_unsigned(amount).min(self.max_hp);
        self.hp - before
    }

    pub(super) fn grow(&mut self, hp: u32) {
        self.max_hp = self.max_hp.saturating_add_unsigned(hp);
        self.heal(hp);
    }

    pub(super) fn offer(&self, model: &Model, count: u32) -> Vec<usize> {
        model.loot.cards(self.class, self.job, count, self.luck(Purpose::Loot))
    }

    pub(super) fn find_relic(&self, model: &Model) -> Option<usize> {
        model.loot.relic(&self.relics, self.luck(Purpose::Relic))
    }

    pub(super) fn gain_relic(&mut self, model: &Model) -> Option<usize> {
        let relic = self.find_relic(model);
        self.relics.extend(relic);
        relic
    }
}
