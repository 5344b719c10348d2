//! The selected curve and keys as fields: in the inspector, and in a box at a key.

use ballast_core::curve::{Curve, CurveKey, Shape};
use ballast_core::editor::Edit;
use ballast_core::param::{Key, Unit};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::{CurveTools, EditedCurve};
use crate::language::numbers::grouped;
use crate::language::{t, tr, wording};
use crate::platform::life::Life;
use crate::session::{DRAFT, use_session};
use crate::widgets::controls::{Checkbox, Icon, IconButton, LabelledSelect, checkbox_for};
use crate::widgets::entry::{LabelledEntry, is_composing};
use crate::widgets::field::{Binding, Field, take_wanted_focus};
use crate::widgets::typed;

/// `range` is the stretch of x that the page shows.
#[component]
pub fn CurvePanel(curve: EditedCurve, #[prop(into)] range: Signal<(f64, f64)>) -> impl IntoView {
    let selected = Memo::new(move |_| curve.selected_key());
    let count = Memo::new(move |_| curve.curve.get().map_or(0, |curve| curve.keys.len()));
    let index = Memo::new(move |_| curve.curve.get()?.keys.position(selected.get()?));
    take_wanted_focus(curve.session, curve.path().field(Curve::keys), "add-key".into());

    let position = move || match (index.get(), curve.keys.read().len()) {
        (_, several @ 2..) => tr!("keys-selected", count = several),
        (Some(index), _) => tr!("key-position", number = index + 1, count = count.get()),
        (None, _) => tr!("key-count", count = count.get()),
    };
    let whole = Binding::new(curve.path())?;

    Some(view! {
        <div class="actions">
            <IconButton icon=Icon::Previous label=t("previous-key") press=move |()| curve.select_neighbour(-1, false) />
            <span class="key-position">{position}</span>
            <IconButton icon=Icon::Next label=t("next-key") press=move |()| curve.select_neighbour(1, false) />
            <button id="add-key" on:click=move |_| curve.add_key_after(selected.get_untracked(), range.get_untracked())>
                {t("add-key")}
            </button>
            <button disabled=move || selected.get().is_none() || count.get() < 2 on:click=move |_| curve.remove_keys()>
                {t("remove-key")}
            </button>
        </div>
        <For each=move || selected.get() key=|key| *key let:key>
            <Show when=move || curve.keys.read().len() < 2 fallback=move || view! { <SharedValue curve /> }>
                <Position curve key />
            </Show>
            <Spans curve key />
        </For>
        <LabelledEntry
            id="scale-curve"
            label=t("scale-curve")
            value=String::new()
            commit=move |text: String| if text.trim().is_empty() { Ok(()) } else { whole.type_in(&text) }
            placeholder="*1.1, +=5".into()
            help=t("scale-curve-help")
        />
        <Snapping curve />
    })
}

#[component]
fn Position(curve: EditedCurve, key: Key) -> impl IntoView {
    let x_label = move || match (curve.x.unit, curve.session.notation.get().countdown) {
        (Unit::Time, Some(_)) => t("time-left"),
        (Unit::Time, None) => t("time"),
        _ => t("key-x"),
    };
    view! {
        <Field path=curve.key_path(key).field(CurveKey::x) label=x_label />
        <Field path=curve.key_path(key).field(CurveKey::y) />
    }
}

/// A value, or a change such as `*1.1`, for each of the selected keys.
#[component]
fn SharedValue(curve: EditedCurve) -> impl IntoView {
    let commit = move |text: String| {
        let (project, keys) = (curve.session.snapshot(), curve.keys.get_untracked());
        let paths =
            keys.into_iter().filter(|_| !text.trim().is_empty()).map(|key| curve.key_path(key).field(CurveKey::y));
        let edits = paths.filter_map(|path| {
            Some(typed::read(&project, project.at(&path)?, &text).map(|value| Edit::Set(path.clone(), value)))
        });
        let edit = Edit::Batch(edits.collect::<Result<_, _>>()?);
        curve.session.dispatch(&edit).map_err(|refusal| wording::reason(&refusal.reason, Default::default()))
    };
    view! {
        <LabelledEntry
            id="shared-value"
            label=t("shared-value")
            help=t("shared-value.help")
            value=String::new()
            placeholder="10, *1.1, +=5".into()
            commit
        />
    }
}

/// The shape and the handles. A shape, a joint or weights are given to all the selected keys.
#[component]
fn Spans(curve: EditedCurve, key: Key) -> impl IntoView {
    let field = move |name| curve.key_path(key).field(name);
    let own = curve.session.paced(move || curve.curve.get()?.keys.by_key(key).cloned());
    // The shapes of the spans that reach and leave the key.
    let shapes = Memo::new(move |_| {
        let keys = curve.curve.get()?.keys;
        let index = keys.position(key)?;
        Some((index.checked_sub(1).map(|before| keys[before].shape), keys.get(index + 1).map(|_| keys[index].shape)))
    });
    let (has_in, has_out) = (
        move || shapes.get().is_some_and(|shapes| shapes.0 == Some(Shape::Bezier)),
        move || shapes.get().is_some_and(|shapes| shapes.1 == Some(Shape::Bezier)),
    );
    let is_joined = Memo::new(move |_| has_in() && has_out() && own.get().is_some_and(|key| key.is_joined()));
    let is_weighted =
        Memo::new(move |_| own.get().is_some_and(|key| key.in_weight.is_some() || key.out_weight.is_some()));

    let shape = curve.param.field(Curve::keys)?.row()?.field(CurveKey::shape)?;
    let options = Signal::stored(wording::choices(shape, Shape::NAMES));
    let value = move || own.get().map_or("", |key| key.shape.name()).to_owned();
    let choose = move |name: String| {
        if let Some(shape) = Shape::parse(&name) {
            curve.change(|curve, keys| curve.with_shape(keys, shape));
        }
    };
    let set_slopes = move |text: String| {
        let slope = typed::read_plain(&text)?;
        let edit = Edit::Batch(["in_slope", "out_slope"].map(|name| Edit::number(field(name), slope)).into());
        curve.session.dispatch(&edit).map_err(|refusal| wording::reason(&refusal.reason, Default::default()))
    };

    Some(view! {
        <Show when=move || shapes.get().is_some_and(|shapes| shapes.1.is_some())>
            <LabelledSelect id="key-shape" label=wording::label(shape) help=wording::help(shape) options value choose />
        </Show>
        <Show when=move || has_in() || has_out()>
            <div class="actions spread">
                <Show when=move || has_in() && has_out()>
                    <Checkbox
                        label=t("joined-handles")
                        checked=is_joined
                        change=move |is_on| _ = curve.change(|curve, keys| curve.with_joint(keys, is_on))
                    />
                </Show>
                <Checkbox
                    label=t("weighted-handles")
                    checked=is_weighted
                    change=move |is_on| _ = curve.change(|curve, keys| curve.with_weights(keys, is_on))
                />
            </div>
        </Show>
        <Show when=move || is_joined.get()>
            <LabelledEntry
                id="key-slope"
                label=t("key-slope")
                commit=set_slopes
                value=move || own.get().map(|key| grouped(key.out_slope)).unwrap_or_default()
            />
        </Show>
        <Show when=move || has_in() && !is_joined.get()>
            <Field path=field("in_slope") />
        </Show>
        <Show when=move || has_out() && !is_joined.get()>
            <Field path=field("out_slope") />
        </Show>
        <Show when=move || has_in() && is_weighted.get()>
            <Field path=field("in_weight") />
        </Show>
        <Show when=move || has_out() && is_weighted.get()>
            <Field path=field("out_weight") />
        </Show>
    })
}

#[component]
fn Snapping(curve: EditedCurve) -> impl IntoView {
    let tools = curve.tools;
    let steps = move || Some(tools.snap_steps.get()).filter(|(path, _)| *path == curve.path()).unwrap_or_default().1;
    let entry = move |axis: usize, id: &'static str| {
        let commit = move |text: String| {
            let mut steps = untrack(steps);
            steps[axis] = typed::read_step(&text)?;
            tools.snap_steps.set((curve.path(), steps));
            Ok(())
        };
        let value = Signal::derive(move || steps()[axis].map(grouped).unwrap_or_default());
        view! { <LabelledEntry id label=t(id) value commit placeholder=t("automatic") help=t("snap-step-help") /> }
    };
    view! {
        <div data-tip=t("snap-help")>{checkbox_for(tools.is_snapping, t("snap"))}</div>
        <Show when=move || tools.is_snapping.get()>{entry(0, "snap-x")}{entry(1, "snap-y")}</Show>
    }
}

/// The box in which a key's exact position is typed. Enter or Escape closes it, and the focus goes back to the key.
#[component]
pub fn KeyPopup() -> impl IntoView {
    let (session, typing) = (use_session(), expect_context::<CurveTools>().typing);
    let popup = move |(path, key, (left, top)): (_, Key, (i32, i32))| {
        let (curve, element) = (EditedCurve::new(session, path)?, NodeRef::<Div>::new());
        let opener = StoredValue::new_local(document().active_element());
        let life = Life::here();
        element.on_load(move |element| {
            life.next_frame(move || {
                let value = element
                    .show_popover()
                    .ok()
                    .and_then(|()| element.query_selector(".field:last-child input").ok()?);
                let _ = value.map(|value| value.unchecked_into::<HtmlElement>().focus());
            });
        });

        let on_key = move |event: KeyboardEvent| {
            // The field has had the key first. One that still holds a refused draft keeps the box open.
            let closes = matches!(event.code().as_str(), "Enter" | "NumpadEnter" | "Escape") && !is_composing(&event);
            let target = event_target::<HtmlElement>(&event);
            if closes {
                Life::here().next_frame(move || {
                    if !target.has_attribute(DRAFT) {
                        let _ = opener
                            .try_get_value()
                            .flatten()
                            .map(|opener| opener.unchecked_into::<web_sys::SvgElement>().focus());
                        typing.set(None);
                    }
                });
            }
        };
        let on_toggle = move |_| {
            if element
                .try_get_untracked()
                .flatten()
                .is_some_and(|element| !element.matches(":popover-open").unwrap_or(false))
            {
                typing.set(None);
            }
        };
        let place = format!("left: min({left}px, 100vw - 240px); top: min({top}px, 100vh - 130px)");
        Some(view! {
            <div
                node_ref=element
                class="menu key-popup"
                popover="auto"
                role="group"
                aria-label=t("type-at-key")
                style=place
                on:keydown=on_key
                on:toggle=on_toggle
            >
                <Position curve key />
            </div>
        })
    };
    view! { <For each=move || typing.get() key=Clone::clone children=popup /> }
}
