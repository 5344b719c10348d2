//! The stored form of a playtest. Its records are written out here, so that renaming a field elsewhere leaves it alone.

use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::profile::Purchase;
use super::{Change, Earlier, Note, Playtest, Profile, Walk};
use crate::param::{Cursor, FORMAT_FIELD, Json, Key, Node, Param, choices, read_count};
use crate::runs::{Action, Model, Runs, Setup};

/// The version of the format that is written. Every earlier one must keep opening.
const FORMAT: u64 = 1;

static DECLARATION: LazyLock<Param> = LazyLock::new(Runs::declare);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaytestRefusal {
    #[error("this is not a saved playtest, or it is damaged")]
    Damaged,
    #[error("format: is {found}, but this version of Ballast reads up to {FORMAT}")]
    Newer { found: u64 },
}

choices! {
    /// The names are stored.
    enum DamagedPart {
        Profile = "profile",
        Note = "note",
        Run = "run",
        /// The run opens, but ends before its first move that is unreadable or not allowed.
        Moves = "moves",
        Earlier = "earlier",
        Other = "other",
    }
}

/// A part of a stored playtest that could not be read. It is stored again as it came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub part: DamagedPart,
    /// Its JSON. That of a run has its design too.
    pub text: String,
    /// Whether the designer has dismissed the report of it.
    pub is_seen: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredDamage {
    part: String,
    text: String,
    seen: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredProfile {
    souls: u32,
    runs: u32,
    victories: u32,
    ascension: u32,
    unlocks: Vec<String>,
    /// Those of the unlocks' rows.
    #[serde(default)]
    keys: Vec<Option<Key>>,
}

impl StoredProfile {
    fn new(profile: &Profile) -> Self {
        let Profile { souls, runs, victories, ascension, ref owned } = *profile;
        let (unlocks, keys) = owned.iter().map(|own| (own.id.clone(), own.key)).unzip();
        Self { souls, runs, victories, ascension, unlocks, keys }
    }

    fn read(json: &Json) -> Option<Profile> {
        let Self { souls, runs, victories, ascension, unlocks, keys } = Self::deserialize(json).ok()?;
        let owned = unlocks.into_iter().zip(keys.into_iter().chain(std::iter::repeat(None)));
        let owned = owned.map(|(id, key)| Purchase { id, key }).collect();
        Some(Profile { souls, runs, victories, ascension, owned })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredNote {
    text: String,
    place: Option<(String, u32, u32)>,
}

impl StoredNote {
    fn new(note: &Note) -> Self {
        Self { text: note.text.clone(), place: note.place.clone() }
    }

    fn read(json: &Json) -> Option<Note> {
        Self::deserialize(json).ok().map(|Self { text, place }| Note { text, place })
    }
}

/// Its class, unlocks, job and card are positions in its design.
#[derive(Serialize, Deserialize)]
struct StoredWalk {
    own: bool,
    #[serde(default)]
    moved: bool,
    /// 0 is the playtest's `design`, and the others count through its `designs`.
    #[serde(default)]
    design: usize,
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
    /// Its design joins `designs`, unless it is there.
    fn new<'a>(walk: &'a Walk, own: bool, moved: bool, designs: &mut Vec<&'a str>) -> Self {
        let model = &walk.model;
        let text = model.text.get_or_init(|| Cursor::new(&DECLARATION, &*model.runs).to_json().to_string());
        let design = designs.iter().position(|known| *known == text.as_str()).unwrap_or_else(|| {
            designs.push(text);
            designs.len() - 1
        });

        let Setup { class, ascension, unlocks, job, extra_card } = walk.setup.clone();
        let (seed, run, actions, position) = (walk.seed, walk.run, write_actions(walk.actions()), walk.position());
        Self { own, moved, design, class, ascension, unlocks, job, extra_card, seed, run, actions, position }
    }
}

impl Runs {
    pub(in crate::runs) fn from_stored(json: &Json) -> Result<Self, crate::param::Refusal> {
        let mut runs = Self::blank();
        runs.assign(&DECLARATION, json).map(|()| runs)
    }
}

/// Reads what it can of a stored playtest, and collects the rest.
struct Reader<'a> {
    json: &'a Json,
    /// Each with its model, if it can be read.
    designs: Vec<(&'a Json, Option<Arc<Model>>)>,
    damage: Vec<Damage>,
}

impl<'a> Reader<'a> {
    fn new(json: &'a Json) -> Self {
        let mut reader = Self { json, designs: Vec::new(), damage: Vec::new() };
        let model = |design: &Json| {
            let runs = Runs::from_stored(design).ok().filter(|_| !design.is_null())?;
            Some(Arc::new(Model::new(Arc::new(runs))))
        };
        let others = reader.list("designs", DamagedPart::Earlier, |_, design| Some(design));
        reader.designs = [&json["design"]].into_iter().chain(others).map(|design| (design, model(design))).collect();
        reader
    }

    fn damaged(&mut self, part: DamagedPart, json: &Json) {
        self.damage.push(Damage { part, text: json.to_string(), is_seen: false });
    }

    /// The items that can be read. A list that is absent has none.
    fn list<T>(&mut self, name: &str, part: DamagedPart, read: impl Fn(&mut Self, &'a Json) -> Option<T>) -> Vec<T> {
        let (json, mut items): (&'a Json, _) = (self.json, Vec::new());
        let stored = match &json[name] {
            Json::Null => &[],
            Json::Array(stored) => stored.as_slice(),
            other => std::slice::from_ref(other),
        };
        for json in stored {
            match read(self, json) {
                Some(item) => items.push(item),
                None => self.damaged(part, json),
            }
        }
        items
    }

    /// A run, whether it began in the lobby, and whether a person has moved in it.
    fn run(&mut self, json: &Json) -> (Option<Walk>, bool, bool) {
        let design = self.designs.get(read_count(&json["design"]).unwrap_or(0) as usize).cloned();
        let replayed = StoredWalk::deserialize(json).ok().and_then(|stored| {
            let StoredWalk { own, moved, class, ascension, unlocks, job, extra_card, .. } = stored;
            let model = design.as_ref()?.1.clone().filter(|model| class < model.runs.classes.len())?;
            let setup = Setup { class, ascension, unlocks, job, extra_card };
            let mut walk = Walk::new(model, setup, stored.seed, stored.run);
            walk.follow(stored.actions.split_whitespace().map_while(read_action));
            walk.seek(stored.position);
            let is_whole = walk.actions().len() == stored.actions.split_whitespace().count();
            Some(((Some(walk), own, moved), is_whole))
        });

        let part = match replayed {
            Some((_, false)) => Some(DamagedPart::Moves),
            None if !json.is_null() => Some(DamagedPart::Run),
            _ => None,
        };
        if let Some(part) = part {
            self.damaged(part, &json!({"walk": json, "design": design.map(|design| design.0)}));
        }
        replayed.map(|(run, _)| run).unwrap_or_default()
    }

    fn earlier(&mut self, json: &Json) -> Option<Earlier> {
        // The run comes first, so that a damaged one is kept with its design whatever else is wrong.
        let (walk, is_own, has_moved) = self.run(&json["walk"]);
        let change = Change::parse(json["change"].as_str()?)?;
        Some(Earlier { change, profile: StoredProfile::read(&json["profile"])?, walk, is_own, has_moved })
    }
}

impl Playtest {
    /// JSON that [`Self::open`] reads back.
    pub fn save(&self) -> String {
        let mut designs = if self.walk.is_some() { Vec::new() } else { vec!["null"] };
        let walk = self.walk.as_ref().map(|walk| StoredWalk::new(walk, self.is_own, self.has_moved, &mut designs));
        let earlier = self.earlier.iter().map(|Earlier { change, profile, walk, is_own, has_moved }| {
            let walk = walk.as_ref().map(|walk| StoredWalk::new(walk, *is_own, *has_moved, &mut designs));
            json!({"change": change.name(), "profile": StoredProfile::new(profile), "walk": walk})
        });
        let earlier: Json = earlier.collect();
        let damage = self.damage.iter().map(|Damage { part, text, is_seen }| StoredDamage {
            part: part.name().into(),
            text: text.clone(),
            seen: *is_seen,
        });

        let head = json!({
            FORMAT_FIELD: FORMAT,
            "profile": StoredProfile::new(&self.profile),
            "notes": self.notes.iter().map(StoredNote::new).collect::<Vec<_>>(),
            "removed_notes": self.removed_notes.iter().map(|(at, note)| (at, StoredNote::new(note))).collect::<Vec<_>>(),
            "walk": walk,
            "earlier": earlier,
            "damage": damage.collect::<Vec<_>>(),
        });
        // The designs are text already.
        let mut text = head.to_string();
        text.pop();
        format!(r#"{text},"design":{},"designs":[{}]}}"#, designs[0], designs[1..].join(","))
    }

    /// Whatever part cannot be read goes to [`Self::damage`], and the rest opens.
    pub fn open(text: &str) -> Result<Self, PlaytestRefusal> {
        let json: Json = serde_json::from_str(text).map_err(|_| PlaytestRefusal::Damaged)?;
        match read_count(&json[FORMAT_FIELD]) {
            None | Some(0) => return Err(PlaytestRefusal::Damaged),
            Some(found) if found > FORMAT => return Err(PlaytestRefusal::Newer { found }),
            Some(_) => {}
        }

        let mut reader = Reader::new(&json);
        let mut damage = reader.list("damage", DamagedPart::Other, |_, json| {
            let StoredDamage { part, text, seen } = StoredDamage::deserialize(json).ok()?;
            Some(Damage { part: DamagedPart::parse(&part)?, text, is_seen: seen })
        });
        let profile = StoredProfile::read(&json["profile"]).unwrap_or_else(|| {
            reader.damaged(DamagedPart::Profile, &json["profile"]);
            Profile::default()
        });
        let notes = reader.list("notes", DamagedPart::Note, |_, json| StoredNote::read(json));
        let removed_notes = reader.list("removed_notes", DamagedPart::Note, |_, json| {
            Some((read_count(&json[0])? as usize, StoredNote::read(&json[1])?))
        });
        let (walk, is_own, has_moved) = reader.run(&json["walk"]);
        let earlier = reader.list("earlier", DamagedPart::Earlier, Reader::earlier);

        damage.append(&mut reader.damage);
        Ok(Self { profile, notes, walk, is_own, has_moved, earlier, removed_notes, damage })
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
