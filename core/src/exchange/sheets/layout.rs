//! What is kept of a sheet so that it can be written as it came.
//!
//! The sheet as a whole has a [`Layout`] in the system's `files`. A row keeps its own notes, so that they follow it
//! through renames, moves and copies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::roles::{Role, usual_columns};
use super::{Object, SheetKind};
use crate::affix::Affixes;
use crate::exchange::table::Style;
use crate::param::Json;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Layout {
    /// The file's name, without its folder.
    pub name: String,
    pub separator: char,
    pub style: Style,
    pub columns: Vec<String>,
    /// The columns that were not read in spite of their names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<usize>,
    /// The columns that were mapped by hand, with the usual name of what they hold.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub mapped: BTreeMap<usize, String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_decimal_commas: bool,
    /// Whether its ranges write 5% as 0.05.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_fractions: bool,
    /// How the sheet spells a word or a switch, by `column:word`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub words: BTreeMap<String, String>,
    /// The rows that are not data, each after so many of the others, of which the header is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<(usize, Vec<String>)>,
}

impl Layout {
    pub(super) fn kept(affixes: &Affixes, kind: SheetKind) -> Option<Self> {
        serde_json::from_value(affixes.files.get(kind.name())?.to_json()).ok()
    }

    pub(super) fn usual(kind: SheetKind) -> Self {
        Self {
            name: kind.usual_name().into(),
            separator: '\t',
            columns: usual_columns(kind).split(' ').map(String::from).collect(),
            ..Self::default()
        }
    }

    pub(super) fn roles(&self, kind: SheetKind) -> Vec<Option<Role>> {
        let role = |(index, name): (usize, &String)| {
            Role::named(kind, self.mapped.get(&index).unwrap_or(name)).filter(|_| !self.unread.contains(&index))
        };
        self.columns.iter().enumerate().map(role).collect()
    }

    /// That of one sheet for the rows of two files. It has the columns of this, and those that `other` did not read.
    pub(super) fn joined(mut self, other: &Self, kind: SheetKind) -> Self {
        for (name, role) in other.columns.iter().zip(other.roles(kind)) {
            if role.is_none() && !self.columns.contains(name) {
                self.unread.push(self.columns.len());
                self.columns.push(name.clone());
            }
        }
        Self { name: kind.usual_name().into(), separator: '\t', ..self }
    }

    /// What notes call a column: its name, or its position if the name does not single it out.
    pub(super) fn key(&self, column: usize) -> String {
        let name = &self.columns[column];
        if name.is_empty() || self.columns[..column].contains(name) { format!("#{column}") } else { name.clone() }
    }
}

/// The name of a note. In a pool with a row for each tier, an affix has the notes of all its rows.
pub(super) fn note_name(tier: Option<usize>, key: &str) -> String {
    tier.map_or_else(|| key.to_owned(), |tier| format!("{}/{key}", tier + 1))
}

/// A note is `[text, value]`: the cell had that text, and has it again for as long as the writer comes to that value.
/// Where the value is blank, it is only the text.
pub(super) fn note(text: &str, value: &str) -> Json {
    if value.is_empty() { text.into() } else { [text, value].as_slice().into() }
}

/// The text and the value of a note.
pub(super) fn noted<'a>(notes: Option<&'a Object>, name: &str) -> Option<(&'a str, &'a str)> {
    let note = notes?.get(name)?;
    note.as_str().map(|text| (text, "")).or_else(|| note[0].as_str().zip(note[1].as_str()))
}

/// Whether a spreadsheet would run it, now or once its apostrophes are off. A signed number or range does no harm.
pub(super) fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start();
    let is_signed_number = || text.chars().all(|letter| letter.is_ascii_digit() || "+-.,~% ".contains(letter));
    text.starts_with(['=', '+', '-', '@']) && !is_signed_number()
}
