//! The worker that makes runs.

use ballast_core::project::Project;
use ballast_core::spawn::Model;
use ballast_core::study::Runner;
use ballast_workers::{Reply, Request, serve};

fn main() {
    let mut loaded = None;
    serve(move |message| {
        if let Some(input) = message.input {
            let spawn = Project::open(input.as_bytes()).ok()?.spawn?;
            loaded = Some((spawn.clone(), Runner::new(spawn)));
        }

        let (spawn, runner) = loaded.as_mut()?;
        match message.request {
            Request::Runs(batch) => Some(Reply::Tally(runner.run(&batch))),
            Request::Replay { player, seed, run } => {
                Some(Reply::Replay(Model::new(spawn, spawn.players.get(player)?).replay(seed, run).into()))
            }
            _ => None,
        }
    });
}
