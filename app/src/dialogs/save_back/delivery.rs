//! The revised file's way out: into the file itself, as a download, or onto the clipboard.

use std::rc::Rc;

use ballast_core::exchange::intake::{Revision, SaveRefusal};
use ballast_core::exchange::link::Linked;
use ballast_core::exchange::table::{ChangedFiles, MAX_BYTES};
use ballast_workers::tables::File;
use leptos::prelude::*;

use super::Target;
use crate::language::{t, tr};
use crate::platform::disk::{DiskRefusal, Handle};
use crate::platform::files::download_bytes;
use crate::platform::life::Life;
use crate::session::inbox::Source;
use crate::session::{Inquiry, Kept, Links, use_inbox, use_session};
use crate::widgets::controls::Closer;

/// Why the file was left as it is.
#[derive(Clone)]
enum WriteRefusal {
    Disk(DiskRefusal),
    /// The file is no longer as it was read. It now has these bytes.
    Changed(Handle, Vec<u8>),
}

impl From<DiskRefusal> for WriteRefusal {
    fn from(error: DiskRefusal) -> Self {
        Self::Disk(error)
    }
}

/// Without a handle, the designer is asked to pick the file.
async fn overwrite(handle: Option<Handle>, before: &[u8], after: &[u8]) -> Result<Handle, WriteRefusal> {
    let handle = match handle {
        Some(handle) => handle,
        None => Handle::pick().await?,
    };
    let present = handle.read(MAX_BYTES).await?;
    if present != before {
        return Err(WriteRefusal::Changed(handle, present));
    }
    handle.write(after).await?;
    Ok(handle)
}

impl Target {
    /// Stores what `make` gives for each of its links, as it was and as it is to the revised file.
    fn keep(&self, revision: &Revision, links: Links, make: impl Fn(&Kept, Linked) -> Kept) {
        for ((source, kept), sheet) in self.sources.iter().zip(&self.kept).zip(&revision.sheets) {
            let file = File { name: self.name.clone(), bytes: revision.bytes.clone() };
            links.keep(source.token.clone(), make(kept, Linked { link: sheet.link.clone(), file }));
        }
    }
}

#[component]
pub(super) fn Delivery(
    target: StoredValue<Rc<Target>, LocalStorage>,
    inquiry: Inquiry<Result<Revision, SaveRefusal>>,
) -> impl IntoView {
    let (session, inbox, links, Closer(close)) =
        (use_session(), use_inbox(), expect_context::<Links>(), expect_context());
    let (refusal, is_writing) = (RwSignal::new_local(None::<WriteRefusal>), RwSignal::new(false));
    let (name, first) = target.with_value(|target| (StoredValue::new(target.name.clone()), target.kept[0].clone()));
    let (is_pasted, handle) = (first.is_pasted, StoredValue::new_local(first.handle.clone()));

    let answer =
        move || inquiry.answer.get().filter(|answer| answer.is_ok() && inquiry.is_current.get() && !is_writing.get());
    let is_changed = move || answer().is_some_and(|answer| answer.as_ref().is_ok_and(|own| own.is_changed));

    // A copy leaves the file as it is, and so the link too. It is remembered, since it may come back changed.
    let hand_over = move |_| {
        let Some(answer) = untrack(answer) else { return };
        let Ok(revision) = &*answer else { return };
        if is_pasted {
            return session.copy_then(String::from_utf8_lossy(&revision.bytes).into(), move || {
                close.run(());
                session.tell(t("save-copied"));
            });
        }
        if revision.is_changed {
            target.read_value().keep(revision, links, |kept, linked| Kept { downloaded: Some(linked), ..kept.clone() });
        }
        let download = |file: String, bytes: &[u8], notice: &str| {
            download_bytes(&file, bytes);
            tr!(notice, name = file)
        };
        session.tell(match &revision.changed_files {
            None => download(name.get_value(), &revision.bytes, "save-downloaded"),
            Some(ChangedFiles { zip, removed }) => {
                let zip = zip
                    .as_ref()
                    .map(|zip| download(name.read_value().replace('/', ".zip"), zip, "save-downloaded.folder"));
                let removed = (!removed.is_empty()).then(|| tr!("save-downloaded.removed", names = removed.join(", ")));
                zip.into_iter().chain(removed).collect::<Vec<_>>().join(" ")
            }
        });
        close.run(());
    };

    let write = move |_| {
        let (Some(answer), target, known) = (untrack(answer), target.get_value(), handle.get_value()) else { return };
        is_writing.set(true);
        let task = async move {
            let Ok(revision) = &*answer else { return Ok(()) };
            let written = overwrite(known, &target.kept[0].linked.file.bytes, &revision.bytes).await?;
            target.keep(revision, links, |_, linked| Kept {
                linked,
                downloaded: None,
                is_pasted: false,
                handle: Some(written.clone()),
            });
            session.tell(tr!("save-written", name = target.name.as_str()));
            Ok(())
        };
        Life::here().finish(task, move |outcome: Result<(), WriteRefusal>| {
            let Err(cause) = outcome else { return close.run(()) };
            is_writing.set(false);
            if matches!(cause, WriteRefusal::Disk(DiskRefusal::Gone)) {
                handle.set_value(None);
            }
            refusal.set(Some(cause));
        });
    };

    let compare = move |_| {
        let Some(WriteRefusal::Changed(handle, bytes)) = refusal.get_untracked() else { return };
        let (file, destination) = (File { name: name.get_value(), bytes }, target.read_value().sources[0].destination);
        close.run(());
        inbox.receive_table(Source { file, handle: Some(handle), destination: Some(destination), ..Source::default() });
    };
    let reason = move || {
        let id = match refusal.read().as_ref()? {
            WriteRefusal::Disk(DiskRefusal::Declined) => "disk-declined",
            WriteRefusal::Disk(DiskRefusal::Gone) => "disk-gone",
            WriteRefusal::Disk(DiskRefusal::Locked) => "disk-locked",
            WriteRefusal::Changed(..) => "disk-changed",
        };
        Some(tr!(id, name = name.get_value()))
    };
    let has_changed = move || matches!(*refusal.read(), Some(WriteRefusal::Changed(..)));

    let is_folder = first.linked.file.is_folder();
    let writes = Handle::is_supported() && !is_pasted && !is_folder;
    let has_nothing = move || if is_folder { !is_changed() } else { answer().is_none() };
    let has_blocks = move || answer().is_some_and(|own| own.as_ref().is_ok_and(|own| own.blocks.is_some()));
    view! {
        <footer class="delivery">
            <p class="field-error" role="alert" hidden=move || refusal.read().is_none()>
                {reason}
                " "
                <button class="link" hidden=move || !has_changed() on:click=compare>
                    {t("see-differences")}
                </button>
            </p>
            <button on:click=move |_| close.run(())>{move || t(if has_blocks() { "close" } else { "cancel" })}</button>
            <button class:primary=!writes hidden=has_blocks disabled=has_nothing on:click=hand_over>
                {t(if is_pasted { "save-copy" } else { "download" })}
            </button>
            <button
                class="primary"
                hidden=!writes
                aria-description=t("save-in-place.help")
                disabled=move || !is_changed()
                on:click=write
            >
                {t(if first.handle.is_some() { "save-in-place" } else { "save-in-place.pick" })}
            </button>
        </footer>
    }
}
