//! The widths of a grid's columns. They grow to hold their headings and the texts that have come into view.

use std::collections::HashMap;

use leptos::prelude::*;

use super::Column;
use super::cells::Look;
use super::state::State;

/// No text makes a column wider than this. The first stays in view over the others, and the last pushes none away.
const WIDEST_FIRST: f64 = 240.0;
const WIDEST: f64 = 720.0;
const WIDEST_LAST: f64 = 10_000.0;
const SORT_ARROW: f64 = 12.0;

#[derive(Clone, Copy)]
pub(super) struct Widths {
    columns: Signal<Vec<Column>>,
    /// What the texts need, by their column's title.
    needs: RwSignal<HashMap<String, f64>>,
    /// The least width of each column, in pixels.
    pub all: Memo<Vec<f64>>,
}

impl Widths {
    pub fn new(State { columns, sort, .. }: State) -> Self {
        let needs = RwSignal::new(HashMap::<String, f64>::new());
        let all = Memo::new(move |_| {
            let (sort, needs) = (sort.read(), needs.read());
            let width = |column: &Column| {
                let is_sorted = sort.as_ref().is_some_and(|(title, _)| *title == column.title);
                let heading = column.title_width() + if is_sorted { SORT_ARROW } else { 0.0 };
                column.width.max(heading).max(needs.get(&column.title).copied().unwrap_or(0.0))
            };
            columns.read().iter().map(width).collect()
        });
        Self { columns, needs, all }
    }

    /// Widens the columns that are too narrow for a row's cells.
    pub fn fit(self, row: &[Look]) {
        for (index, (column, look)) in self.columns.read_untracked().iter().zip(row).enumerate() {
            let width = self.needs.read_untracked().get(&column.title).copied().unwrap_or(column.width);
            let widest = match index {
                0 => WIDEST_FIRST,
                _ if index + 1 == row.len() => WIDEST_LAST,
                _ => WIDEST,
            };
            if let Some(needed) = look.width_beyond(width).filter(|_| width < widest) {
                self.needs.write().insert(column.title.clone(), needed.min(widest));
            }
        }
    }
}
