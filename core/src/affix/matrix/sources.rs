//! Where a build's totals come from.

use serde::{Deserialize, Serialize};

use super::index::Index;
use crate::affix::{Affixes, Build, MOST_AMOUNT, Makeup, Prestige};
use crate::math::tidy;
use crate::param::{Json, Key, Path, json_number, path};

/// One term of a [`Cell`](super::Cell). `key` is that of a prestige item or an affix.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Prestige {
        key: Key,
        level: f64,
        amount: f64,
    },
    /// `amount` is for all `count` of them.
    Affix {
        key: Key,
        count: u32,
        amount: f64,
    },
    Set {
        pieces: u32,
        amount: f64,
    },
    TypedPrestige(f64),
    TypedAffixes(f64),
}

impl Source {
    pub fn amount(mut self) -> f64 {
        *self.amount_mut()
    }

    pub(crate) fn is_prestige(self) -> bool {
        matches!(self, Self::Prestige { .. } | Self::TypedPrestige(_))
    }

    fn amount_mut(&mut self) -> &mut f64 {
        let (Self::Prestige { amount, .. }
        | Self::Affix { amount, .. }
        | Self::Set { amount, .. }
        | Self::TypedPrestige(amount)
        | Self::TypedAffixes(amount)) = self;
        amount
    }
}

impl Build {
    /// A loadout's level in a prestige item, as far as that goes.
    pub(crate) fn level_in(&self, item: &Prestige) -> f64 {
        self.levels.number(&item.id).unwrap_or(self.level).min(item.max_level)
    }
}

impl Affixes {
    /// The terms of a cell, in percent points: prestige, then affixes, then set bonuses.
    pub fn sources(&self, build: Key, stat: Key) -> Vec<Source> {
        let (Some(build), Some(stat)) = (self.builds.by_key(build), self.stats.position(stat)) else {
            return Vec::new();
        };
        let mut sources = Vec::new();
        Index::new(self).each_source(build, |own, mut source| {
            if own != stat {
                return;
            }
            if !source.is_prestige() {
                *source.amount_mut() = self.stats[stat].points(source.amount());
            }
            let earlier = sources.iter_mut().find_map(|earlier| match (earlier, source) {
                (Source::Affix { key, count, amount }, Source::Affix { key: same, .. }) if *key == same => {
                    Some((count, amount))
                }
                _ => None,
            });
            match earlier {
                Some((count, amount)) => (*count, *amount) = (*count + 1, *amount + source.amount()),
                None => sources.push(source),
            }
        });
        sources
    }

    /// The values to set so that a build is typed totals, and scores as before. Its loadout is kept.
    pub fn totals_of(&self, build: Key) -> Vec<(Path, Json)> {
        let Some(row) = self.builds.by_key(build) else { return Vec::new() };
        let [prestige, sums] = Index::new(self).totals(row).map(|totals| {
            let given = self.stats.iter().zip(totals).filter(|(_, total)| *total != 0.0);
            given.map(|(stat, total)| (&stat.id, json_number(tidy(total).clamp(-MOST_AMOUNT, MOST_AMOUNT)))).collect()
        });
        let values = [
            (Build::makeup, Makeup::Totals.name().into()),
            (Build::prestige_totals, prestige),
            (Build::affix_totals, sums),
        ];
        values.map(|(field, json)| (path!(Affixes.builds[build]).field(field), json)).into()
    }
}

impl Index<'_> {
    /// Each stat's prestige total and affix sum.
    pub(super) fn totals(&self, build: &Build) -> [Vec<f64>; 2] {
        let mut totals = [(); 2].map(|()| vec![0.0; self.scorer.stats.len()]);
        self.each_source(build, |stat, source| totals[usize::from(!source.is_prestige())][stat] += source.amount());
        totals
    }

    pub(super) fn pp(&self, build: &Build) -> f64 {
        match build.makeup {
            Makeup::Loadout => self.affixes.prestige.iter().fold(0.0, |pp, item| pp + item.cost(build.level_in(item))),
            Makeup::Totals => 0.0,
        }
    }

    /// Gives each term with the index of its stat. A flat stat's affixes are in its own unit.
    fn each_source(&self, build: &Build, mut visit: impl FnMut(usize, Source)) {
        if build.makeup == Makeup::Totals {
            let kinds = [
                (&build.prestige_totals, Source::TypedPrestige as fn(f64) -> Source),
                (&build.affix_totals, Source::TypedAffixes),
            ];
            for (totals, source) in kinds {
                let known = totals.iter().filter_map(|(id, total)| self.scorer.index(id).zip(total.number()));
                known.for_each(|(stat, total)| visit(stat, source(total)));
            }
            return;
        }

        for ((key, item), stat) in self.affixes.prestige.keyed().zip(&self.prestige_stats) {
            let level = build.level_in(item);
            if let Some(stat) = stat.filter(|_| level > 0.0) {
                visit(stat, Source::Prestige { key, level, amount: item.total(level) });
            }
        }
        for item in build.items.iter() {
            let Some((_, grade)) = self.grade(&item.grade) else { continue };
            for roll in item.affixes.iter() {
                let Some(&(key, affix)) = self.pool.get(roll.affix.as_str()) else { continue };
                for (stat, span) in affix.grants(grade).filter_map(|(id, span)| Some((self.scorer.index(id)?, span))) {
                    visit(stat, Source::Affix { key, count: 1, amount: grade.value(span, roll.quality) });
                }
            }
        }
        let switches = &self.affixes.switches;
        for set in switches.sets.iter().filter(|set| switches.set_bonuses && self.grade(&set.grade).is_some()) {
            let worn = build.items.iter().filter(|item| item.grade == set.grade).count();
            if let Some(stat) = self.scorer.index(&set.stat).filter(|_| worn >= set.pieces as usize) {
                visit(stat, Source::Set { pieces: set.pieces as u32, amount: set.amount });
            }
        }
    }
}
