use serde_json::json;

use crate::exchange::deck::tests::example;
use crate::exchange::import::Destination::{Cards, Players, RunEnemies};
use crate::exchange::import::tests::{bring, bring_as, check, counts, effects, mapping, stored, table};
use crate::exchange::import::{Cause, Mode, recognise};
use crate::problem::Code;
use crate::project::Project;

#[test]
fn headers_are_guessed_in_english_and_korean() {
    let cases = [
        (
            "card_ID,Type,Class,Card Name,Mana,DMG,Discard,gainEnergy\na,b,c,d,1,2,3,4",
            "id kind class name cost damage discard gain_energy",
        ),
        (
            "카드명,종류,코스트,피해량,방어도,취약(턴),설명,비고\na,b,1,2,3,4,c,d",
            "name kind cost damage block vuln description _",
        ),
        ("Card,Energy,Cost,Range,Empty\na,1,2,3,", "name unmodelled cost unmodelled _"),
        ("Spell,Cost,Damage,Block\na,1,2d6,3", "name cost damage block"),
        ("Spell,Cost,Damage,Block\na,1,2 per card,3", "name cost unmodelled block"),
    ];
    check(&cases, |text| mapping(Cards, text));
}

#[test]
fn the_runs_page_takes_a_table_that_could_be_cards() {
    let table = table("name,cost,damage\nJab,1,6");
    assert_ne!(recognise(&table, "a.csv", None), Cards);
    assert_eq!(recognise(&table, "a.csv", Some(Cards)), Cards);
}

const TABLE: &str = "id,type,class,cost,damage,block,range,description\n\
    jab,ATTACK,Thief,1,6,,0,Hits.\n\
    duck,스킬,neutral,1,,5,,\n\
    snare,trap,assassin,X,2,,3,\n\
    hex,Curse,common,0,,,,\n\
    stab,,THIEF,2,9,,,\n";

#[test]
fn a_table_alone_gets_classes_and_decks_and_says_what_is_missing() {
    let proposal = bring(&Project::empty(), Cards, TABLE);
    let cards = json!([
        {"id": "jab", "kind": "Attack", "class": "Thief", "cost": 1, "damage": 6, "description": "Hits."},
        {"id": "duck", "kind": "Skill", "cost": 1, "block": 5},
        {
            "id": "snare", "kind": "trap", "class": "assassin", "cost": 1, "damage": 2,
            "unmodelled": {"cost": "X", "range": 3}, "assumed": ["cost"],
        },
        {"id": "hex", "kind": "Status", "cost": 0, "curse": true},
        {"id": "stab", "kind": "Attack", "class": "Thief", "cost": 2, "damage": 9},
    ]);
    assert_eq!(stored(&proposal.result, "runs.cards"), cards);

    let deck = ["jab", "duck"].map(|card| json!({"card": card, "count": 5, "assumed": ["count"]}));
    let classes = json!([
        {"id": "Thief", "hp": 75, "deck": deck, "assumed": ["hp"]},
        {"id": "assassin", "parent": "Thief", "hp": 0, "assumed": ["hp"]},
    ]);
    assert_eq!(stored(&proposal.result, "runs.classes"), classes);

    let want = [
        "classes_added: Thief, assassin",
        "decks_made_up: Thief",
        "kinds_unknown: trap",
        "enemies_lacking: enemies.json",
        "fields_unmodelled: cost, range",
    ];
    assert_eq!(effects(&proposal), want);
    let faults: Vec<_> = proposal.summary.faults.first.iter().map(|own| (own.line, own.column, &own.cause)).collect();
    assert_eq!(faults, [(4, Some(3), &Cause::NotANumber)]);
}

#[test]
fn a_table_that_names_no_class_gets_one() {
    let result = bring(&Project::empty(), Cards, "name,cost,damage\nJab,1,6\nJab,1,7").result;
    assert_eq!(
        stored(&result, "runs.classes.player.deck"),
        json!([{"card": "jab", "count": 10, "assumed": ["count"]}])
    );
    assert_eq!(stored(&result, "runs.cards.jab_2.damage"), 7);
}

#[test]
fn a_replacement_gives_emptied_decks_new_cards_and_names_the_cards_still_missed() {
    let proposal = bring(&example(), Cards, "name,class,cost,damage\nJab,전사,1,6");
    let runs = proposal.result.runs.as_ref().unwrap();

    assert_eq!((counts(&proposal), runs.enemies.len()), ([1, 0, 5], 2));
    assert_eq!([&runs.cards[0].class, &runs.classes[0].deck[0].card], ["warrior", "jab"]);
    assert_eq!(effects(&proposal), ["decks_made_up: warrior", "cards_missed: Spores"]);
    assert_eq!(runs.misfits().iter().filter(|problem| problem.code == Code::UnknownCard).count(), 1);
}

#[test]
fn a_merge_changes_only_filled_cells_and_adds_the_other_rows() {
    let by_id = bring(&example(), Cards, "id,cost,damage\nCut,,7\nBrace,1,\nJab,0,3");
    let by_name = bring_as(Mode::Merge, &example(), Cards, "name,cost,damage\n베기,,7\n버티기,1,\nJab,0,3");
    for proposal in [by_id, by_name] {
        let mut cut = stored(&example(), "runs.cards.Cut");
        cut["damage"] = json!(7);
        assert_eq!((counts(&proposal), stored(&proposal.result, "runs.cards.Cut")), ([1, 1, 0], cut));
        assert_eq!(stored(&proposal.result, "runs.classes"), stored(&example(), "runs.classes"));
    }
}

#[test]
fn starter_cards_make_the_deck_and_are_not_offered() {
    let text = "id,type,rarity,color,cost,damage,block,target\njab,Attack,Basic,red,1,6,,Enemy\n\
        duck,Skill,Basic,red,1,,5,Self\nbash,Attack,Basic,red,2,9,,Enemy\nfan,Attack,Rare,green,1,3,,AllEnemies\n";
    let result = bring(&crate::testing::sample(), Cards, text).result;
    let runs = result.runs.as_ref().unwrap();
    let deck = Vec::from_iter(runs.classes[0].deck.iter().map(|copies| (&*copies.card, copies.count)));
    assert_eq!(deck, [("jab", 5), ("duck", 5), ("bash", 1)]);
    assert_eq!(Vec::from_iter(runs.classes.iter().map(|class| &class.id)), ["red", "green"]);
    assert_eq!(stored(&result, "runs.rarities"), json!([{"id": "Basic", "weight": 0}]));
    assert_eq!(Vec::from_iter(runs.cards.iter().map(|card| card.aoe)), [false, false, false, true]);
    assert!(result.spawn.is_none());
}

#[test]
fn numbered_columns_are_the_rows_of_an_inner_list() {
    let text = "Monster,Rank,Act,HP,Move 1 type,Move 1 damage,Move 1 block,Move 2 type,Move 2 damage,Pattern\n\
        Imp,일반,1,9-12,Attack,3,,Attack,5,loop\nOrc,Boss,2,40,Block,,6,,,\nOwl,Elite,2,20,,,,Attack,4,\n";
    let result = bring(&Project::empty(), RunEnemies, text).result;
    let moves = |id: &str| stored(&result, &format!("runs.enemies.{id}.intents"));
    assert_eq!(moves("imp"), json!([{"kind": "Attack", "value": 3}, {"kind": "Attack", "value": 5}]));
    assert_eq!(moves("orc"), json!([{"kind": "Defend", "value": 6}]));
    assert_eq!(moves("owl"), json!([{"kind": "Attack", "value": 4}]));
    let imp =
        ["tier", "max_hp", "last_act", "unmodelled"].map(|field| stored(&result, &format!("runs.enemies.imp.{field}")));
    assert_eq!(imp, [json!("normal"), json!(11), json!(1), json!({"Pattern": "loop"})]);
    assert_eq!(stored(&result, "runs.maps.acts"), 2);
}

#[test]
fn a_share_may_be_a_percentage_and_a_curve_one_number() {
    for dodge in ["0.9", "90%", "90"] {
        let result = bring(&Project::empty(), Players, &format!("name,dps,dodge\nAce,25,{dodge}\n")).result;
        let player = &result.spawn.as_ref().unwrap().players[0];
        assert_eq!((player.dodge, player.dps.keys.len(), player.dps.keys[0].y), (0.9, 1, 25.0));
    }
}
