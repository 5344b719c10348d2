//! Waves and rosters as designers lay them out, and their way back.

use super::*;
use crate::exchange::import::tests::check;
use crate::exchange::table::PatchRefusal;
use crate::spawn::Start;

const WIDE: &str = "Wave,Start,Imp,Orc\n1,0:10,5,0\n2,0:40,8,3\n";
const NESTED: &str = r#"{"waves": [{"wave": 1, "groups": [{"enemy": "imp", "count": 4}]},
  {"wave": 2, "groups": [{"enemy": "imp", "count": 6}, {"enemy": "orc", "count": 3}]}]}"#;
const MINUTES: &str = "time_min,time_sec,enemy,count\n0,45,imp,8\n1,30,orc,3\n";
const DELAYED: &str = "Wave,Enemy,Count,Start,Delay\n1,imp,5,0:10,8\n2,orc,0,0:40,0\n2,imp,3,0:40,12\n";
const TRIGGERED: &str = "Wave,Enemy,Count,Trigger,Time\n1,imp,5,timed,10\n2,orc,4,after clear,6\n";
const KEPT: &str = "minute,enemy,keep alive,interval\n0,imp,12,1\n1,orc,25,0.5\n";

#[test]
fn waves_come_as_their_rows_say_and_go_back_unchanged() {
    let castle = r#"{"sheets": [{"name": "Spawns", "columns": [{"name": "time"}],
        "lines": [{"time": 1, "enemy": "imp", "hp": 5}, {"time": 3, "enemy": "imp", "hp": 5}]}]}"#;
    let cases = [
        (WIDE, "5 Imp at 10, 8 Imp at 40, 3 Orc at 40"),
        (NESTED, "4 imp 0 after_end, 6 imp 5 after_end, 3 orc 0 after_end"),
        (
            r#"{"waves": [{"enemy_counts": {"imp": 4}}, {"enemy_counts": {"imp": 6, "orc": 3}}]}"#,
            "4 imp 0 after_end, 6 imp 5 after_end, 3 orc 0 after_end",
        ),
        (MINUTES, "8 imp at 45, 3 orc at 90"),
        (DELAYED, "5 imp at 18, 3 imp at 52"),
        (TRIGGERED, "5 imp at 10, 4 orc 6 after_clear"),
        (
            "Wave,Enemy,Count,Start\n1,imp,5,0:10\n2,orc,4,after clear\n3,orc,1,after clear\n",
            "5 imp at 10, 4 orc 5 after_clear, 1 orc 5 after_clear",
        ),
        (KEPT, "12 imp at 0 until 60, 25 orc at 60 until 120"),
        (castle, "1 imp at 1, 1 imp at 3"),
    ];
    check(&cases, |text| {
        let game = Game::of(&[("a", text)]);
        assert_eq!(game.saved("a"), text);
        let events = game.project.spawn.iter().flat_map(|spawn| spawn.events.iter()).map(|own| {
            let start = if own.start == Start::At {
                format!("at {}", own.at)
            } else {
                format!("{} {}", own.delay, own.start.name())
            };
            format!(
                "{} {} {start}{}",
                own.count,
                own.enemy,
                own.until.map(|own| format!(" until {own}")).unwrap_or_default()
            )
        });
        events.collect::<Vec<_>>().join(", ")
    });
}

#[test]
fn one_edit_changes_its_own_cells_and_comes_in_again() {
    let cases = [
        (WIDE, "2.count", json!(4), WIDE.replace(",3\n", ",4\n")),
        (NESTED, "1.count", json!(7), NESTED.replace('6', "7")),
        (MINUTES, "0.at", json!(130), MINUTES.replace("0,45", "2,10")),
        (DELAYED, "1.at", json!(62), DELAYED.replace("3,0:40", "3,0:50")),
        (TRIGGERED, "1.delay", json!(9), TRIGGERED.replace('6', "9")),
        (KEPT, "1.keep", json!(30), KEPT.replace("25", "30")),
    ];
    for (text, field, value, want) in cases {
        let (game, field) = (Game::of(&[("a", text)]), format!("spawn.events.{field}"));
        assert_eq!(game.set(json!({&field: value})).saved("a"), want);
        assert_eq!(game.take(&[("a", &want)]).at(&field), value, "{want}");
    }
}

#[test]
fn what_the_groups_of_a_row_share_is_written_only_if_they_agree() {
    let game = Game::of(&[("a", WIDE)]).set(json!({"spawn.events.1.at": 50}));
    let refusal = game.try_save("a").unwrap_err();
    assert!(matches!(refusal, SaveRefusal::Refused(PatchRefusal::Unwritable { line: Some(2), column: Some(1) }, _)));
    let game = game.set(json!({"spawn.events.2.at": 50}));
    assert_eq!(game.saved("a"), WIDE.replace("0:40", "0:50"));
    assert_eq!(
        game.edit(Edit::Remove(path(&game.project, "spawn.events.2"))).saved("a"),
        WIDE.replace("0:40,8,3", "0:50,8,")
    );
}

#[test]
fn a_count_that_becomes_0_takes_its_event_along() {
    let game = Game::of(&[("a", DELAYED)]).take(&[("a", &DELAYED.replace("imp,5", "imp,0"))]);
    assert_eq!(Vec::from_iter(game.project.spawn.as_ref().unwrap().events.iter().map(|own| own.at)), [52.0]);
}

#[test]
fn a_roster_has_no_made_up_boss_and_no_reversed_time() {
    let cases = [
        ("Name,Cost,Start,End\nImp,5,,\nBat,8,1:00,5:30\nOrc,15,2:30,end\n", "0-840 60-330 150-840"),
        (
            "Name,Cost,Start,End\nA,40,0:00,3:00\nB,30,1:00,5:00\nC,15,3:00,8:00\nD,8,5:00,9:00\n",
            "0-180 60-300 180-480 300-540",
        ),
        ("Name,Cost,HP,Window\nImp,5,9,0:00-3:00\nBat,8,20,1:00-5:30\n", "0-180 60-330"),
        ("Enemy,Cost,Start\nImp,5,0:00\nBat,8,10:00\nOrc,15,20:00\n", "0-1800 600-1800 1200-1800"),
    ];
    check(&cases, |text| {
        let game = Game::of(&[("roster.csv", text)]);
        let spawn = game.project.spawn.as_ref().unwrap();
        assert_eq!(
            (spawn.events.len(), game.reports[0].summary.faults.total, game.saved("roster.csv")),
            (0, 0, text.into())
        );
        Vec::from_iter(spawn.enemies.iter().map(|own| format!("{}-{}", own.from, own.to))).join(" ")
    });
}

#[test]
fn the_hp_of_a_wave_is_that_of_its_enemies_and_goes_back_as_it() {
    let text = "Wave,# of enemies,Enemy HP\n1,4,10\n2,6,15\n3,9,35\n";
    let game = Game::of(&[("balance.csv", text)]);
    let spawn = game.project.spawn.as_ref().unwrap();
    let groups = Vec::from_iter(spawn.events.iter().map(|own| (own.count, own.hp_multiplier)));
    assert_eq!((spawn.enemies[0].hp, groups), (10.0, vec![(4, 1.0), (6, 1.5), (9, 3.5)]));
    assert!(!spawn.enemies[0].notes.is_assumed("hp"));

    assert_eq!(game.saved("balance.csv"), text);
    assert_eq!(game.set(json!({"spawn.events.1.hp_multiplier": 2})).saved("balance.csv"), text.replace("15", "20"));
    assert_eq!(game.set(json!({"spawn.enemies.enemy.hp": 20})).saved("balance.csv").lines().last(), Some("3,9,70"));
    assert_eq!(game.take(&[("balance.csv", &text.replace("35", "50"))]).at("spawn.events.2.hp_multiplier"), json!(5));

    let spawn = Game::of(&[("waves.csv", "wave,enemy,count,hp\n1,imp,5,0\n2,imp,2,30\n")]).project.spawn.unwrap();
    assert_eq!((spawn.enemies[0].hp, spawn.enemies[0].notes.is_assumed("hp")), (30.0, true));

    let roster = ("enemies.csv", "name,hp\nImp,8\nOrc,20\n");
    let game = Game::of(&[roster, ("waves.csv", "wave,enemy,count,hp\n1,imp,5,0\n2,orc,2,30\n")]);
    assert_eq!([game.at("spawn.enemies.orc.hp"), game.at("spawn.events.1.hp_multiplier")], [json!(20), json!(1.5)]);
}

#[test]
fn a_spawn_delay_beside_a_start_delay_is_the_interval() {
    let game = Game::of(&[(
        "waves.csv",
        "id,scene,nodes_to_spawn,start_delay,spawn_delay\nwave_1,crab,10,2,1.5\nwave_1,eel,4,3,1\n",
    )]);
    let event = &game.project.spawn.as_ref().unwrap().events[1];
    assert_eq!(
        (&*event.enemy, event.times, event.delay, event.every, event.same_wave),
        ("eel", Some(4), 3.0, Some(1.0), true)
    );
}

#[test]
fn a_count_that_few_rows_give_is_assumed_until_the_next() {
    let game = Game::of(&[("waves.csv", "wave,hp,amount\n1,10,4\n2,12,\n3,14,\n4,20,9\n5,24,\n")]);
    let events = game.project.spawn.iter().flat_map(|spawn| spawn.events.iter());
    let counts = Vec::from_iter(events.map(|own| (own.count, own.notes.is_assumed("count"))));
    assert_eq!(counts, [(4, false), (4, true), (4, true), (9, false), (9, true)]);
}

#[test]
fn an_unknown_enemy_is_one_in_any_case() {
    let game = Game::of(&[("waves.csv", "wave,enemy,count\n1,Imp,5\n2,imp,2\n")]);
    assert_eq!((game.at("spawn.events.1.enemy"), game.project.spawn.unwrap().enemies.len()), (json!("Imp"), 1));
}

#[test]
fn a_wave_keeps_the_hp_that_its_file_gives_when_the_roster_changes() {
    let (roster, waves) = ("name,hp\nImp,10\nOrc,90\n", "wave,enemy,count,hp\n1,imp,5,10\n2,orc,2,100\n3,orc,1,\n");
    let game = Game::of(&[("enemies.csv", roster), ("waves.csv", waves)]);
    let newer = ("enemies.csv", "name,hp\nImp,20\nOrc,95\n");
    let after = game.take(&[newer]);
    assert_eq!((after.at("spawn.events.0.hp_multiplier"), after.saved("waves.csv")), (json!(0.5), waves.into()));

    let changed = waves.replace("5,10", "5,30");
    let both = game.take(&[newer, ("waves.csv", &changed)]);
    assert!(both.reports.iter().all(|own| own.comparison.as_ref().unwrap().conflicts.is_empty()));
    assert_eq!((both.at("spawn.events.0.hp_multiplier"), both.saved("waves.csv")), (json!(1.5), changed));
    assert_eq!(Game::of(&[("waves.csv", waves)]).take(&[newer]).saved("waves.csv"), waves);
}

#[test]
fn a_row_of_dashes_is_no_wave() {
    let game = Game::of(&[("waves.csv", "Wave,Enemy,Count,HP\n-,,-,-\n1,imp,4,10\n")]);
    assert_eq!(game.project.spawn.unwrap().events.len(), 1);
}

const STAGED: &str = "Stage,Wave,Interval,Once count,Enemy,Duration\n\
    1,1,3,2,imp,60\n1,2,4,5,orc,20\n1,3,5,9,imp,30\n2,1,1,7,bat,60\n2,2,1,8,bat,60\n";

impl Game {
    /// Each event's enemy, its first firing, and how many it spawns in all.
    fn firings(&self) -> Vec<(String, f64, u32)> {
        let spawn = self.project.spawn.as_ref().unwrap();
        let events = spawn.events.iter().zip(spawn.planned_events());
        events.map(|(own, planned)| (own.enemy.clone(), planned.first, own.count * planned.firings)).collect()
    }
}

fn firings(all: &[(&str, f64, u32)]) -> Vec<(String, f64, u32)> {
    all.iter().map(|(enemy, at, heads)| (enemy.to_string(), *at, *heads)).collect()
}

#[test]
fn one_stage_comes_in_and_its_waves_follow_their_lengths() {
    let game = Game::of(&[("waves.csv", STAGED)]);
    assert_eq!(game.firings(), firings(&[("imp", 0.0, 20 * 2), ("orc", 60.0, 5 * 5), ("imp", 80.0, 6 * 9)]));
    assert_eq!(game.reports[0].summary.stages.first, ["1", "2"]);
    assert_eq!((game.saved("waves.csv"), game.unsaved("waves.csv")), (STAGED.into(), 0));

    let second =
        Game::new().take_with(&[("waves.csv", STAGED)], Vec::new(), |own| own[0].plan.stage = Some("2".into()));
    assert_eq!(second.firings(), firings(&[("bat", 0.0, 60 * 7), ("bat", 60.0, 60 * 8)]));
    assert_eq!(second.set(json!({"spawn.events.1.count": 6})).saved("waves.csv"), STAGED.replace(",8,", ",6,"));

    let in_all = Game::new().take_with(&[("waves.csv", STAGED)], Vec::new(), |own| own[0].plan.count_repeats = false);
    assert_eq!(in_all.firings(), firings(&[("imp", 0.0, 2), ("orc", 60.0, 5), ("imp", 80.0, 9)]));
}

#[test]
fn a_moved_wave_is_saved_as_lengths_and_stays_through_a_newer_file() {
    let game = Game::of(&[("waves.csv", STAGED)]);
    let moved = game.set(json!({"spawn.events.2.at": 85, "spawn.events.1.until": 84.9}));
    let saved = moved.saved("waves.csv");
    assert_eq!((&saved, moved.unsaved("waves.csv")), (&STAGED.replace(",20\n", ",25\n").replace(",30\n", ",25\n"), 0));
    assert_eq!(Game::of(&[("waves.csv", &saved)]).firings(), moved.firings());

    let newer = moved.take(&[("waves.csv", &STAGED.replace("imp,60", "imp,30").replace(",7,", ",1,"))]);
    assert_eq!(newer.firings(), firings(&[("imp", 0.0, 10 * 2), ("orc", 30.0, 7 * 5), ("imp", 55.0, 5 * 9)]));
}

#[test]
fn waves_within_levels_are_unfolded_to_their_enemies() {
    let text = r#"<game><level id="7"><wave id="1" duration="10"><enemy name="imp" amount="4"/></wave>
        <wave id="2" duration="20"><enemy name="imp" amount="6"/><enemy name="orc" amount="3"/></wave>
        <wave id="3" duration="5"><enemy name="orc" amount="2"/></wave></level>
        <level id="8"><wave id="1" duration="9"><enemy name="bat" amount="1"/></wave></level></game>"#;
    let game = Game::of(&[("levels.xml", text)]);
    assert_eq!(game.firings(), firings(&[("imp", 0.0, 4), ("imp", 10.0, 6), ("orc", 10.0, 3), ("orc", 30.0, 2)]));
    let edited = game.set(json!({"spawn.events.2.count": 5, "spawn.events.3.at": 32}));
    assert_eq!(edited.saved("levels.xml"), text.replace("\"3\"/>", "\"5\"/>").replace("\"20\"", "\"22\""));
}

#[test]
fn a_new_run_gets_a_tick_that_its_intervals_fit() {
    let game = Game::of(&[("waves.csv", "Wave,Enemy,Count,Interval\n1,imp,21,0.05\n2,orc,3,2\n")]);
    assert_eq!((game.at("spawn.tick"), game.at("spawn.events.0.every")), (json!(0.05), json!(0.05)));
    assert!(game.reports[0].summary.faults.is_empty());
}

#[test]
fn a_pool_that_is_bought_by_cost_is_a_roster_in_a_file_of_waves() {
    let row = |name: &str, cost: u8| {
        format!("[[enemy_pool]]\nenemy = \"{name}\"\ncost = {cost}\nmin_wave = {cost}\ninterval = 1\n")
    };
    assert_eq!(Game::of(&[("waves.toml", &(row("imp", 3) + &row("orc", 8)))]).lists, [Some("roster")]);
}

#[test]
fn the_groups_of_a_list_within_a_list_are_one_wave() {
    let text = r#"[[{"enemy": "imp", "count": 4}], [{"enemy": "imp", "count": 6}, {"enemy": "orc", "count": 3}]]"#;
    for (name, text) in [("level.json", text.into()), ("level.json", format!(r#"{{"waves": {text}}}"#))] {
        let game = Game::of(&[(name, &text)]);
        assert_eq!(game.firings(), firings(&[("imp", 0.0, 4), ("imp", 5.0, 6), ("orc", 5.0, 3)]));
        assert_eq!(game.set(json!({"spawn.events.2.count": 9})).saved(name), text.replace('3', "9"));
    }
}

#[test]
fn enemies_that_are_listed_one_by_one_come_one_each() {
    let text = "waves:\n  - enemies: [imp]\n  - enemies: [imp, imp, orc]\n";
    let game = Game::of(&[("level.yaml", text)]);
    assert_eq!(game.firings(), firings(&[("imp", 0.0, 1), ("imp", 5.0, 1), ("imp", 5.0, 1), ("orc", 5.0, 1)]));
    assert_eq!(game.set(json!({"spawn.events.0.enemy": "orc"})).saved("level.yaml"), text.replace("[imp]", "[orc]"));
}

#[test]
fn a_length_beside_a_trigger_starts_nothing() {
    let text = "Wave,Enemy,Count,Trigger,Duration\n1,imp,2,timed,30\n2,orc,3,after clear,30\n";
    assert_eq!(Game::of(&[("waves.csv", text)]).at("spawn.events.1.start"), json!("after_clear"));
}

#[test]
fn a_newer_header_with_another_unit_changes_the_times() {
    let text = "Wave,Start (s),Enemy,Count\n1,0,imp,2\n2,1,orc,3\n3,2,imp,4\n";
    let newer = Game::of(&[("waves.csv", text)]).take(&[("waves.csv", &text.replace("(s)", "(min)"))]);
    assert_eq!((newer.at("spawn.events.2.at"), newer.unsaved("waves.csv")), (json!(120), 0));
}

#[test]
fn waves_come_in_the_order_of_their_numbers() {
    let text = "Wave,Enemy,Count\nW1,imp,2\nW10,orc,7\nW10,imp,8\nW2,bat,3\n";
    let game = Game::of(&[("waves.csv", text)]);
    assert_eq!(game.firings(), firings(&[("imp", 0.0, 2), ("bat", 5.0, 3), ("orc", 10.0, 7), ("imp", 10.0, 8)]));
    let edited = game.set(json!({"spawn.events.1.count": 4}));
    assert_eq!((edited.saved("waves.csv"), edited.unsaved("waves.csv")), (text.replace(",3", ",4"), 0));
    let newer = edited.take(&[("waves.csv", &text.replace(",7", ",9"))]);
    assert_eq!(newer.firings(), firings(&[("imp", 0.0, 2), ("bat", 5.0, 4), ("orc", 10.0, 9), ("imp", 10.0, 8)]));
    let longer = edited.take(&[("waves.csv", &format!("{text}W3,orc,1\n"))]);
    assert_eq!(longer.firings()[1..4], firings(&[("bat", 5.0, 4), ("orc", 10.0, 1), ("orc", 15.0, 7)]));

    let again = Game::of(&[("waves.csv", "Wave,Enemy,Count\n1,imp,2\n2,orc,7\n1,bat,3\n")]);
    assert_eq!(again.at("spawn.events.2.enemy"), json!("bat"));
}

const TWO_STAGES: &str =
    "Stage,Wave,Enemy,Count,Duration\n1,1,bat,10,30\n1,2,orc,5,45\n2,1,bat,20,20\n2,2,orc,8,40\n2,3,ent,2,60\n";

fn second_stage() -> Game {
    Game::new().take_with(&[("waves.csv", TWO_STAGES)], Vec::new(), |own| own[0].plan.stage = Some("2".into()))
}

#[test]
fn a_run_lasts_until_its_last_wave_is_over() {
    assert_eq!(second_stage().at("spawn.duration"), json!(120));
}

#[test]
fn a_newer_version_stays_on_its_stage_under_any_name_and_at_any_place() {
    let renamed = TWO_STAGES.replace("\n1,", "\nForest,").replace("\n2,", "\nCave,");
    let newer = second_stage().set(json!({"spawn.events.1.count": 9})).take(&[("waves.csv", &renamed)]);
    assert_eq!(newer.firings(), firings(&[("bat", 0.0, 20), ("orc", 20.0, 9), ("ent", 60.0, 2)]));
    assert_eq!(newer.saved("waves.csv"), renamed.replace(",8,", ",9,"));

    let first = Game::of(&[("waves.csv", TWO_STAGES)]);
    let longer = first.take(&[("waves.csv", &TWO_STAGES.replace("Duration\n", "Duration\n0,1,imp,1,5\n"))]);
    assert_eq!(longer.firings(), first.firings());
}

#[test]
fn a_time_that_no_length_can_give_is_not_saved_in_silence() {
    let row = json!({"enemy": "ent", "at": 45});
    let game = second_stage();
    let game = game.edit(Edit::Insert { list: path(&game.project, "spawn.events"), index: usize::MAX, row });
    assert_eq!(game.unsaved("waves.csv"), 1);
}

#[test]
fn stages_do_not_play_on_top_of_each_other() {
    for (name, text) in [
        ("waves.csv", "Stage,Time,Enemy,Count\n1,0,bat,10\n1,30,orc,5\n2,0,imp,7\n2,20,ent,1\n"),
        ("waves.csv", "Stage,Wave,Enemy,Count,Duration\n1,1,bat,10,30\n2,1,imp,7,20\n1,2,orc,5,45\n2,2,ent,1,40\n"),
        (
            "game.json",
            r#"{"levels": [{"name": "Wood", "waves": [{"enemy": "bat", "count": 10, "duration": 30},
                {"enemy": "orc", "count": 5, "duration": 45}]},
                {"name": "Cave", "waves": [{"enemy": "imp", "count": 7, "duration": 20}]}]}"#,
        ),
        (
            "game.yaml",
            "levels:\n- name: Wood\n  waves:\n  - {duration: 30, groups: [{enemy: bat, count: 10}]}\n  \
             - {duration: 45, groups: [{enemy: orc, count: 5}]}\n\
             - name: Cave\n  waves:\n  - {duration: 20, groups: [{enemy: imp, count: 7}]}\n",
        ),
    ] {
        assert_eq!(Game::of(&[(name, text)]).firings(), firings(&[("bat", 0.0, 10), ("orc", 30.0, 5)]), "{text}");
    }
}
