//! The Spawn page's view state, and what it derives from the project.

use ballast_core::param::{Key, Param, Path};
use ballast_core::problem::Problem;
use ballast_core::spawn::{Metric, Spawn, assumptions, measured_findings, paths};
use ballast_core::study::FigureName;
use leptos::prelude::*;

use super::dock::Tab;
use super::logs::Logs;
use super::playback::Playback;
use super::study::{Measured, Study};
use super::timeline::TimelineView;
use crate::session::{Session, Setting, Shared, Workers, sample, set_if_changed};

/// The player model that the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenPlayer {
    pub key: Key,
    pub index: usize,
}

#[derive(Clone, Copy)]
pub struct Workbench {
    pub(super) session: Session,
    /// While the project has no spawn system this is the last one, so that views being taken down can still read it.
    pub(super) spawn: Memo<Shared<Spawn>>,
    pub(super) duration: Memo<f64>,
    wanted_player: RwSignal<Option<Key>>,
    /// `None` if there is nobody to simulate.
    pub(super) player: Memo<Option<ChosenPlayer>>,
    pub(super) study: Study,
    /// That player's latest results. They may be for an earlier state of the project.
    pub(super) measured: Memo<Option<Shared<Measured>>>,
    /// The same for the baseline.
    pub(super) ghost: Memo<Option<Shared<Measured>>>,
    pub(super) assumptions: Memo<Vec<&'static Param>>,
    pub problems: Memo<Vec<Problem>>,
    pub(super) playback: Playback,
    pub(super) view: TimelineView,
    pub(super) tab: RwSignal<Tab>,
    pub logs: Logs,
}

pub fn use_workbench() -> Workbench {
    expect_context()
}

impl Workbench {
    pub fn new(session: Session) -> Self {
        let spawn = Memo::new(move |last: Option<&Shared<Spawn>>| {
            let present = session.project().spawn.clone().map(Shared).or_else(|| last.cloned());
            present.or_else(|| sample().spawn.map(Shared)).expect("the sample has a spawn system")
        });
        let wanted_player = Setting::new("spawn.player", None).of_rows().signal(session);
        let player = Memo::new(move |_| {
            let players = session.project().spawn.as_ref()?.players.clone();
            let index = wanted_player
                .get()
                .and_then(|key| players.position(key))
                .unwrap_or(players.len().saturating_sub(1) / 2);
            Some(ChosenPlayer { key: players.key(index)?, index })
        });

        let workers = expect_context::<Workers>();
        let (study, pool) = (Study::new(session, spawn, player, workers), workers.pool());
        let measured = Memo::new(move |_| study.of(player.get()?.key));

        let tab = Setting::new("spawn.tab", Tab::Replay).signal(session);
        let bench = Self {
            session,
            spawn,
            duration: Memo::new(move |_| spawn.get().duration),
            wanted_player,
            player,
            study,
            measured,
            ghost: study.ghost(session, spawn, player, workers),
            assumptions: session.paced(move || {
                player.get().map(|player| assumptions(session.project().root(), player.key)).unwrap_or_default()
            }),
            problems: all_problems(session, measured),
            playback: Playback::new(session, spawn, player, study, pool),
            view: TimelineView::new(session),
            tab,
            logs: Logs::new(session, spawn, player, tab),
        };
        Effect::new(move || bench.follow_selection());
        bench
    }

    pub(super) fn choose_player(self, key: Key) {
        self.wanted_player.set(Some(key));
        if self.session.selection.get_untracked().is_some_and(|path| path.row_in(&paths::players()).is_some()) {
            self.session.select(Some(paths::players().row(key)));
        }
    }

    /// The name of a figure of the player that is shown.
    pub(super) fn figure(self, metric: Metric) -> Option<FigureName> {
        let player = self.spawn.get().players.get(self.player.get()?.index)?.id.clone();
        Some(FigureName::Spawn { player, phase: None, metric })
    }

    pub(super) fn player_path(self) -> Option<Path> {
        Some(paths::players().row(self.player.get()?.key))
    }

    /// Selecting in a player shows that player, and selecting a list shows its grid.
    fn follow_selection(self) {
        let Some(path) = self.session.selection.get() else { return };
        if let Some(key) = path.row_in(&paths::players()) {
            set_if_changed(self.wanted_player, Some(key));
        }
        if let Some(tab) = Tab::ALL.into_iter().find(|tab| tab.list().as_ref() == Some(&path)) {
            set_if_changed(self.tab, tab);
        }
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
        let of_goals = project.goal_problems();
        let own = project.problems().into_iter().filter(|problem| !of_goals.contains(problem)).collect();
        [own, project.spawn.as_ref().map(|spawn| spawn.pool_findings()).unwrap_or_default()].concat()
    });
    Memo::new(move |_| [from_project.get(), from_runs.get()].concat())
}
