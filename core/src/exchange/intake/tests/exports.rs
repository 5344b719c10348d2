//! An export of a project that came from tables.

use super::findings::questions;
use super::*;
use crate::exchange::export::{export, reimport};
use crate::exchange::folder::{DataKind, FileKind};
use crate::exchange::sheets;
use crate::exchange::table::{Patch, Value};

const ROSTER: &str = "name,cost,hp,from,to\nImp,5,20,0,300\nOrc,9,60,60,600\n";
const POOL: &str = "affix_id,stat,range,icon\nkeen,damage,5-9,blade\nheavy,AttackFlat,200-300,maul\n";
const CARDS: &str = "name,type,cost,damage,block\nJab,Attack,1,6,\nDuck,Skill,1,,5\n";
const ITEMS: &str = "name,attack,armor\nA,10,1\nB,20,2\nC,30,2\n";

/// The tuned JSON is first, and the workbook last.
fn exported(project: &Project) -> Vec<DataFile> {
    let tuned = export(project).into_iter().map(|file| (file.name, file.text));
    let data = FileKind::write(project, &[]).into_iter().map(|(name, _, text)| (name, text));
    let texts = project.affixes.iter().flat_map(|own| sheets::write(own)).map(|(name, _, text)| (name, text));
    let texts = tuned.chain(data).chain(texts).map(|(name, text)| (name, text.into_bytes()));
    texts.chain(sheets::workbook(project)).map(|(name, bytes)| DataFile { name, bytes }).collect()
}

fn taken(files: &[DataFile], project: &Project) -> Project {
    let own = whole(files, project).unwrap();
    assert_eq!(own.passed_over, [""; 0]);
    Edit::from_text(&own.edit).unwrap().applied_to(project).unwrap()
}

#[test]
fn guesses_come_back_as_guesses() {
    for file in [("roster.csv", ROSTER), ("pool.csv", POOL), ("cards.csv", CARDS), ("items.csv", ITEMS)] {
        let project = fitted(Game::of(&[file]).project);
        let again = taken(&exported(&project), &Project::empty());
        assert!(!questions(&project).is_empty() && again.linked().next().is_none(), "{}", file.0);
        assert_eq!(questions(&again), questions(&project), "{}", file.0);
        assert_eq!(export(&again), export(&project), "{}", file.0);
    }
}

#[test]
fn an_answer_given_since_the_export_stays_and_other_places_are_passed_over() {
    let game = Game::of(&[("pool.csv", POOL)]);
    let mut file: Json = serde_json::from_str(&export(&game.project)[0].text).unwrap();
    assert_eq!(file["provisional"], json!(["pool"]));
    let strays = ["", "affixes", "affixes.pool.0", "affixes.files.x", "spawn.duration", "name"];
    file["assumed"].as_array_mut().unwrap().extend(strays.map(Json::from));

    let is_assumed = |base: f64| {
        let project = game.set(json!({"affixes.stats.AttackFlat.flat_base": base})).project;
        let again = reimport(file.to_string().as_bytes(), &project).unwrap().edit.applied_to(&project).unwrap();
        again.affixes.unwrap().stats[1].notes.is_assumed("flat_base")
    };
    assert_eq!([1000.0, 500.0].map(is_assumed), [false, true]);
}

#[test]
fn sheets_have_the_designers_columns_and_no_guess() {
    let project = Game::of(&[("pool.csv", POOL)]).project;
    let files = exported(&project);
    assert_eq!((files.len(), &*files[1].bytes), (3, POOL.as_bytes()));
    assert_eq!(exported(&taken(&files, &Project::empty()))[1], files[1]);
    let alone = taken(&files[..1], &Project::empty());
    assert_eq!(stored(&alone, "affixes.left_out"), json!([{"sheet": "pool.csv", "column": "icon"}]));
}

#[test]
fn an_edit_of_the_workbook_or_of_the_text_comes_back() {
    let files = exported(&Game::of(&[("pool.csv", POOL)]).project);
    for at in [1, 2] {
        let patch = Patch { cells: vec![(2, 2, Value::Text("5-12".into()))], ..Patch::default() };
        let mut files = files.clone();
        files[at].bytes = table::save_back(&files[at].bytes, &Options::default(), &patch, false).unwrap().bytes;
        assert_eq!(stored(&taken(&files, &Project::empty()), "affixes.pool.keen.tier_6.max"), 12, "{}", files[at].name);
    }
}

#[test]
fn a_guess_that_was_corrected_is_not_made_again() {
    let answers = json!({"affixes.stats.AttackFlat.flat_base": null, "affixes.stats.damage.axis": "none"});
    let project = Game::of(&[("pool.csv", POOL)]).set(answers).project;
    assert_eq!(export(&taken(&exported(&project), &Project::empty())), export(&project));
}

#[test]
fn sheets_that_were_left_alone_do_not_undo_an_edit_of_the_tuned_json() {
    let game = Game::of(&[("pool.csv", POOL)]);
    let mut files = exported(&game.project);
    files[0] = exported(&game.set(json!({"affixes.pool.keen.tier_6.max": 12})).project).remove(0);
    assert_eq!(stored(&taken(&files, &Project::empty()), "affixes.pool.keen.tier_6.max"), 12);
}

#[test]
fn suffixes_by_the_name_of_their_file_stay_suffixes() {
    let records = r#"[{"name": "Fox", "stat": "haste", "min": 1, "max": 2, "icon": "a"}]"#;
    for file in [("suffixes.csv", "name,stat,min,max,icon\nFox,haste,1,2,a\n"), ("suffixes.json", records)] {
        let files = exported(&Game::of(&[file]).project);
        for sheet in &files[1..] {
            let again = taken(&[files[0].clone(), sheet.clone()], &Project::empty());
            assert_eq!(stored(&again, "affixes.pool.fox.position"), "suffix", "{}", sheet.name);
            assert_eq!(stored(&again, "affixes.pool.fox")["sheet"]["icon"], "a", "{}", sheet.name);
        }
    }
}
