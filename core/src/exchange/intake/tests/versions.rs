//! Newer versions of linked files, and links that travel in a project file.

use proptest::prelude::*;

use super::*;
use crate::exchange::import::Effect;
use crate::exchange::link::{links_in, save_with_links};
use crate::testing::quick;

const ITEMS: &str = "id,tier,attack\naxe,1,10\nbow,2,20\nmace,3,30\n";

fn game(axe: u32, imp: u32) -> String {
    format!(
        "items:\n- {{id: axe, attack: {axe}}}\n- {{id: bow, attack: 2}}\nenemies:\n- {{id: imp, hp: {imp}}}\n- {{id: orc, hp: 9}}\n"
    )
}

#[test]
fn every_linked_table_of_a_newer_file_is_merged_whatever_its_name() {
    let edited = Game::of(&[("a.yaml", &game(1, 5))]).set(json!({"budget.enemies.entries.orc.stats.hp": 10}));
    let merged = edited.take(&[("a (1).yaml", &game(3, 6))]);
    assert_eq!(merged.saved("a (1).yaml"), game(3, 6).replace('9', "10"));
    assert_eq!(merged.at("budget.enemies.entries.imp.stats.hp"), 6);

    let without = edited.take(&[("a.yaml", game(3, 6).split("enemies").next().unwrap())]);
    assert_eq!(
        (without.project.sources.len(), without.reports[0].summary.effects.last().unwrap().0),
        (1, Effect::SheetGone)
    );
    assert_eq!(without.at("budget.enemies.entries.orc.stats.hp"), 10);
}

#[test]
fn a_download_that_comes_back_changed_is_no_conflict() {
    let mut game = Game::of(&[("items.csv", ITEMS)]).set(json!({"budget.items.entries.axe.stats.attack": 14}));
    let (copy, linked) = game.try_save("items.csv").unwrap();
    game.linked.extend(linked);
    let attack = |text: &str| {
        let game = game.take(&[("items.csv", text)]);
        (game.at("budget.items.entries.axe.stats.attack"), game.reports[0].comparison.as_ref().unwrap().conflicts.total)
    };
    assert_eq!(attack(&copy.replace("14", "15")), (json!(15), 0));
    // A colleague has gone on from the original.
    assert_eq!(attack(&ITEMS.replace("30", "33")), (json!(14), 0));
}

#[test]
fn a_column_of_references_stays_one_of_ids_or_one_of_names() {
    let roster = ("enemies.csv", "id,name,hp,cost\ne1,Imp,10,1\ne2,Bat,4,2\nogre,Ogre,50,5\n");
    let waves = |[a, b, c]: [&str; 3]| format!("wave,enemy,count\n1,{a},5\n2,{b},6\n3,{c},2\n");
    let renamed = |cells, field: &str| {
        let game = Game::of(&[roster, ("waves.csv", &waves(cells))]);
        let game = game.set(json!({format!("spawn.enemies.e1.{field}"): "x1"}));
        game.set(json!({format!("spawn.enemies.ogre.{field}"): "brute"})).saved("waves.csv")
    };
    let (ids, names) = (["e1", "e2", "ogre"], ["Imp", "Bat", "Ogre"]);
    assert_eq!((renamed(ids, "id"), renamed(ids, "name")), (waves(["x1", "e2", "brute"]), waves(ids)));
    assert_eq!((renamed(names, "id"), renamed(names, "name")), (waves(names), waves(["x1", "Bat", "brute"])));

    let cards = ("cards.csv", "id,name,type,cost,damage,block\nC1,Jab,Attack,1,6,\nduck,Duck,Skill,1,,5\n");
    let starter = |jab: &str, duck: &str| format!("Card,Copies\n{jab},6\n{duck},3\n");
    let renamed = |text: String, field: &str| {
        let game = Game::of(&[cards, ("starter.csv", &text)]);
        game.set(json!({format!("runs.cards.duck.{field}"): "Dodge"})).saved("starter.csv")
    };
    assert_eq!(renamed(starter("Jab", "Duck"), "name"), starter("Jab", "Dodge"));
    assert_eq!(renamed(starter("Jab", "Duck"), "id"), starter("Jab", "Duck"));
    assert_eq!(renamed(starter("C1", "duck"), "id"), starter("C1", "Dodge"));
}

#[test]
fn a_project_file_carries_its_links_and_no_other_table() {
    let game = Game::of(&[("a.yaml", &(game(1, 5) + "secret: pay\n"))])
        .set(json!({"budget.items.entries.bow.stats.attack": 7}));
    let text = save_with_links(&game.project, &game.linked);
    assert!(!text.contains("secret"));
    let project = Project::open(text.as_bytes()).unwrap();
    assert_eq!(project, game.project);

    let elsewhere = Game { project, linked: links_in(text.as_bytes()).into_iter().map(|own| own.1).collect(), ..game };
    assert_eq!(save_with_links(&elsewhere.project, &elsewhere.linked), text);
    let newer = self::game(3, 6);
    assert_eq!(elsewhere.take(&[("a.yaml", &newer)]).saved("a.yaml"), newer.replace('2', "7"));
}

#[test]
fn a_partial_table_changes_only_its_filled_cells() {
    let game = Game::of(&[("items.csv", ITEMS)]).take(&[("update.csv", "id,tier,attack\naxe,,9\n")]);
    assert_eq!(
        [game.at("budget.items.entries.axe.fields.tier"), game.at("budget.items.entries.axe.stats.attack")],
        [1, 9]
    );
}

#[test]
fn a_row_that_goes_from_text_with_formulas_leaves_its_place() {
    let text = "Name,Cost,HP,Threat\nImp,5,20,=B2*C2\nBat,8,30,=B3*C3\nTotal,=SUM(B2:B3),,\n";
    let game = Game::of(&[("roster.csv", text)]);
    assert_eq!(game.project.spawn.as_ref().unwrap().enemies.len(), 2);
    let game = game.edit(Edit::Remove(path(&game.project, "spawn.enemies.imp")));
    let (saved, linked) = game.try_save("roster.csv").unwrap();
    assert_eq!(saved, text.replace("Imp,5,20,=B2*C2", ",,,"));
    assert_eq!(
        Game { linked, ..game }.set(json!({"spawn.enemies.bat.hp": 31})).saved("roster.csv"),
        saved.replace("30", "31")
    );
}

#[test]
fn a_move_that_the_file_changes_leaves_the_designers_edit_of_another() {
    let text = "name,hp,move 1 type,move 1 value,move 2 type,move 2 value\nImp,9,Attack,3,Defend,5\nOwl,8,,,Attack,2\n";
    let game = Game::of(&[("foes.csv", text)])
        .set(json!({"runs.enemies.imp.intents.1.value": 6, "runs.enemies.owl.intents.0.value": 1}));
    let newer = text.replace(",3,", ",4,");
    let game = game.take(&[("foes.csv", &newer)]);
    assert_eq!(game.at("runs.enemies.imp.intents.0.value"), 4);
    assert_eq!(game.saved("foes.csv"), newer.replace(",5\n", ",6\n").replace(",2\n", ",1\n"));
}

proptest! {
    #![proptest_config(quick(40))]

    /// The designer edits one column and a colleague another, of two files of one list.
    #[test]
    fn no_order_of_edits_newer_versions_and_saves_loses_a_change(steps in prop::collection::vec((0..4, 0..4_usize, 1..90_u32), 1..12)) {
        let text = |file: usize, cells: &[[u32; 2]; 4]| {
            let rows = [2 * file, 2 * file + 1].map(|row| format!("row{row},{},{}\n", cells[row][0], cells[row][1]));
            format!("id,mine,theirs\n{}", rows.concat())
        };
        let names = ["weapons.csv", "armors.csv"];
        let (mut on_disk, mut wanted) = ([[1, 1]; 4], [[1, 1]; 4]);
        let mut game = Game::of(&[(names[0], &text(0, &on_disk)), (names[1], &text(1, &on_disk))]);
        for (kind, row, value) in steps.into_iter().chain([(3, 0, 0), (3, 2, 0)]) {
            let (file, name) = (row / 2, names[row / 2]);
            match kind {
                0 => {
                    wanted[row][0] = value;
                    game = game.set(json!({format!("budget.items.entries.row{row}.stats.mine"): value}));
                }
                1 => (on_disk[row][1], wanted[row][1]) = (value, value),
                _ => game = game.take(&[(name, &text(file, &on_disk))]),
            }
            if kind == 3 {
                let (saved, linked) = game.try_save(name).unwrap();
                prop_assert_eq!(saved, text(file, &wanted));
                on_disk[2 * file..][..2].copy_from_slice(&wanted[2 * file..][..2]);
                game.linked.retain(|own| own.file.name != name);
                game.linked.extend(linked);
            }
        }
    }
}

#[test]
fn a_pasted_range_gives_back_only_the_cells_that_changed_where_they_are() {
    let blocks = |text: &str| {
        let game = Game::of(&[("items", text)]);
        let game = game.edit(Edit::Remove(path(&game.project, "budget.items.entries.a")));
        let game = game.set(json!({
            "budget.items.entries.b.stats.hp": 21, "budget.items.entries.c.stats.hp": 31,
            "budget.items.entries.d.stats.attack": 9.5,
        }));
        let Linked { link, file } = game.linked[0].clone();
        let order = SaveOrder { file, links: vec![link], is_pasted: true, ..SaveOrder::default() };
        let blocks = revise(&order, &game.project).unwrap().blocks;
        blocks.map(|all| Vec::from_iter(all.into_iter().map(|own| format!("{} {}", own.address, own.text))))
    };
    let text = "id,slot,hp,attack\na,hand,10,1.3\nb,hand,20,2.5\nc,head,30,3.8\nd,head,40,5.1\n";
    assert_eq!(blocks(&text.replace(',', "\t")).unwrap(), ["C3:C4 21\n31\n", "D5 9.5\n"]);
    assert_eq!(blocks(text), None);
}

#[test]
fn a_row_that_leaves_one_joined_file_stays_and_is_named() {
    let prices = "id,price\npike,3\nmaul,8\nawl,1\n";
    let game = Game::of(&[("items.csv", "id,damage\npike,4\nmaul,9\nawl,1\n")]).take(&[("item_prices.csv", prices)]);
    let newer = game.take(&[("item_prices.csv", &prices.replace("awl,1\n", ""))]);
    let named = newer.reports[0]
        .summary
        .effects
        .iter()
        .find(|(own, _)| *own == crate::exchange::import::Effect::RowsHeldElsewhere);
    assert_eq!(
        (&named.unwrap().1.first, newer.at("budget.items.entries.awl.stats.damage")),
        (&vec!["awl".to_owned()], json!(1))
    );
}

#[test]
fn a_roster_keeps_its_other_columns_as_the_newest_file_has_them() {
    let text = "name,cost,hp,sprite,speed\nNewt,5,20,newt.png,3\nToad,9,60,,2\n";
    let game = Game::of(&[("roster.csv", text)]);
    assert_eq!(game.at("spawn.enemies.newt.unmodelled"), json!({"sprite": "newt.png", "speed": "3"}));
    assert_eq!((game.saved("roster.csv"), game.unsaved("roster.csv")), (text.into(), 0));
    let newer = game.take(&[("roster.csv", &text.replace("newt.png,3", ",4"))]);
    assert_eq!(newer.at("spawn.enemies.newt.unmodelled"), json!({"speed": "4"}));
}

#[test]
fn a_copied_enemy_is_saved_with_the_columns_that_are_only_kept() {
    let text = "id,hp,cost,Sprite,Loot ID\nbat,5,1,bat.png,007\norc,50,8,orc.png,012\n";
    let game = Game::of(&[("roster.csv", text)]);
    let mut row = game.at("spawn.enemies.orc");
    row["id"] = "ogre".into();
    let copied = game.edit(Edit::Insert { list: path(&game.project, "spawn.enemies"), index: usize::MAX, row });
    assert_eq!(copied.saved("roster.csv"), format!("{text}ogre,50,8,orc.png,012\n"));
}
