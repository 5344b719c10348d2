//! The tuned JSON that a game loads.
//!
//! Unity's `JsonUtility` reads no top-level array, no map, no null and no enum by name. So the root is an object,
//! an optional value comes with a `has_` flag, a map is a list of pairs, and a choice is a number with its name beside it.

use serde_json::{Map, json};

use crate::curve::{Curve, NamedCurve};
use crate::math::{SLACK, round_step, tidy};
use crate::param::{Cursor, Json, Kind, Param, View, json_number};
use crate::project::Project;
use crate::project::layout::lay_out;
use crate::runs::Card;
use crate::spawn::Spawn;

/// The version of the exported fields. Fields are only ever added to it.
const EXPORT_FORMAT: u32 = 1;

/// A baked curve has a round step that gives it at most this many spans.
const MOST_SPANS: f64 = 1000.0;

/// A free-standing curve is baked at its own step, if that gives at most this many spans.
const MOST_CHOSEN_SPANS: f64 = 10_000.0;

/// The xs at which curves are baked. The last is the first that is not before the end.
#[derive(Clone, Copy, Default)]
struct Baking {
    from: f64,
    step: f64,
    spans: u32,
    /// How early a key counts as reached.
    slack: f64,
}

impl Baking {
    fn of_spawn(spawn: &Spawn) -> Self {
        let step = round_step(spawn.duration / MOST_SPANS);
        Self { from: 0.0, step, spans: tidy(spawn.duration / step).ceil() as u32, slack: SLACK }
    }

    fn of_named(named: &NamedCurve) -> Self {
        let mut xs = named.curve.keys.iter().map(|key| key.x);
        let from = xs.next().unwrap_or(0.0);
        let width = xs.next_back().map_or(0.0, |last| last - from);

        // The slack keeps the noise of the subtraction from adding a span.
        let spans = |step: f64| (width / step - SLACK).ceil();
        let round = if width > 0.0 { round_step((width / MOST_SPANS).max(f32::MIN_POSITIVE.into())) } else { 1.0 };
        let step = named.step.filter(|step| spans(*step) <= MOST_CHOSEN_SPANS).unwrap_or(round);
        Self { from, step, spans: spans(step) as u32, slack: SLACK * step }
    }

    fn xs(self) -> impl Iterator<Item = f64> {
        (0..=self.spans).map(move |index| self.from + f64::from(index) * self.step)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedFile {
    pub name: String,
    pub text: String,
}

/// The files that the game needs. Their fields are in the order of their declaration, one edit to a line.
pub fn export(project: &Project) -> Vec<ExportedFile> {
    let mut root = Map::from_iter([("export_format".into(), EXPORT_FORMAT.into())]);
    root.extend(fields(project.root(), Baking::default()));

    let joins = |first: &str, second: &str| {
        first.strip_prefix("has_") == Some(second)
            || second.strip_suffix("_name") == Some(first)
            || (first, second) == ("image", "fx")
    };
    vec![ExportedFile { name: format!("{}.tuned.json", project.file_stem()), text: lay_out(&root.into(), joins) }]
}

/// `baking` is for the curves within, unless the record has its own.
fn fields(record: Cursor, baking: Baking) -> Map<String, Json> {
    let own = record.record().map(Baking::of_spawn).or_else(|| record.record().map(Baking::of_named));
    let baking = own.unwrap_or(baking);
    let mut map = Map::new();

    for (name, field) in record.fields().filter_map(|field| Some((exported_name(field.param)?, field))) {
        if field.param.optional {
            map.insert(format!("has_{name}"), (!field.is_absent()).into());
        }
        match (field.view, &field.param.kind) {
            (View::Text(chosen), Kind::Choice(names)) => {
                map.insert(name.into(), names.iter().position(|name| *name == chosen).into());
                map.insert(format!("{name}_name"), chosen.into())
            }
            (View::Absent, Kind::Number(_)) => map.insert(name.into(), 0.into()),
            // A range is a value like a number, so that every affix has the same lines.
            (View::Absent, _) if field.param.fields().iter().any(|end| end.owner == "span") => {
                map.insert(name.into(), json!({"min": 0, "max": 0}))
            }
            (View::Absent, _) => None,
            // These have any type, and a list has one.
            (View::Map(values), _) if name == "unmodelled" => map.insert(
                name.into(),
                values.iter().map(|(key, own)| json!({"key": key, "value": own.as_key()})).collect(),
            ),
            (View::Map(values), Kind::Map(value)) => {
                let typed = values.iter().filter(|(_, own)| {
                    if value.number().is_some() { own.number().is_some() } else { own.text().is_some() }
                });
                map.insert(name.into(), typed.map(|(key, own)| json!({"key": key, "value": own.to_json()})).collect())
            }
            (View::Record(_), _) => map.insert(name.into(), fields(field, baking).into()),
            (View::List(_), _) => map.insert(name.into(), field.rows().map(|(_, row)| fields(row, baking)).collect()),
            _ => map.insert(name.into(), field.to_json()),
        };
    }

    if let Some(card) = record.record::<Card>().filter(|card| card.fx.is_empty()) {
        map.insert("fx".into(), card.image.as_str().into());
    }
    if let Some(curve) = record.record::<Curve>() {
        map.insert("sample_from".into(), json_number(baking.from));
        map.insert("sample_step".into(), json_number(baking.step));
        map.insert("samples".into(), curve.spline().sample(baking.xs(), baking.slack).map(single_precision).collect());
    }
    map
}

fn exported_name(param: &Param) -> Option<&'static str> {
    match (param.owner, param.name) {
        // The game reads budgets' entries from the data files.
        ("project", "budget") => None,
        ("project", "goals" | "free" | "sources")
        | ("runs", "files")
        | ("affixes", "files" | "left_out")
        | ("build", "acknowledged") => None,
        // These are keywords of C#.
        ("gear", "class") => Some("item_class"),
        ("card", "class") => Some("card_class"),
        ("grade", "fixed") => Some("fixed_affixes"),
        (_, name) => Some(name),
    }
}

/// The shortest decimal that gives the same 32-bit float, or the largest one.
fn single_precision(value: f64) -> Json {
    json_number((value as f32).clamp(f32::MIN, f32::MAX).to_string().parse().unwrap_or(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::affix::forge;
    use crate::editor::Edit;
    use crate::exchange::deck::tests::example;
    use crate::param::Path;
    use crate::testing::{starfall, with};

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
        assert_eq!([&director["target"]["sample_from"], &director["target"]["sample_step"]], [0, 1]);
        assert_eq!(director["target"]["samples"].as_array().unwrap().len(), 841);
        assert_eq!(director["target"]["samples"][360], json!(244.94897));
        assert_eq!([&director["income"]["samples"][239], &director["income"]["samples"][240]], [10, 17]);
        assert_eq!(json["spawn"]["enemies"][0]["has_max_alive"], false);
    }

    /// The sample, with these free-standing curves.
    fn with_curves(curves: Json) -> Project {
        with(&starfall(), json!({"curves": curves}))
    }

    #[test]
    fn a_free_standing_curve_is_baked_from_its_first_key_to_its_last() {
        let baked = |keys: Json, step: Json| {
            let project = with_curves(json!([{"curve": {"keys": keys}, "step": step, "rounding": "down"}]));
            let curve = exported(&project)["curves"][0]["curve"].take();
            (json!([curve["sample_from"], curve["sample_step"]]), curve["samples"].as_array().unwrap().clone())
        };
        let line = |from: f64, to: f64| json!([{"x": from, "y": 0}, {"x": to, "y": 1}]);

        assert_eq!(json!(baked(line(-1.0, 3.0), json!(1))), json!([[-1, 1], [0, 0.25, 0.5, 0.75, 1]]));
        assert_eq!(json!(baked(line(0.0, 4.0), json!(3))), json!([[0, 3], [0, 0.75, 1]]));
        assert_eq!(json!(baked(line(100.1, 100.3), json!(0.1))), json!([[100.1, 0.1], [0, 0.5, 1]]));
        assert_eq!(json!(baked(json!([{"x": 7, "y": 2}]), Json::Null)), json!([[7, 1], [2]]));
        for (to, step, want) in
            [(10_000.0, json!(1), (1.0, 10_001)), (10_001.0, json!(1), (20.0, 502)), (1.0, Json::Null, (0.001, 1001))]
        {
            let (place, samples) = baked(line(0.0, to), step);
            assert_eq!((place[1].as_f64().unwrap(), samples.len()), want);
        }
    }

    #[test]
    fn affixes_export_their_maps_as_pairs_and_leave_out_the_designers_notes() {
        let project = with(&Project::empty(), json!({"affixes": forge()}));
        let json =
            exported(&with(&project, json!({"affixes.builds.typed.affix_totals.gold": "many"})))["affixes"].take();
        let (keen, typed) = (&json["pool"][3], &json["builds"][1]);

        assert_eq!(json!([keen["has_tier_2"], keen["tier_2"]]), json!([true, {"min": 10, "max": 20}]));
        assert_eq!(json!([keen["has_tier_3"], keen["tier_3"]]), json!([false, {"min": 0, "max": 0}]));
        assert_eq!(json["grades"][1]["fixed_affixes"], json!([{"key": "weapon", "value": "heavy"}]));
        assert_eq!(typed["affix_totals"], json!([{"key": "attack", "value": 24}]));
        assert_eq!(json["builds"][0]["items"][1]["item_class"], "ring");
        assert_eq!([json.get("files"), json.get("left_out"), typed.get("acknowledged")], [None; 3]);
    }

    #[test]
    fn a_card_exports_its_image_for_a_missing_hit_effect_and_its_unmodelled_fields_as_text() {
        let json = exported(&with(&example(), json!({"runs.cards.Relay.unmodelled.tags": ["a", 2]})))["runs"].take();
        let cards = &json["cards"];

        assert_eq!([&cards[0]["fx"], &cards[1]["fx"], &cards[1]["card_class"]], ["fx_slash", "icon_brace", "warrior"]);
        let pairs = json!([{"key": "repeatOnKill", "value": "true"}, {"key": "tags", "value": "[\"a\",2]"}]);
        assert_eq!((&cards[3]["unmodelled"], json.get("files")), (&pairs, None));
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
                        assert!(name.starts_with(|letter: char| letter.is_ascii_lowercase()), "{name}");
                        assert!(name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_')), "{name}");
                        assert!(
                            !["in", "out", "event", "base", "default", "params", "lock", "class", "fixed"]
                                .contains(&name.as_str())
                        );
                    }
                    fields.values().for_each(check);
                }
                _ => {}
            }
        }
        check(&exported(&with_curves(json!([{"step": 1}, {}]))));
        check(&exported(&with(&Project::empty(), json!({"affixes": forge()}))));
        check(&exported(&example()));
        let empty = json!({"export_format": 1, "name": "", "has_spawn": false, "has_affixes": false, "has_runs": false, "curves": []});
        assert_eq!(exported(&Project::empty()), empty);
    }

    #[test]
    fn any_one_value_changes_one_line_besides_samples() {
        let project = with(&with_curves(json!([{"id": "xp"}])), json!({"budget": null, "affixes": forge()}));
        let project = Project { runs: example().runs, ..project };
        let lines = |project: &Project| {
            let text = export(project).remove(0).text;
            text.lines().filter(|line| !line.contains("\"sample")).map(String::from).collect::<Vec<_>>()
        };
        let (before, mut tried) = (lines(&project), 0);

        project.root().walk(&mut Path::default(), &mut |path, cursor| {
            let value = match &cursor.param.kind {
                Kind::Number(number) => json_number(tidy(cursor.number().unwrap_or(0.0) + number.step.max(0.1))),
                Kind::Flag => json!(cursor.to_json() == false),
                Kind::Map(value) if value.number().is_some() => match cursor.map().unwrap().iter().next() {
                    Some((name, _)) => json!({name: 3}),
                    None => return,
                },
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
