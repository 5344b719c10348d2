//! Who is met in an act.

use crate::rng::Stream;
use crate::runs::{MapRules, Room, Runs, Tier};

pub(crate) struct Roster {
    normals: Vec<usize>,
    elites: Vec<usize>,
    bosses: Vec<usize>,
}

impl Roster {
    pub(super) fn new(runs: &Runs, act: u32) -> Self {
        let of_tier = |tier| {
            let present = runs.enemies.iter().enumerate().filter(|(_, foe)| foe.is_in_act(act));
            present.filter(|(_, foe)| foe.known_tier() == Some(tier)).map(|(at, _)| at).collect()
        };
        Self { normals: of_tier(Tier::Normal), elites: of_tier(Tier::Elite), bosses: of_tier(Tier::Boss) }
    }

    /// In an act with no elite, an elite node is played as a combat node.
    pub(crate) fn played_as(&self, room: Room) -> Room {
        if room == Room::Elite && self.elites.is_empty() { Room::Combat } else { room }
    }

    /// The enemies of a node, with an elite before its escorts. It is empty where there is nobody to fight.
    pub(crate) fn encounter(&self, rules: &MapRules, room: Room, mut luck: Stream) -> Vec<usize> {
        let (leaders, normals) = match self.played_as(room) {
            Room::Combat => (&[][..], luck.between(rules.least_normals, rules.most_normals)),
            Room::Elite => (&self.elites[..], luck.between(rules.least_escorts, rules.most_escorts)),
            Room::Boss => (&self.bosses[..], 0),
            Room::Shop | Room::Rest | Room::Treasure => return Vec::new(),
        };
        let ranks = std::iter::once(leaders).chain((0..normals).map(|_| &self.normals[..]));
        ranks.filter_map(|rank| rank.get(luck.below(rank.len() as u32) as usize).copied()).collect()
    }
}
