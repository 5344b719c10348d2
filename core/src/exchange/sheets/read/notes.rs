//! Noting where a sheet differs from what the writer would make of it.

use super::sheet::Sheet;
use crate::affix::Affixes;
use crate::exchange::sheets::layout::{is_formula, note, note_name};
use crate::exchange::sheets::roles::Role;
use crate::exchange::sheets::write::{Cells, Line, Value};
use crate::exchange::sheets::{NOTES_FIELD, Object};
use crate::param::Json;

/// Gives the records in `json` their notes, and adds the sheet's layout. `affixes` is what `json` stands for.
pub(super) fn add(sheet: Sheet, origins: &[(usize, Option<usize>)], affixes: &Affixes, json: &mut Json) {
    let Sheet { kind, mut layout, rows, .. } = sheet;
    let cells = Cells::new(affixes, kind, layout.roles(kind), layout.has_fractions);
    let keys: Vec<_> = (0..layout.columns.len()).map(|column| layout.key(column)).collect();
    let absent: Vec<_> = cells.absent().into_iter().map(|role| (role, role.name(kind))).collect();
    let is_in_order = origins.is_sorted();

    for (place, (row, &(index, tier))) in rows.iter().zip(origins).enumerate() {
        let line = Line { index, tier };
        let mut notes = Object::new();
        for ((role, key), text) in cells.roles.iter().zip(&keys).zip(&row.cells) {
            let value = role.map_or(Value::Blank, |role| cells.value(line, role));
            let written = value.text();
            if matches!(value, Value::Word(_)) && !text.is_empty() {
                layout.words.entry(format!("{key}:{written}")).or_insert_with(|| text.clone());
            }
            // A loadout is written as it comes to now, which a changed pool may have changed.
            let is_derived = matches!(role, Some(Role::Total(..))) && cells.is_loadout(line);
            if !is_derived && (value.spelled(&layout, key) != *text || is_formula(text)) {
                notes.insert(note_name(tier, key), note(text, &written));
            }
        }
        for (role, name) in &absent {
            let value = cells.value(line, *role).text();
            if !value.is_empty()
                && value != cells.implied(*role, &layout)
                && !matches!(role, Role::Total(..) | Role::Field("position"))
            {
                notes.insert(note_name(tier, &format!("+{name}")), note("", &value));
            }
        }
        if !is_in_order {
            notes.insert(note_name(tier, ""), place.into());
        }

        let record = &mut json[kind.name()][index];
        notes.into_iter().for_each(|(name, note)| record[NOTES_FIELD][name] = note);
    }
    layout.words.retain(|key, text| key.rsplit(':').next() != Some(text));
    json["files"][kind.name()] = serde_json::to_value(layout).unwrap_or_default();
}
