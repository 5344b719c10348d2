//! Puts the hash of each worker file's content into its name, as Trunk does for every other file, and links to it from
//! the page. A cache can then never pair a page with another release's worker.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOADER: &str = "_loader.js";

fn main() -> io::Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or(io::Error::other("only Trunk runs this"))?);
    let mut names = fs::read_dir(&site)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.sort();

    let mut links = String::new();
    for worker in names.iter().filter_map(|name| name.to_str()?.strip_suffix(LOADER)) {
        // Each of these names the one before it.
        let mut last: Option<(String, String)> = None;
        for ending in ["_bg.wasm", ".js", LOADER] {
            let name = format!("{worker}{ending}");
            if let Some((old, new)) = &last {
                replace(&site.join(&name), old, new)?;
            }
            let mut hasher = DefaultHasher::new();
            hasher.write(&fs::read(site.join(&name))?);
            let hashed = format!("{worker}-{:016x}{ending}", hasher.finish());
            fs::rename(site.join(&name), site.join(&hashed))?;
            // Browsers fetch nothing for a relation that they do not know.
            links += &format!(r#"<link rel="x-worker" href="{hashed}">"#);
            last = Some((name, hashed));
        }
    }
    replace(&site.join("index.html"), "</head>", &format!("{links}</head>"))
}

fn replace(file: &Path, old: &str, new: &str) -> io::Result<()> {
    let text = fs::read_to_string(file)?;
    if !text.contains(old) {
        return Err(io::Error::other(format!("{} does not hold {old}", file.display())));
    }
    fs::write(file, text.replace(old, new))
}
