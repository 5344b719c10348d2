//! Runs worked out by hand.

mod degenerate;
mod luck;

use serde_json::json;

use super::*;
use crate::runs::Room::{Boss, Combat, Elite, Rest, Shop, Treasure};
use crate::runs::testing::{begin, design, finish, next_node, rows_of, whole};

#[test]
fn a_run_has_35_nodes_and_ends_at_the_last_boss() {
    let model = design(json!({}));
    let mut game = Game::new(&model, &Setup { job: Some(1), ..Setup::default() }, 1, 0);
    let seen = finish(&model, Bot::Greedy, &mut game);

    let places = (1..=5).flat_map(|act| (0..7).map(move |row| (act, row, if row == 6 { Boss } else { Combat })));
    assert_eq!(seen.iter().map(|seen| seen.place).collect::<Vec<_>>(), places.collect::<Vec<_>>());
    assert_eq!((seen.len(), seen[0].figures, seen[6].figures), (35, (2, 5, 495, 15), (2, 5, 465, 105)));
    // The knight adds 7 HP. The last boss pays no money, and the first gives no soul.
    assert_eq!((game.hp, game.max_hp, game.money, game.souls), (507 - 35 * 5, 507, 34 * 15, 4));
    assert!(matches!(&game.phase, Phase::Over(Ending { outcome: Outcome::Won, enemies }) if *enemies == [2]));
    assert_eq!((game.actions(&model), Bot::Greedy.choose(&model, &game)), (vec![], None));
}

#[test]
fn a_defeat_ends_the_run_with_its_souls() {
    let model = design(json!({"classes": [
        {"id": "hero", "hp": 80, "deck": [{"card": "jab", "count": 5}]}, {"id": "monk", "parent": "hero", "hp": 0},
    ]}));
    let mut game = begin(&model);
    let seen = finish(&model, Bot::Greedy, &mut game);

    let last = seen.last().unwrap();
    assert_eq!((seen.len(), last.place, last.outcome), (16, (3, 1, Combat), Some(Outcome::Lost)));
    assert_eq!((game.hp, game.money, game.souls, game.is_won()), (0, 15 * 15, 1, false));
}

#[test]
fn each_room_gives_what_the_rules_say() {
    let idle = json!({"hook": "combatReward", "effect": "block"});
    let model = design(json!({
        "maps": rows_of(&[Elite, Rest, Treasure, Shop]),
        "economy": {"starting_money": 65, "rest_heal": 7},
        "relics": [idle, idle, idle],
    }));
    let mut game = begin(&model);

    next_node(&model, &mut game);
    let Phase::Reward { money: 15, relic: None, souls: 0, cards } = game.phase.clone() else { panic!() };
    assert!(cards == [0, 3] || cards == [3, 0]);
    game.act(&model, Action::Take(1)).unwrap();
    assert_eq!(game.deck, [0, 0, 0, 0, 0, cards[1]]);

    next_node(&model, &mut game);
    assert!(matches!(game.phase, Phase::Reward { money: 15, relic: Some(relic), .. } if game.relics == [relic]));
    next_node(&model, &mut game);
    assert!(matches!((&game.phase, game.hp), (Phase::Rest { healed: 7 }, 497)));
    next_node(&model, &mut game);
    assert!(matches!(game.phase, Phase::Treasure { relic: Some(relic) } if game.relics[1..] == [relic]));

    next_node(&model, &mut game);
    assert_eq!(game.actions(&model), [Action::Take(0), Action::Take(1), Action::BuyRelic, Action::Leave]);
    game.act(&model, Action::Take(0)).unwrap();
    assert_eq!((game.money, game.deck.len(), game.act(&model, Action::Take(0))), (65, 7, None));
    game.act(&model, Action::BuyRelic).unwrap();
    assert_eq!((game.money, game.actions(&model), game.act(&model, Action::Take(1))), (5, vec![Action::Leave], None));
    game.relics.sort_unstable();
    assert_eq!(game.relics, [0, 1, 2]);
}

#[test]
fn a_rest_stops_at_full_health() {
    let model = design(json!({"maps": rows_of(&[Rest])}));
    let mut game = begin(&model);
    next_node(&model, &mut game);
    next_node(&model, &mut game);

    assert!(matches!((&game.phase, game.hp), (Phase::Rest { healed: 5 }, 500)));
}

#[test]
fn relics_pay_heal_and_grow() {
    let after_a_win = |hook: &str, effect: &str| {
        let relics = json!([{"id": "charm", "hook": hook, "effect": effect, "value": 3}]);
        let model = design(json!({"relics": relics, "starting_relic": "charm"}));
        let mut game = begin(&model);
        next_node(&model, &mut game);
        (game.hp, game.max_hp, game.money)
    };

    assert_eq!(after_a_win("combatReward", "gold"), (495, 500, 18));
    assert_eq!(after_a_win("combatReward", "heal"), (498, 500, 15));
    assert_eq!(after_a_win("combatReward", "maxHp"), (498, 503, 15));
    assert_eq!(after_a_win("combatReward", "strength"), (495, 500, 15));
    assert_eq!(after_a_win("turnStart", "gold"), (495, 500, 21));
    assert_eq!(after_a_win("combatStart", "maxHp"), (498, 503, 15));
}

#[test]
fn the_job_comes_after_its_acts_boss_with_hp_cards_and_souls() {
    let model = design(json!({"maps": {"rows": 1}, "economy": {"job_act": 2, "boss_souls": 3}}));
    let mut game = begin(&model);
    (0..4).for_each(|_| next_node(&model, &mut game));
    assert!(matches!(game.phase, Phase::Reward { souls: 0, relic: None, .. }));

    game.act(&model, Action::Leave).unwrap();
    assert!(matches!(&game.phase, Phase::Job { jobs } if *jobs == [1, 2]));
    assert_eq!(game.act(&model, Action::Leave), None);
    game.act(&model, Action::Take(0)).unwrap();
    assert_eq!((game.job, game.act, game.hp, game.max_hp), (Some(1), 3, 487, 507));
    assert_eq!(game.deck, [0, 0, 0, 0, 0, 1, 1]);

    (0..2).for_each(|_| next_node(&model, &mut game));
    assert!(matches!(&game.phase, Phase::Reward { souls: 3, cards, .. } if cards.contains(&1) && !cards.contains(&2)));
}

#[test]
fn an_extra_card_comes_at_the_start_or_with_its_job() {
    let model = design(json!({"economy": {"reward_cards": 0}}));
    let added = |extra_card, job| {
        let mut game = Game::new(&model, &Setup { extra_card: Some(extra_card), job, ..Setup::default() }, 1, 0);
        let at_start = game.deck[5..].to_vec();
        finish(&model, Bot::Greedy, &mut game);
        (at_start, game.deck[5..].to_vec())
    };

    assert_eq!(added(3, Some(2)), (vec![3], vec![3]));
    assert_eq!(added(2, Some(2)), (vec![], vec![2]));
    assert_eq!(added(2, Some(1)), (vec![], vec![1, 1]));
    assert_eq!(added(99, Some(2)), (vec![], vec![]));
}

#[test]
fn unlocks_and_ascension_set_the_start() {
    let model = design(json!({
        "relics": [{"id": "old"}, {"id": "new"}],
        "starting_relic": "old",
        "unlocks": [
            {"effect": "money", "value": 40}, {"effect": "hp", "value": 8},
            {"effect": "relic", "relic": "new"}, {"effect": "relic", "relic": "old"},
        ],
    }));
    let start = |ascension, unlocks| Game::new(&model, &Setup { ascension, unlocks, ..Setup::default() }, 1, 0);

    assert_eq!([0, 2, 3, 7, 8, 10].map(|level| start(level, vec![]).max_hp), [500, 500, 490, 490, 480, 480]);
    let game = start(3, vec![0, 1, 2, 3]);
    assert_eq!((game.hp, game.max_hp, game.money, game.relics), (498, 498, 40, vec![0, 1]));

    let mut game = start(5, vec![]);
    game.act(&model, game.actions(&model)[0]).unwrap();
    assert!(matches!(&game.phase, Phase::Fight(fight) if fight.enemies()[0].fighter.hp == 22));
    assert_eq!(finish(&model, Bot::Greedy, &mut game)[0].figures.3, 11);
}

#[test]
fn only_the_listed_actions_are_allowed() {
    let model = crate::runs::testing::sample();
    let tried = (0..9).flat_map(|at| [Action::Go(at as u32), Action::Take(at), Action::Play { slot: at, target: 0 }]);
    let tried: Vec<_> = tried.chain([Action::Go(u32::MAX), Action::EndTurn, Action::BuyRelic, Action::Leave]).collect();

    let mut game = begin(&model);
    while let Some(next) = Bot::Greedy.choose(&model, &game).filter(|_| game.act < 3) {
        let (listed, before) = (game.actions(&model), whole(&game));
        let mut refusing = game.clone();
        assert!(listed.contains(&next) && listed.iter().all(|action| game.clone().act(&model, *action).is_some()));
        for action in tried.iter().filter(|action| !listed.contains(action)) {
            assert_eq!(refusing.act(&model, *action), None, "{action:?}");
        }
        assert_eq!(whole(&refusing), before);
        game.act(&model, next).unwrap();
    }
}
