//! One sheet, through a plan.

use super::*;
use crate::exchange::import::tests::{bring, bring_as, counts, effects, mapping, try_bring};
use crate::exchange::import::{Cause, ImportRefusal, Mode};

#[test]
fn korean_headers_are_known() {
    let text =
        "어픽스 ID,이름,분류,위치,스탯,티어1,티어2 최소,가중치,적용 부위,비고\na,날,공격,접두,힘,1-2,3,100,무기,x";
    let uses = "affix_id name category affix_type stat_key tier_1 tier_2_min slot_weight required_item_class _";
    assert_eq!(mapping(Destination::Pool, text), uses);
}

#[test]
fn a_pool_that_is_mapped_by_hand_is_exported_as_it_came() {
    let text = "Wort,Wert,von,bis,Chance,level\nScharf,Angriff,1,3,50,hoch\nHart,Abwehr,2,4,20,tief\n";
    let Err(ImportRefusal::Faults(faults)) = try_bring(&Project::empty(), Destination::Pool, text, |_| {}) else {
        panic!()
    };
    assert_eq!(faults.total, 3);

    let uses = ["name", "stat_key", "min", "max", "slot_weight"].map(|name| Some(name.to_owned()));
    let proposal = try_bring(&Project::empty(), Destination::Pool, text, |plan| plan.columns = uses.into()).unwrap();
    assert_eq!(stored(&proposal.result, "pool.hart.tier_1"), json!({"min": 2, "max": 4}));
    assert_eq!(proposal.summary.left_out.first, [5]);
    assert_eq!(texts(&with(&proposal.result, json!({"affixes.pool.hart.weight": 25}))), [text.replace("20", "25")]);
}

#[test]
fn a_flat_stat_gets_a_base_and_those_that_count_towards_nothing_are_named() {
    let text = "이름,스탯,최소,최대,가중치,적용 방식\n날,힘,1,3,50,고정\n빠른,속도,2,4,20,%\n";
    let noted = |text: &str| effects(&bring(&Project::empty(), Destination::Pool, text));
    assert_eq!(noted(text), ["axes_lacking: 힘, 속도"]);
    let affixes = bring(&Project::empty(), Destination::Pool, text).result.affixes.unwrap();
    assert_eq!(Vec::from_iter(affixes.stats.iter().map(|stat| stat.flat_base)), [Some(10.0), None]);

    let text = "name,stat,min,max,category,flat_base,mode\nKeen,power,1,3,Offensive,40,Flat\n";
    assert_eq!(noted(text), [""; 0]);
}

#[test]
fn every_error_is_listed_at_its_cell() {
    let text = POOL.replace("15-20", "20-15").replace("\t70\n", "\tmany\n");
    let obstacle = try_bring(&Project::empty(), Destination::Pool, &text, |_| {}).unwrap_err();
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&obstacle).unwrap()).as_ref(), Ok(&obstacle));

    let ImportRefusal::Faults(faults) = obstacle else { panic!() };
    let listed = faults.first.iter().map(|fault| match &fault.cause {
        Cause::Problem(problem) => format!("{} {:?} {} {}", fault.line, fault.column, fault.text, problem.code.name()),
        other => format!("{other:?}"),
    });
    let expected =
        ["3 Some(10) 20-15 range_reversed", "5 Some(15) many cell_unreadable", "6 Some(15) many cell_unreadable"];
    assert_eq!(listed.collect::<Vec<_>>(), expected);
}

#[test]
fn a_merge_changes_the_filled_cells_and_adds_the_rest() {
    let project = import(&EXAMPLE, None);
    let weights = bring_as(Mode::Merge, &project, Destination::Pool, "id,weight,t6\nslayer,65,\nswift,,7-9");
    assert_eq!(counts(&weights), [0, 2, 0]);
    let expected = POOL.replace("\t60\n", "\t65\n").replace("5-6\t6-8", "5-6\t7-9");
    assert_eq!(texts(&weights.result), [&expected, GRADES, PRESTIGE, BUILDS]);

    let text = "id,stat,t1,policy,cap\nlucky,Luck,1-2,additive_hardcap,9\nkeen,CritRatePct,,,35";
    let added = bring_as(Mode::Merge, &project, Destination::Pool, text);
    assert_eq!((counts(&added), effects(&added)), ([1, 0, 0], vec![]));
    assert_eq!(["stats.Luck.cap", "stats.CritRatePct.cap"].map(|own| stored(&added.result, own)), [9, 35]);

    let builds = bring_as(Mode::Merge, &project, Destination::Builds, "id,affix.BossDmgPct\nearly,40\nlate,90");
    assert_eq!(counts(&builds), [1, 1, 0]);
    assert_eq!(
        ["AttackPct", "BossDmgPct"].map(|own| stored(&builds.result, &format!("builds.early.affix_totals.{own}"))),
        [18, 40]
    );
}

#[test]
fn a_replacement_says_what_else_it_affects() {
    let gear = json!([{"grade": "Rare", "affixes": [{"affix": "slayer"}]}]);
    let edits = json!({
        "affixes.builds": [{"id": "worn", "items": gear}],
        "affixes.switches.sets": [{"grade": "Rare", "stat": "AttackPct"}],
    });
    let project = with(&import(&EXAMPLE, None), edits);
    let grades = bring(&project, Destination::Grades, &GRADES.replace("Rare", "Epic"));
    assert_eq!(
        (counts(&grades), effects(&grades)),
        ([1, 0, 1], vec!["builds_broken: worn".into(), "sets_dropped: Rare".to_owned()])
    );

    let pool = bring(&project, Destination::Pool, &POOL.replace("AttackSpeedPct", "Haste"));
    assert_eq!((counts(&pool), effects(&pool)), ([0, 1, 0], vec!["stats_dropped: AttackSpeedPct".to_owned()]));
}
