//! The ways in which sheets write a choice or a switch.

const SYNONYMS: [(&str, &str); 7] = [
    ("offensive", "offense offence attack 공격"),
    ("defensive", "defense defence 방어"),
    ("utility", "유틸 유틸리티"),
    ("prefix", "접두 접두사"),
    ("suffix", "접미 접미사"),
    ("true", "1 yes y on o"),
    ("false", "0 no n off x"),
];
pub(super) const SWITCH: &[&str] = &["true", "false"];

pub(super) fn word(words: &[&'static str], cell: &str) -> Option<&'static str> {
    let cell = squashed(cell);
    let is_synonym = |word: &str| SYNONYMS.iter().any(|(own, others)| *own == word && is_among(&cell, others));
    words.iter().copied().find(|word| squashed(word) == cell || is_synonym(word))
}

pub(in crate::exchange::sheets) fn is_on(cell: &str) -> bool {
    word(SWITCH, cell) == Some("true")
}

/// Whether a cell is a way to write this word.
pub(in crate::exchange::sheets) fn spells(cell: &str, word: &str) -> bool {
    let (cell, word) = (squashed(cell), squashed(word));
    let is_in = |text: &str, (own, others): &(&str, &str)| text == *own || is_among(text, others);
    cell == word || SYNONYMS.iter().any(|synonyms| is_in(&cell, synonyms) && is_in(&word, synonyms))
}
use crate::exchange::import::words::{is_among, squashed};
