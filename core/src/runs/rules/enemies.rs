//! Enemies and their intents.

use super::{Checker, rows};
use crate::param::{Path, Unit, path};
use crate::problem::{Code, Problem};
use crate::runs::{Condition, Intent, IntentKind, RunEnemy, Runs, Tier};

impl Checker<'_> {
    pub(super) fn enemies(&mut self) {
        for (path, foe) in rows(path!(Runs.enemies), &self.runs.enemies) {
            self.word(path.field(RunEnemy::tier), &foe.tier, Tier::NAMES);
            if let Some(last) = foe.last_act.filter(|last| *last < foe.first_act) {
                let problem = Problem::new(Code::ActsReversed, path.field(RunEnemy::last_act));
                let problem = problem.text("name", foe.title()).number("first", foe.first_act.into(), Unit::Plain);
                self.add(problem.number("last", last.into(), Unit::Plain));
            }

            let intents = path.field(RunEnemy::intents);
            match foe.intents.key(0) {
                None => self.add(Problem::new(Code::NoIntents, intents.clone()).text("name", foe.title())),
                Some(first) if foe.intents.iter().all(|intent| intent.weight == 0.0) => {
                    let problem = Problem::new(Code::WeightsAllZero, intents.row(first).field(Intent::weight));
                    self.add(problem.text("of", "intents").text("name", foe.title()));
                }
                Some(_) => {}
            }
            rows(intents, &foe.intents).for_each(|(path, intent)| self.intent(&path, intent));

            let of_intents = foe.intents.iter().map(|intent| &intent.unmodelled);
            self.unmodelled(path.field(RunEnemy::unmodelled), foe.title(), of_intents.chain([&foe.unmodelled]));
        }
    }

    fn intent(&mut self, path: &Path, intent: &Intent) {
        self.word(path.field(Intent::kind), &intent.kind, IntentKind::NAMES);
        match intent.known_kind() {
            Some(IntentKind::AddCard) => self.card(path.field(Intent::card), &intent.card),
            Some(IntentKind::Buff | IntentKind::Debuff) if intent.effect.is_empty() => {
                self.add(Problem::new(Code::IntentWithoutEffect, path.field(Intent::effect)));
            }
            Some(IntentKind::Buff | IntentKind::Debuff) => {
                self.word(path.field(Intent::effect), &intent.effect, Condition::NAMES);
                if intent.value == 0.0 {
                    self.add(Problem::new(Code::IntentWithoutEffect, path.field(Intent::value)));
                }
            }
            Some(IntentKind::Attack | IntentKind::Defend) | None => {}
        }
    }
}
