mod checks;
mod compare;
mod dominance;
mod drafts;
mod expression;
mod inherit;
mod input;
mod intent;
mod reshape;
mod scale;
mod whole;

use serde_json::json;

use super::*;
use crate::param::Json;
use crate::problem::Review;
use crate::project::Project;

/// Gear on the line 8, 15, 22, 29, 36, and monsters on 10, 17, 24, 31 times their rank.
fn settings() -> Json {
    json!({
        "items": {
            "curve": {"by": "tier", "growth": "linear", "base": 8, "rate": 7},
            "stats": [
                {"id": "might", "cost": 1},
                {"id": "haste", "cost": 20},
                {"id": "luck", "cost": 40},
                {"id": "life", "cost": 0.2},
                {"id": "guard", "cost": 1.5},
                {"id": "delay", "cost": 12, "role": "inverse"},
                {"id": "weight", "role": "ignored"},
            ],
        },
        "enemies": {
            "curve": {"by": "zone", "growth": "linear", "base": 10, "rate": 7},
            "multipliers": [{"field": "rank", "values": {"normal": 1, "elite": 2.7, "boss": 8.5, "champion": 4}}],
            "stats": [{"id": "life", "cost": 0.1}, {"id": "bite", "cost": 1}, {"id": "pace", "cost": 2}],
        },
    })
}

/// Objects are merged, and anything else is replaced.
fn merged(mut base: Json, changes: Json) -> Json {
    match changes {
        Json::Object(changes) if base.is_object() => {
            changes.into_iter().for_each(|(name, change)| base[&name] = merged(base[&name].take(), change));
            base
        }
        other => other,
    }
}

fn budget(changes: Json) -> Budget {
    let project = Project::from_fields(&json!({"budget": merged(settings(), changes)})).unwrap();
    Budget::clone(&project.budget.unwrap())
}

/// A budget with items and no other side.
fn items(ledger: Json) -> Budget {
    budget(json!({"items": ledger, "enemies": null}))
}

fn enemies(ledger: Json) -> Budget {
    budget(json!({"items": null, "enemies": ledger}))
}

fn item(id: &str, tier: u32, might: f64) -> Json {
    json!({"id": id, "fields": {"slot": "hand", "tier": tier}, "stats": {"might": might}})
}

fn enemy(id: &str, rank: &str, zone: u32, bite: f64) -> Json {
    json!({"id": id, "fields": {"rank": rank, "zone": zone}, "stats": {"bite": bite}})
}

/// A side that counts damage over delay.
fn by_formula(entries: Json) -> Budget {
    let stats = json!([
        {"id": "damage", "role": "ignored"},
        {"id": "delay", "role": "ignored"},
        {"id": "weight", "role": "ignored"},
        {"id": "dps", "role": "formula", "formula": "damage / delay", "cost": 1},
    ]);
    items(json!({"stats": stats, "entries": entries}))
}

fn project(budget: &Budget) -> Project {
    Project::of(budget.clone().into())
}

fn dotted(budget: &Budget, path: &crate::param::Path) -> String {
    project(budget).root().place(path).to_string().replacen("budget.", "", 1)
}

/// Each problem as its code and its place.
fn listed(budget: &Budget) -> Vec<String> {
    let problems = budget.review().problems;
    problems.iter().map(|problem| format!("{} {}", problem.code.name(), dotted(budget, &problem.path))).collect()
}
