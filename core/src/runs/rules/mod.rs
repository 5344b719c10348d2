//! What does not fit together in a design.

mod classes;
mod enemies;
mod maps;
mod rewards;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::Runs;
use crate::curve::record_problems;
use crate::order::Order;
use crate::param::{Cursor, List, Map, Param, Path, path};
use crate::problem::{Code, Problem};

static DECLARATION: LazyLock<Param> = LazyLock::new(Runs::declare);

impl Runs {
    /// In the order of their codes, and then of the document.
    pub(crate) fn misfits(&self) -> Vec<Problem> {
        let mut review = Checker {
            runs: self,
            classes: self.classes.iter().map(|class| class.id.as_str()).collect(),
            cards: self.cards.iter().map(|card| card.id.as_str()).collect(),
            relics: self.relics.iter().map(|relic| relic.id.as_str()).collect(),
            problems: record_problems(path!(Runs), Cursor::new(&DECLARATION, self)),
        };

        review.maps();
        review.rosters();
        review.classes();
        review.cards();
        review.enemies();
        review.relics();
        review.unlocks();
        review.problems.order_by_key(|problem| problem.code);
        review.problems
    }
}

struct Checker<'a> {
    runs: &'a Runs,
    /// The ids that can be named.
    classes: BTreeSet<&'a str>,
    cards: BTreeSet<&'a str>,
    relics: BTreeSet<&'a str>,
    problems: Vec<Problem>,
}

impl Checker<'_> {
    fn add(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    fn class(&mut self, path: Path, id: &str) {
        self.problems.extend(unknown(Code::UnknownClass, &self.classes, path, id));
    }

    fn card(&mut self, path: Path, id: &str) {
        self.problems.extend(unknown(Code::UnknownCard, &self.cards, path, id));
    }

    fn relic(&mut self, path: Path, id: &str) {
        self.problems.extend(unknown(Code::UnknownRelic, &self.relics, path, id));
    }

    fn word(&mut self, path: Path, word: &str, words: &[&str]) {
        if !words.iter().any(|known| known.eq_ignore_ascii_case(word)) {
            self.add(Problem::new(Code::WordUnknown, path).text("value", word).text("words", &words.join(", ")));
        }
    }

    fn unmodelled<'m>(&mut self, path: Path, title: &str, maps: impl IntoIterator<Item = &'m Map>) {
        self.problems.extend(Problem::partly_modelled(path, title, maps));
    }
}

fn unknown(code: Code, ids: &BTreeSet<&str>, path: Path, id: &str) -> Option<Problem> {
    (!ids.contains(id)).then(|| Problem::new(code, path).text("text", id))
}

/// Each row with its path.
fn rows<T>(path: Path, list: &List<T>) -> impl Iterator<Item = (Path, &T)> {
    list.keyed().map(move |(key, row)| (path.row(key), row))
}
