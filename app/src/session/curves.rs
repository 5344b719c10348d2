//! The project's curves, and which of them is being edited.

use ballast_core::curve::{Curve, NamedCurve};
use ballast_core::order::Order;
use ballast_core::param::{Kind, Path, path};
use ballast_core::project::{Project, System};
use leptos::prelude::*;

use super::{Session, Setting, set_if_changed};

pub fn free_curves() -> Path {
    path!(Project.curves)
}

/// The paths of the project's curves: the free-standing ones first, then those of its systems.
fn all_curves(project: &Project) -> Vec<Path> {
    let mut paths: Vec<_> = project.all_curves().into_iter().map(|(path, _)| path).collect();
    paths.order_by_key(|path| !path.starts_with(&free_curves()));
    paths
}

/// The stretch of x over which a curve matters: the length that its system gives, and otherwise its keys.
pub fn domain(project: &Project, curve: &Path) -> (f64, f64) {
    let own = project.at(curve).filter(|cursor| matches!(cursor.param.kind, Kind::Curve(_)));
    match System::of(curve).and_then(|system| system.curve_length(project)) {
        Some(length) => (0.0, length),
        None => own.and_then(|cursor| cursor.record::<Curve>()).map_or((0.0, 1.0), Curve::x_range),
    }
}

/// The curve that the Curves page shows. A selection on any page chooses it.
#[derive(Clone, Copy)]
pub struct CurveSelection {
    pub all: Memo<Vec<Path>>,
    /// The curve that holds the selection, or else the one that last did.
    pub current: Memo<Option<Path>>,
}

impl CurveSelection {
    pub fn new(session: Session) -> Self {
        let all = session.held_while_dragging(move || all_curves(&session.project()));
        let selected = Memo::new(move |_| {
            let selected = session.selection.get()?;
            all.read()
                .iter()
                .find(|path| selected.starts_with(path) || **path == selected.field(NamedCurve::curve))
                .cloned()
        });
        let last = Setting::new("curves.curve", None).of_rows().signal(session);
        Effect::new(move || _ = selected.get().map(|path| set_if_changed(last, Some(path))));
        let current = Memo::new(move |_| {
            let (selected, all) = (selected.get(), all.get());
            selected.or(last.get().filter(|last| all.contains(last))).or(all.first().cloned())
        });
        Self { all, current }
    }
}
