//! The numeric parameters that can bear on figures.

use std::fmt::Write;

use super::{FreeParameter, Scaling};
use crate::param::{Cursor, Kind, Param, Path, Segment, Tuning};
use crate::project::{Adapter, Design, FigureName, Project, System, adapt};

/// Up to `most` parameters that can bear on any of the figures, the scalings first and then the nearest to
/// their subjects.
///
/// Each word of `search` must be in a parameter's dotted path or in the name of its row, in any case.
pub fn parameters_for(project: &Project, figures: &[FigureName], search: &str, most: usize) -> Vec<FreeParameter> {
    gather(project, figures, search, most, &|_, _| true)
}

/// The same, of only those that are `wanted`.
pub(super) fn gather(
    project: &Project,
    figures: &[FigureName],
    search: &str,
    most: usize,
    wanted: &dyn Fn(&Path, Cursor) -> bool,
) -> Vec<FreeParameter> {
    let words: Vec<_> = search.split_whitespace().map(str::to_lowercase).collect();
    let bears = |scaling: &&Scaling| {
        let is_own =
            |name: &FigureName| Some(name.system()) == System::of(&scaling.path) && name.rows(project).is_some();
        let matches = words.iter().all(|word| scaling.dotted().contains(word));
        matches && figures.iter().any(is_own) && scaling.members(project).len() > 1
    };
    let found = Scaling::all().iter().filter(bears).map(|scaling| scaling.path.clone()).take(most).collect();
    let mut finder = Finder { words, most, wanted, trail: String::new(), found };

    // The figures take turns, so that each has its nearest parameters in a short list.
    let scopes: Vec<_> = figures.iter().filter_map(|name| scopes(project, name)).collect();
    let turns = 0..scopes.iter().map(Vec::len).max().unwrap_or(0);
    let mut seen = Vec::new();
    for scope in turns.flat_map(|turn| scopes.iter().filter_map(move |own| own.get(turn))) {
        if let Some(cursor) = project.at(scope).filter(|_| !seen.contains(&scope) && finder.found.len() < most) {
            seen.push(scope);
            finder.trail = project.root().place(scope).to_string().to_lowercase();
            finder.visit(scope, cursor);
        }
    }
    finder.found.iter().filter_map(|path| FreeParameter::at(project, path)).collect()
}

/// Whether a parameter is declared a [`Tuning::Yardstick`], or the nearest thing around it that says.
pub(super) fn is_yardstick(path: &Path) -> bool {
    Project::declaration().along(path).filter_map(|param| param.usage.tuning).last() == Some(Tuning::Yardstick)
}

/// The parts of the project on which a figure can depend, the likeliest first. They may overlap.
fn scopes(project: &Project, name: &FigureName) -> Option<Vec<Path>> {
    let rows = name.rows(project)?;
    adapt!(name.system(), A => Some(A::of(project)?.levers(name, rows)))
}

struct Finder<'a> {
    words: Vec<String>,
    most: usize,
    wanted: &'a dyn Fn(&Path, Cursor) -> bool,
    /// The names on the way to the value that is being visited.
    trail: String,
    found: Vec<Path>,
}

impl Finder<'_> {
    fn visit(&mut self, path: &Path, cursor: Cursor) {
        if cursor.number().is_some() {
            let matches = self.words.iter().all(|word| self.trail.contains(word));
            if matches && (self.wanted)(path, cursor) && !self.found.contains(path) {
                self.found.push(path.clone());
            }
            return;
        }

        let is_entered =
            |param: &Param| param.usage.tuning != Some(Tuning::Inert) && !matches!(param.kind, Kind::Text | Kind::Flag);
        // A slope counts only on a Bézier span, where it is seldom 0.
        let is_idle = |own: &Cursor| own.param.owner == "key" && own.param.neutral && own.number() == Some(0.0);
        let fields = cursor.fields().filter(|field| is_entered(field.param) && !is_idle(field));
        let fields = fields.map(|field| (Segment::Field(field.param.name), field));
        // Values of any type are the designer's labels, such as a tier or a price.
        let map = cursor.map().filter(|_| cursor.param.value().and_then(Param::number).is_some());
        let values = map.into_iter().flat_map(|map| map.iter());
        let values = values.filter_map(|(name, _)| Some((Segment::Field(name), cursor.field(name)?)));
        let rows = cursor.rows().map(|(key, row)| (Segment::Row(key), row));

        let length = self.trail.len();
        for (position, (segment, child)) in fields.chain(values).chain(rows).enumerate() {
            if self.found.len() >= self.most {
                return;
            }
            let _ = match (segment, child.id()) {
                (Segment::Field(name), _) | (_, Some(name)) => write!(self.trail, ".{}", name.to_lowercase()),
                _ => write!(self.trail, ".{position}"),
            };
            // A row's name goes in front, so that the dotted path stays whole.
            let title = child.title().filter(|_| !self.words.is_empty()).map(|title| title.to_lowercase() + " ");
            self.trail.insert_str(0, title.as_deref().unwrap_or(""));
            self.visit(&path.join(segment), child);
            self.trail.drain(..title.map_or(0, |title| title.len()));
            self.trail.truncate(length);
        }
    }
}
