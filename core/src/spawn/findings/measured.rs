//! Findings that come from the runs.

use std::ops::Range;

use super::stretches;
use crate::param::{Path, Unit, path};
use crate::problem::{Code, Problem};
use crate::spawn::simulator::Ticks;
use crate::spawn::tally::ProbeTally;
use crate::spawn::{Director, Enemy, Planned, Spawn, Start, Summary};

/// A stretch counts only while this share of the runs is still going.
const ENOUGH_RUNS: f64 = 0.05;
/// A budget is piling up above this many seconds of income, and a debt is growing below minus a third of that.
const HOARD_SECONDS: f64 = 30.0;
/// Deaths this soon after an event are laid at its door, once its enemies are in range.
const AFTERMATH_SECONDS: f64 = 90.0;
/// A design is as good as unwinnable if less than this share of the runs survives.
const FEW_SURVIVORS: f64 = 0.05;

/// `summary` must come from runs of `spawn`.
pub fn measured_findings(spawn: &Spawn, summary: &Summary) -> Vec<Problem> {
    let ticks = Ticks::of(spawn);
    let probes = Probes { spawn, summary, spacing: ticks.time(ticks.probe_stride()), planned: spawn.planned_events() };
    if summary.stalled {
        return vec![Problem::new(Code::Stalled, path!(Spawn.max_alive))];
    }

    let mut findings =
        [spawn.late_waves(summary), spawn.waves_out_of_line(Some(&summary.events)), probes.cap_reached()].concat();
    if let Some(director) = &spawn.director {
        findings.extend(probes.out_of_reach(director));
        findings.extend(probes.budget_drift(director));
    }
    findings.extend(probes.absent_enemies());
    findings.extend(deaths_cluster(spawn, summary).or_else(|| nobody_survives(summary)));
    findings
}

/// The summary's probes. Probe `i` closes the stretch from `i` to `i + 1` spacings.
struct Probes<'a> {
    spawn: &'a Spawn,
    summary: &'a Summary,
    spacing: f64,
    planned: Vec<Planned>,
}

impl Probes<'_> {
    fn start(&self, probe: usize) -> f64 {
        (probe as f64 * self.spacing).min(self.spawn.duration)
    }

    /// The stretches of at least `shortest` probes at which `holds` is true, given the probe and its time.
    fn stretches(
        &self,
        shortest: usize,
        holds: impl Fn(&ProbeTally, f64) -> bool,
    ) -> impl Iterator<Item = Range<usize>> {
        let enough = f64::from(self.summary.runs) * ENOUGH_RUNS;
        let probes = self.summary.probes.iter().zip(1..);
        let holding = probes.map(|(probe, next)| f64::from(probe.runs) >= enough && holds(probe, self.start(next)));
        stretches(holding).into_iter().filter(move |stretch| stretch.len() >= shortest)
    }

    fn finding(&self, code: Code, path: Path, stretch: &Range<usize>) -> Problem {
        Problem::new(code, path).during(self.start(stretch.start), self.start(stretch.end))
    }

    fn cap_reached(&self) -> Vec<Problem> {
        let share = |probe: &ProbeTally| f64::from(probe.capped) / f64::from(probe.runs);
        let findings = self.stretches(1, |probe, _| share(probe) >= 0.05).map(|stretch| {
            let most = self.summary.probes[stretch.clone()].iter().map(share).fold(0.0, f64::max);
            self.finding(Code::CapReached, path!(Spawn.max_alive), &stretch)
                .number("cap", self.spawn.max_alive.into(), Unit::Plain)
                .number("share", most, Unit::Share)
        });
        findings.collect()
    }

    /// Stretches in which most runs are outside the band with income at the clamp.
    fn out_of_reach(&self, director: &Director) -> Vec<Problem> {
        let Some(target) = director.target.as_ref().map(|curve| curve.spline()) else { return Vec::new() };

        let mut findings = Vec::new();
        for code in [Code::TargetTooHigh, Code::TargetTooLow] {
            let stuck =
                |probe: &ProbeTally| if code == Code::TargetTooHigh { probe.stuck_low } else { probe.stuck_high };
            for stretch in self.stretches(3, |probe, _| stuck(probe) * 2 > probe.runs) {
                let time = self.start(stretch.start + stretch.len().div_ceil(2));
                let presence = self.summary.band_at(time).map_or(0.0, |point| point.median);
                let finding = self.finding(code, path!(Spawn.director.target), &stretch);
                let finding = finding.number("time", time, Unit::Time).number("presence", presence, Unit::Plain);
                findings.push(finding.number("target", target.at(time), Unit::Plain));
            }
        }
        findings
    }

    /// Stretches in which the mean budget is far from zero and moving away from it. What pauses add is no hoard.
    fn budget_drift(&self, director: &Director) -> Vec<Problem> {
        let income = director.income.spline();
        let dearest =
            self.spawn.enemies.iter().filter(|enemy| enemy.is_in_pool()).map(|enemy| enemy.cost).fold(0.0, f64::max);
        let mean = |probe: &ProbeTally| probe.budget_sum / f64::from(probe.runs);

        let mut findings = Vec::new();
        for (code, sign, seconds) in
            [(Code::BudgetPilesUp, 1.0, HOARD_SECONDS), (Code::DebtGrows, -1.0, HOARD_SECONDS / 3.0)]
        {
            let excused = |probe: &ProbeTally| if sign > 0.0 { probe.banked_sum / f64::from(probe.runs) } else { 0.0 };
            let drift = |probe: &ProbeTally| mean(probe) * sign - excused(probe);
            let is_far = |probe: &ProbeTally, time| drift(probe) > (income.at(time) * seconds).max(dearest * 2.0);
            for stretch in self.stretches(2, is_far) {
                let distance = |probe: &usize| drift(&self.summary.probes[*probe]);
                let farthest = stretch.clone().max_by(|a, b| distance(a).total_cmp(&distance(b)));
                if let Some(farthest) = farthest.filter(|farthest| distance(farthest) > distance(&stretch.start)) {
                    let finding = self.finding(code, path!(Spawn.director.income), &(stretch.start..farthest + 1));
                    findings.push(finding.number("amount", mean(&self.summary.probes[farthest]) * sign, Unit::Plain));
                }
            }
        }
        findings
    }

    /// Enemies that no check could afford, and those that never spawn for another reason.
    fn absent_enemies(&self) -> Vec<Problem> {
        let enemies = self.spawn.enemies.keyed().zip(&self.summary.enemies);
        let findings = enemies.filter(|(_, seen)| !seen.was_affordable).filter_map(|((key, enemy), seen)| {
            let field = |name| path!(Spawn.enemies[key]).field(name);
            let (opens, closes) = (enemy.from.max(0.0), enemy.to.min(self.spawn.duration));
            let is_offered = self.spawn.director.is_some() && enemy.is_in_pool();

            let probes = self.summary.probes.iter().enumerate();
            let open = probes.filter(|(index, probe)| {
                probe.runs > 0 && self.start(index + 1) > opens && self.start(*index) < closes
            });
            let richest = open.map(|(_, probe)| probe.richest).reduce(f64::max).filter(|richest| *richest > f64::MIN);

            let unseen = |name, why| Problem::new(Code::NeverSeen, field(name)).text("why", why);
            let finding = match richest {
                Some(richest) if is_offered && richest < enemy.cost => {
                    Problem::new(Code::NeverAffordable, field(Enemy::cost))
                        .during(opens, closes)
                        .number("cost", enemy.cost, Unit::Plain)
                        .number("richest", richest, Unit::Plain)
                }
                // A reversed window has a problem of its own.
                _ if seen.per_run > 0.0 || enemy.to < enemy.from => return None,
                _ if self.spawn.events.iter().any(|event| event.enemy == enemy.id) => {
                    self.unreached_event(enemy).unwrap_or_else(|| unseen(Enemy::id, "event"))
                }
                _ if self.spawn.events.iter().any(|event| event.mentions(enemy)) => return None,
                _ if !is_offered => unseen(Enemy::weight, "unused"),
                None if opens > closes => unseen(Enemy::from, "outside"),
                None => unseen(Enemy::from, "unreached").during(opens, closes),
                Some(_) => unseen(Enemy::weight, "undrawn").during(opens, closes),
            };
            Some(finding.text("name", enemy.title()))
        });
        findings.collect()
    }

    /// The enemy's first event, if that lies within the run but the player never lives to see it.
    fn unreached_event(&self, enemy: &Enemy) -> Option<Problem> {
        let own = self.spawn.events.keyed().zip(&self.planned).filter(|((_, event), _)| event.enemy == enemy.id);
        let ((key, event), planned) = own.min_by(|a, b| a.1.first.total_cmp(&b.1.first))?;

        (planned.first <= self.spawn.duration && self.summary.survival(planned.first) == 0.0).then(|| {
            let finding = Problem::new(Code::NeverSeen, path!(Spawn.events[key]).field(event.start_field()));
            let span = (!planned.awaits_clearing).then_some((planned.first, self.spawn.duration));
            Problem { span, ..finding.text("why", "unreached") }
        })
    }
}

/// The event in whose aftermath the most runs end, if that is half of the deaths and a tenth of the runs.
fn deaths_cluster(spawn: &Spawn, summary: &Summary) -> Option<Problem> {
    let deaths_by = |time: f64| summary.deaths.partition_point(|death| death.0 < time);
    let single = spawn.events.keyed().filter(|(_, event)| event.start == Start::At && event.every.is_none());
    let aftermaths = single.filter_map(|(key, event)| {
        let enemy = &spawn.enemies[spawn.enemy_index(&event.enemy)?];
        Some((key, event, enemy, deaths_by(event.at + enemy.approach)..deaths_by(event.at + AFTERMATH_SECONDS)))
    });
    let (key, event, enemy, deaths) = aftermaths.max_by_key(|(.., deaths)| deaths.len())?;

    let share = deaths.len() as f64 / f64::from(summary.runs);
    (deaths.len() * 2 >= summary.deaths.len() && share >= 0.1).then(|| {
        let until = (event.at + AFTERMATH_SECONDS).min(spawn.duration);
        let finding = Problem::new(Code::DeathsCluster, path!(Spawn.events[key])).during(event.at, until);
        let run = Some(summary.deaths[deaths.start + deaths.len() / 2].1);
        Problem { run, ..finding.text("name", enemy.title()).number("share", share, Unit::Share) }
    })
}

fn nobody_survives(summary: &Summary) -> Option<Problem> {
    let deaths = &summary.deaths;
    let survivors = f64::from(summary.runs) - deaths.len() as f64;
    (survivors / f64::from(summary.runs) < FEW_SURVIVORS).then(|| {
        let [early, median, late] = [5, 50, 95].map(|percent| deaths[deaths.len() * percent / 100]);
        let finding = Problem::new(Code::NobodySurvives, path!(Spawn.enemies)).during(early.0, late.0);
        Problem { run: Some(median.1), ..finding.number("time", median.0, Unit::Time) }
    })
}
