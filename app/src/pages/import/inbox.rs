//! Takes what is dropped, picked or pasted, and has it read.

use ballast_core::curve::Points;
use ballast_core::exchange::curves::{CurveError, Found, is_engine_file};
use ballast_core::exchange::folder::{DataFile, recognise};
use ballast_core::exchange::points::read_points;
use ballast_core::exchange::sheets::SheetKind;
use ballast_core::exchange::table::{Limit, MAX_BYTES, Options, Table, TableError};
use ballast_core::project;
use ballast_workers::{Reply, Request};
use gloo::events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event};

use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::platform::files::{self, ReadError};
use crate::platform::picker::{self, Chosen};
use crate::platform::pool::{Failure, Pool, Ticket};
use crate::session::route::Page;
use crate::session::{Session, Shared, set_if_changed};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Closed,
    Waiting,
    Reading,
    Failed(String),
    Table,
    Curves(Shared<Vec<Found>>),
    Points(Shared<Points>),
    Folder(Shared<Vec<DataFile>>),
    Sheets(Shared<Vec<(String, Table)>>),
}

#[derive(Default)]
struct Source {
    name: String,
    bytes: Vec<u8>,
    options: Options,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    session: Session,
    pub(super) stage: RwSignal<Stage>,
    pub(super) table: RwSignal<Option<Shared<Table>>>,
    /// Why the last change of a reading option was not taken.
    pub(super) option_error: RwSignal<Option<String>>,
    /// Whether a file is being dragged over the page.
    pub(super) is_hovering: RwSignal<bool>,
    source: RwSignal<Source>,
    pool: StoredValue<Pool, LocalStorage>,
    reading: StoredValue<Option<Ticket>, LocalStorage>,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    /// Listens for drops and pastes anywhere on the page.
    pub fn new(session: Session) -> Self {
        let inbox = Self {
            session,
            stage: RwSignal::new(Stage::Closed),
            table: RwSignal::new(None),
            option_error: RwSignal::new(None),
            is_hovering: RwSignal::new(false),
            source: RwSignal::default(),
            pool: StoredValue::new_local(Pool::new("table_worker", 1)),
            reading: StoredValue::new_local(None),
        };

        let listen = |name: &'static str, handler: fn(Self, &Event)| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, options, move |event| handler(inbox, event)).forget();
        };
        listen("dragover", Self::on_drag);
        listen("dragleave", Self::on_drag);
        listen("drop", Self::on_drag);
        listen("paste", Self::on_paste);
        inbox
    }

    pub fn show(self) {
        self.stage.set(Stage::Waiting);
    }

    /// Also stops a reading that is under way.
    pub(super) fn close(self) {
        self.reading.set_value(None);
        self.stage.set(Stage::Closed);
    }

    pub(super) fn name(self) -> String {
        self.source.read().name.clone()
    }

    /// The name without its extension.
    pub(super) fn stem(self) -> String {
        let name = self.name();
        name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).into()
    }

    /// The page decides what a table is taken for.
    pub(super) fn page(self) -> Page {
        self.session.page.get_untracked()
    }

    fn is_named_as_a_sheet(self) -> bool {
        SheetKind::ALL.iter().any(|kind| self.source.read_untracked().name.eq_ignore_ascii_case(kind.usual_name()))
    }

    fn wants_curves(self) -> bool {
        self.page() == Page::Curves
    }

    pub(super) fn ask(self, request: Request, done: impl FnMut(Result<Reply, Failure>) + 'static) -> Ticket {
        self.pool.read_value().request(None, request, done)
    }

    pub fn pick(self, accept: &str) {
        picker::pick_files(accept, move |chosen| self.receive_files(chosen));
    }

    pub(super) fn pick_folder(self) {
        picker::pick_folder(move |chosen| self.receive_files(chosen));
    }

    pub fn receive_text(self, text: String) {
        self.receive(
            t(if self.wants_curves() || is_engine_file(text.as_bytes()) { "pasted-curve" } else { "pasted-table" }),
            text.into_bytes(),
        );
    }

    pub(super) fn receive_example(self) {
        self.receive("roster.csv".into(), include_bytes!("../../../../public/samples/roster.csv").into());
    }

    /// Reads the same bytes again with a guess corrected.
    pub(super) fn correct(self, change: impl FnOnce(&mut Options)) {
        let mut options = self.source.read_untracked().options.clone();
        change(&mut options);
        self.read(options);
    }

    /// Several files, or a folder's, are taken for a budget's data files or for affix sheets.
    fn receive_files(self, chosen: Chosen) {
        wasm_bindgen_futures::spawn_local(async move {
            let (is_one, mut read) = (chosen.is_one_file(), Vec::new());
            for file in chosen.files(if is_one { &[""] } else { &[".json", ".tsv", ".csv"] }).await {
                let name = file.name();
                let most = if name.to_lowercase().ends_with(".json") { project::MAX_BYTES } else { MAX_BYTES };
                let cause = match files::read(file, most).await {
                    Ok(bytes) => {
                        read.push(DataFile { name, bytes });
                        continue;
                    }
                    Err(ReadError::TooLarge) => tr!("file-too-large", megabytes = most >> 20),
                    Err(ReadError::Unreadable) => t("file-unreadable"),
                };
                self.close();
                return self.session.warn(tr!("open-failed", name = name, cause = cause));
            }

            match read.pop_if(|_| is_one) {
                Some(file) => self.receive(file.name, file.bytes),
                None => self.sort_out(read),
            }
        });
    }

    /// Where there are files of both sorts, the page decides.
    fn sort_out(self, files: Vec<DataFile>) {
        let (data, tables): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.name.to_lowercase().ends_with(".json"));
        if !tables.is_empty() && (data.is_empty() || self.page() == Page::Affixes) {
            self.source.write().name = tables[0].name.clone();
            self.stage.set(Stage::Reading);
            self.read_sheets(tables);
        } else if data.is_empty() {
            self.session.warn(t("one-file-at-a-time"));
        } else {
            self.stage.set(Stage::Folder(Shared::new(data)));
        }
    }

    fn read_sheets(self, files: Vec<DataFile>) {
        let (names, bytes): (Vec<_>, Vec<_>) = files.into_iter().map(|file| (file.name, file.bytes)).unzip();
        self.reading.set_value(Some(self.ask(Request::ReadTables(bytes), move |reply| {
            let Ok(Reply::Tables(tables)) = reply else {
                return self.fail(wording::failure(reply.err().unwrap_or(Failure::Broken)));
            };
            let named = names.iter().cloned().zip(tables).map(|(name, table)| match table {
                Ok(table) => Ok((name, table)),
                Err(error) => Err(tr!("open-failed", name = name, cause = describe(&error))),
            });
            self.stage.set(
                named
                    .collect::<Result<Vec<_>, _>>()
                    .map_or_else(Stage::Failed, |tables| Stage::Sheets(Shared::new(tables))),
            );
        })));
    }

    fn receive(self, name: String, bytes: Vec<u8>) {
        let has_extension =
            |extensions: &[&str]| extensions.iter().any(|extension| name.to_lowercase().ends_with(extension));
        let is_engines = is_engine_file(&bytes) || has_extension(&[".asset", ".prefab", ".curves", ".tres", ".tscn"]);
        if !is_engines && (has_extension(&[".json"]) || bytes.trim_ascii_start().starts_with(b"{")) {
            if recognise(&bytes).is_some() {
                return self.stage.set(Stage::Folder(Shared::new(vec![DataFile { name, bytes }])));
            }
            self.close();
            return self.session.open_file(&name, &bytes);
        }

        self.source.set(Source { name, bytes, options: Options::default() });
        self.stage.set(Stage::Reading);
        if is_engines {
            self.read_curves();
        } else if self.wants_curves() {
            self.read_points();
        } else {
            self.read(Options::default());
        }
    }

    fn fail(self, cause: String) {
        self.stage.set(Stage::Failed(tr!("open-failed", name = untrack(|| self.name()), cause = cause)));
    }

    fn read_curves(self) {
        let request = Request::ReadCurves(self.source.read_untracked().bytes.clone());
        self.reading.set_value(Some(self.ask(request, move |reply| match reply {
            Ok(Reply::Curves(Ok(found))) => self.stage.set(Stage::Curves(Shared::new(found))),
            Ok(Reply::Curves(Err(CurveError::NoCurve))) => self.fail(t("curves-none")),
            Ok(Reply::Curves(Err(CurveError::Binary))) => self.fail(t("curves-binary")),
            Ok(Reply::Curves(Err(CurveError::TooLarge))) => self.fail(t("curves-too-large")),
            Ok(Reply::Curves(Err(CurveError::Malformed { line }))) => self.fail(tr!("curves-malformed", line = line)),
            other => self.fail(wording::failure(other.err().unwrap_or(Failure::Broken))),
        })));
    }

    /// Columns in another encoding go to the worker, which makes a key of each row.
    fn read_points(self) {
        let points = str::from_utf8(&self.source.read_untracked().bytes)
            .map(|text| read_points(text.trim_start_matches('\u{feff}')));
        match points {
            Ok(Ok(points)) => self.stage.set(Stage::Points(Shared::new(points))),
            Ok(Err(error)) => self.fail(super::fit::describe(&error)),
            Err(_) => self.read_curves(),
        }
    }

    fn read(self, options: Options) {
        let request =
            Request::ReadTable { bytes: self.source.read_untracked().bytes.clone(), options: options.clone() };
        let ticket = self.ask(request, move |reply| {
            let cause = match reply {
                Ok(Reply::Table(Ok(table))) if self.page() == Page::Affixes || self.is_named_as_a_sheet() => {
                    return self.stage.set(Stage::Sheets(Shared::new(vec![(untrack(|| self.name()), table)])));
                }
                Ok(Reply::Table(Ok(table))) => {
                    self.source.write().options = options.clone();
                    self.table.set(Some(Shared::new(table)));
                    self.option_error.set(None);
                    return set_if_changed(self.stage, Stage::Table);
                }
                Ok(Reply::Table(Err(error))) => describe(&error),
                Ok(_) => t("workers-broken"),
                Err(failure) => wording::failure(failure),
            };
            match self.stage.get_untracked() {
                Stage::Table => self.option_error.set(Some(cause)),
                _ => self.fail(cause),
            }
        });
        self.reading.set_value(Some(ticket));
    }

    fn on_drag(self, event: &Event) {
        let event: &DragEvent = event.unchecked_ref();
        let Some(data) = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0)) else { return };
        event.prevent_default();

        let kind = event.type_();
        set_if_changed(self.is_hovering, kind == "dragover" || kind == "dragleave" && event.related_target().is_some());
        if kind == "drop" {
            self.receive_files(Chosen::of_transfer(&data));
        }
    }

    /// A spreadsheet puts a picture of its range on the clipboard too, so text comes first.
    fn on_paste(self, event: &Event) {
        let is_typing = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok())
            .is_some_and(|target| target.matches("input:not([type=radio], [type=checkbox])").unwrap_or(false));
        let Some(data) = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .filter(|_| !is_typing && !event.default_prevented())
        else {
            return;
        };

        let text = data.get_data("text/plain").unwrap_or_default();
        if text.trim().contains(['\n', '\t'])
            || is_engine_file(text.as_bytes())
            || !text.is_empty() && self.stage.get_untracked() != Stage::Closed
        {
            self.receive_text(text);
        } else if data.files().is_some_and(|files| files.length() > 0) {
            self.receive_files(Chosen::of_transfer(&data));
        }
    }
}

fn describe(error: &TableError) -> String {
    match error {
        TableError::Empty => t("table-empty"),
        TableError::Workbook => t("table-workbook"),
        TableError::Json => t("table-json"),
        TableError::Binary | TableError::UnknownEncoding(_) => t("table-binary"),
        TableError::UnclosedQuote { line } => tr!("table-unclosed-quote", line = line),
        TableError::TooLarge { limit } => {
            let most = grouped(limit.value() as f64);
            match limit {
                Limit::Bytes => tr!("file-too-large", megabytes = MAX_BYTES >> 20),
                Limit::Rows => tr!("table-too-many-rows", most = most),
                Limit::Columns => tr!("table-too-many-columns", most = most),
                Limit::Cells => tr!("table-too-many-cells", most = most),
            }
        }
    }
}
