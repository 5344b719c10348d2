//! A fifth system, which exists only in tests: a game of dice. This file and one line of the list are all there is of
//! it, so whatever works for it comes from its declaration and its adapter alone.

use std::sync::Arc;

use serde_json::json;

use crate::editor::{ChangeKind, Edit, diff};
use crate::exchange::export::{Scope, engine_files, export_scope, reimport};
use crate::metric::{Metric, amount, rate};
use crate::param::{Json, List, Path, Unit, list, number, path, record, text};
use crate::problem::{Code, Problem, Review};
use crate::project::{Adapter, FigureKind, FigureName, Project, Sampler, Slot, System};
use crate::rng::{Purpose, Stream};
use crate::study::{
    FreeParameter, GoalCheck, GoalStatus, Influence, Reading, Runner, Study, Sweep, Target, Trial, TuneOutcome, Tuner,
    Variant,
};
use crate::testing::{assert_near, path as find, with};

record! {
    struct Toy as "toy" {
        /// A throw wins if it comes to this, with the first free-standing curve's value at 0 as a bonus.
        mark: f64 = number(10.0, Unit::Plain).yardstick(),
        dice: List<Die> = list(Die::declare(), 30),
    }
}

record! {
    struct Die as "die" {
        id: String = text("die"),
        least: u32 = number(1.0, Unit::Plain).limits(0.0, 1e3).whole().up_to(Self::most).exported_as("floor"),
        most: u32 = number(6.0, Unit::Plain).limits(0.0, 1e3).whole().scaled_by("faces"),
    }
}

const METRICS: &[Metric] = &[rate().named("wins").guided_by("pips"), amount(Unit::Plain).named("pips")];
const DIE: Slot = Slot::row("die", |_| path!(Toy.dice));
static THROW: FigureKind = FigureKind::new(System::Toy, &[DIE], METRICS, "toy-").simulated("throws", &[DIE]);

impl Adapter for Toy {
    const FIGURES: &[&FigureKind] = &[&THROW];

    fn reads(&self) -> Vec<Path> {
        vec![path!(Project.curves)]
    }

    fn problems(&self) -> Review {
        let reversed = self.dice.keyed().filter(|(_, die)| die.least > die.most);
        Vec::from_iter(reversed.map(|(key, _)| Problem::new(Code::CountsReversed, path!(Toy.dice[key].most)))).into()
    }

    fn figures(&self) -> Box<dyn Iterator<Item = FigureName> + '_> {
        Box::new(self.dice.iter().flat_map(|die| THROW.figures(&[&die.id])))
    }

    fn sampler(self: &Arc<Self>, project: &Project, figures: &[FigureName]) -> Option<Sampler> {
        let die = self.dice.iter().find(|die| Some(die.id.as_str()) == figures[0].text(DIE))?.clone();
        let bonus = project.curves.get(0).map_or(0.0, |own| own.curve.spline().at(0.0));
        let (mark, are_rates) = (self.mark, Vec::from_iter(figures.iter().map(FigureName::is_rate)));
        Some(Box::new(move |seed, run| {
            let luck = f64::from(Stream::new(seed, run, Purpose::Whim).below(1 << 20)) / f64::from(1 << 20);
            let pips =
                f64::from(die.least) + (luck * f64::from(die.most.saturating_sub(die.least) + 1)).floor() + bonus;
            let value = |is_rate: &bool| if *is_rate { f64::from(pips >= mark) } else { pips };
            Some(are_rates.iter().map(|is_rate| Some(value(is_rate)).into()).collect())
        }))
    }
}

/// A d20 that must throw 16, which it does one time in four.
fn game(more: Json) -> Project {
    let toy =
        json!({"mark": 16, "dice": [{"id": "big", "least": 1, "most": 20}, {"id": "small", "least": 1, "most": 6}]});
    with(&with(&Project::empty(), json!({"toy": toy})), more)
}

fn finished<S: Study>(study: S, project: &Project) -> S {
    study.finish_on(&mut Runner::new(project.clone(), None))
}

fn name(dotted: &str) -> FigureName {
    FigureName::parse(dotted).unwrap()
}

#[test]
fn it_is_saved_reviewed_and_lists_its_figures() {
    let project = game(json!({"toy.dice.small.least": 7}));
    assert_eq!(Project::open(project.save().as_bytes()).unwrap(), project);
    assert_eq!(
        Vec::from_iter(project.review().problems.iter().map(|own| &own.path)),
        [&find(&project, "toy.dice.small.most")]
    );
    let names = Vec::from_iter(System::Toy.figures(&project).map(|own| own.to_string()));
    assert_eq!(names, ["toy.big.wins", "toy.big.pips", "toy.small.wins", "toy.small.pips"]);
}

#[test]
fn it_has_goals_which_follow_a_rename() {
    let goals = json!([
        {"metric": "toy.big.wins", "max": 0.5},
        {"metric": "toy.big.pips", "min": 12},
        {"metric": "toy.small.pips.p75", "min": 5, "max": 5},
        {"metric": "toy.gone.pips", "min": 1},
    ]);
    let project = with(&game(json!({"goals": goals})), json!({"toy.dice.small.id": "d6"}));
    assert_eq!(project.goals[2].metric, "toy.d6.pips.p75");
    let judged = finished(GoalCheck::new(&project), &project).judgements();
    let statuses = Vec::from_iter(judged.iter().map(|goal| goal.status));
    assert_eq!(statuses, [GoalStatus::Met, GoalStatus::Missed, GoalStatus::Met, GoalStatus::Broken]);
    // Three standard errors of 1,000 throws.
    assert_near(judged[0].reading.figure().unwrap().mean, 0.25, 0.041);
}

#[test]
fn it_is_swept_as_far_as_its_ends_do_not_cross() {
    let project = game(json!({}));
    let parameter =
        FreeParameter::at(&project, &find(&project, "toy.dice.big.least")).unwrap().within(1.0, 21.0).unwrap();
    let points =
        finished(Sweep::new(&project, &name("toy.big.pips"), (&parameter, None), 3, 1, 1_000), &project).points();
    assert_near(points[0].reading.figure().unwrap().mean, 10.5, 0.5);
    assert_near(points[1].reading.figure().unwrap().mean, 15.5, 0.3);
    assert_eq!((points[2].x, &points[2].reading), (21.0, &Reading::Crossed));
}

#[test]
fn it_is_tuned_by_the_parameters_that_are_proposed() {
    let mut project = game(json!({"goals": [{"metric": "toy.big.wins", "min": 0.45, "max": 0.55}]}));
    let parameters = finished(Influence::on_goals(&project, &Target::all(&project), 1), &project).proposal(1);
    assert_eq!(
        Vec::from_iter(parameters.iter().map(|own| FreeParameter::dotted(&project, &own.path))),
        ["toy.dice.big.most", "toy.dice.*.most"]
    );

    project = parameters[0].edit(&project).applied_to(&project).unwrap();
    let proposal = finished(Tuner::new(&project, 1), &project).proposal();
    assert_eq!(proposal.outcome, Some(TuneOutcome::Met));
    assert_near(proposal.changes[0].to, 30.0, 2.0);
}

#[test]
fn it_is_tuned_by_a_parameter_outside_it_that_it_reads() {
    let project = game(json!({
        "curves": [{"id": "bonus", "curve": {"keys": [{"x": 0, "y": 1}]}}],
        "goals": [{"metric": "toy.small.pips", "min": 7, "max": 8}],
        "free": [{"path": "curves.bonus.curve.keys.0.y", "min": 0, "max": 10}],
    }));
    let runner = &mut Runner::open(&Runner::input(&project, None, &[name("toy.small.pips")])).unwrap();
    let proposal = Tuner::new(&project, 1).finish_on(runner).proposal();
    assert_eq!(proposal.outcome, Some(TuneOutcome::Met));
    assert_near(proposal.changes[0].to, 4.0, 0.5);
}

#[test]
fn it_is_compared_with_a_baseline() {
    let (old, new) = (game(json!({})), game(json!({"toy.dice.big.least": 3, "toy.dice.big.most": 22})));
    let changes = diff(&old, &new, 10);
    assert_eq!(changes.count, 2);
    assert_eq!(changes.changes[1].place.to_string(), "toy.dice.big.most");
    assert_eq!(changes.changes[1].kind, ChangeKind::Value { before: json!(20), after: json!(22) });
    assert_eq!(changes.revert_all().applied_to(&new).unwrap(), old);

    let figures = [name("toy.big.pips"), name("toy.big.pips.p50")];
    let trial = Trial::new(&new, &figures, &[Variant::baseline(), Variant::present()], 1, 200);
    let trial = trial.finish_on(&mut Runner::new(new, Some(old)));
    [0, 1].into_iter().for_each(|figure| assert_near(trial.shift(1, figure).unwrap().mean, 2.0, 1e-9));
}

#[test]
fn it_is_exported_with_its_class_and_read_back() {
    let project = game(json!({}));
    let file = export_scope(&project, Scope::System(System::Toy));
    let json: Json = serde_json::from_str(&file.text).unwrap();
    assert_eq!(
        (file.name.as_str(), &json["toy"]["dice"][0]),
        ("project.toy.tuned.json", &json!({"id": "big", "floor": 1, "most": 20}))
    );
    assert!(engine_files().iter().any(|own| own.text.contains("public DieData[] dice;")));

    let edit: Edit = reimport(file.text.as_bytes(), &Project::empty()).unwrap().edit;
    assert_eq!(edit.applied_to(&Project::empty()).unwrap(), project);
}
