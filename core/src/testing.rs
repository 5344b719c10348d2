//! What the tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::budget::Side;
use crate::editor::{Column, Edit};
use crate::param::{Json, Key, Path};
use crate::project::Project;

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

/// The text of the Rust files under a folder of this crate: those that are tests, or the others.
pub(crate) fn source_code(folder: &str, of_tests: bool) -> String {
    let entries = std::fs::read_dir(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let text = |entry: std::fs::DirEntry| {
        let name = format!("{folder}/{}", entry.file_name().display());
        match entry.path() {
            path if path.is_dir() => source_code(&name, of_tests),
            path if name.ends_with(".rs") && name.contains("tests") == of_tests => {
                std::fs::read_to_string(path).unwrap()
            }
            _ => String::new(),
        }
    };
    entries.map(Result::unwrap).map(text).collect()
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
