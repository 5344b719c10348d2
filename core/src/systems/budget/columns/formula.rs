//! Renames a column in the text of a formula, and leaves the rest as it was typed.

use crate::budget::Expression;
use crate::param::{Reason, check_text};

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '.')
}

fn names(token: &str, column: &str) -> bool {
    Expression::parse(token).is_ok_and(|token| token.columns() == [column])
}

pub(super) fn renamed(formula: &str, old: &str, new: &str) -> Result<String, Reason> {
    let bare = Some(new.to_owned()).filter(|new| new.chars().all(is_word));
    let spelling = bare.into_iter().chain([format!("[{new}]")]).find(|token| names(token, new));

    let (mut text, mut rest) = (String::new(), formula);
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '[' => rest.find(']').map(|close| close + 1),
            _ if is_word(first) => rest.find(|letter| !is_word(letter)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(end.unwrap_or(rest.len()));
        text += if names(token, old) { spelling.as_deref().ok_or(Reason::NameUnusable)? } else { token };
    }
    check_text(&text).map(|()| text)
}
