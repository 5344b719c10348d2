//! A file or a folder on the designer's disk, where the browser lets a page write to one.

use ballast_workers::call;
use gloo::utils::window;
use js_sys::{Array, JSON, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DataTransferItem;

use super::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskRefusal {
    /// The designer closed the picker, or did not allow the writing.
    Declined,
    Gone,
    /// Another program has it open, it is read-only, or the disk is full.
    Locked,
}

impl From<JsValue> for DiskRefusal {
    fn from(error: JsValue) -> Self {
        match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
            Some("AbortError" | "NotAllowedError" | "SecurityError") => Self::Declined,
            Some("NotFoundError") => Self::Gone,
            _ => Self::Locked,
        }
    }
}

const READ_AND_WRITE: &str = r#"{"mode": "readwrite"}"#;

/// A page within another site's frame, as on itch.io, has the pickers but may not open them.
fn has_picker(name: &str) -> bool {
    let is_framed = window().top().ok().flatten().is_some_and(|top| top.location().origin().is_err());
    !is_framed && Reflect::get(&window(), &name.into()).is_ok_and(|picker| picker.is_function())
}

async fn ask_leave(handle: &JsValue) -> Result<(), DiskRefusal> {
    let leave = call(handle, "requestPermission", &[&JSON::parse(READ_AND_WRITE)?]).await?;
    if leave.as_string().as_deref() == Some("granted") { Ok(()) } else { Err(DiskRefusal::Declined) }
}

/// A `FileSystemFileHandle`. It can be stored in IndexedDB.
#[derive(Clone)]
pub struct Handle(pub JsValue);

impl Handle {
    pub fn is_supported() -> bool {
        has_picker("showOpenFilePicker")
    }

    pub(super) fn of_item(item: &DataTransferItem) -> impl Future<Output = Option<Self>> + use<> {
        let asked = call(item, "getAsFileSystemHandle", &[]);
        async move { asked.await.ok().filter(JsValue::is_object).map(Self) }
    }

    pub async fn pick() -> Result<Self, DiskRefusal> {
        Ok(Self(Array::from(&call(&window(), "showOpenFilePicker", &[]).await?).get(0)))
    }

    /// Asks for leave to write as well, so that the designer is asked once.
    pub async fn read(&self, most_bytes: usize) -> Result<Vec<u8>, DiskRefusal> {
        ask_leave(&self.0).await?;
        self.content(most_bytes).await
    }

    async fn content(&self, most_bytes: usize) -> Result<Vec<u8>, DiskRefusal> {
        let file = call(&self.0, "getFile", &[]).await?.unchecked_into();
        files::read(file, most_bytes).await.map_err(|_| DiskRefusal::Locked)
    }

    /// The browser writes beside the file and then swaps the two, so a failure leaves it whole.
    pub async fn write(&self, bytes: &[u8]) -> Result<(), DiskRefusal> {
        let stream = call(&self.0, "createWritable", &[]).await?;
        call(&stream, "write", &[&Uint8Array::from(bytes)]).await?;
        call(&stream, "close", &[]).await?;
        Ok(())
    }
}

/// A `FileSystemDirectoryHandle`. It can be stored in IndexedDB.
#[derive(Clone)]
pub struct Folder(pub JsValue);

impl Folder {
    pub fn is_supported() -> bool {
        has_picker("showDirectoryPicker")
    }

    pub async fn pick() -> Result<Self, DiskRefusal> {
        Ok(Self(call(&window(), "showDirectoryPicker", &[&JSON::parse(READ_AND_WRITE)?]).await?))
    }

    pub fn name(&self) -> String {
        Reflect::get(&self.0, &"name".into()).ok().and_then(|name| name.as_string()).unwrap_or_default()
    }

    /// `None` if there is no such file.
    pub async fn read(&self, path: &str, most_bytes: usize) -> Result<Option<Vec<u8>>, DiskRefusal> {
        match self.file(path, "{}").await {
            Err(DiskRefusal::Gone) => Ok(None),
            file => file?.content(most_bytes).await.map(Some),
        }
    }

    /// Makes or replaces a file.
    pub async fn write(&self, path: &str, bytes: &[u8]) -> Result<(), DiskRefusal> {
        self.file(path, r#"{"create": true}"#).await?.write(bytes).await
    }

    /// The `path` may lead through folders.
    async fn file(&self, path: &str, options: &str) -> Result<Handle, DiskRefusal> {
        ask_leave(&self.0).await?;
        let (options, mut place, mut parts) = (JSON::parse(options)?, self.0.clone(), path.split('/').peekable());
        while let Some(part) = parts.next() {
            let method = if parts.peek().is_some() { "getDirectoryHandle" } else { "getFileHandle" };
            place = call(&place, method, &[&part.into(), &options]).await?;
        }
        Ok(Handle(place))
    }
}
