//! The parts that imports of several files share.

use leptos::prelude::*;

use crate::language::t;
use crate::widgets::controls::radio_for;

/// A class of the style sheet, a file's name, and what is said of it.
pub(super) fn file_line((class, name, text): (&'static str, String, String)) -> impl IntoView {
    view! {
        <tr class=class>
            <th scope="row">{name}</th>
            <td>{text}</td>
        </tr>
    }
}

/// Whether the files replace the whole system, which the message `replace` words, or only their parts.
#[component]
pub(super) fn JoinChoice(joins: RwSignal<bool>, can_join: bool, #[prop(into)] replace: String) -> impl IntoView {
    view! {
        <div hidden=!can_join role="radiogroup" aria-label=t("import-destination")>
            {radio_for(false, joins, "joins", t(&replace))}
            {radio_for(true, joins, "joins", t("files-join"))}
        </div>
    }
}
