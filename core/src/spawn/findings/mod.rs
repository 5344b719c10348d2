//! What is wrong with a design that is itself valid: some of it shows in the parameters, some only in the runs.

mod measured;
mod planned;
mod waves;

use std::ops::Range;

pub use measured::measured_findings;

/// The maximal ranges of consecutive positions at which `holds` is true.
fn stretches(holds: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (position, _) in holds.enumerate().filter(|(_, holds)| *holds) {
        match ranges.last_mut() {
            Some(last) if last.end == position => last.end += 1,
            _ => ranges.push(position..position + 1),
        }
    }
    ranges
}

#[cfg(test)]
mod tests;
