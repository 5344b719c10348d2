//! Tables that stand one under another in a grid.

use super::grid::{Line, Shape};
use super::{Aside, SetAside};

/// How many rows of titles and headers a table may start with.
const MOST_ABOVE: usize = 8;
const MOST_TABLES: usize = 60;

/// The line at which each table starts, unless there is only one. A further one follows an empty row, with a header of
/// its own that has words where the row above has numbers.
pub(super) fn starts(lines: &[Line]) -> Vec<usize> {
    let filled: Vec<&Line> = lines.iter().filter(|line| !line.cells.is_empty()).collect();
    let mut starts = vec![0];
    for at in (1..filled.len()).filter(|at| filled[at - 1].number + 1 < filled[*at].number) {
        let (above, own) = (&filled[starts[starts.len() - 1]..at], &filled[at..]);
        let Some(data) = own.iter().take(MOST_ABOVE).position(|line| line.has(Shape::Number)) else { continue };
        let is_header = |line: &&Line| {
            let is_over_numbers =
                |other: &Line| line.shapes().zip(other.shapes()).any(|own| own == (Shape::Word, Shape::Number));
            line.filled().count() * 2 > own[data].filled().count().max(2)
                && filled[at - 1].has(Shape::Number)
                && is_over_numbers(own[data])
                && (is_over_numbers(filled[at - 1]) || line.cells.len() != filled[at - 1].cells.len())
        };
        let is_repeat = |line: &&Line| above.iter().take(MOST_ABOVE).any(|other| other.cells == line.cells);
        if starts.len() < MOST_TABLES && own[..data].iter().any(|line| is_header(line) && !is_repeat(line)) {
            starts.push(at);
        }
    }
    starts.iter().filter(|_| starts.len() > 1).map(|at| filled[*at].number).collect()
}

/// Empties the lines of all tables but one, and gives them.
pub(super) fn take_others(lines: &mut [Line], starts: &[usize], table: usize) -> Vec<SetAside> {
    let first = if table == 0 { Some(&0) } else { starts.get(table) };
    let own = *first.unwrap_or(&usize::MAX)..*starts.get(table + 1).unwrap_or(&usize::MAX);
    let others = lines.iter_mut().filter(|line| !own.contains(&line.number) && !line.cells.is_empty());
    let take = |line: &mut Line| {
        let Line { number, cells, .. } = std::mem::replace(line, Line::new(line.number));
        SetAside { line: number, reason: Aside::OtherTable, cells }
    };
    others.map(take).collect()
}
