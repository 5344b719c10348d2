//! Telling a newer version, pairing its columns and rows, and opening the links of earlier releases.

use super::*;
use crate::exchange::import::{Proposal, propose};
use crate::exchange::table::read;

const LEVELS: &str = "Name,Level,Damage\nSword,1,10\nSword,2,20\nSword,3,30\nAxe,1,15\nAxe,2,25\nAxe,3,45\n";

#[test]
fn a_newer_version_is_told_by_its_headers_and_names() {
    let link = LinkedProject::new(Items, ITEMS).link;
    let follows = |text: &str| link.is_followed_by(&table(ITEMS), &table(text));
    assert!(follows(&(ITEMS.replace("Attack", "Power").replace('7', "8") + "Cape,back,1,,3\n")));
    assert!(!follows("Name,Slot,Level,Attack,Armor\nPick,hand,1,4,\nBow,hand,2,7,1\nCap,head,2,0,3\n"));
    assert!(!follows("Name,Price\nPick,4\nAxe,7\nHood,3\n"));
}

#[test]
fn a_renamed_column_keeps_its_stat_and_its_edits_and_one_that_went_is_shown() {
    let linked = LinkedProject::new(Items, ITEMS).set(json!({"budget.items.entries.pick.stats.Attack": 5}));
    let new = "Name,Slot,Level,Atk\nPick,hand,1,4\nAxe,hand,2,8\nHood,head,2,0\n";
    let (after, comparison) = linked.reimport(new, &for_file());
    assert_eq!(comparison.columns, [("Attack".into(), Some("Atk".into())), ("Armor".into(), None)]);
    assert_eq!(stored(&after.project, "budget.items.entries.axe.stats"), json!({"Attack": 8, "Armor": 1}));
    assert_eq!(after.saved(), new.replace(",4\n", ",5\n"));
}

#[test]
fn rows_of_one_name_are_paired_by_their_level() {
    let linked = LinkedProject::new(Items, LEVELS);
    let new = LEVELS.replace("Sword,2,20\n", "").replace("3,30", "3,33");
    let (_, comparison) = linked.reimport(&new, &for_file());
    let changes = Vec::from_iter(comparison.changed.first.iter().map(|own| (own.old.as_deref(), own.file.as_deref())));
    assert_eq!((changes, comparison.removed.total), (vec![(Some("30"), Some("33"))], 1));
}

#[test]
fn a_duplicate_keeps_its_originals_dice_and_the_rest_of_its_record() {
    let imp = "- id: imp\n  hp: 2d6\n  attack: 3\n  level: 1\n  color: [9, 8]\n";
    let cases = [
        ("a.yaml", format!("{imp}- {{id: orc, hp: 9, attack: 4, level: 2}}\n"), imp.replace("imp", "imp_2")),
        ("a.csv", "id,hp,attack,level\nimp,2d6,3,1\norc,9,4,2\n".into(), "imp_2,2d6,3,1\n".into()),
    ];
    for (name, text, copy) in cases {
        let (options, empty) = (Options::for_file(name, b"", false).unwrap(), Project::empty());
        let table = read(text.as_bytes(), &options).unwrap();
        let Proposal { result, link, .. } =
            propose(&table, &Plan::guess(&table, Items, &empty, &[]), &empty, name, &options).unwrap();
        let duplicate = Edit::duplicate(&result, &path(&result, "budget.items.entries.imp"), str::to_owned).unwrap();
        let patch = link.patch(&table, &duplicate.applied_to(&result).unwrap(), false).unwrap().patch;
        assert_eq!(
            String::from_utf8(save_back(text.as_bytes(), &options, &patch, false).unwrap().bytes),
            Ok(text + &copy)
        );
    }
}

#[test]
fn a_link_of_format_1_reads_its_file_as_it_was_imported() {
    let utf_16: Vec<u8> = "name,cost\n늑대,5\n용,9\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases = [
        ("UTF-16LE", utf_16),
        ("EUC-KR", encoding_rs::EUC_KR.encode("name,cost\n용,5\n").0.into()),
        ("Shift_JIS", encoding_rs::SHIFT_JIS.encode("name,cost\n炎,5\n").0.into()),
        ("UTF-8", ["name,cost\n늑대,5\n박쥐 떼,6\n".as_bytes(), b"\xEC\x8A,5\n"].concat()),
    ];
    for (encoding, bytes) in cases {
        let options = Options { encoding: Some(encoding.into()), ..Options::default() };
        let (imported, empty) = (read(&bytes, &options).unwrap(), Project::empty());
        let proposal =
            propose(&imported, &Plan::guess(&imported, Roster, &empty, &[]), &empty, "a.csv", &options).unwrap();
        let mut stored: Json = serde_json::from_str(&proposal.link.to_json()).unwrap();
        stored["format"] = 1.into();
        stored["options"] =
            json!({"encoding": null, "separator": null, "header": null, "sheet": null, "pivot": false, "answers": []});

        let (link, table) = Link::open(&stored.to_string(), &bytes, &proposal.result).unwrap();
        assert_eq!(table, imported);
        assert_eq!(link.patch(&table, &proposal.result, false).unwrap().patch, Default::default());
    }
}
