//! The stats, which have no sheet of their own: the rows that name one say how it stacks.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::sheet::Sheet;
use crate::affix::{Affixes, Axis, Bonus, Policy};
use crate::exchange::sheets::Object;
use crate::exchange::sheets::roles::{GrantColumn, Role, TRAITS};
use crate::exchange::sheets::write::{prestige_key, usual_axes};
use crate::exchange::table::Row;
use crate::order::Order;
use crate::param::{Json, Reason, check_map_name};
use crate::problem::Code;

#[derive(Default)]
struct Stat {
    /// The fields that have a column, which are null while every cell is blank.
    said: Object,
    is_of_affix: bool,
    /// That of its first affix's category, if the pool has categories.
    usual_axis: Option<Axis>,
    /// Whether the pool has a column for its overlap.
    has_overlap_column: bool,
}

/// An affix's stat, with the prestige key that its row links it to.
struct Overlap {
    stat: String,
    key: String,
    role: Role,
}

pub(super) struct Stats<'a> {
    present: Option<&'a Affixes>,
    stats: BTreeMap<String, Stat>,
    order: Vec<String>,
    overlaps: Vec<Overlap>,
    /// Stats by their prestige key, where that differs.
    links: BTreeMap<String, String>,
}

impl<'a> Stats<'a> {
    pub(super) fn new(present: Option<&'a Affixes>) -> Self {
        Self { present, stats: BTreeMap::new(), order: Vec::new(), overlaps: Vec::new(), links: BTreeMap::new() }
    }

    fn present(&self) -> impl Iterator<Item = &'a Bonus> + use<'a> {
        self.present.into_iter().flat_map(|affixes| affixes.stats.iter())
    }

    fn entry(&mut self, id: &str) -> &mut Stat {
        if !self.stats.contains_key(id) {
            self.order.push(id.into());
        }
        self.stats.entry(id.into()).or_default()
    }

    pub(super) fn add(&mut self, id: &str) {
        self.entry(id);
    }

    pub(super) fn add_of_affix(&mut self, id: &str, axis: Option<Axis>) {
        let stat = self.entry(id);
        (stat.is_of_affix, stat.usual_axis) = (true, stat.usual_axis.or(axis));
    }

    pub(super) fn is_of_affix(&self, id: &str) -> bool {
        self.stats.get(id).is_some_and(|stat| stat.is_of_affix)
    }

    pub(super) fn is_named(&self, id: &str) -> bool {
        self.stats.contains_key(id)
    }

    /// Keeps a stat of the project, if it has one with this id.
    pub(super) fn keep(&mut self, id: &str) {
        if !self.is_named(id) && self.present().any(|stat| stat.id == id) {
            self.add(id);
        }
    }

    /// The stat that the prestige sheet calls so.
    pub(super) fn of_prestige<'k>(&'k self, key: &'k str) -> &'k str {
        self.links.get(key).map_or(key, String::as_str)
    }

    /// The name of one of a row's stats. It must be fit to head a build's total.
    pub(super) fn key<'r>(sheet: &Sheet, row: &'r Row, grant: usize) -> Option<&'r str> {
        let role = Role::Grant(grant, GrantColumn::Stat);
        let key = if grant == 0 { sheet.needed(row, role) } else { sheet.filled(row, role) }?;
        match check_map_name(key) {
            Err(Reason::TooLong { most }) => sheet.too_long(row, role, most),
            _ => Some(key),
        }
    }

    /// Takes what a row says of a stat.
    pub(super) fn describe(&mut self, id: &str, sheet: &Sheet, row: &Row, grant: usize) {
        let role = |field| Role::Grant(grant, GrantColumn::Trait(field));
        let mut has_conflict = false;
        for field in TRAITS.into_iter().filter(|field| sheet.has(role(field))) {
            let value = sheet.value(row, role(field));
            if field == "policy" && value == Some(Policy::Capped.name().into()) {
                let has_cap = sheet.filled(row, role("cap")).is_some();
                if !has_cap {
                    sheet.fault(row.line, role("cap"), sheet.problem(Code::HardcapMissing).text("name", id));
                }
            }

            let said = self.entry(id).said.entry(field).or_insert(Json::Null);
            match value {
                Some(value) if said.is_null() => *said = value,
                Some(value) if *said != value && !has_conflict => {
                    has_conflict = true;
                    let first = said.as_str().map_or_else(|| said.to_string(), String::from);
                    conflict(sheet, row, role(field), id, &first);
                }
                _ => {}
            }
        }
    }

    /// Takes a row's `prestige_overlap`. `keys` are those of the prestige items, if they are known.
    pub(super) fn overlap(
        &mut self,
        id: &str,
        sheet: &Sheet,
        row: &Row,
        grant: usize,
        keys: Option<&BTreeSet<String>>,
    ) {
        let role = Role::Grant(grant, GrantColumn::Overlap);
        self.entry(id).has_overlap_column |= sheet.has(role);
        let Some(cell) = sheet.filled(row, role).and_then(|cell| sheet.short(row, role, cell)) else { return };
        let key = cell.split_once(':').filter(|(stem, _)| stem.trim().eq_ignore_ascii_case("prestige"));
        let key = key.map_or(cell, |(_, key)| key.trim());

        if keys.is_some_and(|keys| !keys.contains(key)) {
            sheet.fault(row.line, role, sheet.problem(Code::PrestigeOverlapUnknown).text("text", key));
        } else if let Some(first) = self.overlaps.iter().find(|own| own.stat == id) {
            if first.key != key {
                conflict(sheet, row, role, id, &format!("prestige:{}", first.key));
            }
        } else {
            self.overlaps.push(Overlap { stat: id.into(), key: key.into(), role });
        }
    }

    /// Links the overlaps, once the pool is known. A prestige key raises one stat: that of its own spelling, or else
    /// the first that is not flat. This returns the columns of the overlaps that lose.
    pub(super) fn link(&mut self) -> BTreeSet<Role> {
        let mut overlaps = std::mem::take(&mut self.overlaps);
        overlaps.order_by_key(|own| self.stats[&own.stat].said.get("flat_base").is_some_and(Json::is_number));
        let mut lost = BTreeSet::new();
        for Overlap { stat, key, role } in overlaps.into_iter().filter(|own| own.stat != own.key) {
            if !self.try_link(&key, &stat) {
                lost.insert(role);
            }
        }

        for stat in self.present().filter(|stat| prestige_key(stat) != stat.id) {
            if !self.stats.get(&stat.id).is_some_and(|own| own.has_overlap_column) {
                self.try_link(&stat.prestige_key, &stat.id);
            }
        }
        lost
    }

    fn try_link(&mut self, key: &str, stat: &str) -> bool {
        let is_free = !self.is_of_affix(key) && !self.links.contains_key(key);
        if is_free {
            self.links.insert(key.into(), stat.into());
        }
        is_free
    }

    /// The stored form of those that are in use. What no sheet speaks of stays as it is in `before`.
    pub(super) fn finish(mut self, before: Vec<Json>) -> Vec<Json> {
        let axes_before = self.present.map(usual_axes).unwrap_or_default();
        let keys: BTreeMap<_, _> = self.links.iter().map(|(key, stat)| (stat.as_str(), key.as_str())).collect();
        let new = self.order.iter().map(|id| json!({"id": id}));

        let finish = |mut json: Json| {
            let id = json["id"].as_str()?.to_owned();
            let mut stat = self.stats.remove(&id)?;
            let is_axis_kept = !json["axis"].is_null()
                && !stat.said.contains_key("axis")
                && stat.usual_axis.is_none_or(|axis| axes_before.get(id.as_str()) == Some(&axis));
            if !is_axis_kept && stat.said.get("axis").is_none_or(Json::is_null) {
                stat.said.insert("axis".into(), stat.usual_axis.unwrap_or(Axis::None).name().into());
            }
            stat.said.insert("prestige_key".into(), json!(keys.get(id.as_str())));

            let fields = json.as_object_mut()?;
            fields.extend(stat.said);
            fields.retain(|_, value| !value.is_null());
            Some(json)
        };
        before.into_iter().chain(new).filter_map(finish).collect()
    }
}

fn conflict(sheet: &Sheet, row: &Row, role: Role, stat: &str, first: &str) {
    let problem = sheet.problem(Code::PolicyConflict).text("name", stat).text("first", first);
    sheet.fault(row.line, role, problem.text("second", sheet.cell(row, role)));
}
