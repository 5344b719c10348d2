//! What is refused, and what it is called.

use super::*;

fn too_large(limit: Limit) -> Result<Table, TableRefusal> {
    Err(TableRefusal::TooLarge { limit })
}

fn with_far_cell(place: &str, rest: &str) -> Parts {
    let row = format!(r#"<row><c r="{place}"{rest}</c></row>"#);
    Parts::sheet("name|hp / Bat|1").inserting(SHEET, "</sheetData>", &row)
}

#[test]
fn other_containers_are_named() {
    let ole = |stream: &str| {
        let mut bytes = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec();
        bytes.resize(640, 0);
        bytes.extend(stream.encode_utf16().chain([0]).flat_map(u16::to_le_bytes));
        bytes
    };
    let zip = |path: &str, text: &str| Parts(Vec::new()).with(path, text);
    let main =
        |path: &str| zip("_rels/.rels", &format!(r#"<a><b Id="a" Type="x/officeDocument" Target="{path}"/></a>"#));
    let whole = Parts::sheet("name|hp / Bat|1").bytes();
    let cases = [
        (ole("EncryptedPackage"), TableRefusal::Encrypted),
        (ole("Workbook"), TableRefusal::Damaged),
        (ole("WordDocument"), TableRefusal::Binary),
        (zip("mimetype", "application/vnd.oasis.opendocument.spreadsheet").bytes(), TableRefusal::Damaged),
        (zip("roster.csv", "name,hp").bytes(), TableRefusal::Archive),
        (main("word/document.xml").with("word/document.xml", "<document/>").bytes(), TableRefusal::Archive),
        (main("xl/workbook.bin").bytes(), TableRefusal::Damaged),
        (whole[..whole.len() / 2].to_vec(), TableRefusal::Damaged),
    ];
    for (bytes, error) in cases {
        assert_eq!(read(&bytes, &Options::default()), Err(error));
    }
}

#[test]
fn damage_is_not_read_round() {
    let deep = "<a>".repeat(70) + &"</a>".repeat(70);
    let cases = [
        with_far_cell("A3", r#" t="s"><v>3</v>"#),
        with_far_cell("A2", "><v>1</v>"),
        with_far_cell("A0", "><v>1</v>"),
        with_far_cell("XFE3", "><v>1</v>"),
        with_far_cell("A3", &format!(">{deep}")),
        Parts::sheet("").with(SHEET, "<worksheet><sheetData><row><c><v>1</v></c>"),
    ];
    for parts in cases {
        assert_eq!(parts.read(), Err(TableRefusal::Damaged), "{}", part(&parts.bytes(), SHEET));
    }
}

#[test]
fn a_sheet_is_measured_by_its_filled_cells() {
    for (place, limit) in [("A200002", Limit::Rows), ("BXY3", Limit::Columns), ("Z200001", Limit::Cells)] {
        assert_eq!(with_far_cell(place, "><v>1</v>").read(), too_large(limit));
    }
    assert_eq!(with_far_cell("BXX3", "><v>1</v>").read().unwrap().columns.len(), 2000);
    for empty in [r#" s="1">"#, r#" t="s"><v>1</v>"#] {
        assert_eq!(outline(&with_far_cell("XFD1048576", empty).read().unwrap()), "name|hp / Bat|1");
    }
}

/// Overwrites the size that the archive states for its last entry, in its header and in the directory.
fn stating(size: u32, mut bytes: Vec<u8>) -> Vec<u8> {
    for (signature, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let at = memchr::memmem::rfind(&bytes, signature).unwrap() + offset;
        bytes[at..at + 4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

#[test]
fn a_stated_size_past_the_limit_is_refused() {
    let bytes = stating(201 << 20, Parts::sheet("name|hp / Bat|1").bytes());
    assert_eq!(read(&bytes, &Options::default()), too_large(Limit::Unpacked));
}

#[test]
fn nothing_inflates_past_its_stated_size() {
    let sheet = part(&Parts::sheet("name|hp / Bat|1").bytes(), SHEET).replace("<row", &format!("{:9999}<row", ""));
    let bytes = Parts::sheet("").with(SHEET, &sheet).zipped(CompressionMethod::Deflated);
    assert_eq!(outline(&read(&bytes, &Options::default()).unwrap()), "name|hp / Bat|1");
    let bytes = stating(100, bytes);
    assert_eq!(read(&bytes, &Options::default()), Err(TableRefusal::Damaged));
    assert_eq!(unzip(&bytes), Err(TableRefusal::Damaged));
}

#[test]
fn a_sheet_that_is_too_large_is_refused_before_its_end_is_read() {
    let rows = rows_xml("1").replace('1', "200002") + "<row><c></damage>";
    assert_eq!(Parts::sheet("name|hp").inserting(SHEET, "</sheetData>", &rows).read(), too_large(Limit::Rows));
}

#[test]
fn a_shared_string_counts_each_time_it_is_used() {
    let row = [r#"t="s"><v>0</v>"#; 201].join("|");
    let parts =
        Parts::sheet(&row).with("xl/sharedStrings.xml", &format!("<sst><si><t>{}</t></si></sst>", "a".repeat(1 << 20)));
    assert_eq!(parts.read(), too_large(Limit::Unpacked));
}
