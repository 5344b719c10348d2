//! What travels between a trial and those who make its runs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::editor::Edit;
use crate::param::{Path, Reason};
use crate::project::{Adapter, Design, FigureName, Project, Sampler, adapt, constant};
use crate::stats::Observation;
use crate::study::Scaling;
use crate::study::ends::is_crossed;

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

/// The runs of a trial that travel together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::study) struct TrialBatch {
    /// What tells the trials of one study apart.
    pub(super) round: u32,
    pub(super) seed: u32,
    /// The figures of each group. Those that have no piece here are left empty.
    pub(super) names: Vec<Vec<FigureName>>,
    pub(super) pieces: Vec<Piece>,
}

/// Why a variant has no figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::study) enum VariantRefusal {
    Refused(Reason),
    Crossed,
    Stalled,
}

/// What each run of a piece gave each figure, or why the piece ended.
pub(in crate::study) type Samples = Result<Vec<Vec<Observation>>, VariantRefusal>;

/// The last models that a runner baked, the most recently used last.
#[derive(Default)]
pub(in crate::study) struct Samplers {
    baked: Vec<(Variant, Vec<FigureName>, Sampler)>,
}

impl Samplers {
    pub(in crate::study) fn run(&mut self, batch: &TrialBatch, project: &Project, baseline: &Project) -> Vec<Samples> {
        let samples = |piece: &Piece| {
            let names = batch.names.get(piece.group).map_or(&[][..], Vec::as_slice);
            self.samples(if piece.variant.of_baseline { baseline } else { project }, piece, names, batch.seed)
        };
        batch.pieces.iter().map(samples).collect()
    }

    fn samples(&mut self, base: &Project, piece: &Piece, names: &[FigureName], seed: u32) -> Samples {
        let variant = &piece.variant;
        let mut baked = match self.baked.iter().position(|own| own.0 == *variant && own.1 == names) {
            Some(at) => self.baked.remove(at),
            None => {
                let project =
                    variant.edit().applied_to(base).map_err(|refusal| VariantRefusal::Refused(refusal.reason))?;
                if variant.settings.iter().any(|(path, _)| is_crossed(&project, path) && !is_crossed(base, path)) {
                    return Err(VariantRefusal::Crossed);
                }
                (variant.clone(), names.into(), sampler(&project, names))
            }
        };
        let samples = piece.runs.clone().map(|run| baked.2(seed, run).ok_or(VariantRefusal::Stalled)).collect();

        self.baked.drain(..self.baked.len().saturating_sub(KEPT_MODELS - 1));
        self.baked.push(baked);
        samples
    }
}

/// Figures whose subject is gone have no values.
fn sampler(project: &Project, names: &[FigureName]) -> Sampler {
    let own = names.first().and_then(|first| adapt!(first.system(), A => A::of(project)?.sampler(project, names)));
    own.unwrap_or_else(|| constant(vec![None; names.len()]))
}
