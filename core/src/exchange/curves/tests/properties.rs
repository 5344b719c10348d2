use proptest::prelude::*;

use super::*;
use crate::curve::Shape;
use crate::testing::quick;

/// Curves of up to six keys in every shape, with `y` and slopes scaled by `height`.
fn curves(
    width: impl Strategy<Value = f64>,
    height: impl Strategy<Value = f64>,
    most_weight: f64,
) -> impl Strategy<Value = Curve> {
    let handle = move || (-20.0..20.0, prop::option::of(0.0..=most_weight));
    let key = (0.5..10.0, 0.5..100.0, prop::sample::select(Shape::NAMES), handle(), handle());
    (prop::collection::vec(key, 1..7), width, height).prop_map(|(keys, width, height)| {
        let mut x = -12.0;
        let slope = |slope: f64| (slope * height / width).clamp(-STEEPEST, STEEPEST);
        let keys = keys.into_iter().map(|(gap, y, shape, arriving, leaving): (f64, f64, _, _, _)| {
            x += gap;
            json!({
                "x": x * width, "y": y * height, "shape": shape,
                "in": slope(arriving.0), "in_weight": arriving.1, "out": slope(leaving.0), "out_weight": leaving.1,
            })
        });
        of(keys.collect())
    })
}

fn powers(exponents: std::ops::Range<f64>) -> impl Strategy<Value = f64> {
    exponents.prop_map(|exponent| libm::pow(10.0, exponent))
}

/// Reading must not panic, and whatever it calls a curve must be one.
fn check_reading(bytes: &[u8]) {
    is_engine_file(bytes);
    for found in read(bytes).into_iter().flatten().filter(|found| found.curve.is_ok()) {
        of(keys_of(&found));
    }
}

proptest! {
    #![proptest_config(quick(200))]

    #[test]
    fn writing_and_reading_stays_within_the_tolerance(curve in curves(powers(0.0..6.0), powers(-3.0..9.0), 0.9)) {
        for format in Format::ALL {
            let written = write(&curve, "XP", format);
            let error = error_after_reading(&curve, &written, format);

            prop_assert!(written.is_within_tolerance && error <= 1e-3, "{format:?}: {} and {error}", written.error);
            prop_assert!(error <= 1.2 * written.error + 1e-4, "{format:?}: {} but {error}", written.error);
            prop_assert_eq!(of(keys_of(&only(&written.text))).keys.len(), written.keys);
            prop_assert_eq!(is_engine_file(written.text.as_bytes()), format != Format::Csv);
        }
    }

    #[test]
    fn any_curve_is_written_within_the_limits(curve in curves(powers(-25.0..28.0), powers(-29.0..28.0), 1.34)) {
        for format in Format::ALL {
            let written = write(&curve, "XP", format);
            prop_assert!(written.keys <= MOST_KEYS && written.error >= 0.0 && !written.text.contains("NaN"));
            check_reading(written.text.as_bytes());
        }
    }
}

proptest! {
    #![proptest_config(quick(2000))]

    #[test]
    fn no_bytes_panic(bytes in prop::collection::vec(any::<u8>(), 0..200), text in "[-0-9,;\t\n\" .e]{0,40}") {
        check_reading(&bytes);
        check_reading(text.as_bytes());
    }

    #[test]
    fn damaged_files_do_not_panic(
        file in 0..6_usize,
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[-\\[\\]{}(),:=\"\\\\\n 0-9eé]{0,3}"), 1..4),
    ) {
        let copied = clipboard(&[["0", "1", "0", "Infinity"], ["1", "2", "3", "4"], ["1", "5", "0", "0"]]);
        let mut bytes = [PREFAB, SCENE, UNREAL_CSV, UNREAL_JSON, &copied, "x,y\n0,1\n2,3\n4,5"][file].as_bytes().to_vec();
        for (place, length, text) in changes {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + length).min(bytes.len()), text.bytes());
        }
        check_reading(&bytes);
    }
}
