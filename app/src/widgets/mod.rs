//! What every page is made of. There is one chart, one field and one grid.

pub mod chart;
pub mod controls;
pub mod curve;
pub mod dock;
pub mod drag;
pub mod entry;
pub mod exception;
pub mod field;
pub mod figure;
pub mod findings;
pub mod goal;
pub mod grid;
pub mod measure;
pub mod panel;
pub mod picker;
pub mod questions;
pub mod rows;
pub mod task;
pub mod theme;
pub mod tooltip;
pub mod typed;
pub mod uncopied;
pub mod viewport;
