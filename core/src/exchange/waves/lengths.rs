//! Waves that say how long they last.

use super::group::{self, Group};
use super::{DELAY, LENGTH, START, TRIGGER};
use crate::exchange::import::{Plan, Task};
use crate::math::tidy;
use crate::spawn::{Spawn, Start};

/// Whether each wave starts when the one before it is over.
pub(super) fn are_chained(plan: &Plan) -> bool {
    plan.column_of(LENGTH).is_some() && plan.column_of(START).or(plan.column_of(TRIGGER)).is_none()
}

/// Gives the groups the starts and ends that their lengths come to. The first that has a start keeps it. An end is the
/// last tick of its wave, so that a repeat does not meet the next wave's first.
pub(super) fn time(groups: &mut [Group], plan: &Plan, tick: f64) {
    let (mut start, mut end) = (0.0, None);
    for group in groups {
        let number = |name| group.numbers.get(name).copied();
        if !are_chained(plan) {
            start = number(START).unwrap_or(start);
        } else if !group.continues {
            let after = |end: f64| tidy(end + number(DELAY).unwrap_or(0.0));
            start = end.map_or_else(|| number(START).unwrap_or(after(0.0)), after);
        }
        let own = number(LENGTH).map(|length| start + length);
        end = own.or(end.filter(|_| group.continues)).or(are_chained(plan).then_some(start));
        group.numbers.extend(are_chained(plan).then_some((START, start)));
        let until = end.filter(|end| *end > start).or(group.until).map(|end| tidy(end - tick).max(start));
        group.until = if plan.count_repeats { until } else { end.filter(|end| *end > start).or(group.until) };
    }
}

/// When the last wave is over, if the table has lengths.
pub(super) fn end(task: Task, tick: f64) -> Option<f64> {
    task.plan.column_of(LENGTH)?;
    let groups = group::read(task.table, task.plan, tick, &mut Default::default());
    groups.iter().filter(|own| own.numbers.contains_key(LENGTH)).filter_map(|own| own.until).reduce(f64::max)
}

/// That of the wave of the event at `index`: until the next comes, or else until its repeats end.
pub(super) fn length_of(spawn: &Spawn, index: usize, plan: &Plan) -> Option<f64> {
    let first = &spawn.events[(0..=index).rfind(|at| !spawn.events[*at].same_wave).unwrap_or(0)];
    let next = (index + 1..spawn.events.len()).map(|at| &spawn.events[at]).find(|event| !event.same_wave);
    let next = next.filter(|next| are_chained(plan) && next.start == Start::At).map(|next| next.at - next.delay);
    let last = spawn.events[index].until.filter(|_| plan.count_repeats).map(|until| until + spawn.tick);
    let end = next.or(last).filter(|end| first.start == Start::At && *end >= first.at)?;
    Some(tidy(end - first.at))
}
