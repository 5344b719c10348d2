use super::*;
use crate::exchange::link::Settlement;
use crate::exchange::overwrite::was_read_from;
use crate::testing::with;

fn items(axe: u32, bow: u32) -> String {
    format!(r#"{{"items": [{{"id": "axe", "stats": {{"atk": {axe}}}}}, {{"id": "bow", "stats": {{"atk": {bow}}}}}]}}"#)
}

/// The axe has gone from 10 to 14 in the project.
fn edited() -> Project {
    with(&import(&[file("items.json", items(10, 20))], None), json!({"budget.items.entries.axe.stats.atk": 14}))
}

/// The two items after a merge, and the number of conflicts.
fn after(newer: &str, imported: &str, exported: Option<&str>, is_for_file: bool) -> ([Json; 2], usize, Vec<String>) {
    let exported = Vec::from_iter(exported.map(|text| (FileKind::Items, text)));
    let earlier = Earlier { imported: &[(FileKind::Items, imported)], exported: &exported };
    let joined = join(&[file("items.json", newer)], &edited(), earlier, &Settlement::all(is_for_file)).unwrap();
    let project = Project::from_fields(&json!({"budget": joined.imported.design})).unwrap();
    assert_eq!(was_read_from(&project, FileKind::Items, newer), Some(true));
    let values = ["axe", "bow"].map(|id| at(&project, &format!("budget.items.entries.{id}.stats.atk")));
    (values, joined.tally.conflicts.total, joined.unmerged)
}

#[test]
fn a_newer_file_and_the_projects_edits_both_count() {
    let first = items(10, 20);
    assert_eq!(after(&items(10, 25), &first, None, false), ([json!(14), json!(25)], 0, vec![]));
    assert_eq!(after(&items(15, 25), &first, None, false), ([json!(14), json!(25)], 1, vec![]));
    assert_eq!(after(&items(15, 25), &first, None, true), ([json!(15), json!(25)], 1, vec![]));
}

#[test]
fn a_file_is_compared_with_the_export_if_it_was_made_from_that() {
    let (first, exported) = (items(10, 20), items(14, 20));
    assert_eq!(after(&items(15, 20), &first, Some(&exported), false), ([json!(15), json!(20)], 0, vec![]));
    assert_eq!(after(&items(10, 25), &first, Some(&exported), false), ([json!(14), json!(25)], 0, vec![]));
}

#[test]
fn without_its_earlier_text_a_file_replaces_its_part_and_is_named() {
    let wanted = ([json!(10), json!(25)], 0, vec!["items.json".into()]);
    assert_eq!(after(&items(10, 25), &items(1, 2), None, false), wanted);
}

#[test]
fn a_budget_follows_one_that_has_most_of_its_entries() {
    let design = |files: &[DataFile]| read(files, None).unwrap().design;
    assert!(FileKind::follows(&design(&files(&FIXTURE)), &fixture()));
    assert!(!FileKind::follows(&design(&[file("items.json", items(1, 2))]), &fixture()));
}
