//! The affix system's parameters. Amounts are in percent points, or for a flat stat in its own unit.

use crate::param::Unit::{Duration, Factor, Plain, Share};
use crate::param::{List, Map, Param, any, choice, choices, flag, list, map, number, record, reference, text};

pub const TIERS: [&str; 6] = ["tier_1", "tier_2", "tier_3", "tier_4", "tier_5", "tier_6"];
/// Of each kind, on one item.
pub(crate) const MOST_SLOTS: u32 = 8;
pub(crate) const MOST_ITEMS: usize = 20;
/// The undeclared field in which a row keeps what its sheet held besides.
pub(crate) const NOTES_FIELD: &str = "sheet";
pub(super) const MOST_AMOUNT: f64 = 1e12;

const STATS: &str = "affixes.stats";
const GRADES: &str = "affixes.grades";

fn amount(default: f64) -> Param {
    number(default, Plain).limits(-MOST_AMOUNT, MOST_AMOUNT).usual(0.0, 50.0, 0.1)
}

fn count(default: f64, most: f64) -> Param {
    number(default, Plain).limits(0.0, most).usual(0.0, most.min(50.0), 1.0).whole()
}

fn note() -> Param {
    text("").neutral()
}

choices! {
    enum Axis {
        Dps = "dps",
        Toughness = "toughness",
        Economy = "economy",
        None = "none",
    }
}

impl Axis {
    /// Those that have a product, in the order of every `[_; 3]` of this system.
    pub const SCORED: [Self; 3] = [Self::Dps, Self::Toughness, Self::Economy];
}

choices! {
    enum Policy {
        Additive = "additive",
        CrossAxis = "additive_crossAxis",
        Capped = "additive_hardcap",
        Exclusive = "exclusive_onlyOne",
    }
}

choices! {
    enum Category {
        Offensive = "offensive",
        Defensive = "defensive",
        Utility = "utility",
    }
}

choices! {
    enum Position {
        Prefix = "prefix",
        Suffix = "suffix",
    }
}

choices! {
    enum Makeup {
        Loadout = "loadout",
        Totals = "totals",
    }
}

record! {
    struct Affixes as "affixes" {
        wall: Wall = Wall::declare(),
        stats: List<Bonus> = list(Bonus::declare(), 2_000).neutral(),
        crit: Option<Crit> = Crit::declare(),
        pool: List<Affix> = list(Affix::declare(), 10_000).neutral(),
        /// From the lowest to the highest.
        grades: List<Grade> = list(Grade::declare(), 30).neutral(),
        prestige: List<Prestige> = list(Prestige::declare(), 2_000).neutral(),
        builds: List<Build> = list(Build::declare(), 2_000).neutral(),
        wearer: Wearer = Wearer::declare(),
        switches: Switches = Switches::declare(),
        /// Reasons for which the strongest build, or a grade's rolls, may run away on an axis.
        acknowledged: Map = map(text("")),
        /// The figure that each of those had when it was marked.
        acknowledged_at: Map = map(any()),
        /// What an import could not bring in. With any, the odds are partly modelled.
        left_out: List<Omission> = list(Omission::declare(), 2_000).neutral(),
        /// What each sheet held besides, by the sheet's kind: it is written back as it came.
        files: Map = map(any()),
    }
}

record! {
    /// The last wall, and the limits by which builds are judged.
    struct Wall as "wall" {
        name: String = note(),
        boss_hp: f64 = number(1e6, Plain).limits(1e-6, 1e30).usual(1.0, 1e6, 1.0),
        clear_time: f64 = number(300.0, Duration).limits(0.001, 1e9).usual(1.0, 600.0, 1.0),
        base_dps: f64 = number(1000.0, Plain).limits(1e-6, 1e30).usual(1.0, 1e4, 1.0),
        gear: f64 = number(1.0, Factor).limits(1e-6, 1e30).usual(1.0, 20.0, 0.1),
        /// The headroom above which a build overflows.
        healthy: f64 = number(2.0, Factor).limits(1.0, 1e12).usual(1.0, 5.0, 0.05),
        runaway: f64 = number(5.0, Factor).limits(1.0, 1e30).usual(1.0, 20.0, 0.1),
        /// How far a build may be from its `expected_dps`.
        tolerance: f64 = number(0.05, Share).limits(0.0, 100.0).usual(0.0, 0.5, 0.01),
    }
}

impl Wall {
    /// The DPS multiplier that clears it just in time.
    pub fn needed(&self) -> f64 {
        self.boss_hp / self.clear_time / self.base_dps / self.gear
    }
}

record! {
    /// A stat that affixes or prestige raise.
    struct Bonus as "bonus" {
        id: String = text("stat"),
        name: String = note(),
        axis: Axis = choice(Axis::NAMES),
        policy: Policy = choice(Policy::NAMES).neutral(),
        cap: Option<f64> = amount(30.0),
        /// With one, the stat is flat, and counts as its value over this.
        flat_base: Option<f64> = number(100.0, Plain).limits(1e-6, 1e30).usual(1.0, 1000.0, 1.0),
        /// How the prestige sheet spells it, where that differs.
        prestige_key: String = note(),
    }
}

record! {
    /// Two stats that count together as 1 + chance × bonus, over the same with no affix or prestige.
    struct Crit as "crit" {
        chance: String = reference(STATS),
        bonus: String = reference(STATS),
        base_chance: f64 = number(0.05, Share).limits(0.0, 1.0).usual(0.0, 1.0, 0.01),
        base_bonus: f64 = number(0.5, Share).limits(0.0, 1e6).usual(0.0, 3.0, 0.05),
    }
}

record! {
    struct Span as "span" {
        min: f64 = amount(1.0),
        max: f64 = amount(2.0),
    }
}

record! {
    /// It cannot roll in a tier that has no range.
    struct Affix as "affix" {
        id: String = text("affix"),
        name: String = note(),
        category: Category = choice(Category::NAMES),
        position: Position = choice(Position::NAMES),
        stat: String = reference(STATS),
        tier_1: Option<Span> = Span::declare(),
        tier_2: Option<Span> = Span::declare(),
        tier_3: Option<Span> = Span::declare(),
        tier_4: Option<Span> = Span::declare(),
        tier_5: Option<Span> = Span::declare(),
        tier_6: Option<Span> = Span::declare(),
        weight: f64 = number(100.0, Plain).usual(0.0, 200.0, 1.0),
        /// Comma lists of item classes. With no `classes`, all but the `excluded` can have it.
        classes: String = note(),
        excluded: String = note(),
        /// An item has at most one affix of a group.
        group: String = note(),
        min_grade: String = reference(GRADES).neutral(),
        /// It counts while [`Switches::grade_pools`] is on.
        only_grade: String = reference(GRADES).neutral(),
        min_level: Option<f64> = count(1.0, 1e6),
        max_level: Option<f64> = count(99.0, 1e6),
        can_roll: bool = flag(true).neutral(),
        /// Further stats. They roll as well or as badly as the first.
        riders: List<Rider> = list(Rider::declare(), 8).neutral(),
    }
}

record! {
    struct Rider as "rider" {
        stat: String = reference(STATS),
        tier_1: Option<Span> = Span::declare(),
        tier_2: Option<Span> = Span::declare(),
        tier_3: Option<Span> = Span::declare(),
        tier_4: Option<Span> = Span::declare(),
        tier_5: Option<Span> = Span::declare(),
        tier_6: Option<Span> = Span::declare(),
    }
}

record! {
    struct Grade as "grade" {
        id: String = text("grade"),
        name: String = note(),
        tier: f64 = number(1.0, Plain).limits(1.0, 6.0).usual(1.0, 6.0, 1.0).whole(),
        prefixes: f64 = count(1.0, MOST_SLOTS.into()),
        suffixes: f64 = count(1.0, MOST_SLOTS.into()),
        roll_min: f64 = number(1.0, Share).limits(0.0, 100.0).usual(0.0, 2.0, 0.01),
        roll_max: f64 = number(1.0, Share).limits(0.0, 100.0).usual(0.0, 2.0, 0.01),
        reroll_pp: f64 = number(0.0, Plain).limits(0.0, 1e30),
        reroll_gold: f64 = number(0.0, Plain).limits(0.0, 1e30).usual(0.0, 1e4, 10.0),
        drop_weight: f64 = number(10.0, Plain),
        /// The id of the affix that an item always has, by its class. It counts while [`Switches::fixed_first`] is on.
        fixed: Map = map(text("")),
    }
}

record! {
    struct Prestige as "prestige" {
        id: String = text("prestige"),
        name: String = note(),
        stat: String = reference(STATS),
        per_level: f64 = amount(1.0).usual(0.0, 2.0, 0.01),
        max_level: f64 = count(50.0, 1e6),
        pp_per_level: f64 = number(1.0, Plain).limits(0.0, 1e30),
        /// Past this level the two soft values apply, where they are given.
        soft_cap: Option<f64> = count(5.0, 1e6),
        soft_per_level: Option<f64> = amount(0.5).usual(0.0, 2.0, 0.01),
        soft_pp_per_level: Option<f64> = number(5.0, Plain).limits(0.0, 1e30),
    }
}

record! {
    struct Build as "build" {
        id: String = text("build"),
        name: String = note(),
        makeup: Makeup = choice(Makeup::NAMES),
        /// Typed totals, by stat.
        prestige_totals: Map = map(amount(0.0)),
        affix_totals: Map = map(amount(0.0)),
        /// A loadout's level in every prestige item, as far as each goes, except for those in `levels`.
        level: f64 = count(0.0, 1e6).neutral(),
        levels: Map = map(count(0.0, 1e6)),
        items: List<Gear> = list(Gear::declare(), MOST_ITEMS).neutral(),
        expected_dps: Option<f64> = number(1.0, Factor).limits(0.0, 1e30).usual(1.0, 10.0, 0.01),
        /// Reasons, by the code of the warning that is intended.
        acknowledged: Map = map(text("")),
        /// The figure that each of those had when it was marked.
        acknowledged_at: Map = map(any()),
    }
}

record! {
    struct Gear as "gear" {
        class: String = text("weapon"),
        grade: String = reference(GRADES),
        affixes: List<Roll> = list(Roll::declare(), 2 * MOST_SLOTS as usize).neutral(),
    }
}

record! {
    struct Roll as "roll" {
        affix: String = reference("affixes.pool"),
        /// From the least value that the item's grade can roll to the greatest, so that it follows a changed range.
        quality: f64 = number(0.5, Share).limits(0.0, 1.0).usual(0.0, 1.0, 0.01),
    }
}

record! {
    /// The character for whom loadouts are rolled and searched.
    struct Wearer as "wearer" {
        /// A comma list with the class of each item worn.
        outfit: String = text("weapon, armor, armor, armor, accessory, accessory"),
        /// The level of a rolled player in every prestige item, as far as each goes.
        level: f64 = count(50.0, 1e6),
        /// With none, affixes' levels are no gate.
        item_level: Option<f64> = count(50.0, 1e6),
    }
}

record! {
    /// Rules to try.
    struct Switches as "switches" {
        /// An affix may be on only one item of a loadout.
        once_only: bool = flag(false).neutral(),
        grade_cap: bool = flag(false).neutral(),
        capped_grade: String = reference(GRADES).neutral(),
        most_items: f64 = count(2.0, MOST_ITEMS as f64).neutral(),
        fixed_first: bool = flag(false).neutral(),
        grade_pools: bool = flag(false).neutral(),
        set_bonuses: bool = flag(false).neutral(),
        sets: List<SetBonus> = list(SetBonus::declare(), 30).neutral(),
    }
}

record! {
    /// What wearing so many items of a grade adds to a stat's affix sum.
    struct SetBonus as "set_bonus" {
        grade: String = reference(GRADES),
        pieces: f64 = count(2.0, MOST_ITEMS as f64),
        stat: String = reference(STATS),
        amount: f64 = amount(5.0),
    }
}

record! {
    struct Omission as "omission" {
        sheet: String = text(""),
        column: String = text(""),
    }
}
