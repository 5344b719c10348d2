//! What is found in a table, and what is asked first.

use super::*;
use crate::exchange::import::tests::check;
use crate::param::Instead;
use crate::project::System;
use crate::testing::sample;

pub(super) fn questions(project: &Project) -> Vec<&'static str> {
    System::ALL.iter().flat_map(|system| system.questions(project)).map(|own| own.name).collect()
}

#[test]
fn columns_get_the_roles_that_a_designer_means() {
    let cases = [
        ("name,tier,damage,cooldown\nA,1,10,2\n", "tier|||damage / cooldown"),
        ("name,level,damage,cooldown,dps\nA,1,10,2,5\n", "level|||dps"),
        (
            "name,type,challenge,width,animFrame,hp,armorClass,dropRate\nA,beast,1,64,8,10,5,1\n",
            "challenge|type||hp armorClass",
        ),
        ("Name,Damage Type,Slot,Tier,Attack Value,Price\nA,fire,hand,1,9,20\n", "Tier|Slot|Price|Attack Value"),
        ("#,name,tier,damage\n1,A,1,5\n2,B,1,5\n3,C,2,9\n", "tier|||damage"),
        ("名前,攻撃力,買値,売値\n剣,5,100,50\n", "||買値|攻撃力"),
        ("Name,Type,Rarity,Attack\nA,sword,Common,5\n", "Rarity|Type||Attack"),
    ];
    check(&cases, |text| {
        let game = Game::of(&[("items.csv", text)]);
        let items = &game.project.budget.as_ref().unwrap().items;
        let stats = items.stats.iter().filter(|stat| stat.role.name() != "ignored").map(|stat| &*stat.id);
        format!("{}|{}|{}|{}", items.rung, items.group, items.price, Vec::from_iter(stats).join(" "))
    });
}

#[test]
fn a_slower_item_is_dominated_and_one_with_an_effect_is_not() {
    let text = "name,tier,damage,cooldown,special\nQuick,1,10,0.5,\nSlow,1,10,2,\nVenom,1,10,2,Poison\n";
    let problems = System::Budget.findings(&Game::of(&[("weapons.csv", text)]).project).problems;
    let dominated = problems.iter().filter_map(|own| own.argument("name").zip(own.argument("by")));
    assert_eq!(Vec::from_iter(dominated), [("Slow", "Quick")]);
}

#[test]
fn kinds_of_enemies_have_no_order() {
    let rows = (1..=4).flat_map(|xp| {
        [("beast", 14), ("golem", 10)].map(|(kind, hp)| format!("{kind}{xp},{kind},{xp}0,{}\n", xp * hp))
    });
    let text = format!("name,type,xp,hp\n{}", rows.take(5).chain(["golem9,golem,90,90\n".into()]).collect::<String>());
    let project = fitted(Game::of(&[("monsters.csv", &text)]).project);
    assert_eq!(System::Budget.findings(&project).problems, []);
}

#[test]
fn a_guess_is_a_question_until_it_is_answered() {
    assert_eq!(questions(&sample()), [""; 0]);
    let game = Game::of(&[("roster.csv", "name,cost,hp,from,to\nImp,5,20,0,300\nOrc,9,60,60,600\n")]);
    assert_eq!(questions(&game.project), ["enemy_damage", "income", "player_power", "player_toughness"]);

    let answer = |game: Game, at: usize, answer| {
        let values = System::Spawn.questions(&game.project)[at].answered(&game.project, answer);
        game.edit(Edit::Batch(values.into_iter().map(|(path, json)| Edit::Set(path, json)).collect()))
    };
    let game = answer(answer(game, 2, Some(Instead::Times(2.0))), 0, None);
    assert_eq!(questions(&game.project), ["income", "player_toughness"]);
    assert_eq!(["dps.keys.0.y", "targets"].map(|own| game.at(&format!("spawn.players.average.{own}"))), [20, 12]);
}

#[test]
fn a_fit_asks_about_the_costs_of_several_stats_and_about_a_field_that_it_chose() {
    let asked = |text: &str| questions(&fitted(Game::of(&[("items.csv", text)]).project));
    assert_eq!(asked("name,tier,attack\nA,1,10\nB,2,20\nC,3,30\nD,4,40\n"), [""; 0]);
    assert_eq!(asked("name,attack,armor\nA,10,1\nB,20,2\nC,30,2\n"), ["compared_by", "stat_costs"]);
    assert_eq!(asked("name,tier,reload\nA,1,4\nB,2,2\nC,3,1.3\nD,4,1\n"), ["stat_role"]);
}

#[test]
fn a_flat_stat_gets_a_base_and_grades_get_tiers_in_their_order() {
    let pool = "affix_id,category,affix_type,stat_key,tier_1\nheavy,Offensive,Prefix,AttackFlat,200-300\n";
    let game =
        Game::of(&[("pool.csv", pool), ("grades.csv", "grade,prefix_slots,suffix_slots\nMagic,1,0\nRare,1,0\n")]);
    assert_eq!(
        ["stats.AttackFlat.flat_base", "grades.Rare.tier"].map(|own| game.at(&format!("affixes.{own}"))),
        [1000, 2]
    );
    assert_eq!(questions(&game.project), ["wall", "flat_base", "affix_weights", "grade_tiers"]);
    assert_eq!(game.saved("pool.csv"), pool);
}

#[test]
fn a_shared_link_goes_on_asking_and_names_no_file() {
    use crate::exchange::share;
    let game = Game::of(&[("roster.csv", "name,cost,hp,from,to\nImp,5,20,0,300\nOrc,9,60,60,600\n")]);
    let (shared, _) = share::read(&share::write(&game.project, &share::View::default()).unwrap()).unwrap();
    assert_eq!(questions(&shared), ["enemy_damage", "income", "player_power", "player_toughness"]);
    assert!(shared.linked().next().is_none() && !shared.save().contains("roster.csv"));
}

#[test]
fn a_cost_that_is_no_number_is_a_question() {
    let asks = |cost: &str| {
        let cards = format!("card_id,type,cost,damage,block\nwhirl,Attack,{cost},40,\nbrace,Skill,1,,8\n");
        questions(&Game::of(&[("cards.csv", &cards)]).project).contains(&"card_cost")
    };
    assert!(asks("X") && !asks("2"));
}

#[test]
fn a_tier_that_is_only_in_the_ids_orders_the_entries() {
    let rows =
        (1..=10).map(|at| format!("Bug{}_Tier{1},Bug{0}_Tier{1},Big {at},{2},{at},7\n", at % 2, at.min(5), at * 10));
    let text = rows.fold("id,name,enemyName,maxHP,xPBonus,layer\n".to_owned(), |all, row| all + &row);
    let game = Game::of(&[("enemies.csv", &text)]);
    let entry = game.at("budget.enemies.entries.Bug1_Tier3");
    assert_eq!(
        (&entry["name"], &entry["stats"], &entry["fields"]["tier"]),
        (&json!("Big 3"), &json!({"maxHP": 30}), &json!(3))
    );
    assert_eq!(
        (game.at("budget.enemies.rung"), game.saved("enemies.csv"), game.unsaved("enemies.csv")),
        (json!("tier"), text, 0)
    );
}

#[test]
fn entries_without_stats_do_not_pass() {
    let game = Game::of(&[("items.csv", "name,price,req_str\nAxe,5,10\nBow,9,12\n")]);
    let problems = game.project.budget.unwrap().review().problems;
    assert_eq!(Vec::from_iter(problems.iter().map(|own| own.code)), [crate::problem::Code::StatsMissing]);
}

#[test]
fn cards_that_are_called_so_need_no_cost() {
    let described =
        "id,name,name_,cardText,damage,sprite,hitAudio\nPunch,Punch,Snip,Deal 1.,1,a,b\nStep,Step,Step,Move.,,c,d\n";
    let card = Game::of(&[("player.csv", described)]).at("runs.cards.Punch");
    assert_eq!((&card["name"], card.get("unmodelled")), (&json!("Snip"), None));
    let kinds = "id,type,energy_cost,actions\njab,attack,1,hit 6\nduck,skill,1,guard 5\n";
    assert_eq!(Game::of(&[("cards.csv", kinds)]).lists, [Some("cards")]);
}

#[test]
fn a_stat_that_rises_before_the_names_is_no_index() {
    let game = Game::of(&[("items.csv", "attack,reach,row,name\n10,1.5,1,Axe\n20,2,2,Bow\n31,4,3,Cap\n")]);
    assert_eq!(game.at("budget.items.entries.bow.stats"), json!({"attack": 20, "reach": 2}));
}
