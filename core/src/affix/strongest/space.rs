//! The legal loadouts, reduced to what matters to one axis.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::BEST_QUALITY;
use super::objective::{Grant, Objective};
use crate::affix::{Affix, Affixes, Grade, Position, Scorer};
use crate::order::Order;

/// An affix at its best roll in one grade.
#[derive(PartialEq)]
pub(super) struct Offer {
    /// Its index in the pool.
    pub(super) affix: usize,
    /// Its place in the order in which affixes are decided. All of side 0 come before side 1.
    pub(super) rank: usize,
    /// Prefix or suffix.
    pub(super) side: usize,
    /// An affix without a group is alone in one.
    pub(super) group: usize,
    /// One for each stat, in order.
    pub(super) grants: Vec<Grant>,
}

impl Offer {
    pub(super) fn order(&self) -> (usize, usize, usize) {
        (self.side, self.group, self.rank)
    }
}

/// An item of one class and grade.
#[derive(Default, PartialEq)]
pub(super) struct Kind {
    /// With none, the item is not worn.
    pub(super) grade: Option<usize>,
    pub(super) is_capped: bool,
    pub(super) fixed: Option<Rc<Offer>>,
    /// By side, besides the fixed affix's.
    pub(super) slots: [usize; 2],
    /// In their [order](Offer::order).
    pub(super) offers: Vec<Rc<Offer>>,
}

impl Kind {
    pub(super) fn fixed_grants(&self) -> &[Grant] {
        self.fixed.as_ref().map_or(&[], |offer| &offer.grants)
    }
}

pub(super) struct Set {
    pub(super) grade: usize,
    pub(super) pieces: usize,
    pub(super) grant: Grant,
}

pub(super) struct Space {
    pub(super) objective: Objective,
    pub(super) kinds: Vec<Kind>,
    /// The kinds that each item can be. Only the first can be capped, and then there is another.
    pub(super) items: Vec<Range<usize>>,
    pub(super) sets: Vec<Set>,
    pub(super) once_only: bool,
    /// How many items can be of a capped kind.
    pub(super) quota: usize,
    /// Whether a group has both prefixes and suffixes.
    pub(super) has_mixed_groups: bool,
}

impl Space {
    pub(super) fn new(affixes: &Affixes, scorer: &Scorer, objective: Objective) -> Self {
        let catalogue = Catalogue::new(affixes, scorer, &objective);
        let switches = &affixes.switches;
        let sets = switches.sets.iter().filter(|_| switches.set_bonuses).filter_map(|set| {
            let grant = (catalogue.place(&set.stat)?, set.amount);
            Some(Set { grade: affixes.grade_index(&set.grade)?, pieces: set.pieces as usize, grant })
        });
        let mut space = Self {
            objective,
            kinds: Vec::new(),
            items: Vec::new(),
            sets: sets.collect(),
            once_only: switches.once_only,
            quota: switches.most_items as usize,
            has_mixed_groups: catalogue.has_mixed_groups(),
        };

        let classes = affixes.wearer.classes();
        let can_bind = switches.grade_cap && space.quota < classes.len();
        let capped = affixes.grade_index(&switches.capped_grade).filter(|_| can_bind);
        for (item, class) in classes.iter().enumerate() {
            let twin = classes[..item].iter().position(|other| other == class).map(|twin| space.items[twin].clone());
            let kinds = twin.unwrap_or_else(|| {
                let kinds = space.undominated(catalogue.kinds(class, capped), classes.len());
                space.enter(kinds)
            });
            space.items.push(kinds);
        }
        space
    }

    /// Classes that come to the same share their kinds, and so their items are interchangeable.
    fn enter(&mut self, kinds: Vec<Kind>) -> Range<usize> {
        self.items.iter().find(|known| self.kinds[(*known).clone()] == kinds).cloned().unwrap_or_else(|| {
            let start = self.kinds.len();
            self.kinds.extend(kinds);
            start..self.kinds.len()
        })
    }
}

/// The pool, in the terms of an objective.
struct Catalogue<'a> {
    affixes: &'a Affixes,
    scorer: &'a Scorer,
    /// By the design's index of a stat.
    places: BTreeMap<usize, usize>,
    /// By the index in the pool.
    groups: Vec<usize>,
    /// By side.
    positions: [Position; 2],
    /// By grade: all that raise a stat of the axis.
    offers: Vec<Vec<Rc<Offer>>>,
}

impl<'a> Catalogue<'a> {
    fn new(affixes: &'a Affixes, scorer: &'a Scorer, objective: &Objective) -> Self {
        let mut catalogue = Self {
            affixes,
            scorer,
            places: objective.stats.iter().copied().zip(0..).collect(),
            groups: affixes.families(),
            positions: [Position::Prefix, Position::Suffix],
            offers: Vec::new(),
        };
        let ranked = catalogue.ranked(objective);
        if ranked.first().is_some_and(|first| affixes.pool[*first].position == Position::Suffix) {
            catalogue.positions.reverse();
        }
        for grade in affixes.grades.iter() {
            let offers = ranked.iter().enumerate().map(|(rank, affix)| catalogue.offer(*affix, rank, grade));
            let mut offers: Vec<_> = offers.filter(|offer| offer.grants.iter().any(|grant| grant.1 > 0.0)).collect();
            offers.order_by_key(|offer| offer.order());
            catalogue.offers.push(offers);
        }
        catalogue
    }

    fn place(&self, stat: &str) -> Option<usize> {
        self.places.get(&self.scorer.index(stat)?).copied()
    }

    /// The affixes that touch the axis, side by side and stat by stat. Stats that the bound fits badly come first, to
    /// be settled early. Of two affixes with one id, a build can name only the first.
    fn ranked(&self, objective: &Objective) -> Vec<usize> {
        let mut ids = BTreeSet::new();
        let named = self.affixes.pool.iter().enumerate().filter(|(_, affix)| ids.insert(&affix.id));
        let keys = named.filter_map(|(index, affix)| {
            let stats = [&affix.stat].into_iter().chain(affix.riders.iter().map(|rider| &rider.stat));
            let places = stats.filter_map(|stat| self.place(stat));
            Some((places.map(|stat| (objective.is_concave(stat), stat)).min()?, affix.position, index))
        });
        let mut keys: Vec<_> = keys.collect();
        let first_side = keys.iter().min().map(|(_, position, _)| *position);
        keys.order_by_key(|(stat, position, _)| (Some(*position) != first_side, *stat));
        keys.into_iter().map(|(.., index)| index).collect()
    }

    fn side(&self, affix: &Affix) -> usize {
        usize::from(affix.position != self.positions[0])
    }

    fn offer(&self, affix: usize, rank: usize, grade: &Grade) -> Rc<Offer> {
        let (row, mut grants) = (&self.affixes.pool[affix], BTreeMap::new());
        for (stat, span) in row.grants(grade).filter_map(|(stat, span)| Some((self.place(stat)?, span))) {
            *grants.entry(stat).or_insert(0.0) += grade.value(span, BEST_QUALITY);
        }
        let grants = grants.into_iter().collect();
        Rc::new(Offer { affix, rank, side: self.side(row), group: self.groups[affix], grants })
    }

    fn has_mixed_groups(&self) -> bool {
        let mut sides = BTreeMap::new();
        self.offers.iter().flatten().any(|offer| *sides.entry(offer.group).or_insert(offer.side) != offer.side)
    }

    /// The capped grade, and then the others from the highest.
    fn kinds(&self, class: &str, capped: Option<usize>) -> Vec<Kind> {
        let affixes = self.affixes;
        let is_named = |grade: &usize| affixes.grade_index(&affixes.grades[*grade].id) == Some(*grade);
        let others = (0..affixes.grades.len()).rev().filter(is_named).filter(|grade| Some(*grade) != capped);
        let mut kinds: Vec<_> = capped.into_iter().chain(others).map(|grade| self.kind(class, grade, capped)).collect();
        if kinds.iter().all(|kind| kind.is_capped) {
            kinds.push(Kind::default());
        }
        kinds
    }

    fn kind(&self, class: &str, index: usize, capped: Option<usize>) -> Kind {
        let (affixes, grade) = (self.affixes, &self.affixes.grades[index]);
        let fixed = affixes.fixed_affix(class, index).map(|affix| self.offer(affix, 0, grade));
        let mut slots = self.positions.map(|position| grade.slots(position));
        if let Some(fixed) = &fixed {
            slots[fixed.side] -= 1;
        }
        let offers = self.offers[index].iter().filter(|offer| {
            slots[offer.side] > 0
                && fixed.as_ref().is_none_or(|fixed| fixed.group != offer.group)
                && affixes.can_draw(&affixes.pool[offer.affix], class, index)
        });
        let offers = offers.cloned().collect();
        Kind { grade: Some(index), is_capped: capped == Some(index), fixed, slots, offers }
    }
}
