//! The one way in which a project changes, with undo and redo.

mod edit;
mod rows;
mod stretch;

use std::collections::VecDeque;
use std::sync::Arc;

pub use edit::Edit;
pub use rows::unused_id;

use crate::param::Refusal;
use crate::project::Project;

const MOST_STEPS: usize = 500;
const MOST_BYTES: usize = 100 << 20;

/// A state to go back or forward to, and roughly the memory that it shares with no neighbour.
struct Step {
    project: Arc<Project>,
    bytes: usize,
}

pub struct Editor {
    project: Arc<Project>,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
    /// The state before the gesture in progress.
    gesture: Option<Step>,
}

impl Editor {
    pub fn new(project: Project) -> Self {
        Self { project: Arc::new(project), undo: VecDeque::new(), redo: Vec::new(), gesture: None }
    }

    pub fn project(&self) -> &Arc<Project> {
        &self.project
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
        let before = self.gesture.as_ref().map_or(&self.project, |step| &step.project).clone();
        let edited = edit.applied_to(&before)?;
        if edited != *self.project {
            self.project = Arc::new(edited);
        }
        self.gesture = Some(Step { project: before, bytes: edit.bytes() });
        Ok(())
    }

    /// Ends the gesture in progress, as one undo step.
    pub fn commit(&mut self) {
        let Some(step) = self.gesture.take().filter(|step| step.project != self.project) else { return };
        self.redo.clear();
        self.undo.push_back(step);

        let mut bytes: usize = self.undo.iter().map(|step| step.bytes).sum();
        while self.undo.len() > MOST_STEPS || self.undo.len() > 1 && bytes > MOST_BYTES {
            bytes -= self.undo.pop_front().map_or(0, |step| step.bytes);
        }
    }

    /// Takes back the gesture in progress.
    pub fn cancel(&mut self) {
        if let Some(step) = self.gesture.take() {
            self.project = step.project;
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
        self.gesture.as_ref().is_some_and(|step| step.project != self.project)
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(step) = self.undo.pop_back() {
            let left = self.go_to(step);
            self.redo.push(left);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(step) = self.redo.pop() {
            let left = self.go_to(step);
            self.undo.push_back(left);
        }
    }

    fn go_to(&mut self, step: Step) -> Step {
        Step { project: std::mem::replace(&mut self.project, step.project), ..step }
    }
}

#[cfg(test)]
mod tests;
