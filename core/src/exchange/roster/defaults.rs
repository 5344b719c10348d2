//! Values for what a table lacks, in the proportions of the declared enemy, which is the sample's lightest.

use super::entries::Entry;
use crate::exchange::import::Destination;
use crate::math::significant;
use crate::param::{List, Param};
use crate::spawn::Enemy;

/// The fields that grow with an enemy, from the one that says most about its size.
const PROPORTIONAL: [&str; 4] = ["cost", "points", "hp", "damage"];

/// The size of a boss whose row gives no numbers, in declared enemies.
const BOSS_SIZE: f64 = 10.0;

pub(super) struct Defaults {
    duration: f64,
    /// The size and the weight of the enemy by which missing weights are set.
    yardstick: (f64, f64),
}

impl Defaults {
    /// `others` are the enemies that the entries will be drawn against.
    pub(super) fn new(entries: &[Entry], others: &List<Enemy>, duration: f64) -> Self {
        let smaller = |a: &(f64, f64), b: &(f64, f64)| a.0.total_cmp(&b.0);
        let pool = || entries.iter().filter(|entry| entry.boss.is_none());

        // Weights are relative, so those that are known set the scale.
        let given = pool().filter_map(|entry| Some((size(entry), entry.number("weight")?)));
        let known = given.chain(others.iter().map(|enemy| (enemy.cost / declared("cost"), enemy.weight)));
        let known = known.filter(|(size, weight)| *size > 0.0 && *weight > 0.0).min_by(smaller);
        let cheapest = || pool().map(|entry| (size(entry), declared("weight"))).min_by(smaller);
        Self { duration, yardstick: known.or_else(cheapest).unwrap_or((1.0, 1.0)) }
    }

    /// The value for a number that the entry does not give, or `None` for a field that does without one.
    pub(super) fn value(&self, entry: &Entry, field: &Param) -> Option<f64> {
        if field.number().is_none() || field.optional || field.neutral {
            return None;
        }
        let twin = |name| entry.number(name).filter(|value| *value > 0.0);
        let in_proportion = || significant(declared(field.name) * size(entry), 2);

        let value = match field.name {
            "cost" => twin("points").unwrap_or_else(in_proportion),
            "points" => twin("cost").unwrap_or_else(in_proportion),
            "hp" | "damage" => in_proportion(),
            "weight" => significant(self.yardstick.1 * (self.yardstick.0 / size(entry)).sqrt(), 2),
            "to" => self.duration,
            other => declared(other),
        };
        Some(within_limits(field.name, value))
    }
}

/// How many declared enemies this one is worth. It is positive: a cost of 0 says that it is not bought, not how big.
fn size(entry: &Entry) -> f64 {
    let ratio = |field| Some(entry.number(field)? / declared(field)).filter(|ratio| *ratio > 0.0);
    PROPORTIONAL.into_iter().find_map(ratio).unwrap_or(if entry.boss.is_some() { BOSS_SIZE } else { 1.0 })
}

fn declared(field: &str) -> f64 {
    Destination::Roster.row().field(field).and_then(|field| field.default.as_f64()).unwrap_or(1.0)
}

pub(super) fn within_limits(field: &str, value: f64) -> f64 {
    let number = Destination::Roster.row().field(field).and_then(Param::number);
    number.map_or(value, |number| value.clamp(number.limits.0, number.limits.1))
}

/// When boss `index` of `count` comes if no row says: spread over the last third, with time left to fight the last.
pub(super) fn boss_time(index: usize, count: usize, duration: f64) -> f64 {
    let last = duration - (duration / 10.0).min(30.0);
    (last - (count - 1 - index) as f64 * duration / 3.0 / count as f64).floor()
}
