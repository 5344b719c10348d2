use std::path::PathBuf;

use ballast_core::budget::{Budget, Comparison, Entry, Exclusion, Row, Side, Standing, Suggestion};
use ballast_core::math::significant;
use ballast_core::problem::{Review, Severity, Strictness, Verdict};
use ballast_core::project::System;
use ballast_core::study::{GoalCheck, Judgement, goal_problems};
use serde_json::{Value as Json, json};

use crate::input::{Input, open_questions, open_with_data};
use crate::jobs::Jobs;
use crate::problems::Places;
use crate::rows::percent;
use crate::sheets::{describe, fault_json};
use crate::stack::fates;
use crate::{CallRefusal, Output, goals};

const STATUSES: [&str; 5] = ["ok", "over", "under", "excluded", "unchecked"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder of data files and affix sheets
    path: PathBuf,
    /// Also fail on a warning, or on anything that could not be checked
    #[arg(long)]
    strict: bool,
    /// Also fail on provenance that is assumed or missing
    #[arg(long)]
    fail_on_assumed: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Output, CallRefusal> {
    let Input { project, mut data, sheets } = open_with_data(&arguments.path)?;
    data.extend(sheets.files);
    let of_systems = System::ALL.iter().flat_map(|system| [system.problems(&project), system.findings(&project)]);
    let mut review: Review = of_systems.collect();
    review.problems.extend([project.loose_problems(), goal_problems(&project)].concat());
    let questions = open_questions(&project);
    let asking: Vec<_> = questions.iter().filter_map(|question| System::of(&question.path)).collect();
    review.problems.extend(questions);
    let judgements =
        arguments.jobs.finish(GoalCheck::new(&project), &project, |own| percent(own.progress())).judgements();
    review.problems.extend(judgements.iter().filter_map(Judgement::problem));
    review.problems.retain(|problem| sheets.faults.iter().all(|fault| fault.problem != *problem));
    let places = Places::new(&project);
    let in_sheets = sheets.faults.iter().map(|fault| (fault.problem.code, fault_json(&places, fault), describe(fault)));
    let others = review.problems.iter().map(|problem| (problem.code, places.json(problem), places.describe(problem)));
    let mut problems: Vec<_> = in_sheets.chain(others).collect();
    let paths = sheets.faults.iter().map(|fault| &fault.problem).chain(&review.problems).map(|own| &own.path);
    for ((code, json, text), path) in problems.iter_mut().zip(paths) {
        if code.severity() == Severity::Warning && System::of(path).is_some_and(|own| asking.contains(&own)) {
            json["provisional"] = true.into();
            *text += " (provisional)";
        }
    }
    problems.sort_by_key(|(code, ..)| *code);

    review.problems.extend(sheets.faults.into_iter().map(|fault| fault.problem));
    let verdict = review.verdict(Strictness { strict: arguments.strict, fail_on_assumed: arguments.fail_on_assumed });

    let budget = project.budget.as_deref();
    let (rows, costs) = (budget.map(rows).unwrap_or_default(), budget.map(suggestions).unwrap_or_default());
    let intended = review.intended.iter().map(|intended| {
        let mut json = places.json(&intended.problem);
        json["reason"] = json!(intended.reason);
        json
    });
    let json = json!({
        "verdict": verdict.name(),
        "budget": rows.iter().map(Compared::json).collect::<Json>(),
        "suggested_costs": costs_json(&costs),
        "problems": problems.iter().map(|(_, json, _)| json.clone()).collect::<Json>(),
        "intended": intended.collect::<Json>(),
        "assumed": review.assumed,
        "goals": project.goals.iter().zip(&judgements).map(goals::json).collect::<Json>(),
        "files": data,
    });

    let problems = problems.iter().map(|(code, _, text)| format!("{}: {text}", code.severity().name()));
    let intended =
        review.intended.iter().map(|own| format!("intended: {}: {}", places.describe(&own.problem), own.reason));
    let paragraphs: [Vec<String>; 6] = [
        data.iter().map(|name| format!("Read {name}")).collect(),
        Side::ALL
            .iter()
            .filter_map(|side| tally(*side, &rows))
            .chain(project.affixes.as_deref().and_then(fates))
            .collect(),
        project.goals.iter().zip(&judgements).map(goals::line).collect(),
        problems.chain(intended).collect(),
        costs_text(&costs),
        vec![conclusion(verdict, &review)],
    ];
    let text: Vec<_> = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect();
    Ok(Output { has_failed: verdict == Verdict::Fail, ..Output::new(json, text.join("\n\n")) })
}

struct Compared<'a> {
    side: Side,
    entry: &'a Entry,
    row: Row,
}

impl Compared<'_> {
    fn status(&self) -> &'static str {
        let [ok, over, under, excluded, unchecked] = STATUSES;
        match self.row.standing {
            Standing::Within => ok,
            Standing::Over => over,
            Standing::Under => under,
            Standing::Excluded(_) => excluded,
            Standing::Unchecked(_) => unchecked,
        }
    }

    fn json(&self) -> Json {
        let Self { side, entry, row } = self;
        json!({
            "side": side.name(), "id": entry.id,
            "budget": row.budget, "expected": row.expected, "ratio": row.ratio(), "status": self.status(),
        })
    }
}

/// Cut entries and templates are not in the game, and have no row.
fn rows(budget: &Budget) -> Vec<Compared<'_>> {
    let of_side = |&side| {
        let rows = budget.side(side).entries.iter().zip(Comparison::new(budget, side).rows);
        rows.map(move |(entry, row)| Compared { side, entry, row })
    };
    let is_in_game =
        |own: &Compared| !matches!(own.row.standing, Standing::Excluded(Exclusion::Cut | Exclusion::Template));
    Side::ALL.iter().flat_map(of_side).filter(is_in_game).collect()
}

fn tally(side: Side, rows: &[Compared]) -> Option<String> {
    let counts = STATUSES.iter().filter_map(|status| {
        let count = rows.iter().filter(|row| row.side == side && row.status() == *status).count();
        (count > 0).then(|| format!("{count} {status}"))
    });
    let counts: Vec<_> = counts.collect();
    (!counts.is_empty()).then(|| format!("{}: {}", side.name(), counts.join(", ")))
}

/// Each with the id of its stage, by side.
fn suggestions(budget: &Budget) -> Vec<(&str, Suggestion)> {
    let stages = budget.fights().into_iter().filter_map(|result| {
        let id = budget.combat.as_ref()?.stages.by_key(result.key)?.id.as_str();
        Some(result.outcome.ok()?.suggestions.into_iter().map(move |suggestion| (id, suggestion)))
    });
    let mut suggestions: Vec<_> = stages.flatten().collect();
    suggestions.sort_by_key(|(_, suggestion)| suggestion.side);
    suggestions
}

fn costs_json(suggestions: &[(&str, Suggestion)]) -> Json {
    let mut json: Json = Side::NAMES.iter().map(|side| (*side, json!({}))).collect();
    for (stage, suggestion) in suggestions {
        json[suggestion.side.name()][stage][&suggestion.stat] = json!(suggestion.cost);
    }
    json
}

/// A line for each stat, with a column for each stage.
fn costs_text(suggestions: &[(&str, Suggestion)]) -> Vec<String> {
    let (mut stages, mut stats) = (Vec::new(), Vec::<&Suggestion>::new());
    let is_same = |a: &Suggestion, b: &Suggestion| a.side == b.side && a.stat == b.stat;
    for (stage, suggestion) in suggestions {
        stages.extend((!stages.contains(stage)).then_some(*stage));
        stats.extend((!stats.iter().any(|own| is_same(own, suggestion))).then_some(suggestion));
    }
    if stats.is_empty() {
        return Vec::new();
    }

    let line = |name: &str, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>11}")).collect();
        format!("{name:<24}{cells}").trim_end().to_owned()
    };
    let cell = |cost: f64, differs: bool| format!("{}{}", significant(cost, 3), if differs { '*' } else { ' ' });
    let heading = ["yours"].iter().chain(&stages).map(|name| format!("{name} ")).collect();
    let mut lines = vec![line("Suggested costs", heading)];
    for stat in stats {
        let in_stage = |stage: &&str| {
            let found = suggestions.iter().find(|(own, suggestion)| own == stage && is_same(suggestion, stat));
            found.map(|(_, suggestion)| cell(suggestion.cost, suggestion.differs()))
        };
        let cells = [stat.own.map(|own| cell(own, false))].into_iter().chain(stages.iter().map(in_stage));
        lines
            .push(line(&format!("{}.{}", stat.side.name(), stat.stat), cells.map(Option::unwrap_or_default).collect()));
    }
    lines.extend(suggestions.iter().any(|(_, own)| own.differs()).then(|| "* far from your cost".to_owned()));
    lines
}

fn conclusion(verdict: Verdict, review: &Review) -> String {
    let [errors, warnings, unchecked] =
        [Severity::Error, Severity::Warning, Severity::Unchecked].map(|severity| review.count(severity));
    let (verdict, assumed) = (verdict.name(), review.assumed);
    format!("Verdict: {verdict} (errors: {errors}, warnings: {warnings}, unchecked: {unchecked}, assumed: {assumed})")
}
