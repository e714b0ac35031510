//! The tables, which `www/tables.js` fetches beside the program.

use crate::content::Editions;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ruinseedTables, js_name = newest)]
    static NEWEST: js_sys::Promise;

    #[wasm_bindgen(js_namespace = ruinseedTables)]
    fn frozen(edition: u32) -> Option<String>;

    #[wasm_bindgen(js_namespace = ruinseedTables, js_name = isAsBuilt)]
    fn is_as_built() -> bool;
}

/// The page's script explains a failure to load, so that is thrown back to it.
pub fn once_installed(start: fn()) {
    spawn_local(async move {
        let pack =
            JsFuture::from(NEWEST.with(Clone::clone)).await.unwrap_or_else(|cause| wasm_bindgen::throw_val(cause));
        // The build has checked its own pack, and only the lab shows warnings.
        let (pack, is_checked) = (pack.as_string().unwrap_or_default(), cfg!(feature = "web") && is_as_built());
        match if is_checked { Ok(Editions::unpack_checked(&pack, frozen)) } else { Editions::unpack(&pack, frozen) } {
            Ok(editions) => editions.install(),
            Err(faults) => return show(&faults.to_string()),
        }
        start();
    });
}

/// In place of the loading message. The game shows them first, so the lab and its workers have no need to.
fn show(faults: &str) {
    if let Some(line) = web_sys::window().and_then(|window| window.document()?.get_element_by_id("loading-message")) {
        let _ = line.set_attribute("data-testid", "error");
        line.set_text_content(Some(&format!("The tables have faults.\n테이블에 오류가 있습니다.\n\n{faults}")));
    }
}

/// For the build: every fault in a pack, or nothing.
#[cfg(feature = "web")]
#[wasm_bindgen(js_name = checkTables)]
pub fn check_tables(pack: &str) -> String {
    Editions::unpack(pack, |_| None).err().map(|faults| faults.to_string()).unwrap_or_default()
}
