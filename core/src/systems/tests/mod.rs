//! Figures, goals, trials, sweeps and the tuner, on the sample.

mod goals;
mod influence;
mod obstacles;
mod pool;
mod sweeps;
mod trials;
mod tuning;

use serde_json::json;

use pool::posted;
pub(crate) use pool::{Move, moves, shared};

use crate::editor::Editor;
use crate::param::Json;
use crate::project::{FigureName, Project};
use crate::rng::{Purpose, Stream};
use crate::study::{
    FreeParameter, GoalCheck, GoalStatus, Influence, Proposal, Runner, Scaling, Study, Target, TuneOutcome, TunePhase,
    Tuner,
};
use crate::testing::{path, starfall, with};

#[track_caller]
fn name(dotted: &str) -> FigureName {
    FigureName::parse(dotted).unwrap_or_else(|| panic!("no {dotted}"))
}

fn dotted(project: &Project, parameters: &[FreeParameter]) -> Vec<String> {
    parameters.iter().map(|parameter| FreeParameter::dotted(project, &parameter.path)).collect()
}

/// The sample, and a toy with as many figures.
fn with_every_system() -> Project {
    let dice: Json = (0..30).map(|die| json!({"id": format!("d{die}")})).collect();
    with(&starfall(), json!({"toy": {"dice": dice}}))
}

fn task(goals: Json, free: Json) -> Project {
    with(&starfall(), json!({"goals": goals, "free": free}))
}

fn parameter(project: &Project, dotted: &str) -> FreeParameter {
    FreeParameter::at(project, &FreeParameter::find(project, dotted).unwrap()).unwrap()
}

fn finished<E: Study>(study: E, project: &Project) -> E {
    let study = study.finish_on(&mut Runner::new(project.clone(), None));
    assert!(study.is_done());
    study
}

/// Drives it as an unreliable pool does: batches of any size, as messages, that come back late, twice or never.
fn jostled<E: Study>(mut study: E, input: &str, seed: u32) -> E {
    let (mut runner, mut luck) = (Runner::open(input).unwrap(), Stream::new(seed, 0, Purpose::Whim));
    let mut out = Vec::new();
    while !study.is_done() {
        out.extend((0..luck.below(3)).map_while(|_| study.ask(luck.between(1, 60))));
        if out.is_empty() {
            out.push(study.ask(20).expect("one that is not done has work"));
        }
        let batch = out.swap_remove(luck.below(out.len() as u32) as usize);
        let fate = luck.below(10);
        if fate < 2 {
            study.give_back(&batch);
        }
        if fate > 0 {
            let tally = posted(&runner.run(&posted(&batch)).unwrap());
            study.tell(&batch, tally.clone());
            study.tell(&batch, tally);
        }
    }
    study
}

/// Also checks what every proposal promises.
#[track_caller]
fn tuned(project: &Project, outcome: TuneOutcome) -> Proposal {
    let tuner = finished(Tuner::new(project, 1), project);
    let proposal = tuner.proposal();
    assert_eq!((proposal.outcome, tuner.phase()), (Some(outcome), TunePhase::Done), "{proposal:#?}");

    let parameters: Vec<_> = FreeParameter::all(project).into_iter().map(|(_, parameter)| parameter.unwrap()).collect();
    for change in &proposal.changes {
        match parameters.iter().find(|parameter| parameter.path == change.path) {
            Some(parameter) => assert_eq!((change.from, change.to), (parameter.value, parameter.snap(change.to))),
            None => assert!(proposal.scalings.iter().any(|own| {
                Scaling::of(&own.path).unwrap().settings(project, own.to).contains(&(change.path.clone(), change.to))
            })),
        }
    }
    let mut editor = Editor::new(project.clone());
    editor.apply(&proposal.edit()).unwrap();
    assert_eq!(finished(GoalCheck::new(editor.project()), editor.project()).judgements(), proposal.after);
    editor.undo();
    assert_eq!(**editor.project(), *project);
    proposal
}

fn changes(project: &Project, proposal: &Proposal) -> Vec<(String, f64)> {
    proposal.changes.iter().map(|own| (project.root().place(&own.path).to_string(), own.to)).collect()
}

/// The free parameters that are proposed for its goals.
fn proposed(project: &Project) -> Vec<String> {
    dotted(project, &finished(Influence::on_goals(project, &Target::all(project), 1), project).proposal(3))
}

fn freed(project: &Project, paths: &[String]) -> Project {
    with(project, json!({"free": paths.iter().map(|path| json!({"path": path})).collect::<Json>()}))
}
