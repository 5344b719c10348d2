use std::path::PathBuf;

use ballast_core::editor::{ChangeKind, Edit, Editor, every_change};
use ballast_core::param::Cursor;
use serde_json::{Value as Json, json};

use crate::input::{problems_of, read, refused, tell_problems};
use crate::output::Writing;
use crate::{CallRefusal, Output};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A project file, or a folder that holds one
    path: PathBuf,
    /// A value to set, as a project file holds it. Text needs no quotation marks, and null removes a value
    #[arg(long, required = true, value_name = "PATH=VALUE")]
    set: Vec<String>,
    /// Where to write the edited project
    #[arg(long, value_name = "PROJECT")]
    out: PathBuf,
    #[command(flatten)]
    writing: Writing,
}

pub(crate) fn run(Arguments { path, set, out, writing }: &Arguments) -> Result<Output, CallRefusal> {
    let project = read(path)?.1;
    let unknown = |own: &str| {
        let cause = if own.contains('=') { "the project has nothing at that path" } else { "the = is missing" };
        refused(path, format!("--set {own}: {cause}"))
    };
    let edits = set.iter().map(|own| Edit::of_setting(&project, own).ok_or_else(|| unknown(own)));
    let mut editor = Editor::new(project.clone());
    editor.apply(&Edit::Batch(edits.collect::<Result<_, _>>()?)).map_err(|refusal| refused(path, refusal))?;
    writing.write_project(out, editor.project(), path)?;
    tell_problems(out, editor.project(), problems_of(editor.project()));

    let (mut changes, mut lines) = (Vec::new(), Vec::new());
    for change in every_change(&project, editor.project()) {
        let (from, to) = match change.kind.clone() {
            ChangeKind::Value { before, after } => (before, after),
            ChangeKind::Added => (Json::Null, json!(editor.project().at(&change.path).map(Cursor::to_json))),
            ChangeKind::Removed => (json!(project.at(change.old_path()).map(Cursor::to_json)), Json::Null),
            ChangeKind::Moved { from, to } => (json!({"position": from}), json!({"position": to})),
        };
        let effect = change.is_buff().map(|is_buff| if is_buff { "buff" } else { "nerf" });
        let remark = effect.map(|effect| format!(" ({effect})")).unwrap_or_default();
        lines.push(format!("{}: {from} -> {to}{remark}", change.place).replace(char::is_control, " "));
        changes.push(json!({"path": change.place.to_string(), "from": from, "to": to, "effect": effect}));
    }
    lines.push(format!("Wrote {} (changes: {})", out.display(), changes.len()));
    Ok(Output::new(json!({"changes": changes}), lines.join("\n")))
}
