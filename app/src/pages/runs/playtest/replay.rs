//! From a figure to the simulated run behind it.

use std::sync::Arc;

use ballast_core::project::System;
use ballast_core::runs::{Bot, Model, Phase, Playtest, Walk};
use ballast_core::systems::runs::Encounter;
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use crate::pages::runs::lab::Matchup;
use crate::pages::runs::survey::Answer;
use crate::pages::runs::{RunsState, View};
use crate::platform::life::Life;
use crate::platform::pool::Failure;
use crate::session::route::Page;
use crate::session::set_if_changed;

impl RunsState {
    /// Has a worker let the bot play from the position to the end. A later call takes this one's place.
    pub(super) fn play_on(self, life: Life, walk: Walk, bot: Bot, mut done: impl FnMut(Walk) + 'static) {
        let request = Request::PlayOn(Playtest { walk: Some(walk), ..Playtest::default() }.save(), bot);
        let take = move |reply: Result<Reply, Failure>| {
            let walk = reply.and_then(|reply| match reply {
                Reply::PlayedOn(saved) => Playtest::open(&saved).ok().and_then(|own| own.walk).ok_or(Failure),
                _ => Err(Failure),
            });
            walk.map_or_else(|failure| self.session.warn(failure.message()), &mut done);
        };
        self.saves.playing.set_value(Some(self.workers.pool().request(life, None, request, take)));
    }

    /// One of the runs that an answer rests on.
    fn behind(self, answer: &Answer, run: u32, done: impl FnMut(Walk) + 'static) {
        if let Some((bot, setup)) = answer.players() {
            let model = Arc::new(Model::new(answer.runs.0.clone()));
            self.play_on(Life::of_app(), Walk::new(model, setup.clone(), answer.seed, run), bot, done);
        }
    }

    pub(super) fn watch(self, walk: Walk) {
        self.saves.watch(Some(walk));
        self.session.select(None);
        self.view.set(View::Playtest);
        set_if_changed(self.session.page, Page::System(System::Runs));
    }

    /// Shows a run at the start of its last node.
    pub(in crate::pages::runs) fn replay_end(self, answer: &Answer, run: u32) {
        self.behind(answer, run, move |mut walk| {
            walk.seek(walk.entries().last().map_or(0, |entry| entry.0));
            self.watch(walk);
        });
    }

    /// Shows a run as it meets an encounter, or takes both sides to the fight lab.
    pub(in crate::pages::runs) fn visit(self, answer: &Answer, encounter: Encounter, is_lab: bool) {
        let runs = answer.runs.clone();
        self.behind(answer, encounter.example, move |mut walk| {
            seek_to(&mut walk, &encounter);
            if is_lab {
                self.matchup.set(Some(Matchup::of(&runs, walk.game(), walk.setup.ascension, &encounter.enemies)));
                self.view.set(View::Lab);
            } else {
                self.watch(walk);
            }
        });
    }
}

/// Goes to the start of the last such fight.
fn seek_to(walk: &mut Walk, encounter: &Encounter) {
    let sorted = |mut enemies: Vec<usize>| {
        enemies.sort_unstable();
        enemies
    };
    for (position, ..) in walk.entries().into_iter().rev().filter(|entry| entry.1 == encounter.act) {
        walk.seek(position);
        if let Phase::Fight(fight) = &walk.game().phase
            && sorted(fight.enemies().iter().map(|own| own.enemy).collect()) == sorted(encounter.enemies.clone())
        {
            return;
        }
    }
}
