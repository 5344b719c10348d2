//! Stat budgets: what each item and enemy is worth, against a curve of what it should be worth.

mod amounts;
mod checks;
mod combat;
mod compare;
mod document;
mod expression;
mod fit;
mod inherit;
mod log;
mod mend;

pub use amounts::Term;
pub use checks::*;
pub use combat::*;
pub use compare::{Comparison, Exclusion, Gap, Line, Row, Standing};
pub use document::*;
pub use expression::{Expression, ExpressionRefusal};
pub use fit::*;
pub use inherit::{BaseProblem, Lineage};
pub use mend::*;

#[cfg(test)]
mod tests;
