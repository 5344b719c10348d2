//! The files and folders that a designer picks or drops.

use std::pin::Pin;

use gloo::utils::document;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry, HtmlInputElement,
};

use super::disk::Handle;
use super::life::Life;

#[derive(Default)]
pub struct Chosen {
    files: Vec<File>,
    folders: Vec<FileSystemDirectoryEntry>,
    is_picked_folder: bool,
    /// That of the first file that was dropped.
    handle: Option<Pin<Box<dyn Future<Output = Option<Handle>>>>>,
}

fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

impl Chosen {
    /// A transfer can be read only while its event lasts.
    pub fn of_transfer(data: &DataTransfer) -> Self {
        let (items, mut chosen) = (data.items(), Self::default());
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            match item.webkit_get_as_entry().ok().flatten().filter(FileSystemEntry::is_directory) {
                Some(folder) => chosen.folders.push(folder.unchecked_into()),
                None => {
                    chosen.files.extend(item.get_as_file().ok().flatten());
                    if item.kind() == "file" {
                        chosen.handle.get_or_insert_with(|| Box::pin(Handle::of_item(&item)));
                    }
                }
            }
        }
        chosen
    }

    pub async fn handle(&mut self) -> Option<Handle> {
        self.handle.take()?.await
    }

    pub fn is_one_file(&self) -> bool {
        self.files.len() == 1 && self.folders.is_empty() && !self.is_picked_folder
    }

    /// The files by their paths: those chosen, and those within a chosen folder that are wanted. A folder's path ends
    /// in a slash.
    pub async fn files(&self, is_wanted: fn(&str) -> bool) -> Vec<(String, File)> {
        let chosen = self.files.iter().map(|file| {
            let path = Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
            (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file.clone())
        });
        let mut files: Vec<_> = chosen.filter(|(path, _)| !path.contains('/') || is_wanted(path)).collect();

        let (mut folders, mut opening) = (self.folders.clone(), Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in entries(&folder).await {
                let path = entry.full_path().trim_start_matches('/').to_owned();
                if entry.is_directory() {
                    folders.extend(is_wanted(&format!("{path}/")).then(|| entry.unchecked_into()));
                } else if is_wanted(&path) {
                    let entry: FileSystemFileEntry = entry.unchecked_into();
                    let file =
                        Promise::new(&mut |resolve, reject| entry.file_with_callback_and_callback(&resolve, &reject));
                    opening.push((path, JsFuture::from(file)));
                }
            }
        }
        for (path, file) in opening {
            files.extend(file.await.ok().map(|file| (path, File::unchecked_from_js(file))));
        }
        files
    }
}

/// A reader gives a folder's entries a few at a time.
async fn entries(folder: &FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let (reader, mut entries) = (folder.create_reader(), Vec::new());
    loop {
        let batch = Promise::new(&mut |resolve, reject| {
            if let Err(error) = reader.read_entries_with_callback_and_callback(&resolve, &reject) {
                let _ = reject.call1(&reject, &error);
            }
        });
        match JsFuture::from(batch).await.map(Array::unchecked_from_js) {
            Ok(batch) if batch.length() > 0 => entries.extend(batch.iter().map(FileSystemEntry::unchecked_from_js)),
            _ => return entries,
        }
    }
}

/// Opens the system's picker, for files with the extensions in `accept`.
pub fn pick_files(accept: &str, done: impl FnOnce(Chosen) + 'static) {
    pick(&[("accept", accept), ("multiple", "")], move |files| done(Chosen { files, ..Chosen::default() }));
}

pub fn pick_folder(done: impl FnOnce(Chosen) + 'static) {
    pick(&[("webkitdirectory", "")], move |files| done(Chosen { files, is_picked_folder: true, ..Chosen::default() }));
}

fn pick(attributes: &[(&str, &str)], done: impl FnOnce(Vec<File>) + 'static) {
    let Ok(input) = document().create_element("input").map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    input.set_type("file");
    attributes.iter().for_each(|(name, value)| _ = input.set_attribute(name, value));

    let picked = JsFuture::from(Promise::new(&mut |resolve, _| input.set_onchange(Some(&resolve))));
    let source = input.clone();
    Life::here().finish(picked, move |_| {
        if let files @ [_, ..] = &listed(source.files())[..] {
            done(files.to_vec());
        }
    });
    input.click();
}
