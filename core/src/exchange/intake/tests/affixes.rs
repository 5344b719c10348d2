//! Other games' pools, from the drop to the save.

use super::findings::questions;
use super::*;
use crate::exchange::sheets;

impl Game {
    fn of_affixes(&self, places: &[&str]) -> Json {
        places.iter().map(|place| self.at(&format!("affixes.{place}"))).collect()
    }

    fn exported_pool(&self) -> String {
        sheets::write(self.project.affixes.as_ref().unwrap()).remove(0).2
    }
}

#[test]
fn a_pool_of_fractions_is_read_in_percent_and_written_in_fractions() {
    let text = "affix_id,stat_affected,base_value,affix_pools\n\
        keen,crit_chance,0.05,sword|ring\nheavy,damage,0.2,sword\nlucky,crit_chance,0.1,ring\n";
    let game = Game::of(&[("words.csv", text)]);
    assert_eq!(
        game.of_affixes(&["pool.keen.tier_6", "pool.keen.classes", "wearer.outfit", "stats.damage.axis"]),
        json!([{"min": 5, "max": 5}, "sword,ring", "sword, ring", "dps"])
    );
    assert_eq!(questions(&game.project), ["wall", "stat_axis", "grade_tiers", "grade_slots", "outfit"]);
    assert_eq!([game.saved("words.csv"), game.exported_pool()], [text; 2]);

    let edited = game.set(json!({"affixes.pool.heavy.tier_6": {"min": 7, "max": 7}}));
    assert_eq!([edited.saved("words.csv"), edited.exported_pool()], [(); 2].map(|()| text.replace("0.2", "0.07")));
    let newer = edited.take(&[("words.csv", &text.replace("0.1", "3"))]);
    assert_eq!(newer.of_affixes(&["pool.heavy.tier_6.max", "pool.lucky.tier_6.max"]), json!([7, 300]));
}

const PHRASES: &str = r#"{
    "0_0": {"affix": "Keen", "type": "Prefix", "tier": 1, "text": "+(5-9)% Damage"},
    "0_1": {"affix": "Keen", "type": "Prefix", "tier": 2, "text": "+(10-14)% Damage"},
    "1_0": {"affix": "Hale", "type": "Suffix", "tier": 1, "text": "+(20-30) to Life\n-(1-2)% Damage Taken"},
    "1_1": {"affix": "Hale", "type": "Suffix", "tier": 2, "text": "+(31-45) to Life\n-(3-4)% Damage Taken"}
}"#;

#[test]
fn a_text_gives_the_stats_and_their_ranges_and_keeps_its_words() {
    let game = Game::of(&[("mods.json", PHRASES)]);
    assert_eq!(
        game.of_affixes(&["pool.keen.stat", "pool.keen.tier_1", "pool.keen.tier_2", "pool.hale.riders.0.tier_2"]),
        json!(["Damage", {"min": 5, "max": 9}, {"min": 10, "max": 14}, {"min": -4, "max": -3}])
    );
    assert_eq!(
        game.of_affixes(&["stats.0.flat_base", "stats.1.id", "stats.1.flat_base", "stats.2.axis"]),
        json!([null, "Life (flat)", 100, "toughness"])
    );
    assert_eq!(game.saved("mods.json"), PHRASES);

    let edited = game.set(json!({"affixes.pool.keen.tier_2.max": 15, "affixes.pool.hale.riders.0.tier_1.min": -2.5}));
    assert_eq!(edited.saved("mods.json"), PHRASES.replace("10-14", "10-15").replace("(1-2)", "(1-2.5)"));
    assert_eq!(edited.exported_pool(), game.exported_pool().replace("10-14", "10-15").replace("(1-2)", "(1-2.5)"));
    let newer = edited.take(&[("mods.json", &PHRASES.replace("31-45", "31-50"))]);
    assert_eq!(newer.of_affixes(&["pool.keen.tier_2.max", "pool.hale.tier_2.max"]), json!([15, 50]));
}

#[test]
fn a_stats_unit_is_guessed_from_the_others_and_asked_about() {
    let text = "name,kind,bonus attribute,roll min,roll max\n\
        Keen,prefix,damage,5%,9%\nHale,prefix,life,20,45\nSure,suffix,crit,0.02,0.04\nFleet,suffix,move speed,3,6\n";
    let game = Game::of(&[("mods.csv", text)]);
    let bases = ["damage", "life", "crit", "move speed"].map(|stat| format!("stats.{stat}.flat_base"));
    assert_eq!(game.of_affixes(&bases.each_ref().map(String::as_str)), json!([null, 100, 1, null]));
    let stats = &game.project.affixes.as_ref().unwrap().stats;
    assert_eq!(Vec::from_iter(stats.iter().map(|stat| stat.notes.is_assumed("flat_base"))), [false, true, true, true]);
    assert_eq!((game.at("affixes.pool.sure.position"), game.exported_pool()), (json!("suffix"), text.into()));
}

#[test]
fn an_answer_outlasts_the_next_import_of_the_pool() {
    let text = "affix_id,stat,min,max\nkeen,focus,5,9\n";
    let game = Game::of(&[("pool.csv", text)]).set(json!({"affixes.stats.focus.axis": "dps"}));
    let table = table::read(text.as_bytes(), &Options::default()).unwrap();
    let again = sheets::read(&[("pool.csv".into(), table)], game.project.affixes.as_deref()).unwrap().affixes;
    assert_eq!(again["stats"][0]["axis"], "dps");
}

#[test]
fn a_slot_that_was_only_assumed_is_not_reported_as_empty() {
    let text = "affix_id,type,stat,min,max,item_class\nkeen,prefix,damage,5,9,bow\nhale,suffix,life,1,2,cap\n";
    let game = Game::of(&[("pool.csv", text)]);
    let problems = |game: &Game| game.project.affixes.as_ref().unwrap().review().problems.len();
    assert_eq!([problems(&game), problems(&game.set(json!({"affixes.grades.0.suffixes": 1})))], [0, 1]);
}
