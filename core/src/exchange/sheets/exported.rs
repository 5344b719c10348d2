//! The sheets that come back with an export, as text and as the tabs of its workbook.

use std::collections::BTreeMap;

use super::guess::kind_of;
use super::workbook::WORKBOOK_ENDING;
use super::{SheetProblem, read, write};
use crate::affix::Affixes;
use crate::editor::{Edit, every_change};
use crate::exchange::folder::DataFile;
use crate::exchange::table::{self, Options, Table};
use crate::order::Order;
use crate::param::path;
use crate::project::Project;

fn tables(file: &DataFile) -> Vec<(String, Table)> {
    let is_sheet = [".tsv", ".csv", WORKBOOK_ENDING].iter().any(|ending| file.name.to_lowercase().ends_with(ending));
    let read = |sheet| table::read(&file.bytes, &Options { sheet, ..Options::default() }).ok();
    let Some(first) = is_sheet.then(|| read(None)).flatten() else { return Vec::new() };
    let others = first.sheets.iter().filter(|sheet| Some(*sheet) != first.sheet.as_ref());
    let others: Vec<_> = others.filter_map(|sheet| read(Some(sheet.clone()))).collect();
    [first].into_iter().chain(others).map(|table| (file.name.clone(), table)).collect()
}

fn edit(sheets: &[(String, Table)], project: &Project) -> Result<Edit, Vec<SheetProblem>> {
    Ok(Edit::Set(path!(Affixes), read(sheets, project.affixes.as_deref())?.affixes))
}

/// Whether they differ in more than the layouts of their sheets.
fn differ(one: &Project, other: &Project) -> bool {
    let asides = [path!(Affixes.files), path!(Affixes.left_out), path!(Project.sources)];
    every_change(one, other).iter().any(|own| !asides.iter().any(|aside| own.path.starts_with(aside)))
}

/// Of a text and its tab, the text counts unless only the tab has been edited. Where both say the same and the tuned JSON
/// does not, neither has been: the JSON has, or their columns were mapped by hand.
fn newest(mut forms: Vec<(String, Table)>, project: &Project) -> Option<(String, Table)> {
    forms.order_by_key(|(_, table)| table.sheet.is_some());
    let read = |sheet| edit(std::slice::from_ref(sheet), project).ok()?.applied_to(project).ok();
    let results: Vec<_> = forms.iter().map(read).collect();
    let edited = results.iter().position(|own| own.as_ref().is_none_or(|own| differ(project, own)));
    let agree = matches!(&results[..], [Some(text), Some(tab)] if !differ(text, tab));
    forms.into_iter().nth(edited.unwrap_or(0)).filter(|_| !agree || edited.is_none())
}

/// The edit that brings what the sheets say besides the tuned JSON, which `project` has taken, or else the names of
/// those at fault.
pub(crate) fn beside_export(files: &[DataFile], project: &Project) -> Result<Option<Edit>, Vec<String>> {
    let written = project.affixes.as_deref().map(write).unwrap_or_default();
    let written = written.iter().filter_map(|(.., text)| table::read(text.as_bytes(), &Options::default()).ok());
    let written: Vec<_> = written.map(|table| table.rows).collect();

    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for sheet in files.iter().flat_map(tables).filter(|(_, table)| !written.contains(&table.rows)) {
        kind_of(&sheet).into_iter().for_each(|kind| by_kind.entry(kind).or_default().push(sheet.clone()));
    }
    let sheets: Vec<_> = by_kind.into_values().filter_map(|forms| newest(forms, project)).collect();
    let edit = (!sheets.is_empty()).then(|| edit(&sheets, project)).transpose();
    edit.map_err(|faults| faults.into_iter().map(|fault| fault.sheet).collect())
}
