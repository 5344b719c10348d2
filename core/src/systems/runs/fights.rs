//! The tally of the fight lab.

use super::meter::Meter;
use super::parts::{Outcomes, span};
use super::{Distribution, Duel, FightReport};
use crate::rng::{Purpose, Stream};
use crate::runs::{Bot, Fight, Lineup, Outcome};
use crate::stats::{Counts, Sums, tallies};

const MOST_BINS: u64 = 60;

tallies! {
    struct Values {
        sums: Sums,
        counts: Counts,
    }

    pub(super) struct Fights {
        outcomes: Outcomes,
        hp_lost: Values,
        turns: Values,
    }
}

impl Values {
    fn add(&mut self, value: i64) {
        self.sums.add(value);
        self.counts.add(value);
    }

    fn report(&self) -> Option<Distribution> {
        let values = self.counts.values();
        let (least, most) = (values.first()?.0, values.last()?.0);
        let width = (most.abs_diff(least) + 1).div_ceil(MOST_BINS) as i64;

        let mut counts = vec![0; ((most - least) / width + 1) as usize];
        values.iter().for_each(|(value, times)| counts[((value - least) / width) as usize] += times);
        let bins = (0..).zip(counts).map(|(bin, count)| {
            let from = least + bin * width;
            (from as f64, (from + width) as f64, f64::from(count) / f64::from(self.sums.count()))
        });
        Some(Distribution { mean: self.sums.figure()?, span: span(&self.counts)?, bins: bins.collect() })
    }
}

impl Fights {
    pub(super) fn play(&mut self, meter: &mut Meter, bot: Bot, duel: &Duel, index: u32) {
        let Duel { hp, ref deck, ref relics, ref enemies, act, ascension } = *duel;
        let (fight_model, hp) = (&meter.model.fight_model, hp.max(0));
        let lineup = Lineup { hp, max_hp: hp, deck, relics, enemies, act: act.max(1), ascension };
        let mut fight = Fight::new(fight_model, &lineup, Stream::new(meter.seed, index, Purpose::Fight), &mut ());
        bot.finish_fight(fight_model, &mut fight, &mut ());

        meter.count_fight(bot, fight.turn());
        self.outcomes.add(fight.outcome().unwrap_or(Outcome::Lost));
        self.hp_lost.add((hp - fight.player().hp.max(0)).into());
        self.turns.add(fight.turn().into());
    }

    pub(super) fn report(&self) -> Option<FightReport> {
        Some(FightReport {
            won: self.outcomes.won(),
            hp_lost: self.hp_lost.report()?,
            turns: self.turns.report()?,
            stalls: self.outcomes.stalls(),
        })
    }
}
