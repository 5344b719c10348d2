//! What a designer should look at twice: cliffs, reversals, and the ratio of two curves.

mod cliffs;
mod ratio;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::order::Order;

const MOST_ODDITIES: usize = 50;
/// A change below this share of the range is noise, unless it is also large against the value where it happens.
const NOISE: f64 = 0.005;
const LARGE: f64 = 0.05;
/// A change below this share of the range never counts.
const FAINT: f64 = 1e-6;
/// Coordinates this close, as a share of their range, differ only by rounding.
const SAME: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Oddity {
    /// A step, or a short stretch far steeper than its surroundings, that starts at `x` and takes y `from` one value
    /// `to` another.
    Cliff { x: f64, from: f64, to: f64 },
    /// A stretch from `x` `until` another that goes against the overall direction `by` a positive amount.
    Reversal { x: f64, until: f64, by: f64 },
}

impl Oddity {
    fn place_and_size(&self) -> (f64, f64) {
        match *self {
            Self::Cliff { x, from, to } => (x, (to - from).abs()),
            Self::Reversal { x, by, .. } => (x, by),
        }
    }
}

/// The cliffs and reversals of a finite outline in rising x, where two points at one x are a jump.
///
/// They come in order of x. Of more than 50, the largest are kept. A drop in a rising curve can be both.
pub fn oddities(points: &[(f64, f64)]) -> Vec<Oddity> {
    let (low, high) = points.iter().fold((f64::MAX, f64::MIN), |(low, high), (_, y)| (low.min(*y), high.max(*y)));
    if low >= high {
        return Vec::new();
    }

    let range = (high - low).min(f64::MAX);
    let mut found = cliffs::cliffs(points, range);
    found.extend(reversals(points, range));

    found.order_by(|left, right| right.place_and_size().1.total_cmp(&left.place_and_size().1));
    found.truncate(MOST_ODDITIES);
    found.order_by(|left, right| left.place_and_size().0.total_cmp(&right.place_and_size().0));
    found
}

/// The overall direction is from the first value to the last, or that of the first move if they are level.
fn reversals(points: &[(f64, f64)], range: f64) -> Vec<Oddity> {
    let &[first, .., last] = points else { return Vec::new() };
    let mut moves = std::iter::once(&last).chain(points).map(|point| point.1 - first.1);
    let direction = moves.find(|change| change.abs() > NOISE * range).map_or(1.0, f64::signum);
    let gain = |from: (f64, f64), to: (f64, f64)| direction * (to.1 - from.1);
    let noise = |at: (f64, f64)| (LARGE * at.1.abs()).max(FAINT * range).min(NOISE * range);

    let mut found = Vec::new();
    let mut report = |peak: (f64, f64), trough: (f64, f64)| {
        found.push(Oddity::Reversal { x: peak.0, until: trough.0, by: gain(trough, peak).min(f64::MAX) });
    };
    let (mut peak, mut trough) = (first, None);
    for &point in points {
        match trough {
            None if gain(peak, point) >= 0.0 => peak = point,
            None if gain(point, peak) > noise(peak) => trough = Some(point),
            Some(lowest) if gain(lowest, point) < 0.0 => trough = Some(point),
            Some(lowest) if gain(lowest, point) > noise(lowest) => {
                report(peak, lowest);
                (peak, trough) = (point, None);
            }
            _ => {}
        }
    }
    if let Some(lowest) = trough {
        report(peak, lowest);
    }
    found
}
