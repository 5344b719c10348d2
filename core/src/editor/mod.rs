//! The one way in which a project changes, with undo and redo.

mod diff;
mod draft;
mod edit;
mod goals;
mod journal;
mod parcel;
mod references;
mod rows;
mod sources;
mod subject;

use std::collections::VecDeque;
use std::sync::Arc;

pub use diff::{Change, ChangeKind, Diff, diff, every_change};
use draft::Draft;
pub use edit::Edit;
use journal::Journal;
pub use parcel::Parcel;
pub use rows::unused_id;

use crate::param::{Path, Place, Refusal};
use crate::project::Project;

const MOST_STEPS: usize = 500;
const MOST_BYTES: usize = 100 << 20;

/// A state to go back or forward to, and roughly the memory that it shares with no neighbour.
struct Step {
    project: Arc<Project>,
    bytes: usize,
    subject: Path,
}

impl Step {
    /// Undo and redo swap a step's state with its neighbour, so it counts as the heavier of the two.
    fn new(project: Arc<Project>, neighbour: &Project, subject: Path) -> Self {
        // The records outside of any list.
        const TRUNK: usize = 4 << 10;
        let (own, other) = (project.root(), neighbour.root());
        let bytes = TRUNK + own.bytes_beyond(Some(other)).max(other.bytes_beyond(Some(own)));
        Self { project, bytes, subject }
    }
}

struct Gesture {
    before: Arc<Project>,
    journal: Journal,
    subject: Path,
}

pub struct Editor {
    project: Arc<Project>,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    gesture: Option<Gesture>,
    /// The editor as it was before the trial that is under way.
    waiting: Option<Box<Self>>,
}

impl Editor {
    pub fn new(project: Project) -> Self {
        Self::of(Arc::new(project))
    }

    fn of(project: Arc<Project>) -> Self {
        Self { project, undo: VecDeque::new(), redo: Vec::new(), gesture: None, waiting: None }
    }

    pub fn project(&self) -> &Arc<Project> {
        &self.project
    }

    /// The project without the edits of a trial.
    pub fn settled(&self) -> &Arc<Project> {
        &self.waiting.as_deref().unwrap_or(self).project
    }

    /// Sets the history aside. The edits from now on have one of their own, until the trial ends.
    pub fn begin_trial(&mut self) {
        self.end_trial(false);
        self.commit();
        let trial = Self::of(self.project.clone());
        self.waiting = Some(Box::new(std::mem::replace(self, trial)));
    }

    pub fn is_on_trial(&self) -> bool {
        self.waiting.is_some()
    }

    /// Brings the history back. The trial's edits become one step of it, or leave no trace.
    pub fn end_trial(&mut self, keep: bool) {
        let Some(waiting) = self.waiting.take() else { return };
        self.commit();
        let trial = std::mem::replace(self, *waiting);
        if keep && trial.project != self.project {
            let before = std::mem::replace(&mut self.project, trial.project);
            self.add_step(before, subject::around(trial.undo.into_iter().map(|step| step.subject)));
        }
    }

    /// Makes an edit as one undo step. A refused edit changes nothing, and neither does one without effect.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.commit();
        self.preview(edit)?;
        self.commit();
        Ok(())
    }

    /// Shows the state that a gesture has reached: `edit`, made to the project as it was before the gesture.
    pub fn preview(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let before = self.gesture.as_ref().map_or(&self.project, |gesture| &gesture.before).clone();
        let (edited, journal) = Draft::make(&before, edit)?;
        if edited != *self.project {
            self.project = Arc::new(edited);
        }
        self.gesture = Some(Gesture { before, journal, subject: edit.subject() });
        Ok(())
    }

    /// Ends the gesture in progress, as one undo step that includes its lines in the systems' logs.
    pub fn commit(&mut self) {
        let Some(gesture) = self.gesture.take().filter(|gesture| gesture.before != self.project) else { return };
        gesture.journal.write(&mut self.project);
        self.add_step(gesture.before, gesture.subject);
    }

    fn add_step(&mut self, before: Arc<Project>, subject: Path) {
        self.redo.clear();
        self.undo.push_back(Step::new(before, &self.project, subject));

        let mut bytes: usize = self.undo.iter().map(|step| step.bytes).sum();
        while self.undo.len() > MOST_STEPS || self.undo.len() > 1 && bytes > MOST_BYTES {
            bytes -= self.undo.pop_front().map_or(0, |step| step.bytes);
        }
    }

    /// Takes back the gesture in progress.
    pub fn cancel(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.project = gesture.before;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.gesture_has_effect()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty() && !self.gesture_has_effect()
    }

    /// Undo and redo end the gesture first, so one with an effect already counts as a step.
    fn gesture_has_effect(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.before != self.project)
    }

    /// Gives the place that the step was about, if there was one to undo.
    pub fn undo(&mut self) -> Option<Place> {
        self.commit();
        let step = self.undo.pop_back()?;
        let (left, place) = self.go_to(step);
        self.redo.push(left);
        Some(place)
    }

    pub fn redo(&mut self) -> Option<Place> {
        self.commit();
        let step = self.redo.pop()?;
        let (left, place) = self.go_to(step);
        self.undo.push_back(left);
        Some(place)
    }

    fn go_to(&mut self, step: Step) -> (Step, Place) {
        let left = Step { project: std::mem::replace(&mut self.project, step.project), ..step };
        // A row that came or went is in only one of the two.
        let sides = [&self.project, &left.project];
        let holder = sides.into_iter().find(|project| project.at(&left.subject).is_some());
        let place = holder.map(|project| project.root().place(&left.subject)).unwrap_or_default();
        (left, place)
    }
}

#[cfg(test)]
mod budget_tests;
#[cfg(test)]
mod history_tests;
#[cfg(test)]
pub(crate) mod tests;
