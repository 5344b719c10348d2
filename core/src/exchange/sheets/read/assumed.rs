//! What an import has to assume, for want of a column, a sheet or a project.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::sheet::Sheet;
use crate::affix::{Affixes, Axis, Bonus, TIERS, Wearer};
use crate::exchange::import::words::{Words, is_among};
use crate::exchange::sheets::roles::{End, GrantColumn, Role};
use crate::order::Order;
use crate::param::{ASSUMED_FIELD, Json, json_number};

const USUAL_OUTFIT: [&str; 6] = ["weapon", "armor", "armor", "armor", "accessory", "accessory"];
const GRADE_FIELDS: [&str; 6] = ["id", "tier", "prefixes", "suffixes", "roll_min", "roll_max"];
const FLAT: &str = "flat flat_add add_flat absolute 고정 고정값 고정치 고정_수치 절대값 절댓값 깡";
const PERCENT: &[&str] = &["pct", "percent", "percentage", "perc", "increased", "inc"];
/// Stats that are a share of something, whether they say so or not.
const SHARES: &[&str] = &["chance", "rate", "speed", "resist", "resistance", "res", "crit", "critical"];
/// The first whose words are in a stat's name is its likely axis: "damage taken" is no damage.
const AXES: [(Axis, &str); 4] = [
    (Axis::Toughness, "taken reduction resist resistance res defense defence block dodge evasion thorns"),
    (Axis::Economy, "gold find drop loot xp exp experience luck rarity"),
    (Axis::Dps, "damage dmg attack atk crit critical dps haste cast power penetration"),
    (Axis::Toughness, "hp health life armor armour def ac shield vitality regen"),
];

fn mark(record: &mut Json, field: &str, value: Json) {
    record[field] = value;
    let marks = record[ASSUMED_FIELD].as_array().into_iter().flatten().cloned();
    record[ASSUMED_FIELD] = marks.chain([field.into()]).collect();
}

/// What a pool's cells show of a stat's unit.
#[derive(Default)]
struct Signs {
    is_flat: bool,
    is_percent: bool,
    largest: f64,
}

fn signs<'a>(sheet: &'a Sheet, pool: &Json) -> BTreeMap<&'a str, Signs> {
    let mut all = BTreeMap::<_, Signs>::new();
    let others: Vec<_> =
        (0..sheet.layout.columns.len()).filter(|at| !sheet.columns.values().any(|own| own == at)).collect();
    for (row, role) in sheet.rows.iter().flat_map(|row| sheet.columns.keys().map(move |role| (row, *role))) {
        let Role::Grant(grant, GrantColumn::Range(_, End::Both | End::Min)) = role else { continue };
        let stat = sheet.cell(row, Role::Grant(grant, GrantColumn::Stat));
        let others = || others.iter().filter(|_| grant == 0).map(|at| row.cell(*at));
        let own = all.entry(stat).or_insert_with(|| {
            let (words, is_phrased) = (Words::of(stat), sheet.has(Role::Phrase));
            let is_flat = words.has(&["flat"]);
            Signs { is_flat, is_percent: is_phrased || words.has(PERCENT) || stat.contains('%'), largest: 0.0 }
        });
        own.is_flat |= others().any(|cell| is_among(cell, FLAT));
        own.is_percent |= others().chain([sheet.cell(row, role)]).any(|cell| cell.contains('%'))
            || others().any(|cell| PERCENT.iter().any(|word| cell.eq_ignore_ascii_case(word)));
    }
    let affixes = pool.as_array().into_iter().flatten();
    for grant in affixes.flat_map(|affix| affix["riders"].as_array().into_iter().flatten().chain([affix])) {
        let Some(own) = grant["stat"].as_str().and_then(|stat| all.get_mut(stat)) else { continue };
        let ends = TIERS.iter().flat_map(|tier| ["min", "max"].map(|end| grant[tier][end].as_f64()));
        own.largest = ends.flatten().map(f64::abs).fold(own.largest, f64::max);
    }
    all
}

/// Guesses what the pool has no column for, of each stat that has not come from a sheet before.
///
/// A flat stat's base is the next power of ten above its values. So one of fractions, among others, gets a base of 1.
pub(super) fn stats(affixes: &mut Json, sheet: &Sheet, present: Option<&Affixes>) {
    let has = |field| sheet.has(Role::Grant(0, GrantColumn::Trait(field)));
    let all = signs(sheet, &affixes["pool"]);
    let marks_percents = all.values().any(|own| own.is_percent);
    let is_in_points = has(Bonus::policy) || sheet.layout.has_fractions;
    let known: BTreeSet<_> = present.into_iter().flat_map(|own| own.stats.iter()).map(|stat| &*stat.id).collect();
    let came_from_sheets = present.is_some_and(|own| !own.files.is_empty());

    for stat in affixes["stats"].as_array_mut().into_iter().flatten() {
        let Some((id, own)) = stat["id"].as_str().and_then(|id| all.get_key_value(id)) else { continue };
        let words = Words::of(id);
        if !(has(Bonus::axis) || sheet.has(Role::Field("category")) || known.contains(id)) {
            let axis = AXES.iter().find(|(_, own)| words.iter().any(|word| is_among(word, own)));
            mark(stat, Bonus::axis, axis.map_or(Axis::None, |(axis, _)| *axis).name().into());
        }
        if has(Bonus::flat_base) || came_from_sheets && known.contains(id) || !stat[Bonus::flat_base].is_null() {
            continue;
        }
        let base = |largest: f64| json_number(libm::pow(10.0, libm::log10(largest).floor() + 1.0).min(1e30));
        match own.largest {
            largest if own.is_flat => mark(stat, Bonus::flat_base, base(largest.max(1.0))),
            largest if is_in_points || own.is_percent || largest == 0.0 => {}
            ..1.0 => mark(stat, Bonus::flat_base, 1.into()),
            largest if (marks_percents || largest > 100.0) && !words.has(SHARES) => {
                mark(stat, Bonus::flat_base, base(largest));
            }
            _ => mark(stat, Bonus::flat_base, Json::Null),
        }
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
pub(super) fn grade(pool: &[Json]) -> Json {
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
