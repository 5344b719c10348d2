//! Every list in every format of text, there and back.

use proptest::prelude::*;

use super::*;
use crate::testing::quick;

/// A file's stem, its headers, its rows, and the path of its last column in the second row.
const LISTS: [(&str, &str, [&str; 3], &str); 9] = [
    ("roster", "id weight cost", ["imp 3", "orc 2", "hag 1"], "spawn.enemies.orc.cost"),
    ("waves", "enemy start count", ["imp 10", "orc 40", "hag 70"], "spawn.events.1.count"),
    ("players", "id dps regen", ["ann 5", "bo 9", "cy 14"], "spawn.players.bo.regen"),
    ("items", "id tier attack", ["axe 1", "bow 2", "cap 3"], "budget.items.entries.bow.stats.attack"),
    ("monsters", "id zone hp", ["imp 1", "orc 2", "hag 3"], "budget.enemies.entries.orc.stats.hp"),
    ("cards", "id cost damage", ["jab 1", "kick 2", "slam 3"], "runs.cards.kick.damage"),
    (
        "relics",
        "id hook effect value",
        ["cup turnStart heal", "urn turnStart block", "fang turnStart damage"],
        "runs.relics.urn.value",
    ),
    ("foes", "id move1type move1value hp", ["imp Attack 3", "orc Attack 5", "hag Defend 4"], "runs.enemies.orc.max_hp"),
    ("grades", "grade tier drop_weight", ["plain 1", "fine 2", "epic 3"], "affixes.grades.fine.drop_weight"),
];

const ENDINGS: [&str; 6] = ["csv", "tsv", "json", "yaml", "toml", "xml"];

fn written(ending: &str, (stem, headers, rows, _): (&str, &str, [&str; 3], &str), values: [u32; 3]) -> String {
    let rows = rows.iter().zip(values).map(|(row, value)| format!("{row} {value}"));
    let records = |before: &str, between: &str, after: &str, pair: fn(&str, &str, String) -> String| {
        let record = |row: String| {
            let quoted = |cell: &str| if cell.parse::<u32>().is_ok() { cell.into() } else { format!("\"{cell}\"") };
            let pairs = headers.split(' ').zip(row.split(' ')).map(|(name, cell)| pair(name, cell, quoted(cell)));
            format!("{before}{}{after}", Vec::from_iter(pairs).join(between))
        };
        Vec::from_iter(rows.clone().map(record))
    };
    match ending {
        "json" => format!("[{}]\n", records("{", ", ", "}", |name, _, own| format!("\"{name}\": {own}")).join(",\n")),
        "yaml" => records("- ", "\n  ", " # note\n", |name, own, _| format!("{name}: {own}")).concat(),
        "toml" => records(&format!("[[{stem}]]\n"), "\n", "\n\n", |name, _, own| format!("{name} = {own}")).concat(),
        "xml" => format!(
            "<all>\n{}</all>\n",
            records("<row ", " ", "/>\n", |name, own, _| format!("{name}=\"{own}\"")).concat()
        ),
        _ => rows
            .fold(format!("{headers}\n"), |all, row| all + &row + "\n")
            .replace(' ', if ending == "csv" { "," } else { "\t" }),
    }
}

proptest! {
    #![proptest_config(quick(4))]

    #[test]
    fn one_edit_changes_one_value_and_a_colleagues_other_edit_stays([a, b, c, mine, theirs] in prop::array::uniform5(1..90_u32)) {
        for (list, ending) in LISTS.into_iter().flat_map(|list| ENDINGS.map(|ending| (list, ending))) {
            let (name, text) = (format!("{}.{ending}", list.0), |values| written(ending, list, values));
            let game = Game::of(&[(&name, &text([a, b, c]))]);
            prop_assert_eq!((game.at(list.3), game.saved(&name)), (json!(b), text([a, b, c])), "{}", name);

            let game = game.set(json!({list.3: mine}));
            prop_assert_eq!(game.saved(&name), text([a, mine, c]), "{}", name);
            prop_assert_eq!(game.take(&[(&name, &text([a, b, theirs]))]).saved(&name), text([a, mine, theirs]), "{}", name);
        }
    }
}
