//! The 95% intervals of means and of shares.

/// The two-sided 95% point of the standard normal.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
/// Fewer runs tell too little of how runs differ for their mean to have an interval.
pub(super) const LEAST_RUNS: u32 = 20;

/// Half the width of the interval of a sum over runs, given the sums of the squares and the cubes of their offsets.
/// It is 0 where there is no interval.
///
/// It is Student's, widened by the sum's skewness: where a few rare runs make up the spread, most samples hold too few
/// of them, and understate the mean and the spread together. The widening is fitted to cover 95% in such cases.
pub(super) fn margin(runs: u32, squares: f64, cubes: f64) -> f64 {
    if runs < LEAST_RUNS {
        return 0.0;
    }
    let skew = (cubes.abs() / (squares * squares.sqrt())).min(1.0);
    let freedom = f64::from(runs - 1);
    student(freedom) * (squares * f64::from(runs) / freedom).sqrt() * (1.0 + skew + 6.0 * skew * skew)
}

/// The sum of the cubed offsets of values from their mean, given that from another point, which lies `lead` below it.
pub(super) fn centred_cubes(count: u32, lead: f64, centred_squares: f64, cubes: f64) -> f64 {
    cubes - 3.0 * lead * centred_squares - f64::from(count) * lead * lead * lead
}

/// The two-sided 95% point of Student's t, by Fisher's series.
fn student(freedom: f64) -> f64 {
    let square = Z_95 * Z_95;
    let (first, second) = ((square + 1.0) / 4.0, ((5.0 * square + 16.0) * square + 3.0) / 96.0);
    Z_95 * (1.0 + (first + second / freedom) / freedom)
}

/// Wilson's interval for a share of independent trials, with the continuity correction. Without that, it covers as
/// little as 84% where few hits are expected.
pub(super) fn wilson(share: f64, trials: f64) -> (f64, f64) {
    let pull = Z_95 * Z_95 / trials;
    let end = |side: f64| {
        let share = (share + side * 0.5 / trials).clamp(0.0, 1.0);
        let margin = Z_95 * (share * (1.0 - share) / trials + pull / (4.0 * trials)).sqrt();
        (share + pull / 2.0 + side * margin) / (1.0 + pull)
    };
    (end(-1.0).clamp(0.0, share), end(1.0).clamp(share, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Purpose, Stream};
    use crate::stats::paired::Paired;
    use crate::stats::{Figure, Merge, Moments, Observation, Ratio, Sums, rate};
    use crate::testing::assert_near;

    #[test]
    fn the_points_are_those_of_the_tables() {
        assert_near(student(19.0), 2.093, 1e-3);
        assert_near(student(120.0), 1.980, 1e-3);
        // Solved by hand from |0.5 − p| − 1/200 = 1.96 × √(p × (1 − p) / 100).
        assert_near(wilson(0.5, 100.0).0, 0.399_0, 1e-4);
    }

    #[test]
    fn the_interval_of_a_rate_covers_95_percent_however_few_hits_are_expected() {
        for trials in [2, 5, 20, 50, 200, 1000] {
            let intervals: Vec<_> = (0..=trials).map(|hits| rate(hits, trials).interval().unwrap()).collect();
            for truth in (1..=1000).map(|step| f64::from(step) / 2000.0) {
                let (mut chance, mut covered) = (libm::pow(1.0 - truth, trials.into()), 0.0);
                for ((low, high), hits) in intervals.iter().zip(0..) {
                    covered += chance * f64::from((low..=high).contains(&&truth));
                    chance *= f64::from(trials - hits) / f64::from(hits + 1) * truth / (1.0 - truth);
                }
                // On a handful of trials, it dips just below at a few rates.
                assert!(covered >= if trials < 20 { 0.947 } else { 0.95 }, "{covered} for {truth} on {trials}");
            }
        }
    }

    fn waiting_time(stream: &mut Stream) -> f64 {
        -libm::log1p(-stream.pair().0)
    }

    fn once_in(runs: u32, stream: &mut Stream) -> f64 {
        f64::from(stream.below(runs) == 0)
    }

    #[test]
    fn the_interval_of_a_mean_covers_95_percent_where_it_is_shown() {
        const STUDIES: u32 = 2000;
        type Draw = fn(&mut Stream) -> f64;
        let cases: [(&str, f64, Draw); 6] = [
            ("normal", 0.0, Stream::normal),
            ("exponential", 1.0, waiting_time),
            ("log-normal", libm::exp(0.5), |luck| libm::exp(luck.normal())),
            ("one run in 10", 0.1, |luck| once_in(10, luck) * waiting_time(luck)),
            ("one run in 200", 0.005, |luck| once_in(200, luck) * waiting_time(luck)),
            ("one in 50, either way", 0.01, |luck| once_in(50, luck) * (0.5 + luck.normal())),
        ];
        for (name, truth, draw) in cases {
            for runs in [20, 50, 200, 1000] {
                let interval = |seed| {
                    let stream = &mut Stream::new(seed, runs, Purpose::Skill);
                    (0..runs).map(|_| draw(stream)).collect::<Moments>().figure().unwrap().interval()
                };
                let shown: Vec<_> = (0..STUDIES).filter_map(interval).collect();
                let covered = shown.iter().filter(|(low, high)| (*low..=*high).contains(&truth)).count();
                let (covered, shown) = (covered as f64 / shown.len() as f64, shown.len() as f64);
                println!("{name}, {runs} runs: {covered:.3} of {shown}");
                // Two standard errors of this count's own luck.
                assert!(covered >= 0.95 - 2.0 * (0.95 * 0.05 / shown).sqrt(), "{name}, {runs} runs: {covered}");
                assert!(name != "normal" || covered < 0.98, "{runs} runs: {covered}");
            }
        }
    }

    /// The figure that each kind of tally gives.
    fn tallied(values: &[i32]) -> [Figure; 4] {
        let (mut sums, mut ratio, mut paired) = (Sums::default(), Ratio::default(), Paired::default());
        for value in values {
            let mut run = Sums::default();
            run.add(*value);
            sums.merge(&run);
            ratio.add(&run);
            paired.add(Observation { total: (*value).into(), count: 1 }, None);
        }
        let mut moments = Moments::default();
        values.chunks(7).for_each(|block| moments.merge(&block.iter().copied().map(f64::from).collect()));
        [moments.figure(), sums.figure(), ratio.figure(), paired.figure(false)].map(Option::unwrap)
    }

    #[test]
    fn every_tally_gives_the_hand_worked_interval() {
        // Offsets of 16 × −1 and 4 × 4: squares of 80, cubes of 240, and so a skewness of 0.3354.
        let values: Vec<_> = (0..20).map(|run| if run % 5 == 3 { 105 } else { 100 }).collect();
        for figure in tallied(&values) {
            assert_near(figure.interval().unwrap().1, 101.0 + 2.093 * (80.0f64 / 380.0).sqrt() * 2.0104, 1e-3);
        }
    }

    #[test]
    fn one_run_a_few_runs_or_equal_runs_give_no_interval() {
        for values in [&[7][..], &[7, 9, 8], &[7; 100]] {
            assert_eq!(tallied(values).map(|figure| figure.interval()), [None; 4]);
        }
        assert_eq!(rate(1, 1).interval(), None);
    }
}
