//! The value of an affix: a uniform point of its range, times a uniform factor.

use crate::affix::{Affix, Grade, Span};

/// Two uniform draws, for the range and for the factor. All the stats of an affix share them.
pub(super) type Luck = (f64, f64);

/// The two draws are independent, so this gives the mean value.
pub(super) const AVERAGE: Luck = (0.5, 0.5);

/// A range as a grade rolls it.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    range: (f64, f64),
    factor: (f64, f64),
}

impl Dice {
    pub(super) fn new(grade: &Grade, span: &Span) -> Self {
        Self { range: span.ends(), factor: (grade.roll_min.min(grade.roll_max), grade.roll_min.max(grade.roll_max)) }
    }

    #[inline]
    pub(super) fn value(&self, luck: Luck) -> f64 {
        let between = |(low, high): (f64, f64), share: f64| low + (high - low) * share;
        between(self.range, luck.0) * between(self.factor, luck.1)
    }

    /// The chance of `least` or more. The range or the factor must vary.
    fn tail(&self, least: f64) -> f64 {
        let ((low, high), (weakest, strongest)) = (self.range, self.factor);
        let tail_at = |factor: f64| match low < high {
            true => ((high - least / factor) / (high - low)).clamp(0.0, 1.0),
            false => f64::from(low * factor >= least),
        };
        if weakest == strongest {
            return tail_at(weakest);
        }

        // Between these factors the tail is 0, 1, or a hyperbola.
        let mut cuts = [weakest, least / low, least / high, strongest].map(|cut| cut.max(weakest).min(strongest));
        cuts.sort_by(f64::total_cmp);
        let area = |from: f64, to: f64| match tail_at(from.midpoint(to)) {
            tail if tail == 0.0 || tail == 1.0 || least == 0.0 => tail * (to - from),
            _ => (high * (to - from) - least * libm::log1p((to - from) / from)) / (high - low),
        };
        let sum: f64 = cuts.windows(2).filter(|cut| cut[0] < cut[1]).map(|cut| area(cut[0], cut[1])).sum();
        (sum / (strongest - weakest)).clamp(0.0, 1.0)
    }
}

/// The first of the affix's ranges whose value varies, and its reach. Quality is measured on it.
fn measure(affix: &Affix, grade: &Grade) -> Option<(Dice, (f64, f64))> {
    affix.grants(grade).map(|(_, span)| (Dice::new(grade, span), grade.reach(span))).find(|(_, (low, high))| low < high)
}

/// An affix whose values never vary is always perfect.
pub(super) fn quality(affix: &Affix, grade: &Grade, luck: Luck) -> f64 {
    measure(affix, grade).map_or(1.0, |(dice, (low, high))| ((dice.value(luck) - low) / (high - low)).clamp(0.0, 1.0))
}

pub(super) fn chance_of_quality(affix: &Affix, grade: &Grade, least: f64) -> f64 {
    match measure(affix, grade) {
        Some(_) if least >= 1.0 => 0.0,
        Some((dice, (low, high))) if least > 0.0 => dice.tail(low + (high - low) * least),
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{assert_near, quick};

    #[test]
    fn the_product_of_two_unit_uniforms_has_the_known_tail() {
        let dice = Dice { range: (0.0, 1.0), factor: (0.0, 1.0) };
        assert_near(dice.tail(0.5), 0.5 - 0.5 * std::f64::consts::LN_2, 1e-15);
    }

    proptest! {
        #![proptest_config(quick(150))]

        #[test]
        fn the_tail_agrees_with_a_grid(low in -4..4, width in 0..5, weakest in 0..3, spread in 0..3, least in -9..12) {
            prop_assume!(if spread == 0 { width > 0 && weakest > 0 } else { width > 0 || low != 0 });
            let factor = (f64::from(weakest) / 2.0, f64::from(weakest + spread) / 2.0);
            let dice = Dice { range: (f64::from(low), f64::from(low + width)), factor };
            let least = f64::from(least) / 2.0;
            let steps = || (0..200).map(|step| (f64::from(step) + 0.5) / 200.0);
            let hits = steps().flat_map(|one| steps().filter(move |other| dice.value((one, *other)) >= least)).count();
            assert_near(dice.tail(least), hits as f64 / 40_000.0, 0.004);
        }
    }
}
