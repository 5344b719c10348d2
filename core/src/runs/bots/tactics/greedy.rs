//! The greedy bot: the card that looks best for its cost, one at a time, with no thought for the next.

use super::{Play, patience};
use crate::runs::fight::{CardRule, Fighter, Sight, signed};
use crate::runs::{Condition, Effect};

// What things look worth, in points of damage dealt.
const HP: f64 = 2.0;
const KILL: f64 = 6.0;
/// For taking all the HP that an enemy has left, and in proportion for less: it draws the blows to the weakest.
const FOCUS: f64 = 2.0;
const ENERGY: f64 = 5.0;
const CARD: f64 = 4.0;
/// What a free card counts as costing.
const LEAST_COST: f64 = 0.25;

fn worth_of(condition: Condition) -> f64 {
    match condition {
        Condition::Strength => 5.0,
        Condition::Dex => 4.0,
        Condition::Thorns | Condition::Weak | Condition::Vuln | Condition::Poison => 2.0,
    }
}

pub(super) fn choose(sight: Sight) -> Option<Play> {
    let Sight { fight_model, table, .. } = sight;
    let incoming: f64 = table.living().map(|(place, _)| attack(sight, place)).sum();
    let unblocked = (incoming - f64::from(table.player.block)).max(0.0);

    let (mut best, mut most) = (None, 0.0);
    for (slot, &card) in table.hand.iter().enumerate() {
        let card = fight_model.card(card);
        if table.allows(card) {
            let (worth, target) = appraise(sight, card, unblocked);
            let worth = worth / f64::from(card.cost).max(LEAST_COST);
            if worth > most {
                (best, most) = (Some((slot, target)), worth);
            }
        }
    }
    best
}

fn attack(sight: Sight, place: usize) -> f64 {
    let (damage, hits) = sight.attack(sight.table, place);
    f64::from(damage) * f64::from(hits)
}

/// A card's worth at its best target, and that target.
#[inline]
fn appraise(sight: Sight, card: &CardRule, unblocked: f64) -> (f64, usize) {
    let player = &sight.table.player;
    let mut worth = HP * f64::from(card.end_turn_damage);
    let mut is_hostile = false;
    for &effect in &card.effects {
        match effect {
            Effect::Damage { .. } | Effect::Inflict { .. } => is_hostile = true,
            Effect::Block(amount) => {
                worth += HP * patience(sight) * f64::from(player.guard(signed(amount))).min(unblocked)
            }
            Effect::Heal(amount) => worth += HP * f64::from(signed(amount).min(player.max_hp - player.hp)),
            Effect::GainEnergy(amount) => worth += ENERGY * f64::from(amount),
            Effect::Gain(condition, amount) => worth += worth_of(condition) * f64::from(amount),
            Effect::Draw(count) => {
                let seen =
                    (count as usize).min(sight.drawable()).min(sight.fight_model.hand + 1 - sight.table.hand.len());
                worth += if sight.table.energy > card.cost { CARD * seen as f64 } else { 0.0 };
            }
            Effect::Discard(count) => worth -= 0.5 * CARD * (count as usize).min(sight.table.hand.len() - 1) as f64,
        }
    }
    if !is_hostile {
        return (worth, 0);
    }

    let harms = sight.table.living().map(|(place, enemy)| (harm(sight, card, place, enemy), place));
    let (harm, target) = match card.needs_target {
        true => harms.fold((f64::MIN, 0), |best, next| if next.0 > best.0 { next } else { best }),
        false => (harms.map(|(harm, _)| harm).sum(), 0),
    };
    (worth + harm, target)
}

/// The worth of what a card does to one enemy.
#[inline]
fn harm(sight: Sight, card: &CardRule, place: usize, enemy: &Fighter) -> f64 {
    let (player, hp) = (&sight.table.player, f64::from(enemy.hp));
    let mut worth = 0.0;
    for &effect in &card.effects {
        match effect {
            Effect::Damage { amount, hits, pierce, .. } => {
                let hit = sight.fight_model.hit(signed(amount), player, enemy.has(Condition::Vuln));
                let damage = f64::from(hit) * f64::from(hits);
                let blocked = if pierce { 0.0 } else { damage.min(enemy.block.into()) };
                let dealt = damage - blocked;
                if dealt >= hp {
                    return hp + FOCUS + KILL + HP * attack(sight, place);
                }
                let thorns = f64::from(enemy.level(Condition::Thorns)) * f64::from(hits);
                // Thorns put a card last, but never stop it: the fight has to be won.
                worth += (dealt + 0.5 * blocked + FOCUS * dealt / hp - HP * thorns).max(0.01 * damage);
            }
            Effect::Inflict { condition, amount, .. } => worth += worth_of(condition) * f64::from(amount).min(hp),
            _ => {}
        }
    }
    worth
}
