use super::*;

const BY_TIER: &str = "\
id|name|type|tier|stat|min|max|stat2|stat2_min|stat2_max|weight
life|Hale|prefix|1|Life|5|9||||100
edge|Keen|suffix|1|Crit|1|2|Speed|-2|-1|50
life|Stout|prefix|2|Life|10|19||||100
edge|Keen|suffix|2|Crit|3|4|Speed|-4|-3|50
";

const FLAT: &str = "\
Name|spawnable|level|frequency|group|mod1code|mod1min|mod1max|mod2code|mod2min|mod2max|mod3code|mod3min|mod3max|itype1|itype2|etype1|price
|||||||||||||||||0
Oaken|1|4|3|7|guard|20|30|||||||shield|helm||5
Oaken|1|30|2|7|guard|31|40||||reach|1|2|shield|||9
Second age|||||||||||||||||
Unmelting|1|9|1|8|no_thaw|||||||||||helm|9
Retired||1|4|8|guard|1|2|||||||helm|||0
";

#[test]
fn a_row_for_each_tier_makes_one_affix() {
    let project = import(&[BY_TIER], None);
    assert_eq!(affixes(&project).pool.len(), 2);
    assert_eq!(stored(&project, "pool.life.tier_2"), json!({"min": 10, "max": 19}));
    assert_eq!(stored(&project, "pool.edge.riders.0.tier_1"), json!({"min": -2, "max": -1}));
    assert_eq!(stored(&project, "grades.0.tier"), 2);
    assert_eq!(texts(&project), [BY_TIER.replace('|', "\t")]);

    let edits = json!({"affixes.pool.life.tier_1.max": 8, "affixes.pool.life.tier_3": {"min": 20, "max": 29}});
    let want =
        BY_TIER.replace("5|9", "5|8").replace("19||||100\n", "19||||100\nlife|Hale|Prefix|3|Life|20|29||||100\n");
    assert_eq!(texts(&with(&project, edits)), [want.replace("Prefix", "prefix").replace('|', "\t")]);
}

#[test]
fn tiers_with_weights_of_their_own_are_rival_affixes() {
    let text = BY_TIER.replace("19||||100", "19||||20");
    let project = import(&[&text], None);
    let pool: Vec<_> = affixes(&project).pool.iter().map(|affix| (&*affix.id, &*affix.group, affix.weight)).collect();
    assert_eq!(
        pool,
        [("life", "life", 100.0), ("edge", "edge", 50.0), ("life_2", "life", 20.0), ("edge_2", "edge", 50.0)]
    );
    assert_eq!(texts(&project), [text.replace('|', "\t")]);
}

#[test]
fn a_pool_of_prefixes_with_gates_and_exclusions_can_roll() {
    let project = import(&[FLAT], None);
    let rolling = |project: &Project, class| {
        let own = affixes(project);
        own.pool.iter().filter(|affix| own.can_draw(affix, class, 0)).map(|affix| affix.id.clone()).collect::<Vec<_>>()
    };
    assert_eq!(rolling(&project, "shield"), ["oaken", "oaken_2", "unmelting"]);
    assert_eq!(rolling(&project, "helm"), ["oaken"]);
    assert_eq!(rolling(&with(&project, json!({"affixes.wearer.item_level": 10})), "shield"), ["oaken", "unmelting"]);

    assert_eq!(stored(&project, "wearer.outfit"), "shield, helm");
    assert_eq!([stored(&project, "grades.0.prefixes"), stored(&project, "grades.0.suffixes")], [1, 0]);
    assert_eq!(stored(&project, "left_out"), json!([{"sheet": "pool.tsv", "column": "price"}]));
    assert_eq!(affixes(&project).review().problems, []);
}

#[test]
fn such_a_pool_is_written_in_its_own_columns() {
    let project = import(&[FLAT], None);
    assert_eq!(texts(&project), [FLAT.replace('|', "\t")]);

    let edits =
        json!({"affixes.pool.oaken_2.riders.0.tier_6.max": 3, "affixes.pool.oaken.classes": "helm, boots, belt"});
    let want = FLAT.replace("reach|1|2", "reach|1|3").replace("shield|helm|", "helm|boots, belt|");
    assert_eq!(texts(&with(&project, edits)), [want.replace('|', "\t")]);
}
