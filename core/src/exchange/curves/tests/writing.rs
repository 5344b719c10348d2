use super::*;

fn stairs(count: u32, height: impl Fn(u32) -> u32) -> Curve {
    of((0..count).map(|x| json!({"x": x, "y": height(x), "shape": "step"})).collect())
}

#[test]
fn each_format_spells_a_line() {
    let curve = of(json!([{"x": -1, "y": 37.5}, {"x": 0, "y": 137.5}]));
    let text = |format| write(&curve, "XP", format).text;

    assert_eq!(text(Format::Csv), "x,XP\r\n-1,37.5\r\n0,137.5\r\n");
    assert_eq!(text(Format::UnrealCsv), "---,-1,0\r\nXP,37.5,137.5\r\n");
    assert_eq!(
        serde_json::from_str::<Json>(&text(Format::UnrealJson)).unwrap(),
        json!([{"Name": "XP", "-1": 37.5, "0": 137.5}])
    );
    assert_eq!(
        text(Format::Godot),
        "[gd_resource type=\"Curve\" format=3]\n\n[resource]\nresource_name = \"XP\"\n\
         _limits = [37.5, 137.5, -1.0, 0.0]\n\
         _data = [Vector2(-1.0, 37.5), 100.0, 100.0, 0, 1, Vector2(0.0, 137.5), 100.0, 100.0, 1, 0]\npoint_count = 2\n"
    );
    assert!(text(Format::GodotUnit).contains("min_value = 0.0\nmax_value = 137.5\n_data = [Vector2(0.0, 37.5), 100.0"));
    assert!(text(Format::UnityPreset).contains("        time: 0.0\n        value: 137.5\n        inSlope: 100.0\n"));

    let copied: Json = serde_json::from_str(text(Format::UnityClipboard).split_once(':').unwrap().1).unwrap();
    assert_eq!(
        copied["curve"]["m_Curve"][1],
        json!({
            "serializedVersion": "3", "time": 0.0, "value": 137.5, "inSlope": 100.0, "outSlope": 100.0,
            "tangentMode": 0, "weightedMode": 0, "inWeight": 0.333_333_34, "outWeight": 0.333_333_34,
        })
    );
}

#[test]
fn unity_keeps_steps_weights_and_corners_exactly() {
    let keys = json!([
        {"x": 0, "y": 1, "shape": "step"},
        {"x": 1, "y": 2, "shape": "bezier", "out": 3, "out_weight": 0.9, "broken": true},
        {"x": 2, "y": 0.1, "shape": "linear", "in": -2, "in_weight": 0.2, "out": 1, "broken": true},
        {"x": 3, "y": 1.1, "shape": "linear"},
    ]);
    for format in [Format::UnityClipboard, Format::UnityPreset] {
        let written = write(&of(keys.clone()), "", format);
        assert_eq!((written.keys, written.error, &keys_of(&only(&written.text))), (4, 0.0, &keys));
    }
    let text = write(&of(keys), "", Format::UnityClipboard).text;
    assert!(text.contains(r#""outSlope":Infinity,"tangentMode":97,"#), "{text}");
}

#[test]
fn a_step_becomes_a_ramp_that_ends_on_its_key() {
    let written = write(&of(json!([{"x": 0, "y": 1, "shape": "step"}, {"x": 100, "y": 5}])), "A", Format::UnrealCsv);
    assert_eq!((written.text.as_str(), written.error), ("---,0,99.99,100\r\nA,1,1,5\r\n", 0.0));
}

#[test]
fn growth_takes_few_keys() {
    let curve = of(json!([{"x": 1, "y": 100, "shape": "exponential"}, {"x": 50, "y": 10_000}]));
    for (format, most) in [(Format::UnityClipboard, 10), (Format::Godot, 10), (Format::UnrealCsv, 70)] {
        let written = write(&curve, "", format);
        assert!(written.keys <= most && written.error > 0.0 && written.is_within_tolerance, "{written:?}");
    }
}

#[test]
fn odd_curves_come_back() {
    for keys in [
        json!([{"x": -3, "y": 7}]),
        json!([{"x": -9, "y": 0.1, "shape": "smooth"}, {"x": -2, "y": 0.1, "shape": "step"}, {"x": -1, "y": 0.1}]),
        json!([{"x": -1, "y": 1, "shape": "exponential"}, {"x": 29_132, "y": 1e30}]),
        json!([{"x": -1e30, "y": -1e30, "shape": "smooth"}, {"x": 0, "y": 0, "shape": "step"}, {"x": 1e30, "y": 1e30}]),
        json!([{"x": 0, "y": 1e-20, "shape": "exponential"}, {"x": 1, "y": 1e-18}]),
        json!([{"x": 0, "y": 0, "shape": "bezier", "out": 1, "out_weight": 1.2}, {"x": 1, "y": 2, "in_weight": 0.33}]),
        json!([{"x": 0, "y": 0, "shape": "bezier", "out_weight": 0}, {"x": 1, "y": 2, "in": 5, "in_weight": 0.5}]),
    ] {
        for format in Format::ALL {
            let (curve, written) = (of(keys.clone()), write(&of(keys.clone()), "", format));
            let error = error_after_reading(&curve, &written, format);
            assert!(written.is_within_tolerance && error <= 1e-3, "{format:?} {keys}: {} {error}", written.error);
            assert!(!written.text.contains("eight: 1.2") && !written.text.contains("eight\":1.2"));
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_reported() {
    let too_fine = of(json!([{"x": 0, "y": 1e9}, {"x": 1, "y": 1e9 + 1.0}]));
    assert_eq!(write(&too_fine, "", Format::UnityClipboard).misses, [Miss { x: 1.0, wanted: 1e9 + 1.0, given: 1e9 }]);
    assert_eq!(write(&too_fine, "", Format::Csv).misses, []);

    let too_narrow = of(json!([{"x": 0, "y": 0}, {"x": 1e-6, "y": 1}]));
    assert!(!write(&too_narrow, "", Format::Godot).is_within_tolerance);
    assert!(write(&too_narrow, "", Format::GodotUnit).is_within_tolerance);

    let written = write(&stairs(2000, |x| x % 2), "", Format::UnrealCsv);
    assert_eq!((written.keys, written.is_within_tolerance), (2000, false));
    assert!(only(&written.text).curve.is_ok());
    assert!(write(&stairs(2000, |x| x), "", Format::UnrealCsv).is_within_tolerance);
    assert_eq!(write(&stairs(1000, |x| x % 2), "", Format::Godot).error, 0.0);
}

#[test]
fn a_name_stays_text() {
    let curve = of(json!([{"x": 0, "y": 1}, {"x": 1, "y": 2}]));
    for name in ["=1+1", "a,\"b\"", "two\nlines", "m_Curve:\n- time: 1", "a;b\\", "12", "---", "경험치 😀", "# [x]: y"]
    {
        for format in Format::ALL.into_iter().filter(|format| *format != Format::UnityClipboard) {
            let text = write(&curve, name, format).text;
            let found = only(&text);
            assert_eq!((found.name.as_str(), of(keys_of(&found)).spline()), (name, curve.spline()), "{text}");
        }
    }
    assert!(write(&curve, "=1+1", Format::Csv).text.starts_with("x,'=1+1\r\n"));
    assert!(write(&curve, "=1+1", Format::UnrealCsv).text.ends_with("\n'=1+1,1,2\r\n"));
}
