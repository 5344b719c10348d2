//! A formula written out, to read or to copy into code.

use super::{Family, Formula, rounded_within};
use crate::math::{significant, tidy};

const DIGITS: usize = 6;

impl Formula {
    /// Such as `y = 100 × 1.098541^(x − 1)`. Constants have the digits that keep y true to about five.
    ///
    /// A formula that is undefined, or whose constants overflow, reads `y = ?`.
    pub fn equation(&self) -> String {
        format!("y = {}", self.right_side().unwrap_or_else(|| "?".to_owned()))
    }

    fn right_side(&self) -> Option<String> {
        if self.width() <= 0.0 {
            return None;
        }
        if self.from.1 == self.to.1 {
            return number(self.from.1);
        }

        let (start, width) = (self.from.0, self.width());
        let size = self.from.1.abs().max(self.to.1.abs());
        let (offset, scale) = self.offset_and_scale();
        let offset = if offset.abs() < 1e-7 * size && offset != self.from.1 { 0.0 } else { offset };
        let offset = rounded_within(offset, DIGITS, (self.to.1 - self.from.1).abs());
        // A large scale cancels against the offset, and so needs more digits.
        let more = libm::log10((scale / size).abs()).clamp(0.0, 9.0) as usize;
        let factor = |value: f64| significant(value, DIGITS + more);

        match self.family {
            Family::Linear => sum(offset, times(factor(scale / width), &x_minus(start)?)?),
            Family::Exponential => self.exponential(),
            Family::Power => {
                let power = format!("{}^{}", x_minus(self.origin())?, number(tidy(self.bend))?);
                let scale = scale / libm::pow(self.to.0 - self.origin(), self.bend);
                sum(offset, times(factor(scale), &power).filter(|_| scale != 0.0)?)
            }
            Family::Logistic => {
                let middle = x_minus(rounded_within(start + self.middle * width, DIGITS + 1, width))?;
                let exponent = times(significant(-self.bend / width, DIGITS), &middle)?;
                sum(offset, format!("{} / (1 + e^({exponent}))", number(factor(scale))?))
            }
            Family::Diminishing => {
                let half_way = self.bend * width;
                let below = x_minus(rounded_within(start - half_way, DIGITS, half_way))?;
                sum(offset, format!("{} / {below}", times(factor(scale), &x_minus(start)?)?))
            }
        }
    }

    /// By the growth in one unit of x where that reads well, and otherwise by the rate.
    fn exponential(&self) -> Option<String> {
        let (rate, x) = (self.growth() / self.width(), x_minus(self.from.0)?);
        let power = if (1e-4..10.0).contains(&rate.abs()) {
            // The exponent multiplies the base's error.
            let more = libm::log10(self.width()).max(0.0) as usize;
            format!("{}^{x}", number(significant(libm::exp(rate), DIGITS + more))?)
        } else {
            format!("e^({})", times(significant(rate, DIGITS + 1), &x)?)
        };
        times(significant(self.from.1, DIGITS), &power)
    }
}

fn number(value: f64) -> Option<String> {
    let is_plain = value == 0.0 || (1e-5..1e15).contains(&value.abs());
    let text = if is_plain { (value + 0.0).to_string() } else { format!("{value:e}") };
    value.is_finite().then(|| text.replace('-', "−"))
}

fn x_minus(shift: f64) -> Option<String> {
    if shift == 0.0 {
        return Some("x".to_owned());
    }
    Some(format!("(x {} {})", if shift < 0.0 { '+' } else { '−' }, number(shift.abs())?))
}

fn times(factor: f64, term: &str) -> Option<String> {
    Some(if factor == 1.0 { term.to_owned() } else { format!("{} × {term}", number(factor)?) })
}

fn sum(offset: f64, term: String) -> Option<String> {
    if offset == 0.0 {
        return Some(term);
    }
    let (sign, term) = term.strip_prefix('−').map_or(('+', term.as_str()), |rest| ('−', rest));
    Some(format!("{} {sign} {term}", number(offset)?))
}
