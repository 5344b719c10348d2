//! Newer versions of a file.

use super::*;
use crate::exchange::table::{Clock, Decimal};

fn listed(differences: &[Difference]) -> Vec<String> {
    let side = |text: &Option<String>| text.clone().unwrap_or_else(|| "gone".into());
    let line =
        |own: &Difference| format!("{} {} {} {}", own.title, side(&own.old), side(&own.file), side(&own.project));
    differences.iter().map(line).collect()
}

#[test]
fn the_mapping_follows_the_names_of_columns() {
    let linked = LinkedProject::within(&Project::empty(), Roster, "name,a,hp\nMite,1,2\n", |plan| {
        plan.columns = vec![Some("name".into()), Some("cost".into()), None];
    });
    let plan = linked.link.replan(&table(&linked.text), &table("HP,damage,price,A,name\n1,2,3,4,Mite\n"));
    assert_eq!(
        plan.columns.iter().map(|name| name.as_deref().unwrap_or("_")).collect::<Vec<_>>(),
        ["_", "damage", "_", "cost", "name"]
    );
}

#[test]
fn the_files_changes_come_in_and_the_designers_stay() {
    let edits = json!({"spawn.enemies.mite.hp": 35, "spawn.enemies.mite.damage": 2, "spawn.enemies.wisp.id": "spark"});
    let linked = LinkedProject::new(Roster, ROSTER).set(edits).add(json!({"id": "imp", "cost": 5}));
    let new = "id,name,cost,from,to,hp\nbat,Bat,6,0,200,20\nmite,Mite,10,0,300.0,30\nwisp,Wisp,12,90,-1,\n";
    let (after, comparison) = linked.reimport(new, &for_file());

    assert_eq!([comparison.added.first, comparison.removed.first], [["Bat"], ["Ogre"]]);
    assert_eq!(listed(&comparison.changed.first), ["Mite 8 10 8", "Wisp 60 90 60"]);
    assert_eq!((comparison.conflicts.total, comparison.kept), (0, 3));
    let value = |dotted: &str| stored(&after.project, &format!("spawn.enemies.{dotted}"));
    assert_eq!(["mite.cost", "mite.hp", "spark.from", "bat.hp"].map(value), [10, 35, 90, 20]);

    assert_eq!(after.saved(), new.replace(",30\n", ",35\n").replace("wisp,", "spark,") + "imp,,5,,,\n");
    assert_eq!(after.unsaved(), ["damage: Mite"]);
    assert!(!linked.link.holds_in(&after.project) && !after.link.holds_in(&linked.project));
}

#[test]
fn conflicts_are_settled_for_one_side_with_exceptions() {
    let edits = json!({
        "budget.items.entries.pick.stats.Attack": 5,
        "budget.items.entries.pick.fields.Level": 3,
        "budget.items.entries.hood.stats.Armor": 4,
    });
    let linked = LinkedProject::new(Items, ITEMS).set(edits).remove("budget.items.entries.axe");
    let new = "Name,Slot,Level,Attack,Armor\nPick,hand,3,6,\nAxe,hand,2,8,1\n";

    let (after, comparison) = linked.reimport(new, &for_file());
    assert_eq!(listed(&comparison.conflicts.first), ["Pick 4 6 5", "Axe Axe Axe gone", "Hood Hood gone Hood"]);
    assert_eq!(
        (after.saved(), stored(&after.project, "budget.items.entries.axe.stats.Attack")),
        (new.into(), json!(8))
    );

    let (after, _) = linked.reimport(new, &Settlement::default());
    assert_eq!(after.saved(), "Name,Slot,Level,Attack,Armor\nPick,hand,3,5,\nHood,head,2,0,4\n");
    let (after, _) = linked.reimport(new, &Settlement { is_for_file: true, exceptions: [0].into() });
    assert_eq!(after.saved(), new.replace('6', "5"));
}

#[test]
fn a_row_that_both_have_added_or_the_file_has_renamed_is_one_row() {
    let linked =
        LinkedProject::new(Items, ITEMS).add(json!({"id": "x", "name": "Cape", "stats": {"Attack": 1, "Armor": 2}}));
    let new = ITEMS.replace("Axe", "Hatchet") + "Cape,back,1,,3\n";
    let (after, comparison) = linked.reimport(&new, &for_file());
    assert_eq!((comparison.added.total, listed(&comparison.conflicts.first)), (0, vec!["Cape gone 3 2".to_owned()]));
    assert_eq!(stored(&after.project, "budget.items.entries.axe.name"), "Hatchet");
    assert_eq!(after.saved(), new.replace(",,3", ",1,3"));
}

#[test]
fn a_renamed_stat_still_gets_its_column_and_a_new_column_comes_in() {
    let linked = LinkedProject::new(Items, ITEMS)
        .set(json!({"budget.items.stats.Attack.id": "Power"}))
        .remove("budget.items.stats.Armor");
    let new = "Name,Luck,Slot,Level,Attack,Armor\nPick,1,hand,1,9,5\nAxe,,hand,2,7,1\nHood,,head,2,0,3\n";
    let (after, _) = linked.reimport(new, &for_file());
    assert_eq!(stored(&after.project, "budget.items.entries.pick.stats"), json!({"Power": 9, "Luck": 1}));
    assert_eq!(after.saved(), new);
}

#[test]
fn a_boss_takes_its_event_along() {
    let text = "name,tier,from,to\nA,light,0,840\nB,light,0,840\nDuke,boss,300,\nKing,boss,800,\n";
    let new = "name,tier,from,to\nA,light,0,840\nB,boss,200,\nKing,boss,750,\n";
    let (after, comparison) = LinkedProject::new(Roster, text).reimport(new, &for_file());
    let events = after.project.spawn.as_ref().unwrap().events.iter().map(|event| (&*event.enemy, event.at));
    assert_eq!(
        (events.collect::<Vec<_>>(), comparison.summary.orphaned.total),
        (vec![("king", 750.0), ("b", 200.0)], 0)
    );
}

#[test]
fn a_new_wave_comes_in_its_place() {
    let linked = LinkedProject::new(Waves, WAVES).set(json!({"spawn.events.1.every": 2}));
    let new = "Wave,Enemy,Count,Interval,HpMultiplier\n1,rat,10,3.0,1.0\n2,rat,14,3.0,1.2\n3,bat,5,1.0,1.0\n4,king,1,1.0,5.0\n";
    let (after, comparison) = linked.reimport(new, &for_file());
    let events = after
        .project
        .spawn
        .as_ref()
        .unwrap()
        .events
        .iter()
        .map(|own| format!("{} {:?} {:?}", own.enemy, own.times, own.every));
    let expected =
        ["rat Some(10) Some(3.0)", "rat Some(14) Some(2.0)", "bat Some(5) Some(1.0)", "king Some(1) Some(1.0)"];
    assert_eq!(events.collect::<Vec<_>>(), expected);
    assert_eq!(
        (comparison.added.first, comparison.summary.placeholders.first),
        (vec!["bat".to_owned()], vec!["bat".to_owned()])
    );
    assert_eq!((after.saved(), after.outgoing().review.is_reordered), (new.replace("14,3.0", "14,2.0"), false));
}

#[test]
fn a_pool_takes_ranges_policies_and_new_stats() {
    let [pool, grades, ..] = sheets();
    let linked = pool.set(json!({"affixes.pool.slayer.tier_6.max": 22, "affixes.pool.slayer.weight": 65}));
    let lucky = "lucky\tLucky\tUtility\tSuffix\tLuck\t1\t2\t3\t4\t5\t6\texclusive_onlyOne\t\t\t\t10\n";
    let new = POOL.replace("15-20", "16-20").replace("hardcap\t30", "hardcap\t35") + lucky;
    let (after, comparison) = linked.reimport(&new, &for_file());

    assert_eq!(listed(&comparison.conflicts.first), ["Slayer 15-20 16-20 15-22"]);
    let value = |dotted: &str| stored(&after.project, &format!("affixes.{dotted}"));
    let values = ["pool.slayer.tier_6", "stats.CritRatePct.cap", "stats.Luck.policy"].map(value);
    assert_eq!(values, [json!({"min": 16, "max": 20}), json!(35), json!("exclusive_onlyOne")]);
    assert_eq!(after.saved(), new.replace("\t60\n", "\t65\n"));
    assert!(grades.link.holds_in(&after.project));
}

#[test]
fn a_pool_gains_and_loses_tiers_by_the_row() {
    let old = "id,tier,stat,min,max,weight\nlife,1,Life,5,9,100\nlife,2,Life,10,19,100\nedge,1,Crit,1,2,50\n";
    let new = "id,tier,stat,min,max,weight\nlife,2,Life,10,20,100\nlife,3,Life,21,30,100\n";
    let (after, _) = LinkedProject::new(Pool, old).reimport(new, &for_file());
    let pool = stored(&after.project, "affixes.pool");
    assert_eq!(
        ["tier_1", "tier_2", "tier_3"].map(|tier| pool[0][tier]["max"].clone()),
        [Json::Null, json!(20), json!(30)]
    );
    assert_eq!((pool.as_array().unwrap().len(), after.saved()), (1, new.into()));
}

#[test]
fn a_pool_whose_tiers_become_affixes_of_their_own_is_not_compared() {
    let old = "id,tier,stat,min,max,weight\nlife,1,Life,5,9,100\nlife,2,Life,10,19,100\n";
    let (linked, new) = (LinkedProject::new(Pool, old), table(&old.replace("19,100", "19,20")));
    let version = Version { table: &new, plan: &linked.link.plan, name: "", options: &linked.link.options };
    assert_eq!(linked.link.reimport(&table(old), version, &linked.project, &for_file()), Err(ImportRefusal::Reshaped));
}

#[test]
fn an_answer_on_a_number_format_follows_its_column() {
    let mut link = LinkedProject::new(Items, ITEMS).link;
    link.options.answers = vec![(3, Decimal::Comma, Clock::AsWritten)];
    let answers = link.answers_for(&table(ITEMS), &table("Name\tAttack\nPick\t1,250\n"));
    assert_eq!(answers, [(1, Decimal::Comma, Clock::AsWritten)]);
}
