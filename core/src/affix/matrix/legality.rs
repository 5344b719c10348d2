//! Why no player could have a loadout.

use std::collections::BTreeSet;

use super::index::{Index, dangling, is_same_class};
use crate::affix::rules::{Bar, listed};
use crate::affix::{Affix, Affixes, Build, Gear, Makeup, Position, Roll};
use crate::param::Unit::Plain;
use crate::param::{Key, Path, path};
use crate::problem::{Code, Problem};

/// Items are judged as the faults are asked for. An empty slot is no fault.
pub(super) fn faults<'a>(index: &'a Index<'a>, key: Key, build: &'a Build) -> impl Iterator<Item = Problem> {
    let judge = (build.makeup == Makeup::Loadout).then(|| Judge { index, key, build, worn: BTreeSet::new() });
    judge.into_iter().flat_map(move |mut judge| {
        let (levels, items) = (judge.levels(), build.items.keyed().enumerate());
        levels.into_iter().chain(items.flat_map(move |(at, (key, item))| judge.item(at, key, item)))
    })
}

struct Judge<'a> {
    index: &'a Index<'a>,
    key: Key,
    build: &'a Build,
    /// The drawn affixes of the items so far, while each may be on only one.
    worn: BTreeSet<Key>,
}

impl Judge<'_> {
    fn path(&self) -> Path {
        path!(Affixes.builds[self.key])
    }

    fn levels(&self) -> Vec<Problem> {
        let faults = self.build.levels.iter().filter_map(|(id, level)| {
            let fault = |code| Problem::new(code, self.path().field(Build::levels).field(id));
            let Some((_, item)) = self.index.prestige.get(id) else {
                return Some(fault(Code::UnknownPrestige).text("text", id));
            };
            let level = level.number().filter(|level| *level > item.max_level)?;
            let problem = fault(Code::LevelAboveMax).text("name", item.title());
            Some(problem.number("level", level, Plain).number("most", item.max_level, Plain))
        });
        faults.collect()
    }

    fn item(&mut self, at: usize, key: Key, item: &Gear) -> Vec<Problem> {
        let (index, build) = (self.index, self.key);
        let (affixes, switches) = (index.affixes, &index.affixes.switches);
        let path = |field| path!(Affixes.builds[build]).field(Build::items).row(key).field(field);
        let so_far = self.build.items.iter().take(at + 1);
        let mut faults = Vec::new();

        let room = listed(&affixes.wearer.outfit).filter(|class| is_same_class(class, &item.class)).count();
        if so_far.clone().filter(|other| is_same_class(&other.class, &item.class)).count() > room {
            let problem = Problem::new(Code::TooManyItems, path(Gear::class)).text("class", &item.class);
            faults.push(problem.number("most", room as f64, Plain));
        }
        let Some((rank, grade)) = index.grade(&item.grade) else {
            faults.push(dangling(Code::UnknownGrade, path(Gear::grade), &item.grade));
            return faults;
        };
        let of_grade = |code, field| Problem::new(code, path(field)).text("grade", grade.title());
        let is_capped = switches.grade_cap && switches.capped_grade == item.grade;
        if is_capped && so_far.filter(|other| other.grade == item.grade).count() > switches.most_items as usize {
            faults.push(of_grade(Code::GradeCapPassed, Gear::grade).number("most", switches.most_items, Plain));
        }

        let fixed = index.fixed(&item.class, rank);
        let mut held: Vec<&Affix> = Vec::with_capacity(item.affixes.len());
        for (roll_key, roll) in item.affixes.keyed() {
            let roll_path = || path(Gear::affixes).row(roll_key).field(Roll::affix);
            let Some(&(affix_key, affix)) = index.pool.get(roll.affix.as_str()) else {
                faults.push(dangling(Code::UnknownAffix, roll_path(), &roll.affix));
                continue;
            };
            let fault = |code| Problem::new(code, roll_path()).text("name", affix.title());
            let is_drawn = fixed.is_none_or(|fixed| fixed.id != affix.id);

            faults.extend(affixes.bar(affix, &item.class, rank).filter(|_| is_drawn).map(|bar| match bar {
                Bar::Off => fault(Code::AffixCannotRoll),
                Bar::Level(level) => fault(Code::AffixWrongLevel).number("level", level, Plain),
                Bar::Grade => fault(Code::AffixWrongGrade).text("grade", grade.title()),
                Bar::Class => fault(Code::AffixWrongClass).text("class", &item.class),
                Bar::Tier => fault(Code::AffixWrongTier).text("grade", grade.title()).number("tier", grade.tier, Plain),
            }));
            if held.iter().any(|other| other.id == affix.id) {
                faults.push(fault(Code::AffixRepeated));
            } else if let Some(other) = held.iter().find(|other| other.excludes(affix)) {
                faults.push(fault(Code::GroupRepeated).text("other", other.title()).text("group", &affix.group));
            } else if switches.once_only && is_drawn && !self.worn.insert(affix_key) {
                faults.push(fault(Code::AffixOnTwoItems));
            }
            held.push(affix);
        }

        for (position, code) in [(Position::Prefix, Code::TooManyPrefixes), (Position::Suffix, Code::TooManySuffixes)] {
            let (count, most) = (held.iter().filter(|affix| affix.position == position).count(), grade.slots(position));
            if count > most {
                let problem = of_grade(code, Gear::affixes).number("count", count as f64, Plain);
                faults.push(problem.number("most", most as f64, Plain));
            }
        }
        if let Some(fixed) = fixed.filter(|fixed| held.iter().all(|affix| affix.id != fixed.id)) {
            let problem = of_grade(Code::FixedAffixMissing, Gear::affixes);
            faults.push(problem.text("name", fixed.title()).text("class", &item.class));
        }
        faults
    }
}
