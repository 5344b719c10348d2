//! Drops and pastes, anywhere on the page.

use ballast_core::exchange::curves::is_engine_file;
use ballast_workers::tables::File;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event};

use super::{Inbox, Source, Stage};
use crate::language::t;
use crate::platform::events::is_on;
use crate::platform::life::Life;
use crate::platform::picker::Chosen;
use crate::session::set_if_changed;

impl Inbox {
    pub(super) fn listen(self) {
        let listen = |name: &'static str, handler: fn(Self, &Event)| {
            Life::here().listen(&window(), name, move |event| handler(self, event));
        };
        listen("dragover", Self::on_drag);
        listen("dragleave", Self::on_drag);
        listen("drop", Self::on_drag);
        listen("paste", Self::on_paste);
    }

    fn on_drag(self, event: &Event) {
        let event: &DragEvent = event.unchecked_ref();
        let Some(data) = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
        event.prevent_default();

        let kind = event.type_();
        set_if_changed(self.is_hovering, kind == "dragover" || kind == "dragleave" && event.related_target().is_some());
        if kind == "drop" {
            self.receive_files(Chosen::of_transfer(&data), Self::receive);
        }
    }

    /// A spreadsheet puts a picture of its range on the clipboard too, so text comes first.
    fn on_paste(self, event: &Event) {
        let is_taken = is_on(event, "input:not([type=radio], [type=checkbox])") || event.default_prevented();
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| !is_taken) else {
            return;
        };

        let text = data.get_data("text/plain").unwrap_or_default();
        if text.trim().contains(['\n', '\t'])
            || is_engine_file(text.as_bytes())
            || !text.is_empty() && self.stage.get_untracked() != Stage::Closed
        {
            let is_curve = self.wants_curves() || is_engine_file(text.as_bytes());
            let file =
                File { name: t(if is_curve { "pasted-curve" } else { "pasted-table" }), bytes: text.into_bytes() };
            self.receive(Source { file, is_pasted: true, ..Source::default() });
        } else if data.files().is_some_and(|files| files.length() > 0) {
            self.receive_files(Chosen::of_transfer(&data), Self::receive);
        }
    }
}
