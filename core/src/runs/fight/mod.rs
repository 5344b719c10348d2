//! One fight.

use serde::{Deserialize, Serialize};

use super::{Condition, IntentKind, Runs};
use crate::param::choices;
use crate::rng::Stream;

/// The cards, enemies, relics and rules, in the form that fights read.
pub(crate) struct Arsenal {}

impl Arsenal {
    pub(crate) fn new(_runs: &Runs) -> Self {
        Self {}
    }

    /// An enemy's greatest HP in an act, which counts from 1.
    pub(crate) fn enemy_hp(&self, _enemy: usize, _act: u32, _ascension: u32) -> i32 {
        unimplemented!()
    }
}

/// What a fight begins with.
pub(crate) struct Lineup<'a> {
    pub hp: i32,
    pub max_hp: i32,
    pub deck: &'a [usize],
    pub relics: &'a [usize],
    /// At most `MOST_ENEMIES_IN_FIGHT`.
    pub enemies: &'a [usize],
    /// It counts from 1.
    pub act: u32,
    pub ascension: u32,
}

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    pub hp: i32,
    pub max_hp: i32,
    pub block: i32,
    /// In the order of [`Condition::ALL`].
    pub conditions: [i32; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub enemy: usize,
    pub fighter: Fighter,
}

/// An intent as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    /// With none, the enemy does nothing.
    pub kind: Option<IntentKind>,
    /// One hit's damage with every modifier, block, or the amount of the condition.
    pub value: i32,
    /// Hits, or added cards.
    pub count: u32,
    pub condition: Option<Condition>,
    pub card: Option<usize>,
}

/// The cards that are not in hand. Each pile is sorted, so it tells nothing of the next draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    pub draw: Vec<usize>,
    pub discard: Vec<usize>,
    /// Exhausted cards, and powers that were played.
    pub gone: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Fight {}

impl Fight {
    /// The fight as it is when the player can first act, unless it is over by then.
    pub(crate) fn new(_arsenal: &Arsenal, _lineup: &Lineup, _luck: Stream, _observer: &mut impl Observer) -> Self {
        unimplemented!()
    }

    /// `target` is a place in [`Self::enemies`], and is ignored by a card that needs none. False, with no change, for
    /// a play that is not allowed.
    pub(crate) fn play(&mut self, _arsenal: &Arsenal, _slot: usize, _target: usize, _: &mut impl Observer) -> bool {
        unimplemented!()
    }

    /// Ends the turn, lets the enemies act, and begins the next.
    pub(crate) fn end_turn(&mut self, _arsenal: &Arsenal, _observer: &mut impl Observer) {
        unimplemented!()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        unimplemented!()
    }

    /// What relics have paid during the fight.
    pub(crate) fn money(&self) -> u32 {
        unimplemented!()
    }

    pub fn player(&self) -> Fighter {
        unimplemented!()
    }

    /// The dead keep their places.
    pub fn enemies(&self) -> Vec<Opponent> {
        unimplemented!()
    }

    pub fn hand(&self) -> Vec<usize> {
        unimplemented!()
    }

    pub fn piles(&self) -> Piles {
        unimplemented!()
    }

    pub fn energy(&self) -> u32 {
        unimplemented!()
    }

    /// It counts from 1.
    pub fn turn(&self) -> u32 {
        unimplemented!()
    }

    pub fn intent(&self, _model: &super::Model, _enemy: usize) -> Shown {
        unimplemented!()
    }

    pub fn can_play(&self, _model: &super::Model, _slot: usize) -> bool {
        unimplemented!()
    }

    pub fn needs_target(&self, _model: &super::Model, _slot: usize) -> bool {
        unimplemented!()
    }

    /// The card's effects with the player's strength, dexterity and Weak, and the target's Vulnerable.
    pub fn effects(&self, _model: &super::Model, _slot: usize, _target: Option<usize>) -> Vec<super::Effect> {
        unimplemented!()
    }
}
