//! The last parts of the names of a budget's and the affixes' figures.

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
