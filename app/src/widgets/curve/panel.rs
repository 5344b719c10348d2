//! The selected curve and key, in the inspector.

use ballast_core::curve::Shape;
use ballast_core::param::{Key, Unit};
use leptos::prelude::*;

use super::EditedCurve;
use crate::language::{t, tr};
use crate::widgets::controls::{Icon, IconButton};
use crate::widgets::entry::LabelledEntry;
use crate::widgets::field::{Binding, Field, take_wanted_focus};

/// `range` is the stretch of x that the page shows.
#[component]
pub fn CurvePanel(curve: EditedCurve, #[prop(into)] range: Signal<(f64, f64)>) -> impl IntoView {
    let session = curve.session;
    let selected = Memo::new(move |_| curve.selected_key());
    let count = Memo::new(move |_| curve.curve.get().map_or(0, |curve| curve.keys.len()));
    let index = Memo::new(move |_| curve.curve.get()?.keys.position(selected.get()?));
    take_wanted_focus(session, curve.path().field("keys"), "add-key".into());

    let go_by = move |by: isize| {
        let count = count.get_untracked().max(1);
        let next = index
            .get_untracked()
            .map_or(if by > 0 { 0 } else { count - 1 }, |index| (index + count).saturating_add_signed(by) % count);
        let key = curve.curve.get_untracked().and_then(|curve| curve.keys.key(next));
        session.select(key.map(|key| curve.key_path(key)));
    };
    let position = move || match index.get() {
        Some(index) => tr!("key-position", number = index + 1, count = count.get()),
        None => tr!("key-count", count = count.get()),
    };
    let whole = Binding::new(curve.path())?;

    Some(view! {
        <div class="actions">
            <IconButton icon=Icon::Previous label=t("previous-key") press=move |()| go_by(-1) />
            <span class="key-position">{position}</span>
            <IconButton icon=Icon::Next label=t("next-key") press=move |()| go_by(1) />
            <button id="add-key" on:click=move |_| curve.add_key_after(selected.get_untracked(), range.get_untracked())>
                {t("add-key")}
            </button>
            <button
                disabled=move || selected.get().is_none() || count.get() < 2
                on:click=move |_| selected.get_untracked().into_iter().for_each(|key| curve.remove_key(key))
            >
                {t("remove")}
            </button>
        </div>
        <For each=move || selected.get() key=|key| *key let:key><KeyFields curve key /></For>
        <LabelledEntry
            id="scale-curve"
            label=t("scale-curve")
            value=String::new()
            commit=move |text: String| if text.trim().is_empty() { Ok(()) } else { whole.type_in(&text) }
            placeholder="*1.1, +=5".into()
            help=t("scale-curve-help")
        />
    })
}

#[component]
fn KeyFields(curve: EditedCurve, key: Key) -> impl IntoView {
    let field = move |name| curve.key_path(key).field(name);
    // The shapes of the spans that reach and leave the key.
    let shapes = Memo::new(move |_| {
        let keys = curve.curve.get()?.keys;
        let index = keys.position(key)?;
        Some((index.checked_sub(1).map(|before| keys[before].shape), keys.get(index + 1).map(|_| keys[index].shape)))
    });
    let (reaching, leaving) = (move || shapes.get()?.0, move || shapes.get()?.1);
    let x_label = move || match (curve.x.unit, curve.session.notation.get().countdown) {
        (Unit::Time, Some(_)) => t("time-left"),
        (Unit::Time, None) => t("time"),
        _ => t("key-x"),
    };

    view! {
        <Field path=field("x") label=Signal::derive(x_label) />
        <Field path=field("y") />
        <Show when=move || leaving().is_some()><Field path=field("shape") /></Show>
        <Show when=move || reaching() == Some(Shape::Bezier)>
            <Field path=field("in_slope") />
            <Field path=field("in_weight") />
        </Show>
        <Show when=move || leaving() == Some(Shape::Bezier)>
            <Field path=field("out_slope") />
            <Field path=field("out_weight") />
        </Show>
    }
}
