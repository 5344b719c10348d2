//! One table, read cell by cell. A cell at fault is recorded, and reads as blank.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::SheetProblem;
use crate::exchange::binding::word;
use crate::exchange::folder::base_name;
use crate::exchange::import::words::{is_among, squashed};
use crate::exchange::import::{Names, cut};
use crate::exchange::sheets::layout::Layout;
use crate::exchange::sheets::roles::{GrantColumn, Role};
use crate::exchange::sheets::{Object, SheetKind};
use crate::exchange::table::{Aside, Decimal, Header, Row, Table, parse_number};
use crate::math::tidy;
use crate::order::Order;
use crate::param::{Json, Kind, Param, Reason, Unit, check_text, json_number};
use crate::problem::{Code, Problem};

pub(in crate::exchange::sheets) struct Sheet<'a> {
    pub name: &'a str,
    pub kind: SheetKind,
    pub table: &'a Table,
    pub layout: Layout,
    pub columns: BTreeMap<Role, usize>,
    /// For each column past the table's own, the one that it was derived from.
    pub sources: Vec<usize>,
    /// The columns that were read, but not all of which counts.
    pub partly_read: Vec<Role>,
    pub rows: Vec<Row>,
    pub header_line: usize,
    /// Whether it has a column of tiers, and each row is an affix of its own nonetheless.
    pub has_own_tiers: bool,
    /// Whether it only changes rows that are there, and so needs no particular column.
    pub is_partial: bool,
    /// Errors and warnings.
    pub faults: RefCell<Vec<SheetProblem>>,
}

impl<'a> Sheet<'a> {
    pub(in crate::exchange::sheets) fn new(
        name: &'a str,
        kind: SheetKind,
        table: &'a Table,
        roles: &[Option<Role>],
        has_fractions: bool,
    ) -> Self {
        let layout = Layout {
            name: base_name(name.trim_end_matches('/')).into(),
            separator: table.separator,
            style: table.style,
            columns: table.columns.iter().map(|column| column.name.clone().unwrap_or_default()).collect(),
            has_decimal_commas: table.separator != ',' && table.columns.iter().any(|own| own.decimal == Decimal::Comma),
            has_fractions,
            ..Layout::usual(kind)
        };
        let header_line = if let Header::Line(line) = table.header { line } else { 1 };
        let (columns, sources, partly_read, rows, faults, has_own_tiers, is_partial) = Default::default();
        let mut sheet = Self {
            name,
            kind,
            table,
            layout,
            columns,
            sources,
            partly_read,
            rows,
            header_line,
            has_own_tiers,
            is_partial,
            faults,
        };
        sheet.take_columns(roles);
        sheet.find_rows();
        if kind == SheetKind::Pool {
            sheet.derive_columns();
        }
        sheet
    }

    fn take_columns(&mut self, roles: &[Option<Role>]) {
        for (index, (role, named)) in roles.iter().zip(self.layout.roles(self.kind)).enumerate() {
            match role.filter(|role| !self.has(*role)) {
                Some(role) => {
                    self.columns.insert(role, index);
                    self.layout.mapped.extend((named != Some(role)).then(|| (index, role.name(self.kind))));
                }
                None => self.layout.unread.extend(named.map(|_| index)),
            }
        }
    }

    /// The table's column that a role's cells come from.
    fn source(&self, role: Role) -> Option<usize> {
        let column = *self.columns.get(&role)?;
        Some(column.checked_sub(self.layout.columns.len()).map_or(column, |derived| self.sources[derived]))
    }

    pub(super) fn unread(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.columns.len()).filter(|at| !self.columns.values().chain(&self.sources).any(|own| own == at))
    }

    /// The table reader takes a build called "Average" for a sum, and a lone heading such as "Act 2" for an entry.
    fn find_rows(&mut self) {
        let rows = self.table.rows.iter().map(|row| (row.line, &row.cells, None));
        let asides = self.table.set_aside.iter().map(|aside| (aside.line, &aside.cells, Some(aside.reason)));
        let mut lines: Vec<_> = rows.chain(asides).collect();
        lines.order_by_key(|(line, ..)| *line);

        for (line, cells, reason) in lines {
            let mut row = Row { line, cells: cells.clone() };
            let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
            let is_data = match reason {
                None => filled > 1 || self.kind == SheetKind::Builds,
                Some(Aside::Total) => {
                    !is_among(&squashed(&cells.concat()).replace(char::is_numeric, ""), "total sum 합계")
                }
                Some(Aside::Ragged) => true,
                Some(_) => false,
            };
            if reason == Some(Aside::Ragged) {
                let problem =
                    self.problem(Code::RowTooLong).number("most", self.layout.columns.len() as f64, Unit::Plain);
                self.report(line, None, problem);
                // Its id and its stat are still what other sheets refer to.
                self.rows.push(row);
            } else if is_data {
                row.cells.resize(self.layout.columns.len(), String::new());
                self.rows.push(row);
            } else {
                if matches!(reason, None | Some(Aside::Total)) {
                    let text = cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
                    self.report(line, None, self.problem(Code::RowSkipped).text("text", text));
                }
                self.layout.remarks.push((self.rows.len() + usize::from(line > self.header_line), row.cells));
            }
        }
    }

    pub(super) fn problem(&self, code: Code) -> Problem {
        Problem::new(code, self.kind.path())
    }

    fn report(&self, line: usize, role: Option<Role>, problem: Problem) {
        self.faults.borrow_mut().push(self.placed(line, role, problem));
    }

    pub(super) fn placed(&self, line: usize, role: Option<Role>, problem: Problem) -> SheetProblem {
        let column = role.map(|role| self.column_name(role)).unwrap_or_default();
        let index = role.and_then(|role| self.source(role));
        SheetProblem { sheet: self.name.into(), line, column, index, problem }
    }

    fn column_name(&self, role: Role) -> String {
        self.source(role).map_or_else(|| role.name(self.kind), |index| self.layout.columns[index].clone())
    }

    pub(super) fn fault(&self, line: usize, role: Role, problem: Problem) {
        self.report(line, Some(role), problem);
    }

    pub(in crate::exchange::sheets) fn has(&self, role: Role) -> bool {
        self.columns.contains_key(&role)
    }

    /// Reports the first of `roles` as missing unless there is a column for one of them.
    pub(super) fn require(&self, roles: &[Role]) -> bool {
        let is_there = self.is_partial || roles.iter().any(|role| self.has(*role));
        if let Some(role) = roles.first().filter(|_| !is_there) {
            self.fault(self.header_line, *role, self.problem(Code::ColumnMissing).text("name", &role.name(self.kind)));
        }
        is_there
    }

    /// As written. It is empty if there is no such column.
    pub(in crate::exchange::sheets) fn cell<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.columns.get(&role).map_or("", |index| row.cell(*index))
    }

    /// `None` for a blank, or a placeholder such as `-`.
    pub(super) fn filled<'r>(&self, row: &'r Row, role: Role) -> Option<&'r str> {
        let column = &self.table.columns[self.source(role)?];
        Some(self.cell(row, role)).filter(|cell| column.number(cell) != Ok(None))
    }

    pub(super) fn needed<'r>(&self, row: &'r Row, role: Role) -> Option<&'r str> {
        let cell = self.cell(row, role);
        if cell.is_empty() && self.has(role) {
            self.fault(row.line, role, self.problem(Code::CellBlank));
        }
        Some(cell).filter(|cell| !cell.is_empty())
    }

    /// The stored form of a cell, within the limits of its declaration.
    pub(super) fn value(&self, row: &Row, role: Role) -> Option<Json> {
        let (param, cell) = (role.param(self.kind)?, Some(self.cell(row, role)).filter(|cell| !cell.is_empty())?);
        let refuse = |words: &[&str]| {
            let code = if param.name == "policy" { Code::UnknownPolicy } else { Code::CellNotAChoice };
            let problem = self.problem(code).text("text", self.filled(row, role)?).text("choices", &words.join(", "));
            self.refuse(row, role, problem)
        };
        match param.kind {
            Kind::Number(_) => self.number(row, role).map(json_number),
            Kind::Choice(words) => word(param, cell).or_else(|| refuse(words)),
            _ if param.name != "name" && param.name != "id" && self.filled(row, role).is_none() => None,
            Kind::Flag => word(param, cell).or_else(|| refuse(&["true", "false"])),
            _ => self.short(row, role, cell).map(Json::from),
        }
    }

    pub(super) fn short<'t>(&self, row: &Row, role: Role, text: &'t str) -> Option<&'t str> {
        let Err(Reason::TooLong { most }) = check_text(text) else { return Some(text) };
        self.too_long(row, role, most)
    }

    pub(super) fn too_long<T>(&self, row: &Row, role: Role, most: usize) -> Option<T> {
        self.refuse(row, role, self.problem(Code::CellTooLong).number("most", most as f64, Unit::Plain))
    }

    pub(super) fn refuse<T>(&self, row: &Row, role: Role, problem: Problem) -> Option<T> {
        self.fault(row.line, role, problem);
        None
    }

    pub(super) fn number(&self, row: &Row, role: Role) -> Option<f64> {
        let cell = self.filled(row, role)?;
        let read = self.table.columns[self.source(role)?].number(cell).ok().flatten().or_else(|| parse_number(cell));
        let value = read.or_else(|| self.refuse(row, role, self.problem(Code::CellUnreadable).text("text", cell)))?;
        self.within(row, role, role.param(self.kind)?, value)
    }

    /// A share is written in percent.
    pub(super) fn within(&self, row: &Row, role: Role, param: &Param, value: f64) -> Option<f64> {
        let number = param.number()?;
        let scale = match role {
            Role::Grant(_, GrantColumn::Range(..)) if self.layout.has_fractions => 0.01,
            _ if number.unit == Unit::Share => 100.0,
            _ => 1.0,
        };
        let problem =
            match number.check(if scale == 1.0 { value } else { tidy(value / scale) }) {
                Ok(value) => return Some(value),
                Err(Reason::NotWhole { .. }) => self.problem(Code::CellNotWhole),
                Err(_) => (self.problem(Code::CellOutOfLimits).number("min", number.limits.0 * scale, Unit::Plain))
                    .number("max", number.limits.1 * scale, Unit::Plain),
            };
        self.refuse(row, role, problem.text("text", self.cell(row, role)))
    }

    /// The fields that have a column of their own. One that is blank is left to its default.
    pub(super) fn record(&self, row: &Row) -> Object {
        let fields = self.columns.keys().filter_map(|role| {
            let Role::Field(field) = role else { return None };
            Some(((*field).to_owned(), self.value(row, *role)?))
        });
        fields.collect()
    }

    /// Reports a blank or a repeated id, unless the sheet names its rows instead: the name, or else the stat, then gives the id.
    pub(super) fn identify(&self, row: &Row, record: &mut Object, taken: &mut Names) {
        let role = Role::Field("id");
        if !self.has(role) {
            let name = self.cell(row, if self.has(Role::Field("name")) { Role::Field("name") } else { Role::STAT });
            let stem =
                Some(squashed(name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| format!("row_{}", row.line));
            record.insert("id".into(), taken.claim(cut(&stem)).into());
        } else if let Some(id) = self.needed(row, role).filter(|id| taken.claim(id) != *id) {
            self.fault(row.line, role, self.problem(Code::IdRepeated).text("name", id));
        }
    }

    /// The columns that have content which does not count, with those of `more`.
    pub(super) fn left_out(&self, more: impl Iterator<Item = Role>) -> impl Iterator<Item = String> {
        let unread = self.unread().filter(|at| self.rows.iter().any(|row| !row.cell(*at).is_empty()));
        let partly = self.partly_read.iter().copied().chain(more).filter_map(|role| self.source(role));
        unread.chain(partly).map(|at| match &*self.layout.columns[at] {
            "" => format!("#{}", at + 1),
            name => name.into(),
        })
    }
}
