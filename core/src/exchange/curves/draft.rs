//! From an engine's keys to the stored form.

use serde_json::json;

use super::{CurveProblem, Found, GREATEST, MOST_KEYS, STEEPEST, clip};
use crate::curve::{Shape, Wrap};
use crate::math::tidy;
use crate::param::{Json, json_number};

/// Slopes this close, as a share of their size, are equal. Older Godot files keep six digits.
const SLOPE_SLACK: f64 = 2e-5;

/// Of two keys at one x, the first moves back by this share of the span before it.
const JUMP_GAP: f64 = 1e-6;

#[derive(Clone, Copy, Default)]
pub(super) struct Handle {
    /// Absent where the format has straight spans only. An infinite slope makes a step.
    pub(super) slope: Option<f64>,
    pub(super) weight: Option<f64>,
    pub(super) line: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct DraftKey {
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) arriving: Handle,
    pub(super) leaving: Handle,
    pub(super) is_broken: bool,
}

/// A curve that is being read. It keeps its first flaw, so that a reader can go on to the next curve.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) keys: Vec<DraftKey>,
    /// Before the keys, and after them.
    pub(super) wraps: [Option<Wrap>; 2],
    flaw: Option<CurveProblem>,
}

impl Draft {
    fn refuse(&mut self, text: &str, line: usize) {
        self.flaw.get_or_insert_with(|| bad_number(text, line));
    }

    pub(super) fn number(&mut self, text: &str, line: usize) -> f64 {
        self.checked(text.trim().parse().ok(), text, line)
    }

    /// `value`, as read from `text`, if a curve can hold it.
    pub(super) fn checked(&mut self, value: Option<f64>, text: &str, line: usize) -> f64 {
        value.filter(|value| value.abs() <= GREATEST).map(as_stored).unwrap_or_else(|| {
            self.refuse(text, line);
            0.0
        })
    }

    pub(super) fn handle(&mut self, slope: &str, line: usize) -> Handle {
        let value = if slope == "inf_neg" { Some(f64::NEG_INFINITY) } else { slope.parse().ok() };
        let value = value.filter(|value| !value.is_nan());
        if value.is_none() {
            self.refuse(slope, line);
        }
        Handle { slope: value, weight: None, line }
    }

    pub(super) fn push(&mut self, key: DraftKey) {
        if self.keys.len() < MOST_KEYS {
            self.keys.push(key);
        } else {
            self.overflow();
        }
    }

    pub(super) fn overflow(&mut self) {
        self.flaw.get_or_insert(CurveProblem::TooManyKeys { most: MOST_KEYS });
    }

    /// Multiplies every value by the number that `text` spells.
    pub(super) fn scale(&mut self, text: &str, line: usize) {
        let factor = self.number(text, line);
        for key in &mut self.keys {
            key.y = as_stored(tidy(key.y * factor));
            let slopes = [&mut key.arriving.slope, &mut key.leaving.slope].into_iter().flatten();
            slopes.filter(|slope| slope.is_finite()).for_each(|slope| *slope = tidy(*slope * factor));
        }
        if self.keys.iter().any(|key| key.y.abs() > GREATEST) {
            self.refuse(text, line);
        }
    }

    pub(super) fn finish(self, name: String) -> Found {
        let curve = self.flaw.map_or_else(|| stored_form(&self.keys), Err).map(|mut json| {
            for (field, wrap) in ["wrap_before", "wrap_after"].into_iter().zip(self.wraps) {
                if let Some(wrap) = wrap {
                    json[field] = wrap.name().into();
                }
            }
            json.to_string()
        });
        Found { name, curve, lacks_interpolation: false }
    }
}

/// A project stores a negligible number as zero, which can bring two keys to one x.
fn as_stored(value: f64) -> f64 {
    if value.abs() < 1e-30 { 0.0 } else { value }
}

fn bad_number(text: &str, line: usize) -> CurveProblem {
    CurveProblem::BadNumber { line, text: clip(text.trim()).into() }
}

fn stored_form(keys: &[DraftKey]) -> Result<Json, CurveProblem> {
    if keys.is_empty() {
        return Err(CurveProblem::NoKeys);
    }
    if let Some(index) = keys.windows(2).position(|pair| pair[1].x < pair[0].x) {
        return Err(CurveProblem::OutOfOrder { key: index + 2 });
    }

    let keys = with_distinct_xs(keys);
    let mut shapes = keys.windows(2).map(|pair| shape(&pair[0], &pair[1])).collect::<Result<Vec<_>, _>>()?;
    // The last key has no span. It follows a Bézier, so that a key added after it does too.
    shapes.push(shapes.last().copied().filter(|shape| *shape == Shape::Bezier).unwrap_or(Shape::Linear));

    let stored = keys.iter().enumerate().map(|(index, key)| {
        let ends_bezier = index > 0 && shapes[index - 1] == Shape::Bezier;
        stored_key(key, shapes[index], ends_bezier)
    });
    Ok(json!({"keys": stored.collect::<Json>()}))
}

/// Keys at one x make a jump: the curve arrives at the first and leaves from the last, which wins at that x.
fn with_distinct_xs(keys: &[DraftKey]) -> Vec<DraftKey> {
    let mut distinct: Vec<DraftKey> = Vec::new();
    for group in keys.chunk_by(|left, right| left.x == right.x) {
        let (first, last) = (group[0], group[group.len() - 1]);
        let before = distinct.last().map_or((first.x - first.x.abs().max(1.0)).max(-GREATEST), |key| key.x);
        let x = as_stored((first.x - (first.x - before) * JUMP_GAP).min(first.x.next_down()));

        if first.y != last.y && before < x && x < first.x {
            distinct.push(DraftKey { x, leaving: Handle { slope: Some(f64::INFINITY), ..first.leaving }, ..first });
            distinct.push(last);
        } else {
            distinct.push(DraftKey { arriving: first.arriving, ..last });
        }
    }
    distinct
}

fn is_same_slope(one: f64, other: f64) -> bool {
    (one - other).abs() <= SLOPE_SLACK * one.abs().min(other.abs())
}

fn shape(left: &DraftKey, right: &DraftKey) -> Result<Shape, CurveProblem> {
    let handles = [left.leaving, right.arriving];
    let slopes = || handles.iter().filter_map(|handle| Some((handle.slope?, handle.line)));
    let chord = (right.y - left.y) / (right.x - left.x);

    if slopes().any(|(slope, _)| slope.is_infinite()) {
        Ok(Shape::Step)
    } else if slopes().all(|(slope, _)| is_same_slope(slope, chord)) {
        Ok(Shape::Linear)
    } else if let Some((slope, line)) = slopes().find(|(slope, _)| slope.abs() > STEEPEST) {
        Err(bad_number(&format!("{slope:e}"), line))
    } else {
        Ok(Shape::Bezier)
    }
}

/// Only a key beside a Bézier keeps its handles.
fn stored_key(key: &DraftKey, shape: Shape, ends_bezier: bool) -> Json {
    let mut json = json!({"x": json_number(key.x), "y": json_number(key.y), "shape": shape.name()});
    if shape != Shape::Bezier && !ends_bezier {
        return json;
    }

    for (handle, slope_field, weight_field) in [(key.arriving, "in", "in_weight"), (key.leaving, "out", "out_weight")] {
        if let Some(slope) = handle.slope.filter(|slope| slope.abs() <= STEEPEST) {
            json[slope_field] = json_number(slope);
        }
        if let Some(weight) = handle.weight {
            json[weight_field] = json_number(weight);
        }
    }
    let is_joined = key.arriving.slope.zip(key.leaving.slope).is_some_and(|(one, other)| is_same_slope(one, other));
    if key.is_broken || !is_joined {
        json["broken"] = true.into();
    }
    json
}
