//! Folders of assets and resources.

use std::io::Read;

use super::trees::UNITY_HEAD;
use super::*;
use crate::exchange::archive;
use crate::exchange::folder::DataFile;
use crate::exchange::intake::gather;

fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    archive(files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().into()))).unwrap()
}

fn unzip(bytes: &[u8]) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let file = |index| {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().into_owned(), text)
    };
    (0..count).map(file).collect()
}

fn asset(name: &str, hp: u32, drop: &str) -> String {
    format!("{UNITY_HEAD}  m_Name: {name}\n  hp: {hp}\n  drop: {drop}\n")
}

fn resource(script: &str, properties: &str) -> String {
    format!(
        "[gd_resource type=\"Resource\" format=3 uid=\"uid://b1\"]\n\n[ext_resource type=\"Script\" path=\"res://{script}.gd\" id=\"1\"]
[ext_resource type=\"Resource\" path=\"res://loot/wing.tres\" id=\"2\"]\n\n[resource]\nscript = ExtResource(\"1\")\n{properties}\n"
    )
}

#[test]
fn each_asset_is_a_row_of_its_scripts_sheet_and_a_reference_is_a_name() {
    let wing = asset("Wing", 0, "1").replace("5c1", &"7a".repeat(16));
    let folder = zip(&[
        ("Pond/Moth.asset", &asset("Moth", 4, "{fileID: 11400000, guid: abc, type: 2}")),
        ("Pond/Deep/Toad.asset", &asset("Old Toad", 9, "{fileID: 0}")),
        ("Pond/Wing.asset", &wing),
        ("Pond/Wing.asset.meta", "fileFormatVersion: 2\nguid: abc\n"),
        ("Pond/Foe.cs.meta", "guid: 5c1\r\n"),
        ("Pond/Moth.tres", "[gd_resource]\n[sub_resource id=1]\n0:1/terrain = 0\n"),
        ("Pond/Light.asset", "\0\0\0\x01\x02"),
    ]);
    let table = read(&folder, &Options::default()).unwrap();
    assert_eq!(outline(&table), "id|name|hp|drop / Moth|Moth|4|Wing / Toad|Old Toad|9|");
    assert_eq!((table.format, table.sheets), (Format::Folder, vec!["Foe".into(), "Pond (7a7a7a7a)".into()]));
}

#[test]
fn json_files_that_are_alike_are_a_row_each_and_their_folders_are_sheets() {
    let files = [
        ("game/foes/moth.json", r#"{"name": "Moth", "hp": 4, "moves": [{"hit": 1}]}"#),
        ("game/foes/toad.json", "{\n  \"name\": \"Toad\",\n  \"hp\": 9\n}\n"),
        ("game/items/cap.json", r#"{"price": 3, "stats": {"hp": 1}}"#),
        ("game/items/hat.json", r#"{"price": 5, "stats": {"hp": 2}}"#),
        ("game/lists/coats.json", r#"{"version": 1, "by": "Kim", "coats": [{"hp": 1}]}"#),
        ("game/lists/rings.json", r#"{"version": 1, "by": "Kim", "rings": [{"hp": 1}]}"#),
        ("game/maps/a.json", r#"{"name": "A", "waves": [{"time": 1}]}"#),
        ("game/maps/b.json", r#"{"name": "B", "waves": [{"time": 1}]}"#),
        ("game/settings.json", r#"{"volume": 1, "speed": 2}"#),
    ];
    let dropped = gather(files.map(|(name, text)| DataFile { name: name.into(), bytes: text.into() }).into()).unwrap();
    let names = Vec::from_iter(dropped.iter().map(|file| file.name.as_str()));
    assert_eq!(names, ["settings.json", "coats.json", "rings.json", "a.json", "b.json", "game/"]);

    let (folder, options) = (&dropped[5].bytes, Options::default());
    let table = read(folder, &options).unwrap();
    assert_eq!(outline(&table), "id|name|hp|moves.0.hit / moth|Moth|4|1 / toad|Toad|9|");
    assert_eq!(table.sheets, ["foes", "items"]);
    let added = vec![vec![text("eft"), text("Eft"), Value::Number(1.0)]];
    let saved = save_back(folder, &options, &Patch { added, ..set(1, 2, Value::Number(5.0)) }, false).unwrap();
    let changed = [
        (files[0].0.into(), files[0].1.replace('4', "5")),
        ("game/foes/eft.json".into(), files[1].1.replace("Toad", "Eft").replace('9', "1")),
    ];
    assert_eq!(unzip(&changed_files(folder, &saved.bytes).unwrap().zip.unwrap()), changed);
}

#[test]
fn a_broken_file_is_named() {
    let folder = zip(&[("a/moth.tres", &resource("foe", "hp = 4")), ("a/toad.tres", &resource("foe", "hp = ]"))]);
    let cause = TableRefusal::Mistake { syntax: Syntax::Godot, line: 8 };
    assert_eq!(read(&folder, &Options::default()), Err(TableRefusal::InFile("a/toad.tres".into(), cause.into())));
}

#[test]
fn a_save_gives_back_the_files_that_change() {
    let (moth, toad) =
        (resource("foe", "hp = 4.0\ndrop = ExtResource(\"2\")"), resource("foe", "size = Vector2(1, 2)"));
    let (newt, wing) = (resource("foe", "hp = 15.0"), resource("item", "price = 3"));
    let folder = zip(&[("a/moth.tres", &moth), ("a/toad.tres", &toad), ("a/newt.tres", &newt), ("b/wing.tres", &wing)]);
    let options = Options::default();
    assert_eq!(
        outline(&read(&folder, &options).unwrap()),
        "id|hp|drop|size.0|size.1 / moth|4.0|wing|| / toad|||1|2 / newt|15.0|||"
    );
    assert_eq!(save_back(&folder, &options, &Patch::default(), false).unwrap().bytes, folder);

    let patch = Patch {
        cells: vec![(2, 1, Value::Number(9.0)), (2, 4, Value::Number(3.0))],
        added: vec![vec![text("eft"), Value::Number(1.0)]],
        ..Patch::default()
    };
    let saved = save_back(&folder, &options, &patch, false).unwrap();
    let changed = [
        ("a/toad.tres".into(), resource("foe", "size = Vector2(1, 3)\nhp = 9.0")),
        ("a/eft.tres".into(), resource("foe", "hp = 1.0").replace(" uid=\"uid://b1\"", "")),
    ];
    assert_eq!(unzip(&changed_files(&folder, &saved.bytes).unwrap().zip.unwrap()), changed);
    let saved = save_back(&folder, &options, &Patch { removed: vec![2], ..Patch::default() }, false).unwrap();
    assert_eq!(
        changed_files(&folder, &saved.bytes),
        Some(ChangedFiles { zip: None, removed: vec!["a/toad.tres".into()] })
    );

    for column in [0, 2] {
        let refusal = PatchRefusal::Unwritable { line: Some(1), column: Some(column) };
        assert_eq!(save_back(&folder, &options, &set(1, column, text("other")), false), Err(refusal));
    }
    let escaping = Patch { added: vec![vec![text("../eft")]], ..Patch::default() };
    assert!(matches!(save_back(&folder, &options, &escaping, false), Err(PatchRefusal::BadKey { .. })));
}

#[test]
fn some_of_its_files_make_a_newer_folder() {
    let folder = zip(&[("a/moth.toml", "hp = 4"), ("a/deep/toad.toml", "hp = 9")]);
    let with = |name, bytes: &[u8]| {
        with_newer_files(&folder, name, bytes).map(|own| outline(&read(&own, &Options::default()).unwrap()))
    };
    assert_eq!(with("toad.toml", b"hp = 10").unwrap(), "id|hp / moth|4 / toad|10");
    assert_eq!(with("moth/", &zip(&[("moth.toml", "hp = 5")])).unwrap(), "id|hp / moth|5 / toad|9");
    assert_eq!(with("newt.toml", b"hp = 1"), None);
}

#[test]
fn scripts_with_most_fields_in_common_are_one_sheet() {
    let shared = "cost = 1\nrarity = 2\ntime = 3\nsize = 4\ntext = 5";
    let folder = zip(&[
        ("a/corn.tres", &resource("seed", shared)),
        ("a/cactus.tres", &resource("cactus", &format!("{shared}\nthorns = 6"))),
        ("a/leek.tres", &resource("seed", shared)),
        ("a/rain.tres", &resource("weather", "time = 9\nsize = 2")),
    ]);
    let table = read(&folder, &Options::default()).unwrap();
    assert_eq!((table.rows.len(), table.columns.len(), table.sheets), (3, 7, vec!["seed".into(), "weather".into()]));
}
