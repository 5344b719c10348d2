//! What a grid's columns show: a value of each row, or one that is worked out from it.

use std::sync::Arc;

use ballast_core::param::{Key, Kind, Param, Path};

use ballast_core::project::{FigureName, Project};

use crate::language::{t, wording};
use crate::widgets::measure::text_width;
use crate::widgets::typed;

/// How a cell is drawn besides its text: a class of the style sheet, and values for its custom properties.
pub type Drawing = (&'static str, String);

/// A value that is worked out, and cannot be typed over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub text: String,
    /// What it is sorted by, and in a column of numbers copied as.
    pub number: Option<f64>,
    /// A class of `style/grid.css`.
    pub tone: &'static str,
    pub tip: Option<String>,
    pub drawing: Option<Drawing>,
    /// The figure that it is, which can then be given a goal.
    pub figure: Option<FigureName>,
}

impl Reading {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn number(number: f64, text: String) -> Self {
        Self { text, number: Some(number), ..Self::default() }
    }

    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    pub fn drawn(self, class: &'static str, properties: String) -> Self {
        Self { drawing: Some((class, properties)), ..self }
    }

    pub fn of(self, figure: Option<FigureName>) -> Self {
        Self { figure, ..self }
    }

    pub fn tone(self, tone: &'static str) -> Self {
        Self { tone, ..self }
    }
}

type Derive = Arc<dyn Fn(Key) -> Option<Reading> + Send + Sync>;

#[derive(Clone)]
pub struct Column {
    pub title: String,
    pub help: String,
    /// Its least width in pixels. It grows to hold its texts, and spare room is shared in proportion.
    pub width: f64,
    pub is_number: bool,
    /// Where in a row its value is stored.
    pub field: Option<Path>,
    /// What shows where nothing is stored.
    pub derive: Option<Derive>,
    /// What shows in the place of a stored value that its row does not use.
    pub instead: Option<Derive>,
    /// How what is stored is drawn.
    pub draw: Option<Arc<dyn Fn(Key) -> Option<Drawing> + Send + Sync>>,
}

/// Columns with the same heading derive the same.
impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.help, self.width, self.is_number, &self.field)
            == (&other.title, &other.help, other.width, other.is_number, &other.field)
    }
}

impl Column {
    pub fn declared(param: &'static Param) -> Self {
        Self {
            title: wording::short_label(param),
            help: format!("{}: {}", wording::label(param), wording::help(param)),
            width: match param.kind {
                Kind::Text | Kind::Reference(_) | Kind::Choice(_) => 124.0,
                Kind::Curve(_) | Kind::Word(_) => 100.0,
                _ => 68.0,
            },
            is_number: param.number().is_some() || typed::is_span(param),
            field: Some(Path::default().field(param.name)),
            derive: None,
            instead: None,
            draw: None,
        }
    }

    /// For the fields of a list's rows that have these names.
    pub fn of(list: &Path, names: &[&str]) -> Vec<Self> {
        let row = Project::declaration().at(list).and_then(Param::row);
        names.iter().filter_map(|name| row?.field(name)).map(Self::declared).collect()
    }

    /// One for each field of `row` that fits a cell.
    pub fn all_declared(row: &'static Param) -> Vec<Self> {
        let fits = |field: &&Param| typed::has_control(field);
        row.fields().iter().filter(fits).map(Self::declared).collect()
    }

    /// The value under one of the designer's names, in a row's `map`.
    pub fn named(map: &'static str, name: &'static str, title: &str, help: String) -> Self {
        Self { field: Some(Path::default().field(map).field(name)), ..Self::blank(title, help) }
    }

    pub fn derived(title: &str, help: String, derive: impl Fn(Key) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self::blank(title, help).or(derive)
    }

    /// One that is worked out, under the message `id` and its help.
    pub fn explained(id: &str, derive: impl Fn(Key) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self::derived(&t(id), t(&format!("{id}.help")), derive)
    }

    pub fn or(self, derive: impl Fn(Key) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self { derive: Some(Arc::new(derive)), ..self }
    }

    pub fn drawn(self, draw: impl Fn(Key) -> Option<Drawing> + Send + Sync + 'static) -> Self {
        Self { draw: Some(Arc::new(draw)), ..self }
    }

    pub fn width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    pub fn at_least(self, width: f64) -> Self {
        Self { width: self.width.max(width), ..self }
    }

    /// Narrows it to what its title needs on two lines, but no further than `least`.
    pub fn wrapped(self, least: f64) -> Self {
        Self { width: self.title_width().max(least), ..self }
    }

    /// What its heading needs on two lines.
    pub(super) fn title_width(&self) -> f64 {
        let size = if self.is_number { 11.0 } else { 12.0 };
        let halves =
            self.title.match_indices(' ').map(|(at, _)| self.title.split_at(at)).chain([(self.title.as_str(), "")]);
        let needed = halves
            .map(|(first, second)| text_width(first, size).max(text_width(second.trim(), size)))
            .fold(f64::MAX, f64::min);
        (needed + 14.0).ceil()
    }

    /// Makes it a column of text, at least this wide.
    pub fn text(self, width: f64) -> Self {
        Self { is_number: false, ..self.at_least(width) }
    }

    pub(super) fn path(&self, list: &Path, key: Key) -> Option<Path> {
        Some(list.row(key).extended(self.field.as_ref()?.segments()))
    }

    pub(super) fn is_id(&self) -> bool {
        self.field == Some(Path::default().field("id"))
    }

    /// A column of numbers that is about as wide as its title.
    fn blank(title: &str, help: String) -> Self {
        let width = (text_width(title, 12.0) + 15.0).clamp(46.0, 140.0).ceil();
        Self { title: title.into(), help, width, is_number: true, field: None, derive: None, instead: None, draw: None }
    }
}
