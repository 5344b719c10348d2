//! A fight worked by hand for each effect of a card.

use super::*;
use crate::runs::{Effect, Outcome, Piles, Side};

fn against(enemies: &[Json], cards: Json) -> Bout {
    Bout::new(json!({"cards": cards, "enemies": enemies}))
}

#[test]
fn damage_costs_energy_and_wins_the_fight() {
    let mut bout = against(&[brute(10, 7)], json!([{"damage": 6}, {"damage": 8, "cost": 2}]));

    let hit = |lost| Event::Hit { on: Side::Enemy(0), lost, blocked: 0 };
    assert_eq!(bout.play(0, 0).events, [Event::Played { card: 0, target: Some(0) }, hit(6)]);
    assert_eq!((bout.energy(), bout.enemy_hps(), bout.outcome()), (2, vec![4], None));
    assert_eq!(bout.play(1, 0).events[1..], [hit(4), Event::Died(0)]);
    assert_eq!((bout.energy(), bout.outcome()), (0, Some(Outcome::Won)));
    assert_eq!(bout.end_turn().events, []);
}

#[test]
fn a_play_that_is_not_allowed_changes_nothing() {
    let cards = json!([{"damage": 9}, {"damage": 1}, {"cost": 3}, {"cost": 0, "unplayable": true}, {"block": 1}]);
    let mut bout = against(&[post(9), post(9)], cards);
    let before = format!("{:?}", bout.play(0, 0).fight);

    for (slot, target) in [(bout.slot(1), 0), (bout.slot(1), 2), (bout.slot(2), 1), (bout.slot(3), 1), (4, 1)] {
        assert!(!bout.try_slot(slot, target) && bout.events.is_empty());
        assert_eq!(format!("{:?}", bout.fight), before);
    }
    assert_eq!([1, 2, 3, 4].map(|card| bout.can_play(&bout.model, bout.slot(card))), [true, false, false, true]);
    assert_eq!([1, 4].map(|card| bout.needs_target(&bout.model, bout.slot(card))), [true, false]);
    assert_eq!(bout.play(4, 99).events[0], Event::Played { card: 4, target: None });
}

#[test]
fn strength_adds_to_each_hit_and_lasts() {
    let mut bout = against(&[post(60)], json!([{"strength": 2}, {"damage": 4, "hits": 3}, {"strength": -9}]));

    assert_eq!(bout.play(0, 0).play(1, 0).enemy_hps(), [42]);
    assert_eq!(bout.end_turn().play(1, 0).enemy_hps(), [24]);
    assert_eq!(bout.end_turn().play(2, 0).play(1, 0).enemy_hps(), [24]);
}

#[test]
fn aoe_takes_damage_and_debuffs_to_every_living_enemy() {
    let card = json!([{"damage": 3, "hits": 2, "aoe": true, "poison": 2}]);
    let mut bout = against(&[post(9), post(2), post(20)], card);

    assert_eq!(bout.play(0, 0).enemy_hps(), [3, 0, 14]);
    assert_eq!([0, 1, 2].map(|place| bout.enemy(place).level(Condition::Poison)), [2, 0, 2]);
}

#[test]
fn block_absorbs_first_unless_pierced() {
    let guard = foe(30, json!({"kind": "Defend", "value": 7}));
    let mut bout = against(&[guard], json!([{"damage": 5, "pierce": true}, {"damage": 4, "hits": 2}]));

    bout.end_turn().play(0, 0);
    assert_eq!((bout.enemy(0).hp, bout.enemy(0).block), (25, 7));
    let hit = |lost, blocked| Event::Hit { on: Side::Enemy(0), lost, blocked };
    assert_eq!(bout.play(1, 0).events[1..], [hit(0, 4), hit(1, 3)]);
}

#[test]
fn block_takes_dexterity_and_clears_at_the_next_turn() {
    let mut bout = against(&[brute(30, 6)], json!([{"block": 5}, {"dex": 3}, {"dex": -20}]));

    assert_eq!(bout.play(0, 0).end_turn().player().hp, 49);
    assert_eq!(bout.play(1, 0).play(0, 0).player().block, 8);
    assert_eq!((bout.end_turn().player().hp, bout.player().block), (49, 0));
    assert_eq!(bout.play(2, 0).play(0, 0).player().block, 0);
}

#[test]
fn healing_stops_at_the_greatest_hp_and_follows_a_killing_blow() {
    let mut bout = against(&[post(3)], json!([{"heal": 7}, {"damage": 3, "heal": 7, "draw": 1}]));

    assert_eq!(bout.play(0, 0).player().hp, 57);
    assert_eq!(bout.play(1, 0).events[2..], [Event::Died(0), Event::Healed(3)]);
}

#[test]
fn gained_energy_lasts_for_the_turn() {
    let mut bout = against(&[post(3)], json!([{"gain_energy": 3}]));

    assert_eq!(bout.play(0, 0).energy(), 5);
    assert_eq!((bout.end_turn().energy(), bout.turn()), (3, 2));
}

#[test]
fn weak_and_vulnerable_are_rounded_down_once() {
    let hexer = foe(60, json!({"kind": "Debuff", "effect": "weak", "value": 1}));
    let mut bout = against(&[hexer], json!([{"damage": 5, "block": 2}, {"vuln": 2}, {"strength": 4, "dex": 1}]));
    bout.end_turn().play(1, 0).play(2, 0);

    // 9 × 0.75 × 1.5 is 10.125. Rounding after each would give 9.
    let effects = |target| bout.effects(&bout.model, bout.slot(0), target);
    let damage = |amount| [Effect::Damage { amount, hits: 1, aoe: false, pierce: false }, Effect::Block(3)];
    assert_eq!([effects(None), effects(Some(0))], [damage(6), damage(10)]);
    assert_eq!(bout.play(0, 0).enemy_hps(), [50]);
}

#[test]
fn vulnerable_follows_its_own_cards_damage_and_falls_after_the_enemys_turn() {
    let mut bout = against(&[post(60)], json!([{"damage": 8, "vuln": 2, "cost": 2}, {"damage": 6}]));

    assert_eq!(bout.play(0, 0).play(1, 0).enemy_hps(), [43]);
    assert_eq!(bout.end_turn().play(1, 0).enemy_hps(), [34]);
    assert_eq!(bout.end_turn().play(1, 0).enemy_hps(), [28]);
}

#[test]
fn weak_changes_the_intent_on_show() {
    let mut bout = against(&[brute(60, 9)], json!([{"weak": 1}]));
    let model = bout.model.clone();

    assert_eq!(bout.play(0, 0).intent(&model, 0).value, 6);
    assert_eq!((bout.end_turn().player().hp, bout.intent(&model, 0).value), (44, 9));
}

#[test]
fn poison_ignores_block_and_kills_before_the_enemy_acts() {
    let mut bout =
        against(&[brute(6, 4), foe(20, json!({"kind": "Defend", "value": 9}))], json!([{"poison": 3, "aoe": true}]));

    assert_eq!(bout.play(0, 0).end_turn().enemy_hps(), [3, 17]);
    assert_eq!(bout.end_turn().enemy_hps(), [1, 15]);
    assert_eq!(bout.end_turn().events[..2], [Event::Poisoned { on: Side::Enemy(0), lost: 1 }, Event::Died(0)]);
    assert_eq!((bout.end_turn().enemy_hps(), bout.player().hp), (vec![0, 14], 42));
}

#[test]
fn thorns_answer_each_hit_and_can_cut_an_attack_short() {
    let flurry = foe(5, json!({"kind": "Attack", "value": 4, "hits": 3}));
    let mut bout = against(&[flurry], json!([{"thorns": 3, "block": 5}]));

    bout.play(0, 0).end_turn();
    assert_eq!(bout.events[2], Event::Thorns { on: Side::Enemy(0), lost: 3, blocked: 0 });
    assert_eq!((bout.player().hp, bout.outcome(), bout.turn()), (47, Some(Outcome::Won), 1));
}

#[test]
fn a_draw_reshuffles_the_discards_but_cannot_bring_its_own_card() {
    let mut bout = against(&[post(9)], json!([{"draw": 3}, {}]));

    assert_eq!(bout.play(1, 0).play(0, 0).events[1..], [Event::Shuffled, Event::Drew(1)]);
    assert_eq!((bout.hand(), bout.piles().discard), (vec![1], vec![0]));
}

#[test]
fn a_discard_takes_any_card_alike_and_no_more_than_there_are() {
    let model = model(&json!({"cards": [{"discard": 1}, {"discard": 9}, {}, {}], "enemies": [post(9)]}));
    let mut counts = [0.0; 4];
    for run in 0..3000 {
        let mut bout = Bout::of_deck(&model, &[0, 1, 2, 3], run);
        let [_, Event::Discarded(card)] = bout.play(0, 0).events[..] else { panic!("{:?}", bout.events) };
        counts[card] += 1.0;
    }

    counts[1..].iter().for_each(|&count| crate::testing::assert_near(count, 1000.0, 80.0));
    assert_eq!(Bout::of_deck(&model, &[0, 1, 2, 3], 0).play(1, 0).piles().discard, [0, 1, 2, 3]);
}

#[test]
fn exhausted_cards_and_powers_leave_the_fight_when_played() {
    let cards = json!([{"exhaust": true}, {"kind": "Power"}, {"kind": "Rite"}, {"exhaust": true}]);
    let mut bout = against(&[post(9)], cards);

    assert_eq!(bout.play(0, 0).events[1], Event::Exhausted(0));
    assert_eq!(bout.play(1, 0).play(2, 0).piles(), Piles { draw: vec![], discard: vec![2], gone: vec![0, 1] });
    assert_eq!((bout.end_turn().hand().len(), bout.piles().gone), (2, vec![0, 1]));
}

#[test]
fn cards_left_in_hand_hurt_before_the_enemies_act() {
    let cards = json!([{"end_turn_damage": 4, "unplayable": true}, {"end_turn_damage": 9}, {"block": 3}]);
    let mut bout = against(&[brute(9, 5)], cards);

    assert_eq!(bout.play(1, 0).play(2, 0).end_turn().events[0], Event::Hurt { card: 0, lost: 1, blocked: 3 });
    assert_eq!(bout.player().hp, 44);
}
