//! The words and marks by which cells and rows are recognised.

fn is_among(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Empty, or a placeholder that says that there is no value.
pub(super) fn is_blank(cell: &str) -> bool {
    if cell.as_bytes().first().is_some_and(u8::is_ascii_digit) {
        return false;
    }
    cell.chars().all(|character| matches!(character, '-' | '–' | '—' | '―' | '−' | '－'))
        || is_among(cell, &["n/a", "n.a.", "na", "null", "nil", "none", "없음", "なし", "无"])
}

/// Stands where a number should be. Unlike a blank, it is something that the designer should hear about.
pub(super) fn is_unknown_value(cell: &str) -> bool {
    cell.chars().all(|character| character == '?')
        || is_among(cell, &["tbd", "todo", "nan", "inf", "-inf", "infinity", "∞", "미정"])
        || is_spreadsheet_error(cell)
}

fn is_spreadsheet_error(cell: &str) -> bool {
    is_among(cell, &["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"])
}

/// `#12` is a serial number, not a comment.
pub(super) fn starts_comment(cell: &str) -> bool {
    let is_serial = |rest: &str| !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit());
    cell.starts_with("//")
        || cell.starts_with('※')
        || cell.strip_prefix('#').is_some_and(|rest| !is_serial(rest) && !is_spreadsheet_error(cell))
}

pub(super) fn is_rule_character(character: char) -> bool {
    matches!(character, '-' | '=' | '_' | '*' | '~' | '+' | ' ' | '—' | '―' | '─' | '━' | '═')
}

/// Such as `--- Bosses ---` or `[Act 2]`.
pub(super) fn is_section_heading(cell: &str) -> bool {
    let brackets = [('[', ']'), ('<', '>'), ('【', '】')];
    cell.chars().take_while(|character| is_rule_character(*character)).count() > 1
        || cell.starts_with(['■', '▶', '▼', '◆', '●'])
        || brackets.iter().any(|(open, close)| cell.starts_with(*open) && cell.ends_with(*close))
}

/// A word that often heads a column and hardly ever is a value in it.
pub(super) fn is_usual_name(cell: &str) -> bool {
    const ENGLISH: [&str; 10] = ["#", "id", "no", "no.", "index", "key", "name", "level", "stat", "description"];
    const OTHERS: [&str; 12] =
        ["이름", "명칭", "번호", "아이디", "레벨", "구분", "설명", "名前", "名称", "名字", "番号", "编号"];
    is_among(cell, &ENGLISH) || is_among(cell, &OTHERS)
}

pub(super) fn is_type_name(cell: &str) -> bool {
    is_among(type_stem(cell), &["int", "uint", "integer", "float", "string", "bool", "boolean", "enum", "datetime"])
}

/// A type that is also an everyday name or value, as `str` and `long` are.
pub(super) fn may_be_type_name(cell: &str) -> bool {
    is_among(type_stem(cell), &["str", "text", "long", "short", "byte", "double", "number", "list", "array", "map"])
}

/// Without what exporters add: `int32`, `int?`, `float[]`, `list<int>`, `(list#sep=,),int`, `enum:Tier`.
fn type_stem(cell: &str) -> &str {
    let stem = cell.trim_start_matches('(').split(|character: char| "?![<(#:,&".contains(character)).next();
    stem.unwrap_or("").trim_end_matches(|character: char| character.is_ascii_digit())
}

pub(super) fn is_total(cell: &str) -> bool {
    const ENGLISH: [&str; 5] = ["total", "totals", "subtotal", "grand total", "sum"];
    const OTHERS: [&str; 9] = ["합계", "총계", "소계", "총합", "合計", "小計", "合计", "总计", "小计"];
    let word = cell.trim_end_matches([':', ' ']);
    is_among(word, &ENGLISH) || is_among(word, &OTHERS)
}

pub(super) fn is_average(cell: &str) -> bool {
    is_among(cell.trim_end_matches([':', ' ']), &["average", "avg", "mean", "평균", "平均"])
}

pub(super) fn is_name(name: &str) -> bool {
    is_among(name, &["name", "이름", "名前", "名称"])
}

pub(super) fn heads_stats(name: &str) -> bool {
    const ENGLISH: [&str; 8] = ["stat", "attribute", "attr", "property", "parameter", "param", "field", "variable"];
    const OTHERS: [&str; 9] = ["스탯", "스텟", "능력치", "속성", "항목", "ステータス", "パラメータ", "項目", "属性"];
    let lower = name.to_ascii_lowercase();
    let stem = ["name", "key", "id", "type"].iter().find_map(|suffix| lower.strip_suffix(suffix)).unwrap_or(&lower);
    is_among(stem.trim_end_matches(['_', ' ']), &ENGLISH) || is_among(name, &OTHERS)
}

pub(super) fn heads_values(name: &str) -> bool {
    is_among(name, &["value", "val", "amount", "값", "수치", "値", "数値", "值", "数值"])
}
