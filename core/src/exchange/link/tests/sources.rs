//! When a link holds.

use super::*;
use crate::exchange::export::export;
use crate::exchange::import::propose;

#[test]
fn an_undo_or_another_project_drops_the_link() {
    let proposal = try_bring(&starfall(), Roster, ROSTER, |plan| plan.mode = Mode::Replace).unwrap();
    let mut editor = Editor::new(starfall());
    editor.apply(&proposal.edit).unwrap();
    assert!(proposal.link.holds_in(&Project::open(editor.project().save().as_bytes()).unwrap()));
    assert!(!export(editor.project())[0].text.contains("Fleet.csv"));

    editor.undo();
    assert_eq!(proposal.link.patch(&table(ROSTER), editor.project(), false), Err(Stale));
}

#[test]
fn a_list_that_is_replaced_loses_its_source_and_the_others_keep_theirs() {
    let linked = LinkedProject::new(Roster, ROSTER);
    assert_eq!(linked.set(json!({"spawn": stored(&starfall(), "spawn")})).project.source(Roster), None);

    let project = sheets()[0].project.clone();
    let grades = [("grades.tsv".to_owned(), table(&GRADES.replace("Rare", "Epic")))];
    let imported = crate::exchange::sheets::read(&grades, project.affixes.as_deref()).unwrap();
    let left = with(&project, json!({"affixes": imported.affixes}));
    assert_eq!(left.sources.iter().map(|source| source.destination).collect::<Vec<_>>(), [Pool, Prestige, Builds]);
}

#[test]
fn a_new_row_is_not_taken_for_one_that_was_removed_before_the_project_was_reopened() {
    let linked = LinkedProject::new(Items, ITEMS).remove("budget.items.entries.hood");
    let reopened = LinkedProject { project: Project::open(linked.project.save().as_bytes()).unwrap(), ..linked };
    let patch = reopened.add(json!({"id": "cape", "name": "Cape"})).outgoing().patch;
    assert_eq!((patch.cells.len(), patch.removed, patch.added.len()), (0, vec![4], 1));
}

#[test]
fn a_merge_that_is_proposed_on_a_copy_gives_the_same_keys_on_the_page() {
    let linked = LinkedProject::new(Items, ITEMS).set(json!({"sources": []})).remove("budget.items.entries.hood");
    let copy = Project::open(linked.project.save().as_bytes()).unwrap();
    let new = table("Name,Attack,Armor\nCape,1,2");
    let proposal = propose(&new, &Plan::guess(&new, Items, &copy, &[]), &copy, "", &Options::default()).unwrap();
    assert_eq!(proposal.edit.applied_to(&linked.project), Ok(proposal.result));
}

#[test]
fn the_stored_form_of_version_1_opens() {
    let stored = r#"{
        "format": 1, "token": "7b5c755854e45bd2", "file": "Fleet.csv",
        "options": {"encoding": null, "separator": null, "header": null, "sheet": null, "pivot": false, "answers": []},
        "plan": {
            "destination": "Items", "mode": "NewProject", "columns": ["id", "stat"], "times": "Elapsed",
            "minus_one_is_end": false, "bosses_as_events": true, "adopt_duration": false, "waits_for_clear": false
        },
        "names": [null, {"name": "hp", "is_stat": true, "key": 0}],
        "rows": [[2, {"key": 0, "tier": null}], [3, {"key": 1, "tier": null}]],
        "others": [], "is_in_order": true,
        "baseline": {"columns": {"0": {"3": {"Text": "a_2"}}}, "extras": {}}
    }"#;
    let edits = json!({"sources.0.token": "7b5c755854e45bd2", "budget.items.entries.a_2.stats.hp": 3});
    let linked = LinkedProject {
        link: Link::from_json(stored).unwrap(),
        ..LinkedProject::new(Items, "id,hp\na,1\na,2\n").set(edits)
    };
    assert_eq!(linked.saved(), "id,hp\na,1\na,3\n");
    assert_eq!(Link::from_json(&stored.replace(r#""format": 1"#, r#""format": 3"#)), None);
}
