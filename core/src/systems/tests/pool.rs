//! A study, driven as an unreliable pool of workers drives it.

use proptest::prelude::*;
use proptest::sample::Index;

use crate::project::Project;
use crate::study::{Batch, Runner, Simulation, Study, Survey};

/// What a pool may do next. An index picks one of the batches that are out.
#[derive(Clone, Debug)]
pub(crate) enum Move {
    Ask(u32),
    Reply(Index),
    Abandon(Index),
    /// The batch is given back, but its reply still comes later.
    TimeOut(Index),
}

pub(crate) fn moves() -> impl Strategy<Value = Vec<Move>> {
    let step = prop_oneof![
        4 => prop_oneof![0..4u32, 0..100u32].prop_map(Move::Ask),
        3 => any::<Index>().prop_map(Move::Reply),
        1 => any::<Index>().prop_map(Move::Abandon),
        1 => any::<Index>().prop_map(Move::TimeOut),
    ];
    prop::collection::vec(step, 0..80)
}

/// As a worker would get it.
pub(super) fn posted<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

/// What is left after the moves is made in the smallest batches. Each reply brings an earlier one again.
pub(crate) fn shared<S: Simulation>(mut study: Survey<S>, moves: &[Move]) -> Survey<S> {
    let (mut runner, mut out, mut told) = (Runner::new(Project::of(study.design.clone()), None), vec![], vec![]);
    let mut reply = |study: &mut Survey<S>, batch: Batch| {
        let tally = posted(&runner.run(&posted(&batch)).unwrap());
        study.tell(&batch, tally.clone());
        told.push((batch, tally));
        let (batch, tally) = &told[told.len() / 2];
        study.tell(batch, tally.clone());
    };

    for step in moves {
        match step {
            Move::Ask(effort) => out.extend(study.ask(*effort)),
            _ if out.is_empty() => {}
            Move::Reply(pick) => reply(&mut study, out.swap_remove(pick.index(out.len()))),
            Move::Abandon(pick) => study.give_back(&out.swap_remove(pick.index(out.len()))),
            Move::TimeOut(pick) => study.give_back(pick.get(&out)),
        }
    }
    while let Some(batch) = out.pop().or_else(|| study.ask(1)) {
        reply(&mut study, batch);
    }
    assert!(study.is_done());
    study
}
