//! What is wrong with a project that can still be saved and simulated.

use crate::param::{Path, Unit, choices};

choices! {
    /// The order is that of the list that the designer reads, within a severity.
    enum Code {
        WindowReversed = "window_reversed",
        EnemyMissing = "enemy_missing",
        IdRepeated = "id_repeated",
        LimitsReversed = "limits_reversed",
        NoPlayers = "no_players",
        Stalled = "stalled",
        IncomeTooLow = "income_too_low",
        EnemyOverTarget = "enemy_over_target",
        EmptyPool = "empty_pool",
        WaveOutOfLine = "wave_out_of_line",
        TargetTooHigh = "target_too_high",
        TargetTooLow = "target_too_low",
        BudgetPilesUp = "budget_piles_up",
        DebtGrows = "debt_grows",
        CapReached = "cap_reached",
        NeverAffordable = "never_affordable",
        NeverSeen = "never_seen",
        NoOverlap = "no_overlap",
        NobodySurvives = "nobody_survives",
        DeathsCluster = "deaths_cluster",
        EventAfterEnd = "event_after_end",
        RepeatWithoutEvery = "repeat_without_every",
        CurveBelowZero = "curve_below_zero",
        UnknownField = "unknown_field",
    }
}

choices! {
    enum Severity {
        Error = "error",
        Warning = "warning",
    }
}

impl Code {
    pub fn severity(self) -> Severity {
        if self <= Self::Stalled { Severity::Error } else { Severity::Warning }
    }
}

/// A value for a problem's message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64, Unit),
    Text(String),
}

/// One thing at fault. The app words it from the code and the arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: Code,
    /// The field that the designer would change.
    pub path: Path,
    /// The elapsed seconds that it concerns.
    pub span: Option<(f64, f64)>,
    /// A run in which it can be watched.
    pub run: Option<u32>,
    pub arguments: Vec<(&'static str, Argument)>,
}

impl Problem {
    pub(crate) fn new(code: Code, path: Path) -> Self {
        Self { code, path, span: None, run: None, arguments: Vec::new() }
    }

    /// The text argument with this name.
    pub fn argument(&self, wanted: &str) -> Option<&str> {
        self.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Text(text) if *name == wanted => Some(text.as_str()),
            _ => None,
        })
    }

    pub(crate) fn during(self, from: f64, to: f64) -> Self {
        Self { span: Some((from, to)), ..self }
    }

    pub(crate) fn number(mut self, name: &'static str, value: f64, unit: Unit) -> Self {
        self.arguments.push((name, Argument::Number(value, unit)));
        self
    }

    pub(crate) fn text(mut self, name: &'static str, text: &str) -> Self {
        self.arguments.push((name, Argument::Text(text.into())));
        self
    }
}
