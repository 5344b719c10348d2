//! Entries made to fit the curve: new ones from archetypes, and present ones by scaling.
