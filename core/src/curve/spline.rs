//! Evaluation.

use super::wrap::Laps;
use super::{Curve, CurveKey, Shape};

pub(super) const THIRD: f64 = 1.0 / 3.0;

/// An outline cuts a span into at most this many parts.
const MOST_PARTS: f64 = 4096.0;
/// An outline of more laps than this many points allow is drawn from even samples.
const MOST_LAP_POINTS: usize = 50_000;

/// A curve made ready for evaluation.
#[derive(Clone, Debug, PartialEq)]
pub struct Spline {
    /// Each key's x and y, and the span that leaves it.
    knots: Vec<(f64, f64, Span)>,
    laps: Option<Laps>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Span {
    Flat,
    Line,
    /// The logarithm of the ratio of the ends.
    Growth(f64),
    Cubic(Cubic),
}

/// A cubic Bézier whose x runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cubic {
    pub(super) x: [f64; 4],
    pub(super) y: [f64; 4],
}

impl Cubic {
    pub(super) fn new(left: &CurveKey, right: &CurveKey, slopes: (f64, f64), weights: (f64, f64)) -> Self {
        let width = right.x - left.x;
        Self {
            x: [0.0, weights.0, 1.0 - weights.1, 1.0],
            y: [left.y, left.y + weights.0 * width * slopes.0, right.y - weights.1 * width * slopes.1, right.y],
        }
    }

    pub(super) fn of_handles(left: &CurveKey, right: &CurveKey) -> Self {
        let weights = (left.out_weight.unwrap_or(THIRD), right.in_weight.unwrap_or(THIRD));
        Self::new(left, right, (left.out_slope, right.in_slope), weights)
    }

    /// The parameter at which x is `share`. Bisection finds it to 2⁻⁵², and picks one if handles that are too long
    /// give several.
    pub(super) fn solve(&self, share: f64) -> f64 {
        if self.x[1] == THIRD && self.x[2] == 1.0 - THIRD {
            return share;
        }
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..52 {
            let middle = (low + high) / 2.0;
            if bezier(self.x, middle) <= share { low = middle } else { high = middle }
        }
        low
    }
}

fn bezier(points: [f64; 4], at: f64) -> f64 {
    split(points, at).1[0]
}

/// The control points of the parts before and after `at` (de Casteljau).
pub(super) fn split([a, b, c, d]: [f64; 4], at: f64) -> ([f64; 4], [f64; 4]) {
    let mix = |from: f64, to: f64| from + (to - from) * at;
    let (ab, bc, cd) = (mix(a, b), mix(b, c), mix(c, d));
    let (abc, bcd) = (mix(ab, bc), mix(bc, cd));
    let middle = mix(abc, bcd);
    ([a, ab, abc, middle], [middle, bcd, cd, d])
}

impl Curve {
    pub fn spline(&self) -> Spline {
        let knots = self.keys.iter().enumerate().map(|(index, key)| {
            let span = self.keys.get(index + 1).map_or(Span::Flat, |next| match key.shape {
                Shape::Step => Span::Flat,
                Shape::Linear => Span::Line,
                Shape::Exponential => Span::Growth(libm::log(next.y) - libm::log(key.y)),
                Shape::Smooth => Span::Cubic(Cubic::new(key, next, self.smooth_slopes(index), (THIRD, THIRD))),
                Shape::Bezier => Span::Cubic(Cubic::of_handles(key, next)),
            });
            (key.x, key.y, span)
        });
        Spline { knots: knots.collect(), laps: self.laps() }
    }

    /// The slopes at both ends of the span that leaves key `index`, were it smooth.
    pub(crate) fn smooth_slopes(&self, index: usize) -> (f64, f64) {
        (self.smooth_slope(index), self.smooth_slope(index + 1))
    }

    /// Fritsch and Butland's weighted harmonic mean inside, and a limited three-point estimate at the ends.
    fn smooth_slope(&self, index: usize) -> f64 {
        let span = |index: usize| {
            let (left, right) = (&self.keys[index], &self.keys[index + 1]);
            (right.x - left.x, (right.y - left.y) / (right.x - left.x))
        };
        let at_end = |(near_width, near): (f64, f64), (far_width, far): (f64, f64)| {
            let slope = ((2.0 * near_width + far_width) * near - near_width * far) / (near_width + far_width);
            if slope * near <= 0.0 { 0.0 } else { slope.abs().min(3.0 * near.abs()).copysign(near) }
        };

        let last = self.keys.len() - 1;
        if last == 1 {
            span(0).1
        } else if index == 0 {
            at_end(span(0), span(1))
        } else if index == last {
            at_end(span(last - 1), span(last - 2))
        } else {
            let ((left_width, left), (right_width, right)) = (span(index - 1), span(index));
            let (left_weight, right_weight) = (2.0 * right_width + left_width, right_width + 2.0 * left_width);
            if left * right <= 0.0 {
                0.0
            } else {
                (left_weight + right_weight) / (left_weight / left + right_weight / right)
            }
        }
    }
}

impl Spline {
    pub fn at(&self, x: f64) -> f64 {
        self.unwrapped(self.folded(x), 0.0)
    }

    /// The x among the keys that `x` stands for in a curve that wraps.
    pub(crate) fn folded(&self, x: f64) -> f64 {
        self.laps.map_or(x, |laps| laps.fold(x))
    }

    fn unwrapped(&self, x: f64, slack: f64) -> f64 {
        self.within(self.knots.partition_point(|knot| knot.0 <= x + slack), x)
    }

    /// The values at rising `xs`, in one pass. A key counts as reached `slack` early, so that a step at 0.3 is not
    /// missed by a clock that reads 0.29999999999999993.
    pub(crate) fn sample(&self, xs: impl Iterator<Item = f64>, slack: f64) -> impl Iterator<Item = f64> {
        let mut passed = 0;
        xs.map(move |x| {
            if let Some(laps) = self.laps {
                return self.unwrapped(laps.fold(x), slack);
            }
            while self.knots.get(passed).is_some_and(|knot| knot.0 <= x + slack) {
                passed += 1;
            }
            self.within(passed, x)
        })
    }

    /// Points to draw the curve through from `from` to `to`: true corners at keys, and at most `spacing` apart on
    /// curved spans.
    pub fn outline(&self, from: f64, to: f64, spacing: f64) -> Vec<(f64, f64)> {
        let Some(laps) = self.laps else { return self.unwrapped_outline(from, to, spacing) };
        let once = self.unwrapped_outline(laps.first, laps.last, spacing);
        let Some(touched) = laps.over((from, to), (MOST_LAP_POINTS / once.len()).max(3)) else {
            return divided(from, to, spacing).map(|x| (x, self.at(x))).collect();
        };

        let mut points = vec![(from, self.at(from))];
        for lap in touched.map(|lap| lap as f64) {
            let start = points.len();
            points.extend(once.iter().map(|(x, y)| (laps.unfold(*x, lap), *y)).filter(|(x, _)| from < *x && *x <= to));
            if laps.is_mirrored(lap) {
                points[start..].reverse();
            }
        }
        points.push((to, self.at(to)));
        points.dedup();
        points
    }

    fn unwrapped_outline(&self, from: f64, to: f64, spacing: f64) -> Vec<(f64, f64)> {
        let mut points = vec![(from, self.unwrapped(from, 0.0))];
        for (index, pair) in self.knots.windows(2).enumerate() {
            let (start, end) = (pair[0].0.max(from), pair[1].0.min(to));
            if start >= end {
                continue;
            }

            let is_curved = matches!(pair[0].2, Span::Growth(_) | Span::Cubic(_));
            let xs = divided(start, end, if is_curved { spacing } else { f64::INFINITY });
            points.extend(xs.map(|x| (x, self.within(index + 1, x))));
            points.push((end, self.unwrapped(end, 0.0)));
        }
        points.push((to, self.unwrapped(to, 0.0)));
        points.dedup();
        points
    }

    /// The value at `x`, which lies after the first `passed` keys.
    fn within(&self, passed: usize, x: f64) -> f64 {
        let Some(&(left_x, left_y, span)) = self.knots.get(passed.saturating_sub(1)) else { return 0.0 };
        let Some(&(right_x, right_y, _)) = self.knots.get(passed).filter(|_| x > left_x) else { return left_y };

        let share = (x - left_x) / (right_x - left_x);
        match span {
            Span::Flat => left_y,
            Span::Line => left_y + (right_y - left_y) * share,
            Span::Growth(growth) => left_y * libm::exp(growth * share),
            Span::Cubic(cubic) => bezier(cubic.y, cubic.solve(share)),
        }
    }
}

/// The ends of equal parts that are at most `spacing` wide, if few enough will do.
fn divided(from: f64, to: f64, spacing: f64) -> impl Iterator<Item = f64> {
    let parts = (((to - from) / spacing).ceil().min(MOST_PARTS) as u32).max(1);
    (0..=parts).map(move |part| from + (to - from) * f64::from(part) / f64::from(parts))
}
