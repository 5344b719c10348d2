//! What a run depends on.

use serde_json::json;

use crate::runs::testing::{design, finish, model_of, sample, sample_json, whole};
use crate::runs::{Bot, Game, Model, Phase, Setup};

#[test]
fn finishing_is_stepping() {
    let model = sample();
    for (&bot, runs) in Bot::ALL.iter().zip([12, 6, 1]) {
        for (class, run) in model.runs.starting_classes().flat_map(|class| (0..runs).map(move |run| (class, run))) {
            let mut stepped = Game::new(&model, &Setup { class, ascension: run, ..Setup::default() }, 3, run);
            let mut games = vec![stepped.clone()];
            for step in 0.. {
                let Some(action) = bot.choose(&model, &stepped) else { break };
                stepped.act(&model, action).unwrap();
                games.extend((step == 40).then(|| stepped.clone()));
            }

            for mut game in games {
                finish(&model, bot, &mut game);
                assert_eq!(whole(&game), whole(&stepped));
            }
        }
    }
}

/// What was met and offered at each node with a fight, by its act and row.
fn fortunes(model: &Model, setup: &Setup, bot: Bot, run: u32) -> Vec<(String, String)> {
    let (mut game, mut fortunes) = (Game::new(model, setup, 1, run), Vec::new());
    while let Some(action) = bot.choose(model, &game) {
        if let Phase::Reward { cards, .. } = &game.phase {
            fortunes.push((whole(&(game.act, game.trail.len(), game.room())), whole(&(&game.enemies, cards))));
        }
        game.act(model, action).unwrap();
    }
    fortunes
}

#[test]
fn variants_meet_the_same_enemies_and_offers() {
    let mut json = sample_json();
    json["cards"][0]["damage"] = 9.into();
    let (model, edited) = (sample(), model_of(&json));
    let (plain, extra) = (Setup::default(), Setup { extra_card: Some(0), ..Setup::default() });

    let mut compared = 0;
    for run in 0..10 {
        let base = fortunes(&model, &plain, Bot::Greedy, run);
        for (model, setup, bot) in [(&model, &extra, Bot::Greedy), (&edited, &plain, Bot::Random)] {
            for (place, fortune) in fortunes(model, setup, bot, run) {
                if let Some((_, usual)) = base.iter().find(|(other, _)| *other == place) {
                    assert_eq!(fortune, *usual, "{place}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn nodes_and_runs_differ_in_their_luck() {
    let model = design(json!({"maps": {"most_normals": 3}, "classes": [{"hp": 9000, "deck": [{"card": "jab"}]}]}));
    let counts = |run| -> Vec<_> {
        let seen = finish(&model, Bot::Greedy, &mut Game::new(&model, &Setup::default(), 1, run));
        seen.iter().map(|seen| seen.enemies.len()).collect()
    };

    assert_ne!(counts(0), counts(1));
    assert_ne!(counts(0)[..7], counts(0)[7..14]);
    assert!((1..=3).all(|count| counts(0).contains(&count)));
}
