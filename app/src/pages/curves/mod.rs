//! The Curves page: every curve of the project, in a large editor with its table of values.

mod compare;
mod editor;
mod export;
mod formula;
mod inspector;
mod list;
mod values;

use ballast_core::curve::{Curve, NamedCurve};
use ballast_core::order::Order;
use ballast_core::param::{Kind, Path};
use ballast_core::project::Project;
use ballast_core::spawn::paths;
pub use editor::{XLabels, grid};
pub use formula::family_label;
use leptos::prelude::*;

use crate::language::t;
use crate::pages::import::use_inbox;
use crate::session::{Session, Setting, set_if_changed, use_session};
use crate::widgets::chart::SavePicture;
use crate::widgets::curve::EditedCurve;

pub fn free_curves() -> Path {
    Path::of("curves")
}

/// The paths of the project's curves: the free-standing ones first, then those of its systems.
fn all_curves(project: &Project) -> Vec<Path> {
    let mut paths: Vec<_> = project.all_curves().into_iter().map(|(path, _)| path).collect();
    paths.order_by_key(|path| !path.starts_with(&free_curves()));
    paths
}

/// The Curves page's view state.
#[derive(Clone, Copy)]
pub struct Studio {
    all: Memo<Vec<Path>>,
    /// The curve that holds the selection, or else the one that last did.
    pub current: Memo<Option<Path>>,
    /// The curves that are drawn behind it, and the one by which it is divided.
    overlays: RwSignal<Vec<Path>>,
    divisor: RwSignal<Option<Path>>,
    is_log: RwSignal<bool>,
    /// The formulas tried lately, so that Undo, or coming back to a curve, brings back their sliders too.
    tried: RwSignal<Vec<formula::Tried>>,
}

pub fn use_studio() -> Studio {
    expect_context()
}

impl Studio {
    pub fn new(session: Session) -> Self {
        let all = session.held_while_dragging(move || all_curves(&session.project()));
        let selected = Memo::new(move |_| {
            let selected = session.selection.get()?;
            all.read().iter().find(|path| selected.starts_with(path) || **path == selected.field("curve")).cloned()
        });
        let last = Setting::new("curves.curve", None).of_rows().signal(session);
        Effect::new(move || _ = selected.get().map(|path| set_if_changed(last, Some(path))));
        let current = Memo::new(move |_| {
            let (selected, all) = (selected.get(), all.get());
            selected.or(last.get().filter(|last| all.contains(last))).or(all.first().cloned())
        });
        Self {
            all,
            current,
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

/// The stretch of x over which a curve matters: the run for one of the spawn system, and otherwise its keys.
pub fn domain(project: &Project, curve: &Path) -> (f64, f64) {
    let own = project.at(curve).filter(|cursor| matches!(cursor.param.kind, Kind::Curve(_)));
    match project.spawn.as_ref().filter(|_| curve.starts_with(&paths::spawn())) {
        Some(spawn) => (0.0, spawn.duration),
        None => own.and_then(|cursor| cursor.record::<Curve>()).map_or((0.0, 1.0), Curve::x_range),
    }
}

#[component]
pub fn CurvesPage() -> impl IntoView {
    let (session, studio, inbox) = (use_session(), use_studio(), use_inbox());
    let work = move |path: Path| {
        let curve = EditedCurve::new(session, path)?;
        let view = editor::Viewport::new(curve, studio);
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
        <For each=move || studio.current.get() key=Clone::clone children=work />
        <Show when=move || studio.current.read().is_none()>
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
