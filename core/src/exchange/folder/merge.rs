//! Puts one file's part in the place of that of a stored budget.

use std::collections::BTreeSet;

use super::entries::stat_names;
use super::record::{add_missing, carry, into_object, into_rows, put, take};
use super::settings::OWN_FIELDS;
use super::{FileKind, Object};
use crate::budget::Side;
use crate::param::Json;

/// `part` is the stored form of a budget that was read from that file alone.
pub(super) fn merge(budget: &mut Object, kind: FileKind, mut part: Object) {
    change(budget, &mut part, "files", |files, own| files.append(own));
    match kind {
        FileKind::Budget => {
            replace(budget, &mut part, &["tolerance", "provenance", "archetypes"]);
            // A file with no log does not erase one.
            carry(&mut part, budget, &["log"]);
            for side in Side::NAMES {
                change(budget, &mut part, side, |ledger, own| {
                    replace(ledger, own, &["curve", "tolerance", "multipliers"]);
                    replace(ledger, own, &OWN_FIELDS);
                    let labelled = stats_without(ledger, &["cost", "role", "formula"]);
                    join_stats(ledger, stats_without(own, &[]), labelled);
                });
            }
        }
        FileKind::Items | FileKind::Enemies => change(budget, &mut part, kind.name(), |ledger, own| {
            replace(ledger, own, &["fields", "weights", "entries"]);
            let mut priced = stats_without(ledger, &["name"]);
            priced.retain(|stat| stat.len() > 1);
            join_stats(ledger, priced, stats_without(own, &[]));
        }),
        FileKind::Combat => change(budget, &mut part, "combat", |combat, own| {
            carry(combat, own, &["upgrades"]);
            std::mem::swap(combat, own);
        }),
        FileKind::Upgrades => change(budget, &mut part, "combat", |combat, own| replace(combat, own, &["upgrades"])),
    }
}

fn change(budget: &mut Object, part: &mut Object, name: &str, change: impl FnOnce(&mut Object, &mut Object)) {
    let mut object = into_object(take(budget, name));
    change(&mut object, &mut into_object(take(part, name)));
    budget.insert(name.into(), object.into());
}

fn replace(object: &mut Object, part: &mut Object, names: &[&str]) {
    object.retain(|name, _| !names.contains(&name.as_str()));
    carry(part, object, names);
}

/// Takes a ledger's stats, less these fields and their keys.
fn stats_without(ledger: &mut Object, names: &[&str]) -> Vec<Object> {
    let mut stats: Vec<_> = into_rows(take(ledger, "stats")).collect();
    stats.iter_mut().for_each(|stat| stat.retain(|name, _| name != "_key" && !names.contains(&name.as_str())));
    stats
}

/// A stat that is left with only its id stays if an entry has it.
fn join_stats(ledger: &mut Object, priced: Vec<Object>, labelled: Vec<Object>) {
    let entries = ledger.get("entries").and_then(Json::as_array);
    let used: BTreeSet<_> = entries.into_iter().flat_map(|entries| stat_names(entries)).collect();

    let mut stats = Object::new();
    for stat in priced.into_iter().chain(labelled) {
        let id = stat.get("id").and_then(Json::as_str).unwrap_or_default();
        if (stat.len() > 1 || used.contains(id))
            && let Json::Object(joined) = stats.entry(id).or_insert(Object::new().into())
        {
            add_missing(joined, stat);
        }
    }
    put(ledger, "stats", stats.into_iter().map(|(_, stat)| stat).collect::<Json>());
}
