//! What is written for an edit.

use super::*;
use crate::budget::{Budget, Side};
use crate::exchange::table::CellChange;
use crate::param::path;
use crate::systems::budget::{Column, move_column};
use crate::systems::spawn::stretch;

/// Each edit, made alone, replaces the one piece of text by the other.
#[track_caller]
fn check(linked: &LinkedProject, cases: &[(Json, &str, &str)]) {
    assert_eq!(linked.saved(), linked.text);
    for (edit, before, after) in cases {
        assert!(linked.text.contains(before), "{before}");
        assert_eq!(linked.set(edit.clone()).saved(), linked.text.replace(before, after), "{edit}");
    }
}

#[test]
fn one_edit_to_a_roster_is_one_cell() {
    let cases = [
        (json!({"spawn.enemies.mite.cost": 9}), "Mite,8", "Mite,9"),
        (json!({"spawn.enemies.mite.id": "flea"}), "mite,", "flea,"),
        (json!({"spawn.enemies.mite.to": 840}), "0,300,30", "0,-1,30"),
        (json!({"spawn.enemies.wisp.to": 500}), "60,-1", "60,500"),
        (json!({"spawn.enemies.wisp.hp": 50}), "-1,\n", "-1,50\n"),
        (json!({"spawn.enemies.ogre.hp": 200}), "lots", "200"),
    ];
    check(&LinkedProject::new(Roster, ROSTER), &cases);
}

#[test]
fn times_go_back_on_the_files_clock() {
    let countdown = "name,cost,TimeMin,TimeMax\nA,5,600,840\nB,9,200,700\nC,20,0,300\n";
    let cases = [
        (json!({"spawn.enemies.b.from": 100}), "200,700", "200,740"),
        (json!({"spawn.enemies.b.to": 540}), "200,700", "300,700"),
    ];
    check(&LinkedProject::new(Roster, countdown), &cases);

    let cases = [
        (json!({"spawn.enemies.a.from": 90}), "A,1,", "A,1.5,"),
        (json!({"spawn.enemies.b.from": 200}), "2:30", "3:20"),
        (json!({"spawn.enemies.c.from": 790}), "C,3,", "C,13.1666666666667,"),
    ];
    check(&LinkedProject::new(Roster, "name,from (min),to (min)\nA,1,14\nB,2:30,14\nC,3,14\n"), &cases);
}

#[test]
fn a_stretched_run_leaves_open_ends_open() {
    let linked = LinkedProject::new(Roster, "name,from,to\nA,,420\nB,60,-1\nC,120,\n");
    let halved = linked.edit(stretch(&linked.project, 420.0).unwrap());
    assert_eq!(halved.saved(), "name,from,to\nA,,210\nB,30,-1\nC,60,\n");
}

#[test]
fn a_bosss_time_is_its_events() {
    let linked =
        LinkedProject::new(Roster, "name,tier,from,to\nA,light,0,840\nB,light,0,840\nDuke,boss,300,300\nKing,boss,,\n");
    let cases = [
        (json!({"spawn.events.0.at": 320}), "300,300", "320,320"),
        (json!({"spawn.events.1.at": 700}), "King,boss,,", "King,boss,700,"),
    ];
    check(&linked, &cases);

    // With a time, this row would be read as an ordinary enemy.
    let moved = LinkedProject::new(Roster, "name,from,to\nA,0,840\nKing,,\n").set(json!({"spawn.events.0.at": 700}));
    assert_eq!((moved.saved(), moved.unsaved()), (moved.text.clone(), vec!["at: King".to_owned()]));
}

#[test]
fn rows_are_added_and_removed_and_an_undo_writes_them_back() {
    let linked = LinkedProject::new(Roster, ROSTER);
    let edited =
        linked.remove("spawn.enemies.mite").add(json!({"id": "imp", "name": "Imp", "cost": 5, "from": 0, "to": 90}));
    let Review { added, removed, .. } = edited.outgoing().review;
    assert_eq!([added.first, removed.first], [["Imp"], ["Mite"]]);

    let saved = edited.save_with(false);
    assert_eq!(saved.text, ROSTER.replace("mite,Mite,8,0,300,30\n", "") + "imp,Imp,5,0,90,\n");
    assert_eq!(saved.set(json!({"spawn.enemies.imp.cost": 6})).saved(), saved.text.replace("Imp,5", "Imp,6"));
    let undone = LinkedProject { project: linked.project, ..saved };
    assert_eq!(undone.saved(), ROSTER.replace("mite,Mite,8,0,300,30\n", "") + "mite,Mite,8,0,300,30\n");
}

#[test]
fn an_edit_with_no_column_is_reported_until_it_gets_one() {
    let linked =
        LinkedProject::new(Roster, ROSTER).set(json!({"spawn.enemies.wisp.damage": 3, "spawn.enemies.mite.cost": 9}));
    let saved = linked.save_with(false);
    assert_eq!([linked.unsaved(), saved.unsaved()], [["damage: Wisp"]; 2]);

    let widened = saved.save_with(true);
    assert_eq!(table(&widened.text).rows[1].cells[6], "3");
    assert_eq!(widened.unsaved(), [""; 0]);
    assert_eq!(widened.set(json!({"spawn.enemies.wisp.damage": 4})).saved(), widened.text.replace(",,3", ",,4"));
}

#[test]
fn a_merge_writes_only_its_own_rows_and_what_changed_since() {
    let text = "id,cost,hp\nlight_fighter,15,\nwisp,48,\n";
    let linked = LinkedProject::within(&starfall(), Roster, text, |plan| plan.mode = Mode::Merge);
    assert_eq!((linked.outgoing().review.unlinked, linked.unsaved()), (5, vec![]));
    let cases = [
        (json!({"spawn.enemies.light_fighter.hp": 50}), "15,", "15,50"),
        (json!({"spawn.enemies.medium_bomber.cost": 1}), "id", "id"),
    ];
    check(&linked, &cases);
}

#[test]
fn waves_go_back_as_counts_and_intervals() {
    let linked = LinkedProject::new(Waves, WAVES);
    let cases = [
        (json!({"spawn.events.1.times": 15}), "12,", "15,"),
        (json!({"spawn.events.2.hp_multiplier": 4}), "5.0", "4.0"),
        (json!({"spawn.events.0.every": 2.5}), "10,3.0", "10,2.5"),
        (json!({"spawn.events.0.enemy": "king"}), "1,rat", "1,king"),
        (json!({"spawn.enemies.rat.id": "vole"}), "rat", "vole"),
    ];
    check(&linked, &cases);

    let added = linked.add(json!({"enemy": "rat", "start": "after_end", "count": 1, "every": 2, "times": 20}));
    assert_eq!(added.saved(), format!("{WAVES}4,rat,20,2.0,1.0\n"));
    let odd = linked.set(json!({"spawn.events.0.count": 2, "spawn.events.1.delay": 9, "spawn.events.2.pause": true}));
    assert_eq!(odd.unsaved(), ["delay: rat", "count: rat", "pause: king"]);
    let moved = linked.edit(Edit::Move { row: path(&linked.project, "spawn.events.2"), to: 0 });
    assert_eq!([&linked, &moved].map(|linked| linked.outgoing().review.is_reordered), [false, true]);
}

#[test]
fn a_budgets_columns_follow_their_stats() {
    let linked = LinkedProject::new(Items, ITEMS);
    let cases = [
        (json!({"budget.items.entries.pick.stats.Armor": 2}), "4,\n", "4,2\n"),
        (json!({"budget.items.entries.axe.stats.Attack": null}), "7,1", ",1"),
        (json!({"budget.items.entries.hood.name": "Cowl"}), "Hood", "Cowl"),
        (json!({"budget.items.entries.hood.fields.Slot": "neck"}), "head", "neck"),
    ];
    check(&linked, &cases);

    let renamed = linked.set(json!({"budget.items.stats.Attack.id": "Power"}));
    assert_eq!(renamed.set(json!({"budget.items.entries.axe.stats.Power": 8})).saved(), ITEMS.replace('7', "8"));
    let dropped = linked.remove("budget.items.stats.Armor");
    assert_eq!((dropped.saved(), dropped.outgoing().review.adrift), (ITEMS.into(), vec![4]));
    let undone = LinkedProject { project: linked.project.clone(), ..dropped.save_with(false) };
    assert_eq!(undone.set(json!({"budget.items.entries.hood.stats.Armor": 5})).saved(), ITEMS.replace('3', "5"));
    assert_eq!(linked.edit(move_column(Side::Items, "Level", Column::Stat)).saved(), ITEMS);

    let stat = Edit::Insert { list: path!(Budget.items.stats), index: 9, row: json!({"id": "Luck"}) };
    let lucky = linked
        .edit(stat)
        .set(json!({"budget.items.entries.axe.stats.Luck": 1, "budget.items.entries.axe.status": "cut"}));
    assert_eq!(lucky.unsaved(), ["status: Axe", "Luck: Axe"]);
    let widened = lucky.save_with(true);
    assert!(widened.text.contains("Armor,Luck\n") && widened.text.contains("7,1,1\n"), "{}", widened.text);
    assert_eq!(widened.unsaved(), ["status: Axe"]);
}

#[test]
fn each_sheet_goes_back_on_its_own() {
    let [pool, grades, prestige, builds] = sheets();
    let cases = [
        (json!({"affixes.pool.slayer.tier_6.max": 22}), "15-20", "15-22"),
        (json!({"affixes.pool.swift.position": "prefix"}), "Suffix\tAttackSpeedPct", "Prefix\tAttackSpeedPct"),
        (json!({"affixes.stats.CritRatePct.cap": 35}), "hardcap\t30", "hardcap\t35"),
    ];
    check(&pool, &cases);
    check(&grades, &[(json!({"affixes.grades.Rare.roll_max": 1.15}), "110", "115")]);
    check(&prestige, &[(json!({"affixes.prestige.vigor.per_level": 0.4}), "0.3", "0.4")]);
    check(&builds, &[(json!({"affixes.builds.early.affix_totals.BossDmgPct": 40}), "36", "40")]);

    let renamed = builds.set(json!({"affixes.stats.BossDmgPct.id": "Boss"}));
    assert_eq!((renamed.saved(), renamed.outgoing().review.adrift), (BUILDS.into(), vec![6]));
}

#[test]
fn a_pool_keeps_its_own_shape_and_words() {
    let text = "이름,위치,스탯,최소,최대,중첩,enabled\n날카로운,접두,공격,1,3,additive,\n단단한,접미,방어,2,4,additive,no\n무딘,접두,공격,1,1,additive,\n";
    let linked = LinkedProject::new(Pool, text);
    let cases = [
        (json!({"affixes.pool.단단한.tier_6.max": 5}), "2,4", "2,5"),
        (json!({"affixes.pool.무딘.position": "suffix"}), "무딘,접두", "무딘,접미"),
        (json!({"affixes.stats.공격.policy": "exclusive_onlyOne"}), "additive,\n", "exclusive_onlyOne,\n"),
        (json!({"affixes.pool.단단한.can_roll": true}), ",no", ","),
    ];
    check(&linked, &cases);
    assert_eq!(linked.set(json!({"affixes.pool.무딘.tier_2.max": 9})).unsaved(), ["tier_2: 무딘"]);
    let copy =
        Edit::duplicate(&linked.project, &path(&linked.project, "affixes.pool.무딘"), |_| "녹슨".into()).unwrap();
    let copied = linked.edit(copy);
    assert_eq!((copied.saved(), copied.unsaved()), (format!("{text}녹슨,접두,공격,1,1,additive,\n"), vec![]));

    let tiers = "id,tier,stat,min,max,weight\nlife,1,Life,5,9,100\nedge,1,Crit,1,2,50\nlife,2,Life,10,19,100\n";
    let cases = [
        (json!({"affixes.pool.life.weight": 80}), "100", "80"),
        (json!({"affixes.pool.life.tier_1": null}), "life,1,Life,5,9,100\n", ""),
        (json!({"affixes.pool.edge.tier_2": {"min": 3, "max": 4}}), "19,100\n", "19,100\nedge,2,Crit,3,4,50\n"),
    ];
    check(&LinkedProject::new(Pool, tiers), &cases);
}

#[test]
fn a_formula_that_was_left_alone_is_still_an_edit() {
    let linked = LinkedProject::new(Roster, ROSTER).set(json!({"spawn.enemies.mite.cost": 9}));
    let (old, outgoing) = (table(ROSTER), linked.outgoing());
    assert_eq!(outgoing.titles, [(2, "Mite".to_owned())].into());

    let mut saved = save_back(ROSTER.as_bytes(), &linked.link.options, &Default::default(), false).unwrap();
    saved.formulas.push(CellChange { line: 2, column: 2, before: "8".into(), after: "9".into() });
    let (link, _) = linked.link.after_save(&old, &linked.project, &outgoing, &saved).unwrap();
    assert_eq!(link.patch(&old, &linked.project, false).unwrap().patch, outgoing.patch);
}
