//! The data files, as they came but for what has changed.

use ballast_core::budget::Verdict;
use ballast_core::exchange::folder::write;
use leptos::prelude::*;

use crate::language::{t, tr};
use crate::pages::budget::use_desk;
use crate::platform::files::download_json;
use crate::session::Sources;

#[component]
pub(super) fn Exporting() -> impl IntoView {
    let (desk, outcome) = (use_desk(), RwSignal::new(String::new()));
    let files = StoredValue::new(expect_context::<Sources>().with(|sources| {
        let files = write(&desk.budget.get(), sources).into_iter().map(|(name, kind, text)| {
            let state = match sources.iter().find(|source| source.0 == kind) {
                Some((_, source)) if *source == text => "file-unchanged",
                Some(_) => "file-changed",
                None => "file-new",
            };
            (name, text, state)
        });
        files.collect::<Vec<_>>()
    }));
    let download = move |is_wanted: &dyn Fn(usize) -> bool| {
        let files = files.read_value();
        let wanted = files.iter().enumerate().filter(|(index, _)| is_wanted(*index)).map(|(_, file)| file);
        let names: Vec<_> =
            wanted.inspect(|(name, text, _)| download_json(name, text)).map(|file| file.0.as_str()).collect();
        outcome.set(tr!("exported", name = names.join(", ")));
    };
    let line = move |(index, (name, _, state)): (usize, &(String, String, &'static str))| {
        view! {
            <tr class:muted=*state == "file-unchanged">
                <th scope="row">{name.clone()}</th>
                <td>{t(state)}</td>
                <td>
                    <button aria-label=format!("{}: {name}", t("download")) on:click=move |_| download(&|own| own == index)>
                        {t("download")}
                    </button>
                </td>
            </tr>
        }
    };
    let lines = files.read_value().iter().enumerate().map(line).collect_view();

    view! {
        <div class="task">
            <p class="muted">{t("export-files.help")}</p>
            <table class="plain files">
                <tbody>{lines}</tbody>
            </table>
            <p class="field-error" hidden=move || desk.reviewer.verdict.get() != Some(Verdict::Fail)>
                {t("export-failing")}
            </p>
            <p class="outcome" role="status">{outcome}</p>
        </div>
        <footer>
            <button on:click=move |_| desk.task.set(None)>{t("close")}</button>
            <button class="primary" autofocus on:click=move |_| download(&|_| true)>
                {t("download-all")}
            </button>
        </footer>
    }
}
