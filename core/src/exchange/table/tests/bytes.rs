//! Encodings, separators, quotes and limits.

use encoding_rs::{EUC_KR, Encoding};

use super::*;

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_few_rows_show_the_encoding() {
    let cases = [
        ("UTF-8", "name", ["슬라임", "Café", "👩‍🔬"]),
        ("EUC-KR", "이름", ["슬라임", "고블린 궁수", "똠방각하 대장"]),
        ("Shift_JIS", "名前", ["スライム", "鉄の剣", "魔王"]),
        ("GBK", "名称", ["史莱姆", "骷髅战士", "治疗药水"]),
        ("Big5", "名稱", ["哥布林", "骷髏弓箭手", "治療藥水"]),
        ("windows-1252", "name", ["Épée", "King’s Guard", "Würger"]),
        ("windows-1250", "Nazwa", ["Żołnierz", "Łucznik", "Książę"]),
        ("windows-1251", "Имя", ["Гоблин", "Скелет-лучник", "Волк"]),
        ("windows-1254", "İsim", ["Savaşçı", "Büyücü", "Ejderha yavrusu"]),
        ("windows-874", "ชื่อ", ["ก็อบลิน", "โครงกระดูก", "หมาป่า"]),
    ];
    for (encoding, header, names) in cases {
        let text = format!("{header},hp\n{},5\n", names.join(",5\n"));
        let bytes = Encoding::for_label(encoding.as_bytes()).unwrap().encode(&text).0;
        let table = read(&bytes, &Options::default()).unwrap();
        assert_eq!(
            (&*table.encoding, Vec::from_iter(table.rows.iter().map(|row| row.cell(0)))),
            (encoding, names.into())
        );
    }
}

#[test]
fn one_korean_word_is_enough_with_the_hint() {
    for name in ["슬라임", "고블린 궁수", "늑대", "용", "보스", "해골 전사", "똠방각하 대장", "오크", "3분"]
    {
        let text = format!("name,hp\n{name},20\n");
        let table = read(&EUC_KR.encode(&text).0, &Options { prefers_korean: true, ..Options::default() }).unwrap();
        assert_eq!(table.rows[0].cells[0], name);
    }
}

#[test]
fn foreign_text_is_found_far_down_the_file() {
    let text = format!("name,hp\n{}고블린 궁수,5\n", "Wisp,20\n".repeat(20_000));
    let table = read(&EUC_KR.encode(&text).0, &Options::default()).unwrap();
    assert_eq!(table.rows[20_000].cells[0], "고블린 궁수");
}

#[test]
fn unicode_is_read_by_its_mark() {
    let text = "\u{FEFF}이름\thp\r\n늑대\t20\r\n";
    let forms = [text.as_bytes().to_vec(), utf_16(text, u16::to_le_bytes), utf_16(text, u16::to_be_bytes)];
    for (bytes, encoding) in forms.iter().zip(encodings()) {
        let table = read(bytes, &Options::default()).unwrap();
        assert_eq!((table.encoding.as_str(), outline(&table).as_str()), (encoding, "이름|hp / 늑대|20"));
    }
}

#[test]
fn one_damaged_character_spoils_only_itself() {
    let bytes = ["\u{FEFF}이름,체력\n늑대,20\n".as_bytes(), b"\xEC\x8A,5"].concat();
    assert_eq!(outline(&read(&bytes, &Options::default()).unwrap()), "이름|체력 / 늑대|20 / \u{FFFD}|5");
}

#[test]
fn a_chosen_encoding_yields_only_to_a_mark() {
    let with = |bytes: &[u8], name: &str| read(bytes, &Options { encoding: Some(name.into()), ..Options::default() });
    for name in encodings() {
        assert_eq!(with(b"name,hp\n", name).unwrap().encoding, name);
    }
    assert_eq!(with(b"\xEF\xBB\xBFname,hp\n", "GBK").unwrap().encoding, "UTF-8");
    assert_eq!(with(b"name,hp\n", "runes"), Err(TableRefusal::UnknownEncoding("runes".into())));
}

#[test]
fn separators_and_line_ends_give_the_same_cells() {
    let texts = [
        "name,hp\nWisp,20\nImp,5",
        "name;hp\r\nWisp;20\r\nImp;5\r\n",
        "name\thp\rWisp\t20\rImp\t5\r",
        "name,hp\r\r\nWisp,20\r\r\nImp,5\r\r\n",
        "name,hp,\r\nWisp,20,\nImp,5,\n,,\n\n\x1A",
        "sep=|\r\nname|hp\nWisp|20\nImp|5\n",
        "sep=;;\nname;hp\nWisp;20\nImp;5\n",
        "\"name\";\"hp\"\n\"Wisp\";\"20\"\n\"Imp\";\"5\"\n",
        "name , hp\nWisp\0, \"20\" \n\u{A0}Imp, 5\n",
    ];
    check(&texts.map(|text| (text, "name|hp / Wisp|20 / Imp|5")));
}

#[test]
fn marks_inside_cells_are_not_separators() {
    check(&[
        ("Wisp;1,5;2,5\nImp;0,5;3,5", "_|_|_ / Wisp|1,5|2,5 / Imp|0,5|3,5"),
        ("name;speed;note\nWisp;1,5\nImp;0,5;small\nBat;2,5", "name|speed|note / Wisp|1,5| / Imp|0,5|small / Bat|2,5|"),
        ("name,tags\nWisp,a;b;c\nImp,d;e;f", "name|tags / Wisp|a;b;c / Imp|d;e;f"),
        ("Wisp\t3\ta,b,c,d\nImp\t4\te,f,g,h", "_|_|_ / Wisp|3|a,b,c,d / Imp|4|e,f,g,h"),
        ("Roster, second draft\nname;speed\nWisp;1,5", "name|speed / Wisp|1,5 / 1:Title"),
        ("speed\n1,5\n2\n0,25", "speed / 1,5 / 2 / 0,25"),
    ]);
}

#[test]
fn quotes_and_composed_text() {
    check(&[
        ("name,hp\n\"Wisp, \"\"Old\"\"\nOne\",20", "name|hp / Wisp, \"Old\"\nOne|20"),
        ("name,hp\n\"Big\" Imp,5\n12\" Nail,1", "name|hp / \"Big\" Imp|5 / 12\" Nail|1"),
        ("name,hp\nCafe\u{301} \u{1100}\u{1161},5", "name|hp / Café 가|5"),
        ("[id],[hp]\n1,5", "[id]|[hp] / 1|5"),
    ]);
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet() {
    let table = table("sep=,\nname,hp\n\"two\nlines\",1\n\nImp,2\n");
    assert_eq!(table.header, Header::Line(1));
    assert_eq!(table.rows.iter().map(|row| row.line).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn what_is_not_a_table_is_named() {
    let cases: [(&[u8], TableRefusal); 9] = [
        (b"", TableRefusal::Empty),
        (b"\xEF\xBB\xBF \r\n,,\r\n", TableRefusal::Empty),
        (b"PK\x03\x04\x14\0", TableRefusal::Damaged),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0", TableRefusal::Binary),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", TableRefusal::Binary),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0", TableRefusal::Binary),
        (b"\xFF\xFE\0\0a\0\0\0,\0\0\0b\0\0\0", TableRefusal::Binary),
        (b"name,hp\n\"Wisp,20\nImp,5\n", TableRefusal::UnclosedQuote { line: 2 }),
        (b"name,hp\n\"Wisp,20\nImp,5\n\"Bat, red\",3\n", TableRefusal::UnclosedQuote { line: 2 }),
    ];
    for (bytes, error) in cases {
        assert_eq!(read(bytes, &Options::default()), Err(error), "{}", bytes.escape_ascii());
    }
}

#[test]
fn limits_are_named() {
    let cases = [
        (" ".repeat(MAX_BYTES + 1), Limit::Bytes),
        (format!("hp\n{}", "1\n".repeat(200_001)), Limit::Rows),
        ("a,".repeat(2_001), Limit::Columns),
        (format!("{}\n{}", "a,".repeat(2_000), "1\n".repeat(2_501)), Limit::Cells),
    ];
    for (text, limit) in cases {
        assert_eq!(read(text.as_bytes(), &Options::default()), Err(TableRefusal::TooLarge { limit }));
    }
    assert_eq!(table(&format!("hp\n{}", "1\n".repeat(200_000))).rows.len(), 200_000);
}

#[test]
fn empty_margins_count_against_no_limit() {
    let text = format!("name,hp{}\nWisp,20\n{}", ",".repeat(16_000), ",\n".repeat(300_000));
    assert_eq!(outline(&table(&text)), "name|hp / Wisp|20");
}
