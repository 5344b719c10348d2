//! One name for every figure of every system.

mod kind;
mod text;

use std::hash::{Hash, Hasher};

use kind::Form;
pub use kind::{FigureKind, Slot};

use super::{Adapter, Design, Project, System, adapt};
use crate::metric::Metric;
use crate::param::{Cursor, Key, Path, Unit};

/// Something that can be measured of a design. Rows go by their ids, and phases by their names, so a name means the
/// same in a baseline. Of several rows with one id, the first is meant.
#[derive(Clone)]
pub struct FigureName {
    kind: &'static FigureKind,
    /// What is in each of the kind's slots.
    values: Vec<Vec<String>>,
    metric: &'static Metric,
    /// With none, it is the mean over the runs.
    percentile: Option<u8>,
}

/// A part of a figure's title.
#[derive(Debug, PartialEq)]
pub enum Term {
    Row(Path),
    Text(String),
    /// The id of a message, with its number.
    Message(String, u32),
}

impl FigureName {
    pub fn system(&self) -> System {
        self.kind.system
    }

    pub fn is(&self, kind: &FigureKind) -> bool {
        std::ptr::eq(self.kind, kind)
    }

    pub fn metric(&self) -> &'static Metric {
        self.metric
    }

    /// The id of the message that says what is measured, unless a row says that.
    pub fn metric_message(&self) -> Option<String> {
        (!self.metric.name.is_empty()).then(|| [self.kind.messages, self.metric.name].concat())
    }

    pub fn percentile(&self) -> Option<u8> {
        self.percentile
    }

    /// The value that this many percent of the runs do not exceed. Rates and exact figures have none.
    pub fn at_percentile(&self, percent: u8) -> Option<Self> {
        let has_one = self.is_simulated() && !self.is_rate() && (1..100).contains(&percent);
        has_one.then(|| Self { percentile: Some(percent), ..self.clone() })
    }

    /// The mean of the same runs.
    pub fn mean(&self) -> Self {
        Self { percentile: None, ..self.clone() }
    }

    /// The others are exact.
    pub fn is_simulated(&self) -> bool {
        self.kind.is_simulated
    }

    pub fn is_rate(&self) -> bool {
        self.metric.is_rate
    }

    pub fn unit(&self) -> Unit {
        self.metric.unit
    }

    pub fn limits(&self) -> (f64, f64) {
        self.metric.limits
    }

    /// Whether a goal may have this bound.
    pub fn can_be(&self, value: f64) -> bool {
        (self.metric.limits.0..=self.metric.limits.1).contains(&value)
    }

    /// What is in a slot. It is empty if the kind has no such slot.
    pub(crate) fn values(&self, slot: Slot) -> &[String] {
        let at = self.kind.slots.iter().position(|own| own.name == slot.name && !matches!(own.form, Form::Word));
        at.map_or(&[], |at| &self.values[at])
    }

    pub fn text(&self, slot: Slot) -> Option<&str> {
        self.values(slot).first().map(String::as_str)
    }

    pub fn number(&self, slot: Slot) -> Option<u32> {
        self.text(slot)?.parse().ok()
    }

    /// The rows of a counted slot, each with its count.
    pub(crate) fn counted(&self, slot: Slot) -> impl Iterator<Item = (&str, u32)> {
        self.values(slot).chunks(2).filter_map(|entry| Some((entry[0].as_str(), entry[1].parse().ok()?)))
    }

    /// Whether one run, or one calculation, gives both figures.
    pub(crate) fn shares_runs_with(&self, other: &Self) -> bool {
        (self.system(), self.kind.source) == (other.system(), other.kind.source)
            && self.kind.shared.iter().all(|slot| self.values(*slot) == other.values(*slot))
    }

    /// The list of the rows that a slot names, and the distance between them among its values.
    fn list(&self, slot: &Slot) -> Option<(Path, usize)> {
        match slot.form {
            Form::Row(list) | Form::Rows(list) => Some((list(self), 1)),
            Form::Counted(list) => Some((list(self), 2)),
            _ => None,
        }
    }

    fn rows_in(&self, project: &Project, slot: &Slot) -> Option<Vec<Path>> {
        let Some((list, step)) = self.list(slot) else { return Some(Vec::new()) };
        let names = self.values(*slot).iter().step_by(step);
        names.map(|name| Some(list.row(find_row(project.at(&list)?, name)?))).collect()
    }

    /// The rows that it names, in the order of its text, or `None` if one is gone.
    pub fn rows(&self, project: &Project) -> Option<Vec<Path>> {
        Some(self.kind.slots.iter().map(|slot| self.rows_in(project, slot)).collect::<Option<Vec<_>>>()?.concat())
    }

    /// Where the designer finds what it is about, or `None` if the project lacks that.
    pub fn subject(&self, project: &Project) -> Option<Path> {
        let usual = self.rows(project)?.into_iter().next().unwrap_or_else(|| self.system().path());
        adapt!(self.system(), A => A::of(project)?.subject(self, usual))
    }

    /// What its title says before the metric, or `None` if one of its rows is gone.
    pub fn terms(&self, project: &Project) -> Option<Vec<Term>> {
        let terms = |slot: &Slot| {
            let message = |id: &str, number| vec![Term::Message(id.into(), number)];
            Some(match (slot.form, slot.message) {
                (Form::Text, _) => vec![Term::Text(self.text(*slot)?.into())],
                (_, None) => self.rows_in(project, slot)?.into_iter().map(Term::Row).collect(),
                (Form::Choice(_), Some(id)) => message(&[id, self.text(*slot)?].concat(), 0),
                (Form::Counted(_), Some(id)) => message(id, self.counted(*slot).map(|(_, count)| count).sum()),
                (_, Some(_)) if self.number(*slot) == Some(0) => Vec::new(),
                (_, Some(id)) => message(id, self.number(*slot).unwrap_or(0)),
            })
        };
        self.rows(project)?;
        Some(self.kind.title.iter().map(terms).collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// With the new name, if `rename` gives one, for each row that it names. That is given the row's list and name.
    pub(crate) fn renamed(&self, rename: impl Fn(&Path, &str) -> Option<String>) -> Self {
        let mut figure = self.clone();
        for (slot, values) in self.kind.slots.iter().zip(&mut figure.values) {
            let Some((list, step)) = self.list(slot) else { continue };
            for name in values.iter_mut().step_by(step) {
                *name = rename(&list, name).unwrap_or_else(|| name.clone());
            }
        }
        figure
    }

    /// The figures of its metric's guide and counter-guide. A percentile's guide is the mean.
    pub(crate) fn guides(&self) -> [Option<Self>; 2] {
        if self.percentile.is_some() {
            return [Some(self.mean()), None];
        }

        [self.metric.guide, self.metric.counter_guide].map(|name| {
            let metric = self.kind.metrics.iter().find(|own| Some(own.name) == name)?;
            Some(Self { metric, ..self.clone() }).filter(self.kind.admits)
        })
    }

    fn identity(&self) -> (*const FigureKind, &[Vec<String>], &str, Option<u8>) {
        (self.kind, &self.values, self.metric.name, self.percentile)
    }
}

impl PartialEq for FigureName {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for FigureName {}

impl Hash for FigureName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// What a figure's name calls a row.
pub(crate) fn row_name(row: Cursor<'_>) -> Option<&str> {
    row.id().or_else(|| row.field("name")?.text())
}

pub(crate) fn find_row(list: Cursor, name: &str) -> Option<Key> {
    match list.param.row()?.field("id") {
        Some(_) => Some(list.row_at(list.position_of_id(name)?)?.0),
        None => list.rows().find(|(_, row)| row_name(*row) == Some(name)).map(|(key, _)| key),
    }
}
