//! Small tallies that several questions share.

use super::Span;
use crate::runs::{ActMap, Game, Model, Outcome, Phase, Room, Stall};
use crate::stats::{Counts, Figure, Ratio, Sums, tallies};

/// Those of a [`Span`].
pub(super) const PERCENTILES: [u32; 3] = [10, 50, 90];

pub(super) fn span(counts: &Counts) -> Option<Span> {
    let total = counts.total();
    let [low, median, high] = PERCENTILES.map(|percent| counts.percentile(percent, total));
    Some([low? as f64, median? as f64, high? as f64])
}

/// Of a game that has been played to its end.
pub(super) fn outcome(game: &Game) -> Outcome {
    match &game.phase {
        Phase::Over(ending) => ending.outcome,
        _ => Outcome::Lost,
    }
}

/// The item at a position, which the list grows to hold.
pub(super) fn slot<T: Default>(list: &mut Vec<T>, at: usize) -> &mut T {
    if list.len() <= at {
        list.resize_with(at + 1, T::default);
    }
    &mut list[at]
}

tallies! {
    /// How runs or fights ended.
    pub(super) struct Outcomes {
        pub count: u32,
        pub wins: u32,
        /// In the order of [`Stall::ALL`].
        stalls: [u32; Stall::ALL.len()],
    }
}

impl Outcomes {
    pub(super) fn add(&mut self, outcome: Outcome) {
        self.count = self.count.saturating_add(1);
        match outcome {
            Outcome::Won => self.wins = self.wins.saturating_add(1),
            Outcome::Lost => {}
            Outcome::Stalled(stall) => self.stalls[stall as usize] = self.stalls[stall as usize].saturating_add(1),
        }
    }

    pub(super) fn won(&self) -> Figure {
        crate::stats::rate(self.wins, self.count)
    }

    /// Each limit that was reached, and how often.
    pub(super) fn stalls(&self) -> Vec<(Stall, u32)> {
        Stall::ALL.iter().copied().zip(self.stalls).filter(|(_, count)| *count > 0).collect()
    }
}

tallies! {
    /// The share of each type of node.
    pub(super) struct Rooms {
        /// In the order of [`Room::ALL`].
        shares: Vec<Ratio>,
    }
}

impl Rooms {
    /// Adds the nodes of one run.
    pub(super) fn add(&mut self, rooms: &[Room]) {
        for kind in Room::ALL {
            let mut hits = Sums::default();
            rooms.iter().for_each(|room| hits.add(room == kind));
            slot(&mut self.shares, *kind as usize).add(&hits);
        }
    }

    /// Adds every node of a run's maps.
    pub(super) fn add_maps(&mut self, model: &Model, seed: u32, run: u32) {
        let nodes = (1..=model.runs.maps.acts).flat_map(|act| ActMap::new(model, seed, run, act).nodes());
        self.add(&nodes.map(|(_, room)| room).collect::<Vec<_>>());
    }

    pub(super) fn report(&self) -> Vec<(Room, Figure)> {
        Room::ALL.iter().zip(&self.shares).filter_map(|(room, hits)| Some((*room, hits.share()?))).collect()
    }
}
