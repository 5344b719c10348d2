//! Finds, for each of many points, an earlier one that is at least as high in every column.
//!
//! A column's values are cut into levels of equal population. For a block of points, each level has a bitset of those
//! that reach it, so a point's candidates are the intersection of one bitset for each of its columns. Only a candidate
//! that shares a level with the point can be wrong, and an exact test has the last word.

const MOST_LEVELS: usize = 256;
/// With a dozen columns, a block's bitsets fit in the processor's cache.
const WORDS: usize = 32;
const BLOCK: usize = WORDS * 64;

type Bits = [u64; WORDS];

/// A point's value in one column.
pub(super) struct Mark {
    pub column: usize,
    pub value: f64,
    /// Whether a candidate must have a mark at least as high.
    pub is_demand: bool,
}

pub(super) struct Sieve {
    /// Each point's marks, as the number of a level and whether it is a demand.
    points: Vec<Vec<(u32, bool)>>,
    /// The number of each column's lowest level, and then the number of levels.
    floors: Vec<usize>,
}

impl Sieve {
    pub(super) fn new(points: impl ExactSizeIterator<Item = impl Iterator<Item = Mark>>) -> Self {
        let mut sieve = Self { points: Vec::with_capacity(points.len()), floors: vec![0] };
        let mut columns: Vec<Vec<(f64, u32, bool)>> = Vec::new();
        for (marks, point) in points.zip(0..) {
            let count = marks.fold(0, |count, mark| {
                columns.resize_with(columns.len().max(mark.column + 1), Vec::new);
                columns[mark.column].push((mark.value, point, mark.is_demand));
                count + 1
            });
            sieve.points.push(Vec::with_capacity(count));
        }

        let mut floor = 0;
        for mut column in columns {
            column.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            let (mut levels, mut population) = (0, usize::MAX);
            for equals in column.chunk_by(|a, b| a.0 == b.0) {
                if population > column.len() / MOST_LEVELS {
                    (levels, population) = (levels + 1, 0);
                }
                population += equals.len();
                for &(_, point, is_demand) in equals {
                    sieve.points[point as usize].push(((floor + levels - 1) as u32, is_demand));
                }
            }
            floor += levels;
            sieve.floors.push(floor);
        }
        sieve
    }

    /// For each point, the first of the earlier points that meets its demands and passes `test(earlier, point)`.
    /// `test` must fail for any that does not meet them.
    pub(super) fn first_matches(&self, test: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
        let mut matches = vec![None; self.points.len()];
        let mut reached = vec![[0; WORDS]; self.floors.last().copied().unwrap_or(0)];

        for (block, start) in self.points.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            self.fill(&mut reached, block);
            for (point, found) in matches.iter_mut().enumerate().skip(start).filter(|(_, found)| found.is_none()) {
                let Some(bits) = candidates(&reached, &self.points[point]) else { continue };
                let mut earlier = ones(&bits).map(|bit| start + bit).take_while(|earlier| *earlier < point);
                *found = earlier.find(|earlier| test(*earlier, point));
            }
        }
        matches
    }

    fn fill(&self, reached: &mut [Bits], block: &[Vec<(u32, bool)>]) {
        reached.fill([0; WORDS]);
        for (bit, marks) in block.iter().enumerate() {
            for (level, _) in marks {
                reached[*level as usize][bit / 64] |= 1 << (bit % 64);
            }
        }
        for column in self.floors.windows(2) {
            let mut above = [0; WORDS];
            for bits in reached[column[0]..column[1]].iter_mut().rev() {
                above.iter_mut().zip(&*bits).for_each(|(above, own)| *above |= own);
                *bits = above;
            }
        }
    }
}

/// `None` if there are none.
fn candidates(reached: &[Bits], marks: &[(u32, bool)]) -> Option<Bits> {
    let mut bits = [u64::MAX; WORDS];
    for (level, _) in marks.iter().filter(|(_, is_demand)| *is_demand) {
        let mut any = 0;
        for (word, other) in bits.iter_mut().zip(&reached[*level as usize]) {
            *word &= other;
            any |= *word;
        }
        if any == 0 {
            return None;
        }
    }
    Some(bits)
}

fn ones(bits: &Bits) -> impl Iterator<Item = usize> {
    bits.iter().enumerate().filter(|(_, word)| **word != 0).flat_map(|(index, word)| {
        let rests = std::iter::successors(Some(*word), |rest| Some(rest & (rest - 1)).filter(|rest| *rest != 0));
        rests.map(move |rest| index * 64 + rest.trailing_zeros() as usize)
    })
}
