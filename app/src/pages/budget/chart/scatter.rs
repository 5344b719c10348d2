//! Where the entries lie in the chart.

use std::collections::{BTreeMap, BTreeSet};

use ballast_core::budget::{Line, Row};
use ballast_core::order::Order;
use ballast_core::param::Key;
use leptos::prelude::*;

use crate::language::numbers::tick;
use crate::language::t;
use crate::pages::budget::side::{Grade, SideState, distance};

/// With at most this many values of x, each gets a column of its own.
const MOST_RUNGS: usize = 24;
/// The share of the gap between two columns over which the entries of one are spread.
const SPREAD: f64 = 0.2;

pub(super) struct Point {
    pub key: Key,
    pub x: f64,
    pub y: f64,
    pub grade: Grade,
    pub distance: f64,
}

/// The budget over its multipliers, so that one curve serves all entries.
pub(super) fn height(row: &Row) -> Option<f64> {
    Some(row.budget? / row.multiplier.unwrap_or(1.0)).filter(|y| y.is_finite())
}

pub(super) struct Scatter {
    pub points: Vec<Point>,
    /// The least and the greatest x, before spreading.
    pub reach: (f64, f64),
    /// The values of x, where they are few, each with an entry that has it.
    pub rungs: Vec<(f64, Key)>,
    /// The least distance between two of those.
    pub gap: f64,
}

impl Scatter {
    pub fn new(side: SideState) -> Self {
        let (comparison, grades) = (side.comparison.get(), side.grades.read());
        let shown = comparison.rows.iter().zip(grades.iter()).filter(|(_, grade)| **grade != Grade::Excluded);
        let mut points: Vec<_> = shown
            .filter_map(|(row, grade)| {
                Some(Point { key: row.key, x: row.x?, y: height(row)?, grade: *grade, distance: distance(row) })
            })
            .collect();

        let mut seen = BTreeSet::new();
        let firsts = points.iter().filter(|point| seen.insert(point.x.to_bits())).take(MOST_RUNGS + 1);
        let mut rungs: Vec<_> = firsts.map(|point| (point.x, point.key)).collect();
        rungs.order_by(|a, b| a.0.total_cmp(&b.0));

        let own = match &comparison.line {
            Some(Line::Table(table)) => table.iter().map(|point| point.1).collect(),
            _ if rungs.len() < 2 && !matches!(comparison.line, Some(Line::Median)) => vec![1.0, 5.0],
            _ => Vec::new(),
        };
        let xs = points.iter().map(|point| point.x).chain(own);
        let reach = xs.map(|x| (x, x)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((1.0, 1.0));
        let gap = rungs.windows(2).map(|pair| pair[1].0 - pair[0].0).reduce(f64::min).unwrap_or(1.0);
        if rungs.len() > MOST_RUNGS || gap * 2.0 * (MOST_RUNGS as f64) < reach.1 - reach.0 {
            return Self { points, reach, rungs: Vec::new(), gap: 0.0 };
        }

        // Steps of the golden ratio fill a column evenly, and keep clear of its middle, where the handles are.
        let mut offsets: BTreeMap<u64, f64> = BTreeMap::new();
        for point in &mut points {
            let offset = offsets.entry(point.x.to_bits()).or_default();
            *offset = (*offset + 0.618_034).fract();
            point.x += ((*offset - 0.5) * SPREAD + 0.02f64.copysign(*offset - 0.5)) * gap;
        }
        Self { points, reach, rungs, gap }
    }

    pub fn x_range(&self) -> (f64, f64) {
        let room = (self.gap * 0.35).max((self.reach.1 - self.reach.0) * 0.03).max(1e-9);
        (self.reach.0 - room, self.reach.1 + room)
    }

    /// What stands under each column: its group, or its value of the curve's field.
    pub fn labels(&self, side: SideState) -> Vec<(f64, String)> {
        let ledger = side.ledger.get();
        let by = ledger.curve.as_ref().map_or(&ledger.rung, |curve| &curve.by);
        let field = if by.is_empty() { &ledger.group } else { by };
        let label = |(x, key): &(f64, Key)| {
            let value = side.resolved(*key).and_then(|entry| entry.column(field).cloned());
            let text = value.map_or_else(
                || t("all-entries"),
                |value| {
                    let plain = || value.number().map_or_else(|| value.as_key().into(), tick);
                    side.value_label(field, &value.as_key()).unwrap_or_else(plain)
                },
            );
            (*x, text)
        };
        self.rungs.iter().map(label).collect()
    }
}
