//! The tuned JSON that a game loads.
//!
//! Unity's `JsonUtility` reads no top-level array, no map, no null and no enum by name. So the root is an object,
//! an optional value comes with a `has_` flag, and a choice is a number with its name beside it.

use serde_json::Map;

use crate::curve::Curve;
use crate::math::{SLACK, round_step, tidy};
use crate::param::{Cursor, Json, Kind, View, json_number};
use crate::project::Project;
use crate::project::layout::lay_out;
use crate::spawn::Spawn;

/// The version of the exported fields. Fields are only ever added to it.
const EXPORT_FORMAT: u32 = 1;

/// A baked curve has a round step that gives it at most this many spans.
const MOST_SPANS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedFile {
    pub name: String,
    pub text: String,
}

/// The files that the game needs. Their fields are in the order of their declaration, one edit to a line.
pub fn export(project: &Project) -> Vec<ExportedFile> {
    let mut root = Map::from_iter([("export_format".into(), EXPORT_FORMAT.into())]);
    root.extend(fields(project.root(), 0.0));

    let joins = |first: &str, second: &str| {
        first.strip_prefix("has_") == Some(second) || second.strip_suffix("_name") == Some(first)
    };
    vec![ExportedFile { name: format!("{}.tuned.json", project.file_stem()), text: lay_out(&root.into(), joins) }]
}

/// `end` is the x up to which the curves within are baked.
fn fields(record: Cursor, end: f64) -> Map<String, Json> {
    let end = record.record::<Spawn>().map_or(end, |spawn| spawn.duration);
    let mut map = Map::new();

    for field in record.fields() {
        let name = field.param.name;
        if field.param.optional {
            map.insert(format!("has_{name}"), (!field.is_absent()).into());
        }
        match (field.view, &field.param.kind) {
            (View::Text(chosen), Kind::Choice(names)) => {
                map.insert(name.into(), names.iter().position(|name| *name == chosen).into());
                map.insert(format!("{name}_name"), chosen.into())
            }
            (View::Absent, Kind::Number(_)) => map.insert(name.into(), 0.into()),
            (View::Absent, _) => None,
            (View::Record(_), _) => map.insert(name.into(), fields(field, end).into()),
            (View::List(_), _) => map.insert(name.into(), field.rows().map(|(_, row)| fields(row, end)).collect()),
            _ => map.insert(name.into(), field.to_json()),
        };
    }

    if let Some(curve) = record.record::<Curve>() {
        let step = round_step(end / MOST_SPANS);
        let xs = (0..=tidy(end / step).ceil() as u32).map(|index| f64::from(index) * step);
        map.insert("sample_step".into(), json_number(step));
        map.insert("samples".into(), curve.spline().sample(xs, SLACK).map(single_precision).collect());
    }
    map
}

/// The shortest decimal that gives the same 32-bit float.
fn single_precision(value: f64) -> Json {
    json_number((value as f32).to_string().parse().unwrap_or(value))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::editor::Edit;
    use crate::param::Path;
    use crate::testing::starfall;

    fn exported(project: &Project) -> Json {
        serde_json::from_str(&export(project)[0].text).unwrap()
    }

    #[test]
    fn the_sample_exports_its_keys_and_baked_values() {
        let json = exported(&starfall());
        let director = &json["spawn"]["director"];

        assert_eq!(export(&starfall())[0].name, "starfall.tuned.json");
        assert_eq!(director["target"]["keys"][1]["shape"], 2);
        assert_eq!(director["target"]["keys"][1]["shape_name"], "exponential");
        assert_eq!(director["target"]["sample_step"], 1);
        assert_eq!(director["target"]["samples"].as_array().unwrap().len(), 841);
        assert_eq!(director["target"]["samples"][360], json!(244.94897));
        assert_eq!([&director["income"]["samples"][239], &director["income"]["samples"][240]], [10, 17]);
        assert_eq!(json["spawn"]["enemies"][0]["has_max_alive"], false);
    }

    #[test]
    fn it_holds_nothing_that_json_utility_cannot_read() {
        fn check(json: &Json) {
            match json {
                Json::Null => panic!("a null"),
                Json::Array(items) => {
                    let names = |item: &Json| item.as_object().map(|fields| fields.keys().cloned().collect::<Vec<_>>());
                    assert!(items.iter().all(|item| !item.is_array() && names(item) == names(&items[0])));
                    items.iter().for_each(check);
                }
                Json::Object(fields) => {
                    for name in fields.keys() {
                        assert!(name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_'), "{name}");
                        assert!(!["in", "out", "event", "base", "default", "params", "lock"].contains(&name.as_str()));
                    }
                    fields.values().for_each(check);
                }
                _ => {}
            }
        }
        check(&exported(&starfall()));
        let empty = json!({"export_format": 1, "name": "", "has_spawn": false, "curves": []});
        assert_eq!(exported(&Project::empty()), empty);
    }

    #[test]
    fn any_one_value_changes_one_line_besides_samples() {
        let project = starfall();
        let lines = |project: &Project| {
            let text = export(project).remove(0).text;
            text.lines().filter(|line| !line.contains("\"sample")).map(String::from).collect::<Vec<_>>()
        };
        let (before, mut tried) = (lines(&project), 0);

        project.root().walk(&mut Path::default(), &mut |path, cursor| {
            let value = match &cursor.param.kind {
                Kind::Number(number) => json_number(tidy(cursor.number().unwrap_or(0.0) + number.step.max(0.1))),
                Kind::Flag => json!(true),
                Kind::Choice(names) => json!(names.iter().find(|name| Some(**name) != cursor.text())),
                Kind::Text if cursor.param.name != "id" => json!("Ünnamed \"=1\""),
                _ => return,
            };
            let Ok(edited) = Edit::Set(path.clone(), value).applied_to(&project) else { return };
            let after = lines(&edited);

            assert_eq!(before.len(), after.len());
            assert_eq!(before.iter().zip(&after).filter(|(old, new)| old != new).count(), 1, "{path:?}");
            tried += 1;
        });
        assert!(tried > 250, "{tried}");
    }
}
