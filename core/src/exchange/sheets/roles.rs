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

pub(super) const TRAITS: [Names; 4] =
    [("policy", "stack_policy policy stacking"), ("cap", "hardcap cap"), ("axis", "axis"), ("flat_base", "flat_base")];
const CLASSES: [Names; 2] = [
    ("classes", "required_item_class item_class item_classes item_type item_types itype"),
    ("excluded", "excluded_item_class excluded_classes excluded_types excluded exclude etype"),
];

pub(super) fn fields(kind: SheetKind) -> &'static [Names] {
    match kind {
        SheetKind::Pool => &[
            ("id", "affix_id id mod_id"),
            ("name", "name affix_name affix"),
            ("category", "category"),
            ("position", "affix_type position generation_type type"),
            ("weight", "slot_weight weight spawn_weight frequency"),
            ("group", "group family mod_group"),
            ("min_grade", "min_grade min_rarity"),
            ("only_grade", "only_grade"),
            ("min_level", "min_level item_level min_item_level ilvl level"),
            ("max_level", "max_level max_item_level"),
            ("can_roll", "can_roll spawnable enabled"),
        ],
        SheetKind::Grades => &[
            ("id", "grade grade_id rarity"),
            ("name", "name"),
            ("tier", "tier"),
            ("prefixes", "prefix_slots prefixes"),
            ("suffixes", "suffix_slots suffixes"),
            ("roll_min", "roll_min_pct"),
            ("roll_max", "roll_max_pct"),
            ("reroll_pp", "reroll_pp"),
            ("reroll_gold", "reroll_gold"),
            ("drop_weight", "drop_weight weight"),
        ],
        SheetKind::Prestige => &[
            ("id", "prestige_id id"),
            ("name", "name"),
            ("per_level", "per_level_pct"),
            ("max_level", "max_level"),
            ("pp_per_level", "pp_per_level"),
            ("soft_cap", "soft_cap_level"),
            ("soft_per_level", "soft_per_level_pct"),
            ("soft_pp_per_level", "soft_pp_per_level"),
        ],
        SheetKind::Builds => &[("id", "build_id id"), ("name", "name"), ("expected_dps", "expected_dps")],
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
fn after_number<'a>(name: &'a str, stems: [&str; 2], count: usize) -> Option<(usize, &'a str)> {
    let (digit, rest) = stems.iter().find_map(|stem| name.strip_prefix(stem))?.split_at_checked(1)?;
    Some((digit.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < count)?, rest))
}

impl Part {
    fn named(name: &str) -> Option<Self> {
        let ends =
            [(End::Both, "range value"), (End::Min, "min min_value value_min"), (End::Max, "max max_value value_max")];
        let end = |name| ends.iter().find(|(_, names)| is_among(name, names)).map(|(end, _)| *end);
        if let Some((tier, rest)) = after_number(name, ["tier", "t"], TIERS.len()) {
            Some(Self::Range(Some(tier), if rest.is_empty() { End::Both } else { end(rest)? }))
        } else if is_among(name, "stat_key stat stat_id") {
            Some(Self::Stat)
        } else if is_among(name, "prestige_overlap") {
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
        let dotted = |stem: &str| {
            let (own, key) = written.split_once('.').filter(|(_, key)| !key.trim().is_empty())?;
            (plain(own) == stem).then(|| intern(key.trim()))
        };
        let field = || field_named(fields(kind), &name).map(Self::Field);
        match kind {
            SheetKind::Pool => field().or_else(|| Self::in_pool(&name)),
            SheetKind::Grades if name == "fixedaffix" => Some(Self::Fixed(None)),
            SheetKind::Grades => field().or_else(|| Some(Self::Fixed(Some(dotted("fixedaffix")?)))),
            SheetKind::Prestige => {
                let part = Part::named(&name).filter(|part| matches!(part, Part::Stat | Part::Trait(_)));
                field().or(part.map(|part| Self::Grant(0, part)))
            }
            SheetKind::Builds => (dotted("prestige").map(|key| Self::Total(Source::Prestige, key)))
                .or_else(|| Some(Self::Total(Source::Affix, dotted("affix")?)))
                .or_else(field),
        }
    }

    fn in_pool(name: &str) -> Option<Self> {
        let (stem, index) = numbered(name);
        if name == "tier" {
            Some(Self::Tier)
        } else if let Some(field) = field_named(&CLASSES, stem) {
            Some(Self::Classes(field, index.unwrap_or(0)))
        } else if let Some((grant, rest)) = after_number(name, ["stat", "mod"], MOST_GRANTS) {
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
            Self::Classes(field, _) => first_name(&CLASSES, field).into(),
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
        let is_keyed = |id| roles.len() > 2 && names().any(|name| plain(name) == id);
        match kind {
            SheetKind::Builds => has("expected_dps") || roles.iter().any(|role| matches!(role, Role::Total(..))),
            SheetKind::Prestige => is_keyed("prestigeid") || has("per_level") && roles.contains(&Role::STAT),
            SheetKind::Grades => has("prefixes") && has("id") || names().any(|name| plain(name).ends_with("fixslots")),
            SheetKind::Pool => {
                let has_range = roles.iter().any(|role| matches!(role, Role::Grant(0, Part::Range(..))));
                // A table of settings also has a stat and a value.
                let is_rolled = ["weight", "position", "group", "can_roll"].into_iter().any(has)
                    || roles.iter().any(|role| matches!(role, Role::Tier | Role::Grant(0, Part::Range(Some(_), _))))
                    || names().any(|name| plain(name).starts_with("affix"));
                is_keyed("affixid") || roles.contains(&Role::STAT) && has_range && is_rolled
            }
        }
    };
    [SheetKind::Builds, SheetKind::Prestige, SheetKind::Grades, SheetKind::Pool].into_iter().find(is_kind)
}
