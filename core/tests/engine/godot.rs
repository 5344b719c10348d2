//! Exported curves, loaded and sampled by Godot 3.

use std::fs;
use std::path::Path;
use std::process::Command;

use ballast_core::curve::{Family, Formula, Rounding};
use ballast_core::exchange::curves::{Format, write};
use ballast_core::param::Json;
use ballast_core::project::Project;
use serde_json::json;

use crate::sample;

/// For each job it prints the curve's name, and its values after the game's own rounding.
const SCRIPT: &str = r#"extends SceneTree

func _init():
	var file = File.new()
	file.open("res://jobs.json", File.READ)
	for job in parse_json(file.get_as_text()):
		var curve = load(job.file)
		var values = []
		for x in job.xs:
			var value = curve.interpolate((x - job.first) / (job.last - job.first))
			values.append("%.9f" % {"none": value, "nearest": round(value), "down": floor(value), "up": ceil(value)}[job.rounding])
		print("answer ", to_json({"name": curve.resource_name, "values": values}))
	quit()
"#;

fn curves() -> Project {
    let power = Formula { bend: 1.5, ..Formula::new(Family::Power, (1.0, 100.0), (100.0, 1e5)) };
    let shapes = [
        json!({"keys": [{"x": 1, "y": 100, "shape": "exponential"}, {"x": 60, "y": 1e6}]}),
        json!({"keys": [{"x": 1, "y": 100}, {"x": 500, "y": 50_000}]}),
        json!({"keys": [{"x": -5, "y": -300, "shape": "step"}, {"x": 9, "y": 700, "shape": "smooth"}, {"x": 31, "y": 2}]}),
        json!({"keys": [{"x": 1, "y": 2}, {"x": 49.999_999, "y": 100, "shape": "step"}, {"x": 50, "y": 150}, {"x": 60, "y": 200}]}),
        json!({"keys": [{"x": 0, "y": 1, "shape": "bezier", "out": 9, "out_weight": 0.9}, {"x": 20, "y": 40}], "wrap_after": "repeat"}),
        power.exact_curve(None).unwrap().to_json(),
    ];
    let named = |curve| {
        ["none", "nearest", "down", "up"]
            .map(|rounding| json!({"name": "경험치 \"A\"", "curve": curve, "rounding": rounding}))
    };
    let mut curves: Vec<_> = shapes.iter().flat_map(named).collect();
    curves.extend(sample().root().to_json()["curves"].as_array().unwrap().clone());
    Project::from_fields(&json!({"curves": curves})).unwrap()
}

#[test]
fn godot_3_loads_a_curve_and_gives_the_values_of_its_table() {
    let (project, folder) = (curves(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("godot"));
    fs::create_dir_all(&folder).unwrap();
    let jobs = project.curves.iter().enumerate().map(|(index, named)| {
        let written = write(&named.curve, named.tabulation(), &named.name, Format::Godot3);
        fs::write(folder.join(format!("{index}.tres")), written.text).unwrap();
        json!({
            "file": format!("res://{index}.tres"), "first": written.x_range.0, "last": written.x_range.1,
            "xs": named.tabulation().xs(), "rounding": named.rounding.name(),
        })
    });
    for (name, text) in
        [("jobs.json", &*Json::from_iter(jobs).to_string()), ("sample.gd", SCRIPT), ("project.godot", "")]
    {
        fs::write(folder.join(name), text).unwrap();
    }

    // After an error in the script, `--quit` still ends the engine. It keeps its own files beside the project.
    let mut godot = Command::new("godot3-server");
    godot.arg("--path").arg(&folder).args(["--quit", "-s", "sample.gd"]).env("HOME", &folder);
    let output = godot.output().expect("this test needs godot3-server on PATH (Debian: godot3-server)");
    let [text, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let answers = text.lines().filter_map(|line| line.strip_prefix("answer "));
    let answers: Vec<Json> = answers.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers.len(), project.curves.len(), "{errors}");

    for (index, (named, answer)) in project.curves.iter().zip(answers).enumerate() {
        assert_eq!(answer["name"], named.name);
        for (at, row) in named.curve.values(named.tabulation()).rows.iter().enumerate() {
            let value: f64 = answer["values"][at].as_str().unwrap().parse().unwrap();
            let slack = if named.rounding == Rounding::None { 1e-5 * row.value.abs() } else { 0.0 };
            assert!((value - row.value).abs() <= slack, "curve {index} gives {value} for {row:?}");
        }
    }
}
