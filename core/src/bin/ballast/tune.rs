use std::path::PathBuf;

use ballast_core::study::{Experiment, Proposal, TrialRunner, TuneOutcome, Tuner};
use serde_json::{Value as Json, json};

use crate::input::{failure, open};
use crate::{Failure, Output, goals};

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
}

pub(crate) fn run(Arguments { path, out, seed }: &Arguments) -> Result<Output, Failure> {
    let project = open(path)?;
    if project.goals.is_empty() {
        return Err(failure(path, "goals: the project has no goals"));
    }
    if !project.goal_problems().is_empty() {
        return Err(failure(path, "a goal or a free parameter has an error; nothing was tuned"));
    }

    let tuner = Tuner::new(&project, *seed).finish(&mut TrialRunner::new(project.clone(), None));
    let proposal = tuner.proposal();
    let tuned = proposal.edit().applied_to(&project).map_err(|refusal| failure(path, refusal))?;
    std::fs::write(out, tuned.save()).map_err(|error| failure(out, error))?;

    let Proposal { outcome, changes, is_confirmed, before, after, hindrances, without_free } = &proposal;
    let (outcome, runs) = (outcome.unwrap_or(TuneOutcome::Unmet), tuner.runs());
    let place = |path| project.root().place(path).to_string();
    let rows = || project.goals.iter().zip(after).zip(before);
    let json = json!({
        "outcome": outcome.name(),
        "confirmed": is_confirmed,
        "runs": runs,
        "seed": seed,
        "changes": changes.iter().map(|own| json!({"path": place(&own.path), "from": own.from, "to": own.to})).collect::<Json>(),
        "goals": rows().map(|(goal, before)| {
            let mut json = goals::json(goal);
            json["before"] = json!(before.reading.figure().map(|figure| figure.mean));
            json
        }).collect::<Json>(),
        "bounds": hindrances.iter().map(|own| json!({"path": place(&own.path), "bound": own.bound.name(), "value": own.value})).collect::<Json>(),
        "without_free": without_free.iter().map(|system| system.name()).collect::<Json>(),
    });

    let bounds =
        hindrances.iter().map(|own| format!("in the way: {} has {} {}", place(&own.path), own.bound.name(), own.value));
    let conclusion = match outcome {
        TuneOutcome::Met if !is_confirmed => "The goals are met, but fresh runs did not confirm it.",
        TuneOutcome::Met => "The goals are met.",
        TuneOutcome::TooClose => "The goals are within their ranges, but some are too close to call.",
        TuneOutcome::Unmet => "The goals are not met. This is the nearest result.",
    };
    let paragraphs: [Vec<String>; 4] = [
        changes.iter().map(|own| format!("{}: {} -> {}", place(&own.path), own.from, own.to)).collect(),
        rows().map(|(goal, before)| format!("{}; was {}", goals::line(goal), goals::value(before))).collect(),
        bounds
            .chain(without_free.iter().map(|own| format!("in the way: {} has no free parameter", own.name())))
            .collect(),
        vec![format!("{conclusion} Wrote {} (changes: {}, runs: {runs}, seed: {seed})", out.display(), changes.len())],
    ];
    let text: Vec<_> = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    Ok(Output { has_failed: outcome == TuneOutcome::Unmet, ..Output::new(json, text.join("\n\n")) })
}
