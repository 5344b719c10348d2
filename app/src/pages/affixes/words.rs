//! Multipliers, amounts and names as the page writes them.

use ballast_core::affix::{Affixes, Axis, Strongest};
use ballast_core::math;
use ballast_core::param::Key;
use ballast_core::problem::Code;
use leptos::prelude::*;

use super::AffixState;
use crate::language::numbers::brief;
use crate::language::{t, tr};
use crate::widgets::rows::RowChoice;

pub(super) fn axis(axis: Axis) -> String {
    if axis == Axis::None { t("axis-none") } else { t(&format!("bonus-axis.{}", axis.name())) }
}

/// To two places, so that a column of them lines up.
pub(super) fn fixed(multiplier: f64) -> String {
    if multiplier < 100.0 { math::fixed(multiplier, 2) } else { brief(multiplier) }
}

pub(super) fn times(multiplier: f64) -> String {
    fixed(multiplier) + "×"
}

/// A multiplier that the designer typed.
pub(super) fn limit(multiplier: f64) -> String {
    brief(multiplier) + "×"
}

pub(super) fn signed(amount: f64) -> String {
    format!("{}{}", if amount < 0.0 { "−" } else { "+" }, brief(amount.abs()))
}

pub(super) fn points(amount: f64) -> String {
    signed(amount) + "%"
}

/// Such as "Attack +12%". A flat stat has no percent sign.
pub(super) fn grant(affixes: &Affixes, stat: &str, amount: f64) -> String {
    match affixes.stats.iter().find(|own| own.id == stat) {
        Some(stat) if stat.flat_base.is_some() => format!("{} {}", stat.title(), signed(amount)),
        own => format!("{} {}", own.map_or(stat, |own| own.title()), points(amount)),
    }
}

/// Such as "Attack 10–15".
pub(super) fn range(affixes: &Affixes, stat: &str, (least, most): (f64, f64)) -> String {
    let title = affixes.stats.iter().find(|own| own.id == stat).map_or(stat, |own| own.title());
    match least == most {
        true => format!("{title} {}", brief(least)),
        false => format!("{title} {}–{}", brief(least), brief(most)),
    }
}

/// Its value, or where the search did not finish the best found and the bound.
pub(super) fn strength(strongest: &Strongest) -> String {
    match strongest.is_exact {
        true => times(strongest.value),
        false => format!("{}–{}", fixed(strongest.value), times(strongest.bound)),
    }
}

impl AffixState {
    /// How the strongest build stands against the runaway limit, and whether that is a warning.
    pub(super) fn judgement(self, strongest: &Strongest) -> (String, bool) {
        let wall = self.affixes.get().wall.clone();
        let (id, is_warned) = match [strongest.value, strongest.bound].map(|end| wall.runs_away(end)) {
            [true, _] if self.is_intended(Code::StrongestRunaway, None, Some(strongest.axis)) => {
                ("past-the-limit.intended", false)
            }
            [true, _] => ("past-the-limit", true),
            [_, true] => ("maybe-past-the-limit", false),
            _ => ("within-the-limit", false),
        };
        (tr!(id, limit = limit(wall.runaway)), is_warned)
    }

    pub(super) fn affix_title(self, key: Key) -> String {
        self.affixes.get().pool.by_key(key).map_or("", |affix| affix.title()).into()
    }

    /// Without a grade, that of the mix that drops.
    pub(super) fn grade_title(self, key: Option<Key>) -> String {
        key.map_or_else(
            || t("as-dropped"),
            |key| self.affixes.get().grades.by_key(key).map_or("", |grade| grade.title()).into(),
        )
    }

    pub(super) fn build_titles(self) -> Memo<Vec<(Key, String)>> {
        Memo::new(move |_| {
            self.affixes.get().builds.keyed().map(|(key, build)| (key, build.title().to_owned())).collect()
        })
    }

    /// The outfit's classes, each once.
    pub(super) fn classes(self) -> Vec<String> {
        let mut classes: Vec<String> = Vec::new();
        for class in self.affixes.get().wearer.classes() {
            classes.extend(classes.iter().all(|own| own != class).then(|| class.into()));
        }
        classes
    }
}

#[component]
pub(super) fn GradeChoice() -> impl IntoView {
    let state = super::use_affix_state();
    let rows = Memo::new(move |_| {
        state.affixes.get().grades.keyed().map(|(key, grade)| (key, grade.title().to_owned())).collect::<Vec<_>>()
    });
    view! { <RowChoice label=t("gear-grade") rows value=state.grade choose=move |key| state.wanted_grade.set(key) /> }
}
