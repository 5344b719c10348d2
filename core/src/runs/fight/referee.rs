//! Carries out cards, relics and blows.

use std::ops::Range;

use super::{
    Dealer, Event, FightModel, MOST_EFFECTS, MOST_PLAYS, Observer, Outcome, RelicRule, Side, Stall, Table, signed,
};
use crate::runs::{Condition, Effect, Hook, RelicEffect};

pub(super) struct Referee<'a, D, O> {
    pub fight_model: &'a FightModel,
    pub relics: &'a [RelicRule],
    pub table: &'a mut Table,
    pub dealer: &'a mut D,
    pub observer: &'a mut O,
}

impl<D: Dealer, O: Observer> Referee<'_, D, O> {
    /// False, with no change, for a play that is not allowed.
    pub(super) fn play(&mut self, slot: usize, target: usize) -> bool {
        let Some(rule) = self.table.card(self.fight_model, slot).filter(|rule| self.table.allows(rule)) else {
            return false;
        };
        if rule.needs_target && !self.table.enemies().get(target).is_some_and(|enemy| enemy.is_alive()) {
            return false;
        }

        let card = self.table.hand.remove(slot);
        self.table.energy -= rule.cost;
        self.observer.see(Event::Played { card: card.into(), target: rule.needs_target.then_some(target) });
        for &effect in &rule.effects {
            if !self.table.is_halted() {
                self.apply(effect, target);
            }
        }

        // Only now does it reach a pile, so it cannot draw itself.
        match rule.exhausts || rule.is_power {
            true => self.dealer.set_aside(card),
            false => self.dealer.discard(card),
        }
        if rule.exhausts {
            self.observer.see(Event::Exhausted(card.into()));
        }
        self.hook(Hook::CardPlayed);

        self.table.plays += 1;
        if self.table.plays >= MOST_PLAYS {
            self.table.end(Outcome::Stalled(Stall::Plays));
        }
        true
    }

    #[inline]
    fn apply(&mut self, effect: Effect, target: usize) {
        match effect {
            Effect::Damage { amount, hits, aoe, pierce } => {
                for place in self.places(aoe, target) {
                    let vulnerable = self.table.enemies()[place].has(Condition::Vuln);
                    let damage = self.fight_model.hit(signed(amount), &self.table.player, vulnerable);
                    self.attack(Side::Player, Side::Enemy(place), damage, hits, pierce);
                }
            }
            Effect::Block(amount) => self.block(Side::Player, self.table.player.guard(signed(amount))),
            Effect::Heal(amount) => self.heal(signed(amount)),
            Effect::GainEnergy(amount) => {
                self.table.energy = self.table.energy.saturating_add(amount);
                self.report(Event::Energy(amount));
            }
            Effect::Gain(condition, amount) => self.change(Side::Player, condition, amount),
            Effect::Inflict { condition, amount, aoe } => {
                for place in self.places(aoe, target) {
                    if self.is_open(Side::Enemy(place)) {
                        self.change(Side::Enemy(place), condition, signed(amount));
                    }
                }
            }
            Effect::Draw(count) => self.draw(count),
            Effect::Discard(count) if self.table.outcome.is_none() => {
                let shed = self.dealer.shed(count, &mut self.table.hand, self.observer);
                self.table.count(shed);
            }
            Effect::Discard(_) => {}
        }
    }

    #[inline]
    pub(super) fn hook(&mut self, hook: Hook) {
        for &relic in self.relics.iter().filter(|relic| relic.hook == hook) {
            self.trigger(relic);
        }
    }

    /// A relic's value is not changed by conditions, and its damage meets no thorns.
    pub(super) fn trigger(&mut self, RelicRule { relic, effect, value, .. }: RelicRule) {
        if self.table.is_halted() {
            return;
        }
        self.observer.see(Event::Relic(relic.into()));

        let amount = signed(value);
        let inflict = |condition| Effect::Inflict { condition, amount: value, aoe: true };
        match effect {
            RelicEffect::Block => self.block(Side::Player, amount),
            RelicEffect::Damage => {
                for on in self.places(true, 0).map(Side::Enemy) {
                    if self.is_open(on) {
                        self.hurt(on, amount, false, |lost, blocked| Event::Hit { on, lost, blocked });
                    }
                }
            }
            RelicEffect::Heal => self.heal(amount),
            RelicEffect::Draw => self.draw(value),
            RelicEffect::GainEnergy => self.apply(Effect::GainEnergy(value), 0),
            RelicEffect::Strength => self.change(Side::Player, Condition::Strength, amount),
            RelicEffect::Dex => self.change(Side::Player, Condition::Dex, amount),
            RelicEffect::Thorns => self.change(Side::Player, Condition::Thorns, amount),
            RelicEffect::Weak => self.apply(inflict(Condition::Weak), 0),
            RelicEffect::Vuln => self.apply(inflict(Condition::Vuln), 0),
            RelicEffect::Poison => self.apply(inflict(Condition::Poison), 0),
            RelicEffect::Gold => {
                self.table.money = self.table.money.saturating_add(value);
                self.table.count(1);
            }
            RelicEffect::MaxHp => {
                self.table.player.max_hp = self.table.player.max_hp.saturating_add(amount);
                self.heal(amount);
            }
        }
    }

    /// The hits stop when either side dies. Thorns answer each hit that their holder survives.
    #[inline]
    pub(super) fn attack(&mut self, by: Side, on: Side, damage: i32, hits: u32, pierce: bool) {
        let thorns = self.table.fighter(on).level(Condition::Thorns);
        for _ in 0..hits {
            if !(self.is_open(on) && self.is_open(by)) {
                return;
            }
            self.hurt(on, damage, pierce, |lost, blocked| Event::Hit { on, lost, blocked });
            if thorns > 0 && self.is_open(on) {
                self.hurt(by, thorns, false, |lost, blocked| Event::Thorns { on: by, lost, blocked });
            }
        }
    }

    /// `event` is given the HP lost and the damage blocked. The fighter must be alive.
    #[inline]
    pub(super) fn hurt(&mut self, on: Side, damage: i32, pierce: bool, event: impl FnOnce(i32, i32) -> Event) {
        let (lost, blocked) = self.table.fighter(on).suffer(damage, pierce);
        self.observer.see(event(lost, blocked));
        if !self.table.fighter(on).is_alive() {
            self.bury(on);
        }
        self.table.count(1);
    }

    fn bury(&mut self, side: Side) {
        let Side::Enemy(place) = side else { return self.table.end(Outcome::Lost) };
        self.observer.see(Event::Died(place));
        if self.table.living().next().is_none() {
            self.table.end(Outcome::Won);
        }
    }

    #[inline]
    pub(super) fn block(&mut self, on: Side, amount: i32) {
        let fighter = self.table.fighter(on);
        fighter.block = fighter.block.saturating_add(amount);
        self.report(Event::Blocked { on, amount });
    }

    pub(super) fn change(&mut self, on: Side, condition: Condition, amount: i32) {
        let amount = self.table.fighter(on).change(condition, amount);
        self.report(Event::Changed { on, condition, amount });
    }

    pub(super) fn draw(&mut self, count: u32) {
        if self.table.outcome.is_none() {
            // Cards that overflow the hand come round again, so only the limit ends a huge draw.
            let count = count.min(MOST_EFFECTS - self.table.effects);
            let drawn = self.dealer.draw(count, &mut self.table.hand, self.fight_model.hand, self.observer);
            self.table.count(drawn);
        }
    }

    fn heal(&mut self, amount: i32) {
        let healed = self.table.player.heal(amount);
        self.report(Event::Healed(healed));
    }

    #[inline]
    fn report(&mut self, event: Event) {
        self.observer.see(event);
        self.table.count(1);
    }

    /// Whether the fighter lives, in a fight that goes on.
    #[inline]
    pub(super) fn is_open(&mut self, side: Side) -> bool {
        self.table.outcome.is_none() && self.table.fighter(side).is_alive()
    }

    #[inline]
    fn places(&self, aoe: bool, target: usize) -> Range<usize> {
        if aoe { 0..self.table.enemies().len() } else { target..target + 1 }
    }
}
