//! What the rows become.

use super::*;

#[test]
fn the_sample_comes_in_as_it_is() {
    let proposal = import(SAMPLE);
    let enemies = outline(&proposal, "enemies", "id weight from to");
    assert!(enemies.starts_with("dust_mite 1 0 180 / spark_drone 1 30 270 / "), "{enemies}");
    assert!(enemies.ends_with(" / siege_barge 0.3 600 840 / hollow_crown 0 0 840"), "{enemies}");
    assert_eq!((proposal.summary.added, assumed(&proposal), proposal.summary.faults.total), (9, vec!["approach"], 0));
    assert_eq!(proposal.result.problems(), []);
    assert_eq!(proposal.result.spawn.unwrap().planned_findings(), []);
}

#[test]
fn every_row_gets_an_id_of_its_own() {
    let cases = [
        ("name,cost\nLight Fighter (Mk.2),1\n해골 전사,2\n!!,3", "light_fighter_mk_2 / 해골_전사 / enemy_3"),
        ("id,cost\n007,1\n9007199254740993,2\nBig Imp,3", "007 / 9007199254740993 / Big Imp"),
        ("id,cost\na,1\na,2\na_2,3\na,4", "a / a_3 / a_2 / a_4"),
        ("id,name,cost\n,Wisp,1\nwisp,Imp,2", "wisp_2 / wisp"),
        ("cost,hp\n1,2\n3,4", "enemy_1 / enemy_2"),
    ];
    check_enemies("id", &cases);
    assert_eq!(import("name,cost\nWisp,1\nwisp,2").summary.renamed.first, [("wisp".into(), "wisp_2".into())]);
}

#[test]
fn windows_become_elapsed_seconds() {
    let cases = [
        ("name,from,to\nA,1:00,2:30\nB,,90\nC,30,\nD,45,-1", "60 150 / 0 90 / 30 840 / 45 840"),
        ("name,from,to\nA,0,100\nB,300,200", "0 100 / 300 200"),
        ("name,from,to\nA,840,600\nB,700,100\nC,,500\nD,200,\nE,90,-1", "0 240 / 140 740 / 0 340 / 640 840 / 750 840"),
        (
            "name,min_time_left,max_time_left\nA,600,840\nB,100,700\nC,500,\nD,-1,200",
            "0 240 / 140 740 / 0 340 / 640 840",
        ),
        ("name,from_remaining,to_remaining\nA,840,600\nB,700,100\nC,100,300", "0 240 / 140 740 / 540 740"),
        ("name,min_time_left,max_time_left\nA,600,840\nB,100,soon", "0 240 / 0? 740"),
        ("name,from\nA,60", "60 840"),
        ("name,cost\nA,5", "0? 840?"),
    ];
    check_enemies("from to", &cases);
}

#[test]
fn a_header_can_say_minutes() {
    let cases = [
        ("name,from_min,to_min\nA,1.5,4\nB,2:30,-1", "90 240 / 150 840"),
        ("name,Start (min),End (minutes)\nA,1,4", "60 240"),
        ("이름,시작(분),종료 시간 (분)\n늑대,1,4분", "60 240"),
        ("name,from,to\n,(min),(min)\nA,1,4", "60 240"),
        ("name,Time (min)\nA,2", "120 840"),
        ("name,TimeMin (min),TimeMax (min)\nA,1,4", "60 240"),
        ("name,start_ms,end_ms\nA,1500,4000", "1.5 4"),
        ("name,TimeMin,TimeMax\nA,1,4", "1 4"),
        ("name,time_min,time_max\nA,1,4", "1 4"),
        ("name,from_12min,to_12min\nA,1,4", "1 4"),
        ("name,from (12 min),to (12 min)\nA,1,4", "1 4"),
        ("이름,시작(12분),종료(12분)\n늑대,1,4", "1 4"),
    ];
    check_enemies("from to", &cases);
}

#[test]
fn what_is_missing_is_assumed_in_proportion() {
    let cases = [
        ("name,cost\nA,12\nB,48\nC,125", "12 12? 1? 45? 1? / 48 48? 0.5? 180? 4? / 125 125? 0.31? 470? 10?"),
        ("name,points\nA,24", "24? 24 1? 90? 2?"),
        ("name,hp\nA,90", "24? 24? 1? 90 2?"),
        ("name,cost,points\nA,0,48", "0 48 1? 180? 4?"),
        ("name,cost,weight\nA,12,80\nB,48,", "12 12? 80 45? 1? / 48 48? 40? 180? 4?"),
        ("name\nA", "12? 12? 1? 45? 1?"),
    ];
    check_enemies("cost points weight hp damage", &cases);
    check_enemies("approach pack max_alive", &[("name,pack,max_alive\nA,3,8\nB,,", "4? 3 8 / 4? 1 null")]);
    assert_eq!(assumed(&import("name,hp,from,cost\nA,5,,1\nB,,9,2")), ["points", "weight", "hp", "damage", "approach"]);
}

#[test]
fn a_faulty_cell_is_reported_and_the_rest_comes_in() {
    let proposal = import("name,cost,hp,pack\nA,12,lots,2\n\nB,-3,90,1.5");
    assert_eq!(outline(&proposal, "enemies", "cost hp pack"), "12 45? 2 / 24? 90 1");

    let fault = |line, column, text: &str, cause| CellProblem { line, column: Some(column), text: text.into(), cause };
    let expected = [
        fault(2, 2, "lots", Cause::NotANumber),
        fault(4, 1, "-3", Cause::Refused(Reason::OutOfRange { value: -3.0, min: 0.0, max: 1e12, unit: Unit::Plain })),
        fault(4, 3, "1.5", Cause::Refused(Reason::NotWhole { value: 1.5 })),
    ];
    assert_eq!(proposal.summary.faults.first, expected);
}

#[test]
fn bosses_become_events() {
    let cases = [
        ("name,from,to\nA,0,840\nKing,,", "King: 1? / 0: king 810? 30"),
        ("name,from,to\nA,0,840\nB,0,840\nDuke,,\nKing,,", "Duke King: 1? / 1? / 0 / 0: duke 670? 30 / king 810? 30"),
        ("name,from,to\nA,0,600\nKing,600,-1", "King: 1? / 0: king 600 30"),
        ("name,from,to\nA,600,300\nB,400,0\nKing,0,0", "King: 1? / 1? / 0: king 600 30"),
        ("name,from,to\nA,0,840\nB,300,300\nC,soon,", ": 1? / 1? / 1?: "),
        ("name,from,to\nA,,\nB,,\nC,60,840", ": 1? / 1? / 1?: "),
    ];
    check(&cases, |text| {
        let proposal = import(text);
        let (weights, events) =
            (outline(&proposal, "enemies", "weight"), outline(&proposal, "events", "enemy at warning"));
        format!("{}: {weights}: {events}", proposal.summary.bosses.first.join(" "))
    });

    let declined = import_into(&starfall(), "name,cost,to\nA,10,840\nKing,1000,", |plan| plan.bosses_as_events = false);
    assert_eq!(outline(&declined, "enemies", "weight"), "1? / 0.1?");
    assert_eq!(
        (outline(&declined, "events", "at"), declined.summary.bosses.first),
        (String::new(), vec!["King".to_owned()])
    );
}

#[test]
fn what_cannot_come_in_is_named() {
    let outcome = |text: &str| match propose(&table(text), &guess(text), &starfall(), "", &Options::default()) {
        Ok(proposal) => proposal.summary.added.to_string(),
        Err(error) => error.to_string(),
    };
    let rows = |count| format!("name,cost\n{}", "Wisp,1\n".repeat(count));
    let cases = [
        ("name,cost", "the table has no rows"),
        ("a,b\n1,2", "no column is mapped"),
        (&rows(2_000), "2000"),
        (&rows(2_001), "the list can have 2000 rows"),
    ];
    check(&cases, outcome);
}

#[test]
fn a_row_that_is_called_a_boss_is_one_unless_it_has_a_window() {
    let cases = [
        ("이름,등급,등장 시간,퇴장 시간\n쥐,일반,0:00,10:00\n용,보스,9:00,", "1? / 0: 540"),
        ("name,tier,from,to\nA,Light,0,840\nKing, BOSS ,300,300", "1? / 0: 300"),
        ("name,tier,from,to\nA,Light,0,840\nKing,Boss,300,-1", "1? / 0: 300"),
        ("name,tier,cost\nA,Light,12\nKing,Boss,100", "1? / 0: 810?"),
        ("name,tier,from,to\nA,Light,0,840\nKing,Boss,300,400", "1? / 1?: "),
        ("name,tier,from,to\nA,Light,0,840\nGuard,Boss escort,300,", "1? / 1?: "),
        ("name,tier,from,to\nA,Light,0,840\nBoss,Light,300,", "1? / 1?: "),
    ];
    check(&cases, |text| {
        let proposal = import(text);
        format!("{}: {}", outline(&proposal, "enemies", "weight"), outline(&proposal, "events", "at"))
    });
}
