//! The arguments of `ballast runs`, and the question that they ask.

mod answers;

use std::path::PathBuf;

use ballast_core::project::System;
use ballast_core::runs::{Bot, MOST_ENEMIES_IN_FIGHT, Model, Runs, Setup};
use ballast_core::study::MOST_RUNS;
use ballast_core::systems::runs::{Duel, MOST_CAREER_RUNS, Question, RunsSurvey};
use clap::value_parser;
use serde_json::json;

use crate::input::{open_with_data, refused, tell, tell_problems};
use crate::jobs::{Jobs, of_runs};
use crate::{CallRefusal, Output, one_of};

/// A message lists no more ids than this.
const MOST_IDS: usize = 30;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one or holds deck files
    path: PathBuf,
    /// The id of the class that runs start as
    #[arg(long, value_name = "ID")]
    class: String,
    /// How many runs, fights or careers to make
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: u32,
    /// The same seed gives the same figures, here and in the dashboard
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// Who plays
    #[arg(long, value_name = "B", default_value = Bot::Search.name())]
    #[arg(value_parser = one_of(Bot::ALL.to_vec(), Bot::name))]
    bot: Bot,
    /// The level of the penalties
    #[arg(long, value_name = "N", default_value_t = 0)]
    ascension: u32,
    /// The second job to take. Without it, each has the same chance
    #[arg(long, value_name = "ID")]
    job: Option<String>,
    /// Give each card's worth: the change in win rate when it joins the deck
    #[arg(long)]
    worth: bool,
    /// Play careers of this many runs, with the souls spent in between
    #[arg(long, value_name = "N", conflicts_with_all = ["worth", "job"], value_parser = value_parser!(u32).range(1..=i64::from(MOST_CAREER_RUNS)))]
    career: Option<u32>,
    /// Play single fights of the starter deck against these enemies
    #[arg(long, value_name = "ENEMY,…", value_delimiter = ',', conflicts_with_all = ["worth", "career", "job"])]
    against: Vec<String>,
    /// The act that the enemies are scaled for. Without it, the first
    #[arg(long, value_name = "N", requires = "against")]
    act: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Output, CallRefusal> {
    let Arguments { path, class, runs: count, seed, bot, ascension, job, .. } = arguments;
    let project = open_with_data(path)?.project;
    let runs = project.runs.clone().ok_or_else(|| refused(path, "runs: the project has no roguelite runs"))?;
    tell_problems(path, &project, System::Runs.problems(&project).problems);

    let question = arguments.question(&Model::new(runs.clone())).map_err(|cause| refused(path, cause))?;
    let study = RunsSurvey::new(runs.clone(), *seed, vec![(question, *count)]);
    let study = arguments.jobs.finish(study, &project, |own| of_runs(own.progress(0)));
    let answer = answers::of(&runs, &study.report(0).ok_or_else(|| refused(path, "no run was made"))?);
    for (stall, times) in &answer.stalls {
        tell("warning", path, format!("fights stalled at the limit of {}, and count as lost: {times}", stall.name()));
    }

    let mut json =
        json!({"class": class, "job": job, "bot": bot.name(), "ascension": ascension, "runs": count, "seed": seed});
    json["stalls"] = answer.stalls.iter().map(|(stall, times)| (stall.name(), *times)).collect();
    answer.fields.into_iter().for_each(|(name, value)| json[name] = value);
    Ok(Output::new(json, format!("{}\n\n{}", arguments.title(), answer.sections.join("\n\n"))))
}

impl Arguments {
    fn question(&self, model: &Model) -> Result<Question, String> {
        let (runs, bot) = (&*model.runs, self.bot);
        let setup = self.setup(runs)?;
        Ok(if let Some(length) = self.career {
            Question::Careers { bot, class: setup.class, ascension: setup.ascension, length, climbs: false }
        } else if !self.against.is_empty() {
            let act = within("runs.maps.acts", "act", self.act.unwrap_or(1), 1, runs.maps.acts)?;
            Question::Fights(bot, Duel::of_starter(model, &setup, self.enemies(runs)?, act))
        } else if self.worth {
            Question::Worth(bot, setup)
        } else {
            Question::Runs(bot, setup)
        })
    }

    fn setup(&self, runs: &Runs) -> Result<Setup, String> {
        let with_id = |class: usize| (class, runs.classes[class].id.as_str());
        let class = find("runs.classes", "starting class", &self.class, runs.starting_classes().map(with_id))?;
        let job = |id: &String| find("runs.classes", "second job", id, runs.jobs_of(class).map(with_id));
        let job = self.job.as_ref().map(job).transpose()?;
        let ascension = within("runs.ascension", "level", self.ascension, 0, runs.ascension.len() as u32)?;
        Ok(Setup { class, job, ascension, ..Setup::default() })
    }

    fn enemies(&self, runs: &Runs) -> Result<Vec<usize>, String> {
        if self.against.len() > MOST_ENEMIES_IN_FIGHT as usize {
            return Err(format!("--against: a fight holds at most {MOST_ENEMIES_IN_FIGHT} enemies"));
        }
        let all = || runs.enemies.iter().map(|enemy| enemy.id.as_str()).enumerate();
        self.against.iter().map(|id| find("runs.enemies", "enemy", id, all())).collect()
    }

    fn title(&self) -> String {
        let Self { class, job, runs, seed, bot, ascension, career, against, act, .. } = self;
        let job = job.as_ref().map(|job| format!(" as {job}")).unwrap_or_default();
        let made = match career {
            Some(length) => format!("careers of {length} runs"),
            None if against.is_empty() => "runs".to_owned(),
            None => format!("fights against {} in act {}", against.join(" + "), act.unwrap_or(1)),
        };
        format!("Class {class}{job}, {} bot, ascension {ascension}, {runs} {made}, seed {seed}", bot.name())
    }
}

/// The position of the first row with this id.
fn find<'a>(place: &str, what: &str, id: &str, rows: impl Iterator<Item = (usize, &'a str)>) -> Result<usize, String> {
    let rows: Vec<_> = rows.collect();
    rows.iter().find(|(_, own)| *own == id).map(|(at, _)| *at).ok_or_else(|| {
        let ids = rows.iter().take(MOST_IDS).map(|(_, id)| *id).chain((rows.len() > MOST_IDS).then_some("…"));
        let ids = if rows.is_empty() { "(none)".to_owned() } else { ids.collect::<Vec<_>>().join(", ") };
        format!("{place}: there is no {what} \"{id}\"; the ids are: {ids}")
    })
}

fn within(place: &str, what: &str, value: u32, first: u32, last: u32) -> Result<u32, String> {
    let beyond = || format!("{place}: there is no {what} {value}; they go from {first} to {last}");
    (first..=last).contains(&value).then_some(value).ok_or_else(beyond)
}
