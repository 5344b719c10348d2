//! Waves that stand out in the timetable, and those that the run is too short for.

use crate::curve::Spline;
use crate::math::SLACK;
use crate::order::Order;
use crate::param::{Key, Unit, path};
use crate::problem::{Code, Problem};
use crate::spawn::summary::Amount;
use crate::spawn::{Event, EventSummary, Planned, Spawn, Summary};

/// A wave is out of line when its hit points are this many times those of both neighbours, or that fraction of them.
const OUT_OF_LINE: f64 = 3.0;
/// The HP scale is read at up to this many moments of a repeating event.
const MOST_READINGS: u32 = 64;
/// A wave is late if this share of the runs ends before it.
const OFTEN_MISSED: f64 = 0.05;

/// An event, or the events of one wave together. Then it goes by the one with the most hit points.
#[derive(Clone, Copy)]
struct Wave<'a> {
    key: Key,
    event: &'a Event,
    amount: Amount,
    /// Its first and last firing, or the earliest that they can be.
    span: (f64, f64),
    is_span_known: bool,
}

impl<'a> Wave<'a> {
    /// `None` if one of its events has spawned an unknown amount.
    fn of(events: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        let events: Vec<_> = events.collect::<Option<_>>()?;
        let (firsts, lasts) = (events.iter().map(|own| own.span.0), events.iter().map(|own| own.span.1));
        Some(Self {
            amount: Amount {
                heads: events.iter().map(|own| own.amount.heads).sum(),
                hp: events.iter().map(|own| own.amount.hp).sum(),
            },
            span: (firsts.reduce(f64::min)?, lasts.reduce(f64::max)?),
            is_span_known: events.iter().all(|own| own.is_span_known),
            ..*events.iter().max_by(|a, b| a.amount.hp.total_cmp(&b.amount.hp))?
        })
    }
}

impl Spawn {
    /// What an event spawns, unless that depends on how the fight goes.
    fn planned_amount(&self, event: &Event, planned: Planned, scale: &Spline) -> Option<Amount> {
        let Some(enemy) = self.enemy_index(&event.enemy) else { return Some(Amount { heads: 0.0, hp: 0.0 }) };
        let heads = f64::from(event.count) * f64::from(planned.firings);
        let is_scale_level = self.hp_scale.keys.iter().all(|key| key.y == self.hp_scale.keys[0].y);
        let may_fill_the_cap = event.every.is_some() && heads > f64::from(self.max_alive);
        if event.keep.is_some() || may_fill_the_cap || planned.awaits_clearing && !is_scale_level {
            return None;
        }

        let readings = planned.firings.clamp(1, MOST_READINGS);
        let step = (planned.last - planned.first) / f64::from(readings.max(2) - 1);
        let scales = (0..readings).map(|index| scale.at(planned.first + step * f64::from(index)).max(0.0));
        let hp = self.enemies[enemy].hp * event.hp_multiplier * scales.sum::<f64>() / f64::from(readings);
        Some(Amount { heads, hp: heads * hp })
    }

    /// The waves of which enough is known, in the order of their starts. What was `seen` goes before what is planned.
    /// A single enemy is a boss, not a wave.
    fn waves(&self, seen: Option<&[EventSummary]>) -> Vec<Wave<'_>> {
        let scale = self.hp_scale.spline();
        let events = self.events.keyed().zip(self.planned_events()).enumerate();
        let events = events.map(|(index, ((key, event), planned))| {
            let seen = seen.and_then(|seen| seen.get(index));
            let amount = seen.and_then(|seen| seen.amount).or_else(|| self.planned_amount(event, planned, &scale));
            let first = if planned.awaits_clearing { seen.and_then(|seen| seen.first_firing) } else { None };
            let is_span_known = !planned.awaits_clearing || first.is_some();
            let first = first.map_or(planned.first, |first| first.mean);
            let span = (first, first + planned.last - planned.first);
            let amount = amount.filter(|_| is_span_known || seen.is_none());
            (event.same_wave, amount.map(|amount| Wave { key, event, amount, span, is_span_known }))
        });

        let events: Vec<_> = events.collect();
        let waves = events.chunk_by(|_, (same_wave, _)| *same_wave);
        let waves = waves.filter_map(|events| Wave::of(events.iter().map(|(_, own)| *own)));
        let mut waves: Vec<_> = waves.filter(|wave| wave.amount.heads > 1.0 && wave.amount.hp > 0.0).collect();
        waves.order_by(|a, b| a.span.0.total_cmp(&b.span.0));
        waves
    }

    /// A gentle first wave and a hard last one are what designers intend.
    pub(super) fn waves_out_of_line(&self, seen: Option<&[EventSummary]>) -> Vec<Problem> {
        let waves = self.waves(seen);
        let Some(last) = waves.len().checked_sub(1).filter(|last| *last >= 2) else { return Vec::new() };

        let neighbours = |index: usize| match index {
            0 => [1, 2],
            _ if index == last => [last - 1, last - 2],
            _ => [index - 1, index + 1],
        };
        let dwarfs = |one: usize, other: usize| waves[one].amount.hp > waves[other].amount.hp * OUT_OF_LINE;
        let is_hard = |index: usize| index < last && neighbours(index).iter().all(|other| dwarfs(index, *other));
        // A wave that is small only beside one that is out of line is not at fault.
        let is_easy =
            |index: usize| index > 0 && neighbours(index).iter().all(|other| dwarfs(*other, index) && !is_hard(*other));

        let findings = (0..=last).filter(|index| is_hard(*index) || is_easy(*index)).map(|index| {
            let (wave, [left, right]) = (&waves[index], neighbours(index).map(|other| &waves[other]));
            let usual_multiplier = (left.event.hp_multiplier * right.event.hp_multiplier).sqrt();
            let is_multiplier_odd = !(0.5..=2.0).contains(&(wave.event.hp_multiplier / usual_multiplier));
            let field = if is_multiplier_odd { Event::hp_multiplier } else { Event::count };
            let path = path!(Spawn.events[wave.key]).field(field);

            Problem { span: wave.is_span_known.then_some(wave.span), ..Problem::new(Code::WaveOutOfLine, path) }
                .text("name", self.enemy_title(&wave.event.enemy))
                .number("hp", wave.amount.hp, Unit::Plain)
                .number("left", left.amount.hp, Unit::Plain)
                .number("right", right.amount.hp, Unit::Plain)
        });
        findings.collect()
    }

    /// Events that still wait for a clearing when time is up. One that is planned past the end has a problem already.
    pub(super) fn late_waves(&self, summary: &Summary) -> Vec<Problem> {
        let events = self.events.keyed().zip(self.planned_events()).zip(&summary.events);
        let findings = events.filter_map(|(((key, event), planned), seen)| {
            let share = f64::from(seen.missed) / f64::from(summary.runs);
            (planned.awaits_clearing && planned.first <= self.duration + SLACK && share >= OFTEN_MISSED).then(|| {
                let finding = Problem::new(Code::WaveTooLate, path!(Spawn.events[key]));
                finding.text("name", self.enemy_title(&event.enemy)).number("share", share, Unit::Share)
            })
        });
        findings.collect()
    }
}
