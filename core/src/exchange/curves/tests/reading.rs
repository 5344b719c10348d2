use super::*;
use crate::testing::{STARFALL, assert_near};

fn names(found: &[Found]) -> Vec<&str> {
    found.iter().map(|found| found.name.as_str()).collect()
}

fn line(x: impl Into<Json>, y: impl Into<Json>) -> Json {
    json!({"x": x.into(), "y": y.into(), "shape": "linear"})
}

#[test]
fn the_clipboard_gives_lines_steps_and_beziers() {
    let keys = [["-1", "0", "0", "2"], ["1", "4", "2", "0"], ["2", "7", "-Infinity", "1"], ["4", "7", "-1", "-1"]];
    let found = only(&clipboard(&keys));

    assert_eq!((found.name.as_str(), found.lacks_interpolation), ("", false));
    assert_eq!(
        keys_of(&found),
        json!([
            line(-1, 0),
            {"x": 1, "y": 4, "shape": "step"},
            {"x": 2, "y": 7, "shape": "bezier", "out": 1, "broken": true},
            {"x": 4, "y": 7, "shape": "bezier", "in": -1, "out": -1},
        ])
    );
    // Both inner control points lie 2/3 above the ends, and weigh 3/4 in the middle.
    assert_near(of(keys_of(&found)).spline().at(3.0), 7.5, 1e-12);
}

#[test]
fn a_prefab_gives_every_curve_by_its_object_and_path() {
    let found = read(PREFAB.as_bytes()).unwrap();

    assert_eq!(names(&found), ["Turret.tiers[0].m_Curve", "Turret.tiers[Élite].falloff", "Turret.recoil"]);
    assert_eq!(keys_of(&found[0]), json!([line(0, 10), line(5, 20)]));
    assert_eq!([0, 2].map(|index| curve_of(&found[index]).wraps()), [false, true]);
    assert_eq!(found[1].curve, Err(CurveProblem::NoKeys));
    // The junk in unused weights is dropped, and a weight past 1 is clamped.
    assert_eq!(
        keys_of(&found[2]),
        json!([
            {"x": 0, "y": 1, "shape": "bezier", "in": 0, "out": 0, "out_weight": 1},
            {"x": 1, "y": 0, "shape": "bezier", "in": 0, "in_weight": 0.25, "out": 0},
        ])
    );
}

#[test]
fn a_scene_names_its_curves_by_their_users() {
    let found = read(SCENE.as_bytes()).unwrap();

    assert_eq!(names(&found), ["Flame.process_material.scale_curve", "Fuel \"left\"", "Curve_spare"]);
    assert_near(of(keys_of(&found[0])).spline().at(0.25), 0.156_25, 1e-12);
    assert_eq!(keys_of(&found[1]), json!([line(0, 100), line(50, 0)]));
    assert_eq!(found[2].curve, Err(CurveProblem::NoKeys));
}

#[test]
fn godot_3_is_read_too() {
    let found = only(
        "[gd_resource type=\"Resource\" load_steps=2 format=2]\n\n[sub_resource type=\"Curve\" id=1]\n\
         _data = [ Vector2( 0, 1 ), 0.0, -1.0, 0, 1, Vector2( 1, 0 ), -1.0, 0.0, 1, 0 ]\n\n\
         [resource]\nfade = SubResource( 1 )\n",
    );
    assert_eq!((found.name.as_str(), keys_of(&found)), ("fade", json!([line(0, 1), line(1, 0)])));
}

#[test]
fn unreal_tables_give_their_keys_with_0_for_an_empty_cell() {
    let (table, json) = (read(UNREAL_CSV.as_bytes()).unwrap(), only(UNREAL_JSON));

    assert_eq!(names(&table), ["Health", "Armour, heavy"]);
    assert_eq!(keys_of(&table[0]), json!([line(1, 100), line(5, 180), line(10, 400)]));
    assert_eq!(keys_of(&table[1]), json!([line(1, 2), line(5, 0), line(10, 11)]));
    assert_eq!((&json, json.lacks_interpolation), (&table[0], true));

    let found = read(b"---,1,2,3,4,\nGap,10,,30,40,\n,,\nTail,10,20,,,\nShort,10,20\n").unwrap();
    let values = found.iter().map(|found| [2.0, 4.0].map(|x| curve_of(found).spline().at(x)));
    assert_eq!(Vec::from_iter(values), [[0.0, 40.0], [20.0, 0.0], [20.0, 20.0]]);
}

#[test]
fn an_unreal_table_is_interpolated_as_it_was_imported() {
    let linear = curve_of(&only("---,0,2,4\nA,0,8,40\n"));
    // The middle key's slope is 10, so the first span's control points are 0, 0, 4/3 and 8.
    for (interpolation, want) in Interpolation::ALL.iter().zip([4.0, 0.0, 1.5]) {
        assert_near(interpolation.apply(&linear).spline().at(1.0), want, 1e-12);
    }
}

#[test]
fn unitys_wrap_modes_are_the_curves_own() {
    let ramp = clipboard(&[["0", "0", "1", "1"], ["1", "1", "1", "1"]]);
    let at = |modes: &str| {
        let spline = curve_of(&only(&ramp.replace("\"m_PreInfinity\":2", modes))).spline();
        [-0.25, 1.25].map(|x| spline.at(x))
    };
    assert_eq!(at(r#""m_PreInfinity":2,"m_PostInfinity":1"#), [0.0, 0.25]);
    assert_eq!(at(r#""m_PreInfinity":1,"m_PostInfinity":0"#), [0.75, 0.75]);
}

#[test]
fn a_particle_curve_is_multiplied_by_its_scalar_and_left_out_if_unused() {
    let prefab = include_str!("../../../../tests/fixtures/particles.prefab");
    let with_state = |state: &str| read(prefab.replace("minMaxState: 1", state).as_bytes());
    let found = with_state("minMaxState: 1").unwrap();

    assert_eq!(names(&found), ["ParticleSystem.EmissionModule.rateOverTime.maxCurve"]);
    assert_eq!(curve_of(&found[0]).spline().at(0.5), 25.0);
    assert_eq!(keys_of(&with_state("minMaxState: 2").unwrap()[1]), json!([line(0, 0), line(1, 50)]));
    assert_eq!(with_state("minMaxState: 0"), Err(CurveRefusal::NoCurve));
    assert_eq!(keys_of(&with_state("other: 1").unwrap()[0]), json!([line(0, 0), line(1, 1)]));
}

#[test]
fn two_columns_are_read_as_people_write_them() {
    for (text, name) in [
        ("0,0\n1.5,1200", "Curve"),
        ("level,XP\r\n0,0\r\n\r\n1.5,\"1,200\"\r\n", "XP"),
        ("0\t0\n1,5\t1200\n", "Curve"),
        ("sep=;\nx;y;\n0;0;\n1,500;1.200,0;\n", "y"),
        ("0   0\n1.5 1200\n", "Curve"),
    ] {
        let found = only(text);
        assert_eq!((found.name.as_str(), keys_of(&found)), (name, json!([line(0, 0), line(1.5, 1200)])), "{text}");
    }
}

#[test]
fn any_encoding_is_read() {
    let text = "---,1,2\n체력 성장,3,4\n";
    let utf_16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();

    for bytes in [&utf_16[..], &encoding_rs::EUC_KR.encode(text).0, format!("\u{feff}{text}").as_bytes()] {
        assert_eq!(names(&read(bytes).unwrap()), ["체력 성장"]);
        assert!(is_engine_file(bytes));
    }
}

#[test]
fn keys_at_one_x_make_a_jump() {
    let spline = of(keys_of(&only("0,0\n1,10\n1,99\n1,20\n2,30\n2,30"))).spline();

    assert_near(spline.at(0.999), 9.99, 1e-4);
    assert_eq!([spline.at(1.0), spline.at(1.5), spline.at(2.0)], [20.0, 25.0, 30.0]);
    assert_eq!(of(keys_of(&only("0,1\n1e-40,2\n1e-35,3"))).spline().at(0.0), 3.0);
    let at_the_start = of(keys_of(&only("0,1\n0,2"))).spline();
    assert_eq!([at_the_start.at(-0.001), at_the_start.at(0.0)], [1.0, 2.0]);
}

#[test]
fn a_flaw_names_its_cause() {
    let bad = |line, text: &str| CurveProblem::BadNumber { line, text: text.into() };
    let rows = |count: usize| (0..count).map(|x| format!("{x},1\n")).collect::<String>();

    for (text, flaw) in [
        (clipboard(&[]), CurveProblem::NoKeys),
        (clipboard(&[["0", "NaN", "0", "0"]]), bad(1, "NaN")),
        (clipboard(&[["0", "0", "0", "1e20"], ["1", "1", "0", "0"]]), bad(1, "1e20")),
        ("0,1\n2,1\n1,1".into(), CurveProblem::OutOfOrder { key: 3 }),
        ("---,5,1\nA,1,2".into(), CurveProblem::OutOfOrder { key: 2 }),
        ("---,1,5\nA,1,lots".into(), bad(2, "lots")),
        ("---,1\nA,1,2".into(), bad(1, "")),
        ("1O,1\n20,2\n30,3".into(), bad(1, "1O")),
        ("x,y\n0,1\n1,1e31".into(), bad(3, "1e31")),
        (UNREAL_JSON.replace("180", "null"), bad(3, "null")),
        (rows(12_001), CurveProblem::TooManyKeys { most: 12_000 }),
    ] {
        assert_eq!(only(&text).curve, Err(flaw), "{text}");
    }
    assert_eq!(of(keys_of(&only(&rows(12_000)))).keys.len(), MOST_KEYS);
    assert_eq!(of(keys_of(&only("-1e30,1e30\n1e30,-1e30"))).keys[1].x, GREATEST);
}

#[test]
fn a_file_that_gives_nothing_names_the_cause() {
    let cut = |text: &str, at: &str| text[..text.find(at).unwrap()].to_owned();

    for (text, error) in [
        (String::new(), CurveRefusal::NoCurve),
        (STARFALL.into(), CurveRefusal::NoCurve),
        ("name,hp\nImp,5\nOgre,50".into(), CurveRefusal::NoCurve),
        ("1,2,3\n4,5,6".into(), CurveRefusal::NoCurve),
        (cut(PREFAB, "  tiers"), CurveRefusal::NoCurve),
        ("\0\0\0\0\0\0\0\x16\0\0\0\x002022.3.1f1\0\x13\0\0\0".into(), CurveRefusal::Binary),
        (format!("---,1\n{}", "A,1\n".repeat(2001)), CurveRefusal::TooLarge),
        (" ".repeat(MAX_BYTES + 1), CurveRefusal::TooLarge),
        (cut(&clipboard(&[["0", "1", "0", "0"]]), "]"), CurveRefusal::Malformed { line: 1 }),
        (cut(SCENE, "Vector2(1, 1)"), CurveRefusal::Malformed { line: 11 }),
        (cut(UNREAL_JSON, "180"), CurveRefusal::Malformed { line: 3 }),
    ] {
        assert_eq!(read(text.as_bytes()), Err(error), "{}", clip(&text));
    }
}

#[test]
fn engine_files_are_told_from_rosters_and_projects() {
    let bare_asset = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    for text in [PREFAB, SCENE, UNREAL_CSV, UNREAL_JSON, &clipboard(&[]), bare_asset, "[gd_scene]", "---,1,2"] {
        assert!(is_engine_file(text.as_bytes()), "{text}");
    }
    for text in [STARFALL, "", "---,HP,Cost\nImp,5,1", "Imp,5,1", "x,y\n1,2", "1,2", r#"[{"Name": "Imp", "HP": 5}]"#] {
        assert!(!is_engine_file(text.as_bytes()), "{text}");
    }
}
