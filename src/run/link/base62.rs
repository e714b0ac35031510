//! Bytes as letters and digits, eight bytes to eleven characters. Unlike base64, no chat app or Markdown touches them.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// The characters that 0 to 8 bytes take.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.chunks(8) {
        let mut value = chunk.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        for _ in 0..WIDTHS[chunk.len()] {
            text.push(DIGITS[(value % 62) as usize].into());
            value /= 62;
        }
    }
    text
}

pub fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for chunk in text.as_bytes().chunks(11) {
        let length = WIDTHS.iter().position(|&width| width == chunk.len())?;
        let value = chunk.iter().rev().try_fold(0u64, |value, letter| {
            value.checked_mul(62)?.checked_add(DIGITS.binary_search(letter).ok()? as u64)
        })?;
        let all = value.to_le_bytes();
        if all[length..].iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend_from_slice(&all[..length]);
    }
    Some(bytes)
}
