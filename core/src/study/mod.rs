//! Long work on a design, as pure state machines: ask for a batch, tell its tally, read the result.
//!
//! A [`Survey`] gives a system's own report on a design. A [`Trial`] gives named figures of several variants, and
//! goals, sweeps, rankings and the tuner are made of trials. Tallies are merged in the order of their runs, so a result
//! depends on the inputs, the seed and the number of runs alone, however the batches were sized, spread over workers
//! or delayed.

mod ends;
mod free;
mod goals;
mod influence;
pub(crate) mod linear;
mod parameters;
mod runner;
mod scaling;
mod schedule;
mod survey;
mod sweep;
mod trial;
mod tuner;

pub use free::FreeParameter;
pub use goals::{GOAL_RUNS, GOAL_SEED, GoalCheck, GoalStatus, Judgement, Target, goal_problems};
pub use influence::{Influence, Lever, LeverKind, Nudge};
pub use parameters::parameters_for;
pub use runner::{Batch, Runner, Tally};
pub use scaling::Scaling;
pub(crate) use schedule::BLOCK_RUNS;
pub use schedule::MOST_RUNS;
pub(crate) use survey::surveyor;
pub use survey::{Harvest, Order, Simulation, Survey};
pub use sweep::{Sweep, SweepPoint};
pub use trial::{Reading, Trial, Variant};
pub use tuner::{BlockingBound, Bound, Proposal, TuneOutcome, TunePhase, Tuner, Tweak, UnmetGoal};

/// No batch is greater, which bounds what one tally can hold.
pub const MOST_EFFORT: u32 = 2_000;

/// Work that is cut into batches for [`Runner`]s.
pub trait Study {
    /// A batch of about this effort, whose unit is a spawn run of the usual size: about 0.1 ms.
    ///
    /// `None` means that all that can be run now has been handed out. A batch that is told may bring more.
    fn ask(&mut self, effort: u32) -> Option<Batch>;

    /// A batch may be told twice, or after it was given back: a worker that was given up on can still reply.
    fn tell(&mut self, batch: &Batch, tally: Tally);

    /// Takes back a batch that will not be made, so that it is asked for again.
    fn give_back(&mut self, batch: &Batch);

    fn is_done(&self) -> bool;

    /// How many of its results are final. Each is worth showing at once.
    fn results(&self) -> usize {
        self.is_done().into()
    }

    /// Makes all the runs on this thread.
    fn finish_on(mut self, runner: &mut Runner) -> Self
    where
        Self: Sized,
    {
        while let Some((batch, tally)) = self.ask(MOST_EFFORT).and_then(|own| Some(own.clone()).zip(runner.run(&own))) {
            self.tell(&batch, tally);
        }
        self
    }
}
