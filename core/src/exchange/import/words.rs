//! A header as a list of lower-case English words, and what these say about time.

use std::sync::LazyLock;

use super::{Destination, Times};
use crate::exchange::table::{Column, Table};

/// Korean, Chinese and Japanese words, and the English ones that stand in for them, besides those that the fields of
/// enemies and events declare.
#[rustfmt::skip]
const FOREIGN: &[(&str, &str)] = &[
    ("코드", "code"), ("적", "enemy"), ("몬스터", "monster"), ("몹", "mob"),
    ("유닛", "unit"), ("기본", "base"), ("소환", "spawn"), ("스폰", "spawn"),
    ("생성", "spawn"), ("등장", "spawn"), ("출현", "spawn"), ("가격", "price"),
    ("존재", "presence"), ("존재감", "presence"), ("위협도", "threat"), ("확률", "chance"),
    ("빈도", "frequency"), ("공격력", "attack"), ("크기", "size"), ("동시", "alive"),
    ("최대", "max"), ("최소", "minimum"), ("시작", "start"), ("종료", "end"),
    ("끝", "end"), ("퇴장", "end"), ("시간", "time"), ("시각", "time"),
    ("분", "minutes"), ("초", "seconds"), ("남은", "remaining"), ("잔여", "remaining"),
    ("경과", "elapsed"), ("레벨", "level"), ("웨이브", "wave"), ("스테이지", "stage"),
    ("슬롯", "slot"), ("부위", "slot"), ("종류", "type"), ("분류", "type"),
    ("지역", "zone"), ("아이템", "item"), ("무기", "weapon"), ("장비", "equipment"),
    ("카드", "card"), ("경험치", "exp"), ("골드", "gold"), ("드롭", "drop"),
    ("간격", "interval"), ("주기", "interval"), ("라운드", "round"), ("배율", "multiplier"),
    ("배수", "multiplier"), ("대기", "wait"), ("아이콘", "icon"), ("이미지", "image"),
    ("색상", "color"), ("희귀도", "rarity"), ("어픽스", "affix"), ("접사", "affix"),
    ("접두사", "prefix"), ("접미사", "suffix"), ("프레스티지", "prestige"), ("빌드", "builds"),
    ("목록", "list"), ("표", "table"), ("테이블", "table"), ("데이터", "data"),
    ("비고", "note"), ("메모", "note"), ("설명", "description"), ("등급", "tier"),
    ("티어", "tier"), ("유물", "relic"), ("직업", "class"), ("덱", "deck"), ("플레이어", "player"),
    ("쿨타임", "cooldown"), ("쿨다운", "cooldown"), ("효과", "effect"), ("특수", "special"), ("행동", "move"),
    ("名称", "name"), ("名字", "name"), ("名前", "name"), ("等级", "level"), ("レベル", "level"),
    ("价格", "price"), ("価格", "price"), ("値段", "price"), ("買値", "price"), ("售价", "sell"), ("売値", "sell"),
    ("类型", "type"), ("種類", "type"), ("部位", "slot"), ("稀有度", "rarity"), ("レア度", "rarity"),
    ("怪物", "monster"), ("敌人", "enemy"), ("敵", "enemy"), ("武器", "weapon"), ("装备", "equipment"), ("装備", "equipment"),
    ("卡牌", "card"), ("カード", "card"), ("波次", "wave"), ("数量", "count"), ("经验", "exp"), ("経験値", "exp"),
];

static GLOSSARY: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let fields = [Destination::Roster, Destination::Waves].into_iter().flat_map(|list| list.row().fields());
    let declared =
        fields.flat_map(|field| field.headers().filter(|word| !word.is_ascii()).map(|word| (word, field.name)));
    declared.chain(FOREIGN.iter().copied()).collect()
});

pub(crate) const ENEMIES: &[&str] =
    &["foe", "foes", "enemy", "enemies", "monster", "monsters", "mob", "mobs", "creature", "creatures"];
/// Of how a row looks and sounds.
#[rustfmt::skip]
pub(crate) const DRAWING: &[&str] = &[
    "icon", "hue", "sprite", "image", "texture", "color", "colour", "battler", "portrait", "animation", "pivot", "anim",
    "frame", "frames", "width", "height", "sound", "sfx",
    "position", "offset", "outline", "glyph", "render", "renderable", "audio", "prefab", "mesh", "fx", "vfx",
];
pub(crate) const SECONDS: &[&str] = &["s", "sec", "secs", "second", "seconds"];
pub(crate) const MILLISECONDS: &[&str] = &["ms", "msec", "millis", "milliseconds"];
pub(crate) const MINUTES: &[&str] = &["mins", "minute", "minutes"];
pub(crate) const REMAINING: &[&str] = &["remaining", "remain", "left", "countdown"];
pub(crate) const STARTS: &[&str] =
    &["from", "start", "starts", "begin", "begins", "open", "opens", "first", "earliest"];
pub(crate) const ENDS: &[&str] =
    &["to", "end", "ends", "until", "stop", "close", "closes", "despawn", "last", "latest"];

pub(crate) struct Words(Vec<String>);

impl Words {
    /// Splits at separators, capitals and changes of script. A number keeps the unit after it, as in `14min`.
    pub(crate) fn of(header: &str) -> Self {
        let letters: Vec<char> = header.chars().take(200).collect();
        let mut spaced = String::new();
        for (index, &letter) in letters.iter().enumerate() {
            // As Unity's inspector has `xPBonus` for XP bonus.
            let is_initial =
                index == 1 && letters.get(2).is_some_and(|own| own.is_uppercase()) && letter.is_uppercase();
            if index > 0 && !is_initial && starts_word(letters[index - 1], letter, letters.get(index + 1).copied()) {
                spaced.push(' ');
            }
            spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        }

        let spaced = spaced.to_lowercase();
        let words = spaced.split_whitespace().flat_map(|word| translate(word).unwrap_or_else(|| vec![word]));
        Self(words.map(str::to_owned).collect())
    }

    pub(crate) fn has(&self, any_of: &[&str]) -> bool {
        self.iter().any(|word| any_of.contains(&word))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Without the word after a number. The "14 min" of a header names the run that the column is for.
    pub(super) fn without_lengths(&self) -> Self {
        let follows_length = |at: usize| at > 0 && self.0[at - 1].parse().is_ok_and(|length: u32| length > 2);
        Self((0..self.0.len()).filter(|at| !follows_length(*at)).map(|at| self.0[at].clone()).collect())
    }
}

fn starts_word(before: char, letter: char, after: Option<char>) -> bool {
    let ends_capitals = before.is_uppercase() && after.is_some_and(char::is_lowercase);
    let is_capital = letter.is_uppercase() && (before.is_lowercase() || ends_capitals);
    is_capital || (before.is_alphabetic() && (letter.is_numeric() || before.is_ascii() != letter.is_ascii()))
}

/// Such headers run their words together. All of them must be known, or `구분` would say minutes.
fn translate(mut compound: &str) -> Option<Vec<&str>> {
    let mut words = Vec::new();
    while !compound.is_empty() {
        let known = GLOSSARY.iter().filter(|(korean, _)| compound.starts_with(korean));
        let (korean, english) = known.max_by_key(|(korean, _)| korean.len())?;
        words.push(*english);
        compound = &compound[korean.len()..];
    }
    Some(words)
}

/// In lower case, with only its letters and digits.
pub(crate) fn squashed(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a text is one of some words between spaces, whatever its case and punctuation.
pub(crate) fn is_among(text: &str, words: &str) -> bool {
    let text = squashed(text);
    words.split_whitespace().any(|word| word.bytes().filter(|letter| *letter != b'_').eq(text.bytes()))
}

pub(crate) fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

/// A column's name, and then its labels.
pub(crate) fn headers(column: &Column) -> impl Iterator<Item = &str> {
    column.name.iter().chain(&column.labels).map(String::as_str)
}

/// Whether any header has one of these words.
pub(crate) fn says(table: &Table, words: &[&str]) -> bool {
    table.columns.iter().flat_map(headers).any(|header| Words::of(header).has(words))
}

/// The way of counting that a column's headers state.
pub(crate) fn stated_times(column: &Column) -> Option<Times> {
    headers(column).map(Words::of).find_map(|words| match words.has(REMAINING) {
        true => Some(Times::Remaining),
        false => words.has(&["elapsed"]).then_some(Times::Elapsed),
    })
}
