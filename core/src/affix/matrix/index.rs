//! The rows that ids name, found once for all builds.

use indexmap::IndexMap;

use crate::affix::{Affix, Affixes, Grade, Prestige, Scorer};
use crate::param::{Key, List, Path};
use crate::problem::{Code, Problem};

/// The fault of a reference that names no row. A blank one has yet to be chosen.
pub(super) fn dangling(code: Code, path: Path, id: &str) -> Problem {
    if id.is_empty() { Problem::new(Code::NothingChosen, path) } else { Problem::new(code, path).text("text", id) }
}

/// Of two rows with one id, the first counts.
pub(super) struct Index<'a> {
    pub(super) affixes: &'a Affixes,
    pub(super) scorer: Scorer,
    pub(super) pool: IndexMap<&'a str, (Key, &'a Affix)>,
    pub(super) prestige: IndexMap<&'a str, (Key, &'a Prestige)>,
    /// The stat that each prestige item raises, in the order of the items.
    pub(super) prestige_stats: Vec<Option<usize>>,
    /// For each grade, the classes that have a fixed affix which counts.
    fixed: Vec<Vec<(&'a str, &'a Affix)>>,
}

impl<'a> Index<'a> {
    pub(super) fn new(affixes: &'a Affixes) -> Self {
        let scorer = Scorer::new(affixes);
        let fixed = affixes.grades.iter().enumerate().map(|(at, grade)| {
            let of_class = |(class, _)| Some((class, &affixes.pool[affixes.fixed_affix(class, at)?]));
            grade.fixed.iter().filter_map(of_class).collect()
        });
        Self {
            affixes,
            pool: by_id(&affixes.pool, |affix| &affix.id),
            prestige: by_id(&affixes.prestige, |item| &item.id),
            prestige_stats: affixes.prestige.iter().map(|item| scorer.index(&item.stat)).collect(),
            fixed: fixed.collect(),
            scorer,
        }
    }

    pub(super) fn grade(&self, id: &str) -> Option<(usize, &'a Grade)> {
        self.affixes.grades.iter().enumerate().find(|(_, grade)| grade.id == id)
    }

    pub(super) fn fixed(&self, class: &str, grade: usize) -> Option<&'a Affix> {
        self.fixed[grade].iter().find(|(own, _)| is_same_class(own, class)).map(|(_, affix)| *affix)
    }
}

pub(super) fn is_same_class(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}

fn by_id<T>(rows: &List<T>, id: fn(&T) -> &str) -> IndexMap<&str, (Key, &T)> {
    let mut by_id = IndexMap::with_capacity(rows.len());
    for (key, row) in rows.keyed() {
        by_id.entry(id(row)).or_insert((key, row));
    }
    by_id
}
