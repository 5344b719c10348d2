//! What a release has stored opens whole. The fixtures are never changed.

use ballast_core::exchange::share;
use ballast_core::problem::Code;
use ballast_core::project::Project;
use serde_json::Value as Json;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).expect(name)
}

/// A later version may write more.
fn holds(whole: &Json, part: &Json) -> bool {
    match (whole, part) {
        (Json::Object(whole), Json::Object(part)) => {
            part.iter().all(|(name, part)| whole.get(name).is_some_and(|whole| holds(whole, part)))
        }
        (Json::Array(whole), Json::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(whole, part)| holds(whole, part))
        }
        _ => whole == part,
    }
}

#[test]
fn a_project_of_format_1_keeps_every_value_and_has_no_unknown_field() {
    let text = fixture("project.ballast.json");
    let project = Project::open(text.as_bytes()).unwrap();
    let [saved, stored] = [project.save(), text].map(|text| serde_json::from_str::<Json>(&text).unwrap());

    assert!(["spawn", "budget", "affixes", "runs", "curves", "goals", "free"].iter().all(|own| !stored[own].is_null()));
    assert!(holds(&saved, &stored));
    assert!(project.review().problems.iter().all(|problem| problem.code != Code::UnknownField));
}

/// It is a delta, so this also fails if the sample is changed and its released file is not kept.
#[test]
fn a_link_of_format_1_gives_that_project_and_its_view() {
    let link = fixture("link.txt");
    let (project, view) = share::read(link.trim()).unwrap();

    assert!(link.len() < 600);
    assert_eq!(Ok(project), Project::open(fixture("project.ballast.json").as_bytes()));
    assert_eq!((view.page.as_str(), view.seed), ("spawn", 77));
    assert_eq!(view.replay.map(|own| (own.player, own.run, own.playhead)), Some(("expert".into(), 11, 420.0)));
}
