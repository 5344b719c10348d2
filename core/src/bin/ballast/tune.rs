use std::path::PathBuf;

use ballast_core::study::{FreeParameter, Proposal, Target, TuneOutcome, Tuner, Tweak, UnmetGoal, goal_problems};
use serde_json::{Value as Json, json};

use crate::input::{open, refused};
use crate::jobs::Jobs;
use crate::{CallRefusal, Output, goals};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one
    path: PathBuf,
    /// Where to write the tuned project
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The same seed gives the same result, here and in the dashboard
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    writing: crate::output::Writing,
}

pub(crate) fn run(Arguments { path, out, seed, jobs, writing }: &Arguments) -> Result<Output, CallRefusal> {
    let project = open(path)?;
    if project.goals.is_empty() {
        return Err(refused(path, "goals: the project has no goals"));
    }
    if !goal_problems(&project).is_empty() {
        return Err(refused(path, "a goal or a free parameter has an error; nothing was tuned"));
    }

    let tuner = jobs
        .finish(Tuner::new(&project, *seed), &project, |own| format!("{}: {} runs", own.phase().name(), own.runs()));
    let proposal = tuner.proposal();
    let tuned = proposal.edit().applied_to(&project).map_err(|refusal| refused(path, refusal))?;
    writing.write_project(out, &tuned, path)?;

    let Proposal { outcome, changes, scalings, is_confirmed, before, after, obstacles, blocking_bounds, without_free } =
        &proposal;
    let (outcome, runs) = (outcome.unwrap_or(TuneOutcome::Unmet), tuner.runs());
    let place = |path: &_| FreeParameter::dotted(&project, path);
    let tweak = |own: &Tweak| json!({"path": place(&own.path), "from": own.from, "to": own.to});
    let rows = || project.goals.iter().zip(after).zip(before);
    let json = json!({
        "outcome": outcome.name(),
        "confirmed": is_confirmed,
        "runs": runs,
        "seed": seed,
        "changes": changes.iter().map(tweak).collect::<Json>(),
        "scalings": scalings.iter().map(tweak).collect::<Json>(),
        "goals": rows().map(|(goal, before)| {
            let mut json = goals::json(goal);
            json["before"] = json!(before.reading.figure().map(|figure| figure.mean));
            json
        }).collect::<Json>(),
        "obstacles": obstacles.iter().map(|own| json!({
            "metric": name(&own.goal),
            "alone": own.alone.figure().map(|figure| figure.mean),
            "rivals": own.rivals.iter().map(name).collect::<Json>(),
        })).collect::<Json>(),
        "bounds": blocking_bounds.iter().map(|own| json!({"path": place(&own.path), "bound": own.bound.name(), "value": own.value})).collect::<Json>(),
        "without_free": without_free.iter().map(|system| system.name()).collect::<Json>(),
    });

    let bounds = blocking_bounds
        .iter()
        .map(|own| format!("in the way: {} has {} {}", place(&own.path), own.bound.name(), own.value));
    let conclusion = match outcome {
        TuneOutcome::Met if !is_confirmed => "The goals are met, but fresh runs did not confirm it.",
        TuneOutcome::Met => "The goals are met.",
        TuneOutcome::TooClose => "The goals are within their ranges, but some are too close to call.",
        TuneOutcome::Unmet => "Not every goal is met.",
    };
    let paragraphs: [Vec<String>; 4] = [
        scalings.iter().chain(changes).map(|own| format!("{}: {} -> {}", place(&own.path), own.from, own.to)).collect(),
        rows().map(|(goal, before)| format!("{}; was {}", goals::line(goal), goals::value(before))).collect(),
        obstacles
            .iter()
            .map(obstacle)
            .chain(bounds)
            .chain(without_free.iter().map(|own| format!("in the way: {} has no free parameter", own.name())))
            .collect(),
        vec![format!("{conclusion} Wrote {} (changes: {}, runs: {runs}, seed: {seed})", out.display(), changes.len())],
    ];
    let text: Vec<_> = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    Ok(Output { has_failed: outcome == TuneOutcome::Unmet, ..Output::new(json, text.join("\n\n")) })
}

fn name(goal: &Target) -> String {
    goal.figure.to_string()
}

fn obstacle(UnmetGoal { goal, alone, rivals }: &UnmetGoal) -> String {
    let why = match rivals.iter().map(name).collect::<Vec<_>>().join(", ") {
        rivals if rivals.is_empty() => format!("came no nearer than {}, even alone", goals::reading(goal, alone)),
        rivals => format!("can be met, but the values found for it miss {rivals}"),
    };
    format!("in the way: {} {why}", name(goal)).replace(char::is_control, " ")
}
