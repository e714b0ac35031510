//! The one reader of links in text: an address, a pasted message, a chat export or a mail.

use super::keys::Keys;
use crate::content::Choice;
use crate::rules::{Mode, Options};
use percent_encoding::percent_decode_str;

/// How much of the words before a link is kept, to tell who sent it.
const CONTEXT_CHARS: usize = 60;
/// A mail filter wraps an address in its own, and another may wrap that.
const MOST_WRAPPERS: usize = 3;
/// How far a seed with spaces in it, or the site's address before a link, is followed.
const REACH: usize = 2000;
/// What JSON and HTML write for the characters of a link.
const ESCAPES: [(&str, &str); 7] = [
    ("\\u0026", "&"),
    ("\\u003d", "="),
    ("\\u003D", "="),
    ("\\/", "/"),
    ("&amp;", "&"),
    ("&#38;", "&"),
    ("&#x26;", "&"),
];
/// The same for a mail's source, which also breaks long lines.
const MAIL_ESCAPES: [(&str, &str); 3] = [("=\r\n", ""), ("=\n", ""), ("=3D", "=")];

/// A link as it was written, which may not open.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct WrittenLink {
    /// From 1.
    pub line: usize,
    /// The words between it and the link before it on its line.
    pub context: String,
    /// Its query and fragment.
    pub keys: String,
    /// An ellipsis follows it, as where a chat app shortens a long one.
    pub is_shortened: bool,
    /// Who sent it and what they wrote beside it, where a chat says so.
    pub sender: Option<String>,
    pub comment: String,
}

impl WrittenLink {
    /// Whether it is this game's, and not another site's `?seed=` or a remark such as "try seed=123".
    pub fn is_ours(&self) -> bool {
        let keys = Keys::read(&self.keys);
        let has_mode = keys.word("mode").is_some_and(|mode| Mode::from_word(&mode.to_lowercase()).is_some());
        let has_run = keys.get("run").is_some() && (keys.get("v").is_some() || self.keys.starts_with('#'));
        let is_daily = keys.get("daily").is_some() && self.keys.contains('#');
        keys.has_seed_in_fragment() || is_daily || has_run || has_mode && keys.get("seed").is_some()
    }
}

/// Whether text is meant as a link or an address, and so is never a seed.
pub fn looks_like_a_link(text: &str) -> bool {
    let lower = text.trim().to_ascii_lowercase();
    lower.contains("://")
        || lower.starts_with("www.")
        || ["seed=", "seed%3d", "#daily="].iter().any(|key| lower.contains(key))
}

/// Everything in `text` that has a seed or a payload, in order.
pub fn find_links(text: &str) -> Vec<WrittenLink> {
    let is_mail_source = ["&mode=3D", "&v=3D", "&run=3D", "quoted-printable"].iter().any(|sign| text.contains(sign));
    let escapes = MAIL_ESCAPES.iter().filter(|_| is_mail_source).chain(&ESCAPES);
    let text = escapes.fold(text.to_owned(), |text, (written, meant)| text.replace(written, meant));
    let (mut found, mut line, mut passed) = (Vec::new(), 1, 0);
    while let Some(anchor) = next_anchor(&text[passed..]).map(|anchor| passed + anchor) {
        let start = passed + start_of_address(&text[passed..anchor]);
        line += text[passed..start].matches('\n').count();
        let before = text[passed..start].rsplit('\n').next().unwrap_or_default();
        let (keys, length) = read_address(&text[start..], anchor - start, 0);
        let after = text[start + length..].trim_start_matches('&');
        let rest = after.trim_start_matches(['…', '.']);
        // A label that repeats a link, in Markdown or Slack, is often shortened.
        let is_label = rest.starts_with("](") || before.ends_with('|') && rest.starts_with('>');
        if !is_label {
            let context = before.trim_start_matches([' ', '>', ')', ',', '.']).trim_end_matches([' ', '<', '(']).trim();
            let is_shortened = after.starts_with('…') || after.starts_with("...") || keys.ends_with("%E2%80%A6");
            found.push(WrittenLink {
                line,
                context: context.chars().take(CONTEXT_CHARS).collect(),
                keys,
                is_shortened,
                sender: None,
                comment: String::new(),
            });
        }
        line += text[start..start + length].matches('\n').count();
        passed = start + length;
    }
    found
}

fn starts_with_key(text: &[u8], key: &str) -> bool {
    text.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key.as_bytes()))
}

/// Where the first `seed`, `daily` or `run` key is, as it is written or percent-encoded.
fn next_anchor(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).find(|&at| {
        let (before, rest) = bytes.split_at(at);
        let follows_escape = before.len() >= 3 && before[before.len() - 3] == b'%' || before.ends_with(b"\\n");
        let starts_a_word = || follows_escape || !before.last().is_some_and(|&last| is_word_byte(last));
        match rest[0].to_ascii_lowercase() {
            b's' if starts_with_key(rest, "seed=") => starts_a_word(),
            b's' => starts_with_key(rest, "seed%3d") || starts_with_key(rest, "seed%25"),
            b'd' => starts_with_key(rest, "daily=") && before.last().is_none_or(|last| b"#&?".contains(last)),
            b'r' => starts_with_key(rest, "run=") && before.last().is_none_or(|last| b"#&?".contains(last)),
            _ => false,
        }
    })
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Where the address begins that `before` ends in.
fn start_of_address(before: &str) -> usize {
    let is_outside = |letter: char| !letter.is_ascii_graphic() || "<>()[]\"'`|,*\\".contains(letter);
    let word = before.rsplit(is_outside).next().unwrap_or_default();
    let word = if before[..before.len() - word.len()].ends_with('\\') { word.get(1..).unwrap_or(word) } else { word };
    let scheme = word.find("https://").or(word.find("http://")).unwrap_or(0);
    before.len() - (word.len() - scheme).min(REACH)
}

/// The keys of the address that `text` starts with, and its length.
fn read_address(text: &str, anchor: usize, wrappers: usize) -> (String, usize) {
    let head = &text[..anchor];
    let first_key = head.find(['?', '#']).or(head.find('=').map(|_| 0)).unwrap_or(anchor);
    let encoded_end =
        anchor + text[anchor..].find(|letter| letter == '&' || ends_a_word(letter)).unwrap_or(text.len() - anchor);
    let encoded = &text[..encoded_end];
    let is_partly_encoded =
        !text[encoded_end..].starts_with('&') && encoded.to_ascii_lowercase().contains("%26mode%3d");
    if (!encoded[anchor..].contains('=') || is_partly_encoded) && wrappers < MOST_WRAPPERS {
        let decoded = percent_decode_str(&encoded[head.rfind('=').map_or(0, |at| at + 1)..]).decode_utf8_lossy();
        let inner = next_anchor(&decoded).map(|anchor| read_address(&decoded, anchor, wrappers + 1).0);
        return (inner.unwrap_or_default(), encoded_end);
    }
    let start = if head.ends_with("%23") { anchor } else { first_key };
    let end = (start + length_of_keys(&text[start..])).max(anchor + 1);
    let mark = if head.ends_with("%23") { "#" } else { "" };
    let keys = format!("{mark}{}", &text[start..end]);
    match rejoin(&keys, &text[end..]) {
        Some((whole, more)) => (whole, end + more),
        None => (keys, end),
    }
}

fn ends_a_word(letter: char) -> bool {
    letter.is_whitespace() || "<>\"`|\\…".contains(letter)
}

fn is_known_key(key: &str) -> bool {
    ["mode", "v", "at", "ms", "run", "lang", "daily", "with"]
        .iter()
        .chain(&Options::KEYS)
        .any(|known| known.eq_ignore_ascii_case(key))
}

/// How much of `text` is keys and their values.
fn length_of_keys(text: &str) -> usize {
    let mut at = usize::from(text.starts_with(['?', '#']));
    loop {
        let key_end = at + text[at..].bytes().take_while(|&byte| is_word_byte(byte) || byte == b'-').count();
        let mut end = key_end;
        if let Some(value) = text[key_end..].strip_prefix('=') {
            end += 1 + length_of_value(&text[at..key_end], value);
        }
        if !text[end..].starts_with(['&', '?', '#']) {
            // `&gt;` and the like close a link in HTML.
            return if end == key_end && (end == at || text[end..].starts_with(';')) {
                at.saturating_sub(1)
            } else {
                end
            };
        }
        at = end + 1;
    }
}

fn length_of_value(key: &str, value: &str) -> usize {
    let until = |is_end: &dyn Fn(char) -> bool| value.find(is_end).unwrap_or(value.len());
    let word = until(&|letter| !letter.is_ascii_alphanumeric() && !"_-+%".contains(letter));
    if is_known_key(key) && word > 0 {
        // Another address may follow with nothing between.
        let scheme = ["https", "http"].into_iter().find(|scheme| value[..word].ends_with(scheme));
        return word - scheme.filter(|_| value[word..].starts_with("://")).map_or(0, str::len);
    }
    let near = &value[..value.floor_char_boundary(REACH)];
    let spaced = near.split(['&', '#', '\n']).next().unwrap_or_default();
    let next_key = near[spaced.len()..].strip_prefix('&').and_then(|rest| rest.split_once('=')).map(|(key, _)| key);
    if next_key.is_some_and(is_known_key) && !spaced.contains(['=', '\\']) && !spaced.contains("://") {
        return spaced.len();
    }
    let free = &value[..until(&|letter| ends_a_word(letter) || "&?#".contains(letter))];
    if value[free.len()..].starts_with(['&', '#']) {
        return free.len();
    }
    let free = free.split("](").next().unwrap_or(free);
    free.trim_end_matches(['.', ',', ';', ':', '!', ')', ']', '}', '\'', '*', '。']).len()
}

/// The link with the lines that a mail program broke off it, and their length, if its checksum then holds.
fn rejoin(keys: &str, after: &str) -> Option<(String, usize)> {
    if !after.trim_start_matches([' ', '\r']).starts_with('\n') || super::checksum_holds(keys) {
        return None;
    }
    let (mut joined, mut ends, mut passed) = (keys.to_owned(), Vec::new(), after.find('\n')? + 1);
    for line in after[passed..].split_inclusive('\n') {
        let unquoted = line.trim_start_matches([' ', '\t', '>']);
        let length = unquoted.bytes().take_while(|&byte| is_word_byte(byte) || b"&=%-".contains(&byte)).count();
        if length == 0 || unquoted[..length].contains("seed=") || joined.len() > super::MAX_LINK_BYTES {
            break;
        }
        joined += &unquoted[..length];
        ends.push((joined.len(), passed + line.len() - unquoted.len() + length));
        passed += line.len();
        if !unquoted[length..].trim().is_empty() {
            break;
        }
    }
    // A greeting or a name may follow on lines of its own, and look like more of the link.
    let (length, more) =
        ends.into_iter().rev().take(5).find(|&(length, _)| super::checksum_holds(&joined[..length]))?;
    joined.truncate(length);
    Some((joined, more))
}
