//! All that the generic layers know of a game system.

use std::sync::Arc;

use super::{Design, Destination, FigureKind, FigureName, Project};
use crate::param::{Json, Path, Reason};
use crate::problem::Review;
use crate::stats::Observation;

/// A model of a design. Given a seed and a run's index, it gives one observation for each of its figures, or `None` if
/// the run stopped at the limit of work.
pub(crate) type Sampler = Box<dyn FnMut(u32, u32) -> Option<Vec<Observation>>>;

/// A sampler for which every run gives the same.
pub(crate) fn constant(values: impl IntoIterator<Item = Option<f64>>) -> Sampler {
    let values: Vec<Observation> = values.into_iter().map(Into::into).collect();
    Box::new(move |_, _| Some(values.clone()))
}

/// What answers the encoded orders of a survey.
pub(crate) type Surveyor = Box<dyn FnMut(&[u8]) -> Option<Vec<u8>>>;

/// A guess at some work, in spawn runs of the usual size: about 0.1 ms each. It sizes batches and rankings.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// Of making a sampler.
    pub setup: f64,
    pub run: f64,
}

impl Default for Effort {
    fn default() -> Self {
        Self { setup: 0.0, run: 0.01 }
    }
}

/// A part of an edit that a system may have rules for.
#[derive(Clone, Copy)]
pub(crate) enum EditEvent<'a> {
    /// A row of `list` is about to get another id. What names the old one means this row only if it `is_first`.
    Renaming {
        list: &'a Path,
        old: &'a str,
        new: &'a str,
        is_first: bool,
    },
    Removed {
        list: &'a Path,
        id: &'a str,
    },
    /// A command that only this system knows.
    Command(&'a Json),
}

pub(crate) trait Adapter: Design + Clone {
    /// The kinds of its figures. A name is of the first that it fits.
    const FIGURES: &[&FigureKind];

    /// The lists that tables are bound to.
    fn bindings() -> Vec<(Destination, Path)> {
        Vec::new()
    }

    /// The parts of the project, besides its own, on which its figures depend.
    fn reads(&self) -> Vec<Path> {
        Vec::new()
    }

    /// The hard limits that span several fields.
    fn check(&self) -> Result<(), (Path, Reason)> {
        Ok(())
    }

    /// What does not fit together, as far as that is found within a frame.
    fn problems(&self) -> Review {
        Review::default()
    }

    /// The rest of what is wrong.
    fn findings(self: &Arc<Self>) -> Review {
        Review::default()
    }

    /// The figures to choose from, the broadest first. There can be millions, so they are made as they are taken.
    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_>;

    /// Where the designer finds what a figure is about, or `None` if the design lacks that. `usual` is the first row
    /// that the figure names, or else the system.
    fn subject(&self, _figure: &FigureName, usual: Path) -> Option<Path> {
        Some(usual)
    }

    /// Where the parameters that bear on a figure are, the likeliest first. They may overlap. `rows` are the figure's.
    fn levers(&self, _figure: &FigureName, rows: Vec<Path>) -> Vec<Path> {
        rows.into_iter().chain([Self::path()]).chain(self.reads()).collect()
    }

    /// For figures that come from the same runs. There is at least one.
    fn effort(&self, _figures: &[FigureName]) -> Effort {
        Effort::default()
    }

    /// For figures that come from the same runs. There is at least one. `None` if their subject is gone.
    fn sampler(self: &Arc<Self>, project: &Project, figures: &[FigureName]) -> Option<Sampler>;

    /// For the system's own survey, if it has one.
    fn surveyor(self: &Arc<Self>) -> Option<Surveyor> {
        None
    }

    /// The length over which its curves are shown and baked.
    fn curve_length(&self) -> Option<f64> {
        None
    }

    /// Its own rules for an edit. It stays shared unless they change it.
    fn follow(self: &mut Arc<Self>, _event: EditEvent) -> Result<(), Reason> {
        Ok(())
    }

    /// The design with the lines that a step owes to its log, if it owes any. Each stretch of the step is the design
    /// before and after it.
    fn logged(&self, _stretches: &[[&Self; 2]], _reason: &str) -> Option<Self> {
        None
    }

    /// The design with the log of the version that it replaces, if it keeps one. `renames` are the ids that changed.
    fn with_log_of(&self, _replaced: &Self, _renames: &[[&str; 2]]) -> Option<Self> {
        None
    }

    /// The reasons that its log has gained since another version and that still stand, each with its row's title.
    fn reasons_since<'a>(&'a self, _old: Option<&'a Self>) -> Vec<(&'a str, &'a str)> {
        Vec::new()
    }
}
