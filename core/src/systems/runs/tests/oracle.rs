//! Figures against plain loops that play the sample action by action, as a playtest does.

use std::collections::BTreeMap;

use super::*;
use crate::rng::{Purpose, Stream};
use crate::runs::testing::sample;
use crate::runs::{ActMap, Action, Fight, Game, Lineup, Phase, Profile, Room};
use crate::stats::Figure;
use crate::testing::assert_near;

struct Node {
    place: (u32, u32),
    room: Room,
    /// Sorted, and empty without a fight.
    enemies: Vec<usize>,
    turns: u32,
    hp_lost: i32,
    hp: i32,
    money: u32,
}

fn play(model: &Model, setup: &Setup, run: u32) -> (Game, Vec<Node>) {
    let (mut game, mut nodes) = (Game::new(model, setup, SEED, run), Vec::new());
    while let Some(action) = Bot::Greedy.choose(model, &game) {
        let (before, hp) = (game.phase.clone(), game.hp);
        game.act(model, action).unwrap();
        if let Action::Go(_) = action {
            let spot = *game.trail.last().unwrap();
            let room = game.map.nodes().into_iter().find(|(own, _)| *own == spot).unwrap().1;
            let place = (game.act, spot.row);
            nodes.push(Node { place, room, enemies: vec![], turns: 0, hp_lost: 0, hp, money: 0 });
        }
        let node = nodes.last_mut().unwrap();
        match before {
            // What a job gives belongs to no node.
            Phase::Job { .. } => continue,
            Phase::Fight(mut fight) => {
                match action {
                    Action::Play { slot, target } => _ = fight.play(&model.fight_model, slot, target, &mut ()),
                    _ => fight.end_turn(&model.fight_model, &mut ()),
                }
                node.enemies = fight.enemies().iter().map(|own| own.enemy).collect();
                node.enemies.sort_unstable();
                (node.turns, node.hp_lost) = (fight.turn(), hp - fight.player().hp.max(0));
            }
            _ => {}
        }
        (node.hp, node.money) = (game.hp, game.money);
    }
    (game, nodes)
}

#[track_caller]
fn assert_figure<T: Into<f64>>(figure: Figure, values: impl IntoIterator<Item = T>) {
    let values: Vec<f64> = values.into_iter().map(Into::into).collect();
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let scatter: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    assert_near(figure.mean, mean, 1e-9);
    assert_near(figure.sd, (scatter / (values.len() - 1).max(1) as f64).sqrt(), 1e-9);
}

fn span<T: Into<f64>>(values: impl IntoIterator<Item = T>) -> Option<Span> {
    let mut values: Vec<f64> = values.into_iter().map(Into::into).collect();
    values.sort_by(f64::total_cmp);
    (!values.is_empty()).then(|| [1, 5, 9].map(|tenths| values[(tenths * values.len()).div_ceil(10) - 1]))
}

#[test]
fn whole_runs_agree() {
    let (model, setup) = (sample(), Setup { unlocks: vec![0, 1, 2], ascension: 1, ..Setup::default() });
    let report = whole_runs(&model, Bot::Greedy, &setup, 60);
    let runs: Vec<_> = (0..60).map(|run| play(&model, &setup, run)).collect();
    // Each with its run, and whether that was lost there.
    let nodes = runs.iter().zip(0_u32..).flat_map(|((game, nodes), run)| {
        nodes.iter().enumerate().map(move |(at, node)| (node, run, at + 1 == nodes.len() && !game.is_won()))
    });
    let nodes: Vec<_> = nodes.collect();
    let bouts = || nodes.iter().filter(|(node, ..)| !node.enemies.is_empty());
    let games = || runs.iter().map(|(game, _)| game);

    let figure = |metric: RunMetric| report.metrics[metric as usize].unwrap();
    assert_figure(figure(RunMetric::Won), games().map(Game::is_won));
    assert_figure(figure(RunMetric::Nodes), runs.iter().map(|(_, nodes)| nodes.len() as u32));
    assert_figure(figure(RunMetric::Bosses), games().map(|game| game.act - u32::from(!game.is_won())));
    assert_figure(figure(RunMetric::Turns), bouts().map(|(node, ..)| node.turns));
    assert_figure(figure(RunMetric::HpLost), bouts().map(|(node, ..)| node.hp_lost));
    assert_figure(figure(RunMetric::Money), games().map(|game| game.money));
    assert_figure(figure(RunMetric::DeckSize), games().map(|game| game.deck.len() as u32));
    assert_figure(figure(RunMetric::Souls), games().map(|game| game.souls));
    assert_eq!(report.example_victory.unwrap() as usize, games().position(Game::is_won).unwrap());
    for &(job, won) in &report.jobs {
        assert_figure(won.unwrap(), games().filter(|game| game.job == Some(job)).map(Game::is_won));
    }
    for &(room, share) in &report.rooms {
        assert_figure(share, nodes.iter().map(|(node, ..)| node.room == room));
    }

    for step in &report.steps {
        let (lost, left): (Vec<&(&Node, u32, bool)>, Vec<_>) =
            nodes.iter().filter(|(node, ..)| node.place == (step.act, step.row)).partition(|(.., is_lost)| *is_lost);
        let deaths = |room| lost.iter().filter(|(node, ..)| node.room == room).count() as u32;
        assert_eq!(step.deaths, [Room::Combat, Room::Elite, Room::Boss].map(deaths));
        assert_eq!((step.reached as usize, step.example), (lost.len() + left.len(), lost.first().map(|own| own.1)));
        assert_near(step.ended.mean, lost.len() as f64 / 60.0, 1e-12);
        assert_eq!(step.hp, span(left.iter().map(|(node, ..)| node.hp)));
        assert_eq!(step.money, span(left.iter().map(|(node, ..)| node.money)));
    }

    let mut met = BTreeMap::<_, Vec<_>>::new();
    bouts().for_each(|own| met.entry((own.0.place.0, own.0.room, own.0.enemies.clone())).or_default().push(*own));
    assert_eq!(report.encounters.len(), met.len());
    assert!(report.encounters.is_sorted_by(|a, b| a.deaths >= b.deaths) && report.encounters[0].deaths > 0);
    for encounter in &report.encounters {
        let met = &met[&(encounter.act, encounter.room, encounter.enemies.clone())];
        assert_figure(encounter.lethality, met.iter().map(|(.., is_lost)| *is_lost));
        assert_figure(encounter.hp_lost, met.iter().map(|(node, ..)| node.hp_lost));
        assert_figure(encounter.turns, met.iter().map(|(node, ..)| node.turns));
        assert_eq!(encounter.example, met.iter().find(|(.., is_lost)| *is_lost).unwrap_or(&met[0]).1);
    }
}

#[test]
fn a_cards_worth_is_the_difference_on_the_same_seeds() {
    let (model, job) = (sample(), 1);
    let setup = Setup { job: Some(job), ..Setup::default() };
    let report = worth(&model, &setup, 12);
    let base: Vec<_> = (0..12).map(|run| play(&model, &setup, run)).collect();

    assert_figure(report.base.unwrap(), base.iter().map(|(game, _)| game.is_won()));
    assert_eq!(report.cards.len(), model.pool(0, Some(job)).len());
    assert!(report.cards.is_sorted_by(|a, b| a.gain.unwrap().mean >= b.gain.unwrap().mean));
    for own in &report.cards {
        let is_common = model.pool(0, None).contains(&own.card);
        let pairs = (0..).zip(&base).filter(|(_, (game, _))| is_common || game.job.is_some());
        let differences = pairs.map(|(run, (game, nodes))| {
            let (with, further) = play(&model, &Setup { extra_card: Some(own.card), ..setup.clone() }, run);
            (i32::from(with.is_won()) - i32::from(game.is_won()), further.len() as i32 - nodes.len() as i32)
        });
        let (gains, reaches): (Vec<_>, Vec<_>) = differences.unzip();
        assert_figure(own.gain.unwrap(), gains);
        assert_figure(own.reach, reaches);
    }
}

#[test]
fn careers_agree() {
    let model = sample();
    let mut shelf: Vec<_> = (0..model.runs.unlocks.len()).collect();
    shelf.sort_by_key(|unlock| model.runs.unlocks[*unlock].price);
    let career = |index: u32| {
        let (mut profile, mut souls) = (Profile::default(), 0);
        let runs = (0..10).map(|run| {
            let (ascension, unlocks) = (profile.victories, profile.unlocks(&model.runs));
            let (game, _) = play(&model, &Setup { ascension, unlocks, ..Setup::default() }, index * 1_000 + run);
            profile.record(&model.runs, &game, ascension);
            souls += game.souls;
            shelf.iter().for_each(|unlock| _ = profile.buy(&model.runs, *unlock));
            [game.is_won().into(), souls, profile.unlocks(&model.runs).len() as u32, ascension]
        });
        runs.collect::<Vec<[u32; 4]>>()
    };
    let (report, careers) = (careers(&model, 10, true, 8), (0..8).map(career).collect::<Vec<_>>());

    assert_eq!(report.runs.len(), 10);
    for (at, run) in report.runs.iter().enumerate() {
        for (part, figure) in [run.won.unwrap(), run.souls, run.unlocks, run.ascension].into_iter().enumerate() {
            assert_figure(figure, careers.iter().map(|career| career[at][part]));
        }
    }
    let firsts = || careers.iter().map(|career| career.iter().position(|run| run[0] == 1).map(|at| at as u32 + 1));
    let waits = span(firsts().map(|runs| runs.unwrap_or(99))).unwrap();
    assert_figure(report.first_victory.as_ref().unwrap().reached, firsts().map(|runs| runs.is_some()));
    assert_eq!(report.first_victory.as_ref().unwrap().runs, waits.map(|runs| (runs < 99.0).then_some(runs as u32)));
}

#[test]
fn fights_agree() {
    let model = sample();
    let duel = Duel { hp: 150, ascension: 2, ..Duel::of_starter(&model, &Setup::default(), vec![10, 1], 2) };
    let fight = |index| {
        let Duel { hp, ref deck, ref relics, ref enemies, act, ascension } = duel;
        let lineup = Lineup { hp, max_hp: hp, deck, relics, enemies, act, ascension };
        let mut fight = Fight::new(&model.fight_model, &lineup, Stream::new(SEED, index, Purpose::Fight), &mut ());
        Bot::Greedy.finish_fight(&model.fight_model, &mut fight, &mut ());
        (hp - fight.player().hp.max(0), fight.turn() as i32)
    };
    let (lost, turns): (Vec<_>, Vec<_>) = (0..300).map(fight).unzip();
    let report = fights(&model, duel, 300);

    assert_figure(report.won, lost.iter().map(|lost| *lost < 150));
    for (got, values) in [(report.hp_lost, lost), (report.turns, turns)] {
        assert_figure(got.mean, values.clone());
        assert_eq!(Some(got.span), span(values.clone()));
        assert!(got.bins.len() <= 60);
        assert_near(got.bins.iter().map(|bin| bin.2).sum(), 1.0, 1e-9);
        for (from, to, share) in got.bins {
            assert_eq!(share, values.iter().filter(|&&own| (from..to).contains(&own.into())).count() as f64 / 300.0);
        }
    }
}

#[test]
fn maps_agree() {
    let model = sample();
    let Report::Maps(shares) = report(&model, Question::Maps, 40) else { panic!() };
    let maps = (0..40).flat_map(|run| (1..=5).map(move |act| (run, act)));
    let nodes: Vec<_> = maps.flat_map(|(run, act)| ActMap::new(&model, SEED, run, act).nodes()).collect();

    assert_eq!(shares.len(), Room::ALL.len());
    for (room, share) in shares {
        assert_figure(share, nodes.iter().map(|(_, own)| *own == room));
    }
}
