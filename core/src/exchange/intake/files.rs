//! Which of a folder's files are read, and as what.

use crate::exchange::deck::{self, DeckKind};
use crate::exchange::folder::{DataFile, DataKind, FileKind, base_name, source_text};
use crate::exchange::import::names_a_list;
use crate::exchange::table::{FOLDER_ENDINGS, MAX_BYTES, TableRefusal, decode, json_rows, unzip};
use crate::exchange::{archive, queues};
use crate::order::Order;

/// Those that hold tables of their own. A folder of assets counts as one.
pub const MOST_FILES: usize = 200;
const TABLE_ENDINGS: [&str; 9] = [".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".json", ".cdb"];
/// Where tools keep their own files.
const OTHER_FOLDERS: [&str; 4] = ["__MACOSX", "node_modules", "Library", "target"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooMuch {
    #[error("there are more than {MOST_FILES} files with tables; name the folder that has the game's data")]
    Files,
    #[error("the files are larger than {} MB together", MAX_BYTES >> 20)]
    Bytes,
}

fn ends_with(path: &str, endings: &[&str]) -> bool {
    let path = path.to_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}

/// Whether the file at this path within a folder or a zip is read. A path that ends in a slash is a folder.
pub fn is_wanted(path: &str) -> bool {
    let is_aside = |name: &str| name.starts_with(['.', '~']) || OTHER_FOLDERS.contains(&name);
    let mut inner = path.split('/').skip(usize::from(path.contains('/') && !path.starts_with(OTHER_FOLDERS[0])));
    !inner.any(is_aside) && (path.ends_with('/') || ends_with(path, &TABLE_ENDINGS) || ends_with(path, &FOLDER_ENDINGS))
}

/// The files in a zip that are read.
pub fn unzipped(zip: &[u8]) -> Result<Vec<DataFile>, TableRefusal> {
    Ok(unzip(zip)?
        .into_iter()
        .filter(|(name, _)| is_wanted(name))
        .map(|(name, bytes)| DataFile { name, bytes })
        .collect())
}

/// `wave_2` comes before `wave_10`.
fn in_order(path: &str) -> impl Iterator<Item = (usize, &[u8])> {
    let runs = path.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
}

/// Packs the files that are a row each into one folder, and names the others without their folders where that is clear.
pub fn gather(mut files: Vec<DataFile>) -> Result<Vec<DataFile>, TooMuch> {
    // Among numbered files, one without a number is the last, as `final_wave` is.
    let is_plain = |file: &DataFile| !base_name(&file.name).contains(|letter: char| letter.is_ascii_digit());
    let are_numbered = files.iter().filter(|file| is_plain(file)).count() * 4 < files.len();
    let place = |file: &DataFile| are_numbered && is_plain(file);
    files.order_by(|one, other| {
        place(one).cmp(&place(other)).then_with(|| in_order(&one.name).cmp(in_order(&other.name)))
    });
    files.dedup_by(|one, other| one.name == other.name);
    let apart = files.iter().filter(|file| !ends_with(&file.name, &[".ballast.json"]));
    let json = json_rows(apart.map(|file| (file.name.as_str(), &file.bytes[..])));
    let is_row = |file: &DataFile| {
        if ends_with(&file.name, &[".json"]) {
            return json.contains(&file.name) && !is_data_file(&file.bytes);
        }
        let is_plain = ends_with(&file.name, &[".yaml", ".yml", ".toml", ".xml"]);
        ends_with(&file.name, &FOLDER_ENDINGS) && !(is_plain && names_a_list(&file.name))
    };
    let (mut rows, mut tables): (Vec<_>, Vec<_>) = files.into_iter().partition(is_row);
    if rows.iter().all(|file| file.name.ends_with(".meta")) {
        rows.clear();
    }
    if tables.len() > MOST_FILES {
        return Err(TooMuch::Files);
    }

    tables.order_by_key(|file| file.name.matches('/').count());
    let namesakes = queues(tables.iter().enumerate().map(|(at, file)| (base_name(&file.name).to_owned(), at)));
    namesakes.into_iter().filter(|(_, all)| all.len() == 1).for_each(|(name, all)| tables[all[0]].name = name);
    if let Some(first) = rows.first() {
        let name = format!("{}/", first.name.split(['/', '.']).next().unwrap_or_default());
        let bytes = archive(rows.into_iter().map(|file| (file.name, file.bytes))).filter(|zip| zip.len() <= MAX_BYTES);
        tables.push(DataFile { name, bytes: bytes.ok_or(TooMuch::Bytes)? });
    }
    Ok(tables)
}

/// Whether a file is JSON in an encoding that data files are not read in.
pub fn needs_decoding(file: &DataFile) -> bool {
    let has_mark = [b"\xFF\xFE", b"\xFE\xFF"].iter().any(|mark| file.bytes.starts_with(*mark));
    ends_with(&file.name, &[".json"]) && !has_mark && str::from_utf8(&file.bytes).is_err()
}

/// The file in UTF-8, if it is a data file that [needs that](needs_decoding). A table keeps its encoding.
pub fn decoded(file: DataFile) -> DataFile {
    let text =
        needs_decoding(&file).then(|| decode(&file.bytes)).flatten().filter(|text| is_data_file(text.as_bytes()));
    match text.map(|text| text.into_owned().into_bytes()) {
        Some(bytes) => DataFile { bytes, ..file },
        None => file,
    }
}

/// The files for a budget, and those for a deckbuilder. Where there is only one of these, it gets them all.
pub fn families(files: Vec<DataFile>) -> [Vec<DataFile>; 2] {
    let (mut deck, mut budget): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|file| deck::is_among(std::slice::from_ref(file)));
    if !deck.is_empty() && budget.iter().all(|file| FileKind::recognise(&file.bytes).is_none()) {
        (deck, budget) = (files, Vec::new());
    }
    [budget, deck]
}

/// Whether a file that comes with data files is a table of its own.
pub fn is_table_beside_data(file: &DataFile) -> bool {
    let has_usual_name = FileKind::by_usual_name(&file.name).is_some() || DeckKind::by_usual_name(&file.name).is_some();
    !ends_with(&file.name, &[".json"]) || names_a_list(&file.name) && !has_usual_name && !is_data_file(&file.bytes)
}

/// Whether a file is a budget's or a deckbuilder's. Records that are merely kept under "items" or "enemies" are a table.
pub fn is_data_file(bytes: &[u8]) -> bool {
    // Looking for a key first spares the parsing of a large table.
    let text = source_text(bytes);
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    let is_data =
        |kind: FileKind| has(kind.name()) && (has("stats") || !matches!(kind, FileKind::Items | FileKind::Enemies));
    FileKind::ALL.iter().any(|kind| is_data(*kind)) && FileKind::recognise(bytes).is_some_and(is_data)
        || ["cards", "intents", "relics"].into_iter().any(has) && DeckKind::recognise(bytes).is_some()
}
