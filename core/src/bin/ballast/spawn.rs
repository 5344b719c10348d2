use std::path::PathBuf;

use ballast_core::math::significant;
use ballast_core::param::Unit;
use ballast_core::spawn::{Metric, Summary};
use ballast_core::study::{MOST_RUNS, Plan, SpawnStudy};
use serde_json::{Value as Json, json};

use crate::input::{failure, open};
use crate::{Failure, Output};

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
}

pub(crate) fn run(arguments: &Arguments) -> Result<Output, Failure> {
    let Arguments { path, player: id, runs, seed } = arguments;
    let spawn = open(path)?.spawn.ok_or_else(|| failure(path, "spawn: the project has no spawn system"))?;
    let player = spawn.players.iter().position(|player| player.id == *id).ok_or_else(|| {
        let ids: Vec<_> = spawn.players.iter().map(|player| player.id.as_str()).collect();
        failure(path, format!("spawn.players: there is no player \"{id}\"; the ids are: {}", ids.join(", ")))
    })?;

    let study = SpawnStudy::new(spawn, Plan { seed: *seed, runs: *runs, player, everything: false }).finish();
    let summary = study.summary(player).ok_or_else(|| failure(path, "no run was made"))?;
    if summary.stalled {
        eprintln!("error: {}: run {} stalled at the limit of work; no more were made", path.display(), summary.runs);
    }

    let metrics = Metric::ALL.iter().map(|metric| {
        let figure = summary.whole.get(*metric);
        (metric.name(), figure.map_or_else(|| json!({"mean": null, "sd": null}), |figure| json!(figure)))
    });
    let metrics: Json = metrics.collect();
    Ok(Output::new(
        json!({"player": id, "runs": summary.runs, "seed": seed, "stalled": summary.stalled, "metrics": metrics}),
        format!("Player {id}, {} runs, seed {seed}\n\n{}", summary.runs, table(&summary)),
    ))
}

fn table(summary: &Summary) -> String {
    let line =
        |name: &str, mean: &str, interval: &str, sd: &str| format!("{name:<12} {mean:>10}  {interval:>22}  {sd:>10}");
    let rows = Metric::ALL.iter().map(|metric| {
        let show = |value: f64| match metric.unit() {
            Unit::Share => format!("{:.1}%", value * 100.0),
            _ => significant(value, 4).to_string(),
        };
        match summary.whole.get(*metric) {
            Some(figure) => {
                let interval = format!("{} to {}", show(figure.low), show(figure.high));
                line(metric.name(), &show(figure.mean), &interval, &show(figure.sd))
            }
            None => line(metric.name(), "n/a", "", "").trim_end().to_owned(),
        }
    });
    std::iter::once(line("metric", "mean", "95% interval", "sd")).chain(rows).collect::<Vec<_>>().join("\n")
}
