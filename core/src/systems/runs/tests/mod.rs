mod by_hand;
mod coverage;
mod oracle;
mod sample;
mod sharing;

use super::*;
use crate::runs::{Bot, Model, Setup};

const SEED: u32 = 3;

fn report(model: &Model, question: Question, count: u32) -> Report {
    RunsSurvey::new(model.runs.clone(), SEED, vec![(question, count)]).finish().report(0).unwrap()
}

fn whole_runs(model: &Model, bot: Bot, setup: &Setup, count: u32) -> RunsReport {
    let Report::Runs(report) = report(model, Question::Runs(bot, setup.clone()), count) else { panic!() };
    *report
}

fn worth(model: &Model, setup: &Setup, count: u32) -> WorthReport {
    let Report::Worth(report) = report(model, Question::Worth(Bot::Greedy, setup.clone()), count) else { panic!() };
    report
}

fn fights(model: &Model, duel: Duel, count: u32) -> FightReport {
    let Report::Fights(report) = report(model, Question::Fights(Bot::Greedy, duel), count) else { panic!() };
    *report
}

fn careers(model: &Model, length: u32, climbs: bool, count: u32) -> CareerReport {
    let question = Question::Careers { bot: Bot::Greedy, class: 0, ascension: 0, length, climbs };
    let Report::Careers(report) = report(model, question, count) else { panic!() };
    report
}

fn mean(report: &RunsReport, metric: RunMetric) -> f64 {
    report.metrics[metric as usize].unwrap().mean
}
