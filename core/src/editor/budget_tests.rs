//! The log, references and history of a budget.

use crate::systems::budget::{Column, move_column};
use serde_json::json;

use super::*;
use crate::budget::{Budget, MOST_ENTRIES, Side};
use crate::editor::tests::armoury;
use crate::editor::{Edit, Editor};
use crate::param::{Json, Key, Path, Reason, path};
use crate::testing::{path, with};

fn editor(changes: Json) -> Editor {
    Editor::new(with(&with(&Project::empty(), json!({"budget": armoury()})), changes))
}

fn budget(editor: &Editor) -> &Budget {
    editor.project().budget.as_ref().unwrap()
}

/// `place` is under `budget.items`.
fn set(editor: &Editor, place: &str, value: Json) -> Edit {
    Edit::Set(path(editor.project(), &format!("budget.items.{place}")), value)
}

/// The log after one step that sets these values.
fn log_of(mut editor: Editor, values: Json) -> Json {
    let edits = values.as_object().unwrap().iter().map(|(place, value)| set(&editor, place, value.clone()));
    editor.apply(&Edit::Batch(edits.collect())).unwrap();
    assert_eq!(Project::open(editor.project().save().as_bytes()).unwrap(), **editor.project());
    editor.project().at(&path!(Budget.log)).unwrap().to_json()
}

#[test]
fn a_drag_is_one_line_in_its_own_undo_step() {
    let mut editor = editor(json!({}));
    let before = editor.project().clone();
    for attack in [5, 6, 9] {
        editor.preview(&set(&editor, "entries.club.stats.attack", json!(attack)).because(" Too weak ")).unwrap();
        assert!(budget(&editor).log.is_empty());
    }
    editor.commit();

    // 4 × 2 + 4 × 0.5 = 10 and 9 × 2 + 4 × 0.5 = 20, against 10.
    let line = json!({"side": "items", "entry": "club", "before": {"attack": 4}, "after": {"attack": 9},
        "ratio_before": 1, "ratio_after": 2, "reason": "Too weak"});
    assert_eq!(editor.project().at(&path!(Budget.log)).unwrap().to_json(), json!([line]));
    editor.undo();
    assert_eq!((editor.project(), editor.can_undo()), (&before, false));
    editor.redo();
    assert_eq!(budget(&editor).log.len(), 1);

    let wordy = set(&editor, "entries.club.stats.hp", json!(1)).because(&"a".repeat(501));
    assert_eq!(editor.apply(&wordy).unwrap_err().reason, Reason::TooLong { most: 500 });
}

#[test]
fn a_line_shows_what_was_inherited_added_or_cleared() {
    let log = log_of(editor(json!({})), json!({"entries.maul.stats.attack": 9, "entries.vest.stats": {"luck": 1}}));
    let vest = json!({"side": "items", "entry": "vest", "before": {"hp": 80}, "after": {"luck": 1}, "ratio_before": 1});
    // Two levels above the club, its attack was 4 + 2.
    let maul = json!({"side": "items", "entry": "maul", "before": {"attack": 6}, "after": {"attack": 9},
        "ratio_before": 1.4, "ratio_after": 2});
    assert_eq!(log, json!([vest, maul]));
}

#[test]
fn a_ratio_to_a_median_moves_with_the_median() {
    // The hands are worth 10 and 14, and then 10 and 30.
    let log = log_of(editor(json!({"budget.items.curve.by": ""})), json!({"entries.maul.stats.attack": 14}));
    assert_eq!([&log[0]["ratio_before"], &log[0]["ratio_after"]], [14.0 / 12.0, 30.0 / 20.0]);
}

#[test]
fn a_ratio_that_no_file_could_hold_is_left_out() {
    let log = log_of(editor(json!({"budget.items.curve.base": 1e-20})), json!({"entries.club.stats.attack": 1e30}));
    assert!(log[0]["ratio_before"].is_number() && log[0]["ratio_after"].is_null(), "{log}");
}

#[test]
fn imports_new_rows_and_new_names_are_not_logged() {
    let mut editor = editor(json!({}));
    let other = with(editor.project(), json!({"budget.items.entries.club.stats.hp": 1}));
    let whole = |place| Edit::Set(Path::dotted(place), other.at(&Path::dotted(place)).unwrap().to_json());
    for edit in [
        Edit::replace(&other),
        whole("budget"),
        whole("budget.items"),
        whole("budget.items.entries"),
        Edit::Insert { list: Side::Items.entries(), index: 0, row: json!({"stats": {"hp": 1}}) },
        Edit::Remove(Side::Items.entries().row(Key(1))),
        Edit::rename_stat(Side::Items, Key(1), "life"),
        move_column(Side::Items, "price", Column::Stat),
        set(&editor, "entries.club.fields.tier", json!(2)),
        set(&editor, "entries.club.stats", json!({"hp": 4, "attack": 4})),
    ] {
        editor.apply(&edit).unwrap();
        assert!(editor.can_undo() && budget(&editor).log.is_empty(), "{edit:?}");
        editor.undo();
    }
    editor.apply(&Edit::remove_stat(Side::Items, Key(1))).unwrap();
    assert_eq!(budget(&editor).log.iter().map(|line| &line.entry).collect::<Vec<_>>(), ["club", "vest"]);
}

#[test]
fn a_change_beside_a_rename_is_still_logged() {
    let values = json!({"entries.vest.stats.hp": 40, "stats.hp.id": "life", "entries.club.stats.life": 24});
    let log = log_of(editor(json!({})), values);
    let lines: Json = log.as_array().unwrap().iter().map(|line| json!([line["after"], line["ratio_after"]])).collect();
    assert_eq!(lines, json!([[{"hp": 40}, 0.5], [{"life": 24}, 2]]));
}

#[test]
fn a_full_log_loses_its_oldest_line() {
    let mut editor = editor(json!({"budget.log": [{"entry": "old"}]}));
    let mut full = budget(&editor).clone();
    full.append_to_log(vec![full.log[0].clone(); MOST_ENTRIES - 1]);
    editor = Editor::new(Project::of(Arc::new(full)));
    editor.apply(&set(&editor, "entries.club.stats.hp", json!(1))).unwrap();

    let log = &budget(&editor).log;
    assert_eq!((log.len(), log.key(0), log[MOST_ENTRIES - 1].entry.as_str()), (MOST_ENTRIES, Some(Key(1)), "club"));
}

#[test]
fn references_follow_ids_through_a_batch_as_through_single_edits() {
    let mut editor = editor(json!({}));
    let edits = vec![
        set(&editor, "entries.club.id", json!("stick")),
        set(&editor, "entries.vest.level_of", json!("stick")),
        set(&editor, "entries.maul.level_of", json!("vest")),
        Edit::Insert { list: Side::Items.entries(), index: 0, row: json!({"id": "", "level_of": "stick"}) },
        set(&editor, "entries.club.id", json!("staff")),
        set(&editor, "entries.vest.id", json!("coat")),
        Edit::Set(Side::Items.entries().row(Key(3)).field("id"), json!("named")),
    ];
    let singly =
        edits.iter().fold(Project::clone(editor.project()), |project, edit| edit.applied_to(&project).unwrap());
    editor.apply(&Edit::Batch(edits)).unwrap();

    let bases: Vec<_> = budget(&editor).items.entries.iter().map(|entry| &entry.level_of).collect();
    assert_eq!(bases, ["staff", "", "staff", "coat"]);
    assert_eq!(budget(&editor).combat.as_ref().unwrap().stages[0].items[0].entry, "staff");
    assert_eq!(**editor.project(), singly);
}

#[test]
fn copies_of_many_rows_follow_their_originals() {
    let mut editor = editor(json!({"budget.items.entries": [{"id": "a_70000"}, {"id": "b"}, {"id": "a_70001"}]}));
    let edit = Edit::duplicate_all(editor.project(), &Side::Items.entries(), &[Key(2), Key(0)], str::to_owned);
    editor.apply(&edit.unwrap()).unwrap();
    let ids: Vec<_> = budget(&editor).items.entries.iter().map(|entry| &entry.id).collect();
    assert_eq!(ids, ["a_70000", "a_70002", "b", "a_70001", "a_70003"]);
}

#[test]
fn a_step_weighs_what_it_copied_and_not_what_it_said() {
    let entries = vec![json!({"id": "a", "stats": {"attack": 1, "hp": 2}}); 5_000];
    let mut editor = editor(json!({"budget.items.entries": entries}));
    let before = budget(&editor).items.entries.clone();
    let all = 5_000 * size_of::<crate::budget::Entry>();

    editor.apply(&set(&editor, "curve.base", json!(11))).unwrap();
    assert!(budget(&editor).items.entries.shares_rows(&before));
    editor.apply(&set(&editor, "entries.#2500.stats.hp", json!(3))).unwrap();
    editor.apply(&Edit::rename_stat(Side::Items, Key(1), "life")).unwrap();
    editor.apply(&set(&editor, "entries", json!([]))).unwrap();

    let bytes: Vec<_> = editor.undo.iter().map(|step| step.bytes).collect();
    assert!(bytes[0] < bytes[1] && bytes[1] < all / 50, "{bytes:?}");
    assert!(bytes[2..].iter().all(|bytes| (all..2 * all).contains(bytes)), "{bytes:?}");
}
