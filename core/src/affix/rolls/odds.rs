//! The chance that one roll grants a wish, and what rerolling until then costs.

use serde::{Deserialize, Serialize};

use super::quality::chance_of_quality;
use super::race::{Clock, chance_of_all, unshared};
use super::table::Table;
use crate::affix::Affixes;
use crate::param::Key;

/// Below this a chance counts as none, which keeps every cost finite.
const LEAST_CHANCE: f64 = 1e-200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub class: String,
    pub grade: Key,
    pub wanted: Vec<Key>,
    /// Of each wanted affix, from 0 to 1.
    pub least_quality: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub chance: f64,
    /// False if so many groups have both prefixes and suffixes that the two sides were taken as independent.
    pub is_exact: bool,
    /// The expected number. A reroll draws the whole item anew.
    pub rerolls: f64,
    /// The rerolls within which half of the players succeed.
    pub rerolls_for_half: f64,
    pub rerolls_for_nine_tenths: f64,
    pub pp: f64,
    pub gold: f64,
    /// The prestige levels that the PP would buy the wearer. None if no level has a price.
    pub levels_forgone: Option<f64>,
    pub is_partly_modelled: bool,
}

/// Why no roll grants a wish. The keys are of wanted affixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OddsRefusal {
    /// The grade or an affix is not in the project.
    Unknown,
    WrongClass(Key),
    /// It rolls only in other grades.
    WrongGrade(Key),
    /// It is switched off, has no weight or range, or the item level bars it.
    CannotRoll(Key),
    /// The second is another wanted affix, or the fixed one.
    SameGroup(Key, Key),
    /// No slot of its kind is left for it.
    TooMany(Key),
    /// Only a perfect roll would do.
    PerfectQuality(Key),
    /// The prefixes always take a wanted suffix's group, or the chance is too small for a number.
    CrowdedOut(Key),
}

impl OddsRefusal {
    /// Its name, and the wanted affix at fault.
    fn parts(self) -> (&'static str, Option<Key>) {
        match self {
            Self::Unknown => ("unknown", None),
            Self::WrongClass(key) => ("wrong_class", Some(key)),
            Self::WrongGrade(key) => ("wrong_grade", Some(key)),
            Self::CannotRoll(key) => ("cannot_roll", Some(key)),
            Self::SameGroup(key, _) => ("same_group", Some(key)),
            Self::TooMany(key) => ("too_many", Some(key)),
            Self::PerfectQuality(key) => ("perfect_quality", Some(key)),
            Self::CrowdedOut(key) => ("crowded_out", Some(key)),
        }
    }

    pub fn name(self) -> &'static str {
        self.parts().0
    }

    pub fn affix(self) -> Option<Key> {
        self.parts().1
    }
}

/// A wanted affix that a slot must draw.
struct Want {
    key: Key,
    family: usize,
    side: usize,
    weight: f64,
}

impl Affixes {
    pub fn odds(&self, wish: &Wish) -> Result<Odds, OddsRefusal> {
        let index = self.grades.position(wish.grade).ok_or(OddsRefusal::Unknown)?;
        let (grade, families) = (&self.grades[index], self.families());
        let table = Table::new(self, &families, &wish.class, index);
        let wants = self.wants(wish, index, &table, &families)?;
        let (mut chance, is_exact) = chance_of_drawing(&table, &wants);
        let mut blamed = wants.iter().max_by_key(|want| want.side).map(|want| want.key);

        for (key, affix) in self.pool.keyed().filter(|(key, _)| wish.wanted.contains(key)) {
            let good_enough = chance_of_quality(affix, grade, wish.least_quality);
            if good_enough == 0.0 {
                return Err(OddsRefusal::PerfectQuality(key));
            }
            chance *= good_enough;
            blamed.get_or_insert(key);
        }
        if let Some(key) = blamed.filter(|_| chance < LEAST_CHANCE) {
            return Err(OddsRefusal::CrowdedOut(key));
        }

        // The margin keeps rounding from adding a reroll where the share is met exactly.
        let rerolls_for = |share: f64| (libm::log1p(-share) / libm::log1p(-chance) - 1e-7).ceil().max(1.0);
        let pp = grade.reroll_pp / chance;
        Ok(Odds {
            chance,
            is_exact,
            rerolls: 1.0 / chance,
            rerolls_for_half: rerolls_for(0.5),
            rerolls_for_nine_tenths: rerolls_for(0.9),
            pp,
            gold: grade.reroll_gold / chance,
            levels_forgone: self.price_of_a_level().map(|price| pp / price),
            is_partly_modelled: !self.left_out.is_empty(),
        })
    }

    fn wants(&self, wish: &Wish, grade: usize, table: &Table, families: &[usize]) -> Result<Vec<Want>, OddsRefusal> {
        let fixed = table.fixed.and_then(|fixed| Some((self.pool.key(fixed)?, families[fixed])));
        let mut wants: Vec<Want> = Vec::new();
        for &key in &wish.wanted {
            let index = self.pool.position(key).ok_or(OddsRefusal::Unknown)?;
            let (affix, family) = (&self.pool[index], families[index]);
            let side = affix.position as usize;
            let can_draw = |grade| self.can_draw(affix, &wish.class, grade);

            match wants.iter().map(|want| (want.key, want.family)).chain(fixed).find(|(_, own)| *own == family) {
                Some((rival, _)) if rival == key => {}
                _ if !affix.suits(&wish.class) => return Err(OddsRefusal::WrongClass(key)),
                _ if !(0..self.grades.len()).any(can_draw) => return Err(OddsRefusal::CannotRoll(key)),
                _ if !can_draw(grade) => return Err(OddsRefusal::WrongGrade(key)),
                Some((rival, _)) => return Err(OddsRefusal::SameGroup(key, rival)),
                None if wants.iter().filter(|want| want.side == side).count() == table.slots[side] => {
                    return Err(OddsRefusal::TooMany(key));
                }
                None => wants.push(Want { key, family, side, weight: affix.weight }),
            }
        }
        Ok(wants)
    }

    /// The mean price of the wearer's next level, or of the last where there is no next, in the items that have one.
    fn price_of_a_level(&self) -> Option<f64> {
        let prices = self.prestige.iter().filter(|item| item.max_level > 0.0).map(|item| {
            let level = item.max_level.min(self.wearer.level + 1.0);
            item.cost(level) - item.cost(level - 1.0)
        });
        let prices: Vec<f64> = prices.filter(|price| *price > 0.0).collect();
        (!prices.is_empty()).then(|| prices.iter().sum::<f64>() / prices.len() as f64)
    }
}

/// The chance, and whether it is exact. A family is drawn as one, and is then each of its affixes by weight.
fn chance_of_drawing(table: &Table, wants: &[Want]) -> (f64, bool) {
    if wants.is_empty() {
        return (1.0, true);
    }
    let weights = table.weights();
    let clock = |(family, weights): (&usize, &[f64; 2])| Clock {
        weights: *weights,
        wanted: wants.iter().find(|want| want.family == *family).map(|want| want.side),
    };
    let clocks: Vec<_> = weights.iter().map(clock).collect();
    let within_families: f64 = wants.iter().map(|want| want.weight / weights[&want.family][want.side]).product();

    let exact = chance_of_all(&clocks, table.slots, 1.0);
    let chance = exact.or_else(|| chance_of_all(&unshared(&clocks), table.slots, 1.0)).unwrap_or(0.0);
    (chance * within_families, exact.is_some())
}
