//! Playing by hand: a run that can be wound back, and what the lobby keeps.

use std::sync::Arc;

use super::{Action, Bot, Event, Game, Model, Runs, Setup};

/// A run with its history. It keeps the design with which it began. A clone is cheap.
#[derive(Clone)]
pub struct Walk {
    pub model: Arc<Model>,
    pub setup: Setup,
    pub seed: u32,
    pub run: u32,
}

impl Walk {
    pub fn new(_model: Arc<Model>, _setup: Setup, _seed: u32, _run: u32) -> Self {
        unimplemented!()
    }

    /// The game after [`Self::position`] actions.
    pub fn game(&self) -> &Game {
        unimplemented!()
    }

    /// The whole history, including what lies ahead of the position.
    pub fn actions(&self) -> &[Action] {
        unimplemented!()
    }

    pub fn position(&self) -> usize {
        unimplemented!()
    }

    pub fn seek(&mut self, _position: usize) {
        unimplemented!()
    }

    /// The position at which each node of the history has just been entered, with its act and its row.
    pub fn entries(&self) -> Vec<(usize, u32, u32, super::Room)> {
        unimplemented!()
    }

    /// What has happened in the present fight, or in the one that has just ended, with that fight's enemies.
    pub fn log(&self) -> (&[Event], &[usize]) {
        unimplemented!()
    }

    /// Drops what lay ahead. False, with no change, for an action that is not allowed.
    pub fn act(&mut self, _action: Action) -> bool {
        unimplemented!()
    }

    /// Drops what lay ahead, and lets a bot play from here to the end. The position stays.
    pub fn extend(&mut self, _bot: Bot) {
        unimplemented!()
    }

    /// The same moves up to the position under another design, for as long as they are allowed. `None` if the class
    /// is gone.
    pub fn redesigned(&self, _model: Arc<Model>) -> Option<Self> {
        unimplemented!()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// The class's title, the act and the row, if it was left during a run.
    pub place: Option<(String, u32, u32)>,
}

/// What a player keeps from run to run. Unlocks are kept by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub souls: u32,
    pub runs: u32,
    pub victories: u32,
    /// The highest level that is open.
    pub ascension: u32,
}

impl Profile {
    pub fn unlocks(&self, _runs: &Runs) -> Vec<usize> {
        unimplemented!()
    }

    /// False, with no change, if it is owned or too dear.
    pub fn buy(&mut self, _runs: &Runs, _unlock: usize) -> bool {
        unimplemented!()
    }
}

/// Everything of playtests that outlasts a reload. Its text is a stored format, with a version.
#[derive(Clone, Default)]
pub struct Playtest {
    pub profile: Profile,
    pub notes: Vec<Note>,
    pub walk: Option<Walk>,
    /// Whether the run began in the lobby. One that was taken over from a bot earns nothing.
    pub is_own: bool,
}

impl Playtest {
    /// Starts a run with the profile's unlocks.
    pub fn start(&mut self, _model: Arc<Model>, _class: usize, _ascension: u32, _seed: u32) {
        unimplemented!()
    }

    /// Ends the run, over or not, and goes back to the lobby with its souls.
    pub fn leave(&mut self) {
        unimplemented!()
    }
}
