//! Branch and bound, depth first.

use std::collections::BTreeMap;

use super::bound::Relaxation;
use super::climb::Best;
use super::loadout::Worn;
use super::node::Node;
use super::space::{Kind, Space};

/// Logarithms that are nearer than this are equal.
pub(super) const TOLERANCE: f64 = 1e-9;

/// How many sets of prices are tried: for all loadouts, for a choice of grade, and for a choice of affix.
const ROOT_STEPS: usize = 300;
const GRADE_STEPS: usize = 40;
const AFFIX_STEPS: usize = 10;

/// The room for remembered futures, in words of 8 bytes.
const MEMORY: usize = 1 << 20;

/// The effort that is left. A unit is about one look at one stat of an affix.
pub(super) struct Work(usize);

impl Work {
    pub(super) fn new(effort: u32) -> Self {
        Self(effort as usize)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    pub(super) fn spend(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units);
    }

    /// On copying, adding up and scoring one.
    pub(super) fn spend_on_loadout(&mut self, space: &Space) {
        self.spend((30 + space.sets.len()) * space.items.len() + 6 * space.objective.stats.len());
    }

    /// On finding which of its offers an item can take.
    pub(super) fn spend_on_scan(&mut self, space: &Space, kind: &Kind) {
        self.spend(20 + kind.offers.len() * (4 + if space.once_only { space.items.len() } else { 0 }));
    }
}

/// A node that may hold a better loadout than the best.
struct Lead<'a> {
    node: Node<'a>,
    bound: f64,
    prices: Vec<f64>,
}

struct Search<'a> {
    space: &'a Space,
    work: Work,
    best: Best<'a>,
    /// The greatest logarithm with which each [future](Node::future) was reached.
    futures: BTreeMap<Vec<u64>, f64>,
    memory: usize,
}

/// The best loadout found and, unless it is proved the best, a bound on the logarithm of any.
pub(super) fn run(space: &Space, effort: u32) -> (Vec<Worn<'_>>, Option<f64>) {
    let mut work = Work::new(effort);
    let best = space.climb(space.items.iter().map(|kinds| space.bare(kinds.end - 1)).collect(), &mut work);
    let root = Lead { node: Node::default(), bound: f64::INFINITY, prices: best.tangent.clone() };
    let mut search = Search { space, work, best, futures: BTreeMap::new(), memory: MEMORY };

    let mut leads = Vec::from_iter(search.assess(Node::default(), &root, ROOT_STEPS));
    while !search.work.is_spent()
        && let Some(lead) = leads.pop()
    {
        if search.can_improve(lead.bound) {
            leads.extend(search.split(&lead));
        }
    }
    let bound = leads.iter().map(|lead| lead.bound).filter(|bound| search.can_improve(*bound)).reduce(f64::max);
    (search.best.loadout, bound.map(|bound| bound + TOLERANCE))
}

impl<'a> Search<'a> {
    fn can_improve(&self, log: f64) -> bool {
        log > self.best.log + TOLERANCE
    }

    /// The most promising comes last.
    fn split(&mut self, lead: &Lead<'a>) -> Vec<Lead<'a>> {
        let steps = if lead.node.is_graded(self.space) { AFFIX_STEPS } else { GRADE_STEPS };
        let children = lead.node.children(self.space, &lead.node.openings(self.space, &mut self.work));
        let mut leads: Vec<_> = children.into_iter().filter_map(|child| self.assess(child, lead, steps)).collect();
        leads.sort_by(|own, other| own.bound.total_cmp(&other.bound));
        leads
    }

    fn assess(&mut self, mut node: Node<'a>, parent: &Lead, steps: usize) -> Option<Lead<'a>> {
        let space = self.space;
        self.work.spend_on_loadout(space);
        let (openings, sums) = (node.openings(space, &mut self.work), space.sums(&node.loadout));
        if node.is_graded(space) {
            if self.can_improve(space.objective.log(&sums)) {
                self.best = space.climb(node.loadout.clone(), &mut self.work);
            }
            let is_complete = openings.iter().flatten().all(|opening| opening.offers.is_empty());
            if is_complete || (node.advance(&openings) && !self.is_best_way(node.future(space, &openings, &sums))) {
                return None;
            }
        }
        let mut prices = parent.prices.clone();
        let mut relaxation = Relaxation::new(space, &node, &openings, sums);
        let bound = relaxation.tighten(&mut prices, &self.best, steps, &mut self.work).min(parent.bound);
        self.can_improve(bound).then_some(Lead { node, bound, prices })
    }

    /// Whether no other node came as well to the same future.
    fn is_best_way(&mut self, (future, log): (Vec<u64>, f64)) -> bool {
        self.work.spend(4 * future.len());
        if let Some(known) = self.futures.get_mut(&future) {
            let is_better = log > *known;
            *known = known.max(log);
            return is_better;
        }
        if let Some(left) = self.memory.checked_sub(future.capacity() + 8) {
            self.memory = left;
            self.futures.insert(future, log);
        }
        true
    }
}
