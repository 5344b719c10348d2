//! Puts each stage's player together, and has them meet the stage's enemies.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::strike::{Armor, Cast, Fighter, mean};
use super::{Combat, Duel, Fights, Measure, Pick, Picks, Stage, StageProblem, StageResult, Target};
use crate::budget::compare::number_in;
use crate::budget::{Budget, Entry, Lineage, Roles, Side};
use crate::math::tidy;
use crate::param::{Key, List, Map, Scalar, intern};

impl Budget {
    /// A result for each stage that is not cut, in their order.
    pub fn fights(&self) -> Vec<StageResult> {
        let Some(combat) = &self.combat else { return Vec::new() };
        let arena = Arena::new(self, combat);
        let stages = combat.stages.keyed().filter(|(_, stage)| stage.status != "cut");
        let outcome = |key, stage| arena.as_ref().map_err(StageProblem::clone)?.fights(key, stage);
        stages.map(|(key, stage)| StageResult { key, outcome: outcome(key, stage) }).collect()
    }

    /// Whether any enemy could be met. One whose base is at fault counts, so that its stage says so.
    pub fn has_foes(&self) -> bool {
        let is_foe = |entry: &Entry| can_fight(entry) || is_in_game(entry) && !entry.level_of.is_empty();
        self.enemies.entries.iter().any(is_foe)
    }
}

/// An entry with what it inherits.
struct Member<'a> {
    key: Key,
    entry: Cow<'a, Entry>,
    has_broken_base: bool,
}

/// The entries from which one of a stage's lists picks.
struct Pool<'a> {
    list: Picks,
    members: Vec<Member<'a>>,
    /// Of two entries with one id, the first counts.
    by_id: BTreeMap<&'a str, usize>,
}

impl<'a> Pool<'a> {
    fn new(list: Picks, entries: &'a List<Entry>) -> Self {
        let lineage = Lineage::new(entries);
        let member = |(key, stored)| {
            let resolved = lineage.resolve(stored);
            Member { key, has_broken_base: resolved.is_err(), entry: resolved.unwrap_or(Cow::Borrowed(stored)) }
        };
        let mut by_id = BTreeMap::new();
        by_id.extend(entries.iter().enumerate().rev().map(|(index, entry)| (entry.id.as_str(), index)));
        Self { list, members: entries.keyed().map(member).collect(), by_id }
    }

    fn find(&self, (key, pick): (Key, &Pick)) -> Result<&Member<'a>, StageProblem> {
        let missing = || StageProblem::EntryMissing { list: self.list, pick: key, id: pick.entry.clone() };
        self.by_id.get(pick.entry.as_str()).map(|index| &self.members[*index]).ok_or_else(missing)
    }

    fn resolved<'m>(&self, member: &'m Member) -> Result<&'m Entry, StageProblem> {
        if member.has_broken_base {
            return Err(StageProblem::BaseBroken { list: self.list, entry: member.key, id: member.entry.id.clone() });
        }
        Ok(&member.entry)
    }

    fn invalid(&self, member: &Member, stat: &str) -> StageProblem {
        let id = member.entry.id.clone();
        StageProblem::EntryStatInvalid { list: self.list, entry: member.key, id, stat: stat.into() }
    }
}

/// What all stages share.
struct Arena<'a> {
    budget: &'a Budget,
    combat: &'a Combat,
    player: Cast,
    enemy: Cast,
    items: Pool<'a>,
    upgrades: Pool<'a>,
    enemies: Pool<'a>,
    targets: BTreeMap<&'a str, &'a Target>,
}

impl<'a> Arena<'a> {
    fn new(budget: &'a Budget, combat: &'a Combat) -> Result<Self, StageProblem> {
        if !budget.has_foes() {
            return Err(StageProblem::NobodyToFight);
        }
        let player = Cast::new(Side::Items, &combat.player, &budget.items)?;
        let enemy = Cast::new(Side::Enemies, &combat.enemy, &budget.enemies)?;
        let enemies = Pool::new(Picks::Enemies, &budget.enemies.entries);
        for (role, stat) in [(Roles::hp, &combat.enemy.hp), (Roles::attack, &combat.enemy.attack)] {
            if enemies.members.iter().all(|member| member.entry.column(stat).is_none()) {
                return Err(StageProblem::RoleMissing { side: Side::Enemies, role: role.into() });
            }
        }

        let mut targets = BTreeMap::new();
        targets.extend(combat.targets.iter().rev().map(|target| (target.rank.as_str(), target)));
        let items = Pool::new(Picks::Items, &budget.items.entries);
        let upgrades = Pool::new(Picks::Upgrades, &combat.upgrades);
        Ok(Self { budget, combat, player, enemy, items, upgrades, enemies, targets })
    }

    fn fights(&self, key: Key, stage: &Stage) -> Result<Fights, StageProblem> {
        let armor = Armor::new(&self.combat.defense, stage.level)?;
        let sums = self.sums(stage)?;
        let player = self.player.fighter(armor, |stat| sums.iter().find(|sum| sum.0 == stat).map(|sum| sum.1));
        let player = player.map_err(|stat| StageProblem::PlayerStatInvalid(stat.into()))?;

        let (mut duels, mut enemies) = (Vec::new(), Vec::new());
        for member in self.met(key, stage)? {
            let entry = self.enemies.resolved(member)?;
            let enemy = self.enemy.fighter(armor, |stat| Some(number_in(entry.column(stat)?).unwrap_or(f64::NAN)));
            let enemy = enemy.map_err(|stat| self.enemies.invalid(member, stat))?;
            duels.push(self.duel(member, player, enemy, armor));
            enemies.push(enemy);
        }

        let of_player = mean(enemies.iter().filter_map(|enemy| player.slopes(enemy, armor)));
        let of_player = of_player.and_then(|slopes| self.player.per_attack(slopes));
        let of_enemies = mean(enemies.iter().filter_map(|enemy| self.enemy.per_attack(enemy.slopes(&player, armor)?)));

        let (mut suggestions, mut unpriced) = (Vec::new(), Vec::new());
        for (side, cast, worth) in [(Side::Items, &self.player, of_player), (Side::Enemies, &self.enemy, of_enemies)] {
            match worth {
                Some(worth) => suggestions.extend(cast.suggestions(worth)),
                None => unpriced.push(side),
            }
        }
        let player = sums.into_iter().map(|(stat, sum)| (stat.into(), tidy(sum))).collect();
        Ok(Fights { player, duels, suggestions, unpriced })
    }

    /// The player's stats, in the order in which they first appear.
    fn sums(&self, stage: &Stage) -> Result<Vec<(&'static str, f64)>, StageProblem> {
        let (mut sums, mut positions) = (Vec::new(), BTreeMap::new());
        // A value that is no number matters only if it has a role.
        let mut add = |stats: &Map| {
            for (stat, value) in stats.iter() {
                match value.number() {
                    Some(value) => {
                        let position = *positions.entry(stat).or_insert(sums.len());
                        sums.extend((position == sums.len()).then_some((stat, 0.0)));
                        sums[position].1 += value;
                    }
                    None if self.player.stats().any(|own| own == stat) => return Err(stat),
                    None => {}
                }
            }
            Ok(())
        };

        add(&stage.base).map_err(|stat| StageProblem::PlayerStatInvalid(stat.into()))?;
        for (pool, picks) in [(&self.items, &stage.items), (&self.upgrades, &stage.upgrades)] {
            for (key, pick) in chosen(picks) {
                let member = pool.find((key, pick))?;
                if member.entry.is_cut() {
                    return Err(StageProblem::EntryCut { list: pool.list, pick: key, id: pick.entry.clone() });
                }
                add(&pool.resolved(member)?.stats).map_err(|stat| pool.invalid(member, stat))?;
            }
        }
        Ok(sums)
    }

    /// The enemies that a stage meets: at least one.
    fn met(&self, key: Key, stage: &Stage) -> Result<Vec<&Member<'a>>, StageProblem> {
        let (mut met, zone) = if chosen(&stage.enemies).next().is_some() {
            (chosen(&stage.enemies).map(|pick| self.enemies.find(pick)).collect::<Result<Vec<_>, _>>()?, "")
        } else {
            let (reach, field) = (Reach::new(self.combat, key, stage)?, intern(&self.budget.enemies.rung));
            let is_met = |member: &&Member| member.entry.column(field).is_some_and(|zone| reach.includes(zone));
            (self.enemies.members.iter().filter(is_met).collect(), stage.zone.as_str())
        };
        met.retain(|member| can_fight(&member.entry) || (member.has_broken_base && is_in_game(&member.entry)));
        if met.is_empty() { Err(StageProblem::NoEnemies(zone.into())) } else { Ok(met) }
    }

    fn duel(&self, member: &Member, player: Fighter, enemy: Fighter, armor: Armor) -> Duel {
        let rank = self.budget.enemies.group_of(&member.entry);
        let target = self.targets.get(if rank.is_empty() { "normal" } else { &*rank });
        let measure = |value, range: fn(&Target) -> (Option<f64>, Option<f64>)| {
            let (min, max) = target.map_or((None, None), |target| range(target));
            Measure { value, min, max }
        };
        let (kill, death) = (player.to_kill(&enemy, armor), enemy.to_kill(&player, armor));
        Duel {
            enemy: member.key,
            hits_to_kill: measure(kill.0, |target| (target.hits_to_kill_min, target.hits_to_kill_max)),
            time_to_kill: measure(kill.1, |target| (target.time_to_kill_min, target.time_to_kill_max)),
            hits_to_die: measure(death.0, |target| (target.hits_to_die_min, target.hits_to_die_max)),
            time_to_die: measure(death.1, |target| (target.time_to_die_min, target.time_to_die_max)),
        }
    }
}

/// A row that was added but names nothing yet is passed over.
fn chosen(picks: &List<Pick>) -> impl Iterator<Item = (Key, &Pick)> {
    picks.keyed().filter(|(_, pick)| !pick.entry.is_empty())
}

fn is_in_game(entry: &Entry) -> bool {
    !entry.is_cut() && !entry.template
}

/// Of a resolved entry. A row whose stats are all blank or zero is set aside, as in the comparison.
pub(super) fn can_fight(entry: &Entry) -> bool {
    is_in_game(entry) && entry.stats.iter().any(|(_, value)| value.number() != Some(0.0))
}

/// The zones whose enemies a stage meets.
enum Reach<'a> {
    Numbers(std::ops::RangeInclusive<f64>),
    Words(BTreeSet<&'a str>),
}

impl<'a> Reach<'a> {
    /// Zones that are words have the order of the stages that name them.
    fn new(combat: &'a Combat, key: Key, stage: &'a Stage) -> Result<Self, StageProblem> {
        let is_stages_own = !stage.zone_rule.is_empty();
        let has_earlier = match if is_stages_own { &stage.zone_rule } else { &combat.zone_rule }.as_str() {
            "" | "same" => false,
            "up_to" => true,
            rule => return Err(StageProblem::ZoneRuleUnknown { rule: rule.into(), is_stages_own }),
        };
        let zone = Some(stage.zone.trim()).filter(|zone| !zone.is_empty()).ok_or(StageProblem::ZoneMissing)?;
        if let Some(number) = zone.parse().ok().filter(|number: &f64| number.is_finite()) {
            return Ok(Self::Numbers(if has_earlier { f64::MIN } else { number }..=number));
        }
        let earlier = combat.stages.keyed().take_while(|(other, _)| has_earlier && *other != key);
        Ok(Self::Words(earlier.map(|(_, stage)| stage.zone.trim()).chain([zone]).collect()))
    }

    fn includes(&self, zone: &Scalar) -> bool {
        match self {
            Self::Numbers(range) => number_in(zone).is_some_and(|zone| range.contains(&zone)),
            Self::Words(words) => words.contains(zone.as_key().trim()),
        }
    }
}
