//! What comes into the open project, and what leaves it.

use ballast_core::editor::Edit;

use super::Session;
use crate::language::{t, tr};
use crate::platform::files::{copy_text, download_json};

impl Session {
    /// Makes an edit that brings in new content, as one undo step. Says whether it was made.
    pub fn bring_in(self, edit: &Edit, notice: String) -> bool {
        let is_made = self.dispatch_or_tell(edit);
        if is_made {
            self.note_arrival();
            self.tell(notice);
        }
        is_made
    }

    pub fn copy(self, text: String) {
        copy_text(text, move |is_copied| if is_copied { self.tell(t("copied")) } else { self.warn(t("copy-failed")) });
    }

    pub fn save_file(self) {
        let project = self.snapshot();
        download_json(&project.file_name(), &project.save());
        self.tell(tr!("saved-file", name = project.file_name()));
    }
}
