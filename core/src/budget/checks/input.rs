//! What is wrong with the budget as it is written, before any entry is compared.

use super::intent;
use crate::budget::compare::median;
use crate::budget::{
    Archetype, Budget, Combat, DEFENSE_FORMS, Defense, DraftRefusal, Entry, Expression, GROWTHS, Growth, Ledger, Line,
    Multiplier, PROVENANCES, Provenance, Role, STATUSES, Side, Stage, Stat, ZONE_RULES,
};
use crate::param::Unit::{Plain, Share};
use crate::param::{List, Map, Path, path};
use crate::problem::{Code, Problem};

/// Weights within this share of each other are in proportion.
const WEIGHT_SLACK: f64 = 1e-6;

pub(super) fn problems(budget: &Budget) -> Vec<Problem> {
    let (mut found, root) = (Found::default(), path!(Budget));
    found.provenance(&budget.provenance, || root.clone());
    for &side in Side::ALL {
        found.ledger(budget.side(side), &side.path());
    }

    let archetypes = root.field(Budget::archetypes);
    found.ids(&budget.archetypes, &archetypes, |archetype| &archetype.id);
    for (key, archetype) in budget.archetypes.keyed().filter(|(_, archetype)| archetype.status != "cut") {
        found.archetype(budget, archetype, &archetypes.row(key));
    }
    if let Some(combat) = &budget.combat {
        found.combat(combat, &root.field(Budget::combat));
    }
    found.0
}

/// Paths are closures where they would otherwise be built for every entry.
#[derive(Default)]
struct Found(Vec<Problem>);

impl Found {
    fn ledger(&mut self, ledger: &Ledger, path: &Path) {
        if let Some(curve) = &ledger.curve {
            self.curve(curve, &path.field(Ledger::curve));
        }
        for (key, multiplier) in ledger.multipliers.keyed() {
            self.numbers(&multiplier.values, || path.field(Ledger::multipliers).row(key).field(Multiplier::values));
        }
        self.ids(&ledger.stats, &path.field(Ledger::stats), |stat| &stat.id);
        self.ids(&ledger.fields, &path.field(Ledger::fields), |field| &field.id);
        for (key, stat) in ledger.stats.keyed().filter(|(_, stat)| stat.role != Role::Ignored) {
            self.stat(ledger, stat, &path.field(Ledger::stats).row(key));
        }
        self.weights(ledger, &path.field(Ledger::weights));
        self.entries(&ledger.entries, &path.field(Ledger::entries));
    }

    fn curve(&mut self, curve: &Growth, path: &Path) {
        self.word(&curve.growth, GROWTHS, || path.field(Growth::growth));
        let missing = match curve.growth.as_str() {
            "table" => return self.numbers(&curve.values, || path.field(Growth::values)),
            _ if Line::new(curve).is_some() => return,
            "" => Growth::growth,
            "free" => Growth::free,
            "linear" | "exponential" if curve.base.is_none() => Growth::base,
            "linear" | "exponential" => Growth::rate,
            _ => return,
        };
        self.0.push(Problem::new(Code::CurveIncomplete, path.field(missing)));
    }

    fn stat(&mut self, ledger: &Ledger, stat: &Stat, path: &Path) {
        let problem = |code, field| Problem::new(code, path.field(field)).text("stat", stat.title());
        if let Some(cost) = stat.cost.filter(|cost| *cost <= 0.0) {
            self.0.push(problem(Code::CostNotPositive, Stat::cost).number("cost", cost, Plain));
        }
        if stat.role != Role::Formula {
            return;
        }

        let exists = |name: &str| {
            ledger.stats.iter().any(|stat| stat.id == name && stat.role != Role::Formula)
                || ledger.fields.iter().any(|field| field.id == name)
                || ledger.entries.iter().any(|entry| entry.column(name).is_some())
        };
        self.0.extend(match Expression::parse(&stat.formula) {
            Err(error) => {
                Some(problem(Code::FormulaUnreadable, Stat::formula).number("position", error.0 as f64, Plain))
            }
            Ok(formula) => (formula.columns().iter().find(|name| !ledger.entries.is_empty() && !exists(name)))
                .map(|name| problem(Code::FormulaColumnUnknown, Stat::formula).text("field", name)),
        });
    }

    /// Only stats with both a weight and a cost count. The one named is out of step with most of them.
    fn weights(&mut self, ledger: &Ledger, path: &Path) {
        self.numbers(&ledger.weights, || path.clone());
        let pairs = ledger.weights.iter().filter_map(|(id, weight)| {
            let (stat, cost) = ledger.priced(id)?;
            Some((id, stat, weight.number()?, cost))
        });
        let mut factors: Vec<_> = pairs.clone().map(|(.., weight, cost)| weight / cost).collect();
        let Some(usual) = median(&mut factors) else { return };

        let mut astray = pairs.filter(|(.., weight, cost)| (weight / cost - usual).abs() >= WEIGHT_SLACK * usual);
        self.0.extend(astray.next().map(|(id, stat, weight, cost)| {
            let problem = Problem::new(Code::WeightsIgnored, path.field(id)).text("stat", stat.title());
            problem.number("weight", weight, Plain).number("cost", cost, Plain)
        }));
    }

    fn entries(&mut self, entries: &List<Entry>, list: &Path) {
        self.ids(entries, list, |entry| &entry.id);
        for (key, entry) in entries.keyed().filter(|(_, entry)| !entry.is_cut()) {
            let path = || list.row(key);
            self.word(&entry.status, STATUSES, || path().field(Entry::status));
            self.provenance(&entry.provenance, path);
            self.numbers(&entry.growth, || path().field(Entry::growth));
            self.0.extend(intent::faults(entry, path));
        }
    }

    fn archetype(&mut self, budget: &Budget, archetype: &Archetype, path: &Path) {
        self.word(&archetype.status, STATUSES, || path.field(Archetype::status));
        self.provenance(&archetype.provenance, || path.clone());

        let title = archetype.title();
        let split = path.field(Archetype::split);
        let unusable =
            |stat, why| Problem::new(Code::SplitWithoutCost, split.field(stat)).text("stat", stat).text("why", why);
        for fault in budget.split_faults(archetype) {
            let problem = match fault {
                DraftRefusal::SideUnknown => unknown_word(&archetype.side, Side::NAMES, path.field(Archetype::side)),
                DraftRefusal::SplitNotOne(sum) => {
                    Problem::new(Code::SplitNotOne, split.clone()).number("sum", sum, Share)
                }
                DraftRefusal::StatWithoutCost(stat) => unusable(stat, Stat::cost),
                DraftRefusal::FormulaStat(stat) => unusable(stat, Stat::formula),
                _ => continue,
            };
            self.0.push(problem.text("name", title));
        }
        self.numbers(&archetype.split, || split.clone());
    }

    fn combat(&mut self, combat: &Combat, path: &Path) {
        self.provenance(&combat.provenance, || path.clone());
        self.word(&combat.defense.form, DEFENSE_FORMS, || path.field(Combat::defense).field(Defense::form));
        self.word(&combat.zone_rule, ZONE_RULES, || path.field(Combat::zone_rule));
        self.entries(&combat.upgrades, &path.field(Combat::upgrades));

        self.ids(&combat.stages, &path.field(Combat::stages), |stage| &stage.id);
        for (key, stage) in combat.stages.keyed().filter(|(_, stage)| stage.status != "cut") {
            let path = path.field(Combat::stages).row(key);
            self.word(&stage.status, STATUSES, || path.field(Stage::status));
            self.word(&stage.zone_rule, ZONE_RULES, || path.field(Stage::zone_rule));
            self.provenance(&stage.provenance, || path.clone());
            self.numbers(&stage.base, || path.field(Stage::base));
        }
    }

    fn ids<T>(&mut self, rows: &List<T>, list: &Path, id: fn(&T) -> &String) {
        self.0.extend(Problem::of_repeated_ids(list, rows.keyed().map(|(key, row)| (key, id(row).as_str()))));
    }

    fn numbers(&mut self, map: &Map, path: impl Fn() -> Path) {
        self.0.extend(map.iter().filter(|(_, value)| value.number().is_none()).map(|(name, value)| {
            Problem::new(Code::NotANumber, path().field(name)).text("field", name).text("value", &value.as_key())
        }));
    }

    fn provenance(&mut self, provenance: &Provenance, owner: impl Fn() -> Path) {
        let kind = provenance.known_kind().unwrap_or(&provenance.kind);
        self.word(kind, PROVENANCES, || owner().field(Entry::provenance).field(Provenance::kind));
    }

    fn word(&mut self, word: &str, words: &[&str], path: impl Fn() -> Path) {
        if !word.is_empty() && !words.contains(&word) {
            self.0.push(unknown_word(word, words, path()));
        }
    }
}

fn unknown_word(word: &str, words: &[&str], path: Path) -> Problem {
    Problem::new(Code::WordUnknown, path).text("value", word).text("words", &words.join(", "))
}
