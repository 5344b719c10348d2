//! The project that a first visit opens, in the page's language.

use ballast_core::editor::Editor;
use ballast_core::project::{Project, SAMPLES, korean_sample};
use leptos::prelude::*;

use super::autosave::Head;
use super::{SaveState, Workspace};
use crate::language::{self, Language};

pub fn sample() -> Project {
    sample_in(language::current())
}

fn sample_in(language: Language) -> Project {
    let file = match language {
        Language::English => SAMPLES[0],
        Language::Korean => korean_sample(),
    };
    Project::open(file.as_bytes()).unwrap_or_else(|_| Project::empty())
}

impl Workspace {
    /// The sample takes the names of the language that the page is about to have, and stays untouched. With an edit, a
    /// baseline or a playtest, it is the designer's own, and keeps its names.
    pub fn translate_sample(self, language: Language) {
        let session = self.session;
        let is_untouched = self.autosave.state.get_untracked() == SaveState::Untouched;
        if is_untouched && *session.snapshot() == sample() {
            session.change(|editor| *editor = Editor::new(sample_in(language)));
            self.autosave.move_to(session.workspace.get_untracked(), Head::of(session, (0, 0.0)));
        }
    }
}
