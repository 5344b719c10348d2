use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::curve::tests::{any_curve, of};
use crate::curve::{Family, Formula, Shape};
use crate::testing::quick;

fn table(count: u32, y: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
    (1..=count).map(f64::from).map(|x| (x, y(x))).collect()
}

#[test]
fn steady_curves_have_no_oddities() {
    for count in [5, 10, 50, 1000] {
        for family in Family::ALL {
            for (first, last) in [(100.0, 1e4), (1.0, 1e30), (1e6, 1.0), (3.0, 3.0)] {
                let formula = Formula::new(*family, (1.0, first), (f64::from(count), last));
                assert_eq!(oddities(&table(count, |x| formula.at(x))), [], "{formula:?}");
            }
        }
    }
    assert_eq!(oddities(&table(1000, |x| 100.0 + x + 2.0 * libm::sin(x * 2.0))), []);
}

#[test]
fn a_step_is_a_cliff_if_large_against_the_range_or_the_value() {
    let points = [(0.0, 10.0), (1.0, 10.0), (1.0, 20.0), (5.0, 500.0), (5.0, 520.0), (9.0, 800.0), (9.0, 950.0)];
    let cliffs = [Oddity::Cliff { x: 1.0, from: 10.0, to: 20.0 }, Oddity::Cliff { x: 9.0, from: 800.0, to: 950.0 }];
    assert_eq!(oddities(&points), cliffs);
}

#[test]
fn a_steep_stretch_is_one_cliff_however_it_is_sampled() {
    let cliff = [Oddity::Cliff { x: 40.0, from: 40.0, to: 144.0 }];
    assert_eq!(oddities(&[(1.0, 1.0), (40.0, 40.0), (44.0, 144.0), (100.0, 200.0)]), cliff);
    assert_eq!(oddities(&table(100, |x| x + 25.0 * (x - 40.0).clamp(0.0, 4.0))), cliff);

    let last_level = table(50, |x| if x == 50.0 { 100.0 } else { x });
    assert_eq!(oddities(&last_level), [Oddity::Cliff { x: 49.0, from: 49.0, to: 100.0 }]);
}

#[test]
fn a_reversal_runs_from_peak_to_trough() {
    let points = [(0.0, 0.0), (2.0, 50.0), (3.0, 45.0), (4.0, 45.1), (5.0, 40.0), (9.0, 100.0)];
    let reversal = [Oddity::Reversal { x: 2.0, until: 5.0, by: 10.0 }];
    assert_eq!(oddities(&points), reversal);
    assert_eq!(oddities(&points.map(|(x, y)| (x, -y))), reversal);
    assert_eq!(oddities(&table(1000, |x| x % 2.0)).len(), 50);
}

#[test]
fn a_dip_in_the_first_levels_of_a_steep_curve_is_a_reversal() {
    let experience = table(50, |level| if level == 4.0 { 240.0 } else { 10.0 * level * level * level });
    assert_eq!(oddities(&experience), [Oddity::Reversal { x: 3.0, until: 4.0, by: 30.0 }]);
}

#[test]
fn a_ratio_has_the_corners_and_steps_of_both_curves() {
    let above = of(json!([{"x": 0, "y": 0}, {"x": 1, "y": 8}])).spline();
    let below = of(json!([{"x": 0, "y": 2, "shape": "step"}, {"x": 3, "y": 4}])).spline();
    let outline = [(0.0, 0.0), (1.0, 4.0), (2.0, 4.0), (3.0, 4.0), (3.0, 2.0), (4.0, 2.0)];
    assert_eq!(above.ratio(&below, (0.0, 4.0), 2), [outline]);
}

#[test]
fn a_ratio_breaks_at_zero() {
    let one = of(json!([{"x": 0, "y": 1}])).spline();
    let below = of(json!([{"x": 0, "y": -2}, {"x": 4, "y": 2}])).spline();
    assert_eq!(one.ratio(&below, (0.0, 4.0), 4), [[(0.0, -0.5), (1.0, -1.0)], [(3.0, 1.0), (4.0, 0.5)]]);
    assert_eq!(one.ratio(&below, (0.0, 4.0), 1), [[(0.0, -0.5)], [(4.0, 0.5)]]);
    assert!(one.ratio(&of(json!([{"x": 0, "y": 0}])).spline(), (0.0, 4.0), 4).is_empty());
}

proptest! {
    #![proptest_config(quick(200))]

    #[test]
    fn a_ratio_passes_through_every_corner(above in any_curve(Shape::NAMES), below in any_curve(&["step", "smooth"])) {
        let outlines = above.spline().ratio(&below.spline(), (-5.0, 60.0), 13);
        prop_assert_eq!(outlines.len(), 1);
        prop_assert!(outlines[0].is_sorted_by_key(|point| point.0));
        for key in [&above, &below].into_iter().filter(|curve| curve.keys.len() > 1).flat_map(|curve| curve.keys.iter()) {
            prop_assert!(outlines[0].contains(&(key.x, above.spline().at(key.x) / below.spline().at(key.x))));
        }
    }

    #[test]
    fn extreme_outlines_give_finite_oddities(mut points in prop::collection::vec(any::<(f64, f64)>(), 0..12)) {
        points.sort_by(|left, right| left.0.total_cmp(&right.0));
        let found = format!("{:?}", oddities(&points));
        prop_assert!(!found.contains("NaN") && !found.contains("inf"));
    }
}
