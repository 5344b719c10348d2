//! The robust fit itself, in logarithms: budget = shape(x) × one effect for each factor.
//!
//! A line and an exponential both have one free number besides their scale: the rise from the least x to the greatest.
//! It is searched over its whole range, with medians as the effects and a loss that a wild entry hardly moves. Least
//! squares over the entries that are near then sharpen the result.

use super::sample::Factor;
use crate::budget::compare::median;

/// An error of this size, about 10%, is where the loss begins to level off.
const USUAL_ERROR: f64 = 0.1;
/// About how many points a search reads.
const SEARCHED: usize = 1_000;
/// It also reads this many of each level, however rare.
const SEARCHED_PER_LEVEL: usize = 8;
/// Rises are searched from −sinh to +sinh of this.
const REACH: f64 = 4.5;
const GRID: u32 = 60;
const NARROWINGS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Family {
    Flat,
    Linear,
    Exponential,
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub family: Family,
    /// The logarithm of the value at the greatest x over that at the least.
    pub rise: f64,
}

impl Shape {
    pub(super) const FLAT: Self = Self { family: Family::Flat, rise: 0.0 };

    /// Its logarithm, at a share of the way along x.
    fn logarithm(self) -> impl Fn(f64) -> f64 {
        let end = libm::exp(self.rise);
        move |share| match self.family {
            Family::Linear => libm::log(1.0 - share + end * share),
            _ => self.rise * share,
        }
    }
}

#[derive(Clone)]
pub(super) struct Model {
    pub shape: Shape,
    /// A logarithm for each level of each factor. `None` for a level with no points.
    pub effects: Vec<Vec<Option<f64>>>,
    pub errors: Vec<f64>,
}

impl Model {
    fn loss(&self) -> f64 {
        self.errors.iter().map(|error| libm::log1p((error / USUAL_ERROR) * (error / USUAL_ERROR))).sum()
    }

    /// The lower, the better it explains the points for the numbers that it spends: a robust form of Schwarz's
    /// criterion. It is infinite with as many numbers as points.
    pub(super) fn score(&self) -> f64 {
        let levels = self.effects.iter().map(|effects| effects.iter().flatten().count().saturating_sub(1));
        let numbers = (1 + levels.sum::<usize>() + usize::from(self.shape.family != Family::Flat)) as f64;
        let count = self.errors.len() as f64;
        if count <= numbers {
            return f64::INFINITY;
        }
        // Errors of a few percent are as good as none.
        let spread = libm::expm1(self.loss() / (count - numbers)) + 0.1;
        count * libm::log(spread) + numbers * libm::log(count)
    }

    /// Which points are not wild.
    fn near(&self) -> Vec<bool> {
        let typical = median(&mut self.errors.iter().map(|error| error.abs()).collect::<Vec<_>>());
        let reach = (4.5 * typical.unwrap_or(0.0)).max(2.0 * USUAL_ERROR);
        self.errors.iter().map(|error| error.abs() <= reach).collect()
    }
}

pub(super) struct Points {
    /// The least and the greatest x.
    pub span: (f64, f64),
    shares: Vec<f64>,
    logarithms: Vec<f64>,
    /// Each factor's number of levels, and each point's level. With no factor, there is one of a single level.
    factors: Vec<(usize, Vec<usize>)>,
}

impl Points {
    /// Those members that have everything.
    pub(super) fn new(xs: &[Option<f64>], logarithms: &[Option<f64>], factors: &[&Factor]) -> Self {
        let has_levels = |at: &usize| factors.iter().all(|factor| factor.codes[*at].is_some());
        let whole = (0..xs.len()).filter(has_levels).filter_map(|at| Some((at, xs[at]?, logarithms[at]?)));
        let whole: Vec<_> = whole.collect();
        let (low, high) = whole.iter().fold((f64::MAX, f64::MIN), |(low, high), (_, x, _)| (low.min(*x), high.max(*x)));
        let share = |x: f64| if high > low { (x / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0) } else { 0.0 };

        let codes = |factor: &Factor| whole.iter().filter_map(|(at, ..)| factor.codes[*at]).collect();
        let mut factors: Vec<_> = factors.iter().map(|factor| (factor.levels.len(), codes(factor))).collect();
        factors.extend(factors.is_empty().then(|| (1, vec![0; whole.len()])));
        let (shares, logarithms) = whole.iter().map(|(_, x, logarithm)| (share(*x), *logarithm)).unzip();
        Self { span: (low, high), shares, logarithms, factors }
    }

    pub(super) fn len(&self) -> usize {
        self.shares.len()
    }

    /// Enough of the points for a search. Steps of the golden ratio avoid any pattern in the order of the rows.
    pub(super) fn thinned(&self) -> Self {
        let mut counts: Vec<_> = self.factors.iter().map(|(levels, _)| vec![0; *levels]).collect();
        self.only(|at| {
            let mut is_kept = (at as f64 * 0.618_033_988_749_895).fract() * (self.len() as f64) < SEARCHED as f64;
            for ((_, codes), counts) in self.factors.iter().zip(&mut counts) {
                counts[codes[at]] += 1;
                is_kept |= counts[codes[at]] <= SEARCHED_PER_LEVEL;
            }
            is_kept
        })
    }

    /// The same points, as if they had only some of the factors.
    pub(super) fn with_factors(&self, kept: std::ops::Range<usize>) -> Self {
        let mut fewer = self.only(|_| true);
        fewer.factors = if kept.is_empty() { vec![(1, vec![0; self.len()])] } else { self.factors[kept].to_vec() };
        fewer
    }

    fn only(&self, mut keeps: impl FnMut(usize) -> bool) -> Self {
        let kept: Vec<usize> = (0..self.len()).filter(|at| keeps(*at)).collect();
        let (shares, logarithms) = kept.iter().map(|at| (self.shares[*at], self.logarithms[*at])).unzip();
        let factor = |(levels, codes): &(usize, Vec<usize>)| (*levels, kept.iter().map(|at| codes[*at]).collect());
        Self { span: self.span, shares, logarithms, factors: self.factors.iter().map(factor).collect() }
    }

    /// The effects for a shape, by taking each level's `centre` out of the errors in turn.
    fn model(&self, shape: Shape, sweeps: usize, centre: fn(&mut [f64]) -> Option<f64>) -> Model {
        let logarithm = shape.logarithm();
        let errors = self.shares.iter().zip(&self.logarithms).map(|(share, own)| own - logarithm(*share)).collect();
        let effects = self.factors.iter().map(|(levels, _)| vec![None; *levels]).collect();
        let mut model = Model { shape, effects, errors };
        self.sweep(&mut model, sweeps, centre, |_| true);
        model
    }

    fn sweep(
        &self,
        model: &mut Model,
        sweeps: usize,
        centre: fn(&mut [f64]) -> Option<f64>,
        counts: impl Fn(usize) -> bool,
    ) {
        for _ in 0..if self.factors.len() == 1 { 1 } else { sweeps } {
            for ((levels, codes), effects) in self.factors.iter().zip(&mut model.effects) {
                let mut groups = vec![Vec::new(); *levels];
                (0..self.len()).filter(|at| counts(*at)).for_each(|at| groups[codes[at]].push(model.errors[at]));
                let centres: Vec<_> = groups.iter_mut().map(|errors| centre(errors)).collect();
                for (error, code) in model.errors.iter_mut().zip(codes) {
                    *error -= centres[*code].unwrap_or(0.0);
                }
                for (effect, centre) in effects.iter_mut().zip(centres) {
                    *effect = centre.map(|centre| effect.unwrap_or(0.0) + centre).or(*effect);
                }
            }
        }
    }

    /// The best effects for a shape.
    pub(super) fn settle(&self, shape: Shape) -> Model {
        let mut model = self.model(shape, 6, median);
        let near = model.near();
        self.sweep(&mut model, 20, mean, |at| near[at]);
        model
    }

    /// The best member of a family.
    pub(super) fn search(&self, family: Family) -> Model {
        let shape = |position: f64| Shape { family, rise: (libm::exp(position) - libm::exp(-position)) / 2.0 };
        let loss = |position| self.model(shape(position), 3, median).loss();
        let cell = 2.0 * REACH / f64::from(GRID);
        let grid = (0..=GRID).map(|index| cell * f64::from(index) - REACH).map(|position| (loss(position), position));
        let best = grid.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.abs().total_cmp(&b.1.abs())));
        let rough = narrow(best.map_or(0.0, |best| best.1), cell, loss);

        let near = self.model(shape(rough), 6, median).near();
        let near = self.only(|at| near[at]);
        let squares = |position| near.model(shape(position), 10, mean).errors.iter().map(|error| error * error).sum();
        self.settle(shape(narrow(rough, 2.0 * cell, squares)))
    }
}

fn mean(values: &mut [f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Walks downhill from `start` in steps that halve, so no further than `reach`.
fn narrow(start: f64, reach: f64, cost: impl Fn(f64) -> f64) -> f64 {
    let (mut best, mut least, mut step) = (start, cost(start), reach);
    for _ in 0..NARROWINGS {
        step /= 2.0;
        let tries = [best - step, best + step].into_iter().map(|position| (position, cost(position)));
        (best, least) = tries.into_iter().find(|(_, cost)| *cost < least - 1e-12).unwrap_or((best, least));
    }
    best
}
