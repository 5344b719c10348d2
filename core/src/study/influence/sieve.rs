//! The sifting of the parameters of one family of goals: ever fewer of them get ever more runs.
//!
//! Each stage has other runs, so the luck that got a finalist chosen is no part of its figures.

use super::concern::Concern;
use super::{Lever, LeverKind, Nudge, choose};
use crate::order::Order;
use crate::param::{Cursor, Path, Segment};
use crate::project::{FigureName, Project};
use crate::stats::Shift;
use crate::study::parameters::{gather, is_yardstick};
use crate::study::{FreeParameter, Reading, Target, Trial, Variant};

/// The sizes of a nudge, as shares of the way to the default bounds. The first is a tenth of most values.
const REACHES: [f64; 3] = [0.2, 0.5, 1.0];
/// A rate that no nudge moves this far is too near 0 or 1 to rank them by.
const CLEAR_SHIFT: f64 = 0.1;
const SCREEN_RUNS: u32 = 24;
const HEAT_RUNS: u32 = 64;
const FINAL_RUNS: u32 = 200;
/// The effort that screening may take each way, and the bounds on its candidates.
const SCREEN_EFFORT: f64 = 15_000.0;
const CANDIDATES: (usize, usize) = (16, 400);
/// For each candidate that can be screened: the rows that can be tried whole, and the parameters that are looked for.
const ROWS_EACH: usize = 3;
const GATHERED_EACH: usize = 18;
const MOST_GATHERED: usize = 2_400;
/// How many of each kind go on to the heat, and to the final.
const PLACES: [[usize; 3]; 2] = [[24, 3, 8], [10, 3, 4]];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The project as it is, which tells the goals that are open.
    Standing,
    /// Where there are too many parameters to screen, all those of a row are moved at once.
    Rows,
    /// It is repeated with larger nudges for as long as the figures stay flat.
    Screen,
    Heat,
    Final,
    Done,
}

pub(super) struct Sieve {
    /// Those that were asked about, and after the first stage those of the concerns.
    figures: Vec<FigureName>,
    /// There are none for a single figure.
    goals: Vec<Target>,
    concerns: Vec<Concern>,
    stage: Stage,
    reach: usize,
    /// How many can be screened.
    room: usize,
    parameters: Vec<FreeParameter>,
    pub tried: usize,
    pub is_partial: bool,
    pub finalists: Vec<Lever>,
}

impl Sieve {
    /// There is at least one figure.
    pub(super) fn new(figures: Vec<FigureName>, goals: Vec<Target>) -> Self {
        let (concerns, parameters, finalists) = Default::default();
        let stage = Stage::Standing;
        Self { figures, goals, concerns, stage, reach: 0, room: 0, parameters, tried: 0, is_partial: false, finalists }
    }

    pub(super) fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    pub(super) fn open_goals(&self) -> usize {
        self.concerns.iter().filter(|own| own.should_rise.is_some()).count()
    }

    /// Each stage and each reach counts alike, whether it is needed or not.
    pub(super) fn progress(&self, of_trial: f64) -> f64 {
        let repeats = if self.stage as usize > Stage::Screen as usize { REACHES.len() - 1 } else { self.reach };
        ((self.stage as usize + repeats) as f64 + of_trial) / (Stage::Done as usize + REACHES.len() - 1) as f64
    }

    pub(super) fn trial(&self, project: &Project, seed: u32) -> Trial {
        let mut variants = vec![Variant::present()];
        if self.stage == Stage::Rows {
            let far =
                |own: &FreeParameter| (own.path.clone(), own.snap(if own.min < own.value { own.min } else { own.max }));
            variants.extend(self.rows().map(|row| Variant::turning(project, row.iter().map(far))));
        } else {
            for parameter in &self.parameters {
                let turned = |(value, _)| Variant::turning(project, [(parameter.path.clone(), value)]);
                variants.extend(self.nudges(parameter).map(turned));
            }
        }
        let (luck, runs) = match self.stage {
            Stage::Rows => (1, SCREEN_RUNS),
            Stage::Screen => (2, SCREEN_RUNS),
            Stage::Heat => (3, HEAT_RUNS),
            Stage::Standing | Stage::Final | Stage::Done => (0, FINAL_RUNS),
        };
        Trial::new(project, &self.figures, &variants, seed ^ (luck << 30), runs)
    }

    /// Takes its finished trial, and goes on to the next stage.
    pub(super) fn learn(&mut self, project: &Project, trial: &Trial) {
        self.stage = match self.stage {
            Stage::Standing => {
                self.choose_concerns(trial);
                self.gather(project)
            }
            Stage::Rows => {
                self.keep_rows(trial);
                Stage::Screen
            }
            Stage::Screen if self.reach + 1 < REACHES.len() && self.is_flat(trial) => {
                self.reach += 1;
                Stage::Screen
            }
            Stage::Screen if self.is_simulated() && self.parameters.len() > PLACES[0][0] => {
                self.keep(trial, 0);
                Stage::Heat
            }
            Stage::Screen | Stage::Heat => {
                self.keep(trial, 1);
                Stage::Final
            }
            Stage::Final | Stage::Done => {
                // A ranking for one figure says what moves that very figure.
                let unguided = Concern { guide: None, ..self.concerns[0] };
                let concerns = if self.goals.is_empty() { &[unguided][..] } else { &self.concerns };
                self.finalists = self.levers(trial, concerns, Shift::sure_size);
                Stage::Done
            }
        };
    }

    fn is_simulated(&self) -> bool {
        self.figures.iter().any(FigureName::is_simulated)
    }

    /// The goals that are missed, or else all.
    fn choose_concerns(&mut self, trial: &Trial) {
        let mean = |at: usize| trial.reading(0, at).figure().map(|own| own.mean);
        let is_missed = |at: usize| self.goals.get(at).zip(mean(at)).is_some_and(|(goal, mean)| !goal.holds(mean));
        let any_missed = (0..self.goals.len()).any(is_missed);

        let mut figures = Vec::new();
        let open = self.figures.iter().enumerate().filter(|(at, _)| is_missed(*at) || !any_missed);
        self.concerns = open.map(|(at, name)| Concern::new(name, self.goals.get(at), mean(at), &mut figures)).collect();
        self.figures = figures;
    }

    fn gather(&mut self, project: &Project) -> Stage {
        // An effect that a card does not have is no lever. Nor is a zero, such as a boss's weight: it is a switch, and
        // any share of it is nothing.
        let is_off = |own: Cursor| own.number() == Some(0.0) || own.param.neutral && own.to_json() == own.param.default;
        let wanted = |path: &Path, own: Cursor| !is_off(own) && (self.goals.is_empty() || !is_yardstick(path));

        let each = Trial::new(project, &self.figures, &[Variant::present()], 0, SCREEN_RUNS).effort_left();
        let room = ((SCREEN_EFFORT / each) as usize).clamp(CANDIDATES.0, CANDIDATES.1);
        // The entries that are off their budget come first, so for exact figures the nearest are the likeliest.
        let most = if self.is_simulated() { (room * GATHERED_EACH).min(MOST_GATHERED) } else { room };
        self.parameters = gather(project, &self.figures, "", most + 1, &wanted);

        let found = self.parameters.len();
        self.tried = self.rows().take(room * ROWS_EACH).map(<[FreeParameter]>::len).sum::<usize>().min(most);
        self.parameters.truncate(self.tried);
        (self.room, self.is_partial) = (room, found > self.tried);
        if self.tried > room { Stage::Rows } else { Stage::Screen }
    }

    /// The parameters of each row of a list. Any other is by itself: a boss's HP and its clear time would cancel out.
    fn rows(&self) -> impl Iterator<Item = &[FreeParameter]> {
        fn row(parameter: &FreeParameter) -> &[Segment] {
            let segments = parameter.path.segments();
            segments.iter().position(|own| matches!(own, Segment::Row(_))).map_or(segments, |at| &segments[..=at])
        }
        self.parameters.chunk_by(|a, b| row(a) == row(b))
    }

    fn keep_rows(&mut self, trial: &Trial) {
        let strength = |(row, variant): (&[FreeParameter], usize)| {
            let is_unknown = matches!(trial.reading(variant, 0), Reading::Refused(_) | Reading::Crossed);
            let either_way = self.concerns.iter().map(|own| Concern { should_rise: None, ..*own });
            let strength = either_way.map(|own| own.strength(trial, variant, likely_size)).sum();
            let is_kept = is_unknown || LeverKind::of(&row[0]) == LeverKind::Scaling;
            (if is_kept { f64::INFINITY } else { strength }, row.to_vec())
        };
        let mut rows: Vec<_> = self.rows().zip(1..).map(strength).collect();
        rows.order_by(|a, b| b.0.total_cmp(&a.0));
        self.parameters = rows.into_iter().flat_map(|(_, row)| row).take(self.room).collect();
    }

    /// Whether no single number of the design clearly moves any of the figures.
    fn is_flat(&self, trial: &Trial) -> bool {
        self.concerns.iter().all(|&concern| {
            let (levers, least) = match self.figures[concern.figure].is_rate() {
                true => {
                    (self.levers(trial, &[Concern { guide: None, scale: 1.0, ..concern }], likely_size), CLEAR_SHIFT)
                }
                false => (self.levers(trial, &[concern], Shift::sure_size), 0.0),
            };
            levers.iter().all(|own| own.kind != LeverKind::Single || own.strength() <= least)
        })
    }

    fn keep(&mut self, trial: &Trial, round: usize) {
        let levers = self.levers(trial, &self.concerns, likely_size);
        let of_kind = |kind: LeverKind| choose(&levers, kind, PLACES[round][kind as usize].max(self.open_goals()), 0.0);
        self.parameters = LeverKind::ALL.into_iter().flat_map(of_kind).collect();
    }

    fn levers(&self, trial: &Trial, concerns: &[Concern], size: fn(&Shift) -> f64) -> Vec<Lever> {
        let mut variants = 1..;
        let lever = |parameter: &FreeParameter| {
            let own: Vec<_> = self.nudges(parameter).zip(&mut variants).collect();
            let strength = |concern: &Concern| {
                let each = own.iter().map(|&((_, share), variant)| share * concern.strength(trial, variant, size));
                each.fold(0.0, f64::max)
            };
            let nudges = own.iter().map(|&((value, _), variant)| Nudge { value, shift: trial.shift(variant, 0) });
            let (nudges, strengths) = (nudges.collect(), concerns.iter().map(strength).collect());
            Lever { parameter: parameter.clone(), kind: LeverKind::of(parameter), nudges, strengths }
        };
        self.parameters.iter().map(lever).collect()
    }

    /// The values down and up, each with the share of its effect that counts: a nudge may be less than the one step
    /// that it takes. The smallest are alike both ways, so that a parameter gains nothing by the way in which it helps.
    fn nudges<'a>(&self, parameter: &'a FreeParameter) -> impl Iterator<Item = (f64, f64)> + use<'a> {
        let (reach, ways) = (self.reach, [parameter.min - parameter.value, parameter.max - parameter.value]);
        let nearest = ways.iter().map(|way| way.abs()).filter(|way| *way > 0.0).fold(f64::MAX, f64::min);
        ways.into_iter().filter_map(move |way| {
            let distance = REACHES[reach] * if reach == 0 { nearest } else { way.abs() };
            let value = parameter.snap(parameter.value + distance.max(parameter.step()).copysign(way));
            ((value - parameter.value) * way > 0.0).then(|| (value, (distance / parameter.step()).min(1.0)))
        })
    }
}

/// A few runs are sure of little, so a shift also counts by its mean.
fn likely_size(shift: &Shift) -> f64 {
    shift.mean.abs().midpoint(shift.sure_size())
}
