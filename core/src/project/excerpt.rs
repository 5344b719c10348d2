//! The part of a project that some work needs.

use std::sync::Arc;

use super::{Design, Project, System};

/// A project with only the inputs of some systems. Two are equal if they share those, so a memo of one ignores edits
/// of the rest.
#[derive(Clone)]
pub struct Excerpt(pub Project);

impl Excerpt {
    pub fn of(project: &Project, systems: impl IntoIterator<Item = System>) -> Self {
        let mut excerpt = Project::empty();
        for input in systems.into_iter().flat_map(|system| system.inputs(project)) {
            input.names().take(1).for_each(|field| excerpt.copy_field(project, field));
        }
        Self(excerpt)
    }

    pub fn with_goals(mut self, project: &Project) -> Self {
        self.0.goals = project.goals.clone();
        self
    }
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        self.0.root().fields().zip(other.0.root().fields()).all(|(own, other)| own.is_unchanged_in(other))
    }
}

impl Project {
    /// A project with only this design.
    pub fn of<D: Design>(design: Arc<D>) -> Self {
        let mut project = Self::empty();
        *D::slot(&mut project) = Some(design);
        project
    }
}
