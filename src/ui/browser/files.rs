//! Files in and out.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, Url};

/// Offers text as a download. A chat app's browser may ignore that without a word, so callers show the text too.
pub fn download(name: &str, media_type: &str, text: &str) {
    let offer = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
            &Array::of1(&text.into()),
            &options,
        )?)?;
        let anchor: HtmlElement = gloo::utils::document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &url)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    };
    let _ = offer();
}

/// Reads the files chosen in an input: each one's name, and its bytes up to one past `limit`, or `None` if it is unreadable.
pub fn read_chosen(event: &Event, limit: usize, then: impl FnOnce(Vec<(String, Option<Vec<u8>>)>) + 'static) {
    let Some(input) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else { return };
    let files: Vec<_> =
        input.files().iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect();
    // Choosing the same file again must count as a change.
    input.set_value("");
    wasm_bindgen_futures::spawn_local(async move {
        let mut read = Vec::new();
        for file in files {
            let Ok(head) = file.slice_with_i32_and_i32(0, limit as i32 + 1) else { continue };
            let buffer = JsFuture::from(head.array_buffer()).await.ok();
            read.push((file.name(), buffer.map(|buffer| Uint8Array::new(&buffer).to_vec())));
        }
        if !read.is_empty() {
            then(read);
        }
    });
}
