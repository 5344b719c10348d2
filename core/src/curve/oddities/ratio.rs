//! One curve over another, such as enemy HP over player DPS.

use super::SAME;
use crate::curve::Spline;

const MOST_PARTS: usize = 10_000;

impl Spline {
    /// Outlines of `self / below` over a finite `range`, cut into `parts` equal parts (10,000 at most) and at the keys
    /// of both curves. A step in either gives two points at one x.
    ///
    /// An outline ends where `below` is zero or changes sign. A dip through zero and back within one part is missed.
    pub fn ratio(&self, below: &Spline, range: (f64, f64), parts: usize) -> Vec<Vec<(f64, f64)>> {
        let xs = stops([self, below], range, parts.clamp(1, MOST_PARTS));
        let mut samples = Vec::with_capacity(xs.len());
        for (index, &x) in xs.iter().enumerate() {
            if let Some(previous) = index.checked_sub(1) {
                samples.push((x, self.arriving(xs[previous], x), below.arriving(xs[previous], x)));
            }
            samples.push((x, self.at(x), below.at(x)));
        }
        samples.dedup();

        let mut outlines = Vec::new();
        let mut outline = Vec::new();
        for (index, &(x, dividend, divisor)) in samples.iter().enumerate() {
            let before = samples[index.saturating_sub(1)].2;
            let after = samples.get(index + 1).map_or(divisor, |next| next.2);
            let is_zero = divisor.abs() <= SAME * before.abs().min(after.abs());
            let ratio = Some(dividend / divisor + 0.0).filter(|ratio| ratio.is_finite() && !is_zero);

            if ratio.is_none() || (before < 0.0) != (divisor < 0.0) {
                outlines.push(std::mem::take(&mut outline));
            }
            outline.extend(ratio.map(|ratio| (x, ratio)));
        }
        outlines.push(outline);
        outlines.retain(|outline| !outline.is_empty());
        outlines
    }

    /// The limit at `x` from the left, with no key between `previous` and `x`. Only a step's differs from the value.
    fn arriving(&self, previous: f64, x: f64) -> f64 {
        let held = self.at(previous);
        if self.at(x.next_down()) == held { held } else { self.at(x) }
    }
}

/// In rising order: the ends, the keys between them, and the borders of equal parts that are not on a key.
fn stops(splines: [&Spline; 2], (from, to): (f64, f64), parts: usize) -> Vec<f64> {
    if from > to {
        return Vec::new();
    }
    let near = SAME * to - SAME * from;

    let mut stops = vec![from, to];
    for spline in splines {
        // An outline may reach a key a last bit off, just before it gives the key itself.
        let corners = spline.outline(from, to, f64::INFINITY);
        stops.extend(corners.windows(2).filter(|pair| pair[1].0 - pair[0].0 > near).map(|pair| pair[0].0));
    }
    stops.sort_by(f64::total_cmp);

    let is_apart = |x: &f64| stops.get(stops.partition_point(|key| *key < x - near)).is_some_and(|key| *key > x + near);
    let half = to / 2.0 - from / 2.0;
    let borders = (1..parts).map(|part| 2.0 * (from / 2.0 + half / parts as f64 * part as f64));
    let borders: Vec<f64> = borders.filter(is_apart).collect();

    stops.extend(borders);
    stops.sort_by(f64::total_cmp);
    stops.dedup();
    stops
}
