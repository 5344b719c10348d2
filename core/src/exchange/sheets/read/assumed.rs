//! What an import has to assume, for want of a sheet or a project.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::json;

use crate::affix::{Affixes, TIERS, Wearer};
use crate::order::Order;
use crate::param::{Json, mark};

const USUAL_OUTFIT: [&str; 6] = ["weapon", "armor", "armor", "armor", "accessory", "accessory"];
const GRADE_FIELDS: [&str; 6] = ["id", "tier", "prefixes", "suffixes", "roll_min", "roll_max"];

pub(super) fn assume(record: &mut Json, field: &str, value: Json) {
    record[field] = value;
    mark(record, field, true);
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
    assume(&mut affixes["wearer"], Wearer::outfit, worn.join(", ").into());
}
