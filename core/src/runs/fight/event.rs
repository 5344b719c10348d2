//! What happens in a fight, and how it ends.

use serde::{Deserialize, Serialize};

use super::Shown;
use crate::param::choices;
use crate::runs::Condition;

/// Told what happens. `()` listens to nothing, and costs nothing.
pub(crate) trait Observer {
    fn see(&mut self, event: Event);
}

impl Observer for () {
    fn see(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn see(&mut self, event: Event) {
        self.push(event);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    /// Its place in [`Fight::enemies`].
    Enemy(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turn(u32),
    Played {
        card: usize,
        target: Option<usize>,
    },
    /// An enemy carries out its intent.
    Acted {
        enemy: usize,
        intent: Shown,
    },
    Relic(usize),
    Hit {
        on: Side,
        lost: i32,
        blocked: i32,
    },
    Thorns {
        on: Side,
        lost: i32,
        blocked: i32,
    },
    Poisoned {
        on: Side,
        lost: i32,
    },
    /// By a card in hand at the turn's end.
    Hurt {
        card: usize,
        lost: i32,
        blocked: i32,
    },
    Blocked {
        on: Side,
        amount: i32,
    },
    Healed(i32),
    Energy(u32),
    Changed {
        on: Side,
        condition: Condition,
        amount: i32,
    },
    Drew(usize),
    /// By an effect, or because the hand was full.
    Discarded(usize),
    Exhausted(usize),
    Shuffled,
    Died(usize),
}

choices! {
    /// The limit that ended a fight.
    enum Stall {
        Turns = "turns",
        Cards = "cards",
        Plays = "plays",
        Effects = "effects",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    Stalled(Stall),
}
