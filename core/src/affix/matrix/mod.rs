//! What each build comes to, and what is wrong with the design.
