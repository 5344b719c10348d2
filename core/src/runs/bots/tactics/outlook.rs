//! What a turn is worth if it ends here: the HP that the player can expect to have when the fight is over.
//!
//! The enemies' shown attacks are counted exactly. The rest of the fight is a race, in which the deck deals its
//! average damage to one enemy after another, and each deals its own average until it falls.

use super::patience;
use super::state::State;
use crate::runs::Condition::{Dex, Poison, Strength, Thorns, Vuln, Weak};
use crate::runs::fight::{CardRule, EnemyThreat, Fighter, MOST_ENEMIES, Outcome, Sight, signed};
use crate::runs::{Condition, Effect};

/// Beyond any HP, but small enough to keep the order of the lines that it is added to.
const DECISIVE: f64 = 1e11;
/// The share of the enemies' future damage that counts against a deck with no block. Block lowers it.
const LEAK: f64 = 0.4;
/// The turns that an enemy costs by being alive at all.
const LINGER: f64 = 0.5;
/// The damage that a debuff or added cards are as bad as.
const MISCHIEF: f64 = 4.0;
/// The share of the deck's block that meets an attack.
const BLOCK_USE: f64 = 0.7;
/// The share of a card's worth that a draw gains for each point of energy left: the choice of what to spend it on.
const CHOICE: f64 = 0.1;
/// In HP.
const COIN: f64 = 0.05;

pub(super) struct Outlook<'a> {
    sight: Sight<'a>,
    menaces: [EnemyThreat; MOST_ENEMIES],
    /// What the deck does in an average turn, without conditions.
    damage: f64,
    hits: f64,
    blocks: f64,
    /// The share of the enemies' future damage that counts.
    leak: f64,
    /// The cost of an average card, and its worth in HP.
    card_cost: f64,
    card_worth: f64,
    /// The share of damage that Weak takes away, and that Vulnerable adds.
    weak: f64,
    vulnerable: f64,
    hand_hurts: bool,
}

/// An enemy that outlives this round.
#[derive(Clone, Copy, Default)]
struct Runner {
    /// What it takes to kill.
    turns: f64,
    /// Its damage in each turn.
    threat: f64,
}

/// A card's part in the deck's sums: 1, its cost, damage, hits, block, and 1 if it blocks. Unplayable cards have none.
fn terms(card: &CardRule, enemies: i32) -> [i32; 6] {
    if !card.is_playable {
        return [0; 6];
    }
    let spread = |amount: u32, aoe| signed(amount).saturating_mul(if aoe { enemies } else { 1 });
    let (mut damage, mut hit_count, mut block) = (0_i32, 0, 0);
    for &effect in &card.effects {
        match effect {
            Effect::Damage { amount, hits, aoe, .. } => {
                hit_count = spread(hits, aoe);
                damage = signed(amount).saturating_mul(hit_count);
            }
            Effect::Inflict { condition: Poison, amount, aoe } => {
                damage = damage.saturating_add(spread(amount, aoe).saturating_mul(2));
            }
            Effect::Block(amount) => block = signed(amount),
            _ => {}
        }
    }
    [1, signed(card.cost), damage, hit_count, block, block.signum()]
}

#[inline]
fn level(fighter: &Fighter, condition: Condition) -> f64 {
    fighter.level(condition).into()
}

impl<'a> Outlook<'a> {
    pub(super) fn new(sight: Sight<'a>) -> Self {
        let Sight { fight_model, table, .. } = sight;
        let (mut menaces, mut threat, mut enemies) = ([EnemyThreat::default(); MOST_ENEMIES], 0.0, 0);
        for (place, _) in table.living() {
            menaces[place] = sight.threat(place);
            threat += menaces[place].damage;
            enemies += 1;
        }

        let [playable, cost, damage, hits, block, blocks] =
            sight.totals(|card| terms(card, enemies)).map(|sum| sum as f64);
        let cards = (sight.drawable() + table.hand.len()).max(1) as f64;
        // The share of the deck that is played in a turn: what is drawn, as far as the energy goes.
        let played = (f64::from(fight_model.draw) / cards).min(f64::from(fight_model.energy) / cost.max(1.0)).min(1.0);
        let leak = LEAK * (1.0 + threat) / (1.0 + threat + block * played) / patience(sight);
        let (weak, vulnerable) = fight_model.factors();
        Self {
            sight,
            menaces,
            damage: damage * played,
            hits: hits * played,
            blocks: blocks * played,
            leak,
            card_cost: (cost / playable.max(1.0)).max(0.5),
            card_worth: (1.0 + leak * threat) / (playable * played).max(1.0) * playable / cards,
            weak: 1.0 - weak,
            vulnerable: vulnerable - 1.0,
            hand_hurts: table.hand.iter().any(|&card| fight_model.card(card).end_turn_damage > 0),
        }
    }

    /// What a point of energy buys, in HP.
    pub(super) fn energy_worth(&self) -> f64 {
        self.card_worth / self.card_cost
    }

    pub(super) fn value(&self, state: &State) -> f64 {
        let (table, player) = (&state.table, &state.table.player);
        let kept = f64::from(player.hp) + COIN * f64::from(table.money);
        match table.outcome {
            Some(Outcome::Won) => return DECISIVE + kept,
            Some(_) => return f64::MIN,
            None => {}
        }

        let thorns = player.level(Thorns);
        let pace = greater(self.damage + self.hits * level(player, Strength), 1.0 + 0.1 * self.damage);
        let (mut race, mut runners) = ([Runner::default(); MOST_ENEMIES], 0);
        let (mut incoming, mut future, mut pricks, mut length) = (0.0, 0.0, 0.0, 0.0);
        for (place, enemy) in table.living() {
            let hp = enemy.hp - enemy.level(Poison);
            if hp <= 0 {
                continue;
            }
            let (damage, mut hits) = self.sight.attack(table, place);
            let hp = i64::from(hp) - i64::from(thorns) * i64::from(hits);
            if hp <= 0 {
                hits -= (-hp / i64::from(thorns)) as u32;
            }
            incoming += f64::from(damage) * f64::from(hits);
            if hp <= 0 {
                continue;
            }

            let threat = &self.menaces[place];
            let turns = self.turns_to_kill(enemy, hp as f64, pace + f64::from(thorns) * threat.hits);
            let strength = level(enemy, Strength) + 0.5 * threat.growth * turns;
            let blows = greater(threat.damage + threat.hits * strength, 0.0);
            let threat = 1.0 + blows + MISCHIEF * threat.mischief;
            future += threat * (turns + LINGER);
            if enemy.level(Weak) > 1 {
                future -= self.weak * blows * lesser(level(enemy, Weak) - 1.0, turns + LINGER);
            }
            // Of each two enemies, one waits for the other's death: whichever costs less.
            for other in &race[..runners] {
                future += lesser(threat * other.turns, other.threat * turns);
            }
            pricks += level(enemy, Thorns) * self.hits * turns;
            length += turns;
            race[runners] = Runner { turns, threat };
            runners += 1;
        }

        let (burn, prospects) = self.hand(state);
        let lost = greater(incoming + burn - f64::from(player.block), 0.0);
        let spared = lesser(BLOCK_USE * self.blocks * level(player, Dex) * length, 0.5 * future);
        let poisoned = if runners > 0 { level(player, Poison) } else { 0.0 };
        let doom = if lost + poisoned >= f64::from(player.hp) { DECISIVE } else { 0.0 };
        kept - lost - self.leak * (future - spared) - pricks + prospects - doom
    }

    /// From the next turn, with the poison and the Vulnerable that the enemy will have left.
    #[inline]
    fn turns_to_kill(&self, enemy: &Fighter, hp: f64, pace: f64) -> f64 {
        let mut turns = hp / pace;
        if enemy.level(Poison) > 1 {
            let poison = level(enemy, Poison) - 1.0;
            let ticks = lesser(turns, poison);
            turns *= hp / (hp + ticks * (poison + 0.5 - 0.5 * ticks));
        }
        if enemy.level(Vuln) > 1 {
            turns -= self.vulnerable * lesser(level(enemy, Vuln) - 1.0, turns / greater(1.0 + self.vulnerable, 0.1));
        }
        turns
    }

    /// The damage that the hand does at the turn's end, and the worth of the cards in it that the plan cannot name.
    #[inline]
    fn hand(&self, State { table, guess, choice }: &State) -> (f64, f64) {
        let damages = table.hand.iter().map(|&card| f64::from(self.sight.fight_model.card(card).end_turn_damage));
        let mut burn = if self.hand_hurts { damages.sum() } else { 0.0 };
        let mut unknown = f64::from(guess.unseen);
        if guess.shed > 0 {
            let held = unknown + table.hand.len() as f64;
            unknown = held - f64::from(guess.shed);
            burn *= unknown / held;
        }
        let usable = lesser(unknown, f64::from(table.energy) / self.card_cost);
        (burn, self.card_worth * (usable + CHOICE * choice))
    }
}

// No value here is NaN, and `f64::min` and `max` spend time on that case.
#[inline]
fn lesser(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
}

#[inline]
fn greater(first: f64, second: f64) -> f64 {
    if first > second { first } else { second }
}
