//! Accepting a fit.

use std::sync::LazyLock;

use serde_json::json;

use super::{Fit, FitGrowth};
use crate::budget::{Budget, Ledger, Role};
use crate::param::{ASSUMED_FIELD, Cursor, Json, Node, Param, Path, json_number, path};

static DECLARATION: LazyLock<Param> = LazyLock::new(Budget::declare);

impl Fit {
    /// The values to set, in one batch. Whatever else the curve, the multipliers and the stats hold is kept.
    pub fn changes(&self, budget: &Budget) -> Vec<(Path, Json)> {
        let (ledger, side) = (budget.side(self.side), self.side.path());
        let stored = |name, node: &dyn Node| {
            let param = DECLARATION.field(self.side.name()).and_then(|ledger| ledger.field(name));
            param.map_or(Json::Null, |param| Cursor::new(param, node).to_json())
        };

        let mut curve = stored(Ledger::curve, &ledger.curve);
        curve["by"] = self.by.as_str().into();
        curve[ASSUMED_FIELD] = self.is_by_assumed.then_some("by").into_iter().collect();
        if self.growth != FitGrowth::Median {
            curve["growth"] = self.growth.name().into();
            curve["base"] = self.base.map_or(Json::Null, json_number);
            curve["rate"] = self.rate.map_or(Json::Null, json_number);
            curve["values"] = self.values.iter().map(|(key, value)| (key.as_str(), json_number(*value))).collect();
            curve["free"] = Json::Null;
        }
        let mut changes =
            vec![(side.field(Ledger::curve), curve), (side.field(Ledger::tolerance), json_number(self.tolerance))];

        if !self.multipliers.is_empty() {
            let mut rows = rows(stored(Ledger::multipliers, &ledger.multipliers));
            for multiplier in &self.multipliers {
                let row = row_with(&mut rows, "field", &multiplier.field);
                multiplier.values.iter().for_each(|(level, value)| row["values"][level] = json_number(*value));
            }
            changes.push((side.field(Ledger::multipliers), rows.into()));
        }
        if !self.costs.is_empty() {
            let mut rows = rows(stored(Ledger::stats, &ledger.stats));
            let counted = self.costs.len().max(ledger.stats.iter().filter(|stat| stat.role != Role::Ignored).count());
            for cost in &self.costs {
                let row = row_with(&mut rows, "id", &cost.stat);
                row["cost"] = json_number(cost.cost);
                // With several stats, which of them count and for how much decides every finding.
                let marks = row[ASSUMED_FIELD].as_array().into_iter().flatten().filter(|mark| *mark != "cost").cloned();
                row[ASSUMED_FIELD] = marks.chain((counted > 1).then(|| "cost".into())).collect();
            }
            changes.push((side.field(Ledger::stats), rows.into()));
        }

        // A curve is no better founded than the costs under it.
        let is_founded =
            self.costs.is_empty() && matches!(budget.provenance.known_kind(), Some("computed" | "measured"));
        let kind = if is_founded { "computed" } else { "assumed" };
        if budget.provenance.known_kind() != Some(kind) {
            changes.push((path!(Budget.provenance.kind), kind.into()));
        }
        changes
    }
}

fn rows(list: Json) -> Vec<Json> {
    if let Json::Array(rows) = list { rows } else { Vec::new() }
}

/// The first row with this text in a field. It is added if there is none.
fn row_with<'r>(rows: &'r mut Vec<Json>, field: &str, text: &str) -> &'r mut Json {
    let position = rows.iter().position(|row| row[field] == text).unwrap_or(rows.len());
    rows.extend((position == rows.len()).then(|| json!({field: text})));
    &mut rows[position]
}
