//! The cells in which two versions of a spreadsheet's range differ, as rectangles that can be pasted.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::exchange::table::delimited::Fields;
use crate::exchange::table::letters;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// Such as `B2:C4`, where the range starts at A1.
    pub address: String,
    pub text: String,
}

/// No row may have moved between the two.
pub fn changed_blocks(before: &str, after: &str) -> Vec<Block> {
    let (before, after) = (cells(before), cells(after));
    // Each stretch of changed cells in a row lengthens the block above it, if that has the same columns.
    let (mut blocks, mut open) = (Vec::<(Range<usize>, Range<usize>)>::new(), BTreeMap::new());
    for (row, cells) in after.iter().enumerate() {
        let is_changed =
            |at: &usize| cells[*at] != before.get(row).and_then(|own| own.get(*at)).copied().unwrap_or_default();
        for stretch in Vec::from_iter((0..cells.len()).filter(is_changed)).chunk_by(|left, right| left + 1 == *right) {
            let columns = stretch[0]..stretch[0] + stretch.len();
            match open.get(&(columns.start, columns.end)).map(|at: &usize| &mut blocks[*at].0) {
                Some(rows) if rows.end == row => rows.end += 1,
                _ => {
                    open.insert((columns.start, columns.end), blocks.len());
                    blocks.push((row..row + 1, columns));
                }
            }
        }
    }

    let block = |(rows, columns): (Range<usize>, Range<usize>)| {
        let [first, last] = [(columns.start, rows.start + 1), (columns.end - 1, rows.end)]
            .map(|(column, line)| format!("{}{line}", letters(column)));
        let lines: Vec<_> = after[rows].iter().map(|cells| cells[columns.clone()].join("\t") + "\n").collect();
        Block { address: if first == last { first } else { format!("{first}:{last}") }, text: lines.concat() }
    };
    blocks.into_iter().map(block).collect()
}

/// As they are written, with any quotes.
fn cells(text: &str) -> Vec<Vec<&str>> {
    let fields: Vec<_> = Fields::new(text, '\t').collect();
    fields.split_inclusive(|field| field.ends_row).map(|row| row.iter().map(|field| field.written).collect()).collect()
}
