//! A curve's spans in parametric form, which gives points and slopes without solving for x.

use crate::curve::{Curve, CurveKey, Shape, Spline};

pub(super) const THIRD: f64 = 1.0 / 3.0;

/// One span, traced as a parameter runs from 0 to 1.
pub(super) struct Segment<'a> {
    pub(super) left: &'a CurveKey,
    pub(super) right: &'a CurveKey,
    /// The x of both ends in the file.
    pub(super) xs: [f64; 2],
    pub(super) trace: Trace<'a>,
    /// The least size of a value that an error is measured against.
    pub(super) floor: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Trace<'a> {
    Line,
    Step,
    /// The logarithms of both ends.
    Growth([f64; 2]),
    /// The slopes are along the file's x.
    Bezier {
        slopes: [f64; 2],
        weights: [f64; 2],
    },
    /// A Bézier whose handles are so long that its x turns back. Only the spline knows which branch counts.
    Folded(&'a Spline),
}

/// The spans of a curve in a file whose x is `(x - origin) / unit`.
pub(super) fn segments<'a>(curve: &'a Curve, spline: &'a Spline, origin: f64, unit: f64) -> Vec<Segment<'a>> {
    let pairs = curve.keys.iter().zip(curve.keys.iter().skip(1)).enumerate();
    let segments = pairs.map(|(index, (left, right))| {
        let bezier =
            |(leaving, arriving), weights| Trace::Bezier { slopes: [leaving * unit, arriving * unit], weights };
        let weights = [left.out_weight, right.in_weight].map(|weight| weight.unwrap_or(THIRD));
        let trace = match left.shape {
            Shape::Linear => Trace::Line,
            Shape::Step => Trace::Step,
            Shape::Exponential => Trace::Growth([left.y, right.y].map(libm::log)),
            Shape::Smooth => bezier(curve.smooth_slopes(index), [THIRD; 2]),
            Shape::Bezier if folds(weights) => Trace::Folded(spline),
            Shape::Bezier => bezier((left.out_slope, right.in_slope), weights),
        };
        let segment = Segment { left, right, xs: [left.x, right.x].map(|x| (x - origin) / unit), trace, floor: 0.0 };
        Segment { floor: segment.least_size(), ..segment }
    });
    segments.collect()
}

/// Whether the derivative of x, a quadratic, goes below zero.
fn folds([first, second]: [f64; 2]) -> bool {
    first.max(second) > 1.0 && first + second - 1.0 > (first * second).sqrt()
}

/// The value of a cubic Bézier, and its derivative.
pub(super) fn bezier([a, b, c, d]: [f64; 4], at: f64) -> (f64, f64) {
    let mix = |from: f64, to: f64| from + (to - from) * at;
    let (early, late) = (mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
    (mix(early, late), 3.0 * (late - early))
}

impl Segment<'_> {
    pub(super) fn width(&self) -> f64 {
        self.xs[1] - self.xs[0]
    }

    /// No keys keep an error small against zero itself, so near it a thousandth of the span's size stands in.
    fn least_size(&self) -> f64 {
        let [low, high] = self.extremes().fold([f64::MAX, f64::MIN], |[low, high], y| [low.min(y), high.max(y)]);
        let (least, size) = (low.max(-high), high.max(-low));
        if least > 1e-6 * size || self.left.shape == Shape::Exponential { least } else { 1e-3 * size }
    }

    /// The parameter at which the file's x is `x`.
    pub(super) fn parameter(&self, x: f64) -> f64 {
        if !matches!(self.trace, Trace::Bezier { weights, .. } if weights != [THIRD; 2]) {
            return (x - self.xs[0]) / self.width();
        }
        let halved = |(low, high): (f64, f64), _| {
            let middle = (low + high) / 2.0;
            if self.point(middle).0 <= x { (middle, high) } else { (low, middle) }
        };
        (0..52).fold((0.0, 1.0), halved).0
    }

    /// The x in the file, and y.
    pub(super) fn point(&self, at: f64) -> (f64, f64) {
        let (left, right) = (self.left, self.right);
        let (share, y) = match self.trace {
            Trace::Line => (at, left.y + (right.y - left.y) * at),
            Trace::Step => (at, left.y),
            Trace::Growth([from, to]) => (at, libm::exp(from + (to - from) * at)),
            Trace::Folded(spline) => (at, spline.at(left.x + (right.x - left.x) * at)),
            Trace::Bezier { slopes, weights } => {
                let [shares, ys] = self.controls(slopes, weights);
                (bezier(shares, at).0, bezier(ys, at).0)
            }
        };
        (self.xs[0] + self.width() * share, y)
    }

    /// The slope along the file's x, for a span that is curved and has one.
    pub(super) fn slope(&self, at: f64) -> Option<f64> {
        match self.trace {
            Trace::Growth([from, to]) => Some(self.point(at).1 * (to - from) / self.width()),
            Trace::Bezier { slopes, weights } if at == 0.0 && weights[0] > 0.0 => Some(slopes[0]),
            Trace::Bezier { slopes, weights } if at == 1.0 && weights[1] > 0.0 => Some(slopes[1]),
            Trace::Bezier { slopes, weights } => {
                // Under a handle of no length, both derivatives vanish at the very end.
                let at = at.clamp(1e-6, 1.0 - 1e-6);
                let [run, rise] = self.controls(slopes, weights).map(|points| bezier(points, at).1);
                Some(rise / (run * self.width()))
            }
            Trace::Line | Trace::Step | Trace::Folded(_) => None,
        }
    }

    fn controls(&self, slopes: [f64; 2], weights: [f64; 2]) -> [[f64; 4]; 2] {
        let rise = |side: usize| weights[side] * self.width() * slopes[side];
        let (from, to) = (self.left.y, self.right.y);
        [[0.0, weights[0], 1.0 - weights[1], 1.0], [from, from + rise(0), to - rise(1), to]]
    }

    /// Values among which are the least and the greatest, or nearly so for a Bézier that overshoots.
    pub(super) fn extremes(&self) -> impl Iterator<Item = f64> {
        let parts = if self.left.shape == Shape::Bezier { 16 } else { 1 };
        let inside = (1..parts).map(move |part| self.point(f64::from(part) / f64::from(parts)).1);
        inside.chain([self.left.y, self.right.y])
    }
}
