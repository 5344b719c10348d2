//! Figures, goals, trials, sweeps and the tuner, on the sample.

mod goals;
mod influence;
mod obstacles;
mod sweeps;
mod trials;
mod tuning;

use serde_json::json;

use super::{
    Dial, Experiment, FigureName, GoalCheck, GoalStatus, Influence, Proposal, Scaling, Target, TrialRunner,
    TuneOutcome, TunePhase, Tuner,
};
use crate::editor::Editor;
use crate::param::Json;
use crate::project::Project;
use crate::rng::{Purpose, Stream};
use crate::testing::{path, starfall, with};

#[track_caller]
fn name(dotted: &str) -> FigureName {
    FigureName::parse(dotted).unwrap_or_else(|| panic!("no {dotted}"))
}

fn dotted(project: &Project, dials: &[Dial]) -> Vec<String> {
    dials.iter().map(|dial| Dial::dotted(project, &dial.path)).collect()
}

fn task(goals: Json, free: Json) -> Project {
    with(&starfall(), json!({"goals": goals, "free": free}))
}

fn dial(project: &Project, dotted: &str) -> Dial {
    Dial::at(project, &Dial::find(project, dotted).unwrap()).unwrap()
}

fn finished<E: Experiment>(experiment: E, project: &Project) -> E {
    let experiment = experiment.finish(&mut TrialRunner::new(project.clone(), None));
    assert!(experiment.is_done());
    experiment
}

/// Drives it as an unreliable pool does: batches of any size, as messages, that come back late, twice or never.
fn jostled<E: Experiment>(mut experiment: E, input: &str, seed: u32) -> E {
    fn posted<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
        postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
    }
    let (mut runner, mut luck) = (TrialRunner::open(input).unwrap(), Stream::new(seed, 0, Purpose::Whim));
    let mut out = Vec::new();
    while !experiment.is_done() {
        out.extend((0..luck.below(3)).map_while(|_| experiment.ask(luck.between(1, 60))));
        if out.is_empty() {
            out.push(experiment.ask(20).expect("one that is not done has work"));
        }
        let batch = out.swap_remove(luck.below(out.len() as u32) as usize);
        let fate = luck.below(10);
        if fate < 2 {
            experiment.give_back(&batch);
        }
        if fate > 0 {
            let tally = posted(&runner.run(&posted(&batch)));
            experiment.tell(&batch, tally.clone());
            experiment.tell(&batch, tally);
        }
    }
    experiment
}

/// Also checks what every proposal promises.
#[track_caller]
fn tuned(project: &Project, outcome: TuneOutcome) -> Proposal {
    let tuner = finished(Tuner::new(project, 1), project);
    let proposal = tuner.proposal();
    assert_eq!((proposal.outcome, tuner.phase()), (Some(outcome), TunePhase::Done), "{proposal:#?}");

    let dials: Vec<_> = Dial::free(project).into_iter().map(|(_, dial)| dial.unwrap()).collect();
    for change in &proposal.changes {
        match dials.iter().find(|dial| dial.path == change.path) {
            Some(dial) => assert_eq!((change.from, change.to), (dial.value, dial.snap(change.to))),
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
