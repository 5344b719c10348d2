//! An import that is being prepared: what the worker has read, what the designer has chosen, and what would come of it.

use std::rc::Rc;

use ballast_core::editor::Edit;
use ballast_core::exchange::import::{Destination, ImportRefusal, Mode, Plan};
use ballast_core::exchange::link::Settlement;
use ballast_core::exchange::table::{Options, Reshape};
use ballast_workers::tables::{Aim, Commitment, Intent, Linked, Outlook, Reading};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use crate::language::{is_korean, t, tables, tr};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Ticket};
use crate::session::inbox::{Inbox, Source};
use crate::session::{Guide, Inquiry, Kept, Links, Session, Shared, use_guide, use_inbox, use_session};

/// A linked file, with the list and the sheet that it is linked by.
pub(super) struct Earlier {
    pub destination: Destination,
    pub linked: Linked,
    sheet: Option<String>,
}

impl Earlier {
    /// Whether it is another part of the file that `other` is linked to.
    fn shares_file(&self, other: Option<&Self>) -> bool {
        other.is_some_and(|other| other.linked.file.bytes == self.linked.file.bytes)
    }

    /// A pasted range has no name of its own.
    fn is_named_like(&self, source: &Source) -> bool {
        !source.is_pasted && self.linked.file.name.eq_ignore_ascii_case(&source.file.name)
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct State {
    pub reading: Shared<Reading>,
    pub plan: Plan,
    /// The file of which this one is a newer version.
    pub earlier: Option<Shared<Earlier>>,
    pub settlement: Settlement,
}

impl State {
    fn intent(&self, source: &Source, linked: RwSignal<Vec<Shared<Earlier>>>) -> Intent {
        let Self { reading, plan, earlier, settlement } = self.clone();
        let is_same_file = |own: &Earlier| own.is_named_like(source) || own.shares_file(earlier.as_deref());
        let is_sibling = |own: &Shared<Earlier>| {
            let stays = earlier.is_some() || plan.mode != Mode::NewProject;
            stays
                && own.destination != plan.destination
                && is_same_file(own)
                && own.linked.file.bytes != source.file.bytes
        };
        let siblings = linked.get_untracked().into_iter().filter(is_sibling).map(|own| own.linked.clone()).collect();
        let earlier = earlier.map(|earlier| earlier.linked.clone());
        Intent { options: reading.options.clone(), plan, earlier, siblings, settlement }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub session: Session,
    pub inbox: Inbox,
    links: Links,
    guide: Guide,
    /// `None` until the file has been read.
    pub state: RwSignal<Option<State>>,
    pub linked: RwSignal<Vec<Shared<Earlier>>>,
    pub outlook: Inquiry<Result<Outlook, ImportRefusal>>,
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
    pub fn new() -> Self {
        let (inbox, state, linked) = (use_inbox(), RwSignal::new(None::<State>), RwSignal::default());
        let ask = move |state: &State| {
            let source = inbox.source.get_untracked();
            Some((inbox.input(), Request::Propose(source.file.clone(), state.intent(&source, linked))))
        };
        let take = |reply| if let Reply::Proposal(outlook) = reply { Some(*outlook) } else { None };
        let draft = Self {
            session: use_session(),
            inbox,
            links: expect_context(),
            guide: use_guide(),
            state,
            linked,
            outlook: Inquiry::to(inbox.workers, Memo::new(move |_| state.get()), ask, take),
            errand: RwSignal::new_local(None),
            is_running: RwSignal::new(true),
            has_reshaped: StoredValue::new(false),
            life: Life::here(),
            error: RwSignal::new(None),
        };
        draft.life.spawn(draft.start());
        draft
    }

    pub fn is_busy(self) -> bool {
        self.is_running.get() || !self.outlook.is_current.get()
    }

    pub fn change_plan(self, change: impl FnOnce(&mut Plan)) {
        self.state.update(|state| state.iter_mut().next().map(|state| change(&mut state.plan)).unwrap_or_default());
    }

    fn source(self) -> Rc<Source> {
        self.inbox.source.get_untracked()
    }

    async fn start(self) {
        let mut linked = Vec::new();
        for source in self.session.snapshot().sources.iter() {
            if let Some(kept) = self.links.find(&source.token).await {
                let (destination, sheet) = (source.destination, kept.sheet.clone());
                linked.push(Shared::new(Earlier { destination, linked: kept.linked.clone(), sheet }));
            }
        }
        self.linked.set(linked);
        self.read(None, None, self.earlier(|_| true));
    }

    /// The linked file with this one's name.
    fn earlier(self, fits: impl Fn(&Earlier) -> bool) -> Option<Shared<Earlier>> {
        let (source, hint) = (self.source(), self.hint());
        let all = self.linked.get_untracked().into_iter().filter(|own| own.is_named_like(&source) && fits(own));
        all.min_by_key(|own| Some(own.destination) != hint)
    }

    fn hint(self) -> Option<Destination> {
        self.source().destination.or_else(|| Some((self.guide.pages[self.inbox.page().system()?].destination)()))
    }

    /// Reads the same bytes again with a guess corrected.
    pub fn correct(self, change: impl FnOnce(&mut Options)) {
        let Some(State { reading, plan, earlier, .. }) = self.state.get_untracked() else { return };
        let mut options = reading.options.clone();
        change(&mut options);
        let is_mapped = plan.columns.iter().any(Option::is_some) && options.header == reading.options.header;
        self.read(Some(options), Some(plan.destination).filter(|_| is_mapped), earlier);
    }

    pub fn choose_sheet(self, name: String) {
        let first = self.state.get_untracked().and_then(|state| state.earlier);
        let is_sibling = |own: &Shared<Earlier>| own.sheet.as_ref() == Some(&name) && own.shares_file(first.as_deref());
        let earlier = self.earlier(|own| own.sheet.as_ref() == Some(&name));
        let earlier = earlier.or_else(|| self.linked.get_untracked().into_iter().find(is_sibling));
        self.read_then(Aim { sheet: Some(name), ..Aim::default() }, earlier, |_| ());
    }

    /// Another layout gives other columns, so nothing of the plan stays.
    pub fn reshape(self, change: impl FnOnce(&mut Reshape)) {
        let Some(State { reading, .. }) = self.state.get_untracked() else { return };
        let mut options = Options { header: None, pivot: false, answers: Vec::new(), ..reading.options.clone() };
        options.sheet.clone_from(&reading.head.sheet);
        change(&mut options.reshape);
        self.has_reshaped.set_value(true);
        self.read(Some(options), None, None);
    }

    /// With `earlier`, as a newer version of that file.
    pub fn aim_at(
        self,
        destination: Destination,
        earlier: Option<Shared<Earlier>>,
        then: impl Fn(&mut Plan) + 'static,
    ) {
        let options = self.state.get_untracked().map(|state| state.reading.options.clone());
        self.read_then(Aim { options, destination: Some(destination), ..Aim::default() }, earlier, then);
    }

    fn read(self, options: Option<Options>, destination: Option<Destination>, earlier: Option<Shared<Earlier>>) {
        self.read_then(Aim { options, destination, ..Aim::default() }, earlier, |_| ());
    }

    fn read_then(self, aim: Aim, earlier: Option<Shared<Earlier>>, then: impl Fn(&mut Plan) + 'static) {
        let judgements = ["standing", "ratio", "worth", "expected", "entry-status"].map(t).into();
        let player_names = ["starter-novice", "starter-average", "starter-expert"].map(t).into();
        let linked = earlier.as_ref().map(|earlier| earlier.linked.clone());
        let is_unknown = earlier.is_none() && self.state.read_untracked().is_none() && !self.source().is_pasted;
        let candidates =
            self.linked.read_untracked().iter().filter(|_| is_unknown).map(|own| own.linked.clone()).collect();
        let (hint, prefers_korean) = (self.hint(), is_korean());
        let aim = Aim { hint, judgements, player_names, earlier: linked, candidates, prefers_korean, ..aim };
        self.run(Request::ReadTable(self.source().file.clone(), aim), move |reply| {
            let Reply::Table(reading) = reply else { return Err(Failure.message()) };
            let mut reading = reading.map_err(|error| tables::error(&error))?;
            if let Some(file) = reading.whole.take() {
                self.inbox.source.set(Rc::new(Source { file, ..Source::default() }));
            }

            if let Some(earlier) = reading.follows.and_then(|index| self.linked.read_untracked().get(index).cloned()) {
                // The next errand drops this one, which must not happen within its reply.
                self.is_running.set(true);
                self.life.spawn(async move { self.read(None, None, Some(earlier)) });
                return Ok(());
            }

            // The designer's mapping stays where the columns do.
            let columns =
                |own: &Reading| own.head.columns.iter().map(|own| (own.name.clone(), own.kind)).collect::<Vec<_>>();
            let before = self.state.get_untracked().filter(|before| {
                (before.plan.destination, &before.earlier) == (reading.plan.destination, &earlier)
                    && columns(&before.reading) == columns(&reading)
            });
            let mut plan = before.map_or_else(|| reading.plan.clone(), |before| before.plan);
            then(&mut plan);
            let (reading, earlier) = (Shared::new(reading), earlier.clone());
            self.state.set(Some(State { reading, plan, earlier, settlement: Settlement::default() }));
            Ok(())
        });
    }

    pub fn confirm(self) {
        let Some(state) = self.state.get_untracked() else { return };
        self.run(
            Request::Commit(self.source().file.clone(), state.intent(&self.source(), self.linked)),
            move |reply| {
                let Reply::Commitment(commitment) = reply else { return Err(Failure.message()) };
                let (commitment, state) = (commitment.map_err(|obstacle| tables::obstacle(&obstacle))?, state.clone());
                // Closing the dialog drops this job, which must not happen within its reply.
                self.life.spawn(async move { self.conclude(commitment, &state) });
                Ok(())
            },
        );
    }

    fn conclude(self, Commitment { edit, links }: Commitment, state: &State) {
        let (source, destination) = (self.source(), state.plan.destination);
        let Some(edit) = Edit::from_text(&edit) else { return self.error.set(Some(Failure.message())) };
        self.inbox.close();
        let (name, list) = (source.file.name.clone(), tables::destination(destination));
        let notice = tr!("table-imported", name = name.as_str(), list = list, count = state.reading.rows);
        let arrive = move || {
            for (token, link, sheet) in links {
                let linked = Linked { link, file: source.file.clone() };
                self.links
                    .keep(token, Kept { linked, sheet, is_pasted: source.is_pasted, handle: source.handle.clone() });
            }
            self.guide.go_to_arrival(&destination.list());
        };

        match edit {
            Edit::Replace(project) if state.plan.mode == Mode::NewProject && self.inbox.workspace.holds_work() => {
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
                Err(cause) if self.state.read_untracked().is_none() => self.inbox.fail(cause),
                outcome => self.error.set(outcome.err()),
            }
        };
        self.errand.set(Some(self.inbox.workers.pool().request(self.life, Some(self.inbox.input()), request, done)));
    }
}
