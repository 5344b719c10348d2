//! The arithmetic of one fighter against another, and its derivatives.

use super::{Defense, Roles, StageProblem};
use crate::budget::{Ledger, Role, Side, Suggestion};
use crate::math::SLACK;
use crate::param::intern;

/// A number for each role, in the order of [`Roles`].
pub(super) type ByRole = [f64; 6];

/// A defence form with its numbers.
#[derive(Clone, Copy)]
pub(super) enum Armor {
    Flat { factor: f64, least: f64 },
    Ratio { k: f64 },
    Percent { cap: f64 },
}

/// Damage, and its slopes. At a floor or a cap, a slope is that of gaining the stat.
struct Hit {
    damage: f64,
    by_attack: f64,
    by_defense: f64,
}

impl Armor {
    pub(super) fn new(defense: &Defense, level: Option<f64>) -> Result<Self, StageProblem> {
        let invalid = |name: &str| StageProblem::DefenseNumberInvalid(name.into());
        let ratio = |k: f64, name| if k > 0.0 { Ok(Self::Ratio { k }) } else { Err(invalid(name)) };
        match defense.form.as_str() {
            "flat" => Ok(Self::Flat {
                factor: defense.factor.unwrap_or(1.0),
                least: defense.min_damage.unwrap_or(1.0).max(0.0),
            }),
            "ratio" => ratio(defense.k.unwrap_or(0.0), Defense::k),
            "level_ratio" => {
                let (a, b) =
                    (defense.a.ok_or_else(|| invalid(Defense::a))?, defense.b.ok_or_else(|| invalid(Defense::b))?);
                ratio(a * level.ok_or(StageProblem::LevelMissing)? + b, Defense::b)
            }
            "percent" => Ok(Self::Percent { cap: defense.cap.unwrap_or(100.0).min(100.0) }),
            form => Err(StageProblem::DefenseFormUnknown(form.into())),
        }
    }

    fn hit(self, attack: f64, defense: f64) -> Hit {
        match self {
            Self::Flat { factor, least } => {
                let through = attack - defense * factor;
                let by_attack = if through >= least - SLACK { 1.0 } else { 0.0 };
                let by_defense = if through > least + SLACK { -factor } else { 0.0 };
                Hit { damage: through.max(least), by_attack, by_defense }
            }
            Self::Ratio { k } => {
                let share = k / (k + defense);
                Hit { damage: attack * share, by_attack: share, by_defense: -attack * share / (k + defense) }
            }
            Self::Percent { cap } => {
                let share = 1.0 - defense.min(cap) / 100.0;
                let by_defense = if defense < cap { -attack / 100.0 } else { 0.0 };
                Hit { damage: attack * share, by_attack: share, by_defense }
            }
        }
    }

    fn allows(self, defense: f64) -> bool {
        !matches!(self, Self::Ratio { k } if k + defense <= 0.0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fighter {
    hp: f64,
    attack: f64,
    defense: f64,
    rate: f64,
    crit_chance: f64,
    crit_multiplier: f64,
}

impl Fighter {
    /// The mean of a plain and a critical hit, by their chances.
    fn strike(&self, other: &Self, armor: Armor) -> (Hit, [f64; 2]) {
        let (chance, multiplier) = (self.crit_chance, self.crit_multiplier);
        let (plain, crit) = (armor.hit(self.attack, other.defense), armor.hit(self.attack * multiplier, other.defense));
        let mix = |plain: f64, crit: f64| (1.0 - chance) * plain + chance * crit;
        let hit = Hit {
            damage: mix(plain.damage, crit.damage),
            by_attack: mix(plain.by_attack, crit.by_attack * multiplier),
            by_defense: mix(plain.by_defense, crit.by_defense),
        };
        (hit, [crit.damage - plain.damage, chance * crit.by_attack * self.attack])
    }

    /// The hits and the seconds that it takes to kill the other.
    pub(super) fn to_kill(self, other: &Self, armor: Armor) -> (f64, f64) {
        let damage = self.strike(other, armor).0.damage;
        let hits = if damage > 0.0 { (other.hp / damage - SLACK).ceil().max(1.0) } else { f64::INFINITY };
        (hits, if self.rate > 0.0 { hits / self.rate } else { f64::INFINITY })
    }

    /// The derivatives of ln(damage dealt × rate) + ln(hp / damage taken). There are none unless both do damage.
    pub(super) fn slopes(&self, other: &Self, armor: Armor) -> Option<ByRole> {
        let ((dealt, [by_chance, by_multiplier]), (taken, _)) = (self.strike(other, armor), other.strike(self, armor));
        let slopes = [
            1.0 / self.hp,
            dealt.by_attack / dealt.damage,
            -taken.by_defense / taken.damage,
            1.0 / self.rate,
            by_chance / dealt.damage,
            by_multiplier / dealt.damage,
        ];
        slopes.iter().all(|slope| slope.is_finite()).then_some(slopes)
    }
}

/// The stat that plays a role.
#[derive(Clone, Copy)]
struct RoleStat {
    /// Empty where the role has none.
    stat: &'static str,
    is_inverse: bool,
    /// What a value is divided by: 100 for a chance in percent.
    whole: f64,
    cost: Option<f64>,
}

/// Where most critical multipliers are above this, they are percentages.
pub(super) const MOST_MULTIPLIER: f64 = 10.0;

/// What stands for 1 in a stat: 100, where more entries have it above `most` than below.
pub(super) fn whole(ledger: &Ledger, stat: &str, most: f64) -> f64 {
    let values = || ledger.entries.iter().filter_map(|entry| entry.stats.number(stat));
    let above = values().filter(|own| *own > most).count();
    if above > values().filter(|own| *own > 0.0 && *own < most).count() { 100.0 } else { 1.0 }
}

/// One side's roles, made ready to be applied to many entries.
pub(super) struct Cast {
    side: Side,
    parts: [RoleStat; 6],
}

impl Cast {
    pub(super) fn new(side: Side, roles: &Roles, ledger: &Ledger) -> Result<Self, StageProblem> {
        let Roles { hp, attack, defense, attack_rate, crit_chance, crit_multiplier, .. } = roles;
        let needed = [(Roles::hp, hp), (Roles::attack, attack)];
        if let Some((role, _)) = needed.into_iter().find(|(_, stat)| stat.is_empty()) {
            return Err(StageProblem::RoleMissing { side, role: role.into() });
        }
        let mut parts = [hp, attack, defense, attack_rate, crit_chance, crit_multiplier].map(|name| {
            let stat = ledger.stats.iter().find(|stat| stat.id == *name);
            let is_inverse = stat.is_some_and(|stat| stat.role == Role::Inverse);
            RoleStat { stat: intern(name), is_inverse, whole: 1.0, cost: stat.and_then(|stat| stat.cost) }
        });
        (parts[4].whole, parts[5].whole) =
            (whole(ledger, crit_chance, 1.0), whole(ledger, crit_multiplier, MOST_MULTIPLIER));
        Ok(Self { side, parts })
    }

    pub(super) fn stats(&self) -> impl Iterator<Item = &'static str> {
        self.parts.iter().map(|part| part.stat).filter(|stat| !stat.is_empty())
    }

    /// `read` gives a stat's value, which is NaN if it is no number. The error is the stat that cannot be used.
    pub(super) fn fighter(&self, armor: Armor, read: impl Fn(&str) -> Option<f64>) -> Result<Fighter, &'static str> {
        let value = |part: RoleStat, default: f64, allows: &dyn Fn(f64) -> bool| {
            let own = Some(part.stat).filter(|stat| !stat.is_empty()).and_then(&read);
            let amount =
                own.map_or(default, |own| if part.is_inverse && own != 0.0 { 1.0 / own } else { own / part.whole });
            if amount.is_finite() && allows(amount) { Ok(amount) } else { Err(part.stat) }
        };
        // An enemy may be harmless, but a player who cannot attack is a mistake.
        let can_attack = |amount: f64| amount > 0.0 || (amount == 0.0 && self.side == Side::Enemies);
        let [hp, attack, defense, rate, crit_chance, crit_multiplier] = self.parts;
        Ok(Fighter {
            hp: value(hp, 0.0, &|hp| hp > 0.0)?,
            attack: value(attack, 0.0, &can_attack)?,
            defense: value(defense, 0.0, &|defense| armor.allows(defense))?,
            rate: value(rate, 1.0, &can_attack)?,
            crit_chance: value(crit_chance, 0.0, &|chance| (0.0..=1.0).contains(&chance))?,
            crit_multiplier: value(crit_multiplier, 2.0, &|multiplier| multiplier >= 0.0)?,
        })
    }

    /// Each role's slope over that of the attack stat, unless that is worth nothing.
    pub(super) fn per_attack(&self, slopes: ByRole) -> Option<ByRole> {
        let attack = self.of_stat(self.parts[1].stat, &slopes);
        (attack > 0.0).then(|| slopes.map(|slope| slope / attack))
    }

    /// A stat that plays several roles has the sum of their slopes.
    fn of_stat(&self, stat: &str, slopes: &ByRole) -> f64 {
        self.parts
            .iter()
            .zip(slopes)
            .filter(|(part, _)| part.stat == stat)
            .map(|(part, slope)| slope / part.whole)
            .sum()
    }

    pub(super) fn suggestions(&self, per_attack: ByRole) -> impl Iterator<Item = Suggestion> {
        let scale = self.parts[1].cost.filter(|cost| *cost > 0.0).unwrap_or(1.0);
        let is_first = |(at, part): &(usize, &RoleStat)| self.parts[..*at].iter().all(|other| other.stat != part.stat);
        let parts = self.parts.iter().enumerate().filter(is_first).filter(|(_, part)| !part.stat.is_empty());
        parts.map(move |(_, part)| {
            let cost = self.of_stat(part.stat, &per_attack) * scale + 0.0;
            Suggestion { side: self.side, stat: part.stat.into(), cost, own: part.cost }
        })
    }
}

pub(super) fn mean(all: impl Iterator<Item = ByRole>) -> Option<ByRole> {
    let add = |(sums, count): (ByRole, f64), next: ByRole| (std::array::from_fn(|at| sums[at] + next[at]), count + 1.0);
    let (sums, count) = all.fold(([0.0; 6], 0.0), add);
    (count > 0.0).then(|| sums.map(|sum| sum / count))
}
