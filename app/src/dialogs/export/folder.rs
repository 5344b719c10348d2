//! Writing straight into a folder of the game, which each project remembers.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Outcome;
use super::writing::{Files, write};
use crate::language::{t, tr};
use crate::platform::disk::Folder;
use crate::platform::life::Life;
use crate::platform::storage::{Record, Step, Storage, StorageRefusal};
use crate::session::use_session;

const FIELD: &str = "handle";

async fn recall(key: &str) -> Option<Folder> {
    let record = Storage::present().ok()?.read_record(key).await.ok()??;
    Some(record.get(FIELD)).filter(JsValue::is_object).map(Folder)
}

async fn remember(key: String, folder: Folder) -> Result<(), StorageRefusal> {
    Storage::present()?.change(vec![Step::Put(key, Record::default().with(FIELD, folder.0))]).await
}

/// Choosing a folder writes nothing yet, so that the designer sees what would replace the files there.
#[component]
pub(super) fn FolderButtons(
    #[prop(into)] files: Callback<(), Files>,
    #[prop(into)] is_ready: Signal<bool>,
    outcome: RwSignal<Outcome>,
) -> impl IntoView {
    let (session, life) = (use_session(), Life::here());
    // The files that stopped the last write, as they were then.
    let unseen = RwSignal::new(Files::new());
    let key = StoredValue::new(format!("{}/folder", session.workspace.get_untracked()));
    let folder = RwSignal::new_local(None::<Folder>);
    let recalled = key.get_value();
    life.spawn(async move { folder.set(recall(&recalled).await) });

    let pick = move |_| {
        let key = key.get_value();
        life.spawn(async move {
            if let Ok(picked) = Folder::pick().await {
                folder.set(Some(picked.clone()));
                unseen.set(Files::new());
                // It then serves until the dialog closes.
                _ = remember(key, picked).await;
            }
        });
    };
    let save = move |files: Files, given_up: Files| {
        let (Some(folder), project) = (folder.get_untracked(), session.snapshot()) else { return };
        unseen.set(Files::new());
        outcome.set(Ok(String::new()));
        life.finish(async move { write(&folder, &files, &project, &given_up).await }, move |result| match result {
            Ok(done) => outcome.set(done),
            Err(found) => unseen.set(found),
        });
    };
    let keep = move |_| {
        let is_kept = |path: &String| unseen.read_untracked().iter().any(|(own, _)| own == path);
        let others = files.run(()).into_iter().filter(|(path, _)| !is_kept(path)).collect();
        save(others, Files::new());
    };
    let question = move || {
        let names: Vec<_> = unseen.read().iter().map(|(path, _)| path.clone()).collect();
        (!names.is_empty()).then(|| {
            view! {
                <div class="in-way question" role="alert">
                    <p>{tr!("folder-unseen", names = names.join(", "), count = names.len())}</p>
                    <button on:click=keep>{t("folder-unseen.keep")}</button>
                    <button on:click=move |_| save(files.run(()), unseen.get_untracked())>
                        {tr!("folder-unseen.replace", count = names.len())}
                    </button>
                </div>
            }
        })
    };
    view! {
        {question}
        <button aria-description=t("folder-pick.help") on:click=pick>
            {move || t(if folder.read().is_some() { "folder-pick.other" } else { "folder-pick" })}
        </button>
        <button
            hidden=move || folder.read().is_none()
            disabled=move || !is_ready.get()
            aria-description=t("folder-write.help")
            on:click=move |_| save(files.run(()), Files::new())
        >
            {move || folder.get().map(|folder| tr!("folder-write", name = folder.name()))}
        </button>
    }
}
