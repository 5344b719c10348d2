//! Files that go to and come from other tools.

mod archive;
mod binding;
pub mod curves;
pub mod deck;
mod entries;
pub mod export;
pub mod folder;
pub mod import;
pub mod intake;
mod json_patch;
pub mod link;
pub mod overwrite;
pub mod points;
pub mod presence_log;
mod roster;
pub mod share;
pub mod sheets;
pub mod table;
pub mod three_way;
mod tokens;
mod waves;

use std::collections::{BTreeMap, VecDeque};

pub use archive::archive;

/// The values of each key in their order, so that namesakes can be paired one by one.
fn queues<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, VecDeque<V>> {
    let mut queues = BTreeMap::<K, VecDeque<V>>::new();
    pairs.for_each(|(key, value)| queues.entry(key).or_default().push_back(value));
    queues
}
