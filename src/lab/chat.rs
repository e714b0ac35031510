//! Who sent each link of a chat, and what they wrote beside it: KakaoTalk, Slack and Discord, pasted or exported.

use crate::run::{WrittenLink, find_links, looks_like_a_link};
use regex_lite::Regex;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const MAX_COMMENT_CHARS: usize = 500;
/// A message's heading is within this much of its line.
const HEADING_BYTES: usize = 160;

struct Message {
    sender: Option<String>,
    body: String,
}

/// Each has the group `name`, and the message begins where it ends.
static HEADINGS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let time = r"(?:오[전후] ?|[AP]M )?\d{1,2}:\d\d(?::\d\d)?(?:[ \x{202f}]?[AaPp][Mm])?";
    let patterns = [
        // KakaoTalk on a computer, and on a phone.
        format!(r"^\[(?<name>[^\]]+)\] \[{time}\] ?"),
        format!(r"^[^:]{{6,40}}?{time},? (?<name>[^:]+?) : "),
        // Logs that lead with the time, as Discord's exporters write them.
        format!(r"^\[[^\]]*{time}\] (?<name>[^:]+?)(?:#\d{{4}})?(?:: |$)"),
        // Copied from the window of Discord, or of Slack.
        format!(r"^(?<name>[^:]+?) — [^:]*{time}$"),
        format!(r"^(?<name>[^:\d\s][^:]*?)(?:  +| \[){time}\]?$"),
        format!(r"^(?<name>[^:,]{{1,30}}), {time}: "),
    ];
    patterns.iter().map(|pattern| Regex::new(pattern).expect("the tests compile them")).collect()
});
static TIME_ALONE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*\[?(?:오[전후] ?)?\d{1,2}:\d\d(?:[ \x{202f}]?[AP]M)?\]?\s*$").expect("the tests compile it")
});
/// A name and a colon is a heading only in a text with none of the others, and only for its own line.
static PLAIN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?<name>[^:\s#]+(?: [^:\s#]+)?) ?: ").expect("the tests compile it"));

fn from_json(text: &str) -> Option<Vec<Message>> {
    const SENDERS: [&str; 7] = [
        "/user_profile/display_name",
        "/user_profile/real_name",
        "/author/nickname",
        "/author/name",
        "/user_name",
        "/username",
        "/user",
    ];
    let export: Value = serde_json::from_str(text).ok()?;
    let first = |message: &Value, places: &[&str]| {
        places
            .iter()
            .filter_map(|place| message.pointer(place)?.as_str())
            .find(|text| !text.is_empty())
            .map(String::from)
    };
    let message = |message| Message {
        sender: first(message, &SENDERS),
        body: first(message, &["/text", "/content", "/Contents"]).unwrap_or_default(),
    };
    Some(export.get("messages").unwrap_or(&export).as_array()?.iter().map(message).collect())
}

fn from_csv(text: &str) -> Option<Vec<Message>> {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
    let header = reader.headers().ok()?.clone();
    let column = |titles: [&str; 2]| header.iter().position(|title| titles.contains(&title));
    let (sender, body) = column(["User", "Author"]).zip(column(["Message", "Content"]))?;
    let message = |record: csv::StringRecord| Message {
        sender: record.get(sender).map(String::from),
        body: record.get(body).unwrap_or_default().into(),
    };
    Some(reader.records().flatten().map(message).collect())
}

fn headed<'a>(line: &str, headings: impl IntoIterator<Item = &'a Regex>) -> Option<Message> {
    let head = &line[..line.floor_char_boundary(HEADING_BYTES)];
    let heading = headings.into_iter().find_map(|heading| heading.captures(head))?;
    let (name, body) = (heading["name"].trim(), &line[heading[0].len()..]);
    (!looks_like_a_link(name)).then(|| Message { sender: Some(name.into()), body: body.into() })
}

fn from_lines(text: &str) -> Vec<Message> {
    let (mut messages, mut lines) = (Vec::<Message>::new(), text.lines().map(str::trim_end).peekable());
    let mut is_in_chat = false;
    while let Some(line) = lines.next() {
        // Slack may put the time on a line of its own, under the name.
        let is_name = line.len() < HEADING_BYTES
            && !line.is_empty()
            && lines.peek().is_some_and(|next| TIME_ALONE.is_match(next));
        let named = (is_name && messages.last().is_none_or(|last| !is_in_chat || last.body.ends_with('\n')))
            .then(|| Message { sender: Some(line.trim().into()), body: String::new() });
        match (headed(line, &*HEADINGS).or(named), messages.last_mut()) {
            (Some(message), _) => {
                is_in_chat = true;
                messages.push(message);
            }
            (None, _) if TIME_ALONE.is_match(line) => {}
            (None, Some(last)) if is_in_chat => last.body.extend(["\n", line]),
            (None, _) => messages.push(headed(line, [&*PLAIN]).unwrap_or(Message { sender: None, body: line.into() })),
        }
    }
    messages
}

/// The links in a text, each with its sender and their words in that message and in any next to it that has no link.
pub fn links_in_chat(text: &str) -> Vec<WrittenLink> {
    let text = text.trim_start_matches('\u{feff}');
    let messages = from_json(text).or_else(|| from_csv(text)).unwrap_or_else(|| from_lines(text));
    let is_prose = |word: &&str| !["seed=", "seed%3D", "run="].iter().any(|key| word.contains(key));
    let mut said = BTreeMap::new();
    for (index, message) in messages.iter().enumerate() {
        for link in find_links(&message.body) {
            let beside = |other: &&Message| {
                std::ptr::eq(*other, message)
                    || other.sender.is_some() && other.sender == message.sender && !other.body.contains("seed=")
            };
            let near = messages[index.saturating_sub(1)..].iter().take(2 + index.min(1)).filter(beside);
            let words: Vec<&str> = near.flat_map(|near| near.body.split_whitespace()).filter(is_prose).collect();
            let comment: String = words.join(" ").chars().take(MAX_COMMENT_CHARS).collect();
            said.entry(link.keys).or_insert((message.sender.clone(), comment));
        }
    }
    let attributed = |link: WrittenLink| {
        let (sender, comment) = said.get(&link.keys).cloned().unwrap_or_default();
        WrittenLink { sender, comment, ..link }
    };
    find_links(text).into_iter().map(attributed).collect()
}
