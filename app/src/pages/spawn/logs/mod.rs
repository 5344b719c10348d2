//! Logs of real playtests, and the player model that fits them. They last until another project is opened.

mod panel;

use ballast_core::exchange::folder::DataFile;
use ballast_core::exchange::presence_log::LogRefusal;
use ballast_core::project::{Project, System};
use ballast_core::spawn::{PresenceLog, Spawn};
use ballast_core::systems::spawn::{CalibrationRefusal, MOST_LOGS, PlayerFit};

use ballast_workers::{Reply, Request};
use leptos::prelude::*;
pub(super) use panel::LogsPanel;

use super::dock::Tab;
use super::reviewer::Reviewer;
use crate::language::numbers::Notation;
use crate::language::{t, tables, tr};
use crate::platform::life::Life;
use crate::platform::pool::{Failure, Ticket};
use crate::session::route::Page;
use crate::session::{Inquiry, Session, Shared, set_if_changed, use_inbox};
use crate::widgets::chart::{Ink, Mark};
use crate::widgets::theme::Colour;

/// That of the logs' lines, and of the fitted player's.
const COLOUR: Colour = Colour::Series(2);

#[derive(Clone, PartialEq)]
struct Named {
    name: String,
    log: Shared<PresenceLog>,
}

#[derive(Clone, Copy)]
pub struct Logs {
    session: Session,
    tab: RwSignal<Tab>,
    all: RwSignal<Vec<Named>>,
    reading: StoredValue<Option<Ticket>, LocalStorage>,
    /// It follows the design while the tab is shown.
    fit: Inquiry<Result<PlayerFit, CalibrationRefusal>>,
}

impl Logs {
    pub(super) fn new(session: Session, Reviewer { spawn, player, .. }: Reviewer, tab: RwSignal<Tab>) -> Self {
        let all = RwSignal::new(Vec::<Named>::new());
        Effect::watch(move || session.workspace.track(), move |_, _, _| all.set(Vec::new()), false);

        let subject = session.held_while_dragging(move || {
            let is_wanted =
                tab.get() == Tab::Logs && session.page.get() == Page::System(System::Spawn) && !all.read().is_empty();
            is_wanted.then(|| Some((spawn.get(), player.get()?.index, all.get()))).flatten()
        });
        let ask = |(spawn, player, all): &(Shared<Spawn>, usize, Vec<Named>)| {
            let logs = all.iter().map(|own| PresenceLog::clone(&own.log)).collect();
            Some((Project::of(spawn.0.clone()).save().into(), Request::FitPlayer(*player, logs)))
        };
        let take = |reply| if let Reply::PlayerFit(fit) = reply { Some(fit) } else { None };
        Self { session, tab, all, reading: StoredValue::new_local(None), fit: Inquiry::new(subject, ask, take) }
    }

    /// A log with the name of one that is there replaces it.
    pub fn read(self, files: Vec<DataFile>) {
        let (session, workers) = (self.session, use_inbox().workers);
        let Some(duration) = session.snapshot().spawn.as_ref().map(|spawn| spawn.duration) else {
            return session.warn(t("logs-no-spawn"));
        };
        let names: Vec<_> = files.iter().map(|file| file.name.clone()).collect();

        let ticket = workers.pool().request(Life::of_app(), None, Request::ReadLogs(files, duration), move |reply| {
            let Ok(Reply::Logs(read)) = reply else {
                return session.warn(Failure.message());
            };
            let faults = names.iter().zip(read).filter_map(|(name, log)| {
                let cause = log.map_err(|error| describe(&error)).and_then(|log| self.add(name, log)).err()?;
                Some(tr!("log-failed", name = name.as_str(), cause = cause))
            });
            match faults.collect::<Vec<_>>().join(" ") {
                faults if faults.is_empty() => session.notice.set(None),
                faults => session.warn(faults),
            }
        });
        self.reading.set_value(Some(ticket));
    }

    fn add(self, name: &str, log: PresenceLog) -> Result<(), String> {
        let mut all = self.all.write();
        all.retain(|own| own.name != name);
        if all.len() >= MOST_LOGS {
            return Err(tr!("logs-too-many", most = MOST_LOGS));
        }
        all.push(Named { name: name.into(), log: Shared::new(log) });
        set_if_changed(self.session.page, Page::System(System::Spawn));
        set_if_changed(self.tab, Tab::Logs);
        Ok(())
    }

    pub(super) fn count(self) -> usize {
        self.all.read().len()
    }

    /// The mean over the logs that last that long.
    pub(super) fn at(self, time: f64) -> Option<f64> {
        let of = |own: &Named| {
            own.log.points.get(own.log.points.partition_point(|point| point.0 < time)).map(|point| point.1)
        };
        let values: Vec<_> = self.all.read().iter().filter_map(of).collect();
        (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
    }

    pub(super) fn peak(self) -> f64 {
        self.all.read().iter().flat_map(|own| &own.log.points).map(|point| point.1).fold(0.0, f64::max)
    }

    pub(super) fn marks(self) -> Vec<Mark> {
        let ink = Ink::new(COLOUR).alpha(if self.count() > 1 { 0.5 } else { 0.9 });
        let mut marks: Vec<_> = self.all.read().iter().map(|own| Mark::Line(own.log.points.clone(), ink)).collect();
        if let Some(Ok(fit)) = self.fit.answer.get().as_deref() {
            marks.push(Mark::Line(fit.presence.clone(), Ink::new(COLOUR).width(2.0).dashed()));
        }
        marks
    }
}

fn describe(error: &LogRefusal) -> String {
    match error {
        LogRefusal::Table(error) => tables::error(error),
        LogRefusal::NoTime => t("log-failed.no-time"),
        LogRefusal::NoPresence => t("log-failed.no-presence"),
        LogRefusal::Ragged { line } => tr!("log-failed.ragged", line = line),
        LogRefusal::NotANumber { line, text } => tr!("log-failed.not-a-number", line = line, text = text.as_str()),
        LogRefusal::PresenceOutOfRange { line } => tr!("log-failed.out-of-range", line = line),
        LogRefusal::OutOfOrder { line } => tr!("log-failed.out-of-order", line = line),
        LogRefusal::OutsideRun { line, duration } => {
            tr!("log-failed.outside", line = line, time = Notation::default().time(*duration))
        }
        LogRefusal::TooFew => t("log-failed.too-few"),
    }
}
