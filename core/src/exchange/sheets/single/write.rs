//! One of the affix system's lists as the cells of its sheet.

use std::collections::{BTreeMap, BTreeSet};

use super::label;
use crate::affix::{Affix, Affixes, Bonus, Span, TIERS};
use crate::editor::Edit;
use crate::exchange::binding::word;
use crate::exchange::import::{Plan, Term, Word};
use crate::exchange::link::{Extra, RowPart, Writer, value_of};
use crate::exchange::sheets::layout::Layout;
use crate::exchange::sheets::roles::{End, GrantColumn, Role, has_fractions, roles};
use crate::exchange::sheets::write::{Cells, Line, Value as Said};
use crate::exchange::sheets::{SheetKind, cursor};
use crate::exchange::table::{Decimal, Row, Table, Value};
use crate::param::{Cursor, Json, Key, Kind, Param};
use crate::project::Project;

pub(crate) struct Rows<'a> {
    cells: Cells<'a>,
    records: Vec<(Key, Cursor<'a>)>,
    lines: Vec<Line>,
    table: &'a Table,
    /// The declaration and the distinct cells of each column that holds words.
    spellings: BTreeMap<usize, (&'static Param, BTreeSet<&'a str>)>,
    /// The columns of plain amounts, in which a game could not read a range.
    plain_columns: Vec<usize>,
    absent: Vec<Role>,
    /// The fields that no column can hold.
    rest: Vec<&'static str>,
    extras: Vec<Extra>,
}

impl<'a> Rows<'a> {
    /// `has_tiers` says whether the sheet was read as having a row for each tier.
    pub(crate) fn new(
        project: &'a Project,
        kind: SheetKind,
        table: &'a Table,
        plan: &Plan,
        name: &str,
        has_tiers: bool,
    ) -> Option<Self> {
        let affixes = project.affixes.as_deref()?;
        let roles =
            roles(kind, &plan.columns).into_iter().map(|role| role.filter(|role| has_tiers || *role != Role::Tier));
        let cells = Cells::new(affixes, kind, roles.collect(), has_fractions(kind, table, plan));
        let (lines, absent) = (cells.lines(), cells.absent());
        let rest = rest(affixes, kind, &cells.roles, &absent);

        let layout = Layout { name: name.into(), ..Layout::usual(kind) };
        let addable = absent.iter().map(|role| {
            let (name, implied) = (role.name(kind), cells.implied(*role, &layout));
            let extra = Extra::new(name.clone(), label(kind, &name, project).unwrap_or_default()).headed(&name, &name);
            Extra { implied: plain(&implied), ..extra }
        });
        let unheld = Extra::new("unheld range".into(), vec![Term::Word(Word::Range)]);
        let extras =
            addable.chain(rest.iter().map(|field| Extra::declared(&kind.path(), field))).chain([unheld]).collect();

        let is_plain = |column: &usize| {
            matches!(
                cells.roles[*column],
                Some(Role::Amount(_, End::Both) | Role::Grant(_, GrantColumn::Range(None, End::Both)))
            ) && !table.name_of(*column).to_lowercase().contains("range")
                && !table.rows.iter().any(|row| is_range(row.cell(*column)))
        };
        let plain_columns = (0..cells.roles.len()).filter(is_plain).collect();

        let spellings = cells.roles.iter().enumerate().filter_map(|(column, role)| {
            let param = role.as_ref()?.param(kind).filter(|own| matches!(own.kind, Kind::Choice(_) | Kind::Flag))?;
            Some((column, (param, table.rows.iter().map(|row| row.cell(column)).collect())))
        });
        let spellings = spellings.collect();
        let records = cursor(affixes)?.field(kind.name())?.rows().collect();
        Some(Self { cells, records, lines, table, spellings, plain_columns, absent, rest, extras })
    }

    /// `None` for a total of a stat that has been renamed or removed.
    fn said(&self, line: Line, role: Role) -> Option<Said> {
        match role {
            Role::Total(source, key) if self.cells.stat_of_total(source, key).is_none() => None,
            Role::Field(field) if self.records[line.index].1.field(field).is_some_and(|field| field.assumed) => {
                Some(Said::Blank)
            }
            _ => Some(self.cells.value(line, role)),
        }
    }

    /// In the column's own words and decimal mark.
    fn spelled(&self, said: Said, column: usize) -> Value {
        match said {
            Said::Word(said) => {
                let Some((param, cells)) = self.spellings.get(&column) else { return plain(&said) };
                let value = word(param, &said);
                // A sheet that marks only what is off would have its blanks turned off by one that is on.
                let otherwise = if value == Some(true.into()) && cells.contains("") { "" } else { &said };
                plain(
                    cells.iter().copied().find(|cell| *cell != "-" && word(param, cell) == value).unwrap_or(otherwise),
                )
            }
            Said::Range(range) => match plain(&range) {
                Value::Text(_) if self.has_decimal_commas() => Value::Text(range.replace('.', ",")),
                other => other,
            },
            other => as_value(other),
        }
    }

    fn has_decimal_commas(&self) -> bool {
        self.table.separator != ',' && self.table.columns.iter().any(|column| column.decimal == Decimal::Comma)
    }
}

fn is_range(text: &str) -> bool {
    Span::parse(text).is_ok_and(|span| span.min < span.max)
}

/// A word or a range that is a number is written as one.
fn plain(text: &str) -> Value {
    match text.parse() {
        _ if text.is_empty() => Value::Blank,
        Ok(number) => Value::Number(number),
        Err(_) => Value::Text(text.into()),
    }
}

fn as_value(said: Said) -> Value {
    match said {
        Said::Blank => Value::Blank,
        Said::Number(number) => Value::Number(number),
        Said::Text(text) => Value::Text(text),
        Said::Range(text) | Said::Word(text) => plain(&text),
    }
}

/// A sheet with one range for all tiers can get a column only for the tiers that a grade uses.
fn rest(affixes: &Affixes, kind: SheetKind, roles: &[Option<Role>], absent: &[Role]) -> Vec<&'static str> {
    let is_held = |tier: usize| {
        let has_column = |role: &Role| matches!(*role, Role::Grant(0, GrantColumn::Range(Some(own), _)) if own == tier);
        roles
            .iter()
            .flatten()
            .chain(absent)
            .any(|role| matches!(role, Role::Tier | Role::IdAndTier) || has_column(role))
            || affixes.grades.is_empty() && tier == 0
    };
    match kind {
        SheetKind::Pool => (0..TIERS.len()).filter(|tier| !is_held(*tier)).map(|tier| TIERS[tier]).collect(),
        SheetKind::Builds => vec!["acknowledged", "acknowledged_at"],
        SheetKind::Grades | SheetKind::Prestige => Vec::new(),
    }
}

impl Writer for Rows<'_> {
    fn parts(&self) -> Vec<RowPart> {
        self.lines.iter().map(|line| RowPart { key: self.records[line.index].0, tier: line.tier }).collect()
    }

    fn title(&self, part: usize) -> String {
        self.records[self.lines[part].index].1.title().unwrap_or_default().into()
    }

    fn extras(&self) -> &[Extra] {
        &self.extras
    }

    fn adrift(&self) -> Vec<usize> {
        (0..self.cells.roles.len()).filter(|column| self.cells.is_adrift(*column)).collect()
    }

    fn cells(&self, part: usize, row: Option<&Row>) -> Vec<Option<Value>> {
        let line = self.lines[part];
        let mut unheld = Value::Blank;
        let own = self.cells.roles.iter().enumerate().map(|(column, role)| {
            let (role, said) = role.zip(self.said(line, (*role)?))?;
            if row.is_some() && self.plain_columns.contains(&column) && is_range(&said.text()) {
                unheld = Value::Text(said.text());
                return None;
            }
            let stays_blank =
                row.is_some_and(|row| row.cells[column].is_empty()) && self.cells.is_unsaid(line, role, &said);
            let reworded = row.and_then(|row| role.reworded(&said.text(), row.cell(column))).map(Value::Text);
            Some(if stays_blank { Value::Blank } else { reworded.unwrap_or_else(|| self.spelled(said, column)) })
        });
        let absent = self.absent.iter().map(|role| match self.said(line, *role)? {
            // The row has no such stat, whatever a blank policy is read as.
            Said::Blank if matches!(role, Role::Grant(_, GrantColumn::Trait(Bonus::policy))) => None,
            said if self.cells.is_unsaid(line, *role, &said) => Some(Value::Blank),
            _ if row.is_none() && self.cells.is_guess(line, *role) => Some(Value::Blank),
            said => Some(as_value(said)),
        });
        let value = |field: &str| self.records[line.index].1.field(field).map(value_of);
        // The one range of an added row is read as that of every tier.
        let is_said =
            |field: &str| row.is_none() && TIERS.contains(&field) && TIERS.iter().all(|own| value(own) == value(field));
        let rest = self.rest.iter().map(|field| value(field).filter(|_| !is_said(field)));
        let mut cells: Vec<_> = own.chain(absent).chain(rest).collect();
        cells.push(Some(unheld));
        cells
    }
}

/// The edits that take a tier from an affix whose row for it is gone.
pub(crate) fn without_tier(project: &Project, key: Key, tier: usize) -> Vec<Edit> {
    let affix = SheetKind::Pool.path().row(key);
    let riders = project.at(&affix.field(Affix::riders)).into_iter().flat_map(Cursor::rows);
    let grants = riders.map(|(key, _)| affix.field(Affix::riders).row(key)).chain([affix.clone()]);
    grants.filter_map(|grant| Some(Edit::Set(grant.field(TIERS.get(tier)?), Json::Null))).collect()
}
