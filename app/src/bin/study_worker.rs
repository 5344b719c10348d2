//! The worker that makes runs and checks budgets.

use ballast_core::budget::{Review, Strictness};
use ballast_core::project::Project;
use ballast_core::spawn::Model;
use ballast_core::study::Runner;
use ballast_workers::{Reply, Request, serve};

fn main() {
    let (mut project, mut runner) = (Project::empty(), None);
    serve(move |message| {
        if let Some(input) = message.input {
            // The last one goes first, so that two large ones are never held together.
            project = Project::empty();
            project = Project::open(input.as_bytes()).ok()?;
            runner = project.spawn.clone().map(Runner::new);
        }

        let (spawn, budget) = (project.spawn.as_ref(), project.budget.as_ref());
        match message.request {
            Request::Runs(batch) => Some(Reply::Tally(runner.as_mut()?.run(&batch))),
            Request::Replay { player, seed, run } => {
                Some(Reply::Replay(Model::new(spawn?, spawn?.players.get(player)?).replay(seed, run).into()))
            }
            Request::Review => {
                let review = Review::new(budget?);
                Some(Reply::Review { verdict: review.verdict(Strictness::default()), review, fights: budget?.fights() })
            }
            Request::FitBudget(side, options) => Some(Reply::BudgetFit(budget?.fit(side, &options).into())),
            _ => None,
        }
    });
}
