//! Text for spreadsheets, and ranges pasted from them.

use super::*;

fn written(cell: Value) -> String {
    write_delimited(&[vec![cell]], ',').trim_end_matches("\r\n").to_owned()
}

#[test]
fn text_stays_text() {
    for text in ["=1+1", "+5 Sword", "-x", "@home", "1-3", "1/4", "14:00", "007", "9007199254740993", "Mar-1", "'=1"] {
        assert_eq!(written(Value::Text(text.into())), format!("'{text}"));
        assert_eq!(table(&format!("name,hp\n'{text},1")).rows[0].cells[0], text);
    }
    for text in ["Wisp", "12", "1.5", "'Tis", "May", "Marine 2", "a-b"] {
        assert_eq!(written(Value::Text(text.into())), text);
    }
}

#[test]
fn numbers_carry_no_noise() {
    let cases = [
        (0.1 + 0.2, "0.3"),
        (3.0, "3"),
        (-0.0, "0"),
        (-1.5, "-1.5"),
        (9_007_199_254_740_991.0, "9007199254740991"),
        (1.5e300, "1.5e300"),
        (2e-9, "2e-9"),
        (f64::NEG_INFINITY, "'-inf"),
    ];
    for (value, text) in cases {
        assert_eq!(written(Value::Number(value)), text);
    }
}

#[test]
fn rows_are_quoted_and_end_in_crlf() {
    let rows =
        [vec![Value::Text("a, \"b\"".into()), Value::Blank, Value::Number(1.0)], vec![Value::Text("c\nd".into())]];
    assert_eq!(write_delimited(&rows, ','), "\"a, \"\"b\"\"\",,1\r\n\"c\nd\"\r\n");
}

#[test]
fn another_separator_is_quoted_in_a_file_but_not_on_the_clipboard() {
    let rows = [vec![Value::Text("a;b".into()), Value::Number(1.5)]];
    assert_eq!(write_delimited(&rows, ','), "\"a;b\",1.5\r\n");
    assert_eq!(write_delimited(&rows, '\t'), "a;b\t1.5\r\n");
}

#[test]
fn pasted_ranges() {
    let cases: [(&str, &[&[&str]]); 7] = [
        ("", &[]),
        ("\n", &[&[""]]),
        ("a\t1,5\r\n\r\n b \t\r\n", &[&["a", "1,5"], &[""], &[" b ", ""]]),
        ("a\t", &[&["a", ""]]),
        ("\"a\n\"\"b\"\"\"\tc", &[&["a\n\"b\"", "c"]]),
        ("\"open\t1\n\"Big\" Imp\t2", &[&["\"open", "1"], &["\"Big\" Imp", "2"]]),
        ("'=1\t'Tis", &[&["=1", "'Tis"]]),
    ];
    for (text, rows) in cases {
        assert_eq!(split_tsv(text), rows, "{text:?}");
    }
}
