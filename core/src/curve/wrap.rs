//! Curves that go on outside their keys, in laps as long as the keys reach.

use std::ops::RangeInclusive;

use super::{Curve, CurveKey, MOST_KEYS, Shape};
use crate::math::{SLACK, tidy};
use crate::param::{Node, choices};

choices! {
    /// What a curve does before its first key, or from its last.
    enum Wrap {
        Hold = "hold",
        /// A lap's start wins over the end of the lap before it, as in Unity.
        Repeat = "repeat",
        PingPong = "ping_pong",
    }
}

/// Lap 0 is that of the keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Laps {
    pub(super) first: f64,
    pub(super) last: f64,
    before: Wrap,
    after: Wrap,
}

impl Laps {
    /// The lap that `x` is in, which is 0 on a side that holds.
    fn at(self, x: f64) -> f64 {
        let lap = ((x - self.first) / (self.last - self.first) + SLACK).floor();
        if self.wrap(lap) == Wrap::Hold { 0.0 } else { lap }
    }

    fn wrap(self, lap: f64) -> Wrap {
        if lap < 0.0 { self.before } else { self.after }
    }

    pub(super) fn is_mirrored(self, lap: f64) -> bool {
        self.wrap(lap) == Wrap::PingPong && lap % 2.0 != 0.0
    }

    /// The x among the keys at which the curve has the value that it has at `x`.
    pub(super) fn fold(self, x: f64) -> f64 {
        let lap = self.at(x);
        let x = x - lap * (self.last - self.first);
        if self.is_mirrored(lap) { self.first + self.last - x } else { x }
    }

    /// Where an x among the keys comes again in `lap`.
    pub(super) fn unfold(self, x: f64, lap: f64) -> f64 {
        (if self.is_mirrored(lap) { self.first + self.last - x } else { x }) + lap * (self.last - self.first)
    }

    /// The laps that a range touches, unless they are more than `most`.
    pub(super) fn over(self, (from, to): (f64, f64), most: usize) -> Option<RangeInclusive<i64>> {
        let (first, last) = (self.at(from), self.at(to));
        (last - first < most as f64).then_some(first as i64..=last as i64)
    }
}

impl Curve {
    /// `None` for a curve that is flat outside its keys.
    pub(super) fn laps(&self) -> Option<Laps> {
        let ((first, last), before, after) = (self.x_range(), self.wrap_before, self.wrap_after);
        (first < last && [before, after] != [Wrap::Hold; 2]).then_some(Laps { first, last, before, after })
    }

    pub fn wraps(&self) -> bool {
        self.laps().is_some()
    }

    /// The same keys, flat outside them.
    pub(crate) fn held(&self) -> Self {
        Self { wrap_before: Wrap::Hold, wrap_after: Wrap::Hold, ..self.clone() }
    }

    /// The same keys, going on outside them as `other` does.
    pub fn wrapped_like(self, other: &Self) -> Self {
        Self { wrap_before: other.wrap_before, wrap_after: other.wrap_after, ..self }
    }

    /// A curve that does not wrap and has the same values over `range`, if it does not take too many keys.
    pub(crate) fn unrolled(&self, (from, to): (f64, f64)) -> Option<Self> {
        let laps = self.laps()?;
        let (from, to, gap) = (from.min(laps.first), to.max(laps.last), 1e-8 * (laps.last - laps.first));
        let once = self.reversible_keys(gap);

        let mut keys: Vec<CurveKey> = Vec::new();
        for lap in laps.over((from, to), MOST_KEYS / once.len())?.map(|lap| lap as f64) {
            let own = if laps.is_mirrored(lap) { mirrored(&once) } else { once.clone() };
            let mut own: Vec<_> =
                own.into_iter().map(|key| CurveKey { x: tidy(laps.unfold(key.x, lap)), ..key }).collect();
            match keys.pop() {
                Some(end) if end.y == own[0].y => (own[0].in_slope, own[0].in_weight) = (end.in_slope, end.in_weight),
                Some(end) => keys.push(CurveKey { x: end.x - gap / 2.0, shape: Shape::Linear, ..end }),
                None => {}
            }
            keys.extend(own);
        }

        let start = keys.partition_point(|key| key.x <= from).saturating_sub(1);
        let end = keys.partition_point(|key| key.x < to);
        let mut curve = Self::blank();
        for key in keys.into_iter().take(end + 1).skip(start) {
            curve.keys.insert(curve.keys.len(), key);
        }
        curve.check(&Default::default()).is_ok().then_some(curve)
    }

    /// Keys whose spans depend on no others and can be turned round: a step rises over `gap`.
    fn reversible_keys(&self, gap: f64) -> Vec<CurveKey> {
        let smooth = self.keys.keyed().filter(|(_, key)| key.shape == Shape::Smooth).map(|(key, _)| key).collect();
        let curve = self.with_shape(&smooth, Shape::Bezier);
        let mut keys = Vec::new();
        for (index, key) in curve.keys.iter().enumerate() {
            match curve.keys.get(index + 1).filter(|_| key.shape == Shape::Step) {
                Some(next) => {
                    keys.extend([key.x, next.x - gap].map(|x| CurveKey { x, shape: Shape::Linear, ..key.clone() }))
                }
                None => keys.push(key.clone()),
            }
        }
        keys
    }
}

/// In reverse order, each with its own x still.
fn mirrored(keys: &[CurveKey]) -> Vec<CurveKey> {
    let turned = keys.iter().enumerate().rev().map(|(index, key)| CurveKey {
        shape: keys[index.saturating_sub(1)].shape,
        in_slope: -key.out_slope,
        out_slope: -key.in_slope,
        in_weight: key.out_weight,
        out_weight: key.in_weight,
        ..key.clone()
    });
    turned.collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::curve::tests::{any_curve, of};
    use crate::testing::quick;

    fn ramp(wrap_before: Wrap, wrap_after: Wrap) -> Curve {
        Curve { wrap_before, wrap_after, ..of(json!([{"x": 1, "y": 0}, {"x": 5, "y": 8}])) }
    }

    #[test]
    fn each_side_holds_repeats_or_turns_round() {
        let xs = [-4.0, 0.0, 2.0, 5.0, 6.0, 10.0];
        for (curve, want) in [
            (ramp(Wrap::Hold, Wrap::Repeat), [0.0, 0.0, 2.0, 0.0, 2.0, 2.0]),
            (ramp(Wrap::Repeat, Wrap::PingPong), [6.0, 6.0, 2.0, 8.0, 6.0, 2.0]),
            (ramp(Wrap::PingPong, Wrap::Hold), [6.0, 2.0, 2.0, 8.0, 8.0, 8.0]),
        ] {
            assert_eq!(xs.map(|x| curve.spline().at(x)), want);
            assert_eq!(Vec::from_iter(curve.spline().sample(xs.into_iter(), SLACK)), want);
        }
    }

    #[test]
    fn an_outline_shows_every_lap() {
        let outline = ramp(Wrap::PingPong, Wrap::Repeat).spline().outline(-1.0, 10.0, 1.0);
        assert_eq!(outline, [(-1.0, 4.0), (1.0, 0.0), (5.0, 8.0), (5.0, 0.0), (9.0, 8.0), (9.0, 0.0), (10.0, 2.0)]);
        assert!(ramp(Wrap::Repeat, Wrap::Repeat).spline().outline(-1e30, 1e30, 1.0).len() <= 4097);
    }

    proptest! {
        #![proptest_config(quick(200))]

        #[test]
        fn an_unrolled_curve_has_the_same_values(
            curve in any_curve(Shape::NAMES),
            wrap_before in prop::sample::select(Wrap::ALL),
            wrap_after in prop::sample::select(&Wrap::ALL[1..]),
        ) {
            prop_assume!(curve.keys.len() > 1);
            let curve = Curve { wrap_before, wrap_after, ..curve };
            let (wrapped, unrolled) = (curve.spline(), curve.unrolled((-30.0, 90.0)).unwrap().spline());
            for x in (0..200).map(|part| -30.0 + 0.6 * f64::from(part)) {
                prop_assert!((wrapped.at(x) - unrolled.at(x)).abs() < 1e-2, "at {x}");
            }
        }
    }
}
