//! Everything that is dropped at once, on its way into the project as one step.
//!
//! `files` sorts the files, and `whole` takes those that are Ballast's own. Of the others, `survey` finds every table and
//! proposes what is to become of it, and `outcome` follows those proposals, or the designer's corrections of them.

mod files;
mod fit;
mod outcome;
mod saving;
mod survey;
#[cfg(test)]
mod tests;
mod whole;

use std::rc::Rc;

pub use files::{
    MOST_FILES, TooMuch, decoded, families, gather, is_data_file, is_table_beside_data, is_wanted, needs_decoding,
    unzipped,
};
pub use fit::fitted;
pub use outcome::{Outcome, Report};
pub use saving::{RevisedSheet, Revision, SaveOrder, SaveRefusal, revise};
use serde::{Deserialize, Serialize};
pub use survey::{Aim, Survey};
pub use whole::{Whole, whole};

use super::folder::DataFile;
use super::import::{Destination, Mapping, Mode, Plan};
use super::link::{Linked, Settlement};
use super::table::{self, Options, Table, TableRefusal};

/// One table of the files, and what is to become of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// The position of its file.
    pub file: usize,
    pub options: Options,
    pub plan: Plan,
    pub is_used: bool,
    /// The position of the link whose table it is a newer version of.
    pub earlier: Option<usize>,
    pub settlement: Settlement,
}

impl Part {
    /// Has it replace its list, where it would have started a project.
    pub fn stay_in_project(&mut self) {
        if self.plan.mode == Mode::NewProject {
            self.plan.mode = Mode::Replace;
        }
    }
}

/// What is known of a drop besides its files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Occasion {
    /// The folder or the first file, after which a new project is named.
    pub name: String,
    /// A pasted range has no name of its own.
    pub is_pasted: bool,
    /// The list that the open page is about.
    pub hint: Option<Destination>,
    /// As for [`Plan::guess`].
    pub judgements: Vec<String>,
    pub player_names: Vec<String>,
    pub prefers_korean: bool,
    /// The project's links. One may come twice: as its file was read, and as that was last downloaded.
    pub linked: Vec<Linked>,
    /// Those that the designer has made by hand in any project, the latest last.
    pub mappings: Vec<Mapping>,
}

/// The files, and the tables that have been read of them.
#[derive(Default)]
pub struct Intake {
    files: Vec<DataFile>,
    tables: Vec<(usize, Options, Rc<Table>)>,
}

impl Intake {
    pub fn new(files: Vec<DataFile>) -> Self {
        Self { files, tables: Vec::new() }
    }

    pub fn files(&self) -> &[DataFile] {
        &self.files
    }

    pub fn table(&mut self, file: usize, options: &Options) -> Result<Rc<Table>, TableRefusal> {
        if let Some((.., table)) = self.tables.iter().find(|(own, read_with, _)| (*own, read_with) == (file, options)) {
            return Ok(table.clone());
        }
        self.forget(file, options);
        let table = table::read(&self.files.get(file).ok_or(TableRefusal::Empty)?.bytes, options)?;
        Ok(self.keep(file, options, table))
    }

    /// Of each part of a file only the last reading is kept.
    fn forget(&mut self, file: usize, options: &Options) {
        self.tables.retain(|(own, other, _)| {
            (*own, &other.sheet, other.reshape.place()) != (file, &options.sheet, options.reshape.place())
        });
    }

    fn keep(&mut self, file: usize, options: &Options, table: Table) -> Rc<Table> {
        let table = Rc::new(table);
        self.forget(file, options);
        self.tables.push((file, options.clone(), table.clone()));
        table
    }
}
