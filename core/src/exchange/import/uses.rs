//! What a column can be used as, and what that is called.

use serde::{Deserialize, Serialize};

use super::{Destination, Plan, Reader};
use crate::exchange::binding::Slot;
use crate::exchange::{entries, roster, sheets, waves};
use crate::param::{Key, Param, Path, choices};
use crate::project::Project;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Use {
    /// What [`Plan::columns`] holds.
    pub name: String,
    /// To be worded one after another, as in "Stat · 2 · Tier 1 · Min".
    pub label: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    /// The label of [`Term::param`].
    Declared(Path),
    Word(Word),
    /// The designer's own name for something, or a number.
    Text(String),
}

choices! {
    /// What has no declaration.
    enum Word {
        /// A column of a budget that counts towards it, and one that does not.
        Stat = "stat",
        Field = "field",
        /// The number or the name that the rows of one wave share.
        Wave = "wave",
        /// How many enemies a wave has in all.
        Heads = "heads",
        /// Those of a start time whose minutes are in another column.
        Seconds = "seconds",
        /// How long a wave lasts, and which level it is of.
        Length = "length",
        Stage = "stage",
        /// Both ends of an enemy's.
        Window = "window",
        /// The tier that a row of a pool is about.
        Tier = "tier",
        /// One range for all tiers.
        Range = "range",
        /// An affix's stats and their amounts in one text.
        Phrase = "phrase",
        /// Whether a row's stat is flat.
        Flat = "flat",
    }
}

impl Term {
    pub fn param(&self) -> Option<&'static Param> {
        if let Self::Declared(path) = self { Project::declaration().at(path) } else { None }
    }

    /// A field of a list's rows, if they have it.
    pub(crate) fn field(list: &Path, name: &str) -> Option<Self> {
        let field = Project::declaration().at(list)?.row()?.field(name)?;
        Some(Self::Declared(list.row(Key(0)).field(field.name)))
    }
}

/// The usual ones, in the order in which to offer them.
pub fn uses(destination: Destination, project: &Project) -> Vec<Use> {
    let reader = Reader::of(destination);
    let names = match reader {
        Reader::Declared(_) => Slot::usual(destination).map(Slot::name).collect(),
        Reader::Roster => roster::fields().map(|field| field.name).chain([roster::WINDOW]).map(String::from).collect(),
        Reader::Waves => waves::USES.map(String::from).into(),
        Reader::Entries(_) => entries::USES.map(String::from).into(),
        Reader::Sheet(kind) => sheets::usual_uses(kind, project),
    };
    names.into_iter().filter_map(|name: String| Some(Use { label: reader.label(&name, project)?, name })).collect()
}

impl Plan {
    /// The [usual uses](uses), and any rarer one that a column has, such as an affix's fifth stat.
    pub fn uses(&self, project: &Project) -> Vec<Use> {
        let mut all = uses(self.destination, project);
        for name in self.columns.iter().flatten() {
            if all.iter().all(|own| own.name != *name) {
                let label = Reader::of(self.destination).label(name, project);
                all.extend(label.map(|label| Use { name: name.clone(), label }));
            }
        }
        all
    }
}

impl Reader {
    /// `None` if there is no such use.
    pub(crate) fn label(self, name: &str, project: &Project) -> Option<Vec<Term>> {
        let term = match self {
            Self::Roster if name == roster::WINDOW => Some(Term::Word(Word::Window)),
            Self::Roster => roster::fields()
                .find(|own| own.name == name)
                .and_then(|_| Term::field(&Destination::Roster.list(), name)),
            Self::Declared(list) => return Slot::parse(list, name).map(|slot| slot.label(list)),
            Self::Waves => waves::label(name),
            Self::Entries(side) => entries::label(side, name),
            Self::Sheet(kind) => return sheets::label(kind, name, project),
        };
        term.map(|term| vec![term])
    }
}
