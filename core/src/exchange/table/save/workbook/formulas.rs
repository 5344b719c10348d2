//! Shared formulas. Only the first cell of a group has the text, so the others need their own when it is removed.
//!
//! calamine's `expand_shared_formula` would move names too: the sheet `Lv1!` becomes `LV2!`, and `Items[HP1]` `Items[HP2]`.

use std::collections::BTreeMap;

use quick_xml::escape::partial_escape;

use crate::exchange::table::workbook::address::{self, COLUMNS, LINES};
use crate::exchange::table::workbook::rows::SheetRow;
use crate::exchange::table::workbook::xml::Splices;

/// Excel's limit is 8,192 characters.
const MAX_FORMULA_BYTES: usize = 4 * 8192;

/// The line, column and text of each group's first cell, where that was removed.
#[derive(Default)]
pub(super) struct Orphans(BTreeMap<usize, (usize, usize, String)>);

impl Orphans {
    pub(super) fn remove(&mut self, row: &SheetRow) {
        for cell in &row.cells {
            if let Some(formula) = &cell.formula
                && let Some(group) = formula.shared
                && (1..=MAX_FORMULA_BYTES).contains(&formula.text.len())
            {
                self.0.insert(group, (row.line, cell.column, formula.text.to_string()));
            }
        }
    }

    pub(super) fn adopt(&self, row: &SheetRow, splices: &mut Splices) {
        for cell in &row.cells {
            if let Some(formula) = cell.formula.as_ref().filter(|formula| formula.text.is_empty())
                && let Some((line, column, text)) = formula.shared.and_then(|group| self.0.get(&group))
            {
                let text = moved(text, row.line - line, cell.column as isize - *column as isize);
                let x = row.tag.prefix();
                splices.replace(formula.span.clone(), format!("<{x}f>{}</{x}f>", partial_escape(text)));
            }
        }
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '$' | '_' | '.' | '\\')
}

/// The formula as it is when copied down and across.
fn moved(formula: &str, down: usize, across: isize) -> String {
    let (mut result, mut rest) = (String::new(), formula);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(rest.len(), |close| close + 2),
            '[' => bracketed_length(rest),
            _ if is_word(first) => rest.find(|next| !is_word(next) && next != ':').unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if is_word(first) && !after.starts_with('!') {
            // The last word before a bracket names a function or a table, even if it is `LOG10`.
            let name =
                if after.starts_with(['(', '[']) { token.rfind(':').map_or(0, |colon| colon + 1) } else { length };
            let ends: Vec<&str> = token[..name].split(':').collect();
            let are_whole = ends.len() == 2
                && ends.iter().all(|end| parts(end).is_some_and(|(left, right)| left.is_empty() || right.is_empty()));
            let ends =
                ends.iter().map(|end| moved_end(end, are_whole, down, across).unwrap_or_else(|| (*end).to_owned()));
            result += &ends.collect::<Vec<_>>().join(":");
            result += &token[name..];
        } else {
            result += token;
        }
        rest = after;
    }
    result
}

/// Of a reference such as `Items[[#This Row],[HP]]`, in which an apostrophe escapes.
fn bracketed_length(text: &str) -> usize {
    let (mut depth, mut characters) = (0_usize, text.char_indices());
    while let Some((at, character)) = characters.next() {
        match character {
            '\'' => _ = characters.next(),
            '[' => depth += 1,
            ']' if depth == 1 => return at + 1,
            ']' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

/// The column and the line of `$B7`, `B` or `$7`, each with its dollar sign.
fn parts(end: &str) -> Option<(&str, &str)> {
    let (column, line) =
        end.split_at(end.rfind(|letter: char| letter.is_ascii_alphabetic()).map_or(0, |last| last + 1));
    let is_column = column.is_empty() || address::column_of(column.trim_start_matches('$')).is_some();
    let is_line = line.is_empty() || address::line_of(line.trim_start_matches('$')).is_some();
    (is_column && is_line && !end.is_empty()).then_some((column, line))
}

/// One end of a range, which may be a whole column or row. Like Excel's, it wraps round the sheet.
fn moved_end(end: &str, is_whole: bool, down: usize, across: isize) -> Option<String> {
    let (column, line) = parts(end).filter(|(column, line)| is_whole || !(column.is_empty() || line.is_empty()))?;
    let new_column = |old| address::letters((old as isize + across).rem_euclid(COLUMNS as isize) as usize);
    let new_line = |old: usize| ((old - 1 + down) % LINES + 1).to_string();
    let column = address::column_of(column).map_or_else(|| column.to_owned(), new_column);
    Some(column + &address::line_of(line).map_or_else(|| line.to_owned(), new_line))
}

#[cfg(test)]
mod tests {
    use super::moved;

    #[test]
    fn only_relative_references_move() {
        let cases = [
            ("B2*$C2+D$2-$E$2", "C4*$C4+E$2-$E$2"),
            ("SUM($B$2:B2)/LOG10(Z9)*1.5E3+2", "SUM($B$2:C4)/LOG10(AA11)*1.5E3+2"),
            ("SUM(A:$B,3:$4)", "SUM(B:$B,5:$4)"),
            (r#""A1 ""B2"""&'Q1 it''s'!A1&Q1!A1&Q1:Q4!A1"#, r#""A1 ""B2"""&'Q1 it''s'!B3&Q1!B3&Q1:Q4!B3"#),
            ("T1[[#This Row],[A1']]]*HP*체력1*Rate2", "T1[[#This Row],[A1']]]*HP*체력1*Rate2"),
            ("A1:INDEX(B1:B9,2)", "B3:INDEX(C3:C11,2)"),
        ];
        for (formula, expected) in cases {
            assert_eq!(moved(formula, 2, 1), expected);
        }
    }
}
