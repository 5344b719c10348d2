//! The loop that joins battle, director and timetable, and counts what happens.

use super::battle::Battle;
use super::director::Director;
use super::timetable::{Progress, Spawned, Timetable};
use super::{Adjustment, Check, Fate, Health, Model, NEVER, Outcome, Pressure};
use crate::rng::{Purpose, Stream};

/// Bounds a run's work: the offers that checks weigh, the entries that queues move, firings and spawns. Unit tests
/// reach a lower limit sooner, and those of the command hold the real one.
const MOST_STEPS: u64 = if cfg!(test) { 20_000_000 } else { 500_000_000 };
const STEPS_PER_FIRING: u64 = 25;
const STEPS_PER_SPAWN: u64 = 25;

/// Told of what happens in a run. Nothing that it does can change the run.
#[allow(unused_variables)]
pub(in crate::spawn) trait Observer {
    /// Each tick up to `through` that has not been reported yet ended with this presence.
    fn presence(&mut self, through: u32, presence: f64) {}
    fn health(&mut self, through: u32, health: &Health) {}
    /// The enemy of the next `spawned` is hit in the ticks `from..=to`.
    fn hit(&mut self, from: u32, to: u32) {}
    fn spawned(&mut self, tick: u32, fate: &Fate) {}
    fn adjusted(&mut self, tick: u32, adjustment: &Adjustment) {}
    fn fired(&mut self, tick: u32, event: usize, count: u32) {}
    fn checked(&mut self, tick: u32, check: &Check) {}
    /// The state at the end of `tick`, which is a multiple of the probe stride or the last of the run.
    fn probed(&mut self, tick: u32, probe: &Probe) {}
    /// The stretch of the run that lay in a phase.
    fn phase_ended(&mut self, phase: usize, stretch: &Run) {}
    fn events_ended(&mut self, last_tick: u32, events: &[Progress]) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::spawn) struct Counts {
    pub(in crate::spawn) ticks: u32,
    pub(in crate::spawn) in_band: u32,
    pub(in crate::spawn) checks: u32,
    pub(in crate::spawn) starved: u32,
    pub(in crate::spawn) forced: u32,
    pub(in crate::spawn) spawns: u32,
    /// The waits in which an overdue check spawned nothing.
    pub(in crate::spawn) idle_broken: u32,
}

impl Counts {
    fn since(self, earlier: Self) -> Self {
        Self {
            ticks: self.ticks - earlier.ticks,
            in_band: self.in_band - earlier.in_band,
            checks: self.checks - earlier.checks,
            starved: self.starved - earlier.starved,
            forced: self.forced - earlier.forced,
            spawns: self.spawns - earlier.spawns,
            idle_broken: self.idle_broken - earlier.idle_broken,
        }
    }
}

/// How a run, or a stretch of it, went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::spawn) struct Run {
    pub(in crate::spawn) counts: Counts,
    pub(in crate::spawn) seconds: f64,
    pub(in crate::spawn) skill: f64,
    /// The damage taken since the run's start.
    pub(in crate::spawn) harm: f64,
    pub(in crate::spawn) died: bool,
    pub(in crate::spawn) stalled: bool,
    pub(in crate::spawn) has_target: bool,
    pub(in crate::spawn) peak_alive: u32,
    pub(in crate::spawn) longest_gap: f64,
    /// The budget at the end, if there is a director.
    pub(in crate::spawn) budget: Option<f64>,
}

pub(in crate::spawn) struct Probe {
    pub(in crate::spawn) budget: f64,
    /// Whether a pausing event holds the director.
    pub(in crate::spawn) paused: bool,
    /// The pressure, if the controller can do no more about it.
    pub(in crate::spawn) stuck: Pressure,
    /// Whether as many enemies lived as the cap allows, at some time since the probe before.
    pub(in crate::spawn) capped: bool,
}

impl Model {
    pub(in crate::spawn) fn run(&self, seed: u32, run: u32, observer: &mut impl Observer) -> Run {
        let skill = libm::exp(self.fighter.spread * Stream::new(seed, run, Purpose::Skill).normal());
        self.run_with_skill(seed, run, skill, observer).0
    }

    /// Also gives the steps that the run's pools, timetable, spawns and queues took.
    pub(in crate::spawn) fn run_with_skill(
        &self,
        seed: u32,
        run: u32,
        skill: f64,
        observer: &mut impl Observer,
    ) -> (Run, u64) {
        let stream = Stream::new(seed, run, Purpose::Director);
        let mut director = self.director.as_ref().map(|rules| Director::new(self, rules, stream));

        let mut simulation = Simulation {
            model: self,
            observer,
            skill,
            battle: Battle::new(self, skill),
            timetable: Timetable::new(self),
            counts: Counts::default(),
            steps: 0,
            peak_alive: 0,
            longest_gap: 0,
            idle_broken_since: NEVER,
        };
        let run = simulation.play(director.as_mut());
        (run, simulation.steps + simulation.battle.steps)
    }
}

struct Simulation<'a, O> {
    model: &'a Model,
    observer: &'a mut O,
    skill: f64,
    battle: Battle<'a>,
    timetable: Timetable<'a>,
    /// Its `ticks` are those whose presence has been counted.
    counts: Counts,
    steps: u64,
    /// The most alive since the last pause in `play`.
    peak_alive: u32,
    longest_gap: u32,
    /// The start of the last wait that was counted as breaking the idle limit.
    idle_broken_since: u32,
}

impl<O: Observer> Simulation<'_, O> {
    /// Plays from pause to pause. It pauses at each probe and at each phase's start, to take stock.
    fn play(&mut self, mut director: Option<&mut Director>) -> Run {
        let model = self.model;
        let mut next_probe = model.ticks.probe_stride();
        let mut phases_begun = model.phase_starts.partition_point(|start| *start == 0);
        let (mut phase_counts, mut phase_peak, mut probe_peak, mut run_peak) = (Counts::default(), 0, 0, 0);

        loop {
            let next_phase = model.phase_starts.get(phases_begun).copied().unwrap_or(NEVER);
            let pause = next_probe.min(next_phase).min(model.ticks.last);
            let (tick, died) = self.play_until(pause, director.as_deref_mut());
            self.count_presence(tick);

            let peak = std::mem::replace(&mut self.peak_alive, self.battle.outliving(tick + 1));
            (phase_peak, probe_peak, run_peak) = (peak.max(phase_peak), peak.max(probe_peak), peak.max(run_peak));
            let stalled = !died && tick < model.ticks.last && self.is_stalled();
            let is_over = died || stalled || tick == model.ticks.last;
            let run = self.summarise(tick, director.as_deref(), died, stalled, run_peak);

            if tick == next_probe || is_over {
                let probe = self.probe(tick, director.as_deref(), std::mem::take(&mut probe_peak));
                self.observer.probed(tick, &probe);
                next_probe += model.ticks.probe_stride();
            }
            if tick == next_phase || is_over {
                let stretch = Run { counts: self.counts.since(phase_counts), peak_alive: phase_peak, ..run };
                if let Some(phase) = phases_begun.checked_sub(1) {
                    self.observer.phase_ended(phase, &stretch);
                }
                (phase_counts, phase_peak) = (self.counts, 0);
                phases_begun = model.phase_starts.partition_point(|start| *start <= tick);
            }
            if is_over {
                self.observer.health(tick, &self.battle.health);
                self.observer.events_ended(tick, &self.timetable.progress);
                return run;
            }
        }
    }

    /// Plays to the end of `pause`, or of the tick in which the player dies or the run stalls. Gives that tick, and
    /// whether the player died.
    fn play_until(&mut self, pause: u32, mut director: Option<&mut Director>) -> (u32, bool) {
        loop {
            let directed =
                director.as_ref().map_or(NEVER, |director| director.check_tick.min(director.adjustment_tick));
            let due = directed.min(self.timetable.next_tick).min(pause);
            let death = self.fight_until(due);
            let tick = death.unwrap_or(due);

            if let Some(director) = &mut director {
                while director.adjustment_tick <= tick
                    && let Some(adjustment) = director.adjust(tick, &self.battle.census)
                {
                    self.observer.adjusted(tick, &adjustment);
                }
            }
            while let Some(event) = self.timetable.take_due(tick) {
                self.fire(tick, event);
            }
            if let Some(director) = &mut director {
                while director.check_tick <= tick {
                    self.check(tick, director);
                }
            }

            if death.is_some() || tick == pause || self.is_stalled() {
                return (tick, death.is_some());
            }
        }
    }

    /// Plays the combat of the ticks up to `last`. Gives the tick in which the player dies, if any.
    #[inline(always)]
    fn fight_until(&mut self, last: u32) -> Option<u32> {
        loop {
            let (arrival, death) = (self.battle.next_arrival(), self.battle.next_death());
            let tick = arrival.min(death);
            if tick > last {
                return self.battle.health.runs_out_by(last);
            }
            if let Some(fatal) = self.battle.health.runs_out_by(tick - 1) {
                return Some(fatal);
            }

            self.observer.health(tick - 1, &self.battle.health);
            self.battle.settle_health(tick - 1);
            if arrival <= death {
                self.battle.take_arrival();
            } else {
                self.count_presence(tick - 1);
                self.battle.take_death();
            }
        }
    }

    #[inline(always)]
    fn check(&mut self, tick: u32, director: &mut Director) {
        let idle_since = director.idle_since;
        let check = director.check(tick, &self.battle.census, tick < self.timetable.paused_until);
        self.observer.checked(tick, &check);
        self.steps += director.pool_size() as u64;

        self.counts.checks += 1;
        self.counts.starved += u32::from(check.outcome == Outcome::Starved);
        self.counts.forced += u32::from(check.outcome == Outcome::Forced);
        if check.count > 0 {
            self.counts.spawns += check.count;
            self.longest_gap = self.longest_gap.max(tick - idle_since);
            self.spawn(tick, check.enemy, check.count, 1.0);
        } else if check.overdue && check.outcome != Outcome::Paused && self.idle_broken_since != idle_since {
            self.idle_broken_since = idle_since;
            self.counts.idle_broken += 1;
        }
    }

    #[inline(never)]
    fn fire(&mut self, tick: u32, event: usize) {
        let wave = &self.model.waves[event];
        let count = wave.count(&self.battle.census, self.model.max_alive);
        self.observer.fired(tick, event, count);
        self.steps += STEPS_PER_FIRING;

        let enemy = wave.enemy.filter(|_| count > 0);
        let spawned = enemy.map(|enemy| Spawned {
            heads: count,
            hp: f64::from(count) * self.model.hp_at(tick, enemy, wave.event.hp_multiplier),
            last_death: self.spawn(tick, enemy, count, wave.event.hp_multiplier),
        });
        self.timetable.fired(event, tick, spawned);
    }

    /// Gives the tick in which the last of the new enemies dies.
    #[inline(always)]
    fn spawn(&mut self, tick: u32, enemy: u32, count: u32, hp_multiplier: f64) -> u32 {
        self.count_presence(tick - 1);
        self.steps += u64::from(count) * STEPS_PER_SPAWN;
        let mut last_death = 0;
        for _ in 0..count {
            let fate = self.battle.spawn(tick, enemy, hp_multiplier, |from, to| self.observer.hit(from, to));
            self.observer.spawned(tick, &fate);
            last_death = last_death.max(fate.dies);
        }
        self.peak_alive = self.peak_alive.max(self.battle.census.alive);
        last_death
    }

    /// Counts the ticks up to `through`, all of which ended with the enemies that live now.
    #[inline(always)]
    fn count_presence(&mut self, through: u32) {
        if through <= self.counts.ticks {
            return;
        }
        let census = &self.battle.census;
        if let Some(target) = &self.model.target {
            self.counts.in_band += target.ticks_in_band(self.counts.ticks + 1, through, census.presence);
        }
        self.counts.ticks = through;
        self.observer.presence(through, census.presence);
    }

    #[inline]
    fn is_stalled(&self) -> bool {
        self.steps + self.battle.steps > MOST_STEPS
    }

    fn probe(&self, tick: u32, director: Option<&Director>, peak_alive: u32) -> Probe {
        let target = self.model.target.as_ref();
        let pressure = target.map_or(Pressure::InBand, |target| target.pressure(tick, self.battle.census.presence));
        let is_stuck = director.is_some_and(|director| director.is_stuck(pressure));
        Probe {
            budget: director.map_or(0.0, |director| director.budget_at(tick)),
            paused: tick < self.timetable.paused_until,
            stuck: if is_stuck { pressure } else { Pressure::InBand },
            capped: peak_alive >= self.model.max_alive,
        }
    }

    fn summarise(&self, tick: u32, director: Option<&Director>, died: bool, stalled: bool, peak_alive: u32) -> Run {
        let last_wait = director.map_or(0, |director| tick - director.idle_since);
        Run {
            counts: self.counts,
            seconds: self.model.ticks.time(tick),
            skill: self.skill,
            harm: self.battle.harm_by(tick).max(0.0),
            died,
            stalled,
            has_target: self.model.target.is_some(),
            peak_alive,
            longest_gap: self.model.ticks.time(self.longest_gap.max(last_wait)),
            budget: director.map(|director| director.budget_at(tick)),
        }
    }
}
