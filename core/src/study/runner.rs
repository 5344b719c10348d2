//! What travels between a study and its workers, and what a worker does with it.

use serde::{Deserialize, Serialize};

use super::survey::SurveyBatch;
use super::trial::{Samplers, Samples, TrialBatch};
use crate::project::{Adapter, Design, Excerpt, FigureName, OpenRefusal, Project, Surveyor, System, adapt};

/// JSON never holds this character as it is.
const SEPARATOR: char = '\u{1e}';

/// Runs for a [`Runner`] to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub(super) work: Work,
    /// What it is thought to take. It can be less than was asked for, or more if a single run is.
    pub effort: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Work {
    Survey(SurveyBatch),
    Trial(TrialBatch),
}

/// What a batch gave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tally(pub(super) Yield);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Yield {
    Survey(#[serde(with = "serde_bytes")] Vec<u8>),
    Trial(Vec<Samples>),
}

/// A maker of batches for one project and its baseline. It keeps the last models that it baked.
pub struct Runner {
    project: Project,
    baseline: Project,
    samplers: Samplers,
    surveyors: [Option<Surveyor>; System::ALL.len()],
}

impl Runner {
    pub fn new(project: Project, baseline: Option<Project>) -> Self {
        let (samplers, surveyors) = Default::default();
        Self { project, baseline: baseline.unwrap_or_else(Project::empty), samplers, surveyors }
    }

    /// The text that a worker needs for these figures: their inputs in the project, and in a baseline.
    pub fn input(project: &Project, baseline: Option<&Project>, figures: &[FigureName]) -> String {
        let saved = |project| Excerpt::of(project, figures.iter().map(FigureName::system)).0.save();
        let mut text = saved(project);
        if let Some(baseline) = baseline {
            text.push(SEPARATOR);
            text += &saved(baseline);
        }
        text
    }

    /// Reads an [`input`](Self::input), or a plain project file.
    pub fn open(input: &str) -> Result<Self, OpenRefusal> {
        let mut projects = input.splitn(2, SEPARATOR).map(|text| Project::open(text.as_bytes()));
        Ok(Self::new(projects.next().unwrap_or(Err(OpenRefusal::NotAProject))?, projects.next().transpose()?))
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// `None` unless the batch comes from a study of the same projects.
    pub fn run(&mut self, batch: &Batch) -> Option<Tally> {
        Some(Tally(match &batch.work {
            Work::Trial(batch) => Yield::Trial(self.samplers.run(batch, &self.project, &self.baseline)),
            Work::Survey(SurveyBatch { system, order, .. }) => {
                let surveyor = &mut self.surveyors[*system as usize];
                if surveyor.is_none() {
                    *surveyor = adapt!(system, A => A::of(&self.project)?.surveyor());
                }
                Yield::Survey(surveyor.as_mut()?(order)?)
            }
        }))
    }
}
