//! The cells that only the pool has: classes, riders and ranges.

use super::{Cells, Line, Value};
use crate::affix::{Affix, Span, TIERS};
use crate::exchange::sheets::roles::{End, GrantColumn, MOST_GRANTS, Role, TRAITS};
use crate::exchange::sheets::{NOTES_FIELD, phrase};
use crate::math::tidy;
use crate::param::intern;

/// A stat and its range in each tier.
type Grant<'a> = (&'a str, [&'a Option<Span>; 6]);

/// Each with its place in the row. A rider stays behind a gap that it came with, as long as all of them fit.
fn grants(affix: &Affix) -> impl Iterator<Item = (usize, Grant<'_>)> {
    let riders = affix.riders.iter().enumerate().scan(0, |place, (index, rider)| {
        let noted = rider.notes.unknown.as_ref().and_then(|unknown| unknown.get(NOTES_FIELD)?["place"].as_u64());
        let last = MOST_GRANTS.saturating_sub(affix.riders.len() - index);
        *place = (noted.unwrap_or(0) as usize).min(last).max(*place + 1);
        Some((*place, (rider.stat.as_str(), rider.spans())))
    });
    [(0, (affix.stat.as_str(), affix.spans()))].into_iter().chain(riders)
}

impl<'a> Cells<'a> {
    pub(super) fn grant(&self, line: Line, place: usize) -> Option<Grant<'a>> {
        grants(&self.affixes.pool[line.index]).find(|(own, _)| *own == place).map(|(_, grant)| grant)
    }

    /// Those in which an affix has any range.
    pub(super) fn tiers(&self, index: usize) -> Vec<Option<usize>> {
        let has_range = |tier: &usize| grants(&self.affixes.pool[index]).any(|(_, (_, spans))| spans[*tier].is_some());
        (0..TIERS.len()).filter(has_range).map(Some).collect()
    }

    fn has_range(&self, grant: usize, tier: Option<usize>) -> bool {
        [End::Both, End::Min, End::Max]
            .into_iter()
            .any(|end| self.has(Role::Grant(grant, GrantColumn::Range(tier, end))))
    }

    /// The tier that a row's one range is of.
    fn common_tier(&self, line: Line) -> usize {
        line.tier.unwrap_or_else(|| self.affixes.grades.get(0).map_or(0, |grade| grade.tier as usize - 1))
    }

    pub(super) fn phrase(&self, line: Line) -> String {
        let own = grants(&self.affixes.pool[line.index]).map(|(_, (stat, spans))| {
            phrase::write(stat, spans[self.common_tier(line)].as_ref().unwrap_or(&Span::new(0.0, 0.0)))
        });
        own.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn amount(&self, line: Line, stat: &str, end: End) -> Value {
        let own = grants(&self.affixes.pool[line.index]).find(|(_, (own, _))| *own == stat);
        let range = own.map(|(_, (_, spans))| self.range(line, spans, None, end));
        range.filter(|range| range.text() != "-" && (range.text() != "0" || end != End::Both)).unwrap_or(Value::Blank)
    }

    /// In a sheet with one range for all tiers, that is the lowest grade's, and another tier is written only if it
    /// differs. A dash says that there is none, where a blank would take the common range or count as an effect.
    pub(super) fn range(&self, line: Line, spans: [&Option<Span>; 6], tier: Option<usize>, end: End) -> Value {
        let written = |value: f64| if self.has_fractions { tidy(value / 100.0) } else { value };
        let ends = |tier: usize| spans[tier].as_ref().map(Span::ends).map(|(min, max)| (written(min), written(max)));
        let common = ends(self.common_tier(line));
        let own = tier.map_or(common, ends);
        let has_common = self.has_range(0, None);
        match (own, end) {
            _ if tier.is_some() && has_common && own == common => Value::Blank,
            (None, _) if has_common && line.tier.is_none() => Value::Range("-".into()),
            (None, _) => Value::Blank,
            (Some((min, max)), End::Both) => Value::Range(Span::new(min, max).to_string()),
            (Some((min, _)), End::Min) => Value::Number(min),
            (Some((_, max)), End::Max) => Value::Number(max),
        }
    }

    /// Over several columns, each has one class and the last has the rest.
    pub(super) fn classes(&self, line: Line, field: &str, place: usize) -> String {
        let affix = &self.affixes.pool[line.index];
        let list = if field == "classes" { &affix.classes } else { &affix.excluded };
        let places = self.roles.iter().filter_map(|role| match role {
            Some(Role::Classes(own, place)) if *own == field => Some(*place),
            _ => None,
        });
        let (before, after) =
            (places.clone().filter(|own| *own < place).count(), places.filter(|own| *own > place).count());
        if before + after == 0 {
            return list.clone();
        }
        let names = list.split(',').map(str::trim).filter(|name| !name.is_empty()).skip(before);
        names.take(if after == 0 { usize::MAX } else { 1 }).collect::<Vec<_>>().join(", ")
    }

    /// The columns that this pool could need, besides those of its fields.
    pub(super) fn pool_roles(&self) -> Vec<Role> {
        let is_there =
            |field| self.roles.iter().any(|role| matches!(role, Some(Role::Classes(own, _)) if *own == field));
        let mut roles: Vec<_> = ["classes", "excluded"]
            .into_iter()
            .filter(|field| !is_there(*field))
            .map(|field| Role::Classes(field, 0))
            .collect();

        if self.roles.iter().any(|role| matches!(role, Some(Role::Amount(..)))) {
            let stats = self.affixes.stats.iter().map(|stat| intern(&stat.id));
            let whole = stats.filter(|stat| !self.has(Role::Amount(stat, End::Min)));
            roles.extend(whole.map(|stat| Role::Amount(stat, End::Both)));
        }

        let has_common = self.has_range(0, None);
        let is_used = |tier: usize| self.affixes.grades.iter().any(|grade| grade.tier as usize == tier + 1);
        let tiers = (0..TIERS.len()).filter(|tier| !has_common || !self.has(Role::Tier) && is_used(*tier)).map(Some);
        let tiers: Vec<_> = has_common.then_some(None).into_iter().chain(tiers).collect();

        let last = self.affixes.pool.iter().flat_map(grants).map(|(place, _)| place).max();
        for grant in 0..=last.unwrap_or(0) {
            let ranges = tiers.iter().flat_map(|&tier| {
                let is_split =
                    self.has_range(grant, tier) && !self.has(Role::Grant(grant, GrantColumn::Range(tier, End::Both)));
                let ends: &[End] = if is_split { &[End::Min, End::Max] } else { &[End::Both] };
                ends.iter().map(move |end| GrantColumn::Range(tier, *end))
            });
            let parts = [GrantColumn::Stat].into_iter().chain(ranges).chain(TRAITS.map(GrantColumn::Trait));
            roles.extend(parts.chain([GrantColumn::Overlap]).map(|part| Role::Grant(grant, part)));
        }
        roles
    }
}
