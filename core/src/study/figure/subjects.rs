//! What a figure is about, where that takes more than one row to say.

use serde::{Deserialize, Serialize};

use super::EncounterMetric;
use crate::runs::{Room, Runs};
use crate::study::runs::Duel;

/// A figure of a part of whole runs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum RunPart {
    /// The win rate of the runs that take it.
    Job(String),
    /// What it adds to the win rate.
    Card(String),
    Encounter {
        act: u32,
        room: Room,
        enemies: Vec<String>,
        metric: EncounterMetric,
    },
}

/// A [`Duel`] by ids. Each list has every id with the number of times that it comes in a row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Bout {
    pub(super) hp: u32,
    pub(super) act: u32,
    pub ascension: u32,
    /// In the order of [`Self::LISTS`].
    pub(super) lists: [Vec<(String, u32)>; 3],
}

impl Bout {
    pub(super) const LISTS: [&str; 3] = ["enemies", "cards", "relics"];
    const MOST: [u64; 3] = [crate::runs::MOST_ENEMIES_IN_FIGHT as u64, 1_000, 1_000];

    /// `None` for a fight that has no enemy, or too many of something.
    pub fn of(runs: &Runs, duel: &Duel) -> Option<Self> {
        fn named<'a>(list: &[usize], id: impl Fn(usize) -> Option<&'a String>) -> Option<Vec<(String, u32)>> {
            list.chunk_by(PartialEq::eq).map(|same| Some((id(same[0])?.clone(), same.len() as u32))).collect()
        }
        let lists = [
            named(&duel.enemies, |at| Some(&runs.enemies.get(at)?.id))?,
            named(&duel.deck, |at| Some(&runs.cards.get(at)?.id))?,
            named(&duel.relics, |at| Some(&runs.relics.get(at)?.id))?,
        ];
        Self { hp: duel.hp.try_into().ok()?, act: duel.act, ascension: duel.ascension, lists }.checked()
    }

    pub(super) fn checked(self) -> Option<Self> {
        let size = |list: &Vec<(String, u32)>| list.iter().map(|(_, count)| u64::from(*count)).sum::<u64>();
        let fits = self.lists.iter().zip(Self::MOST).all(|(list, most)| size(list) <= most);
        (fits && size(&self.lists[0]) > 0 && self.act > 0).then_some(self)
    }

    /// `None` if the design lacks one of its rows, its act or its ascension.
    pub fn duel(&self, runs: &Runs) -> Option<Duel> {
        fn found(list: &[(String, u32)], position: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
            let copies = list.iter().map(|(id, count)| Some(vec![position(id)?; *count as usize]));
            Some(copies.collect::<Option<Vec<_>>>()?.concat())
        }
        let [enemies, cards, relics] = &self.lists;
        Some(Duel {
            hp: self.hp.try_into().ok()?,
            deck: found(cards, |id| runs.cards.iter().position(|own| own.id == id))?,
            relics: found(relics, |id| runs.relics.iter().position(|own| own.id == id))?,
            enemies: found(enemies, |id| runs.enemies.iter().position(|own| own.id == id))?,
            act: Some(self.act).filter(|act| *act <= runs.maps.acts)?,
            ascension: Some(self.ascension).filter(|level| *level as usize <= runs.ascension.len())?,
        })
    }

    /// Its enemies come first among its figure's rows.
    pub fn enemy_rows(&self) -> usize {
        self.lists[0].len()
    }

    pub fn deck_size(&self) -> u32 {
        self.lists[1].iter().map(|(_, count)| count).sum()
    }
}
