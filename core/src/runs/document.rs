//! The parameters of roguelite runs.

use serde_json::json;

use crate::param::Instead::Times;
use crate::param::Unit::{Factor, Plain};
use crate::param::{
    HALF_OR_DOUBLE, Json, List, Map, Param, any, choice, choices, flag, list, map, number, path, record, reference,
    text, titled, word,
};

pub const MOST_ENEMIES_IN_FIGHT: u32 = 8;
pub(crate) const MOST_IN_HAND: u32 = 10;
pub(crate) const MOST_CLASSES: usize = 200;
const MOST_AMOUNT: f64 = 1e9;

fn count(default: f64, least: f64, most: f64) -> Param {
    number(default, Plain).limits(least, most).usual(least, most.min(20.0), 1.0).whole()
}

fn amount(default: f64) -> Param {
    number(default, Plain).limits(0.0, MOST_AMOUNT).usual(0.0, (default * 2.0).max(20.0), 1.0).whole()
}

/// What a card does, where 0 is nothing.
fn effect() -> Param {
    amount(0.0).neutral()
}

fn signed(default: f64) -> Param {
    amount(default).limits(-MOST_AMOUNT, MOST_AMOUNT)
}

fn weight(default: f64) -> Param {
    number(default, Plain).limits(0.0, 1e6)
}

fn note() -> Param {
    text("").neutral()
}

fn id(default: &str) -> Param {
    text(default).headed("key code", "아이디 코드 번호 식별자")
}

fn name() -> Param {
    note().headed("title displayname", "이름 명 명칭")
}

fn usual_ascension() -> Json {
    let five = PenaltyEffect::NAMES.iter().zip([json!(0.1), json!(0.1), json!(-10), json!(0.2), json!(-0.25)]);
    five.cycle().take(10).map(|(effect, value)| json!({"effect": effect, "value": value})).collect()
}

choices! {
    enum CardKind {
        Attack = "Attack",
        Skill = "Skill",
        Power = "Power",
        Status = "Status",
    }
}

choices! {
    enum Tier {
        Normal = "normal",
        Elite = "elite",
        Boss = "boss",
    }
}

choices! {
    enum IntentKind {
        Attack = "Attack",
        Defend = "Defend",
        Buff = "Buff",
        Debuff = "Debuff",
        AddCard = "AddCard",
    }
}

choices! {
    /// A buff gives it to the enemy itself, and a debuff to the player.
    enum Condition {
        Strength = "strength",
        Dex = "dex",
        Thorns = "thorns",
        Weak = "weak",
        Vuln = "vuln",
        Poison = "poison",
    }
}

choices! {
    enum Hook {
        CombatStart = "combatStart",
        TurnStart = "turnStart",
        CardPlayed = "cardPlayed",
        CombatReward = "combatReward",
    }
}

choices! {
    /// Damage, Weak, Vulnerable and poison go to every enemy.
    enum RelicEffect {
        Block = "block",
        Damage = "damage",
        Heal = "heal",
        Draw = "draw",
        GainEnergy = "gainEnergy",
        Strength = "strength",
        Dex = "dex",
        Thorns = "thorns",
        Weak = "weak",
        Vuln = "vuln",
        Poison = "poison",
        Gold = "gold",
        MaxHp = "maxHp",
    }
}

choices! {
    enum PenaltyEffect {
        EnemyHp = "enemy_hp",
        EnemyDamage = "enemy_damage",
        StartingHp = "starting_hp",
        EliteMultiplier = "elite_multiplier",
        WinMoney = "win_money",
    }
}

choices! {
    enum UnlockEffect {
        Money = "money",
        Relic = "relic",
        Hp = "hp",
        Card = "card",
    }
}

record! {
    struct Runs as "runs" {
        fights: FightRules = FightRules::declare().yardstick(),
        maps: MapRules = MapRules::declare(),
        economy: Economy = Economy::declare(),
        /// Level n has the first n of them.
        ascension: List<Penalty> = list(Penalty::declare(), 50).starting(usual_ascension()),
        /// Classes, and their second jobs.
        classes: List<Class> = list(Class::declare(), MOST_CLASSES).neutral()
            .headed("class classes character characters hero heroes", "직업 클래스 캐릭터"),
        rarities: List<Rarity> = list(Rarity::declare(), 50).neutral(),
        cards: List<Card> = list(Card::declare(), 10_000).neutral().headed("card cards deck", "카드"),
        enemies: List<RunEnemy> = list(RunEnemy::declare(), 2_000).neutral().featured()
            .headed("enemy enemies monster monsters mob foe", "적 몬스터"),
        relics: List<Relic> = list(Relic::declare(), 1_000).neutral().headed("relic relics artifact artifacts", "유물"),
        /// Every class starts with it.
        starting_relic: String = reference(path!(Runs.relics)).neutral(),
        unlocks: List<Unlock> = list(Unlock::declare(), 200).neutral(),
        /// What each data file held besides, by the file's kind: it is written back as it came.
        files: Map = map(any()).unexported(),
    }
}

record! {
    struct FightRules as "fight_rules" {
        energy: u32 = count(3.0, 0.0, 100.0).asked("turn", &[Times(2.0 / 3.0), Times(4.0 / 3.0)]),
        draw: u32 = count(5.0, 0.0, 100.0).asked("turn", &[]),
        hand: u32 = count(10.0, 1.0, MOST_IN_HAND.into()),
        weak: f64 = number(0.75, Factor).limits(0.0, 100.0).usual(0.0, 1.0, 0.05),
        vulnerable: f64 = number(1.5, Factor).limits(0.0, 100.0).usual(1.0, 3.0, 0.05),
    }
}

record! {
    struct MapRules as "map_rules" {
        acts: u32 = count(5.0, 1.0, 20.0).yardstick().asked("map", &[]),
        /// What each act after the first adds to the enemies' multiplier of 1.
        act_growth: f64 = number(0.45, Plain).limits(0.0, 100.0).usual(0.0, 1.0, 0.01).asked("map", &[]),
        /// Before the boss.
        rows: u32 = count(6.0, 1.0, 30.0).asked("map", HALF_OR_DOUBLE),
        columns: u32 = count(4.0, 1.0, 8.0),
        paths: u32 = count(4.0, 1.0, 16.0),
        /// Normal enemies at a combat node.
        least_normals: u32 = count(1.0, 1.0, MOST_ENEMIES_IN_FIGHT.into()).up_to(Self::most_normals),
        most_normals: u32 = count(3.0, 1.0, MOST_ENEMIES_IN_FIGHT.into()),
        /// Normal enemies beside an elite.
        least_escorts: u32 = count(0.0, 0.0, (MOST_ENEMIES_IN_FIGHT - 1).into()).up_to(Self::most_escorts),
        most_escorts: u32 = count(2.0, 0.0, (MOST_ENEMIES_IN_FIGHT - 1).into()),
        /// A row draws from the band with the greatest `from_row` that is not above it. With none, it is all combat.
        bands: List<Band> = list(Band::declare(), 30).starting(json!([
            {"from_row": 2, "combat": 45, "elite": 0, "shop": 12, "rest": 12, "treasure": 0},
            {"from_row": 4, "combat": 45, "elite": 16, "shop": 12, "rest": 12, "treasure": 15},
            {"from_row": 6, "combat": 25, "elite": 8, "shop": 10, "rest": 50, "treasure": 7},
        ])),
    }
}

record! {
    /// The weights of the node types.
    struct Band as "band" {
        /// Counted from 1. The first row is always combat.
        from_row: u32 = count(2.0, 2.0, 30.0),
        combat: f64 = weight(45.0),
        elite: f64 = weight(0.0),
        shop: f64 = weight(12.0),
        rest: f64 = weight(12.0),
        treasure: f64 = weight(0.0),
    }
}

record! {
    struct Economy as "economy" {
        /// A label. With none, the page says "gold".
        currency: String = note(),
        starting_money: u32 = amount(0.0).usual(0.0, 100.0, 1.0).neutral(),
        win_money: u32 = amount(15.0),
        reward_cards: u32 = count(3.0, 0.0, 8.0),
        shop_cards: u32 = count(3.0, 0.0, 8.0),
        card_price: u32 = amount(30.0),
        relic_price: u32 = amount(60.0),
        rest_heal: u32 = amount(30.0),
        /// The second job is chosen after this act's boss.
        job_act: u32 = count(1.0, 1.0, 20.0),
        /// For each boss that is beaten while holding a second job.
        boss_souls: u32 = amount(1.0),
    }
}

record! {
    /// Values of one kind add up. They are signed: 0.1 of enemy HP, −10 of starting HP, −0.25 of money.
    struct Penalty as "penalty" {
        effect: PenaltyEffect = choice(PenaltyEffect::NAMES),
        value: f64 = number(0.1, Plain).limits(-1e6, 1e6).usual(-1.0, 1.0, 0.01),
    }
}

record! {
    /// With a `parent`, it is a second job of that class, and its HP and deck are added when it is chosen.
    struct Class as "class" {
        id: String = id("class"),
        name: String = name(),
        parent: String = reference(path!(Runs.classes)).neutral(),
        hp: u32 = amount(75.0).higher_is_better().headed("maxhp health startinghp", "체력 최대체력 시작체력")
            .asked("class_hp", &[Times(0.8), Times(1.2)]),
        deck: List<Copies> = list(Copies::declare(), 200).neutral().headed("starter starting deck", "시작 덱"),
    }
}

record! {
    struct Copies as "copies" {
        card: String = reference(path!(Runs.cards)).headed("cardid cardname id name", "카드 카드명 이름"),
        count: u32 = count(1.0, 0.0, 200.0).headed("copies amount quantity qty number", "장수 수량 개수 매수")
            .asked("starter_deck", HALF_OR_DOUBLE),
    }
}

record! {
    /// How often a card of this rarity is offered. A card whose rarity is not listed weighs 1.
    struct Rarity as "rarity" {
        id: String = text("rarity"),
        weight: f64 = weight(1.0).usual(0.0, 10.0, 0.1),
    }
}

record! {
    /// [`Card::effects`] gives the order in which its effects happen.
    struct Card as "card" {
        id: String = id("card"),
        name: String = name(),
        kind: String = word(CardKind::NAMES, "Attack").headed("type category", "종류 타입 유형 분류")
            .worded(&[("Attack", "공격"), ("Skill", "스킬 기술"), ("Power", "파워 능력"), ("Status", "상태 상태이상 curse 저주")]),
        /// The class or job in whose pool it is. With none, it is in every pool.
        class: String = reference(path!(Runs.classes)).neutral().exported_as("card_class")
            .headed("job character hero color colour", "직업 클래스 캐릭터")
            .worded(&[("", "neutral common colorless colourless all any none shared 중립 공용 공통 무색 전체 없음")]),
        rarity: String = note().headed("grade", "희귀도 등급 레어도"),
        cost: u32 = count(1.0, 0.0, 1000.0).usual(0.0, 5.0, 1.0).lower_is_better()
            .headed("energycost manacost mana energy ap", "코스트 비용 마나 에너지 소모에너지")
            .asked("card_cost", &[Times(2.0), Times(3.0)]),
        damage: u32 = effect().higher_is_better().headed("dmg attack atk", "피해 피해량 데미지 대미지 공격 공격력"),
        hits: u32 = count(1.0, 1.0, 1000.0).usual(1.0, 5.0, 1.0).neutral().higher_is_better()
            .headed("hitcount times", "타수 타격수 타격횟수 공격횟수"),
        /// Damage, Weak, Vulnerable and poison go to every enemy.
        aoe: bool = flag(false).neutral().headed("allenemies area target", "광역 전체공격 대상")
            .worded(&[("true", "all allenemies allenemy 전체 모든적"), ("false", "enemy anyenemy single self none 적 단일 자신")]),
        /// The damage ignores block.
        pierce: bool = flag(false).neutral().headed("piercing", "관통"),
        block: u32 = effect().higher_is_better().headed("shield armor armour defense defence def", "방어 방어도 방어력 보호막"),
        draw: u32 = count(0.0, 0.0, 1000.0).neutral().higher_is_better().headed("draws", "드로우 뽑기"),
        /// Cards of the hand, at random.
        discard: u32 = count(0.0, 0.0, 1000.0).neutral().headed("", "버리기 버림"),
        heal: u32 = effect().higher_is_better().headed("healing", "회복 회복량 치유 힐"),
        gain_energy: u32 = count(0.0, 0.0, 1000.0).neutral().higher_is_better().headed("energygain", "에너지획득 에너지회복"),
        strength: f64 = signed(0.0).neutral().higher_is_better().headed("str", "힘"),
        dex: f64 = signed(0.0).neutral().higher_is_better().headed("dexterity", "민첩"),
        thorns: u32 = effect().higher_is_better().headed("", "가시"),
        weak: u32 = effect().higher_is_better().headed("weakness", "약화"),
        vuln: u32 = effect().higher_is_better().headed("vulnerable vulnerability", "취약"),
        poison: u32 = effect().higher_is_better().headed("", "독 중독"),
        exhaust: bool = flag(false).neutral().headed("exhausts", "소멸"),
        unplayable: bool = flag(false).neutral().headed("", "사용불가"),
        curse: bool = flag(false).neutral().headed("", "저주"),
        end_turn_damage: u32 = effect().lower_is_better().headed("", "턴종료피해"),
        /// The designer's own words. They decide nothing.
        description: String = note().headed("desc des text tooltip", "설명 효과설명"),
        image: String = note().headed("icon art sprite", "이미지 아이콘"),
        fx: String = note().exported_or(Self::image).headed("vfx hiteffect", "이펙트"),
        /// The fields of its file that Ballast does not model.
        unmodelled: Map = map(any()),
    }
}

record! {
    struct RunEnemy as "foe" {
        id: String = id("enemy"),
        name: String = name(),
        tier: String = word(Tier::NAMES, "normal").headed("type rank category kind", "종류 타입 등급 분류")
            .worded(&[("normal", "common regular basic 일반"), ("elite", "정예 엘리트"), ("boss", "보스")]),
        max_hp: u32 = amount(30.0).limits(1.0, MOST_AMOUNT).usual(1.0, 200.0, 1.0).higher_is_better()
            .scaled_by("foe_hp").headed("hp basehp health maxhealth hitpoints life", "체력 최대체력")
            .asked("enemy_hp", HALF_OR_DOUBLE),
        /// It is in the roster of these acts, and of all between them.
        first_act: u32 = count(1.0, 1.0, 20.0).neutral().yardstick().up_to(Self::last_act)
            .headed("act minact", "막 액트"),
        last_act: Option<u32> = count(1.0, 1.0, 20.0).yardstick().headed("maxact", ""),
        intents: List<Intent> = list(Intent::declare(), 100).neutral().headed("intent move moves action actions", "행동 의도"),
        unmodelled: Map = map(any()),
    }
}

record! {
    struct Intent as "intent" {
        kind: String = word(IntentKind::NAMES, "Attack").headed("type intent", "종류 타입")
            .worded(&[("Attack", "공격"), ("Defend", "block defense defence 방어"), ("Buff", "강화 버프"), ("Debuff", "디버프")]),
        /// Damage, block, or the amount of a condition.
        value: f64 = signed(0.0).neutral().higher_is_better()
            .scaled_where("foe_attacks", (Self::kind, IntentKind::Attack.name()))
            .headed("amount damage dmg block", "수치 값 피해 방어도"),
        hits: u32 = count(1.0, 1.0, 1000.0).usual(1.0, 5.0, 1.0).neutral().higher_is_better(),
        /// What a buff or a debuff gives.
        effect: String = word(Condition::NAMES, "").neutral(),
        card: String = reference(path!(Runs.cards)).neutral(),
        count: u32 = count(1.0, 0.0, 1000.0).usual(1.0, 5.0, 1.0).neutral(),
        weight: f64 = weight(1.0).usual(0.0, 5.0, 0.1).neutral(),
        unmodelled: Map = map(any()),
    }
}

record! {
    struct Relic as "relic" {
        id: String = id("relic"),
        name: String = name(),
        hook: String = word(Hook::NAMES, "combatStart").headed("trigger when timing", "발동 시점"),
        effect: String = word(RelicEffect::NAMES, "block").headed("", "효과"),
        value: u32 = amount(1.0).higher_is_better().headed("amount", "수치 값"),
        /// Whether elites, treasures and shops can give it.
        in_pool: bool = flag(true).neutral(),
        unmodelled: Map = map(any()),
    }
}

record! {
    /// What the soul shop sells, once and for good.
    struct Unlock as "unlock" {
        id: String = text("unlock"),
        name: String = note(),
        price: u32 = amount(3.0).lower_is_better(),
        effect: UnlockEffect = choice(UnlockEffect::NAMES),
        /// Money, HP, or copies of the card.
        value: u32 = amount(1.0).higher_is_better(),
        relic: String = reference(path!(Runs.relics)).neutral(),
        card: String = reference(path!(Runs.cards)).neutral(),
        /// Each copy of the card takes the place of one of these. A deck that has none is left alone.
        replaces: String = reference(path!(Runs.cards)).neutral(),
    }
}

/// The variant that a designer's word names.
fn named<T: Copy>(all: &[T], names: &[&str], word: &str) -> Option<T> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|at| all[at])
}

titled!(Class, Card, RunEnemy, Relic, Unlock);

impl Card {
    /// A card of an unknown kind is played like a skill.
    pub fn known_kind(&self) -> Option<CardKind> {
        named(CardKind::ALL, CardKind::NAMES, &self.kind)
    }

    /// Whether rewards and shops can offer it to its class.
    pub fn is_offered(&self) -> bool {
        !self.curse && self.known_kind() != Some(CardKind::Status)
    }

    pub fn is_partly_modelled(&self) -> bool {
        !self.unmodelled.is_empty()
    }

    /// Whether it is played at a cost that was guessed, or as a blank though its file says more of it.
    pub fn is_misplayed(&self) -> bool {
        let amounts = [self.damage, self.block, self.draw, self.discard, self.heal, self.gain_energy, self.thorns];
        let is_blank = amounts.iter().chain(&[self.weak, self.vuln, self.poison]).all(|amount| *amount == 0)
            && (self.strength, self.dex) == (0.0, 0.0);
        let says_more = self.is_partly_modelled() || !self.description.is_empty();
        self.is_offered() && (is_blank && says_more || self.is_partly_modelled() && self.notes.is_assumed(Self::cost))
    }
}

impl RunEnemy {
    /// An enemy of an unknown tier is never met.
    pub fn known_tier(&self) -> Option<Tier> {
        named(Tier::ALL, Tier::NAMES, &self.tier)
    }

    /// Acts count from 1.
    pub fn is_in_act(&self, act: u32) -> bool {
        (self.first_act..=self.last_act.unwrap_or(u32::MAX)).contains(&act)
    }

    pub fn is_partly_modelled(&self) -> bool {
        !self.unmodelled.is_empty() || self.intents.iter().any(|intent| !intent.unmodelled.is_empty())
    }
}

impl Intent {
    /// An intent of an unknown kind does nothing.
    pub fn known_kind(&self) -> Option<IntentKind> {
        named(IntentKind::ALL, IntentKind::NAMES, &self.kind)
    }

    pub fn condition(&self) -> Option<Condition> {
        named(Condition::ALL, Condition::NAMES, &self.effect)
    }
}

impl Relic {
    /// A relic with an unknown hook or effect does nothing.
    pub fn known(&self) -> Option<(Hook, RelicEffect)> {
        named(Hook::ALL, Hook::NAMES, &self.hook).zip(named(RelicEffect::ALL, RelicEffect::NAMES, &self.effect))
    }
}

impl Runs {
    /// The positions of the classes that a run can start as.
    pub fn starting_classes(&self) -> impl Iterator<Item = usize> {
        self.classes.iter().enumerate().filter(|(_, class)| class.parent.is_empty()).map(|(at, _)| at)
    }

    /// The acts whose rosters have no enemy of this tier.
    pub fn acts_without(&self, tier: Tier) -> impl Iterator<Item = u32> {
        let has = move |act| self.enemies.iter().any(|foe| foe.is_in_act(act) && foe.known_tier() == Some(tier));
        (1..=self.maps.acts).filter(move |act| !has(*act))
    }

    /// A victory takes a boss in every act. Any other design has no win rate.
    pub fn can_be_won(&self) -> bool {
        self.acts_without(Tier::Boss).next().is_none()
    }

    /// What an ascension level adds to the starting HP. It is negative for a penalty.
    pub fn starting_hp_change(&self, ascension: u32) -> i32 {
        self.penalty(PenaltyEffect::StartingHp, ascension).floor() as i32
    }

    /// The positions of a class's second jobs.
    pub fn jobs_of(&self, class: usize) -> impl Iterator<Item = usize> {
        let id = self.classes.get(class).map(|class| &class.id).filter(|id| !id.is_empty());
        self.classes.iter().enumerate().filter(move |(_, job)| Some(&job.parent) == id).map(|(at, _)| at)
    }
}
