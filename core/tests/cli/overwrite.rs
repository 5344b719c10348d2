//! The command replaces only what Ballast has seen.

use ballast_core::exchange::folder::{DataFile, read};
use serde_json::json;

use super::*;

const UNSEEN: &str = "it holds something that Ballast has neither written nor imported";

fn text(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

fn edit(folder: &Path, file: &str, change: impl FnOnce(&mut Json)) {
    let mut json = serde_json::from_str(&text(folder, file)).unwrap();
    change(&mut json);
    fs::write(folder.join(file), format!("{json:#}")).unwrap();
}

fn add_item(json: &mut Json) {
    let mut item = json["items"][0].clone();
    item["id"] = json!("by_hand");
    json["items"].as_array_mut().unwrap().push(item);
}

#[test]
fn a_pipeline_repeats_its_export_until_a_file_is_edited_there() {
    let folder = folder("overwrite", &[("game.ballast.json", &without_goals())]);
    let call = "export game.ballast.json --out out";
    let set_limit = |limit: u32| edit(&folder, "game.ballast.json", |json| json["spawn"]["max_alive"] = json!(limit));
    for limit in [71, 72] {
        set_limit(limit);
        json_of(&folder, call);
        assert!(text(&folder, "out/starfall.tuned.json").contains(&format!("\"max_alive\": {limit}")));
    }

    edit(&folder, "out/items.json", add_item);
    set_limit(73);
    assert_refused(&folder, call, &format!("items.json: {UNSEEN}"));
    assert!(text(&folder, "out/items.json").contains("by_hand"));
    assert!(text(&folder, "out/starfall.tuned.json").contains("\"max_alive\": 72"));

    json_of(&folder, &format!("{call} --overwrite"));
    assert!(!text(&folder, "out/items.json").contains("by_hand"));
    set_limit(74);
    json_of(&folder, call);
}

#[test]
fn a_folder_without_a_record_is_taken_over_while_the_project_is_unchanged() {
    let folder = folder("overwrite-unrecorded", &[("game.ballast.json", &without_goals())]);
    let call = "export game.ballast.json --out out";
    let forget = || fs::remove_file(folder.join("out/.ballast-written")).unwrap();
    json_of(&folder, call);
    forget();
    json_of(&folder, call);
    forget();

    edit(&folder, "game.ballast.json", |json| json["spawn"]["max_alive"] = json!(71));
    assert_refused(&folder, call, &format!("starfall.tuned.json: {UNSEEN}"));
}

#[test]
fn data_files_that_changed_since_the_project_imported_them_stay() {
    let files = DATA.map(|(name, text)| DataFile { name: name.into(), bytes: text.into() });
    let project = json!({"format": 1, "budget": read(&files, None).unwrap().design});
    let folder = data_folder("overwrite-beside", &[("game.ballast.json", &project.to_string())]);

    edit(&folder, "data/items.json", add_item);
    assert_refused(&folder, "export . --out data", &format!("items.json: {UNSEEN}"));

    // Without the project, the files themselves are the input.
    fs::remove_file(folder.join("game.ballast.json")).unwrap();
    json_of(&folder, "export . --out data");
    assert!(text(&folder, "data/items.json").contains("by_hand"));
}

#[test]
fn tune_replaces_its_input_and_its_own_output_but_no_other_file() {
    let wall = serde_json::from_str::<Json>(STARFALL).unwrap()["affixes"]["wall"].take();
    let (goals, free) = (json!([{"metric": "affixes.needed", "max": 2}]), json!([{"path": "affixes.wall.gear"}]));
    let project = json!({"format": 1, "affixes": {"wall": wall}, "goals": goals, "free": free}).to_string();
    let folder = folder("overwrite-tune", &[("in.json", &project), ("other.json", STARFALL)]);

    json_of(&folder, "tune in.json --out out.json");
    edit(&folder, "in.json", |json| json["goals"][0]["max"] = json!(1.9));
    json_of(&folder, "tune in.json --out out.json");
    json_of(&folder, "tune in.json --out in.json");

    assert_refused(&folder, "tune in.json --out other.json", &format!("other.json: {UNSEEN}"));
    assert_eq!(text(&folder, "other.json"), STARFALL);
    json_of(&folder, "tune in.json --out other.json --overwrite");
}
