use super::*;

const CARDS: &str =
    "카드명,종류,직업,코스트,피해,소멸,사거리\n베기,공격,전사,1,6,X,1\n숨기,스킬,공용,X,,O,\n덫,함정,전사,2,0,,3\n";

fn linked() -> LinkedProject {
    LinkedProject::new(Destination::Cards, CARDS)
}

#[test]
fn an_untouched_table_is_saved_as_it_came() {
    assert_eq!(linked().saved(), CARDS);
}

#[test]
fn an_edit_changes_its_cell_in_the_words_of_the_file() {
    let cases = [
        (json!({"runs.cards.베기.damage": 7}), "1,6,", "1,7,"),
        (json!({"runs.cards.베기.kind": "Skill"}), "베기,공격", "베기,스킬"),
        (json!({"runs.cards.베기.class": ""}), "공격,전사", "공격,공용"),
        (json!({"runs.cards.베기.exhaust": true}), "6,X", "6,O"),
        (json!({"runs.cards.숨기.exhaust": false}), ",O,", ",X,"),
        (json!({"runs.cards.숨기.cost": 2}), "공용,X", "공용,2"),
        (json!({"runs.cards.덫.unmodelled.사거리": 4}), ",,3", ",,4"),
    ];
    for (values, old, new) in cases {
        assert_eq!(linked().set(values).saved(), CARDS.replace(old, new));
    }
}

#[test]
fn rows_come_and_go_and_a_field_with_no_column_can_get_one() {
    let added = linked()
        .remove("runs.cards.덫")
        .add(json!({"id": "x", "name": "찌르기", "class": "전사", "cost": 0, "damage": 3}));
    assert_eq!(added.saved(), CARDS.replace("덫,함정,전사,2,0,,3", "찌르기,공격,전사,0,3,X,"));

    let edited = linked().set(json!({"runs.cards.베기.draw": 1}));
    assert_eq!(edited.unsaved(), ["draw: 베기"]);
    assert!(
        edited
            .save_with(true)
            .text
            .starts_with("카드명,종류,직업,코스트,피해,소멸,사거리,draw\n베기,공격,전사,1,6,X,1,1\n")
    );
}

#[test]
fn a_newer_file_brings_its_changes_and_leaves_the_designers() {
    let newer = CARDS.replace("공용,X", "공용,0").replace(",,3", ",,") + "불꽃,공격,마법사,1,8,,\n";
    let (linked, comparison) = linked().set(json!({"runs.cards.베기.damage": 7})).reimport(&newer, &for_file());
    let runs = linked.project.runs.as_ref().unwrap();

    assert_eq!((comparison.changed.total, comparison.conflicts.total, comparison.kept), (2, 0, 1));
    assert_eq!((runs.cards[0].damage, runs.cards[1].cost, runs.cards[3].damage), (7, 0, 8));
    assert!(!runs.cards[1].is_partly_modelled() && !runs.cards[2].is_partly_modelled());
    assert_eq!((&*runs.classes[1].id, runs.classes[1].hp, &*runs.classes[1].deck[0].card), ("마법사", 70, "불꽃"));
    assert_eq!(linked.saved(), newer.replace("1,6,", "1,7,"));
}
