//! What a column means, by its name.

use super::{SheetKind, declared, phrase};
use crate::affix::{Affix, Affixes, Bonus, Grade, TIERS};
use crate::exchange::import::words::{is_among, squashed};
use crate::exchange::import::{Measure, Plan};
use crate::exchange::table::Table;
use crate::param::{Param, intern};

/// An affix's own stat and its riders.
pub(super) const MOST_GRANTS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A field of the row's record.
    Field(&'static str),
    /// Something of the row's stat with this position.
    Grant(usize, GrantColumn),
    /// All the row's stats and their ranges, as a [`phrase`](super::phrase).
    Phrase,
    /// The range of this stat, or one end of it, in a pool with a column for each.
    Amount(&'static str, End),
    /// Whether the row's stat is flat, in a pool that has some stat both ways.
    Mode,
    /// An id that ends in the row's tier, as `keen_rare` does.
    IdAndTier,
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
pub(super) enum GrantColumn {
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

impl End {
    pub(super) const ALL: [Self; 3] = [Self::Both, Self::Min, Self::Max];

    /// What stands before a stat in the name of its own column.
    fn of(self) -> &'static str {
        ["amount_of", "min_of", "max_of"][self as usize]
    }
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

/// The fields of a stat that a sheet can give.
pub(super) const TRAITS: [&str; 4] = [Bonus::policy, Bonus::cap, Bonus::axis, Bonus::flat_base];
const CLASSES: [&str; 2] = [Affix::classes, Affix::excluded];

/// The fields that are one column each.
pub(super) fn fields(kind: SheetKind) -> impl Iterator<Item = &'static str> {
    let headed = kind.destination().row().fields().iter().filter(|field| field.headers().next().is_some());
    headed.map(|field| field.name).filter(|name| !CLASSES.contains(name) && ![Affix::stat, Grade::fixed].contains(name))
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

/// The first of these fields of a list's rows that has this header.
fn field_named(list: &str, fields: impl IntoIterator<Item = &'static str>, name: &str) -> Option<&'static str> {
    fields
        .into_iter()
        .find(|field| declared(list, field).is_some_and(|own| own.headers().any(|own| is_among(name, own))))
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

impl GrantColumn {
    fn named(name: &str) -> Option<Self> {
        let ends = [
            (End::Both, "range value 범위 수치 값"),
            (End::Min, "min min_value value_min 최소 최소값 최솟값"),
            (End::Max, "max max_value value_max 최대 최대값 최댓값"),
        ];
        let end = |name| ends.iter().find(|(_, names)| is_among(name, names)).map(|(end, _)| *end);
        if let Some((tier, rest)) = after_number(name, &["tier", "t", "티어"], TIERS.len()) {
            Some(Self::Range(Some(tier), if rest.is_empty() { End::Both } else { end(rest)? }))
        } else if field_named(Affixes::pool, [Affix::stat], name).is_some() {
            Some(Self::Stat)
        } else if is_among(name, "prestige_overlap 프레스티지_중복") {
            Some(Self::Overlap)
        } else {
            field_named(Affixes::stats, TRAITS, name).map(Self::Trait).or_else(|| Some(Self::Range(None, end(name)?)))
        }
    }

    fn name(self) -> String {
        match self {
            Self::Stat => "stat_key".into(),
            Self::Range(Some(tier), End::Both) => TIERS[tier].into(),
            Self::Range(tier, end) => {
                tier.map_or(String::new(), |tier| format!("{}_", TIERS[tier])) + ["range", "min", "max"][end as usize]
            }
            Self::Trait(field) => first_name(Affixes::stats, field).into(),
            Self::Overlap => "prestige_overlap".into(),
        }
    }
}

/// The first of a field's headers is the one written.
fn first_name(list: &str, field: &'static str) -> &'static str {
    declared(list, field).and_then(|own| own.headers().next()).unwrap_or(field)
}

impl Role {
    pub(super) const STAT: Self = Self::Grant(0, GrantColumn::Stat);

    pub(super) fn range(end: End) -> Self {
        Self::Grant(0, GrantColumn::Range(None, end))
    }

    /// The declaration of what a cell holds, if that is one value.
    pub(super) fn param(self, kind: SheetKind) -> Option<&'static Param> {
        match self {
            Self::Field(field) => declared(kind.name(), field),
            Self::Grant(_, GrantColumn::Trait(field)) => declared(Affixes::stats, field),
            Self::Grant(_, GrantColumn::Range(_, End::Min | End::Max)) => {
                declared(Affixes::pool, TIERS[0])?.fields().first()
            }
            Self::Total(source, _) => declared(Affixes::builds, source.field())?.value(),
            _ => None,
        }
    }

    /// Whether it gives stats together with their ranges.
    pub(super) fn holds_grants(self) -> bool {
        matches!(self, Self::Phrase | Self::Amount(..))
    }

    /// The roles that a column with this one has or stands in for.
    pub(super) fn parts(self) -> Vec<Self> {
        let parts = [GrantColumn::Stat, GrantColumn::Range(None, End::Both)];
        let grants = (0..MOST_GRANTS).flat_map(|grant| parts.map(|part| Self::Grant(grant, part)));
        match self {
            Self::IdAndTier => vec![self, Self::Field(Affix::id), Self::Tier],
            _ => [self].into_iter().chain(grants.filter(|_| self.holds_grants())).collect(),
        }
    }

    /// A cell's new text, with what its `old` one says besides.
    pub(super) fn reworded(self, new: &str, old: &str) -> Option<String> {
        match self {
            Self::Phrase => Some(phrase::reworded(new, old)),
            Self::IdAndTier => Some(ending(new).0.to_owned() + ending(old).1),
            _ => None,
        }
    }

    pub(super) fn named(kind: SheetKind, written: &str) -> Option<Self> {
        let name = squashed(written);
        let dotted = |is_stem: &dyn Fn(&str) -> bool| {
            let (own, key) = written.split_once('.').filter(|(_, key)| !key.trim().is_empty())?;
            is_stem(&squashed(own)).then(|| intern(key.trim()))
        };
        let is_fixed = |name: &str| field_named(Affixes::grades, [Grade::fixed], name).is_some();
        let field = || field_named(kind.name(), fields(kind), &name).map(Self::Field);
        match kind {
            SheetKind::Pool => {
                let amount = |end: End| Some(Self::Amount(dotted(&|stem| is_among(stem, end.of()))?, end));
                End::ALL.into_iter().find_map(amount).or_else(field).or_else(|| Self::in_pool(&name))
            }
            SheetKind::Grades if is_fixed(&name) => Some(Self::Fixed(None)),
            SheetKind::Grades => field().or_else(|| Some(Self::Fixed(Some(dotted(&is_fixed)?)))),
            SheetKind::Prestige => {
                let part =
                    GrantColumn::named(&name).filter(|part| matches!(part, GrantColumn::Stat | GrantColumn::Trait(_)));
                field().or(part.map(|part| Self::Grant(0, part)))
            }
            SheetKind::Builds => (dotted(&|stem| is_among(stem, "prestige 프레스티지"))
                .map(|key| Self::Total(Source::Prestige, key)))
            .or_else(|| Some(Self::Total(Source::Affix, dotted(&|stem| is_among(stem, "affix 어픽스"))?)))
            .or_else(field),
        }
    }

    fn in_pool(name: &str) -> Option<Self> {
        let (stem, index) = numbered(name);
        if is_among(name, "tier 티어") {
            Some(Self::Tier)
        } else if let Some(own) = [Self::Phrase, Self::Mode, Self::IdAndTier]
            .into_iter()
            .find(|own| is_among(name, &own.name(SheetKind::Pool)))
        {
            Some(own)
        } else if let Some(field) = field_named(Affixes::pool, CLASSES, stem) {
            Some(Self::Classes(field, index.unwrap_or(0)))
        } else if let Some((grant, rest)) = after_number(name, &["stat", "mod", "스탯", "능력치"], MOST_GRANTS) {
            let is_stat = rest.is_empty() || is_among(rest, "key code id");
            Some(Self::Grant(grant, if is_stat { GrantColumn::Stat } else { GrantColumn::named(rest)? }))
        } else if let Some(part) = GrantColumn::named(name) {
            Some(Self::Grant(0, part))
        } else {
            Some(Self::Grant(index.filter(|grant| *grant < MOST_GRANTS)?, GrantColumn::named(stem)?))
        }
    }

    /// The name of a new column.
    pub(super) fn name(self, kind: SheetKind) -> String {
        match self {
            Self::Field(field) => first_name(kind.name(), field).into(),
            Self::Grant(0, part) => part.name(),
            Self::Grant(grant, GrantColumn::Stat) => format!("stat{}_key", grant + 1),
            Self::Grant(grant, part) => format!("stat{}_{}", grant + 1, part.name()),
            Self::Phrase => "stat_text".into(),
            Self::Amount(stat, end) => format!("{}.{stat}", end.of()),
            Self::Mode => "stat_mode".into(),
            Self::IdAndTier => "id_and_tier".into(),
            Self::Tier => "tier".into(),
            Self::Classes(field, 0) => first_name(Affixes::pool, field).into(),
            Self::Classes(field, place) => format!("{}_{}", first_name(Affixes::pool, field), place + 1),
            Self::Fixed(None) => "fixed_affix".into(),
            Self::Fixed(Some(class)) => format!("fixed_affix.{class}"),
            Self::Total(Source::Prestige, key) => format!("prestige.{key}"),
            Self::Total(Source::Affix, key) => format!("affix.{key}"),
        }
    }
}

pub(super) fn roles(kind: SheetKind, uses: &[Option<String>]) -> Vec<Option<Role>> {
    uses.iter().map(|name| Role::named(kind, name.as_deref()?)).collect()
}

/// The first column of ranges, whose measure is that of them all.
pub(super) fn measured(roles: &[Option<Role>]) -> Option<usize> {
    roles.iter().position(|role| matches!(role, Some(Role::Grant(_, GrantColumn::Range(..)))))
}

/// Whether a pool writes 5% as 0.05.
pub(super) fn has_fractions(kind: SheetKind, table: &Table, plan: &Plan) -> bool {
    let is_range = |(_, role): &(usize, Option<Role>)| measured(&[*role]).is_some();
    let mut ranges = roles(kind, &plan.columns).into_iter().take(table.columns.len()).enumerate().filter(is_range);
    ranges.find_map(|(at, _)| plan.measures.get(&table.name_of(at))) == Some(&Measure::Fraction)
}

/// An id's stem, and its last part with the mark before that.
pub(super) fn ending(id: &str) -> (&str, &str) {
    id.split_at(id.rfind(['_', '-', '.', ' ']).unwrap_or(id.len()))
}

pub(super) fn says_flat(cell: &str) -> bool {
    is_among(cell, "flat flat_add add_flat absolute 고정 고정값 고정치 고정_수치 절대값 절댓값 깡")
}

/// Whether a file or a sheet is called after suffixes.
pub(super) fn says_suffix(name: &str) -> bool {
    ["suffix", "접미"].iter().any(|word| name.to_lowercase().contains(word))
}
