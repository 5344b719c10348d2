//! Writing the designer's edits back into the files that lists came from.

mod changes;
mod delivery;

use std::rc::Rc;

use ballast_core::exchange::intake::{SaveOrder, SaveRefusal};
use ballast_core::exchange::table::PatchRefusal;
use ballast_core::project::{Project, Source};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use crate::language::{t, tables, tr};
use crate::platform::life::Life;
use crate::session::route::Page;
use crate::session::{Inquiry, Kept, Links, Shared, use_inbox, use_session};
use crate::widgets::controls::{Dialog, ExplainedButton, Toggle, alert, checkbox_for};

/// One file, and each list that came from a sheet of it.
struct Target {
    name: String,
    sources: Vec<Source>,
    /// For each source. There are none if this browser does not have the file.
    kept: Vec<Rc<Kept>>,
    /// The stored forms of all the project's links.
    links: Rc<[String]>,
}

impl Target {
    fn order(&self, adds_columns: bool, as_utf8: bool) -> SaveOrder {
        let file = self.kept.first().map(|kept| kept.linked.file.clone()).unwrap_or_default();
        let links = self.kept.iter().map(|kept| kept.linked.link.clone()).collect();
        let is_pasted = self.kept.iter().any(|kept| kept.is_pasted);
        SaveOrder { file, links, others: self.links.to_vec(), adds_columns, as_utf8, is_pasted }
    }
}

async fn gather(project: &Project, links: Links) -> Vec<Target> {
    let (mut targets, all) = (Vec::<Target>::new(), links.of(project).await);
    let links: Rc<[String]> = all.iter().map(|(_, kept)| kept.linked.link.clone()).collect();
    for source in project.linked().cloned() {
        let kept = all
            .iter()
            .find(|(own, kept)| own.token == source.token && !kept.linked.file.bytes.is_empty())
            .map(|(_, kept)| kept.clone());
        let place = |kept: &Kept| kept.linked.link().map(|link| (link.options.sheet, link.options.reshape.place()));
        let is_other_sheet = |own: &Rc<Kept>| {
            kept.as_ref()
                .is_some_and(|kept| kept.linked.file.bytes == own.linked.file.bytes && place(kept) != place(own))
        };
        match targets
            .iter_mut()
            .find(|own| own.name == source.file && !own.kept.is_empty() && own.kept.iter().all(is_other_sheet))
        {
            Some(target) => {
                target.sources.push(source);
                target.kept.extend(kept);
            }
            None => targets.push(Target {
                name: source.file.clone(),
                sources: vec![source],
                kept: Vec::from_iter(kept),
                links: links.clone(),
            }),
        }
    }
    targets
}

#[component]
pub fn SaveBackButton() -> impl IntoView {
    let (session, is_open) = (use_session(), RwSignal::new(false));
    let has_sources = Memo::new(move |_| session.project().linked().next().is_some());
    view! {
        <ExplainedButton id="save-back" hidden=move || !has_sources.get() press=move |_| is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=t("save-back.title") close=move |()| is_open.set(false)>
                <Files />
            </Dialog>
        </Show>
    }
}

#[component]
fn Files() -> impl IntoView {
    let (session, links) = (use_session(), expect_context::<Links>());
    let (targets, chosen) = (RwSignal::new_local(Vec::<Rc<Target>>::new()), RwSignal::new(None::<usize>));
    let (inbox, life, edited, asking) =
        (use_inbox(), Life::here(), RwSignal::new(Vec::new()), StoredValue::new_local(None));
    // It opens on a file that has edits, if it can on one of the page that is shown.
    let open = move |found: Vec<bool>| {
        let is_shown = |source: &Source| Page::of(&source.destination.list()) == session.page.get_untracked();
        let rank =
            |(at, target): &(usize, &Rc<Target>)| (found.get(*at) == Some(&true), target.sources.iter().any(is_shown));
        let first = targets.read_untracked().iter().enumerate().max_by_key(rank).map(|(at, _)| at);
        chosen.set(chosen.get_untracked().or(first));
        edited.set(found);
    };
    life.spawn(async move {
        let all = gather(&session.snapshot(), links).await;
        let orders = (all.len() > 1).then(|| all.iter().map(|target| target.order(false, false)).collect());
        targets.set(all.into_iter().map(Rc::new).collect());
        let Some(orders) = orders else { return open(Vec::new()) };
        let done = move |reply| open(if let Ok(Reply::Edited(found)) = reply { found } else { Vec::new() });
        asking.set_value(Some(inbox.workers.pool().request(
            life,
            Some(inbox.input()),
            Request::FindEdited(orders),
            done,
        )));
    });
    let summary = move || {
        let (targets, edited) = (targets.read(), edited.read());
        let names: Vec<_> =
            targets.iter().zip(edited.iter()).filter(|own| *own.1).map(|own| own.0.name.as_str()).collect();
        (!names.is_empty())
            .then(|| view! { <p class="hint">{tr!("linked-files.edited", names = names.join(", "))}</p> })
    };

    let toggle = move |(index, target): (usize, &Rc<Target>)| {
        let is_on = Signal::derive(move || chosen.get() == Some(index));
        let lists: Vec<_> = target.sources.iter().map(|source| tables::destination(source.destination)).collect();
        view! { <Toggle label=target.name.clone() help=lists.join(", ") is_on press=move |()| chosen.set(Some(index)) /> }
    };
    let file = move |index: usize| {
        let target = targets.read_untracked()[index].clone();
        match target.kept.is_empty() {
            true => view! {
                <div class="task wide-task lost">
                    <p>{tr!("link-lost", name = target.name.as_str())}</p>
                </div>
            }
            .into_any(),
            false => view! { <Saving target=StoredValue::new_local(target) /> }.into_any(),
        }
    };
    view! {
        <div class="actions linked-files" role="group" aria-label=t("linked-files")>
            {move || targets.read().iter().enumerate().map(toggle).collect_view()} {summary}
        </div>
        <For each=move || chosen.get() key=|index| *index children=file />
    }
}

#[component]
fn Saving(target: StoredValue<Rc<Target>, LocalStorage>) -> impl IntoView {
    let (inbox, adds_columns, as_utf8) = (use_inbox(), RwSignal::new(false), RwSignal::new(false));
    let ask = move |&(adds_columns, as_utf8, _): &(bool, bool, _)| {
        Some((inbox.input(), Request::SaveBack(target.read_value().order(adds_columns, as_utf8))))
    };
    let take = |reply| if let Reply::SaveBack(revision) = reply { Some(revision) } else { None };
    // Another tab can change the project while this is open.
    let session = use_session();
    let subject = Memo::new(move |_| Some((adds_columns.get(), as_utf8.get(), Shared(session.project()))));
    let inquiry = Inquiry::to(inbox.workers, subject, ask, take);

    let body = move || {
        let cause = match (inquiry.failure.get(), inquiry.answer.get().as_deref()) {
            (Some(failure), _) => failure.message(),
            (_, None) => {
                return view! {
                    <label class="progress first">
                        <progress></progress>
                        {t("save-comparing")}
                    </label>
                }
                .into_any();
            }
            (_, Some(Ok(revision))) => return changes::list(revision).into_any(),
            (_, Some(Err(SaveRefusal::Stale))) => t("link-stale"),
            (_, Some(Err(SaveRefusal::Refused(error, columns)))) => tables::save_error(error, columns),
        };
        alert(cause)
    };
    let lacks_columns = move || match inquiry.answer.get().as_deref() {
        Some(Ok(revision)) => {
            revision.sheets.iter().flat_map(|own| &own.review.unsaved.first).any(|own| own.can_be_added)
        }
        _ => false,
    };
    let lacks_characters = move || {
        matches!(inquiry.answer.get().as_deref(), Some(Err(SaveRefusal::Refused(PatchRefusal::Unencodable { .. }, _))))
    };

    view! {
        <div class="task wide-task" aria-busy=move || (!inquiry.is_current.get()).to_string()>
            {body}
            <div hidden=move || !adds_columns.get() && !lacks_columns()>
                {checkbox_for(adds_columns, t("save-adds-columns"))}
            </div>
            <div hidden=move || !as_utf8.get() && !lacks_characters()>{checkbox_for(as_utf8, t("save-as-utf8"))}</div>
        </div>
        <delivery::Delivery target inquiry />
    }
}
