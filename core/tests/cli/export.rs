use ballast_core::exchange::export::export;
use ballast_core::exchange::folder::{DataFile, read};
use ballast_core::exchange::sheets::SheetKind;
use ballast_core::project::Project;
use serde_json::json;

use super::*;

#[test]
fn it_writes_the_files_of_the_dashboard() {
    let folder = folder("export", &[("game.ballast.json", &without_goals())]);
    let written = json_of(&folder, "export game.ballast.json --out new/out");
    let tuned = export(&Project::open(STARFALL.as_bytes()).unwrap()).remove(0);

    let names = [
        "starfall.tuned",
        "budget",
        "items",
        "enemies",
        "combat",
        "upgrades",
        "deck/cards",
        "deck/enemies",
        "deck/relics",
    ];
    let sheets = SheetKind::ALL.iter().map(|kind| kind.usual_name().to_owned());
    let names = names.map(|name| format!("{name}.json")).into_iter().chain(sheets);
    assert_eq!(written["files"], json!(names.map(|name| Path::new("new/out").join(name)).collect::<Vec<_>>()));
    assert_eq!(fs::read_to_string(folder.join("new/out").join(tuned.name)).unwrap(), tuned.text);

    let [project, data] = ["game.ballast.json", "new/out"].map(|path| json_of(&folder, &format!("check {path}")));
    for part in ["verdict", "budget", "suggested_costs", "assumed"] {
        assert_eq!(data[part], project[part], "{part}");
    }
    // The sheets have no place for reasons, so the builds' intended warnings come back as warnings.
    let split = |list: &Json| -> (Vec<Json>, Vec<Json>) {
        list.as_array().unwrap().iter().cloned().partition(|own| own["path"].as_str().unwrap().starts_with("affixes"))
    };
    let places = |list: &[Json]| {
        list.iter().map(|own| format!("{} {}", own["code"], own["path"])).collect::<std::collections::BTreeSet<_>>()
    };
    let ((warned, problems), (excused, intended)) = (split(&data["problems"]), split(&project["intended"]));
    assert_eq!((json!(problems), json!(intended)), (project["problems"].clone(), data["intended"].clone()));
    assert_eq!(places(&warned), places(&excused));
}

#[test]
fn a_data_folder_comes_out_as_it_went_in() {
    let folder = data_folder("export-data", &[]);
    assert_eq!(json_of(&folder, "export . --out out/data")["files"].as_array().unwrap().len(), 5);
    for (name, text) in DATA {
        assert_eq!(fs::read_to_string(folder.join("out").join(name)).unwrap(), text);
    }
}

#[test]
fn a_project_changes_only_its_edits_in_the_data_files_beside_it() {
    let files = DATA.map(|(name, text)| DataFile { name: name.into(), bytes: text.into() });
    let mut project = json!({"format": 1, "budget": read(&files, None).unwrap().design});
    project["budget"]["items"]["entries"][2]["stats"]["power"] = json!(24);

    for path in [".", "game.ballast.json"] {
        let folder = data_folder("export-edit", &[("game.ballast.json", &project.to_string())]);
        assert_eq!(ballast(&folder, &format!("export {path} --out data")).0, 0);
        for (name, text) in DATA {
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), text.replace("\"power\": 39", "\"power\": 24"));
        }
    }
}
