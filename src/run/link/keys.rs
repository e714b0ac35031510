//! Finds a link's keys in text, ignoring what chat apps and mail add around them.

use percent_encoding::percent_decode_str;

pub struct Keys<'a> {
    /// Those of the fragment first, since they win.
    pairs: Vec<(&'a str, &'a str)>,
    /// A last key that has no `=`.
    dangling: &'a str,
}

impl<'a> Keys<'a> {
    pub fn find(text: &'a str) -> Self {
        let text = text.trim();
        let text = text.lines().find(|line| line.contains("seed=") || line.contains("run=")).unwrap_or(text);
        let text = text
            .trim_end()
            .trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '\'', '"', '*', '`', '。']);
        let first_key = text.find('=').unwrap_or(text.len());
        let hash = text[..first_key].rfind('#').or_else(|| text.find('#'));
        let (before, fragment) = hash.map_or((text, ""), |hash| (&text[..hash], &text[hash + 1..]));
        let query = before.split_once('?').map_or(if hash.is_some() { "" } else { before }, |(path, query)| {
            if path.contains('=') { before } else { query }
        });

        let split = |part: &'a str| part.split(['&', '?', '#']).map(|pair| pair.strip_prefix("amp;").unwrap_or(pair));
        let mut pairs: Vec<(&str, &str)> = split(fragment).filter_map(|pair| pair.split_once('=')).collect();
        // A fragment with a seed is a whole link. Keys left in the query from another must not leak into it.
        let whole = pairs.iter().any(|&(key, _)| key == "seed");
        pairs.extend(
            split(query).filter_map(|pair| pair.split_once('=')).filter(|&(key, _)| !whole || !is_history(key)),
        );
        let last = split(if fragment.is_empty() { query } else { fragment }).next_back().unwrap_or_default();
        Self { pairs, dangling: if last.contains('=') { "" } else { last } }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let (_, value) = self.pairs.iter().find(|(known, _)| known.eq_ignore_ascii_case(key))?;
        Some(percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned())
    }

    /// A value that is one word, without whatever a sentence put after it.
    pub fn word(&self, key: &str) -> Option<String> {
        let value = self.get(key)?;
        let first = value
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .split(['"', '<', '>', ']', ')'])
            .next()
            .unwrap_or_default();
        let trimmed = first.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        Some(if trimmed.is_empty() { value.trim() } else { trimmed }.to_owned())
    }

    /// Whether the text stops in the middle of `key`.
    pub fn ends_in_part_of(&self, key: &str) -> bool {
        !self.dangling.is_empty() && key.starts_with(self.dangling)
    }
}

fn is_history(key: &str) -> bool {
    matches!(key, "run" | "at")
}
