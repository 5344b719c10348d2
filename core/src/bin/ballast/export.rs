use std::fs;
use std::path::PathBuf;

use ballast_core::exchange::export::export;
use serde_json::json;

use crate::input::{failure, open};
use crate::{Failure, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one
    path: PathBuf,
    /// The folder to write to. It is made if it is missing
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Output, Failure> {
    let project = open(&arguments.path)?;
    fs::create_dir_all(&arguments.out).map_err(|error| failure(&arguments.out, error))?;

    let mut written = Vec::new();
    for file in export(&project) {
        let path = arguments.out.join(file.name);
        fs::write(&path, file.text).map_err(|error| failure(&path, error))?;
        written.push(path.display().to_string());
    }
    Ok(Output { text: written.join("\n"), json: json!({"files": written}) })
}
