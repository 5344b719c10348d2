//! Which way the greedy and the search bot go. Everything is weighed in shares of the player's greatest HP.

use super::best;
use crate::runs::{Game, Model, Room, Spot};

const CARD: f64 = 0.04;
const RELIC: f64 = 0.3;
/// What a combat is taken to cost until one has been fought, and at the least.
const FIRST_TOLL: f64 = 0.1;
const LEAST_TOLL: f64 = 0.02;
/// What an elite and a boss cost, in combats.
const ELITE_TOLL: f64 = 2.0;
const BOSS_TOLL: f64 = 3.0;
/// Leaving a fight with less HP than this is a risk, which grows with the square of the shortfall.
const SAFE_HP: f64 = 0.5;
const FEAR: f64 = 3.0;

/// How the run is expected to stand at a node.
#[derive(Clone, Copy)]
struct Outlook {
    hp: f64,
    money: u32,
    relics_left: usize,
    /// The cards and relics gained, less the risks run.
    gains: f64,
}

impl Outlook {
    fn score(&self) -> f64 {
        self.hp + self.gains
    }

    fn fight(&mut self, toll: f64, pay: u32) {
        self.hp -= toll;
        self.money = self.money.saturating_add(pay);
        let shortfall = (SAFE_HP - self.hp).max(0.0);
        self.gains += CARD - FEAR * shortfall * shortfall;
    }

    fn buy(&mut self, price: u32) -> bool {
        self.money.checked_sub(price).map(|left| self.money = left).is_some()
    }

    fn gain_relic(&mut self) {
        if self.relics_left > 0 {
            self.relics_left -= 1;
            self.gains += RELIC;
        }
    }
}

struct RoutePlanner<'a> {
    model: &'a Model,
    game: &'a Game,
    now: Outlook,
    toll: f64,
}

impl<'a> RoutePlanner<'a> {
    fn new(model: &'a Model, game: &'a Game) -> Self {
        let max_hp = f64::from(game.max_hp);
        let relics_left = model.loot.relics_left(&game.relics);
        let now = Outlook { hp: f64::from(game.hp) / max_hp, money: game.money, relics_left, gains: 0.0 };
        Self { model, game, now, toll: game.toll.map_or(FIRST_TOLL, |toll| (toll / max_hp).max(LEAST_TOLL)) }
    }

    fn after(&self, mut outlook: Outlook, spot: Spot) -> Outlook {
        let economy = &self.model.runs.economy;
        match self.game.map.room(spot) {
            Room::Combat => outlook.fight(self.toll, economy.win_money),
            Room::Elite => {
                outlook.fight(self.toll * ELITE_TOLL, economy.win_money);
                outlook.gain_relic();
            }
            Room::Boss => outlook.fight(self.toll * BOSS_TOLL, economy.win_money),
            Room::Rest => {
                outlook.hp = (outlook.hp + f64::from(economy.rest_heal) / f64::from(self.game.max_hp)).min(1.0);
            }
            Room::Treasure => outlook.gain_relic(),
            Room::Shop => {
                if outlook.relics_left > 0 && outlook.buy(economy.relic_price) {
                    outlook.gain_relic();
                }
                if economy.shop_cards > 0 && outlook.buy(economy.card_price) {
                    outlook.gains += CARD;
                }
            }
        }
        outlook
    }

    /// The score after the boss. Each node keeps only its best arrival, so the work grows with the map's size and
    /// not with the number of its routes.
    fn look_through(&self, first: Spot) -> f64 {
        let mut row = vec![(first, self.after(self.now, first))];
        for _ in first.row..self.game.map.boss().row {
            let mut next: Vec<(Spot, Outlook)> = Vec::new();
            for &(from, outlook) in &row {
                for to in self.game.map.next(Some(from)) {
                    let arrival = self.after(outlook, to);
                    match next.iter_mut().find(|(spot, _)| *spot == to) {
                        Some((_, known)) if arrival.score() > known.score() => *known = arrival,
                        Some(_) => {}
                        None => next.push((to, arrival)),
                    }
                }
            }
            row = next;
        }
        row.first().map_or(0.0, |(_, outlook)| outlook.score())
    }
}

/// The column of the next node that is best by itself.
pub(super) fn best_step(model: &Model, game: &Game) -> Option<u32> {
    let scout = RoutePlanner::new(model, game);
    best(game.ways().map(|spot| (spot.column, scout.after(scout.now, spot).score())))
}

/// The column of the next node on the best way to the boss.
pub(super) fn best_route(model: &Model, game: &Game) -> Option<u32> {
    let scout = RoutePlanner::new(model, game);
    best(game.ways().map(|spot| (spot.column, scout.look_through(spot))))
}
