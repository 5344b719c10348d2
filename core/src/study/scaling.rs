//! Factors that turn one number of every row together, such as all enemies' HP.

use std::sync::LazyLock;

use crate::math::{round_to_step, significant};
use crate::param::{Cursor, Number, Path, Scaled, Segment, Unit};
use crate::project::Project;

/// A factor on a field of every row. A project does not hold its value: it is 1 for the numbers as they are.
#[derive(Debug, PartialEq)]
pub struct Scaling {
    /// That of its numbers, with [`Segment::EACH`] for their rows.
    pub path: Path,
    declared: Scaled,
}

impl Scaling {
    pub const NUMBER: Number =
        Number { unit: Unit::Factor, limits: (0.01, 100.0), usual: (0.5, 2.0), step: 0.01, whole: false };

    /// Those that parameters declare, in the order of the document.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Scaling>> = LazyLock::new(|| {
            let params = Project::declaration().all().into_iter();
            params.filter_map(|(path, param)| Some(Scaling { path, declared: param.usage.scaled? })).collect()
        });
        &ALL
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        path.segments().contains(&Segment::EACH).then(|| Self::all().iter().find(|own| own.path == *path))?
    }

    pub fn name(&self) -> &'static str {
        self.declared.name
    }

    pub fn dotted(&self) -> String {
        Vec::from_iter(self.path.names()).join(".")
    }

    /// The list whose rows it scales.
    pub fn list(&self) -> Path {
        Path::new(self.path.segments().split(|own| *own == Segment::EACH).next().unwrap_or_default())
    }

    /// The numbers that it scales.
    pub(crate) fn members<'a>(&self, project: &'a Project) -> Vec<(Path, Cursor<'a>)> {
        let counts = |row: &Cursor| {
            let has = |(field, word)| Some(row.field(field)?.text()?.eq_ignore_ascii_case(word));
            self.declared.only.and_then(has) != Some(false)
        };
        let mut found = vec![(Path::default(), project.root())];
        for &segment in self.path.segments() {
            let children = found.into_iter().flat_map(|(path, own)| match segment {
                Segment::Field(name) if segment != Segment::EACH => {
                    Vec::from_iter(own.field(name).map(|own| (path.field(name), own)))
                }
                _ => own.rows().filter(|(_, row)| counts(row)).map(|(key, row)| (path.row(key), row)).collect(),
            });
            found = children.collect();
        }
        found.retain(|(_, own)| own.number().is_some_and(|value| value != 0.0));
        found
    }

    /// Each of its numbers times the factor, on that number's step. One of only a few steps keeps two digits instead.
    pub(crate) fn settings(&self, project: &Project, factor: f64) -> Vec<(Path, f64)> {
        let scaled = |(path, own): (Path, Cursor)| {
            let (value, number) = (own.number()? * factor, own.param.number()?);
            let is_small = !number.whole && value.abs() < 10.0 * number.step;
            let rounded = if is_small { significant(value, 2) } else { round_to_step(value, number.step) };
            Some((path, rounded.clamp(number.limits.0, number.limits.1)))
        };
        if factor == 1.0 { Vec::new() } else { self.members(project).into_iter().filter_map(scaled).collect() }
    }
}
