use std::io::Read;

use super::*;

#[test]
fn the_example_comes_back_byte_for_byte() {
    assert_eq!(texts(&import(&EXAMPLE, None)), EXAMPLE);
}

#[test]
fn one_edit_changes_one_cell() {
    let project = import(&EXAMPLE, None);
    for (place, value, old, new) in [
        ("pool.slayer.tier_5.max", json!(15.5), "10-15", "10-15.5"),
        ("pool.slayer.id", json!("killer"), "slayer", "killer"),
        ("stats.IdleYieldPct.policy", json!("additive"), "exclusive_onlyOne", "additive"),
        ("stats.CritRatePct.cap", json!(25), "hardcap\t30", "hardcap\t25"),
        ("grades.Rare.roll_max", json!(1.15), "\t110\t", "\t115\t"),
        ("prestige.slumber.per_level", json!(0.3), "0.26", "0.3"),
        ("builds.early.affix_totals.BossDmgPct", json!(40), "\t36\t", "\t40\t"),
    ] {
        let edited = with(&project, json!({format!("affixes.{place}"): value}));
        assert_eq!(texts(&edited), EXAMPLE.map(|text| text.replace(old, new)), "{place}");
    }
}

#[test]
fn a_value_with_no_column_gets_one() {
    let edits = json!({"affixes.pool.keen.group": "crit", "affixes.stats.BossDmgPct.axis": "none"});
    let written = texts(&with(&import(&EXAMPLE, None), edits));
    assert!(written[0].lines().next().unwrap().ends_with("slot_weight\tgroup\taxis"), "{}", written[0]);
    assert_eq!(written[1..], EXAMPLE[1..]);

    let again = import(&written, None);
    assert_eq!([stored(&again, "pool.keen.group"), stored(&again, "stats.BossDmgPct.axis")], ["crit", "none"]);
}

#[test]
fn layout_spelling_and_unknown_columns_stay_with_their_rows() {
    let text = "# Pool;;;;;\r\nMemo;Stat Key;Affix ID;T1;Type;Weight\r\n\"a; b\";Hp;x;1,5 ~ 2;PREFIX;1,50\r\n;;;;;\r\n007;Hp;y;3;SUFFIX;2";
    let project = import(&[format!("\u{feff}{text}")], None);
    assert_eq!(texts(&project), [text]);

    let edits = json!({"affixes.pool.0.id": "z", "affixes.pool.0.position": "suffix", "affixes.pool.1.weight": 2.5});
    let want = text.replace(";x;", ";z;").replace("PREFIX", "SUFFIX") + ",5";
    assert_eq!(texts(&with(&project, edits)), [want]);
}

#[test]
fn only_a_formula_that_came_as_one_is_written_as_one() {
    for name in ["=1+1", "'=1+1", "+5 Might"] {
        let pool = POOL.replace("Fierce", name);
        let edited = with(&import(&[&pool], None), json!({"affixes.pool.slayer.name": "@SUM(A1)"}));
        assert_eq!(texts(&edited), [pool.replace("Slayer", "'@SUM(A1)")]);
    }
}

#[test]
fn a_project_cannot_choose_where_its_sheets_go() {
    let project = import(&[POOL], None);
    for name in ["../pool.tsv", "C:pool.tsv", "build.rs"] {
        let mut layout = stored(&project, "files.pool");
        layout["name"] = name.into();
        assert_eq!(write(affixes(&with(&project, json!({"affixes.files.pool": layout}))))[0].0, "affix_pool.tsv");
    }
}

#[test]
fn a_workbook_keeps_ranges_and_names_as_text() {
    let project = with(&import(&EXAMPLE, None), json!({"affixes.pool.slayer.name": "=1<2"}));
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(workbook(&project).unwrap().1)).unwrap();
    let mut pool = String::new();
    archive.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut pool).unwrap();

    for (place, text) in [("J3", "10-15"), ("B3", "=1&lt;2")] {
        assert!(
            pool.contains(&format!(r#"<c r="{place}" s="1" t="inlineStr"><is><t xml:space="preserve">{text}</t>"#))
        );
    }
    assert!(pool.contains(r#"<c r="P3"><v>60</v></c>"#) && archive.by_name("xl/worksheets/sheet4.xml").is_ok());
}
