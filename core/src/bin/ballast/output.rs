//! Writing files, without replacing one that Ballast has not seen.

use std::fs;
use std::path::{Path, PathBuf};

use ballast_core::exchange::overwrite::Seen;
use ballast_core::project::Project;

use crate::CallRefusal;
use crate::input::{links_of, project_file, read_bytes, refused, tell};
use ballast_core::exchange::link::{Linked, save_with_links};

#[derive(clap::Args)]
pub(crate) struct Writing {
    /// Also replace files that hold something that Ballast has neither written nor read
    #[arg(long)]
    pub(crate) overwrite: bool,
}

impl Writing {
    /// Writes files at their paths within `folder`, or none if one would replace something unseen. `sources` are the
    /// files that `project` was read from.
    pub(crate) fn write(
        &self,
        folder: &Path,
        files: &[(String, Vec<u8>)],
        project: &Project,
        sources: &[PathBuf],
    ) -> Result<(), CallRefusal> {
        let record = folder.join(Seen::RECORD);
        let mut seen = Seen::new(&fs::read(&record).unwrap_or_default(), project);
        for source in sources.iter().filter(|source| source.is_file()) {
            seen.accept(&read_bytes(source)?);
        }
        if !self.overwrite {
            refuse_unseen(folder, files, &seen)?;
        }

        let outcome = files.iter().try_for_each(|(name, bytes)| {
            let path = folder.join(name);
            let inner = Path::new(name).parent().filter(|inner| !inner.as_os_str().is_empty());
            let made = inner.map_or(Ok(()), |inner| fs::create_dir_all(folder.join(inner)));
            made.and_then(|()| fs::write(&path, bytes)).map_err(|error| refused(&path, error))?;
            seen.note_written(name, bytes);
            Ok(())
        });
        // A pipe or a device keeps nothing, so it needs no record.
        let is_kept = |(name, _): &(String, _)| fs::symlink_metadata(folder.join(name)).is_ok_and(|own| own.is_file());
        if files.iter().any(is_kept)
            && let Err(error) = fs::write(&record, seen.record())
        {
            tell("note", &record, error);
        }
        outcome
    }

    /// Writes a project that was made from the one at `source`, with that one's links.
    pub(crate) fn write_project(&self, file: &Path, project: &Project, source: &Path) -> Result<(), CallRefusal> {
        let own = project_file(source)?;
        self.write_linked(file, project, &own.as_deref().map(links_of).transpose()?.unwrap_or_default(), Some(source))
    }

    pub(crate) fn write_linked(
        &self,
        file: &Path,
        project: &Project,
        linked: &[Linked],
        source: Option<&Path>,
    ) -> Result<(), CallRefusal> {
        let name = file.file_name().and_then(|name| name.to_str()).ok_or_else(|| refused(file, "name a file"))?;
        let source = Vec::from_iter(source.map(project_file).transpose()?.flatten());
        self.write(
            file.parent().unwrap_or(file),
            &[(name.into(), save_with_links(project, linked).into())],
            &Project::empty(),
            &source,
        )
    }
}

fn refuse_unseen(folder: &Path, files: &[(String, Vec<u8>)], seen: &Seen) -> Result<(), CallRefusal> {
    let mut lines = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if path.is_file() && !seen.allows(name, &read_bytes(&path)?, bytes) {
            lines.push(refused(&path, "it holds something that Ballast has neither written nor imported"));
        }
    }
    if lines.is_empty() {
        return Ok(());
    }
    lines.push("nothing was written. Import or move what you want to keep, or replace it with --overwrite".into());
    Err(lines.join("\nballast: "))
}
