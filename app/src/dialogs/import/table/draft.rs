//! An import that is being prepared: what the worker has read, what the designer has chosen, and what would come of it.

use std::collections::BTreeSet;

use ballast_core::editor::Edit;
use ballast_core::exchange::import::{Destination, ImportRefusal, Mapping, Mode, Plan};
use ballast_core::exchange::intake::{Aim, Occasion, Part};
use ballast_core::exchange::link::Linked;
use ballast_core::exchange::table::{Options, Reshape, TableRefusal};
use ballast_core::project::Project;
use ballast_workers::tables::{Commitment, Dropped, Outlook, Outlooks, Reading, Surveyed};
use ballast_workers::{Reply, Request};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::remembered;
use crate::dialogs::import::data::Data;
use crate::language::{is_korean, t, tables, tr};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Ticket};
use crate::session::inbox::Inbox;
use crate::session::{Guide, Inquiry, Kept, Links, Session, Shared, use_guide, use_inbox, use_session};

/// One table, with the designer's corrections.
#[derive(Clone, PartialEq)]
pub(super) struct State {
    pub reading: Shared<Reading>,
    pub part: Part,
    /// Whether its list, or a column's use or measure, is not the one that was proposed.
    is_by_hand: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub session: Session,
    pub inbox: Inbox,
    /// The data files that come in before the tables.
    pub data: Option<Data>,
    links: Links,
    guide: Guide,
    pub dropped: StoredValue<Dropped>,
    /// The list of each of the project's links that comes first among [`Occasion::linked`].
    pub linked: StoredValue<Vec<Destination>>,
    /// There are none until the files have been read.
    pub tables: RwSignal<Vec<State>>,
    pub refused: RwSignal<Vec<(usize, TableRefusal)>>,
    /// The position of the table that is shown, its state, and what would come of it.
    pub shown: RwSignal<usize>,
    pub state: Memo<Option<State>>,
    pub answer: Memo<Option<Shared<Result<Outlook, ImportRefusal>>>>,
    pub outlooks: Inquiry<Outlooks>,
    /// A reading or the import itself, while the worker has it.
    errand: RwSignal<Option<Ticket>, LocalStorage>,
    is_running: RwSignal<bool>,
    /// Whether the designer has chosen a layout, and may want to go on.
    pub has_reshaped: StoredValue<bool>,
    life: Life,
    /// Why the last of those failed.
    pub error: RwSignal<Option<String>>,
}

impl Draft {
    pub fn new(data: Option<Data>) -> Self {
        let (inbox, tables, shown) = (use_inbox(), RwSignal::new(Vec::<State>::new()), RwSignal::new(0));
        let dropped = StoredValue::new(Dropped::default());
        let session = use_session();
        let parts = Memo::new(move |_| {
            let parts = Some(parts_of(&tables.read())).filter(|parts| !parts.is_empty());
            parts.zip(Some(data.and_then(|data| data.project.get())))
        });
        let ask = move |(parts, _): &(Vec<Part>, _)| {
            Some((inbox.input_of(&base(session, data)), Request::Propose(dropped.get_value(), parts.clone())))
        };
        let take = |reply| if let Reply::Proposal(outlooks) = reply { Some(outlooks) } else { None };
        let outlooks: Inquiry<Outlooks> = Inquiry::to(inbox.workers, parts, ask, take);
        let draft = Self {
            session,
            inbox,
            data,
            links: expect_context(),
            guide: use_guide(),
            dropped,
            linked: StoredValue::default(),
            tables,
            refused: RwSignal::default(),
            shown,
            state: Memo::new(move |_| tables.read().get(shown.get()).cloned()),
            answer: Memo::new(move |_| outlooks.answer.get()?.get(shown.get()).cloned().flatten().map(Shared::new)),
            outlooks,
            errand: RwSignal::new_local(None),
            is_running: RwSignal::new(true),
            has_reshaped: StoredValue::new(false),
            life: Life::here(),
            error: RwSignal::new(None),
        };
        draft.life.spawn(draft.start());
        draft
    }

    pub fn project(self) -> Shared<Project> {
        base(self.session, self.data)
    }

    pub fn is_busy(self) -> bool {
        self.is_running.get() || !self.outlooks.is_current.get()
    }

    /// Changes what is to become of the table that is shown.
    pub fn change(self, change: impl FnOnce(&mut Part)) {
        if let Some(state) = self.tables.write().get_mut(self.shown.get_untracked()) {
            let mapping = |state: &State| Mapping::of(&state.reading.head, &state.part.plan);
            let before = mapping(state);
            change(&mut state.part);
            state.is_by_hand |= mapping(state) != before;
        }
    }

    pub fn change_plan(self, change: impl FnOnce(&mut Plan)) {
        self.change(|part| change(&mut part.plan));
    }

    pub fn file_name(self, file: usize) -> String {
        self.dropped.read_value().files.get(file).map(|file| file.name.clone()).unwrap_or_default()
    }

    pub fn has_several(self) -> bool {
        self.tables.read().len() + self.refused.read().len() > 1 || self.data.is_some()
    }

    pub fn starts_project(self) -> bool {
        self.tables
            .read()
            .iter()
            .any(|own| own.part.is_used && own.part.earlier.is_none() && own.part.plan.mode == Mode::NewProject)
    }

    async fn start(self) {
        let (source, kept) = (self.inbox.source.get_untracked(), self.links.of(&self.session.snapshot()).await);
        let downloaded = kept.iter().filter_map(|(_, kept)| kept.downloaded.clone());
        let occasion = Occasion {
            name: source.file.name.clone(),
            is_pasted: source.is_pasted,
            hint: source.destination.or_else(|| Some((self.guide.pages[self.inbox.page().system()?].destination)())),
            judgements: ["standing", "ratio", "worth", "expected", "entry-status"].map(t).into(),
            player_names: ["starter-novice", "starter-average", "starter-expert"].map(t).into(),
            prefers_korean: is_korean(),
            linked: kept.iter().map(|(_, kept)| kept.linked.clone()).chain(downloaded).collect(),
            mappings: remembered::all(),
        };
        let files = if source.files.is_empty() { vec![source.file.clone()] } else { source.files.clone() };
        self.dropped.set_value(Dropped { files, occasion });
        self.linked.set_value(kept.iter().map(|(source, _)| source.destination).collect());

        self.run(Request::Survey(self.dropped.get_value()), move |reply| {
            let Reply::Survey(Surveyed { tables, refused, files }) = reply else { return Err(Failure.message()) };
            if let Some(files) = files {
                self.dropped.write_value().files = files;
            }
            match (&tables[..], &refused[..]) {
                ([], [(file, refusal), ..]) if self.file_name(*file) != source.file.name => {
                    return Err(format!("{}: {}", self.file_name(*file), tables::error(refusal)));
                }
                ([], refused) => {
                    return Err(refused.first().map_or_else(|| Failure.message(), |own| tables::error(&own.1)));
                }
                _ => self.refused.set(refused),
            }
            let mut tables: Vec<_> = tables
                .into_iter()
                .map(|own| State { part: own.part.clone(), reading: Shared::new(own), is_by_hand: false })
                .collect();
            tables.iter_mut().filter(|_| self.data.is_some()).for_each(|own| own.part.stay_in_project());
            self.tables.set(tables);
            Ok(())
        });
    }

    /// Reads the same bytes again with a guess corrected.
    pub fn correct(self, change: impl FnOnce(&mut Options)) {
        let Some(State { part, .. }) = self.state.get_untracked() else { return };
        let mut options = part.options.clone();
        change(&mut options);
        let is_mapped = part.plan.columns.iter().any(Option::is_some)
            && (options.header, &options.unfold) == (part.options.header, &part.options.unfold);
        let destination = Some(part.plan.destination).filter(|_| is_mapped);
        self.read(Aim { options: Some(options), destination, earlier: part.earlier, ..Aim::default() }, |_| ());
    }

    pub fn choose_sheet(self, name: String) {
        let file = self.state.get_untracked().map(|state| state.part.file);
        let is_meant = |own: &State| Some(own.part.file) == file && own.reading.head.sheet.as_ref() == Some(&name);
        match self.tables.with_untracked(|tables| tables.iter().position(is_meant)) {
            Some(at) => self.shown.set(at),
            None => self.read(Aim { sheet: Some(name), ..Aim::default() }, |_| ()),
        }
    }

    /// Another layout gives other columns, so nothing of the plan stays.
    pub fn reshape(self, change: impl FnOnce(&mut Reshape)) {
        let Some(State { part, .. }) = self.state.get_untracked() else { return };
        let mut options = Options { header: None, pivot: false, unfold: None, answers: Vec::new(), ..part.options };
        change(&mut options.reshape);
        self.has_reshaped.set_value(true);
        self.read(Aim { options: Some(options), ..Aim::default() }, |_| ());
    }

    /// With `earlier`, as a newer version of that link's table.
    pub fn aim_at(self, destination: Destination, earlier: Option<usize>, then: impl Fn(&mut Plan) + 'static) {
        let options = self.state.get_untracked().map(|state| state.part.options);
        self.read(Aim { options, destination: Some(destination), earlier, ..Aim::default() }, then);
    }

    fn read(self, aim: Aim, then: impl Fn(&mut Plan) + 'static) {
        let (at, Some(before)) = (self.shown.get_untracked(), self.state.get_untracked()) else { return };
        let aim_is_other = aim.destination.is_some_and(|own| own != before.part.plan.destination);
        self.run(Request::ReadTable(self.dropped.get_value(), Aim { file: before.part.file, ..aim }), move |reply| {
            let Reply::Table(reading) = reply else { return Err(Failure.message()) };
            let reading = reading.map_err(|error| tables::error(&error))?;

            // The designer's mapping stays where the columns do.
            let mut part = reading.part.clone();
            let columns =
                |own: &Reading| own.head.columns.iter().map(|own| (own.name.clone(), own.kind)).collect::<Vec<_>>();
            if (before.part.plan.destination, before.part.earlier) == (part.plan.destination, part.earlier)
                && columns(&before.reading) == columns(&reading)
            {
                part.plan = before.part.plan.clone();
            } else {
                untrack(|| self.settle_mode(at, &mut part));
            }
            then(&mut part.plan);
            let is_by_hand = before.is_by_hand || aim_is_other;
            self.tables.write()[at] = State { reading: Shared::new(reading), part, is_by_hand };
            Ok(())
        });
    }

    /// Has a table's way in agree with that of the others that are used.
    pub fn settle_mode(self, at: usize, part: &mut Part) {
        let tables = self.tables.read_untracked();
        let others = || {
            tables
                .iter()
                .enumerate()
                .filter(|(own, state)| *own != at && state.part.is_used)
                .map(|own| &own.1.part.plan)
        };
        if others().any(|plan| plan.destination == part.plan.destination) {
            part.plan.mode = if part.plan.mode == Mode::Join { Mode::Join } else { Mode::Append };
        } else if others().any(|plan| plan.mode == Mode::NewProject) {
            part.plan.mode = Mode::NewProject;
        } else if others().next().is_some() || self.data.is_some() {
            part.stay_in_project();
        }
    }

    pub fn confirm(self) {
        let (tables, asked) = (self.tables.get_untracked(), self.project());
        self.run(Request::Commit(self.dropped.get_value(), parts_of(&tables)), move |reply| {
            let Reply::Commitment(commitment) = reply else { return Err(Failure.message()) };
            let (commitment, tables) = (commitment.map_err(|obstacle| tables::obstacle(&obstacle))?, tables.clone());
            // Closing the dialog drops this job, which must not happen within its reply.
            self.is_running.set(true);
            self.life.spawn(self.conclude(commitment, tables, asked.clone()));
            Ok(())
        });
    }

    async fn conclude(
        self,
        Commitment { edit, is_new_project, links }: Commitment,
        tables: Vec<State>,
        asked: Shared<Project>,
    ) {
        // The timers of a hidden tab are slow, and nobody is waiting for its frames.
        let pause = async || {
            if !document().hidden() {
                TimeoutFuture::new(0).await;
            }
        };
        let edit = edit.unpack(pause).await;
        // Another tab has changed the project meanwhile, and the edit would take that back.
        if self.project() != asked {
            return self.confirm();
        }
        self.is_running.set(false);
        let (source, files) = (self.inbox.source.get_untracked(), self.dropped.read_value().files.clone());
        let used: Vec<_> = tables.iter().filter(|own| own.part.is_used).collect();
        let Some(edit) = edit else { return self.error.set(Some(Failure.message())) };
        let by_hand = used.iter().filter(|own| own.is_by_hand);
        remembered::add(by_hand.filter_map(|own| Mapping::of(&own.reading.head, &own.part.plan)));
        let kept = links.into_iter().map(|(part, token, link)| {
            let linked = Linked { link, file: files[tables[part].part.file].clone() };
            let handle = source.handle.clone().filter(|_| !linked.file.is_folder());
            (token, Kept { linked, downloaded: None, is_pasted: source.is_pasted, handle })
        });
        let kept: Vec<_> = kept.collect();
        let keep = move || kept.into_iter().for_each(|(token, kept)| self.links.keep(token, kept));
        self.inbox.close();

        if let Some(data) = self.data {
            let count = BTreeSet::from_iter(used.iter().map(|own| own.part.file)).len();
            return data.bring_in(Some(edit), count).then(keep).unwrap_or_default();
        }
        let Some(first) = used.first() else { return };
        let (name, destination) = (source.file.name.clone(), first.part.plan.destination);
        let notice = match used.len() {
            1 => tr!(
                "table-imported",
                name = files[first.part.file].name.as_str(),
                list = tables::destination(destination),
                count = first.reading.rows
            ),
            count => tr!("tables-imported", name = name.as_str(), count = count),
        };
        let arrive = move || {
            keep();
            self.guide.go_to_arrival(&destination.list());
        };
        match edit {
            Edit::Replace(project) if is_new_project && self.inbox.workspace.holds_work() => {
                self.inbox.workspace.open(project, name, arrive);
            }
            edit if self.session.bring_in(&edit, notice) => arrive(),
            _ => {}
        }
    }

    fn run(self, request: Request, take: impl Fn(Reply) -> Result<(), String> + 'static) {
        self.is_running.set(true);
        let done = move |reply: Result<Reply, Failure>| {
            self.is_running.set(false);
            match reply.map_err(Failure::message).and_then(&take) {
                Err(cause) if self.tables.read_untracked().is_empty() && self.data.is_none() => self.inbox.fail(cause),
                outcome => self.error.set(outcome.err()),
            }
        };
        let input = self.inbox.input_of(&self.project());
        self.errand.set(Some(self.inbox.workers.pool().request(self.life, Some(input), request, done)));
    }
}

/// What the tables go into.
fn base(session: Session, data: Option<Data>) -> Shared<Project> {
    data.and_then(|data| data.project.get_untracked()).unwrap_or_else(|| Shared(session.snapshot()))
}

fn parts_of(tables: &[State]) -> Vec<Part> {
    tables.iter().map(|state| state.part.clone()).collect()
}
