use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::*;
use crate::runs::testing::{design, model_of, rows_of};
use crate::testing::assert_near;

/// The table of the rules: combat, elite, shop, rest and treasure.
const TABLE: [[f64; 5]; 6] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [45.0, 0.0, 12.0, 12.0, 0.0],
    [45.0, 0.0, 12.0, 12.0, 0.0],
    [45.0, 16.0, 12.0, 12.0, 15.0],
    [45.0, 16.0, 12.0, 12.0, 15.0],
    [25.0, 8.0, 10.0, 50.0, 7.0],
];
const UNREPEATED: [Room; 3] = [Room::Elite, Room::Shop, Room::Rest];

fn maps(model: &Model, count: u32) -> impl Iterator<Item = ActMap> {
    (0..count).map(|index| ActMap::new(model, 7, index / 5, index % 5 + 1))
}

fn rooms(map: &ActMap) -> BTreeMap<(u32, u32), Room> {
    map.nodes().into_iter().map(|(spot, room)| ((spot.row, spot.column), room)).collect()
}

#[track_caller]
fn assert_sound(map: &ActMap, rules: &MapRules) {
    let (nodes, edges, rooms) = (map.nodes(), map.edges(), rooms(map));
    let room = |spot: Spot| rooms[&(spot.row, spot.column)];
    let in_row = |row| nodes.iter().filter(|(spot, _)| spot.row == row).count() as u32;

    assert_eq!(nodes.last(), Some(&(Spot { row: rules.rows, column: 0 }, Room::Boss)));
    assert_eq!(nodes.iter().filter(|(_, room)| *room == Room::Boss).count(), 1);
    assert!(in_row(0) >= rules.paths.min(rules.columns).min(2));
    assert!((0..rules.rows).all(|row| in_row(row) <= rules.paths));
    for &(spot, room) in &nodes {
        assert!(spot.column < rules.columns);
        assert!(if spot.row == 0 { room == Room::Combat } else { edges.iter().any(|edge| edge.1 == spot) });
        assert!(room == Room::Boss || edges.iter().any(|edge| edge.0 == spot));
    }
    for &(from, to) in &edges {
        assert_eq!(to.row, from.row + 1);
        assert!(room(to) == Room::Boss || from.column.abs_diff(to.column) <= 1);
        assert!(room(from) != room(to) || !UNREPEATED.contains(&room(to)));
        assert!(!edges.iter().any(|(a, b)| a.row == from.row && a.column < from.column && b.column > to.column));
    }
}

#[test]
fn ten_thousand_maps_keep_the_rules() {
    let model = model_of(&json!({}));
    maps(&model, 10_000).for_each(|map| assert_sound(&map, &model.runs.maps));
}

#[test]
fn maps_of_every_size_keep_the_rules() {
    for (rows, columns, paths) in [(1, 1, 1), (1, 8, 2), (6, 1, 4), (6, 2, 16), (6, 4, 1), (30, 8, 16)] {
        let model = model_of(&json!({"maps": {"rows": rows, "columns": columns, "paths": paths}}));
        maps(&model, 50).for_each(|map| assert_sound(&map, &model.runs.maps));
    }
}

fn chances(row: usize, parents: &[Room]) -> [f64; 5] {
    let is_banned = |room| UNREPEATED.contains(room) && parents.contains(room);
    let weights: [f64; 5] = std::array::from_fn(|at| if is_banned(&Room::ALL[at]) { 0.0 } else { TABLE[row][at] });
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}

#[test]
fn each_row_draws_by_the_table_less_what_its_parents_ban() {
    let (mut counted, mut expected) = ([[0.0; 5]; 6], [[0.0; 5]; 6]);
    for map in maps(&model_of(&json!({})), 10_000) {
        let (edges, rooms) = (map.edges(), rooms(&map));
        for (spot, room) in map.nodes().into_iter().filter(|(_, room)| *room != Room::Boss) {
            let parents = edges.iter().filter(|edge| edge.1 == spot).map(|(from, _)| rooms[&(from.row, from.column)]);
            let row = spot.row as usize;
            counted[row][room as usize] += 1.0;
            let chances = chances(row, &parents.collect::<Vec<_>>());
            expected[row].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        }
    }

    for (counted, expected) in counted.as_flattened().iter().zip(expected.as_flattened()) {
        assert_near(*counted, *expected, 3.5 * expected.sqrt());
    }
}

#[test]
fn the_shares_of_one_column_are_those_of_a_markov_chain() {
    let all: Vec<_> = maps(&model_of(&json!({"maps": {"columns": 1}})), 10_000).map(|map| map.nodes()).collect();

    let mut shares = TABLE[0];
    for row in 1..6 {
        let from = |parent: usize, room: usize| shares[parent] * chances(row, &[Room::ALL[parent]])[room];
        shares = std::array::from_fn(|room| (0..5).map(|parent| from(parent, room)).sum());
        for (room, share) in Room::ALL.iter().zip(shares) {
            assert_near(all.iter().filter(|nodes| nodes[row].1 == *room).count() as f64 / 10_000.0, share, 0.017);
        }
    }
}

#[test]
fn paths_favour_neither_side() {
    let mut counts = [0.0; 4];
    for map in maps(&model_of(&json!({})), 4_000) {
        map.edges().iter().for_each(|(from, _)| counts[from.column as usize] += 1.0);
    }

    assert_near(counts[0] / counts[3], 1.0, 0.04);
    assert_near(counts[1] / counts[2], 1.0, 0.04);
}

#[test]
fn a_node_with_no_weight_left_is_combat() {
    let kinds = |maps| rooms(&ActMap::new(&design(json!({"maps": maps})), 1, 0, 1)).into_iter();
    let by_row = |maps| kinds(maps).map(|((row, _), room)| (row, room)).collect::<BTreeSet<_>>();
    let zero = json!({"rows": 2, "bands": [{"combat": 0, "shop": 0, "rest": 0}]});

    assert_eq!(by_row(zero), [(0, Room::Combat), (1, Room::Combat), (2, Room::Boss)].into());
    assert_eq!(
        by_row(rows_of(&[Room::Rest, Room::Rest, Room::Rest])),
        [(0, Room::Combat), (1, Room::Rest), (2, Room::Combat), (3, Room::Rest), (4, Room::Boss)].into()
    );
}

#[test]
fn each_act_has_its_map_and_weights_leave_the_paths_alone() {
    let (usual, all_combat) = (model_of(&json!({})), design(json!({})));

    assert_eq!(ActMap::new(&usual, 1, 0, 1).edges(), ActMap::new(&all_combat, 1, 0, 1).edges());
    for (seed, run, act) in [(2, 0, 1), (1, 1, 1), (1, 0, 2)] {
        assert_ne!(ActMap::new(&usual, 1, 0, 1), ActMap::new(&usual, seed, run, act));
    }
}
