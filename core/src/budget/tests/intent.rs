use super::*;
use crate::editor::{Edit, Editor};
use crate::param::Unit;
use crate::problem::{Code, Problem};
use crate::testing::{path, sample, with};

fn review(project: &Project) -> Review {
    project.budget.as_ref().unwrap().review()
}

fn open(project: &Project, code: Code) -> Option<Problem> {
    review(project).problems.into_iter().find(|problem| problem.code == code)
}

fn marked(project: &Project, code: Code) -> Project {
    let values = acknowledgement(&open(project, code).unwrap()).unwrap().mark("A prize");
    Edit::Batch(values.into_iter().map(|(path, value)| Edit::Set(path, value)).collect()).applied_to(project).unwrap()
}

fn with_might(project: &Project, might: f64) -> Project {
    with(project, json!({"budget.items.entries.a.stats.might": might}))
}

/// Whether the only item is intended, on which the review and its row must agree.
fn is_intended(project: &Project) -> bool {
    let budget = project.budget.as_ref().unwrap();
    let intends = budget.items.entries[0].intends(&Comparison::new(budget, Side::Items).rows[0]);
    assert_eq!((review(project).intended.len(), review(project).problems.len()), (intends.into(), (!intends).into()));
    intends
}

#[test]
fn a_mark_holds_until_its_figure_is_a_tenth_worse() {
    // 8 is expected, so this is 240%.
    let over = marked(&project(&items(json!({"entries": [item("a", 1, 19.2)]}))), Code::OverBudget);
    let mights = [19.2, 12.0, 21.0, 21.3, 1466.32];
    assert_eq!(mights.map(|might| is_intended(&with_might(&over, might))), [true, true, true, false, false]);
    assert!(!is_intended(&with(&over, json!({"budget.items.curve.base": 4}))));

    let under = marked(&with_might(&over, 4.0), Code::UnderBudget);
    assert_eq!([6.0, 3.7, 3.5].map(|might| is_intended(&with_might(&under, might))), [true, true, false]);
}

#[test]
fn a_warning_that_has_left_its_mark_says_so_and_can_be_marked_again_or_withdrawn() {
    let plain = project(&items(json!({"entries": [item("a", 1, 19.2)]})));
    let grown = with_might(&marked(&plain, Code::OverBudget), 1466.32);
    let problem = open(&grown, Code::OverBudget).unwrap();
    assert_eq!(problem.quantity("marked_at"), Some((2.4, Unit::Share)));
    assert_eq!(problem.argument("earlier_reason"), Some("A prize"));

    let again = marked(&grown, Code::OverBudget);
    assert!(is_intended(&Project::open(again.save().as_bytes()).unwrap()));
    let values = acknowledgement(&problem).unwrap().withdraw(again.root());
    let withdrawal = Edit::Batch(values.into_iter().map(|(path, value)| Edit::Set(path, value)).collect());
    assert_eq!(withdrawal.applied_to(&again).unwrap(), with_might(&plain, 1466.32));
}

#[test]
fn an_inversion_and_a_missed_fight_ask_again_too() {
    let tiers = project(&items(json!({"entries": [item("a", 2, 9.0), item("b", 1, 10.0)]})));
    let tiers = marked(&tiers, Code::TierInversion);
    assert_eq!([8.5, 2.0].map(|might| open(&with_might(&tiers, might), Code::TierInversion).is_some()), [false, true]);

    let roles = json!({"hp": "life", "attack": "bite"});
    let fights = project(&budget(json!({
        "enemies": {"entries": [{"id": "e", "fields": {"zone": 1}, "stats": {"life": 100, "bite": 1}}]},
        "combat": {
            "player": roles, "enemy": roles, "targets": [{"hits_to_kill_min": 2, "hits_to_kill_max": 4}],
            "stages": [{"zone": "1", "base": {"life": 50, "bite": 10}}],
        },
    })));
    let fights = marked(&fights, Code::TargetMissed);
    let asks =
        |life: u32| open(&with(&fights, json!({"budget.enemies.entries.e.stats.life": life})), Code::TargetMissed);
    assert_eq!([100, 60, 500, 5].map(|life| asks(life).is_some()), [false, false, true, true]);
}

#[test]
fn a_mark_without_a_figure_holds_and_takes_the_ratio_from_before_an_edit() {
    let is_marked = |project: &Project| review(project).intended[0].problem.argument("id") == Some("starbreaker");
    let (mut editor, damage) =
        (Editor::new(sample()), path(&sample(), "budget.items.entries.starbreaker.stats.damage"));
    assert!(is_marked(editor.project()));
    let ratio = review(editor.project()).intended[0].problem.quantity("ratio").unwrap().0;

    editor.apply(&Edit::number(damage.clone(), 65.0)).unwrap();
    assert!(is_marked(editor.project()));
    editor.apply(&Edit::number(damage, 6400.0)).unwrap();
    let marked_at = review(editor.project()).problems.iter().find_map(|problem| problem.quantity("marked_at"));
    assert_eq!(marked_at, Some((crate::math::significant(ratio, 4), Unit::Share)));

    editor.undo();
    editor.undo();
    assert_eq!(**editor.project(), sample());
}
