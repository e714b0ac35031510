//! libFuzzer on the reader that `$RUINSEED_READER` names. `./dev fuzz` builds and runs it.

#![no_main]

#[path = "mod.rs"]
mod readers;

use readers::{READERS, Reader};
use std::sync::LazyLock;

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = std::env::var("RUINSEED_READER").unwrap_or_default();
    READERS.iter().find(|reader| reader.name == name).expect("RUINSEED_READER is links, briefs or tables")
});

/// The corpus is the first argument.
fn sow() {
    let corpus = std::path::PathBuf::from(std::env::args().nth(1).expect("a folder for the corpus"));
    for (number, sample) in (READER.samples)().into_iter().enumerate() {
        std::fs::write(corpus.join(format!("sample-{number}")), sample).expect("the corpus can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |input: &[u8]| {
    if let Some((&form, bytes)) = input.split_first() {
        (READER.read)(form, bytes);
    }
});
