mod faults;
mod other_games;
mod properties;
mod reading;
mod sample;
mod single;
mod writing;

use serde_json::json;

use super::*;
use crate::exchange::table::{self, Options};
use crate::testing::{starfall, with};

const POOL: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_pool.tsv");
const GRADES: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_slot_rules.tsv");
const PRESTIGE: &str = include_str!("../../../../tests/fixtures/affix-sheets/prestige_items.tsv");
const BUILDS: &str = include_str!("../../../../tests/fixtures/affix-sheets/affix_stack_matrix.tsv");
const EXAMPLE: [&str; 4] = [POOL, GRADES, PRESTIGE, BUILDS];

/// In the texts, `|` stands for a tab. Each file is named after its kind.
fn try_import(texts: &[impl AsRef<str>], present: Option<&Project>) -> Result<Imported, Vec<SheetProblem>> {
    let file = |text: &str| {
        let table = table::read(text.replace('|', "\t").as_bytes(), &Options::default()).unwrap();
        (format!("{}.tsv", recognise(&table).map_or("other", SheetKind::name)), table)
    };
    let files: Vec<_> = texts.iter().map(|text| file(text.as_ref())).collect();
    read(&files, present.map(affixes))
}

/// The project has been saved and opened again.
#[track_caller]
fn import(texts: &[impl AsRef<str>], present: Option<&Project>) -> Project {
    let project = Project::from_fields(&json!({"affixes": try_import(texts, present).unwrap().affixes})).unwrap();
    Project::open(project.save().as_bytes()).unwrap()
}

fn affixes(project: &Project) -> &Affixes {
    project.affixes.as_deref().unwrap()
}

fn texts(project: &Project) -> Vec<String> {
    write(affixes(project)).into_iter().map(|(.., text)| text).collect()
}

#[track_caller]
fn stored(project: &Project, dotted: &str) -> Json {
    project.at(&crate::testing::path(project, &format!("affixes.{dotted}"))).unwrap().to_json()
}

fn listed(faults: &[SheetProblem]) -> Vec<String> {
    faults.iter().map(|own| format!("{} {} {} {}", own.sheet, own.line, own.column, own.problem.code.name())).collect()
}
