//! The `ballast` command, called as a user calls it.
#![cfg(test)]

mod check;
mod curve;
mod deck;
mod draft;
mod edit;
mod export;
mod figures;
mod import;
mod intervals;
mod overwrite;
mod runs;
mod spawn;
mod stack;
mod table;
mod tune;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

const STARFALL: &str = include_str!("../../../public/samples/starfall.ballast.json");

const DATA: [(&str, &str); 5] = [
    ("data/budget.json", include_str!("../fixtures/budget-data/budget.json")),
    ("data/items.json", include_str!("../fixtures/budget-data/items.json")),
    ("data/enemies.json", include_str!("../fixtures/budget-data/enemies.json")),
    ("data/combat.json", include_str!("../fixtures/budget-data/combat.json")),
    ("data/upgrades.json", include_str!("../fixtures/budget-data/upgrades.json")),
];

/// The sample misses two goals on purpose, which fails a check.
fn without_goals() -> String {
    let mut project: Json = serde_json::from_str(STARFALL).unwrap();
    project["goals"] = Json::Null;
    project.to_string()
}

/// A fresh folder that holds these files.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    for (file, text) in files {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A fresh folder with the data files, which these add to or replace.
fn data_folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    folder(name, &[&DATA, files].concat())
}

#[track_caller]
fn assert_refused(folder: &Path, call: &str, want: &str) {
    let (status, output, errors) = ballast(folder, call);
    assert_eq!((status, output.as_str()), (2, ""), "{call}");
    assert!(errors.contains(want), "{call}: {errors}");
}

/// The exit status, standard output and standard error.
fn ballast(folder: &Path, call: &str) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ballast")).current_dir(folder).args(call.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn json_of(folder: &Path, call: &str) -> Json {
    let (status, output, errors) = ballast(folder, &format!("{call} --json"));
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn bad_input_exits_with_2_and_names_the_file_the_place_and_the_cause() {
    let folder = folder(
        "failures",
        &[
            ("good.json", STARFALL),
            ("wrong.json", &STARFALL.replace("\"hp\": 45", "\"hp\": \"lots\"")),
            ("cut.json", "{\"format\": 1,\n"),
            ("newer.json", "{\"format\": 2}"),
            ("bare.json", "{\"format\": 1}"),
            ("two/a.ballast.json", STARFALL),
            ("two/data/b.ballast.json", STARFALL),
        ],
    );

    for (call, want) in [
        ("spawn nowhere.json --player average", "ballast: nowhere.json: "),
        ("spawn wrong.json --player average", "wrong.json: spawn.enemies.light_fighter.hp: must be a number"),
        ("export wrong.json --out out", "wrong.json: spawn.enemies.light_fighter.hp: must be a number"),
        ("spawn cut.json --player average", "cut.json: the JSON ends too soon, at line 2"),
        ("spawn newer.json --player average", "newer.json: format: is 2"),
        ("spawn bare.json --player average", "bare.json: spawn: the project has no spawn system"),
        ("spawn good.json --player x", "good.json: spawn.players: there is no player \"x\"; the ids are: novice, "),
        ("spawn . --player average", ".: there is no *.ballast.json file"),
        ("spawn two --player average", "two: there are 2 project files here"),
        ("export good.json --out cut.json", "ballast: cut.json: "),
        ("spawn good.json --player average --runs 0", "--runs"),
        ("spawn good.json", "--player"),
    ] {
        assert_refused(&folder, &format!("{call} --json"), want);
    }
    assert!(!folder.join("out").exists());
}
