//! Every reader, on damaged files. None may panic, and whatever one accepts must work, save and open again.
//!
//! `BALLAST_FUZZ=100` tries a hundred times as many cases. A failure names its case, and leaves its input in `target/tmp`.
#![cfg(test)]

mod mutate;
mod tables;

use std::panic::{AssertUnwindSafe, catch_unwind};

use ballast_core::affix::Matrix;
use ballast_core::curve::{Curve, Rounding, Tabulation};
use ballast_core::editor::Edit;
use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::export::{Scope, export_scope, reimport};
use ballast_core::exchange::folder::{DataFile, DataKind, FileKind};
use ballast_core::exchange::{curves, points, share};
use ballast_core::param::Json;
use ballast_core::project::{Project, SAMPLES, System};
use ballast_core::runs::Playtest;
use ballast_core::spawn::Model;
use ballast_core::study::goal_problems;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mutate::Dice;
use serde_json::json;

fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}

fn sample() -> Project {
    Project::open(SAMPLES[0].as_bytes()).unwrap()
}

/// `read` says whether it accepted its input. Unless it both accepts and refuses some, the cases show little.
fn fuzz(name: &str, cases: u64, seeds: &[Vec<u8>], read: impl Fn(&[u8], &mut Dice) -> bool) {
    let cases = cases * std::env::var("BALLAST_FUZZ").map_or(1, |times| times.parse().unwrap());
    let (mut accepted, mut failed) = (0, Vec::new());
    for case in 0..cases {
        let mut dice = Dice::new(case);
        let seed = dice.pick(seeds);
        let bytes = dice.damage(seed);
        match catch_unwind(AssertUnwindSafe(|| read(&bytes, &mut dice))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => {
                std::fs::write(format!("{}/{name}-{case}", env!("CARGO_TARGET_TMPDIR")), bytes).unwrap();
                failed.push(case);
            }
        }
    }
    assert!(failed.is_empty(), "{name} fails in the cases {failed:?}");
    assert!((cases / 50..cases).contains(&accepted), "{name} accepts {accepted} of {cases}");
}

/// What the page does with any project.
fn exercise(project: &Project) -> bool {
    assert!(Project::open(project.save().as_bytes()).as_ref() == Ok(project), "it does not open as it was saved");
    assert!(serde_json::from_str::<Json>(&export_scope(project, Scope::Whole).text).is_ok());
    _ = (project.review(), goal_problems(project));
    if let Some(spawn) = project.spawn.as_ref().filter(|spawn| spawn.is_quick_to_replay()) {
        _ = (
            spawn.planned_findings(),
            spawn.players.iter().next().map(|player| Model::new(spawn, player).replay(1, 0)),
        );
    }
    _ = project.budget.as_ref().map(|budget| (System::Budget.findings(project), budget.fights()));
    _ = project.affixes.as_ref().map(|affixes| Matrix::new(affixes));
    _ = project.runs.as_ref().map(|runs| ballast_core::runs::Model::new(runs.clone()));
    true
}

/// The sample, a part at a time, so that the damage is not lost in the largest.
fn parts() -> Vec<Project> {
    let json: Json = serde_json::from_str(SAMPLES[0]).unwrap();
    let part =
        |names: &[&str]| Project::from_fields(&names.iter().map(|name| (*name, json[name].clone())).collect()).unwrap();
    [&["spawn", "goals", "free"][..], &["budget"], &["affixes"], &["runs"], &["curves"]].map(part).into()
}

#[test]
fn projects() {
    let seeds: Vec<_> = parts().iter().map(|part| part.save().into_bytes()).collect();
    fuzz("project", 200, &seeds, |bytes, _| Project::open(bytes).is_ok_and(|project| exercise(&project)));
}

#[test]
fn exports() {
    let parts = parts();
    let seeds: Vec<_> = parts.iter().map(|part| export_scope(part, Scope::Whole).text.into_bytes()).collect();
    fuzz("export", 100, &seeds, |bytes, dice| {
        let project = dice.pick(&parts);
        reimport(bytes, project).is_ok_and(|taken| exercise(&taken.edit.applied_to(project).unwrap()))
    });
}

/// The damage is within the compression, whose checksum would refuse nearly all of it.
#[test]
fn links() {
    let unpacked = |project: Project| {
        let link = share::write(&project, &share::View::default()).unwrap();
        let packed = URL_SAFE_NO_PAD.decode(&link[2..link.len() - 1]).unwrap();
        miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap()
    };
    let small = Project::from_fields(&json!({"name": "Tide", "curves": [{"id": "xp"}]})).unwrap();
    let seeds = [small, Project::open(&fixture("format-1/project.ballast.json")).unwrap()].map(unpacked);
    fuzz("link", 200, &seeds, |bytes, _| {
        let link = format!("1.{}z", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)));
        share::read(&link).is_ok_and(|(project, _)| Project::open(project.save().as_bytes()) == Ok(project))
    });
}

#[test]
fn curve_files() {
    let write = |curve: &Curve, format| {
        curves::write(curve, Tabulation::new(curve.x_range(), None, Rounding::Nearest), "Ramp", format)
    };
    let project = sample();
    let written = project
        .all_curves()
        .into_iter()
        .take(6)
        .flat_map(|(_, curve)| curves::Format::ALL.map(|format| write(curve, format).text.into_bytes()));
    let seeds: Vec<_> =
        written.chain(std::iter::repeat_n(["torch.tscn", "turret.prefab"], 5).flatten().map(fixture)).collect();
    fuzz("curve", 600, &seeds, |bytes, dice| {
        _ = str::from_utf8(bytes).map(points::read_points);
        let found = curves::read(bytes).into_iter().flatten().filter_map(|found| found.curve.ok());
        let used = found.inspect(|curve| {
            let project =
                Project::from_fields(&json!({"curves": [{"curve": serde_json::from_str::<Json>(curve).unwrap()}]}));
            let project = project.unwrap();
            write(project.all_curves()[0].1, *dice.pick(&curves::Format::ALL));
        });
        used.count() > 0
    });
}

fn data_files<K: DataKind>(folder: &str, names: &[&str]) {
    let whole: Vec<_> = names
        .iter()
        .map(|name| DataFile { name: (*name).into(), bytes: fixture(&format!("{folder}/{name}")) })
        .collect();
    for (index, file) in whole.iter().enumerate() {
        fuzz(&format!("{folder}-{}", file.name), 60, std::slice::from_ref(&file.bytes), |bytes, _| {
            let mut files = whole.clone();
            files[index].bytes = bytes.into();
            let Ok(imported) = K::read(&files, &Project::empty()) else { return false };
            let project = Edit::Set(K::SYSTEM.path(), imported.design).applied_to(&Project::empty()).unwrap();

            let source = String::from_utf8_lossy(bytes);
            let sources: Vec<_> =
                imported.files.iter().filter(|own| own.name == file.name).map(|own| (own.kind, &*source)).collect();
            for (name, _, text) in K::write(&project, &sources) {
                assert!(
                    serde_json::from_str::<Json>(text.trim_start_matches('\u{feff}')).is_ok(),
                    "{name} is not JSON"
                );
            }
            exercise(&project)
        });
    }
}

#[test]
fn a_budgets_files() {
    data_files::<FileKind>(
        "budget-data",
        &["budget.json", "items.json", "enemies.json", "combat.json", "upgrades.json"],
    );
}

#[test]
fn a_decks_files() {
    data_files::<DeckKind>("deck-data", &["cards.json", "enemies.json", "relics.json"]);
}

#[test]
fn playtests() {
    fuzz("playtest", 200, &[include_bytes!("../../src/runs/playtest/format-1.json").to_vec()], |bytes, _| {
        Playtest::open(&String::from_utf8_lossy(bytes)).is_ok_and(|own| Playtest::open(&own.save()).is_ok())
    });
}
