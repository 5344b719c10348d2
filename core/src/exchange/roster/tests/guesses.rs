//! The first plan.

use super::*;

fn mapping(plan: &Plan) -> String {
    plan.columns.iter().map(|field| field.as_deref().unwrap_or("_")).collect::<Vec<_>>().join(" ")
}

#[test]
fn headers_name_the_fields() {
    let cases = [
        ("EnemyName,spawn_cost,point,MaxHP,ATK,Spawn Weight", "name cost points hp damage weight"),
        ("Enemy,EnemyID,Approach (s),PackSize,max_alive", "name id approach pack max_alive"),
        ("이름,비용,존재 점수,가중치,시작 시간,종료 시간,체력,공격력", "name cost points weight from to hp damage"),
        ("몬스터명,소환비용,최대체력,등장시간(초),퇴장시간(초),구분", "name cost hp from to _"),
        ("Name,Tier,Comment,HP Regen,Attack Speed,Costume,time_to_kill,Total", "name _ _ _ _ _ _ _"),
        ("이름,등장,퇴장", "name from to"),
        ("Name,Spawn,Despawn", "name from to"),
        ("Name,Spawn,HP", "name _ hp"),
        ("Name,Spawn,From,To", "name _ from to"),
        ("Name,Attack,Damage,HP,HP", "name _ damage hp _"),
        ("Name,Hit Point,Kill Points", "name hp _"),
        ("Name,HP,Contact Dmg", "name hp damage"),
        ("Name,MaxHP,TimeMax,TimeMin", "name hp to from"),
        ("name,from_s_12min,from_s_8min,to_s_8min,to_s_12min", "name from _ _ to"),
        ("name,start_easy,end_easy,start_hard,end_hard", "name from to _ _"),
        ("name,level_from,level_to,min_damage,max_damage,SpawnTime", "name _ _ _ _ from"),
    ];
    check(&cases, |header| mapping(&guess(&format!("{header}\nWisp{}", ",1".repeat(header.matches(',').count())))));
}

#[test]
fn labels_and_values_name_the_rest() {
    let cases = [
        ("id,a,b,c\n번호,이름,비용,체력\n1,늑대,5,20\n2,곰,9,50", "id name cost hp"),
        (",Time,\nName,Min,Max\nWisp,0,60", "name from to"),
        ("name,cost,hp\nWisp,low,20\nImp,high,30", "name _ hp"),
        ("light,Wisp,12\nlight,Imp,24\nlight,Bat,30", "_ name _"),
        ("Comment,Ship,Cost\nsmall,Wisp,12\nlarge,Imp,24", "_ name cost"),
        ("id,art,cost\na,wisp.png,12\nb,imp.png,24", "id _ cost"),
        (SAMPLE, "name cost points weight from to hp damage _"),
    ];
    check(&cases, |text| mapping(&guess(text)));
}

#[test]
fn the_data_or_the_header_shows_which_way_time_runs() {
    let cases = [
        ("name,cost,from,to\nA,5,0,200\nB,9,100,400\nC,20,300,600", "Elapsed"),
        ("name,cost,from,to\nA,5,400,600\nB,9,200,500\nC,20,0,300", "Elapsed"),
        ("name,cost,TimeMin,TimeMax\nA,5,400,600\nB,9,200,500\nC,20,0,300", "Remaining"),
        ("name,from,to\nA,600,400\nB,500,200\nC,300,-1", "Remaining"),
        ("name,from,to\nA,0,400\nB,500,200\nC,300,600", "Elapsed"),
        ("name,cost,from,to\nA,5,100,600\nB,9,0,500", "Elapsed"),
        ("name,start_remaining\nA,600", "Remaining"),
        ("이름,시작(남은 시간)\n늑대,600", "Remaining"),
        ("name,from (elapsed),to\nA,600,400\nB,500,200", "Elapsed"),
    ];
    check(&cases, |text| format!("{:?}", guess(text).times));
}

#[test]
fn minus_one_is_the_end_unless_other_times_are_negative() {
    let cases = [
        ("name,from,to\nA,0,-1", "true true"),
        ("name,from,to\nA,-1,60\nB,-5,60", "false true"),
        ("name,cost,to\nA,-1,60", "false false"),
    ];
    check(&cases, |text| format!("{} {}", guess(text).minus_one_is_end, import(text).summary.has_minus_one));
}

#[test]
fn a_duration_is_adopted_where_the_table_is_longer_or_plainly_whole() {
    let cases = [
        ("name,from,to\nA,0,840", "None 840"),
        ("name,from,to\nA,0,1200\nB,60,", "Some(1200.0) 1200"),
        ("name,from,to\nA,0,300\nB,200,600", "Some(600.0) 600"),
        ("name,from,to\nA,600,300\nB,500,100\nC,400,-1", "Some(600.0) 600"),
        ("name,rank,from,to\nA,normal,0,300\nB,elite,200,600\nC,boss,540,", "Some(600.0) 600"),
        ("name,from,to\nA,0,300\nB,200,-1", "Some(300.0) 840"),
        ("name,from\nA,0\nB,200", "Some(400.0) 840"),
        ("name,from,to\nA,0,5\nB,3,10", "Some(10.0) 840"),
        ("name,from,to\nA,0,50000", "None 840"),
        ("name,cost\nA,5", "None 840"),
    ];
    check(&cases, |text| {
        format!("{:?} {}", import(text).summary.duration, stored(&import(text).result, "spawn.duration"))
    });
    assert!(!guess(cases[0].0).adopt_duration);
}

#[test]
fn mapping_a_column_frees_the_old_one_and_looks_at_the_clock_again() {
    let table = table("name,from,to,a,b\nA,0,100,600,400\nB,50,200,500,200\nC,90,300,300,-1");
    let mut plan = Plan::guess(&table, Destination::Roster, &starfall(), &[]);
    plan.map(&table, 3, Some("from"));
    plan.map(&table, 4, Some("to"));
    assert_eq!((&*mapping(&plan), plan.times, plan.minus_one_is_end), ("name _ _ from to", Times::Remaining, true));

    plan.times = Times::Elapsed;
    plan.map(&table, 1, Some("cost"));
    plan.map(&table, 0, None);
    plan.map(&table, 9, Some("cost"));
    assert_eq!((&*mapping(&plan), plan.times), ("_ cost _ from to", Times::Elapsed));
}
