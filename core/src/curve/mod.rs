//! Curves through keys: `y = f(x)`.

mod editing;
mod fit;
mod formula;
mod named;
mod oddities;
mod problems;
mod reshape;
mod spline;
mod values;
mod wrap;

pub use editing::Side;
pub use fit::{FormulaFit, KeyFit, Points, PointsRefusal, fit_formulas, fit_keys};
pub use formula::{Family, Formula, Slider};
pub(crate) use named::GREATEST;
pub use named::{NamedCurve, Rounding};
pub use oddities::{Oddity, oddities};
pub(crate) use problems::record_problems;
use serde_json::json;
pub use spline::Spline;
pub(crate) use values::stepped;
pub use values::{Tabulation, ValueRow, ValueTable};
pub use wrap::Wrap;

use crate::param::{
    Json, Kind, List, Number, Param, Path, Reason, Unit, choice, choices, flag, json_number, list, number, record,
};

/// There is room for a key on every row of the longest table, and for [`MOST_FITTED_KEYS`] more.
pub(crate) const MOST_KEYS: usize = 12_000;
/// The most keys that are spent on keeping to a tolerance.
pub(crate) const MOST_FITTED_KEYS: usize = 2000;

choices! {
    /// How a curve goes on from a key to the next.
    enum Shape {
        Linear = "linear",
        /// Holds until the next key, which wins at its own x.
        Step = "step",
        /// Both ends must be positive.
        Exponential = "exponential",
        /// A monotone cubic (PCHIP), which never overshoots.
        Smooth = "smooth",
        Bezier = "bezier",
    }
}

fn slope() -> Param {
    number(0.0, Unit::Plain).limits(-1e18, 1e18).usual(-10.0, 10.0, 0.01).neutral()
}

/// Editors stop a handle at the end of its span, but splitting a span can leave one that reaches 4/3 of its part.
const MOST_WEIGHT: f64 = 1.34;

/// A handle's reach along x, as a share of its span. Absent means a third.
fn weight() -> Param {
    number(0.333, Unit::Share).limits(0.0, MOST_WEIGHT).usual(0.0, 1.0, 0.01)
}

record! {
    struct CurveKey as "key" (x: Param, y: Param) {
        x: f64 = x,
        y: f64 = y,
        shape: Shape = choice(Shape::NAMES).neutral(),
        in_slope: f64 = slope().stored_as("in"),
        out_slope: f64 = slope().stored_as("out"),
        in_weight: Option<f64> = weight(),
        out_weight: Option<f64> = weight(),
        /// Whether its two handles turn apart when one is dragged. It has no effect on the curve's values.
        broken: bool = flag(false).neutral(),
    }
}

record! {
    /// In a project a curve has at least one key, in rising x, and no exponential span through zero.
    struct Curve as "curve" (x: Param, y: Param) {
        keys: List<CurveKey> = list(CurveKey::declare(x, y), MOST_KEYS),
        wrap_before: Wrap = choice(Wrap::NAMES).neutral(),
        wrap_after: Wrap = choice(Wrap::NAMES).neutral(),
    }
}

/// Declares a curve whose keys have these coordinates. `default` holds its keys as `(x, y, shape)`.
pub(crate) fn curve(x: Param, y: Param, default: &[(f64, f64, Shape)]) -> Param {
    Param::new(Kind::Curve(Curve::declare(x, y).fields().to_vec()), curve_json(default.iter().copied()))
}

/// The stored form of a curve with these keys.
pub(crate) fn curve_json(keys: impl Iterator<Item = (f64, f64, Shape)>) -> Json {
    let keys = keys.map(|(x, y, shape)| json!({"x": json_number(x), "y": json_number(y), "shape": shape.name()}));
    json!({"keys": keys.collect::<Json>()})
}

/// The declarations of x and y, if `param` declares a curve.
pub fn axes(param: &Param) -> Option<(&Number, &Number)> {
    let key = param.field(Curve::keys)?.row()?;
    Some((key.field(CurveKey::x)?.number()?, key.field(CurveKey::y)?.number()?))
}

impl Curve {
    /// Whether the keys make a curve. `path` is the curve's own.
    pub(crate) fn check(&self, path: &Path) -> Result<(), (Path, Reason)> {
        let keys = path.field(Curve::keys);
        if self.keys.is_empty() {
            return Err((keys, Reason::NoKeys));
        }

        for ((left_key, left), (right_key, right)) in self.keys.keyed().zip(self.keys.keyed().skip(1)) {
            if right.x <= left.x {
                return Err((keys.row(right_key).field(CurveKey::x), Reason::KeysOutOfOrder));
            }
            if left.shape == Shape::Exponential && left.y.min(right.y) <= 0.0 {
                let key = if left.y <= 0.0 { left_key } else { right_key };
                return Err((keys.row(key).field(CurveKey::y), Reason::ExponentialThroughZero));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
pub(crate) mod tests;
