//! The one curve editor: handles over any chart, a panel for the inspector, and a box for typing at a key.

mod clipboard;
mod gestures;
mod handles;
mod panel;
mod tangents;
mod target;
mod tools;

pub use handles::CurveHandles;
pub use panel::{CurvePanel, KeyPopup};
pub use target::EditedCurve;
pub use tools::CurveTools;
