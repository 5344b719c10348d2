//! Timetables worked by hand. A grunt lives for 2 s while it has the player's attention.

use serde_json::json;

use super::{arena, replay, summary, system};
use crate::math::tidy;
use crate::param::Json;
use crate::project::Project;
use crate::spawn::{Happening, Outcome};

/// The arena for 20 s with these events, of grunts unless they say otherwise, and no director.
fn timetable(mut events: Json, changes: Json) -> Project {
    for event in events.as_array_mut().unwrap() {
        event.as_object_mut().unwrap().entry("enemy").or_insert("grunt".into());
    }
    super::changed(&arena(json!({"duration": 20, "director": null, "events": events})), changes)
}

/// `want` holds the time, the event and the count of each firing.
#[track_caller]
fn fires(events: Json, changes: Json, want: &[(f64, usize, u32)]) {
    let replay = replay(&timetable(events, changes));
    let firings = replay.log.iter().filter_map(|entry| match entry.happening {
        Happening::Event { event, count } => Some((tidy(replay.time(entry.tick)), event, count)),
        _ => None,
    });
    assert_eq!(firings.collect::<Vec<_>>(), want);
}

#[test]
fn a_repeat_ends_at_its_time_its_count_or_the_end() {
    fires(json!([{"at": 2, "every": 3, "until": 8}]), json!({}), &[(2.0, 0, 1), (5.0, 0, 1), (8.0, 0, 1)]);
    fires(json!([{"at": 2, "every": 3, "times": 2, "count": 4}]), json!({}), &[(2.0, 0, 4), (5.0, 0, 4)]);
    fires(json!([{"at": 2, "every": 3, "times": 9, "until": 4}]), json!({}), &[(2.0, 0, 1)]);
    fires(json!([{"at": 2, "every": 9}]), json!({}), &[(2.0, 0, 1), (11.0, 0, 1), (20.0, 0, 1)]);
    fires(json!([{"at": 2, "every": 3, "until": 1}]), json!({}), &[]);
}

#[test]
fn repeats_between_ticks_do_not_drift() {
    let want = [(1.0, 0, 1), (1.3, 0, 1), (1.5, 0, 1), (1.8, 0, 1)];
    fires(json!([{"at": 1, "every": 0.25, "times": 4}]), json!({}), &want);
}

#[test]
fn repeats_before_the_start_are_not_made_up_for() {
    fires(json!([{"at": -10, "every": 4, "times": 5}]), json!({}), &[(2.0, 0, 1), (6.0, 0, 1)]);
    fires(json!([{"at": -10}]), json!({}), &[(0.1, 0, 1)]);
}

#[test]
fn keep_tops_up() {
    let events = json!([{"at": 1, "every": 1, "times": 5, "count": 3, "keep": 4}]);
    fires(events, json!({}), &[(1.0, 0, 3), (2.0, 0, 1), (3.0, 0, 3), (4.0, 0, 1), (5.0, 0, 3)]);
}

#[test]
fn only_repeats_obey_the_cap_but_all_obey_the_hard_limit() {
    let events = json!([{"at": 1, "count": 7}, {"at": 2, "every": 1, "times": 2, "count": 7}]);
    fires(events, json!({"max_alive": 5}), &[(1.0, 0, 7), (2.0, 1, 0), (3.0, 1, 5)]);

    let events = json!([{"at": 1, "count": 4_000}, {"at": 1, "count": 4_000}]);
    fires(events, json!({}), &[(1.0, 0, 4_000), (1.0, 1, 1_000)]);
}

#[test]
fn a_chained_event_waits_for_the_end_or_the_clearing() {
    let pair = |start| json!([{"at": 1, "every": 2, "times": 2, "hp_multiplier": 3}, {"start": start, "delay": 1.5}]);
    fires(pair("after_end"), json!({}), &[(1.0, 0, 1), (3.0, 0, 1), (4.5, 1, 1)]);
    fires(pair("after_clear"), json!({}), &[(1.0, 0, 1), (3.0, 0, 1), (8.5, 1, 1)]);
    // One at a time, the second grunt is first hit at 5 s.
    fires(pair("after_clear"), json!({"players.0.targets": 1}), &[(1.0, 0, 1), (3.0, 0, 1), (9.5, 1, 1)]);
    fires(pair("after_clear"), json!({"enemies.grunt.hp": 1e6}), &[(1.0, 0, 1), (3.0, 0, 1)]);
}

#[test]
fn a_clear_is_that_of_the_whole_wave_before() {
    // The first grunt lives for 11 s.
    let (ogre, next) = (json!({"at": 1, "hp_multiplier": 10}), json!({"start": "after_clear", "delay": 2}));
    let escort = |same_wave| json!({"start": "after_end", "same_wave": same_wave});
    fires(json!([ogre, escort(true), next]), json!({}), &[(1.0, 0, 1), (1.0, 1, 1), (14.0, 2, 1)]);
    fires(json!([ogre, escort(false), next]), json!({}), &[(1.0, 0, 1), (1.0, 1, 1), (5.0, 2, 1)]);

    // The wave's last event is dead before its first has come.
    let events = json!([{"at": 10}, {"at": 1, "same_wave": true}, next]);
    fires(events, json!({}), &[(1.0, 1, 1), (10.0, 0, 1), (14.0, 2, 1)]);
}

#[test]
fn a_wave_that_follows_has_the_time_at_which_it_fired() {
    let follower = |start, hp| json!({"start": start, "delay": 1, "hp_multiplier": hp});
    let events = [json!({"at": 1}), follower("after_clear", 1), follower("after_end", 99), follower("after_clear", 1)];
    let project = timetable(json!(events), json!({}));

    let seen = summary(&project, 0, 2).events;
    let times = Vec::from_iter(seen.iter().map(|event| event.first_firing.map(|time| tidy(time.mean))));
    assert_eq!(times, [Some(1.0), Some(4.0), Some(5.0), None]);
    let awaiting = system(&project).planned_events().into_iter().map(|planned| planned.awaits_clearing);
    assert_eq!(Vec::from_iter(awaiting), [false, true, true, true]);
}

#[test]
fn a_repeat_until_the_end_ends_with_its_last_firing() {
    for until in [json!(null), json!(20)] {
        let events = json!([{"at": 5, "every": 10, "until": until}, {"start": "after_end", "delay": 1}]);
        fires(events, json!({}), &[(5.0, 0, 1), (15.0, 0, 1), (16.0, 1, 1)]);
    }
}

#[test]
fn a_chain_starts_from_zero_and_outlives_a_missing_enemy() {
    let events = json!([{"start": "after_clear", "delay": 2, "enemy": "gone"}, {"start": "after_clear"}, {"at": 2}]);
    fires(events, json!({}), &[(2.0, 0, 0), (2.0, 1, 1), (2.0, 2, 1)]);
}

#[test]
fn a_pausing_event_stops_checks_while_it_lives() {
    let replay = replay(&arena(json!({"events": [{"enemy": "grunt", "at": 3, "hp_multiplier": 2, "pause": true}]})));
    let paused = replay
        .log
        .iter()
        .filter(|entry| matches!(entry.happening, Happening::Check(check) if check.outcome == Outcome::Paused));
    assert_eq!(paused.map(|entry| entry.tick).collect::<Vec<_>>(), [30, 40, 50]);
}

#[test]
fn a_wave_is_cleared_when_its_last_enemy_dies() {
    let seconds = |event: Json| {
        let events = summary(&timetable(json!([event]), json!({})), 0, 1).events;
        events[0].seconds_to_clear.map(|figure| tidy(figure.mean))
    };
    assert_eq!(seconds(json!({"at": 1, "hp_multiplier": 5})), Some(6.0));
    assert_eq!(seconds(json!({"at": 1, "every": 3, "times": 2})), Some(2.0));
    // The 12 targets are taken until 7 s, so the firings take 6 s and 10 s.
    assert_eq!(seconds(json!({"at": 1, "every": 1, "times": 2, "count": 12, "hp_multiplier": 5})), Some(8.0));
    assert_eq!(seconds(json!({"at": 19})), None);

    // A boss fills the cap before the second firing, which spawns nothing.
    let events = json!([{"at": 1, "every": 9, "times": 2}, {"at": 5, "hp_multiplier": 100}]);
    let events = summary(&timetable(events, json!({"max_alive": 1})), 0, 1).events;
    assert_eq!(events[0].seconds_to_clear.map(|figure| tidy(figure.mean)), Some(2.0));
}

#[test]
fn the_plan_shows_the_firings_that_a_run_has() {
    let planned = |events: Json| {
        let planned = system(&timetable(events, json!({}))).planned_events();
        planned.iter().map(|event| (event.first, event.last, event.firings)).collect::<Vec<_>>()
    };
    let next = json!({"start": "after_end", "delay": 1});

    assert_eq!(planned(json!([{"at": 2, "every": 3, "until": 9}, next])), [(2.0, 8.0, 3), (9.0, 9.0, 1)]);
    assert_eq!(planned(json!([{"at": 5, "every": 10}, next])), [(5.0, 15.0, 2), (16.0, 16.0, 1)]);
    assert_eq!(planned(json!([{"at": 5, "every": 10, "times": 4}, next])), [(5.0, 15.0, 2), (36.0, 36.0, 1)]);
    assert_eq!(planned(json!([{"at": 5, "every": 10, "until": 30}, next])), [(5.0, 15.0, 2), (26.0, 26.0, 1)]);
    assert_eq!(planned(json!([{"at": -10, "every": 4, "times": 5}, next])), [(2.0, 6.0, 2), (7.0, 7.0, 1)]);
    assert_eq!(planned(json!([{"at": 5, "every": 1, "until": 2}, next])), [(5.0, 5.0, 0), (6.0, 6.0, 1)]);
    assert_eq!(planned(json!([{"at": -10}, next]))[1], (1.0, 1.0, 1));
}
