//! Adding, copying, moving and removing the rows of a list.

use ballast_core::editor::Edit;
use ballast_core::param::{Json, Key, Path};
use leptos::prelude::*;

use super::controls::{Icon, IconButton, Select};
use crate::language::{t, tr};
use crate::session::{Session, use_session};

fn select_at(session: Session, list: &Path, index: usize) {
    let project = session.snapshot();
    let rows = project.at(list).into_iter().flat_map(|list| list.rows());
    session
        .select(Some(rows.take(index.saturating_add(1)).last().map_or_else(|| list.clone(), |(key, _)| list.row(key))));
}

fn position(session: Session, list: &Path, key: Key) -> Option<usize> {
    session.read(list, |rows| rows.position(key))
}

/// Appends a row with the fields of the object `given`, and selects it.
pub fn add_row(session: Session, list: &Path, given: Json) {
    if Edit::add(&session.snapshot(), list, given).is_some_and(|edit| session.dispatch_or_tell(&edit)) {
        select_at(session, list, usize::MAX);
    }
}

/// Removes rows, and selects the one that takes the place of the first.
pub fn remove_rows(session: Session, list: &Path, keys: &[Key]) {
    let first = untrack(|| keys.iter().filter_map(|key| position(session, list, *key)).min());
    let edit = Edit::Batch(keys.iter().map(|key| Edit::Remove(list.row(*key))).collect());
    if let Some(first) = first.filter(|_| session.dispatch_or_tell(&edit)) {
        select_at(session, list, first);
    }
}

fn duplicate_rows(session: Session, list: &Path, keys: &[Key]) {
    let edit = Edit::duplicate_all(&session.snapshot(), list, keys, |name| tr!("copy-of", name = name));
    if edit.is_some_and(|edit| session.dispatch_or_tell(&edit))
        && let Some(original) = keys.last().and_then(|key| untrack(|| position(session, list, *key)))
    {
        select_at(session, list, original + 1);
    }
}

/// Duplicate and Remove for the rows with these keys, and Move up and Move down for one row.
#[component]
pub fn RowActions(list: Path, #[prop(into)] keys: Signal<Vec<Key>>, #[prop(optional)] can_move: bool) -> impl IntoView {
    let session = use_session();
    let list = StoredValue::new(list);
    let is_idle = move || keys.read().is_empty();

    let mover = move |icon: Icon, label: &str, by: isize| {
        let destination = Memo::new(move |_| {
            let [key] = keys.get()[..] else { return None };
            let to = position(session, &list.read_value(), key)?.checked_add_signed(by)?;
            session.read(&list.read_value(), |rows| rows.row_at(to).map(|_| (key, to)))
        });
        let press = move |()| {
            if let Some((key, to)) = destination.get_untracked() {
                session.dispatch_or_tell(&Edit::Move { row: list.read_value().row(key), to });
            }
        };
        view! { <IconButton icon label=t(label) press disabled=move || destination.get().is_none() /> }
    };

    view! {
        <button disabled=is_idle on:click=move |_| duplicate_rows(session, &list.get_value(), &keys.get_untracked())>
            {t("duplicate")}
        </button>
        <button disabled=is_idle on:click=move |_| remove_rows(session, &list.get_value(), &keys.get_untracked())>
            {t("remove")}
        </button>
        {can_move.then(|| (mover(Icon::Up, "move-up", -1), mover(Icon::Down, "move-down", 1)))}
    }
}

/// A choice among rows, which come with their titles. `blank` labels a choice of none.
#[component]
pub fn RowChoice(
    label: String,
    #[prop(into)] rows: Signal<Vec<(Key, String)>>,
    #[prop(into)] value: Signal<Option<Key>>,
    #[prop(into)] choose: Callback<Option<Key>>,
    #[prop(optional)] blank: Option<String>,
) -> impl IntoView {
    let options = Memo::new(move |_| {
        let rows = rows.get().into_iter().enumerate().map(|(index, (_, title))| (index.to_string(), title));
        blank.clone().map(|blank| (String::new(), blank)).into_iter().chain(rows).collect::<Vec<_>>()
    });
    let index = Signal::derive(move || {
        rows.read().iter().position(|row| Some(row.0) == value.get()).map(|index| index.to_string()).unwrap_or_default()
    });
    let choose = move |index: String| {
        let key = index.parse().ok().and_then(|index: usize| rows.read_untracked().get(index).map(|row| row.0));
        choose.run(key);
    };
    view! { <Select label options value=index choose /> }
}
