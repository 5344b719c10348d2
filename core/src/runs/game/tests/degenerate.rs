//! Designs that make little sense still run to an end.

use proptest::prelude::*;
use serde_json::json;

use crate::param::Json;
use crate::rng::{Purpose, Stream};
use crate::runs::testing::{begin, design, finish, model_of, next_node, rows_of};
use crate::runs::*;
use crate::testing::quick;

fn ending(changes: Json) -> (Outcome, usize, Game) {
    let model = design(changes);
    let mut game = begin(&model);
    let nodes = finish(&model, Bot::Greedy, &mut game).len();
    let Phase::Over(Ending { outcome, .. }) = game.phase else { panic!("{:?}", game.phase) };
    (outcome, nodes, game)
}

#[test]
fn nodes_with_nobody_to_fight_are_passed_and_pay_nothing() {
    let (outcome, nodes, game) = ending(json!({"enemies": [{"tier": "boss", "max_hp": 1}]}));
    assert_eq!((outcome, nodes, game.money, game.souls), (Outcome::Won, 35, 4 * 15, 4));

    let (outcome, nodes, game) = ending(json!({"enemies": [{"max_hp": 1}]}));
    assert_eq!((outcome, nodes, game.money, game.souls), (Outcome::Lost, 35, 30 * 15, 0));
    assert!(game.job.is_some());
}

#[test]
fn getting_through_is_no_victory_where_an_act_has_no_boss() {
    let boss = |first, last| json!([{"tier": "boss", "max_hp": 1, "first_act": first, "last_act": last}]);
    for enemies in [json!([]), boss(1, 4), boss(2, 5)] {
        assert!(matches!(ending(json!({"enemies": enemies})), (Outcome::Lost, 35, Game { hp: 1.., .. })));
    }
}

#[test]
fn an_elite_node_without_elites_is_a_combat() {
    let model = design(json!({"maps": rows_of(&[Room::Elite]), "enemies": [{"max_hp": 1}], "relics": [{}]}));
    let mut game = begin(&model);
    (0..2).for_each(|_| next_node(&model, &mut game));

    assert!(matches!(game.phase, Phase::Reward { money: 15, relic: None, .. }));
}

#[test]
fn an_empty_or_a_huge_deck_stalls() {
    let with_deck = |deck: Json| ending(json!({"classes": [{"hp": 1000, "deck": deck}]}));

    assert!(matches!(with_deck(json!([{"card": "nothing"}])), (Outcome::Stalled(Stall::Turns), 1, _)));
    let (outcome, nodes, game) = with_deck(vec![json!({"card": "jab", "count": 200}); 200].into());
    assert_eq!((outcome, nodes, game.deck.len()), (Outcome::Stalled(Stall::Cards), 1, 1_000));
}

#[test]
fn a_class_without_jobs_earns_no_souls() {
    let (outcome, _, game) = ending(json!({"classes": [{"hp": 500, "deck": [{"card": "jab"}]}]}));
    assert_eq!((outcome, game.job, game.souls), (Outcome::Won, None, 0));
}

#[test]
fn a_run_starts_with_at_least_one_hp() {
    let model = design(json!({"classes": [{"hp": 5}]}));
    for setup in [Setup { ascension: 3, ..Setup::default() }, Setup { class: 9, ..Setup::default() }] {
        assert!(matches!(Game::new(&model, &setup, 1, 0), Game { hp: 1, max_hp: 1, .. }));
    }
}

/// Makes designs whose values are often at their limits, and whose references often name nothing.
struct Dice(Stream);

impl Dice {
    fn of<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.0.below(options.len() as u32) as usize].clone()
    }

    fn amount(&mut self) -> u32 {
        self.of(&[0, 0, 1, 6, 30, 1_000_000_000])
    }

    fn id(&mut self) -> &'static str {
        self.of(&["a", "a", "b", "c", ""])
    }

    fn rows(&mut self, row: fn(&mut Self) -> Json) -> Json {
        (0..self.of(&[0, 1, 4, 6, 6])).map(|_| row(self)).collect()
    }

    fn design(&mut self) -> Json {
        let dice = self;
        json!({
            "fights": {"energy": dice.of(&[0, 3, 3, 100]), "draw": dice.of(&[0, 5, 5, 5]), "weak": dice.of(&[0, 100])},
            "maps": {
                "acts": dice.of(&[1, 3, 20]), "act_growth": dice.of(&[0, 100]), "rows": dice.of(&[1, 6, 30]),
                "columns": dice.of(&[1, 2, 8]), "paths": dice.of(&[1, 16]), "least_normals": dice.of(&[1, 8]),
                "most_normals": dice.of(&[1, 8]), "least_escorts": dice.of(&[0, 7]), "most_escorts": dice.of(&[0, 7]),
                "bands": dice.rows(|dice| json!({
                    "from_row": dice.of(&[2, 3, 30]), "combat": dice.of(&[0, 1]), "elite": dice.of(&[0, 1]),
                    "shop": dice.of(&[0.0, 1e-300, 1e6]), "rest": dice.of(&[0, 1]), "treasure": dice.of(&[0, 1]),
                })),
            },
            "economy": {
                "starting_money": dice.amount(), "win_money": dice.amount(), "card_price": dice.amount(),
                "relic_price": dice.amount(), "rest_heal": dice.amount(), "boss_souls": dice.amount(),
                "reward_cards": dice.of(&[0, 8]), "shop_cards": dice.of(&[0, 8]), "job_act": dice.of(&[1, 1, 20]),
            },
            "ascension": dice.rows(|dice| json!({"effect": dice.of(PenaltyEffect::NAMES), "value": dice.of(&[-1e6, 1e6])})),
            "classes": dice.rows(|dice| json!({
                "id": dice.id(), "parent": dice.id(), "hp": dice.amount(),
                "deck": dice.rows(|dice| json!({"card": dice.id(), "count": dice.of(&[0, 1, 3, 200])})),
            })),
            "rarities": dice.rows(|dice| json!({"id": dice.id(), "weight": dice.of(&[0.0, 1e-300, 1e6])})),
            "cards": dice.rows(|dice| json!({
                "id": dice.id(), "class": dice.id(), "rarity": dice.id(), "cost": dice.of(&[0, 1, 1, 1000]),
                "damage": dice.of(&[0, 30, 1_000_000_000]), "aoe": dice.of(&[true, false]), "heal": dice.amount(),
                "poison": dice.amount(), "strength": dice.of(&[0.0, 0.0, -1e9, 1e9]), "draw": dice.of(&[0, 0, 0, 2]),
            })),
            "enemies": dice.rows(|dice| json!({
                "tier": dice.of(Tier::NAMES), "max_hp": dice.of(&[1, 1, 20]), "first_act": dice.of(&[1, 1, 2]),
                "last_act": dice.of(&[1, 20]), "intents": [{"value": dice.amount()}],
            })),
            "relics": dice.rows(|dice| json!({
                "id": dice.id(), "hook": dice.of(Hook::NAMES), "effect": dice.of(RelicEffect::NAMES),
                "value": dice.amount(),
            })),
            "starting_relic": dice.id(),
            "unlocks": dice.rows(|dice| json!({
                "effect": dice.of(UnlockEffect::NAMES), "value": dice.amount(), "relic": dice.id(), "card": dice.id(),
                "replaces": dice.id(),
            })),
        })
    }
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn any_design_runs_to_an_end(seed: u32, bot in proptest::sample::select(Bot::ALL)) {
        let mut dice = Dice(Stream::new(seed, 0, Purpose::Whim));
        let model = model_of(&dice.design());
        let setup = Setup {
            class: dice.of(&[0, 0, 0, 1, 99]),
            ascension: dice.of(&[0, 0, 2, u32::MAX]),
            unlocks: vec![dice.of(&[0, 1]), dice.of(&[1, 2, 99])],
            job: dice.of(&[None, Some(1), Some(99)]),
            extra_card: dice.of(&[None, Some(0), Some(99)]),
        };
        let mut game = Game::new(&model, &setup, seed, 0);
        let seen = finish(&model, bot, &mut game);

        let MapRules { acts, rows, .. } = model.runs.maps;
        prop_assert!(matches!(game.phase, Phase::Over(_)));
        prop_assert!(!game.is_won() || seen.len() as u32 == acts * (rows + 1));
        prop_assert!((0..=game.max_hp).contains(&game.hp) && game.deck.len() <= 1_000);
        prop_assert!(game.relics.iter().enumerate().all(|(at, relic)| !game.relics[..at].contains(relic)));
    }
}
