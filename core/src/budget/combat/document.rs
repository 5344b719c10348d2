use crate::budget::document::{MOST_ROWS, amount, note, stats, status};
use crate::budget::{Budget, Entry, Provenance};
use crate::param::Unit::{Plain, Seconds};
use crate::param::{List, Map, Param, Path, Unit, list, map, number, path, record, reference, text, titled, word};

pub(crate) const DEFENSE_FORMS: &[&str] = &["flat", "ratio", "level_ratio", "percent"];
pub(crate) const ZONE_RULES: &[&str] = &["same", "up_to"];

fn bound(unit: Unit) -> Param {
    number(1.0, unit).limits(0.0, 1e30).usual(0.0, 30.0, 1.0)
}

record! {
    struct Combat as "combat" {
        player: Roles = Roles::declare(),
        enemy: Roles = Roles::declare(),
        defense: Defense = Defense::declare(),
        /// For the stages that have none of their own.
        zone_rule: String = word(ZONE_RULES, "").neutral(),
        targets: List<Target> = list(Target::declare(), MOST_ROWS).neutral().yardstick(),
        provenance: Provenance = Provenance::declare().neutral(),
        stages: List<Stage> = list(Stage::declare(), 200).neutral(),
        upgrades: List<Entry> = list(Entry::declare(path!(Budget.combat.upgrades), stats()), MOST_ROWS).neutral(),
    }
}

record! {
    /// The names of the stats that play each part in a fight.
    struct Roles as "roles" {
        hp: String = note(),
        attack: String = note(),
        defense: String = note(),
        attack_rate: String = note(),
        crit_chance: String = note(),
        crit_multiplier: String = note(),
    }
}

record! {
    struct Defense as "defense" {
        form: String = word(DEFENSE_FORMS, "flat"),
        factor: Option<f64> = amount(1.0),
        min_damage: Option<f64> = amount(1.0),
        k: Option<f64> = amount(50.0).usual(0.0, 200.0, 1.0),
        a: Option<f64> = amount(10.0).usual(0.0, 100.0, 1.0),
        b: Option<f64> = amount(50.0).usual(0.0, 200.0, 1.0),
        cap: Option<f64> = amount(80.0).usual(0.0, 100.0, 1.0),
    }
}

record! {
    /// Inclusive ranges for the enemies of one rank.
    struct Target as "target" {
        rank: String = text("normal"),
        hits_to_kill_min: Option<f64> = bound(Plain).up_to(Self::hits_to_kill_max),
        hits_to_kill_max: Option<f64> = bound(Plain),
        time_to_kill_min: Option<f64> = bound(Seconds).up_to(Self::time_to_kill_max),
        time_to_kill_max: Option<f64> = bound(Seconds),
        hits_to_die_min: Option<f64> = bound(Plain).up_to(Self::hits_to_die_max),
        hits_to_die_max: Option<f64> = bound(Plain),
        time_to_die_min: Option<f64> = bound(Seconds).up_to(Self::time_to_die_max),
        time_to_die_max: Option<f64> = bound(Seconds),
    }
}

record! {
    /// A moment of the game: a typical player, and whom they meet.
    struct Stage as "stage" {
        id: String = text("stage"),
        name: String = note(),
        level: Option<f64> = amount(1.0).usual(1.0, 50.0, 1.0),
        /// Compared with enemies' zones as a number where it is one.
        zone: String = note(),
        zone_rule: String = word(ZONE_RULES, "").neutral(),
        base: Map = map(amount(0.0)),
        items: List<Pick> = list(Pick::declare(path!(Budget.items.entries)), MOST_ROWS).neutral(),
        upgrades: List<Pick> = list(Pick::declare(path!(Budget.combat.upgrades)), MOST_ROWS).neutral(),
        /// With none, the stage meets the enemies of its zone.
        enemies: List<Pick> = list(Pick::declare(path!(Budget.enemies.entries)), MOST_ROWS).neutral(),
        intent: String = note(),
        status: String = status(),
        provenance: Provenance = Provenance::declare().neutral(),
    }
}

record! {
    struct Pick as "pick" (list: Path) {
        entry: String = reference(list),
    }
}

titled!(Stage);
