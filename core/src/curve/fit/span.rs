//! Whether one span can stand for a run of points.

use std::cell::Cell;

use super::distance;
use crate::curve::Shape;
use crate::curve::formula::STEEPEST;
use crate::math::tidy;

/// No tolerance is finer than this share of the values around a point, which arithmetic could not keep.
const NOISE: f64 = 1e-11;
/// A Bézier is kept from swinging at the borders of this many equal parts of its span.
const PARTS: usize = 24;
const MOST_CUTS: usize = 100;
/// What a cut costs, in steps of looking at one point.
const CUT_STEPS: usize = 10;
const PLAIN_SHAPES: [Shape; 3] = [Shape::Linear, Shape::Step, Shape::Exponential];

/// How far a Bézier's two inner control points lie above its chord.
type Lifts = (f64, f64);

/// The values that a span may have at a share of its width.
#[derive(Clone, Copy)]
struct Gate {
    share: f64,
    low: f64,
    high: f64,
}

/// Judges spans between points, which are named by index.
pub(super) struct Spans<'a> {
    points: &'a [(f64, f64)],
    /// The error that each point allows.
    allowed: Vec<f64>,
    steps: Cell<usize>,
}

impl<'a> Spans<'a> {
    pub(super) fn new(points: &'a [(f64, f64)], tolerance: f64) -> Self {
        let allowed = (0..points.len()).map(|index| {
            let around = &points[index.saturating_sub(1)..points.len().min(index + 2)];
            around.iter().map(|point| NOISE * point.1.abs()).fold(tolerance, f64::max)
        });
        Self { points, allowed: allowed.collect(), steps: Cell::new(0) }
    }

    /// The work done so far, in looks at a point.
    pub(super) fn steps(&self) -> usize {
        self.steps.get()
    }

    pub(super) fn fits(&self, from: usize, to: usize) -> bool {
        self.fits_plain(from, to) || self.fits_bezier(from, to)
    }

    /// Whether a shape without handles fits.
    pub(super) fn fits_plain(&self, from: usize, to: usize) -> bool {
        PLAIN_SHAPES.into_iter().any(|shape| self.plain_error(shape, from, to).is_some())
    }

    pub(super) fn fits_bezier(&self, from: usize, to: usize) -> bool {
        self.bezier(from, to, 1.0).is_some()
    }

    /// The closest plain shape that fits, or else the closest Bézier, with its slopes.
    pub(super) fn best(&self, from: usize, to: usize) -> (Shape, (f64, f64)) {
        let plain = PLAIN_SHAPES.into_iter().filter_map(|shape| Some((shape, self.plain_error(shape, from, to)?)));
        if let Some((shape, _)) = plain.min_by(|left, right| left.1.total_cmp(&right.1)) {
            return (shape, (0.0, 0.0));
        }

        let Some(mut slopes) = self.bezier(from, to, 1.0) else { return (Shape::Linear, (0.0, 0.0)) };
        let (mut tight, mut loose) = (0.0, 1.0);
        for _ in 0..16 {
            let middle = (tight + loose) / 2.0;
            match self.bezier(from, to, middle) {
                Some(closer) => (slopes, loose) = (closer, middle),
                None => tight = middle,
            }
        }
        (Shape::Bezier, (tidy(slopes.0), tidy(slopes.1)))
    }

    /// The worst error, if every point allows its own.
    fn plain_error(&self, shape: Shape, from: usize, to: usize) -> Option<f64> {
        let (start, end) = (self.points[from].1, self.points[to].1);
        let growth = match shape {
            Shape::Exponential if start.min(end) <= 0.0 => return None,
            Shape::Exponential => libm::log(end) - libm::log(start),
            _ => 0.0,
        };

        between(from, to).try_fold(0.0, |worst: f64, index| {
            let share = self.share(from, to, index);
            let value = match shape {
                Shape::Step => start,
                Shape::Exponential => start * libm::exp(growth * share),
                _ => start + (end - start) * share,
            };
            let error = distance(value, self.points[index].1);
            (error <= self.allowed[index]).then(|| worst.max(error))
        })
    }

    /// The slopes of a Bézier that uses at most `part` of each point's allowance, and does not swing.
    ///
    /// Each gate is a strip in the plane of the two lifts. The search keeps a polygon that holds every solution,
    /// tries its centre, and cuts it by any gate that the centre misses.
    fn bezier(&self, from: usize, to: usize, part: f64) -> Option<(f64, f64)> {
        let (start, end) = (self.points[from], self.points[to]);
        let above_chord = |gate: Gate| {
            let chord = start.1 + (end.1 - start.1) * gate.share;
            Gate { low: gate.low - chord, high: gate.high - chord, ..gate }
        };
        let at_point = |index: usize| {
            let (y, allowed) = (self.points[index].1, part * self.allowed[index]);
            Gate { share: self.share(from, to, index), low: y - allowed, high: y + allowed }
        };
        let at_border = |border: usize| self.corridor(from, to, border as f64 / PARTS as f64);

        // The lifts are at most 4.5 times the greater of the bulges at the thirds.
        let thirds = [PARTS / 3, 2 * PARTS / 3].map(at_border).map(above_chord);
        let reach = 5.0 * thirds.iter().map(|gate| gate.low.abs().max(gate.high.abs())).fold(0.0, f64::max);
        let mut polygon = vec![(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)];
        let (mut lifts, mut cuts) = ((0.0, 0.0), 0);

        loop {
            let cuts_before = cuts;
            for gate in between(from, to).map(at_point).chain(between(0, PARTS).map(at_border)).map(above_chord) {
                if (gate.low..=gate.high).contains(&bulge(lifts, gate.share)) {
                    continue;
                }
                cuts += 1;
                self.steps.set(self.steps() + CUT_STEPS);
                polygon = cut(&polygon, |lifts| bulge(lifts, gate.share) - gate.low);
                polygon = cut(&polygon, |lifts| gate.high - bulge(lifts, gate.share));
                if polygon.is_empty() || cuts > MOST_CUTS {
                    return None;
                }
                let count = polygon.len() as f64;
                lifts = polygon.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / count, sum.1 + at.1 / count));
            }
            if cuts == cuts_before {
                break;
            }
        }

        let slope = |lift: f64| (end.1 - start.1 + 3.0 * lift) / (end.0 - start.0);
        Some((slope(lifts.0), slope(-lifts.1)))
            .filter(|slopes| slopes.0.abs() <= STEEPEST && slopes.1.abs() <= STEEPEST)
    }

    /// Between two points a Bézier keeps to their values, except for room to round a peak or a trough.
    fn corridor(&self, from: usize, to: usize, share: f64) -> Gate {
        let x = self.points[from].0 + (self.points[to].0 - self.points[from].0) * share;
        let left = from + self.points[from + 1..to].partition_point(|point| point.0 <= x);
        let (first, second) = (self.points[left].1, self.points[left + 1].1);

        let before = first - self.points[left.saturating_sub(1)].1;
        let after = self.points.get(left + 2).map_or(0.0, |next| next.1 - second);
        let room = |towards: f64, away: f64| towards.min(away).max(0.0) / 4.0 + self.allowed[left];
        Gate { share, low: first.min(second) - room(-before, after), high: first.max(second) + room(before, -after) }
    }

    /// Every look at a point needs its share of the span, so the steps are counted here.
    fn share(&self, from: usize, to: usize, index: usize) -> f64 {
        self.steps.set(self.steps() + 1);
        (self.points[index].0 - self.points[from].0) / (self.points[to].0 - self.points[from].0)
    }
}

/// The indices strictly between two, from coarse to fine, so that a bad span fails early.
fn between(from: usize, to: usize) -> impl Iterator<Item = usize> {
    let levels = (0..=(to - from).ilog2()).rev();
    levels.flat_map(move |level| (from + (1 << level)..to).step_by(2 << level))
}

/// How far a Bézier lies above its chord.
fn bulge(lifts: Lifts, share: f64) -> f64 {
    3.0 * share * (1.0 - share) * (lifts.0 * (1.0 - share) + lifts.1 * share)
}

/// The part of a convex polygon where the affine `margin` is not negative.
fn cut(polygon: &[Lifts], margin: impl Fn(Lifts) -> f64) -> Vec<Lifts> {
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (&corner, &next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (here, there) = (margin(corner), margin(next));
        if here >= 0.0 {
            kept.push(corner);
        }
        if here.min(there) < 0.0 && here.max(there) > 0.0 {
            let share = here / (here - there);
            kept.push((corner.0 + (next.0 - corner.0) * share, corner.1 + (next.1 - corner.1) * share));
        }
    }
    kept
}
