//! What the readers of all destinations are given, and what they give back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Destination, ImportRefusal, Mode, Plan, Summary};
use crate::budget::Side;
use crate::editor::Edit;
use crate::exchange::binding::Slot;
use crate::exchange::folder::base_name;
use crate::exchange::sheets::SheetKind;
use crate::exchange::table::{Clock, Column, ColumnKind, Table};
use crate::exchange::{binding, entries, roster, sheets, waves};
use crate::param::{Cursor, Json, KEY_FIELD, Key, Kind, Notes, Param, Path, mark};
use crate::project::Project;

const LONGEST_NAME: usize = 255;

/// The module that has a destination's rules.
#[derive(Clone, Copy)]
pub(crate) enum Reader {
    Roster,
    Waves,
    Entries(Side),
    Sheet(SheetKind),
    /// The binding, which needs only the list's declaration.
    Declared(Destination),
}

impl Reader {
    pub(crate) fn of(destination: Destination) -> Self {
        match destination {
            Destination::Roster => Self::Roster,
            Destination::Waves => Self::Waves,
            Destination::Items => Self::Entries(Side::Items),
            Destination::Enemies => Self::Entries(Side::Enemies),
            Destination::Pool => Self::Sheet(SheetKind::Pool),
            Destination::Grades => Self::Sheet(SheetKind::Grades),
            Destination::Prestige => Self::Sheet(SheetKind::Prestige),
            Destination::Builds => Self::Sheet(SheetKind::Builds),
            other => Self::Declared(other),
        }
    }

    pub(super) fn knows(self, name: &str) -> bool {
        self.label(name, &Project::empty()).is_some()
    }

    /// Whether only one column can have this use.
    pub(crate) fn is_single(self, name: &str) -> bool {
        match self {
            Self::Entries(_) => ![entries::STAT, entries::FIELD].contains(&name),
            Self::Declared(list) => Slot::parse(list, name).is_none_or(Slot::is_single),
            Self::Waves => name != waves::KEPT,
            Self::Roster | Self::Sheet(_) => true,
        }
    }

    /// What tells a column from the others in any table of the list: its use, or else its header.
    pub(crate) fn holding(self, name: &str, header: &str) -> String {
        if self.is_single(name) { name.into() } else { header.to_lowercase() }
    }

    /// The declaration of what a column with this use holds.
    fn field(self, name: &str) -> Option<&'static Param> {
        match self {
            Self::Roster => Destination::Roster.row().field(name),
            Self::Waves => waves::declared(name),
            Self::Declared(list) => Slot::parse(list, name).map(|slot| slot.field),
            Self::Entries(_) | Self::Sheet(_) => None,
        }
    }

    pub(crate) fn reads_numbers(self, name: &str, column: &Column) -> bool {
        match self {
            Self::Roster => Destination::Roster.row().field(name).and_then(Param::number).is_some(),
            Self::Waves => waves::reads_numbers(name),
            Self::Entries(_) => name == entries::STAT || name == entries::FIELD && column.kind == ColumnKind::Number,
            Self::Sheet(kind) => sheets::reads_numbers(kind, name),
            Self::Declared(list) => Slot::parse(list, name).is_some_and(|slot| slot.reads_numbers(column)),
        }
    }
}

impl Destination {
    /// Whether its rows have ids or names, by which a second table can find them.
    pub fn can_be_joined(self) -> bool {
        !matches!(Reader::of(self), Reader::Sheet(_)) && self.has_ids()
    }

    pub(crate) fn has_ids(self) -> bool {
        self.row().field("id").is_some()
    }

    /// Says whether a field of one of its rows is assumed. The marks keep the order of the fields.
    pub(crate) fn mark(self, notes: &mut Notes, field: &str, is_assumed: bool) {
        let fields = self.row().fields().iter().map(|own| own.name);
        notes.assumed = fields.filter(|own| if *own == field { is_assumed } else { notes.is_assumed(own) }).collect();
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub table: &'a Table,
    /// It is [fitted](Plan::fitted_to) to the table.
    pub plan: &'a Plan,
    pub project: &'a Project,
    /// The file's.
    pub name: &'a str,
    pub update: Option<&'a Update>,
}

/// A merge in which a link has settled which row is which, and what is taken of it.
pub(crate) struct Update {
    /// By line. Any other row is passed over.
    pub rows: BTreeMap<usize, Take>,
    /// What a budget calls each column by now.
    pub names: Vec<Option<String>>,
}

#[derive(Clone)]
pub(crate) enum Take {
    New,
    /// These columns, blank or not, go to the row with this key.
    Cells(Key, Vec<usize>),
}

pub(crate) struct Taken {
    pub edit: Edit,
    pub result: Project,
    pub origins: Vec<Origin>,
    /// What a budget calls each column.
    pub names: Vec<Option<String>>,
    pub summary: Summary,
}

/// Where a row of the table went.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub line: usize,
    /// The position in the list.
    pub index: usize,
    /// The tier that the row is about, in a pool with a row for each.
    pub tier: Option<usize>,
}

impl Origin {
    pub(crate) fn new(line: usize, index: usize) -> Self {
        Self { line, index, tier: None }
    }
}

impl Task<'_> {
    pub(crate) fn run(self) -> Result<Taken, ImportRefusal> {
        let (Self { table, plan, .. }, mut taken) = (self, self.read()?);
        let has_content = |column: &usize| table.rows.iter().any(|row| !row.cells[*column].is_empty());
        let is_undecided = |column: &usize| {
            let own = &table.columns[*column];
            (own.ambiguous.is_some() || own.clock == Clock::Unknown)
                && plan.used(*column).is_some_and(|name| Reader::of(plan.destination).reads_numbers(name, own))
        };
        let columns = || 0..table.columns.len();
        taken.summary.left_out = columns().filter(|column| plan.used(*column).is_none()).filter(has_content).collect();
        taken.summary.undecided = columns().filter(is_undecided).collect();
        let measured = |column| {
            let field = Reader::of(plan.destination).field(plan.used(column)?)?;
            Some((column, plan.measure(table, column, field)?))
        };
        let is_bare = |column: &usize| table.columns[*column].kind == ColumnKind::Number;
        taken.summary.measures.extend(columns().filter(is_bare).filter_map(measured));
        Ok(taken)
    }

    fn read(self) -> Result<Taken, ImportRefusal> {
        match (&self.plan.destination.declaration().kind, Reader::of(self.plan.destination)) {
            _ if self.table.rows.is_empty() => Err(ImportRefusal::NoRows),
            _ if self.plan.columns.iter().all(Option::is_none) => Err(ImportRefusal::NothingMapped),
            // A pool may have several rows for an affix.
            (_, Reader::Sheet(kind)) => sheets::take(self, kind),
            (&Kind::List { most, .. }, _) if self.table.rows.len() > most => Err(ImportRefusal::TooManyRows { most }),
            (_, Reader::Roster) => roster::take(self),
            (_, Reader::Waves) => waves::take(self),
            (_, Reader::Entries(side)) => entries::take(self, side),
            (_, Reader::Declared(_)) => binding::take(self),
        }
    }

    /// The project that the table goes into: the open one, or an empty one that is named after the file.
    pub(crate) fn base(&self) -> Project {
        if self.plan.mode != Mode::NewProject {
            return self.project.clone();
        }
        project_for(self.name)
    }

    /// Whether the list's rows stay.
    pub(crate) fn merges_into(&self, list: Cursor) -> bool {
        self.update.is_some() || self.plan.mode == Mode::Merge && list.row_at(0).is_some()
    }

    /// `edit` is made to the [base](Self::base).
    pub(crate) fn taken(&self, edit: Edit, origins: Vec<Origin>, summary: Summary) -> Result<Taken, ImportRefusal> {
        let result = edit.applied_to(&self.base())?;
        let edit = if self.plan.mode == Mode::NewProject { Edit::replace(&result) } else { keyed(edit, &result) };
        Ok(Taken { edit, result, origins, names: Vec::new(), summary })
    }

    /// The fields that are assumed in any of these rows, for [`Summary::assumed`].
    pub(crate) fn assumed_fields<'r>(&self, rows: impl Iterator<Item = Cursor<'r>>) -> Vec<Path> {
        let marked: BTreeSet<_> =
            rows.flat_map(Cursor::fields).filter(|own| own.assumed).map(|own| own.param.name).collect();
        let fields = self.plan.destination.row().fields().iter().filter(|field| marked.contains(field.name));
        fields.map(|field| self.field(field.name)).collect()
    }

    /// The path of a field of the list's rows, for [`Summary::assumed`].
    pub(crate) fn field(&self, name: &'static str) -> Path {
        self.plan.destination.list().row(Key(0)).field(name)
    }
}

/// An empty project that is named after a file.
pub fn project_for(file: &str) -> Project {
    let name = base_name(file.trim_end_matches('/'));
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    Project { name: stem.chars().take(LONGEST_NAME).collect(), ..Project::empty() }
}

/// Has each row that a batch appends bring the key that it has in `result`. The page's copy of a list, which remembers
/// removed rows, would otherwise give it another key than the link has for it.
fn keyed(mut edit: Edit, result: &Project) -> Edit {
    let Edit::Batch(edits) = &mut edit else { return edit };
    let mut keys: Vec<(Path, Vec<Key>)> = Vec::new();
    for edit in edits.iter_mut().rev() {
        let Edit::Insert { list, row, .. } = edit else { continue };
        let at = keys.iter().position(|(own, _)| own == list).unwrap_or_else(|| {
            keys.push((list.clone(), result.at(list).into_iter().flat_map(Cursor::rows).map(|(key, _)| key).collect()));
            keys.len() - 1
        });
        row[KEY_FIELD] = keys[at].1.pop().map(|key| key.0).into();
    }
    edit
}

/// Copies a field, and its mark if it is assumed, into the stored form of another record.
pub(crate) fn carry(from: Cursor, to: &mut Json, name: &str) {
    let Some(field) = from.field(name) else { return };
    to[field.param.stored_as] = field.to_json();
    mark(to, name, field.assumed);
}

/// The edits that give a row this stored form, and none if it has it. The id comes last, so that references follow it.
pub(crate) fn row_edits(project: &Project, row: &Path, mut stored: Json) -> Result<Vec<Edit>, ImportRefusal> {
    let Some(before) = project.at(row) else { return Ok(Vec::new()) };
    let id = before.id().filter(|id| stored["id"] != *id).map(|id| std::mem::replace(&mut stored["id"], id.into()));
    let set = Edit::Set(row.clone(), stored);
    let is_changed = set.applied_to(project)?.at(row).map(Cursor::to_json) != Some(before.to_json());
    Ok(is_changed.then_some(set).into_iter().chain(id.map(|id| Edit::Set(row.field("id"), id))).collect())
}
