//! Work that is stored as it changes, so that a reload loses nothing.

use crate::ui::browser::storage;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::Deref;

pub struct Kept<T> {
    key: &'static str,
    value: T,
    pub is_stored: bool,
}

impl<T: Default + Serialize + DeserializeOwned> Kept<T> {
    pub fn load(key: &'static str) -> Self {
        let mut kept = Self { key, value: T::default(), is_stored: true };
        kept.catch_up();
        kept
    }

    /// Takes in what other tabs have stored.
    pub fn catch_up(&mut self) {
        if let Some(stored) =
            storage::load(self.key).filter(|_| self.is_stored).and_then(|text| serde_json::from_str(&text).ok())
        {
            self.value = stored;
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.catch_up();
        change(&mut self.value);
        self.is_stored = serde_json::to_string(&self.value).is_ok_and(|text| storage::save(self.key, &text).is_ok());
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
