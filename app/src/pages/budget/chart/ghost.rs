//! Where the baseline had the curve, and the entries that have moved since.

use std::collections::HashMap;

use ballast_core::budget::{Budget, Comparison, Line, Side};
use leptos::prelude::*;

use super::{Picture, pinned, traced};
use crate::widgets::chart::{Ink, Mark, Plot};

const MOST_MOVED: usize = 300;

pub(super) struct Pinned {
    line: Option<Line>,
    /// Each entry's height in the chart, by its id.
    heights: HashMap<String, f64>,
}

impl Pinned {
    pub(super) fn new(budget: &Budget, side: Side) -> Self {
        let Comparison { rows, line, .. } = Comparison::new(budget, side);
        let rows = rows.iter().zip(budget.side(side).entries.iter());
        Self {
            line,
            heights: rows.filter_map(|(row, entry)| Some((entry.id.clone(), super::scatter::height(row)?))).collect(),
        }
    }
}

impl Picture {
    pub(super) fn ghost(self, plot: &Plot, radius: f64) -> Vec<Mark> {
        let Some(old) = self.pinned.get() else { return Vec::new() };
        let (scatter, entries, ink) = (self.scatter.get(), self.side.entries.read(), Ink::ghost());
        let moved = scatter.points.iter().filter_map(|point| {
            let from = *old.heights.get(&entries.by_key(point.key)?.id).filter(|from| **from != point.y)?;
            let [from, to] = [from, point.y].map(|y| (point.x, pinned(plot, y)));
            Some([Mark::Line(vec![from, to], ink.width(1.0)), Mark::Ring(from, radius, ink)])
        });
        let line = old.line.as_ref().map(|line| Mark::Line(traced(line, scatter.x_range()), ink));
        moved.take(MOST_MOVED).flatten().chain(line).collect()
    }
}
