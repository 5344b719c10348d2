//! The tuned JSON that a game loads.
//!
//! Unity's `JsonUtility` reads no top-level array, no map, no null and no enum by name. So the root is an object,
//! an optional value comes with a `has_` flag, a map is a list of pairs, and a choice is a number with its name beside it.

use std::sync::LazyLock;

use serde_json::{Map, json};

use super::names::{EXPORT_FORMAT, FORMAT_FIELD, SAMPLE_FROM, SAMPLE_STEP, SAMPLES, choice_name, presence_flag};
use super::{Scope, guesses};
use crate::curve::{Curve, NamedCurve, Rounding, stepped};
use crate::math::{SLACK, round_step, tidy};
use crate::param::{Cursor, Json, Kind, Param, Scalar, View, json_number};
use crate::project::layout::lay_out;
use crate::project::{Project, System};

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
    /// That of a free-standing curve, whose samples are the values of its table.
    rounding: Option<Rounding>,
}

impl Baking {
    fn over(length: f64) -> Self {
        let step = round_step(length / MOST_SPANS);
        Self { from: 0.0, step, spans: tidy(length / step).ceil() as u32, rounding: None }
    }

    fn of_named(named: &NamedCurve) -> Self {
        let table = named.tabulation();
        let (from, width) = (table.range.0, table.range.1 - table.range.0);

        // The slack keeps the noise of the subtraction from adding a span.
        let spans = |step: f64| (width / step - SLACK).ceil();
        let round = if width > 0.0 { round_step((width / MOST_SPANS).max(f32::MIN_POSITIVE.into())) } else { 1.0 };
        let wanted = if named.step.is_some() { table.step } else { table.step.min(round) };
        let step = if spans(wanted) <= MOST_CHOSEN_SPANS { wanted } else { round };
        Self { from, step, spans: spans(step) as u32, rounding: Some(named.rounding) }
    }

    /// A whole number is written in full.
    fn samples(self, curve: &Curve) -> Json {
        let Some(rounding) = self.rounding else {
            let xs = (0..=self.spans).map(|index| self.from + f64::from(index) * self.step);
            return curve.spline().sample(xs, SLACK).map(single_precision).collect();
        };
        let xs: Vec<_> = (0..=self.spans)
            .map(|count| if count == 0 { self.from } else { stepped(self.from, self.step, count) })
            .collect();
        let is_whole = |value: f64| value.fract() == 0.0 && value.abs() <= f32::MAX.into();
        let sample = |value| if is_whole(value) { json_number(value) } else { single_precision(value) };
        curve.cells(&xs, rounding).into_iter().map(sample).collect()
    }
}

/// Each field that stands in for a blank one, and that one. They share a line.
static FALLBACKS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let all = Project::declaration().all();
    all.into_iter().filter_map(|(_, param)| Some((param.usage.export_fallback?, param.name))).collect()
});

/// The fields are in the order of their declaration, one edit to a line.
pub(super) fn write(project: &Project, scope: Scope) -> String {
    let mut root = Map::from_iter([(FORMAT_FIELD.into(), EXPORT_FORMAT.into())]);
    for field in project.root().fields().filter(|field| field.param.name == "name" || scope.holds(field.param)) {
        let length = System::parse(field.param.name).and_then(|system| system.curve_length(project));
        add(&mut root, field, length.map(Baking::over).unwrap_or_default());
    }
    root.extend(guesses::fields(project, scope));

    let joins = |first: &str, second: &str| {
        first.strip_prefix("has_") == Some(second)
            || second.strip_suffix("_name") == Some(first)
            || FALLBACKS.contains(&(first, second))
    };
    lay_out(&root.into(), joins)
}

/// `baking` is for the curves within, unless the record has its own.
fn fields(record: Cursor, baking: Baking) -> Map<String, Json> {
    let baking = record.record().map_or(baking, Baking::of_named);
    let mut map = Map::new();
    for field in record.fields() {
        let fallback = field.param.usage.export_fallback.filter(|_| field.text() == Some(""));
        let view = fallback.and_then(|name| record.field(name)).unwrap_or(field).view;
        add(&mut map, Cursor { view, ..field }, baking);
    }
    if let Some(curve) = record.record::<Curve>() {
        map.insert(SAMPLE_FROM.into(), json_number(baking.from));
        map.insert(SAMPLE_STEP.into(), json_number(baking.step));
        map.insert(SAMPLES.into(), baking.samples(curve));
    }
    map
}

fn add(map: &mut Map<String, Json>, field: Cursor, baking: Baking) {
    let Some(name) = field.param.exported_name() else { return };
    if field.param.optional {
        map.insert(presence_flag(name), (!field.is_absent()).into());
    }
    match (field.view, &field.param.kind) {
        (View::Text(chosen), Kind::Choice(names)) => {
            map.insert(name.into(), names.iter().position(|name| *name == chosen).into());
            map.insert(choice_name(name), chosen.into())
        }
        (View::Absent, Kind::Number(_)) => map.insert(name.into(), 0.into()),
        (View::Absent, Kind::Record(fields)) if field.param.usage.exports_zeros => {
            map.insert(name.into(), fields.iter().map(|own| (own.name, 0)).collect())
        }
        (View::Absent, _) => None,
        (View::Map(values), Kind::Map(declared)) => {
            let pairs =
                values.iter().filter_map(|(key, own)| Some(json!({"key": key, "value": pair_value(declared, own)?})));
            map.insert(name.into(), pairs.collect())
        }
        (View::Record(_), _) => map.insert(name.into(), fields(field, baking).into()),
        (View::List(_), _) => map.insert(name.into(), field.rows().map(|(_, row)| fields(row, baking)).collect()),
        _ => map.insert(name.into(), field.to_json()),
    };
}

/// A list has one type. So a value that may have any becomes text, and one of the wrong type is left out.
pub(super) fn pair_value(declared: &Param, value: &Scalar) -> Option<Json> {
    match declared.kind {
        Kind::Any => Some(value.as_key().into()),
        Kind::Number(_) => value.number().map(json_number),
        _ => value.text().map(Json::from),
    }
}

/// The shortest decimal that gives the same 32-bit float, or the largest one.
fn single_precision(value: f64) -> Json {
    json_number((value as f32).clamp(f32::MIN, f32::MAX).to_string().parse().unwrap_or(value))
}
