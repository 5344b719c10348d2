use serde_json::json;

use super::*;
use crate::param::Json;
use crate::runs::testing::{begin, design, finish, model_of, next_node, sample, sample_json};
use crate::runs::{ActMap, Room, Setup};
use crate::testing::assert_near;

const THINKERS: [Bot; 2] = [Bot::Greedy, Bot::Search];

/// A deck of five attacks and five guards, whose other cards are on offer as a reward.
fn offered(cards: Json) -> (std::sync::Arc<Model>, Game) {
    let mut all = vec![json!({"id": "hit", "damage": 6}), json!({"id": "guard", "block": 5})];
    all.extend(cards.as_array().unwrap().iter().cloned());
    let model = design(json!({
        "fights": {"energy": 3},
        "classes": [{"deck": [{"card": "hit", "count": 5}, {"card": "guard", "count": 5}]}],
        "cards": all,
        "relics": [{"hook": "turnStart", "effect": "gainEnergy"}, {"hook": "someday"}],
    }));
    let mut game = begin(&model);
    game.phase = Phase::Reward { money: 0, relic: None, souls: 0, cards: (2..all.len()).collect() };
    (model, game)
}

#[track_caller]
fn assert_choice(model: &Model, game: &Game, action: Action) {
    assert_eq!(THINKERS.map(|bot| bot.choose(model, game)), [Some(action); 2]);
}

#[test]
fn the_better_card_is_taken() {
    let plain = json!({"damage": 9});
    let extras = json!({
        "damage": 10, "cost": 0, "hits": 2, "aoe": true, "pierce": true, "block": 1, "draw": 1, "heal": 1,
        "gain_energy": 1, "strength": 1, "dex": 1, "thorns": 1, "weak": 1, "vuln": 1, "poison": 1,
    });
    for (field, value) in extras.as_object().unwrap() {
        let mut better = plain.clone();
        better[field] = value.clone();
        let (model, game) = offered(json!([plain, better, plain]));
        assert_choice(&model, &game, Action::Take(1));
    }
}

#[test]
fn cards_that_would_weaken_the_deck_are_skipped() {
    let (model, game) = offered(json!([
        {"damage": 3}, {"damage": 7, "cost": 3}, {"damage": 99, "cost": 4}, {"damage": 99, "unplayable": true},
        {"damage": 7, "strength": -3}, {"damage": 7, "end_turn_damage": 9}, {"cost": 0},
    ]));
    assert_choice(&model, &game, Action::Leave);
}

#[test]
fn a_deck_takes_what_it_lacks() {
    let (model, mut game) = offered(json!([{"damage": 11}, {"block": 10}]));

    game.deck = vec![0; 10];
    assert_choice(&model, &game, Action::Take(1));
    game.deck = vec![1; 10];
    assert_choice(&model, &game, Action::Take(0));
}

/// The first choice of cards of a class that is offered the cards of its own deck, as a reward and in a shop.
fn own_cards_taken(runs: &Json) -> Vec<Option<String>> {
    let model = model_of(runs);
    let (mut game, cards) = (begin(&model), model.pool(0, None));
    game.money = 1_000;
    let shop = Phase::Shop { cards: cards.iter().copied().map(Some).collect(), relic: None };
    let mut taken = Vec::new();
    for phase in [Phase::Reward { money: 0, relic: None, souls: 0, cards: cards.clone() }, shop] {
        game.phase = phase;
        taken.extend(THINKERS.map(|bot| match bot.choose(&model, &game) {
            Some(Action::Take(at)) => Some(model.runs.cards[cards[at]].id.clone()),
            _ => None,
        }));
    }
    taken
}

#[test]
fn a_lopsided_deck_still_takes_its_best_card() {
    let example: Json = serde_json::from_str(&crate::exchange::deck::tests::example().save()).unwrap();
    for (at, field, id) in [(0, "damage", "Cut"), (1, "block", "Brace")] {
        for amount in (1..=60).chain([100, 1_000, 1_000_000]) {
            let mut runs = example["runs"].clone();
            runs["cards"][at][field] = amount.into();
            for taken in own_cards_taken(&runs) {
                assert!(taken.is_some_and(|taken| taken == id || amount < 45), "{field} {amount}");
            }
        }
    }
}

#[test]
fn money_goes_to_the_best_ware_within_reach() {
    let (model, mut game) = offered(json!([{"damage": 2}, {"damage": 9}]));
    let mut expect = |money, relic, action| {
        (game.money, game.phase) = (money, Phase::Shop { cards: vec![None, Some(2), Some(3)], relic: Some(relic) });
        assert_choice(&model, &game, action);
    };

    expect(60, 0, Action::BuyRelic);
    expect(59, 0, Action::Take(2));
    expect(60, 1, Action::Take(2));
    expect(29, 0, Action::Leave);
}

#[test]
fn names_and_the_order_of_lists_change_no_choice() {
    let mut json = sample_json();
    for list in ["cards", "relics"] {
        let rows = json[list].as_array_mut().unwrap();
        rows.reverse();
        for (at, row) in rows.iter_mut().enumerate() {
            (row["id"], row["name"]) = (format!("x{at}").into(), "".into());
        }
    }
    let (model, other) = (sample(), model_of(&json));
    let card = |card: &usize| model.runs.cards.len() - 1 - card;

    let mut game = begin(&model);
    while let Some(action) = Bot::Greedy.choose(&model, &game) {
        let mut twin = game.clone();
        twin.deck = game.deck.iter().map(card).collect();
        let relic = |relic: &usize| model.runs.relics.len() - 1 - relic;
        twin.relics = game.relics.iter().map(relic).collect();
        match &mut twin.phase {
            Phase::Reward { cards, .. } => cards.iter_mut().for_each(|at| *at = card(at)),
            Phase::Shop { cards, relic: sold } => {
                cards.iter_mut().flatten().for_each(|at| *at = card(at));
                *sold = sold.as_ref().map(relic);
            }
            _ => {}
        }
        if !matches!(game.phase, Phase::Fight(_)) {
            assert_eq!(THINKERS.map(|bot| bot.choose(&other, &twin)), THINKERS.map(|bot| bot.choose(&model, &game)));
        }
        game.act(&model, action).unwrap();
    }
}

/// A run at the start of a map of two rows, where one start leads only to a rest and another only to a combat.
fn at_a_fork(model: &Model) -> (Game, u32, u32) {
    let fork = |run| {
        let map = ActMap::new(model, 1, run, 1);
        let start = |room| {
            map.next(None).find(|start| map.next(Some(*start)).all(|spot| map.room(spot) == room)).map(|s| s.column)
        };
        let (resting, fighting) = (start(Room::Rest)?, start(Room::Combat)?);
        (fighting < resting).then(|| (Game::new(model, &Setup::default(), 1, run), resting, fighting))
    };
    (0..100).find_map(fork).unwrap()
}

fn forked(paths: u32, columns: u32) -> std::sync::Arc<Model> {
    let bands = json!([{"combat": 1, "shop": 0, "rest": 1}]);
    let maps = json!({"rows": 2, "paths": paths, "columns": columns, "bands": bands});
    design(json!({"maps": maps, "economy": {"rest_heal": 200}}))
}

#[test]
fn search_sees_a_rest_that_greedy_does_not() {
    let model = forked(2, 4);
    let (mut game, resting, fighting) = at_a_fork(&model);
    game.hp = 150;

    assert_eq!(Bot::Search.choose(&model, &game), Some(Action::Go(resting)));
    assert_eq!(Bot::Greedy.choose(&model, &game), Some(Action::Go(fighting)));
}

#[test]
fn a_rest_is_worth_the_hp_that_is_missing() {
    let model = forked(16, 2);
    let after_a_fight = |run| {
        let mut game = Game::new(&model, &Setup::default(), 1, run);
        next_node(&model, &mut game);
        game.act(&model, Action::Leave).unwrap();
        let way = |room| game.ways().find(|spot| game.map.room(*spot) == room).map(|spot| Action::Go(spot.column));
        Some((way(Room::Rest)?, way(Room::Combat)?, game))
    };
    let (rest, combat, mut game) = (0..100).find_map(after_a_fight).unwrap();

    assert_choice(&model, &game, combat);
    game.hp = 250;
    assert_choice(&model, &game, rest);
}

#[test]
fn the_random_bot_and_the_choice_of_job_are_uniform() {
    let (model, offer) = offered(json!([{"damage": 1}, {"damage": 99}]));
    let share = |bot: Bot, phase: &Phase, job, action| {
        let chooses = |run: &u32| {
            let mut game = Game::new(&model, &Setup { job, ..Setup::default() }, 1, *run);
            game.phase = phase.clone();
            bot.choose(&model, &game) == Some(action)
        };
        (0..3_000).filter(chooses).count() as f64 / 3_000.0
    };

    for action in [Action::Take(0), Action::Take(1), Action::Leave] {
        assert_near(share(Bot::Random, &offer.phase, None, action), 1.0 / 3.0, 0.03);
    }
    for &bot in Bot::ALL {
        let jobs = Phase::Job { jobs: vec![4, 7] };
        assert_near(share(bot, &jobs, None, Action::Take(1)), 0.5, 0.03);
        assert_eq!(share(bot, &jobs, Some(7), Action::Take(1)), 1.0);
    }
}

#[test]
fn hidden_luck_changes_no_choice() {
    let model = sample();
    let mut game = begin(&model);
    let mut other = Game::new(&model, &Setup::default(), 2, 9);
    other.map = game.map.clone();
    for _ in 0..6 {
        game.hp -= 10;
        (other.hp, other.trail) = (game.hp, game.trail.clone());
        assert_eq!(THINKERS.map(|bot| bot.choose(&model, &other)), THINKERS.map(|bot| bot.choose(&model, &game)));
        let spot = game.ways().last().unwrap();
        game.trail.push(spot);
    }
}

#[test]
fn search_goes_further_than_greedy_and_greedy_than_random() {
    let model = sample();
    let classes: Vec<_> = model.runs.starting_classes().collect();
    let nodes = |bot| -> usize {
        let setups = classes.iter().cycle().map(|&class| Setup { class, ..Setup::default() });
        (0..60).zip(setups).map(|(run, setup)| finish(&model, bot, &mut Game::new(&model, &setup, 1, run)).len()).sum()
    };

    let [random, greedy, search] = [Bot::Random, Bot::Greedy, Bot::Search].map(nodes);
    assert!(random < greedy && greedy < search, "{random} {greedy} {search}");
}
