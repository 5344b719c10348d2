//! What designers call a card's fields and their values, in English and Korean.

use crate::runs::CardKind;

/// Besides each field's own name.
#[rustfmt::skip]
const HEADERS: &[(&str, &[&str])] = &[
    ("id", &["key", "code", "아이디", "코드", "번호", "식별자"]),
    ("name", &["title", "displayname", "이름", "명", "명칭"]),
    ("kind", &["type", "category", "종류", "타입", "유형", "분류"]),
    ("class", &["job", "character", "hero", "직업", "클래스", "캐릭터"]),
    ("rarity", &["grade", "희귀도", "등급", "레어도"]),
    ("cost", &["energycost", "manacost", "mana", "energy", "ap", "코스트", "비용", "마나", "에너지", "소모에너지"]),
    ("damage", &["dmg", "attack", "atk", "피해", "피해량", "데미지", "대미지", "공격", "공격력"]),
    ("hits", &["hitcount", "times", "타수", "타격수", "타격횟수", "공격횟수"]),
    ("aoe", &["allenemies", "area", "광역", "전체공격"]),
    ("pierce", &["piercing", "관통"]),
    ("block", &["shield", "armor", "armour", "defense", "defence", "def", "방어", "방어도", "방어력", "보호막"]),
    ("draw", &["draws", "드로우", "뽑기"]),
    ("discard", &["버리기", "버림"]),
    ("heal", &["healing", "회복", "회복량", "치유", "힐"]),
    ("gain_energy", &["energygain", "에너지획득", "에너지회복"]),
    ("strength", &["str", "힘"]),
    ("dex", &["dexterity", "민첩"]),
    ("thorns", &["가시"]),
    ("weak", &["weakness", "약화"]),
    ("vuln", &["vulnerable", "vulnerability", "취약"]),
    ("poison", &["독", "중독"]),
    ("exhaust", &["exhausts", "소멸"]),
    ("unplayable", &["사용불가"]),
    ("curse", &["저주"]),
    ("end_turn_damage", &["턴종료피해"]),
    ("description", &["desc", "text", "tooltip", "설명", "효과설명"]),
    ("image", &["icon", "art", "sprite", "이미지", "아이콘"]),
    ("fx", &["vfx", "hiteffect", "이펙트"]),
];

/// Headers of what is said about a card, and does nothing in a game.
const REMARKS: &[&str] = &[
    "note",
    "notes",
    "memo",
    "comment",
    "comments",
    "flavor",
    "flavour",
    "flavortext",
    "no",
    "index",
    "비고",
    "메모",
    "순번",
];

const KINDS: [(CardKind, &[&str]); 4] = [
    (CardKind::Attack, &["attack", "공격"]),
    (CardKind::Skill, &["skill", "스킬", "기술"]),
    (CardKind::Power, &["power", "파워", "능력"]),
    (CardKind::Status, &["status", "상태", "상태이상"]),
];

const NO_CLASS: &[&str] = &[
    "",
    "neutral",
    "common",
    "colorless",
    "colourless",
    "all",
    "any",
    "none",
    "shared",
    "중립",
    "공용",
    "공통",
    "무색",
    "전체",
    "없음",
];

const YES: &[&str] = &["true", "1", "yes", "y", "o", "○", "✓", "✔", "예"];
const NO: &[&str] = &["false", "0", "no", "n", "x", "×", "-", "아니오", "아니요"];

/// In lower case, with only its letters and digits, and without a leading or trailing "card".
fn squashed(text: &str) -> String {
    let text: String = text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let short = ["card", "카드"].iter().find_map(|card| text.strip_prefix(card).or(text.strip_suffix(card)));
    match short {
        Some(short) if text != "discard" => short.into(),
        _ => text,
    }
}

/// The field that a header names. A unit in brackets does not count, and a bare "card" is the name.
pub(super) fn field(header: &str) -> Option<&'static str> {
    let header = header.split(['(', '[']).next().filter(|header| header.contains(char::is_alphanumeric))?;
    let header = Some(squashed(header)).filter(|header| !header.is_empty()).unwrap_or_else(|| "name".into());
    let found = HEADERS.iter().find(|(name, others)| squashed(name) == header || others.contains(&&*header));
    found.map(|(name, _)| *name)
}

pub(super) fn is_remark(header: &str) -> bool {
    REMARKS.contains(&&*squashed(header))
}

pub(super) fn is_curse(kind: &str) -> bool {
    field(kind) == Some("curse")
}

/// A curse is a status.
pub(super) fn kind(cell: &str) -> Option<CardKind> {
    let word = squashed(cell);
    let found = KINDS.iter().find(|(_, words)| words.contains(&&*word));
    found.map(|(kind, _)| *kind).or(is_curse(cell).then_some(CardKind::Status))
}

pub(super) fn is_no_class(cell: &str) -> bool {
    NO_CLASS.contains(&&*squashed(cell))
}

pub(super) fn flag(cell: &str) -> Option<bool> {
    let word = cell.to_lowercase();
    [(YES, true), (NO, false)].into_iter().find(|(words, _)| words.contains(&&*word)).map(|(_, flag)| flag)
}
