//! How the bots play a fight.

use super::Bot;
use crate::runs::fight::{Arsenal, Fight, Observer};

impl Bot {
    /// A slot of the hand and a target, or `None` to end the turn. It depends on the fight alone.
    pub(crate) fn next_play(self, _arsenal: &Arsenal, _fight: &Fight) -> Option<(usize, usize)> {
        unimplemented!()
    }

    /// Plays to the end, exactly as [`Self::next_play`] would step by step.
    pub(crate) fn finish_fight(self, _arsenal: &Arsenal, _fight: &mut Fight, _observer: &mut impl Observer) {
        unimplemented!()
    }
}
