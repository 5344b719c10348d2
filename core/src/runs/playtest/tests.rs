use serde_json::json;

use super::earlier::MOST_KEPT;
use super::walk::MOST_EVENTS;
use super::*;
use crate::param::Json;
use crate::runs::testing::{begin, design, finish, model_of, sample, sample_json, whole};
use crate::runs::{Action, Bot, Event, Outcome, Phase, Room, Stall};

const FORMAT_1: &str = include_str!("format-1.json");

fn played(model: Arc<Model>, bot: Bot) -> Walk {
    let mut walk = Walk::new(model, Setup::default(), 1, 0);
    walk.extend(bot);
    walk
}

fn moment(walk: &Walk) -> String {
    whole(&(walk.position(), walk.game(), walk.log()))
}

fn win(playtest: &mut Playtest) {
    let walk = playtest.walk.as_mut().unwrap();
    walk.extend(Bot::Greedy);
    walk.seek(usize::MAX);
    playtest.leave();
}

#[test]
fn seeking_gives_the_game_and_the_log_of_plain_stepping() {
    let model = sample();
    let mut walk = played(model.clone(), Bot::Greedy);
    let (mut game, mut log) = (begin(&model), Vec::new());
    let mut moments = vec![moment(&walk)];
    for (position, &action) in (1..).zip(walk.actions()) {
        if let Action::Go(_) = action {
            log.clear();
        }
        log.extend(game.act(&model, action).unwrap());
        moments.push(whole(&(position, &game, (&log, &game.enemies))));
    }

    for position in (0..300).map(|jump| jump * jump * 31 % moments.len()).chain([moments.len() - 1]) {
        walk.seek(position);
        assert_eq!(moment(&walk), moments[position]);
    }
    let mut studied = begin(&model);
    let places: Vec<_> = finish(&model, Bot::Greedy, &mut studied).iter().map(|seen| seen.place).collect();
    assert_eq!(whole(walk.game()), whole(&studied));
    assert_eq!(walk.entries().iter().map(|&(_, act, row, room)| (act, row, room)).collect::<Vec<_>>(), places);
}

#[test]
fn acting_drops_what_lay_ahead_and_leaves_clones_alone() {
    let whole_run = played(design(json!({})), Bot::Greedy);
    // Go, play, end the turn, play, and the reward.
    assert_eq!(whole_run.entries()[..2], [(1, 1, 0, Room::Combat), (6, 1, 1, Room::Combat)]);
    let (mut walk, length) = (whole_run.clone(), whole_run.actions().len());

    walk.seek(6);
    assert!(!walk.act(Action::Leave));
    assert_eq!((walk.position(), walk.actions().len()), (6, length));
    assert!(walk.act(Action::EndTurn));
    assert_eq!((walk.position(), walk.actions().len(), walk.entries().len()), (7, 7, 2));
    assert_eq!((whole_run.position(), whole_run.actions().len()), (0, length));

    walk.extend(Bot::Greedy);
    assert_eq!(walk.position(), 7);
    walk.seek(usize::MAX);
    assert_eq!(walk.game().max_hp - walk.game().hp, 36 * 5);
}

#[test]
fn a_stalled_loop_can_be_wound_through() {
    let model = design(json!({
        "cards": [{"id": "jab", "cost": 0, "draw": 1}],
        "enemies": [{"id": "idle"}],
        "classes": [{"deck": [{"card": "jab", "count": 9}]}],
    }));
    let mut walk = Walk::new(model.clone(), Setup::default(), 1, 0);
    let turn = [Action::Play { slot: 0, target: 0 }; 190].into_iter().chain([Action::EndTurn]);
    walk.follow(walk.game().actions(&model).into_iter().take(1).chain(turn.cycle()));
    let end = moment(&walk);

    assert!(walk.position() > 18_000);
    assert!(matches!(&walk.game().phase, Phase::Over(ending) if ending.outcome == Outcome::Stalled(Stall::Turns)));
    assert_eq!(walk.log().0.len(), MOST_EVENTS);
    walk.seek(1);
    assert!(walk.log().0.contains(&Event::Turn(1)));
    walk.seek(usize::MAX);
    assert_eq!(moment(&walk), end);
}

#[test]
fn a_redesign_keeps_the_moves_that_are_still_allowed() {
    let mut walk = played(design(json!({})), Bot::Greedy);
    walk.seek(10);
    let hero = json!({"id": "hero", "hp": 90, "deck": [{"card": "jab", "count": 5}]});

    let moved = walk.redesigned(design(json!({"classes": [{"id": "other"}, hero]}))).unwrap();
    assert_eq!((moved.setup.class, moved.actions(), moved.game().hp), (1, &walk.actions()[..10], 80));
    // The first play now wins the fight, so there is no turn to end.
    let stronger = walk.redesigned(design(json!({"cards": [{"id": "jab", "damage": 20}]}))).unwrap();
    assert_eq!((stronger.position(), stronger.actions().len()), (2, 2));
    assert!(walk.redesigned(design(json!({"classes": [{"id": "other"}]}))).is_none());
}

#[test]
fn an_unlock_is_bought_once_and_a_later_row_with_its_id_is_not_owned() {
    let shop = |rows: &[(&str, u32)]| {
        let rows: Json = rows.iter().map(|(id, key)| json!({"id": id, "_key": key, "price": 3})).collect();
        design(json!({"unlocks": rows})).runs.clone()
    };
    let (runs, mut profile) = (shop(&[("a", 0), ("b", 1)]), Profile { souls: 6, ..Profile::default() });
    assert_eq!([1, 1, 2].map(|unlock| profile.buy(&runs, unlock)), [true, false, false]);

    let playtest = Playtest::open(&Playtest { profile, ..Playtest::default() }.save()).unwrap();
    let mut profile = playtest.profile.clone();
    let (moved, replaced) = (shop(&[("b", 1), ("c", 2)]), shop(&[("a", 0), ("b", 2)]));
    assert_eq!([&runs, &moved, &replaced].map(|runs| profile.unlocks(runs)), [vec![1], vec![0], vec![]]);
    assert_eq!(["a", "b"].map(|id| playtest.has_bought(id)), [false, true]);
    assert!(profile.buy(&replaced, 1) && !profile.buy(&runs, 0) && profile.souls == 0);
}

#[test]
fn victories_open_the_levels_one_by_one() {
    let model = design(json!({"ascension": [{}, {}], "unlocks": [{"effect": "money", "value": 40}]}));
    let mut playtest = Playtest::default();
    let mut levels = Vec::new();
    for wanted in [5, 0, 1, 2] {
        playtest.start(model.clone(), 0, wanted, 1);
        let level = playtest.walk.as_ref().unwrap().setup.ascension;
        win(&mut playtest);
        levels.push((level, playtest.profile.ascension));
    }

    assert_eq!(levels, [(0, 1), (0, 1), (1, 2), (2, 2)]);
    assert!(matches!(playtest.profile, Profile { souls: 16, runs: 4, victories: 4, .. }));
    assert!(playtest.profile.buy(&model.runs, 0));
    playtest.start(model, 0, 0, 1);
    assert_eq!(playtest.walk.map(|walk| (walk.run, walk.game().money)), Some((4, 40)));
}

#[test]
fn an_abandoned_run_keeps_its_souls_and_one_taken_over_earns_nothing() {
    let model = design(json!({}));
    let mut playtest = Playtest { walk: Some(played(model.clone(), Bot::Greedy)), ..Playtest::default() };
    win(&mut playtest);
    assert_eq!(playtest.profile, Profile::default());

    playtest.start(model, 0, 0, 1);
    let walk = playtest.walk.as_mut().unwrap();
    walk.extend(Bot::Greedy);
    walk.seek(walk.entries()[21].0);
    playtest.leave();
    playtest.leave();
    assert_eq!(playtest.profile, Profile { souls: 2, runs: 1, ..Profile::default() });
}

#[test]
fn a_saved_playtest_reopens_as_it_was() {
    let mut json = sample_json();
    json["cards"][0]["unmodelled"] = json!({"glow": [1, {"x": "\"}"}]});
    let setup = Setup { class: 0, ascension: 1, unlocks: vec![0, 1], job: Some(2), extra_card: Some(4) };
    let mut walk = Walk::new(model_of(&json), setup, u32::MAX, 9);
    walk.extend(Bot::Greedy);
    walk.seek(70);
    let mut playtest = Playtest::open(FORMAT_1).unwrap();

    for walk in [Some(walk), None] {
        (playtest.is_own, playtest.walk) = (walk.is_some(), walk);
        let opened = Playtest::open(&playtest.save()).unwrap();
        let parts = |playtest: &Playtest| {
            let walk = playtest.walk.as_ref();
            let walk = walk.map(|walk| (moment(walk), walk.actions().to_vec(), walk.model.runs.clone()));
            (playtest.profile.clone(), playtest.notes.clone(), playtest.is_own, walk)
        };
        assert_eq!(parts(&opened), parts(&playtest));
    }
}

#[test]
fn the_first_format_opens() {
    let Playtest { profile, notes, walk, is_own, damage, .. } = Playtest::open(FORMAT_1).unwrap();
    let walk = walk.unwrap();
    let game = walk.game();

    assert!(is_own && matches!(profile, Profile { souls: 5, runs: 3, victories: 1, ascension: 1, .. }));
    assert_eq!((profile.unlocks(&walk.model.runs), damage), (vec![0], vec![]));
    let saved: Json = serde_json::from_str(&Playtest::open(FORMAT_1).unwrap().save()).unwrap();
    assert_eq!(saved["walk"]["actions"], "g0 p0.0 e p0.0 t0 g0 r l");
    assert_eq!(notes[0], Note { text: "Too easy".into(), place: Some(("Hero".into(), 1, 0)) });
    assert_eq!((notes.len(), walk.seed, walk.run, walk.position(), walk.actions().len()), (2, 7, 3, 7, 8));
    assert_eq!((game.hp, game.money, game.deck.len(), game.relics.len()), (45, 50 + 15 - 60, 6, 1));
}

#[test]
fn a_damaged_part_is_kept_and_reported_and_the_rest_opens() {
    let open = |pointer: &str, value: Json| {
        let mut json: Json = serde_json::from_str(FORMAT_1).unwrap();
        *json.pointer_mut(pointer).unwrap() = value.clone();
        let first = Playtest::open(&json.to_string())?;
        let Playtest { profile, notes, walk, damage, .. } = Playtest::open(&first.save())?;

        assert_eq!(damage, first.damage);
        for Damage { part, text, .. } in &damage {
            let is_run = matches!(part, DamagedPart::Run | DamagedPart::Moves);
            assert!(text.contains(&value.to_string()) && (!is_run || text.contains("\"rat\"")), "{text}");
        }
        let parts: Vec<_> = damage.iter().map(|damage| damage.part).collect();
        Ok((profile.souls, notes.len(), walk.map(|walk| walk.position()), parts))
    };

    assert_eq!(open("/notes/0", json!(3)), Ok((5, 1, Some(7), vec![DamagedPart::Note])));
    assert_eq!(open("/notes", json!("Too easy")), Ok((5, 0, Some(7), vec![DamagedPart::Note])));
    assert_eq!(open("/walk/actions", json!("g0 p0.0 한 e")), Ok((5, 2, Some(2), vec![DamagedPart::Moves])));
    assert_eq!(open("/walk/actions", json!("g0 p99.99 e")), Ok((5, 2, Some(1), vec![DamagedPart::Moves])));
    assert_eq!(open("/walk/position", json!(1_000_000)), Ok((5, 2, Some(8), vec![])));
    assert_eq!(open("/walk/class", json!(1)), Ok((5, 2, None, vec![DamagedPart::Run])));
    assert_eq!(open("/design/maps/columns", json!(99)), Ok((5, 2, None, vec![DamagedPart::Run])));
    assert_eq!(open("/profile/souls", json!(-1)), Ok((0, 2, Some(7), vec![DamagedPart::Profile])));
    assert_eq!(open("/format", json!(2)), Err(PlaytestRefusal::Newer { found: 2 }));
    for text in ["", "[]", "{}", "3", &FORMAT_1[..100]] {
        assert_eq!(Playtest::open(text).err(), Some(PlaytestRefusal::Damaged));
    }
}

/// A player with some progress, as the last boss's fight begins.
fn at_the_last_boss() -> Playtest {
    let mut playtest = Playtest::open(FORMAT_1).unwrap();
    playtest.start(design(json!({})), 0, 0, 1);
    let walk = playtest.walk.as_mut().unwrap();
    walk.extend(Bot::Greedy);
    walk.seek(walk.entries()[34].0);
    Playtest { earlier: Vec::new(), ..playtest }
}

fn state(playtest: &Playtest) -> String {
    let walk = playtest.walk.as_ref().map(|walk| (moment(walk), walk.actions(), &walk.model.runs));
    whole(&(&playtest.profile, playtest.is_own, playtest.has_moved, walk))
}

fn reopened(playtest: &Playtest) -> Playtest {
    let opened = Playtest::open(&playtest.save()).unwrap();
    assert_eq!(opened.damage, []);
    opened
}

#[test]
fn whatever_throws_a_run_or_progress_away_can_be_taken_back_after_a_reload() {
    type Step = fn(&mut Playtest);
    let wind_back: Step = |own| own.walk.as_mut().unwrap().seek(1);
    let cases: [(Change, Step, Step); 8] = [
        (Change::Redesigned, |_| {}, |own| _ = own.redesign(design(json!({"cards": [{"id": "jab", "damage": 20}]})))),
        (Change::Reset, |_| {}, Playtest::reset),
        (Change::Souls, |_| {}, |own| (1..50).for_each(|souls| own.set_souls(souls))),
        (Change::GaveUp, |_| {}, |own| own.start(design(json!({})), 0, 0, 2)),
        (Change::Finished, |own| own.walk.as_mut().unwrap().seek(usize::MAX), Playtest::leave),
        (Change::Branched, wind_back, |own| own.act(Action::EndTurn)),
        (Change::Branched, wind_back, |own| own.hand_over(played(design(json!({})), Bot::Random))),
        (Change::Closed, |own| (own.is_own, own.has_moved) = (false, true), |own| own.watch(None)),
    ];
    for (change, prepare, lose) in cases {
        let mut playtest = at_the_last_boss();
        prepare(&mut playtest);
        let before = state(&playtest);
        lose(&mut playtest);
        let after = state(&playtest);
        assert!(before != after && playtest.earlier.iter().map(|own| own.change).eq([change]), "{change:?}");

        let mut playtest = reopened(&playtest);
        playtest.go_back(0);
        assert!(state(&playtest) == before, "{change:?}");
        let mut playtest = reopened(&playtest);
        playtest.go_back(0);
        assert!(state(&playtest) == after && playtest.notes.len() == 2, "{change:?}");
    }
}

#[test]
fn a_second_try_within_a_node_and_a_bots_run_are_not_kept() {
    let mut playtest = at_the_last_boss();
    playtest.act(Action::EndTurn);
    playtest.walk.as_mut().unwrap().seek(1);
    playtest.act(Action::Leave);
    assert!(playtest.earlier.is_empty());

    let (mut replay, run) = (Playtest::default(), played(design(json!({})), Bot::Greedy));
    (0..2).for_each(|_| replay.watch(Some(run.clone())));
    replay.act(run.actions()[0]);
    assert!(replay.earlier.is_empty() && replay.has_moved);
}

#[test]
fn many_changes_of_one_kind_push_out_no_other_and_share_their_design() {
    let mut playtest = at_the_last_boss();
    playtest.reset();
    (0..20).for_each(|seed| playtest.start(design(json!({})), 0, 0, seed));

    let playtest = reopened(&playtest);
    assert_eq!((playtest.earlier.len(), playtest.earlier[0].change), (1 + MOST_KEPT, Change::Reset));
    assert_eq!(playtest.save().matches("\"act_growth\":").count(), 1);
}

#[test]
fn removed_notes_come_back_to_their_places_after_a_reload() {
    let mut playtest = Playtest::open(FORMAT_1).unwrap();
    let notes = playtest.notes.clone();
    [0, 7, 0].into_iter().for_each(|at| playtest.remove_note(at));

    let mut playtest = reopened(&playtest);
    assert_eq!(playtest.notes, []);
    (0..3).for_each(|_| playtest.restore_note());
    assert_eq!(playtest.notes, notes);
}
