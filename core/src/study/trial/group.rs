//! The figures that come from the same runs, for every variant.

use std::collections::{BTreeMap, VecDeque};

use super::Reading;
use super::batch::{Samples, Variant, VariantRefusal};
use crate::project::{Adapter, Design, Effort, FigureName, Project, adapt};
use crate::stats::{Estimator, Figure, Observation, Shift};
use crate::study::schedule::Schedule;

/// The runs of the variants that are alike in the inputs of the group's system.
pub(super) struct Lane {
    pub variant: Variant,
    pub schedule: Schedule<Samples>,
    /// The runs that have been handed out, which says how urgent the lane is.
    pub asked: u32,
    /// Runs that wait for the same ones of the first lane.
    waiting: VecDeque<Vec<Observation>>,
    pub tallied: u32,
    tallies: Vec<Estimator>,
    /// The last run, which for exact figures is the only one.
    last: Vec<Observation>,
    fault: Option<VariantRefusal>,
}

impl Lane {
    /// The runs that are still to be tallied.
    pub(super) fn left(&self) -> u32 {
        if self.fault.is_some() { 0 } else { self.schedule.progress().1 - self.tallied }
    }

    pub(super) fn tell(&mut self, runs: std::ops::Range<u32>, samples: Samples) {
        self.schedule.tell(runs, samples);
        while let Some(samples) = self.schedule.take() {
            match samples {
                Ok(samples) => self.waiting.extend(samples),
                Err(fault) => {
                    (self.fault, self.tallied) = (Some(fault), 0);
                    self.waiting.clear();
                    self.schedule.stop();
                }
            }
        }
    }

    fn tally(&mut self, other: Option<&[Observation]>) -> Option<&[Observation]> {
        self.last = self.waiting.pop_front()?;
        for (at, (tally, own)) in self.tallies.iter_mut().zip(&self.last).enumerate() {
            tally.add(*own, other.and_then(|other| other.get(at).copied()));
        }
        self.tallied += 1;
        Some(&self.last)
    }

    fn exact(&self, figure: usize) -> Option<f64> {
        self.last.get(figure).filter(|own| own.count > 0).map(|own| own.total)
    }
}

pub(super) struct Group {
    pub names: Vec<FigureName>,
    pub is_simulated: bool,
    pub effort: Effort,
    pub lanes: Vec<Lane>,
    /// By the variants' positions.
    lane_of: Vec<usize>,
    /// The first lane's latest runs, for as long as another lane has still to be paired with them.
    reference: VecDeque<Vec<Observation>>,
}

impl Group {
    /// `names` must not be empty.
    pub(super) fn new(project: &Project, names: Vec<FigureName>, variants: &[Variant], runs: u32) -> Self {
        let (system, is_simulated) = (names[0].system(), names[0].is_simulated());
        let effort = adapt!(system, A => A::of(project).map(|own| own.effort(&names))).unwrap_or_default();
        let inputs = system.inputs(project);
        let (mut lanes, mut known) = (Vec::<Lane>::new(), BTreeMap::<_, Vec<usize>>::new());

        let lane_of = variants.iter().map(|variant| {
            let mut variant = variant.clone();
            variant.settings.retain(|(path, _)| inputs.iter().any(|input| path.starts_with(input)));
            let values: Vec<_> = variant.settings.iter().map(|(_, value)| value.to_bits()).collect();
            let similar = known.entry(values).or_default();
            similar.iter().copied().find(|lane| lanes[*lane].variant == variant).unwrap_or_else(|| {
                similar.push(lanes.len());
                lanes.push(Lane {
                    variant,
                    schedule: Schedule::new(if is_simulated { runs.max(1) } else { 1 }),
                    asked: 0,
                    waiting: VecDeque::new(),
                    tallied: 0,
                    tallies: names.iter().map(|name| Estimator::new(name.is_rate(), name.percentile())).collect(),
                    last: Vec::new(),
                    fault: None,
                });
                lanes.len() - 1
            })
        });
        let lane_of = lane_of.collect();
        Self { names, is_simulated, effort, lanes, lane_of, reference: VecDeque::new() }
    }

    /// Tallies every run whose turn has come.
    pub(super) fn settle(&mut self) {
        let Some((first, others)) = self.lanes.split_first_mut() else { return };
        while let Some(run) = first.waiting.front().cloned() {
            first.tally(Some(&run));
            self.reference.push_back(run);
        }
        if first.fault.is_some() {
            self.reference.clear();
            return others.iter_mut().for_each(|lane| while lane.tally(None).is_some() {});
        }

        let from = first.tallied - self.reference.len() as u32;
        let mut needed = first.tallied;
        for lane in others.iter_mut().filter(|lane| lane.fault.is_none()) {
            while let Some(run) = self.reference.get((lane.tallied - from) as usize)
                && lane.tally(Some(run)).is_some()
            {}
            needed = needed.min(lane.tallied);
        }
        self.reference.drain(..(needed - from) as usize);
    }

    fn lane(&self, variant: usize) -> Option<&Lane> {
        self.lanes.get(*self.lane_of.get(variant)?)
    }

    pub(super) fn reading(&self, variant: usize, figure: usize) -> Reading {
        let Some(lane) = self.lane(variant) else { return Reading::Absent };
        let known = match &lane.fault {
            Some(VariantRefusal::Refused(reason)) => return Reading::Refused(reason.clone()),
            Some(VariantRefusal::Crossed) => return Reading::Crossed,
            Some(VariantRefusal::Stalled) => return Reading::Stalled,
            None if self.is_simulated => lane.tallies[figure].figure(),
            None => lane.exact(figure).map(Figure::exact),
        };
        known.map_or(if lane.left() > 0 { Reading::Pending } else { Reading::Absent }, Reading::Known)
    }

    pub(super) fn shift(&self, variant: usize, figure: usize) -> Option<Shift> {
        let [first, lane] = [0, variant].map(|variant| self.lane(variant).filter(|lane| lane.fault.is_none()));
        if !self.is_simulated {
            return Some(Shift::exact(first?.exact(figure)?, lane?.exact(figure)?));
        }
        first.and(lane)?.tallies[figure].shift()
    }
}
