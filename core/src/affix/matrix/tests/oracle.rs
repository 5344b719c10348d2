//! The matrix against the rules, worked from plain numbers.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use super::*;
use crate::affix::Policy;
use crate::testing::{assert_near, quick};

const STATS: usize = 4;
const AFFIXES: usize = 6;

proptest! {
    #![proptest_config(quick(150))]

    #[test]
    fn the_matrix_follows_the_rules(
        stats in vec((0..4usize, 0..4usize, 0.0..60.0f64, option::of(50.0..400.0f64)), STATS),
        pool in vec((0..STATS, vec((0.0..9.0f64, 0.0..9.0f64), 2)), AFFIXES),
        grades in vec((0..2usize, 0.5..1.0f64, 1.0..1.5f64), 2),
        prestige in vec((0..STATS, 0.0..2.0f64, 0..12u32, 0..12u32, option::of(0..12u32)), 0..5),
        items in vec((0..2usize, vec((0..AFFIXES, 0.0..=1.0f64), 0..4)), 0..5),
        (level, set_stat, pieces, has_sets) in (0..12u32, 0..STATS, 1..4usize, any::<bool>()),
    ) {
        let id = |at: usize| at.to_string();
        let project = project(json!({
            "wall": {"boss_hp": 9000, "clear_time": 60, "base_dps": 50, "gear": 2},
            "stats": stats.iter().enumerate().map(|(at, (axis, policy, cap, base))| {
                json!({"id": id(at), "axis": Axis::NAMES[*axis], "policy": Policy::NAMES[*policy], "cap": cap, "flat_base": base})
            }).collect::<Json>(),
            "pool": pool.iter().enumerate().map(|(at, (stat, tiers))| {
                let span = |tier: usize| json!({"min": tiers[tier].0, "max": tiers[tier].0 + tiers[tier].1});
                json!({"id": id(at), "stat": id(*stat), "tier_1": span(0), "tier_2": span(1)})
            }).collect::<Json>(),
            "grades": grades.iter().enumerate().map(|(at, (tier, min, max))| {
                json!({"id": id(at), "tier": tier + 1, "roll_min": min, "roll_max": max})
            }).collect::<Json>(),
            "prestige": prestige.iter().enumerate().map(|(at, (stat, gain, most, soft, _))| {
                json!({"id": id(at), "stat": id(*stat), "per_level": gain, "max_level": most, "pp_per_level": 1,
                    "soft_cap": soft, "soft_per_level": gain / 2.0, "soft_pp_per_level": 5})
            }).collect::<Json>(),
            "switches": {"set_bonuses": has_sets, "sets": [{"grade": "1", "pieces": pieces, "stat": id(set_stat), "amount": 7}]},
            "builds": [{
                "level": level,
                "levels": prestige.iter().enumerate().map(|(at, item)| (id(at), item.4)).collect::<Json>(),
                "items": items.iter().map(|(grade, rolls)| {
                    let rolls = rolls.iter().map(|(affix, quality)| json!({"affix": id(*affix), "quality": quality}));
                    json!({"grade": id(*grade), "affixes": rolls.collect::<Json>()})
                }).collect::<Json>(),
            }],
        }));

        let (mut p, mut a, mut pp) = ([0.0; STATS], [0.0; STATS], 0.0);
        for (stat, gain, most, soft, own) in &prestige {
            for bought in (1..=own.unwrap_or(level)).filter(|bought| bought <= most) {
                p[*stat] += if bought > *soft { gain / 2.0 } else { *gain };
                pp += if bought > *soft { 5.0 } else { 1.0 };
            }
        }
        for (grade, rolls) in &items {
            let (tier, low, high) = grades[*grade];
            for (affix, quality) in rolls {
                let (min, width) = pool[*affix].1[tier];
                a[pool[*affix].0] += min * low * (1.0 - quality) + (min + width) * high * quality;
            }
        }
        if has_sets && items.iter().filter(|item| item.0 == 1).count() >= pieces {
            a[set_stat] += 7.0;
        }

        let (row, mut axes, mut naive) = (stacked(&project, 0), [1.0; 4], [1.0; 4]);
        for (at, (axis, policy, cap, base)) in stats.iter().enumerate() {
            let (p, a) = (p[at] / 100.0, a[at] / base.unwrap_or(100.0));
            let multiplier = 1.0 + [p + a, p + a, (p + a).min(cap / 100.0), p.max(a)][*policy];
            axes[*axis] *= multiplier;
            naive[*axis] *= (1.0 + p) * (1.0 + a);
            assert_near(row.cells[at].multiplier, multiplier, 1e-9);
            assert_near(row.cells[at].wasted, (1.0 + p + a - multiplier) * 100.0, 1e-8);
            let sources = affixes(&project).sources(Key(0), Key(at as u32));
            assert_near(sources.into_iter().map(Source::amount).sum(), (p + a) * 100.0, 1e-9);
        }
        for (got, want) in row.axes.into_iter().zip(axes).chain(row.naive.into_iter().zip(naive)) {
            assert_near(got, want, 1e-9);
        }
        assert_near(row.clear_time, 9000.0 / (50.0 * 2.0 * axes[0]), 1e-9);
        prop_assert_eq!(row.pp, pp);
    }
}
