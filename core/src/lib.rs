//! The rules and file formats of Ballast.

pub mod exchange;
