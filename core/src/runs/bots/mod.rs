//! The three players. They see only what a person would, and judge a card by its effects.

mod appraisal;
mod picks;
mod route;
mod tactics;

pub(super) use self::appraisal::Appraisal;
use super::{Action, Game, Model, Phase};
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
    pub fn choose(self, model: &Model, game: &Game) -> Option<Action> {
        match &game.phase {
            Phase::Over(_) => None,
            Phase::Fight(fight) => {
                let play = self.next_play(&model.fight_model, fight);
                Some(play.map_or(Action::EndTurn, |(slot, target)| Action::Play { slot, target }))
            }
            Phase::Job { jobs } => Some(Action::Take(game.bot_job(jobs))),
            Phase::Rest { .. } | Phase::Treasure { .. } => Some(Action::Leave),
            _ if self == Self::Random => {
                let actions = game.actions(model);
                actions.get(game.whim().below(actions.len() as u32) as usize).copied()
            }
            Phase::Map if self == Self::Search => route::best_route(model, game).map(Action::Go),
            Phase::Map => route::best_step(model, game).map(Action::Go),
            Phase::Reward { cards, .. } => Some(picks::reward(model, game, cards)),
            Phase::Shop { cards, relic } => Some(picks::purchase(model, game, cards, *relic)),
        }
    }
}

/// The first of the options with the highest score.
fn best<T>(options: impl Iterator<Item = (T, f64)>) -> Option<T> {
    options.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(option, _)| option)
}

#[cfg(test)]
mod tests;
