//! The declaration of a kind of figure.

use std::fmt::Display;

use super::FigureName;
use crate::metric::Metric;
use crate::param::Path;
use crate::project::System;

/// The list in which a slot names rows.
pub(super) type List = fn(&FigureName) -> Path;

#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// The slot's name itself.
    Word,
    Text,
    Choice(&'static [&'static str]),
    Number(u32, u32),
    /// The slot's name and a number, which are both left out for 0.
    Setting,
    Row(List),
    /// One row or more, up to the metric.
    Rows(List),
    /// Any number of times: the slot's name, a row and a count.
    Counted(List),
}

/// A place in the dotted names of a kind of figure.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) name: &'static str,
    pub(super) form: Form,
    /// The id of the message that words it in a title. That of a choice goes on with what was chosen.
    pub(super) message: Option<&'static str>,
}

impl Slot {
    const fn new(name: &'static str, form: Form) -> Self {
        Self { name, form, message: None }
    }

    pub(crate) const fn word(word: &'static str) -> Self {
        Self::new(word, Form::Word)
    }

    pub(crate) const fn text(name: &'static str) -> Self {
        Self::new(name, Form::Text)
    }

    pub(crate) const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self::new(name, Form::Choice(choices))
    }

    pub(crate) const fn number(name: &'static str, least: u32, most: u32) -> Self {
        Self::new(name, Form::Number(least, most))
    }

    pub(crate) const fn setting(name: &'static str) -> Self {
        Self::new(name, Form::Setting)
    }

    pub(crate) const fn row(name: &'static str, list: List) -> Self {
        Self::new(name, Form::Row(list))
    }

    pub(crate) const fn rows(name: &'static str, list: List) -> Self {
        Self::new(name, Form::Rows(list))
    }

    pub(crate) const fn counted(name: &'static str, list: List) -> Self {
        Self::new(name, Form::Counted(list))
    }

    pub(crate) const fn worded(self, message: &'static str) -> Self {
        Self { message: Some(message), ..self }
    }
}

/// Figures whose names have one pattern: the system, the slots and then a metric.
#[derive(Debug)]
pub struct FigureKind {
    pub(super) system: System,
    pub(super) slots: &'static [Slot],
    /// A kind with one metric that has no name ends with its slots.
    pub metrics: &'static [Metric],
    /// What the ids of its metrics' messages begin with.
    pub messages: &'static str,
    /// The slots that a title gives, in its order.
    pub(super) title: &'static [Slot],
    /// Figures come from the same runs, or the same calculation, if they agree in this and in the `shared` slots.
    pub(super) source: &'static str,
    pub(super) shared: &'static [Slot],
    pub(super) is_simulated: bool,
    pub(super) admits: fn(&FigureName) -> bool,
}

impl FigureKind {
    /// A kind whose figures are worked out together with the system's other exact ones.
    pub(crate) const fn new(
        system: System,
        slots: &'static [Slot],
        metrics: &'static [Metric],
        messages: &'static str,
    ) -> Self {
        let (title, admits) = (slots, |_: &FigureName| true);
        Self { system, slots, metrics, messages, title, source: "", shared: &[], is_simulated: false, admits }
    }

    pub(crate) const fn simulated(self, source: &'static str, shared: &'static [Slot]) -> Self {
        Self { source, shared, is_simulated: true, ..self }
    }

    /// For exact figures that take far longer than the others, which are not to wait for them.
    pub(crate) const fn apart(self, source: &'static str) -> Self {
        Self { source, ..self }
    }

    pub(crate) const fn titled(self, title: &'static [Slot]) -> Self {
        Self { title, ..self }
    }

    /// With a rule that its names must keep besides their pattern.
    pub(crate) const fn only(self, admits: fn(&FigureName) -> bool) -> Self {
        Self { admits, ..self }
    }

    /// Its figure with these values in the slots that are no fixed words, if there is such a one.
    pub fn figure(&'static self, values: &[&dyn Display], metric: &str) -> Option<FigureName> {
        self.named(values.iter().map(ToString::to_string), metric)
    }

    /// The same, where a slot has several values.
    pub fn named(&'static self, values: impl IntoIterator<Item = String>, metric: &str) -> Option<FigureName> {
        let values = Vec::from_iter(values);
        FigureName::read(self, values.iter().map(String::as_str).collect(), metric, false)
    }

    /// Its figures with these values, one for each of its metrics.
    pub fn figures(&'static self, values: &[&dyn Display]) -> Vec<FigureName> {
        self.metrics.iter().filter_map(|metric| self.figure(values, metric.name)).collect()
    }
}
