//! A fight worked by hand for each hook and effect of a relic.

use super::*;
use crate::runs::{Outcome, Side};

/// Ten free cards that do nothing, against two enemies that attack for 4.
fn holding(relics: &[(&str, &str, u32)]) -> Bout {
    let relics: Vec<Json> =
        relics.iter().map(|(hook, effect, value)| json!({"hook": hook, "effect": effect, "value": value})).collect();
    let design = json!({"cards": [{"cost": 0}], "enemies": [brute(20, 4), brute(30, 4)], "relics": relics});
    Bout::of_deck(&model(&design), &[0; 10], 0)
}

#[test]
fn what_comes_at_the_start_is_there_in_the_first_turn_alone() {
    let mut bout =
        holding(&[("combatStart", "block", 5), ("combatStart", "gainEnergy", 1), ("combatStart", "draw", 2)]);

    assert_eq!(bout.events[..3], [Event::Turn(1), Event::Relic(0), Event::Blocked { on: Side::Player, amount: 5 }]);
    assert_eq!((bout.player().block, bout.energy(), bout.hand().len()), (5, 4, 7));
    bout.end_turn();
    assert_eq!((bout.player().hp, bout.player().block, bout.energy(), bout.hand().len()), (47, 0, 3, 5));
}

#[test]
fn a_turn_start_relic_acts_in_every_turn() {
    let mut bout = holding(&[("turnStart", "block", 3), ("turnStart", "heal", 1)]);

    assert_eq!((bout.player().block, bout.player().hp), (3, 51));
    assert_eq!((bout.end_turn().player().block, bout.player().hp), (3, 47));
}

#[test]
fn a_card_played_relic_acts_after_every_card() {
    let mut bout = holding(&[("cardPlayed", "gold", 2), ("cardPlayed", "damage", 10)]);

    assert_eq!((bout.money(), bout.play(0, 0).enemy_hps()), (0, vec![10, 20]));
    bout.play(0, 0).play(0, 0);
    assert_eq!((bout.money(), bout.outcome()), (6, Some(Outcome::Won)));
}

#[test]
fn the_card_that_wins_still_pays() {
    let relic = json!({"hook": "cardPlayed", "effect": "gold", "value": 2});
    let mut bout = Bout::new(json!({"cards": [{"damage": 9}], "enemies": [post(9)], "relics": [relic]}));
    assert_eq!(bout.play(0, 0).money(), 2);
}

#[test]
fn conditions_go_to_the_player_or_to_every_enemy() {
    let relics: Vec<_> =
        Condition::NAMES.iter().zip(1..).map(|(effect, value)| ("combatStart", *effect, value)).collect();
    let bout = holding(&relics);

    assert_eq!(bout.player().conditions, [1, 2, 3, 0, 0, 0]);
    assert_eq!([0, 1].map(|place| bout.enemy(place).conditions), [[0, 0, 0, 4, 5, 6]; 2]);
}

#[test]
fn conditions_do_not_change_a_relics_value() {
    let start = |effect| ("combatStart", effect, 4);
    let bout = holding(&["strength", "dex", "vuln", "damage", "block"].map(start));
    assert_eq!((bout.enemy_hps(), bout.player().block), (vec![16, 26], 4));
}

#[test]
fn greatest_hp_comes_with_as_much_hp() {
    let player = holding(&[("combatStart", "maxHp", 3)]).player();
    assert_eq!((player.hp, player.max_hp), (53, 63));
}

#[test]
fn a_relic_can_win_before_a_card_is_drawn() {
    let bout = holding(&[("combatStart", "damage", 30)]);
    assert_eq!((bout.outcome(), bout.hand(), bout.turn()), (Some(Outcome::Won), vec![], 1));
}

#[test]
fn rewards_and_unknown_relics_do_nothing_in_a_fight() {
    let mut bout = holding(&[("combatReward", "gold", 8), ("onRest", "block", 1), ("turnStart", "luck", 1)]);
    let is_quiet = |bout: &Bout| !bout.events.iter().any(|event| matches!(event, Event::Relic(_)));
    assert!(is_quiet(&bout) && is_quiet(bout.play(0, 0)) && is_quiet(bout.end_turn()));
}
