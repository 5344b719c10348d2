use std::fs;

use ballast_core::exchange::archive;
use ballast_core::exchange::table::unzip;
use serde_json::{Value as Json, json};

use crate::{assert_refused, ballast, folder, json_of};

const ENEMIES: &str = "name,hp,damage\nImp,10,2\nOrc,40,5\n";
const GAME: [(&str, &str); 3] = [
    ("game/enemies.csv", ENEMIES),
    ("game/stage/waves.csv", "wave,enemy,count\n1,Imp,5\n2,Orc,2\n"),
    ("game/broken.json", "[{"),
];

#[test]
fn a_folder_comes_in_and_an_edit_goes_back_unless_the_file_has_changed() {
    let folder = folder("import", &GAME);
    let call = |call: &str| {
        let (status, output, _) = ballast(&folder, &format!("{call} --json"));
        (status, serde_json::from_str::<Json>(&output).unwrap())
    };
    let (file, project) = (folder.join("game/enemies.csv"), "p.ballast.json");
    let (_, imported) = call(&format!("import game --out {project}"));
    let tables = json!([
        {"file": "enemies.csv", "sheet": null, "list": "spawn.enemies", "rows": 2},
        {"file": "waves.csv", "sheet": null, "list": "spawn.events", "rows": 2},
    ]);
    assert_eq!(imported["tables"], tables);
    assert_eq!(imported["questions"][1], json!({"code": "player_power", "path": "spawn.players.novice.dps"}));
    assert_eq!(call(&format!("check {project}")).1["verdict"], "incomplete");

    for hp in ["11", "12"] {
        call(&format!("edit {project} --set spawn.enemies.imp.hp={hp} --out {project}"));
        assert_eq!(call(&format!("save {project} game/enemies.csv")).1["files"][0]["cells"], 1);
        assert_eq!(fs::read_to_string(&file).unwrap(), ENEMIES.replace("10", hp));
    }

    let theirs = ENEMIES.replace("10", "12").replace("40", "44");
    fs::write(&file, &theirs).unwrap();
    call(&format!("edit {project} --set spawn.enemies.imp.hp=13 --out {project}"));
    assert_eq!(call(&format!("save {project} game/enemies.csv")).0, 1);
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs);
    call(&format!("import game --into {project} --out {project}"));
    assert_eq!(call(&format!("save {project} game/enemies.csv game/stage/waves.csv")).0, 0);
    assert_eq!(fs::read_to_string(&file).unwrap(), theirs.replace("12", "13"));
}

#[test]
fn a_file_that_cannot_come_in_is_named_and_nothing_is_written() {
    let folder = folder("import-refused", &[GAME[0], GAME[2], ("doubt.tsv", "name\tcost\nImp\t1,250\n")]);
    assert_refused(
        &folder,
        "import game/enemies.csv game/broken.json --out p.json",
        "broken.json: the JSON ends too soon",
    );
    assert_refused(&folder, "import doubt.tsv --out p.json", "cost can be read in two ways");
    assert!(!folder.join("p.json").exists());
    ballast(&folder, "import game/enemies.csv --out p.json");
    assert_refused(&folder, "save p.json doubt.tsv", "not linked to this file");
}

#[test]
fn a_newer_data_file_is_merged_and_does_not_undo_an_edit_unasked() {
    let cards = r#"{"cards": {"Hit": {"damage": 6}, "Duck": {"block": 5}}}"#;
    let folder = folder("import-data", &[("cards.json", cards), ("newer/cards.json", &cards.replace('5', "7"))]);
    let values = || {
        let project: Json = serde_json::from_slice(&fs::read(folder.join("p.json")).unwrap()).unwrap();
        json!([project["runs"]["cards"][0]["damage"], project["runs"]["cards"][1]["block"]])
    };
    ballast(&folder, "import cards.json --out p.json");
    ballast(&folder, "edit p.json --set runs.cards.Hit.damage=20 --out p.json");
    assert_eq!(ballast(&folder, "import cards.json --into p.json --out p.json").0, 0);
    assert_eq!(values(), json!([20, 5]));
    assert_eq!(ballast(&folder, "import newer --into p.json --out merged.json").0, 0);
    let merged: Json = serde_json::from_slice(&fs::read(folder.join("merged.json")).unwrap()).unwrap();
    assert_eq!([&merged["runs"]["cards"][0]["damage"], &merged["runs"]["cards"][1]["block"]], [20, 7]);
    assert_eq!(merged["links"], json!([{"data": "deck_cards", "text": cards.replace('5', "7")}]));

    let mut project: Json = serde_json::from_slice(&fs::read(folder.join("p.json")).unwrap()).unwrap();
    project["links"] = json!([]);
    fs::write(folder.join("p.json"), project.to_string()).unwrap();
    assert_refused(&folder, "import newer --into p.json --out p.json", "cards.json: the project lacks its earlier");
    ballast(&folder, "import newer --into p.json --out p.json --overwrite");
    assert_eq!(values(), json!([6, 7]));
}

#[test]
fn a_folder_of_assets_gets_only_its_changed_files() {
    let files = [("foes/imp.yaml", "hp: 10\nattack: 2\n"), ("foes/deep/orc.yaml", "hp: 40 # big\nattack: 5\n")];
    let folder = folder("import-assets", &files);
    let (_, output, _) = ballast(&folder, "import foes --out p.json --json");
    let list = serde_json::from_str::<Json>(&output).unwrap()["tables"][0]["list"].as_str().unwrap().to_owned();
    for hp in ["41", "42"] {
        ballast(&folder, &format!("edit p.json --set {list}.orc.stats.hp={hp} --out p.json"));
        assert_eq!(ballast(&folder, "save p.json foes").0, 0);
        assert_eq!(
            files.map(|(name, _)| fs::read_to_string(folder.join(name)).unwrap()),
            files.map(|(_, text)| text.replace("40", hp))
        );
    }
}

#[test]
fn a_folder_of_tables_and_a_zip_are_saved_as_they_were_imported() {
    let folder = folder("save-folder", &[GAME[0], GAME[1], ("game/notes.csv", "key,text\nhi,Hello\n")]);
    let entries = [GAME[0], GAME[1], ("game/art.png", "pixels")].map(|(name, text)| (name.to_owned(), text.into()));
    fs::write(folder.join("game.zip"), archive(entries.clone().into_iter()).unwrap()).unwrap();
    let edit = "--set spawn.enemies.imp.hp=11 --set spawn.events.1.count=3";
    let edited = [ENEMIES.replace("10", "11"), GAME[1].1.replace("Orc,2", "Orc,3")];

    for (path, project) in [("game", "a.json"), ("game.zip", "b.json")] {
        ballast(&folder, &format!("import {path} --out {project}"));
        assert_eq!(ballast(&folder, &format!("edit {project} {edit} --out {project}")).0, 0);
        for cells in [1, 0] {
            let saved = json_of(&folder, &format!("save {project} {path}"));
            assert_eq!(Vec::from_iter(saved["files"].as_array().unwrap().iter().map(|own| &own["cells"])), [cells; 2]);
        }
    }
    assert_eq!([GAME[0].0, GAME[1].0].map(|name| fs::read_to_string(folder.join(name)).unwrap()), edited);
    let zipped = unzip(&fs::read(folder.join("game.zip")).unwrap()).unwrap();
    assert_eq!(zipped.len(), 3);
    for (name, text) in [(GAME[0].0, &*edited[0]), (GAME[1].0, &edited[1]), ("game/art.png", "pixels")] {
        assert!(zipped.contains(&(name.into(), text.into())), "{name}");
    }

    // One changed file stops them all, and its earlier copy does not stand in for it.
    fs::copy(folder.join(GAME[1].0), folder.join("game/backup.csv")).unwrap();
    fs::write(folder.join(GAME[1].0), GAME[1].1).unwrap();
    ballast(&folder, "edit a.json --set spawn.enemies.imp.hp=12 --out a.json");
    assert_eq!(ballast(&folder, "save a.json game").0, 1);
    assert_eq!(fs::read_to_string(folder.join(GAME[0].0)).unwrap(), edited[0]);
}

#[test]
fn what_rests_on_a_guess_is_provisional_also_after_an_export() {
    let pool = "affix_id,stat,value\nkeen,damage,0.5\nswift,attack_speed,0.25\n";
    let folder = folder("import-provisional", &[("game/pool.csv", pool)]);
    ballast(&folder, "import game/pool.csv --out p.json");
    ballast(&folder, "export p.json --out out");
    ballast(&folder, "import out --out again.json");
    for path in ["p.json", "game", "out/pool.tuned.json", "again.json"] {
        let call = |call: &str| serde_json::from_str::<Json>(&ballast(&folder, &call.replace("PATH", path)).1).unwrap();
        // Six items with one prefix each: (1 + 4 × 0.5) × (1 + 2 × 0.25).
        let figure = call("figures PATH affixes.strongest.dps --json")["figures"]["affixes.strongest.dps"].take();
        assert_eq!(json!([figure["mean"], figure["provisional"]]), json!([4.5, true]), "{path}");
        assert_eq!(call("check PATH --json")["verdict"], "incomplete", "{path}");
    }
    ballast(&folder, "edit p.json --set affixes.wall.runaway=4 --out p.json");
    assert!(ballast(&folder, "check p.json").1.contains("multiplier 4.5) (provisional)"));
}
