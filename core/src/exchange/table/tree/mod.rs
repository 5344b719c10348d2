//! JSON, YAML, TOML, XML, Unity's assets and Godot's resources, alone or as a folder.
//!
//! Each reader gives the same [`Node`]s. They are written out as JSON, in which `json` finds the sheets and columns,
//! and `save::tree` patches the text at their places.

mod folder;
mod godot;
pub(super) mod json;
mod node;
mod toml;
mod unity;
mod xml;
mod yaml;

use std::ops::Range;

pub use folder::{ChangedFiles, changed_files, json_rows, unzip, with_files, with_newer_files};
use node::Children;
pub(super) use node::{Content, Layout, Node, Place};

use super::json::{Records, strict};
use super::workbook::is_zip;
use super::{Format, Options, Syntax, Table, TableRefusal, encoding};
use crate::exchange::json_patch::cursor::Cursor;

pub(super) struct Tree {
    /// Null for one file of JSON, which may be too large for nodes.
    pub(super) root: Content,
    pub(super) json: String,
    pub(super) files: Vec<File>,
    /// Where each record is a file or a part of one: for each sheet, the position among the `files` of each record.
    pub(super) homes: Vec<Vec<usize>>,
    pub(super) format: Format,
}

pub(super) struct File {
    pub(super) path: String,
    pub(super) bytes: Vec<u8>,
    pub(super) syntax: Syntax,
    pub(super) encoding: &'static str,
}

/// A record, and what the records of its kind are called together.
struct Object {
    kind: String,
    fields: Content,
}

impl Tree {
    /// `None` for a file of another format.
    pub(super) fn open(bytes: &[u8], options: &Options) -> Result<Option<Self>, TableRefusal> {
        if is_zip(bytes) {
            return folder::open(bytes, options);
        }
        let Some(syntax) = options.syntax else { return Ok(None) };
        if syntax == Syntax::Json {
            let (text, encoding) = encoding::decode(bytes, options)?;
            let (json, files) =
                (strict(&text)?.into(), vec![File { path: String::new(), bytes: bytes.into(), syntax, encoding }]);
            return Ok(Some(Self { root: Content::Null, json, files, homes: Vec::new(), format: Format::Json }));
        }
        let (file, objects) = File::read("", bytes.into(), syntax, options, &unity::Names::new())?;
        let holds_records =
            |field: &Node| field.content.children().iter().filter(|own| own.content.is_map()).count() > 1;
        let root = match (syntax, &objects[..]) {
            (Syntax::Yaml | Syntax::Toml | Syntax::Xml, [only]) => only.fields.clone(),
            (_, [only]) if only.fields.children().iter().any(holds_records) => only.fields.clone(),
            _ => folder::sheets(objects.into_iter().map(|object| (0, object)))?.0,
        };
        Ok(Some(Self::new(root, vec![file], Vec::new(), Format::Tree(syntax))))
    }

    fn new(root: Content, files: Vec<File>, homes: Vec<Vec<usize>>, format: Format) -> Self {
        let mut json = String::new();
        root.write_json(&mut json);
        Self { root, json, files, homes, format }
    }

    pub(super) fn table(mut self, options: &Options) -> Result<Table, TableRefusal> {
        // The cells take the memory of the nodes.
        self.root = Content::Null;
        let encoding = self.files.first().map_or("", |file| file.encoding);
        Ok(Table { format: self.format, ..Records::find(&self.json, options.sheet.as_deref())?.into_table(encoding) })
    }
}

impl File {
    fn read(
        path: &str,
        bytes: Vec<u8>,
        syntax: Syntax,
        options: &Options,
        names: &unity::Names,
    ) -> Result<(Self, Vec<Object>), TableRefusal> {
        let (text, encoding) = encoding::decode(&bytes, options)?;
        let whole = |fields| vec![Object { kind: syntax.name().into(), fields }];
        let objects = match syntax {
            _ if text.trim().is_empty() => return Err(TableRefusal::Empty),
            Syntax::Json => whole(json::read(&mut Cursor::new(&strict(&text)?, 0), &|_| true)?),
            Syntax::Yaml => whole(yaml::read(&text)?),
            Syntax::Toml => whole(toml::read(&text)?),
            Syntax::Xml => whole(xml::read(&text)?),
            Syntax::Unity => unity::read(&text, names)?,
            Syntax::Godot => godot::read(&text)?,
        };
        Ok((Self { path: path.into(), bytes, syntax, encoding }, objects))
    }
}

fn mistake(syntax: Syntax, text: &str, at: usize) -> TableRefusal {
    let before = &text.as_bytes()[..at.min(text.trim_end().len())];
    TableRefusal::Mistake { syntax, line: 1 + memchr::memchr_iter(b'\n', before).count() }
}

/// Where `part`, which is borrowed from `text`, lies in it.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// A file's name without its folders and its ending.
fn stem(path: &str) -> &str {
    let name = crate::exchange::folder::base_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}
