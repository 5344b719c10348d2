use super::*;

#[test]
fn one_run_gives_no_interval_and_many_give_one() {
    let folder = folder("intervals", &[("in.json", STARFALL)]);
    for command in ["spawn in.json --player average", "runs in.json --class warrior --bot greedy"] {
        let one = json_of(&folder, &format!("{command} --runs 1"));
        let figures = one["metrics"].as_object().unwrap();
        assert!(figures.values().all(|own| own["mean"].is_number() && own["low"].is_null() && own["high"].is_null()));

        let has_interval = |runs: u32| ballast(&folder, &format!("{command} --runs {runs}")).1.contains("% to ");
        assert_eq!([has_interval(1), has_interval(50)], [false, true], "{command}");
    }
}
