//! Reading a table, and working out what importing it would do.

use ballast_core::editor::Edit;
use ballast_core::exchange::import::{
    Destination, ImportRefusal, Mode, Plan, Proposal, propose, read_unaided, recognise,
};
use ballast_core::exchange::link::{Comparison, Link, Renewal, Version};
use ballast_core::exchange::sheets;
use ballast_core::exchange::table::{self, Clock, Options, Table, TableRefusal, with_newer_files};
use ballast_core::project::Project;
use ballast_workers::Reply;
use ballast_workers::tables::{Aim, Commitment, File, Intent, Linked, Outlook, Reading};

const HEAD_ROWS: usize = 50;
/// Of each reason.
const HEAD_SET_ASIDE: usize = 6;

/// An import that has not happened yet.
pub(crate) struct Outcome {
    proposal: Proposal,
    comparison: Option<Comparison>,
    /// Each link to the file, with its [`part`].
    links: Vec<(Link, Option<String>)>,
}

/// The table that was read last, which every change of the plan is about.
#[derive(Default)]
pub(crate) struct TableCache(Option<(Vec<u8>, Options, Table)>);

impl TableCache {
    fn table(&mut self, bytes: &[u8], options: &Options) -> Result<&Table, TableRefusal> {
        let kept = match self.0.take().filter(|(own, read_with, _)| read_with == options && *own == bytes) {
            Some(kept) => kept,
            None => table::read(bytes, options).map(|table| (bytes.into(), options.clone(), table))?,
        };
        Ok(&self.0.insert(kept).2)
    }

    pub(crate) fn read(&mut self, file: File, aim: Aim, project: &Project) -> Result<Reading, TableRefusal> {
        let mut folders = aim.candidates.iter().map(|linked| &linked.file).filter(|own| own.is_folder());
        let whole = folders.find_map(|own| {
            Some(File { bytes: with_newer_files(&own.bytes, &file.name, &file.bytes)?, name: own.name.clone() })
        });
        let file = whole.clone().unwrap_or(file);
        let earlier = aim.earlier.as_ref().and_then(|linked| open(linked, project));
        let inherited = || {
            let (link, old) = earlier.as_ref()?;
            link.read_newer(old, &file.bytes).ok().map(|(options, _)| options)
        };
        let options = match aim.options.or_else(inherited) {
            Some(options) => options,
            None => {
                let mut options =
                    Options { sheet: aim.sheet, ..Options::for_file(&file.name, &file.bytes, aim.prefers_korean)? };
                self.0 = None;
                let table = read_unaided(&file.bytes, &mut options)?;
                self.0 = Some((file.bytes.clone(), options.clone(), table));
                options
            }
        };
        let table = self.table(&file.bytes, &options)?;
        let follows = aim.candidates.iter().position(|linked| {
            open(linked, project).is_some_and(|(link, old)| match part(&old) == part(table) {
                true => link.is_followed_by(&old, table),
                false => link.read_newer(&old, &file.bytes).is_ok_and(|(_, new)| link.is_followed_by(&old, &new)),
            })
        });

        let plan = match earlier {
            Some((link, old)) => link.replan(&old, table),
            None => {
                let destination = aim.destination.unwrap_or_else(|| recognise(table, &file.name, aim.hint));
                Plan { player_names: aim.player_names, ..Plan::guess(table, destination, project, &aim.judgements) }
            }
        };
        let (rows, set_aside, formulas) = (table.rows.len(), table.set_aside.len(), table.formulas.len());
        Ok(Reading {
            options,
            head: table.head(HEAD_ROWS, HEAD_SET_ASIDE),
            rows,
            set_aside,
            formulas,
            doubts: doubts(table),
            plan,
            follows,
            whole,
        })
    }

    /// `None` if the file cannot be read, though the page asks only about one that could.
    pub(crate) fn propose(
        &mut self,
        file: File,
        intent: &Intent,
        project: &Project,
    ) -> Option<Result<Outcome, ImportRefusal>> {
        let table = self.table(&file.bytes, &intent.options).ok()?;
        Some(outcome(table, &file, intent, project))
    }
}

fn outcome(table: &Table, file: &File, intent: &Intent, project: &Project) -> Result<Outcome, ImportRefusal> {
    let (Intent { options, plan, earlier, siblings, settlement }, name) = (intent, file.name.as_str());
    let (mut proposal, mut comparison) = match earlier {
        None => (propose(table, plan, project, name, options)?, None),
        Some(earlier) => {
            let (link, old) = open(earlier, project).ok_or(ImportRefusal::Stale)?;
            let Renewal { edit, result, comparison, link } =
                link.reimport(&old, Version { table, plan, name, options }, project, settlement)?;
            (Proposal { edit, result, summary: comparison.summary.clone(), link }, Some(comparison))
        }
    };
    let mut links = vec![(proposal.link.clone(), part(table))];
    for (link, old) in siblings.iter().filter_map(|linked| open(linked, project)) {
        let joined =
            link.join(&old, (name, &file.bytes), settlement, &mut proposal, comparison.get_or_insert_default())?;
        links.extend(joined.map(|link| (link, part(&old))));
    }
    Ok(Outcome { proposal, comparison, links })
}

/// Sheets that come together are read together. Taking each in once more, alone, changes nothing and gives its link.
pub(crate) fn link_sheets(
    edit: &str,
    files: &[(Destination, File)],
    prefers_korean: bool,
    project: &Project,
) -> Option<Reply> {
    let mut edits = vec![Edit::from_text(edit)?];
    let mut project = edits[0].applied_to(project).ok()?;
    let link = |(destination, file): &(Destination, File)| {
        let (options, written) = (Options { prefers_korean, ..Options::default() }, |project: &Project| {
            project.affixes.as_deref().map(sheets::write)
        });
        let table = table::read(&file.bytes, &options).ok()?;
        let plan = Plan { mode: Mode::Replace, ..Plan::guess(&table, *destination, &project, &[]) };
        let proposal = propose(&table, &plan, &project, &file.name, &options).ok();
        let Proposal { edit, result, link, .. } = proposal.filter(|own| written(&own.result) == written(&project))?;
        edits.push(edit);
        project = result;
        Some((link.token().into(), link.to_json()))
    };
    let links = files.iter().map(link).collect();
    Some(Reply::SheetLinks(Edit::Batch(edits).to_text(), links))
}

/// What tells the tables of one file apart: the sheet, and the range within it.
fn part(table: &Table) -> Option<String> {
    let range =
        table.reshape.columns.map(|(first, last)| format!("{}!{first}:{last}", table.sheet.as_deref().unwrap_or("")));
    range.or_else(|| table.sheet.clone())
}

fn open(linked: &Linked, project: &Project) -> Option<(Link, Table)> {
    Link::open(&linked.link, &linked.file.bytes, project)
}

fn doubts(table: &Table) -> Vec<(usize, String)> {
    let doubts = table.columns.iter().enumerate().filter_map(|(index, column)| {
        let mut times = table.rows.iter().map(|row| &row.cells[index]).filter(|cell| cell.contains(':'));
        let time = (column.clock == Clock::Unknown).then(|| times.find(|cell| column.number(cell).is_err()));
        Some((index, column.ambiguous.as_ref().or(time.flatten())?.clone()))
    });
    doubts.collect()
}

pub(crate) fn outlook(
    Outcome { proposal: Proposal { result, summary, link, .. }, comparison, .. }: Outcome,
) -> Outlook {
    let is_spawns = matches!(link.plan.destination, Destination::Roster | Destination::Waves);
    let spawn = is_spawns.then(|| {
        let mut alone = Project::empty();
        alone.spawn = result.spawn;
        alone.save()
    });
    Outlook { summary, comparison, spawn }
}

pub(crate) fn commitment(Outcome { proposal, links, .. }: Outcome) -> Commitment {
    let links = links.into_iter().map(|(link, sheet)| (link.token().into(), link.to_json(), sheet));
    Commitment { edit: proposal.edit.to_text(), links: links.collect() }
}
