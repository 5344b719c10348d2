//! What the project says in each cell of a sheet, whatever the sheet once said.

use std::collections::{BTreeMap, BTreeSet};

use super::{Value, prestige_key, totals, usual_axes};
use crate::affix::{Affixes, Axis, Bonus, Makeup, Policy};
use crate::exchange::sheets::layout::Layout;
use crate::exchange::sheets::phrase::FLAT;
use crate::exchange::sheets::roles::{GrantColumn, Role, Source, TRAITS, fields, says_suffix};
use crate::exchange::sheets::{NOTES_FIELD, Object, SheetKind, cursor, declared};
use crate::math::tidy;
use crate::param::{Cursor, Json, Kind, Param, Scalar, Unit, View, intern};

/// A row of a sheet: a record, or one tier of it.
#[derive(Clone, Copy)]
pub(in crate::exchange::sheets) struct Line {
    pub index: usize,
    pub tier: Option<usize>,
}

pub(in crate::exchange::sheets) struct Cells<'a> {
    pub(super) affixes: &'a Affixes,
    pub(super) kind: SheetKind,
    /// Those of the sheet's columns.
    pub roles: Vec<Option<Role>>,
    /// Those that the columns hold between them.
    held: BTreeSet<Role>,
    pub(super) has_fractions: bool,
    records: Vec<Cursor<'a>>,
    stats: BTreeMap<&'a str, (&'a Bonus, Cursor<'a>)>,
    by_prestige_key: BTreeMap<&'a str, &'a str>,
    usual_axes: BTreeMap<&'a str, Axis>,
    /// The stats that are some affix's first.
    first_stats: BTreeSet<&'a str>,
    prestige_stats: BTreeSet<&'a str>,
    /// Each build's, by [`Source`].
    totals: Vec<[Json; 2]>,
}

fn value_of(param: &Param, json: &Json) -> Value {
    match (json, json.as_f64()) {
        (_, Some(value)) if param.number().is_some_and(|own| own.unit == Unit::Share) => {
            Value::Number(tidy(value * 100.0))
        }
        (_, Some(value)) => Value::Number(value),
        (Json::Bool(is_on), _) => Value::Word(u8::from(*is_on).to_string()),
        (Json::String(word), _) if ["category", "position"].contains(&param.name) => {
            Value::Word(word[..1].to_uppercase() + &word[1..])
        }
        (Json::String(word), _) if matches!(param.kind, Kind::Choice(_)) => Value::Word(word.clone()),
        (Json::String(text), _) if !text.is_empty() => Value::Text(text.clone()),
        _ => Value::Blank,
    }
}

fn field_of(record: Cursor, field: &str) -> Value {
    record.field(field).map_or(Value::Blank, |field| value_of(field.param, &field.to_json()))
}

impl<'a> Cells<'a> {
    pub(in crate::exchange::sheets) fn new(
        affixes: &'a Affixes,
        kind: SheetKind,
        roles: Vec<Option<Role>>,
        has_fractions: bool,
    ) -> Self {
        let rows = |list: &str| cursor(affixes).and_then(|own| own.field(list)).into_iter().flat_map(Cursor::rows);
        let stats: Vec<_> = affixes.stats.iter().zip(rows("stats")).collect();
        let builds = affixes.builds.keyed().filter(|_| kind == SheetKind::Builds);
        Self {
            affixes,
            kind,
            held: roles.iter().flatten().flat_map(|role| role.parts()).collect(),
            roles,
            has_fractions,
            records: rows(kind.name()).map(|(_, record)| record).collect(),
            stats: stats.into_iter().rev().map(|(stat, (_, record))| (&*stat.id, (stat, record))).collect(),
            by_prestige_key: affixes.stats.iter().rev().map(|stat| (prestige_key(stat), &*stat.id)).collect(),
            usual_axes: usual_axes(affixes),
            first_stats: affixes.pool.iter().map(|affix| &*affix.stat).collect(),
            prestige_stats: affixes.prestige.iter().map(|item| &*item.stat).collect(),
            totals: builds.map(|(key, _)| totals(affixes, key)).collect(),
        }
    }

    pub(super) fn add_column(&mut self, role: Role) {
        self.roles.push(Some(role));
        self.held.insert(role);
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.held.contains(&role)
    }

    pub(in crate::exchange::sheets) fn lines(&self) -> Vec<Line> {
        let lines = |index| {
            let mut tiers = if self.has(Role::Tier) { self.tiers(index) } else { Vec::new() };
            tiers.extend(tiers.is_empty().then_some(self.has(Role::Tier).then_some(0)));
            tiers.into_iter().map(move |tier| Line { index, tier })
        };
        (0..self.records.len()).flat_map(lines).collect()
    }

    pub(super) fn notes(&self, line: Line) -> Option<&'a Object> {
        let View::Record(record) = self.records[line.index].view else { return None };
        record.notes().unknown.as_ref()?.get(NOTES_FIELD)?.as_object()
    }

    pub(in crate::exchange::sheets) fn is_loadout(&self, line: Line) -> bool {
        self.affixes.builds.get(line.index).is_some_and(|build| build.makeup == Makeup::Loadout)
    }

    /// The stat of a column of totals. There is none once it has been removed or renamed.
    pub(in crate::exchange::sheets) fn stat_of_total(&self, source: Source, key: &str) -> Option<&'a str> {
        let linked = self.by_prestige_key.get(key).filter(|_| source == Source::Prestige);
        linked.or(self.stats.get_key_value(key).map(|(id, _)| id)).copied()
    }

    /// Whether a column holds the totals of a stat that has been removed or renamed.
    pub(in crate::exchange::sheets) fn is_adrift(&self, column: usize) -> bool {
        let Some(&Some(Role::Total(source, key))) = self.roles.get(column) else { return false };
        self.stat_of_total(source, key).is_none()
    }

    /// The columns that the sheet could have and has not, in the order in which they would be added.
    pub(in crate::exchange::sheets) fn absent(&self) -> Vec<Role> {
        let mut roles: Vec<_> = fields(self.kind).map(Role::Field).collect();
        match self.kind {
            SheetKind::Pool => roles.extend(self.pool_roles()),
            SheetKind::Grades if self.roles.iter().any(|role| matches!(role, Some(Role::Fixed(Some(_))))) => {
                let classes = self.affixes.grades.iter().flat_map(|grade| grade.fixed.iter());
                roles.extend(classes.map(|(class, _)| Role::Fixed(Some(class))).collect::<BTreeSet<_>>());
            }
            SheetKind::Grades => roles.push(Role::Fixed(None)),
            SheetKind::Prestige => roles.extend(TRAITS.map(|field| Role::Grant(0, GrantColumn::Trait(field)))),
            SheetKind::Builds => _ = roles.splice(2..2, self.absent_totals()),
        }
        roles.retain(|role| !self.has(*role));
        roles
    }

    fn absent_totals(&self) -> Vec<Role> {
        let stat_of = |role: &Option<Role>| match *role {
            Some(Role::Total(source, key)) => Some((source, self.stat_of_total(source, key)?)),
            _ => None,
        };
        let mut taken: BTreeSet<_> = self.roles.iter().filter_map(stat_of).collect();
        let all =
            [Source::Prestige, Source::Affix].map(|source| self.affixes.stats.iter().map(move |stat| (source, stat)));
        let absent = all.into_iter().flatten().filter(|(source, stat)| taken.insert((*source, &stat.id)));
        let role = |(source, stat): (Source, &Bonus)| {
            Role::Total(source, intern(if source == Source::Prestige { prestige_key(stat) } else { &stat.id }))
        };
        absent.map(role).collect()
    }

    /// Whether a value is no reason for a sheet to have a column for it.
    pub(in crate::exchange::sheets) fn is_unsaid(&self, line: Line, role: Role, value: &Value) -> bool {
        let is_zero_total = matches!(role, Role::Total(..)) && *value == Value::Number(0.0);
        // Stats that are spelled alike are linked without a word.
        let is_plain_link = matches!(role, Role::Grant(grant, GrantColumn::Overlap)
            if value.text().strip_prefix("prestige:") == self.grant(line, grant).map(|(stat, _)| stat));
        *value == Value::Blank || is_zero_total || is_plain_link
    }

    /// Whether it is something of a stat that an import made up.
    pub(in crate::exchange::sheets) fn is_guess(&self, line: Line, role: Role) -> bool {
        let (Role::Grant(grant, GrantColumn::Trait(field)), SheetKind::Pool) = (role, self.kind) else { return false };
        let stat = self.grant(line, grant).and_then(|(id, _)| self.stats.get(id));
        stat.is_some_and(|(stat, _)| stat.notes.is_assumed(field))
    }

    /// The text of what a row has when the sheet has no such column.
    pub(in crate::exchange::sheets) fn implied(&self, role: Role, layout: &Layout) -> String {
        match role {
            Role::Field("category") => "Utility".into(),
            Role::Field("position") if says_suffix(&layout.name) => "Suffix".into(),
            Role::Field("prefixes" | "suffixes") => "0".into(),
            Role::Field(field) => {
                let param = declared(self.kind.name(), field).filter(|param| !param.optional);
                param.map_or(Value::Blank, |param| value_of(param, &param.default)).text()
            }
            Role::Grant(_, GrantColumn::Trait("policy")) => Policy::Additive.name().into(),
            _ => String::new(),
        }
    }

    pub(in crate::exchange::sheets) fn value(&self, line: Line, role: Role) -> Value {
        let text = |text: String| if text.is_empty() { Value::Blank } else { Value::Text(text) };
        match role {
            Role::Field(field) => field_of(self.records[line.index], field),
            Role::Phrase => text(self.phrase(line)),
            Role::Amount(stat, end) => self.amount(line, stat, end),
            Role::Mode => {
                text(self.grant(line, 0).filter(|(stat, _)| stat.ends_with(FLAT)).map_or("", |_| "flat").into())
            }
            Role::IdAndTier => text(format!("{}_{}", self.affixes.pool[line.index].id, line.tier.unwrap_or(0) + 1)),
            Role::Tier => line.tier.map_or(Value::Blank, |tier| Value::Number((tier + 1) as f64)),
            Role::Classes(field, place) => text(self.classes(line, field, place)),
            Role::Fixed(class) => {
                let fixed = &self.affixes.grades[line.index].fixed;
                let own = fixed
                    .iter()
                    .filter(|(own, _)| class.map_or(!self.has(Role::Fixed(Some(own))), |class| class == *own));
                let entry = |(own, id): (&str, &Scalar)| match class {
                    Some(_) => id.as_key().into_owned(),
                    None => format!("{own}:{}", id.as_key()),
                };
                text(own.map(entry).collect::<Vec<_>>().join(", "))
            }
            Role::Total(source, key) => {
                let total = |stat| self.totals[line.index][source as usize].get(stat)?.as_f64();
                self.stat_of_total(source, key).and_then(total).map_or(Value::Blank, Value::Number)
            }
            Role::Grant(_, part) if self.kind == SheetKind::Prestige => {
                let id = &*self.affixes.prestige[line.index].stat;
                match part {
                    GrantColumn::Stat => text(self.stats.get(id).map_or(id, |(stat, _)| prestige_key(stat)).into()),
                    _ if self.usual_axes.contains_key(id) => Value::Blank,
                    _ => self.of_stat(id, part),
                }
            }
            Role::Grant(grant, part) => match (self.grant(line, grant), part) {
                (None, _) => Value::Blank,
                (Some((stat, _)), GrantColumn::Stat) => {
                    text(stat.strip_suffix(FLAT).filter(|_| grant == 0 && self.has(Role::Mode)).unwrap_or(stat).into())
                }
                (Some((_, spans)), GrantColumn::Range(tier, end)) => self.range(line, spans, tier, end),
                (Some((stat, _)), _) if grant > 0 && self.first_stats.contains(stat) => Value::Blank,
                (Some((stat, _)), _) => self.of_stat(stat, part),
            },
        }
    }

    /// An axis is blank where the category implies it.
    fn of_stat(&self, id: &str, part: GrantColumn) -> Value {
        let Some(&(stat, record)) = self.stats.get(id) else { return Value::Blank };
        let usual = self.usual_axes.get(id).filter(|_| self.has(Role::Field("category")));
        let is_linked = self.prestige_stats.contains(id) || self.prestige_stats.is_empty() && prestige_key(stat) != id;
        match part {
            GrantColumn::Trait("axis") if stat.axis == usual.copied().unwrap_or(Axis::None) => Value::Blank,
            GrantColumn::Trait(field) => field_of(record, field),
            GrantColumn::Overlap if is_linked => Value::Text(format!("prestige:{}", prestige_key(stat))),
            _ => Value::Blank,
        }
    }
}
