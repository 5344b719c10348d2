//! The strongest legal build, and the switches that might tame it.
