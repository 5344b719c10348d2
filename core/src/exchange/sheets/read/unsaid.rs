//! A stat's axis and its unit, where the pool has no column for them.

use std::collections::{BTreeMap, BTreeSet};

use super::assumed::assume;
use super::sheet::Sheet;
use crate::affix::{Affixes, Axis, Bonus, TIERS};
use crate::exchange::import::words::{Words, is_among};
use crate::exchange::sheets::guess::are_fractions;
use crate::exchange::sheets::roles::{End, GrantColumn, Role, says_flat};
use crate::param::{Json, json_number};

const PERCENT: &[&str] = &["pct", "percent", "percentage", "perc"];
/// Stats that are a share of something, whether they say so or not.
const SHARES: &[&str] =
    &["increased", "inc", "chance", "rate", "speed", "resist", "resistance", "res", "crit", "critical"];
/// The first that has a word of a stat's name is its likely axis: "damage taken" is no damage. A star is any letters.
const AXES: [(Axis, &str); 5] = [
    (Axis::None, "curse mana"),
    (Axis::Toughness, "taken reduc* resist* *res def defen* block* dodge evasion"),
    (Axis::Economy, "gold find drop* loot xp exp experience luck rarity"),
    (Axis::Dps, "dam* *dam *dmg attack atk crit* dps haste cast power penetration"),
    (Axis::Toughness, "hp health life armor armour ac shield vit*"),
];

fn likely_axis(words: &Words) -> Axis {
    let fits = |word: &str, own: &str| match own.split_once('*') {
        Some((start, end)) => word.starts_with(start) && word.ends_with(end),
        None => word == own,
    };
    let axis = AXES.iter().find(|(_, all)| all.split(' ').any(|own| words.iter().any(|word| fits(word, own))));
    axis.map_or(Axis::None, |(axis, _)| *axis)
}

/// What a pool's cells show of a stat's unit.
#[derive(Default)]
struct Signs {
    is_flat: bool,
    /// Whether its amounts or its name have a percent sign.
    is_in_points: bool,
    /// Whether another column calls it a percentage, which may still be written as a fraction.
    is_percent: bool,
    /// The sizes of its amounts, other than 0.
    sizes: Vec<f64>,
}

fn signs<'a>(sheet: &'a Sheet, pool: &Json) -> BTreeMap<&'a str, Signs> {
    let mut all = BTreeMap::<_, Signs>::new();
    let others = sheet.unread().chain(sheet.columns.get(&Role::Mode).copied());
    let others: Vec<_> = others.map(|at| (at, Words::of(&sheet.layout.columns[at]))).collect();
    for (row, role) in sheet.rows.iter().flat_map(|row| sheet.columns.keys().map(move |role| (row, *role))) {
        let Role::Grant(grant, GrantColumn::Range(_, End::Both | End::Min)) = role else { continue };
        let stat = sheet.cell(row, Role::Grant(grant, GrantColumn::Stat));
        let own = all.entry(stat).or_insert_with(|| {
            let words = Words::of(stat);
            let is_flat = words.has(&["flat"]);
            let is_in_points = !is_flat && sheet.has(Role::Phrase) || words.has(PERCENT) || stat.contains('%');
            Signs { is_flat, is_in_points, ..Signs::default() }
        });
        own.is_in_points |= sheet.cell(row, role).contains('%');
        for (cell, header) in others.iter().filter(|_| grant == 0).map(|(at, header)| (row.cell(*at), header)) {
            let is_ticked = |words| header.has(words) && is_among(cell, "true 1 yes");
            own.is_flat |= says_flat(cell) || is_ticked(&["flat"]);
            own.is_percent |=
                cell.contains('%') || is_ticked(PERCENT) || PERCENT.iter().any(|word| cell.eq_ignore_ascii_case(word));
        }
    }
    let affixes = pool.as_array().into_iter().flatten();
    for grant in affixes.flat_map(|affix| affix["riders"].as_array().into_iter().flatten().chain([affix])) {
        let Some(own) = grant["stat"].as_str().and_then(|stat| all.get_mut(stat)) else { continue };
        let ends = TIERS.iter().flat_map(|tier| ["min", "max"].map(|end| grant[tier][end].as_f64()));
        own.sizes.extend(ends.flatten().map(f64::abs).filter(|size| *size > 0.0));
    }
    all
}

/// Guesses what the pool has no column for, of each stat that is new to the project.
///
/// A flat stat's base is the next power of ten above its values. A stat of fractions among others gets a base of 1, which
/// makes 0.05 count as 5%.
pub(super) fn guess(affixes: &mut Json, sheet: &Sheet, present: Option<&Affixes>) {
    let has = |field| sheet.has(Role::Grant(0, GrantColumn::Trait(field)));
    let all = signs(sheet, &affixes["pool"]);
    let marks_percents = all.values().any(|own| own.is_percent || own.is_in_points || are_fractions(&own.sizes));
    let is_in_points = has(Bonus::policy) || sheet.layout.has_fractions;
    let known: BTreeSet<_> = present.into_iter().flat_map(|own| own.stats.iter()).map(|stat| &*stat.id).collect();

    for stat in affixes["stats"].as_array_mut().into_iter().flatten() {
        let id = stat["id"].as_str().filter(|id| !known.contains(id));
        let Some((id, own)) = id.and_then(|id| all.get_key_value(id)) else { continue };
        let words = Words::of(id);
        if !(has(Bonus::axis) || sheet.has(Role::Field("category"))) {
            assume(stat, Bonus::axis, likely_axis(&words).name().into());
        }
        if has(Bonus::flat_base) {
            continue;
        }
        let largest = own.sizes.iter().copied().fold(1.0, f64::max);
        let base = json_number(libm::pow(10.0, libm::log10(largest).floor() + 1.0).min(1e30));
        let is_fraction = !(is_in_points || own.is_in_points) && are_fractions(&own.sizes);
        let is_large = own.sizes.iter().all(|size| *size >= 100.0);
        let guess = match own.is_flat {
            _ if is_fraction => 1.into(),
            true => base,
            _ if is_in_points || own.is_in_points || own.is_percent || own.sizes.is_empty() => continue,
            _ if (marks_percents || is_large) && !words.has(SHARES) => base,
            _ => Json::Null,
        };
        assume(stat, Bonus::flat_base, guess);
    }
}
