//! Playing by hand: a run that can be wound back, and what the lobby keeps.

mod earlier;
mod file;
mod profile;
mod walk;

use std::sync::Arc;

pub use self::earlier::{Change, Earlier};
pub use self::file::{Damage, DamagedPart, PlaytestRefusal};
pub use self::profile::Profile;
pub use self::walk::Walk;
use super::{Action, Model, Phase, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// The class's title, the act and the row, if it was left during a run.
    pub place: Option<(String, u32, u32)>,
}

/// Everything of playtests that outlasts a reload. Its text is a stored format, with a version.
///
/// Each method that throws a run or progress away first keeps the playtest as it was, in [`Self::earlier`].
#[derive(Clone, Default)]
pub struct Playtest {
    pub profile: Profile,
    pub notes: Vec<Note>,
    pub walk: Option<Walk>,
    /// Whether the run began in the lobby. One that was taken over from a bot earns nothing.
    pub is_own: bool,
    /// Whether a person has made a move in the run.
    pub has_moved: bool,
    /// The oldest first.
    pub earlier: Vec<Earlier>,
    /// Each with the position that it had, the latest last.
    pub removed_notes: Vec<(usize, Note)>,
    pub damage: Vec<Damage>,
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

    /// Puts a bot's run, or none, in the place of the present one.
    pub fn watch(&mut self, walk: Option<Walk>) {
        self.leave();
        self.walk = walk;
    }

    /// Ends the run, over or not, and goes back to the lobby with its souls.
    pub fn leave(&mut self) {
        let Some(walk) = self.walk.clone() else { return };
        if self.is_own {
            self.keep(if matches!(walk.game().phase, Phase::Over(_)) { Change::Finished } else { Change::GaveUp });
            self.profile.record(&walk.model.runs, walk.game(), walk.setup.ascension);
        } else if self.has_moved {
            self.keep(Change::Closed);
        }
        (self.walk, self.is_own, self.has_moved) = (None, false, false);
    }

    /// A person's move. One that is not allowed changes nothing.
    pub fn act(&mut self, action: Action) {
        let Some(walk) = self.walk.as_ref() else { return };
        if walk.game().actions(&walk.model).contains(&action) {
            self.keep_what_lies_ahead();
            self.has_moved |= self.walk.as_mut().is_some_and(|walk| walk.act(action));
        }
    }

    /// Takes the run as a bot has played it on from the present position.
    pub fn hand_over(&mut self, played: Walk) {
        self.keep_what_lies_ahead();
        self.walk = Some(played);
    }

    /// Plays the run's moves again under another design. False, with no change, if its class is gone.
    pub fn redesign(&mut self, model: Arc<Model>) -> bool {
        let Some(walk) = self.walk.as_ref().and_then(|walk| walk.redesigned(model)) else { return false };
        self.keep(Change::Redesigned);
        self.walk = Some(walk);
        true
    }

    /// Starts as a new player.
    pub fn reset(&mut self) {
        self.keep(Change::Reset);
        self.profile = Profile::default();
    }

    /// Several in a row are one change.
    pub fn set_souls(&mut self, souls: u32) {
        if self.earlier.last().is_none_or(|last| last.change != Change::Souls) {
            self.keep(Change::Souls);
        }
        self.profile.souls = souls;
    }

    pub fn remove_note(&mut self, at: usize) {
        if at < self.notes.len() {
            self.removed_notes.push((at, self.notes.remove(at)));
        }
    }

    /// The one that was removed last.
    pub fn restore_note(&mut self) {
        if let Some((at, note)) = self.removed_notes.pop() {
            self.notes.insert(at.min(self.notes.len()), note);
        }
    }

    /// Whether an unlock with this id has been bought, now or in a state that can be gone back to.
    pub fn has_bought(&self, id: &str) -> bool {
        let mut profiles = self.earlier.iter().map(|earlier| &earlier.profile).chain([&self.profile]);
        profiles.any(|profile| profile.owned.iter().any(|purchase| purchase.id == id))
    }
}

#[cfg(test)]
mod tests;
