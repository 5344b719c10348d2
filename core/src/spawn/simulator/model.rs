use super::director::Rules;
use super::tables::{Dealt, Target};
use super::timetable::Wave;
use super::{Pressure, Ticks};
use crate::spawn::{Director, Player, Spawn};

/// A spawn system and one player, with ids resolved and curves baked. Running it cannot fail.
pub struct Model {
    pub(in crate::spawn) ticks: Ticks,
    pub(super) max_alive: u32,
    pub(super) species: Vec<Species>,
    hp_scale: Vec<f64>,
    pub(super) target: Option<Target>,
    pub(super) director: Option<Rules>,
    pub(super) waves: Vec<Wave>,
    pub(super) fighter: Fighter,
    /// The last tick before each phase, in the order in which they begin.
    pub(in crate::spawn) phase_starts: Vec<u32>,
}

/// What the battle needs to know of an enemy.
#[derive(Clone, Copy)]
pub(super) struct Species {
    pub(super) points: f64,
    pub(super) hp: f64,
    /// The health that it takes from the player in a tick, after dodging.
    pub(super) harm: f64,
    /// The ticks from its spawn to the first in which it is in range.
    pub(super) approach: u32,
}

/// What the battle needs to know of the player.
pub(super) struct Fighter {
    pub(super) dealt: Dealt,
    pub(super) targets: usize,
    pub(super) spread: f64,
    pub(super) hp: f64,
    /// The health regained in a tick.
    pub(super) regen: f64,
}

impl Model {
    /// `spawn` and `player` must come from a [`Project`](crate::project::Project), which keeps the hard limits.
    pub fn new(spawn: &Spawn, player: &Player) -> Self {
        let ticks = Ticks::of(spawn);
        let species = spawn.enemies.iter().map(|enemy| Species {
            points: enemy.points,
            hp: enemy.hp,
            harm: enemy.damage * (1.0 - player.dodge) * ticks.length,
            approach: ticks.reaching(enemy.approach) + 1,
        });
        let director = spawn.director.as_ref();

        Self {
            ticks,
            max_alive: spawn.max_alive,
            species: species.collect(),
            hp_scale: ticks.values(&spawn.hp_scale),
            target: director.and_then(|rules| Some(Target::new(ticks.values(rules.target.as_ref()?), rules.band()))),
            director: director.map(|director| Rules::new(spawn, director, ticks)),
            waves: spawn.events.iter().map(|event| Wave::new(spawn, event)).collect(),
            fighter: Fighter {
                dealt: Dealt::new(ticks.totals(&player.dps)),
                targets: player.targets as usize,
                spread: player.spread,
                hp: player.hp,
                regen: player.regen * ticks.length,
            },
            phase_starts: spawn.phases_in_order().iter().map(|phase| ticks.reaching(phase.from)).collect(),
        }
    }

    /// The model with the controller held from the start where lasting `pressure` would leave it. The player
    /// takes no harm, so that the presence that it can reach is known to the end.
    pub(crate) fn held(mut self, pressure: Pressure) -> Self {
        self.species.iter_mut().for_each(|species| species.harm = 0.0);
        self.target = None;
        if let Some(director) = &mut self.director {
            director.hold(pressure);
        }
        self
    }

    /// The hit points of an enemy that spawns in `tick`.
    #[inline(always)]
    pub(super) fn hp_at(&self, tick: u32, enemy: u32, multiplier: f64) -> f64 {
        self.species[enemy as usize].hp * self.hp_scale[tick as usize] * multiplier
    }

    pub(in crate::spawn) fn enemy_count(&self) -> usize {
        self.species.len()
    }

    pub(in crate::spawn) fn event_count(&self) -> usize {
        self.waves.len()
    }

    /// The damage that a player of skill 1 has dealt to one target by the end of each tick.
    pub(in crate::spawn) fn dealt(&self) -> &[f64] {
        &self.fighter.dealt.totals
    }

    /// The income earned at a factor of 1 by the end of each tick, the first budget and the first interval.
    pub(in crate::spawn) fn economy(&self) -> Option<(&[f64], f64, f64)> {
        self.director.as_ref().map(|rules| (rules.earned.as_slice(), rules.initial_budget, rules.interval))
    }
}

impl Spawn {
    /// Whether baking and recording one run surely takes no more than a few milliseconds.
    pub fn is_quick_to_replay(&self) -> bool {
        let repeats = |period: f64| self.duration / period;
        let pack = self.enemies.iter().map(|enemy| enemy.pack).max().unwrap_or(1);
        let shortest = |rules: &Director| rules.interval.min(rules.interval_min).min(rules.interval_max);
        let checks = self.director.as_ref().map(shortest).map_or(0.0, repeats);
        let timed = self.events.iter().map(|event| {
            let most = event.times.map_or(f64::INFINITY, f64::from);
            f64::from(event.count) * event.every.map_or(1.0, |every| repeats(every).min(most))
        });

        let spawns = checks * f64::from(pack) + timed.sum::<f64>();
        repeats(self.tick) <= 40_000.0 && spawns <= 20_000.0 && checks * self.enemies.len() as f64 <= 1e6
    }
}
