//! Why a stage cannot be computed.

use serde::{Deserialize, Serialize};

use crate::budget::{Budget, Combat, Defense, Entry, Pick, Side, Stage};
use crate::param::{Key, Path, choices, intern, path};

choices! {
    /// One of a stage's lists.
    enum Picks {
        Items = "items",
        Upgrades = "upgrades",
        Enemies = "enemies",
    }
}

impl Picks {
    /// The list from which it picks.
    fn source(self) -> Path {
        match self {
            Self::Items => Side::Items.entries(),
            Self::Upgrades => path!(Budget.combat.upgrades),
            Self::Enemies => Side::Enemies.entries(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StageProblem {
    /// No enemy that is in the game has any stats.
    NobodyToFight,
    /// `hp` or `attack` names no stat, or one that no enemy has. The player's roles are those of [`Side::Items`].
    RoleMissing {
        side: Side,
        role: String,
    },
    DefenseFormUnknown(String),
    /// A number that the form needs is absent, or leaves k at or below zero.
    DefenseNumberInvalid(String),
    LevelMissing,
    /// The stage has neither a zone nor enemies of its own.
    ZoneMissing,
    ZoneRuleUnknown {
        rule: String,
        is_stages_own: bool,
    },
    /// The zone, which is empty for a stage that lists its enemies.
    NoEnemies(String),
    EntryMissing {
        list: Picks,
        pick: Key,
        id: String,
    },
    /// The player carries an item or an upgrade that is cut.
    EntryCut {
        list: Picks,
        pick: Key,
        id: String,
    },
    /// An entry's `level_of` leads nowhere, or in a circle.
    BaseBroken {
        list: Picks,
        entry: Key,
        id: String,
    },
    /// A stat is absent, no number, or outside what its role allows.
    EntryStatInvalid {
        list: Picks,
        entry: Key,
        id: String,
        stat: String,
    },
    /// The same, of the player's sum.
    PlayerStatInvalid(String),
}

impl StageProblem {
    pub fn name(&self) -> &'static str {
        match self {
            Self::NobodyToFight => "nobody_to_fight",
            Self::RoleMissing { .. } => "role_missing",
            Self::DefenseFormUnknown(_) => "defense_form_unknown",
            Self::DefenseNumberInvalid(_) => "defense_number_invalid",
            Self::LevelMissing => "level_missing",
            Self::ZoneMissing => "zone_missing",
            Self::ZoneRuleUnknown { .. } => "zone_rule_unknown",
            Self::NoEnemies(_) => "no_enemies",
            Self::EntryMissing { .. } => "entry_missing",
            Self::EntryCut { .. } => "entry_cut",
            Self::BaseBroken { .. } => "base_broken",
            Self::EntryStatInvalid { .. } => "entry_stat_invalid",
            Self::PlayerStatInvalid(_) => "player_stat_invalid",
        }
    }

    /// The name at fault: a role, a word, a zone, an id or a stat. It is empty where the fault is that there is none.
    pub fn subject(&self) -> &str {
        match self {
            Self::NobodyToFight | Self::LevelMissing | Self::ZoneMissing => "",
            Self::RoleMissing { role: name, .. }
            | Self::DefenseFormUnknown(name)
            | Self::DefenseNumberInvalid(name)
            | Self::ZoneRuleUnknown { rule: name, .. }
            | Self::NoEnemies(name)
            | Self::EntryMissing { id: name, .. }
            | Self::EntryCut { id: name, .. }
            | Self::BaseBroken { id: name, .. }
            | Self::EntryStatInvalid { id: name, .. }
            | Self::PlayerStatInvalid(name) => name,
        }
    }

    /// The field to mend, for a fault of the stage with this key.
    pub fn path(&self, stage: Key) -> Path {
        let combat = path!(Budget.combat);
        let stage = combat.field(Combat::stages).row(stage);
        match self {
            Self::NobodyToFight => Side::Enemies.entries(),
            Self::RoleMissing { side: Side::Items, role } => combat.field(Combat::player).field(intern(role)),
            Self::RoleMissing { side: Side::Enemies, role } => combat.field(Combat::enemy).field(intern(role)),
            Self::DefenseFormUnknown(_) => combat.field(Combat::defense).field(Defense::form),
            Self::DefenseNumberInvalid(name) => combat.field(Combat::defense).field(intern(name)),
            Self::LevelMissing => stage.field(Stage::level),
            Self::NoEnemies(zone) if zone.is_empty() => stage.field(Stage::enemies),
            Self::ZoneMissing | Self::NoEnemies(_) => stage.field(Stage::zone),
            Self::ZoneRuleUnknown { is_stages_own: true, .. } => stage.field(Stage::zone_rule),
            Self::ZoneRuleUnknown { .. } => combat.field(Combat::zone_rule),
            Self::EntryMissing { list, pick, .. } | Self::EntryCut { list, pick, .. } => {
                stage.field(list.name()).row(*pick).field(Pick::entry)
            }
            Self::BaseBroken { list, entry, .. } => list.source().row(*entry).field(Entry::level_of),
            Self::EntryStatInvalid { list, entry, stat, .. } => {
                list.source().row(*entry).field(Entry::stats).field(intern(stat))
            }
            Self::PlayerStatInvalid(stat) => stage.field(Stage::base).field(intern(stat)),
        }
    }
}
