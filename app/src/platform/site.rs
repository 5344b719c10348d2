//! The site's own files: a team's project beside it, and the copy that lets it work offline.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, RequestCache, RequestInit, Response, ServiceWorkerRegistration};

/// The site comes with an empty one, so that looking for it is no error.
pub const PROJECT: &str = "project.ballast.json";
/// By the names that `index.html` gives them.
pub const STUDY_WORKER: &str = "study_worker";
pub const TABLE_WORKER: &str = "table_worker";
/// The first figures get the network to themselves for this many milliseconds.
const HEAD_START: u32 = 2_000;

/// The team's project file, if the site has one.
pub async fn project() -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(PROJECT, &options)).await.ok()?.into();
    let body = JsFuture::from(response.ok().then(|| response.array_buffer().ok())??).await.ok()?;
    Some(Uint8Array::new(&body).to_vec()).filter(|bytes| !bytes.is_empty())
}

/// The address of a worker's first file. `app/site` gives that its name, and links to it from the page.
pub fn worker_script(binary: &str) -> String {
    let link = document().query_selector(&format!("link[href^='{binary}-'][href$='_loader.js']")).ok().flatten();
    link.and_then(|link| link.get_attribute("href")).unwrap_or_default()
}

/// What tells this site from others that share its host, and so its store.
pub fn folder() -> String {
    address().trim_end_matches("index.html").into()
}

/// The address of the page, with neither query nor fragment.
pub fn address() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split(['?', '#']).next().unwrap_or_default().into()
}

/// Has the service worker keep every file of this release. A page that is not served securely has none.
pub async fn keep_for_offline() -> Result<(), JsValue> {
    let container = window().navigator().service_worker();
    if container.is_undefined() {
        return Ok(());
    }
    TimeoutFuture::new(HEAD_START).await;
    JsFuture::from(container.register("service-worker.js")).await?;
    let registration: ServiceWorkerRegistration = JsFuture::from(container.ready()?).await?.into();

    let links = document().query_selector_all("head link[href]")?;
    let named =
        (0..links.length()).filter_map(|index| links.item(index)?.unchecked_into::<Element>().get_attribute("href"));
    let message = Object::new();
    Reflect::set(&message, &"files".into(), &named.map(JsValue::from).collect::<Array>())?;
    registration.active().map_or(Ok(()), |worker| worker.post_message(&message))
}
