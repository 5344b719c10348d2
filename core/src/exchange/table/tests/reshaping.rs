//! Tables that stand side by side, lie on their side, or continue their rows.

use super::*;
use crate::exchange::import::read_unaided;

const TURNED: &str = "Unit,Scout,Archer\nHP,20,25\nAttack,3,6.5\nSpeed,7,5\n";
const BESIDE: &str = "Gun,Damage,,Wave,Moths\nPistol,5,,1,10\nRifle,9,,2,14\n,,,3,20\n";
const CONTINUED: &str = "Id,Name,Level,HP\nmoth,Moth,1,10\n,,2,20\n,,3,30\ntoad,Toad,1,30\n,,2,60\n";

fn unaided(text: &str) -> (Table, Options) {
    let mut options = Options::default();
    (read_unaided(text.as_bytes(), &mut options).unwrap(), options)
}

fn save_unaided(text: &str, patch: &Patch) -> Result<String, PatchRefusal> {
    Ok(String::from_utf8(save_back(text.as_bytes(), &unaided(text).1, patch, false)?.bytes).unwrap())
}

#[test]
fn a_layout_is_proposed_where_the_cells_show_it() {
    let cases = [
        (TURNED, "Unit|HP|Attack|Speed / Scout|20|3|7 / Archer|25|6.5|5"),
        (&format!("Our units\n\n{TURNED}"), "Unit|HP|Attack|Speed / Scout|20|3|7 / Archer|25|6.5|5"),
        (BESIDE, "Gun|Damage / Pistol|5 / Rifle|9"),
        (
            CONTINUED,
            "Id|Name|Level|HP / moth|Moth|1|10 / moth|Moth|2|20 / moth|Moth|3|30 / toad|Toad|1|30 / toad|Toad|2|60",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(outline(&unaided(text).0), expected);
        assert_eq!(save_unaided(text, &Patch::default()).unwrap(), text);
    }
    for plain in [
        "Gun,Damage,,Price,Weight\nPistol,5,,1,10\nRifle,9,,2,14\n",
        "Note,Tier,HP\nold,1,5\n,2,6\nnew,3,7\n,4,8\n",
        "a,b\nx,1\ny,2\n",
    ] {
        assert_eq!(unaided(plain).1, Options::default(), "{plain}");
    }
}

#[test]
fn any_range_can_be_chosen_and_turned() {
    let with = |columns, transposed| {
        let options = Options { reshape: Reshape { columns, transposed, ..Reshape::default() }, ..Options::default() };
        read(BESIDE.as_bytes(), &options).map(|table| outline(&table))
    };
    assert_eq!(with(Some((3, 4)), None).unwrap(), "Wave|Moths / 1|10 / 2|14 / 3|20");
    assert_eq!(with(Some((0, 1)), Some(0)).unwrap(), "Gun|Pistol|Rifle / Damage|5|9");
    assert_eq!(with(Some((2, 2)), None), Err(TableRefusal::Empty));
}

#[test]
fn a_save_finds_each_cell_and_moves_none() {
    let patch = |column: &str| Patch {
        originals: Vec::new(),
        columns: Vec::from_iter((!column.is_empty()).then(|| column.into())),
        cells: vec![(3, 1, Value::Number(11.0))],
        removed: vec![2],
        added: vec![vec![text("Mage"), Value::Number(4.0)]],
    };
    assert_eq!(
        save_unaided(TURNED, &patch("Cost")).unwrap(),
        "Unit,,Archer,Mage\nHP,,11,4\nAttack,,6.5,\nSpeed,,5,\nCost,,,\n"
    );
    assert_eq!(
        save_unaided(BESIDE, &patch("")).unwrap(),
        "Gun,Damage,,Wave,Moths\n,,,1,10\nRifle,11,,2,14\nMage,4,,3,20\n"
    );
    let titled = format!("Our units\n\n{TURNED}");
    assert_eq!(save_unaided(&titled, &set(2, 1, Value::Number(21.0))).unwrap(), titled.replace("20", "21"));
    assert!(matches!(save_unaided(BESIDE, &patch("Cost")), Err(PatchRefusal::Unwritable { .. })));
}

#[test]
fn a_row_keeps_what_it_had_from_one_that_changes_or_goes() {
    assert_eq!(save_unaided(CONTINUED, &set(3, 3, Value::Number(21.0))).unwrap(), CONTINUED.replace("20", "21"));
    let renamed = CONTINUED.replace(",,2,20", "moth,Big Moth,2,20").replace(",,3", "moth,Moth,3");
    assert_eq!(save_unaided(CONTINUED, &set(3, 1, text("Big Moth"))).unwrap(), renamed);
    let removed = CONTINUED.replace("moth,Moth,1,10\n,,2", ",,,\nmoth,Moth,2");
    assert_eq!(save_unaided(CONTINUED, &Patch { removed: vec![2], ..Patch::default() }).unwrap(), removed);
    assert!(matches!(save_unaided(CONTINUED, &set(5, 0, Value::Blank)), Err(PatchRefusal::Unwritable { .. })));
}
