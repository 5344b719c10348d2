//! Changing cells.

use super::*;

fn setting(cells: &[(usize, usize, Value)]) -> Patch {
    Patch { cells: cells.to_vec(), ..Patch::default() }
}

fn change(line: usize, column: usize, before: &str, after: &str) -> CellChange {
    CellChange { line, column, before: before.into(), after: after.into() }
}

#[test]
fn no_change_gives_the_same_bytes() {
    let parts = Parts::sheet("name|hp|chance|cost / Bat|0.30000000000000004|0.07@1|- / Imp|1|0.5@1|2");
    let same = [(2, 0, text("Bat")), (2, 1, Value::Number(0.3)), (2, 2, Value::Number(7.0)), (2, 3, Value::Blank)];
    for patch in [Patch::default(), setting(&same)] {
        assert_eq!(
            parts.save(&patch),
            Saved { bytes: parts.bytes(), changes: vec![], formulas: vec![], lines: vec![2, 3] }
        );
    }
}

#[test]
fn one_edit_changes_one_cell_and_asks_for_calculation() {
    let parts = Parts::of(&[("A", " / |name|hp / |Bat|20@10 / |Imp|<f>C3*2</f><v>40</v>"), ("B", "name|hp / Elf|20")]);
    let saved = parts.save(&setting(&[(3, 1, Value::Number(0.1 + 0.2))]));
    assert_eq!(saved.changes, [change(3, 1, "20", "0.3")]);
    for (path, xml) in &parts.0 {
        let expected = match path.as_str() {
            SHEET => xml.replace("<v>20</v>", "<v>0.3</v>"),
            "xl/workbook.xml" => xml.replace("</sheets>", r#"</sheets><calcPr fullCalcOnLoad="1"/>"#),
            _ => xml.clone(),
        };
        assert_eq!(part(&saved.bytes, path), expected);
    }

    let parts = parts.inserting("xl/workbook.xml", "</workbook>", r#"<calcPr calcId="1" fullCalcOnLoad="0"/>"#);
    let saved = parts.save(&setting(&[(3, 1, Value::Blank)]));
    assert_has(&saved, "xl/workbook.xml", r#"</sheets><calcPr calcId="1" fullCalcOnLoad="1"/></workbook>"#);
    assert_has(&saved, SHEET, r#"<c r="C3" s="10"/>"#);
}

#[test]
fn a_number_is_stored_in_its_cells_scale() {
    let cases = [
        ("0.12@1", 7.0, "<v>0.07</v>", "7%"),
        ("0.5@2", 360.0, "<v>0.25</v>", "6:00"),
        ("0.5@2", 90.5, ">1:30.5</t>", "1:30.5"),
        ("0.001@3", 864.0, "<v>0.01</v>", "14:24"),
        ("0.001@4", 8640.0, "<v>0.1</v>", "2:24:00"),
        ("0.001@11", 864.0, "<v>0.01</v>", "864"),
        ("7@7", 8.0, "<v>8</v>", "008"),
        ("45580@5", 12.0, ">12</t>", "12"),
        ("12%", 15.0, ">15%</t>", "15%"),
        ("14:00", 90.0, ">1:30</t>", "1:30"),
        ("0,25", 0.5, ">0,5</t>", "0,5"),
        ("tbd", 3.0, "<v>3</v>", "3"),
    ];
    for (cell, value, xml, after) in cases {
        let saved =
            Parts::sheet(&format!("name|hp|value / Bat|1|{cell}")).save(&setting(&[(2, 2, Value::Number(value))]));
        assert_has(&saved, SHEET, xml);
        assert_eq!((saved.changes[0].after.as_str(), reread(&saved).rows[0].cells[2].as_str()), (after, after));
    }
}

#[test]
fn a_column_of_hours_is_written_in_hours() {
    let saved = Parts::sheet("name|start (h:mm) / Bat|0.5@2").save(&setting(&[(2, 1, Value::Number(21_600.0))]));
    assert_has(&saved, SHEET, "<v>0.25</v>");
}

#[test]
fn a_time_does_not_change_how_its_neighbours_read() {
    let parts = Parts::sheet("name|start / Bat|0.25@2 / Imp|0.5@2 / Elf|1.25@4");
    let saved = parts.save(&setting(&[(3, 1, Value::Number(1560.0)), (4, 1, Value::Number(2160.0))]));
    assert_has(&saved, SHEET, "<v>1.5</v>");
    assert_eq!(numbers(&reread(&saved), 1), [360.0, 1560.0, 2160.0].map(|seconds| Ok(Some(seconds))));
}

#[test]
fn text_stays_text() {
    for written in ["=A1+1", "10-15", "007", "<a href=\"x\">&", "_x0041_", "_x0041\u{1}b", "a\r\nb"] {
        let saved = Parts::sheet("id|hp|note / 1|1|x").save(&setting(&[(2, 2, text(written))]));
        let table = reread(&saved);
        assert_eq!((table.rows[0].cells[2].as_str(), table.formulas.len()), (written, 0));
    }
}

#[test]
fn formulas_are_listed_and_not_overwritten() {
    let parts = Parts::sheet(r#"name|a|b / Bat|<f>1+1</f><v>2</v>|<f t="array" ref="C2:C3">X</f><v>5</v> / Imp|1|6"#);
    let saved = parts.save(&setting(&[(2, 1, Value::Number(3.0)), (2, 2, Value::Number(5.0)), (3, 2, Value::Blank)]));
    assert_eq!(saved.formulas, [change(2, 1, "2", "3"), change(3, 2, "6", "")]);
    assert_eq!((saved.changes, saved.bytes), (vec![], parts.bytes()));
}

#[test]
fn a_missing_cell_is_put_in_its_place_with_its_columns_style() {
    let saved = Parts::sheet("name|chance|hp / Bat|0.5@1|1 / Imp||2").save(&setting(&[(3, 1, Value::Number(25.0))]));
    assert_has(&saved, SHEET, r#"</c><c r="B3" s="1"><v>0.25</v></c><c r="C3">"#);
}

#[test]
fn a_merge_does_not_hide_what_is_written() {
    let merges = r#"<mergeCells count="2"><mergeCell ref="B2:B3"/><mergeCell ref="C2:C3"/></mergeCells>"#;
    let parts = Parts::sheet("name|a|b / Bat|1|2 / Imp").inserting(SHEET, "</worksheet>", merges);
    let save = |cells: &[(usize, usize)]| {
        parts.save(&setting(&Vec::from_iter(cells.iter().map(|(line, column)| (*line, *column, Value::Number(9.0))))))
    };
    assert_has(
        &save(&[(3, 1), (2, 2), (3, 2)]),
        SHEET,
        r#"<mergeCells count="1"><mergeCell ref="C2:C3"/></mergeCells>"#,
    );
    assert_has(&save(&[(3, 1), (3, 2)]), SHEET, "</sheetData></worksheet>");
}

#[test]
fn the_other_rows_of_a_merged_range_keep_their_value() {
    let merges = r#"<mergeCells count="1"><mergeCell ref="B2:C4"/></mergeCells>"#;
    let parts = Parts::sheet("name|a|b|c / Bat|5||1 / Imp|9|8|2 / Elf|||3").inserting(SHEET, "</worksheet>", merges);
    for (patch, rows, changes) in [
        (setting(&[(2, 1, Value::Number(6.0))]), "Bat|6||1 / Imp|5||2 / Elf|5||3", 1),
        (setting(&[(3, 1, Value::Blank)]), "Bat|5||1 / Imp|||2 / Elf|5||3", 1),
        (Patch { removed: vec![2], ..Patch::default() }, "Imp|5||2 / Elf|5||3", 0),
        (Patch { removed: vec![3], ..Patch::default() }, "Bat|5||1 / Elf|5||3", 0),
    ] {
        let saved = parts.save(&patch);
        assert_eq!((outline(&reread(&saved)), saved.changes.len()), (format!("name|a|b|c / {rows}"), changes));
    }
}
