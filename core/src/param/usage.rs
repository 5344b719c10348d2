//! What a parameter declares besides its type: how tables, exports, the history and the tuner treat it.

use super::Param;

/// The way in which a number makes its row stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Better {
    Higher,
    Lower,
}

/// What the tuner makes of a parameter, and of those within it that do not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tuning {
    /// A number of the design, which may be proposed.
    Lever,
    /// A number that says how the design is judged or who plays it, or a rule that all content rests on. Changing it
    /// meets a goal without mending anything, so it is never proposed.
    Yardstick,
    /// Bookkeeping, which no figure depends on.
    Inert,
}

/// A factor that turns a field of every row together, such as all enemies' HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scaled {
    pub name: &'static str,
    /// Only the rows that have this word in this field take part.
    pub only: Option<(&'static str, &'static str)>,
}

/// Another answer than the value that was guessed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instead {
    /// For a number, or all the values of a curve.
    Times(f64),
    Word(&'static str),
    Nothing,
}

pub(crate) const HALF_OR_DOUBLE: &[Instead] = &[Instead::Times(0.5), Instead::Times(2.0)];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    /// The question that is open while its value is assumed, and the answers that would change it.
    pub asked: Option<(&'static str, &'static [Instead])>,
    /// What tables call it in English and in Korean: words between spaces, from the likeliest down.
    pub headers: [&'static str; 2],
    /// For some of its values, the other words that tables have for them, between spaces.
    pub words: &'static [(&'static str, &'static str)],
    /// The name in exports, where its own is a keyword of some language.
    pub export_name: Option<&'static str>,
    pub is_unexported: bool,
    /// The field of its record that exports give in its place while it is blank.
    pub export_fallback: Option<&'static str>,
    /// Whether exports give a record that is absent with zeros, so that all rows have the same lines.
    pub exports_zeros: bool,
    /// The field of its record that is the upper end of the range that it begins.
    pub upper_end: Option<&'static str>,
    pub better: Option<Better>,
    pub tuning: Option<Tuning>,
    pub scaled: Option<Scaled>,
    /// Whether rankings keep places for the parameters within it. In a crowd, whatever thins it outranks any one
    /// enemy, but the designer still wants to know which of them kill.
    pub is_featured: bool,
    /// Whether a value of this map is tuned in whole numbers where no row gives it a fraction.
    pub is_whole_like_peers: bool,
    /// Whether its system keeps a log of the edits of this list.
    pub is_logged: bool,
    /// Whether it is no part of the design, so that comparisons leave it out.
    pub is_uncompared: bool,
}

/// Declares methods that each set one part of a parameter's [`Usage`].
macro_rules! setters {
    ($($name:ident($($argument:ident: $type:ty),*) => $field:ident = $value:expr;)*) => {
        impl Param {
            $(pub(crate) fn $name(mut self $(, $argument: $type)*) -> Self {
                self.usage.$field = $value;
                self
            })*
        }
    };
}

setters! {
    headed(english: &'static str, korean: &'static str) => headers = [english, korean];
    asked(question: &'static str, instead: &'static [Instead]) => asked = Some((question, instead));
    worded(words: &'static [(&'static str, &'static str)]) => words = words;
    exported_as(name: &'static str) => export_name = Some(name);
    unexported() => is_unexported = true;
    exported_or(field: &'static str) => export_fallback = Some(field);
    exported_as_zeros() => exports_zeros = true;
    up_to(field: &'static str) => upper_end = Some(field);
    higher_is_better() => better = Some(Better::Higher);
    lower_is_better() => better = Some(Better::Lower);
    lever() => tuning = Some(Tuning::Lever);
    yardstick() => tuning = Some(Tuning::Yardstick);
    inert() => tuning = Some(Tuning::Inert);
    scaled_by(name: &'static str) => scaled = Some(Scaled { name, only: None });
    scaled_where(name: &'static str, only: (&'static str, &'static str)) => scaled = Some(Scaled { name, only: Some(only) });
    featured() => is_featured = true;
    whole_like_peers() => is_whole_like_peers = true;
    logged() => is_logged = true;
    uncompared() => is_uncompared = true;
}

impl Param {
    /// What tables call it, in every language.
    pub(crate) fn headers(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.usage.headers.into_iter().flat_map(str::split_whitespace)
    }

    /// `None` for a field that exports leave out.
    pub(crate) fn exported_name(&self) -> Option<&'static str> {
        (!self.usage.is_unexported).then_some(self.usage.export_name.unwrap_or(self.name))
    }
}
