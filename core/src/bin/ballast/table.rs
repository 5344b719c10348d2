use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::import::read_unaided;
use ballast_core::exchange::table::{
    self, Aside, Clock, Column, ColumnKind, Decimal, Options, Row, Table, TableRefusal,
};
use serde_json::{Value as Json, json};

use crate::dropped::gathered;
use crate::input::{name_of, read_bytes, refused, tell};
use crate::{CallRefusal, Output};

/// Up to here a float holds every whole number.
const EXACT_UP_TO: f64 = (1_u64 << 53) as f64;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Delimited text, a workbook, JSON, YAML, TOML or XML, or a folder of assets or resources
    file: PathBuf,
    /// A workbook's sheet, or the dotted path to the records in a nested file
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

pub(crate) fn run(Arguments { file, sheet }: &Arguments, as_json: bool) -> Result<Output, CallRefusal> {
    let table = read(file, sheet.clone())?;
    let names: Vec<String> = (0..table.columns.len()).map(|column| table.name_of(column)).collect();
    for note in notes(&table, &names) {
        tell("note", file, note);
    }

    let rows =
        table.rows.iter().map(|row| table.columns.iter().zip(&row.cells).map(|(column, cell)| value(column, cell)));
    if as_json {
        let mut json = json!({"columns": names});
        json["rows"] = rows.map(Json::from_iter).collect();
        return Ok(Output::new(json, String::new()));
    }
    let lines = [line(names.into_iter().map(Json::from))].into_iter().chain(rows.map(line));
    Ok(Output::new(Json::Null, lines.collect::<Vec<_>>().join("\n")))
}

fn read(file: &Path, sheet: Option<String>) -> Result<Table, CallRefusal> {
    let bytes = if file.is_dir() { packed(file)? } else { read_bytes(file)? };
    let options = Options::for_file(&name_of(file), &bytes, false).map_err(|error| refused(file, error))?;
    let unknown = |name: &str, sheets: &[String]| match sheets {
        [] => refused(file, format!("there is no sheet {name:?}; the file is one table")),
        _ => refused(file, format!("there is no sheet {name:?}; the sheets are: {}", sheets.join(", "))),
    };
    match (read_unaided(&bytes, &mut Options { sheet: sheet.clone(), ..options.clone() }), sheet) {
        (Ok(table), Some(name)) if table.sheet.is_none() => Err(unknown(&name, &[])),
        (Err(TableRefusal::UnknownSheet(name)), _) => {
            let table = table::read(&bytes, &options).map_err(|error| refused(file, error))?;
            Err(unknown(&name, &table.sheets))
        }
        (table, _) => table.map_err(|error| refused(file, error)),
    }
}

/// A folder's files that are a row each, as the zip that the dashboard makes of them.
fn packed(folder: &Path) -> Result<Vec<u8>, CallRefusal> {
    let packed = gathered(&[folder.to_owned()])?.into_iter().find(DataFile::is_folder);
    packed.map(|own| own.bytes).ok_or_else(|| refused(folder, "the folder has no files that are a row each"))
}

/// Times, dice, ranges, ids and cells that cannot be read stay as they are written.
fn value(column: &Column, cell: &str) -> Json {
    match (column.kind, column.number(cell)) {
        _ if cell.is_empty() => Json::Null,
        _ if column.is_spread(cell) => json!(cell),
        (ColumnKind::Number | ColumnKind::Time, Ok(None)) => Json::Null,
        (ColumnKind::Number, Ok(Some(number))) if number.fract() == 0.0 && number.abs() <= EXACT_UP_TO => {
            json!(number as i64)
        }
        (ColumnKind::Number, Ok(Some(number))) => json!(number),
        _ => json!(cell),
    }
}

fn line(values: impl Iterator<Item = Json>) -> String {
    let text = |value| match value {
        Json::Null => String::new(),
        Json::String(text) => text.replace(char::is_control, " "),
        number => number.to_string(),
    };
    values.map(text).collect::<Vec<_>>().join("\t")
}

/// What the dashboard's preview would show or ask.
fn notes(table: &Table, names: &[String]) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(sheet) = table.sheet.as_ref().filter(|_| table.sheets.len() > 1) {
        notes.push(format!("read {sheet:?} of the sheets {}", table.sheets.join(", ")));
    }
    if let Some((first, last)) = table.reshape.columns {
        notes.push(format!("read columns {} to {}, since another table stands beside them", first + 1, last + 1));
    }
    notes.extend(table.reshape.transposed.map(|_| "read each column as a row".into()));
    notes.extend(table.reshape.fills_down.then(|| "read blank cells at the left as those above them".into()));
    let mut reasons = BTreeMap::<_, Vec<_>>::new();
    for aside in &table.set_aside {
        reasons
            .entry(if aside.reason == Aside::OtherTable {
                "another table".into()
            } else {
                format!("{:?}", aside.reason).to_lowercase()
            })
            .or_default()
            .push(aside.line);
    }
    notes.extend(reasons.iter().map(|(reason, lines)| format!("{}: set aside as {reason}", rows(lines))));

    for (index, (column, name)) in table.columns.iter().zip(names).enumerate() {
        if !matches!(column.kind, ColumnKind::Number | ColumnKind::Time) {
            continue;
        }
        if let Some(cell) = &column.ambiguous {
            let mark = if column.decimal == Decimal::Comma { "comma" } else { "point" };
            notes.push(format!("{name}: {cell:?} is ambiguous, and was read with a decimal {mark}"));
        }
        let is_unreadable = |row: &&Row| column.number(&row.cells[index]).is_err();
        if let Some(first) = table.rows.iter().find(is_unreadable) {
            let lines: Vec<usize> = table.rows.iter().filter(is_unreadable).map(|row| row.line).collect();
            let cause = if column.clock == Clock::Unknown { "may be hours or minutes" } else { "is not a number" };
            notes.push(format!("{}: {name}: {:?} {cause}", rows(&lines), first.cells[index]));
        }
    }
    notes
}

fn rows(lines: &[usize]) -> String {
    match lines {
        [] => String::new(),
        [only] => format!("row {only}"),
        [first, more @ ..] => format!("row {first} and {} more", more.len()),
    }
}
