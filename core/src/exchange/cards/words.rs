//! What designers call a card's fields and their values, in English and Korean.

use crate::project::Destination;
use crate::runs::CardKind;

/// Headers of what is said about a card, and does nothing in a game.
const REMARKS: &[&str] = &[
    "note",
    "notes",
    "memo",
    "comment",
    "comments",
    "flavor",
    "flavour",
    "flavortext",
    "no",
    "index",
    "비고",
    "메모",
    "순번",
];

const KINDS: [(CardKind, &[&str]); 4] = [
    (CardKind::Attack, &["attack", "공격"]),
    (CardKind::Skill, &["skill", "스킬", "기술"]),
    (CardKind::Power, &["power", "파워", "능력"]),
    (CardKind::Status, &["status", "상태", "상태이상"]),
];

const NO_CLASS: &[&str] = &[
    "",
    "neutral",
    "common",
    "colorless",
    "colourless",
    "all",
    "any",
    "none",
    "shared",
    "중립",
    "공용",
    "공통",
    "무색",
    "전체",
    "없음",
];

const YES: &[&str] = &["true", "1", "yes", "y", "o", "○", "✓", "✔", "예"];
const NO: &[&str] = &["false", "0", "no", "n", "x", "×", "-", "아니오", "아니요"];

/// In lower case, with only its letters and digits, and without a leading or trailing "card".
fn squashed(text: &str) -> String {
    let text: String = text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let short = ["card", "카드"].iter().find_map(|card| text.strip_prefix(card).or(text.strip_suffix(card)));
    match short {
        Some(short) if text != "discard" => short.into(),
        _ => text,
    }
}

/// The field that a header names. A unit in brackets does not count, and a bare "card" is the name.
pub(super) fn field(header: &str) -> Option<&'static str> {
    let header = header.split(['(', '[']).next().filter(|header| header.contains(char::is_alphanumeric))?;
    let header = Some(squashed(header)).filter(|header| !header.is_empty()).unwrap_or_else(|| "name".into());
    let mut fields = Destination::Cards.row().fields().iter().filter(|field| field.headers().next().is_some());
    fields
        .find(|field| squashed(field.name) == header || field.headers().any(|own| own == header))
        .map(|field| field.name)
}

pub(super) fn is_remark(header: &str) -> bool {
    REMARKS.contains(&&*squashed(header))
}

pub(super) fn is_curse(kind: &str) -> bool {
    field(kind) == Some("curse")
}

/// A curse is a status.
pub(super) fn kind(cell: &str) -> Option<CardKind> {
    let word = squashed(cell);
    let found = KINDS.iter().find(|(_, words)| words.contains(&&*word));
    found.map(|(kind, _)| *kind).or(is_curse(cell).then_some(CardKind::Status))
}

pub(super) fn is_no_class(cell: &str) -> bool {
    NO_CLASS.contains(&&*squashed(cell))
}

pub(super) fn flag(cell: &str) -> Option<bool> {
    let word = cell.to_lowercase();
    [(YES, true), (NO, false)].into_iter().find(|(words, _)| words.contains(&&*word)).map(|(_, flag)| flag)
}
