//! The test values of the rules, scaling, and luck.

use super::*;
use crate::runs::{Outcome, PenaltyEffect};
use crate::testing::assert_near;

#[test]
fn acts_multiply_and_round_exactly() {
    let model = model(&json!({"enemies": [post(45)]}));

    assert_eq!([1, 2, 3, 4, 5].map(|act| model.runs.act_multiplier(act)), [1.0, 1.45, 1.9, 2.35, 2.8]);
    assert_eq!([1, 2, 3, 4, 5].map(|act| model.fight_model.enemy_hp(0, act, 0)), [45, 65, 85, 105, 126]);
}

#[test]
fn scaling_agrees_with_whole_number_arithmetic() {
    let hps: Vec<u32> = (1..200).chain([262_143, 262_144, 99_999_999]).collect();
    for percent in [0, 7, 10, 45, 115] {
        let enemies: Vec<Json> = hps.iter().map(|&hp| post(hp)).collect();
        let model = model(&json!({"maps": {"act_growth": f64::from(percent) / 100.0}, "enemies": enemies}));
        for (enemy, &hp) in hps.iter().enumerate() {
            for act in 1..=12 {
                let exact = i64::from(hp) * i64::from(100 + percent * (act - 1)) * 110 / 10_000;
                assert_eq!(i64::from(model.fight_model.enemy_hp(enemy, act, 1)), exact);
            }
        }
    }
}

#[test]
fn penalties_add_within_their_kind_and_then_multiply() {
    let elite = |intent| json!({"tier": "elite", "max_hp": 100, "intents": [intent]});
    let (attack, defend) = (json!({"kind": "Attack", "value": 20}), json!({"kind": "Defend", "value": 20}));
    let buff = json!({"kind": "Buff", "effect": "strength", "value": 2});
    let boss = json!({"tier": "boss", "max_hp": 100, "intents": [buff]});
    let model = model(&json!({"enemies": [brute(100, 20), elite(attack), elite(defend), boss]}));
    let bout = Bout::with(&model, 0, |lineup| Lineup { act: 2, ascension: 10, ..lineup });

    // 1.45 × 1.2, and (1.45 + 0.4) × 1.2. Defend takes no share of HP or damage, and a buff is never scaled.
    assert_eq!(bout.enemy_hps(), [174, 222, 222, 222]);
    assert_eq!([0, 1, 2, 3].map(|place| bout.intent(&model, place).value), [34, 44, 37, 2]);
    assert_eq!(
        [0, 1, 5, 6, 99].map(|level| model.runs.penalty(PenaltyEffect::EnemyHp, level)),
        [0.0, 0.1, 0.1, 0.2, 0.2]
    );
    assert_eq!(model.runs.penalty(PenaltyEffect::StartingHp, 10), -20.0);
    assert_eq!(model.fight_model.enemy_hp(0, 1, 99), 120);
}

#[test]
fn an_enemy_keeps_one_hp_under_any_penalty() {
    let model = model(&json!({"ascension": [{"effect": "enemy_hp", "value": -3}], "enemies": [post(45)]}));
    assert_eq!(model.fight_model.enemy_hp(0, 1, 1), 1);
}

#[test]
fn with_eight_in_hand_drawing_five_discards_three() {
    let model = model(&json!({"fights": {"draw": 9}, "cards": [{"draw": 5}], "enemies": [post(9)]}));
    let mut bout = Bout::of_deck(&model, &[0; 20], 0);
    bout.play(0, 0);

    let count = |event| bout.events.iter().filter(|seen| **seen == event).count();
    assert_eq!((count(Event::Drew(0)), count(Event::Discarded(0))), (2, 3));
    assert_eq!((bout.hand().len(), bout.piles().draw.len(), bout.piles().discard.len()), (10, 6, 4));
}

#[test]
fn a_starter_deck_opens_without_a_defend_6_times_in_252() {
    // The second deck's cards share a counter in the shuffle.
    let model = model(&json!({"cards": vec![json!({}); 257], "enemies": [post(9)]}));
    for [strike, defend, other] in [[0, 1, 2], [0, 128, 256]] {
        let deck = [[strike; 5].as_slice(), &[defend; 4], &[other]].concat();
        let without = (0..50_400).filter(|&run| !Bout::of_deck(&model, &deck, run).hand().contains(&defend)).count();
        // Three standard deviations.
        assert_near(without as f64, 1200.0, 103.0);
    }
}

#[test]
fn every_order_is_as_likely_in_each_shuffle_whatever_the_one_before() {
    let model = model(&json!({"cards": [{}, {}, {}], "enemies": [post(9)]}));
    let mut counts = std::collections::BTreeMap::new();
    for run in 0..18_000 {
        let mut bout = Bout::of_deck(&model, &[0, 1, 2], run);
        *counts.entry((bout.hand(), bout.end_turn().hand())).or_insert(0.0) += 1.0;
    }

    // The 99.9th percentile of χ² with 35 degrees of freedom.
    assert_eq!(counts.len(), 36);
    assert!(counts.values().map(|count| (count - 500.0) * (count - 500.0) / 500.0).sum::<f64>() < 66.6, "{counts:?}");
}

#[test]
fn a_card_that_joins_the_deck_leaves_the_order_and_the_intents_alone() {
    let intents: Vec<Json> = (1..9).map(|value| json!({"kind": "Defend", "value": value})).collect();
    let enemy = json!({"intents": intents});
    let model = model(&json!({"cards": [{}, {}, {}, {}, {}], "enemies": [enemy, enemy]}));
    for run in 0..50 {
        let mut plain = Bout::of_deck(&model, &[0, 0, 0, 1, 1, 2, 3], run);
        let mut richer = Bout::of_deck(&model, &[3, 4, 2, 1, 1, 0, 0, 0], run);
        let others: Vec<usize> = richer.hand().into_iter().filter(|card| *card != 4).collect();
        assert!(plain.hand().starts_with(&others));

        for _ in 0..5 {
            assert_eq!(plain.end_turn().intent(&model, 1), richer.end_turn().intent(&model, 1));
        }
    }
}

#[test]
fn what_names_nothing_is_left_out_of_a_lineup() {
    let model = model(&json!({"cards": [{}], "enemies": [post(9)]}));
    let bout = Bout::with(&model, 0, |lineup| Lineup { deck: &[0, 65_536], relics: &[3], enemies: &[7, 0], ..lineup });

    assert_eq!((bout.hand(), bout.enemy_hps(), bout.outcome()), (vec![0], vec![9], None));
    assert_eq!(Bout::with(&model, 0, |lineup| Lineup { enemies: &[0; 9], ..lineup }).enemies().len(), 8);
    assert_eq!(Bout::with(&model, 0, |lineup| Lineup { enemies: &[], ..lineup }).outcome(), Some(Outcome::Won));
    assert_eq!(Bout::with(&model, 0, |lineup| Lineup { hp: -4, ..lineup }).outcome(), Some(Outcome::Lost));
}
