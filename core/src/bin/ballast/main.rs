//! The `ballast` command: arguments and files around `ballast-core`.

mod check;
mod curve;
mod draft;
mod dropped;
mod edit;
mod export;
mod figures;
mod goals;
mod import;
mod input;
mod jobs;
mod output;
mod problems;
mod rows;
mod runs;
mod save;
mod sheets;
mod spawn;
mod stack;
mod table;
mod tune;

use std::io::Write;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use serde_json::Value as Json;

/// Checks, simulates and exports Ballast projects and data folders, and reads tables and game engines' curves.
#[derive(Parser)]
#[command(name = "ballast", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Simulate the spawn director against one player model
    Spawn(spawn::Arguments),
    /// Compare items and enemies with their budgets and builds with the wall, judge the goals, list every problem, and give a verdict
    Check(check::Arguments),
    /// Print a new item or enemy that is on its curve
    Draft(draft::Arguments),
    /// Give each build's multiplier for every stat and axis
    Stack(stack::Arguments),
    /// Change the free parameters so that the goals are met, and write the tuned project
    Tune(tune::Arguments),
    /// Simulate roguelite runs, cards' worth, careers or single fights
    Runs(runs::Arguments),
    /// Measure any figures, by the names that goals use
    Figures(figures::Arguments),
    /// Set values as the dashboard does, with all that follows, and write the edited project
    Edit(edit::Arguments),
    /// Make a project of a game's files, or merge newer ones into it, as dropping them in the dashboard does
    Import(import::Arguments),
    /// Save a project's edits back into the files that it came from
    Save(save::Arguments),
    /// Print a table as the importer reads it
    Table(table::Arguments),
    /// Evaluate every curve in a file
    Curve(curve::Arguments),
    /// Write the tuned JSON with its schema and C#, the data files and the sheets that the dashboard's Export gives
    Export(export::Arguments),
}

/// A command's result, for programs and for people.
struct Output {
    json: Json,
    text: String,
    /// Whether a check failed.
    has_failed: bool,
    /// Whether some of the input was unreadable, and the result is of the rest.
    is_partial: bool,
}

impl Output {
    fn new(json: Json, text: String) -> Self {
        Self { json, text, has_failed: false, is_partial: false }
    }
}

/// Unreadable input or a wrong call. The text names the file, the place and the cause.
type CallRefusal = String;

/// Reads an argument that names one of `all`.
fn one_of<T: Copy + Send + Sync + 'static>(
    all: Vec<T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(all.iter().copied().map(name));
    names.try_map(move |given| all.iter().copied().find(|own| name(*own) == given).ok_or("no such value"))
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match &arguments.command {
        Command::Spawn(arguments) => spawn::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Draft(arguments) => draft::run(arguments),
        Command::Stack(arguments) => stack::run(arguments),
        Command::Tune(arguments) => tune::run(arguments),
        Command::Runs(arguments) => runs::run(arguments),
        Command::Figures(arguments) => figures::run(arguments),
        Command::Edit(arguments) => edit::run(arguments),
        Command::Import(arguments) => import::run(arguments),
        Command::Save(arguments) => save::run(arguments),
        Command::Table(table) => table::run(table, arguments.json),
        Command::Curve(arguments) => curve::run(arguments),
        Command::Export(arguments) => export::run(arguments),
    };

    match outcome {
        Ok(output) => {
            let text = if arguments.json { output.json.to_string() } else { output.text };
            // A reader that has stopped listening, such as `head`, is no failure.
            let _ = writeln!(std::io::stdout(), "{text}");
            ExitCode::from(if output.is_partial { 2 } else { u8::from(output.has_failed) })
        }
        Err(refusal) => {
            eprintln!("ballast: {refusal}");
            ExitCode::from(2)
        }
    }
}
