//! What happens between the player's plays: a turn's end, the enemies' turns, and the next turn's start.

use super::model::IntentRule;
use super::{
    Dealer, Event, Fight, FightModel, MOST_CARDS, MOST_TURNS, Observer, Outcome, Referee, RelicRule, Shown, Side, Stall,
};
use crate::runs::{Condition, Hook, IntentKind};

impl Fight {
    /// Ends the turn, lets the enemies act, and begins the next.
    pub(crate) fn end_turn(&mut self, fight_model: &FightModel, observer: &mut impl Observer) {
        if self.table.outcome.is_some() {
            return;
        }
        // This is settled with the intents on show, so a debuff that lands in this round does not change them.
        let vulnerable = self.table.player.stays_vulnerable();

        let mut referee = self.referee(fight_model, observer);
        referee.discard_hand();
        referee.wear_off(Side::Player);
        for place in 0..self.table.enemies().len() {
            self.enemy_turn(fight_model, place, vulnerable, observer);
        }

        if self.turn >= MOST_TURNS {
            self.table.end(Outcome::Stalled(Stall::Turns));
        }
        if self.table.outcome.is_none() {
            self.turn += 1;
            self.begin_turn(fight_model, std::iter::empty(), observer);
        }
    }

    /// The `opening` relics come after the block has cleared and the energy is set, so what they give is kept.
    pub(super) fn begin_turn(
        &mut self,
        fight_model: &FightModel,
        opening: impl Iterator<Item = RelicRule>,
        observer: &mut impl Observer,
    ) {
        observer.see(Event::Turn(self.turn));
        (self.table.energy, self.table.plays, self.table.effects) = (fight_model.energy, 0, 0);

        let mut referee = self.referee(fight_model, observer);
        referee.wake(Side::Player);
        opening.for_each(|relic| referee.trigger(relic));
        referee.draw(fight_model.draw);
        if referee.table.outcome.is_none() {
            referee.hook(Hook::TurnStart);
        }
    }

    fn enemy_turn(&mut self, fight_model: &FightModel, place: usize, vulnerable: bool, observer: &mut impl Observer) {
        let enemy = Side::Enemy(place);
        let intent = self.resolved(fight_model, place, vulnerable);
        let mut referee = self.referee(fight_model, observer);
        referee.wake(enemy);
        if !referee.is_open(enemy) {
            return;
        }

        referee.observer.see(Event::Acted { enemy: place, intent: intent.into() });
        let IntentRule { kind, value, count, condition, card } = intent;
        match (kind, condition, card) {
            (Some(IntentKind::Attack), ..) => referee.attack(enemy, Side::Player, value, count, false),
            (Some(IntentKind::Defend), ..) => referee.block(enemy, value),
            (Some(IntentKind::Buff), Some(condition), _) => referee.change(enemy, condition, value),
            (Some(IntentKind::Debuff), Some(condition), _) => referee.change(Side::Player, condition, value),
            (Some(IntentKind::AddCard), _, Some(card)) => {
                // The hand is empty, so the deck has every card.
                let added = count.min((MOST_CARDS - referee.dealer.len()) as u32);
                (0..added).for_each(|_| referee.dealer.discard(card));
                if referee.dealer.len() >= MOST_CARDS {
                    referee.table.end(Outcome::Stalled(Stall::Cards));
                }
                referee.table.count(added);
            }
            _ => {}
        }
        referee.wear_off(enemy);
        self.choose_intent(fight_model, place, self.turn + 1);
    }

    pub(super) fn choose_intent(&mut self, fight_model: &FightModel, place: usize, turn: u32) {
        let enemy = fight_model.enemy(self.minds[place].enemy);
        self.minds[place].intent = self.scale.intent(enemy, enemy.intent(self.luck.share(turn, place as u32)));
    }

    /// The dead do nothing.
    pub(super) fn shown(&self, fight_model: &FightModel, place: usize) -> Shown {
        match self.table.enemies().get(place).is_some_and(|enemy| enemy.is_alive()) {
            true => self.resolved(fight_model, place, self.table.player.stays_vulnerable()).into(),
            false => IntentRule::default().into(),
        }
    }

    /// The intent with every condition counted.
    #[inline]
    fn resolved(&self, fight_model: &FightModel, place: usize, vulnerable: bool) -> IntentRule {
        let (enemy, intent) = (&self.table.enemies()[place], self.minds[place].intent);
        let value = match intent.kind {
            Some(IntentKind::Attack) => fight_model.hit(intent.value, enemy, vulnerable),
            Some(IntentKind::Defend) => enemy.guard(intent.value),
            _ => intent.value,
        };
        IntentRule { value, ..intent }
    }
}

impl From<IntentRule> for Shown {
    fn from(IntentRule { kind, value, count, condition, card }: IntentRule) -> Self {
        Self { kind, value, count, condition, card: card.map(usize::from) }
    }
}

impl<D: Dealer, O: Observer> Referee<'_, D, O> {
    /// The start of a fighter's turn: its block clears, and its poison hits and falls.
    #[inline]
    fn wake(&mut self, on: Side) {
        if !self.is_open(on) {
            return;
        }
        let fighter = self.table.fighter(on);
        fighter.block = 0;
        let poison = fighter.level(Condition::Poison);
        if poison > 0 {
            fighter.change(Condition::Poison, -1);
            self.hurt(on, poison, true, |lost, _| Event::Poisoned { on, lost });
        }
    }

    /// The end of a fighter's turn.
    #[inline]
    fn wear_off(&mut self, side: Side) {
        let fighter = self.table.fighter(side);
        fighter.change(Condition::Weak, -1);
        fighter.change(Condition::Vuln, -1);
    }

    fn discard_hand(&mut self) {
        for &card in std::mem::take(&mut self.table.hand).iter() {
            let damage = self.fight_model.card(card).end_turn_damage;
            if damage > 0 && self.is_open(Side::Player) {
                let event = |lost, blocked| Event::Hurt { card: card.into(), lost, blocked };
                self.hurt(Side::Player, damage, false, event);
            }
            self.dealer.discard(card);
        }
    }
}
