//! Which cards and relics the greedy and the search bot take.

use super::appraisal::{Merit, TURNS};
use super::best;
use crate::runs::{Action, Game, Model};

/// The share of its points that a sound deck has in offence, and how hard a bot leans towards that.
const SOUND_OFFENCE: f64 = 0.5;
const LEANING: f64 = 1.5;
/// The last energy of a turn buys less than the average one.
const LAST_ENERGY: f64 = 0.9;
/// A gain below this share of a card's points is rounding.
const NOISE: f64 = 1e-9;

/// What a deck needs.
struct Needs {
    offence: f64,
    defence: f64,
    /// The points that one energy would buy otherwise.
    energy: f64,
    /// The surplus of the card that would be drawn otherwise.
    card: f64,
    /// How often one more card would be drawn in a fight.
    draws: f64,
}

impl Needs {
    fn new(model: &Model, deck: &[usize]) -> Self {
        let merits = || deck.iter().map(|card| &model.appraisal.cards[*card]);
        let total = |part: fn(&Merit) -> f64| merits().map(part).sum::<f64>().max(0.0);
        let (offence, defence, cost) =
            (total(|card| card.offence), total(|card| card.defence), total(|card| card.cost));
        let size = deck.len().max(1) as f64;
        let (draw, energy) = (f64::from(model.runs.fights.draw), f64::from(model.runs.fights.energy.max(1)));

        let share = if offence > 0.0 { offence / (offence + defence) } else { 0.0 };
        let lean = LEANING * (SOUND_OFFENCE - share);
        // Energy is worth little to a deck whose hands cannot spend it.
        let scarcity = (total(|card| card.cost - card.energy) / size * draw / energy).min(1.0);
        // Energy is priced in the same leaning points as cards, or it would outweigh every card of a lopsided deck.
        let points = offence * (1.0 + lean) + defence * (1.0 - lean);
        let mut needs = Self {
            offence: 1.0 + lean,
            defence: 1.0 - lean,
            energy: LAST_ENERGY * scarcity * points / cost.max(1.0),
            card: 0.0,
            draws: TURNS * (draw / (size + 1.0)).min(1.0),
        };
        needs.card = merits().map(|card| needs.surplus(card)).sum::<f64>() / size;
        needs
    }

    /// What drawing a card gives beyond the worth of its energy. One that is not worth playing gives nothing.
    fn surplus(&self, card: &Merit) -> f64 {
        let points = card.offence * self.offence + card.defence * self.defence;
        (points + (card.energy - card.cost) * self.energy + card.cards * self.card.max(0.0)).max(0.0) - card.harm
    }

    /// The points that a card adds to a fight. It is negative for one that thins out better cards.
    fn gain(&self, card: &Merit) -> f64 {
        let surplus = self.surplus(card);
        (surplus.min(surplus * (1.0 - NOISE)) - self.card.max(0.0)) * self.draws
    }
}

pub(super) fn reward(model: &Model, game: &Game, cards: &[usize]) -> Action {
    let needs = Needs::new(model, &game.deck);
    let gains =
        cards.iter().enumerate().map(|(at, card)| (Action::Take(at), needs.gain(&model.appraisal.cards[*card])));
    best_or_leave(gains)
}

/// The most points for the money.
pub(super) fn purchase(model: &Model, game: &Game, cards: &[Option<usize>], relic: Option<usize>) -> Action {
    let (needs, economy) = (Needs::new(model, &game.deck), &model.runs.economy);
    let cards = cards.iter().enumerate().filter_map(|(at, card)| {
        Some((Action::Take(at), needs.gain(&model.appraisal.cards[(*card)?]), economy.card_price))
    });
    let relic = relic.map(|relic| (Action::BuyRelic, model.appraisal.relics[relic], economy.relic_price));
    let within_reach = cards.chain(relic).filter(|(.., price)| *price <= game.money);
    best_or_leave(within_reach.map(|(action, gain, price)| (action, gain / f64::from(price.max(1)))))
}

fn best_or_leave(gains: impl Iterator<Item = (Action, f64)>) -> Action {
    best(gains.filter(|(_, gain)| *gain > 0.0)).unwrap_or(Action::Leave)
}
