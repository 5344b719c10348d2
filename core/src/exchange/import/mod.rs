//! A designer's table on its way into one of the project's lists.
//!
//! [`recognise`] says which list, [`Plan::guess`] what the columns are, and [`propose`] what would come of it. The
//! rules are those of `roster`, `waves`, `entries`, `sheets` and `cards`, each of which is given a `Task`.

mod layout;
mod names;
mod plan;
mod recognise;
mod summary;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod uses;
pub(super) mod words;

pub use layout::read_unaided;
pub(super) use names::{Names, cut};
pub use plan::{Mode, Plan, Times};
pub use recognise::recognise;
pub use summary::{Cause, CellProblem, Effect, ImportRefusal, Listed, Summary};
pub(super) use task::{Origin, Reader, Take, Taken, Task, Update, carry, row_edits};
pub use uses::{Term, Use, Word, uses};

use super::link::{Link, Version};
use super::table::{Options, Table};
use crate::editor::Edit;
pub use crate::project::Destination;
use crate::project::Project;

/// An import that has not happened yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// One undo step, which makes `result` of the project.
    pub edit: Edit,
    pub result: Project,
    pub summary: Summary,
    pub link: Link,
}

/// What importing the table would do. It was read with `options` from the file called `name`.
pub fn propose(
    table: &Table,
    plan: &Plan,
    project: &Project,
    name: &str,
    options: &Options,
) -> Result<Proposal, ImportRefusal> {
    let plan = &plan.fitted_to(table);
    let task = Task { table, plan, project, name, update: None };
    let Taken { edit, result, origins, names, mut summary } = task.run()?;
    if plan.mode == Mode::NewProject {
        summary.note(Effect::ProjectReplaced, (*project != Project::empty()).then(|| project.name.clone()));
    } else {
        summary.note(Effect::LinkDropped, project.source(plan.destination).map(|source| source.file.clone()));
    }

    let mut link = Link::new(Version { table, plan, name, options }, &names, &result, &origins);
    let (edit, result) = link.enter(table, edit, &result, &task.base())?;
    Ok(Proposal { edit, result, summary, link })
}
