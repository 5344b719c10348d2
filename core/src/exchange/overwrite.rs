//! Which files on disk may be replaced: only those whose content Ballast has seen.

use std::collections::{BTreeMap, BTreeSet};

use super::export::holds_export;
use super::folder::{DataFile, DataKind, ReadFile, parse, source_text};
use crate::param::Json;
use crate::project::Project;

/// In the notes that a project keeps on an imported file.
const FINGERPRINT_FIELD: &str = "fingerprint";

/// The schema and the C# of the first release, which kept no record. They are the same for every project.
const FIRST_ENGINE_FILES: [&str; 7] = [
    "1b6a736b-99317",
    "94375c62-15188",
    "6a6aa8e4-6398",
    "09b3a417-3184",
    "df706508-12634",
    "e8022dd9-3933",
    "3e331224-1359",
];

/// What Ballast knows of the files in one folder.
pub struct Seen {
    /// The fingerprint of what it last wrote, by the path within the folder.
    written: BTreeMap<String, String>,
    /// The fingerprints of contents that may go, wherever they lie.
    accepted: BTreeSet<String>,
}

impl Seen {
    /// The file in which a folder keeps its [`record`](Self::record). Unity and Godot pass over such a name.
    pub const RECORD: &str = ".ballast-written";

    /// `record` is that file's content. One that is missing or damaged vouches for nothing.
    pub fn new(record: &[u8], project: &Project) -> Self {
        let of_budget = project.budget.iter().flat_map(|budget| budget.files.iter());
        let notes = of_budget.chain(project.runs.iter().flat_map(|runs| runs.files.iter()));
        let imported = notes.filter_map(|(_, notes)| Some(notes.to_json()[FINGERPRINT_FIELD].as_str()?.to_owned()));
        let accepted = imported.chain(FIRST_ENGINE_FILES.map(String::from)).collect();
        Self { written: serde_json::from_slice(record).unwrap_or_default(), accepted }
    }

    /// Lets this content be replaced: the new files were made from it, or the designer has given it up.
    pub fn accept(&mut self, content: &[u8]) {
        self.accepted.insert(fingerprint(content));
    }

    /// Whether `new` can take the place of the `present` content at `path` without a loss.
    pub fn allows(&self, path: &str, present: &[u8], new: &[u8]) -> bool {
        let (own, written) = (fingerprint(present), self.written.get(path));
        let says_no_more = || match (parse(present), parse(new)) {
            (Ok(present), Ok(new)) => present == new || written.is_none() && holds_export(&new, &present),
            _ => false,
        };
        written == Some(&own) || self.accepted.contains(&own) || own == fingerprint(new) || says_no_more()
    }

    pub fn note_written(&mut self, path: &str, content: &[u8]) {
        self.written.insert(path.into(), fingerprint(content));
    }

    pub fn record(&self) -> String {
        format!("{:#}\n", self.written.iter().map(|(path, own)| (path.as_str(), own.as_str())).collect::<Json>())
    }
}

/// Notes in a system's stored form which contents of its files it was read from.
pub(super) fn note_imported<K: DataKind>(mut design: Json, read: &[ReadFile<K>], files: &[DataFile]) -> Json {
    for ReadFile { name, kind, .. } in read {
        let notes = design.pointer_mut(&format!("/files/{}", kind.name())).and_then(Json::as_object_mut);
        if let Some((notes, file)) = notes.zip(files.iter().find(|file| file.name == *name)) {
            notes.insert(FINGERPRINT_FIELD.into(), fingerprint(&file.bytes).into());
        }
    }
    design
}

/// Whether the project's part of this kind was read from this text, or `None` if it came from no file. A project of
/// format 1 does not say which, so that any text passes.
pub fn was_read_from<K: DataKind>(project: &Project, kind: K, text: &str) -> Option<bool> {
    let notes = project.at(&K::SYSTEM.path().field("files").field(kind.name()))?.to_json();
    let noted = notes.as_object()?.get(FINGERPRINT_FIELD);
    Some(noted.is_none_or(|noted| *noted == fingerprint(text.as_bytes())))
}

/// The CRC-32 and the length. Carriage returns and a byte-order mark do not count, because tools add and remove them.
fn fingerprint(content: &[u8]) -> String {
    let converted = matches!(content, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]).then(|| source_text(content));
    let content = converted.as_deref().map_or(content, str::as_bytes);
    let content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
    let content: Vec<u8> = content.iter().copied().filter(|byte| *byte != b'\r').collect();
    format!("{:08x}-{}", crc32fast::hash(&content), content.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::exchange::export::export;
    use crate::testing::{starfall, with};

    fn nothing_seen() -> Seen {
        Seen::new(b"", &Project::empty())
    }

    #[test]
    fn a_file_is_replaced_while_it_is_as_it_was_written() {
        let mut first = nothing_seen();
        first.note_written("a.tsv", b"one\ntwo\n");
        let seen = Seen::new(first.record().as_bytes(), &Project::empty());

        assert!(seen.allows("a.tsv", b"one\ntwo\n", b"new") && seen.allows("a.tsv", b"one\r\ntwo\r\n", b"new"));
        assert!(!seen.allows("a.tsv", b"one\ntwo\nthree\n", b"new") && !seen.allows("b.tsv", b"one\ntwo\n", b"new"));
        assert!(!Seen::new(b"<<<<<<< ours", &Project::empty()).allows("a.tsv", b"one\ntwo\n", b"new"));
    }

    #[test]
    fn an_unknown_file_is_replaced_only_by_its_equal_or_when_accepted() {
        let mut seen = nothing_seen();
        assert!(seen.allows("a.json", br#"{"a": 1, "b": 2}"#, br#"{"b":2,"a":1}"#));
        assert!(!seen.allows("a.json", br#"{"a": 1}"#, br#"{"b":2,"a":1}"#));

        seen.accept(b"mine");
        assert!(seen.allows("a.txt", b"mine", b"new") && !seen.allows("a.txt", b"mine, edited again", b"new"));
    }

    #[test]
    fn an_export_with_fewer_fields_and_other_samples_is_replaced_unless_a_value_differs() {
        let new = export(&starfall()).remove(0).text;
        let mut old: Json = serde_json::from_str(&new).unwrap();
        old["curves"][0]["curve"].as_object_mut().unwrap().remove("wrap_after");
        old["curves"][0]["curve"]["samples"][1] = json!(127.68);
        let allows =
            |old: &Json, new: &str| nothing_seen().allows("a.json", old.to_string().as_bytes(), new.as_bytes());

        assert!(allows(&old, &new));
        assert!(!allows(&old, &export(&with(&starfall(), json!({"spawn.max_alive": 7})))[0].text));
        old["spawn"]["mine"] = json!(1);
        assert!(!allows(&old, &new));
    }
}
