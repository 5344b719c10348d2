//! Files, and the clipboard.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlAnchorElement, HtmlCanvasElement};

use super::life::Life;
use crate::language::{t, tr};

pub enum ReadRefusal {
    TooLarge,
    /// The browser could not read it: a folder, or a file that is locked or gone.
    Unreadable,
}

impl ReadRefusal {
    pub fn message(&self, most_bytes: usize) -> String {
        match self {
            Self::TooLarge => tr!("file-too-large", megabytes = most_bytes >> 20),
            Self::Unreadable => t("file-unreadable"),
        }
    }
}

/// The reading starts at once, so that several can run side by side.
pub fn read(file: File, most_bytes: usize) -> impl Future<Output = Result<Vec<u8>, ReadRefusal>> {
    let reading =
        (file.size() <= most_bytes as f64).then(|| gloo::file::futures::read_as_bytes(&gloo::file::File::from(file)));
    async { reading.ok_or(ReadRefusal::TooLarge)?.await.map_err(|_| ReadRefusal::Unreadable) }
}

pub fn download_json(name: &str, text: &str) {
    download(name, text, "application/json");
}

/// The byte-order mark makes spreadsheets read it as UTF-8.
pub fn download_csv(name: &str, text: &str) {
    download(name, &format!("\u{feff}{text}"), "text/csv");
}

/// A browser adds an extension of its own to a name that does not match the media type, unless the type is this.
pub fn download_text(name: &str, text: &str) {
    download_bytes(name, text.as_bytes());
}

pub fn download_bytes(name: &str, bytes: &[u8]) {
    offer(name, Blob::new_with_options(bytes, Some("application/octet-stream")));
}

pub fn download_png(name: &str, picture: &HtmlCanvasElement) -> Option<()> {
    let name = name.to_owned();
    let encoded = Closure::once_into_js(move |blob: Option<web_sys::Blob>| {
        blob.into_iter().for_each(|blob| offer(&name, blob.into()))
    });
    picture.to_blob(encoded.unchecked_ref()).ok()
}

/// Puts text on the clipboard, and says whether that worked. The browser is asked at once, within the click.
pub fn copy_text(text: &str) -> impl Future<Output = bool> + use<> {
    // A page that is not served securely has no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let writing = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(text)));
    async move { async { writing?.await.ok() }.await.is_some() }
}

fn download(name: &str, text: &str, media_type: &str) {
    offer(name, Blob::new_with_options(text, Some(media_type)));
}

fn offer(name: &str, blob: Blob) {
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(blob);
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The browser fetches the address some time after the click.
    Life::of_app().after(60_000, move || drop(url));
}
