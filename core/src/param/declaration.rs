use serde_json::json;

use super::{Json, Path, Reason, Segment, Usage, json_number};
use crate::math::round_to_step;

/// Anything nearer to zero is stored as zero, so that no ratio of two parameters overflows.
const NEGLIGIBLE: f64 = 1e-30;

/// How a number is shown and typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Unit {
    Plain,
    /// A moment of the run, stored as elapsed seconds and shown on the project's clock.
    Time,
    /// A length of time that is shown as minutes and seconds.
    Duration,
    Seconds,
    PerSecond,
    /// A fraction of one, shown as a percentage.
    Share,
    Factor,
}

/// The declaration of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub unit: Unit,
    /// The least and the greatest value that is accepted.
    pub limits: (f64, f64),
    /// Where designers' values tend to lie. It sets the pace of scrubbing.
    pub usual: (f64, f64),
    /// What dragged values are rounded to. Typed values are kept as typed.
    pub step: f64,
    pub whole: bool,
}

impl Number {
    /// The value nearest to a dragged one that is on the step and within the limits.
    pub fn snap(&self, value: f64) -> f64 {
        round_to_step(value, self.step).clamp(self.limits.0, self.limits.1)
    }

    pub fn check(&self, value: f64) -> Result<f64, Reason> {
        let (min, max) = self.limits;
        if !(min..=max).contains(&value) {
            return Err(Reason::OutOfRange { value, min, max, unit: self.unit });
        }
        if self.whole && value.fract() != 0.0 {
            return Err(Reason::NotWhole { value });
        }
        Ok(if value.abs() < NEGLIGIBLE { 0.0 } else { value })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Number),
    Flag,
    Text,
    Choice(&'static [&'static str]),
    /// Text from a designer's file that should be one of these, or empty. Any other is kept, and is a problem.
    Word(&'static [&'static str]),
    /// A value of a map that may be a number, text or anything else.
    Any,
    /// Values under the designer's names, all with this declaration.
    Map(Box<Param>),
    /// The `id` of a row in the list at this path.
    Reference(Path),
    Record(Vec<Param>),
    /// A record with one field, `keys`.
    Curve(Vec<Param>),
    List {
        row: Box<Param>,
        most: usize,
    },
}

/// One declared parameter, or a group or list of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// The name of the record that has this field. With `name`, it identifies the field's labels.
    pub owner: &'static str,
    /// The name in paths and exports.
    pub name: &'static str,
    /// The name in project files. It differs from `name` only where that is a keyword of some language.
    pub(crate) stored_as: &'static str,
    pub kind: Kind,
    pub(crate) default: Json,
    /// Whether the value may be absent, which means something else than its default.
    pub optional: bool,
    /// Whether the default means "no effect". Such a value is left out of files, and is never an assumption.
    pub neutral: bool,
    pub(crate) usage: Usage,
}

impl Param {
    pub(crate) fn new(kind: Kind, default: Json) -> Self {
        Self {
            owner: "",
            name: "",
            stored_as: "",
            kind,
            default,
            optional: false,
            neutral: false,
            usage: Usage::default(),
        }
    }

    pub fn fields(&self) -> &[Param] {
        match &self.kind {
            Kind::Record(fields) | Kind::Curve(fields) => fields,
            _ => &[],
        }
    }

    /// A map has a field of any name.
    pub fn field(&self, name: &str) -> Option<&Param> {
        self.value().or_else(|| self.fields().iter().find(|field| field.name == name))
    }

    /// The declaration of a map's values.
    pub fn value(&self) -> Option<&Param> {
        if let Kind::Map(value) = &self.kind { Some(value) } else { None }
    }

    pub fn row(&self) -> Option<&Param> {
        if let Kind::List { row, .. } = &self.kind { Some(row) } else { None }
    }

    /// The declaration of the value at `path`, whether or not a project has one there.
    pub fn at(&self, path: &Path) -> Option<&Param> {
        self.along(path).nth(path.segments().len())
    }

    /// This declaration, and then that of each step of `path` that has one.
    pub(crate) fn along<'a>(&'a self, path: &Path) -> impl Iterator<Item = &'a Param> {
        let mut segments = path.segments().iter();
        std::iter::successors(Some(self), move |param| match segments.next()? {
            Segment::Field(name) => param.field(name),
            Segment::Row(_) => param.row(),
        })
    }

    /// Whether this declaration, or any under it, is `wanted`. A map counts as one value.
    pub fn holds(&self, wanted: &dyn Fn(&Param) -> bool) -> bool {
        wanted(self) || self.fields().iter().chain(self.row()).any(|child| child.holds(wanted))
    }

    /// This declaration and all under it, each with its path from here. In those, [`Segment::EACH`] stands for a row.
    pub(crate) fn all(&self) -> Vec<(Path, &Param)> {
        let fields = self.fields().iter().map(|field| (Segment::Field(field.name), field));
        let children = fields.chain(self.row().map(|row| (Segment::EACH, row)));
        let under = children.flat_map(|(step, child)| {
            child.all().into_iter().map(move |(path, param)| (Path::new(&[step]).extended(path.segments()), param))
        });
        [(Path::default(), self)].into_iter().chain(under).collect()
    }

    pub fn number(&self) -> Option<&Number> {
        if let Kind::Number(number) = &self.kind { Some(number) } else { None }
    }

    /// The value for a new row, or for an optional part that is switched on, with its optional groups present.
    pub fn starter(&self) -> Json {
        let Kind::Record(fields) = &self.kind else { return self.default.clone() };
        let wanted = fields.iter().filter(|field| !field.optional || !field.fields().is_empty());
        wanted.map(|field| (field.stored_as, field.starter())).collect()
    }

    pub(crate) fn named(self, owner: &'static str, name: &'static str, optional: bool) -> Self {
        let stored_as = if self.stored_as.is_empty() { name } else { self.stored_as };
        let kind = match self.kind {
            Kind::Map(value) => Kind::Map(Box::new(value.named(owner, name, true))),
            kind => kind,
        };
        Self { owner, name, stored_as, optional, kind, ..self }
    }

    pub(crate) fn stored_as(self, stored_as: &'static str) -> Self {
        Self { stored_as, ..self }
    }

    /// The rows that a list has where a file gives none.
    pub(crate) fn starting(self, rows: Json) -> Self {
        Self { default: rows, ..self }
    }

    pub(crate) fn neutral(self) -> Self {
        Self { neutral: true, ..self }
    }

    pub(crate) fn limits(self, min: f64, max: f64) -> Self {
        self.with_number(|number| number.limits = (min, max))
    }

    pub(crate) fn usual(self, min: f64, max: f64, step: f64) -> Self {
        self.with_number(|number| (number.usual, number.step) = ((min, max), step))
    }

    pub(crate) fn whole(self) -> Self {
        self.with_number(|number| number.whole = true)
    }

    fn with_number(mut self, change: impl FnOnce(&mut Number)) -> Self {
        if let Kind::Number(number) = &mut self.kind {
            change(number);
        }
        self
    }
}

/// A number from 0 to 10¹², until `limits` says otherwise.
pub(crate) fn number(default: f64, unit: Unit) -> Param {
    let number = Number { unit, limits: (0.0, 1e12), usual: (0.0, 100.0), step: 1.0, whole: false };
    Param::new(Kind::Number(number), json_number(default))
}

pub(crate) fn flag(default: bool) -> Param {
    Param::new(Kind::Flag, default.into())
}

pub(crate) fn text(default: &str) -> Param {
    Param::new(Kind::Text, default.into())
}

/// One of `names`. The first is the default.
pub(crate) fn choice(names: &'static [&'static str]) -> Param {
    Param::new(Kind::Choice(names), names[0].into())
}

pub(crate) fn word(names: &'static [&'static str], default: &str) -> Param {
    Param::new(Kind::Word(names), default.into())
}

pub(crate) fn any() -> Param {
    Param::new(Kind::Any, "".into())
}

/// An empty map is left out of files.
pub(crate) fn map(value: Param) -> Param {
    Param::new(Kind::Map(Box::new(value)), json!({})).neutral()
}

pub(crate) fn reference(list: Path) -> Param {
    Param::new(Kind::Reference(list), "".into())
}

pub(crate) fn list(row: Param, most: usize) -> Param {
    Param::new(Kind::List { row: Box::new(row), most }, json!([]))
}
