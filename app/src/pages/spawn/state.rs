//! The Spawn page's view state, and what it derives from the project.

use ballast_core::param::{Key, Param, Path, path};
use ballast_core::problem::Problem;
use ballast_core::project::FigureName;
use ballast_core::spawn::{Player, Spawn, SpawnMetric, assumptions};
use ballast_core::systems::spawn::WHOLE_RUN;
use leptos::prelude::*;

use super::dock::Tab;
use super::logs::Logs;
use super::playback::Playback;
use super::reviewer::{ChosenPlayer, Reviewer};
use super::study::{Measured, Study};
use super::timeline::TimelineView;
use crate::session::{Session, Setting, Shared, set_if_changed, use_lasting};

#[derive(Clone, Copy)]
pub struct SpawnState {
    pub(super) session: Session,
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
    pub(super) problems: Memo<Vec<Problem>>,
    pub(super) playback: Playback,
    pub(super) view: TimelineView,
    pub(super) tab: RwSignal<Tab>,
    pub(super) logs: Logs,
}

pub fn use_spawn_state() -> SpawnState {
    use_lasting(SpawnState::new)
}

impl SpawnState {
    fn new(session: Session) -> Self {
        let reviewer = use_lasting(Reviewer::new);
        let Reviewer { spawn, wanted_player, player, study, measured, problems } = reviewer;
        let tab = Setting::new("spawn.tab", Tab::Replay).signal(session);
        Self {
            session,
            spawn,
            duration: Memo::new(move |_| spawn.get().duration),
            wanted_player,
            player,
            study,
            measured,
            ghost: Study::ghost(session, reviewer),
            assumptions: session.paced(move || {
                player.get().map(|player| assumptions(session.project().root(), player.key)).unwrap_or_default()
            }),
            problems,
            playback: Playback::new(session, reviewer),
            view: TimelineView::new(session),
            tab,
            logs: Logs::new(session, reviewer, tab),
        }
    }

    pub(super) fn choose_player(self, key: Key) {
        self.wanted_player.set(Some(key));
        if self.session.selection.get_untracked().is_some_and(|path| path.row_in(&path!(Spawn.players)).is_some()) {
            self.session.select(Some(path!(Spawn.players[key])));
        }
    }

    /// The player model that is shown.
    pub(super) fn shown_player(self) -> Option<Player> {
        self.spawn.get().players.get(self.player.get()?.index).cloned()
    }

    /// The name of a figure of the player that is shown.
    pub(super) fn figure(self, metric: SpawnMetric) -> Option<FigureName> {
        WHOLE_RUN.figure(&[&self.shown_player()?.id], metric.name())
    }

    pub(super) fn player_path(self) -> Option<Path> {
        Some(path!(Spawn.players).row(self.player.get()?.key))
    }

    /// Selecting in a player shows that player, and selecting a list shows its grid.
    pub(super) fn follow(self, path: &Path) {
        if let Some(key) = path.row_in(&path!(Spawn.players)) {
            set_if_changed(self.wanted_player, Some(key));
        }
        if let Some(tab) = Tab::ALL.into_iter().find(|tab| tab.list().as_ref() == Some(path)) {
            set_if_changed(self.tab, tab);
        }
    }
}
