//! A designer's table as the events of the spawn system, a row for each group of enemies.

mod columns;
mod group;
mod lengths;
mod schedule;
mod stages;
#[cfg(test)]
mod tests;
mod write;

pub(super) use columns::{fits, guess, has_heads, unfolded};
pub(super) use group::declared;
pub(super) use schedule::take;
pub(super) use stages::{following, rows};
pub(super) use write::{Timetable, hp_kept};

use super::import::{Destination, Term, Word};

pub(super) const WAVE: &str = "wave";
pub(super) const ENEMY: &str = "enemy";
const COUNT: &str = "count";
const INTERVAL: &str = "interval";
const START: &str = "start";
const DELAY: &str = "delay";
/// What is added to a start that is in whole minutes.
const SECONDS: &str = "start_seconds";
/// Whether a wave is timed, or follows the one before.
const TRIGGER: &str = "trigger";

/// The seconds that a wave lasts. With no start, the next comes when they are over.
const LENGTH: &str = "length";
/// The level that a row is of, in a table with several. Only one of them comes in.
pub(super) const STAGE: &str = "stage";

/// That of each enemy of the row, which is its own HP times the event's multiplier.
pub(super) const HP: &str = "hp";
/// Any number of columns, which are kept and not simulated.
pub(super) const KEPT: &str = "unmodelled";

/// Those that are not named above are fields of an event.
pub(super) const USES: [&str; 15] = [
    WAVE,
    ENEMY,
    COUNT,
    INTERVAL,
    START,
    SECONDS,
    TRIGGER,
    DELAY,
    LENGTH,
    "hp_multiplier",
    HP,
    "warning",
    "keep",
    STAGE,
    KEPT,
];

/// The field of an event whose declaration a use has.
fn field_of(name: &str) -> &str {
    match name {
        INTERVAL => "every",
        START | SECONDS => "at",
        TRIGGER => "start",
        LENGTH => DELAY,
        name => name,
    }
}

pub(super) fn reads_numbers(name: &str) -> bool {
    ![WAVE, ENEMY, TRIGGER, STAGE, KEPT].contains(&name)
}

pub(super) fn label(name: &str) -> Option<Term> {
    match name {
        WAVE => Some(Term::Word(Word::Wave)),
        COUNT => Some(Term::Word(Word::Heads)),
        HP => Term::field(&Destination::Roster.list(), HP),
        SECONDS => Some(Term::Word(Word::Seconds)),
        LENGTH => Some(Term::Word(Word::Length)),
        STAGE => Some(Term::Word(Word::Stage)),
        _ => Term::field(&Destination::Waves.list(), field_of(name)).filter(|_| USES.contains(&name)),
    }
}
