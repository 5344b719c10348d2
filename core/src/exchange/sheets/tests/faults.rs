use super::*;

fn edited(edits: &[(&str, &str)]) -> [String; 4] {
    EXAMPLE.map(|text| {
        edits.iter().fold(text.to_owned(), |text, (old, new)| text.replacen(&old.replace('|', "\t"), new, 1))
    })
}

fn errors(edits: &[(&str, &str)]) -> Vec<SheetProblem> {
    try_import(&edited(edits), None).unwrap_err()
}

#[test]
fn each_mistake_is_one_error_at_its_cell() {
    let long = "x".repeat(501);
    for (old, new, want) in [
        ("10-15", "15-10", "pool.tsv 3 tier_5 range_reversed"),
        ("10-15", "10월 15일", "pool.tsv 3 tier_5 range_is_date"),
        ("10-15", "lots", "pool.tsv 3 tier_5 cell_unreadable"),
        ("10-15", "1-1e13", "pool.tsv 3 tier_5 cell_out_of_limits"),
        ("additive_hardcap", "capped", "pool.tsv 5 stack_policy unknown_policy"),
        ("hardcap|30", "hardcap|", "pool.tsv 5 hardcap hardcap_missing"),
        ("hardcap|30", "hardcap|high", "pool.tsv 5 hardcap cell_unreadable"),
        ("prestige:AttackPowerPct", "prestige:Power", "pool.tsv 2 prestige_overlap prestige_overlap_unknown"),
        (
            "patient|",
            "x|X|Utility|Suffix|BossDmgPct|1||||||exclusive_onlyOne||||1\npatient|",
            "pool.tsv 7 stack_policy policy_conflict",
        ),
        (
            "patient|",
            "x|X|Utility|Suffix|CritRatePct|1||||||additive_hardcap|31|||1\npatient|",
            "pool.tsv 7 hardcap policy_conflict",
        ),
        ("slayer|", "fierce|", "pool.tsv 3 affix_id id_repeated"),
        ("slayer|", "|", "pool.tsv 3 affix_id cell_blank"),
        ("Slayer", &long, "pool.tsv 3 name cell_too_long"),
        ("Defensive", "Tanky", "pool.tsv 4 category cell_not_a_choice"),
        ("additive||||60", "additive|||||60", "pool.tsv 3  row_too_long"),
        ("15-20|additive|", "15-20||additive|", "pool.tsv 3  row_too_long"),
        ("affix_type|stat_key", "affix_type|what", "pool.tsv 1 stat_key column_missing"),
        ("Rare|3", "Rare|7", "grades.tsv 3 tier cell_out_of_limits"),
        ("Rare|3", "Rare|2.5", "grades.tsv 3 tier cell_not_whole"),
        ("70|110", "110|70", "grades.tsv 3 roll_min_pct rolls_reversed"),
        ("per_level_pct", "gain", "prestige.tsv 1 per_level_pct column_missing"),
        ("affix.BossDmgPct", "affix.Boss", "builds.tsv 1 affix.Boss unknown_stat"),
        ("18|36", "18|?", "builds.tsv 2 affix.BossDmgPct cell_unreadable"),
    ] {
        assert_eq!(listed(&errors(&[(old, new)])), [want]);
    }
}

#[test]
fn all_errors_come_at_once_and_a_date_offers_its_range() {
    let errors =
        errors(&[("affix.MaxHpPct", "affix.Hp"), ("exclusive_onlyOne", "x"), ("10-15", "15-Oct"), ("0.26", "z")]);
    let want = [
        "pool.tsv 3 tier_5 range_is_date",
        "pool.tsv 7 stack_policy unknown_policy",
        "prestige.tsv 5 per_level_pct cell_unreadable",
        "builds.tsv 1 affix.Hp unknown_stat",
    ];
    assert_eq!(listed(&errors), want);
    assert_eq!(errors[0].problem.argument("likely"), Some("10-15"));
}

#[test]
fn empty_slots_and_a_missed_expectation_do_not_stop_an_import() {
    let imported = try_import(&edited(&[("2.05", "2.4"), ("Rare|3|2|2", "Rare|3|2|3")]), None).unwrap();
    let mut warnings = listed(&imported.warnings);
    warnings.dedup();
    assert_eq!(warnings, ["builds.tsv 2 expected_dps expected_mismatch", "grades.tsv 3 suffix_slots slots_unfillable"]);
}

#[test]
fn too_many_rows_are_refused() {
    let grades = (0..31).fold("grade|prefix_slots\n".to_owned(), |text, row| text + &format!("g{row}|1\n"));
    assert_eq!(listed(&try_import(&[grades], None).unwrap_err()), ["grades.tsv 1  sheet_too_large"]);
}
