//! A fight worked by hand for each kind of intent.

use super::*;
use crate::runs::{Outcome, Shown, Side};
use crate::testing::assert_near;

const NOTHING: Shown = Shown { kind: None, value: 0, count: 0, condition: None, card: None };

fn giver(kind: &str, effect: &str, value: i32) -> Json {
    foe(40, json!({"kind": kind, "effect": effect, "value": value}))
}

#[test]
fn attacks_come_in_order_until_the_player_falls() {
    let flurry = foe(9, json!({"kind": "Attack", "value": 10, "hits": 3}));
    let mut bout = Bout::new(json!({"enemies": [flurry, brute(9, 5)]}));
    let acted =
        Event::Acted { enemy: 0, intent: Shown { kind: Some(IntentKind::Attack), value: 10, count: 3, ..NOTHING } };
    let hit = |lost| Event::Hit { on: Side::Player, lost, blocked: 0 };

    assert_eq!(bout.end_turn().player().hp, 15);
    assert_eq!(bout.end_turn().events, [acted, hit(10), hit(5)]);
    assert_eq!((bout.outcome(), bout.player().hp, bout.turn()), (Some(Outcome::Lost), 0, 2));
}

#[test]
fn an_enemys_block_lasts_until_its_next_turn() {
    let mut bout = Bout::new(json!({"enemies": [foe(9, json!({"kind": "Defend", "value": 7}))]}));
    assert_eq!([bout.enemy(0).block, bout.end_turn().enemy(0).block, bout.end_turn().enemy(0).block], [0, 7, 7]);
}

#[test]
fn buffs_raise_the_enemys_later_attacks_and_blocks() {
    for (effect, kind) in [("strength", IntentKind::Attack), ("dex", IntentKind::Defend)] {
        let intents = json!([{"kind": "Buff", "effect": effect, "value": 2}, {"kind": kind.name(), "value": 1}]);
        let model = model(&json!({"enemies": [{"intents": intents}]}));
        let mut bout = Bout::with(&model, 0, |lineup| Lineup { hp: 9999, ..lineup });
        let (mut buffs, mut raised) = (0, 0);
        for _ in 0..20 {
            let shown = bout.intent(&model, 0);
            if shown.kind == Some(kind) {
                assert_eq!(shown.value, 1 + 2 * buffs);
                raised += buffs;
            } else {
                buffs += 1;
            }
            bout.end_turn();
        }
        assert!(raised > 0);
    }
}

#[test]
fn an_enemys_thorns_meet_block_and_do_not_answer_a_killing_blow() {
    let cards = json!([{"damage": 15, "hits": 3}, {"block": 4}]);
    let mut bout = Bout::new(json!({"cards": cards, "enemies": [giver("Buff", "thorns", 3)]}));

    bout.end_turn().play(1, 0).play(0, 0);
    assert_eq!((bout.player().hp, bout.outcome()), (48, Some(Outcome::Won)));
}

#[test]
fn a_player_who_dies_of_thorns_does_not_finish_the_card() {
    let cards = json!([{"damage": 20, "hits": 2, "heal": 9}]);
    let mut bout = Bout::new(json!({"cards": cards, "enemies": [giver("Buff", "thorns", 50)]}));

    bout.end_turn().play(0, 0);
    assert_eq!((bout.player().hp, bout.enemy_hps(), bout.outcome()), (0, vec![20], Some(Outcome::Lost)));
}

#[test]
fn vulnerable_from_an_enemy_never_changes_an_attack_that_was_shown() {
    for (amount, second) in [(1, 10), (2, 15)] {
        let mut bout = Bout::new(json!({"enemies": [giver("Debuff", "vuln", amount), brute(9, 10)]}));
        let model = bout.model.clone();

        assert_eq!((bout.intent(&model, 1).value, bout.end_turn().player().hp), (10, 40));
        assert_eq!((bout.intent(&model, 1).value, bout.end_turn().player().hp), (second, 40 - second));
    }
}

#[test]
fn one_weak_from_an_enemy_lasts_for_the_players_next_turn() {
    let cards = json!([{"damage": 8}, {"damage": 99}]);
    let mut bout = Bout::new(json!({"cards": cards, "enemies": [giver("Debuff", "weak", 1), post(40)]}));

    assert_eq!(bout.end_turn().play(0, 1).play(1, 0).enemy_hps(), [0, 34]);
    assert_eq!(bout.end_turn().play(0, 1).enemy_hps(), [0, 26]);
    assert_eq!(bout.intent(&bout.model, 0), NOTHING);
}

#[test]
fn poison_hits_the_player_at_the_start_of_a_turn() {
    let mut bout = Bout::new(json!({"enemies": [giver("Debuff", "poison", 20)]}));

    assert_eq!(bout.end_turn().events[2..], [Event::Turn(2), Event::Poisoned { on: Side::Player, lost: 20 }]);
    assert_eq!(bout.player().level(Condition::Poison), 19);
    assert_eq!(bout.end_turn().outcome(), Some(Outcome::Lost));
}

#[test]
fn only_strength_and_dexterity_go_below_zero() {
    let enemies: Vec<Json> = Condition::NAMES.iter().map(|effect| giver("Debuff", effect, -2)).collect();
    assert_eq!(Bout::new(json!({"enemies": enemies})).end_turn().player().conditions, [-2, -2, 0, 0, 0, 0]);
}

#[test]
fn added_cards_go_to_the_discard_pile() {
    let cards = json!([{"id": "plain"}, {"id": "spore"}, {"id": "spore"}]);
    let model =
        model(&json!({"cards": cards, "enemies": [foe(9, json!({"kind": "AddCard", "card": "spore", "count": 2}))]}));
    let mut bout = Bout::of_deck(&model, &[0; 10], 0);

    assert_eq!(bout.intent(&model, 0), Shown { kind: Some(IntentKind::AddCard), count: 2, card: Some(1), ..NOTHING });
    assert_eq!(bout.end_turn().piles().discard, [0, 0, 0, 0, 0, 1, 1]);
}

#[test]
fn an_enemy_with_no_usable_intent_does_nothing() {
    let intents = [
        json!({"kind": "Attack", "value": 5, "weight": 0}),
        json!({"kind": "Flee", "value": 5}),
        json!({"kind": "Buff", "effect": "haste", "value": 5}),
        json!({"kind": "AddCard", "card": "missing"}),
    ];
    for enemy in intents.map(|intent| foe(9, intent)).into_iter().chain([post(9)]) {
        let mut bout = Bout::new(json!({"enemies": [enemy]}));
        assert_eq!(bout.end_turn().events, [Event::Acted { enemy: 0, intent: NOTHING }, Event::Turn(2)]);
    }
}

#[test]
fn intents_are_drawn_by_weight_and_apart_for_each_enemy_and_turn() {
    let intent = |value, weight| json!({"kind": "Defend", "value": value, "weight": weight});
    let enemy = json!({"intents": [intent(9, 0.0), intent(0, 0.5), intent(9, 0.0), intent(1, 1.5), intent(9, 0.0)]});
    let model = model(&json!({"enemies": [enemy, enemy]}));
    let mut counts = [0.0; 8];
    for run in 0..12_800 {
        let mut bout = Bout::of_deck(&model, &[], run);
        let drawn = [bout.intent(&model, 0), bout.intent(&model, 1), bout.end_turn().intent(&model, 0)];
        counts[drawn.iter().fold(0, |bits, shown| 2 * bits + shown.value as usize)] += 1.0;
    }

    for (count, share) in counts.into_iter().zip([1.0, 3.0, 3.0, 9.0, 3.0, 9.0, 9.0, 27.0]) {
        assert_near(count, 200.0 * share, 3.5 * f64::sqrt(200.0 * share));
    }
}
