//! What must hold for any plan and any edits.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::exchange::import::{Times, propose, uses};
use crate::exchange::table::read;
use crate::param::{Cursor, intern};
use crate::testing::quick;

const COUNTDOWN: &str = "id,cost,start_remaining (min),end_remaining (min)\na,5,14,10\nb,9,12,4\nc,20,6,0\n";

/// A table, and the numbers of its list's rows that have a column.
fn any_desk() -> impl Strategy<Value = (LinkedProject, &'static [&'static str])> {
    let [pool, grades, prestige, builds] = sheets();
    let desks: Vec<(LinkedProject, &[&str])> = vec![
        (
            LinkedProject::new(Roster, &ROSTER.replace("lots", "90").replace("-1,", "-1,40")),
            &["cost", "hp", "from", "to"],
        ),
        (LinkedProject::new(Roster, COUNTDOWN), &["cost", "from"]),
        (LinkedProject::new(Waves, WAVES), &["times", "every", "hp_multiplier"]),
        (LinkedProject::new(Items, ITEMS), &["stats.Attack", "stats.Armor", "fields.Level"]),
        (
            LinkedProject::new(
                Destination::Cards,
                "name,type,cost,damage\nJab,Attack,1,6\nKick,Attack,2,9\nDuck,Skill,0,\n",
            ),
            &["cost", "damage"],
        ),
        (
            LinkedProject::new(
                Destination::RunEnemies,
                "id,hp,move 1 type,move 1 value\nimp,9,Attack,3\norc,30,Defend,5\nowl,12,Attack,4\n",
            ),
            &["max_hp"],
        ),
        (
            LinkedProject::new(
                Destination::Relics,
                "id,hook,effect,value\nfang,turnStart,damage,3\ncup,combatStart,heal,2\nurn,combatStart,block,4\n",
            ),
            &["value"],
        ),
        (LinkedProject::new(Destination::Classes, "id,hp\nmonk,60\nknight,90\nbard,50\n"), &["hp"]),
        (LinkedProject::new(Destination::Players, "id,dps,regen\nnew,8,1\nold,12,2\npro,20,3\n"), &["regen"]),
        (pool, &["weight", "tier_1.max", "tier_2.max"]),
        (grades, &["reroll_gold", "drop_weight", "roll_max"]),
        (prestige, &["per_level", "max_level"]),
        (builds, &["affix_totals.AttackPct", "prestige_totals.AttackPct", "expected_dps"]),
    ];
    (0..desks.len()).prop_map(move |index| desks[index].clone())
}

type Step = (Index, Index, u8);

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    vec((any::<Index>(), any::<Index>(), 0..100_u8), 0..6)
}

/// Each step sets a number, or copies or removes a row.
fn edited(mut linked: LinkedProject, fields: &[&str], steps: &[Step]) -> LinkedProject {
    let list = linked.link.plan.destination.list();
    for (row, field, value) in steps {
        let keys: Vec<_> = linked.project.at(&list).unwrap().rows().map(|(key, _)| key).collect();
        let row = list.row(*row.get(&keys));
        linked = linked.edit(match value {
            // The builds' totals need their prestige items.
            0..8 if keys.len() > 2 && linked.link.plan.destination != Prestige => Edit::Remove(row),
            0..16 => Edit::duplicate(&linked.project, &row, |name| format!("{name} {}", keys.len())).unwrap(),
            _ => {
                let path = field.get(fields).split('.').fold(row, |path, name| path.field(intern(name)));
                let least =
                    Project::declaration().at(&path).and_then(|own| own.number()).map_or(0.0, |own| own.limits.0);
                Edit::number(path, f64::from(*value).max(least))
            }
        });
    }
    linked
}

/// The numbers of each row, in no particular order.
fn numbers(linked: &LinkedProject, fields: &[&str]) -> Vec<String> {
    let rows = linked.project.at(&linked.link.plan.destination.list()).unwrap().rows();
    let number = |row, field: &str| field.split('.').try_fold(row, |own: Cursor, name| own.field(name))?.number();
    let mut rows: Vec<_> = rows
        .map(|(_, row)| format!("{:?}", fields.iter().map(|field| number(row, field)).collect::<Vec<_>>()))
        .collect();
    rows.sort();
    rows
}

#[rustfmt::skip]
const CELLS: &[&str] = &[
    "", "", "0", "1", "2", "-1", "12", "600", "1,5", "2:30", "1-3", "1e40", "a", "a", "boss", "Prefix", "warden", "늑대",
    "?", "-",
];

proptest! {
    #![proptest_config(quick(80))]

    #[test]
    fn a_saved_file_reads_as_the_edited_list((linked, fields) in any_desk(), steps in any_steps()) {
        let saved = edited(linked.clone(), fields, &steps).save_with(false);
        let plan = Plan { mode: Mode::Replace, adopt_duration: false, ..linked.link.plan.clone() };
        let again = LinkedProject::within(&linked.project, plan.destination, &saved.text, |own| *own = plan.clone());
        prop_assert_eq!(numbers(&again, fields), numbers(&saved, fields));
    }

    #[test]
    fn a_colleagues_save_comes_in_as_their_edits((linked, fields) in any_desk(), steps in any_steps()) {
        let theirs = edited(linked.clone(), fields, &steps).save_with(false);
        let (after, comparison) = linked.reimport(&theirs.text, &Settlement::default());
        prop_assert_eq!(comparison.conflicts.total, 0);
        prop_assert_eq!(numbers(&after, fields), numbers(&theirs, fields));
        prop_assert_eq!(after.saved(), theirs.text);
    }

    #[test]
    fn the_same_file_again_keeps_every_edit((linked, fields) in any_desk(), steps in any_steps()) {
        let linked = edited(linked, fields, &steps);
        let (after, _) = linked.reimport(&linked.text, &for_file());
        prop_assert_eq!(numbers(&after, fields), numbers(&linked, fields));
        prop_assert_eq!(after.outgoing(), linked.outgoing());
    }
}

proptest! {
    #![proptest_config(quick(400))]

    #[test]
    fn with_no_edit_the_patch_is_empty(
        rows in (2..6_usize).prop_flat_map(|width| vec(vec(select(CELLS), width), 1..5)),
        destination in select(Destination::ALL),
        mode in select(Mode::ALL),
        times in select(Times::ALL),
        picks in vec(any::<Index>(), 6),
        [minus_one_is_end, bosses_as_events, adopt_duration, waits_for_clear] in any::<[bool; 4]>(),
    ) {
        let header = ["h1", "h2", "h3 (min)", "h4", "h5"][..rows[0].len()].join(";");
        let text = rows.iter().fold(header, |text, row| format!("{text}\n{}", row.join(";")));
        let Ok(table) = read(text.as_bytes(), &Options::default()) else { return Ok(()) };
        let (project, uses) = (starfall(), uses(destination, &starfall()));
        let mut plan = Plan::guess(&table, destination, &project, &[]);
        for (column, pick) in picks.iter().enumerate() {
            // The first use is an id, which a sheet cannot do without.
            plan.map(&table, column, Some(&if column == 0 { &uses[0] } else { pick.get(&uses[1..]) }.name));
        }
        let plan = Plan { mode, times, minus_one_is_end, bosses_as_events, adopt_duration, waits_for_clear, ..plan };

        match propose(&table, &plan, &project, "Fleet.csv", &Options::default()) {
            Ok(proposal) => {
                let Outgoing { patch, review, .. } = proposal.link.patch(&table, &proposal.result, true).unwrap();
                prop_assert_eq!((patch, review.unsaved.total), (Default::default(), 0));
                prop_assert_eq!(Project::open(proposal.result.save().as_bytes()), Ok(proposal.result));
            }
            Err(obstacle) => prop_assert!(!matches!(obstacle, ImportRefusal::Refused { .. }), "{obstacle}"),
        }
    }
}
