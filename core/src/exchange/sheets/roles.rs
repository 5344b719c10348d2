//! What a column means, by its name.

use super::SheetKind;
use crate::affix::TIERS;
use crate::exchange::table::Table;
use crate::param::intern;

/// An affix's own stat and its riders.
pub(super) const MOST_GRANTS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A field of the row's record.
    Field(&'static str),
    /// Something of the row's stat with this position.
    Grant(usize, Part),
    /// The tier that the row is about, in a pool with a row for each.
    Tier,
    /// One of the columns that make up `classes` or `excluded`.
    Classes(&'static str, usize),
    /// The fixed affix of a class, or with none a list of them.
    Fixed(Option<&'static str>),
    /// A build's total, under the sheet's name for the stat.
    Total(Source, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Stat,
    /// Of the tier with this index, or of any that has no column of its own.
    Range(Option<usize>, End),
    /// A field of the stat's record.
    Trait(&'static str),
    Overlap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Both,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Prestige,
    Affix,
}

impl Source {
    /// The field of a build that has these totals.
    pub(super) fn field(self) -> &'static str {
        ["prestige_totals", "affix_totals"][self as usize]
    }
}

/// A field and its columns' names, of which the first is the one written.
type Names = (&'static str, &'static str);

pub(super) const TRAITS: [Names; 4] = [
    ("policy", "stack_policy policy stacking 중첩_방식 중첩_규칙 중첩"),
    ("cap", "hardcap cap 상한 상한값 하드캡"),
    ("axis", "axis 축"),
    ("flat_base", "flat_base 기준값"),
];
const FIXED: &str = "fixed_affix 고정_어픽스";
const CLASSES: [Names; 2] = [
    (
        "classes",
        "required_item_class item_class item_classes item_type item_types itype 부위 적용_부위 장비_종류 아이템_종류",
    ),
    ("excluded", "excluded_item_class excluded_classes excluded_types excluded exclude etype 제외 제외_부위"),
];

pub(super) fn fields(kind: SheetKind) -> &'static [Names] {
    match kind {
        SheetKind::Pool => &[
            ("id", "affix_id id mod_id 어픽스_id 옵션_id 접사_id 아이디"),
            ("name", "name affix_name affix 이름 명칭 어픽스 어픽스명 옵션명 접사명"),
            ("category", "category 분류 카테고리"),
            ("position", "affix_type position generation_type type 위치 구분 종류 타입 접사_종류"),
            ("weight", "slot_weight weight spawn_weight frequency 가중치 등장_가중치 빈도"),
            ("group", "group family mod_group 그룹"),
            ("min_grade", "min_grade min_rarity 최소_등급"),
            ("only_grade", "only_grade 전용_등급"),
            ("min_level", "min_level item_level min_item_level ilvl level 최소_레벨 아이템_레벨 레벨"),
            ("max_level", "max_level max_item_level 최대_레벨"),
            ("can_roll", "can_roll spawnable enabled 등장_여부 사용_여부"),
        ],
        SheetKind::Grades => &[
            ("id", "grade grade_id rarity 등급 희귀도"),
            ("name", "name 이름 명칭"),
            ("tier", "tier 티어"),
            ("prefixes", "prefix_slots prefixes 접두사_슬롯 접두_슬롯 접두사_수 접두사"),
            ("suffixes", "suffix_slots suffixes 접미사_슬롯 접미_슬롯 접미사_수 접미사"),
            ("roll_min", "roll_min_pct 최소_롤 최소_배율"),
            ("roll_max", "roll_max_pct 최대_롤 최대_배율"),
            ("reroll_pp", "reroll_pp 리롤_pp 재설정_pp"),
            ("reroll_gold", "reroll_gold 리롤_골드 재설정_골드"),
            ("drop_weight", "drop_weight weight 드롭_가중치 가중치"),
        ],
        SheetKind::Prestige => &[
            ("id", "prestige_id id 프레스티지_id 아이디"),
            ("name", "name 이름 명칭"),
            ("per_level", "per_level_pct 레벨당_증가 레벨당_증가량 레벨당_효과 레벨당_수치"),
            ("max_level", "max_level 최대_레벨"),
            ("pp_per_level", "pp_per_level 레벨당_pp 레벨당_비용"),
            ("soft_cap", "soft_cap_level 소프트캡 소프트캡_레벨"),
            ("soft_per_level", "soft_per_level_pct"),
            ("soft_pp_per_level", "soft_pp_per_level"),
        ],
        SheetKind::Builds => &[
            ("id", "build_id id 빌드_id 아이디"),
            ("name", "name 이름 명칭"),
            ("expected_dps", "expected_dps 예상_dps 기대_dps"),
        ],
    }
}

/// The columns of a sheet that was never imported.
pub(super) fn usual_columns(kind: SheetKind) -> &'static str {
    match kind {
        SheetKind::Pool => {
            "affix_id name category affix_type stat_key tier_1 tier_2 tier_3 tier_4 tier_5 tier_6 stack_policy hardcap \
             prestige_overlap required_item_class slot_weight"
        }
        SheetKind::Grades => {
            "grade tier prefix_slots suffix_slots roll_min_pct roll_max_pct reroll_pp reroll_gold drop_weight"
        }
        SheetKind::Prestige => "prestige_id name stat_key per_level_pct max_level pp_per_level",
        SheetKind::Builds => "build_id name",
    }
}

/// Without case, spaces and punctuation.
pub(super) fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `name` is [`plain`].
pub(super) fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|own| own.bytes().filter(|letter| *letter != b'_').eq(name.bytes()))
}

fn field_named(fields: &[Names], name: &str) -> Option<&'static str> {
    fields.iter().find(|(_, names)| is_among(name, names)).map(|(field, _)| *field)
}

/// `itype3` is `itype` and 2.
fn numbered(name: &str) -> (&str, Option<usize>) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (stem, name[stem.len()..].parse::<usize>().ok().and_then(|number| number.checked_sub(1)))
}

/// The index and the rest of a name such as `mod2min`.
fn after_number<'a>(name: &'a str, stems: &[&str], count: usize) -> Option<(usize, &'a str)> {
    let (digit, rest) = stems.iter().find_map(|stem| name.strip_prefix(stem))?.split_at_checked(1)?;
    Some((digit.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < count)?, rest))
}

impl Part {
    fn named(name: &str) -> Option<Self> {
        let ends = [
            (End::Both, "range value 범위 수치 값"),
            (End::Min, "min min_value value_min 최소 최소값 최솟값"),
            (End::Max, "max max_value value_max 최대 최대값 최댓값"),
        ];
        let end = |name| ends.iter().find(|(_, names)| is_among(name, names)).map(|(end, _)| *end);
        if let Some((tier, rest)) = after_number(name, &["tier", "t", "티어"], TIERS.len()) {
            Some(Self::Range(Some(tier), if rest.is_empty() { End::Both } else { end(rest)? }))
        } else if is_among(name, "stat_key stat stat_id 스탯 스탯_키 능력치") {
            Some(Self::Stat)
        } else if is_among(name, "prestige_overlap 프레스티지_중복") {
            Some(Self::Overlap)
        } else {
            field_named(&TRAITS, name).map(Self::Trait).or_else(|| Some(Self::Range(None, end(name)?)))
        }
    }

    fn name(self) -> String {
        match self {
            Self::Stat => "stat_key".into(),
            Self::Range(Some(tier), End::Both) => TIERS[tier].into(),
            Self::Range(tier, end) => {
                tier.map_or(String::new(), |tier| format!("{}_", TIERS[tier])) + ["range", "min", "max"][end as usize]
            }
            Self::Trait(field) => first_name(&TRAITS, field).into(),
            Self::Overlap => "prestige_overlap".into(),
        }
    }
}

fn first_name(fields: &[Names], field: &'static str) -> &'static str {
    fields.iter().find(|(own, _)| *own == field).and_then(|(_, names)| names.split(' ').next()).unwrap_or(field)
}

impl Role {
    pub(super) const STAT: Self = Self::Grant(0, Part::Stat);

    pub(super) fn named(kind: SheetKind, written: &str) -> Option<Self> {
        let name = plain(written);
        let dotted = |stems: &str| {
            let (own, key) = written.split_once('.').filter(|(_, key)| !key.trim().is_empty())?;
            is_among(&plain(own), stems).then(|| intern(key.trim()))
        };
        let field = || field_named(fields(kind), &name).map(Self::Field);
        match kind {
            SheetKind::Pool => field().or_else(|| Self::in_pool(&name)),
            SheetKind::Grades if is_among(&name, FIXED) => Some(Self::Fixed(None)),
            SheetKind::Grades => field().or_else(|| Some(Self::Fixed(Some(dotted(FIXED)?)))),
            SheetKind::Prestige => {
                let part = Part::named(&name).filter(|part| matches!(part, Part::Stat | Part::Trait(_)));
                field().or(part.map(|part| Self::Grant(0, part)))
            }
            SheetKind::Builds => (dotted("prestige 프레스티지").map(|key| Self::Total(Source::Prestige, key)))
                .or_else(|| Some(Self::Total(Source::Affix, dotted("affix 어픽스")?)))
                .or_else(field),
        }
    }

    fn in_pool(name: &str) -> Option<Self> {
        let (stem, index) = numbered(name);
        if is_among(name, "tier 티어") {
            Some(Self::Tier)
        } else if let Some(field) = field_named(&CLASSES, stem) {
            Some(Self::Classes(field, index.unwrap_or(0)))
        } else if let Some((grant, rest)) = after_number(name, &["stat", "mod", "스탯", "능력치"], MOST_GRANTS) {
            let is_stat = rest.is_empty() || is_among(rest, "key code id");
            Some(Self::Grant(grant, if is_stat { Part::Stat } else { Part::named(rest)? }))
        } else if let Some(part) = Part::named(name) {
            Some(Self::Grant(0, part))
        } else {
            Some(Self::Grant(index.filter(|grant| *grant < MOST_GRANTS)?, Part::named(stem)?))
        }
    }

    /// The name of a new column.
    pub(super) fn name(self, kind: SheetKind) -> String {
        match self {
            Self::Field(field) => first_name(fields(kind), field).into(),
            Self::Grant(0, part) => part.name(),
            Self::Grant(grant, Part::Stat) => format!("stat{}_key", grant + 1),
            Self::Grant(grant, part) => format!("stat{}_{}", grant + 1, part.name()),
            Self::Tier => "tier".into(),
            Self::Classes(field, 0) => first_name(&CLASSES, field).into(),
            Self::Classes(field, place) => format!("{}_{}", first_name(&CLASSES, field), place + 1),
            Self::Fixed(None) => "fixed_affix".into(),
            Self::Fixed(Some(class)) => format!("fixed_affix.{class}"),
            Self::Total(Source::Prestige, key) => format!("prestige.{key}"),
            Self::Total(Source::Affix, key) => format!("affix.{key}"),
        }
    }
}

/// Which sheet a table is, by its header. One that lacks a column is still recognised, so that this can be reported.
pub fn recognise(table: &Table) -> Option<SheetKind> {
    let names = || table.columns.iter().filter_map(|column| column.name.as_deref());
    let is_kind = |kind: &SheetKind| {
        let roles: Vec<_> = names().filter_map(|name| Role::named(*kind, name)).collect();
        let has = |field| roles.contains(&Role::Field(field));
        let is_keyed = |ids| roles.len() > 2 && names().any(|name| is_among(&plain(name), ids));
        match kind {
            SheetKind::Builds => has("expected_dps") || roles.iter().any(|role| matches!(role, Role::Total(..))),
            SheetKind::Prestige => {
                is_keyed("prestige_id 프레스티지_id") || has("per_level") && roles.contains(&Role::STAT)
            }
            SheetKind::Grades => has("prefixes") && has("id") || names().any(|name| plain(name).ends_with("fixslots")),
            SheetKind::Pool => {
                let has_range = roles.iter().any(|role| matches!(role, Role::Grant(0, Part::Range(..))));
                // A table of settings also has a stat and a value.
                let is_rolled = ["weight", "position", "group", "can_roll"].into_iter().any(has)
                    || roles.iter().any(|role| matches!(role, Role::Tier | Role::Grant(0, Part::Range(Some(_), _))))
                    || names().any(|name| plain(name).starts_with("affix"));
                is_keyed("affix_id 어픽스_id 접사_id") || roles.contains(&Role::STAT) && has_range && is_rolled
            }
        }
    };
    [SheetKind::Builds, SheetKind::Prestige, SheetKind::Grades, SheetKind::Pool].into_iter().find(is_kind)
}
