//! A curve changed by hand: dragged, or turned into another kind.

use std::sync::LazyLock;

use serde_json::json;

use crate::budget::{Growth, Line};
use crate::curve::{Shape, curve_json};
use crate::math::significant;
use crate::param::{Cursor, Json, Param, json_number};

/// As many as a table or a free curve can hold.
const MOST_POINTS: usize = 2_000;

static GROWTH: LazyLock<Param> = LazyLock::new(|| Growth::declare(""));

impl Growth {
    /// The base and rate of a linear or exponential curve that passes through (`x`, `y`), to three digits of the rate,
    /// and keeps its value at `pivot`. At the pivot itself it keeps its rate.
    pub fn dragged(&self, x: f64, y: f64, pivot: f64) -> Option<(f64, f64)> {
        let line = Line::new(self)?;
        let held = line.at(pivot)?;
        let (base, rate) = match line {
            Line::Linear { rate, .. } if x == pivot => (y - rate * (x - 1.0), rate),
            Line::Linear { .. } => {
                let rate = significant((y - held) / (x - pivot), 3);
                (held - rate * (pivot - 1.0), rate)
            }
            Line::Exponential { base, rate } if y > 0.0 && held > 0.0 && x == pivot => (base * y / held, rate),
            Line::Exponential { .. } if y > 0.0 && held > 0.0 => {
                let rate = significant(libm::pow(y / held, 1.0 / (x - pivot)) - 1.0, 3);
                (Some(held / libm::pow(1.0 + rate, pivot - 1.0)).filter(|_| rate > -1.0)?, rate)
            }
            _ => return None,
        };
        (base.is_finite() && rate.is_finite()).then(|| (significant(base, 6) + 0.0, rate + 0.0))
    }

    /// The stored form of the curve of kind `growth` that is nearest to this one, in ratio, at `xs` or at a table's
    /// own keys. A curve with no values there gives a flat one.
    pub fn converted(&self, growth: &str, xs: &[f64]) -> Json {
        let mut json = Cursor::new(&GROWTH, self).to_json();
        if growth == self.growth && Line::new(self).is_some() {
            return json;
        }

        let points = self.points(xs);
        let numbers = |(base, rate)| {
            let [base, rate] = [base, rate].map(|value| json_number(significant(value, 4)));
            json!({"base": base, "rate": rate})
        };
        let shape = if self.growth == "exponential" && points.iter().all(|point| point.1 > 0.0) {
            Shape::Exponential
        } else {
            Shape::Linear
        };
        let own = match growth {
            "linear" => {
                numbers(regression(points.iter().map(|&(x, y)| (x, y, if y > 0.0 { 1.0 / (y * y) } else { 0.0 }))))
            }
            "exponential" => {
                let logs = points.iter().filter(|point| point.1 > 0.0).map(|&(x, y)| (x, libm::log(y), 1.0));
                let (start, slope) = regression(logs);
                numbers((libm::exp(start), libm::expm1(slope)))
            }
            "table" => {
                let values = points.iter().map(|&(x, y)| (json_number(x).to_string(), json_number(y)));
                json!({"values": values.collect::<Json>()})
            }
            "free" => json!({"free": curve_json(points.iter().map(|&(x, y)| (x, y, shape)))}),
            _ => return json,
        };

        if let (Some(fields), Json::Object(own)) = (json.as_object_mut(), own) {
            fields.retain(|name, _| !["base", "rate", "values", "free"].contains(&name.as_str()));
            fields.insert("growth".into(), growth.into());
            fields.extend(own);
        }
        json
    }

    /// At least one, in rising x. A curve that goes by no field still has the values that it had before.
    fn points(&self, xs: &[f64]) -> Vec<(f64, f64)> {
        let line = Line::of_growth(self);
        let mut xs = match &line {
            Some(Line::Table(points)) if !points.is_empty() => points.iter().map(|point| point.1).collect(),
            _ => xs.to_vec(),
        };
        xs.retain(|x| x.is_finite());
        xs.sort_unstable_by(f64::total_cmp);
        xs.dedup();
        xs.truncate(MOST_POINTS);
        if xs.is_empty() {
            xs = vec![1.0, 5.0];
        }

        let value = |x| line.as_ref()?.at(x).filter(|y| y.is_finite()).map(|y| (x, significant(y, 6)));
        let points: Vec<_> = xs.iter().copied().filter_map(value).collect();
        if points.is_empty() { xs.iter().map(|x| (*x, self.base.unwrap_or(10.0))).collect() } else { points }
    }
}

/// The value at x = 1 and the slope of the least-squares line through `(x, y, weight)`. With no weight it is flat at 1.
fn regression(points: impl Iterator<Item = (f64, f64, f64)> + Clone) -> (f64, f64) {
    let sum = |part: &dyn Fn(f64, f64) -> f64| points.clone().map(|(x, y, weight)| part(x, y) * weight).sum::<f64>();
    let total = sum(&|_, _| 1.0);
    if total <= 0.0 {
        return (1.0, 0.0);
    }
    let (mean_x, mean_y) = (sum(&|x, _| x) / total, sum(&|_, y| y) / total);
    let (spread, joint) = (sum(&|x, _| (x - mean_x) * (x - mean_x)), sum(&|x, y| (x - mean_x) * (y - mean_y)));
    let is_flat = points.clone().filter(|point| point.2 > 0.0).all(|(_, y, _)| (y - mean_y).abs() <= 1e-12 * y.abs());
    let slope = if is_flat { 0.0 } else { joint / spread };
    (mean_y - slope * (mean_x - 1.0), slope)
}
