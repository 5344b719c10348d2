//! The three players. They see only what a person would, and judge a card by its effects.

mod tactics;

use super::{Action, Game, Model};
use crate::param::choices;

choices! {
    enum Bot {
        Random = "random",
        Greedy = "greedy",
        Search = "search",
    }
}

impl Bot {
    /// The next action, or `None` when the run is over. It depends on the game alone, so stepping through a run with
    /// this gives the run that a study tallied.
    pub fn choose(self, _model: &Model, _game: &Game) -> Option<Action> {
        unimplemented!()
    }
}
