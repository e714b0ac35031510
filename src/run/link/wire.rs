//! The payload's building blocks: numbers, text, and ids that are spelled once and then referred to.

use crate::content::Name;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// Three of these fit two bytes. The first pads the last group.
const ID_LETTERS: &[u8; 38] = b" 0123456789_abcdefghijklmnopqrstuvwxyz";
/// A reference is this plus the id's number; anything lower counts the groups of a new id.
const FIRST_REFERENCE: u64 = 15;
/// Ids that every link knows without spelling them. It is part of format 1, and never changes with the tables.
const VOCABULARY: &str = include_str!("vocabulary.txt");

/// In prose, these follow ASCII at once, so that each takes two bytes and not three.
const HANGUL: std::ops::RangeInclusive<u32> = 0xAC00..=0xD7A3;
const ASCII: u32 = 128;
const SYLLABLES: u32 = *HANGUL.end() - *HANGUL.start() + 1;

fn vocabulary() -> &'static [Name] {
    static IDS: OnceLock<Vec<Name>> = OnceLock::new();
    IDS.get_or_init(|| VOCABULARY.split_ascii_whitespace().filter_map(|id| Name::from(id).ok()).collect())
}

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    known: BTreeMap<Name, u64>,
    spelled: usize,
}

impl Writer {
    /// LEB128.
    pub fn number(&mut self, number: impl Into<u64>) {
        let mut number = number.into();
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Text that is likely to be Korean.
    pub fn prose(&mut self, text: &str) {
        let code = |letter: u32| match letter {
            ..ASCII => letter,
            _ if HANGUL.contains(&letter) => ASCII + letter - HANGUL.start(),
            _ => letter + SYLLABLES,
        };
        self.section(|writer| text.chars().for_each(|letter| writer.number(code(letter.into()))));
    }

    pub fn id(&mut self, id: &Name) {
        if let Some(&number) = self.known.get(id) {
            return self.number(FIRST_REFERENCE + number);
        }
        if let Some(number) = vocabulary().iter().position(|known| known == id) {
            self.known.insert(*id, number as u64);
            return self.number(FIRST_REFERENCE + number as u64);
        }
        self.known.insert(*id, (vocabulary().len() + self.spelled) as u64);
        self.spelled += 1;
        self.number(id.len().div_ceil(3) as u64);
        for group in id.as_bytes().chunks(3) {
            let packed = group
                .iter()
                .rev()
                .fold(0, |packed, letter| packed * 38 + ID_LETTERS.binary_search(letter).unwrap_or(0) as u16);
            self.bytes.extend_from_slice(&packed.to_le_bytes());
        }
    }

    /// Writes a part behind its length, so that a reader can step over it.
    pub fn section(&mut self, write: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.bytes);
        write(self);
        let inner = std::mem::replace(&mut self.bytes, outer);
        self.number(inner.len() as u64);
        self.bytes.extend(inner);
    }
}

/// Every read gives `None` on malformed input, and none allocates more than the input holds.
pub struct Reader<'a> {
    bytes: &'a [u8],
    known: Vec<Name>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, known: vocabulary().to_vec() }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.bytes.split_off(..length)
    }

    /// Steps over a tag if it comes next, and says whether it did.
    pub fn skip(&mut self, tag: u8) -> bool {
        self.bytes.strip_prefix(&[tag]).inspect(|rest| self.bytes = rest).is_some()
    }

    pub fn hash(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.take(8)?.try_into().ok()?))
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.take(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.number()?;
        String::from_utf8(self.take(length)?.to_vec()).ok()
    }

    pub fn prose(&mut self) -> Option<String> {
        let letter = |reader: &mut Self| {
            char::from_u32(match reader.number()? {
                code @ ..ASCII => code,
                code if code < ASCII + SYLLABLES => code - ASCII + HANGUL.start(),
                code => code - SYLLABLES,
            })
        };
        self.section(usize::MAX, letter).map(String::from_iter)
    }

    pub fn id(&mut self) -> Option<Name> {
        let head: u64 = self.number()?;
        if let Some(number) = head.checked_sub(FIRST_REFERENCE) {
            return self.known.get(usize::try_from(number).ok()?).copied();
        }
        let mut id = Name::new();
        for group in self.take(2 * head as usize)?.chunks(2) {
            let packed = usize::from(u16::from_le_bytes([group[0], group[1]]));
            for digit in [packed % 38, packed / 38 % 38, packed / 38 / 38].into_iter().filter(|&digit| digit > 0) {
                id.try_push((*ID_LETTERS.get(digit)?).into()).ok()?;
            }
        }
        self.known.push(id);
        (!id.is_empty()).then_some(id)
    }

    /// Reads a section as a list of items.
    pub fn section<T>(&mut self, limit: usize, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let length = self.number()?;
        let inner = self.take(length)?;
        let outer = std::mem::replace(&mut self.bytes, inner);
        let mut items = Vec::new();
        while !self.is_empty() && items.len() <= limit {
            items.push(read(self)?);
        }
        self.bytes = outer;
        Some(items)
    }
}
