//! The files for the game, by system or whole, with a preview of each.

mod folder;
mod offers;
mod writing;

use ballast_core::exchange::archive;
use ballast_core::param::Path;
use ballast_core::problem::Severity;
use ballast_core::project::{Project, System};
use leptos::prelude::*;
use offers::{Choice, Group, Offer, offers};

use crate::language::numbers::grouped;
use crate::language::{t, tr};
use crate::platform::disk::Folder;
use crate::platform::files::download_bytes;
use crate::platform::preferences;
use crate::session::{Shared, use_guide, use_session};
use crate::widgets::controls::{Closer, toggle_for};

/// The preference that lists the files that are not ticked, one to a line.
const LEFT_OUT: &str = "export-without";
const PREVIEW_LINES: usize = 400;
const PREVIEW_LETTERS: usize = 240;

/// What the last press did, or why it did not.
type Outcome = Result<String, String>;

fn preview(bytes: &[u8]) -> String {
    let Ok(text) = str::from_utf8(bytes) else { return t("export-preview.binary") };
    let cut = |line: &str| match line.char_indices().nth(PREVIEW_LETTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    };
    let more = text.lines().count().checked_sub(PREVIEW_LINES).filter(|more| *more > 0);
    let more = more.map(|more| tr!("export-preview.more", number = grouped(more as f64)));
    text.lines().take(PREVIEW_LINES).map(cut).chain(more).collect::<Vec<_>>().join("\n")
}

/// A budget's are counted on its own page.
fn assumed_values(project: &Project, choice: Choice) -> usize {
    let mut count = 0;
    for system in project.root().fields().filter(|own| own.param.name != "budget" && choice.holds(own.param.name)) {
        system.walk(&mut Path::default(), &mut |_, cursor| count += usize::from(cursor.assumed));
    }
    count
}

#[component]
pub fn Exporting() -> impl IntoView {
    let (session, guide, Closer(close)) = (use_session(), use_guide(), expect_context());
    let choices: Vec<_> = Choice::all().filter(|choice| choice.is_in(&session.project())).collect();
    let own = session.page.get().system().filter(|system| guide.pages[*system].exports_own_files);
    let first = choices.iter().copied().find(|choice| Some(choice.name()) == own.map(System::name));

    let (choice, shown) = (RwSignal::new(first.unwrap_or(Choice::WHOLE)), RwSignal::new(0));
    let all = Memo::new(move |_| Shared::new(offers(session, choice.get())));
    let left_out =
        RwSignal::new(preferences::get(LEFT_OUT).unwrap_or_default().lines().map(String::from).collect::<Vec<_>>());
    let outcome = RwSignal::new(Outcome::Ok(String::new()));
    let is_ticked = move |offer: &Offer| !left_out.read().contains(&offer.path);
    let is_ready = Memo::new(move |_| all.read().iter().any(is_ticked));
    let ticked = move || {
        let file = |own: &Offer| (own.path.clone(), own.hand_over(session).to_vec());
        untrack(|| all.get().iter().filter(|own| is_ticked(own)).map(file).collect::<Vec<_>>())
    };

    let deliver = move |name: &str, bytes: &[u8]| {
        download_bytes(name, bytes);
        outcome.set(Ok(tr!("exported", name = name)));
    };
    let download_all = move |_| match archive(ticked().into_iter()) {
        Some(bytes) => deliver(&format!("{}-export.zip", session.snapshot().file_stem()), &bytes),
        None => outcome.set(Err(t("export-names-clash"))),
    };
    let line = move |(index, offer): (usize, &Offer)| {
        let (path, name) = (StoredValue::new(offer.path.clone()), offer.name().to_owned());
        let tick = move |event| {
            left_out.write().retain(|own| *own != *path.read_value());
            left_out.write().extend((!event_target_checked(&event)).then(|| path.get_value()));
            preferences::set(LEFT_OUT, &left_out.read_untracked().join("\n"));
        };
        let download = move |_| {
            all.get_untracked().get(index).into_iter().for_each(|offer| deliver(offer.name(), offer.hand_over(session)))
        };
        view! {
            <li>
                <label class="checkbox">
                    <input
                        type="checkbox"
                        aria-label=tr!("export-tick", name = path.get_value())
                        checked=untrack(|| is_ticked(offer))
                        on:change=tick
                    />
                </label>
                <button
                    class="export-file"
                    aria-pressed=move || (shown.get() == index).to_string()
                    on:click=move |_| shown.set(index)
                >
                    <b>{offer.path.clone()}</b>
                    <span class="muted">{offer.note.clone()}</span>
                </button>
                <button aria-label=format!("{}: {name}", t("download")) on:click=download>
                    {t("download")}
                </button>
            </li>
        }
    };
    let advice = move |group: Group| match group {
        Group::Own => session.project().linked().next().is_some().then_some("offers.own-help"),
        Group::Code => Some("offers.code-help"),
        Group::Tuned => None,
    };
    let group = move |(group, id): (Group, &str)| {
        let all = all.get();
        let lines: Vec<_> = all.iter().enumerate().filter(|(_, offer)| offer.group == group).map(line).collect();
        (!lines.is_empty()).then(|| {
            view! {
                <h3 class="subgroup">{t(id)}</h3>
                {advice(group).map(|id| view! { <p class="hint">{t(id)}</p> })}
                <ul>{lines}</ul>
            }
        })
    };
    let mut groups = [(Group::Tuned, "offers.tuned"), (Group::Code, "offers.code"), (Group::Own, "offers.own")];
    if first.is_some() {
        groups.swap(1, 2);
    }
    let toggle = move |own: Choice| {
        let label = t(&if own == Choice::WHOLE { "export-whole".into() } else { format!("project-{}", own.name()) });
        let press = move || {
            choice.set(own);
            shown.set(0);
        };
        toggle_for(own, choice, label, press)
    };
    // Errors and assumed values do not stop an export, but the designer is told of them.
    let caveats = move || {
        let errors = System::ALL.iter().filter(|system| choice.get().holds(system.name())).filter_map(|system| {
            let problems = guide.checks[*system].problems.read();
            let count = problems.iter().filter(|own| own.code.severity() == Severity::Error).count();
            (count > 0).then(|| {
                format!("{}: {}", t(&format!("project-{}", system.name())), tr!("exported-errors", count = count))
            })
        });
        let assumed = Some(assumed_values(&session.project(), choice.get())).filter(|count| *count > 0);
        let caveats: Vec<_> = errors.chain(assumed.map(|count| tr!("exported-assumed", count = count))).collect();
        (!caveats.is_empty()).then(|| view! { <p class="question">{caveats.join(" ")}</p> })
    };

    view! {
        <div class="task exporting">
            <div class="actions" role="group" aria-label=t("export-scope")>
                {choices.into_iter().map(toggle).collect_view()}
            </div>
            <p class="muted">{move || t(&format!("export-scope.{}", choice.get().name()))}</p>
            <div class="export-body">
                <div class="pane offers">{move || { groups.map(group) }}</div>
                <For each=move || [(choice.get().name(), shown.get())] key=|own| *own let:_own>
                    <pre class="report" tabindex="0" role="region" aria-label=t("preview")>
                        {move || all.get().get(shown.get()).map(|offer| preview(&offer.bytes))}
                    </pre>
                </For>
            </div>
            {caveats}
        </div>
        <footer>
            <p
                class="leading"
                class:outcome=move || outcome.read().is_ok()
                class:field-error=move || outcome.read().is_err()
                role="status"
            >
                {move || outcome.get().unwrap_or_else(|cause| cause)}
            </p>
            <button on:click=move |_| close.run(())>{t("close")}</button>
            {Folder::is_supported()
                .then(|| view! { <folder::FolderButtons files=move |()| ticked() is_ready outcome /> })}
            <button class="primary" autofocus disabled=move || !is_ready.get() on:click=download_all>
                {t("download-all")}
            </button>
        </footer>
    }
}
