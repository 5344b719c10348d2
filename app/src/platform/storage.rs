//! Records in IndexedDB, by key. `session/library` says which there are.

use std::cell::RefCell;
use std::rc::Rc;

use ballast_workers::{call, of_navigator};
use idb::{Database, DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransaction;

const DATABASE: &str = "ballast";
const WORKSPACES: &str = "workspaces";
const TEXT_FIELD: &str = "text";

/// The browser refused: its storage is blocked or full.
pub struct StorageRefusal;

impl From<Error> for StorageRefusal {
    fn from(_: Error) -> Self {
        Self
    }
}

thread_local! {
    static OPEN: RefCell<Option<Storage>> = const { RefCell::new(None) };
    static WHEN_CLEARED: RefCell<Box<dyn Fn()>> = RefCell::new(Box::new(|| ()));
}

/// Calls `heard` whenever the site's data is cleared under the open page. The next [`Storage::open`] connects anew.
pub fn when_cleared(heard: impl Fn() + 'static) {
    WHEN_CLEARED.set(Box::new(heard));
}

fn disconnect() {
    if let Some(storage) = OPEN.take() {
        storage.0.close();
        WHEN_CLEARED.with_borrow(|heard| heard());
    }
}

/// Asks the browser never to delete the store by itself, and says whether it has agreed.
pub async fn ask_to_persist() -> bool {
    call(&of_navigator("storage"), "persist", &[]).await.is_ok_and(|answer| answer.is_truthy())
}

#[derive(Clone)]
pub struct Storage(Rc<Database>);

impl Storage {
    /// All callers share one connection.
    pub async fn open() -> Result<Self, StorageRefusal> {
        if let Ok(storage) = Self::present() {
            return Ok(storage);
        }

        let mut request = Factory::new()?.open(DATABASE, Some(1))?;
        request.on_upgrade_needed(|event| {
            // Without the store, every later call fails and is reported.
            let _ = event
                .database()
                .and_then(|database| database.create_object_store(WORKSPACES, ObjectStoreParams::new()));
        });
        let mut database = request.await?;
        // Another caller may have connected meanwhile.
        if let Ok(storage) = Self::present() {
            database.close();
            return Ok(storage);
        }
        database.on_close(|_| disconnect());
        database.on_version_change(|_| disconnect());
        database.forget_callbacks();
        let storage = Self(Rc::new(database));
        OPEN.set(Some(storage.clone()));
        Ok(storage)
    }

    /// The connection, once it is open, for a write that cannot wait.
    pub fn present() -> Result<Self, StorageRefusal> {
        OPEN.with_borrow(Clone::clone).ok_or(StorageRefusal)
    }

    pub async fn read(&self, key: &str) -> Result<Option<String>, StorageRefusal> {
        Ok(self.read_record(key).await?.and_then(|record| record.text()))
    }

    pub async fn read_record(&self, key: &str) -> Result<Option<Record>, StorageRefusal> {
        let record = self.store(TransactionMode::ReadOnly)?.get(JsValue::from(key))?.await?;
        Ok(record.map(|record| Record(record.into())))
    }

    /// The rest of each key that starts with `prefix`, in order.
    pub async fn names(&self, prefix: &str) -> Result<Vec<String>, StorageRefusal> {
        names(&self.store(TransactionMode::ReadOnly)?, prefix).await
    }

    /// The same, each with its record.
    pub async fn records(&self, prefix: &str) -> Result<Vec<(String, Record)>, StorageRefusal> {
        let store = self.store(TransactionMode::ReadOnly)?;
        let records = store.get_all(Some(starting_with(prefix)?.into()), None)?.into_future();
        let (names, records) = (names(&store, prefix).await?, records.await?);
        Ok(names.into_iter().zip(records.into_iter().map(|record| Record(record.into()))).collect())
    }

    pub fn write(&self, key: &str, text: &str) -> impl Future<Output = Result<(), StorageRefusal>> + use<> {
        self.change(vec![Step::Put(key.into(), Record::of_text(text))])
    }

    /// Takes all the steps or none. They are under way when this returns, so they outlive a page that closes straight
    /// after.
    pub fn change(&self, steps: Vec<Step>) -> impl Future<Output = Result<(), StorageRefusal>> + use<> {
        let begun = self.store(TransactionMode::ReadWrite).and_then(|store| {
            if let Err(error) = steps.iter().try_for_each(|step| step.take(&store)) {
                store.transaction().abort()?;
                return Err(error.into());
            }
            let transaction = IdbTransaction::from(store.transaction().commit()?);
            Ok(JsFuture::from(Promise::new(&mut |resolve, reject| {
                transaction.set_oncomplete(Some(&resolve));
                transaction.set_onabort(Some(&reject));
            })))
        });
        async move { begun?.await.map(drop).map_err(|_| StorageRefusal) }
    }

    fn store(&self, mode: TransactionMode) -> Result<ObjectStore, StorageRefusal> {
        Ok(self.0.transaction(&[WORKSPACES], mode)?.object_store(WORKSPACES)?)
    }
}

fn starting_with(prefix: &str) -> Result<KeyRange, Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
}

async fn names(store: &ObjectStore, prefix: &str) -> Result<Vec<String>, StorageRefusal> {
    let keys = store.get_all_keys(Some(starting_with(prefix)?.into()), None)?.await?;
    Ok(keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned())).collect())
}

pub enum Step {
    Put(String, Record),
    /// Fails if the key is there already.
    Claim(String),
    Remove(String),
    /// Every key that starts so.
    RemoveAll(String),
}

impl Step {
    fn take(&self, store: &ObjectStore) -> Result<(), Error> {
        match self {
            Self::Put(key, record) => store.put(&record.0, Some(&key.into())).map(drop),
            Self::Claim(key) => store.add(&Object::new(), Some(&key.into())).map(drop),
            Self::Remove(key) => store.delete(JsValue::from(key)).map(drop),
            Self::RemoveAll(prefix) => store.delete(starting_with(prefix)?).map(drop),
        }
    }
}

#[derive(Default)]
pub struct Record(Object);

impl Record {
    pub fn of_text(text: &str) -> Self {
        Self::default().with(TEXT_FIELD, text)
    }

    pub fn text(&self) -> Option<String> {
        self.get(TEXT_FIELD).as_string()
    }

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
