//! Stat budgets: what each item and enemy is worth, against a curve of what it should be worth.

mod amounts;
mod combat;
mod compare;
mod document;
mod expression;
mod inherit;

pub use amounts::Term;
pub use combat::*;
pub use compare::{Comparison, Exclusion, Gap, Line, Row, Standing};
pub use document::*;
pub use expression::{Expression, ExpressionError};
pub use inherit::{BaseFault, Lineage};
