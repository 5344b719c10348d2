//! All the tables of a drop, each with what is to become of it.

use ballast_core::exchange::import::Mode;
use leptos::prelude::*;

use super::Draft;
use super::consequences::counts;
use crate::language::numbers::grouped;
use crate::language::{t, tables, tr};
use crate::widgets::controls::{Checkbox, table_head};

impl Draft {
    fn title(self, at: usize) -> Option<String> {
        let state = self.tables.read().get(at)?.clone();
        let (head, is_one_file) = (&state.reading.head, self.dropped.read_value().files.len() == 1);
        let sheet = head.sheet.clone().filter(|_| head.sheets.len() > 1);
        let file = (sheet.is_none() || !is_one_file).then(|| self.file_name(state.part.file));
        let range = head.reshape.columns.map(|(first, last)| tr!("tables.columns", first = first + 1, last = last + 1));
        let top =
            head.reshape.below.and_then(|at| head.stacked.get(at)).map(|line| tr!("layout.from-row", number = *line));
        Some([file, sheet, top, range].into_iter().flatten().collect::<Vec<_>>().join(" › "))
    }

    fn set_used(self, at: usize, is_used: bool) {
        let mut part = self.tables.read_untracked()[at].part.clone();
        let started = untrack(|| self.starts_project());
        part.is_used = is_used;
        if is_used && part.earlier.is_none() {
            self.settle_mode(at, &mut part);
        }
        self.tables.write()[at].part = part;
        self.set_new_project(started);
        self.shown.set(at);
    }

    fn set_new_project(self, is_new: bool) {
        for (at, state) in self.tables.write().iter_mut().filter(|own| own.part.is_used).enumerate() {
            match is_new {
                true if at == 0 || state.part.plan.mode == Mode::Replace => state.part.plan.mode = Mode::NewProject,
                true => {}
                false => state.part.stay_in_project(),
            }
        }
    }
}

#[component]
pub(super) fn TableList(draft: Draft) -> impl IntoView {
    let line = move |at: usize| {
        let part = Memo::new(move |_| {
            draft.tables.read().get(at).map(|own| (own.part.is_used, own.part.plan.destination, own.reading.rows))
        });
        let is_used = move || part.get().is_some_and(|own| own.0);
        let title = Memo::new(move |_| draft.title(at).unwrap_or_default());
        let outcome = Memo::new(move |_| {
            Some(match draft.outlooks.answer.get()?.get(at)?.as_ref()? {
                Err(refusal) => (tables::obstacle(refusal), "bad"),
                Ok(own) if !own.summary.undecided.is_empty() => (t("tables.question"), "bad"),
                Ok(own) => {
                    let has_conflicts = own.comparison.as_ref().is_some_and(|own| !own.conflicts.is_empty());
                    (counts(own), if has_conflicts || !own.summary.faults.is_empty() { "warned" } else { "" })
                }
            })
        });
        let check = move || view! { <Checkbox label=title.get() checked=is_used change=move |is_on| draft.set_used(at, is_on) /> };
        let list =
            move || part.get().filter(|own| own.0).map_or_else(|| t("column-unused"), |own| tables::destination(own.1));
        view! {
            <tr class:shown=move || draft.shown.get() == at>
                <th scope="row">{check}</th>
                <td>{move || part.get().map(|own| grouped(own.2 as f64))}</td>
                <td class:unused=move || !is_used()>{list}</td>
                <td class=move || outcome.get().map_or("", |own| own.1)>{move || outcome.get().map(|own| own.0)}</td>
                <td>
                    <button
                        class="link"
                        aria-label=move || tr!("tables.show-named", name = title.get())
                        aria-pressed=move || (draft.shown.get() == at).to_string()
                        on:click=move |_| draft.shown.set(at)
                    >
                        {t("tables.show")}
                    </button>
                </td>
            </tr>
        }
    };
    let refused = draft.refused.get_untracked().into_iter().map(|(file, refusal)| {
        view! {
            <tr>
                <th scope="row">{draft.file_name(file)}</th>
                <td colspan="4" class="warned">{tables::error(&refusal)}</td>
            </tr>
        }
    });
    let has_newer = move || draft.tables.read().iter().any(|own| own.part.is_used && own.part.earlier.is_some());

    view! {
        <div class="tables" tabindex="0" role="region" aria-label=t("tables")>
            <table class="mapping">
                {table_head(&["tables.table", "tables.rows", "destination", "import-consequences", "preview"])}
                <tbody>{(0..draft.tables.read_untracked().len()).map(line).collect_view()} {refused.collect_view()}</tbody>
            </table>
        </div>
        <div hidden=move || has_newer() || draft.data.is_some()>
            <Checkbox label=t("tables.new-project") checked=move || draft.starts_project() change=move |is_on| draft.set_new_project(is_on) />
        </div>
    }
}
