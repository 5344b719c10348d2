//! The inbox: whatever is dropped, picked or pasted, until it is read. The import dialog shows its [`Stage`].

mod chosen;
mod gestures;
mod kind;

use std::rc::Rc;
use std::sync::Arc;

use ballast_core::curve::Points;
use ballast_core::editor::Edit;
use ballast_core::exchange::curves::{CurveRefusal, Found};
use ballast_core::exchange::export::{Reimport, Scope, is_export, reimport};
use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::import::Destination;
use ballast_core::exchange::link::links_in;

use ballast_core::project::{OpenRefusal, Project};
use ballast_workers::tables::File;
use ballast_workers::{Reply, Request};
use kind::Kind;
use leptos::prelude::*;

use super::route::Page;
use super::{Input, Links, Session, Shared, Workers, Workspace, commit_draft, use_guide};
use crate::language::{t, tables, tr, wording};
use crate::platform::disk::Handle;
use crate::platform::life::Life;
use crate::platform::picker;
use crate::platform::pool::{Failure, Pool, Ticket};
use crate::platform::site;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Closed,
    Waiting,
    Reading,
    Failed(String),
    /// With the number of the arrival, so that the next table gets a preview of its own.
    Table(u32),
    Curves(Shared<Vec<Found>>),
    Points(Shared<Points>),
    /// A budget's data files and a deckbuilder's. The tables beside them are the source's files.
    Data([Shared<Vec<DataFile>>; 2]),
}

/// What has come in.
#[derive(Default)]
pub struct Source {
    /// Of several, only a name for them.
    pub file: File,
    pub files: Vec<File>,
    pub is_pasted: bool,
    pub handle: Option<Handle>,
    /// The list that it was pasted into, or whose file it is.
    pub destination: Option<Destination>,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    session: Session,
    pub workspace: Workspace,
    pub stage: RwSignal<Stage>,
    /// Whether a file is being dragged over the page.
    pub is_hovering: RwSignal<bool>,
    pub source: RwSignal<Rc<Source>, LocalStorage>,
    arrivals: StoredValue<u32>,
    pub workers: Workers,
    input: Input<Project>,
    reading: StoredValue<Option<Ticket>, LocalStorage>,
    saving: StoredValue<Option<Ticket>, LocalStorage>,
    links: Links,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub fn new(session: Session) -> Self {
        let inbox = Self {
            session,
            workspace: expect_context(),
            stage: RwSignal::new(Stage::Closed),
            is_hovering: RwSignal::new(false),
            source: RwSignal::new_local(Rc::default()),
            arrivals: StoredValue::new(0),
            workers: Workers::new(Pool::new(site::TABLE_WORKER, 1)),
            input: Input::new(Arc::unwrap_or_clone),
            reading: StoredValue::new_local(None),
            saving: StoredValue::new_local(None),
            links: expect_context(),
        };
        inbox.listen();
        inbox
    }

    pub fn show(self) {
        self.stage.set(Stage::Waiting);
    }

    /// Also stops a reading that is under way.
    pub fn close(self) {
        self.reading.set_value(None);
        self.stage.set(Stage::Closed);
    }

    pub fn name(self) -> String {
        self.source.read().file.name.clone()
    }

    /// The name without its extension.
    pub fn stem(self) -> String {
        let name = self.name();
        name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).into()
    }

    /// The page settles what a table is taken for, where it could be several things.
    pub fn page(self) -> Page {
        self.session.page.get_untracked()
    }

    /// The project file that the worker is given.
    pub fn input(self) -> Rc<str> {
        self.input_of(&Shared(self.session.snapshot()))
    }

    pub fn input_of(self, project: &Shared<Project>) -> Rc<str> {
        self.input.of(project)
    }

    fn wants_curves(self) -> bool {
        self.page() == Page::Curves
    }

    pub fn ask(self, request: Request, done: impl FnMut(Result<Reply, Failure>) + 'static) -> Ticket {
        self.workers.pool().request(Life::of_app(), None, request, done)
    }

    pub fn pick(self) {
        let accept = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.xlsb,.ods,.json,.cdb,.asset,.prefab,.curves,.tres,.tscn,.yaml,.yml,.toml,.xml,.meta,.zip";
        picker::pick_files(accept, move |chosen| self.receive_files(chosen, Self::receive));
    }

    pub fn pick_folder(self) {
        picker::pick_folder(move |chosen| self.receive_files(chosen, Self::receive));
    }

    pub fn pick_project(self) {
        let open = |inbox: Self, Source { file, .. }: Source| match is_export(&file.bytes) {
            true => inbox.take_export(&file.name, &file.bytes),
            false => inbox.open_project(Project::open(&file.bytes), &file),
        };
        picker::pick_files(".json", move |chosen| self.receive_files(chosen, open));
    }

    fn open_project(self, project: Result<Project, OpenRefusal>, file: &File) {
        let links = project.as_ref().map_or(Vec::new(), |_| links_in(&file.bytes));
        let (tables, data): (Vec<_>, Vec<_>) = links.into_iter().partition(|(token, _)| token.is_some());
        self.links.adopt(tables.into_iter().filter_map(|(token, linked)| Some((token?, linked))).collect());
        let arrive = move || data.iter().for_each(|(_, linked)| self.session.adopt_data(linked));
        self.workspace.open_or_warn(project, &file.name, arrive);
    }

    /// Downloads the project's file. Its links go with it, unless the worker fails.
    pub fn save_project(self) {
        commit_draft();
        let (project, mut linked) = (self.session.settled.get_untracked(), untrack(|| self.session.linked_data()));
        if project.sources.is_empty() && linked.is_empty() {
            return self.session.hand_over(project, None);
        }
        Life::of_app().spawn(async move {
            linked.extend(self.links.of(&project).await.iter().map(|(_, kept)| kept.linked.clone()));
            let input = Some(project.save().into());
            let done = move |reply| {
                let text = if let Ok(Reply::ProjectFile(text)) = reply { Some(text) } else { None };
                self.session.hand_over(project.clone(), text);
            };
            self.saving.set_value(Some(self.workers.pool().request(
                Life::of_app(),
                input,
                Request::SaveWithLinks(linked),
                done,
            )));
        });
    }

    /// The systems of a tuned file take the place of the project's.
    fn take_export(self, name: &str, bytes: &[u8]) {
        self.close();
        match reimport(bytes, &self.session.snapshot()) {
            Ok(Reimport { edit, systems }) => self.bring_export(name, &edit, &systems),
            Err(error) => self.session.warn(tr!("open-failed", name = name, cause = wording::open_error(&error))),
        }
    }

    fn bring_export(self, name: &str, edit: &Edit, systems: &[Scope]) {
        self.close();
        let names: Vec<_> = systems.iter().map(|system| t(&format!("project-{}", system.name()))).collect();
        match names.is_empty() {
            true => self.session.warn(tr!("export-taken.empty", name = name)),
            false => _ = self.session.bring_in(edit, tr!("export-taken", name = name, systems = names.join(", "))),
        }
    }

    fn read_logs(self, files: Vec<DataFile>) {
        self.close();
        if let Some(read) = use_guide().pages.iter().find_map(|page| page.read_logs) {
            read(files);
        }
    }

    /// A table that was pasted into the grid of a list.
    pub fn receive_rows(self, text: String, destination: Destination) {
        let file = File { name: t("pasted-table"), bytes: text.into_bytes() };
        self.receive_table(Source { file, is_pasted: true, destination: Some(destination), ..Source::default() });
    }

    pub fn receive_table(self, source: Source) {
        self.source.set(Rc::new(source));
        self.show_table();
    }

    /// Also for what was first taken for something else.
    pub fn show_table(self) {
        *self.arrivals.write_value() += 1;
        self.reading.set_value(None);
        self.stage.set(Stage::Table(self.arrivals.get_value()));
    }

    pub fn receive_example(self) {
        let file =
            File { name: "roster.csv".into(), bytes: include_bytes!("../../../../public/samples/roster.csv").into() };
        self.receive_table(Source { file, ..Source::default() });
    }

    fn receive(self, source: Source) {
        self.session.end_trial(false);
        let source = Rc::new(source);
        self.source.set(source.clone());
        let File { name, bytes } = &source.file;
        match Kind::of(name, bytes, self.wants_curves()) {
            Kind::Project(project) => {
                self.close();
                self.open_project(project, &source.file);
            }
            Kind::Export => self.take_export(name, bytes),
            Kind::Zip => self.unzip(source.file.clone()),
            Kind::PresenceLog => self.read_logs(vec![DataFile { name: name.clone(), bytes: bytes.clone() }]),
            Kind::DataFile => self.show_data(vec![DataFile { name: name.clone(), bytes: bytes.clone() }]),
            Kind::Curves => self.read_curves(),
            Kind::Points(Ok(points)) => self.stage.set(Stage::Points(Shared::new(points))),
            Kind::Points(Err(error)) => self.fail(tables::points_error(&error)),
            Kind::Table => self.show_table(),
        }
    }

    pub fn fail(self, cause: String) {
        self.stage.set(Stage::Failed(tr!("open-failed", name = untrack(|| self.name()), cause = cause)));
    }

    fn read_curves(self) {
        let request = Request::ReadCurves(self.source.read_untracked().file.bytes.clone());
        self.stage.set(Stage::Reading);
        self.reading.set_value(Some(self.ask(request, move |reply| match reply {
            Ok(Reply::Curves(Ok(found))) => self.stage.set(Stage::Curves(Shared::new(found))),
            Ok(Reply::Curves(Err(CurveRefusal::NoCurve))) if !self.wants_curves() => {
                Life::of_app().spawn(async move { self.show_table() })
            }
            Ok(Reply::Curves(Err(CurveRefusal::NoCurve))) => self.fail(t("curves-none")),
            Ok(Reply::Curves(Err(CurveRefusal::Binary))) => self.fail(t("curves-binary")),
            Ok(Reply::Curves(Err(CurveRefusal::TooLarge))) => self.fail(t("curves-too-large")),
            Ok(Reply::Curves(Err(CurveRefusal::Malformed { line }))) => self.fail(tr!("curves-malformed", line = line)),
            _ => self.fail(Failure.message()),
        })));
    }
}
