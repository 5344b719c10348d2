//! Every legal loadout, tried.

use std::collections::BTreeSet;

use crate::affix::{Affixes, Axis, Scorer};

/// Its grade, and its affixes with their qualities, by their indices.
type Item = (usize, Vec<(usize, f64)>);

/// What matters of the items so far: the bits of each sum, a bit for each drawn affix, and a count by grade.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Tally(Vec<u64>, u32, Vec<u32>);

fn items(design: &Affixes, class: &str, qualities: &[f64]) -> Vec<Item> {
    let mut items = Vec::new();
    for (index, grade) in design.grades.iter().enumerate() {
        let fixed = design.fixed_affix(class, index);
        let mut choices = vec![Vec::<(usize, f64)>::new()];
        for (affix, row) in design.pool.iter().enumerate() {
            let rolled = |held: &Vec<_>| -> Vec<_> {
                qualities.iter().map(|quality| [&held[..], &[(affix, *quality)]].concat()).collect()
            };
            let fits = |held: &&Vec<(usize, f64)>| {
                held.iter().filter(|own| design.pool[own.0].position == row.position).count()
                    < grade.slots(row.position)
                    && held.iter().all(|own| row.group.is_empty() || design.pool[own.0].group != row.group)
            };
            let longer: Vec<_> = choices.iter().filter(fits).flat_map(rolled).collect();
            if fixed == Some(affix) {
                choices = longer;
            } else if design.can_draw(row, class, index) {
                choices.extend(longer);
            }
        }
        items.extend(choices.into_iter().map(|affixes| (index, affixes)));
    }
    items
}

fn wear(design: &Affixes, scorer: &Scorer, tally: &Tally, class: &str, (grade, affixes): &Item) -> Option<Tally> {
    let (Tally(mut sums, mut drawn, mut counts), switches) = (tally.clone(), &design.switches);
    let row = &design.grades[*grade];
    counts[*grade] += 1;
    if switches.grade_cap && row.id == switches.capped_grade && f64::from(counts[*grade]) > switches.most_items {
        return None;
    }
    for (affix, quality) in affixes {
        if switches.once_only && design.fixed_affix(class, *grade) != Some(*affix) {
            if drawn & 1 << affix != 0 {
                return None;
            }
            drawn |= 1 << affix;
        }
        for (stat, span) in design.pool[*affix].grants(row) {
            let sum = &mut sums[scorer.index(stat).unwrap()];
            *sum = (f64::from_bits(*sum) + row.value(span, *quality)).to_bits();
        }
    }
    Some(Tally(sums, drawn, counts))
}

/// The greatest product on an axis. For a lone item, it tries lesser qualities too.
pub(super) fn truth(design: &Affixes, axis: Axis) -> f64 {
    let (scorer, switches, classes) = (Scorer::new(design), &design.switches, design.wearer.classes());
    let qualities: &[f64] = if classes.len() == 1 { &[0.0, 0.5, 1.0] } else { &[1.0] };
    let may_go_bare = design.grades.len() == 1 && switches.grade_cap && switches.most_items < classes.len() as f64;
    let mut tallies = BTreeSet::from([Tally(vec![0; design.stats.len()], 0, vec![0; design.grades.len()])]);
    for class in classes {
        let (items, before) = (items(design, class, qualities), std::mem::take(&mut tallies));
        for tally in before {
            tallies.extend(items.iter().filter_map(|item| wear(design, &scorer, &tally, class, item)));
            tallies.extend(may_go_bare.then_some(tally));
        }
    }

    let mut prestige = vec![0.0; design.stats.len()];
    for item in design.prestige.iter() {
        let totals = (0..=item.max_level as u32).map(|level| item.total(level.into()));
        prestige[scorer.index(&item.stat).unwrap()] += totals.fold(f64::MIN, f64::max);
    }
    let score = |Tally(sums, _, counts): Tally| {
        let mut sums: Vec<_> = sums.into_iter().map(f64::from_bits).collect();
        for set in switches.sets.iter().filter(|_| switches.set_bonuses) {
            if f64::from(counts[design.grade_index(&set.grade).unwrap()]) >= set.pieces {
                sums[scorer.index(&set.stat).unwrap()] += set.amount;
            }
        }
        scorer.axes(&prestige, &sums)[axis as usize]
    };
    tallies.into_iter().map(score).fold(f64::MIN, f64::max)
}
