//! The stored form of a playtest. Its records are written out here, so that renaming a field elsewhere leaves it alone.

use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Note, Playtest, Profile, Walk};
use crate::param::{Cursor, FORMAT_FIELD, Json, Node, Param, read_count};
use crate::runs::{Action, Model, Runs, Setup};

/// The version of the format that is written. Every earlier one must keep opening.
const FORMAT: u64 = 1;

static DECLARATION: LazyLock<Param> = LazyLock::new(Runs::declare);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaytestError {
    #[error("this is not a saved playtest, or it is damaged")]
    Damaged,
    #[error("format: is {found}, but this version of Ballast reads up to {FORMAT}")]
    Newer { found: u64 },
}

#[derive(Serialize, Deserialize)]
struct StoredProfile {
    souls: u32,
    runs: u32,
    victories: u32,
    ascension: u32,
    unlocks: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    text: String,
    place: Option<(String, u32, u32)>,
}

/// Its class, unlocks, job and card are positions in the design that is stored beside it.
#[derive(Serialize, Deserialize)]
struct StoredWalk {
    own: bool,
    class: usize,
    ascension: u32,
    unlocks: Vec<usize>,
    job: Option<usize>,
    extra_card: Option<usize>,
    seed: u32,
    run: u32,
    /// Words such as `g2 p0.1 e t1 r l`: go, play at a target, end the turn, take, buy the relic, leave.
    actions: String,
    position: usize,
}

impl StoredWalk {
    fn new(walk: &Walk, own: bool) -> Self {
        let Setup { class, ascension, unlocks, job, extra_card } = walk.setup.clone();
        let (seed, run, actions, position) = (walk.seed, walk.run, write_actions(walk.actions()), walk.position());
        Self { own, class, ascension, unlocks, job, extra_card, seed, run, actions, position }
    }

    fn replay(self, design: &Json) -> Option<Walk> {
        let Self { class, ascension, unlocks, job, extra_card, .. } = self;
        let runs = Runs::from_stored(design).ok().filter(|runs| class < runs.classes.len())?;
        let setup = Setup { class, ascension, unlocks, job, extra_card };
        let mut walk = Walk::new(Arc::new(Model::new(Arc::new(runs))), setup, self.seed, self.run);
        walk.follow(self.actions.split_whitespace().map_while(read_action));
        walk.seek(self.position);
        Some(walk)
    }
}

impl Runs {
    pub(in crate::runs) fn from_stored(json: &Json) -> Result<Self, crate::param::Refusal> {
        let mut runs = Self::blank();
        runs.assign(&DECLARATION, json).map(|()| runs)
    }
}

impl Playtest {
    /// JSON that [`Self::open`] reads back.
    pub fn save(&self) -> String {
        let Profile { souls, runs, victories, ascension, owned: unlocks } = self.profile.clone();
        let notes = self.notes.iter().cloned().map(|Note { text, place }| StoredNote { text, place });
        let profile = json!(StoredProfile { souls, runs, victories, ascension, unlocks });
        let notes = json!(notes.collect::<Vec<_>>());
        let walk = json!(self.walk.as_ref().map(|walk| StoredWalk::new(walk, self.is_own)));
        let design = self.walk.as_ref().map_or("null", |Walk { model, .. }| {
            model.text.get_or_init(|| Cursor::new(&DECLARATION, &*model.runs).to_json().to_string())
        });
        format!(r#"{{"{FORMAT_FIELD}":{FORMAT},"profile":{profile},"notes":{notes},"walk":{walk},"design":{design}}}"#)
    }

    /// It keeps all that it can: only the profile must be whole. A damaged note or run is left out, and a history
    /// ends before its first action that is not allowed.
    pub fn open(text: &str) -> Result<Self, PlaytestError> {
        let json: Json = serde_json::from_str(text).map_err(|_| PlaytestError::Damaged)?;
        match read_count(&json[FORMAT_FIELD]) {
            None | Some(0) => return Err(PlaytestError::Damaged),
            Some(found) if found > FORMAT => return Err(PlaytestError::Newer { found }),
            Some(_) => {}
        }

        let StoredProfile { souls, runs, victories, ascension, unlocks: owned } =
            StoredProfile::deserialize(&json["profile"]).map_err(|_| PlaytestError::Damaged)?;
        let notes =
            json["notes"].as_array().into_iter().flatten().filter_map(|note| StoredNote::deserialize(note).ok());
        let stored = StoredWalk::deserialize(&json["walk"]).ok();
        let is_own = stored.as_ref().is_some_and(|stored| stored.own);
        let walk = stored.and_then(|stored| stored.replay(&json["design"]));
        Ok(Self {
            profile: Profile { souls, runs, victories, ascension, owned },
            notes: notes.map(|StoredNote { text, place }| Note { text, place }).collect(),
            is_own: is_own && walk.is_some(),
            walk,
        })
    }
}

fn write_actions(actions: &[Action]) -> String {
    let mut text = String::new();
    for action in actions {
        // Writing to a string cannot fail.
        _ = match action {
            Action::Go(column) => write!(text, "g{column} "),
            Action::Play { slot, target } => write!(text, "p{slot}.{target} "),
            Action::EndTurn => write!(text, "e "),
            Action::Take(at) => write!(text, "t{at} "),
            Action::BuyRelic => write!(text, "r "),
            Action::Leave => write!(text, "l "),
        };
    }
    text.pop();
    text
}

fn read_action(word: &str) -> Option<Action> {
    Some(match word.split_at_checked(1)? {
        ("g", column) => Action::Go(column.parse().ok()?),
        ("p", play) => {
            let (slot, target) = play.split_once('.')?;
            Action::Play { slot: slot.parse().ok()?, target: target.parse().ok()? }
        }
        ("e", "") => Action::EndTurn,
        ("t", at) => Action::Take(at.parse().ok()?),
        ("r", "") => Action::BuyRelic,
        ("l", "") => Action::Leave,
        _ => return None,
    })
}
