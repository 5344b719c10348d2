use serde_json::json;

use crate::exchange::import::Destination::{Roster, Waves};
use crate::exchange::import::tests::{bring, bring_as, check, counts, mapping, stored, try_bring};
use crate::exchange::import::{Cause, Mode};
use crate::param::{Reason, Segment};
use crate::problem::Code;
use crate::project::Project;
use crate::spawn::{Summary, measured_findings};
use crate::systems::spawn::{Plan, SpawnSurvey};
use crate::testing::{assert_near, starfall, with};

const WAVES: &str =
    "Wave,EnemyID,Count,SpawnInterval,HpMultiplier\n1,7,4,2.0,6.0\n2,7,4,2.0,1.1\n3,7,4,2.0,1.2\n4,8,1,1.0,9.0";

fn timeline(project: &Project) -> String {
    let planned = project.spawn.as_ref().unwrap().planned_events();
    planned.iter().map(|own| format!("{}-{}", own.first, own.last)).collect::<Vec<_>>().join(" ")
}

#[test]
fn headers_name_the_uses() {
    let cases = [
        (WAVES, "wave enemy count interval hp_multiplier"),
        (
            "웨이브,몬스터,수량,소환 간격(초),시작 시간,체력 배율\n1,쥐,5,1,0,1",
            "wave enemy count interval start hp_multiplier",
        ),
        ("Round,Enemy Type,Amount,Delay,Reward\n1,rat,5,3,10", "wave enemy count delay _"),
    ];
    check(&cases, |text| mapping(Waves, text));
}

#[test]
fn waves_with_no_times_run_one_after_another_in_a_project_of_their_own() {
    let proposal = bring(&starfall(), Waves, WAVES);
    let spawn = proposal.result.spawn.as_deref().unwrap();
    assert_eq!((timeline(&proposal.result), spawn.duration), ("0-6 11-17 22-28 33-33".into(), 70.0));
    assert_eq!((&spawn.director, &*proposal.summary.placeholders.first), (&None, &["7".to_owned(), "8".into()][..]));
    assert!(spawn.enemies[0].notes.is_assumed("hp") && spawn.events[1].notes.is_assumed("delay"));
    assert_eq!(proposal.result.problems(), []);

    let findings: Vec<_> = spawn.planned_findings().into_iter().map(|own| (own.code, own.path)).collect();
    let first = Waves.list().row(spawn.events.key(0).unwrap());
    assert_eq!(findings, [(Code::WaveOutOfLine, first.join(Segment::Field("hp_multiplier")))]);
}

#[test]
fn waves_leave_a_rosters_boss_and_its_file_alone() {
    const ROSTER: &str = "Name,Cost,Start,End\nNewt,5,0:00,9:00\nToad,9,2:00,14:00\nCroc,400,,";
    let roster = bring(&starfall(), Roster, ROSTER);
    let both = bring(&roster.result, Waves, WAVES).result;

    let enemies: Vec<_> = both.spawn.as_ref().unwrap().events.iter().map(|event| event.enemy.as_str()).collect();
    assert_eq!(enemies, ["croc", "7", "7", "7", "8"]);
    assert!(timeline(&both).ends_with(" 0-6 11-17 22-28 33-33"), "{}", timeline(&both));
    let table = crate::exchange::import::tests::table(ROSTER);
    assert_eq!(roster.link.patch(&table, &both, false).unwrap().patch, Default::default());
}

#[test]
fn the_columns_set_the_times() {
    let cases = [
        ("wave,enemy,count,interval\n1,a,3,1\n1,b,2,1\n,c,2,0\n2,a,2,4", "0-2 2-3 3-3 8-12"),
        ("time (min),enemy,count\n0.5,a,3\n2,b,2\n,a,1", "30-30 120-120 125-125"),
        ("wave,enemy,count,delay\n1,a,3,2\n2,b,2,0\n3,a,1,20", "2-2 2-2 22-22"),
    ];
    check(&cases, |text| timeline(&bring(&Project::empty(), Waves, text).result));

    let text = "wave,enemy,count\n1,a,3\n1,b,2\n2,a,1";
    let result = try_bring(&Project::empty(), Waves, text, |plan| plan.waits_for_clear = true).unwrap().result;
    assert_eq!(
        [1, 2].map(|index| stored(&result, &format!("spawn.events.{index}.start"))),
        ["after_end", "after_clear"]
    );
}

fn waiting_for_clears(project: &Project, text: &str) -> Project {
    try_bring(project, Waves, text, |plan| plan.waits_for_clear = true).unwrap().result
}

fn study(project: &Project, player: usize) -> Summary {
    let plan = Plan { seed: 1, runs: 200, player, everything: false };
    SpawnSurvey::of(project.spawn.clone().unwrap(), plan).finish().summary(player).unwrap()
}

#[test]
fn a_wave_of_two_rows_is_cleared_when_both_are_dead() {
    let text =
        "Wave,Enemy,Count,Start,Delay,HP multiplier\n1,Ogre,1,0:05,,10\n1,Slime,3,,,1\n2,Bat,4,,2,1\n3,Orc,2,2:00,,1";
    let project = waiting_for_clears(&Project::empty(), text);
    let second_wave = |project: &Project| study(project, 1).events[2].first_firing.unwrap().mean;
    // DPS rises from 10 by a third a second. From 9 s on it has dealt the ogre's 450 by 35.0 s.
    assert_near(second_wave(&with(&project, json!({"spawn.players.average.spread": 0}))), 37.0, 0.15);
    assert_near(second_wave(&project), 37.0, 1.0);
}

#[test]
fn the_run_is_long_enough_for_every_wave_that_waits_for_a_clear() {
    let counts = [5, 8, 8, 10, 10, 12, 12, 12, 12, 1].iter().zip(1..);
    let rows = counts.map(|(count, wave)| format!("{wave},slime,{count},3\n"));
    let text = format!("Wave,Enemy,Count,Delay\n{}", rows.collect::<String>());
    let short = bring(&Project::empty(), Waves, "Wave,Enemy,Count\n1,slime,2").result;

    for before in [Project::empty(), short] {
        let project = waiting_for_clears(&before, &text);
        let spawn = project.spawn.as_deref().unwrap();
        for summary in [0, 1, 2].map(|player| study(&project, player)) {
            assert_eq!(Vec::from_iter(summary.events.iter().map(|event| event.met)), [200; 10]);
            assert_eq!(measured_findings(spawn, &summary), []);
        }
        let last = study(&project, 0).events[9].first_firing.unwrap().mean;
        assert!((30.0..60.0).contains(&(spawn.duration - last)), "{last} of {}", spawn.duration);
    }
}

#[test]
fn a_wave_that_nobody_can_clear_does_not_draw_the_run_out() {
    let text = "Wave,Enemy,Count,HP multiplier\n1,wall,1,1000000\n2,bat,4,1";
    assert_eq!(waiting_for_clears(&Project::empty(), text).spawn.unwrap().duration, 40.0);
}

#[test]
fn a_faulty_cell_is_reported_and_its_count_assumed() {
    let proposal = bring(&Project::empty(), Waves, "wave,enemy,count,interval\n1,a,many,2\n2,a,5,0.001\n3,a,5,1");
    let causes: Vec<_> = proposal.summary.faults.first.iter().map(|fault| fault.cause.clone()).collect();
    assert_eq!(causes, [Cause::NotANumber, Cause::Refused(Reason::ShorterThanTick { tick: 0.1 })]);
    assert_eq!(stored(&proposal.result, "spawn.events.0")["assumed"], json!(["times"]));
    assert_eq!(stored(&proposal.result, "spawn.events.1.count"), 5);
}

#[test]
fn waves_of_the_projects_enemies_replace_its_events_and_may_lengthen_its_run() {
    let proposal = bring(&starfall(), Waves, "start,enemy,count\n60,Light Fighter,5\n900,warden,1");
    assert_eq!((proposal.link.plan.mode, counts(&proposal)), (Mode::Replace, [0, 2, 1]));
    assert_eq!((proposal.summary.duration, timeline(&proposal.result)), (Some(930.0), "60-60 900-900".into()));
    assert_eq!(stored(&proposal.result, "spawn.events.0.enemy"), "light_fighter");
    assert!(proposal.result.spawn.unwrap().director.is_some());
}

#[test]
fn a_merge_finds_an_event_by_its_wave_or_its_time() {
    let project = bring(&Project::empty(), Waves, WAVES).result;
    let proposal = bring_as(Mode::Merge, &project, Waves, "wave,enemy,count\n2,7,6\n5,7,3");
    assert_eq!((counts(&proposal), timeline(&proposal.result)), ([1, 1, 0], "0-6 11-21 26-32 37-37 42-42".into()));

    let timed = bring_as(Mode::Merge, &starfall(), Waves, "start,enemy,count\n240,warden,2\n300,warden,1");
    assert_eq!((counts(&timed), stored(&timed.result, "spawn.events.0.count")), ([1, 1, 0], json!(2)));
}

#[test]
fn a_roster_fills_in_the_placeholders() {
    let project = bring(&Project::empty(), Waves, WAVES).result;
    let proposal = bring(&project, Roster, "id,name,hp\n7,Rat,20\n8,King,900");
    assert_eq!((proposal.link.plan.mode, counts(&proposal)), (Mode::Merge, [0, 2, 0]));
    assert_eq!(
        (proposal.result.source(Waves), timeline(&proposal.result)),
        (project.source(Waves), timeline(&project))
    );
}
