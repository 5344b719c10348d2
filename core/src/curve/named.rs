//! Curves that belong to no system: XP, prices, drop rates.

use std::sync::LazyLock;

use super::{Curve, Shape, Tabulation, curve};
use crate::param::{Cursor, Json, Node, Param, Path, Refusal, Unit, choice, choices, number, record, text};

/// Idle games count far past 10¹², and a 32-bit float still holds this.
pub(crate) const GREATEST: f64 = 1e30;

choices! {
    /// How a game makes a whole number of a curve's value.
    enum Rounding {
        None = "none",
        /// Halves go away from zero.
        Nearest = "nearest",
        /// Halves go to the even neighbour, as in C#'s `Math.Round` and Unity's `Mathf.RoundToInt`.
        NearestEven = "nearest_even",
        Down = "down",
        Up = "up",
    }
}

impl Rounding {
    pub(crate) fn apply(self, value: f64) -> f64 {
        let rounded = match self {
            Self::None => value,
            Self::Nearest => value.round(),
            Self::NearestEven => value.round_ties_even(),
            Self::Down => value.floor(),
            Self::Up => value.ceil(),
        };
        rounded + 0.0
    }
}

fn any_curve() -> Param {
    let axis = || number(0.0, Unit::Plain).limits(-GREATEST, GREATEST).usual(0.0, 1.0, 0.001);
    curve(axis(), axis(), &[(1.0, 100.0, Shape::Exponential), (50.0, 10_000.0, Shape::Linear)])
}

record! {
    struct NamedCurve as "named_curve" {
        id: String = text("curve"),
        name: String = text(""),
        curve: Curve = any_curve(),
        step: Option<f64> = number(1.0, Unit::Plain).limits(1e-9, GREATEST).usual(0.001, 10.0, 0.001),
        rounding: Rounding = choice(Rounding::NAMES).neutral(),
    }
}

impl NamedCurve {
    pub fn tabulation(&self) -> Tabulation {
        Tabulation::new(self.curve.x_range(), self.step, self.rounding)
    }
}

static ANY_CURVE: LazyLock<Param> = LazyLock::new(any_curve);

impl Curve {
    /// Reads a curve's stored form, within the limits of a free-standing one.
    pub fn from_json(json: &Json) -> Result<Self, Refusal> {
        let mut curve = Self::blank();
        curve.assign(&ANY_CURVE, json)?;
        let place = |path: &Path| Cursor::new(&ANY_CURVE, &curve).place(path);
        curve.check(&Path::default()).map_err(|(path, reason)| Refusal { place: place(&path), reason })?;
        Ok(curve)
    }

    /// The stored form, for an edit that sets a curve.
    pub fn to_json(&self) -> Json {
        Cursor::new(&ANY_CURVE, self).to_json()
    }
}
