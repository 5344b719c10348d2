use proptest::prelude::*;

use super::*;
use crate::curve::{Rounding, Tabulation};
use crate::param::Reason;
use crate::testing::{assert_near, quick};

fn bent(family: Family, from: (f64, f64), to: (f64, f64), bend: f64) -> Formula {
    Formula { bend, ..Formula::new(family, from, to) }
}

#[track_caller]
fn assert_followed(formula: Formula) {
    let curve = formula.curve().unwrap();
    let (spline, range) = (curve.spline(), (formula.to.1 - formula.from.1).abs());
    for (left, right) in curve.keys.iter().zip(curve.keys.iter().skip(1)) {
        for part in 0..=200 {
            let x = left.x + (right.x - left.x) * f64::from(part) / 200.0;
            assert!((spline.at(x) - formula.at(x)).abs() <= 0.001 * range, "{formula:?} at {x}");
        }
    }
    assert_eq!([spline.at(formula.from.0), spline.at(formula.to.0)], [formula.from.1, formula.to.1]);
}

#[test]
fn values_match_hand_worked_ones() {
    assert_near(Formula::new(Family::Linear, (1.0, 10.0), (5.0, 30.0)).at(2.0), 15.0, 1e-12);
    assert_near(Formula::new(Family::Exponential, (0.0, 1.0), (4.0, 16.0)).at(3.0), 8.0, 1e-12);
    assert_near(bent(Family::Power, (1.0, 100.0), (9.0, 2700.0), 1.5).at(4.0), 800.0, 1e-9);
    assert_near(bent(Family::Power, (-2.0, 0.0), (2.0, 16.0), 2.0).at(1.0), 9.0, 1e-12);
    assert_near(Formula::new(Family::Logistic, (0.0, 0.0), (10.0, 8.0)).at(5.0), 4.0, 1e-12);
    assert_near(bent(Family::Diminishing, (0.0, 0.0), (100.0, 80.0), 0.25).at(25.0), 50.0, 1e-12);
}

#[test]
fn equations_are_tidy() {
    let cases = [
        (Formula::new(Family::Linear, (1.0, 10.0), (5.0, 2.0)), "y = 10 − 2 × (x − 1)"),
        (Formula::new(Family::Linear, (1.0, 7.0), (5.0, 7.0)), "y = 7"),
        (Formula::new(Family::Exponential, (1.0, 100.0), (50.0, 1e4)), "y = 100 × 1.098541^(x − 1)"),
        (Formula::new(Family::Exponential, (1.0, 0.0), (50.0, 1e4)), "y = ?"),
        (bent(Family::Power, (1.0, 100.0), (9.0, 2700.0), 1.5), "y = 100 × x^1.5"),
        (bent(Family::Power, (-2.0, 1.0), (2.0, 17.0), 2.0), "y = 1 + (x + 2)^2"),
        (bent(Family::Diminishing, (0.0, 0.0), (100.0, 80.0), 0.25), "y = 100 × x / (x + 25)"),
        (
            Formula::new(Family::Logistic, (0.0, 0.0), (20.0, 1.0)),
            "y = −0.00678365 + 1.01357 / (1 + e^(−0.5 × (x − 10)))",
        ),
    ];
    for (formula, equation) in cases {
        assert_eq!(formula.equation(), equation);
    }
}

#[test]
fn keys_are_few_and_whole() {
    for family in Family::ALL {
        let curve = Formula::new(*family, (1.0, 100.0), (50.0, 1e4)).curve().unwrap();
        assert!(curve.keys.len() <= if family.bend().is_some() { 9 } else { 2 }, "{}", curve.to_json());
        assert!(curve.keys.iter().all(|key| key.x.fract() == 0.0), "{}", curve.to_json());
    }
}

#[test]
fn the_first_levels_of_an_experience_table_are_close() {
    let spline = bent(Family::Power, (1.0, 100.0), (100.0, 1e5), 1.5).curve().unwrap().spline();
    assert_near(spline.at(2.0), 282.84, 2.0);
    assert_near(spline.at(4.0), 800.0, 2.0);
}

#[test]
fn an_exact_curve_gives_the_equation_at_every_level() {
    for (last, step) in [(100_u64, None), (100, Some(10.0)), (2500, None)] {
        let end = (last as f64, (100 * last * last.isqrt()) as f64);
        let curve = bent(Family::Power, (1.0, 100.0), end, 1.5).exact_curve(step).unwrap();
        let rows = curve.values(Tabulation::new(curve.x_range(), Some(1.0), Rounding::Down)).rows;
        // 100 × x^1.5 is the root of 10,000 × x³.
        let want = (1..=last).map(|level| (10_000 * level.pow(3)).isqrt() as f64);
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.value)), Vec::from_iter(want));
    }
    assert_eq!(bent(Family::Power, (0.0, 100.0), (40.0, 900.0), 2.0).exact_curve(None).unwrap().keys.len(), 2);
}

#[test]
fn bad_ends_and_sliders_are_refused() {
    let refusal = |formula: Formula| formula.curve().unwrap_err();
    assert_eq!(refusal(Formula::new(Family::Exponential, (0.0, 0.0), (1.0, 5.0))), Reason::ExponentialThroughZero);
    assert_eq!(refusal(Formula::new(Family::Power, (1.0, 0.0), (1.0, 5.0))), Reason::KeysOutOfOrder);
    assert!(matches!(refusal(bent(Family::Power, (0.0, 0.0), (1.0, 5.0), 0.0)), Reason::OutOfRange { .. }));
}

#[test]
fn the_ends_of_the_sliders_are_followed() {
    for family in Family::ALL {
        for bend in family.bend().into_iter().flat_map(|slider| [slider.min, slider.max]) {
            for (from, to) in [((0.0, 0.0), (1.0, 1.0)), ((-10.0, 5.0), (90.0, -5.0)), ((1.0, 1.0), (50.0, 1e29))] {
                assert_followed(bent(*family, from, to, bend));
            }
        }
    }
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn curves_follow_their_formulas(
        family in prop::sample::select(Family::ALL),
        (start, width) in (-5..20, 1..300),
        (first, last) in (0.1..1e4, 0.1..1e4),
        (bend, middle) in (0.0..1.0_f64, 0.0..=1.0),
    ) {
        let bend = family.bend().map_or(1.0, |slider| slider.min * libm::pow(slider.max / slider.min, bend));
        let (from, to) = ((f64::from(start), first), (f64::from(start + width), last));
        let formula = Formula { family, from, to, bend, middle };
        assert_followed(formula);

        let spline = formula.exact_curve(None).unwrap().spline();
        for x in (start..=start + width).map(f64::from).filter(|_| width > 1) {
            prop_assert!((spline.at(x) / formula.at(x) - 1.0).abs() < 1e-10, "at {x}");
            prop_assert!((spline.at(x + 0.4) - formula.at(x + 0.4)).abs() <= 0.001 * (last - first).abs(), "after {x}");
        }
    }

    #[test]
    fn extreme_formulas_stay_finite(family in prop::sample::select(Family::ALL), numbers in any::<[f64; 7]>()) {
        let [from_x, from_y, to_x, to_y, bend, middle, x] = numbers;
        let usual = Formula::new(family, (from_x, from_y), (to_x, to_y));
        for formula in [usual, Formula { bend, middle, ..usual }] {
            prop_assert!(formula.at(x).is_finite());
            prop_assert!(!formula.equation().contains("NaN"));
            prop_assert!(formula.curve().map_or(true, |curve| curve.spline().at(x).is_finite()));
        }
    }
}
