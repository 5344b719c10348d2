use super::*;
use crate::exchange::sheets;
use crate::testing::starfall;

fn table(rows: &str) -> Table {
    Parts::sheet(rows).read().unwrap()
}

#[test]
fn cells_read_as_the_sheet_means_them() {
    let cases = [
        (r#"t="s"><v>0</v>"#, "Wisp"),
        (r#"t="s"><v>1</v>"#, ""),
        (r#"t="s"><v>2</v>"#, "Big Imp"),
        (r#"t="inlineStr"><is><t>a &amp; b&#33;_x000A_<![CDATA[<c]]>_x005F_x0041_</t></is>"#, "a & b!\n<c_x0041_"),
        (r#"t="b"><v>1</v>"#, "TRUE"),
        (r#"t="b"><v>0</v>"#, "FALSE"),
        (r#"t="e"><v>#DIV/0!</v>"#, "#DIV/0!"),
        ("0.30000000000000004", "0.3"),
        ("-1.5E-3", "-0.0015"),
        ("9007199254740993", "9007199254740993"),
        ("'007", "007"),
        ("7@7", "007"),
        ("0.07@1", "7%"),
        ("0.1234@1", "12.34%"),
        ("0.25@14", "25%"),
        ("12@8", "12"),
        ("1250.5@10", "1250.5"),
        ("1250@12", "1250"),
        ("0.58333333333333337@2", "14:00"),
        ("1.0625@2", "25:30"),
        ("0.58368055555555556@2", "14:00:30"),
        ("9.7222222222222224E-3@3", "14:00"),
        ("1.0474537037037037E-3@3", "1:30.5"),
        ("0.043090277777777776@4", "1:02:03"),
        ("1.0416666666666667E-3@11", "90"),
        ("45580@5", "15-Oct"),
        ("45580@9", "10월 15일"),
        ("45351.75@13", "Thursday, February 29, 24 18:00"),
        ("45295@6", "2024-01-04"),
        ("1@5", "1-Jan"),
        ("-1@5", "#NUM!"),
        (r#"t="d"><v>2024-10-15T00:00:00</v>@5"#, "15-Oct"),
        (r#"t="d"><v>14:00:00</v>@2"#, "14:00"),
        (r#"t="d"><v>1899-12-31T14:00:00Z</v>@2"#, "14:00"),
    ];
    for (cell, expected) in cases {
        assert_eq!(table(&format!("name|hp|value / Bat|1|{cell}")).rows[0].cells[2], expected, "{cell}");
    }
}

#[test]
fn percentages_and_times_are_numbers_and_dates_are_not() {
    let table = table("name|chance|start|range / Bat|0.12@1|0.58333333333333337@2|45580@5");
    assert_eq!([1, 2, 3].map(|column| numbers(&table, column)[0]), [Ok(Some(12.0)), Ok(Some(840.0)), Err(Unreadable)]);
}

#[test]
fn dates_may_count_from_1904() {
    let parts = Parts::sheet("name|hp|day / Bat|1|44118@6").inserting(
        "xl/workbook.xml",
        "<sheets>",
        r#"<workbookPr date1904="1"/>"#,
    );
    assert_eq!(parts.read().unwrap().rows[0].cells[2], "2024-10-15");
}

#[test]
fn a_stored_number_has_no_doubtful_mark() {
    let table = table("name|a|b / Bat|1.234|0,25 / Imp|2.125|-1.234 / Elf|3|0.015@1");
    assert_eq!(numbers(&table, 1), [1.234, 2.125, 3.0].map(|value| Ok(Some(value))));
    assert_eq!(numbers(&table, 2), [0.25, -1.234, 1.5].map(|value| Ok(Some(value))));
    assert!(table.columns.iter().all(|column| column.ambiguous.is_none()));
}

#[test]
fn a_typed_number_is_asked_about_and_the_answer_leaves_stored_ones_alone() {
    let mut table = table("name|a|b / Bat|0.5|1,250 / Imp|2|1.234");
    assert_eq!(table.columns[2].ambiguous.as_deref(), Some("1,250"));
    table.columns[2].decimal = Decimal::Comma;
    assert_eq!(numbers(&table, 2), [Ok(Some(1.25)), Ok(Some(1.234))]);
}

#[test]
fn formulas_give_their_stored_values_and_are_listed() {
    let table = table(concat!(
        r#"name|hp|twice|rank|note / Bat|1|<f t="shared" si="0" ref="C2:C3">B2*2</f><v>2</v>|"#,
        r#"<f t="array" ref="D2:D3">X</f><v>5</v>|t="str"><f>""</f><v></v> / Imp|2|"#,
        r#"<f t="shared" si="0"/><v>4</v>|6|t="str"><f>A3</f><v>Imp</v>"#,
    ));
    assert_eq!(outline(&table), "name|hp|twice|rank|note / Bat|1|2|5| / Imp|2|4|6|Imp");
    assert_eq!(table.formulas, [(2, 2), (2, 3), (2, 4), (3, 2), (3, 3), (3, 4)]);
}

#[test]
fn a_formula_that_was_never_calculated_is_unreadable() {
    let table = table(r#"name|hp|a|b / Bat|1|<f>B2*2</f><v/>|<f t="array" ref="D2:D3">X</f> / Imp|2|4|@0"#);
    assert_eq!(outline(&table), "name|hp|a|b / Bat|1|=B2*2|=X / Imp|2|4|=X");
    assert_eq!(numbers(&table, 2), [Err(Unreadable), Ok(Some(4.0))]);

    let zero = Parts::sheet("name|hp|a / Bat|1|<f>B2*2</f><v>0</v>");
    assert_eq!(zero.read().unwrap().rows[0].cells[2], "0");
    let generated = zero.inserting("xl/workbook.xml", "</workbook>", r#"<calcPr calcId="124519" fullCalcOnLoad="1"/>"#);
    assert_eq!(generated.read().unwrap().rows[0].cells[2], "=B2*2");
}

#[test]
fn a_merged_range_gives_its_value_to_each_of_its_rows() {
    let merges = r#"<mergeCells><mergeCell ref="B2:C6"/></mergeCells>"#;
    let parts = Parts::sheet("name|hp|mp|cost / Bat|5||1 / Imp|9|8|2 / Elf|||3 /  / Orc|||4 / Elk|7|6|5");
    let bytes = parts.inserting(SHEET, "</worksheet>", merges).bytes();
    let read = |is_of_format_1| outline(&read(&bytes, &Options { is_of_format_1, ..Options::default() }).unwrap());
    assert_eq!(read(false), "name|hp|mp|cost / Bat|5||1 / Imp|5||2 / Elf|5||3 / Orc|5||4 / Elk|7|6|5");
    assert_eq!(read(true), "name|hp|mp|cost / Bat|5||1 / Imp|9|8|2 / Elf|||3 / Orc|||4 / Elk|7|6|5");
}

#[test]
fn headers_are_found_as_in_text() {
    let cases = [
        (" /  / ||Enemies of act 1 /  / ||name|hp / ||Bat|1 / ||// cut / ||Imp|2", "name|hp / Bat|1 / Imp|2", 6),
        ("##var|id|hp / ##type|int|int / ##|번호|체력 / |1|20", "_|id|hp / |1|20", 4),
        ("name|Stats|@0|cost / |hp|damage / Bat|1|2|3", "name|hp|damage|cost / Bat|1|2|3", 3),
    ];
    for (rows, expected, first_line) in cases {
        let table = table(rows);
        assert_eq!((outline(&table).as_str(), table.rows[0].line), (expected, first_line));
    }
}

#[test]
fn prefixes_and_positions_are_optional() {
    let sheet = "\u{FEFF}<?xml version='1.0'?>\n<x:worksheet> <x:sheetData>\n\
        <x:row><x:c t='s'><x:v>0</x:v></x:c> <x:c><x:v> 5 </x:v></x:c></x:row>\
        <x:row/><x:row><x:c r='B4'><x:v>6</x:v></x:c></x:row></x:sheetData></x:worksheet>";
    let parts = Parts::sheet("").with(SHEET, sheet);
    let table = parts.read().unwrap();
    assert_eq!((outline(&table).as_str(), table.rows[1].line), ("_|_ / Wisp|5 / |6", 4));

    let saved = parts.save(&Patch { cells: vec![(4, 0, text("Imp"))], ..Patch::default() });
    assert_has(
        &saved,
        SHEET,
        r#"<x:row><x:c r="A4" t="inlineStr"><x:is><x:t xml:space="preserve">Imp</x:t></x:is></x:c><x:c r='B4'>"#,
    );
}

#[test]
fn the_first_visible_table_is_read_unless_a_sheet_is_chosen() {
    let sheets = [
        (".Old", "name|hp / Elf|1"),
        ("Empty", "@1"),
        ("Notes", "Balance sheet / Author|Kim / Ask before editing"),
        ("Q&amp;A", "name|hp / Bat|1"),
    ];
    let bytes = Parts::of(&sheets).bytes();
    let chosen = |sheet: Option<&str>| read(&bytes, &Options { sheet: sheet.map(Into::into), ..Options::default() });

    let table = chosen(None).unwrap();
    assert_eq!((table.format, table.sheet.as_deref()), (Format::Workbook, Some("Q&A")));
    assert_eq!(table.sheets, [".Old", "Empty", "Notes", "Q&A"]);
    assert_eq!(outline(&chosen(Some(".Old")).unwrap()), "name|hp / Elf|1");
    assert_eq!(chosen(Some("Empty")), Err(TableRefusal::Empty));
    assert_eq!(chosen(Some("New")), Err(TableRefusal::UnknownSheet("New".into())));

    assert_eq!(Parts::of(&sheets[..3]).read().unwrap().sheet.as_deref(), Some("Notes"));
    assert_eq!(Parts::of(&sheets[..2]).read().unwrap().sheet.as_deref(), Some(".Old"));
}

#[test]
fn the_affix_workbook_reads_back() {
    let project = starfall();
    let affixes = project.affixes.as_deref().unwrap();
    let (bytes, files) = (sheets::workbook(&project).unwrap().1, sheets::write(affixes));
    assert_eq!(files.len(), 4);
    for (_, kind, text) in files {
        let sheet = Some(kind.usual_name().trim_end_matches(".tsv").to_owned());
        let table = read(&bytes, &Options { sheet, ..Options::default() }).unwrap();
        assert_eq!(outline(&table), outline(&read(text.as_bytes(), &Options::default()).unwrap()));
    }
}
