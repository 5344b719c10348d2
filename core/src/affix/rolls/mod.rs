//! Random items: rolling them, and their odds.
