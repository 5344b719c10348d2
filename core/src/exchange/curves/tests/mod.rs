mod properties;
mod reading;
mod rows;
mod writing;

use serde_json::json;

use super::*;
use crate::curve::{Curve, Rounding, Tabulation, Wrap};
use crate::param::Json;

const PREFAB: &str = include_str!("../../../../tests/fixtures/turret.prefab");
const SCENE: &str = include_str!("../../../../tests/fixtures/torch.tscn");
const UNREAL_CSV: &str = "---,1,5,10\r\nHealth,100,180,400\r\n\"Armour, heavy\",2,,11\r\n";
const UNREAL_JSON: &str = "[\n{\"Name\": \"Health\", \"10\": 400,\n\"1\": 100, \"5\": 180}\n]";

/// Clipboard text from keys given as `[time, value, in, out]`.
fn clipboard(keys: &[[&str; 4]]) -> String {
    let key = |[time, value, arriving, leaving]: &[&str; 4]| {
        format!(r#"{{"time":{time},"value":{value},"inSlope":{arriving},"outSlope":{leaving},"tangentMode":0}}"#)
    };
    let keys = keys.iter().map(key).collect::<Vec<_>>().join(",");
    format!(r#"UnityEditor.AnimationCurveWrapperJSON:{{"curve":{{"m_Curve":[{keys}],"m_PreInfinity":2}}}}"#)
}

#[track_caller]
fn of(keys: Json) -> Curve {
    Curve::from_json(&json!({"keys": keys})).unwrap()
}

/// Written for a table that has the curve's two ends alone.
fn write(curve: &Curve, name: &str, format: Format) -> Written {
    super::write(curve, Tabulation::new(curve.x_range(), Some(0.0), Rounding::None), name, format)
}

#[track_caller]
fn curve_of(found: &Found) -> Curve {
    Curve::from_json(&serde_json::from_str(found.curve.as_ref().unwrap()).unwrap()).unwrap()
}

#[track_caller]
fn keys_of(found: &Found) -> Json {
    serde_json::from_str::<Json>(found.curve.as_ref().unwrap()).unwrap()["keys"].take()
}

#[track_caller]
fn only(text: &str) -> Found {
    let [found] = read(text.as_bytes()).unwrap().try_into().unwrap();
    found
}

/// The worst difference between a curve and its written form when read back, as a share of its range. The spline is
/// the oracle, and the ramps before steps are left out.
#[track_caller]
fn error_after_reading(curve: &Curve, written: &Written, format: Format) -> f64 {
    let (before, after) = (curve.spline(), of(keys_of(&only(&written.text))).spline());
    let (first, last) = (curve.keys[0].x, curve.keys[curve.keys.len() - 1].x);
    let in_file = |x: f64| if format.has_unit_x() { (x - first) / (last - first).max(1e-300) } else { x };

    let mut xs = vec![first - 1.0, last + (last - first)];
    for (left, right) in curve.keys.iter().zip(curve.keys.iter().skip(1)) {
        let ramp = if left.shape == crate::curve::Shape::Step { 1.01e-4 * (last - first) } else { 0.0 };
        xs.extend((1..=211).map(|part| left.x + (right.x - ramp - left.x) * f64::from(part) / 211.0));
    }
    let [low, high] = [f64::min, f64::max].map(|pick| xs.iter().map(|x| before.at(*x)).reduce(pick).unwrap());
    let worst = xs.iter().map(|x| (before.at(*x) - after.at(in_file(*x))).abs()).fold(0.0, f64::max);
    worst / if high > low { high - low } else { high.abs() }
}
