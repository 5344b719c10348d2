//! Files in and out of the browser.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlAnchorElement, HtmlInputElement};

pub enum ReadError {
    TooLarge,
    /// The browser could not read it: a folder, or a file that is locked or gone.
    Unreadable,
}

pub async fn read(file: File, most_bytes: usize) -> Result<Vec<u8>, ReadError> {
    if file.size() > most_bytes as f64 {
        return Err(ReadError::TooLarge);
    }
    gloo::file::futures::read_as_bytes(&gloo::file::File::from(file)).await.map_err(|_| ReadError::Unreadable)
}

/// Opens the system's file picker, for files with the extensions in `accept`.
pub fn pick(accept: &str, chosen: impl FnOnce(File) + 'static) {
    let Ok(input) = document().create_element("input").map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    input.set_type("file");
    input.set_accept(accept);

    let source = input.clone();
    let listener = EventListener::once(&input, "change", move |_| {
        if let Some(file) = source.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
    });
    listener.forget();
    input.click();
}

pub fn download_json(name: &str, text: &str) {
    download(name, text, "application/json");
}

/// The byte-order mark makes spreadsheets read it as UTF-8.
pub fn download_csv(name: &str, text: &str) {
    download(name, &format!("\u{feff}{text}"), "text/csv");
}

fn download(name: &str, text: &str, media_type: &str) {
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The browser fetches the address some time after the click.
    Timeout::new(60_000, move || drop(url)).forget();
}
