//! What an import has to assume, for want of a column, a sheet or a project.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::sheet::Sheet;
use crate::affix::{Affixes, Axis, Bonus, TIERS, Wearer};
use crate::exchange::import::words::{Words, is_among};
use crate::exchange::sheets::guess::are_fractions;
use crate::exchange::sheets::roles::{End, GrantColumn, Role, says_flat};
use crate::order::Order;
use crate::param::{ASSUMED_FIELD, Json, json_number};

const USUAL_OUTFIT: [&str; 6] = ["weapon", "armor", "armor", "armor", "accessory", "accessory"];
const GRADE_FIELDS: [&str; 6] = ["id", "tier", "prefixes", "suffixes", "roll_min", "roll_max"];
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

fn mark(record: &mut Json, field: &str, value: Json) {
    record[field] = value;
    let marks = record[ASSUMED_FIELD].as_array().into_iter().flatten().cloned();
    record[ASSUMED_FIELD] = marks.chain([field.into()]).collect();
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
pub(super) fn stats(affixes: &mut Json, sheet: &Sheet, present: Option<&Affixes>) {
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
            mark(stat, Bonus::axis, likely_axis(&words).name().into());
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
        mark(stat, Bonus::flat_base, guess);
    }
}

pub(super) fn wall() -> Json {
    json!({
        "boss_hp": 11_400_000_000_u64, "clear_time": 300, "base_dps": 1_000_000, "gear": 15,
        "assumed": ["boss_hp", "clear_time", "base_dps", "gear"],
    })
}

/// One slot of each kind that the pool has, in the highest of the tiers that have most ranges. It is named
/// after that tier's column, which reads the same in every language.
pub(in crate::exchange::sheets) fn grade(pool: &[Json]) -> Json {
    let tier =
        (0..TIERS.len()).max_by_key(|tier| pool.iter().filter(|affix| affix.get(TIERS[*tier]).is_some()).count());
    let slots = |position: &str| u8::from(pool.iter().any(|affix| affix["position"] == position));
    let tier = tier.unwrap_or(0) + 1;
    json!({
        "id": "Item", "name": format!("T{tier}"), "tier": tier,
        "prefixes": slots("prefix"), "suffixes": slots("suffix"),
        "roll_min": 1, "roll_max": 1, "assumed": GRADE_FIELDS,
    })
}

/// Whether the only grade is one that [`grade`] made, and nobody has touched it.
pub(in crate::exchange::sheets) fn has_stand_in_grade(affixes: &Affixes) -> bool {
    affixes.grades.len() == 1 && GRADE_FIELDS.iter().all(|field| affixes.grades[0].notes.is_assumed(field))
}

/// The outfit in use, or else the usual one, if the pool knows each of its classes or names no other. Otherwise one
/// item of each of the pool's six commonest classes.
pub(super) fn outfit(affixes: &mut Json, pool: &[Json], in_use: Option<Vec<&str>>) {
    let mut uses = BTreeMap::new();
    let named = pool.iter().filter_map(|affix| affix["classes"].as_str()).flat_map(|list| list.split(','));
    for (order, class) in named.map(str::trim).filter(|class| !class.is_empty()).enumerate() {
        uses.entry(class.to_ascii_lowercase()).or_insert((0, order, class)).0 += 1;
    }
    let suits = |outfit: &[&str]| {
        outfit.iter().all(|class| uses.contains_key(&class.to_ascii_lowercase())) && !outfit.is_empty()
            || uses.keys().all(|class| outfit.iter().any(|own| own.eq_ignore_ascii_case(class)))
    };
    if in_use.is_some_and(|outfit| suits(&outfit)) {
        return;
    } else if suits(&USUAL_OUTFIT) {
        affixes["wearer"]["outfit"] = USUAL_OUTFIT.join(", ").into();
        return;
    }

    // Six of these fit in one text.
    let mut classes: Vec<_> = uses.into_values().filter(|(.., class)| class.len() <= 80).collect();
    classes.order_by_key(|(count, order, _)| (Reverse(*count), *order));
    let worn: Vec<_> = classes.iter().take(USUAL_OUTFIT.len()).map(|(.., class)| *class).collect();
    mark(&mut affixes["wearer"], Wearer::outfit, worn.join(", ").into());
}
