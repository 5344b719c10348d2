//! Which figures rest on values that the designer has not confirmed.

use super::SpawnMetric;
use crate::param::{Cursor, Key, Param, path};
use crate::spawn::Spawn;

/// The assumed parameters that bear on one player's runs, each once. `root` is the project's.
pub fn assumptions(root: Cursor, player: Key) -> Vec<&'static Param> {
    let mut found: Vec<&Param> = Vec::new();
    let players = path!(Spawn.players);
    if let Some(spawn) = root.at(&path!(Spawn)) {
        spawn.walk(&mut path!(Spawn), &mut |path, cursor| {
            let is_new = || found.iter().all(|param| !std::ptr::eq(*param, cursor.param));
            if cursor.assumed && path.row_in(&players).is_none_or(|key| key == player) && is_new() {
                found.push(cursor.param);
            }
        });
    }
    found
}

impl SpawnMetric {
    /// Harm to the player decides only when a run ends. Everything else shapes all of it.
    pub fn rests_on(self, param: &Param) -> bool {
        let is_harm = matches!((param.owner, param.name), ("enemy", "damage") | ("player", "hp" | "regen" | "dodge"));
        !is_harm || matches!(self, Self::Survived | Self::Seconds)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::testing::{starfall, with};

    #[test]
    fn missing_damage_weighs_on_survival_alone_and_a_player_on_its_own_figures() {
        let enemy = json!({"cost": 1, "points": 1, "weight": 1, "from": 0, "to": 9, "hp": 1, "approach": 1});
        let project = with(&starfall(), json!({"spawn.enemies": [enemy, enemy], "spawn.players.expert": {}}));
        let names = |player, metric: SpawnMetric| {
            let all = assumptions(project.root(), Key(player)).into_iter();
            all.filter(|param| metric.rests_on(param)).map(|param| param.name).collect::<Vec<_>>()
        };

        assert_eq!(names(1, SpawnMetric::Survived), ["damage"]);
        assert_eq!(names(1, SpawnMetric::InBand), [""; 0]);
        assert_eq!(names(2, SpawnMetric::InBand), ["dps", "targets", "spread"]);
    }
}
