//! A curve, multipliers, a tolerance and starting costs, proposed from the entries.
