use std::fs;

use serde_json::{Value as Json, json};

use crate::{assert_refused, ballast, folder};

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
    assert_eq!(merged["links"], json!([{"data": "cards", "text": cards.replace('5', "7")}]));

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
