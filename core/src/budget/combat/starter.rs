//! A first combat model, guessed from a designer's stats and zones.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::json;

use super::Combat;
use super::arena::can_fight;
use super::strike::{MOST_MULTIPLIER, whole};
use crate::budget::compare::{median, number_in};
use crate::budget::{Budget, Entry, Ledger, Lineage, Role};
use crate::math::significant;
use crate::order::Order;
use crate::param::{Json, json_number};

const MOST_STAGES: usize = 5;
const MOST_PICKS: usize = 12;
/// The starting player kills a typical enemy in about this many hits, and dies in about that many.
const HITS: (f64, f64) = (3.0, 12.0);

/// Each role with the words for it, the likeliest first. Roles with longer names choose first, so that `attack` does
/// not take `attack_speed`.
const WORDS: [(&str, &[&str]); 6] = [
    (
        "crit_multiplier",
        &["critmult", "critdamage", "critdmg", "criticaldamage", "치명타피해", "치명타배율", "치명피해"],
    ),
    ("crit_chance", &["critchance", "critrate", "criticalchance", "criticalrate", "crit", "치명", "크리티컬"]),
    ("attack_rate", &["attackspeed", "attackrate", "atkspeed", "atkspd", "aspd", "firerate", "공격속도", "공속"]),
    ("hp", &["maxhp", "hp", "health", "hitpoint", "life", "체력", "생명력"]),
    ("defense", &["defense", "defence", "armor", "armour", "def", "방어"]),
    ("attack", &["attack", "damage", "atk", "dmg", "strength", "power", "공격", "피해", "데미지", "대미지"]),
];
/// The words for an attack rate whose stat counts by its reciprocal.
const DELAYS: &[&str] = &["delay", "interval", "cooldown", "딜레이", "간격", "쿨타임"];
/// A name with one of these is about something near a role: `attack_range`, `hp_regen`.
const ASIDES: &[&str] = &[
    "range",
    "regen",
    "duration",
    "steal",
    "resist",
    "pen",
    "time",
    "count",
    "사거리",
    "범위",
    "재생",
    "회복",
    "흡수",
    "관통",
    "시간",
];

type Guesses = BTreeMap<&'static str, String>;

impl Combat {
    /// The stored form of a model to start from, marked as assumed.
    pub fn starter(budget: &Budget) -> Json {
        let (items, enemies) = (in_game(&budget.items), in_game(&budget.enemies));
        let (mut player, enemy) = (guess(&budget.items, &items), guess(&budget.enemies, &enemies));
        for role in ["hp", "attack"] {
            player.entry(role).or_insert_with(|| role.into());
        }

        let (zones, tiers) = (by_rung(&budget.enemies, &enemies), by_rung(&budget.items, &items));
        let count = zones.len().clamp(1, MOST_STAGES);
        let spread = |index: usize, among: usize| index * among.saturating_sub(1) / (count - 1).max(1);
        let mut first_base = None;
        let stages = (0..count).map(|index| {
            let zone = zones.get(spread(index, zones.len()));
            let met =
                zone.map_or_else(|| enemies.iter().take(MOST_PICKS).map(|e| &**e).collect(), |zone| zone.1.clone());
            let worn = gear(&budget.items, &tiers[..tiers.len().min(spread(index, tiers.len()) + 1)], &player);
            // A player with gear grows by it, and one without grows with the enemies.
            let base = base(&budget.items, &player, &enemy, &met, &worn);
            let base = if worn.is_empty() { base } else { first_base.get_or_insert(base).clone() };
            json!({
                "id": format!("stage_{}", index + 1),
                "level": index + 1,
                "zone": zone.map_or("", |zone| &zone.0),
                "base": base,
                "items": picks(&worn),
                "enemies": picks(if zone.is_some() { &[] } else { &met }),
                "provenance": {"kind": "assumed"},
            })
        });
        json!({
            "player": player,
            "enemy": enemy,
            "defense": {"form": "ratio", "k": 50},
            "provenance": {"kind": "assumed"},
            "stages": stages.collect::<Json>(),
        })
    }
}

fn in_game(ledger: &Ledger) -> Vec<Cow<'_, Entry>> {
    let lineage = Lineage::new(&ledger.entries);
    ledger.entries.iter().filter_map(|entry| lineage.resolve(entry).ok()).filter(|entry| can_fight(entry)).collect()
}

fn guess(ledger: &Ledger, entries: &[Cow<Entry>]) -> Guesses {
    let plain = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let mut names: BTreeMap<&str, (&str, Role)> = BTreeMap::new();
    names.extend(entries.iter().flat_map(|entry| entry.stats.iter()).map(|(id, _)| (id, ("", Role::Stat))));
    names.extend(ledger.stats.iter().map(|stat| (stat.id.as_str(), (stat.name.as_str(), stat.role))));

    let mut guesses = Guesses::new();
    for (role, words) in WORDS {
        let rank = |(id, (label, counts)): (&&str, &(&str, Role))| {
            let words = match counts {
                Role::Stat => words,
                Role::Inverse if role == "attack_rate" => DELAYS,
                _ => return None,
            };
            let texts = [plain(id), plain(label)];
            let has = |word: &&str| texts.iter().any(|text| text.contains(word));
            let is_aside = ASIDES.iter().any(has) || (*counts == Role::Stat && DELAYS.iter().any(has));
            let is_rating = || entries.iter().any(|entry| entry.stats.number(id).is_some_and(|value| value > 100.0));
            if is_aside || guesses.values().any(|taken| taken == id) || (role == "crit_chance" && is_rating()) {
                return None;
            }
            let exact = words.iter().position(|word| texts.iter().any(|text| text == word));
            Some((exact.unwrap_or(words.len()), words.iter().position(has)?, id.len(), id.to_string()))
        };
        if let Some((.., id)) = names.iter().filter_map(rank).min() {
            guesses.insert(role, id);
        }
    }
    guesses
}

/// The entries of each zone or tier: numbers in rising order, then words as they first appear.
fn by_rung<'e>(ledger: &Ledger, entries: &'e [Cow<Entry>]) -> Vec<(String, Vec<&'e Entry>)> {
    let (mut rungs, mut positions) = (Vec::new(), BTreeMap::new());
    for (entry, rung) in entries.iter().filter_map(|entry| Some((&**entry, entry.column(&ledger.rung)?))) {
        let position = *positions.entry(rung.as_key()).or_insert(rungs.len());
        rungs.extend((position == rungs.len()).then(|| (rung, Vec::new())));
        rungs[position].1.push(entry);
    }
    let order = |rung| number_in(rung).unwrap_or(f64::INFINITY);
    rungs.order_by(|a, b| order(a.0).total_cmp(&order(b.0)));
    rungs.into_iter().map(|(rung, entries)| (rung.as_key().into(), entries)).collect()
}

/// For each slot, the first ordinary item of the highest of these tiers that matters in a fight.
fn gear<'e>(ledger: &Ledger, tiers: &[(String, Vec<&'e Entry>)], roles: &Guesses) -> Vec<&'e Entry> {
    let matters = |item: &&&Entry| !item.unique_effect && roles.values().any(|stat| item.stats.number(stat).is_some());
    let mut slots = BTreeMap::new();
    for item in tiers.iter().rev().flat_map(|(_, items)| items).filter(matters) {
        slots.entry(ledger.group_of(item)).or_insert(*item);
    }
    slots.into_values().take(MOST_PICKS).collect()
}

/// What the player needs besides their gear. It is at least a quarter of the whole.
fn base(items: &Ledger, player: &Guesses, enemy: &Guesses, met: &[&Entry], worn: &[&Entry]) -> Json {
    let typical = |role: &str, otherwise: f64| {
        let values = met.iter().filter_map(|entry| entry.stats.number(enemy.get(role)?));
        median(&mut values.filter(|value| *value > 0.0).collect::<Vec<_>>()).unwrap_or(otherwise)
    };
    let value = |(role, stat): (&&str, &String)| {
        let given: f64 = worn.iter().filter_map(|item| item.stats.number(stat)).sum();
        let rest = |whole: f64| significant((whole - given).max(whole / 4.0), 2).min(1e30);
        let value = match *role {
            "hp" => rest(typical("attack", 10.0) * HITS.1),
            "attack" => rest(typical("hp", 30.0) / HITS.0),
            "attack_rate" => 1.0,
            "crit_multiplier" => 2.0 * whole(items, stat, MOST_MULTIPLIER),
            _ => return None,
        };
        Some((stat.clone(), json_number(value)))
    };
    player.iter().filter_map(value).collect()
}

fn picks(entries: &[&Entry]) -> Json {
    entries.iter().map(|entry| json!({"entry": entry.id})).collect()
}
