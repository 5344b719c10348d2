//! JSON as a table.

use encoding_rs::EUC_KR;

use super::*;

fn sheet(text: &str, name: &str) -> Result<Table, TableRefusal> {
    read(text.as_bytes(), &Options { sheet: Some(name.into()), ..Options::default() })
}

#[test]
fn records_are_rows_and_nested_values_are_columns() {
    check(&[
        (r#"[{"name": " Cafe\u0301 ", "hp": 1.50}, {"hp": null, "boss": true}]"#, "name|hp|boss / Café|1.50| / ||true"),
        (r#"{"imp": {"hp": 5}, "bat": {"hp": 2}}"#, "id|hp / imp|5 / bat|2"),
        (r#"{"imp": {"id": 1}, "imp": {"id": 2}}"#, "key|id / imp|1 / imp|2"),
        (r#"{"data": {"version": 3, "imps": {"imp": {"hp": 5}}}}"#, "id|hp / imp|5"),
        (
            r#"[{"s": {"a": 1}, "p": [7, [8]]}, {"s": {"b": 2}, "p": []}, {"s": null, "p": [9]}]"#,
            "s.a|s.b|p.0|p.1.0 / 1||7|8 / |2|| / ||9|",
        ),
        (r#"[{"drop": "none"}, {"drop": {"id": 2}}]"#, "drop|drop.id / none| / |2"),
        (r#"[{"hp": 1, "h\u0070": 2, "half": "\ud800"}]"#, "hp|half / 2|\\ud800"),
        (
            r#"{"a": {"stats": {"hp": 1}, "ai": {"x": 1}}, "b": {"stats": {"hp": 2}}}"#,
            "id|stats.hp|ai.x / a|1|1 / b|2|",
        ),
    ]);
}

#[test]
fn fillers_and_remarks_are_set_aside() {
    check(&[
        (
            r#"[null, {"id": 1, "name": "Bat"}, {"id": 2, "name": ""}, {}]"#,
            "id|name / 1|Bat / 1:Blank / 3:Blank / 4:Blank",
        ),
        (r#"[{"id": "a", "name": "Bat"}, {"id": "b", "name": ""}, {"id": 3}]"#, "id|name / a|Bat / b| / 3|"),
        (r#"[{"name": "", "hp": 1}, {"name": "", "hp": 2}]"#, "name|hp / |1 / |2"),
        (r#"{"$schema": "x", "imp": {"hp": 5}, "bat": {"hp": 2}}"#, "id|hp / imp|5 / bat|2 / 1:Comment"),
    ]);
}

#[test]
fn ids_are_exact_and_numbers_are_never_ambiguous() {
    let text = r#"[{"a": "007", "b": 9007199254740993, "c": 1.250, "d": "1,250"}]"#;
    let table = table(text);
    let described: Vec<_> = table.columns.iter().map(|column| (column.kind, column.ambiguous.is_some())).collect();
    assert_eq!(table.rows[0].cells, ["007", "9007199254740993", "1.250", "1,250"]);
    assert_eq!(
        described,
        [(ColumnKind::Text, false), (ColumnKind::Text, false), (ColumnKind::Number, false), (ColumnKind::Number, true)]
    );

    let answers = [2, 3].map(|column| (column, Decimal::Comma, Clock::AsWritten)).to_vec();
    let columns = read(text.as_bytes(), &Options { answers, ..Options::default() }).unwrap().columns;
    assert_eq!([columns[2].number("1.250"), columns[3].number("1,250")], [Ok(Some(1.25)); 2]);
}

#[test]
fn the_largest_sheet_is_read_unless_another_is_chosen() {
    let cases: [(&str, &[&str], Option<&str>); 5] = [
        (r#"[{"a": [{"b": 1}, {"b": 2}]}]"#, &[], None),
        (r#"{"meta": {"v": 1}, "a": [{"x": 1}], "b": {"c": [{"x": 1}, {"x": 2}]}}"#, &["a", "b.c"], Some("b.c")),
        (
            r#"{"swords": {"a": {"x": 1}}, "coats": {"b": {"x": 1}, "c": {"x": 2}}}"#,
            &["swords", "coats"],
            Some("coats"),
        ),
        (r#"{"easy": {"w": [{}]}, "hard": {"w": [{}, {}, {}]}}"#, &["$", "easy.w", "hard.w"], Some("hard.w")),
        (r#"{"imp": {"hp": 1, "hits": [{}, {}, {}]}, "bat": {"hp": 2}}"#, &["$", "imp.hits"], Some("$")),
    ];
    for (text, sheets, default) in cases {
        let table = table(text);
        assert_eq!((table.format, table.sheet.as_deref()), (Format::Json, default));
        assert_eq!(table.sheets, sheets);
    }
    assert_eq!(outline(&sheet(cases[1].0, "a").unwrap()), "x / 1");
    assert_eq!(sheet(cases[1].0, "meta"), Err(TableRefusal::UnknownSheet("meta".into())));
}

#[test]
fn json_comes_in_any_encoding() {
    let text = r#"[{"이름": "고블린 궁수"}]"#;
    let utf_16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{text}\0").into_bytes(), EUC_KR.encode(text).0.into_owned(), utf_16] {
        assert_eq!(outline(&read(&bytes, &Options::default()).unwrap()), "이름 / 고블린 궁수");
    }
}

#[test]
fn comments_trailing_commas_and_a_code_fence_are_passed_over() {
    let texts = [
        "// Enemies\n[{\"url\": \"a//b\"}] // \"end",
        "[{\"url\": /* [적 */ \"a//b\",}, // last\n]",
        "```json\n[{\"url\": \"a//b\"}]\n```\n",
    ];
    check(&texts.map(|text| (text, "url / a//b")));
}

#[test]
fn a_mistake_has_a_line_and_a_column() {
    for (text, line, column, is_cut_short) in [
        ("{\n  \"cut\": [1,", 2, 12, true),
        ("[\n{\"이름\": 늑대}]", 2, 8, false),
        ("/* 적 */ [{\"hp\": NaN}]", 1, 17, false),
        ("{hp: 1}", 1, 2, false),
        ("{\"hp\": 1}\n{\"hp\": 2}", 2, 1, false),
    ] {
        assert_eq!(
            read(text.as_bytes(), &Options::default()),
            Err(TableRefusal::JsonSyntax { line, column, is_cut_short })
        );
    }
    for text in ["[]", "[1, 2]", r#"{"hp": 1}"#] {
        assert_eq!(read(text.as_bytes(), &Options::default()), Err(TableRefusal::NoRecords));
    }
}

#[test]
fn limits_are_named() {
    let nested = |depth: usize| format!("[{}1{}]", "{\"a\":".repeat(depth - 1), "}".repeat(depth - 1));
    let wide = |columns: usize| format!("{{\"a\":[{}0]}}", "0,".repeat(columns - 1));
    for (text, limit) in [
        (nested(65), Limit::Depth),
        ("[".repeat(100_000), Limit::Depth),
        (format!("[{}{{}}]", "{},".repeat(200_000)), Limit::Rows),
        (format!("[{}]", wide(2_001)), Limit::Columns),
        (format!("[{}{}]", "{},".repeat(2_500), wide(2_000)), Limit::Cells),
    ] {
        assert_eq!(read(text.as_bytes(), &Options::default()), Err(TableRefusal::TooLarge { limit }));
    }
    assert_eq!(table(&nested(64)).columns.len(), 1);
    assert_eq!(table(&format!("[{}]", wide(2_000))).columns.len(), 2_000);
}
