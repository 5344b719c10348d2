//! The built-in sample is tuned.

use super::*;
use crate::runs::testing::sample;

#[test]
fn search_wins_30_to_60_percent_with_each_class_and_beats_greedy_which_beats_random() {
    let model = sample();
    assert_eq!((model.runs.misfits(), model.runs.starting_classes().count()), (vec![], 3));

    for class in model.runs.starting_classes() {
        let [random, greedy, search] =
            [(Bot::Random, 300), (Bot::Greedy, 1_000), (Bot::Search, 300)].map(|(bot, count)| {
                let report = whole_runs(&model, bot, &Setup { class, ..Setup::default() }, count);
                assert_eq!(report.stalls, []);
                report.metrics[RunMetric::Won as usize].unwrap()
            });
        assert!(0.3 < search.low && search.high < 0.6, "{class}: {search:?}");
        assert!(random.high < greedy.low && greedy.high < search.low, "{class}: {random:?} {greedy:?} {search:?}");
    }
}

#[test]
fn unlocks_raise_the_win_rate() {
    let report = careers(&sample(), 25, false, 60);
    assert!(report.runs[0].won.unwrap().high < report.runs[24].won.unwrap().low, "{:?}", report.runs);
}
