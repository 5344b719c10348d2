//! Opening, saving and exporting the project.

use ballast_core::editor::Edit;
use ballast_core::exchange::export::export;
use ballast_core::param::Path;
use ballast_core::problem::Severity;
use ballast_core::project::{OpenError, Project};
use leptos::prelude::*;

use super::Session;
use crate::language::{t, tr, wording};
use crate::platform::files::{copy_text, download_json};

/// The project that a first visit opens.
pub fn sample() -> Project {
    Project::open(include_bytes!("../../../public/samples/starfall.ballast.json")).unwrap_or_else(|_| Project::empty())
}

impl Session {
    /// Makes an edit that brings in new content, as one undo step. Says whether it was made.
    pub fn bring_in(self, edit: &Edit, notice: String) -> bool {
        let is_made = self.dispatch_or_tell(edit);
        if is_made {
            self.select(None);
            self.arrivals.update(|arrivals| *arrivals += 1);
            self.tell(notice);
        }
        is_made
    }

    /// Opens a project in the place of the present one, which Undo brings back.
    pub fn open(self, project: &Project, name: &str) {
        if self.bring_in(&Edit::replace(project), tr!("opened", name = name)) {
            self.baseline.set(None);
        }
    }

    pub fn open_file(self, name: &str, bytes: &[u8]) {
        self.open_or_warn(Project::open(bytes), name);
    }

    pub fn open_or_warn(self, opened: Result<Project, OpenError>, name: &str) {
        match opened {
            Ok(project) => self.open(&project, name),
            Err(error) => self.warn(tr!("open-failed", name = name, cause = wording::open_error(&error))),
        }
    }

    pub fn copy(self, text: String) {
        copy_text(text, move |is_copied| if is_copied { self.tell(t("copied")) } else { self.warn(t("copy-failed")) });
    }

    pub fn save_file(self) {
        let project = self.snapshot();
        let name = format!("{}.ballast.json", project.file_stem());
        download_json(&name, &project.save());
        self.tell(tr!("saved-file", name = name));
    }

    /// Errors and assumed values do not stop an export, but the designer is told of them.
    pub fn export(self) {
        let project = self.snapshot();
        let files = export(&project);
        files.iter().for_each(|file| download_json(&file.name, &file.text));

        let of_affixes = project.affixes.iter().flat_map(|affixes| affixes.review().0);
        let errors = project
            .problems()
            .into_iter()
            .chain(of_affixes)
            .chain(project.runs.iter().flat_map(|runs| runs.problems()))
            .filter(|problem| problem.code.severity() == Severity::Error)
            .count();
        let mut assumed = 0;
        for exported in project.root().fields().filter(|system| system.param.name != "budget") {
            exported.walk(&mut Path::default(), &mut |_, cursor| assumed += usize::from(cursor.assumed));
        }

        let names: Vec<_> = files.iter().map(|file| file.name.as_str()).collect();
        let sentences = [
            Some(tr!("exported", name = names.join(", "))),
            (errors > 0).then(|| tr!("exported-errors", count = errors)),
            (assumed > 0).then(|| tr!("exported-assumed", count = assumed)),
        ];
        self.tell(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
}
