//! Exports against their schema, judged by a validator that knows nothing of Ballast.

use ballast_core::exchange::export::{Scope, engine_files, export_scope};
use ballast_core::param::Json;
use ballast_core::project::Project;
use boon::{Compiler, Schemas};
use serde_json::json;

use crate::{dice, sample, shaken, tuned_json};

fn schema() -> Json {
    let file = engine_files().into_iter().find(|file| file.name == "tuned.schema.json").unwrap();
    serde_json::from_str(&file.text).unwrap()
}

/// Compiling also checks the schema against its draft's own.
fn validator() -> impl Fn(&Json) -> Result<(), String> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:tuned", schema()).unwrap();
    let index = compiler.compile("urn:tuned", &mut schemas).unwrap();
    move |json| schemas.validate(json, index).map_err(|error| format!("{error:#}"))
}

#[test]
fn every_export_is_valid() {
    let validate = validator();
    for project in [sample(), Project::empty()] {
        for scope in [Scope::Whole].into_iter().chain(Scope::parts()) {
            assert_eq!(validate(&serde_json::from_str(&export_scope(&project, scope).text).unwrap()), Ok(()));
        }
    }
    for project in (0..12).map(shaken).chain((0..100).map(|case| dice(case).project())) {
        assert_eq!(validate(&tuned_json(&project)), Ok(()));
    }
}

#[test]
fn one_system_is_exported_as_it_is_in_the_whole() {
    let whole = tuned_json(&sample());
    for system in Scope::parts() {
        let (file, name) = (export_scope(&sample(), system), system.name());
        let mut want = whole.clone();
        want.as_object_mut()
            .unwrap()
            .retain(|own, _| ["export_format", "name", name].contains(&own.trim_start_matches("has_")));

        assert_eq!(file.name, format!("starfall.{name}.tuned.json"));
        assert_eq!(serde_json::from_str::<Json>(&file.text).unwrap(), want);
        assert!(system.is_in(&sample()) && !system.is_in(&Project::empty()));
    }
}

#[test]
fn a_wrong_export_is_not_valid() {
    let (validate, good) = (validator(), tuned_json(&sample()));
    // Null takes the field away.
    for (record, field, value) in [
        ("", "export_format", json!(2)),
        ("", "export_format", Json::Null),
        ("", "spawn", Json::Null),
        ("", "has_spawn", Json::Null),
        ("/spawn", "tick", json!(0)),
        ("/spawn", "clock", json!(2)),
        ("/spawn", "clock_name", json!("sideways")),
        ("/spawn/enemies/0", "hp", json!("45")),
        ("/spawn/enemies/0", "hp", Json::Null),
        ("/spawn/enemies/0", "hit_points", json!(45)),
        ("/spawn/enemies/0", "pack", json!(1.5)),
        ("/spawn/enemies/0", "has_max_alive", json!(true)),
        ("/spawn/enemies/0", "name", json!("x".repeat(501))),
        ("/spawn/director", "skip", json!(1.01)),
        ("/spawn/director", "target", Json::Null),
        ("/spawn/director/income", "keys", json!([])),
        ("/spawn/director/income/keys/0", "y", json!(-1)),
        ("/affixes/builds/0", "levels", json!([{"key": "a", "value": -1}])),
        ("/runs/cards/0", "unmodelled", json!([{"key": "a", "value": true}])),
    ] {
        let mut wrong = good.clone();
        let fields = wrong.pointer_mut(record).unwrap().as_object_mut().unwrap();
        _ = if value.is_null() { fields.remove(field) } else { fields.insert(field.into(), value) };
        assert!(validate(&wrong).is_err_and(|error| error.contains(record)), "{record}/{field}");
    }
}

#[test]
fn the_schema_states_units_limits_and_defaults() {
    let schema = schema();
    let director = &schema["properties"]["spawn"]["properties"]["director"]["properties"];
    let skip = json!({"type": "number", "x-unit": "fraction of 1", "minimum": 0, "maximum": 1, "default": 0.3});

    assert_eq!(director["skip"], skip);
    assert_eq!(
        director["when_broke"],
        json!({"enum": [0, 1, 2], "description": "0: borrow, 1: free, 2: wait", "default": 0})
    );
}
