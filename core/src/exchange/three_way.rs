//! Merging two versions of a JSON value that have a common ancestor.

use indexmap::IndexMap;

use super::import::Listed;
use super::link::{Difference, Settlement};
use crate::param::Json;

/// What a merge has met. A value that only one side has is one change, however much it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Changes that only the file has.
    pub taken: usize,
    /// Changes that only the project has.
    pub kept: usize,
    pub conflicts: Listed<Difference>,
}

pub(super) struct Merge<'t> {
    pub tally: &'t mut Tally,
    pub settlement: &'t Settlement,
    /// The keys and ids that lead to the value.
    pub place: Vec<String>,
}

impl Merge<'_> {
    /// Members come in the file's order, and then those that only the project has.
    pub(super) fn value(&mut self, base: Option<&Json>, file: Option<&Json>, project: Option<&Json>) -> Option<Json> {
        if is_same(file, project) {
            return file.cloned();
        }
        if let Some(merged) = base.zip(file.zip(project)).and_then(|(base, (file, own))| self.group([base, file, own]))
        {
            return Some(merged);
        }
        if is_same(project, base) {
            self.tally.taken += 1;
            file.cloned()
        } else if is_same(file, base) {
            self.tally.kept += 1;
            project.cloned()
        } else {
            self.tally.conflicts.push_with(|| {
                let [old, file, project] = [base, file, project].map(|value| value.map(text_of));
                let (name, row) = self.place.split_last().unzip();
                Difference {
                    title: row.unwrap_or_default().join(" › "),
                    column: Some((0, name.cloned())),
                    old,
                    file,
                    project,
                }
            });
            if self.settlement.file_wins(self.tally.conflicts.total - 1) { file } else { project }.cloned()
        }
    }

    /// `None` unless the members of all three can be paired.
    fn group(&mut self, versions: [&Json; 3]) -> Option<Json> {
        let [base, file, project] = paired(versions)?;
        let names = file.keys().chain(project.keys().filter(|name| !file.contains_key(*name)));
        let merged = names.filter_map(|name| {
            let [base, file, project] = [&base, &file, &project].map(|members| members.get(name).copied());
            self.place.push(name.clone());
            let merged = self.value(base, file, project);
            self.place.pop();
            Some((name.clone(), merged?))
        });
        Some(if versions[0].is_object() { merged.collect() } else { merged.map(|(_, row)| row).collect() })
    }
}

type Members<'a> = IndexMap<String, &'a Json>;

/// Fields by name, and rows by id. Rows with none are paired by position while no list has grown or shrunk.
fn paired(versions: [&Json; 3]) -> Option<[Members<'_>; 3]> {
    if let [Some(base), Some(file), Some(project)] = versions.map(Json::as_object) {
        return Some([base, file, project].map(|all| all.iter().map(|(name, own)| (name.clone(), own)).collect()));
    }
    let [base, file, project] = versions.map(Json::as_array);
    let lists = [base?, file?, project?];
    let rows = || lists.iter().copied().flatten();
    let has_ids = rows().all(|row| row.get("id").is_some());
    let are_alike = lists.iter().all(|list| list.len() == lists[0].len()) && rows().all(Json::is_object);
    (has_ids || are_alike).then(|| {
        lists.map(|list| {
            let mut members = Members::new();
            for (at, row) in list.iter().enumerate() {
                let name = if has_ids { text_of(&row["id"]) } else { (at + 1).to_string() };
                members.insert(if members.contains_key(&name) { format!("{name} #{}", at + 1) } else { name }, row);
            }
            members
        })
    })
}

/// Text without its quotes, and any other value as it is written.
fn text_of(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A file may write 1 as 1.0.
fn is_same(one: Option<&Json>, other: Option<&Json>) -> bool {
    match (one, other) {
        (Some(Json::Number(one)), Some(Json::Number(other))) if one.is_f64() != other.is_f64() => {
            one.as_f64() == other.as_f64()
        }
        (Some(Json::Array(one)), Some(Json::Array(other))) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| is_same(Some(one), Some(other)))
        }
        (Some(Json::Object(one)), Some(Json::Object(other))) => {
            one.len() == other.len() && one.iter().all(|(name, own)| is_same(Some(own), other.get(name)))
        }
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn merged(base: &Json, file: &Json, project: &Json, is_for_file: bool) -> (Json, Tally) {
        let mut tally = Tally::default();
        let mut merge = Merge { tally: &mut tally, settlement: &Settlement::all(is_for_file), place: Vec::new() };
        (merge.value(Some(base), Some(file), Some(project)).unwrap(), tally)
    }

    #[test]
    fn rows_are_paired_by_id_wherever_they_stand() {
        let base = json!([{"id": "a", "hp": 1}, {"id": "b", "hp": 2}, {"id": "c", "hp": 3}]);
        let file = json!([{"id": "n"}, {"id": "b", "hp": 2.0, "atk": 5}, {"id": "a", "hp": 7}]);
        let project = json!([{"id": "a", "hp": 8}, {"id": "b", "hp": 4}, {"id": "c", "hp": 3}, {"id": "draft"}]);

        let (result, tally) = merged(&base, &file, &project, false);
        assert_eq!(result, json!([{"id": "n"}, {"id": "b", "hp": 4, "atk": 5}, {"id": "a", "hp": 8}, {"id": "draft"}]));
        assert_eq!((tally.taken, tally.kept), (3, 2));
        let [old, in_file, own] = ["1", "7", "8"].map(|value| Some(value.into()));
        let column = Some((0, Some("hp".into())));
        assert_eq!(tally.conflicts.first, [Difference { title: "a".into(), column, old, file: in_file, project: own }]);
        assert_eq!(merged(&base, &file, &project, true).0[2], json!({"id": "a", "hp": 7}));
    }

    #[test]
    fn each_conflict_can_go_its_own_way() {
        let [base, file, project] = [1, 2, 3].map(|value| json!({"a": value, "b": value, "c": value}));
        let (mut tally, mut settlement) = (Tally::default(), Settlement::all(false));
        settlement.settle(1, true);
        let mut merge = Merge { tally: &mut tally, settlement: &settlement, place: Vec::new() };
        assert_eq!(merge.value(Some(&base), Some(&file), Some(&project)), Some(json!({"a": 3, "b": 2, "c": 3})));
    }

    #[test]
    fn rows_without_ids_are_paired_only_in_lists_of_one_length() {
        let (base, project) = (json!([{"v": 1}, {"v": 2}]), json!([{"v": 1}, {"v": 3}]));
        assert_eq!(merged(&base, &json!([{"v": 5}, {"v": 2}]), &project, false).0, json!([{"v": 5}, {"v": 3}]));
        assert_eq!(merged(&base, &json!([{"v": 2}]), &project, false).1.conflicts.total, 1);
    }

    proptest! {
        #![proptest_config(crate::testing::quick(200))]

        /// Each row has a value or none in each version, and is judged by itself.
        #[test]
        fn no_side_loses_a_change_without_a_conflict(
            rows in prop::collection::vec(prop::array::uniform3(prop::option::of(0..3)), 0..8),
            is_for_file: bool,
        ) {
            let list = |pick: &dyn Fn(&[Option<i32>; 3]) -> Option<i32>| -> Json {
                rows.iter().enumerate().filter_map(|(id, row)| Some(json!({"id": id, "hp": pick(row)?}))).collect()
            };
            let [base, file, project] = [0, 1, 2].map(|side| list(&|row| row[side]));
            let (mut result, tally) = merged(&base, &file, &project, is_for_file);
            result.as_array_mut().unwrap().sort_by_key(|row| row["id"].as_u64());

            let wanted = list(&|&[base, file, own]| if own == base || is_for_file && file != base { file } else { own });
            prop_assert_eq!(result, wanted);
            let clashes = rows.iter().filter(|[base, file, own]| base != file && base != own && file != own);
            prop_assert_eq!(tally.conflicts.total, clashes.count());
        }
    }
}
