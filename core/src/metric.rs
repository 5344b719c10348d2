//! What a figure measures, whichever rows it is about.

use crate::param::Unit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metric {
    /// The last part of its figures' names.
    pub name: &'static str,
    pub unit: Unit,
    /// Whether it is the share of the runs in which something happens.
    pub is_rate: bool,
    /// The least and the greatest value that it can have in any design, as far as that is known.
    pub limits: (f64, f64),
    /// A metric that rises with this one, and still moves where this one is flat.
    pub(crate) guide: Option<&'static str>,
    /// A metric that falls as this one rises, and still moves where both this one and its guide are at their top.
    pub(crate) counter_guide: Option<&'static str>,
}

/// A metric that is never negative.
pub(crate) const fn amount(unit: Unit) -> Metric {
    Metric { name: "", unit, is_rate: false, limits: (0.0, f64::INFINITY), guide: None, counter_guide: None }
}

pub(crate) const fn signed(unit: Unit) -> Metric {
    amount(unit).within(f64::NEG_INFINITY, f64::INFINITY)
}

pub(crate) const fn share() -> Metric {
    amount(Unit::Share).within(0.0, 1.0)
}

pub(crate) const fn rate() -> Metric {
    Metric { is_rate: true, ..share() }
}

impl Metric {
    pub(crate) const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub(crate) const fn within(self, least: f64, most: f64) -> Self {
        Self { limits: (least, most), ..self }
    }

    pub(crate) const fn guided_by(self, metric: &'static str) -> Self {
        Self { guide: Some(metric), ..self }
    }

    pub(crate) const fn countered_by(self, metric: &'static str) -> Self {
        Self { counter_guide: Some(metric), ..self }
    }
}

/// Declares an enum as `choices!` does, with a [`Metric`] for each variant.
macro_rules! metrics {
    ($(#[$meta:meta])* enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal => $metric:expr,)* }) => {
        $crate::param::choices! { $(#[$meta])* enum $name { $($(#[$doc])* $variant = $text,)* } }

        impl $name {
            pub const METRICS: &[$crate::metric::Metric] = &[$($metric.named($text)),*];

            pub fn unit(self) -> $crate::param::Unit {
                Self::METRICS[self as usize].unit
            }

            pub fn is_rate(self) -> bool {
                Self::METRICS[self as usize].is_rate
            }
        }
    };
}

pub(crate) use metrics;
