use super::*;
use crate::exchange::table::{Options, read};
use crate::project::Project;

fn bring(project: &Project, csv: &str) -> (Choices, Proposal, Project) {
    let table = read(csv.as_bytes(), &Options::default()).unwrap();
    let choices = Choices::guess(&table, Side::Items, project.budget.as_deref(), &[]);
    let proposal = propose(&table, &choices, project.budget.as_deref());
    let result = proposal.edit.applied_to(project).unwrap();
    (choices, proposal, result)
}

fn entries(project: &Project) -> Json {
    project.at(&Side::Items.entries()).unwrap().to_json()
}

const TABLE: &str =
    "Item name,Slot,Level,Attack,Armor,Price\nIce Pick,hand,1,4,,30\nIce Pick,hand,2,lots,1.5,60\nHood,head,2,0,3,55\n";

#[test]
fn a_table_becomes_a_budget_with_its_own_names() {
    let (choices, proposal, project) = bring(&Project::empty(), TABLE);
    assert_eq!(choices.uses, [Use::Name, Use::Field, Use::Field, Use::Stat, Use::Stat, Use::Field].map(Some));
    assert_eq!((proposal.added, proposal.faults), (3, vec![(3, 3)]));
    assert_eq!(
        entries(&project)[1],
        json!({
            "id": "ice_pick_2",
            "name": "Ice Pick",
            "fields": {"Slot": "hand", "Level": 2, "Price": 60},
            "stats": {"Attack": "lots", "Armor": 1.5},
        })
    );

    let ledger = &project.budget.as_ref().unwrap().items;
    assert_eq!([&ledger.rung, &ledger.group, &ledger.price], ["Level", "Slot", "Price"]);
    assert!(ledger.stats.iter().all(|stat| stat.cost.is_none()));
}

#[test]
fn the_same_table_again_changes_nothing() {
    let (.., project) = bring(&Project::empty(), TABLE);
    let (choices, proposal, again) = bring(&project, TABLE);
    assert_eq!((choices.mode, proposal.added, proposal.changed), (Mode::Merge, 0, 0));
    assert_eq!(again, project);
}

#[test]
fn a_merge_changes_only_the_columns_that_it_has() {
    let (.., project) = bring(&Project::empty(), TABLE);
    let (_, proposal, merged) = bring(&project, "name,armor,attack,Luck\nHood,5,,1\nCape,2,1,2\n");
    assert_eq!((proposal.added, proposal.changed), (1, 1));

    let (before, after) = (entries(&project), entries(&merged));
    assert_eq!((&after[0], &after[2]["fields"]), (&before[0], &before[2]["fields"]));
    assert_eq!(after[2]["stats"], json!({"Armor": 5, "Luck": 1}));
    assert_eq!(
        merged.budget.unwrap().items.stats.iter().map(|stat| &stat.id).collect::<Vec<_>>(),
        ["Attack", "Armor", "Luck"]
    );
}

#[test]
fn another_games_table_is_not_merged_for_one_stat_of_the_same_name() {
    let (.., project) = bring(&Project::empty(), TABLE);
    assert_eq!(bring(&project, "Name,Attack\nClub,3\nMace,5\n").0.mode, Mode::NewBudget);
    assert_eq!(bring(&project, "Name,Attack\nClub,3\nHood,5\n").0.mode, Mode::Merge);
}
