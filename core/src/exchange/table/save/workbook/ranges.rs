//! The ranges that follow a table as it grows: filters, Excel's own tables, validation and conditional formats.

use std::collections::BTreeSet;

use super::plan::Plan;
use crate::exchange::table::TableRefusal;
use crate::exchange::table::workbook::address::Area;
use crate::exchange::table::workbook::strings;
use crate::exchange::table::workbook::xml::{Splices, Tag, Xml};

/// An area that holds the last row of data also takes in the rows added directly under it.
fn longer(area: Area, plan: &Plan) -> Area {
    let holds_last = (area.top..=area.bottom).contains(&plan.last)
        && area.left < plan.added_columns.start
        && area.right >= plan.left;
    if holds_last && plan.added_lines.start == plan.last + 1 {
        Area { bottom: area.bottom.max(plan.added_lines.end - 1), ..area }
    } else {
        area
    }
}

/// Sorting a range would part its rows from a column that was left outside.
fn wider(area: Area, plan: &Plan) -> Area {
    let is_beside = area.right + 1 == plan.added_columns.start && area.top <= plan.last;
    if is_beside { Area { right: plan.added_columns.end - 1, ..area } } else { area }
}

/// A list of areas, if any of them changes.
fn adjusted(old: &str, change: impl Fn(Area) -> Area) -> Option<String> {
    let changed = |text: &str| Area::parse(text).and_then(|area| Some(change(area)).filter(|new| *new != area));
    let new: Vec<String> =
        old.split(' ').map(|text| changed(text).map_or_else(|| text.to_owned(), |area| area.to_string())).collect();
    Some(new.join(" ")).filter(|new| new != old).map(|new| strings::escaped(&new))
}

fn adjust(tag: &Tag, name: &str, splices: &mut Splices, change: impl Fn(Area) -> Area) {
    if let Some(new) = tag.get(name).and_then(|old| adjusted(&old, change)) {
        splices.set(tag, name, &new);
    }
}

/// Data bars, and lists that come from another sheet, have their areas as the text of an element.
fn adjust_extensions(xml: &mut Xml, parent: &Tag, plan: &Plan, splices: &mut Splices) -> Result<(), TableRefusal> {
    while let Some(tag) = xml.child(parent)? {
        if tag.name() != "sqref" {
            adjust_extensions(xml, &tag, plan, splices)?;
        } else if parent.name() != "sparkline"
            && let Some(new) = adjusted(&xml.text(&tag)?, |area| longer(area, plan))
        {
            splices.replace(tag.span.end..xml.close(&tag)?.start, new);
        }
    }
    Ok(())
}

pub(super) fn adjust_sheet(
    text: &str,
    plan: &Plan,
    filled: &BTreeSet<(usize, usize)>,
    splices: &mut Splices,
) -> Result<(), TableRefusal> {
    let (mut xml, root) = Xml::open(text)?;
    while let Some(tag) = xml.child(&root)? {
        match tag.name() {
            "dimension" => adjust(&tag, "ref", splices, |area| {
                filled.iter().fold(area, |area, (line, column)| area.join(Area::cell(*line, *column)))
            }),
            "autoFilter" => adjust(&tag, "ref", splices, |area| wider(longer(area, plan), plan)),
            "conditionalFormatting" => adjust(&tag, "sqref", splices, |area| longer(area, plan)),
            "dataValidations" => {
                while let Some(rule) = xml.child(&tag)? {
                    adjust(&rule, "sqref", splices, |area| longer(area, plan));
                }
            }
            "extLst" => adjust_extensions(&mut xml, &tag, plan, splices)?,
            "mergeCells" => unmerge(&mut xml, &tag, filled, splices)?,
            _ => {}
        }
    }
    Ok(())
}

/// A merged range shows only its first cell, and would hide a value written to another.
fn unmerge(
    xml: &mut Xml,
    list: &Tag,
    filled: &BTreeSet<(usize, usize)>,
    splices: &mut Splices,
) -> Result<(), TableRefusal> {
    let hides_value = |area: Area| {
        let mut after_first = filled.range((area.top, area.left + 1)..=(area.bottom, area.right + 1));
        after_first.any(|(_, column)| (area.left..=area.right).contains(column))
    };
    let (mut kept, mut dropped) = (0_usize, Vec::new());
    while let Some(tag) = xml.child(list)? {
        if tag.get("ref").and_then(|area| Area::parse(&area)).is_some_and(hides_value) {
            dropped.push(tag.span.start..xml.close(&tag)?.end);
        } else {
            kept += 1;
        }
    }

    if dropped.is_empty() {
        return Ok(());
    }
    if kept == 0 {
        splices.replace(list.span.start..xml.close(list)?.end, String::new());
    } else {
        splices.set(list, "count", &kept.to_string());
        dropped.into_iter().for_each(|span| splices.replace(span, String::new()));
    }
    Ok(())
}

/// The XML of one of Excel's own tables, if it grows.
pub(super) fn grow_table(text: &str, plan: &Plan) -> Result<Option<String>, TableRefusal> {
    let (mut xml, root) = Xml::open(text)?;
    let Some(area) = root.get("ref").and_then(|area| Area::parse(&area)) else { return Ok(None) };
    let takes_rows = root.number("totalsRowCount").unwrap_or(0) == 0;
    let mut takes_columns =
        wider(area, plan) != area && plan.header == Some(area.top) && root.number("headerRowCount") != Some(0);

    let (mut splices, mut filter) = (Splices::default(), None);
    while let Some(tag) = xml.child(&root)? {
        match tag.name() {
            "autoFilter" => filter = Some(tag),
            "tableColumns" if takes_columns => takes_columns = add_columns(&mut xml, &tag, plan.names, &mut splices)?,
            _ => {}
        }
    }
    for tag in filter.iter().chain([&root]) {
        adjust(tag, "ref", &mut splices, |area| {
            let area = if takes_rows { longer(area, plan) } else { area };
            if takes_columns { wider(area, plan) } else { area }
        });
    }
    (!splices.is_empty()).then(|| splices.apply(text)).transpose()
}

/// Whether they could be added: Excel's tables have no blank or repeated names.
fn add_columns(xml: &mut Xml, list: &Tag, names: &[String], splices: &mut Splices) -> Result<bool, TableRefusal> {
    let (mut taken, mut last_id) = (BTreeSet::new(), 0);
    while let Some(column) = xml.child(list)? {
        taken.insert(strings::unescaped(column.get("name").unwrap_or_default()).to_lowercase());
        last_id = last_id.max(column.number("id").unwrap_or(0));
    }
    if list.is_empty || !names.iter().all(|name| !name.is_empty() && taken.insert(name.to_lowercase())) {
        return Ok(false);
    }

    let end = xml.close(list)?.start;
    splices.set(list, "count", &taken.len().to_string());
    for (step, name) in (1..).zip(names) {
        let (id, name) = (last_id.saturating_add(step), strings::escaped(name));
        splices.insert(end, format!(r#"<{}tableColumn id="{id}" name="{name}"/>"#, list.prefix()));
    }
    Ok(true)
}
