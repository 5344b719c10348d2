use super::*;

fn figures(folder: &Path, call: &str) -> Json {
    let (status, output, errors) = ballast(folder, &format!("figures p.json {call} --json"));
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str::<Json>(&output).unwrap()["figures"].take()
}

/// The file pins the sample's figures to the last bit. It changes only with a rule.
#[test]
fn every_kind_of_figure_keeps_its_name_and_value() {
    let pinned: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/starfall-figures.json")).unwrap();
    let names = Vec::from_iter(pinned.keys().cloned()).join(" ");
    let measured = figures(&folder("figures-pinned", &[("p.json", STARFALL)]), &names);
    pinned.iter().for_each(|(name, value)| assert_eq!(measured[name]["mean"], *value, "{name}"));
}

#[test]
fn percentiles_rise_and_do_not_depend_on_the_threads() {
    let folder = folder("figures", &[("p.json", STARFALL)]);
    let names = [10, 50, 90].map(|percent| format!("affixes.drops.dps.p{percent}"));
    let call = format!("{} spawn.average.spawns runs.thief.greedy.nodes.p50 --runs 700 --seed 4", names.join(" "));
    let alone = figures(&folder, &format!("{call} --jobs 1"));
    assert_eq!(figures(&folder, &format!("{call} --jobs 3")), alone);

    let ends = names.map(|name| ["low", "mean", "high"].map(|end| alone[&name][end].as_f64().unwrap())).concat();
    assert!(ends.is_sorted() && ends[0] < ends[8], "{ends:?}");
    assert_eq!(
        (&alone["runs.thief.greedy.nodes.p50"]["sd"], &alone["spawn.average.spawns"]["runs"]),
        (&Json::Null, &700.into())
    );
}

#[test]
fn a_name_without_a_figure_is_refused() {
    let folder = folder("figures-refused", &[("p.json", STARFALL)]);
    for name in ["spawn.average.luck", "spawn.average.survived.p50", "budget.over.p50", "spawn.average.spawns.p100"] {
        assert_refused(&folder, &format!("figures p.json {name}"), &format!("{name}: no figure has this name"));
    }
    assert_refused(&folder, "figures p.json spawn.average.survived.p50", "a rate or an exact figure has none");
    assert_refused(&folder, "figures p.json spawn.x.spawns", "p.json: spawn.x.spawns: the project lacks");
}
