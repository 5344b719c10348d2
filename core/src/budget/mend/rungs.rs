//! Where a ladder of drafts goes.

use crate::budget::{Budget, Comparison, Exclusion, Line, Side, Standing};
use crate::math::{round_step, tidy};

const MOST_RUNGS: usize = 20;

impl Budget {
    /// Rising values of x: a table's keys, or else the span of the entries with its gaps filled, in round steps if
    /// they are many. With no entries it is 1 to 5, and against a median there is one rung.
    pub fn rungs(&self, side: Side) -> Vec<f64> {
        let Comparison { rows, line, .. } = Comparison::new(self, side);
        let rows = rows.iter().filter(|row| {
            !matches!(row.standing, Standing::Excluded(Exclusion::Cut | Exclusion::Template | Exclusion::Filtered))
        });
        let mut xs: Vec<_> = rows.filter_map(|row| row.x).collect();
        xs.sort_unstable_by(f64::total_cmp);
        xs.dedup();

        match (line, xs.first().zip(xs.last())) {
            (None, _) => Vec::new(),
            (Some(Line::Median), _) => vec![1.0],
            (Some(Line::Table(points)), _) => points.iter().map(|point| point.1).collect(),
            (_, None) => steps(1.0, 5.0, 1.0),
            (_, Some((&low, &high))) if high - low < MOST_RUNGS as f64 && xs.iter().all(|x| x.fract() == 0.0) => {
                steps(low, high, 1.0)
            }
            (_, Some((&low, &high))) if xs.len() > MOST_RUNGS => {
                steps(low, high, round_step((high - low) / (MOST_RUNGS - 2) as f64))
            }
            _ => xs,
        }
    }
}

/// Both ends, and the multiples of `step` between them.
fn steps(low: f64, high: f64, step: f64) -> Vec<f64> {
    let multiples = (1..MOST_RUNGS).map(|count| tidy(((low / step).floor() + count as f64) * step));
    let mut xs = vec![low];
    xs.extend(multiples.filter(|x| low < *x && *x < high).chain([high]));
    xs.dedup();
    xs
}
