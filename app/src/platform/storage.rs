//! Stored workspaces, in IndexedDB. A record is an object whose `project` is the text of a project file.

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
    pub async fn open() -> Result<Self, Unavailable> {
        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        request.on_upgrade_needed(|event| {
            // Without the store, every later call fails and is reported.
            let _ = event
                .database()
                .and_then(|database| database.create_object_store(WORKSPACES, ObjectStoreParams::new()));
        });
        Ok(Self(Rc::new(request.await?)))
    }

    pub async fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        let transaction = self.0.transaction(&[WORKSPACES], TransactionMode::ReadOnly)?;
        let record = transaction.object_store(WORKSPACES)?.get(JsValue::from(key))?.await?;
        Ok(record.and_then(|record| Reflect::get(&record, &PROJECT_FIELD.into()).ok()?.as_string()))
    }

    /// The write is under way when this returns, so it outlives a page that closes straight after.
    pub fn write(&self, key: &str, project: &str) -> impl Future<Output = Result<(), Unavailable>> + use<> {
        let begin = || -> Result<_, Unavailable> {
            let record = Object::new();
            Reflect::set(&record, &PROJECT_FIELD.into(), &project.into()).map_err(|_| Unavailable)?;
            let transaction = self.0.transaction(&[WORKSPACES], TransactionMode::ReadWrite)?;
            transaction.object_store(WORKSPACES)?.put(&record, Some(&key.into()))?;
            Ok(transaction.commit()?.into_future())
        };
        let begun = begin();
        async move { if begun?.await?.is_committed() { Ok(()) } else { Err(Unavailable) } }
    }
}
