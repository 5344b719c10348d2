//! The states of a playtest that can be gone back to.

use super::{Playtest, Profile, Walk};
use crate::param::choices;

/// Of each kind of change, so that many small ones cannot push a great one out.
pub(super) const MOST_KEPT: usize = 5;

choices! {
    /// What put an end to a state. The names are stored.
    enum Change {
        GaveUp = "gave_up",
        Finished = "finished",
        /// A replay that was taken over is closed, or gives way to another.
        Closed = "closed",
        Redesigned = "redesigned",
        /// The run was wound back past a node, and went another way.
        Branched = "branched",
        Reset = "reset",
        Souls = "souls",
        WentBack = "went_back",
    }
}

/// A playtest's progress and its run, as they were before a change.
#[derive(Clone)]
pub struct Earlier {
    pub change: Change,
    pub profile: Profile,
    pub walk: Option<Walk>,
    pub is_own: bool,
    pub(super) has_moved: bool,
}

impl Playtest {
    /// Goes back to one of [`Self::earlier`], which the present state then joins. Notes stay as they are.
    pub fn go_back(&mut self, at: usize) {
        if at >= self.earlier.len() {
            return;
        }
        let Earlier { profile, walk, is_own, has_moved, .. } = self.earlier.remove(at);
        if self.is_played() || self.profile != Profile::default() {
            self.keep(Change::WentBack);
        }
        (self.profile, self.walk, self.is_own, self.has_moved) = (profile, walk, is_own, has_moved);
    }

    pub(super) fn keep(&mut self, change: Change) {
        let alike: Vec<_> = (0..self.earlier.len()).filter(|at| self.earlier[*at].change == change).collect();
        if alike.len() >= MOST_KEPT {
            self.earlier.remove(alike[0]);
        }
        let (profile, walk) = (self.profile.clone(), self.walk.clone());
        self.earlier.push(Earlier { change, profile, walk, is_own: self.is_own, has_moved: self.has_moved });
    }

    /// Before the history is cut at the position. Other moves within the last node are only a second try.
    pub(super) fn keep_what_lies_ahead(&mut self) {
        if self.is_played() && self.walk.as_ref().is_some_and(Walk::has_nodes_ahead) {
            self.keep(Change::Branched);
        }
    }

    /// Whether the run is a person's work. A bot's can be simulated again.
    fn is_played(&self) -> bool {
        self.is_own || self.has_moved
    }
}
