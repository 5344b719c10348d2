//! Standings and changes, put into words.

use ballast_core::budget::{BaseProblem, Change, Exclusion, Gap, Row, Standing};
use leptos::prelude::*;

use super::side::SideState;
use crate::language::numbers::{percent, tick};
use crate::language::{t, tr};

/// How far off an entry is, or why it is not compared.
pub(super) fn standing(side: SideState, row: &Row) -> String {
    let by = || side.ledger.read().curve.as_ref().map(|curve| curve.by.clone()).unwrap_or_default();
    let off = || percent((row.ratio().unwrap_or(1.0) - 1.0).abs());
    match row.standing {
        Standing::Within => t("is-within"),
        Standing::Over => tr!("is-over", by = off()),
        Standing::Under => tr!("is-under", by = off()),
        Standing::Excluded(Exclusion::Cut) => t("is-cut"),
        Standing::Excluded(Exclusion::Template) => t("is-template"),
        Standing::Excluded(Exclusion::Unique) => t("is-unique"),
        Standing::Excluded(Exclusion::Filtered) => t("is-filtered"),
        Standing::Excluded(Exclusion::NoStats) => t("is-without-stats"),
        Standing::Unchecked(Gap::Base(BaseProblem::Missing)) => t("gap-base-missing"),
        Standing::Unchecked(Gap::Base(BaseProblem::Cycle)) => t("gap-base-cycle"),
        Standing::Unchecked(Gap::NoCurve) => t("gap-no-curve"),
        Standing::Unchecked(Gap::CurveFieldMissing) => tr!("gap-field", name = by()),
        Standing::Unchecked(Gap::StatUnreadable(stat)) => tr!("gap-unreadable", name = side.column_title(stat)),
        Standing::Unchecked(Gap::StatWithoutCost(stat)) => tr!("gap-cost", name = side.column_title(stat)),
        Standing::Unchecked(Gap::CurveMissingPoint) => tr!("gap-point", name = by()),
        Standing::Unchecked(Gap::MultiplierMissing(field)) => tr!("gap-multiplier", name = field),
        Standing::Unchecked(Gap::CurveNotPositive) => t("gap-not-positive"),
    }
}

/// Such as "Attack 32 → 8, Speed – → 0.1".
pub(super) fn changed_stats(side: SideState, change: &Change) -> String {
    let added = change.after.iter().filter(|(name, _)| change.before.get(name).is_none());
    let parts = change.before.iter().chain(added).map(|(name, _)| {
        let [before, after] = [&change.before, &change.after].map(|stats| stats.number(name).map_or("–".into(), tick));
        format!("{} {before} → {after}", side.column_title(name))
    });
    parts.collect::<Vec<_>>().join(", ")
}

pub(super) fn changed_ratio(before: Option<f64>, after: Option<f64>) -> String {
    [before, after].map(|ratio| ratio.map_or("–".into(), percent)).join(" → ")
}

/// The title of the entry with this id, or the id if it is gone.
pub(super) fn entry_named(side: SideState, id: &str) -> String {
    side.entries.read().iter().find(|entry| entry.id == id).map_or(id, |entry| entry.title()).into()
}
