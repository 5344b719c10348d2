//! The Curves page: every curve of the project, in a large editor with its table of values.

mod compare;
mod editor;
mod export;
mod formula;
mod inspector;
mod list;
mod values;

use ballast_core::curve::NamedCurve;
use ballast_core::param::Path;
use leptos::prelude::*;

use crate::language::t;
use crate::session::{CurveSelection, Session, Setting, free_curves, use_inbox, use_lasting, use_session};
use crate::widgets::chart::SavePicture;
use crate::widgets::curve::EditedCurve;

/// The Curves page's view state.
#[derive(Clone, Copy)]
pub struct CurvesState {
    curves: CurveSelection,
    /// The curves that are drawn behind the current one, and the one by which it is divided.
    overlays: RwSignal<Vec<Path>>,
    divisor: RwSignal<Option<Path>>,
    is_log: RwSignal<bool>,
    /// The formulas tried lately, so that Undo, or coming back to a curve, brings back their sliders too.
    tried: RwSignal<Vec<formula::Tried>>,
}

fn use_curves_state() -> CurvesState {
    use_lasting(CurvesState::new)
}

impl CurvesState {
    fn new(session: Session) -> Self {
        Self {
            curves: expect_context(),
            overlays: Setting::new("curves.overlays", Vec::new()).of_rows().signal(session),
            divisor: Setting::new("curves.divisor", None).of_rows().signal(session),
            is_log: Setting::new("curves.log", false).signal(session),
            tried: RwSignal::default(),
        }
    }
}

/// The name of a setting that each curve has for itself.
fn setting_name(curve: EditedCurve, name: &str) -> String {
    format!("curves.{}.{name}", curve.session.snapshot().root().place(&curve.path()))
}

/// The row that holds a curve, if it is a free-standing one.
fn named(session: Session, curve: &Path) -> Option<NamedCurve> {
    session.project().curves.by_key(curve.row_in(&free_curves())?).cloned()
}

#[component]
pub fn CurvesPage() -> impl IntoView {
    let (session, state, inbox) = (use_session(), use_curves_state(), use_inbox());
    let work = move |path: Path| {
        let curve = EditedCurve::new(session, path)?;
        let view = editor::Viewport::new(curve, state);
        let table = values::TableSettings::new(curve);
        let title = Memo::new(move |_| curve.title());
        Some(view! {
            <main class="curves">
                <div class="page-head">
                    <h1>{title}</h1>
                    <div class="actions">
                        <editor::ViewButtons view />
                        <SavePicture selector=".curve-picture" name=title />
                        <export::ExportCurve curve table />
                    </div>
                </div>
                <div class="card curve-picture">
                    <editor::CurveChart curve view />
                    <compare::RatioChart curve view />
                </div>
                <values::Values curve settings=table />
            </main>
            <inspector::Inspector curve view />
        })
    };

    view! {
        <list::CurveList />
        <For each=move || state.curves.current.get() key=Clone::clone children=work />
        <Show when=move || state.curves.current.read().is_none()>
            <main class="invitation">
                <h1>{t("no-curves")}</h1>
                <p class="muted">{t("no-curves-help")}</p>
                <div class="actions">
                    <button class="primary" on:click=move |_| list::add_curve(session)>
                        {t("named_curve-add")}
                    </button>
                    <button on:click=move |_| inbox.show()>{t("import-curves-title")}</button>
                </div>
            </main>
        </Show>
    }
}
