//! Which parameters move some figures most.
//!
//! Every candidate is first nudged one way for a few runs. The strongest are then nudged both ways on other runs, so
//! that the luck that got one chosen is no part of its figures.

use super::parameters::{gather, is_yardstick};
use super::trial::experiment;
use super::{Dial, Experiment, FigureName, System, Target, Trial, Variant};
use crate::param::{Cursor, Path};
use crate::project::Project;
use crate::stats::Shift;

/// A nudge is this share of the way to a default bound: a tenth down, or a fifth up.
const NUDGE: f64 = 0.2;
const SCREEN_RUNS: u32 = 24;
const FINAL_RUNS: u32 = 200;
/// For each system: the effort that screening may take, the bounds on its candidates, and its finalists.
const SCREEN_EFFORT: f64 = 15_000.0;
const CANDIDATES: (usize, usize) = (16, 400);
const FINALISTS: usize = 12;
/// The scale of the figure behind a rate. It ranks only what does not move the rate itself.
const FAINT_GUIDE: f64 = 1e5;
const MET_WORTH: f64 = 0.1;

/// What setting a parameter to one value does.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudge {
    pub value: f64,
    /// One for each figure.
    pub shifts: Vec<Option<Shift>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    /// With the bounds that are proposed for it.
    pub dial: Dial,
    /// Down and then up, as far as the bounds leave room.
    pub nudges: Vec<Nudge>,
    /// What the ranking goes by. For one figure it is in that figure's unit; goals count by the size of their ranges.
    /// Only as much of a shift counts as its interval is sure of, so 0 means no detectable effect.
    pub strength: f64,
}

impl Lever {
    /// Whether it is part of the design, and not of how that is judged.
    pub fn is_of_design(&self) -> bool {
        !is_yardstick(&self.dial.path)
    }
}

pub struct Influence {
    project: Project,
    seed: u32,
    figures: Vec<FigureName>,
    /// What a shift of each figure is divided by. It is negative for one that moves against its goal's figure.
    scales: Vec<f64>,
    /// The goals, and for each figure the position of the one that it serves. There are none for a single figure.
    goals: (Vec<Target>, Vec<usize>),
    /// Each with the values that the trial gives it.
    dials: Vec<(Dial, Vec<f64>)>,
    screened: usize,
    is_partial: bool,
    is_final: bool,
    trial: Trial,
}

impl Influence {
    pub fn on_figure(project: &Project, figure: &FigureName, seed: u32) -> Self {
        Self::new(project, vec![(figure.clone(), 1.0)], seed, &|_| true)
    }

    /// It leaves out the parameters that only say how the design is judged, such as a tolerance or a player model.
    pub fn on_goals(project: &Project, targets: &[Target], seed: u32) -> Self {
        let figures = targets.iter().map(|target| (target.figure.clone(), target.scale()));
        // A count or a rate may not move at all, where the figure behind it does.
        let scale = |target: &Target| if target.figure.is_simulated() { FAINT_GUIDE } else { 0.1 };
        let guides = targets.iter().enumerate().flat_map(|(at, target)| {
            let both = [(target.figure.guide(), scale(target)), (target.figure.counter_guide(), -scale(target))];
            both.into_iter().filter_map(move |(guide, scale)| Some((at, (guide?, scale))))
        });
        let (guided, guides): (Vec<_>, Vec<_>) = guides.unzip();
        let goals = (targets.to_vec(), (0..targets.len()).chain(guided).collect());
        Self { goals, ..Self::new(project, figures.chain(guides).collect(), seed, &|path| !is_yardstick(path)) }
    }

    fn new(project: &Project, figures: Vec<(FigureName, f64)>, seed: u32, allows: &dyn Fn(&Path) -> bool) -> Self {
        let (figures, scales): (Vec<_>, Vec<_>) = figures.into_iter().unzip();
        // An effect that a card does not have is no lever. Nor is a zero, such as a boss's weight: it is a switch, and
        // any share of it is nothing.
        let is_off = |own: Cursor| own.number() == Some(0.0) || own.param.neutral && own.param.is_default(own);
        let wanted = |path: &Path, own: Cursor| allows(path) && !is_off(own);

        let (mut dials, mut is_partial) = (Vec::new(), false);
        for system in System::ALL {
            let own: Vec<_> = figures.iter().filter(|name| name.system() == *system).cloned().collect();
            let each = Trial::new(project, &own, &[Variant::present()], seed, SCREEN_RUNS).effort_left();
            let most = ((SCREEN_EFFORT / each) as usize).clamp(CANDIDATES.0, CANDIDATES.1);
            let found = gather(project, &own, "", most + 1, &wanted);
            is_partial |= found.len() > most;
            dials.extend(found.into_iter().take(most).filter_map(|dial| Some((vec![nudges(&dial).pop()?], dial))));
        }

        let dials: Vec<_> = dials.into_iter().map(|(values, dial)| (dial, values)).collect();
        let trial = Trial::new(project, &figures, &variants(&dials), !seed, SCREEN_RUNS);
        let (project, screened) = (project.clone(), dials.len());
        Self {
            project,
            seed,
            figures,
            scales,
            goals: Default::default(),
            dials,
            screened,
            is_partial,
            is_final: false,
            trial,
        }
    }

    fn advance(&mut self) {
        if self.is_final || !self.trial.is_done() {
            return;
        }
        // So few runs are sure of little, so a shift also counts by its mean.
        let ranked = self.levers(|shift| shift.mean.abs().midpoint(shift.sure_size()));
        let finalists = System::ALL.iter().flat_map(|system| {
            let own = ranked.iter().filter(|lever| System::of(&lever.dial.path) == Some(*system));
            own.take(FINALISTS).map(|lever| (lever.dial.clone(), nudges(&lever.dial)))
        });
        (self.dials, self.is_final) = (finalists.collect(), true);
        self.trial =
            Trial::new(&self.project, &self.figures, &variants(&self.dials), self.seed, FINAL_RUNS).in_round(1);
    }

    /// A shift away from a goal that is missed is worth nothing, and one of a goal that is met is worth little.
    fn worth(&self, figure: usize, shift: &Shift) -> f64 {
        let (targets, served) = &self.goals;
        // Screening nudges one way only, and the other may help.
        let known = served
            .get(figure)
            .filter(|_| self.is_final)
            .and_then(|goal| Some((&targets[*goal], self.trial.reading(0, *goal).figure()?.mean)));
        let rises = shift.mean / self.scales[figure] > 0.0;
        match known {
            None => 1.0,
            Some((target, mean)) if target.holds(mean) => MET_WORTH,
            Some((target, mean)) => f64::from(target.min.is_some_and(|min| mean < min) == rises),
        }
    }

    fn levers(&self, size: impl Fn(&Shift) -> f64) -> Vec<Lever> {
        let mut variant = 0;
        let levers = self.dials.iter().map(|(dial, values)| {
            let nudges = values.iter().map(|&value| {
                variant += 1;
                Nudge { value, shifts: (0..self.figures.len()).map(|at| self.trial.shift(variant, at)).collect() }
            });
            let nudges: Vec<_> = nudges.collect();
            let strength = |nudge: &Nudge| -> f64 {
                let shifts = nudge.shifts.iter().enumerate().filter_map(|(at, own)| Some((at, own.as_ref()?)));
                shifts.map(|(at, shift)| size(shift) / self.scales[at].abs() * self.worth(at, shift)).sum()
            };
            Lever { dial: dial.clone(), strength: nudges.iter().map(strength).fold(0.0, f64::max), nudges }
        });
        let mut levers: Vec<_> = levers.collect();
        levers.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        levers
    }

    /// The finalists on the runs so far, the strongest first. There are none while the candidates are screened.
    pub fn ranking(&self) -> Vec<Lever> {
        if self.is_final { self.levers(Shift::sure_size) } else { Vec::new() }
    }

    /// Free parameters to propose: for each system, up to `most` that have a detectable effect.
    pub fn proposal(&self, most: usize) -> Vec<Dial> {
        let ranking = self.ranking();
        let of_system = |system: &'static System| {
            let own =
                ranking.iter().filter(move |own| own.strength > 0.0 && System::of(&own.dial.path) == Some(*system));
            own.take(most).map(|lever| lever.dial.clone())
        };
        System::ALL.iter().flat_map(of_system).collect()
    }

    /// Those of a nudge's shifts. For goals, theirs come first and in their order.
    pub fn figures(&self) -> &[FigureName] {
        &self.figures
    }

    /// How many parameters are tried, and whether the bound on the work left others out.
    pub fn screened(&self) -> (usize, bool) {
        (self.screened, self.is_partial)
    }

    /// Each of the two passes counts as half.
    pub fn progress(&self) -> f64 {
        if self.is_done() { 1.0 } else { f64::from(self.is_final).midpoint(self.trial.progress()) }
    }
}

/// At least one step each way.
fn nudges(dial: &Dial) -> Vec<f64> {
    let towards = |bound: f64| {
        let distance = ((bound - dial.value).abs() * NUDGE).max(dial.step());
        let value = dial.snap(dial.value + distance.copysign(bound - dial.value));
        ((value - dial.value) * (bound - dial.value) > 0.0).then_some(value)
    };
    [dial.min, dial.max].into_iter().filter_map(towards).collect()
}

fn variants(dials: &[(Dial, Vec<f64>)]) -> Vec<Variant> {
    let settings = dials.iter().flat_map(|(dial, values)| values.iter().map(|value| (dial.path.clone(), *value)));
    [Variant::present()].into_iter().chain(settings.map(|setting| Variant::with(vec![setting]))).collect()
}

experiment!(Influence, advance);
