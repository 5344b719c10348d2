//! The combat model's stages: those that cannot be computed, and fights outside their targets.

use std::collections::BTreeMap;

use crate::budget::{Budget, Combat, Entry, Lineage, Measure, Miss, Pick, Picks, Side, Stage, StageProblem};
use crate::param::Unit::{Plain, Seconds};
use crate::param::{Key, List, path};
use crate::problem::{Code, Problem};

pub(super) fn problems(budget: &Budget) -> Vec<Problem> {
    let Some(combat) = &budget.combat else { return Vec::new() };
    let mut problems = missing_picks(budget, combat);
    if !budget.has_foes() {
        problems.push(Problem::new(Code::CombatWithoutEnemies, Side::Enemies.entries()));
        return problems;
    }

    // An enemy is listed once, with its first miss.
    let mut misses = BTreeMap::new();
    for result in budget.fights() {
        let Some(stage) = combat.stages.by_key(result.key) else { continue };
        match result.outcome {
            Ok(fights) => {
                for (enemy, miss) in fights.duels.iter().filter_map(|duel| Some((duel.enemy, duel.misses().next()?))) {
                    misses.entry(enemy).or_insert((stage, miss));
                }
            }
            Err(StageProblem::EntryMissing { list, .. }) if !source(budget, combat, list).is_empty() => {}
            Err(fault) => {
                let problem = Problem::new(Code::StageNotComputed, fault.path(result.key)).text("stage", stage.title());
                problems.push(problem.text("why", fault.name()).text("subject", fault.subject()));
            }
        }
    }

    problems.extend(budget.enemies.entries.keyed().filter_map(|(key, enemy)| {
        let (stage, (figure, measure)) = misses.get(&key)?;
        missed(key, enemy, stage, figure, *measure)
    }));
    problems
}

/// A list with no entries at all is a file that was not given, which only leaves its stages unchecked.
fn missing_picks(budget: &Budget, combat: &Combat) -> Vec<Problem> {
    let mut problems = Vec::new();
    for &list in Picks::ALL.iter().filter(|list| !source(budget, combat, **list).is_empty()) {
        let lineage = Lineage::new(source(budget, combat, list));
        for (key, stage) in combat.stages.keyed().filter(|(_, stage)| stage.status != "cut") {
            let picks = match list {
                Picks::Items => &stage.items,
                Picks::Upgrades => &stage.upgrades,
                Picks::Enemies => &stage.enemies,
            };
            let path = path!(Budget.combat.stages[key]).field(list.name());
            let missing =
                picks.keyed().filter(|(_, pick)| !pick.entry.is_empty() && lineage.find(&pick.entry).is_none());
            problems.extend(missing.map(|(key, pick)| {
                let problem = Problem::new(Code::PickMissing, path.row(key).field(Pick::entry));
                problem.text("stage", stage.title()).text("name", &pick.entry)
            }));
        }
    }
    problems
}

fn missed(key: Key, enemy: &Entry, stage: &Stage, figure: &str, measure: Measure) -> Option<Problem> {
    let (why, bound) = match measure.miss()? {
        Miss::Below => ("below", measure.min?),
        Miss::Above if measure.value.is_finite() => ("above", measure.max?),
        Miss::Above => ("never", measure.max?),
    };
    let unit = if figure.starts_with("time") { Seconds } else { Plain };
    let problem = Problem::new(Code::TargetMissed, Side::Enemies.entries().row(key).field(Entry::stats));
    let problem = problem.text("name", enemy.title()).text("id", &enemy.id).text("stage", stage.title());
    let problem = problem.text("figure", figure).text("why", why).number("bound", bound, unit);
    Some(if measure.value.is_finite() { problem.number("value", measure.value, unit) } else { problem })
}

fn source<'a>(budget: &'a Budget, combat: &'a Combat, list: Picks) -> &'a List<Entry> {
    match list {
        Picks::Items => &budget.items.entries,
        Picks::Upgrades => &combat.upgrades,
        Picks::Enemies => &budget.enemies.entries,
    }
}
