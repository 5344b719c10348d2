use serde_json::json;

use super::*;
use crate::editor::Edit;
use crate::param::{Expected, Kind, Reason};
use crate::testing::{STARFALL, path, sample, starfall, with};

#[track_caller]
fn assert_reopens(project: &Project) {
    let text = project.save();
    let reopened = Project::open(text.as_bytes()).unwrap();
    assert_eq!(&reopened, project);
    assert_eq!(reopened.save(), text);
}

fn open(json: Json) -> Result<Project, String> {
    Project::open(json.to_string().as_bytes()).map_err(|error| error.to_string())
}

/// Every declared parameter, by its path in a project that has every optional group one row in each list
/// and one value in each map.
fn all_parameters() -> (Project, Vec<(Path, &'static Param)>) {
    fn filled(param: &Param) -> Json {
        match &param.kind {
            Kind::Record(fields) => fields.iter().map(|field| (field.stored_as, filled(field))).collect(),
            Kind::List { row, .. } => json!([filled(row)]),
            Kind::Map(value) => json!({"a.name": filled(value)}),
            Kind::Curve(_) => json!({"keys": [param.default["keys"][0]]}),
            _ => param.default.clone(),
        }
    }
    let project = Project::from_fields(&filled(Project::declaration())).unwrap();
    let mut parameters = Vec::new();
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        parameters.push((path.clone(), cursor.param));
        parameters.extend(cursor.param.value().map(|value| (path.field("a.name"), value)));
    });
    (project, parameters)
}

fn any_values() -> [Json; 6] {
    [json!(1), json!(true), json!("1"), json!([]), json!({}), json!([null, {"a": 0.1}])]
}

/// A map keeps a value of any type. Only the limits of its numbers refuse one.
fn map_trials(value: &'static Param) -> Vec<(Json, Option<Reason>)> {
    let numbers = value.number().map(|_| trials(value)).unwrap_or_default();
    let others = any_values().into_iter().chain([Json::Null, json!("é".repeat(501))]);
    others.map(|json| (json, None)).chain(numbers).collect()
}

/// Values of the parameter's own type, each with the reason for which it is refused, if it is.
fn trials(param: &'static Param) -> Vec<(Json, Option<Reason>)> {
    match &param.kind {
        Kind::Number(number) => {
            let (min, max) = number.limits;
            let outside = |value: f64| (json!(value), Some(Reason::OutOfRange { value, min, max, unit: number.unit }));
            let fraction = min + (max - min).min(1.0) / 3.0;
            let not_whole = number.whole.then_some(Reason::NotWhole { value: fraction });
            let inside = [min, max, number.usual.0, number.usual.1].map(|value| (json!(value), None));
            [&inside[..], &[outside(min.next_down()), outside(max.next_up()), (json!(fraction), not_whole)]].concat()
        }
        Kind::Flag => vec![(json!(true), None), (json!(false), None)],
        Kind::Text if matches!((param.owner, param.name), ("stat" | "field", "id")) => vec![
            (json!(""), Some(Reason::NameUnusable)),
            (json!("a \"b\"\n\\.\u{0}😀"), None),
            (json!("é".repeat(200)), None),
            (json!("é".repeat(201)), Some(Reason::TooLong { most: 200 })),
        ],
        Kind::Text | Kind::Reference(_) => vec![
            (json!(""), None),
            (json!("a \"b\"\n\\.\u{0}😀"), None),
            (json!("é".repeat(500)), None),
            (json!("é".repeat(501)), Some(Reason::TooLong { most: 500 })),
        ],
        Kind::Choice(names) => {
            let wrong = (json!("none of them"), Some(Reason::NotAChoice { names }));
            names.iter().map(|name| (json!(name), None)).chain([wrong]).collect()
        }
        Kind::Word(names) => {
            let long = (json!("é".repeat(501)), Some(Reason::TooLong { most: 500 }));
            names.iter().chain(&["", "none of them"]).map(|name| (json!(name), None)).chain([long]).collect()
        }
        Kind::Any => any_values().map(|json| (json, None)).into(),
        Kind::Map(_) => vec![
            (json!({}), None),
            (json!({"z": 1, "": "text", "assumed": [1], "_key": true, "없음": null}), None),
            (json!({"é".repeat(201): 1}), Some(Reason::TooLong { most: 200 })),
            ((0..2001).map(|name| (name.to_string(), 1)).collect(), Some(Reason::TooManyRows { most: 2000 })),
        ],
        Kind::Record(_) | Kind::Curve(_) => vec![(param.starter(), None)],
        Kind::List { most, .. } => {
            vec![(json!([{}]), None), (vec![json!({}); most + 1].into(), Some(Reason::TooManyRows { most: *most }))]
        }
    }
}

fn wrong_types(param: &'static Param) -> Vec<(Json, Option<Reason>)> {
    let (is_right, reason): (fn(&Json) -> bool, _) = match &param.kind {
        Kind::Number(_) => (Json::is_number, Reason::WrongType(Expected::Number)),
        Kind::Flag => (Json::is_boolean, Reason::WrongType(Expected::Flag)),
        Kind::Any => return Vec::new(),
        Kind::Text | Kind::Word(_) | Kind::Reference(_) => (Json::is_string, Reason::WrongType(Expected::Text)),
        Kind::Choice(names) => (|_| false, Reason::NotAChoice { names }),
        Kind::Record(_) | Kind::Curve(_) | Kind::Map(_) => (Json::is_object, Reason::WrongType(Expected::Record)),
        Kind::List { .. } => (Json::is_array, Reason::WrongType(Expected::List)),
    };
    let wrong = any_values().into_iter().filter(|json| !is_right(json));
    let null = (Json::Null, (!param.optional).then(|| reason.clone()));
    wrong.map(|json| (json, Some(reason.clone()))).chain([null]).collect()
}

#[test]
fn every_declared_number_is_consistent() {
    let (project, parameters) = all_parameters();
    for (path, param) in parameters {
        let Some(number) = param.number() else { continue };
        let (place, (low, high)) = (project.root().place(&path), number.usual);

        for value in [param.default.as_f64().unwrap(), low, high, number.snap(-1e30), number.snap(1e30)] {
            assert_eq!(number.check(value), Ok(value), "{place}");
        }
        assert!(number.step > 0.0 && number.step < high - low, "{place}");
        assert!(!number.whole || number.step.fract() == 0.0 && number.limits.1 <= u32::MAX.into(), "{place}");
    }
}

#[test]
fn every_parameter_is_refused_at_its_place_or_saved() {
    let (project, parameters) = all_parameters();
    assert!(parameters.len() > 300);

    for (path, param) in parameters {
        let place = project.root().place(&path);
        let is_in_map = path.split_last().is_some_and(|(parent, _)| project.at(&parent).unwrap().map().is_some());
        for (value, reason) in if is_in_map { map_trials(param) } else { [trials(param), wrong_types(param)].concat() }
        {
            let outcome = Edit::Set(path.clone(), value.clone()).applied_to(&project);
            match (outcome, reason) {
                (outcome, Some(reason)) => assert_eq!(outcome.err(), Some(Refusal { place: place.clone(), reason })),
                (Ok(edited), None) => {
                    let stored = edited.at(&path).unwrap();
                    assert_eq!(stored.number(), value.as_f64(), "{place}");
                    if !value.is_number() && (is_in_map || param.row().is_none() && param.fields().is_empty()) {
                        assert_eq!(stored.to_json(), value, "{place}");
                    }
                    assert_reopens(&edited);
                }
                (Err(refusal), None) => assert!(
                    matches!(refusal.reason, Reason::TooManyTicks { .. } | Reason::ShorterThanTick { .. }),
                    "{value} at {refusal}"
                ),
            }
        }
    }
}

#[test]
fn a_negligible_number_is_stored_as_zero() {
    for value in [-0.0, 1e-300, -1e-300] {
        let project = with(&starfall(), json!({"spawn.events.0.at": value}));
        assert_eq!(project.spawn.unwrap().events[0].at.to_bits(), 0);
    }
}

#[test]
fn a_refused_file_names_the_place_and_the_cause() {
    let curve = |keys: Json| json!({"hp_scale": {"keys": keys}});
    for (spawn, want) in [
        (json!({"duration": 20_000.1}), "duration: makes a run of 200001 ticks, and the limit is 200000"),
        (json!({"director": {"interval": 0.05}}), "director.interval: is shorter than one tick (0.1 s)"),
        (json!({"tick": 0.6, "director": {}}), "director.interval_min: is shorter than one tick (0.6 s)"),
        (json!({"director": {"interval_max": 0.05}}), "director.interval_max: is shorter than one tick (0.1 s)"),
        (
            json!({"director": {"feedback": {"every": 0.05}}}),
            "director.feedback.every: is shorter than one tick (0.1 s)",
        ),
        (json!({"events": [{}, {"every": 0.05}]}), "events.1.every: is shorter than one tick (0.1 s)"),
        (
            json!({"director": {"feedback": {"step": 1, "lerp": 1}}}),
            "director.feedback.step: step times lerp must be below 1",
        ),
        (curve(json!([])), "hp_scale.keys: a curve needs at least one key"),
        (curve(json!([{"x": 1}, {"x": 1}])), "hp_scale.keys.1.x: must be greater than that of the key before it"),
        (
            curve(json!([{"shape": "exponential"}, {"x": 1, "y": 0}])),
            "hp_scale.keys.1.y: an exponential span needs values above zero at both ends",
        ),
        (json!({"enemies": [{"id": "a"}, {"id": "b", "hp": "9"}]}), "enemies.b.hp: must be a number"),
        (json!({"enemies": [{"id": "a"}, {"id": "a", "hp": "9"}]}), "enemies.#1.hp: must be a number"),
        (json!({"enemies": [7]}), "enemies.#0: must be an object"),
        (json!({"clock": "sideways"}), "clock: must be one of: up, down"),
    ] {
        assert_eq!(open(json!({"format": 1, "spawn": spawn})).unwrap_err(), format!("spawn.{want}"));
    }
}

#[test]
fn the_sample_is_saved_with_no_loss() {
    /// The only fields that may go are those that state a neutral default.
    fn assert_holds(saved: &Json, original: &Json) {
        match original {
            Json::Object(fields) => {
                assert!(saved.as_object().unwrap().keys().all(|name| fields.contains_key(name)), "{saved}");
                let kept = fields.iter().filter(|(name, value)| *name != "shape" || *value != "linear");
                kept.for_each(|(name, value)| assert_holds(&saved[name], value));
            }
            Json::Array(items) => {
                assert_eq!(saved.as_array().unwrap().len(), items.len());
                items.iter().enumerate().for_each(|(index, item)| assert_holds(&saved[index], item));
            }
            Json::Number(number) => assert_eq!(saved.as_f64(), number.as_f64()),
            _ => assert_eq!(saved, original),
        }
    }
    let parse = |text: &str| serde_json::from_str::<Json>(text).unwrap();

    assert_holds(&parse(&sample().save()), &parse(STARFALL));
    assert_reopens(&starfall());
}

#[test]
fn unknown_fields_outlive_edits() {
    let odd = json!({"deep": [[1, {"a": null}], [], {}], "big": u64::MAX, "\"": 0.1});
    let file = json!({"format": 1, "studio": odd, "spawn": {"mood": null, "enemies": [{"id": "a", "art": odd}]}});
    let edited = with(&open(file).unwrap(), json!({"spawn.enemies.a.hp": 7, "name": "Renamed"}));
    let saved: Json = serde_json::from_str(&edited.save()).unwrap();

    assert_eq!([&saved["studio"], &saved["spawn"]["enemies"][0]["art"]], [&odd, &odd]);
    assert_eq!(saved["spawn"].get("mood"), Some(&Json::Null));
    assert_reopens(&edited);
}

#[test]
fn a_whole_file_set_as_the_project_leaves_the_format_alone() {
    let edit = Edit::Set(Path::default(), json!({"format": 7, "name": "Pasted"}));
    assert_reopens(&edit.applied_to(&starfall()).unwrap());
}

#[test]
fn a_row_added_after_the_greatest_key_is_saved() {
    let project = open(json!({"format": 1, "spawn": {"phases": [{"_key": i32::MAX}, {"_key": 0}]}})).unwrap();
    let add = Edit::add(&project, &path(&project, "spawn.phases"), Json::Null).unwrap();
    assert_reopens(&Edit::Batch(vec![add.clone(), add]).applied_to(&project).unwrap());
}

#[test]
fn broken_files_say_what_is_wrong() {
    for (bytes, want) in [
        (&b""[..], OpenRefusal::CutShort { line: 1 }),
        (b"{\"format\": 1,\n \"name\": \"Sta", OpenRefusal::CutShort { line: 2 }),
        (b"{\"format\": 1,\n}", OpenRefusal::Syntax { line: 2, column: 1 }),
        (b"id,hp\nslime,3", OpenRefusal::Syntax { line: 1, column: 1 }),
        (b"{\"format\": 1}{}", OpenRefusal::Syntax { line: 1, column: 14 }),
        (b"[1]", OpenRefusal::NotAProject),
        (b"{}", OpenRefusal::NotAProject),
        (b"{\"format\": \"1\"}", OpenRefusal::NotAProject),
        (b"{\"format\": 0}", OpenRefusal::NotAProject),
        (b"{\"format\": 1.5}", OpenRefusal::NotAProject),
        (b"{\"format\": 2, \"spawn\": 5}", OpenRefusal::Newer { found: 2 }),
        (&vec![b' '; MAX_BYTES + 1], OpenRefusal::TooLarge),
    ] {
        assert_eq!(Project::open(bytes), Err(want));
    }
    for bytes in [&b"{\"format\": 1, \"name\": \"caf\xe9\"}"[..], &[b'['; 100_000]] {
        assert!(matches!(Project::open(bytes), Err(OpenRefusal::Syntax { line: 1, .. })));
    }
}

#[test]
fn a_file_cut_anywhere_is_known_to_be_cut() {
    // The work grows with the square of the length, so the budget is a small one with each kind of streamed part.
    let entries = json!([{"stats": {"hp": -1.5e-9}, "template": true}, {"fields": {"art": [null, "é"]}}]);
    let budget = json!({"items": {"entries": entries}, "log": [{"ratio_after": 0.5}]});
    let text = with(&starfall(), json!({"name": "Étoile 😀", "budget": budget, "affixes": null})).save();
    for end in 0..text.trim_end().len() {
        assert!(matches!(Project::open(&text.as_bytes()[..end]), Err(OpenRefusal::CutShort { .. })), "at {end}");
    }
}

#[test]
fn files_open_as_other_programs_write_them() {
    let project = with(&starfall(), json!({"name": "Étoile 😀", "spawn.phases.0": {}}));
    let project = Edit::Move { row: path(&project, "spawn.phases.0"), to: 1 }.applied_to(&project).unwrap();
    let marked = format!("\u{feff}{}", project.save().replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    // Some JSON writers, Godot's among them, know only floats.
    let floats = project.save().replace("\"format\": 1", "\"format\": 1.0").replace("\"_key\": 1", "\"_key\": 1.0");
    let floats = floats.replace("\"_key\": 0", "\"_key\": 0.0");

    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), floats.into_bytes()] {
        assert_eq!(Project::open(&bytes).unwrap(), project);
    }
}

#[test]
fn every_dotted_form_finds_its_path() {
    let ids = ["a.b", "a\\", "\\.", "twin", "twin", "0", "2", "#3", "#", "", ".", "id", "é x", "+1"];
    let enemies = ids.map(|id| json!({"id": id}));
    let project = with(&starfall(), json!({"spawn.enemies": enemies}));
    let root = project.root();

    root.walk(&mut Path::default(), &mut |path, _| {
        let dotted = root.place(path).to_string();
        assert_eq!(root.find(&dotted).as_ref(), Some(path), "{dotted}");
    });
    let list = path(&project, "spawn.enemies");
    let rows = root.at(&list).unwrap().rows().map(|(key, _)| root.place(&list.row(key)).to_string());
    assert_eq!(
        rows.take(10).map(|row| row.replace("spawn.enemies.", "")).collect::<Vec<_>>(),
        [r"a\.b", r"a\\", r"\\\.", "#3", "#4", "0", "2", r"\#3", r"\#", "#9"]
    );
    for missing in ["spawn.enemies.14", "spawn.enemies.#14", "spawn.nothing", "spawn.tick.0", "spawn.", "."] {
        assert_eq!(root.find(missing), None, "{missing}");
    }
}

#[test]
fn a_file_stem_is_safe_on_every_system() {
    let stem = |name: &str| with(&starfall(), json!({"name": name})).file_stem();
    assert_eq!(["../Star: Fall?", "", "Étoile 2"].map(stem), ["star-fall", "project", "étoile-2"]);
    assert!(stem(&"𠀀".repeat(500)).len() + ".ballast.json".len() <= 255);
}
