//! Saving JSON back.

use super::Value::{Blank, Number};
use super::*;

const ITEMS: &str = "\u{FEFF}{\r\n\t\"items\": [\r\n\
    \t\t{ \"id\": \"a\", \"n\": 1.50,\r\n\t\t  \"stats\": { \"hp\": 1e2 }, \"note\": \"x\" },\r\n\
    \t\t{ \"id\": \"b\", \"n\": 2.00,\r\n\t\t  \"stats\": { \"hp\": 7, \"mp\": 1 } }\r\n\t],\r\n\t\"v\": 1.0\r\n}\r\n";

fn refusal(text: &str, patch: &Patch) -> PatchRefusal {
    save_back(text.as_bytes(), &Options::default(), patch, false).unwrap_err()
}

#[test]
fn a_value_keeps_its_type_and_style() {
    for (before, value, after) in [
        ("1.50", Number(2.0), "2.00"),
        ("0.95", Number(1.0), "1.0"),
        ("1", Number(1250.0), "1250"),
        ("1", Number(0.1 + 0.2), "0.3"),
        ("\"12%\"", Number(15.0), "\"15%\""),
        ("\"007\"", text("008"), "\"008\""),
        ("1", text("9007199254740993"), "9007199254740993"),
        ("1", text("=\"lots\""), r#""=\"lots\"""#),
        ("true", text("FALSE"), "false"),
        ("null", Number(5.0), "5"),
        ("1", Blank, "null"),
        ("\"a\"", Blank, "\"\""),
        (r#""\u00e9""#, text("é🐺"), r#""\u00e9\ud83d\udc3a""#),
    ] {
        let file = |value: &str| format!(r#"[{{"id":"a","x":{value}}}]"#);
        assert_eq!(saved(&file(before), &set(1, 1, value)), file(after));
    }
}

#[test]
fn fields_come_and_go_in_the_layout_of_their_record() {
    assert_eq!(saved(ITEMS, &Patch::default()), ITEMS);
    assert_eq!(saved(ITEMS, &set(1, 3, Number(3.0))), ITEMS.replace("1e2", "1e2, \"mp\": 3"));
    assert_eq!(saved(ITEMS, &set(1, 4, Blank)), ITEMS.replace(", \"note\": \"x\"", ""));

    let cells = vec![(2, 5, Number(4.0)), (2, 6, text("z"))];
    let patch = Patch { columns: vec!["stats.luck".into(), "a.b".into()], cells, ..Patch::default() };
    assert_eq!(saved(ITEMS, &patch), ITEMS.replace("\"mp\": 1 }", "\"mp\": 1, \"luck\": 4 },\r\n\t\t  \"a.b\": \"z\""));
    assert_eq!(
        saved(r#"[{"n":1,"p":null},{"p":[1,2]}]"#, &set(1, 2, Number(5.0))),
        r#"[{"n":1,"p":[null,5]},{"p":[1,2]}]"#
    );
}

#[test]
fn records_come_and_go() {
    let patch = Patch { removed: vec![2], added: vec![vec![text("c"), Number(3.0), Number(9.0)]], ..Patch::default() };
    let expected = ITEMS.replace("\"b\", \"n\": 2.00", "\"c\", \"n\": 3.00").replace("7, \"mp\": 1", "9");
    assert_eq!(saved(ITEMS, &patch), expected);
    assert_eq!(saved("[\n  {\"a\": 1},\n  {\"a\": 2}\n]", &Patch { removed: vec![1, 2], ..Patch::default() }), "[]");
}

#[test]
fn a_new_record_has_only_its_own_values() {
    let file = r#"[{"id":"a","tags":[]},{"id":"b","drop":{"id":2},"tags":["x","y"]}]"#;
    let patch = Patch { added: vec![vec![text("c")], vec![text("d"), Blank, text("z")]], ..Patch::default() };
    assert_eq!(saved(file, &patch), file.replace("]}]", r#"]},{"id":"c","tags":[]},{"id":"d","tags":[null,"z"]}]"#));
}

#[test]
fn comments_and_trailing_commas_stay() {
    let file = "// 적\n[\n  {\"hp\": /* was 4 */ 5}, // first\n  // second\n  {\"hp\": 2},\n]\n";
    let patch = Patch { added: vec![vec![Number(9.0)]], ..set(1, 0, Number(6.0)) };
    assert_eq!(saved(file, &patch), file.replace('5', "6").replace("2},", "2},\n  {\"hp\": 9},"));
}

#[test]
fn records_that_are_found_by_position_stay_there() {
    let file = "[\nnull,\n{\"id\":1,\"name\":\"Bat\"},\n{\"id\":2,\"name\":\"Imp\"}\n]";
    let patch = Patch { removed: vec![2], added: vec![vec![Number(3.0), text("Orc")]], ..Patch::default() };
    let saved = save_back(file.as_bytes(), &Options::default(), &patch, false).unwrap();
    assert_eq!(saved.bytes, b"[\nnull,\nnull,\n{\"id\":2,\"name\":\"Imp\"},\n{\"id\":3,\"name\":\"Orc\"}\n]");
    assert_eq!(saved.lines, [3, 4]);
}

#[test]
fn the_keys_of_a_map_change_but_never_repeat() {
    let file = r#"{"imp": {"hp": 5}, "bat": {"hp": 2}}"#;
    let patch = Patch { added: vec![vec![text("imp"), Number(1.0)]], ..set(1, 0, text("orc")) };
    assert_eq!(saved(file, &patch), r#"{"orc": {"hp": 5}, "bat": {"hp": 2}, "imp": {"hp": 1}}"#);
    assert_eq!(refusal(file, &set(1, 0, text("bat"))), PatchRefusal::BadKey { line: Some(1), key: "bat".into() });
}

#[test]
fn a_value_never_replaces_other_cells() {
    let file = r#"[{"drop": "gold"}, {"drop": {"id": 2}}]"#;
    for (line, column) in [(1, 1), (2, 0)] {
        let lost = PatchRefusal::Unwritable { line: Some(line), column: Some(1 - column) };
        assert_eq!(refusal(file, &set(line, column, Number(1.0))), lost);
    }
}

#[test]
fn what_the_encoding_lacks_is_escaped() {
    let options = Options { encoding: Some("Shift_JIS".into()), ..Options::default() };
    let save = |as_utf8| save_back(b"[{\"a\":\"\x87\x90\",\"b\":\"\"}]", &options, &set(1, 1, text("늑")), as_utf8);
    assert_eq!(save(false).unwrap().bytes, b"[{\"a\":\"\x87\x90\",\"b\":\"\\ub291\"}]");
    assert_eq!(save(true).unwrap().bytes, "[{\"a\":\"≒\",\"b\":\"늑\"}]".as_bytes());
}
