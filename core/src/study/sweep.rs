//! A figure against one parameter, or against two.
//!
//! Every point first gets the sweep's own runs. Those that may meet the goals are then judged as goals are.

use super::trial::made_of_trials;
use super::{FreeParameter, GOAL_RUNS, GOAL_SEED, GoalStatus, Reading, Study, Target, Trial, Variant};
use crate::order::Order;
use crate::param::Path;
use crate::project::{FigureName, Project};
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
    /// The worst status among the goals that the parameters can bear on, if there are any. It is met only if judging
    /// the goals with this point adopted would find them so.
    pub goals: Option<GoalStatus>,
}

impl SweepPoint {
    pub fn meets_goals(&self) -> bool {
        self.goals == Some(GoalStatus::Met)
    }
}

pub struct Sweep {
    project: Project,
    /// One or two parameters, with their values.
    axes: Vec<(Path, Vec<f64>)>,
    /// The one that is swept, and then those of the targets.
    figures: Vec<FigureName>,
    targets: Vec<Target>,
    /// The trial's variant for each point that it measures.
    variant_of: Vec<Option<usize>>,
    /// Whether the trial has the runs by which the goals are judged.
    is_judging: bool,
    /// What the sweep's own runs gave, once another trial has taken their place.
    first: Vec<SweepPoint>,
    trial: Trial,
}

impl Sweep {
    /// Each parameter takes up to `points` values across its bounds, and each point gets `runs` runs.
    pub fn new(
        project: &Project,
        figure: &FigureName,
        (x, y): (&FreeParameter, Option<&FreeParameter>),
        points: usize,
        seed: u32,
        runs: u32,
    ) -> Self {
        let points = points.min(MOST_POINTS[usize::from(y.is_some())]);
        let axes: Vec<_> =
            [x].into_iter().chain(y).map(|parameter| (parameter.path.clone(), parameter.values(points))).collect();
        let mut targets = Target::all(project);
        let is_swept = |input: &Path| axes.iter().any(|(path, _)| path.starts_with(input));
        targets.retain(|target| target.figure.system().inputs(project).iter().any(is_swept));

        // Every 16th value comes first, then every 8th, and so on. The ends are among the first.
        let (columns, rows) = (axes[0].1.len(), axes.get(1).map_or(1, |(_, values)| values.len()));
        let coarseness = |at: usize, count: usize| if at + 1 == count { usize::BITS } else { at.trailing_zeros() };
        let mut order: Vec<_> = (0..columns * rows).collect();
        order.order_by_key(|at| {
            std::cmp::Reverse(coarseness(at % columns, columns).min(coarseness(at / columns, rows)))
        });

        let figures = [figure].into_iter().chain(targets.iter().map(|own| &own.figure)).cloned().collect();
        let is_judging = (seed, runs) == (GOAL_SEED, GOAL_RUNS) || targets.iter().all(|own| !own.figure.is_simulated());
        let (project, (variant_of, first)) = (project.clone(), Default::default());
        let trial = Trial::new(&project, &[], &[], seed, runs);
        let mut sweep = Self { project, axes, figures, targets, variant_of, is_judging, first, trial };
        sweep.measure(&order, seed, runs);
        sweep
    }

    fn measure(&mut self, points: &[usize], seed: u32, runs: u32) {
        self.variant_of = vec![None; self.xs().len() * self.ys().len().max(1)];
        points.iter().zip(1..).for_each(|(point, variant)| self.variant_of[*point] = Some(variant));
        let variants: Vec<_> =
            [Variant::present()].into_iter().chain(points.iter().map(|at| self.variant(*at))).collect();
        self.trial.replace(Trial::new(&self.project, &self.figures, &variants, seed, runs));
    }

    fn advance(&mut self) {
        if self.is_judging || !self.trial.is_done() {
            return;
        }
        let first = self.points();
        let open: Vec<_> = (0..first.len()).filter(|at| first[*at].goals == Some(GoalStatus::Pending)).collect();
        if !open.is_empty() {
            (self.first, self.is_judging) = (first, true);
            self.measure(&open, GOAL_SEED, GOAL_RUNS);
        }
    }

    /// In rising order.
    pub fn xs(&self) -> &[f64] {
        &self.axes[0].1
    }

    /// A line has none.
    pub fn ys(&self) -> &[f64] {
        self.axes.get(1).map_or(&[], |(_, values)| values)
    }

    /// Row by row, on the runs so far. A point that has been judged has the figure of those runs.
    pub fn points(&self) -> Vec<SweepPoint> {
        let (columns, is_done) = (self.xs().len(), self.trial.is_done());
        let points = self.variant_of.iter().enumerate().filter_map(|(at, variant)| {
            let Some(variant) = variant.filter(|_| is_done || self.first.is_empty()) else {
                return self.first.get(at).cloned();
            };
            let goals =
                self.targets.iter().zip(1..).map(|(own, figure)| own.status(&self.trial.reading(variant, figure)));
            let is_judged = self.is_judging && (is_done || self.targets.iter().all(|own| !own.figure.is_simulated()));
            Some(SweepPoint {
                x: self.xs()[at % columns],
                y: self.ys().get(at / columns).copied(),
                reading: self.trial.reading(variant, 0),
                shift: self.trial.shift(variant, 0),
                goals: goals.max().map(|worst| if is_judged { worst } else { worst.max(GoalStatus::Pending) }),
            })
        });
        points.collect()
    }

    /// The settings of the point at this position. Their edit adopts it.
    pub fn variant(&self, point: usize) -> Variant {
        let columns = self.xs().len();
        let settings = self.axes.iter().zip([point % columns, point / columns]);
        let settings = settings.filter_map(|((path, values), at)| Some((path.clone(), *values.get(at)?)));
        Variant::turning(&self.project, settings)
    }

    /// Where points are to be judged, that counts as half.
    pub fn progress(&self) -> f64 {
        let own = self.trial.progress();
        if self.is_done() || self.is_judging && self.first.is_empty() {
            own
        } else {
            own.midpoint(self.is_judging.into())
        }
    }
}

made_of_trials!(Sweep, advance);
