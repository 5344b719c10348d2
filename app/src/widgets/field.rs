//! The one field: a parameter's label and control, made from its declaration.

use std::sync::atomic::{AtomicU32, Ordering};

use ballast_core::curve::Curve;
use ballast_core::editor::Edit;
use ballast_core::param::{Json, Kind, Param, Path, Unit, path};
use ballast_core::project::Project;
use ballast_core::runs::Runs;
use gloo::utils::document;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, PointerEvent};

use super::drag::drag_edit;
use super::entry::{Entry, EntryError};
use super::typed;
use crate::language::numbers::suffix;
use crate::language::{t, tr, wording};
use crate::platform::life::Life;
use crate::session::{Session, Turn, use_session};

/// Scrubbing this many pixels covers a number's usual range.
const SCRUB_PIXELS: f64 = 400.0;
/// A reference to a longer list is typed, and not chosen.
const MOST_OPTIONS: usize = 300;

/// A parameter of the open project.
#[derive(Clone, Copy)]
pub struct Binding {
    session: Session,
    path: StoredValue<Path>,
    param: &'static Param,
    turn: Turn,
    /// Whether its label has been dragged. It then follows every frame of a drag.
    is_scrubbed: StoredValue<bool>,
}

impl Binding {
    pub fn new(path: Path) -> Option<Self> {
        let session = use_session();
        let param = Project::declaration().at(&path)?;
        Some(Self {
            session,
            path: StoredValue::new(path),
            param,
            turn: session.turn(),
            is_scrubbed: StoredValue::new(false),
        })
    }

    fn follow<T: PartialEq + Send + Sync + 'static>(self, read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
        Memo::new(move |_| if self.is_scrubbed.get_value() { read() } else { self.turn.take(&read) })
    }

    fn json(self) -> Json {
        self.session.read(&self.path.read_value(), |cursor| Some(cursor.to_json())).unwrap_or_default()
    }

    fn is_absent(self) -> bool {
        self.session.read(&self.path.read_value(), |cursor| Some(cursor.is_absent())).unwrap_or(true)
    }

    fn text(self) -> String {
        let project = self.session.project();
        project.at(&self.path.read_value()).map(|cursor| typed::show(&project, cursor)).unwrap_or_default()
    }

    /// A refusal that concerns another field names it.
    fn set(self, value: Json) -> Result<(), String> {
        let (path, notation) = (self.path.get_value(), self.session.notation.get_untracked());
        self.session.dispatch(&Edit::Set(path.clone(), value)).map_err(|refusal| {
            match refusal.place == self.session.snapshot().root().place(&path) {
                true => wording::reason(&refusal.reason, notation),
                false => wording::refusal(&refusal, notation),
            }
        })
    }

    pub fn type_in(self, text: &str) -> Result<(), String> {
        let project = self.session.snapshot();
        let Some(cursor) = project.at(&self.path.read_value()) else { return Ok(()) };
        self.set(typed::read(&project, cursor, text)?)
    }

    /// The number that stepping or scrubbing starts from: an absent one starts from its default.
    fn number(self) -> f64 {
        untrack(|| self.json()).as_f64().or_else(|| self.param.starter().as_f64()).unwrap_or_default()
    }

    fn scrub(self, press: &PointerEvent) {
        let Some(number) = self.param.number() else { return };
        let (path, start, notation) = (self.path.get_value(), self.number(), self.session.notation.get_untracked());
        self.is_scrubbed.set_value(true);
        let range = (number.usual.1 - number.usual.0).max(start.abs());
        let steps_per_pixel = range / number.step / SCRUB_PIXELS;

        drag_edit(self.session, press, move |motion| {
            let value = typed::stepped(number, start, (motion.dx * steps_per_pixel).round(), notation);
            Edit::number(path.clone(), number.snap(value))
        });
    }
}

pub(super) fn unique_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

pub fn focus_by_id(id: &str) {
    if let Some(element) = document().get_element_by_id(id).and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

/// Gives the element `id` the focus when the session asks for `path`.
pub fn take_wanted_focus(session: Session, path: Path, id: String) {
    let life = Life::here();
    Effect::new(move || {
        if session.wanted_focus.read().as_ref() == Some(&path) {
            let id = id.clone();
            session.wanted_focus.set(None);
            life.next_frame(move || focus_by_id(&id));
        }
    });
}

/// The fields of a record that have a control of their own: all but its lists and groups.
#[component]
pub fn Form(path: Path, #[prop(optional)] without: &'static [&'static str]) -> impl IntoView {
    let fields = Project::declaration().at(&path).map_or(&[][..], Param::fields);
    let shown = fields.iter().filter(|field| typed::has_control(field) && !without.contains(&field.name));
    shown.map(|field| view! { <Field path=path.field(field.name) /> }).collect_view()
}

/// A text field that names something, chosen from `options`: values with their labels.
#[component]
pub fn NameField(
    path: Path,
    #[prop(optional)] label: Option<String>,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
) -> impl IntoView {
    let (binding, id, error) = (Binding::new(path.clone())?, unique_id(), RwSignal::new(None));
    take_wanted_focus(binding.session, path, id.clone());
    Some(view! {
        <div class="field">
            <label for=id.clone() data-tip=wording::help(binding.param)>
                {label.unwrap_or_else(|| wording::label(binding.param))}
            </label>
            <Choice binding id=id.clone() error offered=options />
            <EntryError id error />
        </div>
    })
}

#[component]
pub fn Field(
    path: Path,
    #[prop(optional, into)] label: Option<Signal<String>>,
    /// What stands beside the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let binding = Binding::new(path.clone())?;
    let Binding { session, param, .. } = binding;
    let (id, error) = (unique_id(), RwSignal::new(None));
    take_wanted_focus(session, path.clone(), id.clone());

    let is_assumed = binding.follow(move || session.read(&path, |cursor| Some(cursor.assumed)).unwrap_or(false));
    let label = label.unwrap_or_else(|| wording::label(param).into());
    let confirm = move |_| error.set(binding.set(binding.json()).err());

    Some(view! {
        <div class="field" class:group=!typed::has_control(param)>
            <span class="field-name">
                <label
                    for=id.clone()
                    class:scrub=param.number().is_some()
                    data-tip=wording::help(param)
                    on:pointerdown=move |press| binding.scrub(&press)
                >
                    {label}
                </label>
                {children.map(|children| children())}
                <Show when=move || is_assumed.get()>
                    <button class="badge" aria-description=t("assumed-help") on:click=confirm>
                        {t("assumed")}
                    </button>
                </Show>
            </span>
            <Control binding id=id.clone() error />
            <EntryError id error />
        </div>
    })
}

/// A field for each of `names`, which come with their labels, in the map at `path`.
#[component]
pub fn MapFields(path: Path, #[prop(into)] names: Signal<Vec<(&'static str, String)>>) -> impl IntoView {
    view! {
        <For
            each=move || names.get()
            key=Clone::clone
            children=move |(name, label)| view! { <Field path=path.field(name) label /> }
        />
    }
}

/// A control whose label is for screen readers alone, where the layout says what it is.
#[component]
pub fn BareField(path: Path) -> impl IntoView {
    let (binding, id, error) = (Binding::new(path.clone())?, unique_id(), RwSignal::new(None));
    take_wanted_focus(binding.session, path, id.clone());
    Some(view! {
        <label class="unseen" for=id.clone()>
            {wording::label(binding.param)}
        </label>
        <Control binding id=id.clone() error />
        <EntryError id error />
    })
}

#[component]
pub fn Control(binding: Binding, id: String, error: RwSignal<Option<String>>) -> impl IntoView {
    let Binding { session, param, .. } = binding;
    let help = wording::help(param);
    let set = move |value: Json| error.set(binding.set(value).err());

    let is_long = |list| session.snapshot().at(list).is_some_and(|rows| rows.row_at(MOST_OPTIONS).is_some());

    match &param.kind {
        Kind::Reference(list) if !is_long(list) => view! { <Choice binding id error /> }.into_any(),
        Kind::Record(_) if !typed::is_span(param) => view! { <Switch binding id error /> }.into_any(),
        Kind::Number(_) | Kind::Text | Kind::Any | Kind::Reference(_) | Kind::Record(_) => {
            let step = param.number().map(|number| {
                Callback::new(move |steps| {
                    set(typed::stepped(number, binding.number(), steps, session.notation.get_untracked()).into())
                })
            });
            let unit = param.number().map_or(Unit::Plain, |number| number.unit);
            let placeholder = wording::blank(param);
            let value = binding.follow(move || binding.text());
            let commit = move |text: String| binding.type_in(&text);
            view! {
                <Entry
                    id
                    value
                    commit
                    error
                    step
                    suffix=suffix(unit)
                    placeholder
                    help
                    is_text=step.is_none() && !typed::is_span(param)
                />
            }
            .into_any()
        }
        Kind::Choice(_) | Kind::Word(_) => view! { <Choice binding id error /> }.into_any(),
        Kind::Flag | Kind::List { .. } | Kind::Map(_) => view! { <Switch binding id error /> }.into_any(),
        Kind::Curve(_) => view! { <CurveControl binding id error /> }.into_any(),
    }
}

#[component]
fn Choice(
    binding: Binding,
    id: String,
    error: RwSignal<Option<String>>,
    #[prop(optional)] offered: Option<Signal<Vec<(String, String)>>>,
) -> impl IntoView {
    let value = binding.follow(move || binding.json().as_str().unwrap_or_default().to_owned());
    let options = binding.follow(move || {
        let project = binding.session.project();
        let declared = || project.at(&binding.path.read_value()).map(|cursor| typed::options(&project, cursor));
        let mut options = offered.map(|offered| offered.get()).or_else(declared).unwrap_or_default();
        if options.iter().all(|option| option.0 != *value.read()) {
            // The words of runs count in any case.
            let is_lenient =
                matches!(binding.param.kind, Kind::Word(_)) && binding.path.read_value().starts_with(&path!(Runs));
            match options.iter_mut().find(|option| is_lenient && option.0.eq_ignore_ascii_case(&value.read())) {
                Some(option) => option.0 = value.get(),
                None => options.insert(0, (value.get(), tr!("missing-option", name = value.get()))),
            }
        }
        options
    });
    let choose = Callback::new(move |chosen: String| error.set(binding.set(chosen.into()).err()));
    view! { <super::controls::Select id options value choose help=wording::help(binding.param) /> }
}

/// A flag, or whether an optional part is there.
#[component]
fn Switch(
    binding: Binding,
    id: String,
    error: RwSignal<Option<String>>,
    #[prop(optional)] label: Option<String>,
) -> impl IntoView {
    let is_flag = binding.param.kind == Kind::Flag;
    let is_on = binding.follow(move || if is_flag { binding.json() == true } else { !binding.is_absent() });
    let toggle = move |_| {
        let value = match (is_flag, is_on.get_untracked()) {
            (true, is_on) => Json::from(!is_on),
            (false, true) => Json::Null,
            (false, false) => binding.param.starter(),
        };
        error.set(binding.set(value).err());
    };
    view! {
        <button
            id=id
            class="switch"
            role="switch"
            aria-checked=move || is_on.get().to_string()
            aria-label=label
            aria-description=wording::help(binding.param)
            on:click=toggle
        ></button>
    }
}

/// A curve's first and last value, as a button that selects the curve.
#[component]
fn CurveControl(binding: Binding, id: String, error: RwSignal<Option<String>>) -> impl IntoView {
    let Binding { session, param, path, .. } = binding;
    let outline = binding.follow(move || binding.text());
    let label = tr!("use-curve", name = wording::label(param));
    let switch = param.optional.then(|| view! { <Switch binding id=format!("{id}-switch") error label /> });

    view! {
        <span class="curve-control">
            {switch}
            <button
                id=id
                class="outline"
                disabled=move || outline.read().is_empty()
                aria-description=wording::help(param)
                on:click=move |_| session.reveal(&path.read_value().field(Curve::keys))
            >
                {move || Some(outline.get()).filter(|outline| !outline.is_empty()).unwrap_or_else(|| t("none"))}
            </button>
        </span>
    }
}
