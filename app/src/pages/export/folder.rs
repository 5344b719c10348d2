//! Writing straight into a folder of the game, which each project remembers.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Outcome;
use crate::language::{t, tr};
use crate::platform::disk::{DiskError, Folder};
use crate::platform::life::Life;
use crate::platform::storage::{Record, Step, Storage, Unavailable};
use crate::session::use_session;

const FIELD: &str = "handle";

async fn recall(key: &str) -> Option<Folder> {
    let record = Storage::present().ok()?.read_record(key).await.ok()??;
    Some(record.get(FIELD)).filter(JsValue::is_object).map(Folder)
}

async fn remember(key: String, folder: Folder) -> Result<(), Unavailable> {
    Storage::present()?.change(vec![Step::Put(key, Record::default().with(FIELD, folder.0))]).await
}

/// It stops at the first file that fails, and says how far it got.
async fn write(folder: &Folder, files: Vec<(String, Vec<u8>)>) -> Outcome {
    for (count, (name, bytes)) in files.iter().enumerate() {
        let cause = match folder.write(name, bytes).await {
            Ok(()) => continue,
            Err(DiskError::Declined) => t("folder-failed.declined"),
            Err(DiskError::Gone) => t("folder-failed.gone"),
            Err(DiskError::Locked) => t("folder-failed.locked"),
        };
        return Err(tr!("folder-failed", name = name.as_str(), cause = cause, count = count));
    }
    Ok(tr!("folder-written", count = files.len(), name = folder.name()))
}

/// Choosing a folder writes nothing yet, so that the designer sees what would replace the files there.
#[component]
pub(super) fn FolderButtons(
    #[prop(into)] files: Callback<(), Vec<(String, Vec<u8>)>>,
    #[prop(into)] is_ready: Signal<bool>,
    outcome: RwSignal<Outcome>,
) -> impl IntoView {
    let key = StoredValue::new(format!("{}/folder", use_session().workspace.get_untracked()));
    let folder = RwSignal::new_local(None::<Folder>);
    let recalled = key.get_value();
    Life::here().spawn(async move { folder.set(recall(&recalled).await) });

    let pick = move |_| {
        let key = key.get_value();
        Life::here().spawn(async move {
            if let Ok(picked) = Folder::pick().await {
                folder.set(Some(picked.clone()));
                // It then serves until the dialog closes.
                _ = remember(key, picked).await;
            }
        });
    };
    let save = move |_| {
        let (Some(folder), files) = (folder.get_untracked(), files.run(())) else { return };
        Life::here().finish(async move { write(&folder, files).await }, move |own| outcome.set(own));
    };
    view! {
        <button aria-description=t("folder-pick.help") on:click=pick>
            {move || t(if folder.read().is_some() { "folder-pick.other" } else { "folder-pick" })}
        </button>
        <button
            hidden=move || folder.read().is_none()
            disabled=move || !is_ready.get()
            aria-description=t("folder-write.help")
            on:click=save
        >
            {move || folder.get().map(|folder| tr!("folder-write", name = folder.name()))}
        </button>
    }
}
