//! Which run is replayed, and where in it the playhead is.

use ballast_core::project::{Project, System};
use ballast_core::spawn::{Happening, Model, NotableRuns, Replay, Spawn};
use ballast_workers::{Reply, Request};
use leptos::prelude::*;

use super::reviewer::Reviewer;
use crate::platform::life::Life;
use crate::platform::now;
use crate::platform::pool::Ticket;
use crate::session::route::Page;
use crate::session::{Session, Setting, Shared, Workers, set_if_changed};

/// A frame that comes later than this many milliseconds, as after the tab was hidden, counts as this long.
const LONGEST_FRAME: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Typical,
    Worst,
    Best,
}

impl Pick {
    pub fn among(self, notable: NotableRuns) -> u32 {
        match self {
            Self::Typical => notable.typical,
            Self::Worst => notable.worst,
            Self::Best => notable.best,
        }
    }
}

/// A replay, and the system whose enemies and events its positions refer to.
pub struct Recording {
    pub spawn: Shared<Spawn>,
    pub replay: Replay,
    /// When each event first fired, if it did.
    pub first_firings: Vec<Option<f64>>,
}

impl Recording {
    fn new(spawn: Shared<Spawn>, replay: Replay) -> Shared<Self> {
        let mut first_firings = vec![None; spawn.events.len()];
        for entry in &replay.log {
            if let Happening::Event { event, .. } = entry.happening {
                first_firings[event].get_or_insert(replay.time(entry.tick));
            }
        }
        Shared::new(Self { spawn, replay, first_firings })
    }

    /// One of the replay's tracks at `time`, or `None` once the run is over.
    pub fn value(&self, track: &[f32], time: f64) -> Option<f64> {
        let is_over = time >= self.replay.time(self.replay.last_tick() + 1);
        track.get(self.replay.tick_at(time) as usize).filter(|_| !is_over).map(|value| f64::from(*value))
    }
}

#[derive(Clone, Copy)]
pub struct Playback {
    /// The index of the replayed run. An edit keeps it, so that the same luck meets the changed design.
    pub run: RwSignal<u32>,
    /// A kind of run to go to as soon as the study can name it.
    wish: RwSignal<Option<Pick>>,
    /// The run that the address names. Without one, the typical one is wished for.
    named: RwSignal<Option<u32>>,
    pub recording: ReadSignal<Option<Shared<Recording>>>,
    /// In elapsed seconds. It may lie after the player's death.
    pub playhead: Memo<f64>,
    /// The tick that is shown: the playhead's, or the last.
    pub tick: Memo<u32>,
    position: RwSignal<Option<f64>>,
    pub is_playing: RwSignal<bool>,
    pub speed: RwSignal<u32>,
}

impl Playback {
    pub fn new(session: Session, reviewer: Reviewer) -> Self {
        let (Reviewer { spawn, player, study, .. }, run) = (reviewer, RwSignal::new(0));
        let recording = record(session, reviewer, run);
        // The first visit opens in the thick of a run.
        let position = Setting::new("spawn.time", None::<f64>).signal(session);
        let playhead = Memo::new(move |_| {
            let duration = spawn.get().duration;
            position.get().unwrap_or(duration / 2.0).clamp(0.0, duration)
        });

        let playback = Self {
            run,
            wish: RwSignal::new(None),
            named: Setting::new("spawn.run", None).signal(session),
            recording,
            playhead,
            tick: Memo::new(move |_| recording.get().map_or(0, |recording| recording.replay.tick_at(playhead.get()))),
            position,
            is_playing: RwSignal::new(false),
            speed: Setting::new("spawn.speed", 8).only(|speed| super::replay::SPEEDS.contains(speed)).signal(session),
        };

        let player_key = Memo::new(move |_| player.get().map(|player| player.key));
        let players = move || (session.arrivals.get(), player_key.get());
        Effect::watch(players, move |_, _, _| playback.named.set(None), false);
        Effect::new(move || match playback.named.get() {
            Some(run) => playback.choose_run(run),
            None => playback.pick(Pick::Typical),
        });
        Effect::new(move || {
            if let Some(wish) = playback.wish.get()
                && let Some(measured) =
                    player_key.get().filter(|key| study.is_settled(*key)).and_then(|key| study.of(key))
            {
                playback.choose_run(wish.among(measured.summary.notable));
            }
        });
        Effect::new(move || _ = playback.is_playing.get().then(|| playback.advance(Life::here(), now())));
        playback
    }

    pub fn pick(self, pick: Pick) {
        self.wish.set(Some(pick));
    }

    pub fn choose_run(self, run: u32) {
        set_if_changed(self.wish, None);
        set_if_changed(self.named, Some(run));
        set_if_changed(self.run, run);
    }

    pub fn seek(self, time: f64) {
        self.position.set(Some(time.max(0.0)));
    }

    /// Playing from the end starts again.
    pub fn toggle(self) {
        if !self.is_playing.get_untracked() && self.playhead.get_untracked() >= self.end() - 1e-6 {
            self.seek(0.0);
        }
        self.is_playing.update(|is_playing| *is_playing = !*is_playing);
    }

    /// Pauses at the next or the previous entry of the log.
    pub fn step(self, is_forward: bool) {
        let Some(recording) = self.recording.get_untracked() else { return };
        let (replay, tick) = (&recording.replay, self.tick.get_untracked());
        let mut ticks = replay.log.iter().map(|entry| entry.tick);
        let to = match is_forward {
            true => ticks.find(|other| *other > tick).unwrap_or(replay.last_tick()),
            false => ticks.rfind(|other| *other < tick).unwrap_or(0),
        };
        set_if_changed(self.is_playing, false);
        self.seek(replay.time(to));
    }

    fn end(self) -> f64 {
        let recording = self.recording.get_untracked();
        recording
            .map_or(0.0, |recording| recording.replay.time(recording.replay.last_tick()).min(recording.spawn.duration))
    }

    /// Moves on in the next frame by the time since `last`, and so on for as long as it plays.
    fn advance(self, life: Life, last: f64) {
        life.next_frame(move || {
            let (now, playhead, end) = (now(), self.playhead.get_untracked(), self.end());
            let time = playhead + (now - last).min(LONGEST_FRAME) / 1000.0 * f64::from(self.speed.get_untracked());

            self.seek(time.min(end.max(playhead)));
            if time < end { self.advance(life, now) } else { self.is_playing.set(false) }
        });
    }
}

/// All that a recording depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    spawn: Shared<Spawn>,
    player: usize,
    seed: u32,
    run: u32,
}

/// An ordinary run is recorded on the spot, so that it follows a drag within the frame. A vast one goes to a worker,
/// and the last recording of the same project stays until it is back.
///
/// An effect misses a change of a memo if it first reads another memo that is made from that one and has stayed the
/// same. So this effect reads one memo, and the views get a signal.
fn record(session: Session, reviewer: Reviewer, run: RwSignal<u32>) -> ReadSignal<Option<Shared<Recording>>> {
    let Reviewer { spawn, player, study, .. } = reviewer;
    let (recording, pool) = (RwSignal::new(None), expect_context::<Workers>().pool());
    let subject = Memo::new(move |_| {
        let player = player.get().filter(|_| session.page.get() == Page::System(System::Spawn))?.index;
        Some((session.arrivals.get(), Subject { spawn: spawn.get(), player, seed: study.seed.get(), run: run.get() }))
    });

    Effect::new(move |before: Option<Option<(u32, Option<Ticket>)>>| {
        let subject = subject.get();
        if subject.as_ref().map(|(arrival, _)| *arrival) != before.flatten().map(|(arrival, _)| arrival) {
            set_if_changed(recording, None);
        }
        let (arrival, Subject { spawn, player, seed, run }) = subject?;
        if spawn.is_quick_to_replay() {
            let replay = Model::new(&spawn, spawn.players.get(player)?).replay(seed, run);
            recording.set(Some(Recording::new(spawn, replay)));
            return Some((arrival, None));
        }

        let input = Project::of(spawn.0.clone()).save().into();
        let request = Request::Replay { player, seed, run };
        let ticket = pool.request(Life::here(), Some(input), request, move |reply| match reply {
            Ok(Reply::Replay(replay)) => recording.set(Some(Recording::new(spawn.clone(), *replay))),
            other => {
                recording.set(None);
                study.failure.set(other.err());
            }
        });
        Some((arrival, Some(ticket)))
    });
    recording.read_only()
}
