//! Rounding that people can read, with the same result on every platform.

/// Times, costs and hit points this close are equal.
pub(crate) const SLACK: f64 = 1e-9;

/// The digits of a number that arithmetic leaves free of noise.
const SURE_DIGITS: usize = 14;

/// Rounds to `digits` significant decimal digits (at least one). A half goes away from zero, in the decimal that is
/// seen: 1.755 gives 1.76, though the nearest float is a little less than 1.755.
pub fn significant(value: f64, digits: usize) -> f64 {
    match digits.max(1) {
        digits if digits < SURE_DIGITS => rounded(value, |_| digits as i32).unwrap_or(value),
        digits => format!("{value:.*e}", digits - 1).parse().unwrap_or(value),
    }
}

/// Rounds to decimal `places`, by the rule of [`significant`]. It never gives `-0`.
pub fn to_places(value: f64, places: u8) -> f64 {
    let scale = libm::pow(10.0, places.into());
    let of_long = || Some((value * scale).round() / scale).filter(|own| own.is_finite()).unwrap_or(value);
    rounded(value, |exponent| exponent + 1 + i32::from(places)).unwrap_or_else(of_long) + 0.0
}

/// With exactly these decimal `places`. `format!("{:.2}")` has another rule, and writes 1.755 as 1.75.
pub fn fixed(value: f64, places: u8) -> String {
    format!("{:.*}", usize::from(places), to_places(value, places))
}

/// Keeps as many of the sure digits as `kept` gives for the power of ten of the first. There is no result where that
/// would be all of them.
fn rounded(value: f64, kept: impl FnOnce(i32) -> i32) -> Option<f64> {
    let text = format!("{:.*e}", SURE_DIGITS - 1, value.abs());
    let (digits, exponent) = text.split_once('e')?;
    let (digits, exponent) = (digits.replace('.', "").parse::<u64>().ok()?, exponent.parse::<i32>().ok()?);
    let kept = kept(exponent).max(-1);
    let unit = 10_u64.pow(u32::try_from(SURE_DIGITS as i32 - kept).ok().filter(|dropped| *dropped > 0)?);
    let size: f64 = format!("{}e{}", (digits + unit / 2) / unit, exponent + 1 - kept).parse().ok()?;
    Some(size.copysign(value))
}

/// Removes the noise that arithmetic leaves in the last bits: `0.1 + 0.2` becomes `0.3`, and `-0` becomes `0`.
pub fn tidy(value: f64) -> f64 {
    significant(value, SURE_DIGITS) + 0.0
}

/// The multiple of a positive `step` that is nearest to `value`.
pub fn round_to_step(value: f64, step: f64) -> f64 {
    tidy((value / step).round() * step)
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least the positive `rough`.
pub fn round_step(rough: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(rough).floor());
    let multiple = [1.0, 2.0, 5.0].into_iter().find(|multiple| multiple * power >= rough * (1.0 - 1e-12));
    tidy(multiple.unwrap_or(10.0) * power)
}

/// The smallest step that reads well on a clock and is at least the positive `rough` seconds.
pub fn round_seconds(rough: f64) -> f64 {
    const STEPS: [f64; 13] = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0];
    if rough <= 0.5 {
        return round_step(rough);
    }
    STEPS.into_iter().find(|step| *step >= rough).unwrap_or_else(|| round_step(rough / 3600.0) * 3600.0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::quick;

    #[test]
    fn a_half_goes_away_from_zero_in_the_decimal_that_is_seen() {
        let halves = [1.755, -1.755, 1.005, 0.125, 1.3 * 1.35, 9.995];
        assert_eq!(halves.map(|value| fixed(value, 2)), ["1.76", "-1.76", "1.01", "0.13", "1.76", "10.00"]);
        assert_eq!(halves.map(|value| significant(value, 3)), [1.76, -1.76, 1.01, 0.125, 1.76, 10.0]);
        assert_eq!([2.5, 0.5, 0.285 * 100.0, -0.4, 0.04].map(|value| fixed(value, 0)), ["3", "1", "29", "0", "0"]);
        assert_eq!([1.754_999_999, 0.0, 1e-300].map(|value| fixed(value, 2)), ["1.75", "0.00", "0.00"]);
    }

    #[test]
    fn rounding_keeps_long_and_endless_numbers() {
        assert_eq!(fixed(123_456_789_012_345.5, 0), "123456789012346");
        assert_eq!([f64::MAX, f64::INFINITY].map(|value| to_places(value, 2)), [f64::MAX, f64::INFINITY]);
        assert_eq!(significant(f64::NEG_INFINITY, 3), f64::NEG_INFINITY);
        assert!(significant(f64::NAN, 3).is_nan() && to_places(f64::NAN, 1).is_nan());
    }

    proptest! {
        #![proptest_config(quick(256))]

        #[test]
        fn rounding_agrees_with_whole_numbers(thousandths in 0..1_000_000_000_u64) {
            let (value, hundredths) = (thousandths as f64 / 1000.0, (thousandths + 5) / 10);
            prop_assert_eq!(fixed(value, 2), format!("{}.{:02}", hundredths / 100, hundredths % 100));
            if thousandths >= 10 {
                prop_assert_eq!(significant(-value, thousandths.ilog10() as usize), -(hundredths as f64) / 100.0);
            }
        }
    }

    #[test]
    fn rounding_leaves_no_noise() {
        assert_eq!(tidy(0.1 + 0.2), 0.3);
        assert_eq!(round_to_step(0.29, 0.1), 0.3);
        assert_eq!(round_to_step(137.3, 0.5), 137.5);
        assert_eq!(significant(244.949, 3), 245.0);
        assert!(round_to_step(-0.01, 1.0).is_sign_positive());
    }

    #[test]
    fn steps_are_round() {
        assert_eq!([0.011, 0.2, 3.0, 70.0, 1000.0].map(round_step), [0.02, 0.2, 5.0, 100.0, 1000.0]);
        assert_eq!([0.15, 0.7, 11.0, 84.0, 9000.0].map(round_seconds), [0.2, 1.0, 15.0, 120.0, 18_000.0]);
    }
}
