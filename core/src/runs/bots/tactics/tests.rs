use proptest::prelude::*;
use serde_json::json;

use super::outlook::Outlook;
use super::search::{MOST_STATES, plan};
use super::state::State;
use super::*;
use crate::param::Json;
use crate::runs::fight::Lineup;
use crate::runs::fight::tests::{Bout, any_design, brute, foe, model, post};
use crate::runs::{Event, Outcome, Stall};
use crate::testing::{assert_near, quick};

fn next(bot: Bot, bout: &Bout) -> Option<Play> {
    bot.next_play(&bout.model.fight_model, bout)
}

fn step(bot: Bot, bout: &mut Bout) {
    match next(bot, bout) {
        Some((slot, target)) => assert!(bout.try_slot(slot, target)),
        None => _ = bout.end_turn(),
    }
}

fn finish(bot: Bot, mut bout: Bout) -> Bout {
    bout.events.clear();
    bot.finish_fight(&bout.model.fight_model, &mut bout.fight, &mut bout.events);
    bout
}

/// The cards and targets of the rest of the turn.
fn turn(bot: Bot, mut bout: Bout) -> Vec<(usize, usize)> {
    let mut plays = Vec::new();
    while let Some((slot, target)) = next(bot, &bout) {
        plays.push((bout.hand()[slot], target));
        assert!(bout.try_slot(slot, target));
    }
    plays
}

fn with_energy(energy: u32, cards: Json, enemies: &[Json]) -> Bout {
    Bout::new(json!({"fights": {"energy": energy}, "cards": cards, "enemies": enemies}))
}

/// The best value of any line, with nothing pruned.
fn brute_force(sight: Sight, outlook: &Outlook, state: &State) -> f64 {
    let mut best = outlook.value(state);
    for slot in (0..state.table.hand.len()).filter(|_| state.can_go_on()) {
        let card = state.table.card(sight.fight_model, slot).unwrap();
        let targets = if card.needs_target { usize::MAX } else { 1 };
        for (target, _) in state.table.living().take(targets).filter(|_| state.table.allows(card)) {
            let mut next = *state;
            next.play(sight, (slot, target));
            best = best.max(brute_force(sight, outlook, &next));
        }
    }
    best
}

proptest! {
    #![proptest_config(quick(150))]

    #[test]
    fn finishing_is_stepping(seed: u32, wild: bool) {
        for &bot in Bot::ALL {
            let mut bout = Bout::new(any_design(seed, wild));
            let (finished, mut events) = (finish(bot, bout.clone()), Vec::new());
            while bout.outcome().is_none() {
                step(bot, &mut bout);
                events.append(&mut bout.events);
            }
            prop_assert_eq!(next(bot, &bout), None);
            prop_assert_eq!((finished.outcome(), finished.events), (bout.outcome(), events));
        }
    }

    #[test]
    fn no_decision_depends_on_the_hidden_order_or_on_luck_to_come(seed: u32) {
        for &bot in Bot::ALL {
            let mut bout = Bout::new(any_design(seed, false));
            for run in 0..40 {
                let other = bout.scrambled(run);
                prop_assert_eq!(next(bot, &bout), next(bot, &other));
                let [value, other] = [&bout, &other].map(|bout| plan(bout.sight(&bout.model.fight_model)).value);
                prop_assert_eq!(value, other);
                step(bot, &mut bout);
            }
        }
    }

    #[test]
    fn pruning_loses_no_better_line(seed: u32) {
        let mut bout = Bout::new(any_design(seed, false));
        for _ in 0..25 {
            let sight = bout.sight(&bout.model.fight_model);
            if bout.outcome().is_none() && bout.hand().len() <= 5 {
                let (plan, best) = (plan(sight), brute_force(sight, &Outlook::new(sight), &State::new(sight)));
                prop_assert!(plan.states > 1500 || (plan.value - best).abs() < 1e-6, "{} for {best}", plan.value);
            }
            step(Bot::Random, &mut bout);
        }
    }
}

#[test]
fn scrambling_changes_what_comes_and_not_what_is_seen() {
    let intents: Vec<Json> = (1..30).map(|value| json!({"kind": "Defend", "value": value})).collect();
    let mut bout = Bout::new(json!({"cards": vec![json!({}); 20], "enemies": [{"intents": intents}]}));
    let (mut other, model) = (bout.scrambled(0), bout.model.clone());

    assert_eq!(
        (bout.hand(), bout.piles(), bout.intent(&model, 0)),
        (other.hand(), other.piles(), other.intent(&model, 0))
    );
    assert_ne!(bout.end_turn().hand(), other.end_turn().hand());
    assert_ne!(bout.intent(&model, 0), other.intent(&model, 0));
}

#[test]
fn random_takes_every_legal_play_alike() {
    let cards = json!([{"damage": 1}, {"block": 1}, {"cost": 4}, {"unplayable": true}]);
    let model = model(&json!({"cards": cards, "enemies": [post(9), post(9)]}));
    let mut counts = [[0.0; 2]; 2];
    for run in 0..4000 {
        let bout = Bout::with(&model, run, |lineup| lineup);
        let (slot, target) = next(Bot::Random, &bout).unwrap();
        counts[bout.hand()[slot]][target] += 1.0;
    }

    for (count, expected) in counts.concat().into_iter().zip([1000.0, 1000.0, 2000.0, 0.0]) {
        assert_near(count, expected, 3.0 * f64::sqrt(expected));
    }
}

#[test]
fn all_bots_meet_the_same_draws_and_intents() {
    let cards: Vec<Json> = (1..13).map(|amount| json!({"damage": amount, "block": 13 - amount})).collect();
    let intents: Vec<Json> = (1..9).map(|value| json!({"kind": "Defend", "value": value})).collect();
    let bout = Bout::new(json!({"cards": cards, "enemies": [{"max_hp": 99_999, "intents": intents}]}));
    let luck = |bot| {
        let events = finish(bot, bout.clone()).events.into_iter();
        events.filter(|event| matches!(event, Event::Drew(_) | Event::Acted { .. })).collect::<Vec<_>>()
    };

    assert_eq!(luck(Bot::Random).len(), 99 * 5 + 100);
    assert!(luck(Bot::Random) == luck(Bot::Greedy) && luck(Bot::Greedy) == luck(Bot::Search));
}

#[test]
fn greedy_and_search_block_only_what_is_coming_and_take_a_kill() {
    let cards = || json!([{"damage": 6}, {"block": 9}]);
    for bot in [Bot::Greedy, Bot::Search] {
        assert_eq!(
            turn(bot, with_energy(2, json!([{"damage": 6}, {"block": 9}, {"damage": 2}]), &[brute(30, 9)])),
            [(1, 0), (0, 0)]
        );
        assert_eq!(turn(bot, with_energy(2, cards(), &[post(30)])), [(0, 0)]);
        assert_eq!(turn(bot, with_energy(1, cards(), &[post(30), brute(6, 12)])), [(0, 1)]);
    }
}

#[test]
fn search_finds_the_order_that_kills() {
    let cards = json!([{"damage": 4, "hits": 3}, {"strength": 1}, {"vuln": 1}, {"block": 10}]);
    let bout = with_energy(3, cards, &[brute(21, 10)]);

    assert_eq!(turn(Bot::Search, bout.clone()).last(), Some(&(0, 0)));
    assert_eq!(finish(Bot::Search, bout.clone()).turn(), 1);
    assert!(finish(Bot::Greedy, bout).turn() > 1);
}

#[test]
fn search_counts_on_poison_and_on_thorns() {
    let enemies = [brute(4, 9), brute(6, 9)];
    assert_eq!(turn(Bot::Search, with_energy(2, json!([{"poison": 4}, {"damage": 6}]), &enemies)), [(0, 0), (1, 1)]);

    let flurry = foe(3, json!({"kind": "Attack", "value": 2, "hits": 9}));
    assert_eq!(turn(Bot::Search, with_energy(1, json!([{"block": 9}, {"thorns": 3}]), &[flurry])), [(1, 0)]);
}

#[test]
fn search_plays_a_power_only_if_the_fight_is_long() {
    let cards = || json!([{"damage": 6}, {"kind": "Power", "strength": 2}]);
    assert_eq!(turn(Bot::Search, with_energy(1, cards(), &[brute(90, 5)])), [(1, 0)]);
    assert_eq!(turn(Bot::Search, with_energy(1, cards(), &[brute(11, 5)])), [(0, 0)]);
}

#[test]
fn search_draws_while_it_has_energy_and_discards_last() {
    let cards = json!([{"damage": 6}, {"cost": 0, "draw": 1}, {"damage": 7, "discard": 4}]);
    let model = model(&json!({"fights": {"energy": 2}, "cards": cards, "enemies": [brute(90, 5)]}));
    let dealt = |deck: &[usize], card| {
        (0..).map(|run| Bout::of_deck(&model, deck, run)).find(|bout| bout.hand().contains(&card))
    };

    assert_eq!(turn(Bot::Search, dealt(&[0, 0, 0, 0, 0, 1], 1).unwrap())[0], (1, 0));
    assert_eq!(turn(Bot::Search, dealt(&[0, 0, 2], 2).unwrap()), [(0, 0), (2, 0)]);
}

#[test]
fn search_heals_before_it_wins_and_blocks_before_it_dies() {
    assert_eq!(turn(Bot::Search, with_energy(2, json!([{"damage": 6}, {"heal": 3}]), &[post(6)])), [(1, 0), (0, 0)]);

    let model =
        model(&json!({"fights": {"energy": 1}, "cards": [{"damage": 60}, {"block": 1}], "enemies": [brute(61, 9)]}));
    let first = |hp| turn(Bot::Search, Bout::with(&model, 0, |lineup| Lineup { hp, ..lineup }));
    assert_eq!([first(40), first(9)], [[(0, 0)], [(1, 0)]]);
}

#[test]
fn equivalent_hands_are_tried_once() {
    let model = model(&json!({"cards": [{"damage": 6}, {"block": 5}], "enemies": [brute(45, 9)]}));
    // Up to three cards, of three strikes and two defends: 1 + 2 + 3 + 3.
    assert_eq!(plan(Bout::of_deck(&model, &[0, 0, 0, 1, 1], 0).sight(&model.fight_model)).states, 9);
}

#[test]
fn a_hand_with_too_many_lines_keeps_the_limit_and_is_still_played_well() {
    let cards: Vec<Json> = (1..=10).map(|damage| json!({"cost": 0, "damage": damage, "vuln": 1})).collect();
    let enemies = [vec![post(500); 7], vec![brute(60, 40)]].concat();
    let bout = Bout::new(json!({"fights": {"draw": 10}, "cards": cards, "enemies": enemies}));

    assert!((1500..=MOST_STATES).contains(&plan(bout.sight(&bout.model.fight_model)).states));
    assert_eq!(finish(Bot::Search, bout).player().hp, 50);
}

#[test]
fn a_free_loop_of_draws_is_reported_as_a_stall() {
    let model = model(&json!({"cards": [{"cost": 0, "draw": 2}], "enemies": [brute(9, 1)]}));
    for &bot in Bot::ALL {
        assert_eq!(finish(bot, Bout::of_deck(&model, &[0; 6], 0)).outcome(), Some(Outcome::Stalled(Stall::Plays)));
    }
}

#[test]
fn thorns_do_not_keep_a_bot_from_winning() {
    let briar = foe(30, json!({"kind": "Buff", "effect": "thorns", "value": 5}));
    for &bot in Bot::ALL {
        let mut bout = Bout::of_deck(&model(&json!({"cards": [{"damage": 6}], "enemies": [briar]})), &[0; 5], 0);
        bout.end_turn();
        assert_eq!(finish(bot, bout).outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_bot_that_could_block_for_ever_takes_a_blow_to_win() {
    let model =
        model(&json!({"fights": {"energy": 1}, "cards": [{"damage": 6}, {"block": 9}], "enemies": [brute(18, 9)]}));
    for bot in [Bot::Greedy, Bot::Search] {
        let bout = finish(bot, Bout::of_deck(&model, &[0, 1], 0));
        assert_eq!((bout.outcome(), bout.player().hp), (Some(Outcome::Won), 32));
    }
}

#[test]
fn search_loses_less_hp_than_greedy_and_greedy_less_than_random() {
    let cards = json!([
        {"damage": 6}, {"block": 5}, {"cost": 2, "damage": 8, "vuln": 2}, {"kind": "Power", "strength": 2},
        {"poison": 4}, {"cost": 0, "damage": 3, "weak": 1}, {"block": 6, "draw": 1},
    ]);
    let intents =
        json!([{"kind": "Attack", "value": 9}, {"kind": "Attack", "value": 5}, {"kind": "Defend", "value": 7}]);
    let model = model(&json!({"cards": cards, "enemies": [{"max_hp": 45, "intents": intents}, brute(20, 7)]}));
    let deck = &[0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5, 6];
    let lost = |bot| {
        let bouts = (0..300).map(|run| Bout::with(&model, run, |lineup| Lineup { hp: 999, deck, ..lineup }));
        bouts.map(|bout| f64::from(999 - finish(bot, bout).player().hp)).sum::<f64>()
    };

    let [random, greedy, search] = [Bot::Random, Bot::Greedy, Bot::Search].map(lost);
    assert!(search < 0.8 * greedy && greedy < 0.8 * random, "{random} {greedy} {search}");
}
