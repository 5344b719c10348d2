//! What must hold for any table and any plan.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::quick;

#[rustfmt::skip]
const HEADERS: &[&str] = &[
    "id", "name", "cost", "points", "weight", "from", "to", "from_min", "TimeMax", "hp", "pack", "max_alive", "시작(분)", "",
];

#[rustfmt::skip]
const CELLS: &[&str] = &[
    "", "", "0", "1", "-1", "-86400", "0.001", "12", "600", "840", "19999", "86400", "1e12", "1e-320", "1e308", "14:00",
    "14:00:00", "warden", "Light Fighter", "enemy_1", "a_65535", "늑대", "İ", "?",
];

fn any_text() -> impl Strategy<Value = String> {
    let text = |(headers, rows): (Vec<&str>, Vec<Vec<&str>>)| {
        let lines = [headers].into_iter().chain(rows).map(|cells| cells.join(","));
        lines.collect::<Vec<_>>().join("\n")
    };
    (1..7_usize)
        .prop_flat_map(|width| (vec(select(HEADERS), width), vec(vec(select(CELLS), width), 0..6)))
        .prop_map(text)
}

proptest! {
    #![proptest_config(quick(600))]

    #[test]
    fn any_table_gives_a_project_that_reopens(
        text in any_text(),
        remapped in vec((0..8_usize, 0..14_usize), 0..3),
        mode in select(&[Mode::NewProject, Mode::Replace, Mode::Merge][..]),
        [remaining, minus_one_is_end, bosses_as_events, adopt_duration, is_empty] in any::<[bool; 5]>(),
    ) {
        let Ok(table) = read(text.as_bytes(), &Options::default()) else { return Ok(()) };
        let project = if is_empty { Project::empty() } else { starfall() };
        let mut plan = Plan::guess(&table, Destination::Roster, &project, &[]);
        for (column, field) in remapped {
            plan.map(&table, column, Destination::Roster.row().fields().get(field).map(|field| field.name));
        }
        let times = if remaining { Times::Remaining } else { Times::Elapsed };
        let plan = Plan { mode, times, minus_one_is_end, bosses_as_events, adopt_duration, ..plan };

        match propose(&table, &plan, &project, "Fleet", &Options::default()) {
            Ok(Proposal { result, .. }) => {
                let enemies = &result.spawn.as_ref().unwrap().enemies;
                let ids: std::collections::BTreeSet<_> = enemies.iter().map(|enemy| &enemy.id).collect();
                prop_assert!(ids.len() == enemies.len() && ids.len() >= table.rows.len());
                prop_assert_eq!(Project::open(result.save().as_bytes()), Ok(result));
            }
            Err(error) => prop_assert!(!matches!(error, ImportRefusal::Refused { .. }), "{error}"),
        }
    }
}
