//! Reading tables, and working out what importing them would do.

use ballast_core::editor::Parcel;
use ballast_core::exchange::import::{Destination, ImportRefusal};
use ballast_core::exchange::intake::{Intake, Occasion, Outcome, Part, Report, Survey};
use ballast_core::exchange::table::{Clock, Table, TableRefusal};
use ballast_core::project::Project;
use ballast_workers::tables::{Commitment, Dropped, Outlook, Outlooks, Reading, Surveyed};

const HEAD_ROWS: usize = 50;
/// Of each reason.
const HEAD_SET_ASIDE: usize = 6;

/// Has the intake hold the dropped files. What it has read of the same ones stays.
pub(crate) fn hold(intake: &mut Intake, Dropped { files, occasion }: Dropped) -> Occasion {
    if intake.files() != files {
        *intake = Intake::new(files);
    }
    occasion
}

pub(crate) fn survey(intake: &mut Intake, project: &Project, occasion: &Occasion) -> Surveyed {
    let Survey { parts, refused, has_other_files } = intake.survey(project, occasion);
    let tables = parts.into_iter().filter_map(|part| reading(intake, part).ok()).collect();
    Surveyed { tables, refused, files: has_other_files.then(|| intake.files().into()) }
}

pub(crate) fn reading(intake: &mut Intake, part: Part) -> Result<Reading, TableRefusal> {
    let table = intake.table(part.file, &part.options)?;
    let (rows, set_aside, formulas) = (table.rows.len(), table.set_aside.len(), table.formulas.len());
    Ok(Reading { part, head: table.head(HEAD_ROWS, HEAD_SET_ASIDE), rows, set_aside, formulas, doubts: doubts(&table) })
}

fn doubts(table: &Table) -> Vec<(usize, String)> {
    let doubts = table.columns.iter().enumerate().filter_map(|(index, column)| {
        let mut times = table.rows.iter().map(|row| &row.cells[index]).filter(|cell| cell.contains(':'));
        let time = (column.clock == Clock::Unknown).then(|| times.find(|cell| column.number(cell).is_err()));
        Some((index, column.ambiguous.as_ref().or(time.flatten())?.clone()))
    });
    doubts.collect()
}

pub(crate) fn outlooks(Outcome { result, reports, .. }: Outcome, parts: &[Part]) -> Outlooks {
    let mut alone = Project::empty();
    alone.spawn = result.spawn;
    let outlook = |(report, part): (Option<Result<Report, _>>, &Part)| {
        let is_spawns = matches!(part.plan.destination, Destination::Roster | Destination::Waves);
        Some(report?.map(|Report { summary, comparison }| Outlook {
            summary,
            comparison,
            spawn: is_spawns.then(|| alone.save()),
        }))
    };
    reports.into_iter().zip(parts).map(outlook).collect()
}

pub(crate) fn commitment(outcome: Outcome) -> Result<Commitment, ImportRefusal> {
    let Outcome { edit, is_new_project, reports, links, .. } = outcome;
    reports.into_iter().flatten().try_for_each(|report| report.map(drop))?;
    let links = links.into_iter().map(|(part, link)| (part, link.token().into(), link.to_json()));
    Ok(Commitment { edit: Parcel::new(edit), is_new_project, links: links.collect() })
}
