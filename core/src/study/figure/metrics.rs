//! The last parts of the names of figures, but for those that a system has of its own.

use crate::affix::Odds;
use crate::param::{Unit, choices};

choices! {
    /// Counts of entries, but for the excess.
    enum BudgetMetric {
        Over = "over",
        Under = "under",
        /// Over or under.
        Outside = "outside",
        Unchecked = "unchecked",
        /// The sum of the distances by which ratios lie beyond the tolerance.
        Excess = "excess",
    }
}

choices! {
    enum EntryMetric {
        Ratio = "ratio",
        Budget = "budget",
        Expected = "expected",
    }
}

choices! {
    /// In the order of [`Duel::measures`](crate::budget::Duel::measures).
    enum DuelMetric {
        HitsToKill = "hits_to_kill",
        TimeToKill = "time_to_kill",
        HitsToDie = "hits_to_die",
        TimeToDie = "time_to_die",
    }
}

choices! {
    enum WallMetric {
        /// The DPS multiplier that clears it just in time.
        Needed = "needed",
        /// The legal builds that clear it, which include those that overflow.
        Clearing = "clearing",
        Overflowing = "overflowing",
    }
}

choices! {
    enum BuildMetric {
        Headroom = "headroom",
        Dps = "dps",
        Toughness = "toughness",
        Economy = "economy",
        ClearTime = "clear_time",
    }
}

choices! {
    /// The axes' multipliers, and then the shares in the order in which a roll reports them.
    enum RollMetric {
        Dps = "dps",
        Toughness = "toughness",
        Economy = "economy",
        Clears = "clears",
        Overflows = "overflows",
        DpsRunaway = "dps_runaway",
        ToughnessRunaway = "toughness_runaway",
        EconomyRunaway = "economy_runaway",
        Runaway = "runaway",
    }
}

impl RollMetric {
    pub fn unit(self) -> Unit {
        if self <= Self::Economy { Unit::Factor } else { Unit::Share }
    }
}

choices! {
    enum OddsMetric {
        Chance = "chance",
        Rerolls = "rerolls",
        Half = "half",
        NineTenths = "nine_tenths",
        Pp = "pp",
        Levels = "levels",
        Gold = "gold",
    }
}

impl OddsMetric {
    pub fn of(self, odds: &Odds) -> Option<f64> {
        Some(match self {
            Self::Chance => odds.chance,
            Self::Rerolls => odds.rerolls,
            Self::Half => odds.rerolls_for_half,
            Self::NineTenths => odds.rerolls_for_nine_tenths,
            Self::Pp => odds.pp,
            Self::Levels => odds.levels_forgone?,
            Self::Gold => odds.gold,
        })
    }
}

choices! {
    enum EncounterMetric {
        /// The share of all runs that end in it.
        Ends = "ends",
        /// The share of its fights that are lost.
        Lost = "lost",
        HpLost = "hp_lost",
    }
}

choices! {
    enum FightMetric {
        Won = "won",
        HpLost = "hp_lost",
        Turns = "turns",
    }
}

choices! {
    /// Of a career's last run, and then the shares of careers that have reached a milestone by then.
    enum CareerMetric {
        Won = "won",
        Souls = "souls",
        Unlocks = "unlocks",
        Ascension = "ascension",
        FirstVictory = "first_victory",
        EveryUnlock = "every_unlock",
    }
}
