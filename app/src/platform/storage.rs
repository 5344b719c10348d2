//! Records in IndexedDB. A workspace is one whose `project` is the text of a project file.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Error, Factory, ObjectStoreParams, TransactionMode};
use js_sys::{Object, Reflect};
use wasm_bindgen::JsValue;

const DATABASE: &str = "ballast";
const WORKSPACES: &str = "workspaces";
const PROJECT_FIELD: &str = "project";

/// The browser refused: its storage is blocked or full.
pub struct Unavailable;

impl From<Error> for Unavailable {
    fn from(_: Error) -> Self {
        Self
    }
}

#[derive(Clone)]
pub struct Storage(Rc<Database>);

impl Storage {
    /// All callers share one connection.
    pub async fn open() -> Result<Self, Unavailable> {
        thread_local!(static OPEN: RefCell<Option<Storage>> = const { RefCell::new(None) });
        if let Some(storage) = OPEN.with_borrow(Clone::clone) {
            return Ok(storage);
        }

        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        request.on_upgrade_needed(|event| {
            // Without the store, every later call fails and is reported.
            let _ = event
                .database()
                .and_then(|database| database.create_object_store(WORKSPACES, ObjectStoreParams::new()));
        });
        let storage = Self(Rc::new(request.await?));
        OPEN.set(Some(storage.clone()));
        Ok(storage)
    }

    pub async fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.read_record(key).await?.and_then(|record| record.get(PROJECT_FIELD).as_string()))
    }

    /// The write is under way when this returns, so it outlives a page that closes straight after.
    pub fn write(&self, key: &str, project: &str) -> impl Future<Output = Result<(), Unavailable>> + use<> {
        self.write_record(key, Some(&Record::default().with(PROJECT_FIELD, project)))
    }

    /// Keeps a copy of a text that could not be read, before anything replaces it.
    pub async fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        self.write(&format!("unreadable-{}", js_sys::Date::now()), text).await
    }

    pub async fn read_record(&self, key: &str) -> Result<Option<Record>, Unavailable> {
        let transaction = self.0.transaction(&[WORKSPACES], TransactionMode::ReadOnly)?;
        let record = transaction.object_store(WORKSPACES)?.get(JsValue::from(key))?.await?;
        Ok(record.map(|record| Record(record.into())))
    }

    /// With `None`, the key is removed.
    pub fn write_record(
        &self,
        key: &str,
        record: Option<&Record>,
    ) -> impl Future<Output = Result<(), Unavailable>> + use<> {
        let begin = || -> Result<_, Unavailable> {
            let transaction = self.0.transaction(&[WORKSPACES], TransactionMode::ReadWrite)?;
            let (store, key) = (transaction.object_store(WORKSPACES)?, JsValue::from(key));
            match record {
                Some(record) => _ = store.put(&record.0, Some(&key))?,
                None => _ = store.delete(key)?,
            }
            Ok(transaction.commit()?.into_future())
        };
        let begun = begin();
        async move { if begun?.await?.is_committed() { Ok(()) } else { Err(Unavailable) } }
    }
}

#[derive(Default)]
pub struct Record(Object);

impl Record {
    /// Undefined if there is no such field.
    pub fn get(&self, field: &str) -> JsValue {
        Reflect::get(&self.0, &field.into()).unwrap_or_default()
    }

    pub fn with(self, field: &str, value: impl Into<JsValue>) -> Self {
        // Setting a field of a plain object cannot fail.
        let _ = Reflect::set(&self.0, &field.into(), &value.into());
        self
    }
}
