//! Curves that start from a formula with sliders.

mod equation;
mod keys;
#[cfg(test)]
mod tests;

pub(super) use keys::{STEEPEST, joined};
use serde::{Deserialize, Serialize};

use crate::param::choices;

choices! {
    /// How a formula gets from one end to the other. Below, s is the share of the x range that has been covered.
    enum Family {
        Linear = "linear",
        /// Both ends must be positive.
        Exponential = "exponential",
        /// a + b × x^bend, or a + b × s^bend if x starts below zero.
        Power = "power",
        /// a + b / (1 + e^(−bend × (s − middle))).
        Logistic = "logistic",
        /// a + b × s / (s + bend).
        Diminishing = "diminishing",
    }
}

/// The values that a formula's `bend` or `middle` may take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    pub step: f64,
    pub default: f64,
}

impl Family {
    pub fn bend(self) -> Option<Slider> {
        match self {
            Self::Linear | Self::Exponential => None,
            // A lower power leaves zero too steeply for keys to follow.
            Self::Power => Some(Slider { min: 0.25, max: 6.0, step: 0.01, default: 2.0 }),
            Self::Logistic => Some(Slider { min: 1.0, max: 40.0, step: 0.1, default: 10.0 }),
            Self::Diminishing => Some(Slider { min: 0.01, max: 5.0, step: 0.01, default: 0.25 }),
        }
    }

    pub fn middle(self) -> Option<Slider> {
        (self == Self::Logistic).then_some(Slider { min: 0.0, max: 1.0, step: 0.01, default: 0.5 })
    }
}

/// The member of a family that runs exactly through two end points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    pub family: Family,
    pub from: (f64, f64),
    pub to: (f64, f64),
    /// A power's exponent, a logistic's steepness, or the half-way constant of diminishing returns.
    pub bend: f64,
    /// The share of the x range at which a logistic is steepest.
    pub middle: f64,
}

impl Formula {
    /// With its sliders at their defaults.
    pub fn new(family: Family, from: (f64, f64), to: (f64, f64)) -> Self {
        let bend = family.bend().map_or(1.0, |slider| slider.default);
        Self { family, from, to, bend, middle: family.middle().map_or(0.5, |slider| slider.default) }
    }

    /// The value at `x`, held flat outside the ends as a curve is. Finite fields give a value between the ends'.
    /// Where the formula is undefined, as for an exponential through zero, a straight line stands in.
    pub fn at(&self, x: f64) -> f64 {
        let (from, to) = (self.from.1, self.to.1);
        if x <= self.from.0 {
            return from;
        }
        if x >= self.to.0 {
            return to;
        }

        let value = if self.family == Family::Exponential && from.min(to) > 0.0 {
            libm::exp(libm::log(from) + self.growth() * self.share(x))
        } else {
            let rise = self.rise()(x);
            from * (1.0 - rise) + to * rise
        };
        value.max(from.min(to)).min(from.max(to))
    }

    /// The share of the way from the first value to the last, as a function of an x between the ends. It is not
    /// for exponentials, whose shape depends on those values.
    pub(super) fn rise(self) -> impl Fn(f64) -> f64 {
        let (start, end) = self.plain_ends();
        move |x| {
            let rise = (self.plain(x) - start) / (end - start);
            if rise.is_finite() { rise } else { self.share(x) }
        }
    }

    /// Halves are subtracted so that no difference overflows.
    pub(super) fn share(&self, x: f64) -> f64 {
        let share = (x / 2.0 - self.from.0 / 2.0) / (self.to.0 / 2.0 - self.from.0 / 2.0);
        if share.is_finite() { share } else { 0.0 }
    }

    /// The family's function, before it is scaled and raised to meet the ends.
    fn plain(&self, x: f64) -> f64 {
        let share = self.share(x);
        match self.family {
            Family::Linear | Family::Exponential => share,
            Family::Power => libm::pow((x - self.origin()) / (self.to.0 - self.origin()), self.bend),
            Family::Logistic => 1.0 / (1.0 + libm::exp(self.bend * (self.middle - share))),
            Family::Diminishing => share / (share + self.bend),
        }
    }

    fn plain_ends(&self) -> (f64, f64) {
        (self.plain(self.from.0), self.plain(self.to.0))
    }

    /// The a and b of y = a + b × `plain`.
    fn offset_and_scale(&self) -> (f64, f64) {
        let (start, end) = self.plain_ends();
        let scale = (self.to.1 - self.from.1) / (end - start);
        (self.from.1 - scale * start, scale)
    }

    /// The x that a power is measured from.
    fn origin(&self) -> f64 {
        self.from.0.min(0.0)
    }

    /// The logarithm of the ratio of the ends.
    fn growth(&self) -> f64 {
        libm::log(self.to.1) - libm::log(self.from.1)
    }

    fn width(&self) -> f64 {
        self.to.0 - self.from.0
    }

    /// dy/dx between the ends. It is infinite where a power below one leaves its origin.
    fn slope(&self, x: f64) -> f64 {
        let scale = self.offset_and_scale().1;
        match self.family {
            Family::Linear => scale / self.width(),
            Family::Exponential => self.at(x) * self.growth() / self.width(),
            Family::Power => {
                let reach = self.to.0 - self.origin();
                scale * self.bend * libm::pow((x - self.origin()) / reach, self.bend - 1.0) / reach
            }
            Family::Logistic => scale * self.bend * self.plain(x) * (1.0 - self.plain(x)) / self.width(),
            Family::Diminishing => {
                let below = self.share(x) + self.bend;
                scale * self.bend / (below * below * self.width())
            }
        }
    }
}

/// Rounds to `digits` significant digits, and to as many more as keep the error that small against `scale` too.
pub(super) fn rounded_within(value: f64, digits: usize, scale: f64) -> f64 {
    let more = libm::log10((value / scale).abs()).ceil().clamp(0.0, 17.0) as usize;
    let rounded = crate::math::significant(value, (digits + more).min(17)) + 0.0;
    if rounded.is_finite() { rounded } else { value }
}
