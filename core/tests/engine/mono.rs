//! The exported C#, compiled and run by Mono.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use ballast_core::exchange::export::engine_files;
use ballast_core::param::Json;
use serde_json::json;

/// The folder of the compiled harness. The exported files are a library of their own, as they would be in a game.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("engine");
    fs::create_dir_all(&folder).unwrap();
    let sources: Vec<_> = engine_files().into_iter().filter(|file| file.name.ends_with(".cs")).collect();
    sources.iter().for_each(|file| fs::write(folder.join(&file.name), &file.text).unwrap());

    let compiler = || {
        let mut compiler = Command::new("mcs");
        // Unity 2019 reads C# 7.3, and a game may have overflow checks on.
        compiler.current_dir(&folder).args(["-langversion:6", "-warnaserror", "-checked+"]);
        compiler
    };
    output(compiler().args(["-target:library", "-out:Ballast.dll"]).args(sources.iter().map(|file| &file.name)));
    let harness =
        ["Harness.cs", "JsonReader.cs"].map(|name| format!("{}/tests/engine/{name}", env!("CARGO_MANIFEST_DIR")));
    output(compiler().args(["-r:Ballast.dll", "-out:Harness.exe"]).args(harness));
    folder
});

fn output(command: &mut Command) -> String {
    let output = command.output().expect("these tests need Mono's mcs and mono on PATH (Debian: mono-mcs)");
    let [text, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}\n{errors}");
    text
}

/// Gives the harness's answer to each job. `name` keeps tests that run at once apart.
pub(crate) fn run(name: &str, jobs: &[Json]) -> Vec<Json> {
    let file = BUILT.join(format!("{name}.json"));
    fs::write(&file, json!({"jobs": jobs}).to_string()).unwrap();
    let text = output(Command::new("mono").arg(BUILT.join("Harness.exe")).arg(file));
    let answers: Vec<Json> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers.len(), jobs.len());
    answers
}
