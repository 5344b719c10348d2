//! The sheets' parts and the project's, put together.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::pool::{self, Known};
use super::sheet::Sheet;
use super::stats::Stats;
use super::{Records, assumed, lists, unsaid};
use crate::affix::{Affixes, Build};
use crate::exchange::import::Keys;
use crate::exchange::sheets::layout::Layout;
use crate::exchange::sheets::roles::Role;
use crate::exchange::sheets::write::{prestige_key, usual_axes};
use crate::exchange::sheets::{SheetKind, cursor};
use crate::param::Json;

/// The stored form in the making.
pub(super) struct Assembly<'a> {
    pub json: Json,
    /// For each row of a sheet, the index of its record and the tier that it is about.
    pub origins: BTreeMap<SheetKind, Vec<(usize, Option<usize>)>>,
    sheets: &'a BTreeMap<SheetKind, Sheet<'a>>,
    /// The sheets that lack a column, and are not read.
    broken: Vec<SheetKind>,
    present: Option<&'a Affixes>,
    stats: Stats<'a>,
    /// Pool columns that were read, but not all of which counts.
    partly_read: BTreeSet<Role>,
}

fn rows(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn ids(json: &Json) -> BTreeSet<&str> {
    rows(json).iter().filter_map(|row| row["id"].as_str()).collect()
}

fn is_complete(sheet: &Sheet) -> bool {
    let id = [Role::Field("id"), Role::Field("name")];
    let needs: &[&[Role]] = match sheet.kind {
        SheetKind::Pool => return pool::is_complete(sheet),
        SheetKind::Grades => &[&id[..1]],
        SheetKind::Prestige => &[&id, &[Role::STAT], &[Role::Field("per_level")]],
        SheetKind::Builds => &[&id],
    };
    needs.iter().filter(|roles| !sheet.require(roles)).count() == 0
}

impl<'a> Assembly<'a> {
    pub(super) fn new(sheets: &'a BTreeMap<SheetKind, Sheet<'a>>, present: Option<&'a Affixes>) -> Self {
        let mut own = Self {
            json: present.and_then(cursor).map_or_else(|| json!({"wall": assumed::wall()}), |own| own.to_json()),
            origins: BTreeMap::new(),
            sheets,
            broken: sheets.values().filter(|sheet| !is_complete(sheet)).map(|sheet| sheet.kind).collect(),
            present,
            stats: Stats::new(present),
            partly_read: BTreeSet::new(),
        };
        own.add_pool();
        own.add_grades();
        own.add_prestige();
        own.add_builds();
        own.add_omissions();

        let before = rows(&own.json["stats"]).to_vec();
        own.json["stats"] = std::mem::replace(&mut own.stats, Stats::new(None)).finish(before).into();
        own.sheet(SheetKind::Pool).into_iter().for_each(|sheet| unsaid::guess(&mut own.json, sheet, present));
        own
    }

    fn sheet(&self, kind: SheetKind) -> Option<&'a Sheet<'a>> {
        self.sheets.get(&kind).filter(|_| !self.broken.contains(&kind))
    }

    fn replace(&mut self, kind: SheetKind, Records { records, origins }: Records) {
        let mut keys = Keys::of(self.present.and_then(|present| cursor(present)?.field(kind.name())));
        self.json[kind.name()] = records.into_iter().map(|record| keys.given(record)).collect();
        self.origins.insert(kind, origins);
    }

    /// The cells of a column of a given sheet, or else what the project has in its place.
    fn names(&self, kind: SheetKind, role: Role, kept: impl FnOnce(&Affixes) -> Vec<String>) -> Option<Vec<String>> {
        if !self.sheets.contains_key(&kind) {
            return self.present.map(kept).filter(|names| !names.is_empty());
        }
        self.sheet(kind).map(|sheet| sheet.rows.iter().map(|row| sheet.cell(row, role).to_owned()).collect())
    }

    fn add_pool(&mut self) {
        let Some(sheet) = self.sheet(SheetKind::Pool) else {
            for (stat, axis) in self.present.map(usual_axes).unwrap_or_default() {
                self.stats.add_of_affix(stat, Some(axis));
            }
            self.stats.link();
            return;
        };
        let grades = self.names(SheetKind::Grades, Role::Field("id"), |present| {
            let grades = present.grades.iter().filter(|_| !assumed::has_stand_in_grade(present));
            grades.map(|grade| grade.id.clone()).collect()
        });
        let keys = self.names(SheetKind::Prestige, Role::STAT, |present| {
            present.prestige.iter().map(|item| key_of(present, &item.stat).to_owned()).collect()
        });
        let known = Known { grades, prestige_keys: keys.map(BTreeSet::from_iter) };

        let mut pool = pool::read(sheet, &mut self.stats, &known);
        self.partly_read = self.stats.link();
        for field in ["min_grade", "only_grade"].into_iter().filter(|_| known.grades.is_none()) {
            for affix in pool.records.iter_mut().filter_map(Json::as_object_mut) {
                self.partly_read.extend(affix.shift_remove(field).map(|_| Role::Field(field)));
            }
        }
        assumed::outfit(&mut self.json, &pool.records, self.present.map(|present| present.wearer.classes()));
        self.replace(SheetKind::Pool, pool);
    }

    fn add_grades(&mut self) {
        if let Some(sheet) = self.sheet(SheetKind::Grades) {
            let is_pool_known = !self.broken.contains(&SheetKind::Pool) && !rows(&self.json["pool"]).is_empty();
            let outfit: Vec<_> =
                self.json["wearer"]["outfit"].as_str().unwrap_or("").split(',').map(str::trim).collect();
            let outfit: Vec<_> = outfit.into_iter().filter(|class| !class.is_empty()).collect();
            let grades = lists::grades(sheet, is_pool_known.then(|| ids(&self.json["pool"])).as_ref(), &outfit);
            self.replace(SheetKind::Grades, grades);
            self.drop_switches_of_lost_grades();
        } else if self.sheets.contains_key(&SheetKind::Pool)
            && self.present.is_none_or(|present| present.grades.is_empty() || assumed::has_stand_in_grade(present))
        {
            self.json["grades"] = json!([assumed::grade(rows(&self.json["pool"]))]);
        }
    }

    fn drop_switches_of_lost_grades(&mut self) {
        let grades: Vec<Json> = ids(&self.json["grades"]).into_iter().map(Json::from).collect();
        let Some(switches) = self.json.get_mut("switches").and_then(Json::as_object_mut) else { return };
        if switches.get("capped_grade").is_some_and(|grade| !grades.contains(grade)) {
            switches.retain(|field, _| field != "capped_grade" && field != "grade_cap");
        }
        if let Some(sets) = switches.get_mut("sets").and_then(Json::as_array_mut) {
            sets.retain(|set| grades.contains(&set["grade"]));
        }
    }

    /// Items that stay are linked anew, since the pool says which stat a prestige key raises.
    fn add_prestige(&mut self) {
        if let Some(sheet) = self.sheet(SheetKind::Prestige) {
            let items = lists::prestige(sheet, &mut self.stats);
            self.replace(SheetKind::Prestige, items);
        } else if let Some(present) = self.present {
            for (index, item) in present.prestige.iter().enumerate() {
                let stat = self.stats.of_prestige(key_of(present, &item.stat)).to_owned();
                if present.stats.iter().any(|own| own.id == item.stat) {
                    self.stats.add(&stat);
                }
                self.json["prestige"][index]["stat"] = stat.into();
            }
        }
    }

    fn add_builds(&mut self) {
        let sets = rows(&self.json["switches"]["sets"]).iter().map(|set| &set["stat"]);
        let crit = ["chance", "bonus"].map(|field| &self.json["crit"][field]);
        sets.chain(crit).filter_map(Json::as_str).for_each(|stat| self.stats.keep(stat));
        let are_stats_replaced =
            [SheetKind::Pool, SheetKind::Prestige].iter().any(|kind| self.sheets.contains_key(kind));
        if let Some(present) = self.present.filter(|_| !are_stats_replaced) {
            present.stats.iter().for_each(|stat| self.stats.add(&stat.id));
        }

        match (self.sheet(SheetKind::Builds), self.present) {
            (Some(sheet), present) => {
                let are_stats_known = self.broken.iter().all(|kind| *kind == SheetKind::Grades);
                let mut builds = lists::builds(sheet, &mut self.stats, are_stats_known);
                if let Some(present) = present {
                    let [pool, grades, prestige] = ["pool", "grades", "prestige"].map(|list| ids(&self.json[list]));
                    let is_intact = |build: &Build| {
                        build.levels.iter().all(|(id, _)| prestige.contains(id))
                            && build.items.iter().all(|item| {
                                grades.contains(&*item.grade)
                                    && item.affixes.iter().all(|roll| pool.contains(&*roll.affix))
                            })
                    };
                    lists::restore(&mut builds.records, present, rows(&self.json["builds"]), is_intact);
                }
                self.replace(SheetKind::Builds, builds);
            }
            (None, Some(present)) => self.keep_totals(present),
            (None, None) => {}
        }
    }

    /// The prestige totals of builds that stay follow their keys, as the items do.
    fn keep_totals(&mut self, present: &Affixes) {
        for (index, build) in present.builds.iter().enumerate() {
            build.affix_totals.iter().for_each(|(stat, _)| self.stats.keep(stat));
            let totals = build.prestige_totals.iter().map(|(stat, total)| {
                let linked = self.stats.of_prestige(key_of(present, stat));
                (if self.stats.is_named(linked) { linked } else { stat }.to_owned(), total.to_json())
            });
            let totals: super::Object = totals.collect();
            totals.keys().for_each(|stat| self.stats.keep(stat));
            if !totals.is_empty() {
                self.json["builds"][index]["prestige_totals"] = totals.into();
            }
        }
    }

    fn add_omissions(&mut self) {
        // A pool may have come from several files, so what no other sheet has left out is its own.
        let owner = |name: &Json| {
            let is_named = |kind: &SheetKind| {
                self.present.and_then(|own| Layout::kept(own, *kind)).is_some_and(|own| *name == own.name)
            };
            let given = self.sheets.values().find(|own| *name == own.layout.name).map(|own| own.kind);
            SheetKind::ALL.iter().copied().find(is_named).or(given).unwrap_or(SheetKind::Pool)
        };
        let mut omissions = rows(&self.json["left_out"]).to_vec();
        omissions.retain(|omission| !self.sheets.contains_key(&owner(&omission["sheet"])));

        let short = |text: &str| text.chars().take(200).collect::<String>();
        for sheet in self.sheets.values() {
            let partly = self.partly_read.iter().filter(|_| sheet.kind == SheetKind::Pool);
            let columns = sheet.left_out(partly.copied());
            omissions
                .extend(columns.map(|column| json!({"sheet": short(&sheet.layout.name), "column": short(&column)})));
        }
        self.json["left_out"] = omissions.into();
    }
}

/// What the prestige sheet calls a stat.
fn key_of<'k>(affixes: &'k Affixes, stat: &'k str) -> &'k str {
    affixes.stats.iter().find(|own| own.id == stat).map_or(stat, prestige_key)
}
