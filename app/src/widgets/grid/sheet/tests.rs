use ballast_core::exchange::table::split_tsv;
use ballast_core::param::path;
use ballast_core::spawn::{Enemy, Spawn};
use serde_json::json;

use super::*;
use crate::session::sample;

/// The sample's enemies after an edit made on the sheet that `sort` and `filter` give.
fn after(
    sort: Option<Sort>,
    filter: &str,
    edit: impl Fn(&Sheet) -> Result<Edit, String>,
) -> Result<Vec<Enemy>, String> {
    let (project, list) = (sample(), path!(Spawn.enemies));
    let keys: Vec<_> = project.at(&list).unwrap().rows().map(|(key, _)| key).collect();
    let columns = Column::all_declared(project.at(&list).unwrap().param.row().unwrap());
    let sheet = Sheet { project: &project, list: &list, rows: &keys, columns: &columns };
    let edit = edit(&Sheet { rows: &sheet.arrange(sort, filter), ..sheet })?;
    Ok(edit.applied_to(&project).unwrap().spawn.unwrap().enemies.iter().cloned().collect())
}

fn costs(enemies: Result<Vec<Enemy>, String>) -> Vec<f64> {
    enemies.unwrap().iter().map(|enemy| enemy.cost).collect()
}

#[test]
fn an_adjustment_changes_the_numbers_of_the_rows_as_shown() {
    let by_cost = Some(Sort { column: 2, is_descending: true });
    let scale = |sheet: &Sheet| sheet.type_over(&Area::between((0, 0), (1, 2)), "*1.5");

    assert_eq!(costs(after(by_cost, "", scale)), [12.0, 36.0, 60.0, 0.0, 0.0, 0.0]);
    assert_eq!(costs(after(None, "LIGHT", scale)), [18.0, 24.0, 40.0, 0.0, 0.0, 0.0]);
}

#[test]
fn fill_down_copies_the_first_row_but_not_its_id() {
    let enemies = after(None, "", |sheet| Ok(sheet.fill_down(&Area::between((1, 0), (3, 2)))));
    assert_eq!(enemies.as_ref().unwrap()[3].id, "warden");
    assert_eq!(costs(enemies), [12.0, 24.0, 24.0, 24.0, 0.0, 0.0]);
}

#[test]
fn a_paste_adds_the_rows_that_it_needs() {
    let block = split_tsv("Wasp\t5\nMoth\t\nFlea\t1,500\n");
    let enemies =
        after(None, "", |sheet| sheet.paste(&Area::between((5, 1), (5, 1)), &block, Some(json!({})))).unwrap();
    let last: Vec<_> = enemies[5..].iter().map(|enemy| (enemy.id.as_str(), enemy.name.as_str(), enemy.cost)).collect();

    assert_eq!(last, [("mothership", "Wasp", 5.0), ("enemy", "Moth", 12.0), ("enemy_2", "Flea", 1500.0)]);
}

#[test]
fn a_bad_cell_stops_the_paste_and_is_named() {
    let paste = |text: &'static str, column| {
        after(None, "", move |sheet| {
            sheet.paste(&Area::between((0, column), (0, column)), &split_tsv(text), Some(json!({})))
        })
    };

    assert!(paste("1\nmany", 2).unwrap_err().starts_with("Enemies › Medium Bomber › Cost: “many”"));
    assert!(paste("1\t2\t3", 10).unwrap_err().contains("3 columns"));
}

#[test]
fn pasting_a_copy_changes_nothing() {
    let all = Area::between((0, 0), (5, 11));
    let enemies = after(None, "", |sheet| sheet.paste(&all, &split_tsv(&sheet.copy(&all)), Some(json!({}))));
    assert_eq!(enemies.unwrap(), sample().spawn.unwrap().enemies.iter().cloned().collect::<Vec<_>>());
}

#[test]
fn a_long_number_is_shown_short_and_copied_whole() {
    let list = path!(Spawn.enemies);
    let key = sample().at(&list).unwrap().rows().next().unwrap().0;
    let project = Edit::number(list.row(key).field("hp"), 126.168_224_299_065).applied_to(&sample()).unwrap();
    let columns = Column::of(&list, &["hp"]);
    let sheet = Sheet { project: &project, list: &list, rows: &[key], columns: &columns };

    assert_eq!(sheet.reading(key, &columns[0]).text, "126.168");
    assert_eq!(sheet.copy(&Area::between((0, 0), (0, 0))).trim_end(), "126.168224299065");
    assert!(sheet.as_markdown().contains("126.168224299065"));
}
