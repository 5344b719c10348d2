//! The study of variants: some figures, measured on several versions of a project with the same luck.
//!
//! Workers return what each run gave, and the runs are tallied one by one in their order. So a batch may be of any
//! size, and the first variant's runs are made once however many others are paired with them.

mod batch;
mod group;

use batch::Piece;
pub use batch::Variant;
pub(super) use batch::{Samplers, Samples, TrialBatch};
use group::Group;

use super::runner::{Work, Yield};
use super::{Batch, MOST_EFFORT, Study, Tally};
use crate::param::Reason;
use crate::project::{FigureName, Project};
use crate::stats::{Figure, Shift};

/// Every variant gets this many runs before any gets more.
const FIRST_RUNS: u32 = 32;
/// A trial is cut into at least this many batches, so that every worker gets some.
const LEAST_BATCHES: f64 = 8.0;
/// No batch is cut below this effort for that reason.
const SMALL_EFFORT: f64 = 25.0;

/// What is known of one figure of one variant.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Pending,
    /// An exact figure has an interval of no width, and no runs.
    Known(Figure),
    /// The figure does not apply, or the variant lacks its subject.
    Absent,
    /// The variant breaks a hard limit.
    Refused(Reason),
    /// The variant makes the two ends of a range cross.
    Crossed,
    /// A run stopped at the limit of work.
    Stalled,
}

impl Reading {
    pub fn figure(&self) -> Option<Figure> {
        if let Self::Known(figure) = self { Some(*figure) } else { None }
    }
}

pub struct Trial {
    round: u32,
    seed: u32,
    groups: Vec<Group>,
    /// Each figure's group, and its position there.
    places: Vec<(usize, usize)>,
    /// The effort of all its runs.
    whole: f64,
}

impl Trial {
    /// Shifts are from the first variant. The earlier a variant, the sooner it has figures. Variants that are alike in
    /// a figure's inputs share its runs.
    pub fn new(project: &Project, figures: &[FigureName], variants: &[Variant], seed: u32, runs: u32) -> Self {
        let mut groups: Vec<Vec<FigureName>> = Vec::new();
        let places = figures.iter().map(|name| {
            let group = groups.iter().position(|own| own[0].shares_runs_with(name)).unwrap_or_else(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[group].push(name.clone());
            (group, groups[group].len() - 1)
        });
        let places = places.collect();
        let groups = groups.into_iter().map(|names| Group::new(project, names, variants, runs));
        let mut trial = Self { round: 0, seed, groups: groups.collect(), places, whole: 0.0 };
        trial.whole = trial.effort_left();
        trial
    }

    /// Gives its place to the study's next trial, which takes none of the earlier ones' batches for its own.
    pub(super) fn replace(&mut self, next: Self) {
        *self = Self { round: self.round + 1, ..next };
    }

    /// By their positions in what [`Trial::new`] was given. It rests on the runs so far.
    pub fn reading(&self, variant: usize, figure: usize) -> Reading {
        self.places.get(figure).map_or(Reading::Absent, |(group, at)| self.groups[*group].reading(variant, *at))
    }

    /// Every figure of a variant.
    pub fn readings(&self, variant: usize) -> Vec<Reading> {
        (0..self.places.len()).map(|figure| self.reading(variant, figure)).collect()
    }

    /// The variant's figure less the first variant's, where both have it.
    pub fn shift(&self, variant: usize, figure: usize) -> Option<Shift> {
        self.places.get(figure).and_then(|(group, at)| self.groups[*group].shift(variant, *at))
    }

    /// The share of the work that is done.
    pub fn progress(&self) -> f64 {
        if self.whole > 0.0 { 1.0 - self.effort_left() / self.whole } else { 1.0 }
    }

    /// The runs and rolls that the figures rest on.
    pub fn runs(&self) -> u64 {
        let lanes = self.groups.iter().filter(|group| group.is_simulated).flat_map(|group| &group.lanes);
        lanes.map(|lane| u64::from(lane.tallied)).sum()
    }

    pub(super) fn effort_left(&self) -> f64 {
        let of_group =
            |group: &Group| group.lanes.iter().map(|lane| f64::from(lane.left())).sum::<f64>() * group.effort.run;
        self.groups.iter().map(of_group).sum()
    }

    /// Runs of the lane on which the least has been spent, so that cheap figures do not wait for dear ones.
    fn next_piece(&mut self, effort: f64) -> Option<(Piece, f64)> {
        let open = self.groups.iter().enumerate().flat_map(|(at, group)| {
            let lanes = group.lanes.iter().enumerate().filter(|(_, lane)| lane.schedule.has_more());
            lanes.map(move |(position, lane)| (f64::from(lane.asked) * group.effort.run, position, at))
        });
        let (_, position, at) = open.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;

        let group = &mut self.groups[at];
        let (lane, baking, each) = (&mut group.lanes[position], group.effort.setup, group.effort.run);
        let runs = lane.schedule.ask(((effort / each) as u32).min(lane.asked.max(FIRST_RUNS)))?;
        lane.asked = lane.asked.max(runs.end);
        let cost = baking + each * runs.len() as f64;
        Some((Piece { group: at, lane: position, variant: lane.variant.clone(), runs }, cost))
    }

    fn lane(&mut self, batch: &TrialBatch, piece: &Piece) -> Option<&mut group::Lane> {
        let is_own = (batch.round, batch.seed) == (self.round, self.seed);
        self.groups.get_mut(piece.group).filter(|_| is_own)?.lanes.get_mut(piece.lane)
    }
}

impl Study for Trial {
    fn ask(&mut self, effort: u32) -> Option<Batch> {
        let wanted = f64::from(effort.clamp(1, MOST_EFFORT)).min((self.whole / LEAST_BATCHES).max(SMALL_EFFORT));
        let (mut pieces, mut spent) = (Vec::new(), 0.0);
        // The last bit of effort is not worth a model of its own.
        while spent < 0.75 * wanted
            && let Some((piece, cost)) = self.next_piece(wanted - spent)
        {
            pieces.push(piece);
            spent += cost;
        }

        let names = self.groups.iter().enumerate().map(|(at, group)| {
            if pieces.iter().any(|piece| piece.group == at) { group.names.clone() } else { Vec::new() }
        });
        let (names, effort) = (names.collect(), spent.ceil() as u32);
        let batch = (!pieces.is_empty()).then_some(TrialBatch { round: self.round, seed: self.seed, names, pieces })?;
        Some(Batch { work: Work::Trial(batch), effort })
    }

    fn tell(&mut self, batch: &Batch, tally: Tally) {
        let (Work::Trial(batch), Yield::Trial(samples)) = (&batch.work, tally.0) else { return };
        for (piece, samples) in batch.pieces.iter().zip(samples) {
            if let Some(lane) = self.lane(batch, piece) {
                lane.tell(piece.runs.clone(), samples);
            }
        }
        self.groups.iter_mut().for_each(Group::settle);
    }

    fn give_back(&mut self, batch: &Batch) {
        let Work::Trial(batch) = &batch.work else { return };
        for piece in &batch.pieces {
            if let Some(lane) = self.lane(batch, piece) {
                lane.schedule.give_back(piece.runs.clone());
            }
        }
    }

    fn is_done(&self) -> bool {
        self.groups.iter().flat_map(|group| &group.lanes).all(|lane| lane.left() == 0)
    }
}

/// Makes a type a [`Study`] through its field `trial`. Its method `$advance` is called after each tally, and may
/// put another trial there.
macro_rules! made_of_trials {
    ($type:ty $(, $advance:ident)?) => {
        impl $crate::study::Study for $type {
            fn ask(&mut self, effort: u32) -> Option<$crate::study::Batch> {
                self.trial.ask(effort)
            }

            fn tell(&mut self, batch: &$crate::study::Batch, tally: $crate::study::Tally) {
                self.trial.tell(batch, tally);
                $(self.$advance();)?
            }

            fn give_back(&mut self, batch: &$crate::study::Batch) {
                self.trial.give_back(batch);
            }

            fn is_done(&self) -> bool {
                self.trial.is_done()
            }
        }
    };
}

pub(super) use made_of_trials;
