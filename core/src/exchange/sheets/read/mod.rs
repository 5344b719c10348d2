//! From tables to the stored form of the affix system.

mod assemble;
mod assumed;
mod derived;
mod lists;
mod notes;
mod pool;
mod sheet;
mod stats;
mod unsaid;

use std::collections::{BTreeMap, BTreeSet};

use assemble::Assembly;
pub(super) use assumed::{grade as stand_in_grade, has_stand_in_grade};
pub(super) use pool::has_rows_of_tiers;
use serde_json::json;
pub(super) use sheet::Sheet;

use super::roles::Role;
use super::{Object, SheetKind, cursor, guess};
use crate::affix::Affixes;
use crate::exchange::folder::base_name;
use crate::exchange::import::Origin;
use crate::exchange::table::Table;
use crate::order::Order;
use crate::param::{Json, Reason, Refusal, Segment, Unit};
use crate::problem::{Code, Problem, Severity};
use crate::project::Project;

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    /// The value for `affixes`.
    pub affixes: Json,
    /// The tables that are no sheet, or a second one of a kind.
    pub skipped: Vec<String>,
    /// Rows that were skipped, slots that stay empty, and builds that are not as expected.
    pub warnings: Vec<SheetProblem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetProblem {
    pub sheet: String,
    /// The row, as a spreadsheet numbers them.
    pub line: usize,
    /// Empty for a fault of the whole row.
    pub column: String,
    /// That column's, if the sheet has it.
    pub index: Option<usize>,
    pub problem: Problem,
}

/// Where each sheet's rows went.
type Origins = BTreeMap<SheetKind, Vec<Origin>>;

/// What a sheet gives its list.
#[derive(Default)]
struct Records {
    records: Vec<Json>,
    /// For each row of the sheet, the index of its record and the tier that it is about.
    origins: Vec<(usize, Option<usize>)>,
}

/// Reads tables, each with the name of its file. They replace their parts of `present`, and the rest of it stays.
///
/// The faults are all the errors, by sheet and row.
pub fn read(sheets: &[(String, Table)], present: Option<&Affixes>) -> Result<Imported, Vec<SheetProblem>> {
    let (sheets, skipped) = choose(sheets, present);
    read_chosen(sheets, present).map(|(imported, _)| Imported { skipped, ..imported })
}

pub(super) fn read_chosen(
    mut sheets: BTreeMap<SheetKind, Sheet>,
    present: Option<&Affixes>,
) -> Result<(Imported, Origins), Vec<SheetProblem>> {
    sheets.values_mut().for_each(pool::settle_tiers);
    let Assembly { mut json, origins, .. } = Assembly::new(&sheets, present);

    let faults = sheets.values().flat_map(|sheet| {
        let mut faults = sheet.faults.take();
        // The cells of a row that is too long may all have slipped sideways.
        let is_long = |fault: &SheetProblem| fault.problem.code == Code::RowTooLong;
        let long: BTreeSet<_> = faults.iter().filter(|fault| is_long(fault)).map(|fault| fault.line).collect();
        faults.retain(|fault| is_long(fault) || !long.contains(&fault.line));
        faults.order_by_key(|fault| (fault.line, fault.index));
        faults
    });
    let (errors, mut warnings): (Vec<_>, _) =
        faults.partition(|fault| fault.problem.code.severity() == Severity::Error);
    if !errors.is_empty() {
        return Err(errors);
    }
    let project = Project::from_fields(&json!({"affixes": json})).map_err(|refusal| too_large(&sheets, &refusal))?;

    let placed = sheets.iter().map(|(kind, sheet)| {
        let rows = sheet.rows.iter().zip(&origins[kind]);
        (*kind, rows.map(|(row, &(index, tier))| Origin { line: row.line, index, tier }).collect())
    });
    let placed = placed.collect();
    if let Some(affixes) = project.affixes.as_deref() {
        warnings.extend(affixes.review().problems.into_iter().filter_map(|problem| locate(&sheets, affixes, problem)));
        sheets.into_iter().for_each(|(kind, sheet)| notes::add(sheet, &origins[&kind], affixes, &mut json));
    }
    Ok((Imported { affixes: json, skipped: Vec::new(), warnings }, placed))
}

/// Of two sheets of a kind, that with the usual name counts, or else the first.
fn choose<'a>(
    tables: &'a [(String, Table)],
    present: Option<&Affixes>,
) -> (BTreeMap<SheetKind, Sheet<'a>>, Vec<String>) {
    let kinds: Vec<_> = tables.iter().map(guess::kind_of).collect();
    let chosen = SheetKind::ALL.iter().filter_map(|&kind| {
        let of_kind = (0..tables.len()).filter(|index| kinds[*index] == Some(kind));
        Some((kind, of_kind.min_by_key(|index| base_name(&tables[*index].0) != kind.usual_name())?))
    });
    let chosen: Vec<_> = chosen.collect();

    let skipped = (0..tables.len()).filter(|index| chosen.iter().all(|(_, own)| own != index));
    let sheets = chosen.iter().map(|&(kind, index)| {
        let (name, table) = &tables[index];
        let (roles, has_fractions) = guess::roles(table, kind, present);
        (kind, Sheet::new(name, kind, table, &roles, has_fractions))
    });
    (sheets.collect(), skipped.map(|index| tables[index].0.clone()).collect())
}

/// Cells have been checked one by one, which leaves the length of a list.
fn too_large(sheets: &BTreeMap<SheetKind, Sheet>, refusal: &Refusal) -> Vec<SheetProblem> {
    let place = refusal.place.to_string();
    let own = sheets.values().find(|sheet| place.starts_with(&format!("affixes.{}", sheet.kind.name())));
    let fault = own.or(sheets.values().next()).map(|sheet| {
        let problem = match refusal.reason {
            Reason::TooManyRows { most } => sheet.problem(Code::SheetTooLarge).number("most", most as f64, Unit::Plain),
            _ => sheet.problem(Code::CellUnreadable),
        };
        sheet.placed(sheet.header_line, None, problem.text("text", &place))
    });
    fault.into_iter().collect()
}

/// A finding about a grade or a build, at its cell.
fn locate(sheets: &BTreeMap<SheetKind, Sheet>, affixes: &Affixes, problem: Problem) -> Option<SheetProblem> {
    let kind = match problem.code {
        Code::SlotsUnfillable => SheetKind::Grades,
        Code::ExpectedMismatch => SheetKind::Builds,
        _ => return None,
    };
    let (sheet, line, role) = match (sheets.get(&kind), problem.path.segments().last()?) {
        (Some(sheet), Segment::Field(field)) => {
            let index = cursor(affixes)?.field(kind.name())?.position(problem.path.row_in(&kind.path())?)?;
            (sheet, sheet.rows.get(index)?.line, Some(Role::Field(field)))
        }
        // The project's own grade or build no longer fits what the sheets have brought.
        _ => sheets.values().next().map(|sheet| (sheet, sheet.header_line, None))?,
    };
    Some(sheet.placed(line, role, problem))
}
