//! The budget system's parameters. Their stored names are those of a designer's data files, where these have one.

use super::Combat;
use crate::curve::{Curve, Shape, curve};
use crate::param::Instead::Word;
use crate::param::Unit::{Factor, Plain, Share};
use crate::param::{
    List, Map, Param, Path, any, choice, choices, flag, list, map, number, path, record, reference, text, titled, word,
};

pub(crate) const MOST_ENTRIES: usize = 200_000;
pub(super) const MOST_ROWS: usize = 2_000;
const GREATEST: f64 = 1e30;

pub const STATUSES: &[&str] = &["proposed", "approved", "cut"];
pub(crate) const PROVENANCES: &[&str] = &["assumed", "computed", "measured"];
pub const GROWTHS: &[&str] = &["linear", "exponential", "table", "free"];

pub(super) fn amount(default: f64) -> Param {
    number(default, Plain).limits(-GREATEST, GREATEST).usual(0.0, 10.0, 0.01)
}

pub(super) fn stats() -> Param {
    map(amount(0.0))
}

fn tolerance() -> Param {
    number(0.2, Share).limits(0.0, 100.0).usual(0.0, 1.0, 0.01)
}

pub(super) fn note() -> Param {
    text("").neutral()
}

pub(super) fn status() -> Param {
    word(STATUSES, "").neutral()
}

choices! {
    enum Side {
        Items = "items",
        Enemies = "enemies",
    }
}

impl Side {
    /// The path of its [`Ledger`].
    pub fn path(self) -> Path {
        path!(Budget).field(self.name())
    }

    pub fn entries(self) -> Path {
        self.path().field(Ledger::entries)
    }
}

choices! {
    /// How a column counts towards a budget.
    enum Role {
        Stat = "stat",
        /// Lower is better: it counts by its reciprocal.
        Inverse = "inverse",
        Formula = "formula",
        Ignored = "ignored",
    }
}

choices! {
    enum Test {
        Is = "is",
        IsNot = "is_not",
        AtLeast = "at_least",
        AtMost = "at_most",
        Contains = "contains",
    }
}

record! {
    struct Budget as "budget" {
        tolerance: f64 = tolerance().neutral().yardstick(),
        provenance: Provenance = Provenance::declare().neutral(),
        items: Ledger = Ledger::declare(path!(Budget.items.entries), "slot", "tier").yardstick(),
        enemies: Ledger = Ledger::declare(path!(Budget.enemies.entries), "rank", "zone").yardstick().featured(),
        archetypes: List<Archetype> = list(Archetype::declare(), MOST_ROWS).neutral(),
        combat: Option<Combat> = Combat::declare(),
        log: List<Change> = list(Change::declare(), MOST_ENTRIES).neutral().uncompared(),
        /// What each data file held besides, by the file's kind: it is written back as it came.
        files: Map = map(any()),
    }
}

record! {
    /// Where some numbers came from.
    struct Provenance as "provenance" {
        kind: String = word(PROVENANCES, "").neutral(),
        source: String = note(),
        note: String = note(),
    }
}

record! {
    /// One side: its entries, and what they are compared with.
    struct Ledger as "ledger" (entries: Path, group: &str, rung: &str) {
        curve: Option<Growth> = Growth::declare(rung),
        /// It takes the place of the budget's own for this side.
        tolerance: Option<f64> = tolerance(),
        multipliers: List<Multiplier> = list(Multiplier::declare(), 20).neutral(),
        stats: List<Stat> = list(Stat::declare(), MOST_ROWS).neutral(),
        /// The columns that are not stats, in the order in which they are shown.
        fields: List<Field> = list(Field::declare(), MOST_ROWS).neutral(),
        filters: List<Filter> = list(Filter::declare(), 20).neutral(),
        /// The field within whose values entries are compared with each other: the slot, or the rank.
        group: String = text(group).neutral(),
        /// The field along which they should grow: the tier, or the zone.
        rung: String = text(rung).neutral(),
        price: String = text("price").neutral(),
        /// The field that names an entry's special effect. Only an entry with the same one can dominate it.
        effect: String = note().unexported(),
        /// The entries' file's own `stat_weights` or `threat_weights`.
        weights: Map = map(amount(1.0)),
        entries: List<Entry> = list(Entry::declare(entries, stats().lever().whole_like_peers()), MOST_ENTRIES)
            .neutral()
            .logged(),
    }
}

record! {
    struct Growth as "growth" (by: &str) {
        /// The field that is x. With none, an entry is compared with the median of its group.
        by: String = text(by).asked("compared_by", &[]),
        growth: String = word(GROWTHS, "linear"),
        base: Option<f64> = amount(10.0).usual(0.0, 100.0, 0.1),
        rate: Option<f64> = amount(1.0),
        values: Map = map(amount(10.0).usual(0.0, 100.0, 0.1)),
        free: Option<Curve> = curve(
            amount(1.0).usual(1.0, 10.0, 1.0),
            amount(10.0).usual(0.0, 100.0, 0.1),
            &[(1.0, 10.0, Shape::Linear), (5.0, 50.0, Shape::Linear)],
        ),
    }
}

record! {
    struct Multiplier as "multiplier" {
        field: String = text(""),
        values: Map = map(number(1.0, Factor).limits(-GREATEST, GREATEST).usual(0.0, 3.0, 0.01)),
    }
}

record! {
    struct Stat as "stat" {
        /// Its name in entries.
        id: String = text("stat"),
        name: String = note(),
        cost: Option<f64> = amount(1.0).usual(0.0, 1.0, 0.001).asked("stat_costs", &[]),
        role: Role = choice(Role::NAMES).neutral().asked("stat_role", &[Word("stat"), Word("ignored")]),
        formula: String = note(),
    }
}

record! {
    struct Field as "field" {
        id: String = text("field"),
        /// Display names for its values, such as a file's `zone_labels`.
        labels: Map = map(text("")),
    }
}

record! {
    /// An entry is compared only if it passes every filter. One with no column passes all.
    struct Filter as "filter" {
        column: String = text(""),
        test: Test = choice(Test::NAMES),
        value: String = text(""),
    }
}

record! {
    /// An item, an enemy or an upgrade. `list` is the path of the list that holds it.
    struct Entry as "entry" (list: Path, stats: Param) {
        id: String = text("entry"),
        name: String = note(),
        /// Everything else that the designer's file says of it: slot, tier, price, intent.
        fields: Map = map(any()),
        stats: Map = stats,
        unique_effect: bool = flag(false).neutral(),
        template: bool = flag(false).neutral(),
        level_of: String = reference(list).neutral(),
        growth: Map = map(amount(0.0)),
        status: String = status(),
        provenance: Provenance = Provenance::declare().neutral(),
        /// Reasons, by the code of the warning that is intended.
        acknowledged: Map = map(text("")),
        /// The figure that each of those had when it was marked.
        acknowledged_at: Map = map(any()),
    }
}

record! {
    struct Archetype as "archetype" {
        id: String = text("archetype"),
        name: String = note(),
        side: String = word(Side::NAMES, "items").stored_as("for"),
        split: Map = map(number(0.0, Share).limits(-100.0, 100.0).usual(0.0, 1.0, 0.01)),
        /// The fields that a draft carries.
        fields: Map = map(any()),
        intent: String = note(),
        status: String = status(),
        provenance: Provenance = Provenance::declare().neutral(),
    }
}

record! {
    /// A change to an entry's stats. `before` and `after` hold only the stats that changed.
    struct Change as "change" {
        side: Side = choice(Side::NAMES),
        entry: String = text(""),
        before: Map = map(amount(0.0)),
        after: Map = map(amount(0.0)),
        ratio_before: Option<f64> = number(1.0, Share).limits(-GREATEST, GREATEST),
        ratio_after: Option<f64> = number(1.0, Share).limits(-GREATEST, GREATEST),
        reason: String = note(),
    }
}

titled!(Archetype, Entry, Stat);

impl Budget {
    pub fn side(&self, side: Side) -> &Ledger {
        match side {
            Side::Items => &self.items,
            Side::Enemies => &self.enemies,
        }
    }

    pub fn tolerance_of(&self, side: Side) -> f64 {
        self.side(side).tolerance.unwrap_or(self.tolerance)
    }
}

impl Provenance {
    /// One of [`PROVENANCES`], if the kind is written as that or in Korean.
    pub fn known_kind(&self) -> Option<&'static str> {
        let korean = ["가정", "계산", "측정"].iter().position(|word| *word == self.kind);
        korean.or_else(|| PROVENANCES.iter().position(|word| *word == self.kind)).map(|index| PROVENANCES[index])
    }
}

impl Entry {
    pub(crate) fn is_cut(&self) -> bool {
        self.status == "cut"
    }

    /// The value in a column, be it a field or a stat.
    pub fn column(&self, name: &str) -> Option<&crate::param::Scalar> {
        self.fields.get(name).or_else(|| self.stats.get(name))
    }
}
