//! Files with long lists, against the plain way: one JSON tree.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::layout::lay_out;
use super::*;
use crate::budget::{Budget, Side};
use crate::editor::{Edit, Editor};
use crate::param::{CHUNK, path};
use crate::testing::{quick, starfall, with};

fn long_project() -> Project {
    let entry = |index: usize| json!({"id": format!("e{index}"), "stats": {"힘 \"": index, "hp": -0.5}, "art": [[1]]});
    let keys: Json = (0..=CHUNK).map(|x| json!({"x": x, "y": 1})).collect();
    let budget = json!({
        "items": {"entries": (0..3 * CHUNK).map(entry).collect::<Json>(), "mood": {"a": []}},
        "enemies": {"entries": vec![json!({"id": "flat"}); CHUNK + 1], "curve": {"free": {"keys": keys}}},
    });
    with(&starfall(), json!({"budget": budget}))
}

fn saved_plainly(project: &Project) -> String {
    let mut fields = serde_json::Map::from_iter([("format".into(), FORMAT.into())]);
    fields.extend(project.root().to_json().as_object().unwrap().clone());
    lay_out(&fields.into(), |_, _| false)
}

proptest! {
    #![proptest_config(quick(3))]

    #[test]
    fn kept_text_is_never_stale(steps in prop::collection::vec((0..6, any::<[Index; 2]>()), 16)) {
        let (mut editor, list) = (Editor::new(long_project()), Side::Items.entries());
        for (action, [here, there]) in steps {
            let entries = editor.project().budget.as_ref().unwrap().items.entries.clone();
            let (row, to) = (list.row(entries.key(here.index(entries.len())).unwrap()), there.index(entries.len()));
            match action {
                0 => editor.apply(&Edit::Remove(row)).unwrap(),
                1 => editor.apply(&Edit::Insert { list: list.clone(), index: to, row: json!({}) }).unwrap(),
                2 => editor.apply(&Edit::Move { row, to }).unwrap(),
                3 => _ = editor.undo(),
                _ => editor.apply(&Edit::number(row.field("stats").field("hp"), to as f64)).unwrap(),
            }
            let text = editor.project().save();
            prop_assert!(text == saved_plainly(editor.project()));
            prop_assert!(Project::open(text.as_bytes()).unwrap() == **editor.project());
        }
    }
}

#[test]
fn a_streamed_file_opens_or_is_refused_like_its_tree() {
    let bad = r#"{"id": "a", "template": 1}"#;
    let mut budgets: Vec<_> = ["null", "1", "-1", "0.5", "true", "\"\"", "[{}]", "{}", "[1]", "[]"]
        .iter()
        .flat_map(|odd| {
            [odd.to_string(), format!(r#"{{"items": {odd}}}"#), format!(r#"{{"items": {{"entries": {odd}}}}}"#)]
        })
        .collect();
    budgets.extend([
        format!(r#"{{"items": {{"entries": [{{}}, {bad}, {{}}]}}}}"#),
        format!(r#"{{"items": {{"entries": [{bad}, {{"id": "a"}}]}}}}"#),
        format!(r#"{{"items": {{"entries": [{{"id": "a"}}, {bad}]}}}}"#),
        format!(r#"{{"items": {{"entries": [{bad}]}}, "tolerance": -1}}"#),
        format!(r#"{{"items": {{"entries": [{bad}], "entries": null}}, "log": 1, "log": [{{"_key": 5}}]}}"#),
        r#"{"log": [{}], "assumed": ["log"], "other": [1]}, "budget": {"items": {}}"#.into(),
    ]);
    for budget in budgets {
        let text = format!(r#"{{"budget": {budget}, "format": 1}}"#);
        let plainly = Project::from_fields(&serde_json::from_str(&text).unwrap());
        assert_eq!(Project::open(text.as_bytes()), plainly.map_err(OpenRefusal::Refused), "{text}");
    }
}

#[test]
fn syntax_and_format_come_before_a_refused_row() {
    let open = |rest: &str| Project::open(format!(r#"{{"budget": {{"log": [7, {rest}"#).as_bytes()).unwrap_err();
    assert_eq!(open(r#"{}]}, "format": 2}"#), OpenRefusal::Newer { found: 2 });
    assert_eq!(open("\n{} {}]}}"), OpenRefusal::Syntax { line: 2, column: 4 });
    assert_eq!(open("\n\n{\"a\": -1."), OpenRefusal::CutShort { line: 3 });
    assert_eq!(open(r#"{}]}, "format": 1}"#).to_string(), "budget.log.0: must be an object");
}

#[test]
fn curves_are_found_as_a_full_walk_finds_them() {
    let (project, mut walked) = (with(&long_project(), json!({"curves": [{}]})), Vec::new());
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        walked.extend(cursor.record::<Curve>().map(|curve| (path.clone(), curve)));
    });
    assert!(walked.iter().any(|(path, _)| *path == path!(Budget.enemies.curve.free)));
    assert_eq!(project.all_curves(), walked);
}

#[test]
fn a_budgets_repeated_ids_and_unknown_fields_are_left_to_its_own_checks() {
    assert_eq!(long_project().problems(), starfall().problems());
}
