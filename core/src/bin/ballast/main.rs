//! The `ballast` command: arguments and files around `ballast-core`.

mod curve;
mod export;
mod input;
mod spawn;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::Value as Json;

/// Simulates and exports Ballast projects, and reads game engines' curves.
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
    /// Evaluate every curve in a file
    Curve(curve::Arguments),
    /// Write the tuned JSON that the dashboard's Export gives
    Export(export::Arguments),
}

/// A command's result, for programs and for people.
struct Output {
    json: Json,
    text: String,
}

/// Unreadable input or a wrong call. The text names the file, the place and the cause.
type Failure = String;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match &arguments.command {
        Command::Spawn(arguments) => spawn::run(arguments),
        Command::Curve(arguments) => curve::run(arguments),
        Command::Export(arguments) => export::run(arguments),
    };

    match outcome {
        Ok(output) => {
            let text = if arguments.json { output.json.to_string() } else { output.text };
            // A reader that has stopped listening, such as `head`, is no failure.
            let _ = writeln!(std::io::stdout(), "{text}");
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("ballast: {failure}");
            ExitCode::from(2)
        }
    }
}
