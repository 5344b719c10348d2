//! What the tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::budget::Side;
use crate::editor::Edit;
use crate::param::{Json, Key, Path};
use crate::problem::Problem;
use crate::project::{Project, System};
use crate::study::goal_problems;
use crate::systems::budget::Column;

pub(crate) const STARFALL: &str = crate::project::SAMPLES[0];

pub(crate) fn sample() -> Project {
    Project::open(STARFALL.as_bytes()).unwrap()
}

/// The sample without its goals and free parameters, which would miss the rows that tests take away.
pub(crate) fn starfall() -> Project {
    let Project { goals, free, .. } = Project::empty();
    Project { goals, free, ..sample() }
}

#[track_caller]
pub(crate) fn path(project: &Project, dotted: &str) -> Path {
    project.root().find(dotted).unwrap_or_else(|| panic!("no {dotted}"))
}

/// The project with the values of an object set, each at the dotted path that is its key.
#[track_caller]
pub(crate) fn with(project: &Project, values: Json) -> Project {
    let edits =
        values.as_object().unwrap().iter().map(|(dotted, value)| Edit::Set(path(project, dotted), value.clone()));
    Edit::Batch(edits.collect()).applied_to(project).unwrap()
}

/// A property test with a fixed seed, which leaves no files behind.
pub(crate) fn quick(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub(crate) fn assert_near(got: f64, want: f64, slack: f64) {
    assert!((got - want).abs() <= slack, "got {got}, want {want} ± {slack}");
}

impl Edit {
    pub(crate) fn rename_stat(side: Side, key: Key, id: &str) -> Self {
        Self::Set(Column::Stat.list(side).row(key).field("id"), id.into())
    }

    pub(crate) fn rename_field(side: Side, key: Key, id: &str) -> Self {
        Self::Set(Column::Field.list(side).row(key).field("id"), id.into())
    }

    pub(crate) fn remove_stat(side: Side, key: Key) -> Self {
        Self::Remove(Column::Stat.list(side).row(key))
    }

    pub(crate) fn remove_field(side: Side, key: Key) -> Self {
        Self::Remove(Column::Field.list(side).row(key))
    }
}

impl Path {
    /// The path through these fields, written with dots.
    pub(crate) fn dotted(fields: &'static str) -> Self {
        fields.split('.').fold(Self::default(), |path, name| path.field(name))
    }
}

impl Project {
    /// Its problems, but for those of the systems that have tests of their own for them.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        [System::Spawn.problems(self).problems, self.loose_problems(), goal_problems(self)].concat()
    }
}
