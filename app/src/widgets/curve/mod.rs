//! Editing a curve: handles over any chart, and a panel for the inspector.

mod handles;
mod panel;
mod target;

pub use handles::CurveHandles;
pub use panel::CurvePanel;
pub use target::EditedCurve;
