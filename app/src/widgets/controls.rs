//! Small controls that hold no parameter.

use std::cell::RefCell;

use leptos::html::{Dialog as DialogElement, Select as SelectElement};
use leptos::prelude::*;

use super::field::unique_id;
use crate::language::t;
use crate::platform::life::Life;
use crate::session::use_session;

/// Outlines on a grid of 16 by 16.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Close,
    Down,
    Up,
    Previous,
    Next,
    Play,
    Pause,
    StepBack,
    StepForward,
    Sun,
    Moon,
    Plus,
    Minus,
    Sword,
    Shield,
    Star,
    Coin,
    Flame,
    Chest,
    Crown,
    Drop,
    Card,
    Target,
}

impl Icon {
    /// Whether its button takes one step of many, so that a quick second press is meant.
    fn repeats(self) -> bool {
        use Icon::*;
        matches!(self, Undo | Redo | Previous | Next | Play | Pause | StepBack | StepForward | Plus | Minus)
    }

    pub fn view(self) -> impl IntoView {
        let outline = match self {
            Self::Undo => "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
            Self::Redo => "m10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9",
            Self::Close => "m4 4 8 8m0-8-8 8",
            Self::Down => "m4 6 4 4 4-4",
            Self::Up => "m4 10 4-4 4 4",
            Self::Previous => "m10 4-4 4 4 4",
            Self::Next => "m6 4 4 4-4 4",
            Self::Play => "M5 3v10l8-5z",
            Self::Pause => "M4.5 3.5h1.5v9H4.5zm5.5 0h1.5v9H10z",
            Self::StepBack => "M4 4v8m8-8v8L6.5 8z",
            Self::StepForward => "M12 4v8M4 4v8l5.5-4z",
            Self::Sun => {
                "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 1.5V3m0 10v1.5M1.5 8H3m10 0h1.5M3.4 3.4l1 1m7.2 7.2 1 1m0-9.2-1 1m-7.2 7.2-1 1"
            }
            Self::Plus => "M3 8h10M8 3v10",
            Self::Sword => "M13.5 2.5v2.8L7.4 11.4 4.6 8.6l6.1-6.1zM3.2 7.8l5 5M5.6 10.4l-3.1 3.1",
            Self::Shield => "M8 2 3 4v4c0 3 2.2 5 5 6 2.8-1 5-3 5-6V4z",
            Self::Star => "m8 2 1.8 3.9 4.2.5-3.1 2.9.8 4.2L8 11.4l-3.7 2.1.8-4.2L2 6.4l4.2-.5z",
            Self::Coin => "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5.5 10 8l-2 2.5L6 8z",
            Self::Flame => "M8 2c0 3 4 4.2 4 8a4 4 0 0 1-8 0c0-1.5.7-2.5 1.5-3.3C6 8 7 8 7 8 6.5 6 6.5 3.5 8 2",
            Self::Chest => "M2.5 13V6.5a3 3 0 0 1 3-3h5a3 3 0 0 1 3 3V13zm0-5.5h11M8 7.5V10",
            Self::Crown => "M3 12.5 2 5l3.5 2.5L8 3.5l2.5 4L14 5l-1 7.5z",
            Self::Drop => "M8 2c2 3 4 5.3 4 8a4 4 0 0 1-8 0c0-2.7 2-5 4-8",
            Self::Card => "M4 2.5h8v11H4zM6.5 8h3M8 6.5v3",
            Self::Target => "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
            Self::Minus => "M3 8h10",
            Self::Moon => "M13.5 9.5a5.5 5.5 0 0 1-7-7 5.8 5.8 0 1 0 7 7z",
        };
        let is_solid = matches!(self, Self::Play | Self::Pause | Self::StepBack | Self::StepForward);
        view! {
            <svg class="icon" class:solid=is_solid viewBox="0 0 16 16" aria-hidden="true">
                <path d=outline />
            </svg>
        }
    }
}

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<Icon>,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="icon-button"
            aria-label=label
            data-tip=label
            data-repeats=move || icon.get().repeats()
            disabled=disabled
            on:click=move |_| press.run(())
        >
            {move || icon.get().view()}
        </button>
    }
}

/// A button that says the message `id`, with that message's help as its tip.
#[component]
pub fn ExplainedButton(
    id: &'static str,
    #[prop(optional)] class: Option<&'static str>,
    #[prop(optional, into)] hidden: Signal<bool>,
    press: impl FnMut(web_sys::MouseEvent) + 'static,
) -> impl IntoView {
    view! {
        <button class=class hidden=hidden aria-description=t(&format!("{id}.help")) on:click=press>
            {t(id)}
        </button>
    }
}

/// A name that leads to what it names.
pub fn name_link(name: impl IntoView, press: impl FnMut(web_sys::MouseEvent) + 'static) -> impl IntoView {
    view! {
        <button class="name-link" on:click=press>
            {name}
        </button>
    }
}

/// A list to choose from. It always shows `value`, so a choice that is refused springs back.
#[component]
pub fn Select(
    #[prop(optional, into)] id: Option<String>,
    /// For a list that has no visible label.
    #[prop(optional)]
    label: Option<String>,
    #[prop(optional)] help: Option<String>,
    /// Values with their labels.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choose: Callback<String>,
) -> impl IntoView {
    let select = NodeRef::<SelectElement>::new();
    let chosen = Trigger::new();
    Effect::new(move || {
        options.track();
        chosen.track();
        if let Some(select) = select.get() {
            select.set_value(&value.get());
        }
    });

    let option = move |(own, label): (String, String)| {
        let is_selected = own == value.get_untracked();
        view! {
            <option value=own selected=is_selected>
                {label}
            </option>
        }
    };
    let on_change = move |event| {
        chosen.notify();
        choose.run(event_target_value(&event));
    };
    view! {
        <select node_ref=select id=id aria-label=label aria-description=help on:change=on_change>
            {move || options.get().into_iter().map(option).collect_view()}
        </select>
    }
}

/// A [`Select`] as a field of a form.
#[component]
pub fn LabelledSelect(
    id: &'static str,
    label: String,
    #[prop(optional)] help: Option<String>,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] choose: Callback<String>,
) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <Select id nostrip:help=help options value choose />
        </div>
    }
}

#[component]
pub fn Checkbox(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| change.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// A [`Checkbox`] that shows and sets `checked`.
pub fn checkbox_for(checked: RwSignal<bool>, label: String) -> impl IntoView {
    view! { <Checkbox label checked change=move |is_on| checked.set(is_on) /> }
}

#[component]
pub fn Radio(
    group: &'static str,
    label: String,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input type="radio" name=group prop:checked=is_on on:change=move |_| choose.run(()) />
            {label}
        </label>
    }
}

/// A [`Radio`] that is on while `chosen` holds `own`, and puts it there.
pub fn radio_for<T>(own: T, chosen: RwSignal<T>, group: &'static str, label: String) -> AnyView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    view! { <Radio group label is_on=move || chosen.get() == own choose=move |()| chosen.set(own) /> }.into_any()
}

/// One of a row of buttons, of which one is on.
#[component]
pub fn Toggle(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional)] help: Option<String>,
) -> impl IntoView {
    view! {
        <button
            class="toggle"
            aria-pressed=move || is_on.get().to_string()
            aria-description=help
            on:click=move |_| press.run(())
        >
            {label}
        </button>
    }
}

/// A [`Toggle`] that is on while `chosen` holds `own`.
pub fn toggle_for<T>(own: T, chosen: impl Into<Signal<T>>, label: String, press: impl Into<Callback<()>>) -> AnyView
where
    T: PartialEq + Send + Sync + 'static,
{
    let chosen = chosen.into();
    view! { <Toggle label is_on=move || *chosen.read() == own press /> }.into_any()
}

/// The reason why something could not be done.
pub fn alert(reason: String) -> AnyView {
    view! { <p class="field-error" role="alert">{reason}</p> }.into_any()
}

/// A table's row of headings, from their messages' ids. An empty id is for a column of buttons, which has no heading.
pub fn table_head(ids: &[&str]) -> AnyView {
    let cell = |id: &&str| match *id {
        "" => view! { <td></td> }.into_any(),
        id => view! { <th scope="col">{t(id)}</th> }.into_any(),
    };
    view! { <thead><tr>{ids.iter().map(cell).collect_view()}</tr></thead> }.into_any()
}

/// A column's heading from its message's id, with that message's help as its tip.
pub fn explained_heading(id: &'static str) -> impl IntoView {
    view! {
        <th scope="col" data-tip=t(&format!("{id}.help"))>
            {t(id)}
        </th>
    }
}

/// A button that opens a panel beside it. A click elsewhere, Escape or a button within closes the panel.
#[component]
pub fn Menu(id: &'static str, #[prop(into)] label: Signal<String>, children: Children) -> impl IntoView {
    let (button, panel) = (NodeRef::<leptos::html::Button>::new(), NodeRef::<leptos::html::Div>::new());
    let position = RwSignal::new(String::new());

    let place = move |_| {
        let Some(anchor) = button.get_untracked().map(|button| button.get_bounding_client_rect()) else { return };
        let height = window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        let side = match anchor.top() < height / 2.0 {
            true => format!("top: {}px", anchor.bottom() + 4.0),
            false => format!("bottom: {}px", height - anchor.top() + 4.0),
        };
        position.set(format!("left: {}px; {side}", anchor.left()));
    };
    let close_after_button = move |event: &web_sys::MouseEvent| {
        if let Some(panel) =
            panel.get_untracked().filter(|_| event_target::<web_sys::Element>(event).tag_name() == "BUTTON")
        {
            let _ = panel.hide_popover();
        }
    };
    view! {
        <button node_ref=button id=format!("{id}-button") class="menu-button" popovertarget=id on:click=place>
            <span>{label}</span>
            {Icon::Down.view()}
        </button>
        <div
            node_ref=panel
            id=id
            class="menu"
            popover="auto"
            style=position
            on:click=move |event| close_after_button(&event)
        >
            {children()}
        </div>
    }
}

/// Closes the dialog that it is found in.
#[derive(Clone, Copy)]
pub struct Closer(pub Callback<()>);

/// A modal dialog that is open for as long as it is in the view.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] close: Callback<()>,
    /// Other dialogs are about the project that was open, and close when another arrives.
    #[prop(optional)]
    outlasts_project: bool,
    children: Children,
) -> impl IntoView {
    let (dialog, arrivals, id) = (NodeRef::<DialogElement>::new(), use_session().arrivals, unique_id());
    if !outlasts_project {
        Effect::watch(move || arrivals.track(), move |_, _, _| close.run(()), false);
    }
    // A dialog that follows another gives the focus back to what opened the first.
    thread_local!(static OPENER: RefCell<Option<web_sys::Element>> = const { RefCell::new(None) });
    if let Some(focused) =
        document().active_element().filter(|own| !own.matches("body, dialog, dialog *").unwrap_or(true))
    {
        OPENER.set(Some(focused));
    }
    let opener = StoredValue::new_local(OPENER.with_borrow(Clone::clone));
    provide_context(Closer(close));
    dialog.on_load(|dialog| drop(dialog.show_modal()));
    on_cleanup(move || {
        if let Some(opener) = opener.try_get_value().flatten() {
            Life::of_app()
                .next_frame(move || drop(wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(opener).focus()));
        }
    });

    view! {
        <dialog node_ref=dialog aria-labelledby=id.clone() on:close=move |_| close.try_run(()).unwrap_or_default()>
            <header>
                <h2 id=id.clone()>{title}</h2>
                <IconButton icon=Icon::Close label=t("close") press=close />
            </header>
            {children()}
        </dialog>
    }
}
