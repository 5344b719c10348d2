//! The worker that makes runs, checks budgets, and rolls and searches loadouts.

use ballast_core::affix::USUAL_EFFORT;
use ballast_core::budget::{Review, Strictness};
use ballast_core::project::Project;
use ballast_core::runs::Playtest;
use ballast_core::spawn::Model;
use ballast_core::study::runs::RunsRunner;
use ballast_core::study::{RollRunner, Runner, TrialRunner, fit_player};
use ballast_workers::{Reply, Request, serve};

fn main() {
    let empty = || TrialRunner::new(Project::empty(), None);
    let (mut trials, mut runner, mut roller, mut roguelite) = (empty(), None, None, None);
    serve(move |message| {
        if let Some(input) = message.input {
            // The last one goes first, so that two large ones are never held together.
            trials = empty();
            trials = TrialRunner::open(&input).ok()?;
            runner = trials.project().spawn.clone().map(Runner::new);
            roller = None;
            roguelite = trials.project().runs.clone().map(RunsRunner::new);
        }

        let project = trials.project();
        let (spawn, budget, affixes) = (project.spawn.as_ref(), project.budget.as_ref(), project.affixes.as_ref());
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
            Request::Rolls(batch) => {
                let affixes = affixes?;
                Some(Reply::Rolls(roller.get_or_insert_with(|| RollRunner::new(affixes.clone())).run(&batch)))
            }
            Request::Strongest(axis, None) => Some(Reply::Strongest(Some(affixes?.strongest(axis, USUAL_EFFORT)))),
            Request::Strongest(axis, Some(switch)) => {
                Some(Reply::Strongest(affixes?.trial(switch).map(|trial| trial.strongest(axis, USUAL_EFFORT))))
            }
            Request::Worth { build, grade } => Some(Reply::Worth(affixes?.worth(build, grade))),
            Request::Roguelite(batch) => Some(Reply::Roguelite(roguelite.as_mut()?.run(&batch).into())),
            Request::PlayOn(saved, bot) => {
                let mut playtest = Playtest::open(&saved).ok()?;
                playtest.walk.as_mut()?.extend(bot);
                Some(Reply::PlayedOn(playtest.save()))
            }
            Request::Trial(batch) => Some(Reply::Trial(trials.run(&batch))),
            Request::FitPlayer(player, logs) => {
                Some(Reply::PlayerFit(fit_player(spawn?, spawn?.players.get(player)?, &logs)))
            }
            _ => None,
        }
    });
}
