//! The member of each family of formulas that is nearest to some points.
//!
//! For given sliders the best end values have a closed form, so only the sliders are searched.

use serde::{Deserialize, Serialize};

use super::{distance, extent};
use crate::curve::formula::rounded_within;
use crate::curve::{Family, Formula, Slider};
use crate::math::{round_to_step, significant};

const SIMPLEST_FIRST: [Family; 5] =
    [Family::Linear, Family::Exponential, Family::Power, Family::Diminishing, Family::Logistic];
const GRID: u32 = 16;
const NARROWINGS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormulaFit {
    pub formula: Formula,
    /// The greatest distance in y from a point to the formula.
    pub error: f64,
    /// The root of the mean squared distance.
    pub rms: f64,
}

/// The least-squares fit of each family, from the least `rms` up. Of fits within 0.1%, the simpler comes first.
///
/// The points must be finite and in strictly rising x. Fewer than two have no fit, and an exponential needs every y
/// positive. Sliders are found to about six digits.
pub fn fit_formulas(points: &[(f64, f64)]) -> Vec<FormulaFit> {
    let &[first, .., last] = points else { return Vec::new() };
    let (low, high) = extent(points);
    let size = low.abs().max(high.abs()).max(f64::MIN_POSITIVE);
    let sample = Sample { points, size, range: distance(low, high) };

    let families = SIMPLEST_FIRST.into_iter().filter(|family| *family != Family::Exponential || low > 0.0);
    let formulas = families.map(|family| match Formula::new(family, first, last) {
        formula if low == high => formula,
        formula if family == Family::Exponential => sample.exponential(formula),
        formula => sample.with_best_sliders(formula),
    });
    let finite = formulas.filter(|formula| formula.from.1.is_finite() && formula.to.1.is_finite());
    let mut fits: Vec<FormulaFit> = finite.map(|formula| sample.measure(formula)).collect();

    for place in 0..fits.len() {
        let least = fits[place..].iter().map(|fit| fit.rms).fold(f64::MAX, f64::min);
        let is_tied = |fit: &FormulaFit| fit.rms <= least * 1.001 + 1e-8 * sample.range;
        let simplest = fits[place..].iter().position(is_tied).unwrap_or(0);
        fits[place..=place + simplest].rotate_right(1);
    }
    fits
}

struct Sample<'a> {
    points: &'a [(f64, f64)],
    /// The greatest |y|. Sums are of y over this, so that they cannot overflow.
    size: f64,
    range: f64,
}

impl Sample<'_> {
    fn with_best_sliders(&self, start: Formula) -> Formula {
        let squares = |formula: Formula| self.with_best_ends(formula).1;
        let with_best_middle = |bend: f64| {
            let with = |middle| Formula { bend, middle, ..start };
            let search = |slider: Slider| minimise(slider.min, slider.max, |middle| squares(with(middle)));
            with(start.family.middle().map_or(start.middle, search))
        };
        let search = |slider: Slider| {
            let cost = |logarithm| squares(with_best_middle(libm::exp(logarithm)));
            libm::exp(minimise(libm::log(slider.min), libm::log(slider.max), cost))
        };
        let found = with_best_middle(start.family.bend().map_or(start.bend, search));

        let rounded = |round: fn(f64, Slider) -> f64| {
            let set = |value, slider: Option<Slider>| slider.map_or(value, |slider| round(value, slider));
            let (bend, middle) = (set(found.bend, start.family.bend()), set(found.middle, start.family.middle()));
            self.with_best_ends(Formula { bend, middle, ..found })
        };
        let on_steps = rounded(|value, slider| round_to_step(value, slider.step));
        let free = rounded(|value, _| round_to_step(value, 1e-7));
        let best = if on_steps.1 <= free.1 { on_steps.0 } else { free.0 };

        let end = |y: f64| if y.abs() < 1e-13 * self.range { 0.0 } else { rounded_within(y, 10, self.range) };
        Formula { from: (best.from.0, end(best.from.1)), to: (best.to.0, end(best.to.1)), ..best }
    }

    /// Regresses y on the formula's rise. Also gives the sum of squares that remains.
    fn with_best_ends(&self, formula: Formula) -> (Formula, f64) {
        let rise = formula.rise();
        let pairs: Vec<(f64, f64)> = self.points.iter().map(|(x, y)| (rise(*x), y / self.size)).collect();
        let (offset, slope) = regression(&pairs);

        let squares = pairs.iter().map(|(rise, y)| square(offset + slope * rise - y)).sum();
        let (from, to) = ((formula.from.0, offset * self.size), (formula.to.0, (offset + slope) * self.size));
        (Formula { from, to, ..formula }, squares)
    }

    /// Searches the growth around that of a straight line through the logarithms.
    fn exponential(&self, start: Formula) -> Formula {
        let logarithms: Vec<(f64, f64)> = self.points.iter().map(|(x, y)| (start.share(*x), libm::log(*y))).collect();
        let guess = regression(&logarithms).1;

        let with_growth = |growth: f64| {
            let plain = |share: f64| libm::exp(growth * share - growth.max(0.0));
            let pairs: Vec<_> = self.points.iter().map(|(x, y)| (plain(start.share(*x)), y / self.size)).collect();
            let scale = pairs.iter().map(|(plain, y)| plain * y).sum::<f64>()
                / pairs.iter().map(|(plain, _)| plain * plain).sum::<f64>();
            let squares: f64 = pairs.iter().map(|(plain, y)| square(scale * plain - y)).sum();
            ([0.0, 1.0].map(|share| scale * plain(share) * self.size), squares)
        };
        let reach = 4.0 + 2.0 * guess.abs();
        let found = minimise(guess - reach, guess + reach, |growth| with_growth(growth).1);

        // On exact data the guess is closer than a search can get.
        let (guessed, found) = (with_growth(guess), with_growth(found));
        let ends = if guessed.1 <= found.1 { guessed.0 } else { found.0 };
        let [from, to] = ends.map(|y| significant(y.max(f64::MIN_POSITIVE), 12));
        Formula { from: (start.from.0, from), to: (start.to.0, to), ..start }
    }

    fn measure(&self, formula: Formula) -> FormulaFit {
        let errors: Vec<f64> = self.points.iter().map(|(x, y)| distance(formula.at(*x), *y)).collect();
        let error = errors.iter().copied().fold(0.0, f64::max);
        let squares: f64 = errors.iter().map(|each| square(each / error.max(f64::MIN_POSITIVE))).sum();
        FormulaFit { formula, error, rms: error * (squares / errors.len() as f64).sqrt() }
    }
}

fn square(value: f64) -> f64 {
    value * value
}

/// The offset and slope of the least-squares line.
fn regression(pairs: &[(f64, f64)]) -> (f64, f64) {
    let count = pairs.len() as f64;
    let sums = pairs.iter().fold((0.0, 0.0), |sums, (x, y)| (sums.0 + x, sums.1 + y));
    let (mean_x, mean_y) = (sums.0 / count, sums.1 / count);
    let (spread, shared) = pairs
        .iter()
        .fold((0.0, 0.0), |sums, (x, y)| (sums.0 + square(x - mean_x), sums.1 + (x - mean_x) * (y - mean_y)));
    let slope = if spread > 0.0 { shared / spread } else { 0.0 };
    (mean_y - slope * mean_x, slope)
}

/// Where `cost` is least, to 10⁻⁷ of the interval: the best of a grid, narrowed by golden sections. A dip that is
/// narrower than the grid may be missed.
fn minimise(min: f64, max: f64, cost: impl Fn(f64) -> f64) -> f64 {
    const SECTION: f64 = 0.381_966_011_250_105;
    let cell = (max - min) / f64::from(GRID);
    let grid = (0..=GRID).map(|index| min + cell * f64::from(index)).map(|at| (at, cost(at)));
    let mut best = grid.fold((min, f64::INFINITY), |best, next| if next.1 < best.1 { next } else { best });

    let (mut low, mut high) = ((best.0 - cell).max(min), (best.0 + cell).min(max));
    for _ in 0..NARROWINGS {
        let far = if high - best.0 > best.0 - low { high } else { low };
        let at = best.0 + (far - best.0) * SECTION;
        let mut other = (at, cost(at));
        if other.1 < best.1 {
            std::mem::swap(&mut best, &mut other);
        }
        if other.0 < best.0 { low = other.0 } else { high = other.0 }
    }
    best.0
}
