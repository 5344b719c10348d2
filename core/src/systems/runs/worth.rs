//! What each card is worth: a run with it against the same run without it.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::meter::Meter;
use super::parts::{Outcomes, outcome};
use super::{CardWorth, WorthReport};
use crate::order::Order;
use crate::runs::{Bot, Model, Outcome, Runs, Setup};
use crate::stats::{Sums, tallies};

/// Tukey's: the fences are this many times the distance between the quartiles beyond them.
const FENCE: f64 = 1.5;

/// The runs that are made on each seed. One with no card is the base of the cards that follow it.
pub(super) fn trials(model: &Model, setup: &Setup) -> Vec<Trial> {
    let pool = |job| model.pool(setup.class, job).into_iter().filter(|card| !model.runs.cards[*card].is_misplayed());
    let common: BTreeSet<_> = pool(None).collect();
    let group =
        |job, cards: Vec<_>| [None].into_iter().chain(cards.into_iter().map(Some)).map(move |card| Trial { job, card });

    let mut trials: Vec<_> = group(None, common.iter().copied().collect()).collect();
    for job in model.runs.jobs_of(setup.class).filter(|job| setup.job.is_none_or(|taken| taken == *job)) {
        let own: Vec<_> = pool(Some(job)).filter(|card| !common.contains(card)).collect();
        if !own.is_empty() {
            trials.extend(group(Some(job), own));
        }
    }
    trials
}

#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The job that the card comes with, which the run is made to take.
    job: Option<usize>,
    card: Option<usize>,
}

/// The trials that tell one card's worth, each after its base.
pub(super) fn trials_of(model: &Model, setup: &Setup, card: usize) -> Vec<Trial> {
    let own = trials(model, setup).into_iter().filter(|trial| trial.card == Some(card));
    own.flat_map(|trial| [Trial { card: None, ..trial }, trial]).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Score {
    won: bool,
    nodes: i32,
}

/// How far the trials of one seed have come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    next: usize,
    /// `None` if it ended before the job, where the job's cards can change nothing.
    base: Option<Score>,
}

tallies! {
    struct Differences {
        won: Sums,
        nodes: Sums,
    }

    pub(super) struct Worth {
        base: Outcomes,
        all: Outcomes,
        cards: BTreeMap<usize, Differences>,
    }
}

impl Worth {
    /// Goes on with the trials of one seed. Gives the round back if the meter is spent first.
    pub(super) fn play(
        &mut self,
        meter: &mut Meter,
        (bot, setup, trials): (Bot, &Setup, &[Trial]),
        run: u32,
        Round { next, mut base }: Round,
    ) -> Option<Round> {
        for (next, &Trial { job, card }) in trials.iter().enumerate().skip(next) {
            if card.is_some() && base.is_none() {
                continue;
            }
            if meter.is_spent() {
                return Some(Round { next, base });
            }

            let setup = Setup { job: job.or(setup.job), extra_card: card, ..setup.clone() };
            let mut nodes = 0;
            let game = meter.play(bot, &setup, run, |_| nodes += 1);
            let score = Score { won: outcome(&game) == Outcome::Won, nodes };
            self.all.add(outcome(&game));
            if next == 0 {
                self.base.add(outcome(&game));
            }

            if let Some((card, base)) = card.zip(base) {
                let differences = self.cards.entry(card).or_default();
                differences.won.add(i32::from(score.won) - i32::from(base.won));
                differences.nodes.add(score.nodes - base.nodes);
            } else {
                base = (job.is_none() || game.job == job).then_some(score);
            }
        }
        None
    }

    pub(super) fn report(&self, runs: &Runs) -> WorthReport {
        let (rows, can_be_won) = (runs.maps.acts * (runs.maps.rows + 1), runs.can_be_won());
        let cards = self.cards.iter().filter_map(|(&card, Differences { won, nodes })| {
            let gain = won.difference(1).filter(|_| can_be_won);
            Some(CardWorth { card, gain, reach: nodes.difference(rows - 1)?, outlier: None })
        });
        let mut cards: Vec<_> = cards.collect();
        cards
            .order_by(|a, b| b.measure().mean.total_cmp(&a.measure().mean).then(b.reach.mean.total_cmp(&a.reach.mean)));

        let fences = fences(&cards.iter().rev().map(|card| card.measure().mean).collect::<Vec<_>>());
        for card in &mut cards {
            let measure = card.measure();
            let above = (measure.low > fences.1).then_some(Ordering::Greater);
            // What is left out of a card may be its strength.
            let is_below = measure.high < fences.0 && !runs.cards[card.card].is_partly_modelled();
            card.outlier = above.or(is_below.then_some(Ordering::Less));
        }
        WorthReport { base: can_be_won.then(|| self.base.won()), cards, fences, stalls: self.all.stalls() }
    }
}

/// Of rising values, with quartiles that are interpolated between them.
fn fences(values: &[f64]) -> (f64, f64) {
    let Some(last) = values.len().checked_sub(1) else { return (0.0, 0.0) };
    let [lower, upper] = [last, 3 * last].map(|quarters| {
        let (below, above) = (values[quarters / 4], values[quarters.div_ceil(4)]);
        below + (above - below) * (quarters % 4) as f64 / 4.0
    });
    (lower - FENCE * (upper - lower), upper + FENCE * (upper - lower))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fences_are_beyond_the_interpolated_quartiles() {
        assert_eq!(fences(&[0.0, 4.0, 8.0, 20.0]), (3.0 - 12.0, 11.0 + 12.0));
        assert_eq!(fences(&[0.0, 1.0, 2.0, 3.0, 50.0]), (-2.0, 6.0));
        assert_eq!([fences(&[]), fences(&[2.0])], [(0.0, 0.0), (2.0, 2.0)]);
    }
}
