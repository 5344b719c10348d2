//! Playing by hand: a run that can be wound back, and what the lobby keeps.

mod file;
mod profile;
mod walk;

use std::sync::Arc;

pub use self::file::PlaytestError;
pub use self::profile::Profile;
pub use self::walk::Walk;
use super::{Model, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// The class's title, the act and the row, if it was left during a run.
    pub place: Option<(String, u32, u32)>,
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
    /// Starts a run with the profile's unlocks, at a level that is open. It leaves any run in progress first. The
    /// runs played so far number it, so one seed gives a new run each time.
    pub fn start(&mut self, model: Arc<Model>, class: usize, ascension: u32, seed: u32) {
        self.leave();
        let ascension = ascension.min(self.profile.ascension).min(model.runs.ascension.len() as u32);
        let setup = Setup { class, ascension, unlocks: self.profile.unlocks(&model.runs), ..Setup::default() };
        self.walk = Some(Walk::new(model, setup, seed, self.profile.runs));
        self.is_own = true;
    }

    /// Ends the run, over or not, and goes back to the lobby with its souls.
    pub fn leave(&mut self) {
        if let Some(walk) = self.walk.take().filter(|_| self.is_own) {
            self.profile.record(&walk.model.runs, walk.game(), walk.setup.ascension);
        }
        self.is_own = false;
    }
}

#[cfg(test)]
mod tests;
