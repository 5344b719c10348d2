//! A table's whole way: detected, imported, edited, saved back and read again.

use ballast_core::editor::Edit;
use ballast_core::exchange::import::{Destination, Plan, propose, read_unaided, recognise};
use ballast_core::exchange::presence_log::read_log;
use ballast_core::exchange::table::{self, Options, Reshape};
use ballast_core::exchange::{archive, sheets};
use ballast_core::param::Kind;
use ballast_core::project::Project;

use super::{Dice, exercise, fixture, fuzz};

const TEXTS: [&str; 7] = [
    include_str!("../../../public/samples/roster.csv"),
    "적 목록\r\n\r\n이름;비용;체력;등장;퇴장\r\n슬라임;1,5;\"1.200\";14:00;10:00\r\n박쥐;3;45;12:00;6:00\r\n합계;4,5;1.245;;\r\n",
    "wave\tenemy\tcount\tinterval\n1\tImp\t5\t0.5\n2\tOgre\t2\t2\n3\tImp\t12\t0.25\n",
    "id,name,slot,tier,attack,crit %\nint,string,string,int,float,float\n1,Club,hand,1,4,5%\n2,Mace,hand,2,9,7.5%\n3,Cap,head,1,,\n",
    "Stat,Imp,Ogre,Newt\nHP,10,90,4\nCost,1,9,2\nDamage,2,12,1\n",
    r#"{"enemies": [{"id": "imp", "cost": 1, "stats": {"hp": 10}}, null, {"id": "ogre", "cost": 9.5, "stats": {"hp": 90}}]}"#,
    "name,kind,cost,damage,block\nJab,Attack,1,6,0\nGuard,Skill,1,0,5\nSweep,Attack,2,9,\n",
];

const TREES: [(&str, &str); 6] = [
    (
        "a.json",
        "{\"all\": [ // 적\n {\"id\": \"imp\", \"cost\": 1, \"at\": [1, 2]},\n {\"id\": \"b\", \"cost\": 9.5}, {\"id\": \"c\", \"cost\": 2},\n]}",
    ),
    (
        "a.yaml",
        "base: &b {hp: 5}\nall:\n- <<: *b\n  id: 임프 # a\n  cost: 1\n- id: 'ogre'\n  cost: 9.5\n  hp:\n  tags: [a, b]\n  note: |\n    two\n    lines\n- {id: eft, cost: 2, hp: 3}\n",
    ),
    (
        "a.toml",
        "[foe.imp]\ncost = 1 # a\nstats.hp = 10\n\n[foe.\"오거\"]\ncost = 9.5\ntags = [\n  'a',\n]\n[foe.\"오거\".stats]\nhp = 90\n",
    ),
    (
        "a.xml",
        "<?xml version=\"1.0\"?>\n<a>\n <e id=\"임프\" cost='1'><hp/></e>\n <e id=\"a &amp; b\" cost=\"9.5\">\n  <hp unit=\"k\">90</hp>\n </e>\n <e id=\"c\" cost=\"2\"/>\n</a>",
    ),
    (
        "a.asset",
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n  m_Name: All\n  all:\n  - id: imp\n    cost: 1\n    icon: {fileID: 0}\n  - id: \"\\uC624\"\n    cost: 9.5\n  - id: c\n    cost: 2\n",
    ),
    (
        "a.tres",
        "[gd_resource type=\"Resource\"]\n[sub_resource id=\"a\"]\nid = &\"임프\"\ncost = 1\nat = Vector2(1, 2)\n[resource]\nall = Array[Resource]([SubResource(\"a\"), {\"id\": \"b\", \"cost\": 9.5}, {\"id\": \"c\", \"cost\": 2}])\n",
    ),
];

/// An edit of one of the list's numbers, or the removal of a row.
fn some_edit(project: &Project, destination: Destination, dice: &mut Dice) -> Option<Edit> {
    let (list, mut edits) = (destination.list(), Vec::new());
    let rows = project.at(&list)?;
    edits.extend(rows.rows().map(|(key, _)| Edit::Remove(list.row(key))));
    rows.walk(&mut list.clone(), &mut |path, cursor| {
        if let (Kind::Number(_), Some(value)) = (&cursor.param.kind, cursor.number()) {
            edits.push(Edit::number(path.clone(), value + 1.0));
        }
    });
    (!edits.is_empty()).then(|| dice.pick(&edits).clone())
}

fn round_trip(bytes: &[u8], dice: &mut Dice) -> bool {
    round_trip_of("table", bytes, dice)
}

fn round_trip_of(name: &str, bytes: &[u8], dice: &mut Dice) -> bool {
    let (mut options, empty) = (Options::for_file(name, bytes, false).unwrap(), Project::empty());
    if dice.below(5) == 0 {
        let columns = (dice.below(2) == 0).then(|| (dice.below(2), 3));
        options.reshape =
            Reshape { columns, transposed: dice.below(4).checked_sub(2), fills_down: dice.below(2) == 0, below: None };
    }
    _ = read_log(bytes, 840.0);
    let Ok(table) = read_unaided(bytes, &mut options) else { return false };
    let table = match table.unfolds.first().filter(|_| dice.below(3) == 0) {
        Some((way, _)) => {
            options.unfold = Some(way.clone());
            let Ok(table) = table::read(bytes, &options) else { return false };
            table
        }
        None => table,
    };
    let destination = if dice.below(4) == 0 { *dice.pick(Destination::ALL) } else { recognise(&table, "table", None) };
    let plan = Plan::guess(&table, destination, &empty, &[]);
    let Ok(proposal) = propose(&table, &plan, &empty, "table", &options) else { return false };
    assert!(proposal.edit.applied_to(&empty).as_ref() == Ok(&proposal.result), "the edit does not give the result");
    exercise(&proposal.result);

    let (link, project) = (proposal.link, proposal.result);
    let untouched = link.patch(&table, &project, true).ok().unwrap();
    if let Ok(saved) = table::save_back(bytes, &options, &untouched.patch, false) {
        assert!(saved.bytes == bytes, "a save with no edit changes the file");
    }

    let edited =
        some_edit(&project, destination, dice).and_then(|edit| edit.applied_to(&project).ok()).unwrap_or(project);
    let outgoing = link.patch(&table, &edited, dice.below(2) == 0).ok().unwrap();
    if let Ok(saved) = table::save_back(bytes, &options, &outgoing.patch, false) {
        // The page shows this error, and keeps the file as it was.
        _ = link.after_save(&table, &edited, &outgoing, &saved);
    }
    true
}

#[test]
fn texts() {
    let sheets = sheets::SheetKind::ALL.iter().map(|kind| fixture(&format!("affix-sheets/{}", kind.usual_name())));
    let encoded =
        [encoding_rs::EUC_KR.encode(TEXTS[1]).0.into(), TEXTS[1].encode_utf16().flat_map(u16::to_le_bytes).collect()];
    let seeds: Vec<Vec<u8>> = TEXTS.map(Vec::from).into_iter().chain(encoded).chain(sheets).collect();
    fuzz("table", 600, &seeds, round_trip);
}

#[test]
fn trees_alone_and_in_a_folder() {
    for (name, text) in TREES {
        fuzz(name, 300, &[text.into()], |bytes, dice| {
            let folder = archive([(name.to_owned(), bytes.into()), (format!("b{name}"), text.into())].into_iter());
            round_trip(&folder.unwrap(), dice);
            round_trip_of(name, bytes, dice)
        });
    }
}

/// The damage is within each of the zip's parts in turn.
#[test]
fn workbooks() {
    for book in [include_bytes!("../../../app/e2e/fixtures/game.xlsx").into(), fixture("workbooks/pond.ods")] {
        let parts = table::unzip(&book).unwrap();
        for (index, (name, bytes)) in parts.iter().enumerate().filter(|(_, part)| {
            ["sheet1.xml", "workbook.xml", "Strings.xml", "styles.xml", "content.xml"]
                .iter()
                .any(|end| part.0.ends_with(end))
        }) {
            fuzz(&name.replace('/', "-"), 60, std::slice::from_ref(bytes), |bytes, dice| {
                let mut parts = parts.clone();
                parts[index].1 = bytes.into();
                round_trip(&archive(parts.into_iter()).unwrap(), dice)
            });
        }
    }
}

/// Bytes are overwritten, since the container refuses nearly any that move.
#[test]
fn binary_workbooks() {
    let book = fixture("workbooks/pond.xls");
    fuzz("xls", 300, &[Vec::new()], |_, dice| {
        let mut book = book.clone();
        for _ in 0..=dice.below(3) {
            let at = dice.below(book.len());
            book[at] = dice.below(256) as u8;
        }
        round_trip(&book, dice)
    });
}
