//! What a grid's columns show: a value of each row, or one that is worked out from it.

use std::sync::Arc;

use ballast_core::param::{Key, Kind, Param, Path};

use crate::language::wording;
use crate::widgets::measure::text_width;

/// A value that is worked out, and cannot be typed over.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub text: String,
    /// What it is sorted by, and in a column of numbers copied as.
    pub number: Option<f64>,
    /// A class of `style/grid.css`.
    pub tone: &'static str,
    pub tip: Option<String>,
    /// The custom properties of a cell that is drawn as a bar.
    pub bar: Option<String>,
}

impl Reading {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn number(number: f64, text: String) -> Self {
        Self { text, number: Some(number), ..Self::default() }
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
    /// Its least width in pixels. Spare room is shared in proportion.
    pub width: f64,
    pub is_number: bool,
    /// Where in a row its value is stored.
    pub field: Option<Path>,
    /// What shows where nothing is stored.
    pub derive: Option<Derive>,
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
            is_number: param.number().is_some(),
            field: Some(Path::of(param.name)),
            derive: None,
        }
    }

    /// One for each field of `row` that fits a cell.
    pub fn all_declared(row: &'static Param) -> Vec<Self> {
        let fits = |field: &&Param| !matches!(field.kind, Kind::Map(_) | Kind::Record(_) | Kind::List { .. });
        row.fields().iter().filter(fits).map(Self::declared).collect()
    }

    /// The value under one of the designer's names, in a row's `map`.
    pub fn named(map: &'static str, name: &'static str, title: &str, help: String) -> Self {
        Self { field: Some(Path::of(map).field(name)), ..Self::blank(title, help) }
    }

    pub fn derived(title: &str, help: String, derive: impl Fn(Key) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self::blank(title, help).or(derive)
    }

    pub fn or(self, derive: impl Fn(Key) -> Option<Reading> + Send + Sync + 'static) -> Self {
        Self { derive: Some(Arc::new(derive)), ..self }
    }

    pub fn width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    /// Makes it a column of text, at least this wide.
    pub fn text(self, width: f64) -> Self {
        Self { is_number: false, width: self.width.max(width), ..self }
    }

    pub(super) fn path(&self, list: &Path, key: Key) -> Option<Path> {
        Some(self.field.as_ref()?.segments().iter().fold(list.row(key), |path, segment| path.join(*segment)))
    }

    pub(super) fn is_id(&self) -> bool {
        self.field == Some(Path::of("id"))
    }

    /// A column of numbers that is about as wide as its title.
    fn blank(title: &str, help: String) -> Self {
        let width = (text_width(title, 12.0) + 15.0).clamp(46.0, 140.0).ceil();
        Self { title: title.into(), help, width, is_number: true, field: None, derive: None }
    }
}
