use serde::{Deserialize, Deserializer, Serialize};

use super::{Crumb, Place, Unit, intern};

/// Why a value cannot be part of a project, and where it was to go.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place}: {reason}")]
pub struct Refusal {
    pub place: Place,
    pub reason: Reason,
}

impl Refusal {
    /// The same refusal, seen from one level further out.
    pub(crate) fn within(mut self, crumb: Crumb) -> Self {
        self.place.0.insert(0, crumb);
        self
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self { place: Place::default(), reason }
    }
}

/// Under an alias, serde does not try to borrow them from its input.
type Names = &'static [&'static str];

fn read_names<'de, D: Deserializer<'de>>(input: D) -> Result<Names, D::Error> {
    Ok(Vec::<String>::deserialize(input)?.iter().map(|name| intern(name)).collect::<Vec<_>>().leak())
}

/// A broken type or hard limit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    #[error("must be {0}")]
    WrongType(Expected),
    #[error("is {value}, but must be from {min} to {max}")]
    OutOfRange { value: f64, min: f64, max: f64, unit: Unit },
    #[error("is {value}, but must be a whole number")]
    NotWhole { value: f64 },
    #[error("must be one of: {}", .names.join(", "))]
    NotAChoice {
        #[serde(deserialize_with = "read_names")]
        names: Names,
    },
    #[error("is longer than {most} characters")]
    TooLong { most: usize },
    #[error("has more than {most} entries")]
    TooManyRows { most: usize },
    #[error("does not exist")]
    NoSuchPlace,
    #[error("\"{name}\" is already the name of another column")]
    NameTaken { name: String },
    #[error("is blank, or cannot be written in a formula that uses this column")]
    NameUnusable,
    #[error("makes a run of {ticks} ticks, and the limit is {most}")]
    TooManyTicks { ticks: f64, most: u32 },
    #[error("is shorter than one tick ({tick} s)")]
    ShorterThanTick { tick: f64 },
    #[error("step times lerp must be below 1")]
    AdjustmentTooLarge,
    #[error("a curve needs at least one key")]
    NoKeys,
    #[error("must be greater than that of the key before it")]
    KeysOutOfOrder,
    #[error("an exponential span needs values above zero at both ends")]
    ExponentialThroughZero,
    #[error("is {number}, which means \"{meant}\", but its _name says \"{name}\"; make them agree, or remove one")]
    NameDisagrees { number: u64, meant: String, name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Expected {
    #[error("a number")]
    Number,
    #[error("true or false")]
    Flag,
    #[error("text")]
    Text,
    #[error("an object")]
    Record,
    #[error("a list")]
    List,
}
