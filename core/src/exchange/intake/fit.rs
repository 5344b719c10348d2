//! The fit that a budget needs once it has come from a table.

use crate::budget::{FitOptions, Side};
use crate::editor::Edit;
use crate::project::Project;

/// The project with the proposed curve and costs for each side that has no curve, where one can be fitted.
pub fn fitted(project: Project) -> Project {
    Side::ALL.iter().fold(project, |project, side| {
        let budget = project.budget.as_ref().filter(|budget| budget.side(*side).curve.is_none());
        let changes = budget.and_then(|budget| Some(budget.fit(*side, &FitOptions::default()).ok()?.changes(budget)));
        let edits = changes.into_iter().flatten().map(|(path, json)| Edit::Set(path, json));
        Edit::Batch(edits.collect()).applied_to(&project).unwrap_or(project)
    })
}
