use super::*;
use crate::exchange::table::read;
use crate::param::Json;
use crate::testing::{path, starfall};

pub(crate) fn table(text: &str) -> Table {
    read(text.as_bytes(), &Options::default()).unwrap()
}

#[track_caller]
pub(crate) fn stored(project: &Project, dotted: &str) -> Json {
    project.at(&path(project, dotted)).unwrap().to_json()
}

/// The proposal for the guessed plan, after `change`.
pub(crate) fn try_bring(
    project: &Project,
    destination: Destination,
    text: &str,
    change: impl FnOnce(&mut Plan),
) -> Result<Proposal, ImportRefusal> {
    let mut plan = Plan::guess(&table(text), destination, project, &[]);
    change(&mut plan);
    propose(&table(text), &plan, project, "Fleet.csv", &Options::default())
}

#[track_caller]
pub(crate) fn bring(project: &Project, destination: Destination, text: &str) -> Proposal {
    try_bring(project, destination, text, |_| {}).unwrap()
}

#[track_caller]
pub(crate) fn bring_as(mode: Mode, project: &Project, destination: Destination, text: &str) -> Proposal {
    try_bring(project, destination, text, |plan| plan.mode = mode).unwrap()
}

/// The guessed uses, with `_` for none.
pub(crate) fn mapping(destination: Destination, text: &str) -> String {
    let plan = Plan::guess(&table(text), destination, &Project::empty(), &[]);
    plan.columns.iter().map(|name| name.as_deref().unwrap_or("_")).collect::<Vec<_>>().join(" ")
}

pub(crate) fn counts(proposal: &Proposal) -> [usize; 3] {
    [proposal.summary.added, proposal.summary.changed, proposal.summary.removed]
}

/// Such as `stats_dropped: Luck, Armor`.
pub(crate) fn effects(proposal: &Proposal) -> Vec<String> {
    let effects = proposal.summary.effects.iter();
    effects.map(|(effect, names)| format!("{}: {}", effect.name(), names.first.join(", "))).collect()
}

/// Compares what `describe` says of each text with what is expected, and reports all that differ.
#[track_caller]
pub(crate) fn check(cases: &[(&str, &str)], describe: impl Fn(&str) -> String) {
    let found = cases.iter().map(|(text, expected)| (text, describe(text), expected));
    let faults: Vec<String> = found
        .filter(|(_, found, expected)| found != *expected)
        .map(|(text, found, expected)| format!("{text:?}\n   found {found}\nexpected {expected}"))
        .collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn headers_values_and_the_name_say_where_a_table_goes() {
    let cases = [
        ("a.csv|name,cost,from,to\nA,5,0,60", "roster"),
        ("a.csv|몬스터명,소환비용,체력\n쥐,5,20", "roster"),
        ("roster.csv|name,hp,speed,size,range\nA,5,1,1,1", "roster"),
        ("a.csv|Wave,EnemyID,Count\n1,0,10", "waves"),
        ("a.csv|웨이브,몬스터,수량\n1,쥐,10", "waves"),
        ("a.csv|time,enemy,count\n30,rat,10", "waves"),
        ("a.csv|MonsterName,Stage,HitPoint,Speed,Range\n쥐,1,30,1,2", "enemies"),
        ("Enemies.json|name,gold,params.0\nBat,10,100", "enemies"),
        ("a.csv|name,slot,attack,price\nAxe,hand,5,30", "items"),
        ("무기 목록.csv|이름,비용,체력\n도끼,5,3", "items"),
        ("a.csv|이름,스탯,최소,최대,가중치\n날카로운,공격,1,3,100", "pool"),
        ("affixes.csv|a,b,c\nx,y,1-3", "pool"),
        ("a.csv|등급,접두사 슬롯,접미사 슬롯\n희귀,2,2", "grades"),
        ("a.csv|이름,스탯,레벨당 증가\n힘,공격,0.2", "prestige"),
        ("cards.csv|name,cost,damage\nJab,1,6", "cards"),
        ("a.csv|카드명,코스트,피해\n베기,1,6", "cards"),
        ("a.csv|name,rarity,cost,block,draw\nDuck,rare,1,4,1", "cards"),
        ("spawn_cards.csv|name,cost,hp,damage\nRat,8,20,2", "roster"),
        ("cards.csv|name,attack,health\nYeti,4,5", "items"),
        ("a.csv|build_id,affix.Attack\nearly,10", "builds"),
    ];
    check(&cases, |case| {
        let (name, text) = case.split_once('|').unwrap();
        recognise(&table(text), name, None).name().into()
    });
}

#[test]
fn the_open_page_decides_only_between_lists_that_fit() {
    let cases = [
        ("name,cost,from,to\nA,5,0,60", "roster roster enemies roster"),
        ("name,cost,hp\nA,5,20", "roster items enemies roster"),
        ("item,slot,attack\nAxe,hand,5", "items items items items"),
        ("a,b,c\nx,1,2", "items items enemies pool"),
    ];
    let hints = [Destination::Roster, Destination::Items, Destination::Enemies, Destination::Pool];
    check(&cases, |text| hints.map(|hint| recognise(&table(text), "", Some(hint)).name()).join(" "));
}

#[test]
fn every_use_has_a_name_of_its_own_and_a_label() {
    for destination in Destination::ALL {
        let all = uses(*destination, &starfall());
        for (index, own) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|other| other.name != own.name && other.label != own.label), "{own:?}");
            let is_worded = |term: &Term| term.param().is_some() || !matches!(term, Term::Declared(_));
            assert!(!own.label.is_empty() && own.label.iter().all(is_worded), "{own:?}");
        }
    }
    let plan = Plan::guess(&table("id,stat,min,mod7min\na,b,1,2"), Destination::Pool, &Project::empty(), &[]);
    assert_eq!(plan.uses(&Project::empty()).pop().unwrap().name, "stat7_min");
}

#[test]
fn a_single_use_is_taken_from_the_column_that_had_it() {
    let table = table("id,name,hp,mp\na,A,1,2");
    let mut plan = Plan::guess(&table, Destination::Items, &Project::empty(), &[]);
    plan.map(&table, 1, Some("id"));
    plan.map(&table, 3, Some("stat"));
    assert_eq!(plan.columns, ["field", "id", "stat", "stat"].map(|name| Some(name.to_owned())));
}

#[test]
fn the_summary_names_columns_that_are_undecided_or_left_out_and_caps_its_lists() {
    let text = format!("name\tcost\tnote\tempty\tother\nA\t1,250\tx\t\t1,250\n{}", "B\t-4\t\t\t1\n".repeat(300));
    let summary = bring(&starfall(), Destination::Roster, &text).summary;
    assert_eq!((&*summary.undecided, &*summary.left_out.first), (&[1][..], &[2, 4][..]));
    assert_eq!((summary.faults.first.len(), summary.faults.total), (200, 300));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&summary).unwrap()), Ok(summary));
}

#[test]
fn a_roster_joins_a_project_that_has_only_other_systems() {
    let table = table("Name,Cost\nNewt,5\nToad,9\n");
    let mode = |project: &Project| Plan::guess(&table, Destination::Roster, project, &[]).mode;
    let without_spawn = Project { spawn: None, ..starfall() };

    assert_eq!([&starfall(), &Project::empty()].map(mode), [Mode::NewProject; 2]);
    assert_eq!(mode(&without_spawn), Mode::Replace);
}
