use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::param::Node;
use crate::testing::{assert_near, quick};

static ANY_CURVE: LazyLock<Param> = LazyLock::new(|| {
    let axis = || number(0.0, Unit::Plain).limits(-1e12, 1e12);
    curve(axis(), axis(), &[])
});

pub(crate) fn of(keys: Json) -> Curve {
    let mut curve = Curve::blank();
    curve.assign(&ANY_CURVE, &json!({"keys": keys})).unwrap();
    curve
}

/// Curves of up to six keys with positive values, in the given shapes.
pub(crate) fn any_curve(shapes: &'static [&'static str]) -> impl Strategy<Value = Curve> {
    let weight = || prop::option::of(0.0..=1.0);
    let key = (0.1..10.0, 0.5..100.0, prop::sample::select(shapes), -20.0..20.0, -20.0..20.0, weight(), weight());
    prop::collection::vec(key, 1..7).prop_map(|keys| {
        let mut x = -3.0;
        let keys = keys.into_iter().map(|(width, y, shape, slope_in, slope_out, in_weight, out_weight): (f64, f64, _, f64, f64, Option<f64>, Option<f64>)| {
            x += width;
            json!({"x": x, "y": y, "shape": shape, "in": slope_in, "out": slope_out, "in_weight": in_weight, "out_weight": out_weight})
        });
        of(keys.collect())
    })
}

#[test]
fn each_shape_has_its_hand_worked_values() {
    let at = |shape: &str, x: f64| of(json!([{"x": 2, "y": 10, "shape": shape}, {"x": 6, "y": 40}])).spline().at(x);

    assert_eq!([at("linear", -9.0), at("linear", 3.0), at("linear", 99.0)], [10.0, 17.5, 40.0]);
    assert_eq!([at("step", 5.999), at("step", 6.0)], [10.0, 40.0]);
    assert_near(at("exponential", 4.0), 20.0, 1e-12);
    assert_near(at("smooth", 3.0), 17.5, 1e-12);
    // With flat handles a Bézier is 3s² − 2s³.
    assert_near(at("bezier", 3.0), 10.0 + 30.0 * 0.156_25, 1e-12);
}

#[test]
fn smooth_is_pchip() {
    // Secants 1 and 3 give the slopes 0, 1.5 and 4.
    let keys = json!([{"x": 0, "y": 0, "shape": "smooth"}, {"x": 1, "y": 1, "shape": "smooth"}, {"x": 2, "y": 4}]);
    let spline = of(keys).spline();

    assert_near(spline.at(0.5), 0.3125, 1e-12);
    assert_near(spline.at(1.5), 2.1875, 1e-12);
}

#[test]
fn a_weighted_bezier_follows_its_parametric_form() {
    let keys = json!([
        {"x": 0, "y": 1, "shape": "bezier", "out": 2, "out_weight": 0.8},
        {"x": 10, "y": 5, "in": -1, "in_weight": 0.1},
    ]);
    let spline = of(keys).spline();

    for step in 0..=20 {
        let (u, v) = (f64::from(step) / 20.0, 1.0 - f64::from(step) / 20.0);
        let mix = |[a, b, c, d]: [f64; 4]| v * v * v * a + 3.0 * v * v * u * b + 3.0 * v * u * u * c + u * u * u * d;
        assert_near(spline.at(mix([0.0, 8.0, 9.0, 10.0])), mix([1.0, 17.0, 6.0, 5.0]), 1e-9);
    }
}

#[test]
fn an_outline_has_the_corners_of_a_step() {
    let spline = of(json!([{"x": 1, "y": 1, "shape": "step"}, {"x": 2, "y": 5}])).spline();
    assert_eq!(spline.outline(0.0, 3.0, 0.1), [(0.0, 1.0), (1.0, 1.0), (2.0, 1.0), (2.0, 5.0), (3.0, 5.0)]);
}

#[test]
fn keys_that_make_no_curve_are_named() {
    let reason = |keys| of(keys).check(&Path::default()).unwrap_err().1;

    assert_eq!(reason(json!([])), Reason::NoKeys);
    assert_eq!(reason(json!([{"x": 1, "y": 1}, {"x": 1, "y": 2}])), Reason::KeysOutOfOrder);
    assert_eq!(
        reason(json!([{"x": 0, "y": 1, "shape": "exponential"}, {"x": 1, "y": 0}])),
        Reason::ExponentialThroughZero
    );
}

fn probes() -> impl Iterator<Item = f64> {
    (0..400).map(|step| -5.0 + f64::from(step) * 0.163)
}

proptest! {
    #![proptest_config(quick(400))]

    #[test]
    fn adding_a_key_keeps_the_shape(curve in any_curve(Shape::NAMES), x in -8.0..40.0) {
        let (added, key) = curve.with_key_at(x).unwrap();
        let (before, after) = (curve.spline(), added.spline());

        prop_assert_eq!(added.keys.by_key(key).unwrap().x, x);
        prop_assert!(added.check(&Path::default()).is_ok());
        for x in probes() {
            prop_assert!((before.at(x) - after.at(x)).abs() < 1e-7, "at {x}: {} became {}", before.at(x), after.at(x));
        }
    }

    #[test]
    fn smooth_never_overshoots(curve in any_curve(&["smooth"])) {
        let spline = curve.spline();
        for (left, right) in curve.keys.iter().zip(curve.keys.iter().skip(1)) {
            let values = (0..=50).map(|step| spline.at(left.x + (right.x - left.x) * f64::from(step) / 50.0));
            let values: Vec<f64> = values.collect();
            prop_assert!(values.windows(2).all(|pair| (pair[1] - pair[0]) * (right.y - left.y).signum() >= -1e-9));
        }
    }

    #[test]
    fn sampling_and_stretching_agree_with_single_values(curve in any_curve(Shape::NAMES)) {
        let (spline, stretched) = (curve.spline(), curve.stretched(2.0).spline());
        for (x, y) in probes().zip(spline.sample(probes(), 0.0)) {
            prop_assert_eq!(y, spline.at(x));
            prop_assert!((y - stretched.at(2.0 * x)).abs() < 1e-7);
        }
    }
}
