//! Trying each parameter alone. Where one is enough, a search of all together would end with changes that cancel out.

use super::aim::Aim;
use super::search::Found;
use super::slopes::{Origin, Sample, Slopes};
use super::space::{Point, Space};
use crate::order::Order;

/// The first moves each way, as shares of a range. Exact figures cost little, and many of them are counts with no slope.
const SIMULATED_MOVES: &[f64] = &[0.2];
const EXACT_MOVES: &[f64] = &[0.05, 0.1, 0.2, 0.35, 0.5];
/// How many parameters, the most promising first, go on in each round after those.
const FOLLOWED: [usize; 3] = [6, 3, 2];
const CAUTION: f64 = 0.01;

#[derive(Default)]
pub(super) struct Alone {
    pub tried: Vec<Found>,
    rounds: usize,
}

impl Alone {
    pub(super) fn first_points(space: &Space, aim: &Aim) -> Vec<Point> {
        let mut points = vec![space.home.clone()];
        for at in 0..space.parameters.len() {
            let moves = if aim.is_simulated() { SIMULATED_MOVES } else { EXACT_MOVES };
            for step in moves.iter().flat_map(|step| [-step, *step]) {
                let mut point = space.home.clone();
                point[at] = space.value(at, space.share(at, point[at]) + step);
                if !points.contains(&point) {
                    points.push(point);
                }
            }
        }
        points
    }

    /// The smallest change whose loss is within `slack`, or else the one with the least loss.
    pub(super) fn best(&self, space: &Space, slack: f64) -> Option<&Found> {
        let loss = |own: &Found| own.loss.max(slack);
        self.tried
            .iter()
            .min_by(|a, b| loss(a).total_cmp(&loss(b)).then(space.size(&a.point).total_cmp(&space.size(&b.point))))
    }

    /// Where each promising parameter's own slope expects the goals to be met. There are none once it is over.
    pub(super) fn next_points(&mut self, space: &Space, aim: &Aim) -> Vec<Point> {
        let most = FOLLOWED.get(self.rounds).copied().unwrap_or(0);
        self.rounds += 1;
        let suggest = |at: usize| {
            let line = self.tried.iter().filter(|own| space.changed(&own.point).iter().all(|other| *other == at));
            let best = line.clone().min_by(|a, b| a.loss.total_cmp(&b.loss))?;
            let samples: Vec<_> = line.map(|own| Sample::of(own, space, aim)).collect();
            let slopes = Slopes::fit(&samples, &space.shares(&best.point), aim.targets.len());
            let point = slopes.mend(space, &Origin::of(best, aim, true), &[at], CAUTION);
            self.tried.iter().all(|own| own.point != point).then_some((best.loss, point))
        };
        let mut suggestions: Vec<_> = (0..space.parameters.len()).filter_map(suggest).collect();
        suggestions.order_by(|a, b| a.0.total_cmp(&b.0));
        suggestions.into_iter().take(most).map(|(_, point)| point).collect()
    }
}
