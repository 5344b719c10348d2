//! What is wrong with a project that can still be saved and simulated.

mod intent;
mod review;

use std::collections::BTreeSet;

pub use intent::Acknowledgement;
pub(crate) use intent::{Gauge, Marks};
pub use review::{Review, Strictness, Verdict};
use serde::{Deserialize, Deserializer, Serialize};

use crate::param::{Cursor, Key, Map, Path, Unit, View, choices, intern};

choices! {
    enum Severity {
        Error = "error",
        Warning = "warning",
        /// Something could not be judged, which is neither a pass nor a fault.
        Unchecked = "unchecked",
    }
}

/// Declares [`Code`], with each code under its severity.
macro_rules! codes {
    ($($severity:ident { $($code:ident = $name:literal,)* })*) => {
        choices! {
            /// The order is that of the list that the designer reads.
            enum Code {
                $($($code = $name,)*)*
            }
        }

        impl Code {
            pub fn severity(self) -> Severity {
                match self {
                    $($(Self::$code)|* => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error {
        WindowReversed = "window_reversed",
        EnemyMissing = "enemy_missing",
        IdRepeated = "id_repeated",
        LimitsReversed = "limits_reversed",
        NoPlayers = "no_players",
        Stalled = "stalled",
        WordUnknown = "word_unknown",
        NotANumber = "not_a_number",
        CostNotPositive = "cost_not_positive",
        FormulaUnreadable = "formula_unreadable",
        FormulaColumnUnknown = "formula_column_unknown",
        CurveIncomplete = "curve_incomplete",
        CurveMissingPoint = "curve_missing_point",
        CurveNotPositive = "curve_not_positive",
        BaseMissing = "base_missing",
        BaseCycle = "base_cycle",
        SplitNotOne = "split_not_one",
        SplitWithoutCost = "split_without_cost",
        PickMissing = "pick_missing",
        AcknowledgementWithoutReason = "acknowledgement_without_reason",
        AcknowledgementRefused = "acknowledgement_refused",
        ColumnMissing = "column_missing",
        CellUnreadable = "cell_unreadable",
        CellBlank = "cell_blank",
        CellNotAChoice = "cell_not_a_choice",
        CellNotWhole = "cell_not_whole",
        CellOutOfLimits = "cell_out_of_limits",
        CellTooLong = "cell_too_long",
        RowTooLong = "row_too_long",
        SheetTooLarge = "sheet_too_large",
        RangeIsDate = "range_is_date",
        RangeReversed = "range_reversed",
        UnknownPolicy = "unknown_policy",
        PolicyConflict = "policy_conflict",
        PrestigeOverlapUnknown = "prestige_overlap_unknown",
        HardcapMissing = "hardcap_missing",
        UnknownStat = "unknown_stat",
        UnknownGrade = "unknown_grade",
        UnknownAffix = "unknown_affix",
        UnknownPrestige = "unknown_prestige",
        NothingChosen = "nothing_chosen",
        AmountUnreadable = "amount_unreadable",
        RollsReversed = "rolls_reversed",
        CritPairSame = "crit_pair_same",
        LevelAboveMax = "level_above_max",
        TooManyItems = "too_many_items",
        TooManyPrefixes = "too_many_prefixes",
        TooManySuffixes = "too_many_suffixes",
        AffixCannotRoll = "affix_cannot_roll",
        AffixWrongClass = "affix_wrong_class",
        AffixWrongGrade = "affix_wrong_grade",
        AffixWrongLevel = "affix_wrong_level",
        AffixWrongTier = "affix_wrong_tier",
        AffixRepeated = "affix_repeated",
        GroupRepeated = "group_repeated",
        AffixOnTwoItems = "affix_on_two_items",
        GradeCapPassed = "grade_cap_passed",
        FixedAffixMissing = "fixed_affix_missing",
        ExpectedMismatch = "expected_mismatch",
        NoClasses = "no_classes",
        DeckEmpty = "deck_empty",
        UnknownCard = "unknown_card",
        UnknownClass = "unknown_class",
        UnknownRelic = "unknown_relic",
        JobOfJob = "job_of_job",
        ActWithoutBoss = "act_without_boss",
        ActWithoutNormal = "act_without_normal",
        ActWithoutElite = "act_without_elite",
        ActsReversed = "acts_reversed",
        CountsReversed = "counts_reversed",
        WeightsAllZero = "weights_all_zero",
        NoIntents = "no_intents",
        IntentWithoutEffect = "intent_without_effect",
        GoalUnreadable = "goal_unreadable",
        GoalSubjectMissing = "goal_subject_missing",
        GoalWithoutBound = "goal_without_bound",
        GoalReversed = "goal_reversed",
        GoalImpossible = "goal_impossible",
        GoalNotApplicable = "goal_not_applicable",
        GoalUnmet = "goal_unmet",
        FreeMissing = "free_missing",
        FreeNotANumber = "free_not_a_number",
        FreeRepeated = "free_repeated",
        FreeWithoutRoom = "free_without_room",
    }
    Warning {
        IncomeTooLow = "income_too_low",
        EnemyOverTarget = "enemy_over_target",
        EmptyPool = "empty_pool",
        WaveTooLate = "wave_too_late",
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
        OverBudget = "over_budget",
        UnderBudget = "under_budget",
        TierInversion = "tier_inversion",
        ZoneInversion = "zone_inversion",
        RankInversion = "rank_inversion",
        Dominated = "dominated",
        TargetMissed = "target_missed",
        WeightsIgnored = "weights_ignored",
        RowSkipped = "row_skipped",
        SlotsUnfillable = "slots_unfillable",
        FixedAffixUnusable = "fixed_affix_unusable",
        Overflow = "overflow",
        Runaway = "runaway",
        StrongestRunaway = "strongest_runaway",
        RollsRunaway = "rolls_runaway",
        EndlessLoop = "endless_loop",
        CardPoolEmpty = "card_pool_empty",
        FewNormals = "few_normals",
        RelicCannotAct = "relic_cannot_act",
        UnlockGivesNothing = "unlock_gives_nothing",
        GoalTooClose = "goal_too_close",
        UnknownField = "unknown_field",
    }
    Unchecked {
        CurveMissing = "curve_missing",
        EntriesMissing = "entries_missing",
        StatsMissing = "stats_missing",
        CurveFieldMissing = "curve_field_missing",
        StatWithoutCost = "stat_without_cost",
        FormulaUndefined = "formula_undefined",
        MultiplierMissing = "multiplier_missing",
        StageNotComputed = "stage_not_computed",
        CombatWithoutEnemies = "combat_without_enemies",
        StrongestUndecided = "strongest_undecided",
        PartlyModelled = "partly_modelled",
        OpenQuestion = "open_question",
    }
}

/// A value for a problem's message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Number(f64, Unit),
    Text(String),
}

/// One thing at fault. The app words it from the code and the arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub code: Code,
    /// The field that the designer would change.
    pub path: Path,
    /// The elapsed seconds that it concerns.
    pub span: Option<(f64, f64)>,
    /// A run in which it can be watched.
    pub run: Option<u32>,
    #[serde(deserialize_with = "interned")]
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A warning that the designer has acknowledged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intended {
    pub problem: Problem,
    pub reason: String,
}

fn interned<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(&'static str, Argument)>, D::Error> {
    let arguments = Vec::<(String, Argument)>::deserialize(from)?;
    Ok(arguments.into_iter().map(|(name, argument)| (intern(&name), argument)).collect())
}

impl Problem {
    pub(crate) fn new(code: Code, path: Path) -> Self {
        Self { code, path, span: None, run: None, arguments: Vec::new() }
    }

    /// That of a row, if the maps of what is not modelled have anything.
    pub(crate) fn partly_modelled<'m>(
        path: Path,
        title: &str,
        maps: impl IntoIterator<Item = &'m Map>,
    ) -> Option<Self> {
        let names: BTreeSet<_> = maps.into_iter().flat_map(Map::iter).map(|(name, _)| name).collect();
        let fields = Some(Vec::from_iter(names).join(", ")).filter(|fields| !fields.is_empty())?;
        Some(Self::new(Code::PartlyModelled, path).text("name", title).text("fields", &fields))
    }

    /// The rows of a list whose id an earlier row has.
    pub(crate) fn of_repeated_ids<'a>(
        list: &Path,
        ids: impl Iterator<Item = (Key, &'a str)>,
    ) -> impl Iterator<Item = Self> {
        let mut seen = BTreeSet::new();
        let repeated = ids.filter(move |(_, id)| !seen.insert(*id));
        repeated.map(|(key, id)| Self::new(Code::IdRepeated, list.row(key).field("id")).text("name", id))
    }

    /// The fields that a record's file had and nothing declares.
    pub(crate) fn of_unknown_fields(path: &Path, record: Cursor) -> impl Iterator<Item = Self> {
        let unknown = if let View::Record(record) = record.view { record.notes().unknown.as_deref() } else { None };
        let names = unknown.into_iter().flat_map(|unknown| unknown.keys());
        names.map(|name| Self::new(Code::UnknownField, path.clone()).text("name", name))
    }

    /// The text argument with this name.
    pub fn argument(&self, wanted: &str) -> Option<&str> {
        self.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Text(text) if *name == wanted => Some(text.as_str()),
            _ => None,
        })
    }

    /// The number argument with this name.
    pub fn quantity(&self, wanted: &str) -> Option<(f64, Unit)> {
        self.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Number(value, unit) if *name == wanted => Some((*value, *unit)),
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
