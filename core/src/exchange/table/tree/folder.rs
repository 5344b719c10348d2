//! A zip of files as one tree: a sheet for each kind of record, and a row for each file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Map;

use super::{Children, Content, File, Node, Object, Tree, stem, unity};
use crate::exchange::folder::{base_name, source_text};
use crate::exchange::table::workbook::is_zip;
use crate::exchange::table::workbook::package::Package;
use crate::exchange::table::{FOLDER_ENDINGS, Format, Limit, Options, Syntax, TableRefusal};
use crate::exchange::{archive, queues};
use crate::order::Order;
use crate::param::Json;

/// Every workbook or document that is a zip has one of these.
const DOCUMENT_PARTS: [&str; 3] = ["[Content_Types].xml", "_rels/.rels", "mimetype"];
/// Kinds with fewer fields in common are not related, and a kind is compared with only so many others.
const FEWEST_SHARED: usize = 5;
const MOST_FAMILIES: usize = 50;

/// `None` for a zip that has no such files, or that is a document.
pub(super) fn open(bytes: &[u8], options: &Options) -> Result<Option<Tree>, TableRefusal> {
    let mut package = Package::open(bytes)?;
    let is_wanted = |path: &&str| FOLDER_ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending));
    let wanted = package.paths().filter(is_wanted).filter(|path| !path.starts_with("__MACOSX")).map(String::from);
    let (metas, paths): (Vec<_>, Vec<_>) = wanted.partition(|path| path.ends_with(".meta"));
    if paths.is_empty() || DOCUMENT_PARTS.iter().any(|part| package.has(part)) {
        return Ok(None);
    }

    let mut names = unity::Names::new();
    for path in metas {
        names.extend(unity::guid(&package.bytes(&path)?).map(|guid| (guid, stem(stem(&path)).into())));
    }

    let (mut files, mut records) = (Vec::new(), Vec::new());
    for path in &paths {
        let bytes = package.bytes(path)?;
        let Some(syntax) = Syntax::of(path, &bytes)?.or(is_json(path).then_some(Syntax::Json)) else { continue };
        let (file, objects) = match File::read(path, bytes, syntax, options, &names) {
            // Unity keeps lighting and terrain in binary assets.
            Err(TableRefusal::Binary | TableRefusal::Empty) => continue,
            read => read.map_err(|cause| TableRefusal::InFile(path.clone(), cause.into()))?,
        };
        records.extend(objects.into_iter().filter(|own| own.fields.is_map()).map(|own| (files.len(), own)));
        files.push(file);
    }

    name_by_folders(&mut records, &files);
    let (root, homes) = sheets(named(with_relatives(records, &files), &files)?.into_iter())?;
    Ok(Some(Tree::new(root, files, homes, Format::Folder)))
}

fn is_json(path: &str) -> bool {
    path.to_lowercase().ends_with(".json")
}

/// The paths of the JSON files that are a row each: the records of a folder in which most files have much the same
/// fields as the one before them. Others hold tables of their own.
pub fn json_rows<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> BTreeSet<String> {
    /// A file with more is no record, and is not parsed to find that out.
    const MOST_BYTES: usize = 1 << 16;
    let names = |bytes: &[u8]| {
        let fields: Map<_, Json> = serde_json::from_str(&source_text(bytes)).ok()?;
        let plain = fields.values().filter(|value| !value.is_object() && !value.is_array()).count();
        let tables = fields.values().filter(|value| value[0].is_object()).count();
        (plain > 0 && fields.len() > tables + 1).then(|| BTreeSet::from_iter(fields.into_iter().map(|(name, _)| name)))
    };
    let files = files.filter(|(path, _)| is_json(path)).map(|(path, bytes)| {
        let folder = &path[..path.len() - base_name(path).len()];
        (folder, (path, Some(bytes).filter(|bytes| bytes.len() <= MOST_BYTES).and_then(names)))
    });
    let mut rows = BTreeSet::new();
    for all in queues(files).into_values() {
        let records = Vec::from_iter(all.iter().filter_map(|(path, names)| Some((*path, names.as_ref()?))));
        let are_alike = |one: &BTreeSet<_>, next| 2 * one.intersection(next).count() > one.union(next).count();
        if 2 * records.windows(2).filter(|pair| are_alike(pair[0].1, pair[1].1)).count() >= all.len().max(2) - 1 {
            rows.extend(records.iter().map(|(path, _)| (*path).to_owned()));
        }
    }
    rows
}

/// Records that name no script are of their folder's kind, where all lie in folders that stand side by side.
fn name_by_folders(records: &mut [(usize, Object)], files: &[File]) {
    let is_plain = |(file, own): &&mut (usize, Object)| own.kind == files[*file].syntax.name();
    let mut plain = Vec::from_iter(records.iter_mut().filter(is_plain));
    for depth in 0.. {
        let folder = |file: usize| files[file].path.rsplit_once('/')?.0.split('/').nth(depth);
        match plain.iter().map(|(file, _)| folder(*file)).collect::<Option<BTreeSet<_>>>().map(|all| all.len()) {
            None | Some(0) => return,
            Some(1) => {}
            Some(_) => return plain.iter_mut().for_each(|(file, own)| own.kind = folder(*file).unwrap_or("").into()),
        }
    }
}

/// Scripts that extend one class give kinds with most of their fields in common. Each joins the largest of those.
fn with_relatives(mut records: Vec<(usize, Object)>, files: &[File]) -> Vec<(usize, Object)> {
    let mut kinds = BTreeMap::<&str, (usize, BTreeSet<&str>)>::new();
    let has_script = |(file, _): &&(usize, Object)| matches!(files[*file].syntax, Syntax::Unity | Syntax::Godot);
    for (_, Object { kind, fields }) in records.iter().filter(has_script) {
        let (count, names) = kinds.entry(kind).or_default();
        *count += 1;
        names.extend(fields.children().iter().map(|field| &*field.key));
    }
    let mut kinds = Vec::from_iter(kinds);
    kinds.order_by_key(|(_, (count, _))| Reverse(*count));

    let (mut heads, mut joined) = (Vec::<(&str, &BTreeSet<&str>)>::new(), BTreeMap::new());
    for (kind, (_, names)) in &kinds {
        let is_related = |(_, others): &&(&str, &BTreeSet<&str>)| {
            let shared = names.intersection(others).count();
            shared >= FEWEST_SHARED && 3 * shared >= 2 * names.len().min(others.len())
        };
        match heads.iter().take(MOST_FAMILIES).find(is_related) {
            Some((head, _)) => _ = joined.insert(kind.to_string(), head.to_string()),
            None => heads.push((kind, names)),
        }
    }
    for (_, Object { kind, .. }) in &mut records {
        joined.get(kind).into_iter().for_each(|head| kind.clone_from(head));
    }
    records
}

/// What the records of one kind have between them.
#[derive(Default)]
struct Kind<'a> {
    name: String,
    has_ids: bool,
    /// The files of each name.
    namesakes: BTreeMap<&'a str, BTreeSet<usize>>,
}

/// Gives each record the name of its file, and a kind that is known by its GUID alone the name of its first folder.
fn named(records: Vec<(usize, Object)>, files: &[File]) -> Result<Vec<(usize, Object)>, TableRefusal> {
    let mut kinds = BTreeMap::<String, Kind>::new();
    for (file, Object { kind, fields }) in &records {
        let path = &files[*file].path;
        let own = kinds.entry(kind.clone()).or_insert_with(|| {
            let is_guid = kind.len() == 32 && kind.bytes().all(|digit| digit.is_ascii_hexdigit());
            let folder = path.rsplit('/').nth(1).filter(|_| is_guid);
            Kind { name: folder.map_or(kind.clone(), |folder| format!("{folder} ({})", &kind[..8])), ..Kind::default() }
        });
        own.has_ids |= fields.children().iter().any(|field| field.key.eq_ignore_ascii_case("id"));
        own.namesakes.entry(stem(path)).or_default().insert(*file);
    }
    let name = |(file, Object { kind, fields }): (usize, Object)| {
        let (kind, path) = (&kinds[&kind], &files[file].path);
        let id = if kind.namesakes[stem(path)].len() > 1 { path } else { stem(path) };
        let id = Node::fixed(if kind.has_ids { "file" } else { "id" }, Content::Quoted(id.into()));
        let fields = Children::of([id].into_iter().chain(fields.children().iter().cloned()))?.map();
        Ok((file, Object { kind: kind.name.clone(), fields }))
    };
    records.into_iter().map(name).collect()
}

/// A map from each kind to the list of its records, and for each kind the files of those records.
pub(super) fn sheets(
    objects: impl Iterator<Item = (usize, Object)>,
) -> Result<(Content, Vec<Vec<usize>>), TableRefusal> {
    let mut kinds = BTreeMap::<String, (Children, Vec<usize>)>::new();
    for (file, Object { kind, fields }) in objects {
        let (records, files) = kinds.entry(kind).or_default();
        records.push(Node::fixed("", fields))?;
        files.push(file);
    }
    let sheet = |(kind, (records, files)): (String, (Children, _))| (Node::fixed(&kind, records.list()), files);
    let (sheets, homes): (Vec<_>, _) = kinds.into_iter().map(sheet).unzip();
    Ok((Children::of(sheets)?.map(), homes))
}

/// The path and the bytes of each file in a zip.
pub fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, TableRefusal> {
    Limit::Bytes.check(bytes.len())?;
    let mut package = Package::open(bytes)?;
    let paths = Vec::from_iter(package.paths().filter(|path| !path.ends_with('/')).map(String::from));
    paths.into_iter().map(|path| package.bytes(&path).map(|bytes| (path, bytes))).collect()
}

/// The zip with other bytes for some of its files.
pub fn with_files(zip: &[u8], files: Vec<(String, Vec<u8>)>) -> Option<Vec<u8>> {
    Package::open(zip).ok()?.repack(&Vec::from_iter(files.into_iter().map(|(path, bytes)| (path, Some(bytes))))).ok()
}

/// What a save does to a folder.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ChangedFiles {
    /// Those that are new or differ, so that unpacking it touches no others. There is no zip of none.
    #[serde(with = "serde_bytes")]
    pub zip: Option<Vec<u8>>,
    pub removed: Vec<String>,
}

pub fn changed_files(before: &[u8], after: &[u8]) -> Option<ChangedFiles> {
    let (mut before, mut after, mut changed) = (Package::open(before).ok()?, Package::open(after).ok()?, Vec::new());
    for path in Vec::from_iter(after.paths().map(String::from)) {
        let bytes = after.bytes(&path).ok()?;
        if before.bytes(&path).as_ref() != Ok(&bytes) {
            changed.push((path, bytes));
        }
    }
    let removed = before.paths().filter(|path| !after.has(path)).map(String::from).collect();
    Some(ChangedFiles { zip: if changed.is_empty() { None } else { Some(archive(changed.into_iter())?) }, removed })
}

/// The folder with newer versions of some of its files, which are one file or a zip. `None` unless it has each name
/// once.
pub fn with_newer_files(folder: &[u8], name: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    let mut folder = Package::open(folder).ok()?;
    let newer = if is_zip(bytes) { unzip(bytes).ok()? } else { vec![(name.into(), bytes.into())] };
    let paths = queues(folder.paths().map(|path| (base_name(path), path)));
    let place = |(path, bytes): (String, Vec<u8>)| {
        let own = paths.get(base_name(&path)).filter(|namesakes| namesakes.len() == 1)?;
        Some((own[0].to_owned(), Some(bytes)))
    };
    let parts: Vec<_> = newer.into_iter().map(place).collect::<Option<_>>()?;
    folder.repack(&parts).ok()
}
