use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::*;
use crate::param::{Json, Kind, Path, Reason, Segment, path};
use crate::spawn::Spawn;
use crate::testing::{path, quick, starfall, with};

impl Edit {
    /// The one edit that [`Edit::duplicate_all`] makes for a single row.
    pub(crate) fn duplicate(project: &Project, row: &Path, rename: impl Fn(&str) -> String) -> Option<Self> {
        let (list, Segment::Row(key)) = row.split_last()? else { return None };
        let Self::Batch(mut copies) = Self::duplicate_all(project, &list, &[key], rename)? else { return None };
        copies.pop()
    }
}

fn spawn(project: &Project) -> &Arc<Spawn> {
    project.spawn.as_ref().unwrap()
}

/// A budget in which every list and map that names a column has something.
pub(crate) fn armoury() -> Json {
    json!({
        "items": {
            "curve": {"by": "tier", "base": 10, "rate": 10},
            "multipliers": [{"field": "slot", "values": {"hand": 1, "body": 2}}],
            "stats": [
                {"id": "attack", "name": "Attack", "cost": 2},
                {"id": "hp", "cost": 0.5},
                {"id": "burst", "role": "formula", "formula": "attack * [hp] - attack_2", "cost": 0},
            ],
            "fields": [{"id": "slot"}, {"id": "tier"}, {"id": "price"}],
            "filters": [{"column": "attack", "test": "is_not", "value": "99"}, {"column": "tier", "test": "is_not"}],
            "weights": {"attack": 4, "hp": 1},
            "entries": [
                {"id": "club", "fields": {"slot": "hand", "tier": 1, "price": 5}, "stats": {"attack": 4, "hp": 4},
                    "growth": {"attack": 1}},
                {"id": "vest", "fields": {"slot": "body", "tier": 2}, "stats": {"hp": 80}},
                {"id": "maul", "level_of": "club", "fields": {"level": 3}},
            ],
        },
        "enemies": {"stats": [{"id": "attack", "cost": 1}], "entries": [{"id": "rat", "stats": {"attack": 3}}]},
        "archetypes": [
            {"id": "brute", "for": "items", "split": {"attack": 0.75, "hp": 0.25}, "fields": {"slot": "hand"}},
            {"id": "biter", "for": "enemies", "split": {"attack": 1}},
        ],
        "combat": {
            "player": {"attack": "attack", "hp": "hp"},
            "enemy": {"attack": "attack"},
            "stages": [{"id": "start", "base": {"attack": 1, "hp": 20}, "items": [{"entry": "club"}]}],
            "upgrades": [{"id": "whet", "stats": {"attack": 1}}],
        },
    })
}

fn cap(value: u32) -> Edit {
    Edit::Set(path!(Spawn.max_alive), value.into())
}

/// The cap, and whether there is anything to undo and to redo.
fn state(editor: &Editor) -> (u32, bool, bool) {
    (spawn(editor.project()).max_alive, editor.can_undo(), editor.can_redo())
}

fn undo_all(editor: &mut Editor) -> usize {
    std::iter::from_fn(|| editor.can_undo().then(|| editor.undo())).count()
}

fn enemy_ids(project: &Project) -> Vec<&str> {
    spawn(project).enemies.iter().map(|enemy| enemy.id.as_str()).collect()
}

fn event_enemies(project: &Project) -> Vec<&str> {
    spawn(project).events.iter().map(|event| event.enemy.as_str()).collect()
}

#[test]
fn a_refused_or_idle_edit_leaves_the_project_and_its_history_alone() {
    let mut editor = Editor::new(starfall());
    editor.apply(&cap(7)).unwrap();
    editor.undo();
    let before = editor.project().clone();

    editor.apply(&cap(300)).unwrap();
    editor.apply(&Edit::Batch(vec![cap(8), cap(0)])).unwrap_err();
    assert!(Arc::ptr_eq(&before, editor.project()));
    assert_eq!(state(&editor), (300, false, true));

    editor.apply(&cap(9)).unwrap();
    assert_eq!(state(&editor), (9, true, false));
}

#[test]
fn a_gesture_is_one_step_and_keeps_its_last_good_state() {
    let mut editor = Editor::new(starfall());
    for value in 1..=5 {
        editor.preview(&cap(value)).unwrap();
    }
    editor.preview(&cap(0)).unwrap_err();
    assert_eq!(state(&editor), (5, true, false));

    editor.commit();
    assert_eq!((undo_all(&mut editor), state(&editor)), (1, (300, false, true)));
}

#[test]
fn a_gesture_that_is_cancelled_or_comes_back_is_no_step() {
    let mut editor = Editor::new(starfall());
    editor.apply(&cap(7)).unwrap();
    editor.undo();

    editor.preview(&cap(1)).unwrap();
    editor.cancel();
    assert_eq!(state(&editor), (300, false, true));

    editor.preview(&cap(1)).unwrap();
    editor.preview(&cap(300)).unwrap();
    editor.commit();
    assert_eq!(state(&editor), (300, false, true));
}

#[test]
fn history_is_limited_in_steps_and_in_memory() {
    let mut editor = Editor::new(starfall());
    (1..=520).for_each(|value| editor.apply(&cap(value)).unwrap());
    assert_eq!((undo_all(&mut editor), state(&editor).0), (MOST_STEPS, 20));

    let mut editor = Editor::new(starfall());
    for letter in ["a", "b", "c", "d", "e"] {
        let phases = json!([{"sketch": letter.repeat(MOST_BYTES * 3 / 10)}]);
        editor.apply(&Edit::Set(path!(Spawn.phases), phases)).unwrap();
    }
    assert_eq!(undo_all(&mut editor), 3);
}

#[test]
fn an_edit_shares_what_it_leaves_alone() {
    let before = starfall();
    assert!(Arc::ptr_eq(spawn(&before), spawn(&with(&before, json!({"name": "Other"})))));

    let after = with(&before, json!({"spawn.enemies.medium_bomber.hp": 1}));
    let (old, new) = (spawn(&before), spawn(&after));
    let shared = old.enemies.iter().zip(new.enemies.iter()).map(|(old, new)| std::ptr::eq(old, new));
    assert_eq!(shared.collect::<Vec<_>>(), [true, false, true, true, true, true]);
    assert!(std::ptr::eq(&old.players[0], &new.players[0]));
    assert!(std::ptr::eq(&old.hp_scale.keys[0], &new.hp_scale.keys[0]));
    assert_eq!(before, starfall());
}

#[test]
fn limits_across_fields_apply_to_the_end_of_a_batch() {
    let project = starfall();
    let longer = Edit::number(path!(Spawn.duration), 40_000.0);
    assert!(matches!(longer.applied_to(&project).unwrap_err().reason, Reason::TooManyTicks { .. }));

    let both = Edit::Batch(vec![longer, Edit::number(path!(Spawn.tick), 0.2)]);
    assert_eq!(spawn(&both.applied_to(&project).unwrap()).duration, 40_000.0);
}

#[test]
fn an_edit_of_what_is_not_there_is_refused() {
    let warden = path(&starfall(), "spawn.enemies.warden");
    let project = Edit::Remove(warden.clone()).applied_to(&with(&starfall(), json!({"spawn.director": null}))).unwrap();
    let project = Edit::add(&project, &path!(Spawn.enemies), Json::Null).unwrap().applied_to(&project).unwrap();

    for edit in [
        Edit::number(warden.field("hp"), 1.0),
        Edit::Remove(warden.clone()),
        Edit::Move { row: warden, to: 0 },
        Edit::number(path!(Spawn.director.skip), 0.0),
        Edit::Remove(path!(Spawn.enemies)),
        Edit::Insert { list: path!(Spawn.tick), index: 0, row: json!({}) },
    ] {
        assert_eq!(edit.applied_to(&project).unwrap_err().reason, Reason::NoSuchPlace, "{edit:?}");
    }
    for value in [f64::NAN, f64::INFINITY] {
        let refusal =
            Edit::number(path!(Spawn.events).row(spawn(&project).events.key(0).unwrap()).field("until"), value);
        assert_eq!(refusal.applied_to(&project).unwrap_err().to_string(), "spawn.events.0.until: must be a number");
    }
}

#[test]
fn references_follow_the_id_that_they_mean() {
    let sample = starfall();
    let renamed = with(&sample, json!({"spawn.enemies.warden.id": "keeper", "spawn.players.novice.id": "mothership"}));
    assert_eq!(event_enemies(&renamed), ["keeper", "dreadnought", "mothership"]);
    let renamed = with(&renamed, json!({"spawn.players.mothership.id": "novice"}));
    assert_eq!(event_enemies(&renamed), ["keeper", "dreadnought", "mothership"]);

    let twins = with(&sample, json!({"spawn.enemies": [{"id": "warden"}, {"id": "warden"}]}));
    assert_eq!(event_enemies(&with(&twins, json!({"spawn.enemies.#1.id": "b"})))[0], "warden");
    assert_eq!(event_enemies(&with(&twins, json!({"spawn.enemies.#0.id": "a"})))[0], "a");
}

#[test]
fn a_bad_id_is_refused_at_the_id_and_not_at_its_references() {
    let edit = Edit::Set(path(&starfall(), "spawn.enemies.warden.id"), json!(5));
    assert_eq!(edit.applied_to(&starfall()).unwrap_err().to_string(), "spawn.enemies.warden.id: must be text");
}

#[test]
fn rows_are_added_duplicated_and_moved_with_ids_of_their_own() {
    let mut project = with(&starfall(), json!({"spawn.enemies": [{"id": "a", "name": "A", "hp": 7}, {"id": "a_2"}]}));
    let original = path(&project, "spawn.enemies.a");
    let mut apply =
        |edit: &dyn Fn(&Project) -> Option<Edit>| project = edit(&project).unwrap().applied_to(&project).unwrap();

    apply(&|project| Edit::add(project, &path!(Spawn.enemies), Json::Null));
    apply(&|project| Edit::add(project, &path!(Spawn.enemies), json!({"cost": 3})));
    apply(&|project| Edit::duplicate(project, &original, |name| format!("{name} copy")));
    apply(&|_| Some(Edit::Move { row: original.clone(), to: 99 }));

    let enemies = &spawn(&project).enemies;
    assert_eq!(enemy_ids(&project), ["a_3", "a_2", "enemy", "enemy_2", "a"]);
    assert_eq!((enemies[0].name.as_str(), enemies[0].hp, enemies[3].cost), ("A copy", 7.0, 3.0));
    assert_eq!(project.at(&original).unwrap().id(), Some("a"));
}

#[test]
fn an_unused_id_continues_a_number() {
    let taken = ["a", "a_2", "b_9", "c_", "d_65535"];
    let unused = |wanted| unused_id(wanted, |id| taken.contains(&id));
    assert_eq!(
        ["new", "a", "a_2", "b_9", "c_", "d_65535"].map(unused),
        ["new", "a_3", "a_3", "b_10", "c__2", "d_65536"]
    );
}

#[test]
fn an_edit_confirms_only_the_assumed_value_that_it_touches() {
    let assumed = |project: &Project| spawn(project).players[0].notes.assumed.clone();
    let project = with(&starfall(), json!({"spawn.players": [{"targets": 3, "spread": 0, "hp": 50}]}));
    assert_eq!(assumed(&project), ["dps", "regen", "dodge"]);
    assert_eq!(assumed(&with(&project, json!({"spawn.players.0.dps.keys.1.y": 5}))), ["regen", "dodge"]);

    let mut editor = Editor::new(project.clone());
    let regen = path(&project, "spawn.players.0.regen");
    editor.apply(&Edit::number(regen.clone(), 2.0)).unwrap();
    assert_eq!(assumed(editor.project()), ["dps", "dodge"], "typing the default confirms it");
    editor.undo();
    assert!(editor.project().at(&regen).unwrap().assumed);
}

#[derive(Clone, Debug)]
enum Action {
    Apply(Index, u8),
    Preview(Index, u8),
    Commit,
    Cancel,
    Undo,
    Redo,
    /// Saves, and later in the sequence opens that file in place of the project.
    Save,
    Open,
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => any::<(Index, u8)>().prop_map(|(place, how)| Action::Apply(place, how)),
        3 => any::<(Index, u8)>().prop_map(|(place, how)| Action::Preview(place, how)),
        4 => Just(Action::Undo),
        3 => Just(Action::Redo),
        3 => prop::sample::select(&[Action::Commit, Action::Cancel, Action::Save, Action::Open][..]),
    ]
}

/// An edit of some part of the project. It may be refused.
fn some_edit(project: &Project, place: Index, how: u8) -> Edit {
    let mut parts = Vec::new();
    project.root().walk(&mut Path::default(), &mut |path, cursor| {
        let is_group = cursor.param.number().is_none() && !path.segments().is_empty();
        if is_group || how.is_multiple_of(2) {
            parts.push((path.clone(), cursor.param, cursor.is_absent()));
            let name = ["attack", "tier", "a.b"][usize::from(how) % 3];
            parts.extend(cursor.param.value().map(|value| (path.field(name), value, false)));
        }
    });
    let (path, param, is_absent) = place.get(&parts).clone();
    let pick = usize::from(how / 2);

    match &param.kind {
        _ if is_absent => Edit::Set(path, param.starter()),
        _ if param.optional && !matches!(param.name, "spawn" | "budget") && pick % 3 == 0 => {
            Edit::Set(path, Json::Null)
        }
        Kind::Number(number) => Edit::number(path, number.usual.1 * (pick as f64 - 10.0) / 100.0),
        Kind::Flag => Edit::Set(path, (pick % 2 == 0).into()),
        Kind::Text | Kind::Reference(_) => Edit::Set(path, ["warden", "a.b", "", "0"][pick % 4].into()),
        Kind::Choice(names) => Edit::Set(path, names[pick % names.len()].into()),
        Kind::Word(names) => Edit::Set(path, names.get(pick % (names.len() + 1)).copied().unwrap_or("other").into()),
        Kind::Any => Edit::Set(path, json!([pick, "boss", true, [pick], {"a": null}])[pick % 5].clone()),
        Kind::Map(_) => Edit::Set(path, json!({"hp": pick % 7, "attack": 0.5, "odd": "text", "none": null})),
        Kind::List { .. } if pick % 2 == 0 => Edit::Insert { list: path, index: pick % 3, row: json!({"note": pick}) },
        Kind::List { .. } => Edit::add(project, &path, Json::Null).unwrap(),
        Kind::Record(_) | Kind::Curve(_) => match pick % 3 {
            0 => Edit::duplicate(project, &path, str::to_uppercase).unwrap_or(Edit::Batch(vec![])),
            1 => Edit::Move { row: path, to: pick % 5 },
            _ => Edit::Remove(path),
        },
    }
}

/// History as a list of whole states and a position in it.
struct Timeline {
    states: Vec<Project>,
    now: usize,
    previewed: Option<Project>,
    journal: Option<Journal>,
}

impl Timeline {
    fn changed(&self) -> Option<&Project> {
        self.previewed.as_ref().filter(|previewed| **previewed != self.states[self.now])
    }

    fn preview(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let (previewed, journal) = Draft::make(&self.states[self.now], edit)?;
        (self.previewed, self.journal) = (Some(previewed), Some(journal));
        Ok(())
    }

    fn commit(&mut self) {
        if let Some(changed) = self.changed().cloned() {
            let mut logged = Arc::new(changed);
            self.journal.take().unwrap().write(&mut logged);
            self.now += 1;
            self.states.splice(self.now.., [Project::clone(&logged)]);
        }
        self.previewed = None;
    }

    fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.commit();
        self.preview(edit).map(|()| self.commit())
    }

    fn step(&mut self, by: isize) {
        self.commit();
        self.now = self.now.saturating_add_signed(by).min(self.states.len() - 1);
    }
}

proptest! {
    #![proptest_config(quick(8))]

    #[test]
    fn a_long_session_follows_a_list_of_states(actions in prop::collection::vec(action(), 400)) {
        let start = with(&starfall(), json!({"budget": armoury(), "affixes": null}));
        let mut editor = Editor::new(start.clone());
        let mut model = Timeline { states: vec![start.clone()], now: 0, previewed: None, journal: None };
        let mut saved = (start.save(), start);

        for action in actions {
            match action {
                Action::Apply(place, how) => {
                    let edit = some_edit(editor.project(), place, how);
                    prop_assert_eq!(editor.apply(&edit), model.apply(&edit));
                }
                Action::Preview(place, how) => {
                    let edit = some_edit(editor.project(), place, how);
                    prop_assert_eq!(editor.preview(&edit), model.preview(&edit));
                }
                Action::Commit => { editor.commit(); model.commit() }
                Action::Cancel => { editor.cancel(); model.previewed = None }
                Action::Undo => { editor.undo(); model.step(-1) }
                Action::Redo => { editor.redo(); model.step(1) }
                Action::Save => saved = (editor.project().save(), Project::clone(editor.project())),
                Action::Open => {
                    let edit = Edit::replace(&Project::open(saved.0.as_bytes()).unwrap());
                    prop_assert_eq!((editor.apply(&edit), model.apply(&edit)), (Ok(()), Ok(())));
                    prop_assert_eq!(&**editor.project(), &saved.1);
                }
            }

            let (project, changed) = (&**editor.project(), model.changed());
            prop_assert_eq!(project, changed.unwrap_or(&model.states[model.now]));
            prop_assert_eq!(editor.can_undo(), changed.is_some() || model.now > 0);
            prop_assert_eq!(editor.can_redo(), changed.is_none() && model.now + 1 < model.states.len());
            prop_assert_eq!(&Project::open(project.save().as_bytes()).unwrap(), project);
        }
        prop_assert!(model.states.len() > 20, "too few edits were accepted");
    }
}
