//! The study of variants: some figures, measured on several versions of a project with the same luck.
//!
//! Workers return what each run gave, and the runs are tallied one by one in their order. So a batch may be of any
//! size, and the first variant's runs are made once however many others are paired with them.

mod batch;
mod exact;
mod group;
mod source;

use batch::Piece;
pub use batch::{TrialBatch, TrialRunner, TrialTally, Variant};
use group::Group;
use source::Source;

use super::FigureName;
use crate::param::Reason;
use crate::project::Project;
use crate::stats::{Figure, Shift};

/// Every variant gets this many runs before any gets more.
const FIRST_RUNS: u32 = 32;
/// A trial is cut into at least this many batches, so that every worker gets some.
const LEAST_BATCHES: f64 = 8.0;
/// No batch is cut below this effort for that reason.
const SMALL_EFFORT: f64 = 25.0;
const MOST_EFFORT: u32 = 5_000;

/// Work that is made of trials. One loop drives all of it, with one kind of batch.
pub trait Experiment {
    /// A batch of about this effort, whose unit is a spawn run of the usual size: about 0.1 ms.
    ///
    /// `None` means that all that can be run now has been handed out. A batch that is told may bring more.
    fn ask(&mut self, effort: u32) -> Option<TrialBatch>;

    /// A batch may be told twice, or after it was given back.
    fn tell(&mut self, batch: &TrialBatch, tally: TrialTally);

    /// Takes back a batch that will not be made, so that it is asked for again.
    fn give_back(&mut self, batch: &TrialBatch);

    fn is_done(&self) -> bool;

    /// Makes all the runs on this thread.
    fn finish(mut self, runner: &mut TrialRunner) -> Self
    where
        Self: Sized,
    {
        while let Some(batch) = self.ask(MOST_EFFORT) {
            self.tell(&batch, runner.run(&batch));
        }
        self
    }
}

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
    /// a figure's system share its runs.
    pub fn new(project: &Project, figures: &[FigureName], variants: &[Variant], seed: u32, runs: u32) -> Self {
        let mut sources: Vec<(Source, Vec<FigureName>)> = Vec::new();
        let places = figures.iter().map(|name| {
            let source = Source::of(name);
            let group = sources.iter().position(|(own, _)| *own == source).unwrap_or_else(|| {
                sources.push((source, Vec::new()));
                sources.len() - 1
            });
            sources[group].1.push(name.clone());
            (group, sources[group].1.len() - 1)
        });
        let places = places.collect();

        let groups = sources.into_iter().map(|(source, names)| {
            let cost = source.cost(project, &names);
            Group::new(names, variants, runs, cost)
        });
        let mut trial = Self { round: 0, seed, groups: groups.collect(), places, whole: 0.0 };
        trial.whole = trial.effort_left();
        trial
    }

    /// Batches of another round are not its own.
    pub(super) fn in_round(self, round: u32) -> Self {
        Self { round, ..self }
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
            |group: &Group| group.lanes.iter().map(|lane| f64::from(lane.left())).sum::<f64>() * group.cost.1;
        self.groups.iter().map(of_group).sum()
    }

    /// Runs of the lane on which the least has been spent, so that cheap figures do not wait for dear ones.
    fn next_piece(&mut self, effort: f64) -> Option<(Piece, f64)> {
        let open = self.groups.iter().enumerate().flat_map(|(at, group)| {
            let lanes = group.lanes.iter().enumerate().filter(|(_, lane)| lane.schedule.has_more());
            lanes.map(move |(position, lane)| (f64::from(lane.asked) * group.cost.1, position, at))
        });
        let (_, position, at) = open.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;

        let group = &mut self.groups[at];
        let (lane, (baking, each)) = (&mut group.lanes[position], group.cost);
        let runs = lane.schedule.ask_runs(((effort / each) as u32).min(lane.asked.max(FIRST_RUNS)))?;
        lane.asked = lane.asked.max(runs.end);
        let cost = baking + each * runs.len() as f64;
        Some((Piece { group: at, lane: position, variant: lane.variant.clone(), runs }, cost))
    }

    fn lane(&mut self, batch: &TrialBatch, piece: &Piece) -> Option<&mut group::Lane> {
        let is_own = (batch.round, batch.seed) == (self.round, self.seed);
        self.groups.get_mut(piece.group).filter(|_| is_own)?.lanes.get_mut(piece.lane)
    }
}

impl Experiment for Trial {
    fn ask(&mut self, effort: u32) -> Option<TrialBatch> {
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
        (!pieces.is_empty()).then_some(TrialBatch { round: self.round, seed: self.seed, names, pieces, effort })
    }

    fn tell(&mut self, batch: &TrialBatch, tally: TrialTally) {
        for (piece, samples) in batch.pieces.iter().zip(tally.0) {
            if let Some(lane) = self.lane(batch, piece) {
                lane.tell(piece.runs.clone(), samples);
            }
        }
        self.groups.iter_mut().for_each(Group::settle);
    }

    fn give_back(&mut self, batch: &TrialBatch) {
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

/// Makes a type an [`Experiment`] through its field `trial`. Its method `$advance` is called after each tally, and may
/// put another trial there.
macro_rules! experiment {
    ($type:ty $(, $advance:ident)?) => {
        impl $crate::study::Experiment for $type {
            fn ask(&mut self, effort: u32) -> Option<$crate::study::TrialBatch> {
                self.trial.ask(effort)
            }

            fn tell(&mut self, batch: &$crate::study::TrialBatch, tally: $crate::study::TrialTally) {
                self.trial.tell(batch, tally);
                $(self.$advance();)?
            }

            fn give_back(&mut self, batch: &$crate::study::TrialBatch) {
                self.trial.give_back(batch);
            }

            fn is_done(&self) -> bool {
                self.trial.is_done()
            }
        }
    };
}

pub(super) use experiment;
