//! Several tables at once.

use super::*;
use crate::exchange::deck::DeckKind;
use crate::exchange::export::export;
use crate::exchange::folder::{DataKind, FileKind};
use crate::exchange::sheets;
use crate::testing::sample;

const ENEMIES: &str = "name,hp,damage,xp\nImp,10,2,1\nOrc,40,5,4\n";
const CARDS: &str = "name,type,cost,damage,block\nJab,Attack,1,6,\nDuck,Skill,1,,5\n";
const WEAPONS: &str = "id,name,tier,attack\n1,Axe,1,10\n2,Bow,2,20\n";
const ARMORS: &str = "id,name,tier,defense\n1,Cap,1,3\n2,Mail,2,6\n";

#[test]
fn enemies_are_judged_by_their_company() {
    assert_eq!(Game::of(&[("enemies.csv", ENEMIES)]).lists, [Some("enemies")]);

    let game = Game::of(&[("waves.csv", "wave,enemy,count\n1,Imp,5\n2,Orc,2\n"), ("enemies.csv", ENEMIES)]);
    assert_eq!(game.lists, [Some("roster"), Some("waves")]);
    let spawn = game.project.spawn.as_ref().unwrap();
    assert_eq!(
        (spawn.director.is_none(), spawn.enemies.len(), &*spawn.events[1].enemy, spawn.duration),
        (true, 2, "orc", 40.0)
    );

    let deck = "Card,Copies\nJab,6\nDuck,3\n";
    let game = Game::of(&[
        ("enemies.csv", ENEMIES),
        ("starter.csv", deck),
        ("cards.csv", CARDS),
        ("text.csv", "key,en\nhi,Hello\n"),
    ]);
    assert_eq!(game.lists, [Some("cards"), Some("run_enemies"), Some("deck"), None]);
    assert_eq!(game.at("runs.enemies.orc.intents"), json!([{"kind": "Attack", "value": 5}]));
    assert_eq!(game.set(json!({"runs.classes.player.deck.0.count": 4})).saved("starter.csv"), deck.replace('6', "4"));
    assert_eq!(Game::of(&[("cards.csv", CARDS)]).take(&[("enemies.csv", ENEMIES)]).lists, [Some("run_enemies")]);
}

#[test]
fn a_designers_tables_never_land_in_the_sample() {
    let start = Game { project: sample(), ..Game::of(&[("cards.csv", CARDS)]) };
    let project = start.take(&[("cards.csv", CARDS), ("weapons.csv", WEAPONS)]).project;
    assert_eq!((project.spawn.is_none(), project.runs.unwrap().enemies.len(), &*project.name), (true, 0, "cards"));
}

#[test]
fn files_that_are_joined_each_get_their_own_rows_back() {
    let together = Game::of(&[("weapons.csv", WEAPONS), ("armors.csv", ARMORS)]);
    for game in [together, Game::of(&[("weapons.csv", WEAPONS)]).take(&[("armors.csv", ARMORS)])] {
        let copy = Edit::duplicate(&game.project, &path(&game.project, "budget.items.entries.2"), |name| {
            format!("Long{name}")
        });
        let game = game.set(json!({"budget.items.entries.1_2.stats.defense": 4})).edit(copy.unwrap());
        assert_eq!(game.saved("armors.csv"), ARMORS.replace(",3", ",4"));
        assert!(game.saved("weapons.csv").ends_with(",LongBow,2,20\n"));

        let game = game.take(&[("armors.csv", &(ARMORS.to_owned() + "7,Helm,3,9\n"))]);
        assert_eq!(game.saved("armors.csv"), ARMORS.replace(",3\n", ",4\n") + "7,Helm,3,9\n");
        assert_eq!(game.saved("weapons.csv").lines().count(), 4);
    }
}

#[test]
fn a_table_joins_another_only_if_it_is_more_of_the_same() {
    let shops = "name,price,stock\nForge,5,1\nInn,2,9\nMill,3,4\n";
    assert_eq!(Game::of(&[("shops.csv", shops), ("weapons.csv", WEAPONS)]).at("budget.items.entries.0.name"), "Axe");
    assert_eq!(Game::of(&[("shops.csv", shops), ("weapons.csv", WEAPONS)]).lists, [Some("items"), None]);
    assert_eq!(Game::of(&[("items.csv", WEAPONS), ("items old.csv", WEAPONS)]).lists, [Some("items"), None]);
}

#[test]
fn prefixes_and_suffixes_make_one_pool() {
    let head = "name,category,stat,min,max\n";
    let prefixes = format!("{head}Keen,Offensive,damage,5,10\nDoom,Offensive,damage,20,30\n");
    let suffixes = format!("{head}Haste,Offensive,speed,5,10\nDoom,Offensive,crit,1,2\n");
    let game = Game::of(&[("prefixes.csv", &prefixes), ("suffixes.csv", &suffixes)]);
    let pool = &game.project.affixes.as_ref().unwrap().pool;
    assert_eq!(
        Vec::from_iter(pool.iter().map(|affix| affix.position.name())),
        ["prefix", "prefix", "suffix", "suffix"]
    );
    assert_eq!([game.saved("prefixes.csv"), game.saved("suffixes.csv")], [prefixes, suffixes]);
}

#[test]
fn a_folder_keeps_its_tables_apart_and_packs_the_files_that_are_rows() {
    let names =
        ["g/b/items.csv", "g/items.csv", "g/enemies.yaml", "g/foes/imp.yaml", "g/foes/orc.yaml", "g/a/waves.csv"];
    let gathered = gather(files(&names.map(|name| (name, "")))).unwrap();
    let names = Vec::from_iter(gathered.iter().map(|file| &file.name));
    assert_eq!(names, ["enemies.yaml", "g/items.csv", "waves.csv", "g/b/items.csv", "g/"]);
    let others = ["g/.git/a.json", "g/Library/", "g/~$open.xlsx", "g/art.png", "__MACOSX/a.csv"];
    assert_eq!((others.map(is_wanted), is_wanted("Library/a.CSV")), ([false; 5], true));
}

#[test]
fn an_export_comes_back_whole_and_with_what_was_changed_in_its_data_files() {
    let project = with(&sample(), json!({"runs.maps.rows": 9, "runs.classes.0.hp": 51}));
    let written = |project: &Project| {
        let data = FileKind::write(project, &[]).into_iter().map(|(name, _, text)| (name, text));
        let deck = DeckKind::write(project, &[]).into_iter().map(|(name, _, text)| (format!("deck/{name}"), text));
        let sheets = sheets::write(project.affixes.as_ref().unwrap()).into_iter().map(|(name, _, text)| (name, text));
        let all = export(project).into_iter().map(|file| (file.name, file.text)).chain(data).chain(deck).chain(sheets);
        Vec::from_iter(all.map(|(name, text)| DataFile { name, bytes: text.into() }))
    };
    let take = |files: &[DataFile]| {
        let own = whole(files, &Project::empty()).unwrap();
        assert_eq!(own.passed_over, [""; 0]);
        Edit::from_text(&own.edit).unwrap().applied_to(&Project::empty()).unwrap()
    };
    assert_eq!(export(&take(&written(&project))), export(&project));

    let mut mixed = written(&with(&project, json!({"runs.cards.0.cost": 4})));
    mixed[0] = written(&project).remove(0);
    let result = take(&mixed);
    assert_eq!(
        ["cards.0.cost", "maps.rows", "classes.0.hp"].map(|own| stored(&result, &format!("runs.{own}"))),
        [4, 9, 51]
    );
}

#[test]
fn a_confirmed_mapping_is_proposed_for_the_next_table_with_its_headers() {
    let (text, empty) = ("what,a,b\nJab,1,6\nKick,2,9\n", Project::empty());
    let (mut intake, occasion) = (Intake::new(files(&[("one.csv", text)])), Occasion::default());
    let mut part =
        intake.part(Aim { destination: Some(Destination::Cards), ..Aim::default() }, &empty, &occasion).unwrap();
    part.plan.columns = ["name", "cost", "damage"].map(|name| Some(name.into())).into();
    let Outcome { result, links, .. } = intake.bring_in(&[part], &empty, &occasion);
    let linked = vec![Linked { link: links[0].1.to_json(), file: intake.files()[0].clone() }];

    let game = Game { project: result, linked, lists: Vec::new(), reports: Vec::new() };
    let game = game.take(&[("two.csv", "what,a,b\nChop,3,14\n")]);
    assert_eq!(["jab.damage", "chop.cost", "chop.damage"].map(|own| game.at(&format!("runs.cards.{own}"))), [6, 3, 14]);
}

#[test]
fn a_data_file_in_an_older_encoding_is_decoded_and_a_table_is_not() {
    let cards = r#"{"cards": {"a": {"name": "불꽃 베기와 방패 올리기", "kind": "Attack", "damage": 6}}}"#;
    let encoded = |text: &str| DataFile { name: "cards.json".into(), bytes: encoding_rs::EUC_KR.encode(text).0.into() };
    assert_eq!(decoded(encoded(cards)).bytes, cards.as_bytes());
    let table = encoded(r#"[{"name": "불꽃 베기와 방패 올리기"}]"#);
    assert_eq!(decoded(table.clone()), table);
}

#[test]
fn the_files_of_a_folder_come_in_the_order_of_their_numbers() {
    let names = ["final", "wave_10", "wave_2", "wave_1", "wave_3"].map(|name| format!("w/{name}.toml"));
    let folder = gather(files(&names.each_ref().map(|name| (name.as_str(), "n = 1")))).unwrap();
    let table = table::read(&folder[0].bytes, &Options::default()).unwrap();
    let ids = Vec::from_iter(table.rows.iter().map(|row| &*row.cells[0]));
    assert_eq!(ids, ["wave_1", "wave_2", "wave_3", "wave_10", "final"]);
}

#[test]
fn tables_that_stand_under_each_other_are_read_and_saved_apart() {
    let (top, bottom) =
        ("Balance\nenemy,hp,xp\nImp,10,1\n\nOrc,40,4\n", "\n\nWaves\nwave,enemy,count,start\n1,Imp,5,10\n2,Orc,2,40\n");
    let text = format!("{top}{bottom}");
    let game = Game::of(&[("a.csv", &text)]);
    assert_eq!((&*game.lists, game.saved("a.csv")), (&[Some("roster"), Some("waves")][..], text.clone()));

    let copy = Edit::duplicate(&game.project, &path(&game.project, "spawn.enemies.orc"), |name| format!("Big {name}"));
    let game = game.edit(copy.unwrap()).set(json!({"spawn.events.1.count": 3}));
    let saved = game.saved("a.csv");
    assert_eq!(saved, format!("{top}Big Orc,40,4{}", bottom.replace("Orc,2", "Orc,3")));
    let copy = Edit::duplicate(&game.project, &path(&game.project, "spawn.enemies.imp"), |name| format!("Big {name}"));
    let crowded = game.edit(copy.unwrap());
    assert!(matches!(crowded.try_save("a.csv"), Err(SaveRefusal::Refused(table::PatchRefusal::NoRoom { line: 8 }, _))));
    let widened = crowded.take(&[("a.csv", &format!("{top}\n{bottom}"))]).saved("a.csv");
    assert_eq!(widened, format!("{top}Big Imp,10,1\nBig Orc,40,4{}", bottom.replace("Orc,2", "Orc,3")));

    let newer = game.take(&[("a.csv", &text.replace("Imp,10,1\n", "Imp,10,1\nRat,3,1\n").replace("Imp,5", "Imp,6"))]);
    let values = ["spawn.enemies.rat.hp", "spawn.events.0.count", "spawn.events.1.count"].map(|own| newer.at(own));
    assert_eq!(values, [3, 6, 3]);
}

#[test]
fn a_repeated_header_a_section_or_a_preamble_starts_no_other_table() {
    let rows = |text| Game::of(&[("items.csv", text)]).at("budget.items.entries").as_array().unwrap().len();
    assert_eq!(rows("name,atk\nAxe,1\nBow,2\n\nname,atk\nCap,3\n"), 3);
    assert_eq!(rows("name,slot,atk\nAxe,hand,1\nBow,hand,2\n\nKey,quest,\nCap,head,3\n"), 4);
    assert_eq!(rows("Version,3\n\nname,slot,atk\nAxe,hand,1\nBow,hand,2\n"), 2);
}

#[test]
fn a_sum_about_enemies_with_no_names_is_no_roster() {
    let sums = ("enemy_sums.csv", "time,hp per enemy,money\n0,100,25\n5,100,25\n");
    assert_eq!(Game::of(&[sums, ("waves.csv", "wave,enemy,count\n1,imp,5\n")]).lists, [Some("waves"), None]);
}

#[test]
fn blocks_with_levels_across_give_a_row_for_each_level() {
    let text = "Pike,Level 1,Level 2,Level 3\nDamage,4,6,9\nReach,2,2,3\nSling,Level 1,Level 2,Level 3\nReach,7,8,\nDamage,3,5,\n";
    let game = Game::of(&[("weapons.csv", text)]);
    let entries = &game.project.budget.as_ref().unwrap().items.entries;
    assert_eq!(
        Vec::from_iter(entries.iter().map(|own| own.stats.number("Damage").unwrap())),
        [4.0, 6.0, 9.0, 3.0, 5.0]
    );
    assert_eq!([game.at("budget.items.entries.4.name"), game.at("budget.items.rung")], ["Sling Level 2", "Level"]);
    let edited = game.set(json!({"budget.items.entries.4.stats.Damage": 12}));
    assert_eq!(edited.saved("weapons.csv"), text.replace("3,5,", "3,12,"));
}

#[test]
fn a_list_of_a_nested_file_goes_by_its_own_name() {
    let text = r#"{"items": [{"name": "Pike", "damage": 4, "price": 3}, {"name": "Maul", "damage": 9, "price": 8}, {"name": "Awl", "damage": 1}],
        "weapon_traits": [{"name": "Sharp", "bleed": 2}, {"name": "Dull", "bleed": 1}]}"#;
    assert_eq!(Game::of(&[("spawns.json", text)]).lists, [Some("items"), None]);
}

#[test]
fn a_folder_may_have_a_budget_and_a_deck() {
    let [items, cards] = [r#"{"items": [{"id": "a", "stats": {"hp": 1}}]}"#, r#"{"cards": {"Jab": {"damage": 6}}}"#];
    let counts = |texts: &[(&str, &str)]| families(files(texts)).map(|own| own.len());
    assert_eq!(counts(&[("items.json", items), ("cards.json", cards), ("other.json", "{}")]), [2, 1]);
    assert_eq!(counts(&[("cards.json", cards), ("other.json", "{}")]), [0, 2]);
}

#[test]
fn a_table_whose_rows_are_each_of_one_kind_is_transposed() {
    let text = ",Pike,Bow,Axe,Club\nPrice,7,9,8,2\nMaker,Ur,Ox,Ur,Em\nReach,3,9,1,1\n";
    let game = Game::of(&[("weapons.csv", text)]);
    assert_eq!(game.at("budget.items.entries.1.name"), json!("Bow"));
    assert_eq!(
        game.set(json!({"budget.items.entries.1.stats.Reach": 6})).saved("weapons.csv"),
        text.replace("3,9", "3,6")
    );
}

#[test]
fn a_list_of_numbers_is_an_enemys_attacks() {
    let foes = r#"[{"name": "Imp", "max_hp": 20, "attack_pattern": [3, 11]}, {"name": "Orc", "max_hp": 30, "attack_pattern": [7]}]"#;
    let game = Game::of(&[("cards.csv", "name,cost,damage,draw\nJab,1,6,0\nPeek,0,0,1\n"), ("foes.json", foes)]);
    assert_eq!(
        ["imp.intents.0", "imp.intents.1", "orc.intents.0"].map(|own| game.at(&format!("runs.enemies.{own}.value"))),
        [3, 11, 7]
    );
}
