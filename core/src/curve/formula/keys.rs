//! From a formula to keys: a few that a designer can go on editing, or enough to give its table exactly.

use super::{Family, Formula, rounded_within};
use crate::curve::{Curve, CurveKey, Rounding, Shape, Tabulation};
use crate::math::{round_step, round_to_step, significant, tidy};
use crate::param::{Node, Reason, Unit};

/// The steepest slope that a key can store.
pub(in crate::curve) const STEEPEST: f64 = 1e18;

/// The error allowed at the probes, as a share of the range. The rest of 0.1% is for what lies between them.
const TOLERANCE: f64 = 8e-4;
const PROBES: u32 = 24;
const MOST_SPANS: usize = 200;
/// Each try is this much shorter than the last, so that the tries cover every width that a float can tell apart.
const SHRINK: f64 = 0.8;
const MOST_TRIES: usize = 200;

/// A value this near, as a share of itself, is the same in a table.
const EXACT: f64 = 2e-13;
/// An exact curve of up to this many levels is exact at each, so that its table can be given a finer step.
const MOST_LEVELS: usize = 1001;

/// The slopes at both ends of an unweighted Bézier span.
type Slopes = (f64, f64);

impl Formula {
    /// A curve within 0.1% of the formula's range, wherever floats resolve x to 10⁻¹³ of its range.
    ///
    /// Keys have round x. Between whole ends they are whole, unless the formula bends too much within one unit.
    /// Sliders out of their range, and ends that a free-standing curve cannot hold, are refused.
    pub fn curve(&self) -> Result<Curve, Reason> {
        self.curve_through(&[])
    }

    /// Like `curve`, with as many more keys as give the formula's own value in every row of a table at `step`.
    pub fn exact_curve(&self, step: Option<f64>) -> Result<Curve, Reason> {
        let table = Tabulation::new((self.from.0, self.to.0), step, Rounding::None);
        let mut rows = table.xs();
        rows.extend(table.levels().filter(|levels| levels.len() <= MOST_LEVELS).unwrap_or_default());
        rows.sort_by(f64::total_cmp);
        rows.dedup();
        self.curve_through(&rows)
    }

    fn curve_through(&self, rows: &[f64]) -> Result<Curve, Reason> {
        for (value, slider) in [(self.bend, self.family.bend()), (self.middle, self.family.middle())] {
            if let Some(slider) = slider.filter(|slider| !(slider.min..=slider.max).contains(&value)) {
                return Err(Reason::OutOfRange { value, min: slider.min, max: slider.max, unit: Unit::Plain });
            }
        }

        let checked = |curve: Curve| Curve::from_json(&curve.to_json()).map_err(|refusal| refusal.reason);
        let shape = if self.family == Family::Exponential { Shape::Exponential } else { Shape::Linear };
        let ends = checked(joined(self.from, [(shape, (0.0, 0.0), self.to)]))?;
        if self.family.bend().is_none() || self.from.1 == self.to.1 {
            return Ok(ends);
        }

        let (mut spans, mut count) = (Vec::new(), 0);
        let (mut left, mut width) = (self.from, self.width());
        while left.0 < self.to.0 {
            let found = if count < MOST_SPANS { self.next_x(left.0, 16.0 * width) } else { None };
            let right = found.unwrap_or(self.to.0);
            let whole = self.span(left.0, right, !rows.is_empty());
            let inside = &rows[rows.partition_point(|x| *x <= left.0)..rows.partition_point(|x| *x < right)];

            let spline = joined(left, [whole]).spline();
            if inside.iter().all(|x| (spline.at(*x) - self.at(*x)).abs() <= EXACT * self.at(*x).abs()) {
                spans.push(whole);
            } else {
                let stops = [&[left.0], inside, &[right]].concat();
                spans.extend(stops.windows(2).map(|pair| self.span(pair[0], pair[1], true)));
            }
            (left, width, count) = (whole.2, right - left.0, count + 1);
        }
        checked(joined(self.from, spans))
    }

    /// As `joined` takes it. Unless it `is_exact`, its numbers are short enough to type.
    fn span(&self, left: f64, right: f64, is_exact: bool) -> (Shape, Slopes, (f64, f64)) {
        let y = match self.at(right) {
            y if right == self.to.0 => y,
            y if is_exact => tidy(y),
            y => rounded_within(y, 7, (self.to.1 - self.from.1).abs()),
        };
        let short = |slope| if is_exact { tidy(slope) } else { significant(slope, 6) };
        match self.slopes(left, right) {
            Some((start, end)) => (Shape::Bezier, (short(start), short(end)), (right, y)),
            None => (Shape::Linear, (0.0, 0.0), (right, y)),
        }
    }

    /// The end, or else a far round x within `reach`, to which one span from `left` follows the formula.
    fn next_x(&self, left: f64, reach: f64) -> Option<f64> {
        if self.is_followed(left, self.to.0) {
            return Some(self.to.0);
        }

        let is_whole = self.from.0.fract() == 0.0 && self.to.0.fract() == 0.0;
        let reaches = std::iter::successors(Some(reach.min(self.to.0 - left)), |reach| Some(reach * SHRINK));
        let xs = reaches.take(MOST_TRIES).map(|reach| {
            let (far, whole) = (left + reach * SHRINK, (left + reach).floor());
            let step = round_step(reach / 8.0);
            let round = if is_whole && step < 1.0 && whole > left { whole } else { round_to_step(far, step) };
            if round > left { round } else { far }
        });
        xs.filter(|x| left < *x && *x < self.to.0).find(|x| self.is_followed(left, *x))
    }

    /// The formula's slopes, limited so that the span cannot overshoot. `None` asks for a straight span.
    fn slopes(&self, left: f64, right: f64) -> Option<Slopes> {
        let chord = (self.at(right) - self.at(left)) / (right - left);
        let slope = |x| self.slope(x).abs().min(3.0 * chord.abs()).copysign(chord);
        let (start, end) = (slope(left), slope(right));
        let is_straight = (start - chord).abs().max((end - chord).abs()) <= 1e-9 * chord.abs();
        (!is_straight && start.abs().max(end.abs()) <= STEEPEST).then_some((start, end))
    }

    fn is_followed(&self, left: f64, right: f64) -> bool {
        let (start, end, width) = (self.at(left), self.at(right), right - left);
        let lift = |slope: f64| slope * width - (end - start);
        let lifts = self.slopes(left, right).map_or((0.0, 0.0), |slopes| (lift(slopes.0), lift(slopes.1)));

        // The first levels of an XP table are tiny against its range, so wide spans keep near to small values too.
        let most = TOLERANCE * (self.to.1 - self.from.1).abs();
        let least = if width > self.width() / 50.0 { most / 50.0 } else { most };

        (1..PROBES).all(|probe| {
            // The probes crowd towards the ends, where a root is steepest.
            let even = f64::from(probe) / f64::from(PROBES);
            let share = even * even * (3.0 - 2.0 * even);
            let bulge = share * (1.0 - share) * (lifts.0 * (1.0 - share) - lifts.1 * share);
            let want = self.at(left + width * share);
            (start + (end - start) * share + bulge - want).abs() <= (0.002 * want.abs()).max(least).min(most)
        })
    }
}

/// The unchecked curve that leaves `first` along spans, each with its shape, its slopes if a Bézier, and its end.
pub(in crate::curve) fn joined(
    first: (f64, f64),
    spans: impl IntoIterator<Item = (Shape, Slopes, (f64, f64))>,
) -> Curve {
    let key_at = |(x, y)| CurveKey { x, y, ..CurveKey::blank() };
    let mut curve = Curve::blank();
    let (mut key, mut follows_bezier) = (key_at(first), false);
    for (shape, slopes, end) in spans {
        let mut next = key_at(end);
        key.shape = shape;
        if shape == Shape::Bezier {
            (key.out_slope, next.in_slope) = slopes;
            key.broken = follows_bezier && key.in_slope != key.out_slope;
        }
        curve.keys.insert(curve.keys.len(), key);
        (key, follows_bezier) = (next, shape == Shape::Bezier);
    }
    curve.keys.insert(curve.keys.len(), key);
    curve
}
