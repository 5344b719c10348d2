use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize};

use super::{Key, Param, intern};

/// Under an alias, serde does not try to borrow it from its input.
type Name = &'static str;

fn read_name<'de, D: Deserializer<'de>>(input: D) -> Result<Name, D::Error> {
    String::deserialize(input).map(|name| intern(&name))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Segment {
    Field(#[serde(deserialize_with = "read_name")] Name),
    Row(Key),
}

impl Segment {
    /// The step that stands for each row of a list.
    pub(crate) const EACH: Self = Self::Field("*");
}

/// The address of a value in a project. It survives renaming and reordering.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Path(pub(super) Vec<Segment>);

impl Path {
    pub fn new(segments: &[Segment]) -> Self {
        Self(segments.into())
    }

    pub fn extended(mut self, segments: &[Segment]) -> Self {
        self.0.extend_from_slice(segments);
        self
    }

    /// The names of its fields, without its rows.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter_map(|segment| if let Segment::Field(name) = segment { Some(*name) } else { None })
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.join(Segment::Field(name))
    }

    pub fn row(&self, key: Key) -> Self {
        self.join(Segment::Row(key))
    }

    pub fn join(&self, segment: Segment) -> Self {
        Self(self.0.iter().copied().chain([segment]).collect())
    }

    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    pub fn split_last(&self) -> Option<(Self, Segment)> {
        self.0.split_last().map(|(last, rest)| (Self(rest.to_vec()), *last))
    }

    pub fn starts_with(&self, prefix: &Self) -> bool {
        self.0.starts_with(&prefix.0)
    }

    /// The key of the row of `list` in which this path lies.
    pub fn row_in(&self, list: &Self) -> Option<Key> {
        match self.0.strip_prefix(list.0.as_slice())?.first()? {
            Segment::Row(key) => Some(*key),
            Segment::Field(_) => None,
        }
    }
}

/// One step of a [`Place`].
#[derive(Clone, Debug, PartialEq)]
pub enum Crumb {
    Field(&'static Param),
    /// The designer's name for a value of a map.
    Name(&'static str),
    Row {
        index: usize,
        id: Option<String>,
        title: Option<String>,
    },
}

impl Crumb {
    pub(crate) fn row(index: usize, id: Option<&str>, title: Option<&str>) -> Self {
        Self::Row { index, id: id.filter(|id| !id.is_empty()).map(Into::into), title: title.map(Into::into) }
    }
}

/// A path described for people. It can also name a spot in a file that did not load.
///
/// It displays as the dotted form, `spawn.enemies.light_fighter.hp`. A row without an id is its position from 0; one
/// whose id repeats is `#` and its position. A backslash escapes a dot, a backslash or a `#` in an id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place(pub Vec<Crumb>);

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut has_ids = false;
        for (position, crumb) in self.0.iter().enumerate() {
            if position > 0 {
                out.write_char('.')?;
            }
            match crumb {
                Crumb::Field(param) => {
                    has_ids = param.row().is_some_and(|row| row.field("id").is_some());
                    out.write_str(param.name)?;
                }
                Crumb::Name(name) => out.write_str(&escaped(name))?,
                Crumb::Row { id: Some(id), .. } => out.write_str(&escaped(id))?,
                Crumb::Row { index, .. } => write!(out, "{}{index}", if has_ids { "#" } else { "" })?,
            }
        }
        Ok(())
    }
}

pub(crate) fn escaped(name: &str) -> String {
    name.replace('\\', "\\\\").replace('.', "\\.").replace('#', "\\#")
}

/// One step of a dotted form, with its escapes resolved.
#[derive(Default)]
pub(crate) struct DottedStep {
    pub(crate) text: String,
    is_escaped: bool,
}

impl DottedStep {
    /// The position that it gives as `#3`.
    pub(super) fn marked_position(&self) -> Option<usize> {
        self.text.strip_prefix('#').filter(|_| !self.is_escaped)?.parse().ok()
    }
}

/// The empty form has no parts: it names the root.
pub(crate) fn split_dotted(dotted: &str) -> Vec<DottedStep> {
    let (mut parts, mut part) = (Vec::new(), DottedStep::default());
    let mut characters = dotted.chars();
    while let Some(character) = characters.next() {
        match character {
            '.' => parts.push(std::mem::take(&mut part)),
            '\\' => {
                part.is_escaped = true;
                part.text.extend(characters.next());
            }
            _ => part.text.push(character),
        }
    }
    parts.extend((!dotted.is_empty()).then_some(part));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_outlives_the_message_that_brought_it() {
        let path = Path::dotted("budget.items.entries").row(Key(7)).field("stats").field(intern("공격 \"a.b\""));
        let message = serde_json::to_string(&path).unwrap();
        assert_eq!(serde_json::from_str::<Path>(&message).unwrap(), path);
    }
}
