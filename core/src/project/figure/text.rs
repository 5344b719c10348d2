//! The dotted form of a figure's name. Ids are escaped as in a path.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kind::Form;
use super::{FigureKind, FigureName, Slot};
use crate::param::{escaped, split_dotted};
use crate::project::System;

impl FigureName {
    /// `None` for text that names no figure of any project.
    pub fn parse(dotted: &str) -> Option<Self> {
        let parts = split_dotted(dotted);
        let parts: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        Self::of_parts(&parts).or_else(|| {
            let (last, rest) = parts.split_last()?;
            Self::of_parts(rest)?.at_percentile(last.strip_prefix('p')?.parse().ok()?)
        })
    }

    fn of_parts(parts: &[&str]) -> Option<Self> {
        let (system, parts) = parts.split_first()?;
        System::parse(system)?.figure_kinds().iter().find_map(|kind| {
            let (metric, slots) = if kind.metrics[0].name.is_empty() { (&"", parts) } else { parts.split_last()? };
            Self::read(kind, slots.into(), metric, true)
        })
    }

    /// `parts` are those between the system and the metric. They have the fixed words only if they `are_written`.
    pub(super) fn read(
        kind: &'static FigureKind,
        mut parts: Vec<&str>,
        metric: &str,
        are_written: bool,
    ) -> Option<Self> {
        let metric = kind.metrics.iter().find(|own| own.name == metric)?;
        let values = kind.slots.iter().map(|slot| slot.take(&mut parts, are_written)).collect::<Option<_>>()?;
        let figure = Self { kind, values, metric, percentile: None };
        (parts.is_empty() && (kind.admits)(&figure)).then_some(figure)
    }
}

impl Slot {
    /// Takes its values from the front of a name's parts. Numbers come in their plain form.
    fn take(&self, parts: &mut Vec<&str>, are_written: bool) -> Option<Vec<String>> {
        let number = |text: &str, least, most| {
            text.parse::<u32>().ok().filter(|own| (least..=most).contains(own)).map(|own| own.to_string())
        };
        let is_named = parts.first() == Some(&self.name);
        let mut next = || (!parts.is_empty()).then(|| parts.remove(0));
        Some(match self.form {
            Form::Word if are_written => next().filter(|_| is_named).map(|_| Vec::new())?,
            Form::Word => Vec::new(),
            Form::Text | Form::Row(_) => vec![next()?.into()],
            Form::Choice(choices) => vec![next().filter(|own| choices.contains(own))?.into()],
            Form::Number(least, most) => vec![number(next()?, least, most)?],
            Form::Setting if are_written && !is_named => vec!["0".into()],
            Form::Setting if are_written => vec![number(next().and(next())?, 0, u32::MAX)?],
            Form::Setting => vec![number(next()?, 0, u32::MAX)?],
            Form::Rows(_) => Some(Vec::from_iter(parts.drain(..).map(String::from))).filter(|own| !own.is_empty())?,
            Form::Counted(_) => {
                let (own, others): (Vec<_>, Vec<_>) = parts.chunks(3).partition(|entry| entry[0] == self.name);
                let own = own.iter().map(|entry| Some([(*entry.get(1)?).into(), number(entry.get(2)?, 0, u32::MAX)?]));
                let values = own.collect::<Option<Vec<_>>>()?.concat();
                *parts = others.concat();
                values
            }
        })
    }

    /// The parts of a name that give these values.
    fn parts<'a>(&self, values: &'a [String]) -> Vec<&'a str> {
        match self.form {
            Form::Word => vec![self.name],
            Form::Setting if values == ["0"] => Vec::new(),
            Form::Setting => vec![self.name, &values[0]],
            Form::Counted(_) => values.chunks(2).flat_map(|entry| [self.name, &entry[0], &entry[1]]).collect(),
            _ => values.iter().map(String::as_str).collect(),
        }
    }
}

impl fmt::Display for FigureName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.system().name())?;
        let parts = self.kind.slots.iter().zip(&self.values).flat_map(|(slot, values)| slot.parts(values));
        let metric = Some(self.metric.name).filter(|name| !name.is_empty());
        parts.chain(metric).try_for_each(|part| write!(out, ".{}", escaped(part)))?;
        self.percentile.map_or(Ok(()), |percent| write!(out, ".p{percent}"))
    }
}

impl fmt::Debug for FigureName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for FigureName {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for FigureName {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(input)?).ok_or_else(|| serde::de::Error::custom("it names no figure"))
    }
}
