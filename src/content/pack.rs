//! Many CSV files as one text: each is its name on a line and then its contents, with form feeds between.

use super::{Content, Editions, Fault, Faults, Frozen, Tables};

/// Beside the tables, the pack of `data/` lists the frozen editions' fingerprints under this name.
const EDITIONS: &str = "editions";
/// In place of all else, it says why the files could not be packed.
const FAULT: &str = "fault";

pub(super) fn files(pack: &str) -> impl Iterator<Item = (&str, &str)> {
    pack.split('\u{c}').filter_map(|section| section.split_once('\n'))
}

fn section<'a>(pack: &'a str, wanted: &str) -> &'a str {
    files(pack).find(|&(name, _)| name == wanted).map_or("", |(_, text)| text)
}

fn frozen(pack: &str) -> Vec<Frozen> {
    section(pack, EDITIONS)
        .split_whitespace()
        .map(|hex| Frozen { fingerprint: hex.to_owned().into(), files: Vec::new() })
        .collect()
}

impl Editions {
    /// `fetch` gives a frozen edition's pack, and is asked only when something needs that edition.
    ///
    /// # Errors
    /// Every fault in the packed tables.
    pub fn unpack(pack: &str, fetch: fn(u32) -> Option<String>) -> Result<Self, Faults> {
        let file = |wanted: &str| section(pack, wanted);
        if !file(FAULT).is_empty() {
            return Err([Fault { file: "data".into(), ..Fault::new("", file(FAULT).trim(), "Save the file again") }]
                .into_iter()
                .collect());
        }
        Ok(Self::new(frozen(pack), Tables::read(file))?.fetching_with(fetch))
    }

    /// As `unpack`, for a pack that has passed it before. Its warnings are not looked for.
    pub fn unpack_checked(pack: &str, fetch: fn(u32) -> Option<String>) -> Self {
        let newest = Content::index(Tables::read(|wanted| section(pack, wanted)), Vec::new()).compiled();
        Self::ending_in(frozen(pack), newest).fetching_with(fetch)
    }
}
