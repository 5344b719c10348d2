//! The spawn system's findings, and the study that they rest on. Both go on whichever page is shown.

use ballast_core::param::Key;
use ballast_core::problem::Problem;
use ballast_core::project::System;
use ballast_core::spawn::{Spawn, measured_findings};
use leptos::prelude::*;

use super::study::{Measured, Study};
use crate::session::{Session, Setting, Shared};

/// The player model that the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenPlayer {
    pub key: Key,
    pub index: usize,
}

#[derive(Clone, Copy)]
pub struct Reviewer {
    pub spawn: Memo<Shared<Spawn>>,
    pub wanted_player: RwSignal<Option<Key>>,
    pub player: Memo<Option<ChosenPlayer>>,
    pub study: Study,
    pub measured: Memo<Option<Shared<Measured>>>,
    pub problems: Memo<Vec<Problem>>,
}

impl Reviewer {
    pub fn new(session: Session) -> Self {
        let spawn = session.design(|project| project.spawn.clone());
        let wanted_player = Setting::new("spawn.player", None).of_rows().signal(session);
        let player = Memo::new(move |_| {
            let players = session.project().spawn.as_ref()?.players.clone();
            let index = wanted_player
                .get()
                .and_then(|key| players.position(key))
                .unwrap_or(players.len().saturating_sub(1) / 2);
            Some(ChosenPlayer { key: players.key(index)?, index })
        });
        let study = Study::new(session, spawn, player);
        let measured = Memo::new(move |_| study.of(player.get()?.key));
        Self { spawn, wanted_player, player, study, measured, problems: all_problems(session, measured) }
    }
}

/// Findings from the runs are those of the last finished study, so that they do not flicker while one sharpens.
fn all_problems(session: Session, measured: Memo<Option<Shared<Measured>>>) -> Memo<Vec<Problem>> {
    let from_runs = Memo::new(move |before: Option<&Vec<Problem>>| match measured.get() {
        Some(measured) if measured.is_complete => measured_findings(&measured.spawn, &measured.summary),
        Some(_) => before.cloned().unwrap_or_default(),
        None => Vec::new(),
    });
    let from_project = session.paced(move || {
        let project = session.project();
        let of_pool = project.spawn.as_ref().map(|spawn| spawn.pool_findings()).unwrap_or_default();
        [System::Spawn.problems(&project).problems, project.loose_problems(), of_pool].concat()
    });
    Memo::new(move |_| [from_project.get(), from_runs.get()].concat())
}
