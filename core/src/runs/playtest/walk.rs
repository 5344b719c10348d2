//! A run with its history.

use std::sync::Arc;

use crate::param::List;
use crate::runs::{Action, Bot, Event, Game, Model, Room, Setup, Spot};

/// The actions between two games that are kept whole.
const STRIDE: usize = 64;
/// The latest events of a fight that the log holds.
pub(super) const MOST_EVENTS: usize = 5_000;
/// What a bot adds at once. It is five fights that each come just short of a stall.
const MOST_EXTENSION: usize = 100_000;

#[derive(Clone)]
struct History {
    actions: Vec<Action>,
    /// The game at every multiple of [`STRIDE`], from 0.
    games: Vec<Arc<Game>>,
    entries: Vec<(usize, u32, u32, Room)>,
}

impl History {
    fn truncate(&mut self, position: usize) {
        self.actions.truncate(position);
        self.games.truncate(position / STRIDE + 1);
        self.entries.truncate(self.entries.partition_point(|entry| entry.0 <= position));
    }
}

/// The run at one position.
#[derive(Clone)]
struct Moment {
    position: usize,
    game: Game,
    log: Vec<Event>,
}

impl Moment {
    /// `None`, with no change, for an action that is not allowed.
    fn advance(&mut self, model: &Model, action: Action) -> Option<()> {
        let earlier = self.log.len();
        self.game.step(model, action, &mut self.log, &mut |_| {})?;
        self.position += 1;

        if let Action::Go(_) = action {
            self.log.drain(..earlier);
        } else if self.log.len() > 2 * MOST_EVENTS {
            self.log.drain(..self.log.len() - MOST_EVENTS);
        }
        Some(())
    }
}

/// A run with its history. It keeps the design with which it began. A clone is cheap.
#[derive(Clone)]
pub struct Walk {
    pub model: Arc<Model>,
    pub setup: Setup,
    pub seed: u32,
    pub run: u32,
    history: Arc<History>,
    now: Arc<Moment>,
}

impl Walk {
    pub fn new(model: Arc<Model>, setup: Setup, seed: u32, run: u32) -> Self {
        let game = Game::new(&model, &setup, seed, run);
        let history = History { actions: Vec::new(), games: vec![Arc::new(game.clone())], entries: Vec::new() };
        let now = Moment { position: 0, game, log: Vec::new() };
        Self { model, setup, seed, run, history: Arc::new(history), now: Arc::new(now) }
    }

    /// The game after [`Self::position`] actions.
    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The whole history, including what lies ahead of the position.
    pub fn actions(&self) -> &[Action] {
        &self.history.actions
    }

    pub fn position(&self) -> usize {
        self.now.position
    }

    /// A position beyond the history is its end.
    pub fn seek(&mut self, position: usize) {
        let History { actions, games, entries } = &*self.history;
        let position = position.min(actions.len());

        // The log needs the present node from its start, but every action of a fight adds an event to it.
        let entered = entries.iter().rfind(|entry| entry.0 <= position).map_or(0, |entry| entry.0 - 1);
        let kept = entered.max(position.saturating_sub(2 * MOST_EVENTS)) / STRIDE;
        if !(kept * STRIDE..=position).contains(&self.now.position) {
            self.now = Arc::new(Moment { position: kept * STRIDE, game: Game::clone(&games[kept]), log: Vec::new() });
        }

        let now = Arc::make_mut(&mut self.now);
        for action in &actions[now.position..position] {
            now.advance(&self.model, *action);
        }
    }

    /// The position at which each node of the history has just been entered, with its act and its row.
    pub fn entries(&self) -> Vec<(usize, u32, u32, Room)> {
        self.history.entries.clone()
    }

    pub(super) fn has_nodes_ahead(&self) -> bool {
        self.history.entries.last().is_some_and(|entry| entry.0 > self.position())
    }

    /// What has happened in the present fight, or in the one that has just ended, with that fight's enemies. Of a
    /// very long fight it has the last 5,000 events.
    pub fn log(&self) -> (&[Event], &[usize]) {
        let log = &self.now.log;
        (&log[log.len().saturating_sub(MOST_EVENTS)..], &self.game().enemies)
    }

    /// Drops what lay ahead. False, with no change, for an action that is not allowed.
    pub fn act(&mut self, action: Action) -> bool {
        let now = Arc::make_mut(&mut self.now);
        // A boss's node with nobody in it leads straight to the next map, so the node is looked up first.
        let is_entered = |spot: &Spot| action == Action::Go(spot.column);
        let node = now.game.ways().find(is_entered).map(|spot| (now.game.act, spot.row, now.game.map.room(spot)));
        if now.advance(&self.model, action).is_none() {
            return false;
        }

        let history = Arc::make_mut(&mut self.history);
        history.truncate(now.position - 1);
        history.actions.push(action);
        history.entries.extend(node.map(|(act, row, room)| (now.position, act, row, room)));
        if now.position.is_multiple_of(STRIDE) {
            history.games.push(Arc::new(now.game.clone()));
        }
        true
    }

    /// Drops what lay ahead, and lets a bot play from here to the end, or for 100,000 actions. The position stays.
    pub fn extend(&mut self, bot: Bot) {
        let here = self.now.clone();
        for _ in 0..MOST_EXTENSION {
            if !bot.choose(&self.model, self.game()).is_some_and(|action| self.act(action)) {
                break;
            }
        }
        self.now = here;
    }

    /// The same moves up to the position under another design, for as long as they are allowed. `None` if the class
    /// is gone.
    pub(super) fn redesigned(&self, model: Arc<Model>) -> Option<Self> {
        let (old, new) = (&self.model.runs, &model.runs);
        let class = |at| counterpart(at, &old.classes, &new.classes, |class| &class.id);
        let unlock = |at: &usize| counterpart(*at, &old.unlocks, &new.unlocks, |unlock| &unlock.id);
        let setup = Setup {
            class: class(self.setup.class)?,
            ascension: self.setup.ascension.min(new.ascension.len() as u32),
            unlocks: self.setup.unlocks.iter().filter_map(unlock).collect(),
            job: self.setup.job.and_then(class),
            extra_card: self.setup.extra_card.and_then(|at| counterpart(at, &old.cards, &new.cards, |card| &card.id)),
        };

        let mut walk = Self::new(model, setup, self.seed, self.run);
        walk.follow(self.actions()[..self.position()].iter().copied());
        Some(walk)
    }

    /// Acts up to the first action that is not allowed.
    pub(super) fn follow(&mut self, actions: impl Iterator<Item = Action>) {
        for action in actions {
            if !self.act(action) {
                break;
            }
        }
    }
}

/// The position in a new list of the row with the same id. Where several have it, one that has not moved is meant.
fn counterpart<T>(at: usize, old: &List<T>, new: &List<T>, id: fn(&T) -> &String) -> Option<usize> {
    let wanted = id(old.get(at)?);
    let is_same = |row: &T| id(row) == wanted;
    if new.get(at).is_some_and(is_same) { Some(at) } else { new.iter().position(is_same) }
}
