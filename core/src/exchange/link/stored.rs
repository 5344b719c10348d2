//! A link's stored form.

use super::Link;
use crate::exchange::table::{self, Options, Table};
use crate::project::Project;

/// The version of the stored form. Every earlier one must keep opening.
pub(super) const FORMAT: u32 = 2;
/// Format 1 guessed one of these by rules of its own, and did not store which.
const FIRST_ENCODINGS: [&str; 7] = ["UTF-8", "UTF-16LE", "UTF-16BE", "EUC-KR", "Shift_JIS", "GBK", "windows-1252"];

impl Link {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` for anything else, and for the link of a newer version of Ballast.
    pub(crate) fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|link: &Self| link.format <= FORMAT)
    }

    /// A stored link, and the table of its file.
    pub fn open(stored: &str, bytes: &[u8], project: &Project) -> Option<(Self, Table)> {
        let mut link = Self::from_json(stored)?;
        link.options.is_of_format_1 |= link.format == 1;
        if link.format == 1 && link.options.encoding.is_none() && (str::from_utf8(bytes).is_err() || bytes.contains(&0))
        {
            link.options.encoding = link.encoding_of_import(bytes, project);
        }
        link.format = FORMAT;
        table::read(bytes, &link.options).ok().map(|table| (link, table))
    }

    /// The one in which the file differs least from the project, unless today's guess does as well.
    fn encoding_of_import(&self, bytes: &[u8], project: &Project) -> Option<String> {
        let mut best = (usize::MAX, None);
        for encoding in [None].into_iter().chain(FIRST_ENCODINGS.map(|name| Some(name.to_owned()))) {
            let Ok(table) = table::read(bytes, &Options { encoding: encoding.clone(), ..self.options.clone() }) else {
                continue;
            };
            let edits = self.edits(&table, project).map(|edits| edits.edited.values().map(|row| row.cells.len()).sum());
            best = std::cmp::min_by_key(best, (edits.unwrap_or(usize::MAX), encoding), |(edits, _)| *edits);
            if best.0 == 0 || table.format == table::Format::Workbook {
                break;
            }
        }
        best.1
    }
}
