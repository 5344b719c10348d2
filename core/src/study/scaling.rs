//! Factors that turn one number of every row together, such as all enemies' HP.

use crate::math::{round_to_step, significant};
use crate::param::{Cursor, Number, Path, Segment, Unit, choices};
use crate::project::Project;

/// In a path, it stands for each row.
const EACH: Segment = Segment::Field("*");

choices! {
    /// A project does not hold its value: it is 1 for the numbers as they are.
    enum Scaling {
        EnemyHp = "enemy_hp",
        EnemyDamage = "enemy_damage",
        Income = "income",
        FoeHp = "foe_hp",
        FoeAttacks = "foe_attacks",
    }
}

impl Scaling {
    pub const NUMBER: Number =
        Number { unit: Unit::Factor, limits: (0.01, 100.0), usual: (0.5, 2.0), step: 0.01, whole: false };

    pub fn dotted(self) -> &'static str {
        match self {
            Self::EnemyHp => "spawn.enemies.*.hp",
            Self::EnemyDamage => "spawn.enemies.*.damage",
            Self::Income => "spawn.director.income.keys.*.y",
            Self::FoeHp => "runs.enemies.*.max_hp",
            Self::FoeAttacks => "runs.enemies.*.intents.*.value",
        }
    }

    pub fn path(self) -> Path {
        Path::of(self.dotted())
    }

    pub fn of(path: &Path) -> Option<Self> {
        Self::ALL.iter().copied().find(|own| path.segments().contains(&EACH) && own.path() == *path)
    }

    /// The list whose rows it scales.
    pub fn list(self) -> Path {
        let path = self.path();
        path.segments().iter().take_while(|own| **own != EACH).fold(Path::default(), |list, own| list.join(*own))
    }

    /// The numbers that it scales.
    pub(super) fn members(self, project: &Project) -> Vec<(Path, Cursor<'_>)> {
        // Of an enemy's intents, only attacks deal damage.
        let counts = |row: &Cursor| {
            row.field("kind").and_then(|kind| kind.text()).is_none_or(|kind| kind.eq_ignore_ascii_case("attack"))
        };
        let mut found = vec![(Path::default(), project.root())];
        for &segment in self.path().segments() {
            let children = found.into_iter().flat_map(|(path, own)| match segment {
                Segment::Field(name) if segment != EACH => {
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
    pub(super) fn settings(self, project: &Project, factor: f64) -> Vec<(Path, f64)> {
        let scaled = |(path, own): (Path, Cursor)| {
            let (value, number) = (own.number()? * factor, own.param.number()?);
            let is_small = !number.whole && value.abs() < 10.0 * number.step;
            let rounded = if is_small { significant(value, 2) } else { round_to_step(value, number.step) };
            Some((path, rounded.clamp(number.limits.0, number.limits.1)))
        };
        if factor == 1.0 { Vec::new() } else { self.members(project).into_iter().filter_map(scaled).collect() }
    }
}
