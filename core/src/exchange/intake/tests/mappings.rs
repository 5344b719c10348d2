//! What the designer says of a table's columns: their measures, their uses, and the rows that they are of.

use super::*;
use crate::exchange::import::{Effect, Mapping, Measure};
use crate::problem::Code;

const WAVES: &str = "enemy,count,start\nimp,5,2\norc,2,3.5\n";
const WEAPONS: &str = "id,name,tier,attack\naxe,Axe,1,10\nbow,Bow,2,20\n";
const PRICES: &str = "id,price,crit\nbow,90,3\naxe,40,1\n";

fn in_minutes(parts: &mut [Part]) {
    parts[0].plan.measures.insert("start".into(), Measure::Minutes);
}

#[test]
fn a_measure_holds_for_reading_saving_and_newer_versions() {
    assert_eq!(Game::of(&[("waves.csv", WAVES)]).reports[0].summary.measures, [(2, Measure::Seconds)]);
    let game = Game::new().take_with(&[("waves.csv", WAVES)], Vec::new(), in_minutes);
    assert_eq!(
        (game.at("spawn.events.1.at"), &*game.reports[0].summary.measures),
        (json!(210), &[(2, Measure::Minutes)][..])
    );
    assert_eq!(game.set(json!({"spawn.events.0.at": 90})).saved("waves.csv"), WAVES.replace("5,2", "5,1.5"));

    let newer = game.take(&[("waves.csv", "start,enemy,count\n2,imp,5\n3,orc,2\n")]);
    assert_eq!([newer.at("spawn.events.0.at"), newer.at("spawn.events.1.at")], [json!(120), json!(180)]);
    let corrected = Game::of(&[("waves.csv", WAVES)]).take_with(&[("waves.csv", WAVES)], Vec::new(), in_minutes);
    assert_eq!(corrected.at("spawn.events.0.at"), json!(120));
}

#[test]
fn a_mapping_by_hand_is_proposed_in_another_project_for_the_same_headers() {
    let table = table::read(b"who,many,when\nimp,5,2\n", &Options::default()).unwrap();
    let mut plan = Plan::guess(&table, Destination::Waves, &Project::empty(), &[]);
    ["enemy", "count", "start"].into_iter().enumerate().for_each(|(at, name)| plan.map(&table, at, Some(name)));
    plan.measures.insert("when".into(), Measure::Minutes);
    let take = |text| Game::new().take_with(&[("b.csv", text)], Vec::from_iter(Mapping::of(&table, &plan)), |_| ());

    let game = take("when,who,many\n3,orc,7\n4,imp,9\n");
    assert_eq!([game.at("spawn.events.0.at"), game.at("spawn.events.0.count")], [json!(180), json!(7)]);
    assert_eq!(take("why,who,many\n3,orc,7\n4,imp,9\n").lists, [Some("items")]);
}

fn joined() -> [Game; 2] {
    let (weapons, prices) = (("weapons.csv", WEAPONS), ("item_prices.csv", PRICES));
    [Game::of(&[weapons, prices]), Game::of(&[weapons]).take(&[prices])]
}

#[test]
fn a_second_table_is_joined_by_id_and_each_gets_its_own_columns_back() {
    for game in joined() {
        assert_eq!(game.at("budget.items.entries.bow.stats"), json!({"attack": 20, "crit": 3}));
        assert_eq!(game.at("budget.items.price"), json!("price"));
        let game =
            game.set(json!({"budget.items.entries.bow.stats.attack": 25, "budget.items.entries.axe.stats.crit": 2}));
        assert_eq!(game.saved("weapons.csv"), WEAPONS.replace("20", "25"));
        assert_eq!(game.saved("item_prices.csv"), PRICES.replace(",1\n", ",2\n"));
        assert_eq!([game.unsaved("weapons.csv"), game.unsaved("item_prices.csv")], [0, 0]);

        let copy = Edit::duplicate(&game.project, &path(&game.project, "budget.items.entries.bow"), |name| {
            format!("Long{name}")
        });
        let game = game.edit(copy.unwrap());
        assert!(
            game.saved("weapons.csv").ends_with(",LongBow,2,25\n")
                && game.saved("item_prices.csv").ends_with(",90,3\n")
        );
        assert_eq!([game.unsaved("weapons.csv"), game.unsaved("item_prices.csv")], [0, 0]);
    }
}

#[test]
fn a_row_that_a_joined_table_loses_stays_and_an_edit_with_no_cell_is_listed() {
    for game in joined() {
        let game = game.take(&[("item_prices.csv", "id,price,crit\nbow,95,3\n")]);
        assert_eq!(
            [game.at("budget.items.entries.axe.stats.attack"), game.at("budget.items.entries.bow.fields.price")],
            [10, 95]
        );
        let game = game.set(json!({"budget.items.entries.axe.stats.crit": 2}));
        assert_eq!(
            (game.saved("item_prices.csv").lines().count(), game.unsaved("weapons.csv")),
            (2, 2),
            "its price and crit are in no file"
        );
    }
}

#[test]
fn a_window_in_one_column_is_saved_in_its_own_style() {
    let text = "name,cost,window\nImp,5,0:00 – 3:00\nOrc,9,2:00~end\nHag,12,4:00-9:00\n";
    let game = Game::of(&[("roster.csv", text)]);
    assert_eq!(game.saved("roster.csv"), text);
    let edited = game.set(json!({"spawn.enemies.imp.to": 200, "spawn.enemies.orc.from": 65}));
    assert_eq!(edited.saved("roster.csv"), text.replace("3:00", "3:20").replace("2:00", "1:05"));
    assert_eq!(
        (
            edited.unsaved("roster.csv"),
            game.take(&[("roster.csv", &edited.saved("roster.csv"))]).at("spawn.enemies.imp.to")
        ),
        (0, json!(200))
    );
}

#[test]
fn further_enemies_of_a_wave_are_kept_and_listed_as_not_simulated() {
    let waves = "Minute,Enemy A,Enemy B,Min Alive,Big one,Notes\n0,imp,,5,,calm\n1,imp,orc,9,hag,\n";
    let game = Game::of(&[("enemies.csv", "name,hp\nImp,5\nOrc,9\nHag,90\n"), ("waves.csv", waves)]);
    assert_eq!(game.at("spawn.events.1.unmodelled"), json!({"Enemy B": "orc", "Big one": "hag"}));
    assert!(
        game.reports[1]
            .summary
            .effects
            .iter()
            .any(|(effect, names)| *effect == Effect::FieldsUnmodelled && names.total == 2)
    );
    let codes: Vec<_> = game.project.spawn.as_ref().unwrap().misfits().iter().map(|own| own.code).collect();
    assert_eq!((codes, game.saved("waves.csv")), (vec![Code::PartlyModelled], waves.into()));
}

#[test]
fn a_card_that_is_not_played_as_written_is_known() {
    let cards =
        "name,type,cost,damage,description\nJab,Attack,1,6,Deal 6.\nGale,Attack,X,40,\nEcho,Skill,1,,Copy a card.\n";
    let runs = Game::of(&[("cards.csv", cards)]).project.runs.unwrap();
    assert_eq!(Vec::from_iter(runs.cards.iter().map(|card| card.is_misplayed())), [false, true, true]);
    assert_eq!(runs.misfits().iter().filter(|own| own.code == Code::PartlyModelled).count(), 2);
}

#[test]
fn a_row_that_both_joined_files_gain_is_one_row() {
    let (weapons, prices) = (format!("{WEAPONS}cap,Cap,3,30\n"), format!("{PRICES}cap,120,5\n"));
    let newer = [("weapons.csv", &*weapons), ("item_prices.csv", &*prices)];
    for game in joined() {
        for game in
            [game.take(&newer), game.take(&newer[..1]).take(&newer[1..]), game.take(&newer[1..]).take(&newer[..1])]
        {
            assert_eq!(game.at("budget.items.entries").as_array().unwrap().len(), 3);
            assert_eq!(game.at("budget.items.entries.cap.stats"), json!({"attack": 30, "crit": 5}));
            assert_eq!([game.saved("weapons.csv"), game.saved("item_prices.csv")], [&*weapons, &*prices]);
        }
    }
}
