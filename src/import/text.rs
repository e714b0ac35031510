//! Bytes to text, and text to rows.

use super::Separator;
use crate::content::{Record, Tables};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Reads UTF-8, UTF-16, or CP949 as Korean Excel saves it.
///
/// # Errors
/// What is wrong, and a fix, if the bytes are none of them.
pub fn decode(bytes: &[u8]) -> Result<String, (String, &'static str)> {
    let (encodings, start) = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, length)), _) => ([encoding; 2], length),
        (None, [1..=255, 0, ..]) => ([UTF_16LE; 2], 0),
        (None, [0, 1..=255, ..]) => ([UTF_16BE; 2], 0),
        _ => ([UTF_8, EUC_KR], 0),
    };
    let read =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(&bytes[start..]);
    let text = encodings.into_iter().find_map(read).filter(|text| !text.contains('\0'));
    let text =
        text.ok_or(("the file is not UTF-8, UTF-16 or CP949 text".into(), "Save it as \"CSV UTF-8\" or xlsx"))?;
    // Old tools end a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1a}').to_owned())
}

/// Splits by whichever of comma, semicolon and tab gives the best header.
pub(super) fn split(text: &str, score: impl Fn(&[Record]) -> Option<usize>) -> (Vec<Record>, Separator) {
    let head = &text[..text.floor_char_boundary(20_000)];
    let best = [b'|', b'\t', b';', b','].into_iter().max_by_key(|&delimiter| score(&Tables::records(head, delimiter)));
    let delimiter = best.unwrap_or(b',');
    (Tables::records(text, delimiter), if delimiter == b';' { Separator::Semicolon } else { Separator::Other })
}
