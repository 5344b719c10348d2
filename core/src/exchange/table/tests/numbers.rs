//! Typed values, and what a column decides about its cells.

use super::*;

/// A table whose second column holds the cells.
fn with_column(name: &str, cells: &[&str]) -> Table {
    let rows: String = cells.iter().map(|cell| format!("Wisp\t{cell}\n")).collect();
    table(&format!("name\t{name}\n{rows}"))
}

/// The second column as it is read, with `_` for a blank and `!` for an unreadable cell.
fn values(table: &Table) -> String {
    let value = |row: &Row| match table.columns[1].number(&row.cells[1]) {
        Ok(Some(value)) => value.to_string(),
        Ok(None) => "_".to_owned(),
        Err(Unreadable) => "!".to_owned(),
    };
    table.rows.iter().map(value).collect::<Vec<_>>().join(" ")
}

#[test]
fn columns_decide_how_their_cells_read() {
    use ColumnKind::{Empty, Number, Text, Time};
    let cases: &[(&[&str], ColumnKind, &str)] = &[
        (&["0,25", "1,250", "1.234,5"], Number, "0.25 1.25 1234.5"),
        (&["0.25", "1,250", "1,234.5"], Number, "0.25 1250 1234.5"),
        (&["1.250", "1.250.000"], Number, "1250 1250000"),
        (&["1 250", "1\u{A0}250", "1\u{202F}250", "1'250", "1’250"], Number, "1250 1250 1250 1250 1250"),
        (&["12%", "1/4", "１２．５", "−3", "+4", "1e3", "-$5", "-0"], Number, "12 0.25 12.5 -3 4 1000 -5 0"),
        (&["1", "", "-", "N/A"], Number, "1 _ _ _"),
        (&["1.5", "2.5", "3,5"], Number, "1.5 2.5 !"),
        (&["1", "NaN", "inf", "1e999", "1/0", "#REF!", "about 5"], Text, "1 ! ! ! ! ! !"),
        (&["1", "1-3", "1/4/2024", "1,2,3", "12 34", "(5)", "5-", "3m", "1:3"], Text, "1 ! ! ! ! ! ! ! !"),
        (&["900", "1.5K", "12K", "1.2M", "114억"], Number, "900 1500 12000 1200000 11400000000"),
        (&["1d4", "2d6+3", "4D8 - 4", "d20", "10-15", "0.5~1", "7"], Number, "2.5 10 14 10.5 12.5 0.75 7"),
        (&["1A", "1B", "2B"], Text, "! ! !"),
        (&["1-1", "1-2", "1-3"], Text, "! ! !"),
        (&["01-02", "01-05"], Text, "! !"),
        (&["007", "12"], Text, "7 12"),
        (&["9007199254740993"], Text, "9007199254740992"),
        (&["10000000000000000000"], Number, "10000000000000000000"),
        (&["", "-"], Empty, "_ _"),
        (&["14:00", "0:30", "1:05.5", "-1", "90", "1:75"], Time, "840 30 65.5 -1 90 !"),
        (&["30s", "30초", "3분", "2분 30초", "1.1 min", "1h 5m", "250ms"], Time, "30 30 180 150 66 3900 0.25"),
        (&["1:02:03", "2:00:00", "5:00"], Time, "3723 7200 300"),
        (&["45:00", "1:00:00"], Time, "2700 3600"),
        (&["14:00", "25:30:00"], Time, "840 1530"),
        (&["0:00:00", "0:30:00", "14:00:00"], Time, "0 ! !"),
    ];
    for (cells, kind, expected) in cases {
        let table = with_column("value", cells);
        let column = &table.columns[1];
        assert_eq!((column.kind, values(&table).as_str(), &column.ambiguous), (*kind, *expected, &None), "{cells:?}");
    }
}

#[test]
fn the_header_or_a_neighbour_settles_a_clock() {
    assert_eq!(values(&with_column("start (mm:ss)", &["0:30:00", "14:00:00"])), "30 840");
    assert_eq!(values(&with_column("start (h:mm:ss)", &["0:30:00", "1:30"])), "1800 5400");
    assert_eq!(values(&table("name,from,to\nWisp,0:30:00,0:45:10")), "1800");
}

#[test]
fn a_clock_is_asked_for_only_where_it_matters() {
    for cells in [["12", "5"], ["14:00", "0:30"], ["0:00:00", "0:30"], ["1:02:03", "2:00:00"]] {
        assert_eq!(with_column("start", &cells).columns[1].clock, Clock::AsWritten, "{cells:?}");
    }

    let mut table = with_column("start", &["0:30:00", "14:00:00"]);
    assert_eq!(table.columns[1].clock, Clock::Unknown);
    for (answer, expected) in [(Clock::Minutes, "30 840"), (Clock::Hours, "1800 50400")] {
        table.columns[1].clock = answer;
        assert_eq!(values(&table), expected);
    }
}

#[test]
fn an_ambiguous_mark_is_settled_by_the_table_or_asked() {
    let cases = [
        ("name,hp\nOgre,\"1,250\"", Some("1,250"), "1250"),
        ("name;hp\nOgre;1,250", Some("1,250"), "1.25"),
        ("name;hp\nOgre;1.250", Some("1.250"), "1.25"),
        ("name;hp;speed\nOgre;1,250;0.5", None, "1250"),
        ("name;hp;speed\nOgre;1.250;0,5", None, "1250"),
        ("name\thp\ta\tb\nOgre\t1,250\t0,5\t0.5", Some("1,250"), "1250"),
        ("name,hp,drops\nOgre,\"1,250\",\"3,4\"", Some("1,250"), "1250"),
        ("name\thp\nOgre\t1,250\nImp\t0.5\nBat\t0,5", Some("1,250"), "1250 0.5 !"),
    ];
    for (text, ambiguous, expected) in cases {
        let table = table(text);
        assert_eq!((table.columns[1].ambiguous.as_deref(), values(&table).as_str()), (ambiguous, expected), "{text}");
    }

    let mut answered = table(cases[0].0);
    answered.columns[1].decimal = Decimal::Comma;
    assert_eq!(values(&answered), "1.25");
}

#[test]
fn typed_values() {
    let cases = [
        (" 1,250 ", 1250.0),
        ("1,5", 1.5),
        ("0,250", 0.25),
        ("1.250", 1.25),
        (".5", 0.5),
        ("5.", 5.0),
        ("12 %", 12.0),
        ("14:00", 840.0),
        ("1:00:00", 3600.0),
        ("3k", 3e3),
        ("1,5k", 1.5e3),
        ("-2.5M", -2.5e6),
        ("8.2M", 8.2e6),
        ("11.4B", 11.4e9),
        ("1T", 1e12),
        ("3만", 3e4),
        ("3만 5000", 35e3),
        ("2천5백", 2.5e3),
        ("1.1억", 1.1e8),
        ("114억", 114e8),
        ("1억 2천만", 1.2e8),
        ("1억 2,500만", 1.25e8),
        ("2조", 2e12),
    ];
    for (text, value) in cases {
        assert_eq!(parse_number(text), Some(value), "{text}");
    }

    let refused = ["", "-", ".", "k", "e3", "1e", "--1", "1.2.3", "3m", "3kk", "NaN", "1만 2억", "1억 2천", "30초 2분"];
    for text in refused {
        assert_eq!(parse_number(text), None, "{text}");
    }
}

#[test]
fn ids_between_commas_are_no_thousands() {
    assert_eq!(with_column("skills", &["101", "103,104", "106,107,108", "109"]).columns[1].kind, ColumnKind::Text);
    assert_eq!(with_column("price", &["101", "1,104", "106,107", "950"]).columns[1].kind, ColumnKind::Number);
}

#[test]
fn a_plain_number_never_replaces_dice_or_a_range() {
    let cells = [(2, 1, 11.0), (2, 2, 3.5), (3, 1, 1600.0), (3, 2, 9.0)]
        .map(|(line, column, to)| (line, column, Value::Number(to)));
    let patch = Patch { cells: cells.into(), ..Patch::default() };
    let saved =
        save_back(b"name,hp,damage\nToad,2d6+3,2-5\nOgre,1.5K,6-14\n", &Options::default(), &patch, false).unwrap();
    assert_eq!(saved.bytes, b"name,hp,damage\nToad,2d6+3,2-5\nOgre,1600,6-14\n");
    assert_eq!(
        Vec::from_iter(saved.formulas.iter().map(|own| (&*own.before, &*own.after))),
        [("2d6+3", "11"), ("6-14", "9")]
    );
}

#[test]
fn a_typed_amount_may_be_dice_or_a_range() {
    let typed = ["2d6+3", " d20 ", "10-15", "1,5~2,5", "1.5K", "-3", "5-3", "2d"];
    let means = [Some(10.0), Some(10.5), Some(12.5), Some(2.0), Some(1500.0), Some(-3.0), None, None];
    assert_eq!(typed.map(parse_amount), means);
}
