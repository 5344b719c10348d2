//! What is wrong with a budget, and the verdict.
