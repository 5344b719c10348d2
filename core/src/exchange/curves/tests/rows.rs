//! Written curves against their tables, evaluated in 32-bit floats as the engines do.

use proptest::prelude::*;

use super::*;
use crate::curve::tests::any_curve;
use crate::curve::{CurveKey, Shape, Spline};
use crate::testing::quick;

/// The value that an engine gives at `x` of the file. It solves a weighted span as the spline does.
fn in_engine(keys: &[&CurveKey], spline: &Spline, x: f64) -> f64 {
    let x = spline.folded(x) as f32;
    let passed = keys.partition_point(|key| key.x as f32 <= x);
    let left = keys[passed.saturating_sub(1)];
    let Some(right) = keys.get(passed).filter(|_| x > left.x as f32) else { return (left.y as f32).into() };
    let (from, to, width) = (left.y as f32, right.y as f32, right.x as f32 - left.x as f32);
    let (t, rest) = ((x - left.x as f32) / width, 1.0 - (x - left.x as f32) / width);
    f64::from(match left.shape {
        Shape::Step => from,
        Shape::Linear => from + t * (to - from),
        _ if left.out_weight.or(right.in_weight).is_some() => spline.at(x.into()) as f32,
        _ => {
            let (leaving, arriving) = (left.out_slope as f32 * width / 3.0, right.in_slope as f32 * width / 3.0);
            let inner = 3.0 * rest * t * ((from + leaving) * rest + (to - arriving) * t);
            from * rest * rest * rest + inner + to * t * t * t
        }
    })
}

/// Checks every row in every format, and gives what was written with its curve as read back.
#[track_caller]
fn assert_rows_are_given(curve: &Curve, table: Tabulation) -> Vec<(Written, Curve)> {
    let check = |format: Format| {
        let written = super::super::write(curve, table, "XP", format);
        let (back, (first, last)) = (curve_of(&only(&written.text)), written.x_range);
        assert_eq!(written.misses, [], "{format:?}");

        let (keys, spline) = (Vec::from_iter(back.keys.iter()), back.spline());
        for row in curve.values(table).rows {
            let x = if format.has_unit_x() { (row.x - first) / (last - first) } else { row.x };
            let value = if format == Format::Csv { spline.at(x) } else { in_engine(&keys, &spline, x) };
            match table.rounding {
                Rounding::None => {
                    assert!((value - row.value).abs() <= 2e-6 * row.value.abs() + 2e-4, "{format:?} {row:?}: {value}")
                }
                rounding => assert_eq!(rounding.apply(value), row.value, "{format:?} {row:?}: {value}"),
            }
        }
        (written, back)
    };
    Format::ALL.map(check).into()
}

fn levels(curve: &Curve, rounding: Rounding) -> Tabulation {
    Tabulation::new(curve.x_range(), Some(1.0), rounding)
}

#[test]
fn steep_growth_has_every_level_and_is_near_its_value_between_them() {
    let curve = of(json!([{"x": 1, "y": 100, "shape": "exponential"}, {"x": 60, "y": 1e6}]));
    let rows = curve.values(levels(&curve, Rounding::Nearest)).rows;
    assert_eq!([rows[5].value, rows[6].value], [218.0, 255.0]);

    for rounding in Rounding::ALL {
        for (written, back) in assert_rows_are_given(&curve, levels(&curve, *rounding)) {
            let spline = back.spread_over((1.0, 60.0)).spline();
            let errors =
                (100..6000).map(|part| f64::from(part) / 100.0).map(|x| spline.at(x) / curve.spline().at(x) - 1.0);
            assert!(errors.fold(0.0, |worst: f64, own| worst.max(own.abs())) <= written.error.max(1e-5) * 1.1);
            assert!(written.is_within_tolerance && written.keys <= 200, "{written:?}");
        }
    }
}

#[test]
fn whole_values_survive_rounding_down_and_up() {
    let line = json!([{"x": 1, "y": 100}, {"x": 2500, "y": 250_000}]);
    let stairs =
        json!([{"x": 1, "y": 300, "shape": "step"}, {"x": 30, "y": 700, "shape": "step"}, {"x": 50.001, "y": 9}]);
    let nearly = json!([{"x": 0, "y": 218.999_999}, {"x": 1, "y": 219.000_001}, {"x": 3, "y": 0}]);
    for curve in [line, stairs, nearly].map(of) {
        for rounding in [Rounding::Down, Rounding::Up] {
            assert_rows_are_given(&curve, levels(&curve, rounding));
        }
    }
}

#[test]
fn a_span_that_the_format_holds_gets_no_needless_keys() {
    let curve = of(json!([{"x": 1, "y": 100}, {"x": 500, "y": 50_000}]));
    for rounding in [Rounding::None, Rounding::Nearest] {
        assert!(assert_rows_are_given(&curve, levels(&curve, rounding)).iter().all(|(written, _)| written.keys == 2));
    }
}

#[test]
fn the_keys_of_a_jump_rise_strictly_as_32_bit_floats() {
    let curve = curve_of(&only(include_str!("../../../../tests/fixtures/jump.tres")));
    let written = assert_rows_are_given(&curve, levels(&curve, Rounding::Nearest));

    for (format, (_, back)) in Format::ALL.iter().zip(&written).filter(|(format, _)| **format != Format::Csv) {
        assert!(back.keys.iter().map(|key| key.x as f32).is_sorted_by(|left, right| left < right), "{format:?}");
    }
    assert_eq!(write(&curve, "A", Format::UnrealCsv).text, "---,1,49,49.999996,50,60\r\nA,2,98,100,150,200\r\n");
}

#[test]
fn a_curve_that_wraps_does_so_in_unity_and_is_written_out_elsewhere() {
    let mut curve = of(
        json!([{"x": 10, "y": 1, "shape": "exponential"}, {"x": 14, "y": 81, "shape": "smooth"}, {"x": 20, "y": 5}]),
    );
    (curve.wrap_before, curve.wrap_after) = (Wrap::PingPong, Wrap::Repeat);
    let written = assert_rows_are_given(&curve, Tabulation::new((-15.0, 60.0), Some(1.0), Rounding::Nearest));

    assert!(written[0].0.text.contains(r#""m_PreInfinity":0,"m_PostInfinity":1"#));
    assert_eq!(Vec::from_iter(written.iter().map(|(_, back)| back.wraps())), Format::ALL.map(Format::holds_wraps));
}

proptest! {
    #![proptest_config(quick(60))]

    #[test]
    fn any_curve_gives_its_table(
        curve in any_curve(Shape::NAMES),
        step in prop::sample::select(&[0.3, 1.0, 2.5][..]),
        rounding in prop::sample::select(Rounding::ALL),
    ) {
        prop_assume!(curve.keys.len() > 1);
        assert_rows_are_given(&curve, Tabulation::new(curve.x_range(), Some(step), rounding));
    }
}
