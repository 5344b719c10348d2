use serde_json::json;

use super::*;
use crate::affix::{Axis, Matrix, USUAL_EFFORT, Wish};
use crate::budget::{Comparison, Side, Standing};
use crate::param::Reason;
use crate::project::System;
use crate::runs::{Bot, Model, Setup};
use crate::spawn::SpawnMetric;
use crate::stats::Figure;
use crate::study::{Reading, Trial, Variant};
use crate::systems::affixes::{RollPlan, RollSurvey};
use crate::systems::runs::{Duel, FightMetric, Question, Report, RunsSurvey, lab_figure};
use crate::systems::spawn::{Plan, SpawnSurvey};
use crate::testing::assert_near;

const MIXED: [&str; 6] = [
    "spawn.average.survived",
    "spawn.average.phases.Onslaught.in_band",
    "budget.items.pulse_laser.ratio",
    "affixes.builds.B03.headroom",
    "affixes.drops.dps",
    "runs.warrior.greedy.turns",
];

fn measured(project: &Project, names: &[FigureName], runs: u32) -> Vec<Option<Figure>> {
    let trial = finished(Trial::new(project, names, &[Variant::present()], 7, runs), project);
    trial.readings(0).iter().map(Reading::figure).collect()
}

#[track_caller]
fn assert_same(got: Option<Figure>, want: Option<Figure>) {
    assert_eq!(got.map(|own| own.runs), want.map(|own| own.runs));
    if let Some((got, want)) = got.zip(want) {
        [(got.mean, want.mean), (got.low, want.low), (got.high, want.high)]
            .into_iter()
            .for_each(|(got, want)| assert_near(got, want, 1e-9 * want.abs().max(1.0)));
    }
}

#[test]
fn simulated_figures_are_those_of_the_pages_studies() {
    let project = starfall();
    let under =
        |system: System, prefix| system.figures(&project).filter(move |own| own.to_string().starts_with(prefix));

    let spawn = project.spawn.clone().unwrap();
    let study = SpawnSurvey::of(spawn.clone(), Plan { seed: 7, runs: 60, player: 1, everything: false }).finish();
    let (summary, names) = (study.summary(1).unwrap(), under(System::Spawn, "spawn.average.").collect::<Vec<_>>());
    for (name, got) in names.iter().zip(measured(&project, &names, 60)) {
        let (rows, metric) = (name.rows(&project).unwrap(), &SpawnMetric::parse(name.metric().name).unwrap());
        let phase = rows.get(1).and_then(|row| project.at(row)?.title());
        let phase = spawn.phases_in_order().iter().position(|own| Some(own.name.as_str()) == phase);
        assert_same(got, phase.map_or(&summary.whole, |at| &summary.phases[at]).get(*metric));
    }

    let rolled = RollSurvey::of(project.affixes.clone().unwrap(), RollPlan { seed: 7, loadouts: 60 }).finish().report();
    for (prefix, own) in [("affixes.grades.Epic.", &rolled[3]), ("affixes.drops.", &rolled[6])] {
        let axes = own.axes.iter().map(|axis| axis.mean);
        let want = axes.chain([own.clears, own.overflows]).chain(own.runaway).chain([own.any_runaway]);
        let got = measured(&project, &under(System::Affixes, prefix).collect::<Vec<_>>(), 60);
        assert_eq!(got.len(), 9);
        got.into_iter().zip(want).for_each(|(got, want)| assert_same(got, Some(want)));
    }

    let question = Question::Runs(Bot::Greedy, Setup { ascension: 2, ..Setup::default() });
    let report = RunsSurvey::new(project.runs.clone().unwrap(), 7, vec![(question, 40)]).finish().report(0);
    let Some(Report::Runs(report)) = report else { unreachable!() };
    let got = measured(&project, &under(System::Runs, "runs.warrior.greedy.ascension.2.").collect::<Vec<_>>(), 40);
    assert_eq!(got.len(), report.metrics.len());
    got.into_iter().zip(report.metrics).for_each(|(got, want)| assert_same(got, want));
}

/// Through its text, which must read back.
fn mean(project: &Project, text: &str, runs: u32) -> Option<f64> {
    assert_eq!(name(text).to_string(), text);
    measured(project, &[name(text)], runs)[0].map(|figure| figure.mean)
}

fn studied(project: &Project, question: Question, runs: u32) -> Report {
    RunsSurvey::new(project.runs.clone().unwrap(), 7, vec![(question, runs)]).finish().report(0).unwrap()
}

#[test]
fn figures_of_jobs_encounters_and_cards_are_those_of_the_page() {
    let project = starfall();
    let runs = project.runs.as_ref().unwrap();
    let own = |text: String| mean(&project, &format!("runs.warrior.greedy.{text}"), 30);
    let assert_is = |text, want: f64| assert_near(own(text).unwrap(), want, 1e-9);

    let Report::Runs(report) = studied(&project, Question::Runs(Bot::Greedy, Setup::default()), 30) else { panic!() };
    for (job, won) in &report.jobs {
        assert_eq!(own(format!("jobs.{}.won", runs.classes[*job].id)), won.map(|won| won.mean));
    }
    for encounter in &report.encounters[..3] {
        let enemies: Vec<_> = encounter.enemies.iter().rev().map(|at| runs.enemies[*at].id.as_str()).collect();
        let stem = format!("encounters.{}.{}.{}", encounter.act, encounter.room.name(), enemies.join("."));
        assert_is(format!("{stem}.ends"), f64::from(encounter.deaths) / 30.0);
        assert_is(format!("{stem}.lost"), encounter.lethality.mean);
        assert_is(format!("{stem}.hp_lost"), encounter.hp_lost.mean);
    }

    let Report::Worth(report) = studied(&project, Question::Worth(Bot::Greedy, Setup::default()), 30) else { panic!() };
    assert!(report.cards[0].gain.unwrap().mean > 0.0);
    for card in report.cards.iter().step_by(4) {
        assert_is(format!("cards.{}.worth", runs.cards[card.card].id), card.gain.unwrap().mean);
    }
    let foreign = runs.cards.iter().find(|card| card.class == "mage").unwrap();
    assert_eq!(own(format!("cards.{}.worth", foreign.id)), None);
}

#[test]
fn figures_of_careers_and_lab_fights_are_those_of_the_page() {
    let project = starfall();
    let runs = project.runs.clone().unwrap();

    let class = runs.classes.iter().position(|class| class.id == "mage").unwrap();
    let question = Question::Careers { bot: Bot::Greedy, class, ascension: 2, length: 12, climbs: true };
    let Report::Careers(report) = studied(&project, question, 10) else { panic!() };
    let last = report.runs.last().unwrap();
    let want = [
        last.won.unwrap(),
        last.souls,
        last.unlocks,
        last.ascension,
        report.first_victory.unwrap().reached,
        report.every_unlock.reached,
    ];
    for (metric, want) in ["won", "souls", "unlocks", "ascension", "first_victory", "every_unlock"].iter().zip(want) {
        assert_near(
            mean(&project, &format!("runs.mage.greedy.ascension.2.climb.12.{metric}"), 10).unwrap(),
            want.mean,
            1e-9,
        );
    }

    let duel = Duel::of_starter(&Model::new(runs.clone()), &Setup::default(), vec![0, 0, 1], 2);
    let asked = Question::Fights(Bot::Greedy, duel.clone());
    let Report::Fights(report) = studied(&project, asked.clone(), 200) else { panic!() };
    for (metric, want) in FightMetric::ALL.iter().zip([report.won, report.hp_lost.mean, report.turns.mean]) {
        let figure = lab_figure(&runs, Bot::Greedy, &duel, *metric).unwrap();
        assert_eq!(crate::systems::runs::question(&runs, &figure).as_ref(), Some(&asked));
        assert_eq!(name(&figure.to_string()), figure);
        assert_same(measured(&project, &[figure], 200)[0], Some(want));
    }
}

#[test]
fn a_percentile_is_that_of_the_pages_distribution() {
    let project = starfall();
    let runs = project.runs.clone().unwrap();
    let duel = Duel::of_starter(&Model::new(runs.clone()), &Setup::default(), vec![0, 0, 1], 2);
    let figure = lab_figure(&runs, Bot::Greedy, &duel, FightMetric::HpLost).unwrap();
    let Report::Fights(report) = studied(&project, Question::Fights(Bot::Greedy, duel), 200) else { panic!() };
    let span = [10, 50, 90].map(|percent| mean(&project, &format!("{figure}.p{percent}"), 200).unwrap());
    assert!(span == report.hp_lost.span && span[0] < span[2], "{span:?}");
}

#[test]
fn the_strongest_build_and_the_odds_are_those_of_the_page() {
    let project = starfall();
    let affixes = project.affixes.as_ref().unwrap();
    let strongest = affixes.strongest(Axis::Toughness, USUAL_EFFORT);
    assert_eq!(mean(&project, "affixes.strongest.toughness", 1), Some(strongest.value));

    let piece = &strongest.items[0];
    let (wanted, _) = *piece.affixes.last().unwrap();
    let wish = Wish { class: piece.class.clone(), grade: piece.grade, wanted: vec![wanted], least_quality: 0.5 };
    let (grade, affix) = (&affixes.grades.by_key(piece.grade).unwrap().id, &affixes.pool.by_key(wanted).unwrap().id);
    let chance = |quality| mean(&project, &format!("affixes.odds.{grade}.{}.{quality}.{affix}.chance", piece.class), 1);
    assert_eq!(chance(50), Some(affixes.odds(&wish).unwrap().chance));
    assert_eq!(chance(0), Some(affixes.odds(&Wish { least_quality: 0.0, ..wish }).unwrap().chance));
    assert!(chance(0) > chance(50));
}

#[test]
fn exact_figures_are_those_of_the_pages() {
    let project = with(&starfall(), json!({"budget.items.entries.pulse_laser.stats.damage": 21}));
    let value = |text: &str| measured(&project, &[name(text)], 1000)[0].unwrap().mean;
    let (budget, affixes) = (project.budget.as_ref().unwrap(), project.affixes.as_ref().unwrap());
    let count = |side, standing| {
        Comparison::new(budget, side).rows.iter().filter(|row| row.standing == standing).count() as f64
    };

    // 21 + 0.09 × 20 + 0.03 × 40.
    assert_near(value("budget.items.pulse_laser.budget"), 24.0, 1e-12);
    assert_near(value("budget.items.pulse_laser.ratio"), 24.0 / value("budget.items.pulse_laser.expected"), 1e-12);
    assert_eq!(value("budget.items.over"), count(Side::Items, Standing::Over));
    assert_eq!(value("budget.under"), count(Side::Items, Standing::Under) + count(Side::Enemies, Standing::Under));
    assert_eq!(value("budget.outside"), value("budget.over") + value("budget.under"));

    let duels = budget.fights().remove(0).outcome.unwrap().duels;
    assert_eq!(value("budget.stages.zone_1.scrap_mite.time_to_die"), duels[0].time_to_die.value);
    assert_eq!(value("budget.stages.zone_1.misses"), duels.iter().flat_map(|duel| duel.misses()).count() as f64);
    let build = &Matrix::new(affixes).rows[2];
    let got = ["headroom", "toughness", "stats.AttackFlat"].map(|own| value(&format!("affixes.builds.B03.{own}")));
    assert_eq!(got, [build.headroom, build.axes[1], build.cells[1].multiplier]);
}

#[test]
fn a_project_differs_from_itself_by_exactly_nothing() {
    let (project, names) = (starfall(), MIXED.map(name));
    let trial = Trial::new(&project, &names, &[Variant::baseline(), Variant::present()], 3, 40);
    let trial = jostled(trial, &Runner::input(&project, Some(&project), &names), 1);
    for (at, name) in names.iter().enumerate() {
        let shift = trial.shift(1, at).unwrap();
        assert!(shift.mean == 0.0 && shift.is_identical && !shift.is_detectable(), "{name}");
        assert_eq!(shift.high == 0.0, !name.is_rate(), "{name}");
    }
    assert_eq!((trial.runs(), trial.progress()), (2 * 3 * 40, 1.0));
}

#[test]
fn results_do_not_depend_on_the_batches() {
    let (project, names) = (starfall(), MIXED.map(name));
    let set = |dotted, value| Variant::with(vec![(path(&project, dotted), value)]);
    let variants = [
        Variant::present(),
        set("spawn.players.average.hp", 10.0),
        set("runs.classes.warrior.hp", 20.0),
        set("spawn.director.interval", 0.01),
        set("affixes.wall.gear", 30.0),
    ];
    let trial = || Trial::new(&project, &names, &variants, 3, 50);
    let all = |trial: &Trial| -> Vec<_> {
        (0..5).flat_map(|own| (0..6).map(move |at| (trial.reading(own, at), trial.shift(own, at)))).collect()
    };
    let plain = finished(trial(), &project);
    for seed in 0..3 {
        assert_eq!(all(&jostled(trial(), &project.save(), seed)), all(&plain));
    }

    assert!(plain.shift(1, 0).unwrap().high < 0.0 && plain.shift(1, 5).unwrap().is_identical);
    assert_eq!(
        (plain.reading(3, 0), plain.shift(3, 0)),
        (Reading::Refused(Reason::ShorterThanTick { tick: 0.1 }), None)
    );
    assert_eq!(plain.shift(4, 3).unwrap().mean, plain.reading(0, 3).figure().unwrap().mean);
    // Each simulated figure has the runs of the project, and of the one variant that changes its system.
    assert_eq!(plain.runs(), 3 * 2 * 50);
}

#[test]
fn a_baseline_that_lacks_the_subject_leaves_the_present_figure() {
    let (project, names) = (starfall(), MIXED.map(name));
    let trial = Trial::new(&project, &names, &[Variant::baseline(), Variant::present()], 3, 20);
    let trial = trial.finish_on(&mut Runner::new(project.clone(), Some(Project::empty())));
    for at in 0..names.len() {
        assert_eq!((trial.reading(0, at), trial.shift(1, at)), (Reading::Absent, None));
        assert!(trial.reading(1, at).figure().is_some());
    }
}

#[test]
fn a_batch_holds_the_effort_that_was_asked_for() {
    let project = starfall();
    let runs_in_batch = |text, effort| {
        let mut trial = Trial::new(&project, &[name(text)], &[Variant::present()], 1, 100_000);
        let batch = trial.ask(effort).unwrap();
        assert!((effort / 2..=effort * 2).contains(&batch.effort), "{text}: {}", batch.effort);
        trial.tell(&batch, Runner::new(project.clone(), None).run(&batch).unwrap());
        trial.runs()
    };
    let runs =
        ["runs.warrior.search.won", "spawn.average.survived", "affixes.drops.dps"].map(|own| runs_in_batch(own, 100));
    assert!(runs[0] < 5 && (30..200).contains(&runs[1]) && runs[2] > 500, "{runs:?}");
}
