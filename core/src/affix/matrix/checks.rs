//! Values that do not fit together, and ids that name nothing.

use std::sync::LazyLock;

use super::index::{Index, dangling};
use crate::affix::{Affix, Affixes, Bonus, Build, Grade, Makeup, NOTES_FIELD, Policy, Prestige, SetBonus, Span, TIERS};
use crate::param::Unit::Share;
use crate::param::{Cursor, Node, Param, Path, Segment, View, path};
use crate::problem::{Code, Problem};

pub(super) fn problems(index: &Index) -> Vec<Problem> {
    static DECLARATION: LazyLock<Param> = LazyLock::new(Affixes::declare);
    let (root, mut checks) = (Cursor::new(&DECLARATION, index.affixes), Checks { index, found: Vec::new() });
    for list in root.fields() {
        checks.found.extend(Problem::of_repeated_ids(&path!(Affixes).field(list.param.name), list.ids()));
    }
    checks.stats();
    checks.pool();
    checks.grades();
    checks.switches();
    checks.builds();
    checks.unknown_fields(&DECLARATION, index.affixes.view(), &mut Vec::new());
    checks.found
}

/// A path is made only for a fault.
struct Checks<'a> {
    index: &'a Index<'a>,
    found: Vec<Problem>,
}

impl Checks<'_> {
    fn stats(&mut self) {
        let affixes = self.index.affixes;
        let lacks_cap = |stat: &Bonus| stat.policy == Policy::Capped && stat.cap.is_none();
        for (key, stat) in affixes.stats.keyed().filter(|(_, stat)| lacks_cap(stat)) {
            let problem = Problem::new(Code::HardcapMissing, path!(Affixes.stats[key]).field(Bonus::cap));
            self.found.push(problem.text("name", stat.title()));
        }
        for (key, item) in affixes.prestige.keyed() {
            self.stat(&item.stat, || path!(Affixes.prestige[key]).field(Prestige::stat));
        }
        if let Some(crit) = &affixes.crit {
            self.stat(&crit.chance, || path!(Affixes.crit.chance));
            self.stat(&crit.bonus, || path!(Affixes.crit.bonus));
            if crit.chance == crit.bonus && self.index.scorer.index(&crit.bonus).is_some() {
                self.found.push(Problem::new(Code::CritPairSame, path!(Affixes.crit.bonus)));
            }
        }
    }

    fn pool(&mut self) {
        for (key, affix) in self.index.affixes.pool.keyed() {
            let path = || path!(Affixes.pool[key]);
            self.grant(&affix.stat, affix.spans(), path);
            for (key, rider) in affix.riders.keyed() {
                self.grant(&rider.stat, rider.spans(), || path().field(Affix::riders).row(key));
            }
            for (field, grade) in [(Affix::min_grade, &affix.min_grade), (Affix::only_grade, &affix.only_grade)] {
                if !grade.is_empty() {
                    self.grade(grade, || path().field(field));
                }
            }
            if let Some((min, max)) = affix.min_level.zip(affix.max_level) {
                self.range(&Span::new(min, max), || path().field(Affix::max_level));
            }
        }
    }

    fn grant(&mut self, stat: &str, spans: [&Option<Span>; 6], path: impl Fn() -> Path) {
        self.stat(stat, || path().field(Affix::stat));
        for (tier, span) in TIERS.into_iter().zip(spans).filter_map(|(tier, span)| Some((tier, span.as_ref()?))) {
            self.range(span, || path().field(tier));
        }
    }

    fn grades(&mut self) {
        let affixes = self.index.affixes;
        for (rank, (key, grade)) in affixes.grades.keyed().enumerate() {
            let path = |field| path!(Affixes.grades[key]).field(field);
            if grade.roll_min > grade.roll_max {
                let problem = Problem::new(Code::RollsReversed, path(Grade::roll_max));
                self.found.push(problem.number("min", grade.roll_min, Share).number("max", grade.roll_max, Share));
            }
            let fixed = grade.fixed.iter().map(|(class, id)| (class, id.as_key()));
            for (class, id) in fixed.filter(|(_, id)| !id.is_empty()) {
                let fault = |code| Problem::new(code, path(Grade::fixed).field(class));
                match self.index.pool.get(&*id) {
                    None => self.found.push(fault(Code::UnknownAffix).text("text", &id)),
                    Some((_, affix)) if affixes.switches.fixed_first && self.index.fixed(class, rank).is_none() => {
                        self.found.push(fault(Code::FixedAffixUnusable).text("name", affix.title()));
                    }
                    Some(_) => {}
                }
            }
        }
    }

    fn switches(&mut self) {
        let switches = &self.index.affixes.switches;
        if switches.grade_cap {
            self.grade(&switches.capped_grade, || path!(Affixes.switches.capped_grade));
        }
        for (key, set) in switches.sets.keyed().filter(|_| switches.set_bonuses) {
            let path = |field| path!(Affixes.switches.sets[key]).field(field);
            self.grade(&set.grade, || path(SetBonus::grade));
            self.stat(&set.stat, || path(SetBonus::stat));
        }
    }

    /// Only the half of a build that counts is checked.
    fn builds(&mut self) {
        for (key, build) in self.index.affixes.builds.keyed() {
            let maps = match build.makeup {
                Makeup::Totals => {
                    &[(Build::prestige_totals, &build.prestige_totals), (Build::affix_totals, &build.affix_totals)][..]
                }
                Makeup::Loadout => &[(Build::levels, &build.levels)],
            };
            for (field, (id, value)) in maps.iter().flat_map(|(field, map)| map.iter().map(|entry| (*field, entry))) {
                let path = || path!(Affixes.builds[key]).field(field).field(id);
                if build.makeup == Makeup::Totals {
                    self.stat(id, path);
                }
                if value.number().is_none() {
                    self.found.push(Problem::new(Code::AmountUnreadable, path()).text("text", &value.as_key()));
                }
            }
        }
    }

    /// [`Cursor::walk`] would visit every leaf of a long pool.
    fn unknown_fields(&mut self, param: &Param, view: View, within: &mut Vec<Segment>) {
        let mut enter = |checks: &mut Self, segment, param: &Param, node: &dyn Node| {
            within.push(segment);
            checks.unknown_fields(param, node.view(), within);
            within.pop();
        };
        match (view, param.row()) {
            (View::List(rows), Some(row)) => {
                (0..).map_while(|at| rows.row(at)).for_each(|(key, node)| enter(self, Segment::Row(key), row, node));
            }
            (View::Record(record), _) => {
                let groups = param.fields().iter().filter(|field| field.row().is_some() || !field.fields().is_empty());
                for (field, node) in groups.filter_map(|field| Some((field, record.field(field.name)?))) {
                    enter(self, Segment::Field(field.name), field, node);
                }
                let unknown = record.notes().unknown.iter().flat_map(|unknown| unknown.keys());
                for name in unknown.filter(|name| *name != NOTES_FIELD) {
                    let path = within.iter().fold(path!(Affixes), |path, segment| path.join(*segment));
                    self.found.push(Problem::new(Code::UnknownField, path).text("name", name));
                }
            }
            _ => {}
        }
    }

    fn range(&mut self, span: &Span, path: impl Fn() -> Path) {
        if span.min > span.max {
            let problem = Problem::new(Code::RangeReversed, path()).text("text", &span.to_string());
            self.found.push(problem.text("likely", &Span::new(span.max, span.min).to_string()));
        }
    }

    fn stat(&mut self, id: &str, path: impl Fn() -> Path) {
        if self.index.scorer.index(id).is_none() {
            self.found.push(dangling(Code::UnknownStat, path(), id));
        }
    }

    fn grade(&mut self, id: &str, path: impl Fn() -> Path) {
        if self.index.grade(id).is_none() {
            self.found.push(dangling(Code::UnknownGrade, path(), id));
        }
    }
}
