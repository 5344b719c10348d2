//! The worker that reads and writes files, and fits curves. Its readers and encoding tables are large, so it loads only
//! when something comes in.

mod import;

use ballast_core::curve::{fit_formulas, fit_keys};
use ballast_core::exchange::curves;
use ballast_core::exchange::intake::{Intake, decoded, revise, unzipped, whole};
use ballast_core::exchange::link::save_with_links;
use ballast_core::exchange::presence_log::read_log;
use ballast_core::project::Project;
use ballast_workers::{Reply, Request, serve};

fn main() {
    let (mut project, mut intake) = (Project::empty(), Intake::default());
    serve(move |message| {
        if let Some(input) = message.input {
            project = Project::empty();
            project = Project::open(input.as_bytes()).ok()?;
        }

        Some(match message.request {
            Request::Unzip(zip) => Reply::Files(unzipped(&zip.bytes)),
            Request::Decode(files) => Reply::Files(Ok(files.into_iter().map(decoded).collect())),
            Request::TakeWhole(files) => Reply::Whole(whole(&files, &project).map_err(|(name, _)| name)),
            Request::Survey(dropped) => {
                let occasion = import::hold(&mut intake, dropped);
                Reply::Survey(import::survey(&mut intake, &project, &occasion))
            }
            Request::ReadTable(dropped, aim) => {
                let occasion = import::hold(&mut intake, dropped);
                let part = intake.part(aim, &project, &occasion);
                Reply::Table(part.and_then(|part| import::reading(&mut intake, part)).into())
            }
            Request::Propose(dropped, parts) => {
                let occasion = import::hold(&mut intake, dropped);
                Reply::Proposal(import::outlooks(intake.bring_in(&parts, &project, &occasion), &parts))
            }
            Request::Commit(dropped, parts) => {
                let occasion = import::hold(&mut intake, dropped);
                Reply::Commitment(import::commitment(intake.bring_in(&parts, &project, &occasion)))
            }
            Request::SaveBack(order) => Reply::SaveBack(revise(&order, &project)),
            Request::FindEdited(orders) => {
                Reply::Edited(orders.iter().map(|order| order.has_edits(&project)).collect())
            }
            Request::SaveWithLinks(linked) => Reply::ProjectFile(save_with_links(&project, &linked)),
            Request::ReadLogs(files, duration) => {
                Reply::Logs(files.iter().map(|file| read_log(&file.bytes, duration)).collect())
            }
            Request::ReadCurves(bytes) => Reply::Curves(curves::read(&bytes)),
            Request::Fit { points, tolerance } => Reply::Fit(fit_keys(&points, tolerance), fit_formulas(&points)),
            _ => return None,
        })
    });
}
