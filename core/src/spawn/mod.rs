//! The spawn director: a budget that grows with time buys enemies, steered so that their presence follows a target.

mod assumptions;
mod check;
mod derive;
mod document;
mod findings;
mod measure;
mod metric;
mod plan;
mod replay;
mod simulator;
mod stretch;
mod summary;
mod tally;
mod trace;

pub use assumptions::assumptions;
pub use document::{Clock, Director, Enemy, Event, Feedback, Phase, Player, Spawn, Start, WhenBroke};
pub use findings::measured_findings;
pub use metric::SpawnMetric;
pub use plan::Planned;
pub use replay::{Entry, Happening, Life, Replay};
pub use simulator::{Adjustment, Check, Model, Outcome, Pressure};
pub use summary::{BandPoint, EnemySummary, EventSummary, Figures, NotableRuns, Summary};
pub(crate) use tally::{Block, Spread};
pub use trace::PresenceLog;

#[cfg(test)]
mod tests;
