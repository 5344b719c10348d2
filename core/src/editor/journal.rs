//! What a step owes to the systems' logs. The lines are worked out only when the step is committed.

use std::sync::Arc;

use crate::param::{Path, Refusal, check_text};
use crate::project::{Adapter, Project, System, adapt};

/// Whether the value at a path is a list whose edits are logged, or holds one.
pub(super) fn holds_logged(path: &Path) -> bool {
    Project::declaration().at(path).is_some_and(|param| param.holds(&|own| own.usage.is_logged))
}

/// The stretches of a step that are logged. An import, a renamed stat and the like are not: it is paused for them.
pub(super) struct Journal {
    /// The project before and after each.
    stretches: Vec<[Project; 2]>,
    since: Option<Project>,
    reason: String,
}

impl Journal {
    pub(super) fn new(project: &Project) -> Self {
        Self { stretches: Vec::new(), since: Some(project.clone()), reason: String::new() }
    }

    pub(super) fn pause(&mut self, project: &Project) {
        self.stretches.extend(self.since.take().map(|before| [before, project.clone()]));
    }

    pub(super) fn resume(&mut self, project: &Project) {
        self.since = Some(project.clone());
    }

    /// Leaves out what was done between two states, if that touched a system with a log.
    pub(super) fn skip(&mut self, before: &Project, after: &Project) {
        let is_touched = |system: &System| {
            let [old, new] = [before, after].map(|project| project.root().field(system.name()));
            old.zip(new).is_some_and(|(old, new)| !old.is_unchanged_in(new)) && holds_logged(&system.path())
        };
        if System::ALL.iter().any(is_touched) {
            self.pause(before);
            self.resume(after);
        }
    }

    pub(super) fn explain(&mut self, reason: &str) -> Result<(), Refusal> {
        reason.trim().clone_into(&mut self.reason);
        Ok(check_text(&self.reason)?)
    }

    /// Appends the lines to the logs of the project that the step made.
    pub(super) fn write(self, project: &mut Arc<Project>) {
        System::ALL.iter().for_each(|system| adapt!(system, A => self.write_to::<A>(project)));
    }

    fn write_to<A: Adapter>(&self, project: &mut Arc<Project>) {
        let stretches = self.stretches.iter().filter_map(|[old, new]| Some([&**A::of(old)?, &**A::of(new)?]));
        if let Some(logged) = A::of(project).and_then(|own| own.logged(&Vec::from_iter(stretches), &self.reason)) {
            *A::slot(Arc::make_mut(project)) = Some(logged.into());
        }
    }
}
