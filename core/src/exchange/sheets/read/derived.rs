//! Other shapes of a pool, brought to a column for each stat and range. The new columns follow the table's own.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;

use super::sheet::Sheet;
use crate::exchange::sheets::phrase::{self, FLAT};
use crate::exchange::sheets::roles::{End, GrantColumn, MOST_GRANTS, Role, ending, says_flat};
use crate::exchange::table::Row;
use crate::order::Order;
use crate::problem::Code;

const NAME: Role = Role::Field("name");

impl Sheet<'_> {
    pub(super) fn derive_columns(&mut self) {
        self.name_by_headings();
        self.part_ids();
        self.part_flat_stats();
        self.pass_over_formulas();
        self.spell_out_grants();
        self.name_effects();
    }

    fn derive(&mut self, role: Role, source: usize, mut cell: impl FnMut(usize, &Row) -> String) {
        let column = self.layout.columns.len() + self.sources.len();
        for (at, row) in self.rows.iter_mut().enumerate() {
            let cell = cell(at, row);
            row.cells.resize(column, String::new());
            row.cells.push(cell);
        }
        self.sources.push(source);
        self.columns.insert(role, column);
    }

    /// A name may stand alone above its rows.
    fn name_by_headings(&mut self) {
        let Some(&column) = self.columns.get(&NAME) else { return };
        let headings = self.layout.remarks.iter().filter(|(after, _)| *after > 0);
        let headings = headings.filter_map(|(after, cells)| Some((after - 1, cells.get(column)?.clone())));
        let headings: BTreeMap<_, _> = headings.filter(|(_, name)| !name.is_empty()).collect();
        if !headings.is_empty() && self.rows.iter().all(|row| row.cell(column).is_empty()) {
            self.faults.get_mut().retain(|fault| fault.problem.code != Code::RowSkipped);
            self.derive(NAME, column, |at, _| {
                headings.range(..=at).next_back().map(|own| own.1.clone()).unwrap_or_default()
            });
        }
    }

    /// Endings that are words count in the order in which they first come.
    fn part_ids(&mut self) {
        let Some(&column) = self.columns.get(&Role::IdAndTier) else { return };
        let mut words = IndexSet::new();
        self.derive(Role::Field("id"), column, |_, row| ending(row.cell(column)).0.into());
        self.derive(Role::Tier, column, |_, row| match ending(row.cell(column)).1.get(1..).unwrap_or_default() {
            own if own.ends_with(|last: char| last.is_ascii_digit()) => own.into(),
            own => (words.insert_full(own.to_owned()).0 + 1).to_string(),
        });
    }

    /// A stat that is flat in some rows only is two stats.
    fn part_flat_stats(&mut self) {
        let Some((&mode, &stat)) = self.columns.get(&Role::Mode).zip(self.columns.get(&Role::STAT)) else { return };
        let others = self.rows.iter().filter(|row| !says_flat(row.cell(mode)));
        let others: BTreeSet<_> = others.map(|row| row.cell(stat).to_owned()).collect();
        let is_parted = |row: &Row| says_flat(row.cell(mode)) && others.contains(row.cell(stat));
        self.derive(Role::STAT, stat, |_, row| row.cell(stat).to_owned() + if is_parted(row) { FLAT } else { "" });
    }

    /// Where amounts may be formulas of the game's own, such as `level * 2`, an affix that has one is an effect.
    fn pass_over_formulas(&mut self) {
        let ranges =
            self.columns.iter().filter(|(role, _)| matches!(role, Role::Grant(_, GrantColumn::Range(None, _))));
        let ranges: Vec<_> = ranges.map(|(role, column)| (*role, *column)).collect();
        let is_worded = |cell: &str| cell.split(|own: char| !own.is_alphabetic()).any(|word| word.chars().count() > 1);
        let is_formula = |cell: &str| is_worded(cell) && cell.trim_start_matches('+').contains(['+', '*']);
        if !ranges.iter().any(|(_, column)| self.rows.iter().any(|row| is_formula(row.cell(*column)))) {
            return;
        }
        for &(role, column) in &ranges {
            let Role::Grant(grant, _) = role else { continue };
            let ends = || ranges.iter().filter(|(other, _)| matches!(other, Role::Grant(own, _) if *own == grant));
            self.partly_read.extend(self.rows.iter().any(|row| is_worded(row.cell(column))).then_some(role));
            let has_formula = |row: &Row| ends().any(|(_, end)| is_worded(row.cell(*end)));
            self.derive(role, column, |_, row| if has_formula(row) { "" } else { row.cell(column) }.into());
        }
    }

    /// A row with neither a stat nor an amount is an effect under its own name.
    fn name_effects(&mut self) {
        let Some(&stat) = self.columns.get(&Role::STAT).filter(|at| **at < self.layout.columns.len()) else { return };
        let grants = self.columns.iter().filter(|(role, _)| matches!(role, Role::Grant(..))).map(|(_, at)| *at);
        let (grants, title) =
            (Vec::from_iter(grants), self.columns.get(&Role::Field("id")).or(self.columns.get(&NAME)));
        let is_effect = |row: &Row| grants.iter().all(|at| row.cell(*at).is_empty());
        let has_common = [End::Both, End::Min].into_iter().any(|end| self.has(Role::range(end)));
        if let Some(&title) = title.filter(|_| has_common && self.rows.iter().any(is_effect)) {
            self.derive(Role::STAT, stat, |_, row| row.cell(if is_effect(row) { title } else { stat }).into());
        }
    }

    /// The stats of a phrase, or those whose own columns are filled. A row with none is an effect under its own name.
    fn spell_out_grants(&mut self) {
        let mut own: Vec<_> = self.columns.iter().filter(|(role, _)| role.holds_grants()).collect();
        own.order_by_key(|(_, column)| **column);
        let Some(source) = own.first().map(|(_, column)| **column) else { return };
        let of_row = |row: &Row| {
            let mut grants = Vec::new();
            for (role, cell) in own.iter().filter_map(|(role, _)| Some((**role, self.filled(row, **role)?))) {
                let of_line =
                    |line: phrase::Line| [line.stat.clone(), line.span().map(ToString::to_string).unwrap_or_default()];
                match role {
                    Role::Amount(stat, End::Max) if self.filled(row, Role::Amount(stat, End::Min)).is_some() => {}
                    Role::Amount(stat, end) => {
                        let max = self.filled(row, Role::Amount(stat, End::Max)).filter(|_| end == End::Min);
                        let range = max.map_or(cell.into(), |max| format!("{cell}~{max}"));
                        grants.extend((range.parse() != Ok(0.0)).then(|| [stat.into(), range]));
                    }
                    _ => grants.extend(phrase::lines(cell).map(of_line)),
                }
            }
            let title = self.filled(row, Role::Field("id")).unwrap_or(self.cell(row, NAME));
            if grants.is_empty() { vec![[title.into(), String::new()]] } else { grants }
        };
        let grants: Vec<Vec<[String; 2]>> = self.rows.iter().map(of_row).collect();
        let most = grants.iter().map(Vec::len).max().unwrap_or(1);
        self.partly_read.extend(own.last().filter(|_| most > MOST_GRANTS).map(|(role, _)| **role));
        for grant in 0..most.min(MOST_GRANTS) {
            for (half, part) in [GrantColumn::Stat, GrantColumn::Range(None, End::Both)].into_iter().enumerate() {
                let cell = |at: usize, _: &Row| grants[at].get(grant).map(|own| own[half].clone()).unwrap_or_default();
                self.derive(Role::Grant(grant, part), source, cell);
            }
        }
    }
}
