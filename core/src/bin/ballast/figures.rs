use std::path::PathBuf;

use ballast_core::param::Unit;
use ballast_core::project::FigureName;
use ballast_core::study::{GOAL_RUNS, GOAL_SEED, MOST_RUNS, Reading, Trial, Variant};
use serde_json::json;

use crate::input::{open_with_data, problems_of, refused, tell, tell_problems};
use crate::jobs::Jobs;
use crate::rows::{self, Row};
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one or holds data files
    path: PathBuf,
    /// The figures, by the names that goals use
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// How many runs to make for those that are simulated
    #[arg(long, value_name = "N", default_value_t = GOAL_RUNS, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: u32,
    /// The same seed gives the same figures, here and in the dashboard
    #[arg(long, value_name = "S", default_value_t = GOAL_SEED)]
    seed: u32,
    #[command(flatten)]
    jobs: Jobs,
}

pub(crate) fn run(Arguments { path, names, runs, seed, jobs }: &Arguments) -> Result<Output, CallRefusal> {
    let project = open_with_data(path)?.project;
    let find = |name: &String| {
        let has_stem = name.rsplit_once('.').is_some_and(|(stem, _)| FigureName::parse(stem).is_some());
        let hint = if has_stem { ". Percentiles are p1 to p99, and a rate or an exact figure has none" } else { "" };
        let figure = FigureName::parse(name).ok_or_else(|| format!("{name}: no figure has this name{hint}"))?;
        let lack = || refused(path, format!("{name}: the project lacks what this figure is about"));
        figure.subject(&project).map(|_| figure).ok_or_else(lack)
    };
    let figures: Vec<_> = names.iter().map(find).collect::<Result<_, _>>()?;
    tell_problems(path, &project, problems_of(&project));

    let trial = Trial::new(&project, &figures, &[Variant::present()], *seed, *runs);
    let readings = jobs.finish(trial, &project, |trial| rows::percent(trial.progress())).readings(0);
    for (name, _) in names.iter().zip(&readings).filter(|(_, reading)| **reading == Reading::Stalled) {
        tell("error", path, format!("{name}: a run stalled at the limit of work, so it has no value"));
    }
    let rows = names.iter().zip(&figures).zip(readings).map(|((name, figure), reading)| Row {
        name,
        figure: reading.figure(),
        is_percentile: figure.percentile().is_some(),
        is_share: figure.unit() == Unit::Share,
    });
    let rows: Vec<_> = rows.collect();
    let (mut json, mut text) = (rows::json(&rows), rows::table("figure", &rows));
    for (name, _) in names.iter().zip(&figures).filter(|(_, own)| !own.system().questions(&project).is_empty()) {
        json[name]["provisional"] = true.into();
        text += &format!("\n{name} is provisional, since it rests on an open question");
    }
    Ok(Output::new(json!({"runs": runs, "seed": seed, "figures": json}), text))
}
