//! What happens to the rest of the project.

use super::*;
use crate::editor::Editor;
use crate::exchange::import::tests::counts;

#[test]
fn a_new_project_has_the_starter_director_and_the_samples_players() {
    let proposal = import("name,cost\nWisp,5");
    let (spawn, sample) = (proposal.result.spawn.as_deref().unwrap(), starfall().spawn.unwrap());
    assert_eq!((&*proposal.result.name, counts(&proposal)), ("Fleet", [1, 0, 0]));
    let mut director = sample.director.clone().unwrap();
    director.notes.assumed.push("income");
    assert_eq!((&spawn.director, spawn.phases.len(), spawn.events.len()), (&Some(director), 0, 0));
    assert_eq!(stored(&proposal.result, "spawn.hp_scale"), json!({"keys": [{"x": 0, "y": 1}]}));

    let mut players = stored(&starfall(), "spawn.players");
    for player in players.as_array_mut().unwrap() {
        player["assumed"] = json!(["dps", "targets", "spread", "hp", "regen", "dodge"]);
    }
    assert_eq!(stored(&proposal.result, "spawn.players"), players);

    let clocks = [("name,from\nA,60", "\"up\""), ("name,from_remaining\nA,60", "\"down\"")];
    check(&clocks, |text| stored(&import(text).result, "spawn.clock").to_string());
}

#[test]
fn a_project_with_no_system_gets_one_and_keeps_its_name() {
    let project = with(&Project::empty(), json!({"name": "Mine"}));
    for mode in [Mode::Replace, Mode::Merge] {
        let result = import_as(mode, &project, SAMPLE).result;
        assert_eq!((&*result.name, result.spawn), ("Mine", import(SAMPLE).result.spawn));
    }
}

#[test]
fn replacing_keeps_everything_but_the_enemies() {
    let project = starfall();
    let proposal = import_as(Mode::Replace, &project, "name,cost\nWarden,9\nWisp,5\nLight Fighter,7");
    assert_eq!(outline(&proposal, "enemies", "id hp"), "warden 34? / wisp 19? / light_fighter 26?");
    assert_eq!(counts(&proposal), [1, 2, 4]);
    assert_eq!(proposal.summary.orphaned.first, ["dreadnought", "mothership"]);

    let keys: Vec<u32> = proposal.result.spawn.as_ref().unwrap().enemies.keyed().map(|(key, _)| key.0).collect();
    assert_eq!(keys, [3, 6, 0]);
    assert_eq!(
        with(&proposal.result, json!({"spawn.enemies": stored(&project, "spawn.enemies"), "sources": []})),
        project
    );
}

#[test]
fn merging_changes_only_the_filled_cells() {
    let project = starfall();
    let text = "id,cost,hp,from\nlight_fighter,15,,\nmedium_bomber,x,170,120\nheavy_battleship,40,340,360\nwisp,48,,30";
    let proposal = import_as(Mode::Merge, &project, text);
    assert_eq!(
        (counts(&proposal), proposal.summary.bosses.first.len(), proposal.summary.orphaned.first.len()),
        ([1, 2, 0], 0, 0)
    );
    assert!(outline(&proposal, "enemies", "id weight hp").ends_with("mothership 0 400 / wisp 0.5? 180?"));

    let expected =
        with(&project, json!({"spawn.enemies.light_fighter.cost": 15, "spawn.enemies.medium_bomber.hp": 170}));
    let without_wisp = Edit::Remove(path(&proposal.result, "spawn.enemies.wisp")).applied_to(&proposal.result);
    assert_eq!(without_wisp.unwrap().spawn, expected.spawn);
}

#[test]
fn merging_without_ids_goes_by_name_and_confirms_what_was_assumed() {
    let project = import("id,name,cost\na,Wisp,12\nb,Wisp,24\nimp,Bat,12").result;
    let proposal = import_as(Mode::Merge, &project, "name,hp\nWisp,50\nwisp,60\nImp,70");
    assert_eq!(outline(&proposal, "enemies", "id hp"), "a 50 / b 60 / imp 45? / imp_2 70");
}

#[test]
fn importing_twice_changes_nothing_more() {
    for text in [SAMPLE, "id,from\na,0\na,60\nking,", "from,to\n0,840\n840,840"] {
        for mode in [Mode::Replace, Mode::Merge] {
            let once = import_as(mode, &starfall(), text).result;
            assert_eq!(once.spawn.as_ref().unwrap().events.len(), 4);
            let twice = import_as(mode, &once, text);
            assert_eq!((counts(&twice), twice.result.spawn), ([0, 0, 0], once.spawn));
        }
    }
}

#[test]
fn adopting_a_duration_stretches_the_project_but_not_the_table() {
    let project = starfall();
    let proposal = import_into(&project, "name,from,to\nA,1680,1000\nB,1200,0", |plan| plan.mode = Mode::Merge);
    let windows = outline(&proposal, "enemies", "from to");
    assert!(windows.starts_with("0 480 / 240 960 / ") && windows.ends_with(" / 0 680 / 480 1680"), "{windows}");
    assert_eq!(outline(&proposal, "events", "at"), "480 / 1080 / 1620");

    let mut editor = Editor::new(project.clone());
    editor.apply(&proposal.edit).unwrap();
    assert_eq!(**editor.project(), proposal.result);
    editor.undo();
    assert_eq!((&**editor.project(), editor.can_undo()), (&project, false));
}
