//! The files that a project's lists were read from.

use super::Project;
use crate::budget::Side;
use crate::param::{Key, Param, Path, Unit, choice, choices, number, record, text};
use crate::spawn::paths;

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
    }
}

impl Destination {
    pub fn list(self) -> Path {
        match self {
            Self::Roster => paths::enemies(),
            Self::Waves => paths::events(),
            Self::Items => Side::Items.entries(),
            Self::Enemies => Side::Enemies.entries(),
            Self::Pool | Self::Grades | Self::Prestige | Self::Builds => Path::of("affixes").field(self.name()),
            Self::Cards => Path::of("runs.cards"),
        }
    }

    /// The declaration of a row.
    pub(crate) fn row(self) -> &'static Param {
        Project::declaration().at(&self.list()).and_then(Param::row).expect("a destination is a declared list")
    }

    pub(crate) fn is_same_in(self, one: &Project, other: &Project) -> bool {
        fn same<T: PartialEq>([one, other]: [Option<T>; 2]) -> bool {
            one == other
        }
        let spawns = [one, other].map(|project| project.spawn.as_deref());
        let budgets = [one, other].map(|project| project.budget.as_deref());
        let affixes = [one, other].map(|project| project.affixes.as_deref());
        match self {
            Self::Roster => same(spawns.map(|own| Some(&own?.enemies))),
            Self::Waves => same(spawns.map(|own| Some(&own?.events))),
            Self::Items => same(budgets.map(|own| Some(&own?.items.entries))),
            Self::Enemies => same(budgets.map(|own| Some(&own?.enemies.entries))),
            Self::Pool => same(affixes.map(|own| Some(&own?.pool))),
            Self::Grades => same(affixes.map(|own| Some(&own?.grades))),
            Self::Prestige => same(affixes.map(|own| Some(&own?.prestige))),
            Self::Builds => same(affixes.map(|own| Some(&own?.builds))),
            Self::Cards => same([one, other].map(|project| Some(&project.runs.as_ref()?.cards))),
        }
    }
}

record! {
    /// It goes when anything else is put in the place of its list.
    struct Source as "source" {
        destination: Destination = choice(Destination::NAMES),
        file: String = text(""),
        /// That of the [`Link`](crate::exchange::link::Link), which is kept beside the file's bytes.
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

    /// The least key that a new row of a list may have.
    pub(crate) fn next_key(&self, list: &Path) -> Key {
        Key(self.sources.iter().find(|source| source.destination.list() == *list).map_or(0, |source| source.next_key))
    }
}
