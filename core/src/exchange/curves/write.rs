//! Spelling a curve for each engine.

use super::fit::{Abilities, Fit, FittedKey, Link, TOLERANCE, fit, single};
use super::rows::Miss;
use super::segment::THIRD;
use super::unity::{CLIPBOARD_PREFIX, WRAPS};
use super::{GREATEST, UNNAMED};
use crate::curve::{Curve, Tabulation};
use crate::exchange::table::{Value, write_delimited};
use crate::exchange::tokens::quote;

/// Godot's `CMP_EPSILON`.
const GODOT_NARROWEST: f64 = 1e-5;

/// Godot keeps its limits at least this far apart.
const GODOT_LEAST_RANGE: f64 = 0.01;

/// The start of a `CurvePresetLibrary`, which the script's id names.
const UNITY_LIBRARY: &str = "\
%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &1
MonoBehaviour:
  m_ObjectHideFlags: 52
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}
  m_GameObject: {fileID: 0}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {fileID: 12322, guid: 0000000000000000e000000000000000, type: 0}
  m_Name:
  m_EditorClassIdentifier:
  m_Presets:
";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The text that the Inspector pastes.
    UnityClipboard,
    /// A preset library, as Unity keeps in an `Editor` folder.
    UnityPreset,
    /// A resource with its true limits, for Godot 4.4 and later.
    Godot,
    /// A resource with x scaled to run from 0 to 1, for Godot 4 before 4.4.
    GodotUnit,
    /// The same, for Godot 3.
    Godot3,
    UnrealCsv,
    UnrealJson,
    /// Two columns, to be joined by straight lines.
    Csv,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::UnityClipboard,
        Self::UnityPreset,
        Self::Godot,
        Self::GodotUnit,
        Self::Godot3,
        Self::UnrealCsv,
        Self::UnrealJson,
        Self::Csv,
    ];

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::UnityClipboard => "txt",
            Self::UnityPreset => "curves",
            Self::Godot | Self::GodotUnit | Self::Godot3 => "tres",
            Self::UnrealCsv | Self::Csv => "csv",
            Self::UnrealJson => "json",
        }
    }

    /// Whether the file's x runs from 0 to 1 over [`Written::x_range`].
    pub fn has_unit_x(self) -> bool {
        self.abilities().unit_x
    }

    /// Whether a curve can repeat in it. In the others, its laps are written out as far as its table reaches.
    pub fn holds_wraps(self) -> bool {
        self.abilities().wraps
    }

    fn abilities(self) -> Abilities {
        let lines = Abilities::default();
        match self {
            Self::UnityClipboard | Self::UnityPreset => {
                Abilities { slopes: true, weights: true, steps: true, wraps: true, ..lines }
            }
            Self::Godot | Self::GodotUnit | Self::Godot3 => {
                Abilities { slopes: true, unit_x: self != Self::Godot, narrowest: GODOT_NARROWEST, ..lines }
            }
            Self::UnrealCsv | Self::UnrealJson => lines,
            Self::Csv => Abilities { double_precision: true, ..lines },
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Written {
    pub text: String,
    pub keys: usize,
    /// The curve's x at the first key and at the last.
    pub x_range: (f64, f64),
    /// The rows of the table that the engine may not give, as where a 32-bit float cannot hold one.
    pub misses: Vec<Miss>,
    /// The worst error that was measured anywhere, as a share of the value there. Ramps are left out, and less than
    /// 0.001% is given as 0.
    pub error: f64,
    /// Whether the error is at most 0.1%.
    pub is_within_tolerance: bool,
}

/// The curve in a format, with as many added keys as give every row of its `table` after that table's rounding.
pub fn write(curve: &Curve, table: Tabulation, name: &str, format: Format) -> Written {
    let fit = fit(curve, table, format.abilities());
    let name = if name.trim().is_empty() { UNNAMED } else { name };
    let wraps = [curve.wrap_before, curve.wrap_after].map(|wrap| WRAPS.iter().take_while(|own| **own != wrap).count());
    let text = match format {
        Format::UnityClipboard => unity_clipboard(&fit.keys, wraps),
        Format::UnityPreset => unity_preset(&fit.keys, name, wraps),
        Format::Godot => godot(&fit.keys, name, &godot_limits(&fit), 3),
        Format::GodotUnit => godot(&fit.keys, name, &godot_unit_limits(&fit), 3),
        Format::Godot3 => godot(&fit.keys, name, &godot_unit_limits(&fit), 2),
        Format::UnrealCsv => unreal_csv(&fit.keys, name),
        Format::UnrealJson => unreal_json(&fit.keys, name),
        Format::Csv => csv(&fit.keys, name),
    };
    let Fit { keys, error, misses, xs, .. } = fit;
    Written { text, keys: keys.len(), x_range: xs, misses, error, is_within_tolerance: error <= TOLERANCE }
}

/// Always with a decimal point: Godot loads a curve empty if a slope reads as an integer.
fn float(value: f64) -> String {
    if value.is_infinite() {
        return "Infinity".into();
    }
    let text = format!("{:?}", value + 0.0);
    if text.contains('.') { text } else { text.replace('e', ".0e") }
}

/// One side of a key.
#[derive(Clone, Copy)]
struct Tangent {
    /// Infinite on a step.
    slope: f64,
    weight: f64,
    is_straight: bool,
}

/// Each key with its arriving and leaving tangent. The outer side of an end key continues its inner side.
fn with_tangents(keys: &[FittedKey]) -> impl Iterator<Item = (&FittedKey, [Tangent; 2])> {
    const LEVEL: Tangent = Tangent { slope: 0.0, weight: THIRD, is_straight: false };
    let of_span = |index: usize, side: usize| {
        let (left, right) = (keys.get(index)?, keys.get(index + 1)?);
        Some(match left.link {
            Link::Step => Tangent { slope: f64::INFINITY, ..LEVEL },
            Link::Bezier { slopes, weights } => Tangent { slope: single(slopes[side]), weight: weights[side], ..LEVEL },
            Link::Line => {
                let slope = if right.x > left.x { single((right.y - left.y) / (right.x - left.x)) } else { 0.0 };
                Tangent { slope, is_straight: true, ..LEVEL }
            }
        })
    };
    let outer = |inner: Option<Tangent>| {
        inner.filter(|inner| inner.slope.is_finite()).map_or(LEVEL, |inner| Tangent { slope: inner.slope, ..LEVEL })
    };

    keys.iter().enumerate().map(move |(index, key)| {
        let (arriving, leaving) = (index.checked_sub(1).and_then(|before| of_span(before, 1)), of_span(index, 0));
        (key, [arriving.unwrap_or(outer(leaving)), leaving.unwrap_or(outer(arriving))])
    })
}

fn unity_fields((key, [arriving, leaving]): (&FittedKey, [Tangent; 2])) -> [(&'static str, String); 8] {
    // Bit 0 is "broken", and each side has four bits. Free (0) keeps the stored slope, and constant (3) a step.
    let mode = |tangent: Tangent| if tangent.slope.is_infinite() { 3 } else { 0 };
    let is_broken = key.is_broken || arriving.slope != leaving.slope || leaving.slope.is_infinite();
    let tangent_mode = u32::from(is_broken) | (mode(arriving) << 1) | (mode(leaving) << 5);
    let weighted_mode = u32::from(arriving.weight != THIRD) | (u32::from(leaving.weight != THIRD) << 1);
    [
        ("time", float(key.x)),
        ("value", float(key.y)),
        ("inSlope", float(arriving.slope)),
        ("outSlope", float(leaving.slope)),
        ("tangentMode", tangent_mode.to_string()),
        ("weightedMode", weighted_mode.to_string()),
        ("inWeight", float(single(arriving.weight))),
        ("outWeight", float(single(leaving.weight))),
    ]
}

fn unity_clipboard(keys: &[FittedKey], [before, after]: [usize; 2]) -> String {
    let keys = with_tangents(keys).map(|key| {
        let fields = unity_fields(key).map(|(field, value)| format!(",\"{field}\":{value}")).concat();
        format!("{{\"serializedVersion\":\"3\"{fields}}}")
    });
    let keys = keys.collect::<Vec<_>>().join(",");
    let wrap = format!("\"m_PreInfinity\":{before},\"m_PostInfinity\":{after},\"m_RotationOrder\":4");
    format!("{CLIPBOARD_PREFIX}{{\"curve\":{{\"serializedVersion\":\"2\",\"m_Curve\":[{keys}],{wrap}}}}}")
}

fn unity_preset(keys: &[FittedKey], name: &str, [before, after]: [usize; 2]) -> String {
    let mut text = format!("{UNITY_LIBRARY}  - m_Name: {}\n", quote(name));
    text += "    m_Curve:\n      serializedVersion: 2\n      m_Curve:\n";
    for key in with_tangents(keys) {
        text += "      - serializedVersion: 3\n";
        for (field, value) in unity_fields(key) {
            text.extend(["        ", field, ": ", &value, "\n"]);
        }
    }
    text + &format!("      m_PreInfinity: {before}\n      m_PostInfinity: {after}\n      m_RotationOrder: 4\n")
}

/// Limits that Godot accepts around these values.
fn godot_range([low, high]: [f64; 2]) -> [String; 2] {
    let [low, high] = [low, high].map(|value| single(value.clamp(-GREATEST, GREATEST)));
    let high = if high > low { high.max(single(low + GODOT_LEAST_RANGE)) } else { single(low + low.abs().max(1.0)) };
    [low, high].map(float)
}

fn godot_limits(fit: &Fit) -> String {
    let xs = [fit.keys.first(), fit.keys.last()].map(|key| key.map_or(0.0, |key| key.x));
    format!("_limits = [{}]", [godot_range(fit.ys), godot_range(xs)].concat().join(", "))
}

/// The least value is set while the greatest is still 1, so it is kept below that.
fn godot_unit_limits(fit: &Fit) -> String {
    let [low, high] = godot_range([fit.ys[0].min(0.0), fit.ys[1]]);
    format!("min_value = {low}\nmax_value = {high}")
}

/// Godot 3 has the resource `format` 2, and Godot 4 has 3.
fn godot(keys: &[FittedKey], name: &str, limits: &str, format: u8) -> String {
    let points = with_tangents(keys).map(|(key, [arriving, leaving])| {
        let [x, y, left, right] = [key.x, key.y, arriving.slope, leaving.slope].map(float);
        let [left_mode, right_mode] = [arriving, leaving].map(|tangent| u8::from(tangent.is_straight));
        format!("Vector2({x}, {y}), {left}, {right}, {left_mode}, {right_mode}")
    });
    let (name, data) = (quote(name), points.collect::<Vec<_>>().join(", "));
    let count = if format > 2 { format!("point_count = {}\n", keys.len()) } else { String::new() };
    format!(
        "[gd_resource type=\"Curve\" format={format}]\n\n[resource]\nresource_name = {name}\n{limits}\n\
         _data = [{data}]\n{count}"
    )
}

fn unreal_csv(keys: &[FittedKey], name: &str) -> String {
    // The header is written here, because the table writer would guard `---` as a formula.
    let times: Vec<_> = keys.iter().map(|key| (key.x + 0.0).to_string()).collect();
    let row = [Value::Text(name.into())].into_iter().chain(keys.iter().map(|key| Value::Number(key.y)));
    format!("---,{}\r\n{}", times.join(","), write_delimited(&[row.collect()], ','))
}

fn unreal_json(keys: &[FittedKey], name: &str) -> String {
    let fields: Vec<_> = keys.iter().map(|key| format!(",\n\t\t\"{}\": {}", key.x + 0.0, key.y + 0.0)).collect();
    format!("[\n\t{{\n\t\t\"Name\": {}{}\n\t}}\n]\n", quote(name), fields.concat())
}

fn csv(keys: &[FittedKey], name: &str) -> String {
    let mut rows = vec![vec![Value::Text("x".into()), Value::Text(name.into())]];
    rows.extend(keys.iter().map(|key| vec![Value::Number(key.x), Value::Number(key.y)]));
    write_delimited(&rows, ',')
}
