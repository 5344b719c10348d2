//! What must hold for any save.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::properties::{any_options, table_like_text};
use super::*;
use crate::param::Json;
use crate::testing::quick;

const NUMBERS: &[&str] = &[
    "",
    "1",
    "3.0",
    "0,25",
    "1,250",
    "1.250",
    "1 250",
    "12%",
    "$5",
    "1/4",
    "14:00",
    "1:02:03",
    "25:30:00",
    "2분 30초",
    "1e3",
    "１２",
    "-",
    " 5 ",
];

fn any_number() -> impl Strategy<Value = f64> {
    let decimal =
        (-2000..200_000, -4..3).prop_map(|(digits, exponent)| format!("{digits}e{exponent}").parse().unwrap());
    prop_oneof![4 => decimal, 1 => select(&[0.0, 1.125, 7200.0, 1.0 / 3.0, 1e300, 5e-324][..])]
}

fn any_value() -> impl Strategy<Value = Value> {
    let texts = select(&["Imp", "a,b", "\"", "a\nb", "=1", "1-3", "'", "늑대;", "x\ty"][..]);
    prop_oneof![Just(Value::Blank), any_number().prop_map(Value::Number), texts.prop_map(text)]
}

/// A patch for any table.
#[derive(Debug)]
struct Draw {
    cells: Vec<(Index, Index, Value)>,
    removed: Vec<Index>,
    added: Vec<Vec<Value>>,
    adds_column: bool,
}

impl Draw {
    fn any() -> impl Strategy<Value = Self> {
        let cells = vec((any::<Index>(), any::<Index>(), any_value()), 0..4);
        (cells, vec(any::<Index>(), 0..2), vec(vec(any_value(), 0..4), 0..2), any::<bool>())
            .prop_map(|(cells, removed, added, adds_column)| Self { cells, removed, added, adds_column })
    }

    fn patch(&self, table: &Table) -> Patch {
        let columns = Vec::from_iter(self.adds_column.then(|| "new".to_owned()));
        let width = table.columns.len() + columns.len();
        let line = |index: &Index| (!table.rows.is_empty() && width > 0).then(|| index.get(&table.rows).line);
        Patch {
            originals: Vec::new(),
            cells: self
                .cells
                .iter()
                .filter_map(|(row, column, value)| Some((line(row)?, column.index(width), value.clone())))
                .collect(),
            removed: self.removed.iter().filter_map(line).collect(),
            added: self.added.iter().map(|row| row.iter().take(width).cloned().collect()).collect(),
            columns,
        }
    }
}

/// The saved file, unless the bytes or the patch are refused.
fn check_contract(bytes: &[u8], options: &Options, draw: &Draw) -> Option<Saved> {
    let table = read(bytes, options).ok()?;
    assert_eq!(save_back(bytes, options, &Patch::default(), false).unwrap().bytes, bytes);
    let patch = draw.patch(&table);
    let saved = save_back(bytes, options, &patch, false).ok()?;
    assert_eq!(saved.lines.len(), table.rows.len() - patch.removed.len() + patch.added.len());
    Some(saved)
}

fn any_json() -> impl Strategy<Value = String> {
    let plain = select(vec![json!(null), json!(true), json!(1), json!(-2.5), json!("]\\\",한"), json!("")]);
    let object = |inner| vec((select(vec!["id", "name", "a", "\":{"]), inner), 0..4).prop_map(Json::from_iter);
    let value = plain.prop_recursive(3, 20, 3, move |inner| {
        prop_oneof![vec(inner.clone(), 0..3).prop_map(Json::from), object(inner)]
    });
    let records = vec(object(value.boxed()), 1..4);
    (records, any::<bool>(), 0..3).prop_map(|(records, is_map, layout)| {
        let json = if is_map { Json::from_iter(["x", "y", "z"].into_iter().zip(records)) } else { records.into() };
        match layout {
            0 => json.to_string(),
            1 => format!("{json:#}\n"),
            _ => format!(" {json:#} ").replace(",\n", " ,\r\n").replace("\": ", "\" :\t"),
        }
    })
}

/// Every row that stays or is added has the patch's values, and its other cells as before.
fn check_reads_back(before: &Table, patch: &Patch, saved: &Saved, after: &Table) {
    let kept = before.rows.iter().filter(|row| !patch.removed.contains(&row.line)).map(|row| {
        let patched = |column: usize| patch.cells.iter().rfind(|cell| (cell.0, cell.1) == (row.line, column));
        let own = |column: usize| text(row.cells.get(column).map_or("", String::as_str));
        (0..=row.cells.len()).map(|column| patched(column).map_or_else(|| own(column), |cell| cell.2.clone())).collect()
    });
    let names: Vec<_> = before.columns.iter().map(|column| column.name.as_deref()).chain([Some("new")]).collect();

    for (values, line) in kept.chain(patch.added.clone()).zip(&saved.lines) {
        let Some(row) = after.row(*line) else {
            assert!(after.set_aside.iter().any(|aside| aside.line == *line), "line {line} is lost");
            continue;
        };
        for (value, name) in values.iter().zip(&names) {
            let index = after.columns.iter().position(|column| column.name.as_deref() == *name);
            let cell = index.map_or("", |index| &row.cells[index]);
            match value {
                Value::Blank => assert!(vocabulary::is_blank(cell), "{cell:?}"),
                Value::Text(text) => assert_eq!(cell, text),
                Value::Number(number) => {
                    assert_eq!(after.columns[index.unwrap()].number(cell), Ok(Some(*number)), "{cell:?}")
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(quick(1500))]

    #[test]
    fn any_bytes_are_saved_or_refused(
        start in table_like_text(),
        bytes in vec(any::<u8>(), 0..6),
        end in table_like_text(),
        options in any_options(),
        draw in Draw::any(),
    ) {
        check_contract(&[start.as_bytes(), &bytes, end.as_bytes()].concat(), &options, &draw);
    }

    #[test]
    fn damaged_json_is_saved_or_refused(json in any_json(), at: Index, byte in select(&b"{}[],:\"\\ /0\xFF"[..]), draw in Draw::any()) {
        let mut bytes = json.into_bytes();
        *at.get_mut(&mut bytes) = byte;
        check_contract(&bytes, &Options::default(), &draw);
    }

    #[test]
    fn delimited_text_reads_back(
        rows in vec((select(NUMBERS), select(NUMBERS)), 1..4),
        separator in select(&[',', ';', '\t'][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        draw in Draw::any(),
    ) {
        let field = |cell: &str| if cell.contains(separator) { format!("\"{cell}\"") } else { cell.to_owned() };
        let line = |cells: [&str; 3]| cells.map(field).join(&separator.to_string());
        let rows = rows.iter().map(|(a, b)| line(["Wisp", a, b]));
        let file = [line(["name", "a", "b"])].into_iter().chain(rows).collect::<Vec<_>>().join(line_end);

        let mut options = Options { separator: Some(separator), header: Some(Header::Line(1)), ..Options::default() };
        let columns = read(file.as_bytes(), &options).unwrap().columns;
        let settled = |clock| if clock == Clock::Unknown { Clock::Hours } else { clock };
        options.answers = (0..).zip(columns).map(|(index, column)| (index, column.decimal, settled(column.clock))).collect();
        // A row that ends up blank at the end of the file is no row at all.
        let file = file + line_end + "# end";

        let before = read(file.as_bytes(), &options).unwrap();
        let saved = check_contract(file.as_bytes(), &options, &draw).unwrap();
        check_reads_back(&before, &draw.patch(&before), &saved, &read(&saved.bytes, &options).unwrap());
    }

    #[test]
    fn json_reads_back(json in any_json(), draw in Draw::any()) {
        let options = Options { sheet: Some("$".into()), ..Options::default() };
        if let Some(saved) = check_contract(json.as_bytes(), &options, &draw) {
            prop_assert!(serde_json::from_slice::<Json>(&saved.bytes).is_ok());
            let before = read(json.as_bytes(), &options).unwrap();
            // The name of a map's first column depends on the others, and a map may cease to look like one.
            if json.trim_start().starts_with('[') && !saved.lines.is_empty() {
                check_reads_back(&before, &draw.patch(&before), &saved, &read(&saved.bytes, &options).unwrap());
            }
        }
    }

    #[test]
    fn a_pivoted_table_is_saved_or_refused(
        rows in vec((select(&["Imp", "Bat", ""][..]), select(&["hp", "mp", "xp", ""][..]), select(NUMBERS)), 1..5),
        draw in Draw::any(),
    ) {
        let rows: String = rows.iter().map(|(unit, stat, value)| format!("{unit}\t{stat}\t{value}\n")).collect();
        let options = Options { pivot: true, ..Options::default() };
        let file = format!("unit\tstat\tvalue\n{rows}");
        prop_assert!(check_contract(file.as_bytes(), &options, &draw).is_some());
    }
}
