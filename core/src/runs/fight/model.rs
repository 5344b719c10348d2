//! The design, in the form that fights read.

use super::scale::{Millionths, Scale, scaled};
use super::{Fighter, Id, signed};
use crate::runs::model::Ids;
use crate::runs::{Card, CardKind, Condition, Effect, Hook, Intent, IntentKind, RelicEffect, RunEnemy, Runs, Tier};

pub(crate) struct CardRule {
    pub cost: u32,
    pub is_playable: bool,
    pub needs_target: bool,
    pub exhausts: bool,
    pub is_power: bool,
    pub end_turn_damage: i32,
    pub draw: u32,
    pub effects: Box<[Effect]>,
}

impl CardRule {
    fn new(card: &Card) -> Self {
        let aims = |effect| matches!(effect, Effect::Damage { aoe: false, .. } | Effect::Inflict { aoe: false, .. });
        Self {
            cost: card.cost,
            is_playable: !card.unplayable,
            needs_target: card.effects().any(aims),
            exhausts: card.exhaust,
            is_power: card.known_kind() == Some(CardKind::Power),
            end_turn_damage: signed(card.end_turn_damage),
            draw: card.draw,
            effects: card.effects().collect(),
        }
    }
}

/// A field that its kind has no use for is empty. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct IntentRule {
    pub kind: Option<IntentKind>,
    pub value: i32,
    /// Hits, or added cards.
    pub count: u32,
    pub condition: Option<Condition>,
    pub card: Option<Id>,
}

impl IntentRule {
    fn new(intent: &Intent, ids: &Ids) -> Option<Self> {
        let kind = intent.known_kind()?;
        let plain = Self { kind: Some(kind), value: intent.value as i32, ..Self::default() };
        Some(match kind {
            IntentKind::Attack => Self { count: intent.hits, ..plain },
            IntentKind::Defend => plain,
            IntentKind::Buff | IntentKind::Debuff => Self { condition: Some(intent.condition()?), ..plain },
            IntentKind::AddCard => {
                Self { value: 0, count: intent.count, card: Some(ids.cards.find(&intent.card)? as Id), ..plain }
            }
        })
    }
}

/// What an enemy does in an average turn, which a player who has met it knows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EnemyThreat {
    pub damage: f64,
    pub hits: f64,
    /// The strength that it gains.
    pub growth: f64,
    /// The chance that it gives the player a debuff or cards.
    pub mischief: f64,
}

pub(super) struct EnemyRule {
    pub max_hp: i32,
    pub is_elite_or_boss: bool,
    pub threat: EnemyThreat,
    /// Each with the chance of it or an earlier one.
    intents: Box<[(f64, IntentRule)]>,
}

impl EnemyRule {
    fn new(foe: &RunEnemy, ids: &Ids) -> Self {
        let possible = || foe.intents.iter().filter(|intent| intent.weight > 0.0);
        let total: f64 = possible().map(|intent| intent.weight).sum();
        let (mut weight, mut threat, mut intents) = (0.0, EnemyThreat::default(), Vec::new());
        for intent in possible() {
            let rule = IntentRule::new(intent, ids).unwrap_or_default();
            weight += intent.weight;
            intents.push((weight / total, rule));

            let (chance, value, count) = (intent.weight / total, f64::from(rule.value.max(0)), f64::from(rule.count));
            match (rule.kind, rule.condition) {
                (Some(IntentKind::Attack), _) => {
                    threat.damage += chance * value * count;
                    threat.hits += chance * count;
                }
                (Some(IntentKind::Buff), Some(Condition::Strength)) => threat.growth += chance * value,
                (Some(IntentKind::Debuff | IntentKind::AddCard), _) => threat.mischief += chance,
                _ => {}
            }
        }
        let is_elite_or_boss = matches!(foe.known_tier(), Some(Tier::Elite | Tier::Boss));
        Self { max_hp: signed(foe.max_hp), is_elite_or_boss, threat, intents: intents.into() }
    }

    /// The intent for a roll in [0, 1).
    #[inline]
    pub(super) fn intent(&self, roll: f64) -> IntentRule {
        let passed = self.intents.iter().filter(|(bound, _)| *bound <= roll).count();
        self.intents.get(passed).map(|(_, intent)| *intent).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RelicRule {
    pub relic: Id,
    pub hook: Hook,
    pub effect: RelicEffect,
    pub value: u32,
}

/// The cards, enemies, relics and rules, in the form that fights read.
pub(crate) struct FightModel {
    cards: Vec<CardRule>,
    enemies: Vec<EnemyRule>,
    relics: Vec<Option<RelicRule>>,
    /// For each ascension level, from 0.
    scales: Vec<Scale>,
    act_growth: Millionths,
    weak: Millionths,
    vulnerable: Millionths,
    pub energy: u32,
    pub draw: u32,
    pub hand: usize,
}

impl FightModel {
    pub(crate) fn new(runs: &Runs, ids: &Ids) -> Self {
        let relics = runs.relics.iter().zip(0..).map(|(record, relic)| {
            record.known().map(|(hook, effect)| RelicRule { relic, hook, effect, value: record.value })
        });
        Self {
            cards: runs.cards.iter().map(CardRule::new).collect(),
            enemies: runs.enemies.iter().map(|foe| EnemyRule::new(foe, ids)).collect(),
            relics: relics.collect(),
            scales: (0..=runs.ascension.len() as u32).map(|level| Scale::at_level(runs, level)).collect(),
            act_growth: Millionths::new(runs.maps.act_growth),
            weak: Millionths::new(runs.fights.weak),
            vulnerable: Millionths::new(runs.fights.vulnerable),
            energy: runs.fights.energy,
            draw: runs.fights.draw,
            hand: runs.fights.hand as usize,
        }
    }

    /// An enemy's greatest HP in an act, which counts from 1.
    pub(crate) fn enemy_hp(&self, enemy: usize, act: u32, ascension: u32) -> i32 {
        self.enemies.get(enemy).map_or(0, |enemy| self.scale(act, ascension).hp(enemy))
    }

    /// The damage of one hit: strength adds, then Weak and Vulnerable multiply, and the result is rounded down once.
    #[inline]
    pub(crate) fn hit(&self, amount: i32, attacker: &Fighter, vulnerable: bool) -> i32 {
        let amount = amount.saturating_add(attacker.level(Condition::Strength)).max(0);
        let factor = |applies, factor| if applies { factor } else { Millionths::ONE };
        match (attacker.has(Condition::Weak), vulnerable) {
            (false, false) => amount,
            (weak, _) => scaled(amount, factor(weak, self.weak), factor(vulnerable, self.vulnerable)),
        }
    }

    /// The factors of Weak and of Vulnerable, for estimates.
    pub(crate) fn factors(&self) -> (f64, f64) {
        (self.weak.value(), self.vulnerable.value())
    }

    #[inline]
    pub(crate) fn card(&self, card: Id) -> &CardRule {
        &self.cards[usize::from(card)]
    }

    pub(super) fn enemy(&self, enemy: Id) -> &EnemyRule {
        &self.enemies[usize::from(enemy)]
    }

    pub(super) fn relic(&self, relic: usize) -> Option<RelicRule> {
        *self.relics.get(relic)?
    }

    pub(super) fn card_id(&self, card: usize) -> Option<Id> {
        (card < self.cards.len()).then_some(card as Id)
    }

    pub(super) fn enemy_id(&self, enemy: usize) -> Option<Id> {
        (enemy < self.enemies.len()).then_some(enemy as Id)
    }

    pub(super) fn scale(&self, act: u32, ascension: u32) -> Scale {
        self.scales[(ascension as usize).min(self.scales.len() - 1)].in_act(self.act_growth, act)
    }
}
