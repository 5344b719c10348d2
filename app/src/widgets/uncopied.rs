//! Text that the browser kept off the clipboard, as it does in another site's frame.

use leptos::prelude::*;

use super::controls::Dialog;
use crate::language::t;
use crate::platform::files::download_text;
use crate::session::use_session;

#[component]
pub fn Uncopied() -> impl IntoView {
    let uncopied = use_session().uncopied;
    let dialog = move |text: String| {
        let file = text.clone();
        let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
        view! {
            <Dialog title=t("uncopied") close=move |()| uncopied.set(None)>
                <div class="task uncopied">
                    <p>{t("uncopied.help")}</p>
                    <textarea
                        readonly
                        autofocus
                        rows="10"
                        aria-label=t("uncopied")
                        prop:value=text
                        on:focus=select_all
                    ></textarea>
                </div>
                <footer>
                    <button class="primary" on:click=move |_| download_text("ballast.txt", &file)>
                        {t("download")}
                    </button>
                </footer>
            </Dialog>
        }
    };
    view! { <For each=move || uncopied.get() key=Clone::clone children=dialog /> }
}
