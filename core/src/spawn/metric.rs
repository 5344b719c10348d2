use super::simulator::Run;
use crate::metric::{amount, metrics, rate, share, signed};
use crate::param::Unit::{Duration, PerSecond, Plain, Seconds};
use crate::stats::{Figure, Moments};

metrics! {
    /// What is measured of each run.
    enum SpawnMetric {
        Survived = "survived" => rate().guided_by(Self::Seconds.name()).countered_by(Self::DamageTaken.name()),
        Seconds = "seconds" => amount(Duration),
        DamageTaken = "damage_taken" => amount(PerSecond),
        InBand = "in_band" => share(),
        Spawns = "spawns" => amount(Plain),
        Starved = "starved" => share(),
        PeakAlive = "peak_alive" => amount(Plain),
        LongestGap = "longest_gap" => amount(Seconds),
        EndBudget = "end_budget" => signed(Plain),
        Forced = "forced" => share(),
        IdleBroken = "idle_broken" => amount(Plain),
    }
}

impl SpawnMetric {
    /// Whether the metric also means something for one phase.
    pub fn is_by_phase(self) -> bool {
        !matches!(self, Self::LongestGap | Self::Seconds | Self::DamageTaken)
    }

    /// The metric of a run or a stretch of it, or `None` where it does not apply.
    pub(super) fn of(self, run: &Run) -> Option<f64> {
        let counts = &run.counts;
        let share = |part: u32, whole: u32| (whole > 0).then(|| f64::from(part) / f64::from(whole));
        let directed = |value: f64| run.budget.map(|_| value);

        match self {
            Self::Survived => (!run.stalled).then_some(f64::from(u8::from(!run.died))),
            Self::Seconds => Some(run.seconds),
            Self::InBand => share(counts.in_band, counts.ticks).filter(|_| run.has_target),
            Self::Spawns => directed(counts.spawns.into()),
            Self::Starved => share(counts.starved, counts.checks),
            Self::PeakAlive => Some(run.peak_alive.into()),
            Self::LongestGap => directed(run.longest_gap),
            Self::EndBudget => run.budget,
            Self::Forced => share(counts.forced, counts.checks),
            Self::IdleBroken => directed(counts.idle_broken.into()),
            Self::DamageTaken => (run.seconds > 0.0).then(|| run.harm / run.seconds),
        }
    }

    pub(super) fn figure(self, moments: &Moments) -> Option<Figure> {
        if self.is_rate() { moments.proportion() } else { moments.figure() }
    }
}
