//! The reports of studies of runs, for programs and for people.

use std::cmp::Ordering;

use ballast_core::runs::{Runs, Stall};
use ballast_core::stats::Figure;
use ballast_core::systems::runs::{
    CareerReport, Distribution, Encounter, FightReport, Milestone, Report, RunMetric, RunsReport, Step, WorthReport,
};
use serde_json::{Value as Json, json};

use crate::rows::{self, Row, amount, percent, table};

/// The deadliest encounters that people are shown.
const ENCOUNTERS_SHOWN: usize = 10;

#[derive(Default)]
pub(super) struct Answer {
    pub fields: Vec<(&'static str, Json)>,
    pub sections: Vec<String>,
    pub stalls: Vec<(Stall, u32)>,
}

impl Answer {
    fn new(metrics: &[Row], stalls: Vec<(Stall, u32)>) -> Self {
        Self { fields: vec![("metrics", rows::json(metrics))], sections: vec![table("metric", metrics)], stalls }
    }

    fn field(mut self, name: &'static str, value: Json) -> Self {
        self.fields.push((name, value));
        self
    }

    /// One without lines is left out.
    fn section(mut self, heading: &str, lines: impl Iterator<Item = String>) -> Self {
        let lines: Vec<_> = lines.collect();
        self.sections.extend((!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n"))));
        self
    }

    fn table(mut self, heading: &str, rows: &[Row]) -> Self {
        self.sections.extend((!rows.is_empty()).then(|| table(heading, rows)));
        self
    }
}

pub(super) fn of(runs: &Runs, report: &Report) -> Answer {
    match report {
        Report::Runs(report) => whole_runs(runs, report),
        Report::Worth(report) => worth(runs, report),
        Report::Fights(report) => fights(report),
        Report::Careers(report) => careers(runs, report),
        Report::Maps(_) => Answer::default(),
    }
}

/// In the form of a metric, which may not apply.
fn figure(figure: Option<Figure>) -> Json {
    rows::json(&[Row::share("", figure)])[""].take()
}

fn whole_runs(runs: &Runs, report: &RunsReport) -> Answer {
    let metrics = RunMetric::ALL.iter().zip(&report.metrics);
    let metrics: Vec<_> = metrics
        .map(|(metric, &figure)| Row { is_share: metric.is_rate(), ..Row::share(metric.name(), figure) })
        .collect();
    let jobs: Vec<_> = report.jobs.iter().map(|&(job, won)| Row::share(&runs.classes[job].id, won)).collect();
    let rooms: Vec<_> = report.rooms.iter().map(|&(room, share)| Row::share(room.name(), share)).collect();

    let step = |Step { act, row, reached, ended, hp, money, .. }: &Step| json!({"act": act, "row": row + 1, "reached": reached, "ended": ended, "hp": hp, "money": money});
    let act = |steps: &[Step]| {
        let deaths = [0, 1, 2].map(|room| steps.iter().map(|step| step.deaths[room]).sum::<u32>());
        let ([combat, elite, boss], Step { act, reached, .. }) = (deaths, &steps[0]);
        format!("{act:<4} {reached:>8} {combat:>16} {elite:>8} {boss:>8}")
    };

    let ids = |encounter: &Encounter| encounter.enemies.iter().map(|&at| &*runs.enemies[at].id).collect::<Vec<_>>();
    let encounter = |own: &Encounter| {
        let Encounter { act, room, deaths, lethality, hp_lost, turns, .. } = own;
        json!({
            "act": act, "room": room.name(), "enemies": ids(own),
            "deaths": deaths, "lethality": lethality, "hp_lost": hp_lost, "turns": turns,
        })
    };
    let deadly = || report.encounters.iter().filter(|encounter| encounter.deaths > 0);
    let deadliest = deadly().take(ENCOUNTERS_SHOWN).map(|own| {
        format!("{:<4} {:>8} {:>10}  {}", own.act, own.deaths, percent(own.lethality.mean), ids(own).join(" + "))
    });

    Answer::new(&metrics, report.stalls.iter().map(|&(stall, times, _)| (stall, times)).collect())
        .field("jobs", rows::json(&jobs))
        .field("rooms", rows::json(&rooms))
        .field("steps", report.steps.iter().map(step).collect())
        .field("encounters", deadly().map(encounter).collect())
        .table("won as", &jobs)
        .section(
            "act   reached  ended in combat    elite     boss",
            report.steps.chunk_by(|a, b| a.act == b.act).map(act),
        )
        .section("act    deaths  lethality  enemies", deadliest)
}

fn worth(runs: &Runs, report: &WorthReport) -> Answer {
    let side = |outlier: Option<Ordering>| outlier.map(|side| if side.is_gt() { "strong" } else { "weak" });
    let cards = report.cards.iter().map(|own| {
        let (card, outlier) = (&runs.cards[own.card], side(own.outlier));
        let partly = card.is_partly_modelled();
        json!({"id": card.id, "gain": figure(own.gain), "reach": own.reach, "outlier": outlier, "partly_modelled": partly})
    });
    let names = report.cards.iter().map(|own| {
        let card = &runs.cards[own.card];
        let marks = side(own.outlier).into_iter().chain(card.is_partly_modelled().then_some("partly modelled"));
        marks.fold(card.id.clone(), |name, mark| format!("{name} ({mark})"))
    });
    let names: Vec<_> = names.collect();
    let is_share = report.base.is_some();
    let rows = names.iter().zip(&report.cards).map(|(name, own)| Row { is_share, ..Row::share(name, own.measure()) });

    Answer::new(&[Row::share("won", report.base)], report.stalls.clone())
        .field("cards", cards.collect())
        .table(if is_share { "gain with" } else { "reach with" }, &rows.collect::<Vec<_>>())
}

fn fights(report: &FightReport) -> Answer {
    let spreads: [(_, &Distribution); 2] = [("hp_lost", &report.hp_lost), ("turns", &report.turns)];
    let mut metrics = vec![Row::share("won", report.won)];
    metrics.extend(spreads.map(|(name, own)| Row::amount(name, own.mean)));
    let spans = spreads.iter().map(|(name, own)| {
        let [low, median, high] = own.span;
        format!("{name:<12} {low:>10} {median:>10} {high:>10}")
    });

    Answer::new(&metrics, report.stalls.clone())
        .field("percentiles", spreads.iter().map(|(name, own)| (*name, json!(own.span))).collect())
        .section("percentile         10th       50th       90th", spans)
}

fn careers(runs: &Runs, report: &CareerReport) -> Answer {
    let goals = [("first_victory", report.first_victory.as_ref()), ("every_unlock", Some(&report.every_unlock))];
    let unlocks = runs.unlocks.iter().zip(&report.unlocks).map(|(unlock, own)| (unlock.id.as_str(), Some(own)));
    let unlocks: Vec<_> = unlocks.collect();
    let milestone = |own: Option<&Milestone>| json!({"reached": figure(own.map(|own| own.reached)), "runs": own.map_or([None; 3], |own| own.runs)});
    let milestones =
        |own: &[(&str, Option<&Milestone>)]| own.iter().map(|(name, own)| (*name, milestone(*own))).collect();
    // With no unlocks, there is no wait for all of them.
    let waits = goals.iter().take(if unlocks.is_empty() { 1 } else { 2 }).chain(&unlocks).filter_map(|&(name, own)| {
        let [low, median, high] = own?.runs.map(|runs| runs.map_or("later".to_owned(), |runs| runs.to_string()));
        Some(format!("{low:>11} {median:>6} {high:>6}  {name}"))
    });
    let stages =
        report.runs.iter().map(|run| json!({"won": figure(run.won), "souls": run.souls, "unlocks": run.unlocks}));
    let lines = (1..).zip(&report.runs).map(|(number, run)| {
        format!(
            "{number:<4} {:>8} {:>8} {:>8}",
            run.won.map_or("n/a".into(), |won| percent(won.mean)),
            amount(run.souls.mean),
            amount(run.unlocks.mean)
        )
    });

    Answer::new(&goals.map(|(name, own)| Row::share(name, own.map(|own| own.reached))), report.stalls.clone())
        .field("milestones", milestones(&goals))
        .field("unlocks", milestones(&unlocks))
        .field("career", stages.collect())
        .section("runs:  10th   50th   90th  until", waits)
        .section("run       won    souls  unlocks", lines)
}
