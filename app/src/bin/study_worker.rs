//! The worker that makes runs, checks budgets, and rolls and searches loadouts.

use ballast_core::affix::USUAL_EFFORT;
use ballast_core::problem::Strictness;
use ballast_core::project::{Project, System};
use ballast_core::runs::Playtest;
use ballast_core::spawn::Model;
use ballast_core::study::Runner;
use ballast_core::systems::spawn::fit_player;
use ballast_workers::{Reply, Request, serve};

fn main() {
    let empty = || Runner::new(Project::empty(), None);
    let mut runner = empty();
    serve(move |message| {
        if let Some(input) = message.input {
            // The last one goes first, so that two large ones are never held together.
            runner = empty();
            runner = Runner::open(&input).ok()?;
        }

        let project = runner.project();
        let (spawn, budget, affixes) = (project.spawn.as_ref(), project.budget.as_ref(), project.affixes.as_ref());
        match message.request {
            Request::Batch(batch) => runner.run(&batch).map(Reply::Tally),
            Request::Replay { player, seed, run } => {
                Some(Reply::Replay(Model::new(spawn?, spawn?.players.get(player)?).replay(seed, run).into()))
            }
            Request::Review => {
                let review = System::Budget.findings(project);
                Some(Reply::Review { verdict: review.verdict(Strictness::default()), review, fights: budget?.fights() })
            }
            Request::FitBudget(side, options) => Some(Reply::BudgetFit(budget?.fit(side, &options).into())),
            Request::Strongest(axis, None) => Some(Reply::Strongest(Some(affixes?.strongest(axis, USUAL_EFFORT)))),
            Request::Strongest(axis, Some(switch)) => {
                Some(Reply::Strongest(affixes?.trial(switch).map(|trial| trial.strongest(axis, USUAL_EFFORT))))
            }
            Request::Worth { build, grade } => Some(Reply::Worth(affixes?.worth(build, grade))),
            Request::PlayOn(saved, bot) => {
                let mut playtest = Playtest::open(&saved).ok()?;
                playtest.walk.as_mut()?.extend(bot);
                Some(Reply::PlayedOn(playtest.save()))
            }
            Request::FitPlayer(player, logs) => {
                Some(Reply::PlayerFit(fit_player(spawn?, spawn?.players.get(player)?, &logs)))
            }
            _ => None,
        }
    });
}
