//! The affix system's parameters. Amounts are in percent points, or for a flat stat in its own unit.

use crate::param::Instead::{Nothing, Times};
use crate::param::Unit::{Duration, Factor, Plain, Share};
use crate::param::{
    List, Map, Param, any, choice, choices, flag, list, map, number, path, record, reference, text, titled,
};

pub const TIERS: [&str; 6] = ["tier_1", "tier_2", "tier_3", "tier_4", "tier_5", "tier_6"];
/// Of each kind, on one item.
pub(crate) const MOST_SLOTS: u32 = 8;
pub(crate) const MOST_ITEMS: usize = 20;
/// The undeclared field in which a row keeps what its sheet held besides.
pub(crate) const NOTES_FIELD: &str = "sheet";
pub(super) const MOST_AMOUNT: f64 = 1e12;

fn amount(default: f64) -> Param {
    number(default, Plain).limits(-MOST_AMOUNT, MOST_AMOUNT).usual(0.0, 50.0, 0.1)
}

fn count(default: f64, most: f64) -> Param {
    number(default, Plain).limits(0.0, most).usual(0.0, most.min(50.0), 1.0).whole()
}

fn span() -> Param {
    Span::declare().exported_as_zeros()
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
        builds: List<Build> = list(Build::declare(), 2_000).neutral().yardstick(),
        wearer: Wearer = Wearer::declare().yardstick(),
        switches: Switches = Switches::declare(),
        /// Reasons for which the strongest build, or a grade's rolls, may run away on an axis.
        acknowledged: Map = map(text("")).unexported(),
        /// The figure that each of those had when it was marked.
        acknowledged_at: Map = map(any()).unexported(),
        /// What an import could not bring in. With any, the odds are partly modelled.
        left_out: List<Omission> = list(Omission::declare(), 2_000).neutral(),
        /// What each sheet held besides, by the sheet's kind: it is written back as it came.
        files: Map = map(any()).unexported(),
    }
}

impl Affixes {
    /// Whether any grade drops.
    pub fn has_drops(&self) -> bool {
        self.grades.iter().any(|grade| grade.drop_weight > 0.0)
    }
}

record! {
    /// The last wall, and the limits by which builds are judged.
    struct Wall as "wall" {
        name: String = note(),
        boss_hp: f64 = number(1e6, Plain).limits(1e-6, 1e30).usual(1.0, 1e6, 1.0).higher_is_better()
            .asked("wall", &[Times(0.1), Times(10.0)]),
        clear_time: f64 = number(300.0, Duration).limits(0.001, 1e9).usual(1.0, 600.0, 1.0).lower_is_better()
            .asked("wall", &[]),
        base_dps: f64 = number(1000.0, Plain).limits(1e-6, 1e30).usual(1.0, 1e4, 1.0).yardstick().asked("wall", &[]),
        gear: f64 = number(1.0, Factor).limits(1e-6, 1e30).usual(1.0, 20.0, 0.1).yardstick().asked("wall", &[]),
        /// The headroom above which a build overflows.
        healthy: f64 = number(2.0, Factor).limits(1.0, 1e12).usual(1.0, 5.0, 0.05).yardstick(),
        runaway: f64 = number(5.0, Factor).limits(1.0, 1e30).usual(1.0, 20.0, 0.1).yardstick(),
        /// How far a build may be from its `expected_dps`.
        tolerance: f64 = number(0.05, Share).limits(0.0, 100.0).usual(0.0, 0.5, 0.01).yardstick(),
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
        axis: Axis = choice(Axis::NAMES).headed("axis", "축").asked("stat_axis", &[]),
        policy: Policy = choice(Policy::NAMES).neutral().headed("stack_policy policy stacking", "중첩_방식 중첩_규칙 중첩"),
        cap: Option<f64> = amount(30.0).headed("hardcap cap", "상한 상한값 하드캡"),
        /// With one, the stat is flat, and counts as its value over this.
        flat_base: Option<f64> = number(100.0, Plain).limits(1e-6, 1e30).usual(1.0, 1000.0, 1.0)
            .headed("flat_base", "기준값").asked("flat_base", &[Times(0.1), Times(10.0), Nothing]),
        /// How the prestige sheet spells it, where that differs.
        prestige_key: String = note(),
    }
}

record! {
    /// Two stats that count together as 1 + chance × bonus, over the same with no affix or prestige.
    struct Crit as "crit" {
        chance: String = reference(path!(Affixes.stats)),
        bonus: String = reference(path!(Affixes.stats)),
        base_chance: f64 = number(0.05, Share).limits(0.0, 1.0).usual(0.0, 1.0, 0.01),
        base_bonus: f64 = number(0.5, Share).limits(0.0, 1e6).usual(0.0, 3.0, 0.05),
    }
}

record! {
    struct Span as "span" {
        min: f64 = amount(1.0).higher_is_better().up_to(Self::max),
        max: f64 = amount(2.0).higher_is_better(),
    }
}

record! {
    /// It cannot roll in a tier that has no range.
    struct Affix as "affix" {
        id: String = text("affix").headed("affix_id id mod_id", "어픽스_id 옵션_id 접사_id 아이디"),
        name: String = note().headed("name affix_name affix display_name", "이름 명칭 어픽스 어픽스명 옵션명 접사명"),
        category: Category = choice(Category::NAMES).headed("category", "분류 카테고리").worded(&[
            ("offensive", "offense offence attack 공격"), ("defensive", "defense defence 방어"), ("utility", "유틸 유틸리티"),
        ]),
        position: Position = choice(Position::NAMES)
            .headed("affix_type position generation_type type", "위치 구분 종류 타입 접사_종류")
            .worded(&[("prefix", "접두 접두사"), ("suffix", "접미 접미사")]),
        stat: String = reference(path!(Affixes.stats)).headed("stat_key stat stat_id stat_affected", "스탯 스탯_키 능력치"),
        tier_1: Option<Span> = span(),
        tier_2: Option<Span> = span(),
        tier_3: Option<Span> = span(),
        tier_4: Option<Span> = span(),
        tier_5: Option<Span> = span(),
        tier_6: Option<Span> = span(),
        weight: f64 = number(100.0, Plain).usual(0.0, 200.0, 1.0)
            .headed("slot_weight weight spawn_weight frequency", "가중치 등장_가중치 빈도").asked("affix_weights", &[]),
        /// Comma lists of item classes. With no `classes`, all but the `excluded` can have it.
        classes: String = note()
            .headed(
                "required_item_class item_class item_classes item_type item_types itype affix_pools",
                "부위 적용_부위 장비_종류 아이템_종류",
            ),
        excluded: String = note()
            .headed("excluded_item_class excluded_classes excluded_types excluded exclude etype", "제외 제외_부위"),
        /// An item has at most one affix of a group.
        group: String = note().headed("group family mod_group", "그룹"),
        min_grade: String = reference(path!(Affixes.grades)).neutral().headed("min_grade min_rarity", "최소_등급"),
        /// It counts while [`Switches::grade_pools`] is on.
        only_grade: String = reference(path!(Affixes.grades)).neutral().headed("only_grade", "전용_등급"),
        min_level: Option<f64> = count(1.0, 1e6).up_to(Self::max_level)
            .headed("min_level item_level min_item_level ilvl level", "최소_레벨 아이템_레벨 레벨"),
        max_level: Option<f64> = count(99.0, 1e6).headed("max_level max_item_level", "최대_레벨"),
        can_roll: bool = flag(true).neutral().headed("can_roll spawnable enabled", "등장_여부 사용_여부"),
        /// Further stats. They roll as well or as badly as the first.
        riders: List<Rider> = list(Rider::declare(), 8).neutral(),
    }
}

record! {
    struct Rider as "rider" {
        stat: String = reference(path!(Affixes.stats)),
        tier_1: Option<Span> = span(),
        tier_2: Option<Span> = span(),
        tier_3: Option<Span> = span(),
        tier_4: Option<Span> = span(),
        tier_5: Option<Span> = span(),
        tier_6: Option<Span> = span(),
    }
}

record! {
    struct Grade as "grade" {
        id: String = text("grade").headed("grade grade_id rarity", "등급 희귀도"),
        name: String = note().headed("name", "이름 명칭"),
        tier: f64 = number(1.0, Plain).limits(1.0, 6.0).usual(1.0, 6.0, 1.0).whole().yardstick().headed("tier", "티어")
            .asked("grade_tiers", &[]),
        prefixes: f64 = count(1.0, MOST_SLOTS.into()).higher_is_better()
            .headed("prefix_slots prefixes", "접두사_슬롯 접두_슬롯 접두사_수 접두사").asked("grade_slots", &[Times(2.0), Times(3.0)]),
        suffixes: f64 = count(1.0, MOST_SLOTS.into()).higher_is_better()
            .headed("suffix_slots suffixes", "접미사_슬롯 접미_슬롯 접미사_수 접미사").asked("grade_slots", &[Times(2.0), Times(3.0)]),
        roll_min: f64 = number(1.0, Share).limits(0.0, 100.0).usual(0.0, 2.0, 0.01).higher_is_better()
            .up_to(Self::roll_max).headed("roll_min_pct", "최소_롤 최소_배율"),
        roll_max: f64 = number(1.0, Share).limits(0.0, 100.0).usual(0.0, 2.0, 0.01).higher_is_better()
            .headed("roll_max_pct", "최대_롤 최대_배율"),
        reroll_pp: f64 = number(0.0, Plain).limits(0.0, 1e30).inert().lower_is_better()
            .headed("reroll_pp", "리롤_pp 재설정_pp"),
        reroll_gold: f64 = number(0.0, Plain).limits(0.0, 1e30).usual(0.0, 1e4, 10.0).inert().lower_is_better()
            .headed("reroll_gold", "리롤_골드 재설정_골드"),
        drop_weight: f64 = number(10.0, Plain).headed("drop_weight weight", "드롭_가중치 가중치"),
        /// The id of the affix that an item always has, by its class. It counts while [`Switches::fixed_first`] is on.
        fixed: Map = map(text("")).exported_as("fixed_affixes").headed("fixed_affix", "고정_어픽스"),
    }
}

record! {
    struct Prestige as "prestige" {
        id: String = text("prestige").headed("prestige_id id", "프레스티지_id 아이디"),
        name: String = note().headed("name", "이름 명칭"),
        stat: String = reference(path!(Affixes.stats)),
        per_level: f64 = amount(1.0).usual(0.0, 2.0, 0.01).higher_is_better()
            .headed("per_level_pct", "레벨당_증가 레벨당_증가량 레벨당_효과 레벨당_수치"),
        max_level: f64 = count(50.0, 1e6).higher_is_better().headed("max_level", "최대_레벨"),
        pp_per_level: f64 = number(1.0, Plain).limits(0.0, 1e30).inert().lower_is_better()
            .headed("pp_per_level", "레벨당_pp 레벨당_비용"),
        /// Past this level the two soft values apply, where they are given.
        soft_cap: Option<f64> = count(5.0, 1e6).headed("soft_cap_level", "소프트캡 소프트캡_레벨"),
        soft_per_level: Option<f64> = amount(0.5).usual(0.0, 2.0, 0.01).higher_is_better()
            .headed("soft_per_level_pct", ""),
        soft_pp_per_level: Option<f64> = number(5.0, Plain).limits(0.0, 1e30).inert().lower_is_better()
            .headed("soft_pp_per_level", ""),
    }
}

record! {
    struct Build as "build" {
        id: String = text("build").headed("build_id id", "빌드_id 아이디"),
        name: String = note().headed("name", "이름 명칭"),
        makeup: Makeup = choice(Makeup::NAMES),
        /// Typed totals, by stat.
        prestige_totals: Map = map(amount(0.0)),
        affix_totals: Map = map(amount(0.0)),
        /// A loadout's level in every prestige item, as far as each goes, except for those in `levels`.
        level: f64 = count(0.0, 1e6).neutral(),
        levels: Map = map(count(0.0, 1e6)),
        items: List<Gear> = list(Gear::declare(), MOST_ITEMS).neutral(),
        expected_dps: Option<f64> = number(1.0, Factor).limits(0.0, 1e30).usual(1.0, 10.0, 0.01).inert()
            .headed("expected_dps", "예상_dps 기대_dps"),
        /// Reasons, by the code of the warning that is intended.
        acknowledged: Map = map(text("")).unexported(),
        /// The figure that each of those had when it was marked.
        acknowledged_at: Map = map(any()).unexported(),
    }
}

record! {
    struct Gear as "gear" {
        class: String = text("weapon").exported_as("item_class"),
        grade: String = reference(path!(Affixes.grades)),
        affixes: List<Roll> = list(Roll::declare(), 2 * MOST_SLOTS as usize).neutral(),
    }
}

record! {
    struct Roll as "roll" {
        affix: String = reference(path!(Affixes.pool)),
        /// From the least value that the item's grade can roll to the greatest, so that it follows a changed range.
        quality: f64 = number(0.5, Share).limits(0.0, 1.0).usual(0.0, 1.0, 0.01),
    }
}

record! {
    /// The character for whom loadouts are rolled and searched.
    struct Wearer as "wearer" {
        /// A comma list with the class of each item worn.
        outfit: String = text("weapon, armor, armor, armor, accessory, accessory").asked("outfit", &[]),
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
        capped_grade: String = reference(path!(Affixes.grades)).neutral(),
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
        grade: String = reference(path!(Affixes.grades)),
        pieces: f64 = count(2.0, MOST_ITEMS as f64),
        stat: String = reference(path!(Affixes.stats)),
        amount: f64 = amount(5.0),
    }
}

record! {
    struct Omission as "omission" {
        sheet: String = text(""),
        column: String = text(""),
    }
}

titled!(Affix, Bonus, Build, Grade, Prestige);
