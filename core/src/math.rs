//! Rounding that people can read, with the same result on every platform.

/// Times, costs and hit points this close are equal.
pub(crate) const SLACK: f64 = 1e-9;

/// Rounds to `digits` significant decimal digits (at least one).
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

/// Removes the noise that arithmetic leaves in the last bits: `0.1 + 0.2` becomes `0.3`, and `-0` becomes `0`.
pub fn tidy(value: f64) -> f64 {
    significant(value, 14) + 0.0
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
    use super::*;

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
