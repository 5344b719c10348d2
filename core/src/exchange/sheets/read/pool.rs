//! The pool: a row for each affix, or for each tier of one.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::Records;
use super::sheet::Sheet;
use super::stats::Stats;
use crate::affix::{Axis, Category, Position, Span, SpanProblem, TIERS};
use crate::exchange::binding::word;
use crate::exchange::import::words::is_among;
use crate::exchange::import::{Names, cut};
use crate::exchange::sheets::roles::{End, GrantColumn, MOST_GRANTS, Role, says_suffix};
use crate::exchange::sheets::{NOTES_FIELD, Object};
use crate::exchange::table::{Row, parse_number};
use crate::param::{Json, json_number};
use crate::problem::Code;

const ID: Role = Role::Field("id");

/// What a pool's rows may refer to. `None` is a sheet that has yet to come, so that any name passes.
pub(super) struct Known {
    pub grades: Option<Vec<String>>,
    pub prestige_keys: Option<BTreeSet<String>>,
}

/// Whether the columns that every pool needs are there.
pub(super) fn is_complete(sheet: &Sheet) -> bool {
    let ranges = sheet.columns.keys().copied().filter(|role| matches!(role, Role::Grant(0, GrantColumn::Range(..))));
    let ranges: Vec<_> = [Role::Grant(0, GrantColumn::Range(Some(0), End::Both))].into_iter().chain(ranges).collect();
    [&[ID, Role::Field("name"), Role::STAT][..], &[Role::STAT], &ranges].map(|roles| sheet.require(roles)) == [true; 3]
}

/// Whether the rows of an id are the tiers of one affix, and differ in no more than their names and ranges.
pub(in crate::exchange::sheets) fn has_rows_of_tiers(sheet: &Sheet) -> bool {
    let shared = sheet.columns.keys().filter(|role| {
        !matches!(
            role,
            Role::Tier
                | Role::IdAndTier
                | Role::Phrase
                | Role::Amount(..)
                | Role::Grant(_, GrantColumn::Range(None, _))
        ) && (**role != Role::Field("name") || !sheet.has(ID))
    });
    let shared: Vec<_> = shared.copied().collect();

    let (mut firsts, mut tiers) = (BTreeMap::new(), BTreeSet::new());
    let fits = sheet.rows.iter().all(|row| {
        let first = *firsts.entry(family(sheet, row)).or_insert(row);
        tier(sheet, row).is_some_and(|tier| tiers.insert((family(sheet, row), tier)))
            && shared.iter().all(|role| sheet.cell(row, *role) == sheet.cell(first, *role))
    });
    let is_wide = sheet.columns.keys().any(|role| matches!(role, Role::Grant(_, GrantColumn::Range(Some(_), _))));
    fits && !is_wide && firsts.len() < sheet.rows.len()
}

/// Where the tiers differ in more, as in weight or level, each row is an affix of its own.
pub(super) fn settle_tiers(sheet: &mut Sheet) {
    if sheet.has(Role::Tier) && !has_rows_of_tiers(sheet) {
        sheet.layout.unread.extend(sheet.columns.remove(&Role::Tier).filter(|at| *at < sheet.layout.columns.len()));
        sheet.has_own_tiers = true;
    }
}

fn family<'r>(sheet: &Sheet, row: &'r Row) -> &'r str {
    sheet.cell(row, if sheet.has(ID) { ID } else { Role::Field("name") })
}

/// The index of `3`, `T3` or `Tier 3`.
fn tier(sheet: &Sheet, row: &Row) -> Option<usize> {
    let number = parse_number(sheet.cell(row, Role::Tier).trim_start_matches(char::is_alphabetic))?;
    (0..TIERS.len()).find(|tier| (tier + 1) as f64 == number)
}

pub(super) fn read(sheet: &Sheet, stats: &mut Stats, known: &Known) -> Records {
    let mut sizes = BTreeMap::new();
    sheet.rows.iter().for_each(|row| *sizes.entry(family(sheet, row)).or_insert(0) += 1);
    let is_blank_off = is_blank_off(sheet);

    let (mut part, mut taken, mut by_family) = (Records::default(), Names::default(), BTreeMap::new());
    for row in &sheet.rows {
        let (family, tier) = (family(sheet, row), tier(sheet, row));
        let index =
            if tier.is_some() { *by_family.entry(family).or_insert(part.records.len()) } else { part.records.len() };
        if index == part.records.len() {
            let mut affix = sheet.record(row);
            if sheet.has_own_tiers && sizes[family] > 1 && !family.is_empty() {
                affix.insert("id".into(), taken.claim(cut(family)).into());
                affix.entry("group").or_insert(family.into());
            } else {
                sheet.identify(row, &mut affix, &mut taken);
            }
            if sheet.has(Role::Field("can_roll")) {
                affix.entry("can_roll").or_insert((!is_blank_off).into());
            }
            describe(sheet, row, &mut affix, known);
            grant(sheet, row, &mut affix, stats, known);
            part.records.push(affix.into());
        }
        add_ranges(sheet, row, tier, &mut part.records[index]);
        part.origins.push((index, tier));
    }
    part
}

/// A switch is like a tick box, unless the sheet marks only the affixes that are off.
fn is_blank_off(sheet: &Sheet) -> bool {
    let role = Role::Field("can_roll");
    sheet
        .rows
        .iter()
        .any(|row| role.param(sheet.kind).and_then(|own| word(own, sheet.cell(row, role))) == Some(true.into()))
}

fn describe(sheet: &Sheet, row: &Row, affix: &mut Object, known: &Known) {
    for field in ["category", "position"] {
        sheet.needed(row, Role::Field(field));
    }
    let is_suffix = says_suffix(&sheet.layout.name) || sheet.table.sheet.as_deref().is_some_and(says_suffix);
    let position = if is_suffix { Position::Suffix } else { Position::Prefix };
    affix.entry("position").or_insert(position.name().into());

    for field in ["classes", "excluded"] {
        let roles = sheet.columns.keys().filter(|role| matches!(role, Role::Classes(own, _) if *own == field));
        let cells: Vec<_> =
            roles.filter_map(|role| sheet.filled(row, *role)).filter(|cell| !cell.starts_with("//")).collect();
        let list = cells.join(", ").replace(['|', ';'], ",");
        if !(list.is_empty() || field == "classes" && (list == "*" || is_among(&list, "all any"))) {
            affix.insert(field.into(), json!(sheet.short(row, Role::Classes(field, 0), &list)));
        }
    }

    for field in ["min_grade", "only_grade"] {
        let (Some(name), Some(grades)) = (affix.get(field).and_then(Json::as_str), &known.grades) else { continue };
        let exact = grades.iter().find(|grade| *grade == name);
        match exact.or_else(|| grades.iter().find(|grade| grade.eq_ignore_ascii_case(name))) {
            Some(grade) => affix[field] = grade.as_str().into(),
            None => sheet.fault(row.line, Role::Field(field), sheet.problem(Code::UnknownGrade).text("text", name)),
        }
    }
}

/// The positions of the stats that a row names after its first.
fn riders(sheet: &Sheet, row: &Row) -> impl Iterator<Item = usize> {
    (1..MOST_GRANTS).filter(|grant| sheet.filled(row, Role::Grant(*grant, GrantColumn::Stat)).is_some())
}

fn grant(sheet: &Sheet, row: &Row, affix: &mut Object, stats: &mut Stats, known: &Known) {
    let category = Category::NAMES.iter().position(|name| affix.get("category").is_some_and(|own| own == name));
    let axis = category.map(|category| Axis::SCORED[category]);
    affix.entry("category").or_insert(Category::Utility.name().into());

    let mut others = Vec::new();
    for grant in [0].into_iter().chain(riders(sheet, row)) {
        let stat = Stats::key(sheet, row, grant);
        if let Some(stat) = stat {
            stats.add_of_affix(stat, axis);
            stats.describe(stat, sheet, row, grant);
            stats.overlap(stat, sheet, row, grant, known.prestige_keys.as_ref());
        }
        match grant {
            0 => _ = affix.insert("stat".into(), json!(stat)),
            _ if grant == others.len() + 1 => others.push(json!({"stat": stat})),
            _ => others.push(json!({"stat": stat, NOTES_FIELD: {"place": grant}})),
        }
    }
    if !others.is_empty() {
        affix.insert("riders".into(), others.into());
    }
}

fn add_ranges(sheet: &Sheet, row: &Row, tier: Option<usize>, affix: &mut Json) {
    for (position, grant) in [0].into_iter().chain(riders(sheet, row)).enumerate() {
        let record = if position == 0 { &mut *affix } else { &mut affix["riders"][position - 1] };
        let common = range(sheet, row, grant, None);
        let own: Vec<_> = (0..TIERS.len()).map(|tier| range(sheet, row, grant, Some(tier))).collect();

        // An effect with no amount, such as "cannot be frozen", still takes its share of the draws.
        let has_common_column =
            sheet.columns.keys().any(|role| matches!(role, Role::Grant(0, GrantColumn::Range(None, _))));
        let is_effect = has_common_column && tier.is_none() && own.iter().all(Option::is_none);
        let common = common.or_else(|| is_effect.then(|| json!({"min": 0, "max": 0})));
        for (index, own) in own.into_iter().enumerate().filter(|(index, _)| tier.is_none_or(|tier| tier == *index)) {
            if let Some(range) = own.or_else(|| common.clone()).filter(|range| !range.is_null()) {
                record[TIERS[index]] = range;
            }
        }
    }
}

/// `None` where the cells are blank, and null where a placeholder says that there is no range.
fn range(sheet: &Sheet, row: &Row, grant: usize, tier: Option<usize>) -> Option<Json> {
    let roles = End::ALL.map(|end| Role::Grant(grant, GrantColumn::Range(tier, end)));
    roles.iter().find(|role| !sheet.cell(row, **role).is_empty())?;
    let ends = ends(sheet, row, roles);
    Some(ends.map_or(Json::Null, |(min, max)| json!({"min": json_number(min), "max": json_number(max)})))
}

fn ends(sheet: &Sheet, row: &Row, [both, low, high]: [Role; 3]) -> Option<(f64, f64)> {
    let param = low.param(sheet.kind)?;
    let fault = |role, code, text: &str, likely: Span| {
        sheet.refuse(row, role, sheet.problem(code).text("text", text).text("likely", &likely.to_string()))
    };
    if let Some(cell) = sheet.filled(row, both) {
        return match Span::parse(cell) {
            Ok(span) => Some((sheet.within(row, both, param, span.min)?, sheet.within(row, both, param, span.max)?)),
            Err(SpanProblem::Reversed(likely)) => fault(both, Code::RangeReversed, cell, likely),
            Err(SpanProblem::Date(likely)) => fault(both, Code::RangeIsDate, cell, likely),
            Err(SpanProblem::Unreadable) => {
                sheet.refuse(row, both, sheet.problem(Code::CellUnreadable).text("text", cell))
            }
        };
    }

    let (min, max) = (sheet.number(row, low), sheet.number(row, high));
    let (min, max) = (min.or(max)?, max.or(min)?);
    if min > max {
        fault(low, Code::RangeReversed, &Span::new(min, max).to_string(), Span::new(max, min))
    } else {
        Some((min, max))
    }
}
