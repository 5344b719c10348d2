//! The rules of HP, block, conditions and energy once more, written plainly from the document's own fields.

use proptest::prelude::*;

use super::*;
use crate::runs::Condition::{Dex, Poison, Strength, Thorns, Vuln, Weak};
use crate::runs::{Card, Outcome, Shown};
use crate::testing::quick;

/// The player is the first fighter.
#[derive(Debug, PartialEq)]
struct Plain {
    fighters: Vec<Fighter>,
    energy: u32,
    money: u32,
}

impl Plain {
    fn of(bout: &Bout) -> Self {
        let fighters = [bout.player()].into_iter().chain(bout.enemies().iter().map(|enemy| enemy.fighter)).collect();
        Self { fighters, energy: bout.energy(), money: bout.money() }
    }

    fn living(&self) -> Vec<usize> {
        (1..self.fighters.len()).filter(|&who| self.fighters[who].hp > 0).collect()
    }

    fn goes_on(&self) -> bool {
        self.fighters[0].hp > 0 && !self.living().is_empty()
    }

    fn level(&self, who: usize, condition: Condition) -> i32 {
        self.fighters[who].conditions[condition as usize]
    }

    fn add(&mut self, who: usize, condition: Condition, amount: i32) {
        let level = self.level(who, condition) + amount;
        self.fighters[who].conditions[condition as usize] =
            if [Strength, Dex].contains(&condition) { level } else { level.max(0) };
    }

    fn hurt(&mut self, who: usize, damage: i32, pierce: bool) {
        let fighter = &mut self.fighters[who];
        for _ in 0..damage {
            if fighter.block > 0 && !pierce {
                fighter.block -= 1;
            } else if fighter.hp > 0 {
                fighter.hp -= 1;
            }
        }
    }

    fn heal(&mut self, amount: u32) {
        self.fighters[0].hp = self.fighters[0].max_hp.min(self.fighters[0].hp + amount as i32);
    }

    fn damage(&self, by: usize, amount: i32, vulnerable: bool) -> i32 {
        let quarters = if self.level(by, Weak) > 0 { 3 } else { 4 };
        (amount + self.level(by, Strength)).max(0) * quarters * if vulnerable { 3 } else { 2 } / 8
    }

    fn strike(&mut self, by: usize, on: usize, damage: i32, hits: u32, pierce: bool) {
        for _ in 0..hits {
            if self.fighters[by].hp > 0 && self.fighters[on].hp > 0 {
                self.hurt(on, damage, pierce);
                self.hurt(by, if self.fighters[on].hp > 0 { self.level(on, Thorns) } else { 0 }, false);
            }
        }
    }

    fn play(&mut self, runs: &Runs, card: &Card, target: usize) {
        self.energy -= card.cost;
        let targets = |plain: &Self| plain.living().into_iter().filter(|who| card.aoe || *who == target + 1);
        for who in targets(self).filter(|_| card.damage > 0) {
            self.strike(0, who, self.damage(0, card.damage as i32, self.level(who, Vuln) > 0), card.hits, card.pierce);
        }
        if self.fighters[0].hp == 0 {
            return;
        }

        self.fighters[0].block += if card.block > 0 { (card.block as i32 + self.level(0, Dex)).max(0) } else { 0 };
        self.heal(card.heal);
        self.energy += card.gain_energy;
        for (condition, amount) in [(Strength, card.strength), (Dex, card.dex), (Thorns, card.thorns.into())] {
            self.add(0, condition, amount as i32);
        }
        for who in targets(self) {
            for (condition, amount) in [(Weak, card.weak), (Vuln, card.vuln), (Poison, card.poison)] {
                self.add(who, condition, amount as i32);
            }
        }
        self.relics(runs, "cardPlayed");
    }

    fn relics(&mut self, runs: &Runs, hook: &str) {
        for relic in runs.relics.iter().filter(|relic| relic.hook == hook) {
            let value = relic.value as i32;
            let condition = Condition::ALL.iter().find(|condition| condition.name() == relic.effect);
            match (&*relic.effect, condition) {
                (_, Some(&own @ (Strength | Dex | Thorns))) => self.add(0, own, value),
                (_, Some(&theirs)) => self.living().into_iter().for_each(|who| self.add(who, theirs, value)),
                ("damage", _) => self.living().into_iter().for_each(|who| self.hurt(who, value, false)),
                ("block", _) => self.fighters[0].block += value,
                ("heal", _) => self.heal(relic.value),
                ("gainEnergy", _) => self.energy += relic.value,
                ("gold", _) => self.money += relic.value,
                ("maxHp", _) => {
                    self.fighters[0].max_hp += value;
                    self.fighters[0].hp += value;
                }
                _ => {}
            }
        }
    }

    fn wake(&mut self, who: usize) {
        self.fighters[who].block = 0;
        self.hurt(who, self.level(who, Poison), true);
        self.add(who, Poison, -1);
    }

    fn wear_off(&mut self, who: usize) {
        self.add(who, Weak, -1);
        self.add(who, Vuln, -1);
    }

    /// Whether the enemy has an intent that comes to this.
    fn explains(&self, runs: &Runs, who: usize, shown: Shown) -> bool {
        let mut intents = runs.enemies[who - 1].intents.iter().filter(|intent| intent.weight > 0.0);
        intents.any(|intent| {
            let value = match &*intent.kind {
                "Attack" => self.damage(who, (intent.value as i32).max(0), self.level(0, Vuln) > 0),
                "Defend" => ((intent.value as i32).max(0) + self.level(who, Dex)).max(0),
                "AddCard" => 0,
                _ => intent.value as i32,
            };
            intent.known_kind() == shown.kind && value == shown.value
        })
    }

    fn end_turn(&mut self, before: &Bout) {
        let runs = &before.model.runs;
        for card in before.hand() {
            if self.goes_on() {
                self.hurt(0, runs.cards[card].end_turn_damage as i32, false);
            }
        }
        self.wear_off(0);

        let intents = self.living().into_iter().map(|who| (who, before.intent(&before.model, who - 1)));
        let intents: Vec<_> = intents.collect();
        assert!(intents.iter().all(|&(who, shown)| shown.kind.is_none() || self.explains(runs, who, shown)));
        for (who, Shown { kind, value, count, condition, .. }) in intents {
            if !self.goes_on() {
                return;
            }
            self.wake(who);
            if self.fighters[who].hp == 0 {
                continue;
            }
            match kind {
                Some(IntentKind::Attack) => self.strike(who, 0, value, count, false),
                Some(IntentKind::Defend) => self.fighters[who].block += value,
                Some(IntentKind::Buff) => self.add(who, condition.unwrap(), value),
                Some(IntentKind::Debuff) => self.add(0, condition.unwrap(), value),
                _ => {}
            }
            self.wear_off(who);
        }

        if self.goes_on() {
            self.energy = 3;
            self.wake(0);
        }
        if self.goes_on() {
            self.relics(runs, "turnStart");
        }
    }
}

proptest! {
    #![proptest_config(quick(1000))]

    #[test]
    fn every_step_agrees_with_the_plain_rules(seed: u32) {
        let (mut bout, mut dice) = (Bout::new(any_design(seed, false)), Stream::new(seed, 0, Purpose::Whim));
        let mut plain = Plain::of(&bout);
        while bout.outcome().is_none() {
            let before = bout.clone();
            match bout.wander(&mut dice) {
                Some((card, target)) => plain.play(&before.model.runs, &before.model.runs.cards[card], target),
                None => plain.end_turn(&before),
            }
            if !matches!(bout.outcome(), Some(Outcome::Stalled(_))) {
                prop_assert_eq!(&plain, &Plain::of(&bout), "{:?}", bout.events);
                prop_assert_eq!(plain.goes_on(), bout.outcome().is_none());
            }
        }
    }
}
