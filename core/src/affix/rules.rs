//! What may roll where, and how much.

use std::collections::BTreeMap;

use super::{Affix, Affixes, Grade, Position, Prestige, Rider, Span, Wearer};

/// The names in a comma list.
pub(super) fn listed(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(',').map(str::trim).filter(|name| !name.is_empty())
}

/// What keeps an affix off an item.
pub(super) enum Bar {
    Off,
    Class,
    Grade,
    Tier,
    /// The items' level.
    Level(f64),
}

impl Wearer {
    pub fn classes(&self) -> Vec<&str> {
        listed(&self.outfit).take(super::MOST_ITEMS).collect()
    }
}

impl Affix {
    pub fn spans(&self) -> [&Option<Span>; 6] {
        [&self.tier_1, &self.tier_2, &self.tier_3, &self.tier_4, &self.tier_5, &self.tier_6]
    }

    /// Each stat that it gives at a grade, with its tier's range.
    pub fn grants<'a>(&'a self, grade: &Grade) -> impl Iterator<Item = (&'a str, &'a Span)> + use<'a> {
        let tier = grade.tier as usize - 1;
        let riders = self.riders.iter().map(|rider| (rider.stat.as_str(), rider.spans()));
        let all = [(self.stat.as_str(), self.spans())].into_iter().chain(riders);
        all.filter_map(move |(stat, spans)| Some((stat, spans[tier].as_ref()?)))
    }

    /// Whether the two are in one group, so that no item has both.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        !self.group.trim().is_empty() && self.group.trim() == other.group.trim()
    }

    pub fn suits(&self, class: &str) -> bool {
        let has = |list| listed(list).any(|own| own.eq_ignore_ascii_case(class.trim()));
        (listed(&self.classes).next().is_none() || has(&self.classes)) && !has(&self.excluded)
    }
}

impl Rider {
    pub fn spans(&self) -> [&Option<Span>; 6] {
        [&self.tier_1, &self.tier_2, &self.tier_3, &self.tier_4, &self.tier_5, &self.tier_6]
    }
}

impl Grade {
    pub fn slots(&self, position: Position) -> usize {
        (if position == Position::Prefix { self.prefixes } else { self.suffixes }) as usize
    }

    /// The least and the greatest value that a range rolls.
    pub fn reach(&self, span: &Span) -> (f64, f64) {
        let corners = [span.min, span.max].into_iter().flat_map(|end| [end * self.roll_min, end * self.roll_max]);
        corners.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    }

    pub fn value(&self, span: &Span, quality: f64) -> f64 {
        let (low, high) = self.reach(span);
        low + (high - low) * quality
    }
}

impl Prestige {
    /// What it gives at a level, or at its last if that comes first.
    pub fn total(&self, level: f64) -> f64 {
        self.sum(level, self.per_level, self.soft_per_level)
    }

    pub fn cost(&self, level: f64) -> f64 {
        self.sum(level, self.pp_per_level, self.soft_pp_per_level)
    }

    fn sum(&self, level: f64, early: f64, late: Option<f64>) -> f64 {
        let level = level.min(self.max_level);
        let before_cap = self.soft_cap.map_or(level, |cap| cap.min(level));
        before_cap * early + (level - before_cap) * late.unwrap_or(early)
    }
}

impl Affixes {
    pub fn grade_index(&self, id: &str) -> Option<usize> {
        self.grades.iter().position(|grade| grade.id == id)
    }

    /// Each affix's family, of which an item has at most one: its group, or itself alone. A family is numbered by its
    /// first affix.
    pub(super) fn families(&self) -> Vec<usize> {
        let mut firsts = BTreeMap::new();
        let families = self.pool.iter().enumerate().map(|(index, affix)| match affix.group.trim() {
            "" => index,
            group => *firsts.entry(group).or_insert(index),
        });
        families.collect()
    }

    /// Whether a slot of an item of this class, and of the grade at this index, can draw the affix.
    pub fn can_draw(&self, affix: &Affix, class: &str, grade: usize) -> bool {
        self.bar(affix, class, grade).is_none()
    }

    /// The first reason for which it cannot.
    pub(super) fn bar(&self, affix: &Affix, class: &str, grade: usize) -> Option<Bar> {
        let is_outside = |level: &f64| {
            affix.min_level.is_some_and(|least| *level < least) || affix.max_level.is_some_and(|most| *level > most)
        };
        let gate = |id: &str| if id.is_empty() { None } else { self.grade_index(id) };

        if !affix.can_roll || affix.weight <= 0.0 {
            Some(Bar::Off)
        } else if !affix.suits(class) {
            Some(Bar::Class)
        } else if gate(&affix.min_grade).is_some_and(|least| grade < least)
            || self.switches.grade_pools && gate(&affix.only_grade).is_some_and(|only| grade != only)
        {
            Some(Bar::Grade)
        } else if affix.grants(&self.grades[grade]).next().is_none() {
            Some(Bar::Tier)
        } else {
            self.wearer.item_level.filter(is_outside).map(Bar::Level)
        }
    }

    /// The index in the pool of the affix that such an item always has. It takes a slot, and needs only a range.
    pub fn fixed_affix(&self, class: &str, grade: usize) -> Option<usize> {
        let grade = self.grades.get(grade).filter(|_| self.switches.fixed_first)?;
        let id = grade.fixed.iter().find(|(own, _)| own.eq_ignore_ascii_case(class.trim()))?.1.text()?;
        let fits = |affix: &Affix| grade.slots(affix.position) > 0 && affix.grants(grade).next().is_some();
        self.pool.iter().position(|affix| affix.id == id).filter(|index| fits(&self.pool[*index]))
    }
}
