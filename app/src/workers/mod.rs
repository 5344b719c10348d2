//! The one protocol between the page and its workers.
//!
//! A worker first posts whether it holds the lock of its own name, which the browser frees however the worker ends.
//! After that every message is postcard bytes, and every request gets one reply.

// A worker has no views.
#![allow(clippy::disallowed_methods)]

pub mod tables;

use std::cell::RefCell;

use ballast_core::affix::{Axis, Strongest, Switch, Worth};
use ballast_core::budget::{Fit, FitOptions, FitRefusal, Side, StageResult};
use ballast_core::curve::{FormulaFit, KeyFit};
use ballast_core::exchange::curves::{CurveRefusal, Found};
use ballast_core::exchange::import::ImportRefusal;
use ballast_core::exchange::intake::{Aim, Part, Revision, SaveOrder, SaveRefusal, Whole};
use ballast_core::exchange::link::Linked;
use ballast_core::exchange::presence_log::LogRefusal;
use ballast_core::exchange::table::TableRefusal;
use ballast_core::param::Key;
use ballast_core::problem::{Review, Verdict};
use ballast_core::runs::Bot;
use ballast_core::spawn::{PresenceLog, Replay};
use ballast_core::study::{Batch, Tally};
use ballast_core::systems::spawn::{CalibrationRefusal, PlayerFit};
use gloo::events::EventListener;
use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use tables::{Commitment, Dropped, File, Outlooks, Reading, Surveyed};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

#[derive(Serialize, Deserialize)]
pub struct Message {
    /// The project file that this and later requests are about, perhaps with a baseline. It is sent only to a worker that lacks it.
    pub input: Option<String>,
    pub request: Request,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    /// Of any study.
    Batch(Batch),
    Replay {
        player: usize,
        seed: u32,
        run: u32,
    },
    Review,
    FitBudget(Side, FitOptions),

    /// With a switch, it is for the design with that one flipped.
    Strongest(Axis, Option<Switch>),
    Worth {
        build: Option<Key>,
        grade: Key,
    },

    /// A saved playtest, whose run the bot is to play to its end.
    PlayOn(String, Bot),

    /// With the position of the player.
    FitPlayer(usize, Vec<PresenceLog>),
    /// With the duration of the run.
    ReadLogs(Vec<File>, f64),
    Unzip(File),
    Decode(Vec<File>),
    /// An export, and the files beside it.
    TakeWhole(Vec<File>),
    Survey(Dropped),
    ReadTable(Dropped, Aim),
    Propose(Dropped, Vec<Part>),
    Commit(Dropped, Vec<Part>),
    SaveBack(SaveOrder),
    /// Which of these would change, or cannot be saved.
    FindEdited(Vec<SaveOrder>),
    SaveWithLinks(Vec<Linked>),
    ReadCurves(Vec<u8>),
    Fit {
        points: Vec<(f64, f64)>,
        tolerance: f64,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Tally(Tally),
    Replay(Box<Replay>),
    Review {
        review: Review,
        verdict: Verdict,
        fights: Vec<StageResult>,
    },
    BudgetFit(Box<Result<Fit, FitRefusal>>),

    Strongest(Option<Strongest>),
    Worth(Vec<Worth>),

    PlayedOn(String),

    PlayerFit(Result<PlayerFit, CalibrationRefusal>),
    Logs(Vec<Result<PresenceLog, LogRefusal>>),
    Files(Result<Vec<File>, TableRefusal>),
    /// Or the name of the export that is refused.
    Whole(Result<Whole, String>),
    Survey(Surveyed),
    Table(Box<Result<Reading, TableRefusal>>),
    Proposal(Outlooks),
    Commitment(Result<Commitment, ImportRefusal>),
    SaveBack(Result<Revision, SaveRefusal>),
    Edited(Vec<bool>),
    ProjectFile(String),
    Curves(Result<Vec<Found>, CurveRefusal>),
    Fit(KeyFit, Vec<FormulaFit>),
}

pub fn encode(message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(message).unwrap_or_default().as_slice().into()
}

pub fn decode<T: for<'a> Deserialize<'a>>(data: &JsValue) -> Option<T> {
    postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

/// Runs a worker. Where `answer` has no reply, null is posted, which the page takes for a failure.
pub fn serve(answer: impl FnMut(Message) -> Option<Reply> + 'static) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (answer, poster) = (RefCell::new(answer), scope.clone());

    // A message that cannot be posted is noticed by the page's watchdog.
    let listener = EventListener::new(&scope, "message", move |event| {
        let reply = decode(&event.unchecked_ref::<MessageEvent>().data()).and_then(&mut *answer.borrow_mut());
        let _ = match reply.map(|reply| encode(&reply)) {
            Some(bytes) => poster.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())),
            None => poster.post_message(&JsValue::NULL),
        };
    });
    listener.forget();

    let holder = scope.clone();
    let holding = with_lock(&scope.name(), move || {
        _ = holder.post_message(&JsValue::TRUE);
        Promise::new(&mut |_, _| ()).into()
    });
    spawn_local(async move {
        _ = holding.await;
        _ = scope.post_message(&JsValue::FALSE);
    });
}

/// Calls a method that web-sys offers only as unstable. The call is made at once, and not when it is awaited.
pub fn call(
    target: &JsValue,
    name: &str,
    arguments: &[&JsValue],
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let method = Reflect::get(target, &name.into()).and_then(JsCast::dyn_into::<Function>);
    let result = method.and_then(|method| method.apply(target, &arguments.iter().collect::<Array>()));
    async move { JsFuture::from(Promise::resolve(&result?)).await }
}

/// A part of `navigator`, which is undefined where the site is not served securely.
pub fn of_navigator(name: &str) -> JsValue {
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into());
    navigator.and_then(|navigator| Reflect::get(&navigator, &name.into())).unwrap_or_default()
}

/// Runs `hold` once the lock of this name is free, and holds that for as long as the promise that it gives is pending.
pub fn with_lock<F: FnOnce() -> JsValue + 'static>(
    name: &str,
    hold: F,
) -> impl Future<Output = Result<JsValue, JsValue>> + use<F> {
    call(&of_navigator("locks"), "request", &[&name.into(), &Closure::once_into_js(hold)])
}
