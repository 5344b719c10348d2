use serde_json::json;

use super::*;

#[test]
fn curve_evaluates_every_curve_of_a_file_and_sends_notes_to_standard_error() {
    let folder = folder("curves", &[("table.csv", "---,-2,2\nHealth,0,100\nArmour,4,2\n"), ("xp.txt", "1,10\n3,20")]);
    let (status, output, errors) = ballast(&folder, "curve table.csv --at -1,0.5,9 --json");
    let want =
        json!([{"name": "Health", "values": [25.0, 62.5, 100.0]}, {"name": "Armour", "values": [3.5, 2.75, 2.0]}]);

    assert_eq!((status, &serde_json::from_str::<Json>(&output).unwrap()["curves"]), (0, &want));
    assert!(errors.starts_with("note: table.csv: the file does not say how it is interpolated"), "{errors}");
    assert_eq!(
        json_of(&folder, "curve table.csv --at=1 --interpolation constant")["curves"][1]["values"],
        json!([4.0])
    );
    let (_, output, _) = ballast(&folder, "curve xp.txt --at=2");
    assert_eq!(output.split_whitespace().collect::<Vec<_>>(), ["Curve", "2", "15"]);
}

#[test]
fn curve_names_the_curves_of_a_project_by_their_paths() {
    let mut project: Json = serde_json::from_str(STARFALL).unwrap();
    project["curves"] = json!([{"id": "xp", "curve": {"keys": [{"x": 0, "y": 0}, {"x": 480, "y": 5}]}}]);
    let folder = folder("project-curves", &[("game.json", &project.to_string())]);
    let curves = json_of(&folder, "curve game.json --at=240")["curves"].take();

    for (name, value) in [("spawn.director.income", 17.0), ("curves.xp.curve", 2.5)] {
        assert!(curves.as_array().unwrap().contains(&json!({"name": name, "values": [value]})), "{curves}");
    }
}

#[test]
fn curve_gives_the_good_curves_beside_an_empty_or_a_damaged_one() {
    let files = [("turret.prefab", include_str!("../fixtures/turret.prefab")), ("a.csv", "---,0,1\nA,1,lots\nB,7,8")];
    let folder = folder("curve-partial", &files);
    for (file, want_status, want_values, cause) in [
        (
            "turret.prefab",
            0,
            json!([[10.0], [1.0]]),
            "note: turret.prefab: Turret.tiers[Élite].falloff: the curve has no keys",
        ),
        ("a.csv", 2, json!([[7.0]]), "ballast: a.csv: A: line 2: \"lots\" is not a number"),
    ] {
        let (status, output, errors) = ballast(&folder, &format!("curve {file} --at=0 --json"));
        let curves = serde_json::from_str::<Json>(&output).unwrap()["curves"].take();
        let values: Json = curves.as_array().unwrap().iter().map(|curve| curve["values"].clone()).collect();
        assert_eq!((status, values), (want_status, want_values));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn curve_exits_with_2_where_no_curve_is_usable() {
    let keys = json!([{"x": 0, "y": 0, "shape": "exponential"}, {"x": 1, "y": 1}]);
    let folder = folder(
        "curve-failures",
        &[
            ("order.csv", "level,XP\n1,5\n3,6\n2,7"),
            ("roster.csv", "name,hp\nImp,5"),
            ("cut.tres", "[gd_resource type=\"Curve\"]\n[resource]\n_data = [Vector2("),
            ("bare.json", "{\"format\": 1}"),
            ("zero.json", &json!({"format": 1, "curves": [{"id": "xp", "curve": {"keys": keys}}]}).to_string()),
        ],
    );

    for (call, want) in [
        ("order.csv --at=0", "order.csv: XP: key 3 is out of order"),
        ("roster.csv --at=0", "roster.csv: there is no curve"),
        ("cut.tres --at=0", "cut.tres: line 3: the file is damaged or cut short"),
        ("bare.json --at=0", "bare.json: there is no curve"),
        ("zero.json --at=0", "zero.json: curves.xp.curve.keys.0.y: "),
        ("nowhere.tres --at=0", "ballast: nowhere.tres: "),
        ("order.csv --at=NaN", "must be a finite number"),
        ("order.csv", "--at"),
    ] {
        assert_refused(&folder, &format!("curve {call}"), want);
    }
}
