use ballast_core::exchange::export::{Scope, engine_files, export, export_scope};
use ballast_core::exchange::folder::{DataFile, read};
use ballast_core::exchange::sheets::SheetKind;
use ballast_core::project::{Project, System};
use serde_json::json;

use super::*;

#[test]
fn it_writes_the_files_of_the_dashboard() {
    let folder = folder("export", &[("game.ballast.json", &without_goals())]);
    let written = json_of(&folder, "export game.ballast.json --out new/out");
    let tuned = export(&Project::open(STARFALL.as_bytes()).unwrap()).remove(0);

    let names = ["budget", "items", "enemies", "combat", "upgrades", "deck/cards", "deck/enemies", "deck/relics"];
    let sheets = SheetKind::ALL.iter().map(|kind| kind.usual_name().to_owned());
    let for_engine: Vec<_> = [tuned].into_iter().chain(engine_files()).collect();
    let data = names.map(|name| format!("{name}.json"));
    let names = for_engine
        .iter()
        .map(|file| file.name.clone())
        .chain(data)
        .chain(sheets)
        .chain(["starfall-affixes.xlsx".into()]);
    assert_eq!(written["files"], json!(names.map(|name| Path::new("new/out").join(name)).collect::<Vec<_>>()));
    for file in for_engine {
        assert_eq!(fs::read_to_string(folder.join("new/out").join(file.name)).unwrap(), file.text);
    }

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
    let (open, others) = split(&project["problems"]);
    assert_eq!((problems, json!(intended)), (others, data["intended"].clone()));
    assert_eq!(places(&warned), places(&[excused, open].concat()));
}

#[test]
fn one_system_comes_with_its_own_files_alone() {
    let folder = folder("export-system", &[("game.ballast.json", &without_goals()), ("bare.json", "{\"format\": 1}")]);
    let project = Project::open(STARFALL.as_bytes()).unwrap();

    for (system, further) in [
        (Scope::System(System::Spawn), 0),
        (Scope::System(System::Affixes), 5),
        (Scope::System(System::Runs), 3),
        (Scope::Curves, 0),
    ] {
        let name = system.name();
        let written = json_of(&folder, &format!("export . --out {name} --system {name}"));
        let text = fs::read_to_string(folder.join(format!("{name}/starfall.{name}.tuned.json"))).unwrap();
        assert_eq!(text, export_scope(&project, system).text);
        assert_eq!(written["files"].as_array().unwrap().len(), 1 + engine_files().len() + further, "{name}");
    }
    assert!(folder.join("runs/deck/enemies.json").exists());
    assert_refused(&folder, "export bare.json --out out --system spawn", "bare.json: the project has no spawn");
    assert_refused(&folder, "export . --out out --system budget", "spawn, affixes, runs, curves");
}

#[test]
fn an_export_serves_as_a_project() {
    let tuned = export(&Project::open(STARFALL.as_bytes()).unwrap()).remove(0).text;
    let wrong = tuned.replace("\"hp\": 45", "\"hp\": -1");
    let files = [("game.ballast.json", &*without_goals()), ("tuned.json", &tuned), ("wrong.json", &wrong)];
    let folder = folder("export-again", &files);

    for call in ["spawn PATH --player average --runs 25", "curve PATH --at=1,30"] {
        let [project, export] =
            ["game.ballast.json", "tuned.json"].map(|path| ballast(&folder, &call.replace("PATH", path)));
        assert_eq!((export.0, export.1), (0, project.1), "{call}");
    }
    assert_eq!(ballast(&folder, "export tuned.json --out out").0, 0);
    assert_eq!(fs::read_to_string(folder.join("out/starfall.tuned.json")).unwrap(), tuned);
    assert_refused(&folder, "check wrong.json", "wrong.json: spawn.enemies.light_fighter.hp: is -1, but must be");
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
