//! In the plain design every node is a fight of two turns that costs 5 HP, so a victory needs more than 175.

use std::cmp::Ordering;
use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::param::Json;
use crate::runs::testing::design;
use crate::runs::{Room, Stall};

/// The knight has 7 HP more than the monk. The whole deck is in hand, and no card is offered.
fn hero(hp: u32, mut changes: Json) -> Arc<Model> {
    changes["classes"] = json!([
        {"id": "hero", "hp": hp, "deck": [{"card": "jab", "count": 5}]},
        {"id": "knight", "parent": "hero", "hp": 7},
        {"id": "monk", "parent": "hero", "hp": 0},
    ]);
    (changes["fights"], changes["economy"]) = (json!({"draw": 10}), json!({"reward_cards": 0}));
    design(changes)
}

#[test]
fn a_run_with_100_hp_ends_at_its_twentieth_node() {
    let report = whole_runs(&hero(100, json!({})), Bot::Greedy, &Setup { job: Some(2), ..Setup::default() }, 4);
    let means: Vec<_> = RunMetric::ALL.iter().map(|metric| mean(&report, *metric)).collect();
    assert_eq!(means, [0.0, 20.0, 2.0, 39.0 / 20.0, 5.0, 19.0 * 15.0, 5.0, 1.0, 0.0]);
    assert_eq!(report.jobs.iter().map(|(_, won)| won.map(|won| won.runs)).collect::<Vec<_>>(), [None, Some(4)]);

    let [before, last, beyond] = &report.steps[18..21] else { panic!() };
    assert_eq!((before.hp, before.money, before.ended.mean), (Some([5.0; 3]), Some([285.0; 3]), 0.0));
    assert_eq!((last.act, last.row, last.deaths, last.example, last.hp), (3, 5, [4, 0, 0], Some(0), None));
    assert_eq!((report.steps.len(), last.reached, beyond.reached, report.example_victory), (35, 4, 0, None));

    let Encounter { act, room, enemies, deaths, lethality, .. } = &report.encounters[0];
    assert_eq!((*act, *room, &enemies[..], *deaths, lethality.mean), (3, Room::Combat, &[0][..], 4, 1.0 / 6.0));
}

#[test]
fn a_card_that_changes_nothing_is_worth_exactly_nothing_and_one_that_wins_is_an_outlier() {
    let cards = json!([
        {"id": "jab", "damage": 15}, {"id": "twin", "damage": 15}, {"id": "stone", "damage": 18},
        {"id": "nova", "damage": 99}, {"id": "lance", "class": "knight", "damage": 16},
    ]);
    let report = worth(&hero(100, json!({"cards": cards})), &Setup { job: Some(1), ..Setup::default() }, 10);
    let worths: Vec<_> =
        report.cards.iter().map(|own| (own.card, own.gain.unwrap().mean, own.reach.mean, own.outlier)).collect();

    assert_eq!((report.base.unwrap().mean, report.base.unwrap().runs, report.fences), (0.0, 10, (0.0, 0.0)));
    assert_eq!(worths[0], (3, 1.0, 35.0 - 22.0, Some(Ordering::Greater)));
    assert_eq!(worths[1..], [0, 1, 2, 4].map(|card| (card, 0.0, 0.0, None)));
}

#[test]
fn a_jobs_card_is_tried_only_in_runs_that_take_the_job() {
    let cards = json!([
        {"id": "jab", "damage": 15},
        {"id": "lance", "class": "knight", "damage": 16},
        {"id": "palm", "class": "monk", "damage": 99},
    ]);
    let gains = |hp, job| {
        let report = worth(&hero(hp, json!({"cards": cards})), &Setup { job, ..Setup::default() }, 6);
        report.cards.iter().map(|own| (own.card, own.gain.unwrap().mean, own.gain.unwrap().runs)).collect::<Vec<_>>()
    };

    assert_eq!(gains(100, None), [(2, 1.0, 6), (0, 0.0, 6), (1, 0.0, 6)]);
    assert_eq!(gains(100, Some(1)), [(0, 0.0, 6), (1, 0.0, 6)]);
    assert_eq!(gains(35, None), [(0, 0.0, 6)]);
}

#[test]
fn a_career_buys_the_cheapest_first_and_climbs_with_each_victory() {
    let model = design(json!({
        "classes": [{"id": "hero", "hp": 100, "deck": [{"card": "jab", "count": 5}]}, {"parent": "hero", "hp": 0}],
        "unlocks": [
            {"id": "more", "price": 3, "effect": "hp", "value": 60},
            {"id": "some", "price": 2, "effect": "hp", "value": 30},
            {"id": "free", "price": 0, "effect": "money"},
            {"id": "dear", "price": 22, "effect": "money"},
        ],
    }));
    let along = |report: &CareerReport, part: fn(&CareerRun) -> f64| -> Vec<_> {
        report.runs.iter().map(|run| part(run) as u32).collect()
    };
    let report = careers(&model, 10, true, 3);

    // At level 4 the hero has 180 HP, and the five bosses hit for 6: the last blow is one too many.
    assert_eq!(along(&report, |run| run.won.unwrap().mean), [0, 0, 0, 0, 1, 1, 1, 1, 0, 0]);
    assert_eq!(along(&report, |run| run.ascension.mean), [0, 0, 0, 0, 0, 1, 2, 3, 4, 4]);
    assert_eq!(along(&report, |run| run.souls.mean), [1, 2, 4, 6, 10, 14, 18, 22, 25, 28]);
    assert_eq!(along(&report, |run| run.unlocks.mean), [1, 2, 2, 3, 3, 3, 3, 3, 3, 4]);
    assert_eq!(report.unlocks.iter().map(|unlock| unlock.runs[1].unwrap()).collect::<Vec<_>>(), [4, 2, 0, 10]);
    assert_eq!((report.first_victory.unwrap().runs, report.every_unlock.runs), ([Some(5); 3], [Some(10); 3]));

    let level = careers(&model, 9, false, 3);
    assert_eq!(along(&level, |run| run.won.unwrap().mean), [0, 0, 0, 0, 1, 1, 1, 1, 1]);
    assert_eq!(along(&level, |run| run.ascension.mean), [0; 9]);
    assert_eq!(careers(&model, 4, false, 3).first_victory.unwrap().runs, [None; 3]);
}

#[test]
fn a_career_is_played_at_its_ascension_or_climbs_from_there() {
    let model = hero(180, json!({"ascension": vec![json!({"effect": "starting_hp", "value": -2}); 9]}));
    let along = |ascension, climbs| -> Vec<_> {
        let question = Question::Careers { bot: Bot::Greedy, class: 0, ascension, length: 3, climbs };
        let Report::Careers(report) = report(&model, question, 8) else { panic!() };
        report.runs.iter().map(|run| (run.ascension.mean, run.won.unwrap().mean)).collect()
    };

    // The knight's 7 HP make up for three levels more than the two that any job can bear.
    assert_eq!([along(2, false), along(6, false)], [[(2.0, 1.0); 3], [(6.0, 0.0); 3]]);
    assert_eq!(along(6, true), [(6.0, 0.0); 3]);
    assert_eq!(along(1, true).iter().map(|run| run.0).collect::<Vec<_>>(), [1.0, 2.0, 3.0]);
}

#[test]
fn a_design_with_an_act_that_has_no_boss_has_no_win_rate() {
    let enemy = |tier, last| json!({"tier": tier, "max_hp": 20, "last_act": last, "intents": [{"value": 5}]});
    let cards = json!([{"id": "jab", "damage": 15}, {"id": "nova", "damage": 99}]);
    let changes = json!({"enemies": [enemy("normal", 5), enemy("boss", 4)], "cards": cards});
    let (model, setup) = (hero(500, changes.clone()), Setup::default());

    let runs = whole_runs(&model, Bot::Greedy, &setup, 8);
    assert_eq!((runs.metrics[RunMetric::Won as usize], runs.example_victory), (None, None));
    assert_eq!((mean(&runs, RunMetric::Nodes), runs.jobs), (35.0, vec![(1, None), (2, None)]));
    let career = careers(&model, 2, true, 2);
    assert_eq!((career.first_victory, career.runs[1].won, career.runs[1].ascension.mean), (None, None, 0.0));

    let WorthReport { base, cards, .. } = worth(&hero(100, changes), &Setup { job: Some(2), ..setup }, 4);
    let cards: Vec<_> = cards.iter().map(|own| (own.card, own.gain, own.measure().mean)).collect();
    assert_eq!((base, cards), (None, vec![(1, None, 15.0), (0, None, 0.0)]));
}

#[test]
fn a_fight_has_the_hp_lost_and_the_turns_that_were_worked_out() {
    let model = design(json!({"maps": {"act_growth": 1}}));
    let report = fights(&model, Duel::of_starter(&model, &Setup::default(), vec![0, 1], 2), 5);

    // Each has 40 HP, hits for 10 and falls to three jabs: one strikes twice, and the other five times.
    assert_eq!((report.won.mean, report.hp_lost.span, report.turns.span), (1.0, [70.0; 3], [6.0; 3]));
    assert_eq!(report.hp_lost.bins, [(70.0, 71.0, 1.0)]);
}

#[test]
fn every_question_reports_its_stalls() {
    let model = design(json!({"cards": [{"id": "jab", "cost": 0, "draw": 1, "block": 1}], "fights": {"draw": 2}}));
    let runs = whole_runs(&model, Bot::Greedy, &Setup::default(), 4);
    let duel = Duel::of_starter(&model, &Setup::default(), vec![0], 1);

    assert_eq!((mean(&runs, RunMetric::Stalled), mean(&runs, RunMetric::Won)), (1.0, 0.0));
    assert_eq!((runs.stalls, runs.steps[0].deaths), (vec![(Stall::Plays, 4, 0)], [4, 0, 0]));
    assert_eq!(worth(&model, &Setup::default(), 4).stalls, [(Stall::Plays, 8)]);
    assert_eq!(fights(&model, duel, 4).stalls, [(Stall::Plays, 4)]);
    assert_eq!(careers(&model, 3, true, 4).stalls, [(Stall::Plays, 12)]);
}

#[test]
fn an_empty_design_and_positions_that_name_nothing_are_answered() {
    let model = crate::runs::testing::model_of(&json!({}));
    let setup = Setup { class: 9, ascension: 99, unlocks: vec![9], job: Some(9), extra_card: Some(9) };
    let duel = Duel { hp: -1, deck: vec![9], relics: vec![9], enemies: vec![9], act: 0, ascension: 99 };
    let runs = whole_runs(&model, Bot::Search, &setup, 2);

    assert_eq!([RunMetric::Won, RunMetric::Turns].map(|metric| runs.metrics[metric as usize]), [None; 2]);
    assert_eq!(worth(&model, &setup, 2).cards, []);
    assert_eq!(fights(&model, duel, 2).won.mean, 0.0);
    assert_eq!(careers(&model, 0, true, 2).every_unlock.runs, [Some(0); 3]);
}
