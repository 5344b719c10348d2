//! What the combat model says of a stage.

use serde::{Deserialize, Serialize};

use super::StageProblem;
use crate::budget::Side;
use crate::math::SLACK;
use crate::param::Key;

/// A cost differs from its suggestion when either is more than this many times the other.
const LARGE_DIFFERENCE: f64 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageResult {
    pub key: Key,
    pub outcome: Result<Fights, StageProblem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fights {
    /// The sum of the stage's base, items and upgrades, by stat.
    pub player: Vec<(String, f64)>,
    pub duels: Vec<Duel>,
    /// One for each stat that has a role: the items' first, then the enemies'.
    pub suggestions: Vec<Suggestion>,
    /// The sides with no suggestions, because more attack would change none of their fights.
    pub unpriced: Vec<Side>,
}

/// The player against one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub enemy: Key,
    pub hits_to_kill: Measure,
    pub time_to_kill: Measure,
    pub hits_to_die: Measure,
    pub time_to_die: Measure,
}

impl Duel {
    /// Each figure under its name in a file's `targets`.
    pub fn measures(&self) -> [(&'static str, Measure); 4] {
        [
            ("hits_to_kill", self.hits_to_kill),
            ("time_to_kill", self.time_to_kill),
            ("hits_to_die", self.hits_to_die),
            ("time_to_die", self.time_to_die),
        ]
    }

    /// Whether its enemy's rank asks for anything.
    pub fn has_target(&self) -> bool {
        self.measures().iter().any(|(_, measure)| measure.min.or(measure.max).is_some())
    }

    /// The figures that are outside their target.
    pub fn misses(&self) -> impl Iterator<Item = (&'static str, Measure)> + use<> {
        self.measures().into_iter().filter(|(_, measure)| measure.miss().is_some())
    }
}

/// A figure, and the inclusive range that the enemy's rank asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measure {
    /// Infinite where the attacker does no damage.
    pub value: f64,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    Below,
    Above,
}

impl Measure {
    pub fn miss(&self) -> Option<Miss> {
        if self.min.is_some_and(|min| self.value < min * (1.0 - SLACK)) {
            return Some(Miss::Below);
        }
        self.max.filter(|max| self.value > max * (1.0 + SLACK)).map(|_| Miss::Above)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub side: Side,
    pub stat: String,
    /// On the scale of attack's own cost, which is taken as 1 where it has none.
    pub cost: f64,
    /// The designer's cost.
    pub own: Option<f64>,
}

impl Suggestion {
    /// Whether the designer's cost is more than twice the suggestion, or less than half of it.
    pub fn differs(&self) -> bool {
        let exceeds = |a: f64, b: f64| a > b * LARGE_DIFFERENCE * (1.0 + SLACK);
        self.own.is_some_and(|own| own != self.cost && (exceeds(own, self.cost) || exceeds(self.cost, own)))
    }
}
