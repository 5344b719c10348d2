//! Word between the tabs of one browser that something stored has changed.

use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;

use super::life::Life;

thread_local!(static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("ballast").ok());

/// Word that is lost costs no work, since a write checks for itself.
pub fn announce() {
    CHANNEL.with(|channel| channel.iter().for_each(|channel| _ = channel.post_message(&JsValue::NULL)));
}

/// A tab does not hear its own word.
pub fn listen(life: Life, heard: impl Fn() + 'static) {
    CHANNEL.with(|channel| channel.as_ref().map(|channel| life.listen(channel, "message", move |_| heard())));
}
