//! The one text box. It keeps a draft, commits on Enter or blur, and restores on Escape.

use ballast_core::param::Unit;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::drag::nudge;
use super::field::unique_id;
use super::typed;
use crate::language::numbers::{grouped, suffix};
use crate::language::{t, tr};
use crate::session::{set_if_changed, use_session};

/// Whether an input method is using the key, as for the Enter that ends a Hangul syllable.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

#[component]
pub fn Entry(
    id: String,
    #[prop(into)] value: Signal<String>,
    /// Takes the typed text, or says what is wrong with it.
    #[prop(into)]
    commit: Callback<String, Result<(), String>>,
    /// Where that is shown.
    error: RwSignal<Option<String>>,
    /// Takes the steps that the arrow keys ask for.
    #[prop(optional_no_strip)]
    step: Option<Callback<f64>>,
    #[prop(optional)] suffix: String,
    #[prop(optional)] placeholder: String,
    #[prop(optional)] help: String,
    #[prop(optional)] is_text: bool,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let has_draft = RwSignal::new(false);

    Effect::new(move || {
        let value = value.get();
        if let Some(input) = input.get().filter(|input| !has_draft.get() && input.value() != value) {
            input.set_value(&value);
        }
    });
    let discard = move || {
        set_if_changed(has_draft, false);
        set_if_changed(error, None);
    };
    // A refused draft that was left behind gives way to a change made elsewhere.
    Effect::watch(
        move || value.track(),
        move |_, _, _| {
            if error.read_untracked().is_some() {
                discard();
            }
        },
        false,
    );

    let finish = move || {
        // A box that is being removed is blurred after its state has gone.
        let Some(input) = input.try_get_untracked().flatten().filter(|_| has_draft.get_untracked()) else { return };
        match commit.run(input.value()) {
            Ok(()) => discard(),
            Err(message) => error.set(Some(message)),
        }
    };
    let on_key = move |event: KeyboardEvent| match (event.code().as_str(), step.zip(nudge(&event))) {
        _ if is_composing(&event) => {}
        ("Enter" | "NumpadEnter", _) => finish(),
        ("Escape", _) if has_draft.get_untracked() => {
            event.prevent_default();
            discard();
        }
        (_, Some((step, (0.0, steps)))) => {
            event.prevent_default();
            finish();
            if error.read_untracked().is_none() {
                step.run(steps);
            }
        }
        _ => {}
    };

    let error_id = format!("{id}-error");
    view! {
        <span
            class="entry"
            class:text=is_text
            class:invalid=move || error.read().is_some()
            data-text=move || is_text.then(|| value.get())
        >
            <input
                node_ref=input
                id=id
                type="text"
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                aria-description=(!help.is_empty()).then_some(help)
                aria-invalid=move || error.read().is_some().then_some("true")
                aria-describedby=move || error.read().is_some().then(|| error_id.clone())
                data-draft=move || has_draft.get()
                on:input=move |_| set_if_changed(has_draft, true)
                on:keydown=on_key
                on:blur=move |_| finish()
                on:focus=move |_| input.get_untracked().into_iter().for_each(|input| input.select())
            />
            {(!suffix.is_empty()).then(|| view! { <span class="suffix">{suffix.trim().to_owned()}</span> })}
        </span>
    }
}

/// What is wrong with the text in the entry `id`.
#[component]
pub fn EntryError(id: String, error: RwSignal<Option<String>>) -> impl IntoView {
    move || {
        error.get().map(|error| {
            view! {
                <p class="field-error" id=format!("{id}-error") role="alert">
                    {error}
                </p>
            }
        })
    }
}

/// A labelled entry for something that is not a parameter of the project.
#[component]
pub fn LabelledEntry(
    id: &'static str,
    label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] commit: Callback<String, Result<(), String>>,
    #[prop(optional, into)] step: Option<Callback<f64>>,
    #[prop(optional)] suffix: String,
    #[prop(optional)] placeholder: String,
    #[prop(optional)] help: String,
) -> impl IntoView {
    let error = RwSignal::new(None);
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <Entry id=id.into() value commit error step suffix placeholder help />
            <EntryError id=id.into() error />
        </div>
    }
}

/// A labelled entry for a whole number from `least` up, such as a seed.
#[component]
pub fn WholeEntry(
    id: &'static str,
    label: String,
    help: String,
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] set: Callback<u32>,
    #[prop(optional)] least: u32,
) -> impl IntoView {
    let commit = move |text: String| {
        let typed = text.trim().replace(',', "").parse().ok().filter(|typed| *typed >= least);
        typed
            .map(|typed| set.run(typed))
            .ok_or_else(|| tr!("typed-not-whole", min = least, max = grouped(u32::MAX.into())))
    };
    let step = move |steps: f64| set.run(value.get_untracked().saturating_add_signed(steps as i32).max(least));
    view! { <LabelledEntry id label help value=move || value.get().to_string() commit step /> }
}

#[component]
pub fn SeedEntry() -> impl IntoView {
    let seed = use_session().seed;
    view! { <WholeEntry id="seed" label=t("seed") help=t("seed-help") value=seed set=move |own| seed.set(own) /> }
}

/// An entry for one end of a range, which may be left empty.
#[component]
pub fn BoundEntry(
    label: String,
    /// Where the layout says what it is, the label is for screen readers alone.
    #[prop(optional)]
    is_bare: bool,
    unit: Unit,
    #[prop(into)] value: Signal<Option<f64>>,
    #[prop(into)] set: Callback<Option<f64>, Result<(), String>>,
) -> impl IntoView {
    let (notation, id, error) = (use_session().notation, unique_id(), RwSignal::new(None));
    let shown = Signal::derive(move || value.get().map(|value| notation.get().exact(value, unit)).unwrap_or_default());
    let commit =
        move |text: String| set.run(typed::read_value(&text, unit, value.get_untracked(), notation.get_untracked())?);
    view! {
        <div class="field bound" class:bare=is_bare>
            <label for=id.clone() class:unseen=is_bare>
                {label}
            </label>
            <Entry id=id.clone() value=shown commit error step=None suffix=suffix(unit) placeholder=t("none") />
            <EntryError id error />
        </div>
    }
}
