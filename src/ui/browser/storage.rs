//! Preferences that outlive a visit.

fn storage() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn load(key: &str) -> Option<String> {
    storage()?.get_item(&format!("ruinseed.{key}")).ok()?
}

pub fn save(key: &str, value: &str) {
    if let Some(storage) = storage() {
        // With storage full or denied, the preference lasts for this visit only.
        let _ = storage.set_item(&format!("ruinseed.{key}"), value);
    }
}
