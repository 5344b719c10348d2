//! The strongest legal build, and the switches that might tame it. `docs/affix-strongest.md` has the method.

mod bound;
mod climb;
mod dominance;
mod loadout;
mod node;
mod objective;
mod search;
mod space;
mod switch;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::loadout::Worn;
use self::objective::Objective;
use self::space::Space;
pub use self::switch::Switch;
use super::{Affixes, Axis, Makeup, Prestige, Scorer};
use crate::order::Order;
use crate::param::{Json, Key, json_number};

/// The effort with which a search that cannot finish stops within about a second in a browser.
pub const USUAL_EFFORT: u32 = 60_000_000;

/// A value never falls as its quality rises, nor an axis as a sum rises, so no lesser roll is ever better.
const BEST_QUALITY: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strongest {
    pub axis: Axis,
    /// The axis's product with `items`, and every prestige item at its best level.
    pub value: f64,
    /// No legal build has more. It is `value` when the search is exact.
    pub bound: f64,
    pub is_exact: bool,
    /// In the order of the outfit, without any item for which no grade is allowed.
    pub items: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub class: String,
    pub grade: Key,
    /// Each with its quality, a fixed one first. A slot in which nothing would raise the axis is empty.
    pub affixes: Vec<(Key, f64)>,
}

impl Affixes {
    /// The loadout of the wearer's outfit with the greatest product on an axis. `effort` limits the work.
    pub fn strongest(&self, axis: Axis, effort: u32) -> Strongest {
        let scorer = Scorer::new(self);
        let levels = self.best_levels();
        let prestige = scorer.prestige_totals(self, |id| levels.get(id).copied().unwrap_or(0.0));
        let space = Space::new(self, &scorer, Objective::new(&scorer, &prestige, axis));
        let (loadout, open_bound) = search::run(&space, effort);

        let mut sums = vec![0.0; self.stats.len()];
        for (stat, sum) in space.objective.stats.iter().zip(space.sums(&loadout)) {
            sums[*stat] = sum;
        }
        let value = scorer.axes(&prestige, &sums).get(axis as usize).copied().unwrap_or(1.0);
        let bound = open_bound.map_or(value, |log| libm::exp(log).min(f64::MAX).max(value));
        let items = self.wearer.classes().into_iter().zip(&loadout).filter_map(|(class, worn)| self.piece(class, worn));
        Strongest { axis, value, bound, is_exact: open_bound.is_none(), items: items.collect() }
    }

    fn piece(&self, class: &str, worn: &Worn) -> Option<Piece> {
        let grade = self.grades.key(worn.kind.grade?)?;
        let mut drawn: Vec<_> = worn.offers.iter().map(|offer| offer.affix).collect();
        drawn.order_by_key(|affix| (self.pool[*affix].position, *affix));
        let affixes = worn.kind.fixed.iter().map(|offer| offer.affix).chain(drawn);
        let affixes = affixes.filter_map(|affix| Some((self.pool.key(affix)?, BEST_QUALITY))).collect();
        Some(Piece { class: class.into(), grade, affixes })
    }

    /// By id. Of two prestige items with one id, the first decides.
    fn best_levels(&self) -> BTreeMap<&str, f64> {
        self.prestige.iter().rev().map(|item| (item.id.as_str(), item.best_level())).collect()
    }
}

impl Prestige {
    /// Its last level, unless levels take away.
    fn best_level(&self) -> f64 {
        let corners = [self.soft_cap.unwrap_or(0.0), 0.0].into_iter();
        corners.fold(self.max_level, |best, level| if self.total(level) > self.total(best) { level } else { best })
    }
}

impl Strongest {
    /// The stored form of it as a build, with an id that no build has and no name.
    pub fn row(&self, affixes: &Affixes) -> Json {
        let stem = format!("strongest_{}", self.axis.name());
        let mut ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        let id = ids.find(|id| affixes.builds.iter().all(|build| build.id != *id));

        let level = affixes.prestige.iter().map(|item| item.max_level).fold(0.0, f64::max);
        let best = affixes.best_levels();
        let held_back = affixes.prestige.iter().filter_map(|item| {
            let level = best.get(item.id.as_str()).filter(|level| **level < item.max_level)?;
            Some((item.id.as_str(), json_number(*level)))
        });
        let items = self.items.iter().filter_map(|piece| {
            let rolls = piece.affixes.iter().filter_map(|(key, quality)| {
                Some(json!({"affix": affixes.pool.by_key(*key)?.id, "quality": json_number(*quality)}))
            });
            let grade = affixes.grades.by_key(piece.grade)?;
            Some(json!({"class": piece.class, "grade": grade.id, "affixes": rolls.collect::<Json>()}))
        });
        json!({
            "id": id,
            "makeup": Makeup::Loadout.name(),
            "level": json_number(level),
            "levels": held_back.collect::<Json>(),
            "items": items.collect::<Json>(),
        })
    }
}
