use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::editor::Edit;
use crate::param::{Kind, Path};
use crate::testing::quick;

fn pointers(json: &Json, own: &str, all: &mut Vec<String>) {
    let keys: Vec<_> = match json {
        Json::Object(fields) => fields.keys().cloned().collect(),
        Json::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    for key in keys {
        let pointer = format!("{own}/{key}");
        pointers(json.pointer(&format!("/{key}")).unwrap(), &pointer, all);
        all.push(pointer);
    }
}

/// The fixture's files, with some values replaced by any at all.
fn damaged() -> impl Strategy<Value = Vec<String>> {
    let values = json!([null, true, false, 0, 2.5, "", "7", "x", [], [1, "a"], {}, {"id": 1, "kind": null}]);
    let damage = (0..FIXTURE.len(), any::<Index>(), select(values.as_array().unwrap().clone()));
    prop::collection::vec(damage, 0..5).prop_map(|damages| {
        let mut files = FIXTURE.map(|(_, text)| serde_json::from_str::<Json>(text).unwrap());
        for (file, place, value) in damages {
            let mut all = Vec::new();
            pointers(&files[file], "", &mut all);
            *files[file].pointer_mut(place.get::<String>(&all)).unwrap() = value;
        }
        files.iter().map(|json| format!("{json:#}")).collect()
    })
}

/// Changes a number, a flag or a note that the project has or may have.
fn edited(project: &Project, place: Index, number: i8) -> Project {
    let mut edits = Vec::new();
    project.root().walk(&mut Path::default(), &mut |path, cursor| match (&cursor.param.kind, cursor.param.name) {
        (Kind::Number(_), _) => edits.push(Edit::Set(path.clone(), json!(number))),
        (Kind::Flag, _) => edits.push(Edit::Set(path.clone(), json!(cursor.to_json() == false))),
        (Kind::Text, "name" | "note" | "intent") if path.segments().len() > 1 => {
            edits.push(Edit::Set(path.clone(), json!(format!("\"{number}"))));
        }
        (Kind::Map(_), "stats" | "values" | "split" | "base") => {
            let names = cursor.map().unwrap().iter();
            edits.extend(names.map(|(name, _)| Edit::Set(path.field(name), json!(f64::from(number) / 4.0))));
        }
        _ => {}
    });
    place.get(&edits).clone().applied_to(project).unwrap_or_else(|_| project.clone())
}

proptest! {
    #![proptest_config(quick(120))]

    #[test]
    fn whatever_is_read_is_written_back(texts in damaged()) {
        let sources: Vec<_> = FileKind::ALL.iter().copied().zip(texts.iter().map(String::as_str)).collect();
        let Ok(imported) = read(&files(&sources), None) else { return Ok(()) };
        let project = import(&files(&sources), None);

        for file in imported.files {
            prop_assert_eq!(&text_of(&project, &sources, file.kind), &texts[file.kind as usize]);
        }
        let [back, there] = there_and_back(&project, &[]);
        for side in ["items", "enemies"] {
            prop_assert_eq!(&back[side]["entries"], &there[side]["entries"]);
            prop_assert_eq!(&back[side]["curve"], &there[side]["curve"]);
        }
        prop_assert_eq!([&back["combat"], &back["archetypes"]], [&there["combat"], &there["archetypes"]]);
    }

    #[test]
    fn edits_survive_an_export_and_an_import(edits in prop::collection::vec(any::<(Index, i8)>(), 1..6)) {
        let project = edits.into_iter().fold(fixture(), |project, (place, number)| edited(&project, place, number));
        for sources in [&FIXTURE[..], &[]] {
            let [back, there] = there_and_back(&project, sources);
            prop_assert_eq!(back, there);
        }
    }
}
