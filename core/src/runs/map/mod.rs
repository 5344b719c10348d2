//! An act's map.

use serde::{Deserialize, Serialize};

use super::{MapRules, Model};
use crate::param::choices;
use crate::rng::{Purpose, Stream};

choices! {
    /// The type of a node.
    enum Room {
        Combat = "combat",
        Elite = "elite",
        Shop = "shop",
        Rest = "rest",
        Treasure = "treasure",
        Boss = "boss",
    }
}

/// A node's place. Both count from 0. The boss is alone in the last row, in column 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub row: u32,
    pub column: u32,
}

/// For each row, the weights of the types before the boss in [`Room::ALL`].
pub(super) struct RoomWeights(Vec<[f64; 5]>);

impl RoomWeights {
    pub(super) fn new(rules: &MapRules) -> Self {
        let of_row = |row| {
            let begun = rules.bands.iter().filter(|band| band.from_row <= row);
            let band = begun.min_by_key(|band| row - band.from_row);
            band.map_or([0.0; 5], |band| [band.combat, band.elite, band.shop, band.rest, band.treasure])
        };
        Self((1..=rules.rows).map(of_row).collect())
    }
}

/// A place of the grid. It is a node if a path leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    room: Room,
    /// A bit for each column of the next row that it leads to.
    exits: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActMap {
    rows: u32,
    columns: u32,
    /// Row by row, without the boss.
    cells: Vec<Cell>,
}

impl ActMap {
    /// The map that this run has in this act, which counts from 1, whoever plays it and however.
    pub fn new(model: &Model, seed: u32, run: u32, act: u32) -> Self {
        let MapRules { rows, columns, paths, .. } = model.runs.maps;
        let cells = vec![Cell { room: Room::Combat, exits: 0 }; (rows * columns) as usize];
        let mut map = Self { rows, columns, cells };

        let luck = |purpose| Stream::of_part(seed, run, purpose, act);
        map.walk_paths(paths, luck(Purpose::Map));
        map.draw_rooms(&model.rooms, luck(Purpose::Rooms));
        map
    }

    /// Row by row, with the boss.
    pub fn nodes(&self) -> Vec<(Spot, Room)> {
        self.spots().chain([self.boss()]).map(|spot| (spot, self.room(spot))).collect()
    }

    pub fn edges(&self) -> Vec<(Spot, Spot)> {
        self.spots().flat_map(|from| self.next(Some(from)).map(move |to| (from, to))).collect()
    }

    pub(super) fn boss(&self) -> Spot {
        Spot { row: self.rows, column: 0 }
    }

    pub(super) fn room(&self, spot: Spot) -> Room {
        self.cells.get(self.index(spot)).map_or(Room::Boss, |cell| cell.room)
    }

    /// The nodes that a node leads to, or with `None` the starts.
    pub(super) fn next(&self, from: Option<Spot>) -> impl Iterator<Item = Spot> {
        self.row(from.map_or(0, |from| from.row + 1))
            .filter(move |to| from.map_or_else(|| self.exits(*to) != 0, |from| self.leads(from, to.column)))
    }

    fn row(&self, row: u32) -> impl Iterator<Item = Spot> + use<> {
        (0..self.columns).map(move |column| Spot { row, column })
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.rows).flat_map(|row| self.row(row)).filter(|spot| self.exits(*spot) != 0)
    }

    fn index(&self, spot: Spot) -> usize {
        (spot.row * self.columns + spot.column) as usize
    }

    fn exits(&self, spot: Spot) -> u8 {
        self.cells.get(self.index(spot)).map_or(0, |cell| cell.exits)
    }

    fn leads(&self, from: Spot, column: u32) -> bool {
        self.exits(from) >> column & 1 == 1
    }

    fn walk_paths(&mut self, paths: u32, mut luck: Stream) {
        let mut first = 0;
        for path in 0..paths {
            let mut column = match path {
                1 => (first + 1 + luck.below(self.columns - 1)) % self.columns,
                _ => luck.below(self.columns),
            };
            if path == 0 {
                first = column;
            }

            for row in 0..self.rows {
                let from = Spot { row, column };
                column = if row + 1 == self.rows { self.boss().column } else { self.step(from, &mut luck) };
                let index = self.index(from);
                self.cells[index].exits |= 1 << column;
            }
        }
    }

    /// The next column. A step to the side would cross an edge that comes from that side to this column.
    fn step(&self, from: Spot, luck: &mut Stream) -> u32 {
        let is_open = |side: &u32| *side < self.columns && !self.leads(Spot { column: *side, ..from }, from.column);
        let [least, most] = [from.column.wrapping_sub(1), from.column + 1]
            .map(|side| Some(side).filter(is_open).unwrap_or(from.column));
        luck.between(least, most)
    }

    /// Every cell draws, node or not, so that other paths leave a node's luck alone.
    fn draw_rooms(&mut self, weights: &RoomWeights, mut luck: Stream) {
        for (row, weights) in (0..).zip(&weights.0).skip(1) {
            for spot in self.row(row) {
                let mut weights = *weights;
                for parent in self.row(row - 1).filter(|parent| self.leads(*parent, spot.column)) {
                    if let room @ (Room::Elite | Room::Shop | Room::Rest) = self.room(parent) {
                        weights[room as usize] = 0.0;
                    }
                }
                let index = self.index(spot);
                self.cells[index].room = luck.weighted(Room::ALL.iter().copied().zip(weights)).unwrap_or(Room::Combat);
            }
        }
    }
}

#[cfg(test)]
mod tests;
