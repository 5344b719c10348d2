//! A designer's table on its way into one of the project's lists.
//!
//! [`recognise`] says which list, [`Plan::guess`] what the columns are, and [`propose`] what would come of it. The
//! rules are those of `roster`, `waves`, `entries`, `sheets` and `binding`, each of which is given a `Task`.

mod identity;
mod layout;
mod mapping;
mod measure;
mod names;
mod plan;
mod recognise;
mod summary;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod uses;
pub(super) mod words;

pub(super) use identity::{Keys, Place};
pub use layout::read_unaided;
pub(super) use layout::{neighbours, unfolded};
pub use mapping::Mapping;
pub use measure::Measure;
pub(super) use names::{Names, cut};
pub use plan::{Mode, Plan, Times};
pub use recognise::recognise;
pub(super) use recognise::{evident, is_named_as, names_a_list};
pub use summary::{Cause, CellProblem, Effect, ImportRefusal, Listed, Summary};
pub use task::project_for;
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
    let has_rows = project.at(&plan.destination.list()).is_some_and(|list| list.row_at(0).is_some());
    let [appends, joins] = [Mode::Append, Mode::Join].map(|mode| plan.mode == mode && has_rows);
    let mode = match plan.mode {
        _ if appends || joins => Mode::Merge,
        Mode::Append | Mode::Join => Mode::Replace,
        mode => mode,
    };
    let plan = &Plan { mode, ..plan.fitted_to(table) };
    let update = appends
        .then(|| Update { rows: table.rows.iter().map(|row| (row.line, Take::New)).collect(), names: Vec::new() });
    let task = Task { table, plan, project, name, update: update.as_ref() };
    let Taken { edit, result, origins, names, mut summary } = task.run()?;
    if appends {
        let list = plan.destination.list();
        summary.count_rows(project.at(&list), result.at(&list), |_| Default::default());
    } else if mode != Mode::NewProject && !joins {
        let sources = project.sources.iter().filter(|source| source.destination == plan.destination);
        summary.note(Effect::LinkDropped, sources.map(|source| source.file.clone()));
    }

    let mut link = Link::new(Version { table, plan, name, options }, &names, &result, &origins);
    let (edit, result) = link.enter(table, edit, &result, &task.base(), |_| !appends && !joins)?;
    Ok(Proposal { edit, result, summary, link })
}
