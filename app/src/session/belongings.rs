//! What is stored with a project and is no part of its file: baselines, notes, playtests and imported files' layout.
//!
//! They are saved in the project's own transaction, so they share its fate in every tab.

use std::collections::BTreeMap;

use ballast_core::project::Project;
use leptos::prelude::*;

use super::{Session, Shared};

#[derive(PartialEq)]
pub struct Belonging {
    pub text: String,
    pub name: Option<String>,
}

/// By key.
pub type Belongings = BTreeMap<String, Shared<Belonging>>;

/// All that one save holds.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub project: Shared<Project>,
    pub belongings: Belongings,
}

impl Session {
    pub fn belonging(self, key: &str) -> Option<Shared<Belonging>> {
        self.belongings.read().get(key).cloned()
    }

    pub fn keep(self, key: &str, text: String, name: Option<String>) {
        let belonging = Belonging { text, name };
        if untrack(|| self.belonging(key)).is_none_or(|old| *old != belonging) {
            self.belongings.write().insert(key.into(), Shared::new(belonging));
        }
    }

    pub fn discard(self, key: &str) {
        self.belongings.maybe_update(|all| all.remove(key).is_some());
    }

    /// What a dialog is only trying out is left out.
    pub(super) fn work(self) -> Work {
        Work { project: self.settled.get(), belongings: self.belongings.get() }
    }
}

/// Whichever side has changed since `base`. There is none if they have changed in different ways.
pub(super) fn merged<T>(base: &T, mine: T, theirs: T, is_same: impl Fn(&T, &T) -> bool) -> Option<T> {
    if is_same(&theirs, base) || is_same(&theirs, &mine) { Some(mine) } else { is_same(&mine, base).then_some(theirs) }
}

/// The same, for each belonging by itself.
pub(super) fn merged_belongings(base: &Belongings, mine: &Belongings, theirs: &Belongings) -> Option<Belongings> {
    let mut all = Belongings::new();
    for key in mine.keys().chain(theirs.keys()) {
        let kept =
            merged(&base.get(key), mine.get(key), theirs.get(key), |a, b| a.map(|own| &**own) == b.map(|own| &**own))?;
        all.extend(kept.map(|kept| (key.clone(), kept.clone())));
    }
    Some(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is written as words such as `a1`: a key of one letter, and its text.
    fn merge(base: &str, mine: &str, theirs: &str) -> Option<String> {
        let one = |word: &str| (word[..1].into(), Shared::new(Belonging { text: word[1..].into(), name: None }));
        let [base, mine, theirs] = [base, mine, theirs].map(|words| words.split_whitespace().map(one).collect());
        let all = merged_belongings(&base, &mine, &theirs)?;
        Some(all.iter().map(|(key, own)| format!("{key}{}", own.text)).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn changes_of_different_belongings_are_joined() {
        assert_eq!(merge("a1 b1 c1 d1", "a2 b1 d1 e1", "a1 b2 c1 f1").unwrap(), "a2 b2 e1 f1");
        assert_eq!(merge("a1", "a2", "a2").unwrap(), "a2");
    }

    #[test]
    fn different_changes_of_one_are_not() {
        assert_eq!([merge("a1", "a2", "a3"), merge("a1", "", "a2"), merge("", "a1", "a2")], [None, None, None]);
    }
}
