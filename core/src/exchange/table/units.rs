//! Unsigned numbers written with units: durations such as `2분 30초`, and magnitudes such as `11.4B` or `1억 2천만`.

use super::number::{Decimal, plain, without_noise};

/// In seconds. Units must come from the largest down.
pub(super) fn duration(text: &str, decimal: Decimal) -> Option<f64> {
    let terms = terms(text, decimal)?;
    let (mut total, mut previous) = (0.0, f64::INFINITY);
    for (amount, unit) in &terms {
        let seconds = match *unit {
            // On its own, `3m` is as likely metres or millions.
            "m" if terms.len() > 1 => 60.0,
            _ => seconds_in(&unit.to_ascii_lowercase())?,
        };
        if seconds >= previous {
            return None;
        }
        (total, previous) = (total + amount * seconds, seconds);
    }
    Some(without_noise(total))
}

pub(super) fn seconds_in(unit: &str) -> Option<f64> {
    match unit {
        "ms" => Some(0.001),
        "s" | "sec" | "secs" | "second" | "seconds" | "초" | "秒" => Some(1.0),
        "min" | "mins" | "minute" | "minutes" | "분" | "分" => Some(60.0),
        "h" | "hr" | "hrs" | "hour" | "hours" | "시간" | "時間" | "小时" => Some(3600.0),
        _ => None,
    }
}

pub(super) fn magnitude(text: &str, decimal: Decimal) -> Option<f64> {
    let terms = terms(text, decimal)?;
    let value = match terms[..] {
        [(amount, "k" | "K")] => amount * 1e3,
        [(amount, "M")] => amount * 1e6,
        [(amount, "b" | "B")] => amount * 1e9,
        [(amount, "t" | "T")] => amount * 1e12,
        _ => myriads(&terms)?,
    };
    Some(without_noise(value))
}

/// East Asian numerals count in sections of four digits: tens, hundreds and thousands add up within a section, and
/// 만, 억 or 조 multiplies the whole section.
fn myriads(terms: &[(f64, &str)]) -> Option<f64> {
    let (mut total, mut section) = (0.0, 0.0);
    let (mut last_large, mut last_small) = (f64::INFINITY, f64::INFINITY);
    for (amount, unit) in terms {
        let mut characters = unit.chars().peekable();
        let small = characters.peek().copied().and_then(within_section);
        if small.is_some() {
            characters.next();
        }
        let small = small.unwrap_or(1.0);
        if amount * small >= last_small {
            return None;
        }
        (section, last_small) = (section + amount * small, small);

        if let Some(character) = characters.next() {
            let large = of_section(character).filter(|large| section * large < last_large && *large < last_large)?;
            (total, section) = (total + section * large, 0.0);
            (last_large, last_small) = (large, f64::INFINITY);
        }
        if characters.next().is_some() {
            return None;
        }
    }

    // In speech `1억 2천` means 1억 2천만, so a last section is certain only after 만 or with nothing before it.
    let is_certain = section == 0.0 || last_large == f64::INFINITY || (last_large == 1e4 && section < 1e4);
    is_certain.then_some(total + section)
}

fn within_section(character: char) -> Option<f64> {
    match character {
        '십' | '十' => Some(1e1),
        '백' | '百' => Some(1e2),
        '천' | '千' => Some(1e3),
        _ => None,
    }
}

fn of_section(character: char) -> Option<f64> {
    match character {
        '만' | '万' => Some(1e4),
        '억' | '億' | '亿' => Some(1e8),
        '조' | '兆' => Some(1e12),
        '경' | '京' => Some(1e16),
        _ => None,
    }
}

/// Each amount with the letters that follow it. Only the last can have none.
fn terms(mut text: &str, decimal: Decimal) -> Option<Vec<(f64, &str)>> {
    let mut terms = Vec::new();
    while !text.is_empty() {
        let (amount, rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let (unit, rest) = rest.split_at(rest.find(|character: char| !character.is_alphabetic()).unwrap_or(rest.len()));
        terms.push((plain(amount.trim(), decimal)?, unit));
        text = rest;
    }
    Some(terms)
}
