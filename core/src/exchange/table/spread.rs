//! Dice and ranges, where one number is wanted.

use super::number::{Decimal, parse_number, plain, to_ascii, without_noise};

/// What is typed where one number is wanted: any form of [`parse_number`], or dice or a range, which give their mean.
pub fn parse_amount(text: &str) -> Option<f64> {
    parse_number(text).or_else(|| mean(text, Decimal::Point)).or_else(|| mean(text, Decimal::Comma))
}

/// That of `2d6+3`, `d20`, `10-15` or `10~15`. A range must rise, so that a stage such as `1-1` is none.
pub(super) fn mean(cell: &str, decimal: Decimal) -> Option<f64> {
    let text: String = cell.chars().take(64).map(to_ascii).filter(|letter| *letter != ' ').collect();
    // A leading zero belongs to a date or an id.
    let amount = |text: &str| plain(text, decimal).filter(|_| !matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]));
    let whole = |text: &str| text.parse::<u16>().ok().filter(|count| *count > 0).map(f64::from);

    let mean = match text.split_once(['d', 'D']) {
        Some((count, rest)) => {
            let (faces, bonus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            let bonus = if bonus.is_empty() { 0 } else { bonus.parse::<i32>().ok()? };
            (if count.is_empty() { 1.0 } else { whole(count)? }) * (whole(faces)? + 1.0) / 2.0 + f64::from(bonus)
        }
        None => {
            let (low, high) = text.split_once(['-', '~'])?;
            let (low, high) = amount(low).zip(amount(high)).filter(|(low, high)| low < high)?;
            low / 2.0 + high / 2.0
        }
    };
    Some(without_noise(mean))
}
