//! What a turn is worth if it ends here: the HP that the player can expect to have when the fight is over.
//!
//! The enemies' shown attacks are counted exactly. The rest of the fight is a race, in which the deck deals its
//! average damage to one enemy after another, and each deals its own average until it falls.

use super::state::State;
use crate::runs::fight::{CardRule, MOST_ENEMIES, Menace, Outcome, Sight, signed};
use crate::runs::{Condition, Effect};

/// Beyond any HP, but small enough to keep the order of lines that all lose.
const DECISIVE: f64 = 1e11;
/// The share of the enemies' future damage that is not blocked.
const LEAK: f64 = 0.8;
/// The turns that an enemy costs by being alive at all.
const LINGER: f64 = 0.5;
/// The damage that a debuff or added cards are as bad as.
const MISCHIEF: f64 = 4.0;
/// The share of the deck's block that meets an attack.
const BLOCK_USE: f64 = 0.6;
/// The share of an average card's worth that an unseen one has, if there is energy for it.
const UNSEEN: f64 = 0.7;
/// The same, for each point of energy that was left when it was drawn.
const CHOICE: f64 = 0.08;
const COIN: f64 = 0.05;

pub(super) struct Outlook<'a> {
    sight: Sight<'a>,
    menaces: [Menace; MOST_ENEMIES],
    /// What the deck does in an average turn, without conditions.
    damage: f64,
    hits: f64,
    blocks: f64,
    /// The cost of an average card, and its worth in HP.
    card_cost: f64,
    card_worth: f64,
    /// The share of damage that Weak takes away, and that Vulnerable adds.
    weak: f64,
    vulnerable: f64,
}

/// A card's part in the deck's sums: 1, its cost, damage, hits, and 1 if it blocks. Unplayable cards have none.
fn terms(card: &CardRule, enemies: i32) -> [i32; 5] {
    if !card.is_playable {
        return [0; 5];
    }
    let spread = |amount: u32, aoe| signed(amount).saturating_mul(if aoe { enemies } else { 1 });
    let (mut damage, mut hit_count, mut blocks) = (0_i32, 0, 0);
    for &effect in &card.effects {
        match effect {
            Effect::Damage { amount, hits, aoe, .. } => {
                hit_count = spread(hits, aoe);
                damage = signed(amount).saturating_mul(hit_count);
            }
            Effect::Inflict { condition: Condition::Poison, amount, aoe } => {
                damage = damage.saturating_add(spread(amount, aoe).saturating_mul(2));
            }
            Effect::Block(_) => blocks = 1,
            _ => {}
        }
    }
    [1, signed(card.cost), damage, hit_count, blocks]
}

impl<'a> Outlook<'a> {
    pub(super) fn new(sight: Sight<'a>) -> Self {
        let Sight { arsenal, table, .. } = sight;
        let (mut menaces, mut threat, mut enemies) = ([Menace::default(); MOST_ENEMIES], 0.0, 0);
        for (place, _) in table.living() {
            menaces[place] = sight.menace(place);
            threat += menaces[place].damage;
            enemies += 1;
        }

        let [playable, cost, damage, hits, blocks] = sight.totals(|card| terms(card, enemies)).map(|sum| sum as f64);
        let cards = (sight.drawable() + table.hand.len()).max(1) as f64;
        // The share of the deck that is played in a turn: what is drawn, as far as the energy goes.
        let played = (f64::from(arsenal.draw) / cards).min(f64::from(arsenal.energy) / cost.max(1.0)).min(1.0);
        let (weak, vulnerable) = arsenal.factors();
        Self {
            sight,
            menaces,
            damage: damage * played,
            hits: hits * played,
            blocks: blocks * played,
            card_cost: (cost / playable.max(1.0)).max(0.5),
            card_worth: (1.0 + LEAK * threat) / (playable * played).max(1.0) * playable / cards,
            weak: 1.0 - weak,
            vulnerable: vulnerable - 1.0,
        }
    }

    /// What a point of energy buys, in HP.
    pub(super) fn energy_worth(&self) -> f64 {
        self.card_worth / self.card_cost
    }

    pub(super) fn value(&self, state: &State) -> f64 {
        let table = &state.table;
        let kept = f64::from(table.player.hp) + COIN * f64::from(table.money);
        match table.outcome {
            Some(Outcome::Won) => return DECISIVE + kept,
            Some(_) => return f64::MIN,
            None => {}
        }

        let level = |condition| f64::from(table.player.level(condition));
        let thorns = level(Condition::Thorns);
        let pace = (self.damage + self.hits * level(Condition::Strength)).max(1.0 + 0.1 * self.damage);
        let turns_per_hp = 1.0 / pace;

        // Each enemy that outlives this round: the turns that it takes to kill, and its damage in each.
        let (mut race, mut runners) = ([(0.0, 0.0); MOST_ENEMIES], 0);
        let (mut incoming, mut future, mut pricks, mut length) = (0.0, 0.0, 0.0, 0.0);
        for (place, enemy) in table.living() {
            let level = |condition| f64::from(enemy.level(condition));
            let poison = level(Condition::Poison);
            let mut hp = f64::from(enemy.hp) - poison;
            if hp <= 0.0 {
                continue;
            }
            let (damage, hits) = self.sight.attack(table, place);
            let hits = if thorns > 0.0 { f64::from(hits).min((hp / thorns).ceil()) } else { f64::from(hits) };
            incoming += f64::from(damage) * hits;
            hp -= thorns * hits;
            if hp <= 0.0 {
                continue;
            }

            let menace = &self.menaces[place];
            let mut turns = hp * turns_per_hp;
            if poison > 1.0 || thorns > 0.0 {
                let ticks = turns.min(poison - 1.0).max(0.0);
                let dose = ticks * (poison - 0.5 - 0.5 * ticks) / turns;
                turns = hp / (pace + dose + thorns * menace.hits);
            }
            let exposed = (level(Condition::Vuln) - 1.0).max(0.0);
            turns -= self.vulnerable * exposed.min(turns / (1.0 + self.vulnerable).max(0.1));

            let strength = level(Condition::Strength) + 0.5 * menace.growth * turns;
            let blows = (menace.damage + menace.hits * strength).max(0.0);
            let threat = 1.0 + blows + MISCHIEF * menace.mischief;
            future += threat * (turns + LINGER);
            pricks += level(Condition::Thorns) * self.hits * turns;
            future -= self.weak * blows * (level(Condition::Weak) - 1.0).max(0.0).min(turns + LINGER);
            // Of each two enemies, one waits for the other's death: whichever costs less.
            for &(other_turns, other_threat) in &race[..runners] {
                future += (threat * other_turns).min(other_threat * turns);
            }
            race[runners] = (turns, threat);
            runners += 1;
            length += turns;
        }

        let (burn, prospects) = self.hand(state);
        let lost = (incoming + burn - f64::from(table.player.block)).max(0.0);
        let spared = (BLOCK_USE * self.blocks * level(Condition::Dex) * length).min(0.5 * future);
        let poisoned = if runners > 0 { level(Condition::Poison) } else { 0.0 };
        let doom = if lost + poisoned >= f64::from(table.player.hp) { DECISIVE } else { 0.0 };
        kept - lost - LEAK * (future - spared) - pricks + prospects - doom
    }

    /// The damage that the hand does at the turn's end, and the worth of the cards in it that the plan cannot name.
    fn hand(&self, State { table, guess, choice }: &State) -> (f64, f64) {
        let cards = table.hand.iter().map(|&card| self.sight.arsenal.card(card));
        let mut burn: f64 = cards.map(|card| f64::from(card.end_turn_damage)).sum();
        if guess.unseen == 0 && guess.shed == 0 {
            return (burn, 0.0);
        }

        let mut unknown = f64::from(guess.unseen);
        if guess.shed > 0 {
            let held = unknown + table.hand.len() as f64;
            unknown = (held - f64::from(guess.shed)).max(0.0);
            burn *= unknown / held.max(1.0);
        }
        let usable = unknown.min(f64::from(table.energy) / self.card_cost);
        (burn, self.card_worth * (UNSEEN * usable + CHOICE * choice))
    }
}
