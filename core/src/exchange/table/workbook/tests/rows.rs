//! Adding and removing rows and columns.

use super::*;

const TABLE: &str = "xl/tables/1.xml";

fn adding(names: &[&str]) -> Patch {
    Patch { added: names.iter().map(|name| vec![text(name), Value::Number(25.0)]).collect(), ..Patch::default() }
}

fn with_table(parts: Parts, attributes: &str) -> Parts {
    let columns =
        r#"<tableColumns count="2"><tableColumn id="1" name="name"/><tableColumn id="4" name="hp"/></tableColumns>"#;
    parts
        .with("xl/worksheets/_rels/1.xml.rels", r#"<a><b Id="a" Type="x/table" Target="../tables/1.xml"/></a>"#)
        .with(TABLE, &format!(r#"<table {attributes}><autoFilter ref="A1:B2"/>{columns}</table>"#))
}

#[test]
fn added_rows_look_like_the_last() {
    let parts = Parts::sheet("name|chance / Bat@10|0.5@1")
        .inserting(SHEET, r#" r="2""#, r#" ht="30" hidden="1""#)
        .inserting(SHEET, "</sheetData>", r#"<row r="3" spans="1:1"/><row r="9"/>"#);
    let saved = parts.save(&adding(&["Imp", "Elf"]));
    assert_eq!(outline(&reread(&saved)), "name|chance / Bat|50% / Imp|25% / Elf|25%");
    assert_has(&saved, SHEET, r#"<row r="3"><c r="A3" s="10" t="inlineStr">"#);
    assert_has(&saved, SHEET, r#"<c r="B3" s="1"><v>0.25</v></c></row><row r="4" ht="30"><c r="A4" s="10""#);
    assert_eq!((saved.lines, saved.changes), (vec![2, 3, 4], vec![]));
}

#[test]
fn added_rows_go_under_a_total_unless_they_fit_above_it() {
    let parts = Parts::sheet("name|hp / Bat|1 /  / Total|<f>SUM(B2:B3)</f><v>1</v>");
    assert_eq!(parts.save(&adding(&["Imp"])).lines, [2, 3]);

    let saved = parts.save(&adding(&["Imp", "Elf"]));
    assert_eq!(saved.lines, [2, 5, 6]);
    assert_eq!(outline(&reread(&saved)), "name|hp / Bat|1 / Imp|25 / Elf|25");
    assert_has(&saved, SHEET, r#"<c r="B4"><f>SUM(B2:B3)</f>"#);
}

#[test]
fn an_added_row_keeps_a_formula_that_was_waiting_for_it() {
    let saved = Parts::sheet(r#"name|hp / Bat|1 / |t="str"><f>IF(A3="","",1)</f><v/>"#).save(&adding(&["Imp"]));
    assert_eq!(saved.formulas, [CellChange { line: 3, column: 1, before: String::new(), after: "25".into() }]);
    assert_eq!(reread(&saved).formulas, [(3, 1)]);
}

#[test]
fn ranges_grow_with_the_table() {
    let ranges = concat!(
        r#"<autoFilter ref="A1:B2"/><conditionalFormatting sqref="A1 B2"/>"#,
        r#"<dataValidations><dataValidation sqref="A2:A9 B1:B2"/></dataValidations>"#,
    );
    let parts = Parts::sheet("name|hp / Bat|1").inserting(SHEET, "<sheetData>", r#"<dimension ref="A1:B2"/>"#);
    let parts = with_table(parts.inserting(SHEET, "</worksheet>", ranges), r#"ref="A1:B2""#);
    let saved = parts.save(&Patch { columns: vec!["cost".into()], ..adding(&["Imp"]) });
    for xml in [r#"<dimension ref="A1:C3"/>"#, r#"<autoFilter ref="A1:C3"/>"#, r#""A1 B2:B3""#, r#""A2:A9 B1:B3""#] {
        assert_has(&saved, SHEET, xml);
    }
    assert_has(&saved, TABLE, r#"<table ref="A1:C3"><autoFilter ref="A1:C3"/><tableColumns count="3">"#);
    assert_has(&saved, TABLE, r#"<tableColumn id="5" name="cost"/></tableColumns>"#);
}

#[test]
fn the_ranges_of_extensions_grow_too_but_a_sparkline_keeps_its_cell() {
    let extensions = |rule: &str, bar: &str| {
        let rule =
            format!("<x14:dataValidation><xm:f>Kinds!A1:A2</xm:f><xm:sqref>{rule}</xm:sqref></x14:dataValidation>");
        let bar = format!("<x14:conditionalFormatting><xm:sqref>{bar}</xm:sqref></x14:conditionalFormatting>");
        format!("<extLst><ext>{rule}{bar}<x14:sparkline><xm:sqref>B2</xm:sqref></x14:sparkline></ext></extLst>")
    };
    let parts = Parts::sheet("name|hp / Bat|1").inserting(SHEET, "</worksheet>", &extensions("A2", "D9 B1:B2"));
    assert_has(&parts.save(&adding(&["Imp"])), SHEET, &extensions("A2:A3", "D9 B1:B3"));
}

#[test]
fn an_excel_table_takes_no_repeated_name_and_no_row_under_its_total() {
    let parts = with_table(Parts::sheet("name|hp / Bat|1 / Total|1"), r#"ref="A1:B3" totalsRowCount="1""#);
    let saved = parts.save(&Patch { columns: vec!["HP".into()], ..adding(&["Imp"]) });
    assert_eq!(part(&saved.bytes, TABLE), part(&parts.bytes(), TABLE));
    assert_eq!(outline(&reread(&saved)), "name|hp|HP / Bat|1| / Imp|25|");
}

#[test]
fn an_added_column_takes_its_neighbours_style_but_not_its_scale() {
    let patch = Patch { columns: vec!["cost".into()], cells: vec![(2, 2, Value::Number(3.0))], ..Patch::default() };
    let saved = Parts::sheet("|name|chance@10 / |Bat|0.5@1").save(&patch);
    assert_eq!(outline(&reread(&saved)), "name|chance|cost / Bat|50%|3");
    assert_has(&saved, SHEET, r#"<c r="D1" s="10" t="inlineStr">"#);
}

#[test]
fn a_removed_row_is_emptied_and_hands_on_its_shared_formula() {
    let rows = concat!(
        r#"name|hp|twice / Bat|1@10|<f t="shared" si="0" ref="C2:C3">IF(B2&lt;$B$9,B2)</f><v>2</v> / Imp|2|"#,
        r#"<f t="shared" si="0"/><v>4</v>"#,
    );
    let parts = Parts::sheet(rows)
        .with("xl/calcChain.xml", "<calcChain/>")
        .inserting("[Content_Types].xml", "</Types>", r#"<Override ContentType="x.calcChain+xml"/>"#)
        .inserting("xl/_rels/workbook.xml.rels", "</Rel", r#"<b Id="c" Type="x/calcChain" Target="calcChain.xml"/>"#);
    let saved = parts.save(&Patch { removed: vec![2], ..Patch::default() });

    assert_eq!((outline(&reread(&saved)).as_str(), &saved.lines), ("name|hp|twice / Imp|2|4", &vec![3]));
    assert_has(&saved, SHEET, r#"<row r="2"><c r="A2"/><c r="B2" s="10"/><c r="C2"/></row>"#);
    assert_has(&saved, SHEET, r#"<c r="C3"><f>IF(B3&lt;$B$9,B3)</f><v>4</v></c>"#);
    assert!(!Package::open(&saved.bytes).unwrap().has("xl/calcChain.xml"));
    for path in ["[Content_Types].xml", "xl/_rels/workbook.xml.rels"] {
        assert!(!part(&saved.bytes, path).contains("calcChain"));
    }
}

#[test]
fn a_removed_row_keeps_its_part_of_an_array_formula() {
    let parts = Parts::sheet(r#"name|hp / Bat|<f t="array" ref="B2:B3">X</f><v>5</v> / Imp|6"#);
    let saved = parts.save(&Patch { removed: vec![2], ..Patch::default() });
    assert_eq!(saved.formulas, [CellChange { line: 2, column: 1, before: "5".into(), after: String::new() }]);
    assert_eq!(reread(&saved).formulas, [(2, 1), (3, 1)]);
}
