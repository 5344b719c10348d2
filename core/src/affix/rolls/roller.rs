//! Rolls loadout after loadout, without allocating.

use super::quality::{Dice, Luck};
use super::table::Table;
use super::urn::{Closed, Urn};
use crate::affix::{Affixes, Grade, MOST_SLOTS, Scorer, Span};
use crate::rng::Stream;

/// How the items of a loadout get their grades.
#[derive(Clone, Copy)]
pub(crate) enum Grading {
    /// The grade at this index.
    All(usize),
    Dropped,
}

/// An item of the last loadout.
pub(super) struct Piece {
    /// Its place in the outfit.
    pub(super) place: usize,
    pub(super) grade: usize,
    /// How many of the loadout's affixes are its own.
    filled: usize,
}

/// A [`Table`], ready to draw from.
struct DrawTable {
    fixed: Option<usize>,
    slots: [usize; 2],
    urns: [Urn; 2],
}

/// A grade, compiled. Stats are indices.
struct Rank {
    /// The drop weight up to and with this grade.
    drop_sum: f64,
    /// By class.
    draw_tables: Vec<DrawTable>,
    /// By affix.
    grants: Vec<Vec<(usize, Dice)>>,
    /// The pieces needed, the stat and the amount.
    sets: Vec<(usize, usize, f64)>,
}

pub(crate) struct Roller {
    /// The class of each item, as an index of the draw_tables.
    outfit: Vec<usize>,
    ranks: Vec<Rank>,
    families: Vec<usize>,
    once_only: bool,
    /// The capped grade, and the most items of it.
    cap: Option<(usize, usize)>,
    closed: Closed,
    pieces: Vec<Piece>,
    /// The affixes of the last loadout, item after item.
    picks: Vec<(usize, Luck)>,
}

impl Roller {
    pub(crate) fn new(affixes: &Affixes, outfit: &[&str]) -> Self {
        let (scorer, families, switches) = (Scorer::new(affixes), affixes.families(), &affixes.switches);
        let mut classes = outfit.to_vec();
        classes.sort_unstable();
        classes.dedup();

        let mut drop_sum = 0.0;
        let rank = |(index, grade): (usize, &Grade)| {
            let draw_table = |class: &&str| {
                let table = Table::new(affixes, &families, class, index);
                DrawTable { fixed: table.fixed, slots: table.slots, urns: Urn::pair(&table) }
            };
            let dice = |(stat, span): (&str, &Span)| Some((scorer.index(stat)?, Dice::new(grade, span)));
            let grants = affixes.pool.iter().map(|affix| affix.grants(grade).filter_map(dice).collect());
            let sets = (switches.sets.iter())
                .filter(|set| switches.set_bonuses && affixes.grade_index(&set.grade) == Some(index))
                .filter_map(|set| Some((set.pieces as usize, scorer.index(&set.stat)?, set.amount)));
            drop_sum += grade.drop_weight;
            Rank {
                drop_sum,
                draw_tables: classes.iter().map(draw_table).collect(),
                grants: grants.collect(),
                sets: sets.collect(),
            }
        };
        let capped = affixes.grade_index(&switches.capped_grade).filter(|_| switches.grade_cap);

        Self {
            outfit: outfit.iter().map(|class| classes.partition_point(|other| other < class)).collect(),
            ranks: affixes.grades.iter().enumerate().map(rank).collect(),
            once_only: switches.once_only,
            cap: capped.map(|grade| (grade, switches.most_items as usize)),
            closed: Closed { families: vec![false; families.len()], affixes: vec![false; families.len()] },
            families,
            pieces: Vec::with_capacity(outfit.len()),
            picks: Vec::with_capacity(outfit.len() * 2 * MOST_SLOTS as usize),
        }
    }

    /// For an item on its own, which no cap on a loadout concerns.
    pub(super) fn uncapped(self) -> Self {
        Self { cap: None, ..self }
    }

    pub(crate) fn roll(&mut self, grading: Grading, stream: &mut Stream) {
        self.picks.drain(..).for_each(|(affix, _)| self.closed.affixes[affix] = false);
        self.choose_grades(grading, stream);

        let Self { outfit, ranks, families, once_only, closed, pieces, picks, .. } = self;
        for piece in pieces {
            let (draw_table, first) = (&ranks[piece.grade].draw_tables[outfit[piece.place]], picks.len());
            picks.extend(draw_table.fixed.map(|affix| (affix, stream.pair())));
            for (urn, slots) in draw_table.urns.iter().zip(draw_table.slots) {
                for _ in 0..slots {
                    let Some(entry) = urn.draw(closed, stream) else { break };
                    closed.families[entry.family] = true;
                    picks.push((entry.affix, stream.pair()));
                }
            }
            for (affix, _) in &picks[first..] {
                closed.families[families[*affix]] = false;
                closed.affixes[*affix] = *once_only;
            }
            piece.filled = picks.len() - first;
        }
    }

    /// An item past the cap is of the next lower grade, or is not worn if there is none.
    fn choose_grades(&mut self, grading: Grading, stream: &mut Stream) {
        self.pieces.clear();
        let mut capped = 0;
        for place in 0..self.outfit.len() {
            let grade = match grading {
                Grading::All(grade) => Some(grade),
                Grading::Dropped => {
                    let point = stream.pair().0 * self.ranks.last().map_or(0.0, |rank| rank.drop_sum);
                    self.ranks.iter().position(|rank| rank.drop_sum > point)
                }
            };
            let grade = match self.cap {
                Some((own, most)) if grade == Some(own) => {
                    capped += 1;
                    own.checked_sub(usize::from(capped > most))
                }
                _ => grade,
            };
            self.pieces.extend(grade.map(|grade| Piece { place, grade, filled: 0 }));
        }
    }

    /// The items of the last loadout, each with its affixes.
    pub(super) fn items(&self) -> impl Iterator<Item = (&Piece, &[(usize, Luck)])> {
        let mut rest = self.picks.as_slice();
        self.pieces.iter().map(move |piece| {
            let own;
            (own, rest) = rest.split_at(piece.filled);
            (piece, own)
        })
    }

    /// Tells each amount that the last loadout adds to a stat, with its set bonuses.
    pub(crate) fn grant(&self, mut add: impl FnMut(usize, f64)) {
        for (piece, picks) in self.items() {
            let grants = &self.ranks[piece.grade].grants;
            for (affix, luck) in picks {
                grants[*affix].iter().for_each(|(stat, dice)| add(*stat, dice.value(*luck)));
            }
        }
        for (grade, rank) in self.ranks.iter().enumerate() {
            for (needed, stat, amount) in &rank.sets {
                if self.pieces.iter().filter(|piece| piece.grade == grade).count() >= *needed {
                    add(*stat, *amount);
                }
            }
        }
    }
}
