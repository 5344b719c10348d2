//! Saving delimited text back.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};

use super::Value::{Blank, Number};
use super::*;

fn save(bytes: &[u8], encoding: &str, patch: &Patch, as_utf8: bool) -> Result<Saved, PatchRefusal> {
    save_back(bytes, &Options { encoding: Some(encoding.into()), ..Options::default() }, patch, as_utf8)
}

#[test]
fn a_number_takes_the_style_of_its_cell_or_column() {
    // The first cell of each column is replaced.
    let cases: &[(&[&str], f64, &str)] = &[
        (&["3.0"], 4.0, "4.0"),
        (&["3.0"], 4.125, "4.125"),
        (&["1", "2.50"], 2.0, "2"),
        (&["1.5", "2"], 3.0, "3"),
        (&["1.25", "2.50"], 3.0, "3.00"),
        (&["0.25", "0.5"], 0.1 + 0.2, "0.3"),
        (&["0.5"], 1.0 / 3.0, "0.3333333333333333"),
        (&["0,25"], -0.5, "-0,5"),
        (&["1,250"], 1_234_567.5, "1,234,567.5"),
        (&["1,250"], 1300.0, "1,300"),
        (&["999", "1\u{A0}250"], 1500.0, "1\u{A0}500"),
        (&["1.250,50"], 2000.0, "2.000,00"),
        (&["12%"], 12.5, "12.5%"),
        (&["", "12 %", "5 %"], 7.0, "7 %"),
        (&["-$5"], 6.0, "$6"),
        (&["+5"], 6.0, "+6"),
        (&[".5"], 0.25, ".25"),
        (&["007"], 12.0, "012"),
        (&["１２"], 3.5, "３．５"),
        (&["1.50E+03"], 20_000.0, "2.00E+04"),
        (&["5"], 1e300, "1e300"),
        (&["1/4"], 0.75, "3/4"),
        (&["1/4"], 1.0 / 3.0, "1/3"),
        (&["1/4"], 0.3, "0.3"),
        (&["14:00"], 3905.5, "65:05.5"),
        (&["14:00", "03:00"], 65.0, "01:05"),
        (&["14:00"], -1.0, "-1"),
        (&["-1", "3:00", "4:00"], 90.0, "1:30"),
        (&["1:02:03", "1:00:01"], 7200.0, "2:00:00"),
        (&["14:00", "10:00", "25:30:00"], 1560.0, "26:00:00"),
        (&["2분 30초"], 200.0, "3분 20초"),
        (&["3 min"], 90.0, "1.5 min"),
        (&["3 min"], 100.0, "100"),
        (&["TBD", "1.0"], 2.0, "2.0"),
        // Nothing would be left to show what `1,125` and `2:00:00` mean.
        (&["0,5"], 1.125, "1,1250"),
        (&["1:02:03"], 7200.0, "7200"),
    ];
    for (cells, value, expected) in cases {
        let file =
            |cells: &[&str]| cells.iter().fold("name\tn\n".to_owned(), |file, cell| file + "Imp\t" + cell + "\n");
        let after = saved(&file(cells), &set(2, 1, Number(*value)));
        assert_eq!(after, file(&[&[*expected], &cells[1..]].concat()), "{cells:?}");
    }
}

#[test]
fn whole_numbers_follow_the_mark_of_other_columns() {
    assert_eq!(saved("name;a;b\nImp;1,250;3\n", &set(2, 2, Number(1.5))), "name;a;b\nImp;1,250;1,5\n");
}

#[test]
fn an_answer_decides_how_numbers_are_read_and_written() {
    let options = Options { answers: vec![(1, Decimal::Comma, Clock::Hours)], ..Options::default() };
    let bytes = b"name\tn\nImp\t1,250\nBat\t1:30\n";
    let column = read(bytes, &options).unwrap().columns.remove(1);
    assert_eq!((column.number("1,250"), column.ambiguous), (Ok(Some(1.25)), None));

    let patch = Patch { cells: vec![(2, 1, Number(2.5)), (3, 1, Number(7200.0))], ..Patch::default() };
    assert_eq!(save_back(bytes, &options, &patch, false).unwrap().bytes, b"name\tn\nImp\t2,500\nBat\t2:00\n");
}

#[test]
fn an_equal_value_changes_nothing() {
    let file = "name,a,b,c\n Cafe\u{301} ,1/4,-,0.30\nImp,1,2,3";
    let cells = vec![(2, 0, text("Café")), (2, 1, Number(0.25)), (2, 2, Blank), (2, 3, Number(0.1 + 0.2))];
    let saved = save(file.as_bytes(), "UTF-8", &Patch { cells, ..Patch::default() }, false).unwrap();
    assert_eq!((saved.bytes.as_slice(), saved.changes, saved.lines), (file.as_bytes(), vec![], vec![2, 3]));
}

#[test]
fn quotes_padding_and_line_ends_stay() {
    for (before, value, after) in [
        ("sep=|\r\nname|x\r\r\nImp| 5 \rBat|1", Number(6.0), "sep=|\r\nname|x\r\r\nImp| 6 \rBat|1"),
        ("name,x\n\"I\nmp\", \" 5\" \n", Number(6.0), "name,x\n\"I\nmp\", \" 6\" \n"),
        ("name,x\nImp,5\n", text("a, \"b\""), "name,x\nImp,\"a, \"\"b\"\"\"\n"),
        ("name\tx\nImp\t5\n", text("12\" nail"), "name\tx\nImp\t12\" nail\n"),
        ("name,x\nImp,5\nBat,\"1,000.5\"", Number(2000.0), "name,x\nImp,\"2,000\"\nBat,\"1,000.5\""),
        ("name,x\nImp\nBat,\"a\"\n", text("b"), "name,x\nImp,\"b\"\nBat,\"a\"\n"),
        ("name,x,y\nImp,5,1\n", Blank, "name,x,y\nImp,,1\n"),
    ] {
        assert_eq!(saved(before, &set(2, 1, value)), after);
    }
}

#[test]
fn text_stays_text_unless_its_column_does_without_guards() {
    for (cell, value, expected) in [
        ("a", "=1+1", "'=1+1"),
        ("a", "1-3", "'1-3"),
        ("'1-3", "2-4", "'2-4"),
        ("1-3", "2-4", "2-4"),
        ("1-3", "=A1", "'=A1"),
    ] {
        let after = saved(&format!("name,x\nImp, {cell}"), &set(2, 1, text(value)));
        assert_eq!(after, format!("name,x\nImp, {expected}"));
        assert_eq!(table(&after).rows[0].cells[1], value);
    }
}

#[test]
fn a_formula_is_listed_and_left() {
    let patch = Patch { cells: vec![(2, 1, Number(5.0)), (2, 2, text("b"))], ..Patch::default() };
    let saved = save(b"name,hp,note\nImp,=A1*2,'=a\n", "UTF-8", &patch, false).unwrap();
    let change =
        |column, before: &str, after: &str| CellChange { line: 2, column, before: before.into(), after: after.into() };
    assert_eq!(saved.bytes, b"name,hp,note\nImp,=A1*2,b\n");
    assert_eq!((saved.formulas, saved.changes), (vec![change(1, "=A1*2", "5")], vec![change(2, "=a", "b")]));
}

#[test]
fn rows_are_added_before_the_totals_and_removed() {
    let added = vec![vec![text("Ogre"), Number(9.0)]];
    for (before, removed, after, lines) in [
        (
            "name,hp\r\nImp,1.0\r\n\r\nBat,2.0\r\nTotal,3\r\n",
            vec![2],
            "name,hp\r\n\r\nBat,2.0\r\nOgre,9.0\r\nTotal,3\r\n",
            vec![3, 4],
        ),
        ("name,hp,\n\"Imp\", 1,", vec![], "name,hp,\n\"Imp\", 1,\n\"Ogre\", 9,", vec![2, 3]),
        ("name,hp\nImp,1\nBat,2", vec![3], "name,hp\nImp,1\nOgre,9", vec![2, 3]),
        ("name,hp\nstring,int\n", vec![], "name,hp\nstring,int\nOgre,9\n", vec![3]),
    ] {
        let patch = Patch { removed, added: added.clone(), ..Patch::default() };
        let saved = save(before.as_bytes(), "UTF-8", &patch, false).unwrap();
        assert_eq!((String::from_utf8(saved.bytes).unwrap().as_str(), saved.lines), (after, lines));
    }
    assert_eq!(saved("name,hp\nImp,1\nBat,2", &Patch { removed: vec![2, 3], ..Patch::default() }), "name,hp");
}

#[test]
fn columns_are_added_at_the_edge() {
    let patch = Patch { columns: vec!["cost".into()], ..set(2, 2, Number(5.0)) };
    for (before, after) in [
        ("name,hp\nImp,1\n# note\nBat,2", "name,hp,cost\nImp,1,5\n# note\nBat,2,"),
        ("name,hp,,\nImp,1,,\n", "name,hp,cost,\nImp,1,5,\n"),
        ("\"name\",\"hp\"\n\"Imp\",\"1\"\n", "\"name\",\"hp\",\"cost\"\n\"Imp\",\"1\",\"5\"\n"),
        ("name,hp\nImp,1\nOgre,1,250\n", "name,hp,cost\nImp,1,5\nOgre,1,,250\n"),
        ("Bat,2\nImp,1\n", "Bat,2,\nImp,1,5\n"),
    ] {
        assert_eq!(saved(before, &patch), after);
    }
}

#[test]
fn every_encoding_stays() {
    let file = |name: &str, hp: u8| format!("name|hp\r\n{name}|1\r\n{name}{hp}|2\r\n");
    let options = |name: &str| Options { encoding: Some(name.into()), separator: Some('|'), ..Options::default() };
    // In Shift-JIS the second byte of `ポ` is `|`.
    for (encoding, name) in [(EUC_KR, "똠방"), (SHIFT_JIS, "ポ表"), (GBK, "铁剑"), (WINDOWS_1252, "Épée€")] {
        let patch = set(3, 0, text(&format!("{name}6")));
        let saved = save_back(&encoding.encode(&file(name, 5)).0, &options(encoding.name()), &patch, false).unwrap();
        assert_eq!(saved.bytes, *encoding.encode(&file(name, 6)).0);
    }
    for (encoding, to_bytes) in [("UTF-16LE", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("UTF-16BE", u16::to_be_bytes)] {
        for mark in ["", "\u{FEFF}"] {
            let bytes =
                |hp| (mark.to_owned() + &file("늑대🐺", hp)).encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
            let saved = save_back(&bytes(5), &options(encoding), &set(3, 0, text("늑대🐺6")), false).unwrap();
            assert_eq!(saved.bytes, bytes(6));
        }
    }
}

#[test]
fn bytes_that_do_not_survive_decoding_stay() {
    // A cut character, a lone lead byte, a duplicate code, and a broken four-byte sequence.
    let cases: [(&str, &[u8]); 4] =
        [("UTF-8", b"\xEC\x8A"), ("EUC-KR", b"\xB0"), ("Shift_JIS", b"\x87\x90"), ("GBK", b"\x81\x30\x81")];
    for (encoding, odd) in cases {
        let file = |hp: &[u8]| [b"name,hp,note\nImp", odd, b",", hp, b",", odd].concat();
        assert_eq!(save(&file(b"5"), encoding, &set(2, 1, Number(60.0)), false).unwrap().bytes, file(b"60"));
    }
}

#[test]
fn a_character_that_the_encoding_lacks_needs_utf_8() {
    let bytes = SHIFT_JIS.encode("name,hp\n勇者,5\n").0;
    for character in ['늑', '¥'] {
        let patch = Patch { added: vec![vec![Value::Text(character.into())]], ..Patch::default() };
        let refusal = PatchRefusal::Unencodable { character, line: None, column: 0 };
        assert_eq!(save(&bytes, "Shift_JIS", &patch, false), Err(refusal));
        let expected = format!("\u{FEFF}name,hp\n勇者,5\n{character},\n");
        assert_eq!(save(&bytes, "Shift_JIS", &patch, true).unwrap().bytes, expected.as_bytes());
    }
}

#[test]
fn a_patch_for_another_table_is_refused() {
    for (line, column) in [(1, 0), (3, 0), (2, 2)] {
        let refusal = PatchRefusal::NoSuchCell { line: Some(line), column };
        assert_eq!(save(b"name,hp\nImp,5\n", "UTF-8", &set(line, column, Blank), false), Err(refusal));
    }
}
