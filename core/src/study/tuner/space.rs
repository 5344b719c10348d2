//! The free parameters of one family of goals, as a unit cube.

use crate::project::Project;
use crate::study::{FreeParameter, Scaling, Variant};

/// A value for each parameter.
pub(super) type Point = Vec<f64>;

/// Changing a parameter at all counts as much as moving it by this share of its range.
const TOUCH: f64 = 0.15;
/// A scaling changes many numbers, and counts as this many.
const SCALING: f64 = 2.0;

#[derive(Clone)]
pub(super) struct Space {
    pub parameters: Vec<FreeParameter>,
    /// The values that a change is measured from.
    pub start: Point,
    /// The same, as far as the bounds allow them.
    pub home: Point,
}

impl Space {
    /// It starts at the project's own values.
    pub(super) fn new(parameters: Vec<FreeParameter>) -> Self {
        let start = parameters.iter().map(|parameter| parameter.value).collect();
        Self::starting_at(parameters, start)
    }

    pub(super) fn starting_at(parameters: Vec<FreeParameter>, start: Point) -> Self {
        let home = |(parameter, &value): (&FreeParameter, &f64)| {
            if (parameter.min..=parameter.max).contains(&value) { value } else { parameter.snap(value) }
        };
        Self { home: parameters.iter().zip(&start).map(home).collect(), start, parameters }
    }

    /// A number that is free by itself follows a scaling as far as its own bounds allow.
    pub(super) fn variant(&self, project: &Project, point: &[f64]) -> Variant {
        let mut values = point.to_vec();
        for (parameter, factor) in self.parameters.iter().zip(point).filter(|(_, factor)| **factor != 1.0) {
            for (member, _) in Scaling::of(&parameter.path).map(|own| own.members(project)).unwrap_or_default() {
                if let Some(at) = self.parameters.iter().position(|own| own.path == member) {
                    values[at] = self.parameters[at].snap(point[at] * factor);
                }
            }
        }
        Variant::turning(project, self.parameters.iter().map(|parameter| parameter.path.clone()).zip(values))
    }

    /// Where a value lies from the lower bound to the upper. Positive ranges go by ratios, as designers think of them.
    pub(super) fn share(&self, at: usize, value: f64) -> f64 {
        let FreeParameter { min, max, .. } = self.parameters[at];
        match () {
            () if min == max => 0.5,
            () if min > 0.0 => libm::log(value / min) / libm::log(max / min),
            () => (value - min) / (max - min),
        }
    }

    /// The value on the step that is nearest to a share, or the parameter's own if that is nearer.
    pub(super) fn value(&self, at: usize, share: f64) -> f64 {
        let (parameter, share, home) = (&self.parameters[at], share.clamp(0.0, 1.0), self.home[at]);
        let (min, max) = (parameter.min, parameter.max);
        let exact = if min > 0.0 { min * libm::pow(max / min, share) } else { min + (max - min) * share };
        let snapped = parameter.snap(exact);
        if (home - exact).abs() <= (snapped - exact).abs() { home } else { snapped }
    }

    pub(super) fn shares(&self, point: &[f64]) -> Vec<f64> {
        point.iter().enumerate().map(|(at, value)| self.share(at, *value)).collect()
    }

    pub(super) fn point(&self, shares: &[f64]) -> Point {
        shares.iter().enumerate().map(|(at, share)| self.value(at, *share)).collect()
    }

    pub(super) fn changed(&self, point: &[f64]) -> Vec<usize> {
        (0..point.len()).filter(|at| point[*at] != self.home[*at]).collect()
    }

    /// How large a change is.
    pub(super) fn size(&self, point: &[f64]) -> f64 {
        let distance = |at: usize| (self.share(at, point[at]) - self.share(at, self.home[at])).abs();
        let weight = |at: usize| if Scaling::of(&self.parameters[at].path).is_some() { SCALING } else { 1.0 };
        self.changed(point).into_iter().map(|at| weight(at) * (TOUCH + distance(at))).sum()
    }

    /// The point with one parameter a step nearer to its own value.
    pub(super) fn stepped_back(&self, point: &[f64], at: usize) -> Point {
        let (parameter, way) = (&self.parameters[at], self.home[at] - point[at]);
        let (mut back, step) = (point.to_vec(), parameter.step());
        back[at] = if way.abs() <= step { self.home[at] } else { parameter.snap(point[at] + step.copysign(way)) };
        back
    }

    /// The point with only this share left of the change to some of its parameters.
    pub(super) fn shrunk(&self, point: &[f64], which: &[usize], kept: f64) -> Point {
        let mut shrunk = point.to_vec();
        for &at in which {
            let [from, to] = [self.home[at], point[at]].map(|value| self.share(at, value));
            shrunk[at] = if kept > 0.0 { self.value(at, from + (to - from) * kept) } else { self.home[at] };
        }
        shrunk
    }
}
