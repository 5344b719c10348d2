//! Figures, goals, trials, sweeps and the tuner, on the sample.

mod goals;
mod sweeps;
mod trials;
mod tuning;

use serde_json::json;

use super::{Dial, Experiment, FigureName, GoalCheck, GoalStatus, TrialRunner};
use crate::param::Json;
use crate::project::Project;
use crate::rng::{Purpose, Stream};
use crate::testing::{path, starfall, with};

#[track_caller]
fn name(dotted: &str) -> FigureName {
    FigureName::parse(dotted).unwrap_or_else(|| panic!("no {dotted}"))
}

fn dotted(project: &Project, dials: &[Dial]) -> Vec<String> {
    dials.iter().map(|dial| project.root().place(&dial.path).to_string()).collect()
}

fn task(goals: Json, free: Json) -> Project {
    with(&starfall(), json!({"goals": goals, "free": free}))
}

fn dial(project: &Project, dotted: &str) -> Dial {
    Dial::at(project, &path(project, dotted)).unwrap()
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
