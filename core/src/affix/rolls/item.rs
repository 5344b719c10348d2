//! Single rolls, to look at and to keep.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::quality::{Dice, Luck, quality};
use super::{Grading, Roller};
use crate::affix::{Affixes, Position};
use crate::math::round_to_step;
use crate::param::{Json, Key, json_number};
use crate::rng::{Purpose, Stream};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RolledItem {
    pub class: String,
    /// The grade's id.
    pub grade: String,
    /// The fixed affix, the prefixes and the suffixes.
    pub affixes: Vec<RolledAffix>,
    /// The slots for which no affix was left.
    pub empty_slots: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RolledAffix {
    pub key: Key,
    pub id: String,
    pub quality: f64,
    /// Each stat's id and amount.
    pub values: Vec<(String, f64)>,
}

impl RolledItem {
    /// The stored form of a row of a build's `items`.
    pub fn to_row(&self) -> Json {
        let quality = |affix: &RolledAffix| json_number(round_to_step(affix.quality, 1e-4));
        let roll = |affix: &RolledAffix| json!({"affix": affix.id, "quality": quality(affix)});
        json!({"class": self.class, "grade": self.grade, "affixes": self.affixes.iter().map(roll).collect::<Json>()})
    }
}

impl Affixes {
    /// An item of a grade that is not there has no slots.
    pub fn roll_item(&self, class: &str, grade: Key, seed: u32) -> RolledItem {
        let roller = Roller::new(self, &[class]).uncapped();
        self.roll_items(roller, &[class], grade, seed).pop().unwrap_or_default()
    }

    /// The stored form of a build's `items`: the wearer's outfit in one grade, as far as the switches allow.
    pub fn roll_loadout(&self, grade: Key, seed: u32) -> Json {
        let outfit = self.wearer.classes();
        self.roll_items(Roller::new(self, &outfit), &outfit, grade, seed).iter().map(RolledItem::to_row).collect()
    }

    fn roll_items(&self, mut roller: Roller, outfit: &[&str], grade: Key, seed: u32) -> Vec<RolledItem> {
        let Some(grade) = self.grades.position(grade) else { return Vec::new() };
        roller.roll(Grading::All(grade), &mut Stream::new(seed, 0, Purpose::Gear));
        roller.items().map(|(piece, picks)| self.describe_roll(outfit[piece.place], piece.grade, picks)).collect()
    }

    fn describe_roll(&self, class: &str, grade: usize, picks: &[(usize, Luck)]) -> RolledItem {
        let grade = &self.grades[grade];
        let rolled = |&(index, luck): &(usize, Luck)| {
            let affix = &self.pool[index];
            let values = affix.grants(grade).map(|(stat, span)| (stat.into(), Dice::new(grade, span).value(luck)));
            let (id, quality) = (affix.id.clone(), quality(affix, grade, luck));
            Some(RolledAffix { key: self.pool.key(index)?, id, quality, values: values.collect() })
        };
        RolledItem {
            class: class.into(),
            grade: grade.id.clone(),
            affixes: picks.iter().filter_map(rolled).collect(),
            empty_slots: grade.slots(Position::Prefix) + grade.slots(Position::Suffix) - picks.len(),
        }
    }
}
