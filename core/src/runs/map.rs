//! An act's map.

use serde::{Deserialize, Serialize};

use super::Model;
use crate::param::choices;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActMap {}

impl ActMap {
    /// The map that this run has in this act, which counts from 1, whoever plays it and however.
    pub fn new(_model: &Model, _seed: u32, _run: u32, _act: u32) -> Self {
        unimplemented!()
    }

    /// Row by row, with the boss.
    pub fn nodes(&self) -> Vec<(Spot, Room)> {
        unimplemented!()
    }

    pub fn edges(&self) -> Vec<(Spot, Spot)> {
        unimplemented!()
    }
}
