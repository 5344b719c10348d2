use super::*;

#[test]
fn the_example_is_read_with_its_links() {
    let imported = try_import(&[BUILDS, "name,hp\nImp,5", POOL, POOL, PRESTIGE, GRADES], None).unwrap();
    let rows = SheetKind::NAMES.iter().map(|list| imported.affixes[list].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(rows), [6, 2, 4, 2]);
    assert_eq!(imported.skipped, ["other.tsv", "pool.tsv"]);
    assert_eq!(listed(&imported.warnings), [""; 0]);

    let project = import(&EXAMPLE, None);
    let attack =
        json!({"id": "AttackPct", "axis": "dps", "policy": "additive_crossAxis", "prestige_key": "AttackPowerPct"});
    assert_eq!(stored(&project, "stats.0"), attack);
    assert_eq!(stored(&project, "prestige.might.stat"), "AttackPct");
    assert_eq!(stored(&project, "pool.keen.tier_1"), json!({"min": 0.3, "max": 0.6}));
    assert_eq!(stored(&project, "grades.Rare.roll_max"), 1.1);
    assert_eq!(
        stored(&project, "builds.capped.prestige_totals"),
        json!({"AttackPct": 11, "CritRatePct": 11, "IdleYieldPct": 13})
    );
    assert!(affixes(&project).wall.notes.is_assumed("boss_hp") && affixes(&project).left_out.is_empty());
    assert_eq!(affixes(&project).review().problems, []);
}

#[test]
fn sheets_can_come_one_at_a_time() {
    let whole = import(&EXAMPLE, None);
    for order in [[POOL, GRADES, PRESTIGE, BUILDS], [PRESTIGE, GRADES, POOL, BUILDS]] {
        let project = order.iter().fold(None, |present, text| Some(import(&[text], present.as_ref()))).unwrap();
        assert_eq!(texts(&project), EXAMPLE);
        assert_eq!(affixes(&project).stats.len(), 6);
        for stat in affixes(&whole).stats.iter() {
            assert_eq!(affixes(&project).stats.iter().find(|own| own.id == stat.id), Some(stat));
        }
    }
}

#[test]
fn what_no_sheet_speaks_of_stays() {
    let edits = json!({"affixes.wall.gear": 3, "affixes.stats.0.name": "Attack", "affixes.stats.1.axis": "none"});
    let present = with(&import(&EXAMPLE, None), edits);
    let project = import(&[POOL.replace("Defensive", "Utility")], Some(&present));

    assert_eq!(stored(&project, "stats.MaxHpPct.axis"), "economy");
    for part in ["wall", "stats.0", "stats.1", "grades", "prestige", "builds"] {
        assert_eq!(stored(&project, part), stored(&present, part), "{part}");
    }
}

#[test]
fn a_whole_set_leaves_nothing_of_another_game_dangling() {
    let project = import(&EXAMPLE, Some(&starfall()));
    assert_eq!((affixes(&project).review().problems, affixes(&project).stats.len()), (Vec::new(), 6));
    assert_eq!(texts(&project), EXAMPLE);
}

#[test]
fn a_row_keeps_its_key_by_its_id() {
    let present = import(&EXAMPLE, None);
    let project = import(&[GRADES.replace("Magic", "Common|1|1|0|50|100|0|0|9\nMagic")], Some(&present));
    assert_eq!(affixes(&project).grades.keyed().map(|(key, _)| key.0).collect::<Vec<_>>(), [2, 0, 1]);
}

#[test]
fn rows_that_look_like_sums_or_labels_are_data() {
    let builds = "build_id|name|affix.AttackPct|affix.MaxHpPct\nbare|Bare||\nx||1|2\nAverage||3|4\nTotal||4|6\n";
    let imported = try_import(&[POOL, builds], None).unwrap();
    assert_eq!(
        (imported.affixes["builds"].as_array().unwrap().len(), listed(&imported.warnings)),
        (3, vec!["builds.tsv 5  row_skipped".into()])
    );
}

#[test]
fn fixed_affixes_are_by_class() {
    let grades =
        "grade|prefix_slots|fixed_affix|fixed_affix.armor\nA|1|weapon:fierce; accessory = slayer|sturdy\nB|1|slayer|\n";
    let project = import(&[POOL, grades], None);
    assert_eq!(
        stored(&project, "grades.A.fixed"),
        json!({"weapon": "fierce", "accessory": "slayer", "armor": "sturdy"})
    );
    assert_eq!(
        stored(&project, "grades.B.fixed"),
        json!({"weapon": "slayer", "armor": "slayer", "accessory": "slayer"})
    );
    assert_eq!(texts(&project)[1], grades.replace('|', "\t"));
}

#[test]
fn a_prestige_key_raises_one_stat_and_a_second_claim_is_listed() {
    let pool = "affix_id|stat_key|tier_1|flat_base|prestige_overlap\na|Flat|5|100|prestige:AttackPowerPct\nb|Pct|1||prestige:AttackPowerPct\n";
    let project = import(&[pool, PRESTIGE], None);
    assert_eq!(stored(&project, "prestige.might.stat"), "Pct");
    assert_eq!(stored(&project, "left_out"), json!([{"sheet": "pool.tsv", "column": "prestige_overlap"}]));
}
