//! Results do not depend on how the work was cut up, or on when and how often it came back.

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::param::Json;
use crate::runs::testing::{design, sample};
use crate::study::{Runner, Study};
use crate::systems::tests::{self, Move, moves};
use crate::testing::quick;

fn alone(model: &Model, questions: &[(Question, u32)]) -> Vec<Report> {
    questions.iter().map(|(question, count)| report(model, question.clone(), *count)).collect()
}

fn shared(model: &Model, questions: &[(Question, u32)], moves: &[Move]) -> Vec<Report> {
    let study = tests::shared(RunsSurvey::new(model.runs.clone(), SEED, questions.to_vec()), moves);
    (0..questions.len()).map(|at| study.report(at).unwrap()).collect()
}

proptest! {
    #![proptest_config(quick(16))]

    #[test]
    fn every_question_has_one_answer(moves in moves(), runs in 1..12u32) {
        let (model, bot) = (sample(), Bot::Greedy);
        let questions = [
            (Question::Runs(bot, Setup::default()), runs),
            (Question::Worth(bot, Setup::default()), 2),
            (Question::Fights(bot, Duel::of_starter(&model, &Setup::default(), vec![0, 1], 2)), 20 * runs),
            (Question::Careers { bot, class: 0, ascension: 1, length: 6, climbs: true }, 3),
            (Question::Maps, 3 * runs),
        ];
        prop_assert!(shared(&model, &questions, &moves) == alone(&model, &questions));
    }
}

#[test]
fn a_roster_with_too_many_encounters_keeps_the_same_ones() {
    let enemies: Json = (0..30).map(|_| json!({"max_hp": 1})).collect();
    let model = design(json!({"enemies": enemies, "maps": {"acts": 20, "least_normals": 2, "most_normals": 2}}));
    let questions = [(Question::Runs(Bot::Greedy, Setup::default()), 40)];
    let want = alone(&model, &questions);

    assert!(matches!(&want[0], Report::Runs(report) if report.encounters.len() == 500));
    assert!(shared(&model, &questions, &[]) == want);
}

#[test]
fn the_first_question_is_served_first_and_a_small_batch_stops_within_a_career() {
    let (model, bot) = (sample(), Bot::Greedy);
    let career = Question::Careers { bot, class: 0, ascension: 0, length: MOST_CAREER_RUNS, climbs: false };
    let mut study = RunsSurvey::new(model.runs.clone(), SEED, vec![(Question::Maps, 1), (career, 1)]);
    let mut runner = Runner::new(Project::of(model.runs.clone()), None);
    let mut step = || {
        let batch = study.ask(1).unwrap();
        study.tell(&batch, runner.run(&batch).unwrap());
        study.take_fresh()
    };

    assert_eq!([step(), step(), step()].concat(), [0]);
    assert_eq!([0, 1, 2].map(|at| study.progress(at)), [(1, 1), (0, 1), (0, 0)]);
    assert!(study.report(1).is_none() && !study.is_done());
}
