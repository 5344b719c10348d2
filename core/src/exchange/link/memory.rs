//! A link with its table as it was last read or saved, and how that travels in a project file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Link;
use super::stored::FORMAT;
use crate::exchange::folder::DataFile;
use crate::exchange::table::{self, Column, Format, Row, Table};
use crate::param::{Json, LINKS_FIELD};
use crate::project::{self, MAX_BYTES, Project, json_text};

/// A link's stored form, with the file as it was then. One that came in a project file has no bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linked {
    pub link: String,
    pub file: DataFile,
}

pub struct Memory {
    pub link: Link,
    pub table: Table,
    /// Of the whole file.
    pub fingerprint: String,
}

/// The stored form of a memory, which is that of its link with these fields more.
#[derive(Serialize, Deserialize)]
struct AsRead {
    fingerprint: String,
    kind: Format,
    sheet: Option<String>,
    columns: Vec<Column>,
    cells: Vec<(usize, Vec<String>)>,
}

impl Linked {
    pub fn link(&self) -> Option<Link> {
        Link::from_json(&self.link)
    }

    pub fn fingerprint(&self) -> Option<String> {
        match self.file.bytes.is_empty() {
            true => Some(serde_json::from_str::<AsRead>(&self.link).ok()?.fingerprint),
            false => Some(self.file.fingerprint()),
        }
    }

    pub fn open(&self, project: &Project) -> Option<Memory> {
        if !self.file.bytes.is_empty() {
            let (link, table) = Link::open(&self.link, &self.file.bytes, project)?;
            return Some(Memory { link, table, fingerprint: self.file.fingerprint() });
        }
        let AsRead { fingerprint, kind, sheet, columns, cells } = serde_json::from_str(&self.link).ok()?;
        let rows: Vec<_> = cells.into_iter().map(|(line, cells)| Row { line, cells }).collect();
        let link = Link { format: FORMAT, ..self.link()? };
        let is_whole =
            rows.is_sorted_by(|a, b| a.line < b.line) && rows.iter().all(|row| row.cells.len() == columns.len());
        let table = Table { columns, rows, sheet, format: kind, reshape: link.options.reshape, ..Table::default() };
        is_whole.then_some(Memory { link, table, fingerprint })
    }
}

impl DataFile {
    /// A folder is a zip of its files, with a slash after its name.
    pub fn is_folder(&self) -> bool {
        self.name.ends_with('/')
    }

    /// That of a folder goes by its files, however they are packed.
    pub fn fingerprint(&self) -> String {
        let Some(files) = self.is_folder().then(|| table::unzip(&self.bytes).ok()).flatten() else {
            return project::fingerprint(&self.bytes);
        };
        let parts: BTreeMap<_, _> = files.iter().map(|(path, bytes)| (path, project::fingerprint(bytes))).collect();
        project::fingerprint(serde_json::to_string(&parts).unwrap_or_default().as_bytes())
    }
}

impl Memory {
    fn to_json(&self) -> Option<String> {
        let Table { columns, rows, sheet, format, .. } = &self.table;
        let cells = rows.iter().map(|row| (row.line, row.cells.clone())).collect();
        let (fingerprint, sheet, columns) = (self.fingerprint.clone(), sheet.clone(), columns.clone());
        let own = serde_json::to_string(&AsRead { fingerprint, kind: *format, sheet, columns, cells }).ok()?;
        Some(format!("{},{}", self.link.to_json().strip_suffix('}')?, own.strip_prefix('{')?))
    }
}

/// The text of a project file that also holds the links of its sources, if it can still be opened with them.
pub fn save_with_links(project: &Project, linked: &[Linked]) -> String {
    let memories = linked.iter().filter_map(|linked| linked.open(project)).filter(|own| own.link.holds_in(project));
    let data = linked.iter().filter(|linked| linked.is_data_of(project)).map(|linked| linked.link.clone());
    let (text, lines) = (project.save(), Vec::from_iter(memories.filter_map(|memory| memory.to_json()).chain(data)));
    let Some(start) = text.trim_end().strip_suffix('}').filter(|_| !lines.is_empty()) else { return text };
    let whole = format!("{},\n  \"{LINKS_FIELD}\": [\n    {}\n  ]\n}}\n", start.trim_end(), lines.join(",\n    "));
    if whole.len() > MAX_BYTES { text } else { whole }
}

/// The links that a project file holds, each with its token. That of a data file has none.
pub fn links_in(bytes: &[u8]) -> Vec<(Option<String>, Linked)> {
    #[derive(Deserialize)]
    struct Root {
        links: Vec<Json>,
    }

    let text = json_text(bytes).ok().filter(|text| memchr::memmem::find(text, b"\"fingerprint\"").is_some());
    let root = text.and_then(|text| serde_json::from_slice::<Root>(&text).ok());
    let linked = |link: Json| {
        let file = DataFile { name: link["file"].as_str().unwrap_or_default().into(), bytes: Vec::new() };
        (link["token"].as_str().map(String::from), Linked { link: link.to_string(), file })
    };
    root.into_iter().flat_map(|root| root.links).map(linked).collect()
}
