use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::affix::{Category, Policy, Position, TIERS};
use crate::testing::quick;

fn span() -> impl Strategy<Value = Json> {
    let ends = (-400..400, 0..400)
        .prop_map(|(min, more)| json!({"min": f64::from(min) / 8.0, "max": f64::from(min + more) / 8.0}));
    prop::option::of(ends).prop_map(Json::from)
}

fn grant() -> impl Strategy<Value = Json> {
    (select(&["A", "B", "C"][..]), prop::collection::vec(span(), 6))
        .prop_map(|(stat, spans)| TIERS.into_iter().zip(spans).chain([("stat", stat.into())]).collect())
}

fn affix() -> impl Strategy<Value = Json> {
    let words = (select(Category::NAMES), select(Position::NAMES), select(&["", "weapon", "ring, amulet"][..]));
    let rest = ("([=+@\"a가][-a\"',\t\n ]{0,4}z)?", 0..500, any::<bool>(), prop::option::of(0..99));
    (grant(), prop::collection::vec(grant(), 0..3), words, rest).prop_map(|(mut affix, riders, words, rest)| {
        let ((category, position, classes), (name, weight, can_roll, level)) = (words, rest);
        let fields = json!({
            "name": name, "category": category, "position": position, "classes": classes, "weight": weight,
            "can_roll": can_roll, "min_level": level, "riders": riders,
        });
        affix.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        affix
    })
}

proptest! {
    #![proptest_config(quick(60))]

    #[test]
    fn a_written_pool_reads_back(
        mut pool in prop::collection::vec(affix(), 1..6),
        traits in prop::collection::vec((select(Policy::NAMES), select(crate::affix::Axis::NAMES), prop::option::of(1..99)), 3),
    ) {
        pool.iter_mut().enumerate().for_each(|(index, affix)| affix["id"] = format!("a{index}").into());
        let stat = |(id, (policy, axis, base))| json!({"id": id, "policy": policy, "axis": axis, "cap": 30, "flat_base": base});
        let stats: Vec<_> = ["A", "B", "C"].into_iter().zip(traits).map(stat).collect();
        let project = Project::from_fields(&json!({"affixes": {"pool": pool, "stats": stats}})).unwrap();

        let again = import(&texts(&project), None);
        prop_assert_eq!(texts(&again), texts(&project));
        for (index, mut affix) in stored(&again, "pool").as_array().unwrap().iter().cloned().enumerate() {
            affix.as_object_mut().unwrap().shift_remove(NOTES_FIELD);
            prop_assert_eq!(affix, stored(&project, &format!("pool.{index}")));
        }
        for stat in affixes(&again).stats.iter() {
            prop_assert_eq!(Some(stat), affixes(&project).stats.iter().find(|own| own.id == stat.id));
        }
    }
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn sheets_with_any_cells_are_refused_or_come_back(
        changes in prop::collection::vec((0..4usize, any::<Index>(), any::<Index>(), select(&[
            "", "-", "0", "007", "1.50", "12%", "1e99", "NaN", "3~4", "-5--2", "=A1", "가", "additive", "AttackPct", "#x",
        ][..])), 1..4),
    ) {
        let mut sheets = EXAMPLE.map(|text| text.lines().map(|line| line.split('\t').collect::<Vec<_>>()).collect::<Vec<_>>());
        for (sheet, row, column, text) in changes {
            *column.get_mut(row.get_mut(&mut sheets[sheet][1..])) = text;
        }
        let sheets = sheets.map(|rows| rows.iter().map(|row| row.join("\t") + "\n").collect::<String>());
        match try_import(&sheets, None) {
            Ok(_) => prop_assert_eq!(texts(&import(&sheets, None)), sheets),
            Err(errors) => prop_assert!(!errors.is_empty() && errors.iter().all(|error| !error.column.is_empty())),
        }
    }
}
