//! Markdown in which a designer's text stays text.

pub fn escaped(text: &str) -> String {
    let letters: Vec<_> = text.chars().collect();
    let is_within_word = |at: usize| {
        at > 0 && [at - 1, at + 1].iter().all(|at| letters.get(*at).is_some_and(|letter| letter.is_alphanumeric()))
    };
    let mut escaped = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        if "\\`*[]<>|~&#$".contains(letter) || letter == '_' && !is_within_word(at) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

pub fn table(titles: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line =
        |cells: &[String]| format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "));
    let head = line(titles) + &"|---".repeat(titles.len()) + "|\n";
    rows.fold(head, |table, row| table + &line(&row))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_cannot_break_out_of_its_table() {
        let row = vec!["a|b\n<img>".to_owned(), "max_hp _x_ [y](z)".to_owned()];
        assert_eq!(
            table(&["*".into(), "B".into()], [row].into_iter()),
            "| \\* | B |\n|---|---|\n| a\\|b \\<img\\> | max_hp \\_x\\_ \\[y\\](z) |\n"
        );
    }
}
