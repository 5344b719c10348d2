use serde_json::json;

use super::*;

const SHEETS: [(&str, &str); 4] = [
    ("affix_pool.tsv", include_str!("../fixtures/affix-sheets/affix_pool.tsv")),
    ("affix_slot_rules.tsv", include_str!("../fixtures/affix-sheets/affix_slot_rules.tsv")),
    ("prestige_items.tsv", include_str!("../fixtures/affix-sheets/prestige_items.tsv")),
    ("affix_stack_matrix.tsv", include_str!("../fixtures/affix-sheets/affix_stack_matrix.tsv")),
];

/// A fresh folder with the sheets, in which one text is replaced, and with a table that is no sheet.
fn sheets(name: &str, old: &str, new: &str) -> PathBuf {
    let texts = SHEETS.map(|(name, text)| (name, text.replace(old, new)));
    let files = texts.iter().map(|(name, text)| (*name, text.as_str()));
    folder(name, &files.chain([("names.csv", "affix_id,ko\nfierce,사나운\n")]).collect::<Vec<_>>())
}

#[test]
fn it_multiplies_each_build() {
    let folder = sheets("stack", "", "");
    let builds = &json_of(&folder, "stack .")["builds"];
    for (got, want) in [
        (&builds[0]["axes"]["dps"], 1.18 * 1.11 * 1.36 * 1.16),
        (&builds[0]["stats"]["MaxHpPct"], 1.0),
        (&builds[1]["stats"]["AttackPct"], 1.35),
        (&builds[1]["stats"]["CritRatePct"], 1.3),
        (&builds[1]["axes"]["economy"], 1.19),
    ] {
        assert!((got.as_f64().unwrap() - want).abs() < 1e-9, "{got} {want}");
    }

    let text = ballast(&folder, "stack .").1.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.starts_with("The wall (assumed) needs 2.533 times"), "{text}");
    assert!(text.contains("early 2.07 2.07 1.00 1.00 0.82 368 fails"), "{text}");
}

#[test]
fn check_lists_a_sheets_errors_at_their_cells() {
    assert_eq!(json_of(&sheets("stack-clean", "", ""), "check .")["verdict"], "pass");
    for (old, new, code, place) in [
        ("10-15", "15-10", "range_reversed", "affix_pool.tsv:3:tier_5"),
        ("prestige:MaxHpPct", "prestige:Health", "prestige_overlap_unknown", "affix_pool.tsv:4:prestige_overlap"),
        ("2.05", "2.4", "expected_mismatch", "affix_stack_matrix.tsv:2:expected_dps"),
    ] {
        let (status, output, _) = ballast(&sheets(code, old, new), "check . --json");
        let report: Json = serde_json::from_str(&output).unwrap();
        let errors = report["problems"].as_array().unwrap().iter().filter(|problem| problem["severity"] == "error");
        let errors: Vec<_> = errors.map(|problem| json!([problem["code"], problem["path"]])).collect();
        assert_eq!((status, errors), (1, vec![json!([code, Path::new(".").join(place)])]));
    }
}

#[test]
fn sheets_that_cannot_be_imported_are_refused() {
    let dated = sheets("stack-date", "10-15", "15-Oct");
    for call in ["stack .", "export . --out out"] {
        assert_refused(&dated, call, "affix_pool.tsv:3:tier_5: range is date (15-Oct, likely 10-15)");
    }
    assert_refused(&sheets("stack-quote", "Fierce", "\"Fierce"), "check .", "affix_pool.tsv: a quote opens in row 2");
    assert_refused(&folder("stack-none", &[("a.ballast.json", "{\"format\": 1}")]), "stack .", "no affix sheet");
}

#[test]
fn sheets_come_out_as_they_went_in() {
    let folder = sheets("stack-export", "", "");
    assert_eq!(json_of(&folder, "export . --out out")["files"].as_array().unwrap().len(), 4);
    for (name, text) in SHEETS {
        assert_eq!(fs::read_to_string(folder.join("out").join(name)).unwrap(), text);
    }
}

#[test]
fn a_project_beside_its_sheets_keeps_its_loadouts_and_reasons() {
    let folder = folder("stack-project", &[("game.ballast.json", &without_goals())]);
    let before = ["stack .", "check ."].map(|call| json_of(&folder, call));
    json_of(&folder, "export . --out data");

    assert_eq!(json_of(&folder, "stack ."), before[0]);
    assert_eq!(json_of(&folder, "check .")["intended"], before[1]["intended"]);
}

#[test]
fn check_finds_what_no_listed_build_shows() {
    // One ring, whose gold is uniform from 2× to 7×, against a limit of 5×.
    let mut project = json!({"format": 1, "affixes": {
        "stats": [{"id": "gold", "axis": "economy"}],
        "pool": [{"id": "rich", "stat": "gold", "tier_1": {"min": 100, "max": 600}}],
        "grades": [{"id": "mythic", "suffixes": 0, "drop_weight": 0}],
        "wearer": {"outfit": "ring"},
    }});
    let check = |project: &Json| {
        ballast(&folder("stack-reach", &[("a.ballast.json", &project.to_string())]), "check . --strict")
    };
    let (status, output, _) = check(&project);
    assert_eq!(status, 1);
    assert!(output.contains("strongest runaway (axis economy, limit 5, multiplier 7)"), "{output}");
    assert!(output.contains("rolls runaway (axis economy, limit 5, gear grade, mythic, share 40%)"), "{output}");

    let names = ["strongest_runaway_economy", "rolls_runaway_economy_mythic"];
    project["affixes"]["acknowledged"] = names.into_iter().zip(["Meant"; 2]).collect();
    project["affixes"]["acknowledged_at"] = names.into_iter().zip([7.0, 0.4]).collect();
    assert_eq!(check(&project).0, 0);

    project["affixes"]["pool"][0]["tier_1"]["max"] = json!(900);
    assert!(check(&project).1.contains("multiplier 10, marked at 7, earlier reason Meant"));
}
