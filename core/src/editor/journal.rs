//! What a step owes to the budget's log. The lines are worked out only when the step is committed.

use std::sync::Arc;

use crate::budget::{Budget, Side};
use crate::param::{Node, Path, Reason, Refusal};
use crate::project::Project;

/// An import, a renamed stat and the like are not logged: the journal is paused for them.
pub(super) struct Journal {
    /// The budget before and after each stretch of the step that touched entries.
    stretches: Vec<[Arc<Budget>; 2]>,
    since: Option<Arc<Budget>>,
    reason: String,
}

impl Journal {
    pub(super) fn new(project: &Project) -> Self {
        Self { stretches: Vec::new(), since: project.budget.clone(), reason: String::new() }
    }

    pub(super) fn pause(&mut self, project: &Project) {
        if let Some((before, after)) = self.since.take().zip(project.budget.clone())
            && !Side::ALL.iter().all(|side| before.side(*side).entries.shares_rows(&after.side(*side).entries))
        {
            self.stretches.push([before, after]);
        }
    }

    pub(super) fn resume(&mut self, project: &Project) {
        self.since = project.budget.clone();
    }

    pub(super) fn explain(&mut self, reason: &str) -> Result<(), Refusal> {
        let log = Project::declaration().at(&Path::of("budget.log"));
        let param = log.and_then(|log| log.row()?.field("reason")).ok_or(Reason::NoSuchPlace)?;
        self.reason.assign(param, &reason.trim().into())
    }

    /// Appends the lines to the log of the project that the step made.
    pub(super) fn write(self, project: &mut Arc<Project>) {
        let lines = self.stretches.iter().flat_map(|[before, after]| after.changes_since(before, &self.reason));
        let lines: Vec<_> = lines.collect();
        if !lines.is_empty()
            && let Some(budget) = &mut Arc::make_mut(project).budget
        {
            let budget = Arc::make_mut(budget);
            budget.append_to_log(lines);
            self.stretches.iter().for_each(|[before, _]| budget.pin_marks(before));
        }
    }
}
