//! XLS, XLSB and ODS. LibreOffice wrote the fixtures.

use super::*;
use crate::exchange::archive;

const XLS: &[u8] = include_bytes!("../../../../../tests/fixtures/workbooks/pond.xls");
const ODS: &[u8] = include_bytes!("../../../../../tests/fixtures/workbooks/pond.ods");

#[test]
fn the_first_visible_table_is_read_with_its_times_and_formulas() {
    for bytes in [XLS, ODS] {
        let table = read(bytes, &Options::default()).unwrap();
        let rows = "Moth|4|8|0.12|0:01:30|2024-10-15 / 두꺼비|9.5|19|0.25|0:14:00|2024-10-16 / Newt|15|30|0|1:02:03|2024-10-17";
        assert_eq!(outline(&table), format!("name|hp|twice|crit|from|added / {rows}"));
        assert_eq!(numbers(&table, 4), [90.0, 840.0, 3723.0].map(|seconds| Ok(Some(seconds))));
        assert_eq!(table.formulas, [(3, 2), (4, 2), (5, 2)]);
        assert_eq!((table.sheets, table.sheet), (vec!["Old".into(), "연못".into()], Some("연못".into())));
        assert!(read(bytes, &Options { sheet: Some("Old".into()), ..Options::default() }).unwrap().is_hidden);
    }
}

/// One sheet, whose cells each have a row, a column, and a number or a text.
fn xlsb(cells: &[(u32, u32, &str)]) -> Vec<u8> {
    let record = |kind: u8, body: &[u8]| [&[kind, 1][..=usize::from(kind >> 7)], &[body.len() as u8], body].concat();
    let wide = |text: &str| {
        let units = text.encode_utf16().flat_map(u16::to_le_bytes);
        Vec::from_iter((text.encode_utf16().count() as u32).to_le_bytes().into_iter().chain(units))
    };
    let mut sheet = [record(0x94, &[0; 16]), record(0x91, &[])].concat();
    for (row, column, text) in cells {
        let (kind, value) = text.parse::<f64>().map_or((6, wide(text)), |number| (5, number.to_le_bytes().into()));
        sheet.extend(record(0, &row.to_le_bytes()));
        sheet.extend(record(kind, &[&column.to_le_bytes()[..], &[0; 4], &value].concat()));
    }
    sheet.extend([record(0x92, &[]), record(0x82, &[])].concat());
    let book = [record(0x9C, &[vec![0; 8], wide("a"), wide("Pond")].concat()), record(0x90, &[]), record(0x84, &[])];
    let link = |kind: &str, target: &str| {
        format!(r#"<Relationships><Relationship Id="a" Type="x/{kind}" Target="{target}"/></Relationships>"#).into()
    };
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.bin")),
        ("xl/_rels/workbook.bin.rels", link("worksheet", "worksheets/1.bin")),
        ("xl/workbook.bin", book.concat()),
        ("xl/worksheets/1.bin", sheet),
    ];
    archive(parts.into_iter().map(|(path, bytes)| (path.to_owned(), bytes))).unwrap()
}

#[test]
fn they_are_read_and_never_saved() {
    let binary = xlsb(&[(0, 0, "name"), (0, 1, "hp"), (1, 0, "나방"), (1, 1, "4.5")]);
    assert_eq!(outline(&read(&binary, &Options::default()).unwrap()), "name|hp / 나방|4.5");
    for bytes in [XLS, ODS, &binary] {
        let (options, table) = (Options::default(), read(bytes, &Options::default()).unwrap());
        let patch = Patch { removed: vec![table.rows[0].line], ..Patch::default() };
        assert!(table.is_read_only);
        assert_eq!(save_back(bytes, &options, &patch, false), Err(PatchRefusal::ReadOnly));
        assert_eq!(save_back(bytes, &options, &Patch::default(), false).unwrap().bytes, bytes);
    }
    assert!(!Parts::sheet("name|hp / Bat|1").read().unwrap().is_read_only);
}

#[test]
fn far_and_repeated_cells_are_refused_before_they_take_memory() {
    let with_row = |rows: usize, columns: usize, cell: &str| {
        let row = format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" {cell}/></table:table-row>"#
        );
        let mut content = part(ODS, "content.xml");
        // After the hidden sheet's two rows.
        content.insert_str(content.match_indices("<table:table-row ").nth(2).unwrap().0, &row);
        read(
            &Package::open(ODS).unwrap().repack(&[("content.xml".into(), Some(content))]).unwrap(),
            &Options::default(),
        )
    };
    let too_large = |limit| Err(TableRefusal::TooLarge { limit });
    assert_eq!(with_row(90_000, 1_000, r#"office:value="1""#), too_large(Limit::Cells));
    assert_eq!(
        with_row(1_000, 1_000, &format!(r#"office:string-value="{}""#, "a".repeat(300))),
        too_large(Limit::Unpacked)
    );
    assert_eq!(with_row(1_000_000, 16_000, "").unwrap().rows.len(), 3);
    assert_eq!(read(&xlsb(&[(0, 0, "a"), (90_000, 1_000, "1")]), &Options::default()), too_large(Limit::Cells));
}
