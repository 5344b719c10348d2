//! From a figure to the simulated run behind it.

use std::sync::Arc;

use ballast_core::runs::{Bot, Model, Phase, Setup, Walk};
use ballast_core::study::runs::Encounter;
use leptos::prelude::*;

use crate::pages::runs::lab::Trial;
use crate::pages::runs::survey::Answer;
use crate::pages::runs::{Camp, View};

pub(super) fn played(model: Arc<Model>, bot: Bot, setup: Setup, seed: u32, run: u32) -> Walk {
    let mut walk = Walk::new(model, setup, seed, run);
    walk.extend(bot);
    walk
}

/// One of the runs that an answer rests on.
fn behind(answer: &Answer, run: u32) -> Option<Walk> {
    let (bot, setup) = answer.players()?;
    Some(played(Arc::new(Model::new(answer.runs.0.clone())), bot, setup.clone(), answer.seed, run))
}

impl Camp {
    pub(super) fn watch(self, walk: Walk) {
        self.saves.watch(Some(walk));
        self.session.select(None);
        self.view.set(View::Playtest);
    }

    /// Shows a run at the start of its last node.
    pub(in crate::pages::runs) fn replay_end(self, answer: &Answer, run: u32) {
        let Some(mut walk) = behind(answer, run) else { return };
        walk.seek(walk.entries().last().map_or(0, |entry| entry.0));
        self.watch(walk);
    }

    /// Shows a run as it meets an encounter, or takes both sides to the fight lab.
    pub(in crate::pages::runs) fn visit(self, answer: &Answer, encounter: &Encounter, is_lab: bool) {
        let Some(mut walk) = behind(answer, encounter.example) else { return };
        let sorted = |mut enemies: Vec<usize>| {
            enemies.sort_unstable();
            enemies
        };
        for (position, ..) in walk.entries().into_iter().rev().filter(|entry| entry.1 == encounter.act) {
            walk.seek(position);
            if let Phase::Fight(fight) = &walk.game().phase
                && sorted(fight.enemies().iter().map(|own| own.enemy).collect()) == sorted(encounter.enemies.clone())
            {
                break;
            }
        }

        if is_lab {
            self.trial.set(Some(Trial::of(&answer.runs, walk.game(), &encounter.enemies)));
            self.view.set(View::Lab);
        } else {
            self.watch(walk);
        }
    }
}
