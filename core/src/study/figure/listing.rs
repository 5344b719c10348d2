//! The figures that a project has.

use super::metrics::*;
use super::{FigureName, RunPart, System};
use crate::affix::{Affixes, Axis};
use crate::budget::{Budget, Side};
use crate::project::Project;
use crate::runs::{Bot, Runs};
use crate::spawn::{Metric, Spawn};
use crate::study::runs::{RunMetric, USUAL_CAREER_RUNS};

const BOTS: [Bot; 3] = [Bot::Greedy, Bot::Search, Bot::Random];

type Names<'a> = Box<dyn Iterator<Item = FigureName> + 'a>;

/// A system's figures, the broadest first. There can be millions, so they are made as they are taken. Rows that share
/// an id give the same names. Those of a combination, such as odds, an encounter or a lab fight, are left out.
pub fn figures(project: &Project, system: System) -> impl Iterator<Item = FigureName> + '_ {
    let names = match system {
        System::Spawn => project.spawn.as_deref().map(of_spawn),
        System::Budget => project.budget.as_deref().map(of_budget),
        System::Affixes => project.affixes.as_deref().map(of_affixes),
        System::Runs => project.runs.as_deref().map(of_runs),
    };
    names.into_iter().flatten()
}

fn each<'a, M: Copy>(
    metrics: &'static [M],
    name: impl Fn(M) -> FigureName + 'a,
) -> impl Iterator<Item = FigureName> + 'a {
    metrics.iter().copied().map(name)
}

fn of_spawn(spawn: &Spawn) -> Names<'_> {
    let phases = [None].into_iter().chain(spawn.phases_in_order().into_iter().map(|phase| Some(&phase.name)));
    let pairs = phases.flat_map(|phase| spawn.players.iter().map(move |player| (player, phase)));
    Box::new(pairs.flat_map(|(player, phase)| {
        let metrics = Metric::ALL.iter().filter(move |metric| phase.is_none() || metric.is_by_phase());
        metrics.map(move |&metric| FigureName::Spawn { player: player.id.clone(), phase: phase.cloned(), metric })
    }))
}

fn of_budget(budget: &Budget) -> Names<'_> {
    let sides = [None, Some(Side::Items), Some(Side::Enemies)].into_iter();
    let counts = sides.flat_map(|side| each(BudgetMetric::ALL, move |metric| FigureName::Budget { side, metric }));
    let stages = budget.combat.iter().flat_map(|combat| combat.stages.iter()).filter(|stage| stage.status != "cut");
    let misses = stages.map(|stage| FigureName::Misses { stage: stage.id.clone() });

    let entries = Side::ALL.iter().flat_map(|&side| budget.side(side).entries.iter().map(move |entry| (side, entry)));
    let entries = entries.filter(|(_, entry)| !entry.is_cut() && !entry.template).flat_map(|(side, entry)| {
        each(EntryMetric::ALL, move |metric| FigureName::Entry { side, entry: entry.id.clone(), metric })
    });

    // Only the fights tell whom a stage meets.
    let duels = std::iter::once_with(move || budget.fights()).flatten().filter_map(move |result| {
        let stage = budget.combat.as_ref()?.stages.by_key(result.key)?;
        let duels = result.outcome.ok()?.duels.into_iter();
        Some(duels.filter_map(move |duel| Some((stage, budget.enemies.entries.by_key(duel.enemy)?))))
    });
    let duels = duels.flatten().flat_map(|(stage, enemy)| {
        each(DuelMetric::ALL, move |metric| FigureName::Duel {
            stage: stage.id.clone(),
            enemy: enemy.id.clone(),
            metric,
        })
    });
    Box::new(counts.chain(misses).chain(entries).chain(duels))
}

fn of_affixes(affixes: &Affixes) -> Names<'_> {
    let builds = affixes.builds.iter().map(|build| &build.id);
    let axes =
        builds.clone().flat_map(|id| each(BuildMetric::ALL, |metric| FigureName::Build { build: id.clone(), metric }));
    let drops = affixes.grades.iter().any(|grade| grade.drop_weight > 0.0).then_some(None);
    let grades = drops.into_iter().chain(affixes.grades.iter().map(|grade| Some(&grade.id)));
    let rolls =
        grades.flat_map(|id| each(RollMetric::ALL, move |metric| FigureName::Rolls { grade: id.cloned(), metric }));
    let stats = builds
        .flat_map(|id| affixes.stats.iter().map(|stat| FigureName::Stat { build: id.clone(), stat: stat.id.clone() }));
    let whole = each(WallMetric::ALL, FigureName::Wall).chain(Axis::SCORED.map(FigureName::Strongest));
    Box::new(whole.chain(axes).chain(rolls).chain(stats))
}

fn of_runs(runs: &Runs) -> Names<'_> {
    let levels = 0..=runs.ascension.len() as u32;
    let setups =
        levels.flat_map(move |level| runs.starting_classes().map(move |class| (&runs.classes[class].id, level)));
    let whole = setups.flat_map(|(class, ascension)| {
        BOTS.into_iter().flat_map(move |bot| {
            each(RunMetric::ALL, move |metric| FigureName::Runs { class: class.clone(), bot, ascension, metric })
        })
    });

    let players = BOTS.into_iter().flat_map(move |bot| runs.starting_classes().map(move |at| (bot, at)));
    let details = players.flat_map(move |(bot, at)| {
        let class = &runs.classes[at].id;
        let careers = each(CareerMetric::ALL, move |metric| FigureName::Career {
            class: class.clone(),
            bot,
            ascension: 0,
            length: USUAL_CAREER_RUNS,
            climbs: metric == CareerMetric::Ascension,
            metric,
        });
        let jobs = runs.jobs_of(at).map(move |job| RunPart::Job(runs.classes[job].id.clone()));
        let cards = runs.cards.iter().filter(move |card| card.class.is_empty() || card.class == *class);
        let parts = jobs.chain(cards.map(|card| RunPart::Card(card.id.clone())));
        careers.chain(parts.map(move |part| FigureName::Part { class: class.clone(), bot, ascension: 0, part }))
    });
    Box::new(whole.chain(details))
}
