//! A report as blocks of plain text, which become Markdown or a part of the page.

use leptos::prelude::*;

use super::markdown::{escaped, table};
use super::numbers::grouped;
use super::{t, tr};

/// A table or a list stops after this many rows, and says how many it leaves out.
pub const MOST_ROWS: usize = 200;

#[derive(Clone, PartialEq)]
enum Block {
    Heading(usize, String),
    Paragraph(String),
    List(Vec<String>),
    Table(Vec<String>, Vec<Vec<String>>),
}

#[derive(Clone, Default, PartialEq)]
pub struct Document(Vec<Block>);

impl Document {
    pub fn heading(&mut self, level: usize, title: &str) {
        self.0.push(Block::Heading(level, title.into()));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.0.push(Block::Paragraph(text.into()));
    }

    /// A table, if it has any rows. The titles are messages.
    pub fn rows<T>(&mut self, titles: &[&str], rows: &[T], cells: impl Fn(&T) -> Vec<String>) {
        if !rows.is_empty() {
            let titles = titles.iter().map(|title| t(title)).collect();
            self.0.push(Block::Table(titles, rows.iter().take(MOST_ROWS).map(cells).collect()));
            self.count_rest(rows.len());
        }
    }

    /// The same, under a heading that is a message too.
    pub fn table<T>(&mut self, heading: &str, titles: &[&str], rows: &[T], cells: impl Fn(&T) -> Vec<String>) {
        if !rows.is_empty() {
            self.heading(3, &t(heading));
            self.rows(titles, rows, cells);
        }
    }

    pub fn list<T>(&mut self, rows: &[T], text: impl Fn(&T) -> String) {
        if !rows.is_empty() {
            self.0.push(Block::List(rows.iter().take(MOST_ROWS).map(text).collect()));
            self.count_rest(rows.len());
        }
    }

    /// Says how many of so many rows were not shown.
    pub fn count_rest(&mut self, count: usize) {
        if count > MOST_ROWS {
            self.paragraph(&tr!("report-more", number = grouped((count - MOST_ROWS) as f64)));
        }
    }

    pub fn markdown(&self) -> String {
        let block = |block: &Block| match block {
            Block::Heading(level, title) => format!("{} {}\n", "#".repeat(*level), escaped(title)),
            Block::Paragraph(text) => escaped(text) + "\n",
            Block::List(items) => items.iter().map(|item| format!("- {}\n", escaped(item))).collect(),
            Block::Table(titles, rows) => table(titles, rows.iter().cloned()),
        };
        self.0.iter().map(block).collect::<Vec<_>>().join("\n")
    }

    pub fn view(self) -> impl IntoView {
        let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
        let block = move |block: Block| match block {
            Block::Heading(1, title) => view! { <h1>{title}</h1> }.into_any(),
            Block::Heading(2, title) => view! { <h2>{title}</h2> }.into_any(),
            Block::Heading(_, title) => view! { <h3>{title}</h3> }.into_any(),
            Block::Paragraph(text) => view! { <p>{text}</p> }.into_any(),
            Block::List(items) => {
                view! { <ul>{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ul> }.into_any()
            }
            Block::Table(titles, rows) => {
                let titles = titles.into_iter().map(|title| view! { <th scope="col">{title}</th> }).collect_view();
                view! {
                    <table>
                        <thead>
                            <tr>{titles}</tr>
                        </thead>
                        <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
                    </table>
                }
                .into_any()
            }
        };
        self.0.into_iter().map(block).collect_view()
    }
}
