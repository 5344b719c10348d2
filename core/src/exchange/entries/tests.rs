use serde_json::json;

use crate::budget::{FitOptions, Side};
use crate::editor::{Edit, Editor};
use crate::exchange::import::Destination::{Enemies, Items};
use crate::exchange::import::tests::{bring, bring_as, check, counts, effects, mapping, stored, table};
use crate::exchange::import::{Cause, Mode, Plan};
use crate::param::Reason;
use crate::project::Project;
use crate::testing::{starfall, with};

const TABLE: &str =
    "Item name,Slot,Level,Attack,Armor,Price\nIce Pick,hand,1,4,,30\nIce Pick,hand,2,lots,1.5,60\nHood,head,2,0,3,55\n";

fn project() -> Project {
    bring(&Project::empty(), Items, TABLE).result
}

fn mode(project: &Project, text: &str) -> Mode {
    Plan::guess(&table(text), Items, project, &[]).mode
}

#[test]
fn a_table_becomes_a_budget_with_its_own_names() {
    let proposal = bring(&Project::empty(), Items, TABLE);
    let faults: Vec<_> = proposal.summary.faults.first.iter().map(|fault| (fault.line, fault.column)).collect();
    assert_eq!((counts(&proposal), faults), ([3, 0, 0], vec![(3, Some(3))]));
    assert_eq!(effects(&proposal), ["stats_unpriced: Attack, Armor"]);
    assert_eq!(
        stored(&proposal.result, "budget.items.entries.1"),
        json!({
            "id": "ice_pick_2",
            "name": "Ice Pick",
            "fields": {"Slot": "hand", "Level": 2, "Price": 60},
            "stats": {"Attack": "lots", "Armor": 1.5},
        })
    );

    let ledger = &proposal.result.budget.as_ref().unwrap().items;
    assert_eq!([&ledger.rung, &ledger.group, &ledger.price], ["Level", "Slot", "Price"]);
}

#[test]
fn headers_and_values_say_what_a_column_is() {
    let cases = [
        (TABLE, "name field field stat stat field"),
        ("---,DisplayName,Icon,Heal,EmptyItemId\na,A,a.png,1,b\nb,B,b.png,2,", "id name _ stat field"),
        ("번호,몬스터명,등급,체력,경험치\n1,쥐,D,5,1\n2,곰,C,50,9", "id name field stat field"),
        (
            "id,actions.0.rating,battlerHue,battlerName,name,params.0,params.1,tags.3\n1,5,0,a,A,9,1,\n2,5,9,b,B,8,2,\n3,4,0,c,C,7,3,1",
            "id _ _ _ name stat stat _",
        ),
    ];
    check(&cases, |text| mapping(Enemies, text));
}

#[test]
fn ballasts_own_judgements_are_left_out_of_a_copy() {
    let judgements = ["판정", "비율", "가치"].map(String::from);
    let used = |text| Plan::guess(&table(text), Items, &Project::empty(), &judgements).columns.iter().flatten().count();
    assert_eq!([used("name,판정,비율,가치,hp\na,ok,1,2,3"), used("name,비율,hp\na,1,3")], [2, 3]);
}

#[test]
fn the_same_table_again_changes_nothing() {
    for text in [TABLE, "id,hp\na,1\na,2\n,3"] {
        let once = bring(&Project::empty(), Items, text).result;
        let again = bring(&once, Items, text);
        assert_eq!((again.link.plan.mode, counts(&again)), (Mode::Merge, [0, 0, 0]));
        assert_eq!(again.result.budget, once.budget);
    }
}

#[test]
fn a_merge_changes_only_the_cells_that_it_fills_and_is_logged() {
    let project = project();
    let proposal = bring(&project, Items, "name,armor,attack,Luck\nHood,5,,1\nCape,2,1,2\n");
    assert_eq!(counts(&proposal), [1, 1, 0]);

    let [before, after] = [&project, &proposal.result].map(|own| stored(own, "budget.items.entries"));
    assert_eq!((&after[0], &after[2]["fields"]), (&before[0], &before[2]["fields"]));
    assert_eq!(after[2]["stats"], json!({"Attack": 0, "Armor": 5, "Luck": 1}));
    assert_eq!(
        stored(&proposal.result, "budget.items.stats"),
        json!([{"id": "Attack"}, {"id": "Armor"}, {"id": "Luck"}])
    );

    let mut editor = Editor::new(project);
    editor.apply(&proposal.edit).unwrap();
    assert_eq!(stored(editor.project(), "budget.log.0.after.Armor"), 5);
}

#[test]
fn another_games_table_is_not_merged_for_one_stat_of_the_same_name() {
    assert_eq!(mode(&project(), "Name,Attack\nClub,3\nMace,5\n"), Mode::Replace);
    assert_eq!(mode(&starfall(), "Name,Damage\nClub,3\nMace,5\n"), Mode::NewProject);
    let stats = Vec::from_iter(starfall().budget.unwrap().items.stats.iter().map(|stat| stat.id.clone()));
    assert_eq!(
        mode(&starfall(), &format!("Name,{}\nClub{}\n", stats.join(","), ",3".repeat(stats.len()))),
        Mode::NewProject
    );
    assert_eq!(mode(&project(), "Name,Attack\nClub,3\nHood,5\n"), Mode::Merge);
    assert_eq!(mode(&with(&starfall(), json!({"budget": null})), TABLE), Mode::Replace);
}

#[test]
fn a_replacement_keeps_the_costs_and_the_curve_that_still_apply() {
    let settings =
        json!({"budget.items.stats.Attack.cost": 2, "budget.items.curve": {"by": "Level", "base": 4, "rate": 1}});
    let project = with(&project(), settings);

    let proposal = bring_as(Mode::Replace, &project, Items, "Name,Level,attack\nCape,1,2\nHood,2,5");
    assert_eq!(
        (counts(&proposal), effects(&proposal)),
        ([1, 1, 2], vec!["stats_dropped: Armor".into(), "link_dropped: Fleet.csv".to_owned()])
    );
    assert_eq!(stored(&proposal.result, "budget.items.stats"), json!([{"id": "Attack", "cost": 2}]));
    assert_eq!(stored(&proposal.result, "budget.items.curve.base"), 4);

    let other = bring_as(Mode::Replace, &project, Items, "Name,Luck\nCape,1");
    assert_eq!(effects(&other)[..2], ["curve_dropped: Level", "stats_dropped: Attack, Armor"]);
}

#[test]
fn a_table_with_no_tier_or_slot_is_compared_with_its_median() {
    let project = bring(&Project::empty(), Items, "name,attack\na,10\nb,11\nc,9\nd,10\ne,40").result;
    let budget = project.budget.as_deref().unwrap();
    let fit = budget.fit(Side::Items, &FitOptions::default()).unwrap();
    assert_eq!((fit.compared, budget.items.entries.by_key(fit.outliers[0].key).unwrap().title()), (5, "e"));
    let edits = fit.changes(budget).into_iter().map(|(path, value)| Edit::Set(path, value));
    assert_eq!(stored(&Edit::Batch(edits.collect()).applied_to(&project).unwrap(), "budget.items.curve.by"), "");
}

#[test]
fn a_cell_past_a_limit_does_not_stop_the_rest() {
    let proposal = bring(&Project::empty(), Items, &format!("name,attack\n{},1\nb,1e40", "a".repeat(501)));
    let causes: Vec<_> = proposal.summary.faults.first.iter().map(|fault| &fault.cause).collect();
    assert!(matches!(causes[..], [Cause::Refused(Reason::TooLong { .. }), Cause::Refused(Reason::OutOfRange { .. })]));
    assert_eq!(stored(&proposal.result, "budget.items.entries.b.stats.attack"), "1e40");
}
