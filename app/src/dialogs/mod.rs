//! The dialogs that serve every page. None knows a page, or another dialog.

pub mod export;
pub mod import;
pub mod projects;
pub mod save_back;
pub mod share;
