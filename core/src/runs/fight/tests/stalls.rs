//! Each limit, just reached and just missed.

use super::*;
use crate::runs::{Outcome, Stall};

fn stalled(stall: Stall) -> Option<Outcome> {
    Some(Outcome::Stalled(stall))
}

#[test]
fn the_hundredth_turn_is_the_last() {
    let mut bout = Bout::new(json!({"cards": [{"damage": 9}], "enemies": [post(9)]}));
    for _ in 1..100 {
        bout.end_turn();
    }

    assert_eq!(bout.clone().play(0, 0).outcome(), Some(Outcome::Won));
    assert_eq!((bout.end_turn().outcome(), bout.turn()), (stalled(Stall::Turns), 100));
}

#[test]
fn a_thousand_cards_are_a_stall() {
    let breeder = foe(9, json!({"kind": "AddCard", "card": "card", "count": 499}));
    let model = model(&json!({"cards": [{}], "enemies": [breeder]}));

    assert_eq!(Bout::of_deck(&model, &[0], 0).end_turn().end_turn().outcome(), None);
    assert_eq!(Bout::of_deck(&model, &[0; 2], 0).end_turn().end_turn().outcome(), stalled(Stall::Cards));
    assert_eq!(Bout::of_deck(&model, &[0; 999], 0).outcome(), None);
    assert_eq!(Bout::of_deck(&model, &[0; 1000], 0).outcome(), stalled(Stall::Cards));
}

#[test]
fn two_hundred_plays_in_a_turn_are_a_stall_unless_the_last_wins() {
    for (hp, outcome) in [(400, stalled(Stall::Plays)), (399, Some(Outcome::Won))] {
        let model = model(&json!({"cards": [{"cost": 0, "damage": 1, "draw": 1}], "enemies": [post(hp)]}));
        let mut bout = Bout::of_deck(&model, &[0; 2], 0);
        for play in 0..398 {
            if play == 199 {
                bout.end_turn();
            }
            assert_eq!(bout.play(0, 0).outcome(), None);
        }
        assert_eq!(bout.play(0, 0).outcome(), outcome);
    }
}

#[test]
fn ten_thousand_effects_in_a_turn_are_a_stall() {
    let design =
        json!({"fights": {"draw": 10}, "cards": [{"cost": 0, "damage": 1, "hits": 1000}], "enemies": [post(99_999)]});
    let mut bout = Bout::of_deck(&model(&design), &[0; 10], 0);
    for play in 0..18 {
        if play == 9 {
            bout.end_turn();
        }
        assert_eq!(bout.play(0, 0).outcome(), None);
    }

    // Ten effects were the turn's draws, so the last card lands 990 hits.
    assert_eq!(bout.play(0, 0).outcome(), stalled(Stall::Effects));
    assert_eq!(bout.enemy_hps(), [99_999 - 18_990]);
}

#[test]
fn a_relic_that_draws_without_end_is_a_stall() {
    let relic = json!({"hook": "combatStart", "effect": "draw", "value": HUGE});
    let model = model(&json!({"cards": [{}], "enemies": [post(9)], "relics": [relic]}));

    assert_eq!(Bout::of_deck(&model, &[0; 10], 0).outcome(), None);
    assert_eq!(Bout::of_deck(&model, &[0; 11], 0).outcome(), stalled(Stall::Effects));
}
