mod checks;
mod oracle;
mod reach;
mod stacking;

use serde_json::json;

use super::*;
use crate::editor::Edit;
use crate::param::Json;
use crate::problem::Problem;
use crate::project::Project;
use crate::testing::with;

/// A design without a problem, in which every list and map has something. Its wall needs 1.25.
pub(crate) fn forge() -> Json {
    let tiers = |id: &str, position: &str, stat: &str, group: &str| {
        json!({"id": id, "position": position, "stat": stat, "group": group,
            "tier_1": {"min": 2, "max": 4}, "tier_2": {"min": 10, "max": 20}})
    };
    let mut heavy = tiers("heavy", "prefix", "damage", "");
    heavy["riders"] = json!([{"stat": "gold", "tier_2": {"min": -4, "max": -2}}]);
    json!({
        "wall": {"boss_hp": 375_000, "clear_time": 300, "base_dps": 1000, "gear": 1},
        "stats": [
            {"id": "attack", "axis": "dps"},
            {"id": "damage", "axis": "dps", "flat_base": 200},
            {"id": "crit", "axis": "dps", "policy": "additive_hardcap", "cap": 30},
            {"id": "gold", "axis": "economy", "policy": "exclusive_onlyOne"},
        ],
        "pool": [
            tiers("fierce", "prefix", "attack", "might"),
            tiers("brutal", "prefix", "attack", "might"),
            heavy,
            tiers("keen", "suffix", "crit", ""),
            tiers("lucky", "suffix", "gold", ""),
        ],
        "grades": [
            {"id": "magic", "tier": 1, "prefixes": 1, "suffixes": 1, "roll_min": 1, "roll_max": 1},
            {"id": "rare", "tier": 2, "prefixes": 2, "suffixes": 1, "roll_min": 0.5, "roll_max": 1, "fixed": {"weapon": "heavy"}},
        ],
        "prestige": [
            {"id": "might", "stat": "attack", "per_level": 1, "max_level": 10, "pp_per_level": 1,
                "soft_cap": 5, "soft_per_level": 0.5, "soft_pp_per_level": 5},
            {"id": "focus", "stat": "crit", "per_level": 2, "max_level": 50, "pp_per_level": 2},
        ],
        "builds": [
            {"id": "worn", "makeup": "loadout", "level": 20, "levels": {"focus": 8}, "items": [
                {"class": "weapon", "grade": "rare", "affixes": [
                    {"affix": "fierce", "quality": 1}, {"affix": "heavy", "quality": 1}, {"affix": "keen", "quality": 1},
                ]},
                {"class": "ring", "grade": "magic", "affixes": [{"affix": "fierce", "quality": 0.5}]},
            ]},
            {"id": "typed", "makeup": "totals", "prestige_totals": {"attack": 11}, "affix_totals": {"attack": 24},
                "acknowledged": {"overflow": " "}},
        ],
        "wearer": {"outfit": "weapon, ring, Ring"},
        "switches": {"capped_grade": "rare", "sets": [{"grade": "rare", "pieces": 1, "stat": "attack", "amount": 5}]},
    })
}

fn project(affixes: Json) -> Project {
    Project::open(json!({"format": 1, "affixes": affixes}).to_string().as_bytes()).unwrap()
}

/// The forge, with values set at paths within it.
fn changed(values: Json) -> Project {
    let values = values.as_object().unwrap().iter().map(|(path, value)| (format!("affixes.{path}"), value.clone()));
    with(&project(forge()), values.collect())
}

fn affixes(project: &Project) -> &Affixes {
    project.affixes.as_ref().unwrap()
}

fn marked(project: &Project, problem: &Problem) -> Project {
    let values = acknowledgement(problem).unwrap().mark(" The last tier ");
    Edit::Batch(values.into_iter().map(|(path, value)| Edit::Set(path, value)).collect()).applied_to(project).unwrap()
}

fn stacked(project: &Project, build: usize) -> Stacked {
    Matrix::new(affixes(project)).rows.remove(build)
}
