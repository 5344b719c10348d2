//! The worker that reads and writes files, and fits curves. Its readers and encoding tables are large, so it loads only
//! when something comes in.

mod import;
mod save;

use ballast_core::curve::{fit_formulas, fit_keys};
use ballast_core::exchange::presence_log::read_log;
use ballast_core::exchange::{curves, table};
use ballast_core::project::Project;
use ballast_workers::{Reply, Request, serve};

fn main() {
    let (mut project, mut cache) = (Project::empty(), import::TableCache::default());
    serve(move |message| {
        if let Some(input) = message.input {
            project = Project::empty();
            project = Project::open(input.as_bytes()).ok()?;
        }

        Some(match message.request {
            Request::ReadTable(file, aim) => Reply::Table(cache.read(file, aim, &project).into()),
            Request::Propose(file, intent) => {
                Reply::Proposal(cache.propose(file, &intent, &project)?.map(import::outlook).into())
            }
            Request::Commit(file, intent) => {
                Reply::Commitment(cache.propose(file, &intent, &project)?.map(import::commitment))
            }
            Request::SaveBack(order) => Reply::SaveBack(save::revise(&order, &project)),
            Request::ReadTables(files, prefers_korean) => {
                let options = table::Options { prefers_korean, ..Default::default() };
                Reply::Tables(files.iter().map(|file| table::read(&file.bytes, &options)).collect())
            }
            Request::ReadLogs(files, duration) => {
                Reply::Logs(files.iter().map(|file| read_log(&file.bytes, duration)).collect())
            }
            Request::LinkSheets(edit, files, prefers_korean) => {
                import::link_sheets(&edit, &files, prefers_korean, &project)?
            }
            Request::ReadCurves(bytes) => Reply::Curves(curves::read(&bytes)),
            Request::Fit { points, tolerance } => Reply::Fit(fit_keys(&points, tolerance), fit_formulas(&points)),
            _ => return None,
        })
    });
}
