mod newer;
mod properties;
mod reading;
mod writing;

use serde_json::json;

use super::*;
use crate::budget::Budget;
use crate::param::Json;
use crate::project::Project;

const FIXTURE: [(FileKind, &str); 5] = [
    (FileKind::Budget, include_str!("../../../../tests/fixtures/budget-data/budget.json")),
    (FileKind::Items, include_str!("../../../../tests/fixtures/budget-data/items.json")),
    (FileKind::Enemies, include_str!("../../../../tests/fixtures/budget-data/enemies.json")),
    (FileKind::Combat, include_str!("../../../../tests/fixtures/budget-data/combat.json")),
    (FileKind::Upgrades, include_str!("../../../../tests/fixtures/budget-data/upgrades.json")),
];

fn file(name: &str, text: impl ToString) -> DataFile {
    DataFile { name: name.into(), bytes: text.to_string().into_bytes() }
}

fn files(sources: &[(FileKind, &str)]) -> Vec<DataFile> {
    sources.iter().map(|(kind, text)| file(&kind.usual_name(), text)).collect()
}

#[track_caller]
fn import(files: &[DataFile], present: Option<&Budget>) -> Project {
    Project::from_fields(&json!({"budget": read(files, present).unwrap().design})).unwrap()
}

fn fixture() -> Project {
    import(&files(&FIXTURE), None)
}

fn budget(project: &Project) -> &Budget {
    project.budget.as_ref().unwrap()
}

#[track_caller]
fn at(project: &Project, dotted: &str) -> Json {
    project.at(&crate::testing::path(project, dotted)).unwrap().to_json()
}

#[track_caller]
fn text_of(project: &Project, sources: &[(FileKind, &str)], kind: FileKind) -> String {
    write(budget(project), sources).into_iter().find(|file| file.1 == kind).unwrap().2
}

/// With every number as a float, since a file may write 1 as 1.0.
fn value_of(text: &str) -> Json {
    fn level(json: &mut Json) {
        match json {
            Json::Number(number) => *json = number.as_f64().into(),
            Json::Array(items) => items.iter_mut().for_each(level),
            Json::Object(fields) => fields.values_mut().for_each(level),
            _ => {}
        }
    }
    let mut json = serde_json::from_str(text).unwrap();
    level(&mut json);
    json
}

/// The stored budget after an export and an import, and before them, both without the notes on their files.
fn there_and_back(project: &Project, sources: &[(FileKind, &str)]) -> [Json; 2] {
    let files: Vec<_> = write(budget(project), sources).into_iter().map(|(name, _, text)| file(&name, text)).collect();
    [&import(&files, None), project].map(|project| {
        let mut stored = at(project, "budget");
        stored.as_object_mut().unwrap().remove("files");
        stored
    })
}
