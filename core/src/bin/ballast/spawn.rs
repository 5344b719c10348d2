use std::path::PathBuf;

use ballast_core::param::Unit;
use ballast_core::spawn::SpawnMetric;
use ballast_core::study::MOST_RUNS;
use ballast_core::systems::spawn::{Plan, SpawnSurvey};
use serde_json::json;

use crate::input::{open, refused, tell};
use crate::jobs::{Jobs, of_runs};
use crate::rows::{self, Row};
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one
    path: PathBuf,
    /// The id of the player model
    #[arg(long, value_name = "ID")]
    player: String,
    /// How many runs to make
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: u32,
    /// The same seed gives the same figures, here and in the dashboard
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    #[command(flatten)]
    jobs: Jobs,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Output, CallRefusal> {
    let Arguments { path, player: id, runs, seed, jobs } = arguments;
    let project = open(path)?;
    let spawn = project.spawn.clone().ok_or_else(|| refused(path, "spawn: the project has no spawn system"))?;
    let player = spawn.players.iter().position(|player| player.id == *id).ok_or_else(|| {
        let ids: Vec<_> = spawn.players.iter().map(|player| player.id.as_str()).collect();
        refused(path, format!("spawn.players: there is no player \"{id}\"; the ids are: {}", ids.join(", ")))
    })?;

    let study = SpawnSurvey::of(spawn, Plan { seed: *seed, runs: *runs, player, everything: false });
    let study = jobs.finish(study, &project, |own| of_runs(own.progress(0)));
    let summary = study.summary(player).ok_or_else(|| refused(path, "no run was made"))?;
    if summary.stalled {
        tell("error", path, format!("run {} stalled at the limit of work, so there are no figures", summary.runs));
    }

    let rows = SpawnMetric::ALL.iter().map(|&metric| Row {
        is_share: metric.unit() == Unit::Share,
        ..Row::share(metric.name(), summary.whole.get(metric))
    });
    let rows: Vec<_> = rows.collect();
    let metrics = rows::json(&rows);
    Ok(Output::new(
        json!({"player": id, "runs": summary.runs, "seed": seed, "stalled": summary.stalled, "metrics": metrics}),
        format!("Player {id}, {} runs, seed {seed}\n\n{}", summary.runs, rows::table("metric", &rows)),
    ))
}
