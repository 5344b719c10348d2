//! The spawn system's parameters. Times are elapsed seconds.

use crate::curve::Shape::{Exponential, Linear, Step};
use crate::curve::{Curve, Shape, curve};
use crate::param::Unit::{Duration, Factor, PerSecond, Plain, Seconds, Share, Time};
use crate::param::{
    HALF_OR_DOUBLE, List, Map, Param, any, choice, choices, flag, list, map, number, path, record, reference, text,
    titled,
};

pub(super) const MOST_TICKS: u32 = 200_000;
pub(super) const MOST_ALIVE: u32 = 5_000;
const MOST_ROWS: usize = 2_000;
pub(super) const DAY: f64 = 86_400.0;

/// A moment may lie outside the run, so that shortening the run loses nothing.
fn moment(default: f64) -> Param {
    number(default, Time).limits(-DAY, DAY).usual(0.0, 1800.0, 1.0)
}

fn seconds(default: f64) -> Param {
    number(default, Seconds).limits(0.0, DAY).usual(0.0, 10.0, 0.1)
}

fn period(default: f64) -> Param {
    seconds(default).limits(0.001, DAY).usual(0.1, 10.0, 0.1)
}

fn share(default: f64) -> Param {
    number(default, Share).limits(0.0, 1.0).usual(0.0, 1.0, 0.01)
}

fn factor(default: f64) -> Param {
    number(default, Factor).limits(0.0, 1e6).usual(0.0, 3.0, 0.01)
}

fn headcount(default: f64) -> Param {
    number(default, Plain).limits(1.0, MOST_ALIVE.into()).usual(1.0, 50.0, 1.0).whole()
}

fn over_time(y: Param, default: &[(f64, f64, Shape)]) -> Param {
    curve(moment(0.0), y, default)
}

choices! {
    /// Whether times are shown as elapsed or as remaining.
    enum Clock {
        Up = "up",
        Down = "down",
    }
}

choices! {
    /// What an overdue check does when it can afford nothing.
    enum WhenBroke {
        /// It spawns the cheapest enemy, and the budget goes negative.
        Borrow = "borrow",
        /// It spawns the cheapest enemy without paying.
        Free = "free",
        Wait = "wait",
    }
}

choices! {
    /// What sets an event's first firing.
    enum Start {
        At = "at",
        /// `delay` after the last firing of the event before it in the list.
        AfterEnd = "after_end",
        /// `delay` after that event, and those before it in its wave, have ended and all their enemies are dead.
        AfterClear = "after_clear",
    }
}

record! {
    struct Spawn as "spawn" {
        duration: f64 = number(840.0, Duration).limits(1.0, DAY).usual(60.0, 1800.0, 5.0).yardstick()
            .asked("run_length", &[]),
        tick: f64 = seconds(0.1).limits(0.001, 10.0).usual(0.01, 1.0, 0.01).yardstick(),
        clock: Clock = choice(Clock::NAMES),
        max_alive: u32 = headcount(300.0).usual(1.0, 500.0, 1.0),
        phases: List<Phase> = list(Phase::declare(), MOST_ROWS).yardstick(),
        hp_scale: Curve = over_time(factor(1.0), &[(0.0, 1.0, Linear)]),
        enemies: List<Enemy> = list(Enemy::declare(), MOST_ROWS).featured(),
        director: Option<Director> = Director::declare(),
        events: List<Event> = list(Event::declare(), MOST_ROWS),
        players: List<Player> = list(Player::declare(), MOST_ROWS).yardstick().headed("player players", "플레이어"),
    }
}

record! {
    struct Phase as "phase" {
        name: String = text(""),
        from: f64 = moment(0.0),
    }
}

record! {
    struct Enemy as "enemy" {
        id: String = text("enemy").headed("id key code identifier", "아이디 식별자 번호"),
        name: String = text("").headed("name displayname title", "이름 명칭 명"),
        cost: f64 = number(12.0, Plain).usual(0.0, 200.0, 1.0).lower_is_better()
            .headed("cost budgetcost creditcost price credits", "비용 코스트"),
        points: f64 = number(12.0, Plain).usual(0.0, 200.0, 1.0).yardstick()
            .headed("points point presence presencepoints presencepoint presencescore threat pts", "점수 포인트"),
        weight: f64 = number(1.0, Plain).usual(0.0, 2.0, 0.05)
            .headed("weight chance probability prob frequency", "가중치"),
        from: f64 = moment(0.0).up_to(Self::to),
        to: f64 = moment(840.0),
        hp: f64 = number(45.0, Plain).usual(0.0, 1000.0, 1.0).higher_is_better().scaled_by("enemy_hp")
            .headed("hp maxhp hpmax health maxhealth hitpoints hitpoint healthpoints life", "체력 생명력")
            .asked("enemy_hp", HALF_OR_DOUBLE),
        damage: f64 = number(1.0, PerSecond).usual(0.0, 20.0, 0.1).higher_is_better().scaled_by("enemy_damage")
            .headed(
                "dps damage dmg contactdamage contactdmg touchdamage attackdamage attackdmg attack atk attackpower",
                "피해 피해량 데미지 대미지",
            )
            .asked("enemy_damage", HALF_OR_DOUBLE),
        approach: f64 = seconds(4.0).yardstick().lower_is_better().headed("approach approachtime", "접근"),
        pack: u32 = headcount(1.0).neutral().headed("pack packsize packcount groupsize", "무리"),
        max_alive: Option<u32> = headcount(10.0)
            .headed("maxalive maxalivecount alivemax maxcount maxconcurrent maxactive cap", ""),
        /// The other cells of its row, by their headers.
        unmodelled: Map = map(any()),
    }
}

record! {
    struct Director as "director" {
        initial_budget: f64 = number(50.0, Plain).usual(0.0, 500.0, 1.0),
        income: Curve = over_time(
            number(10.0, PerSecond).usual(0.0, 50.0, 0.1).scaled_by("income"),
            &[(0.0, 10.0, Step), (240.0, 17.0, Step), (480.0, 25.0, Linear)],
        )
        .asked("income", HALF_OR_DOUBLE),
        target: Option<Curve> = over_time(
            number(100.0, Plain).usual(0.0, 1000.0, 1.0),
            &[(0.0, 50.0, Linear), (240.0, 150.0, Exponential), (480.0, 400.0, Exponential), (840.0, 800.0, Linear)],
        ),
        max_idle: Option<Curve> = over_time(seconds(5.0), &[(0.0, 5.0, Linear), (840.0, 2.0, Linear)]),
        interval: f64 = period(1.0).yardstick(),
        interval_min: f64 = period(0.5).up_to(Self::interval_max),
        interval_max: f64 = period(3.0),
        skip: f64 = share(0.3),
        skip_adjust: f64 = share(0.2),
        skip_min: f64 = share(0.0).up_to(Self::skip_max),
        skip_max: f64 = share(0.5),
        when_broke: WhenBroke = choice(WhenBroke::NAMES),
        feedback: Option<Feedback> = Feedback::declare(),
    }
}

record! {
    struct Feedback as "feedback" {
        every: f64 = period(5.0).usual(0.5, 30.0, 0.5),
        band: f64 = share(0.2).yardstick(),
        step: f64 = share(0.1),
        lerp: f64 = number(0.1, Plain).limits(0.0, 1.0).usual(0.0, 1.0, 0.01),
        income_min: f64 = factor(0.7).up_to(Self::income_max),
        income_max: f64 = factor(1.3),
    }
}

record! {
    struct Event as "event" {
        enemy: String = reference(path!(Spawn.enemies))
            .headed("enemy enemyid enemyname enemytype enemykey enemycode enemyprefab enemyscene prefab scene type name id", ""),
        start: Start = choice(Start::NAMES).neutral().headed("trigger starts condition", "조건"),
        at: f64 = moment(60.0).headed("start starttime time at startat begin from", ""),
        delay: f64 = seconds(0.0).usual(0.0, 60.0, 0.5).neutral()
            .headed("delay startdelay wavedelay delaytime wait waittime rest", "지연 딜레이")
            .asked("wave_gap", HALF_OR_DOUBLE),
        count: u32 = headcount(1.0)
            .headed(
                "count enemycount amount enemyamount quantity qty numenemy numberenemy number num size",
                "수 마릿수 수량 개수",
            )
            .asked("wave_size", &[]),
        hp_multiplier: f64 = factor(1.0).neutral().higher_is_better()
            .headed("hpmultiplier hpmult hpmul hpscale hpfactor hprate healthmultiplier healthmult healthscale", ""),
        warning: f64 = seconds(0.0).usual(0.0, 60.0, 1.0).neutral().headed("warning warningtime", "경고"),
        pause: bool = flag(false),
        every: Option<f64> = period(5.0).usual(0.5, 60.0, 0.5)
            .headed("interval enemyinterval intervaltime every period spacing gap timebetween cadence", ""),
        until: Option<f64> = moment(840.0),
        times: Option<u32> = headcount(10.0).limits(1.0, MOST_TICKS.into()).asked("wave_size", &[]),
        keep: Option<u32> = headcount(10.0).headed("keep keepalive minalive", "유지"),
        /// Whether it is of one wave with the event before it.
        same_wave: bool = flag(false).neutral(),
        /// The cells of its row that name further enemies, by their headers.
        unmodelled: Map = map(any()),
    }
}

record! {
    struct Player as "player" {
        id: String = text("player").headed("key code", "아이디"),
        name: String = text("").headed("title", "이름"),
        dps: Curve = over_time(
            number(10.0, PerSecond).usual(0.0, 100.0, 0.5),
            &[(0.0, 10.0, Linear), (840.0, 60.0, Linear)],
        )
        .headed("damagepersecond", "초당피해")
        .asked("player_power", HALF_OR_DOUBLE),
        targets: u32 = headcount(12.0).higher_is_better().headed("maxtargets", "대상수").asked("player_power", &[]),
        spread: f64 = share(0.15).limits(0.0, 3.0),
        hp: f64 = number(100.0, Plain).limits(0.001, 1e12).usual(1.0, 500.0, 1.0).higher_is_better()
            .headed("maxhp health", "체력").asked("player_toughness", HALF_OR_DOUBLE),
        regen: f64 = number(2.0, PerSecond).usual(0.0, 10.0, 0.1).higher_is_better().headed("hpregen recovery", "재생")
            .asked("player_toughness", &[]),
        dodge: f64 = share(0.94).usual(0.5, 1.0, 0.005).higher_is_better().headed("evasion dodgechance", "회피 회피율")
            .asked("player_toughness", &[]),
    }
}

titled!(Enemy, Player);

impl Spawn {
    /// The position of the enemy that an event with this id spawns: the first that has it.
    pub fn enemy_index(&self, id: &str) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.id == id)
    }

    /// What the designer calls that enemy, or the id itself if it is gone.
    pub fn enemy_title<'a>(&'a self, id: &'a str) -> &'a str {
        self.enemy_index(id).map_or(id, |index| self.enemies[index].title())
    }

    /// The phases in the order in which they begin.
    pub fn phases_in_order(&self) -> Vec<&Phase> {
        let mut phases: Vec<_> = self.phases.iter().collect();
        phases.sort_by(|a, b| a.from.total_cmp(&b.from));
        phases
    }

    /// The curve that presence is steered towards.
    pub fn target(&self) -> Option<&Curve> {
        self.director.as_ref()?.target.as_ref()
    }
}

impl Director {
    /// How far presence may stray from the target, as a share of it.
    pub fn band(&self) -> f64 {
        self.feedback.as_ref().map_or(0.2, |feedback| feedback.band)
    }
}

impl Feedback {
    /// Whether an adjustment changes anything that is within its clamps.
    pub(super) fn moves(&self) -> bool {
        self.step * self.lerp > 0.0
    }
}

impl Enemy {
    /// Whether the director may ever draw it.
    pub(crate) fn is_in_pool(&self) -> bool {
        self.weight > 0.0 && self.from <= self.to
    }
}

impl Event {
    /// Whether what is not modelled of it names the enemy.
    pub(super) fn mentions(&self, enemy: &Enemy) -> bool {
        self.unmodelled
            .iter()
            .any(|(_, own)| [&*enemy.id, enemy.title()].iter().any(|name| name.eq_ignore_ascii_case(&own.as_key())))
    }

    /// Whether this is the field of a start time that it does not go by.
    pub fn ignores(&self, field: &str) -> bool {
        field == Self::at && self.start != Start::At
    }

    /// The field that moves its first firing.
    pub(super) fn start_field(&self) -> &'static str {
        if self.start == Start::At { Self::at } else { Self::delay }
    }
}
