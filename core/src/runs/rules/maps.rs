//! Nodes that cannot be drawn, or cannot be filled.

use super::{Checker, rows};
use crate::param::{Unit, path};
use crate::problem::{Code, Problem};
use crate::runs::{Band, MapRules, Runs, Tier};

const LEAST_FIRST_NORMALS: usize = 5;

impl Checker<'_> {
    pub(super) fn maps(&mut self) {
        let (maps, path) = (&self.runs.maps, path!(Runs.maps));
        let counts = [
            (MapRules::most_normals, maps.least_normals, maps.most_normals),
            (MapRules::most_escorts, maps.least_escorts, maps.most_escorts),
        ];
        for (field, least, most) in counts.into_iter().filter(|(_, least, most)| least > most) {
            let problem = Problem::new(Code::CountsReversed, path.field(field));
            self.add(problem.number("min", least.into(), Unit::Plain).number("max", most.into(), Unit::Plain));
        }

        for (path, band) in rows(path.field(MapRules::bands), &maps.bands) {
            if band.from_row <= maps.rows && band.combat + band.elite + band.shop + band.rest + band.treasure == 0.0 {
                self.add(Problem::new(Code::WeightsAllZero, path.field(Band::combat)).text("of", "band"));
            }
        }
    }

    /// One problem for each tier, however many acts lack it.
    pub(super) fn rosters(&mut self) {
        let (maps, enemies, path) = (&self.runs.maps, &self.runs.enemies, path!(Runs.enemies));
        let has_elites = maps.bands.iter().any(|band| band.from_row <= maps.rows && band.elite > 0.0);

        let needed = [(Tier::Boss, Code::ActWithoutBoss), (Tier::Normal, Code::ActWithoutNormal)];
        for (tier, code) in needed.into_iter().chain(has_elites.then_some((Tier::Elite, Code::ActWithoutElite))) {
            let acts: Vec<_> = self.runs.acts_without(tier).map(|act| act.to_string()).collect();
            if !acts.is_empty() {
                self.add(Problem::new(code, path.clone()).text("acts", &acts.join(", ")));
            }
        }

        let normals = enemies.iter().filter(|foe| foe.known_tier() == Some(Tier::Normal) && foe.is_in_act(1)).count();
        if (1..LEAST_FIRST_NORMALS).contains(&normals) {
            let problem = Problem::new(Code::FewNormals, path).number("count", normals as f64, Unit::Plain);
            self.add(problem.number("least", LEAST_FIRST_NORMALS as f64, Unit::Plain));
        }
    }
}
