use ballast_core::exchange::deck::DeckKind;
use ballast_core::exchange::folder::DataKind;
use ballast_core::project::Project;
use serde_json::json;

use super::*;

const DECK: [(&str, &str); 3] = [
    ("cards.json", include_str!("../fixtures/deck-data/cards.json")),
    ("enemies.json", include_str!("../fixtures/deck-data/enemies.json")),
    ("relics.json", include_str!("../fixtures/deck-data/relics.json")),
];

#[test]
fn check_lists_each_problem_of_a_deck_folder_once() {
    let (status, output, _) = ballast(&folder("deck-check", &DECK), "check . --json");
    let json: Json = serde_json::from_str(&output).unwrap();
    let problems: Json =
        json["problems"].as_array().unwrap().iter().map(|own| json!([own["code"], own["path"]])).collect();
    let want = json!([
        ["act_without_boss", "runs.enemies"],
        ["few_normals", "runs.enemies"],
        ["partly_modelled", "runs.cards.Relay.unmodelled"],
    ]);
    assert_eq!((status, problems), (1, want));
}

#[test]
fn a_deck_folder_comes_out_as_it_went_in() {
    let folder = folder("deck-export", &DECK);
    assert_eq!(json_of(&folder, "export . --out out")["files"].as_array().unwrap().len(), 3);
    for (name, text) in DECK {
        assert_eq!(fs::read_to_string(folder.join("out").join(name)).unwrap(), text);
    }
}

#[test]
fn beside_a_budgets_enemies_the_deck_has_a_folder_of_its_own() {
    let folder = folder("deck-beside", &[("game.ballast.json", &without_goals())]);
    json_of(&folder, "export game.ballast.json --out out");
    for (name, _, text) in DeckKind::write(&Project::open(STARFALL.as_bytes()).unwrap(), &[]) {
        assert_eq!(fs::read_to_string(folder.join("out/deck").join(name)).unwrap(), text);
    }
    let read = json_of(&folder, "check out")["files"].take();
    for name in ["enemies.json", "deck/enemies.json"] {
        assert!(
            read.as_array().unwrap().iter().any(|own| Path::new(own.as_str().unwrap()) == Path::new("out").join(name))
        );
    }
}

#[test]
fn a_bad_deck_file_is_named_with_its_place() {
    let cards = DECK[0].1.replace("\"endTurnDamage\": 2", "\"endTurnDamage\": \"two\"");
    let folder = folder("deck-bad", &[("cards.json", &cards), DECK[1]]);
    assert_refused(&folder, "check .", "cards.Spores.endTurnDamage: must be a number");
    assert_refused(&folder, "check enemies.json", "name its folder");
}
