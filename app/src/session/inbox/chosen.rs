//! Reading the files and folders that were dropped or picked.

use ballast_core::exchange::archive;
use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::table::{FOLDER_ENDINGS, MAX_BYTES};
use ballast_core::order::Order;
use ballast_core::project;
use ballast_workers::tables::File;

use super::{Inbox, Source};
use crate::language::tr;
use crate::platform::files::{self, ReadRefusal};
use crate::platform::life::Life;
use crate::platform::picker::Chosen;

type Named<T> = Vec<(String, T)>;

impl Inbox {
    /// Several files, or a folder's, are data files or affix sheets, or else a table with a row for each.
    pub(super) fn receive_files(self, mut chosen: Chosen, receive_one: fn(Self, Source)) {
        self.session.end_trial(false);
        Life::of_app().spawn(async move {
            let (is_one, handle) = (chosen.is_one_file(), chosen.handle().await);
            let data = chosen.files(if is_one { &[""] } else { &[".json", ".tsv", ".csv"] }, false).await;
            let records = if data.is_empty() { chosen.files(&FOLDER_ENDINGS, true).await } else { Vec::new() };
            let outcome = match records.is_empty() {
                false => packed(records).await.map(|file| self.receive_table(Source { file, ..Source::default() })),
                true => read(data).await.map(|read| {
                    let named = |(path, bytes): (String, _)| DataFile { name: base_name(&path).into(), bytes };
                    let mut files: Vec<_> = read.into_iter().map(named).collect();
                    match files.pop_if(|_| is_one) {
                        Some(DataFile { name, bytes }) => {
                            receive_one(self, Source { file: File { name, bytes }, handle, ..Source::default() })
                        }
                        None => self.sort_out(files),
                    }
                }),
            };
            if let Err(message) = outcome {
                self.close();
                self.session.warn(message);
            }
        });
    }
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn failed(name: &str, refusal: ReadRefusal, most: usize) -> String {
    tr!("open-failed", name = name, cause = refusal.message(most))
}

async fn read(chosen: Named<web_sys::File>) -> Result<Named<Vec<u8>>, String> {
    let start = |(path, file): (String, web_sys::File)| {
        let most = if path.to_lowercase().ends_with(".json") { project::MAX_BYTES } else { MAX_BYTES };
        (path, most, files::read(file, most))
    };
    let mut read = Vec::new();
    for (path, most, reading) in Vec::from_iter(chosen.into_iter().map(start)) {
        let bytes = reading.await.map_err(|refusal| failed(base_name(&path), refusal, most))?;
        read.push((path, bytes));
    }
    Ok(read)
}

/// It is named after the folder, or else the first file.
async fn packed(mut chosen: Named<web_sys::File>) -> Result<File, String> {
    chosen.order_by(|one, other| one.0.cmp(&other.0));
    let name = format!("{}/", chosen[0].0.split(['/', '.']).next().unwrap_or_default());
    if chosen.iter().map(|(_, file)| file.size()).sum::<f64>() > MAX_BYTES as f64 {
        return Err(failed(&name, ReadRefusal::TooLarge, MAX_BYTES));
    }
    let bytes = archive(read(chosen).await?.into_iter()).ok_or_else(|| failed(&name, ReadRefusal::Unreadable, 0))?;
    Ok(File { name, bytes })
}
