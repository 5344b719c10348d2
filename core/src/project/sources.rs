//! The files that a project's lists were read from.

use std::sync::LazyLock;

use super::{Adapter, Project, System, adapt};
use crate::param::{Key, Param, Path, Unit, choice, choices, number, record, text};

pub(crate) const MOST_SOURCES: usize = 500;

choices! {
    /// A list that a table can become.
    enum Destination {
        Roster = "roster",
        Waves = "waves",
        Items = "items",
        Enemies = "enemies",
        Pool = "pool",
        Grades = "grades",
        Prestige = "prestige",
        Builds = "builds",
        Cards = "cards",
        RunEnemies = "run_enemies",
        Relics = "relics",
        Classes = "classes",
        /// That of the first class.
        Deck = "deck",
        Players = "players",
    }
}

impl Destination {
    pub fn list(self) -> Path {
        static BINDINGS: LazyLock<Vec<(Destination, Path)>> =
            LazyLock::new(|| System::ALL.iter().flat_map(|system| adapt!(system, A => A::bindings())).collect());
        BINDINGS.iter().find(|(own, _)| *own == self).expect("an adapter binds each destination").1.clone()
    }

    pub(crate) fn declaration(self) -> &'static Param {
        Project::declaration().at(&self.list()).expect("a destination is declared")
    }

    /// The declaration of a row.
    pub(crate) fn row(self) -> &'static Param {
        self.declaration().row().expect("a destination is a list")
    }

    pub(crate) fn is_same_in(self, one: &Project, other: &Project) -> bool {
        match [one, other].map(|project| project.at(&self.list())) {
            [Some(one), Some(other)] => one.is_unchanged_in(other),
            [one, other] => one.is_none() && other.is_none(),
        }
    }
}

record! {
    /// A file, or a sheet of one, that rows of a list came from. It goes when anything else is put in the place of its list.
    struct Source as "source" {
        destination: Destination = choice(Destination::NAMES),
        /// Empty, like the token, in a shared link: that says only that the list came from a table.
        file: String = text(""),
        /// That of the link, which is kept beside the file's bytes.
        token: String = text(""),
        /// Above the key of every row that has been removed. A reopened list would give such a key to a new row, which
        /// the link would take for the old one.
        next_key: u32 = number(0.0, Unit::Plain).limits(0.0, Key::LIMIT.into()).whole().neutral(),
    }
}

impl Project {
    pub fn source(&self, destination: Destination) -> Option<&Source> {
        self.sources.iter().find(|source| source.destination == destination)
    }

    /// The sources that can be saved back.
    pub fn linked(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| !source.token.is_empty())
    }

    /// With no trace of the designer's files. A system with open questions keeps nameless sources, and so goes on asking.
    pub(crate) fn without_files(&self) -> Self {
        let asking: Vec<_> = System::ALL.iter().copied().filter(|system| !system.questions(self).is_empty()).collect();
        let mut project = self.clone();
        project
            .sources
            .remove_where(|own| System::of(&own.destination.list()).is_none_or(|own| !asking.contains(&own)));
        for at in 0..project.sources.len() {
            if let Some(source) = project.sources.get_mut(at) {
                (source.file, source.token, source.next_key) = Default::default();
            }
        }
        project
    }

    /// The least key that a new row of a list may have.
    pub(crate) fn next_key(&self, list: &Path) -> Key {
        let sources = self.sources.iter().filter(|source| source.destination.list() == *list);
        Key(sources.map(|source| source.next_key).max().unwrap_or(0))
    }
}
