//! Driving a study on several threads.

use std::io::{IsTerminal, stderr};
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use ballast_core::project::Project;
use ballast_core::study::{MOST_EFFORT, Runner, Study};

/// The effort of a batch where threads share the work.
const SHARED_EFFORT: u32 = 500;
/// Progress is shown once this much effort has been spent: about a second.
const QUIET_EFFORT: u64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Jobs {
    /// How many threads to use. The result is the same. Without it, one for each core
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// A study, the batches of it that are being made, and the effort of those that were.
struct Shared<S> {
    study: S,
    in_hand: usize,
    spent: u64,
}

impl Jobs {
    /// Makes all of a study's runs. A terminal is shown what `progress` says meanwhile.
    pub(crate) fn finish<S: Study + Send>(&self, study: S, project: &Project, progress: fn(&S) -> String) -> S {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.jobs.map_or(cores, NonZeroUsize::get).min(4 * cores);
        let effort = if threads > 1 { SHARED_EFFORT } else { MOST_EFFORT };
        let (shared, told) = (Mutex::new(Shared { study, in_hand: 0, spent: 0 }), Condvar::new());
        let show = |line: &str| stderr().is_terminal().then(|| eprint!("\r\x1b[K{line}"));

        let work = || {
            let mut runner = Runner::new(project.clone(), None);
            let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
            let mut own = lock();
            loop {
                let Some(batch) = own.study.ask(effort) else {
                    if own.in_hand == 0 {
                        return;
                    }
                    own = told.wait(own).unwrap_or_else(PoisonError::into_inner);
                    continue;
                };
                own.in_hand += 1;
                drop(own);
                let tally = runner.run(&batch);
                own = lock();
                tally.into_iter().for_each(|tally| own.study.tell(&batch, tally));
                (own.in_hand, own.spent) = (own.in_hand - 1, own.spent + u64::from(batch.effort));
                if own.spent > QUIET_EFFORT {
                    show(&progress(&own.study));
                }
                told.notify_all();
            }
        };
        thread::scope(|scope| {
            (1..threads).for_each(|_| _ = scope.spawn(work));
            work();
        });
        show("");
        shared.into_inner().unwrap_or_else(PoisonError::into_inner).study
    }
}

/// The progress of some runs.
pub(crate) fn of_runs((done, wanted): (u32, u32)) -> String {
    format!("{done} of {wanted}")
}
