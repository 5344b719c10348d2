use serde_json::json;

use super::*;

#[test]
fn table_gives_numbers_text_and_nulls() {
    let file = "id;name;chance;start;;boss\n007;Imp;12%;14:00;a;true\n8;Bat;0,5;;;false\n";
    let folder = folder("table", &[("enemies.csv", file)]);
    let want = json!({
        "columns": ["id", "name", "chance", "start", "column 5", "boss"],
        "rows": [["007", "Imp", 12, "14:00", "a", "true"], ["8", "Bat", 0.5, null, null, "false"]],
    });

    assert_eq!(json_of(&folder, "table enemies.csv"), want);
    assert_eq!(ballast(&folder, "table enemies.csv").1.lines().nth(2), Some("8\tBat\t0.5\t\t\tfalse"));
}

#[test]
fn table_notes_what_it_left_out_or_had_to_guess() {
    let folder = folder("table-notes", &[("a.csv", "name,hp\nOgre,\"1,250\"\n# old\nBat,lots\nImp,5\n")]);
    let (status, _, errors) = ballast(&folder, "table a.csv --json");
    let want = [
        "note: a.csv: row 3: set aside as comment",
        "note: a.csv: hp: \"1,250\" is ambiguous, and was read with a decimal point",
        "note: a.csv: row 4: hp: \"lots\" is not a number",
    ];
    assert_eq!((status, errors.lines().collect::<Vec<_>>()), (0, want.to_vec()));
}

#[test]
fn table_reads_the_chosen_sheet_or_says_why_not() {
    let files = [("cut.json", "[\n{\"hp\": 1 2}]"), ("a.csv", "name,hp\nImp,5")];
    let folder = data_folder("table-sheets", &files);
    let (_, output, _) = ballast(&folder, "table data/items.json --sheet shops");
    assert_eq!(output, "id\tstock.0\tstock.1\tmarkup\tcloses\ncamp\ttin_pick\twool_coat\t1.5\t\n");

    for (call, want) in [
        ("data/items.json --sheet x", "items.json: there is no sheet \"x\"; the sheets are: items, shops"),
        ("a.csv --sheet x", "a.csv: there is no sheet \"x\"; the file is one table"),
        ("cut.json", "cut.json: the JSON has a mistake at line 2, column 10"),
        ("nowhere.csv", "ballast: nowhere.csv: "),
    ] {
        assert_refused(&folder, &format!("table {call}"), want);
    }
}

#[test]
fn table_reads_nested_files_folders_and_other_layouts() {
    let files = [
        ("pond/deep/toad.toml", "hp = 9"),
        ("pond/moth.toml", "hp = 4"),
        ("turned.csv", "Unit,Scout,Mage\nHP,1.5K,2d6\nCost,3,4\nDamage,1,2\n"),
        ("bad.yaml", "a: 1\nb: [\n"),
    ];
    let folder = folder("table-nested", &files);
    assert_eq!(ballast(&folder, "table pond").1, "id\thp\ntoad\t9\nmoth\t4\n");
    let (_, output, errors) = ballast(&folder, "table turned.csv");
    assert_eq!(output, "Unit\tHP\tCost\tDamage\nScout\t1500\t3\t1\nMage\t2d6\t4\t2\n");
    assert!(errors.contains("read each column as a row"), "{errors}");
    assert_refused(&folder, "table bad.yaml", "bad.yaml: the YAML text has a mistake in line 2");
}
