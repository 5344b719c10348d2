use serde_json::json;

use super::*;
use crate::budget::Comparison;
use crate::editor::Edit;
use crate::editor::tests::armoury;
use crate::param::{Json, Key};
use crate::testing::{path, with};

fn project(changes: Json) -> Project {
    with(&with(&Project::empty(), json!({"budget": armoury()})), changes)
}

#[track_caller]
fn applied(project: &Project, edit: Edit) -> Project {
    let edited = edit.applied_to(project).unwrap();
    assert_eq!(Project::open(edited.save().as_bytes()).unwrap(), edited);
    edited
}

/// Compares text, so that the order of names counts.
#[track_caller]
fn assert_holds(project: &Project, values: Json) {
    for (place, value) in values.as_object().unwrap() {
        let found = project.at(&path(project, &format!("budget.{place}"))).unwrap().to_json();
        assert_eq!(found.to_string(), value.to_string(), "{place}");
    }
}

fn ratios(project: &Project) -> Vec<Option<f64>> {
    Comparison::new(project.budget.as_ref().unwrap(), Side::Items).rows.iter().map(|row| row.ratio()).collect()
}

#[test]
fn everything_on_its_side_follows_a_renamed_stat() {
    let before = project(json!({}));
    let after = applied(&before, Edit::rename_stat(Side::Items, Key(0), "공격 힘"));
    assert_holds(
        &after,
        json!({
            "items.stats.#0.id": "공격 힘",
            "items.stats.burst.formula": "[공격 힘] * [hp] - attack_2",
            "items.entries.club.stats": {"공격 힘": 4, "hp": 4},
            "items.entries.club.growth": {"공격 힘": 1},
            "items.weights": {"공격 힘": 4, "hp": 1},
            "items.filters.0.column": "공격 힘",
            "archetypes.brute.split": {"공격 힘": 0.75, "hp": 0.25},
            "combat.player.attack": "공격 힘",
            "combat.stages.start.base": {"공격 힘": 1, "hp": 20},
            "combat.upgrades.whet.stats": {"공격 힘": 1},
            "enemies.entries.rat.stats": {"attack": 3},
            "archetypes.biter.split": {"attack": 1},
            "combat.enemy.attack": "attack",
        }),
    );
    assert_eq!(ratios(&after), [Some(1.0), Some(1.0), Some(1.4)]);
    assert_eq!(applied(&after, Edit::rename_stat(Side::Items, Key(0), "attack")), before);

    let enemies = applied(&before, Edit::rename_stat(Side::Enemies, Key(0), "bite"));
    let base = json!({"attack": 1, "hp": 20});
    assert_holds(
        &enemies,
        json!({"combat.enemy.attack": "bite", "combat.player.attack": "attack", "combat.stages.0.base": base}),
    );
}

#[test]
fn settings_follow_a_renamed_field() {
    let before = project(json!({}));
    let names = ["part", "grade", "gold"].into_iter().zip(0..);
    let after =
        applied(&before, Edit::Batch(names.map(|(id, key)| Edit::rename_field(Side::Items, Key(key), id)).collect()));
    assert_holds(
        &after,
        json!({
            "items.entries.club.fields": {"part": "hand", "grade": 1, "gold": 5},
            "items.curve.by": "grade",
            "items.multipliers.0.field": "part",
            "items.filters.1.column": "grade",
            "items.group": "part",
            "items.rung": "grade",
            "items.price": "gold",
            "archetypes.brute.fields": {"part": "hand"},
            "enemies.price": "price",
        }),
    );
    assert_eq!(ratios(&after), ratios(&before));
}

#[test]
fn a_name_that_clashes_or_cannot_be_used_is_refused() {
    let project = project(json!({"budget.items.entries.vest.stats.luck": 1, "budget.archetypes.brute.split.wit": 0}));
    let refusal = |id: &str| Edit::rename_stat(Side::Items, Key(1), id).applied_to(&project).unwrap_err();
    for id in ["attack", "tier", "luck", "wit"] {
        assert_eq!((refusal(id).reason, refusal(id).place.to_string()), (taken(id), "budget.items.stats.hp.id".into()));
    }
    assert_eq!([" ", "a]b"].map(|id| refusal(id).reason), [Reason::NameUnusable, Reason::NameUnusable]);
    assert_eq!(applied(&project, Edit::rename_stat(Side::Items, Key(1), "hp")), project);
}

#[test]
fn a_new_stat_adopts_values_and_a_twin_takes_none() {
    let stats = json!([{"id": "hp"}, {"id": "hp"}, {"id": "stat"}]);
    let before = project(json!({"budget.items.stats": stats}));
    for edit in [
        Edit::rename_stat(Side::Items, Key(2), "attack"),
        Edit::rename_stat(Side::Items, Key(1), "life"),
        Edit::remove_stat(Side::Items, Key(0)),
    ] {
        assert_holds(&applied(&before, edit), json!({"items.entries.club.stats": {"attack": 4, "hp": 4}}));
    }
}

#[test]
fn a_removed_column_takes_its_values_and_settings() {
    let removals = [Edit::remove_stat(Side::Items, Key(0)), Edit::remove_field(Side::Items, Key(0))];
    let after = applied(&project(json!({})), Edit::Batch(removals.into()));
    assert_holds(
        &after,
        json!({
            "items.entries.club": {"id": "club", "fields": {"tier": 1, "price": 5}, "stats": {"hp": 4}},
            "items.weights": {"hp": 1},
            "items.multipliers": [],
            "items.filters.0.column": "tier",
            "items.group": "",
            "archetypes.brute": {"id": "brute", "for": "items", "split": {"hp": 0.25}},
            "archetypes.biter.split": {"attack": 1},
            "combat.stages.start.base.attack": 1,
        }),
    );
    assert_eq!(ratios(&after), [Some(0.2), Some(2.0), Some(0.2)]);
}

#[test]
fn a_field_becomes_a_stat_and_a_field_again() {
    let before = project(
        json!({"budget.items.entries.vest.fields.price": " 12 ", "budget.items.entries.maul.fields.price": ""}),
    );
    let stat = applied(&before, move_column(Side::Items, "price", Column::Stat));
    assert_holds(
        &stat,
        json!({
            "items.stats.#3": {"id": "price"},
            "items.fields": [{"id": "slot"}, {"id": "tier"}],
            "items.entries.vest.stats": {"hp": 80, "price": 12},
            "items.entries.vest.fields": {"slot": "body", "tier": 2},
            "items.entries.maul.stats": {},
        }),
    );
    let field = applied(&stat, move_column(Side::Items, "price", Column::Field));
    assert_holds(&field, json!({"items.fields.#2.id": "price", "items.entries.vest.fields.price": 12}));
    assert_eq!(ratios(&field), ratios(&before));

    let refusal =
        |changes, name| move_column(Side::Items, name, Column::Stat).applied_to(&project(changes)).unwrap_err().reason;
    assert_eq!(refusal(json!({}), "hp"), Reason::NoSuchPlace);
    assert_eq!(refusal(json!({"budget.items.entries.club.stats.price": 1}), "price"), taken("price"));
    let huge = refusal(json!({"budget.items.entries.club.fields.price": 1e40}), "price");
    assert!(matches!(huge, Reason::OutOfRange { .. }));
}

#[test]
fn only_whole_names_change_in_a_formula() {
    for (text, old, new, want) in [
        ("=a+aa*[ a ]/[a b]-a.b", "a", "x", "=x+aa*x/[a b]-a.b"),
        ("2 × [2] × 2", "2", "3", "2 × [3] × 2"),
        ("(피해÷간격", "간격", "a-b", "(피해÷[a-b]"),
        ("b + [a", "a", "]", "b + [a"),
    ] {
        assert_eq!(formula::renamed(text, old, new).unwrap(), want);
    }
    assert_eq!(formula::renamed("a+a+a", "a", &"b".repeat(200)), Err(Reason::TooLong { most: 500 }));
}
