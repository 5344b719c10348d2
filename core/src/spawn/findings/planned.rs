//! Findings that need no run.

use super::stretches;
use crate::math::SLACK;
use crate::order::Order;
use crate::param::{Key, Unit, path};
use crate::problem::{Code, Problem};
use crate::spawn::{Director, Enemy, Spawn};

/// Tables often end a window at 59 s and open the next at 60 s. A gap this short is a handover, not an empty pool.
const HANDOVER: f64 = 1.0;

/// The idle promise is looked at in this many moments of the run.
const MOMENTS: usize = 840;

impl Spawn {
    /// All that can be told without a run.
    pub fn planned_findings(&self) -> Vec<Problem> {
        [self.waves_out_of_line(None), self.pool_findings()].concat()
    }

    /// Those to show beside [`measured_findings`](super::measured_findings), which judges the waves as they came.
    pub fn pool_findings(&self) -> Vec<Problem> {
        let mut findings = Vec::new();
        if let Some(director) = &self.director {
            let in_run = |enemy: &Enemy| enemy.is_in_pool() && enemy.from <= self.duration && enemy.to >= 0.0;
            let mut pool: Vec<_> = self.enemies.keyed().filter(|(_, enemy)| in_run(enemy)).collect();
            pool.order_by(|a, b| a.1.from.total_cmp(&b.1.from));

            findings.extend(self.gaps(&pool));
            findings.extend(self.income_too_low(director, &pool));
            findings.extend(self.over_target(&pool));
        }
        findings
    }

    /// Stretches with an empty pool, and windows that hand over with no overlap.
    fn gaps(&self, pool: &[(Key, &Enemy)]) -> Vec<Problem> {
        let mut findings = Vec::new();
        let mut latest: Option<(Key, &Enemy)> = None;

        for &(key, enemy) in pool {
            let path = path!(Spawn.enemies[key].from);
            let covered = latest.map_or(0.0, |(_, latest)| latest.to);
            let takes_over = enemy.from >= covered - SLACK && enemy.to > covered && covered < self.duration;
            if enemy.from > covered + HANDOVER + SLACK {
                findings.push(Problem::new(Code::EmptyPool, path).during(covered, enemy.from));
            } else if let Some((_, before)) = latest.filter(|_| takes_over) {
                let finding = Problem::new(Code::NoOverlap, path).during(covered, enemy.from);
                findings.push(finding.text("before", before.title()).text("name", enemy.title()));
            }
            if latest.is_none() || enemy.to > covered {
                latest = Some((key, enemy));
            }
        }

        let (covered, path) = match latest {
            Some((key, enemy)) => (enemy.to, path!(Spawn.enemies[key].to)),
            None => (0.0, path!(Spawn.enemies)),
        };
        if covered + HANDOVER + SLACK < self.duration {
            findings.push(Problem::new(Code::EmptyPool, path).during(covered, self.duration));
        }
        findings
    }

    /// Stretches in which saving up for the cheapest enemy takes longer than the max idle.
    fn income_too_low(&self, director: &Director, pool: &[(Key, &Enemy)]) -> Vec<Problem> {
        let Some(max_idle) = director.max_idle.as_ref().map(|curve| curve.spline()) else { return Vec::new() };
        let income = director.income.spline();
        let edge = |moment: usize| self.duration * moment as f64 / MOMENTS as f64;
        let middle = |moment: usize| (edge(moment) + edge(moment + 1)) / 2.0;

        let mut by_cost: Vec<_> = pool.iter().map(|(_, enemy)| *enemy).collect();
        by_cost.order_by(|a, b| a.cost.total_cmp(&b.cost));
        let cheapest = |time: f64| by_cost.iter().find(|enemy| (enemy.from..=enemy.to).contains(&time));
        let falls_short = (0..MOMENTS)
            .map(middle)
            .map(|time| cheapest(time).is_some_and(|enemy| enemy.cost > income.at(time) * max_idle.at(time) + SLACK));

        let findings = stretches(falls_short).into_iter().filter_map(|moments| {
            let time = middle(moments.start);
            let (enemy, idle) = (cheapest(time)?, max_idle.at(time));
            let finding = Problem::new(Code::IncomeTooLow, path!(Spawn.director.income))
                .during(edge(moments.start), edge(moments.end))
                .text("name", enemy.title())
                .number("cost", enemy.cost, Unit::Plain)
                .number("income", income.at(time), Unit::PerSecond)
                .number("idle", idle, Unit::Seconds)
                .number("needed", enemy.cost / idle.max(self.tick), Unit::PerSecond);
            Some(finding)
        });
        findings.collect()
    }

    /// Enemies worth more than the whole target when their window opens, until the target catches up.
    fn over_target(&self, pool: &[(Key, &Enemy)]) -> Vec<Problem> {
        let Some(target) = self.target().map(|curve| curve.spline()) else { return Vec::new() };

        let findings = pool.iter().filter_map(|&(key, enemy)| {
            let (opens, closes) = (enemy.from.max(0.0), enemy.to.min(self.duration));
            let is_over = |time: f64| target.at(time) > 0.0 && enemy.points > target.at(time) + SLACK;
            is_over(opens).then(|| {
                let mut times = (1..60).map(|part| opens + (closes - opens) * f64::from(part) / 60.0);
                Problem::new(Code::EnemyOverTarget, path!(Spawn.enemies[key].points))
                    .during(opens, times.find(|time| !is_over(*time)).unwrap_or(closes))
                    .text("name", enemy.title())
                    .number("points", enemy.points, Unit::Plain)
                    .number("target", target.at(opens), Unit::Plain)
            })
        });
        findings.collect()
    }
}
