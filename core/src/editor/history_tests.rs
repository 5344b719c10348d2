use super::*;
use crate::param::path;
use crate::project::SAMPLES;
use crate::spawn::Spawn;

const BUDGET: &str = "spawn.director.initial_budget";
const SKIP: &str = "spawn.director.skip";

fn editor() -> Editor {
    Editor::new(Project::open(SAMPLES[0].as_bytes()).unwrap())
}

fn set(editor: &mut Editor, path: &'static str, value: f64) {
    editor.apply(&Edit::number(Path::dotted(path), value)).unwrap();
}

fn budget(project: &Project) -> f64 {
    project.at(&Path::dotted(BUDGET)).unwrap().number().unwrap()
}

#[test]
fn a_trial_that_is_dropped_leaves_the_history_as_it_was() {
    let mut editor = editor();
    [61.0, 62.0].into_iter().for_each(|value| set(&mut editor, BUDGET, value));
    editor.undo();

    editor.begin_trial();
    set(&mut editor, BUDGET, 70.0);
    assert_eq!((budget(editor.project()), budget(editor.settled())), (70.0, 61.0));
    assert!(editor.undo().is_some());
    assert_eq!((editor.undo(), budget(editor.project())), (None, 61.0));
    set(&mut editor, BUDGET, 71.0);
    editor.end_trial(false);

    assert_eq!(budget(editor.project()), 61.0);
    editor.redo();
    assert_eq!(budget(editor.project()), 62.0);
}

#[test]
fn a_trial_that_is_kept_is_one_step() {
    let mut editor = editor();
    let before = editor.project().clone();
    editor.begin_trial();
    set(&mut editor, BUDGET, 70.0);
    set(&mut editor, SKIP, 0.07);
    editor.end_trial(true);

    assert_eq!(budget(editor.settled()), 70.0);
    assert_eq!(editor.undo().unwrap().to_string(), "spawn.director");
    assert!(*editor.project() == before && !editor.can_undo());
}

#[test]
fn undo_and_redo_name_their_step() {
    let mut editor = editor();
    let enemies = path!(Spawn.enemies);
    let row = |index| enemies.row(editor.project().spawn.as_ref().unwrap().enemies.key(index).unwrap());
    let hp = |index| Edit::number(row(index).field("hp"), 77.0);
    let steps = [
        (hp(0), "spawn.enemies.light_fighter.hp"),
        (Edit::Batch(vec![hp(1), hp(2)]), "spawn.enemies"),
        (Edit::Remove(row(0)), "spawn.enemies.light_fighter"),
        (Edit::replace(&Project::empty()), ""),
    ];
    for (edit, name) in steps {
        editor.apply(&edit).unwrap();
        assert_eq!([editor.undo(), editor.redo()].map(|place| place.unwrap().to_string()), [name; 2]);
    }
}
