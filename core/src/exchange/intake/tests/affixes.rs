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
    assert_eq!(
        questions(&game.project),
        ["wall", "stat_axis", "affix_weights", "grade_tiers", "grade_slots", "outfit"]
    );
    assert_eq!([game.saved("words.csv"), game.exported_pool()], [text; 2]);
    assert_eq!(game.reports[0].summary.measures, [(2, crate::exchange::import::Measure::Fraction)]);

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

/// One edit changes one cell of the file and of its export, and outlasts a newer file with another change.
#[track_caller]
fn assert_goes_back(text: &str, (place, value, old, new): (&str, Json, &str, &str), theirs: (&str, &str, &str, Json)) {
    let game = Game::of(&[("affixes.csv", text)]);
    assert_eq!([game.saved("affixes.csv"), game.exported_pool()], [text; 2]);
    let edited = game.set(json!({format!("affixes.{place}"): value}));
    assert_eq!([edited.saved("affixes.csv"), edited.exported_pool()], [(); 2].map(|()| text.replace(old, new)));

    let newer = edited.take(&[("affixes.csv", &text.replace(theirs.0, theirs.1))]);
    assert_eq!(newer.of_affixes(&[place, theirs.2]), json!([value, theirs.3]));
}

fn one(amount: f64) -> Json {
    json!({"min": crate::param::json_number(amount), "max": crate::param::json_number(amount)})
}

#[test]
fn ids_end_in_their_tiers_and_a_stat_that_is_flat_in_some_rows_is_two() {
    let text = "affix_id,stat,how,value\nedge_worn,attack,flat,12\nedge_fine,attack,flat,30\n\
        fury_worn,attack,scale,0.1\nfury_fine,attack,scale,0.35\n";
    assert_eq!(
        Game::of(&[("affixes.csv", text)]).of_affixes(&[
            "pool.edge.stat",
            "pool.edge.tier_2",
            "pool.fury.tier_1",
            "stats.attack (flat).flat_base",
            "stats.attack.flat_base",
        ]),
        json!(["attack (flat)", one(30.0), one(0.1), 100, 1])
    );
    assert_goes_back(
        text,
        ("pool.edge.tier_2", one(33.0), ",30", ",33"),
        ("0.35", "0.4", "pool.fury.tier_2", one(0.4)),
    );
    let renamed = Game::of(&[("affixes.csv", text)]).set(json!({"affixes.pool.fury.id": "rage"}));
    assert_eq!(renamed.saved("affixes.csv"), text.replace("fury", "rage"));
}

#[test]
fn a_stat_may_have_a_column_of_its_own() {
    let text = "id,bonus.attack,bonus.armor,bonus.gold\nkeen,8,,\nbold,12,-3,\nrich,,,20\n";
    let game = Game::of(&[("affixes.csv", text)]);
    assert_eq!(
        game.of_affixes(&["pool.bold.stat", "pool.bold.riders.0.stat", "pool.bold.riders.0.tier_1", "pool.rich.stat"]),
        json!(["attack", "armor", one(-3.0), "gold"])
    );
    let theirs = (",-3,", ",,7", "pool.bold.riders.0.stat", json!("gold"));
    assert_goes_back(text, ("pool.bold.tier_6", one(14.0), "12", "14"), theirs);
}

#[test]
fn a_heading_names_its_rows_and_an_amount_that_is_a_formula_is_left_out() {
    let text = "name,tier,type,needs ilvl,weight,stat,min,max,itype1,itype2\nKeen,,,,,,,,,\n\
        ,1,prefix,1,9,damage,2,4,bow,\n,2,prefix,20,5,damage,5,8,bow,// soon\nGrowing,,,,,,,,,\n,1,suffix,1,9,life,rank,rank * 2,cap,\n";
    let game = Game::of(&[("affixes.csv", text)]);
    assert_eq!(
        game.of_affixes(&[
            "pool.1.name",
            "pool.1.group",
            "pool.1.min_level",
            "pool.1.classes",
            "pool.2.name",
            "pool.2.tier_1"
        ]),
        json!(["Keen", "Keen", 20, "bow", "Growing", one(0.0)])
    );
    let left_out = game.project.affixes.as_ref().unwrap().left_out.iter().map(|own| &own.column);
    assert_eq!(Vec::from_iter(left_out), ["tier", "min", "max"]);
    assert_eq!(game.reports[0].summary.faults.total, 0);
    assert_goes_back(
        text,
        ("pool.0.tier_6.max", json!(4.5), "2,4", "2,4.5"),
        ("5,8", "5,7", "pool.1.tier_6.max", json!(7)),
    );
}

#[test]
fn the_stat_and_its_range_are_found_under_other_headers() {
    let cases = [
        ("name,bonus,bonus low,bonus high,minCost,maxCost\nKeen,DMG,3,6,100,200\n", "DMG 3-6"),
        ("id,affix_name,min_value,max_value\na,Attack Speed,3,6\n", "Attack Speed 3-6"),
        ("name,mods.0.stat,mods.0.min,mods.0.max\nKeen,damage,3,6\n", "damage 3-6"),
        ("name,max_life,armor\nHale,3-6,\nHard,,2\n", "max_life 3-6"),
        ("name,text\nKeen,Adds (3 to 6) Fire Damage\n", "Adds Fire Damage (flat) 3-6"),
        ("name,text\nKeen,공격력 +3~6%\n", "공격력 3-6"),
    ];
    crate::exchange::import::tests::check(&cases, |text| {
        let affixes = Game::of(&[("affixes.csv", text)]).project.affixes.unwrap();
        format!("{} {}", affixes.pool[0].stat, affixes.pool[0].tier_1.as_ref().unwrap())
    });
}

#[test]
fn two_lists_of_one_file_fill_both_kinds_of_slot_and_are_exported_as_one_sheet() {
    let text = r#"{
        "prefixes": [{"id": "keen", "icon": "a", "stats": {"attack": 0.3}}, {"id": "hale", "icon": "b", "stats": {"hp": 20}}],
        "suffixes": [{"id": "fox", "lore": "Sly", "stats": {"haste": 0.1, "attack": 0.2}}]
    }"#;
    let game = Game::of(&[("loot.json", text)]);
    assert_eq!(
        game.of_affixes(&["pool.fox.position", "grades.0.suffixes", "left_out.1.column"]),
        json!(["suffix", 1, "lore"])
    );
    let sheet = "id|icon|stats.attack|stats.hp|lore|affix_type|amount_of.haste\n\
        keen|a|0.3|||Prefix|\nhale|b||20||Prefix|\nfox||0.2||Sly|Suffix|0.1\n"
        .replace('|', "\t");
    assert_eq!((game.exported_pool(), game.saved("loot.json")), (sheet.clone(), text.into()));
    let again = Game::of(&[("affix_pool.tsv", &sheet)]);
    assert_eq!(again.of_affixes(&["pool.hale.stat", "pool.fox.riders.0.stat"]), json!(["hp", "haste"]));
}

#[test]
fn a_second_file_is_in_the_unit_of_the_first() {
    let prefixes = "name,stat,value\nKeen,burn,0.2\nHale,mana,40\n";
    let game = Game::of(&[("prefixes.csv", prefixes), ("suffixes.csv", "name,stat,value\nWrath,burn,0.3\n")]);
    assert_eq!(game.of_affixes(&["stats.burn.flat_base", "pool.wrath.tier_1"]), json!([1, one(0.3)]));
}

fn unsaved(game: &Game) -> usize {
    let links = game.linked.iter().map(|own| own.link.clone()).collect();
    let order = SaveOrder { file: game.linked[0].file.clone(), links, ..SaveOrder::default() };
    let sheets = revise(&order, &game.project).unwrap().sheets;
    sheets.iter().flat_map(|sheet| &sheet.review.unsaved.first).map(|own| own.rows.total).sum()
}

#[test]
fn a_range_is_not_saved_among_plain_amounts() {
    let text = "affix_id,stat,value\nkeen,damage,5\nhale,life,8\n";
    let wider = json!({"affixes.pool.keen.tier_6.max": 7});
    let game = Game::of(&[("pool.csv", text)]).set(wider.clone());
    assert_eq!((game.saved("pool.csv"), unsaved(&game)), (text.into(), 1));
    let game = Game::of(&[("pool.csv", &text.replace('8', "8~9"))]).set(wider);
    assert_eq!((game.saved("pool.csv").contains("5-7"), unsaved(&game)), (true, 0));
}

#[test]
fn a_further_stat_of_one_affix_is_no_edit_of_the_others() {
    let text = r#"{"prefixes": [{"id": "keen", "stats": {"burn": 3}}],
        "suffixes": [{"id": "fox", "stats": {"haste": 1, "burn": 2}}]}"#;
    assert_eq!(unsaved(&Game::of(&[("loot.json", text)])), 0);
}

#[test]
fn stats_under_their_names_have_both_ends_and_merge_end_by_end() {
    let text = "prefixes:\n  keen:\n    weight: 3\n    stats:\n      attack: {min: 1, max: 3}\n  cruel:\n    weight: 1\n    stats:\n      \
        attack: {min: 0, max: 6}\n      speed: {min: -4, max: -2}\n";
    let game = Game::of(&[("affixes.yaml", text)]);
    assert_eq!(
        game.of_affixes(&["pool.cruel.stat", "pool.cruel.tier_6", "pool.cruel.riders.0.tier_6"]),
        json!(["attack", {"min": 0, "max": 6}, {"min": -4, "max": -2}])
    );
    let edited = game.set(json!({"affixes.pool.keen.tier_6.max": 5}));
    assert_eq!(edited.saved("affixes.yaml"), text.replace("max: 3", "max: 5"));
    let newer = edited.take(&[("affixes.yaml", &text.replace("min: 1,", "min: 2,"))]);
    assert_eq!(newer.at("affixes.pool.keen.tier_6"), json!({"min": 2, "max": 5}));
}

#[test]
fn an_affix_with_no_stat_is_an_effect_and_a_range_may_be_a_pair() {
    let text = r#"{"affixes": [{"id": "keen", "mods": [{"stat": "damage", "range": [5, 9]}]}, {"id": "burning", "weight": 2}]}"#;
    let game = Game::of(&[("affixes.json", text)]);
    assert_eq!(
        game.of_affixes(&["pool.keen.tier_6", "pool.burning.stat", "pool.burning.tier_6"]),
        json!([{"min": 5, "max": 9}, "burning", {"min": 0, "max": 0}])
    );
    assert_eq!(game.saved("affixes.json"), text);
}

#[test]
fn amounts_under_stats_count_before_a_header_that_says_value() {
    let text = r#"{"prefixes": [{"id": "keen", "name": "Keen", "value_mult": 1.5, "stats": {"atk": 2}},
        {"id": "hale", "name": "Hale", "value_mult": 2, "stats": {"hp": 8}}]}"#;
    let game = Game::of(&[("affixes.json", text)]);
    assert_eq!(game.of_affixes(&["pool.hale.stat", "pool.hale.tier_6"]), json!(["hp", {"min": 8, "max": 8}]));

    let text = r#"{"affixes": [{"id": "keen", "effects": [{"type": "attack", "base": 2, "per_wave": 1}]}]}"#;
    let game = Game::of(&[("affixes.json", text)]);
    assert_eq!(game.of_affixes(&["pool.keen.stat", "pool.keen.tier_6"]), json!(["attack", {"min": 2, "max": 2}]));
}
