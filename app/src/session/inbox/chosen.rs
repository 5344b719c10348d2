//! Reading the files and folders that were dropped or picked, and sorting several of them.

use ballast_core::editor::Edit;
use ballast_core::exchange::export::is_export;
use ballast_core::exchange::folder::base_name;
use ballast_core::exchange::intake::{
    MOST_FILES, TooMuch, Whole, families, gather, is_data_file, is_table_beside_data, is_wanted, needs_decoding,
};
use ballast_core::exchange::table::MAX_BYTES;
use ballast_core::project::{self, System};
use ballast_workers::tables::File;
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::kind::is_log;
use super::{Inbox, Source, Stage};
use crate::language::{t, tables, tr};
use crate::platform::files::{self, ReadRefusal};
use crate::platform::life::Life;
use crate::platform::picker::Chosen;
use crate::platform::pool::Failure;
use crate::session::Shared;
use crate::session::route::Page;

impl Inbox {
    pub(super) fn receive_files(self, mut chosen: Chosen, receive_one: fn(Self, Source)) {
        self.session.end_trial(false);
        Life::of_app().spawn(async move {
            let (is_one, handle) = (chosen.is_one_file(), chosen.handle().await);
            match read(chosen.files(is_wanted).await).await {
                Ok(files) => self.decode(files, move |mut files| match files.pop_if(|_| is_one) {
                    Some(file) => receive_one(self, Source { file, handle, ..Source::default() }),
                    None => self.sort_out(files),
                }),
                Err(message) => self.give_up(message),
            }
        });
    }

    fn give_up(self, message: String) {
        self.close();
        self.session.warn(message);
    }

    /// Has the worker read something. `take` is called after its reply, and so may ask again.
    fn read_by(self, request: Request, take: impl FnOnce(Reply) + 'static) {
        self.stage.set(Stage::Reading);
        let mut take = Some(take);
        let done = move |reply: Result<Reply, Failure>| match reply.ok().zip(take.take()) {
            Some((reply, take)) => Life::of_app().spawn(async move { take(reply) }),
            None => self.fail(Failure.message()),
        };
        self.reading.set_value(Some(self.workers.pool().request(Life::of_app(), Some(self.input()), request, done)));
    }

    /// Only the worker has the tables of the older encodings.
    fn decode(self, files: Vec<File>, then: impl FnOnce(Vec<File>) + 'static) {
        if !files.iter().any(needs_decoding) {
            return then(files);
        }
        self.read_by(Request::Decode(files), move |reply| match reply {
            Reply::Files(Ok(files)) => then(files),
            _ => self.fail(Failure.message()),
        });
    }

    pub(super) fn unzip(self, zip: File) {
        self.read_by(Request::Unzip(zip), move |reply| match reply {
            Reply::Files(Ok(files)) => self.decode(files, move |files| self.sort_out(files)),
            Reply::Files(Err(refusal)) => self.fail(tables::error(&refusal)),
            _ => self.fail(Failure.message()),
        });
    }

    /// Data files come in with the tables beside them, unless the page is that of the affix sheets.
    fn sort_out(self, files: Vec<File>) {
        let name = files.first().and_then(|file| file.name.split('/').next()).unwrap_or_default().to_owned();
        let mut files = match gather(files) {
            Ok(files) => files,
            Err(refusal) => return self.give_up(too_much(refusal)),
        };
        files.retain(|file| !file.name.to_lowercase().ends_with(".ballast.json"));
        let source = Source { file: File { name, bytes: Vec::new() }, ..Source::default() };
        let is_json = |file: &File| file.name.to_lowercase().ends_with(".json");
        let wants_sheets = self.page() == Page::System(System::Affixes) && !files.iter().all(is_json);

        if files.is_empty() {
            self.give_up(t("no-tables"));
        } else if files.iter().all(|file| is_log(&file.bytes)) {
            self.read_logs(files);
        } else if files.iter().any(|file| is_json(file) && is_export(&file.bytes)) {
            self.source.set(source.into());
            self.take_whole(files);
        } else if !wants_sheets && files.iter().any(|file| is_json(file) && is_data_file(&file.bytes)) {
            let (files, data) = files.into_iter().partition(is_table_beside_data);
            self.source.set(Source { files, ..source }.into());
            self.show_data(data);
        } else {
            self.receive_table(Source { files, ..source });
        }
    }

    fn take_whole(self, files: Vec<File>) {
        self.read_by(Request::TakeWhole(files.clone()), move |reply| match reply {
            Reply::Whole(Ok(Whole { edit, systems, passed_over })) => {
                Edit::from_text(&edit)
                    .iter()
                    .for_each(|edit| self.bring_export(&untrack(|| self.name()), edit, &systems));
                if !passed_over.is_empty() {
                    self.session.warn(tr!("export-taken.passed-over", names = passed_over.join(", ")));
                }
            }
            // Reading it here gives the cause.
            Reply::Whole(Err(name)) => {
                files.iter().filter(|own| own.name == name).for_each(|own| self.take_export(&name, &own.bytes))
            }
            _ => self.fail(Failure.message()),
        });
    }

    pub(super) fn show_data(self, files: Vec<File>) {
        self.stage.set(Stage::Data(families(files).map(Shared::new)));
    }
}

fn too_much(refusal: TooMuch) -> String {
    match refusal {
        TooMuch::Files => tr!("too-many-files", most = MOST_FILES),
        TooMuch::Bytes => tr!("files-too-large", megabytes = MAX_BYTES >> 20),
    }
}

async fn read(chosen: Vec<(String, web_sys::File)>) -> Result<Vec<File>, String> {
    if chosen.len() > 1 && chosen.iter().map(|(_, file)| file.size()).sum::<f64>() > project::MAX_BYTES as f64 {
        return Err(too_much(TooMuch::Bytes));
    }
    let start = |(path, file): (String, web_sys::File)| {
        let most = if path.to_lowercase().ends_with(".json") { project::MAX_BYTES } else { MAX_BYTES };
        (path, most, files::read(file, most))
    };
    let mut read = Vec::new();
    for (name, most, reading) in Vec::from_iter(chosen.into_iter().map(start)) {
        let failed = |refusal: ReadRefusal| tr!("open-failed", name = base_name(&name), cause = refusal.message(most));
        let bytes = reading.await.map_err(failed)?;
        read.push(File { name, bytes });
    }
    Ok(read)
}
