use std::collections::BTreeSet;

use super::*;
use crate::affix::{Category, Fate, Makeup, Matrix, Policy, Position};
use crate::problem::Review;
use crate::testing::assert_near;

#[test]
fn the_sample_keeps_its_facts() {
    let project = starfall();
    let Affixes { pool, prestige, grades, stats, wall, .. } = affixes(&project);
    let of_category = Category::ALL.iter().map(|own| pool.iter().filter(|affix| affix.category == *own).count());
    assert_eq!(of_category.collect::<Vec<_>>(), [13, 9, 8]);
    assert_eq!(pool.iter().filter(|affix| affix.position == Position::Prefix).count(), 13);
    assert_eq!(stats.iter().map(|stat| stat.policy).collect::<BTreeSet<_>>().len(), Policy::ALL.len());

    let shared = prestige.iter().filter(|item| pool.iter().any(|affix| affix.stat == item.stat));
    assert_eq!((prestige.len(), shared.count()), (30, 19));
    for (stat, want) in [("AttackPct", 11.0), ("IdleYieldPct", 13.0)] {
        assert_near(prestige.iter().filter(|item| item.stat == stat).map(|item| item.total(50.0)).sum(), want, 1e-9);
    }
    assert!(prestige.iter().all(|item| item.soft_cap == Some(5.0) && item.cost(6.0) - item.cost(5.0) == 5.0));

    let slots: Vec<_> = grades.iter().map(|grade| (&*grade.id, grade.prefixes + grade.suffixes)).collect();
    assert_eq!(slots[1..], [("Magic", 2.0), ("Rare", 4.0), ("Epic", 6.0), ("Legendary", 6.0), ("Mythic", 7.0)]);
    let (magic, epic, mythic) = (&grades[1], &grades[3], &grades[5]);
    assert_eq!(
        [magic.roll_min, magic.roll_max, epic.roll_min, mythic.roll_min, mythic.roll_max],
        [0.6, 1.0, 0.8, 1.0, 1.4]
    );
    assert_eq!([mythic.prefixes, mythic.reroll_pp], [4.0, 50.0]);
    assert_near(mythic.drop_weight / grades.iter().map(|grade| grade.drop_weight).sum::<f64>(), 0.03, 1e-12);
    assert_near(wall.needed(), 2.533, 1e-3);
}

#[test]
fn its_ten_builds_are_legal_loadouts_as_expected() {
    let project = starfall();
    let affixes = affixes(&project);
    let (rows, Review { problems, intended, .. }) = (Matrix::new(affixes).rows, affixes.review());
    assert_eq!((problems, intended.len(), rows.len()), (Vec::new(), 4, 10));

    for (build, row) in affixes.builds.iter().zip(&rows) {
        assert_eq!((build.makeup, build.items.len(), row.is_legal), (Makeup::Loadout, 6, true));
        assert_near(row.axes[0] / build.expected_dps.unwrap(), 1.0, 0.05);
    }
    assert!(rows[..2].iter().all(|row| row.fate == Fate::Fails));
    assert!(rows[2..5].iter().all(|row| (1.39..=1.70).contains(&row.headroom)));
    assert!(rows[7..9].iter().all(|row| (2.5..=3.0).contains(&row.headroom)));
    assert_near(rows[9].headroom, 1.09, 0.005);
}

#[test]
fn its_sheets_alone_give_its_numbers() {
    let (sample, alone) = (starfall(), import(&texts(&starfall()), None));
    for (own, other) in Matrix::new(affixes(&sample)).rows.iter().zip(Matrix::new(affixes(&alone)).rows) {
        own.axes.iter().zip(other.axes).for_each(|(own, other)| assert_near(*own, other, 1e-9));
    }
    for list in ["pool", "prestige"] {
        assert_eq!(stored(&alone, list), stored(&sample, list));
    }
    assert_eq!(texts(&alone), texts(&sample));
}

#[test]
fn a_loadout_outlives_an_import_unless_its_totals_were_edited() {
    let sample = starfall();
    let mut sheets = texts(&sample);
    let again = import(&sheets, Some(&sample));
    for part in ["wall", "stats", "builds", "wearer", "switches"] {
        assert_eq!(stored(&again, part), stored(&sample, part), "{part}");
    }

    sheets[0] = sheets[0].replacen("\t13-15\t", "\t13-16\t", 1);
    sheets[3] = sheets[3].replacen("First day\t1.2\t", "First day\t2\t", 1);
    let edited = import(&sheets, Some(&sample));
    let makeups: Vec<_> = affixes(&edited).builds.iter().map(|build| build.makeup == Makeup::Loadout).collect();
    assert_eq!(makeups, [false, true, true, true, true, true, true, true, true, true]);
    assert_ne!(texts(&edited)[3].lines().nth(8), sheets[3].lines().nth(8), "B08 follows the wider range");
}
