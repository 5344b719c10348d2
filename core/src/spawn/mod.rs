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
pub use metric::Metric;
pub use plan::Planned;
pub use replay::{Entry, Happening, Life, Replay};
pub use simulator::{Adjustment, Check, Model, Outcome, Pressure};
pub use summary::{BandPoint, EnemySummary, EventSummary, Figures, NotableRuns, Summary};
pub(crate) use tally::{Block, Spread};
pub use trace::PresenceLog;

/// The paths of the system's main parts.
pub mod paths {
    use crate::param::Path;

    pub fn spawn() -> Path {
        Path::of("spawn")
    }

    pub fn director() -> Path {
        Path::of("spawn.director")
    }

    pub fn enemies() -> Path {
        Path::of("spawn.enemies")
    }

    pub fn events() -> Path {
        Path::of("spawn.events")
    }

    pub fn phases() -> Path {
        Path::of("spawn.phases")
    }

    pub fn players() -> Path {
        Path::of("spawn.players")
    }
}

#[cfg(test)]
mod tests;
