//! What comes into the open project, and what leaves it.

use ballast_core::editor::Edit;
use ballast_core::project::{Project, fingerprint};
use leptos::prelude::*;

use super::{Session, Shared, commit_draft};
use crate::language::{t, tr};
use crate::platform::files::{copy_text, download_json};
use crate::platform::life::Life;
use crate::platform::preferences;

impl Session {
    /// Makes an edit that brings in new content, as one undo step. Says whether it was made.
    pub fn bring_in(self, edit: &Edit, notice: String) -> bool {
        self.end_trial(false);
        let is_made = self.dispatch_or_tell(edit);
        if is_made {
            self.note_arrival();
            self.tell(notice);
        }
        is_made
    }

    pub fn copy(self, text: String) {
        self.copy_then(text, move || self.tell(t("copied")));
    }

    /// Where the browser refuses, the text is shown instead, to be copied by hand.
    pub fn copy_then(self, text: String, copied: impl FnOnce() + 'static) {
        let show = move |text| self.uncopied.set(Some(text));
        Life::here().finish(copy_text(&text), move |is_copied| if is_copied { copied() } else { show(text) });
    }

    /// Downloads the project's file at once, without its links.
    pub(super) fn save_file(self) {
        commit_draft();
        self.hand_over(self.settled.get_untracked(), None);
    }

    /// Downloads a project's file, which is `with_links` where that is given.
    pub(super) fn hand_over(self, project: Shared<Project>, with_links: Option<String>) {
        let text = project.save();
        download_json(&project.file_name(), with_links.as_ref().unwrap_or(&text));
        if self.settled.get_untracked() == project {
            self.note_filed(&text);
        }
        self.tell(tr!("saved-file", name = project.file_name()));
    }

    /// Whether a file holds the project as it is now.
    pub fn is_filed(self) -> bool {
        self.filed.get() == Some(self.settled.get())
    }

    pub(super) fn note_filed(self, text: &str) {
        preferences::set(&self.filed_preference(), &fingerprint(text.as_bytes()));
        self.filed.set(Some(self.settled.get_untracked()));
    }

    /// For a project that has just been opened from this stored text.
    pub(super) fn recall_filed(self, text: &str) {
        if preferences::get(&self.filed_preference()) == Some(fingerprint(text.as_bytes())) {
            self.filed.set(Some(self.settled.get_untracked()));
        }
    }

    fn filed_preference(self) -> String {
        format!("filed {}", *self.workspace.read_untracked())
    }
}
