mod bytes;
mod folders;
mod json;
mod layout;
mod numbers;
mod pivot;
mod properties;
mod reshaping;
mod saving;
mod saving_json;
mod saving_properties;
mod saving_trees;
mod trees;
mod writing;

use super::*;

fn table(text: &str) -> Table {
    read(text.as_bytes(), &Options::default()).unwrap()
}

fn encodings() -> Vec<&'static str> {
    ENCODINGS.iter().flat_map(|(_, names)| names.iter().copied()).collect()
}

fn read_named(name: &str, text: &str) -> Result<Table, TableRefusal> {
    read(text.as_bytes(), &Options::for_file(name, text.as_bytes(), false)?)
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn set(line: usize, column: usize, value: Value) -> Patch {
    Patch { cells: vec![(line, column, value)], ..Patch::default() }
}

#[track_caller]
fn saved(text: &str, patch: &Patch) -> String {
    String::from_utf8(save_back(text.as_bytes(), &Options::default(), patch, false).unwrap().bytes).unwrap()
}

/// The table on one line: `names / row / row / 3:Reason`, with cells divided by `|` and `_` for a missing name.
fn outline(table: &Table) -> String {
    let names: Vec<&str> = table.columns.iter().map(|column| column.name.as_deref().unwrap_or("_")).collect();
    let rows = table.rows.iter().map(|row| row.cells.join("|"));
    let set_aside = table.set_aside.iter().map(|aside| format!("{}:{:?}", aside.line, aside.reason));
    [names.join("|")].into_iter().chain(rows).chain(set_aside).collect::<Vec<_>>().join(" / ")
}

/// Compares each text with its outline, and reports all that differ.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let outlines = cases.iter().map(|(text, expected)| (text, outline(&table(text)), expected));
    let faults: Vec<String> = outlines
        .filter(|(_, found, expected)| found != *expected)
        .map(|(text, found, expected)| format!("{text:?}\n   found {found}\nexpected {expected}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}
