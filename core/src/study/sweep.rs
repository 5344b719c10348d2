//! A figure against one parameter, or against two.

use super::trial::experiment;
use super::{Dial, FigureName, GoalStatus, Reading, Target, Trial, Variant};
use crate::param::Path;
use crate::project::Project;
use crate::stats::Shift;

/// The most values of a line, and of each side of a grid.
const MOST_POINTS: [usize; 2] = [201, 41];

/// One point of a line, or one cell of a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct SweepPoint {
    pub x: f64,
    pub y: Option<f64>,
    pub reading: Reading,
    /// From the project as it is.
    pub shift: Option<Shift>,
    /// The worst status among the goals that the parameters can bear on, if there are any.
    pub goals: Option<GoalStatus>,
    /// Whether there are such goals, and the mean of each is within its range.
    pub is_within_goals: bool,
}

pub struct Sweep {
    /// One or two parameters, with their values.
    axes: Vec<(Path, Vec<f64>)>,
    targets: Vec<Target>,
    /// The trial's variant for each point.
    variant_of: Vec<usize>,
    trial: Trial,
}

impl Sweep {
    /// Each parameter takes up to `points` values across its bounds, and each point gets `runs` runs.
    pub fn new(
        project: &Project,
        figure: &FigureName,
        (x, y): (&Dial, Option<&Dial>),
        points: usize,
        seed: u32,
        runs: u32,
    ) -> Self {
        let points = points.min(MOST_POINTS[usize::from(y.is_some())]);
        let axes: Vec<_> = [x].into_iter().chain(y).map(|dial| (dial.path.clone(), dial.values(points))).collect();
        let mut targets = Target::all(project);
        targets.retain(|target| axes.iter().any(|(path, _)| path.starts_with(&target.figure.system().path())));

        // Every 16th value comes first, then every 8th, and so on. The ends are among the first.
        let (columns, rows) = (axes[0].1.len(), axes.get(1).map_or(1, |(_, values)| values.len()));
        let coarseness = |at: usize, count: usize| if at + 1 == count { usize::BITS } else { at.trailing_zeros() };
        let mut order: Vec<_> = (0..columns * rows).collect();
        order
            .sort_by_key(|at| std::cmp::Reverse(coarseness(at % columns, columns).min(coarseness(at / columns, rows))));

        let (mut variants, mut variant_of) = (vec![Variant::present()], vec![0; order.len()]);
        for point in order {
            variant_of[point] = variants.len();
            variants.push(variant(&axes, point));
        }
        let figures: Vec<_> = [figure].into_iter().chain(targets.iter().map(|own| &own.figure)).cloned().collect();
        Self { trial: Trial::new(project, &figures, &variants, seed, runs), axes, targets, variant_of }
    }

    /// In rising order.
    pub fn xs(&self) -> &[f64] {
        &self.axes[0].1
    }

    /// A line has none.
    pub fn ys(&self) -> &[f64] {
        self.axes.get(1).map_or(&[], |(_, values)| values)
    }

    /// The figure of the project as it is.
    pub fn present(&self) -> Reading {
        self.trial.reading(0, 0)
    }

    /// Row by row, on the runs so far.
    pub fn points(&self) -> Vec<SweepPoint> {
        let columns = self.xs().len();
        let points = self.variant_of.iter().enumerate().map(|(at, &variant)| {
            let goals = || self.targets.iter().zip(1..).map(|(own, figure)| (own, self.trial.reading(variant, figure)));
            let holds =
                |(target, reading): (&Target, Reading)| reading.figure().is_some_and(|own| target.holds(own.mean));
            SweepPoint {
                x: self.xs()[at % columns],
                y: self.ys().get(at / columns).copied(),
                reading: self.trial.reading(variant, 0),
                shift: self.trial.shift(variant, 0),
                goals: goals().map(|(target, reading)| target.status(&reading)).max(),
                is_within_goals: !self.targets.is_empty() && goals().all(holds),
            }
        });
        points.collect()
    }

    /// The settings of the point at this position. Their edit adopts it.
    pub fn variant(&self, point: usize) -> Variant {
        variant(&self.axes, point)
    }

    pub fn progress(&self) -> f64 {
        self.trial.progress()
    }
}

fn variant(axes: &[(Path, Vec<f64>)], point: usize) -> Variant {
    let columns = axes[0].1.len();
    let settings = axes.iter().zip([point % columns, point / columns]);
    Variant::with(settings.filter_map(|((path, values), at)| Some((path.clone(), *values.get(at)?))).collect())
}

experiment!(Sweep);
