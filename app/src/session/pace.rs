//! Keeping a drag smooth. What is under the pointer follows in every frame; the other views take turns.

use leptos::prelude::*;

use super::Session;
use crate::platform::life::Life;

/// During a drag, a paced view is brought up to date once in this many frames.
const TURNS: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Pacer {
    turns: [Trigger; TURNS],
    dealt: StoredValue<usize>,
}

impl Pacer {
    pub(super) fn new(is_dragging: RwSignal<bool>) -> Self {
        let pacer = Self { turns: std::array::from_fn(|_| Trigger::new()), dealt: StoredValue::new(0) };
        Effect::new(move || _ = is_dragging.get().then(|| pacer.call(Life::here(), 0)));
        pacer
    }

    fn call(self, life: Life, turn: usize) {
        life.next_frame(move || {
            self.turns[turn].notify();
            self.call(life, (turn + 1) % TURNS);
        });
    }
}

/// One view's place in the round.
#[derive(Clone, Copy)]
pub struct Turn(Session, Trigger);

impl Turn {
    /// Runs `compute` within a memo or an effect, which then follows what it reads, or during a drag this turn.
    pub fn take<T>(self, compute: impl FnOnce() -> T) -> T {
        if !self.0.is_dragging() {
            return compute();
        }
        self.1.track();
        untrack(compute)
    }
}

impl Session {
    pub fn turn(self) -> Turn {
        let mut dealt = self.pacer.dealt.write_value();
        *dealt = (*dealt + 1) % TURNS;
        Turn(self, self.pacer.turns[*dealt])
    }

    /// A memo that follows a drag several times a second.
    pub fn paced<T: PartialEq + Send + Sync + 'static>(
        self,
        compute: impl Fn() -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        let turn = self.turn();
        Memo::new(move |_| turn.take(&compute))
    }

    /// A memo that keeps its value for as long as a drag lasts.
    pub fn held_while_dragging<T>(self, compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |before: Option<&T>| match (self.is_dragging(), before) {
            (true, Some(before)) => before.clone(),
            _ => compute(),
        })
    }
}
