//! What travels between a trial and those who make its runs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::source::Sampler;
use crate::editor::Edit;
use crate::param::{Path, Reason};
use crate::project::{OpenError, Project};
use crate::stats::Observation;
use crate::study::ends::is_crossed;
use crate::study::{FigureName, Scaling, System};

/// JSON never holds this character as it is.
const SEPARATOR: char = '\u{1e}';
const KEPT_MODELS: usize = 8;

/// A project to measure: the present one or the baseline, with some numbers set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub of_baseline: bool,
    pub settings: Vec<(Path, f64)>,
}

impl Variant {
    pub fn present() -> Self {
        Self::default()
    }

    pub fn baseline() -> Self {
        Self { of_baseline: true, settings: Vec::new() }
    }

    pub fn with(settings: Vec<(Path, f64)>) -> Self {
        Self { of_baseline: false, settings }
    }

    /// With the numbers that change when parameters get these values. One that is given a value of its own is left out
    /// of a [`Scaling`].
    pub fn turning(project: &Project, values: impl IntoIterator<Item = (Path, f64)>) -> Self {
        let (factors, mut settings): (Vec<_>, Vec<_>) =
            values.into_iter().partition(|own| Scaling::of(&own.0).is_some());
        let scaled = factors.iter().filter_map(|(path, factor)| Some(Scaling::of(path)?.settings(project, *factor)));
        let scaled: Vec<_> = scaled.flatten().filter(|(path, _)| settings.iter().all(|own| own.0 != *path)).collect();
        settings.extend(scaled);
        settings.retain(|(path, value)| project.at(path).and_then(|own| own.number()) != Some(*value));
        Self::with(settings)
    }

    /// Makes the settings, as one undo step.
    pub fn edit(&self) -> Edit {
        Edit::Batch(self.settings.iter().map(|(path, value)| Edit::number(path.clone(), *value)).collect())
    }
}

/// Some runs of one variant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Piece {
    pub group: usize,
    pub lane: usize,
    pub variant: Variant,
    pub runs: Range<u32>,
}

/// Runs for a [`TrialRunner`] to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialBatch {
    /// It tells the trials of one experiment apart.
    pub(super) round: u32,
    pub(super) seed: u32,
    /// The figures of each group. Those that have no piece here are left empty.
    pub(super) names: Vec<Vec<FigureName>>,
    pub(super) pieces: Vec<Piece>,
    pub(super) effort: u32,
}

impl TrialBatch {
    /// What it is thought to take. It can be less than was asked for, or more if a single run is.
    pub fn effort(&self) -> u32 {
        self.effort
    }
}

/// Why a variant has no figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Fault {
    Refused(Reason),
    Crossed,
    Stalled,
}

/// What each run of a piece gave each figure, or why the piece ended.
pub(super) type Samples = Result<Vec<Vec<Observation>>, Fault>;

/// What a batch gave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TrialTally(pub(super) Vec<Samples>);

/// Makes batches. It keeps the last models that it baked.
pub struct TrialRunner {
    project: Project,
    baseline: Project,
    /// The most recently used last.
    baked: Vec<(Variant, Vec<FigureName>, Sampler)>,
}

impl TrialRunner {
    pub fn new(project: Project, baseline: Option<Project>) -> Self {
        Self { project, baseline: baseline.unwrap_or_else(Project::empty), baked: Vec::new() }
    }

    /// The text that a worker needs for these figures: their systems in the project, and in a baseline.
    pub fn input(project: &Project, baseline: Option<&Project>, figures: &[FigureName]) -> String {
        let has = |system| figures.iter().any(|name| name.system() == system);
        let saved = |project: &Project| {
            let mut part = Project::empty();
            part.spawn = project.spawn.clone().filter(|_| has(System::Spawn));
            part.budget = project.budget.clone().filter(|_| has(System::Budget));
            part.affixes = project.affixes.clone().filter(|_| has(System::Affixes));
            part.runs = project.runs.clone().filter(|_| has(System::Runs));
            part.save()
        };
        let mut text = saved(project);
        if let Some(baseline) = baseline {
            text.push(SEPARATOR);
            text += &saved(baseline);
        }
        text
    }

    /// Reads an [`input`](Self::input), or a plain project file.
    pub fn open(input: &str) -> Result<Self, OpenError> {
        let mut projects = input.splitn(2, SEPARATOR).map(|text| Project::open(text.as_bytes()));
        Ok(Self::new(projects.next().unwrap_or(Err(OpenError::NotAProject))?, projects.next().transpose()?))
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The batch must come from an experiment on the same projects.
    pub fn run(&mut self, batch: &TrialBatch) -> TrialTally {
        let names = |piece: &Piece| batch.names.get(piece.group).map_or(&[][..], Vec::as_slice);
        TrialTally(batch.pieces.iter().map(|piece| self.samples(piece, names(piece), batch.seed)).collect())
    }

    fn samples(&mut self, piece: &Piece, names: &[FigureName], seed: u32) -> Samples {
        let variant = &piece.variant;
        let mut baked = match self.baked.iter().position(|own| own.0 == *variant && own.1 == names) {
            Some(at) => self.baked.remove(at),
            None => {
                let base = if variant.of_baseline { &self.baseline } else { &self.project };
                let project = variant.edit().applied_to(base).map_err(|refusal| Fault::Refused(refusal.reason))?;
                if variant.settings.iter().any(|(path, _)| is_crossed(&project, path) && !is_crossed(base, path)) {
                    return Err(Fault::Crossed);
                }
                (variant.clone(), names.into(), Sampler::new(&project, names))
            }
        };
        let samples = piece.runs.clone().map(|run| baked.2.sample(seed, run).ok_or(Fault::Stalled)).collect();

        self.baked.drain(..self.baked.len().saturating_sub(KEPT_MODELS - 1));
        self.baked.push(baked);
        samples
    }
}
