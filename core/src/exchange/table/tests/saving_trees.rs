//! Saving YAML, TOML, XML and the engines' files.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::trees::UNITY_HEAD;
use super::*;
use crate::testing::quick;

fn save_named(name: &str, text: &str, patch: &Patch) -> Result<String, PatchRefusal> {
    let options = Options::for_file(name, text.as_bytes(), false)?;
    Ok(String::from_utf8(save_back(text.as_bytes(), &options, patch, false)?.bytes).unwrap())
}

fn number(value: f64) -> Value {
    Value::Number(value)
}

/// The first row's third column is set, the second is removed, and one is added with a new column.
fn every_change() -> Patch {
    Patch {
        originals: Vec::new(),
        columns: vec!["speed".into()],
        cells: vec![(1, 1, number(6.0)), (1, 2, text("a: <b>")), (3, 3, number(2.0))],
        removed: vec![2],
        added: vec![vec![text("eft"), number(1.0)]],
    }
}

#[test]
fn only_the_changes_are_written_in_the_files_own_layout() {
    let cases = [
        (
            "a.yaml",
            "# 연못\nall:\n  - id: moth\n    hp: 4.5 # weak\n\n  - id: toad\n    hp: 9.0\n\n  - id: newt\n    hp: 15.0\n    note: 'wet' # why\nend: 1\n",
            "# 연못\nall:\n  - id: moth\n    hp: 6.0 # weak\n    note: \"a: <b>\"\n\n\n  - id: newt\n    hp: 15.0\n    note: 'wet' # why\n    speed: 2\n\n  - id: eft\n    hp: 1.0\nend: 1\n",
        ),
        (
            "a.yaml",
            "moth: {hp: 4, note: }\r\ntoad: {hp: 9}\r\nnewt: {note: wet, hp: 15}",
            "moth: {hp: 6, note: \"a: <b>\" }\r\nnewt: {note: wet, hp: 15, speed: 2}\r\neft: {hp: 1}",
        ),
        (
            "a.toml",
            "[foe.moth]\nhp = 4 # weak\n[foe.toad]\nhp = 9\n[foe.newt]\nhp = 15\nnote = 'wet'\n",
            "[foe.moth]\nhp = 6 # weak\nnote = \"a: <b>\"\n[foe.newt]\nhp = 15\nnote = 'wet'\nspeed = 2\n\n[foe.eft]\nhp = 1\n",
        ),
        (
            "a.xml",
            "<a>\n <e id='moth' hp='4'>\n  <note/>\n </e>\n <e id='toad' hp='9'/>\n <e id='newt' hp='15'>\n  <note>wet</note>\n </e>\n</a>",
            "<a>\n <e id='moth' hp='6'>\n  <note>a: &lt;b&gt;</note>\n </e>\n <e id='newt' hp='15'>\n  <note>wet</note>\n  <speed>2</speed>\n </e>\n <e id='eft' hp='1'>\n </e>\n</a>",
        ),
        (
            "a.tres",
            "[resource]\nall = [{\"id\": &\"moth\", \"hp\": 4}, {\"id\": &\"toad\"}, {\"id\": &\"newt\", \"hp\": 15, \"note\": \"wet\"}]\n",
            "[resource]\nall = [{\"id\": &\"moth\", \"hp\": 6, \"note\": \"a: <b>\"}, {\"id\": &\"newt\", \"hp\": 15, \"note\": \"wet\", \"speed\": 2}, {\"id\": &\"eft\", \"hp\": 1}]\n",
        ),
    ];
    for (name, before, after) in cases {
        let before =
            if name.ends_with("tres") { &format!("[gd_resource type=\"Resource\"]\n{before}") } else { before };
        let saved = save_named(name, before, &every_change());
        assert_eq!(
            saved.as_ref().map(|saved| saved.trim_start_matches("[gd_resource type=\"Resource\"]\n")),
            Ok(after)
        );
    }
}

#[test]
fn a_value_keeps_its_anchor_its_tag_and_its_comment() {
    let before = "- {id: a, note: &n !!str 'it''s'}\n- id: b\n  note: \"a \\\" b\" # \"why\"\n";
    let patch = Patch { cells: vec![(1, 1, text("x")), (2, 1, text("y"))], ..Patch::default() };
    let after = "- {id: a, note: &n !!str \"x\"}\n- id: b\n  note: \"y\" # \"why\"\n";
    assert_eq!(save_named("a.yaml", before, &patch).unwrap(), after);
}

#[test]
fn what_a_new_record_lacks_goes_whole() {
    let added = Patch { added: vec![vec![text("c")]], ..Patch::default() };
    let yaml = "- id: a\n- id: b\n  tint: [1, 2]\n  drops:\n  - {item: x}\n";
    assert_eq!(save_named("a.yaml", yaml, &added).unwrap(), format!("{yaml}- id: c\n"));
    let xml = "<r><e id='a'/><e id='b'><drop item='x'/><drop item='y'/></e></r>";
    assert_eq!(save_named("a.xml", xml, &added).unwrap(), xml.replace("</r>", "<e id='c'></e></r>"));
}

#[test]
fn a_missing_parent_is_written_as_another_record_has_it() {
    let godot = |second: &str| {
        format!(
            "[gd_resource type=\"R\"]\n[resource]\nall = [{{\"id\": 1, \"at\": Vector2(1, 2)}}, {{\"id\": 2{second}}}]"
        )
    };
    let cases = [
        ("a.yaml", "- id: a\n  stats:\n    hp: 1\n    mp: 2\n- id: b\n", "- id: b\n", "- id: b\n  stats:\n    mp: 7\n"),
        ("a.yaml", "- id: a\n  stats: {hp: 1, mp: 2}\n- id: b\n  stats:\n", "stats:\n", "stats: {mp: 7}\n"),
        ("a.toml", "[a]\nx = 1\n[a.stats]\nmp = 2\n[b]\nx = 3\n", "x = 3\n", "x = 3\nstats.mp = 7\n"),
        ("a.xml", "<r><e id='a'><stats hp='1' mp='2'/></e><e id='b'/></r>", "'b'/>", "'b'><stats mp='7'/></e>"),
        (
            "a.json",
            r#"[{"id": "a", "s": {"hp": 1, "t": {"mp": 2}}}, {"id": "b"}]"#,
            r#""b""#,
            r#""b", "s": {"t": {"mp": 7}}"#,
        ),
        ("a.json", r#"[{"id": "a", "s": [1, 2]}, {"id": "b", "s": [3]}]"#, "[3]", "[3, 7]"),
    ];
    for (name, before, old, new) in cases {
        assert_eq!(save_named(name, before, &set(2, 2, number(7.0))), Ok(before.replace(old, new)), "{before}");
    }
    let both = Patch { cells: vec![(2, 1, number(6.0)), (2, 2, number(7.0))], ..Patch::default() };
    assert_eq!(save_named("a.tres", &godot(""), &both), Ok(godot(", \"at\": Vector2(6, 7)")));
    let half = PatchRefusal::Unwritable { line: Some(2), column: Some(2) };
    assert_eq!(save_named("a.tres", &godot(""), &set(2, 1, number(6.0))), Err(half));
}

#[test]
fn a_block_of_text_is_replaced_whole() {
    let block = "- id: a\n  note: |\n    two\n    lines\n- id: b\n";
    assert_eq!(save_named("a.yaml", block, &set(1, 1, text("x"))).unwrap(), "- id: a\n  note: \"x\"\n- id: b\n");
}

#[test]
fn a_key_is_renamed_wherever_it_is_written() {
    let toml = "[a]\nhp = 1\n[a.stats]\nmp = 2\n[b]\nhp = 3\n";
    assert_eq!(save_named("a.toml", toml, &set(1, 0, text("x y"))).unwrap(), toml.replace("[a", "[\"x y\""));
    let xml = "<r><a><hp>1</hp></a><b><hp>2</hp></b></r>";
    assert_eq!(save_named("a.xml", xml, &set(2, 0, text("c"))).unwrap(), xml.replace("b>", "c>"));
    assert!(matches!(save_named("a.toml", toml, &set(1, 0, text("b"))), Err(PatchRefusal::Unwritable { .. })));
}

#[test]
fn a_shared_value_is_overridden_or_else_refused() {
    let text = "- &first\n  id: a\n  hp: 5\n  mp: &usual 2\n- <<: *first\n  id: b\n- id: c\n  hp: 1\n  mp: *usual\n";
    assert_eq!(
        save_named("a.yaml", text, &set(2, 1, number(6.0))).unwrap(),
        text.replace("id: b\n", "id: b\n  hp: 6\n")
    );
    assert_eq!(save_named("a.yaml", text, &set(3, 2, number(6.0))).unwrap(), text.replace("*usual", "6"));
    let refusal = PatchRefusal::Unwritable { line: Some(2), column: Some(1) };
    assert_eq!(save_named("a.yaml", text, &set(1, 1, number(6.0))), Err(refusal));

    let elsewhere = "all:\n- {id: a, hp: &hp 5}\n- {id: b, hp: 6}\nplayer_hp: *hp\n";
    let refusal = PatchRefusal::Unwritable { line: None, column: None };
    assert_eq!(save_named("a.yaml", elsewhere, &set(1, 1, number(7.0))), Err(refusal));
}

type Record = (String, Option<u32>, Option<String>);

/// A file's name and text, written here with no help from the code that is tested.
fn written(form: usize, records: &[Record]) -> (&'static str, String) {
    let fields = |(id, hp, note): &Record, between: &str, quote: fn(&str) -> String| {
        let fields =
            [("id", Some(quote(id))), ("hp", hp.map(|hp| hp.to_string())), ("note", note.as_deref().map(quote))];
        Vec::from_iter(fields.into_iter().filter_map(|(key, value)| Some(format!("{key}{between}{}", value?))))
    };
    let json = |text: &str| serde_json::Value::from(text).to_string();
    let xml = |text: &str| quick_xml::escape::escape(text).into_owned();
    let each = |write: &dyn Fn(&Record) -> String| records.iter().map(write).collect::<String>();
    let tags = |own: &Record, write: fn((&str, &str)) -> String| {
        fields(own, "=", xml).iter().filter_map(|field| field.split_once('=')).map(write).collect::<String>()
    };
    match form {
        0 => ("a.yaml", each(&|own| format!("- {} # 끝\n", fields(own, ": ", json).join("\n  ")))),
        1 => ("a.yaml", format!("[\n{}]", each(&|own| format!("  {{{}}},\n", fields(own, ": ", json).join(", "))))),
        2 => ("a.toml", each(&|own| format!("[[foe]]\r\n{}\r\n\r\n", fields(own, " = ", json).join("\r\n")))),
        3 => ("a.toml", format!("all = [{}]", each(&|own| format!("{{ {} }}, ", fields(own, " = ", json).join(", "))))),
        4 => (
            "a.xml",
            format!(
                "<a>{}</a>",
                each(&|own| format!("<e{}/>", tags(own, |(key, value)| format!(" {key}=\"{value}\""))))
            ),
        ),
        5 => (
            "a.xml",
            format!(
                "<a>\n{}</a>",
                each(&|own| format!("<e>\n{}</e>\n", tags(own, |(key, value)| format!("\t<{key}>{value}</{key}>\n"))))
            ),
        ),
        6 | 7 => {
            let [line, colon] = if form == 6 { ["", ":"] } else { ["\n  ", ": "] };
            let field = |field: &String| format!("{line}\"{}", field.replacen(':', &format!("\"{colon}"), 1));
            let record =
                |own| format!("{line}{{{}{line}}}", Vec::from_iter(fields(own, ":", json).iter().map(field)).join(","));
            ("a.json", format!("[{}{line}]", Vec::from_iter(records.iter().map(record)).join(",")))
        }
        _ => (
            "a.asset",
            format!("{UNITY_HEAD}  all:\n{}", each(&|own| format!("  - {}\n", fields(own, ": ", json).join("\n    ")))),
        ),
    }
}

fn any_text() -> impl Strategy<Value = String> {
    let pieces = ["a", "두", "no", "é", ": ", " #", "\"", "'", "&", "<", "\\", "- ", ",", "}", "=", "1"];
    vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| format!("n{}z", pieces.concat()))
}

fn any_record() -> impl Strategy<Value = Record> {
    (any_text(), prop::option::weighted(0.7, 1..999_u32), prop::option::of(any_text()))
}

fn values((id, hp, note): &Record) -> Vec<Value> {
    vec![text(id), hp.map_or(Value::Blank, |hp| number(hp.into())), note.as_deref().map_or(Value::Blank, text)]
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn any_edits_read_back_and_none_gives_the_same_bytes(
        form in 0..9_usize,
        rows in vec((any_record(), prop::option::of(any_record())), 1..5),
        removed in prop::option::of(0..4_usize),
        added in vec(any_record(), 0..3),
    ) {
        // Two whole records come first, so that the file has every column throughout.
        let whole: Record = ("first".into(), Some(1), Some("note".into()));
        let rows = [vec![(whole, None); 2], rows].concat();
        let (name, before) = written(form, &Vec::from_iter(rows.iter().map(|row| row.0.clone())));
        prop_assert_eq!(save_named(name, &before, &Patch::default()), Ok(before.clone()));

        let removed = Vec::from_iter(removed.map(|row| row + 3).filter(|line| *line <= rows.len()));
        let changed = (1..).zip(&rows).filter_map(|(line, row)| Some((line, values(row.1.as_ref()?))));
        let cells = changed.flat_map(|(line, row)| (0..).zip(row).map(move |(column, value)| (line, column, value)));
        let patch =
            Patch { cells: cells.collect(), removed, added: added.iter().map(values).collect(), ..Patch::default() };
        let kept = (1..).zip(rows).filter(|(line, _)| !patch.removed.contains(line));
        let wanted = kept.map(|(_, (old, new))| new.unwrap_or(old)).chain(added).map(|(id, hp, note)| {
            vec![id, hp.map(|hp| hp.to_string()).unwrap_or_default(), note.unwrap_or_default()]
        });

        let after = save_named(name, &before, &patch).unwrap();
        prop_assert!(name != "a.json" || after.parse::<serde_json::Value>().is_ok(), "{}", after);
        let after = read_named(name, &after).unwrap();
        prop_assert_eq!(Vec::from_iter(after.rows.into_iter().map(|row| row.cells)), Vec::from_iter(wanted));
    }

    #[test]
    fn one_edit_changes_one_value(form in 0..9_usize, mut records in vec(any_record(), 2..5), row in 0..2_usize) {
        (records[0].1, records[1].1) = (Some(1), Some(2));
        let (name, before) = written(form, &records);
        records[row].1 = Some(1000);
        prop_assert_eq!(save_named(name, &before, &set(row + 1, 1, number(1000.0))), Ok(written(form, &records).1));
    }
}
