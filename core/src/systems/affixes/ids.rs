//! What follows in the affix system's maps when a row that they name is renamed or removed.

use std::sync::Arc;

use crate::affix::{Affixes, Build, Grade};
use crate::param::{Map, Path, Reason, Scalar, check_map_name, path};
use crate::project::EditEvent;

pub(super) fn follow(affixes: &mut Arc<Affixes>, event: EditEvent) -> Result<(), Reason> {
    match event {
        EditEvent::Renaming { list, old, new, is_first } => Named::of_list(list)
            .filter(|_| is_first)
            .map_or(Ok(()), |named| named.rename(Arc::make_mut(affixes), old, new)),
        EditEvent::Removed { list, id } => {
            Named::of_list(list).map_or(Ok(()), |named| named.forget(Arc::make_mut(affixes), id))
        }
        EditEvent::Command(_) => Err(Reason::NoSuchPlace),
    }
}

/// The lists whose ids are in maps, where no reference is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Named {
    Stat,
    Prestige,
    Affix,
}

impl Named {
    fn of_list(list: &Path) -> Option<Self> {
        let all = [
            (Self::Stat, path!(Affixes.stats)),
            (Self::Prestige, path!(Affixes.prestige)),
            (Self::Affix, path!(Affixes.pool)),
        ];
        all.into_iter().find(|(_, own)| own == list).map(|(named, _)| named)
    }

    /// The renaming comes before the row's own change. A build's values are never handed to another row.
    fn rename(self, affixes: &mut Affixes, old: &str, new: &str) -> Result<(), Reason> {
        if self == Self::Affix {
            return rename_fixed(affixes, old, new);
        }
        let is_taken = self.is_listed(affixes, new);
        self.change_maps(affixes, old, |map| {
            check_map_name(new)?;
            if !is_taken && map.rename(old, new) { Ok(()) } else { Err(Reason::NameTaken { name: new.into() }) }
        })
    }

    /// Drops a removed row's values from the builds, unless another row has its id.
    fn forget(self, affixes: &mut Affixes, id: &str) -> Result<(), Reason> {
        if self.is_listed(affixes, id) {
            return Ok(());
        }
        self.change_maps(affixes, id, |map| {
            map.remove(id);
            Ok(())
        })
    }

    fn is_listed(self, affixes: &Affixes, id: &str) -> bool {
        match self {
            Self::Stat => affixes.stats.iter().any(|stat| stat.id == id),
            Self::Prestige => affixes.prestige.iter().any(|item| item.id == id),
            Self::Affix => affixes.pool.iter().any(|affix| affix.id == id),
        }
    }

    fn change_maps(
        self,
        affixes: &mut Affixes,
        id: &str,
        change: impl Fn(&mut Map) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        match self {
            Self::Stat => affixes.builds.change_where(
                |build: &Build| build.prestige_totals.has(id) || build.affix_totals.has(id),
                |build| [&mut build.prestige_totals, &mut build.affix_totals].into_iter().try_for_each(&change),
            ),
            Self::Prestige => {
                affixes.builds.change_where(|build| build.levels.has(id), |build| change(&mut build.levels))
            }
            Self::Affix => Ok(()),
        }
    }
}

/// A blank there means no affix.
fn rename_fixed(affixes: &mut Affixes, old: &str, new: &str) -> Result<(), Reason> {
    let classes = |grade: &Grade| -> Vec<_> {
        let named = grade.fixed.iter().filter(|(_, id)| !old.is_empty() && id.text() == Some(old));
        named.map(|(class, _)| class).collect()
    };
    affixes.grades.change_where(
        |grade| !classes(grade).is_empty(),
        |grade| {
            classes(grade).into_iter().for_each(|class| grade.fixed.insert(class, Scalar::Text(new.into())));
            Ok(())
        },
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::affix::{Matrix, forge};
    use crate::editor::Edit;
    use crate::project::Project;
    use crate::testing::{path, with};

    fn project() -> Project {
        with(&Project::empty(), json!({"affixes": forge()}))
    }

    #[test]
    fn renaming_any_id_changes_no_result() {
        let before =
            with(&project(), json!({"affixes.switches.fixed_first": true, "affixes.switches.set_bonuses": true}));
        for row in ["stats.attack", "stats.gold", "prestige.focus", "pool.heavy", "grades.rare"] {
            let after = with(&before, json!({format!("affixes.{row}.id"): "새 이름"}));
            let [before, after] = [&before, &after].map(|project| project.affixes.as_ref().unwrap());
            assert_eq!(Matrix::new(after), Matrix::new(before), "{row}");
            assert_eq!(after.review().problems, [], "{row}");
        }
    }

    #[test]
    fn a_rename_that_would_lose_a_builds_values_is_refused() {
        let project = with(&project(), json!({"affixes.builds.typed.affix_totals.luck": 3}));
        let refused = |id: &str| {
            Edit::Set(path(&project, "affixes.stats.attack.id"), id.into()).applied_to(&project).unwrap_err().reason
        };
        for id in ["gold", "luck"] {
            assert_eq!(refused(id), Reason::NameTaken { name: id.into() });
        }
        assert_eq!(refused(&"x".repeat(201)), Reason::TooLong { most: 200 });
    }

    #[test]
    fn a_removed_row_takes_its_values_unless_it_has_a_twin() {
        let project = with(&project(), json!({"affixes.stats.gold.id": "attack"}));
        let builds = |rows: &[&str]| {
            let edits = rows.iter().map(|row| Edit::Remove(path(&project, &format!("affixes.{row}"))));
            Edit::Batch(edits.collect()).applied_to(&project).unwrap().affixes.unwrap().builds.clone()
        };
        assert_eq!(builds(&["stats.#3"])[1].affix_totals.number("attack"), Some(24.0));
        let left = builds(&["stats.#3", "stats.#0", "prestige.focus"]);
        assert!(left[0].levels.is_empty() && left[1].affix_totals.is_empty() && left[1].prestige_totals.is_empty());
    }
}
