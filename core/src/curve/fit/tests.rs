use proptest::prelude::*;

use super::span::Spans;
use super::*;
use crate::curve::{Curve, Family, Formula, Shape};
use crate::testing::{assert_near, quick};

fn table(count: u32, y: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
    (1..=count).map(f64::from).map(|x| (x, y(x))).collect()
}

fn numbered(values: &[f64]) -> Vec<(f64, f64)> {
    (1..).map(f64::from).zip(values.iter().copied()).collect()
}

fn curve_of(fit: &KeyFit) -> Curve {
    Curve::from_json(&serde_json::from_str(&fit.curve).unwrap()).unwrap()
}

fn shapes(points: &[(f64, f64)], tolerance: f64) -> Vec<Shape> {
    let fit = fit_keys(points, tolerance);
    curve_of(&fit).keys.iter().take(fit.keys - 1).map(|key| key.shape).collect()
}

fn noise(x: f64) -> f64 {
    (libm::sin(x * 12.9898) * 43_758.545_3).fract()
}

#[test]
fn exact_data_gives_its_own_shape() {
    assert_eq!(shapes(&table(50, |x| 0.1 * x - 2.0), 0.0), [Shape::Linear]);
    assert_eq!(shapes(&table(50, |x| 100.0 * libm::pow(1.1, x)), 0.0), [Shape::Exponential]);
    assert_eq!(shapes(&table(10_000, |x| libm::pow(1.001, x)), 0.01), [Shape::Exponential]);
    assert_eq!(shapes(&table(50, |x| x * x * x + x), 0.0), [Shape::Bezier]);
    assert_eq!(shapes(&table(20, |x| 100.0 - (x - 10.5) * (x - 10.5)), 0.001), [Shape::Bezier]);
    assert_eq!(shapes(&table(20, |x| (x / 5.0).floor()), 0.01), [Shape::Step; 4]);
    assert_eq!(shapes(&table(21, |x| (x - 8.0).abs()), 0.01), [Shape::Linear; 2]);
}

#[test]
fn too_few_points_give_one_key_and_no_formula() {
    for points in [&[][..], &[(3.0, 4.0)]] {
        assert_eq!(curve_of(&fit_keys(points, 1.0)).keys.len(), 1);
        assert_eq!(fit_formulas(points), []);
    }
}

#[test]
fn a_bezier_does_not_swing_between_points() {
    let spline = curve_of(&fit_keys(&[(0.0, 0.0), (1.0, 10.0), (99.0, 11.0), (100.0, 12.0)], 0.01)).spline();
    assert!((1..99).all(|x| (9.9..11.1).contains(&spline.at(f64::from(x)))));
}

#[test]
fn long_tables_keep_to_the_tolerance() {
    let fit = fit_keys(&table(10_000, |x| 100.0 * libm::sin(x / 500.0) + noise(x) / 10.0), 0.5);
    assert!(fit.keys <= 12 && fit.error <= 0.5, "{} keys, {}", fit.keys, fit.error);

    let fit = fit_keys(&table(10_000, |x| if x % 997.0 == 0.0 { 9.0 } else { 0.0 }), 0.5);
    assert!(fit.keys <= 22 && fit.error <= 0.5, "{} keys, {}", fit.keys, fit.error);
}

#[test]
fn the_tolerance_widens_rather_than_the_limit_on_keys() {
    let fit = fit_keys(&table(10_000, noise), 0.0);
    assert!((1500..=2000).contains(&curve_of(&fit).keys.len()), "{} keys", fit.keys);
    assert!(fit.error > 0.1 && fit.error < 2.0);
}

#[test]
fn known_formulas_are_recovered() {
    let cases = [
        (Family::Linear, 1.0, 0.5),
        (Family::Exponential, 1.0, 0.5),
        (Family::Power, 2.345, 0.5),
        (Family::Logistic, 13.37, 0.312),
        (Family::Logistic, 35.0, 0.8),
        (Family::Diminishing, 0.123, 0.5),
    ];
    for (family, bend, middle) in cases {
        let formula = Formula { family, from: (1.0, 20.0), to: (60.0, 900.0), bend, middle };
        let best = fit_formulas(&table(60, |x| formula.at(x)))[0];
        assert_eq!(best.formula.family, family);
        assert_near(best.formula.bend, bend, 1e-4);
        assert_near(best.formula.middle, middle, 1e-5);
        assert_near(best.error, 0.0, 1e-3);
    }
}

#[test]
fn the_classic_experience_table_is_a_power() {
    let experience = |level| 100.0 * libm::pow(level, 1.5);
    assert_eq!(fit_formulas(&table(50, experience))[0].formula.equation(), "y = 100 × x^1.5");
    assert!(fit_formulas(&table(10_000, |level| experience(level).round()))[0].error < 2.0);
}

#[test]
fn ends_are_free_and_the_simpler_wins_a_tie() {
    let fits = fit_formulas(&numbered(&[0.0, 3.0, 0.0]));
    let line = fits.iter().find(|fit| fit.formula.family == Family::Linear).unwrap();
    assert_eq!((line.formula.from, line.formula.to, line.error), ((1.0, 1.0), (3.0, 1.0), 2.0));
    assert_near(line.rms, 2.0_f64.sqrt(), 1e-12);
    assert!(fits.iter().all(|fit| fit.formula.family != Family::Exponential));

    for values in [&[5.0, 5.0, 5.0][..], &[1.0, 7.0]] {
        assert_eq!(fit_formulas(&numbered(values))[0].formula.family, Family::Linear);
    }
}

proptest! {
    #![proptest_config(quick(100))]

    #[test]
    fn no_subset_of_points_has_fewer_keys(values in prop::collection::vec(-2.0..8.0, 2..11), tolerance in 0.0..3.0) {
        let points = numbered(&values);
        let (spans, last) = (Spans::new(&points, tolerance), points.len() - 1);
        let subsets = (0..1_usize << (last - 1)).map(|mask| {
            (0..=last).filter(|index| index % last == 0 || mask >> (index - 1) & 1 == 1).collect::<Vec<_>>()
        });
        let feasible = subsets.filter(|keys| keys.windows(2).all(|pair| spans.fits(pair[0], pair[1])));

        let fit = fit_keys(&points, tolerance);
        prop_assert_eq!(Some(fit.keys), feasible.map(|keys| keys.len()).min());
        let spline = curve_of(&fit).spline();
        prop_assert!(points.iter().all(|(x, y)| (spline.at(*x) - y).abs() <= tolerance + 1e-9));
    }

    #[test]
    fn a_rising_cubic_with_noise_takes_one_span(first in 0.0..1.0, second in 0.0..1.0, count in 5..400_u32) {
        let cubic = |s: f64| 3.0 * s * (1.0 - s) * (first * (1.0 - s) + second * s) + s * s * s;
        let share = |x: f64| (x - 1.0) / f64::from(count - 1);
        let points = table(count, |x| cubic(share(x)) + if share(x).fract() == 0.0 { 0.0 } else { noise(x) / 1000.0 });
        prop_assert_eq!(fit_keys(&points, 0.00101).keys, 2);
    }

    #[test]
    fn extreme_points_give_finite_fits(mut points in prop::collection::vec(any::<(f64, f64)>(), 0..8), tolerance: f64) {
        points.sort_by(|left, right| left.0.total_cmp(&right.0));
        points.dedup_by_key(|point| point.0);
        let fit = fit_keys(&points, tolerance);
        prop_assert!(fit.error.is_finite() && !fit.curve.contains("NaN"));
        for fit in fit_formulas(&points) {
            prop_assert!([fit.error, fit.rms, fit.formula.bend, fit.formula.middle].into_iter().all(f64::is_finite));
        }
    }
}
