//! One side of the budget, as the page shows it.

use std::collections::{BTreeMap, BTreeSet};

use ballast_core::budget::{Comparison, Entry, Ledger, Lineage, Role, Row, Side, Standing};
use ballast_core::order::Order;
use ballast_core::param::{Key, List, Path, intern};
use leptos::prelude::*;

use super::BudgetState;
use super::reviewer::MANY_ENTRIES;
use crate::language::{t, wording};
use crate::session::{Session, Shared};

/// A field with more values than this is not taken for a set of categories.
const MOST_CATEGORIES: usize = 40;

/// What the page says of an entry, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Over,
    Under,
    Unchecked,
    Intended,
    Within,
    Excluded,
}

impl Grade {
    pub const ALL: [Self; 6] = [Self::Over, Self::Under, Self::Unchecked, Self::Intended, Self::Within, Self::Excluded];

    pub fn of(row: &Row, entry: &Entry) -> Self {
        match row.standing {
            _ if entry.intends(row) => Self::Intended,
            Standing::Over => Self::Over,
            Standing::Under => Self::Under,
            Standing::Within => Self::Within,
            Standing::Unchecked(_) => Self::Unchecked,
            Standing::Excluded(_) => Self::Excluded,
        }
    }

    /// Its class in the style sheet, and the end of its messages' ids.
    pub fn name(self) -> &'static str {
        ["over", "under", "unchecked", "intended", "within", "excluded"][self as usize]
    }

    pub fn label(self) -> String {
        t(&format!("grade-{}", self.name()))
    }
}

/// How far off an entry is. Half and double count the same.
pub(super) fn distance(row: &Row) -> f64 {
    row.ratio().map_or(0.0, |ratio| ratio.max(1e-9).ln().abs())
}

#[derive(Clone, Copy)]
pub(super) struct SideState {
    pub session: Session,
    pub state: BudgetState,
    pub id: Side,
    pub ledger: Memo<Ledger>,
    pub entries: Memo<List<Entry>>,
    pub tolerance: Memo<f64>,
    pub comparison: Memo<Shared<Comparison>>,
    /// The grade of each of its rows.
    pub grades: Memo<Vec<Grade>>,
    /// The entries that have a base, with what they inherit.
    pub heirs: Memo<Shared<BTreeMap<Key, Entry>>>,
    /// The names and titles of the stats that entries hold, and of the other columns.
    pub stats: Memo<Vec<(&'static str, String)>>,
    pub fields: Memo<Vec<(&'static str, String)>>,
}

impl SideState {
    pub fn new(state: BudgetState, side: Side) -> Self {
        let ledger = Memo::new(move |_| state.budget.get().side(side).clone());
        let entries = Memo::new(move |_| ledger.read().entries.clone());
        let tolerance = Memo::new(move |_| state.budget.get().tolerance_of(side));

        let compare = move || {
            ledger.with(|_| tolerance.get());
            Shared::new(Comparison::new(&state.budget.get_untracked(), side))
        };
        let turn = state.session.turn();
        let comparison =
            Memo::new(move |_| if entries.read().len() > MANY_ENTRIES { turn.take(compare) } else { compare() });

        let heirs = Memo::new(move |_| {
            let entries = entries.read();
            let (lineage, based) =
                (Lineage::new(&entries), entries.keyed().filter(|(_, entry)| !entry.level_of.is_empty()));
            Shared::new(
                based.filter_map(|(key, entry)| Some((key, lineage.resolve(entry).ok()?.into_owned()))).collect(),
            )
        });
        let grades = Memo::new(move |_| {
            comparison.get().rows.iter().zip(entries.read().iter()).map(|(row, entry)| Grade::of(row, entry)).collect()
        });
        let stats = Memo::new(move |_| {
            let stats = ledger.read().stats.clone();
            let held = stats.iter().filter(|stat| stat.role != Role::Formula);
            held.map(|stat| (intern(&stat.id), stat.title().into())).collect()
        });
        let fields = Memo::new(move |_| {
            ledger.read().fields.iter().map(|field| (intern(&field.id), field.id.clone())).collect()
        });
        Self {
            session: state.session,
            state,
            id: side,
            ledger,
            entries,
            tolerance,
            comparison,
            grades,
            heirs,
            stats,
            fields,
        }
    }

    pub fn path(self, field: &'static str) -> Path {
        self.id.path().field(field)
    }

    pub fn title(self) -> String {
        ballast_core::project::Project::declaration().at(&self.id.path()).map(wording::label).unwrap_or_default()
    }

    pub fn selected(self) -> Option<Key> {
        self.session.selected_in(&self.id.entries())
    }

    pub fn row(self, key: Key) -> Option<(Row, Grade)> {
        let index = self.entries.read().position(key)?;
        Some((*self.comparison.get().rows.get(index).filter(|row| row.key == key)?, *self.grades.read().get(index)?))
    }

    /// An entry with what it inherits.
    pub fn resolved(self, key: Key) -> Option<Entry> {
        self.heirs.get().get(&key).cloned().or_else(|| self.entries.read().by_key(key).cloned())
    }

    pub fn entry_title(self, key: Key) -> String {
        self.entries.read().by_key(key).map_or("", Entry::title).into()
    }

    /// The title of a stat, or else the name as it is.
    pub fn column_title(self, name: &str) -> String {
        self.ledger.read().stats.iter().find(|stat| stat.id == name).map_or(name, |stat| stat.title()).into()
    }

    /// Every column by its name and title, after a choice of none that is labelled `blank`.
    pub fn column_options(self, blank: &str) -> Vec<(String, String)> {
        let columns =
            self.fields.get().into_iter().chain(self.stats.get()).map(|(name, title)| (name.to_owned(), title));
        [(String::new(), t(blank))].into_iter().chain(columns).collect()
    }

    /// What the designer calls a value of a field, such as a zone's name.
    pub fn value_label(self, field: &str, value: &str) -> Option<String> {
        Some(self.ledger.read().fields.iter().find(|own| own.id == field)?.labels.text(value)?.into())
    }

    /// The values that entries have in a column, numbers in their order. There are none if there are too many.
    pub fn categories(self, column: &str) -> Vec<&'static str> {
        let (entries, column, mut seen) = (self.entries.read(), intern(column), BTreeSet::new());
        let values = entries.iter().filter_map(|entry| entry.column(column)).map(|value| value.as_key());
        let found: Vec<_> = values.filter(|value| seen.insert(value.clone())).take(MOST_CATEGORIES + 1).collect();

        let mut found: Vec<_> =
            found.iter().filter(|_| found.len() <= MOST_CATEGORIES).map(|value| intern(value)).collect();
        let number = |value: &str| value.parse().unwrap_or(f64::MAX);
        found.order_by(|a, b| number(a).total_cmp(&number(b)));
        found
    }
}
