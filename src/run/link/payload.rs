//! The `run` key: a header, the steps, the table edits, and a checksum.

use super::actions::{read_step, write_step};
use super::wire::{Reader, Writer};
use super::{LinkError, base62};
use crate::content::{Edit, Name};
use crate::rules::Ticks;
use crate::run::{EDITION, MAX_ACTIONS, Origin, Step};
use siphasher::sip::SipHasher13;

const FORMAT: u64 = 1;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payload {
    pub edition: u32,
    /// Of the tables with `edits` applied.
    pub fingerprint: u64,
    /// Where the run ends.
    pub digest: u64,
    pub steps: Vec<Step>,
    /// Game time after the last step.
    pub ticks: Ticks,
    pub edits: Vec<Edit>,
}

fn checksum(origin: &Origin, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (SipHasher13::new().hash(&[origin.keys().as_bytes(), &[0], body].concat()) as u32).to_le_bytes()
}

impl Payload {
    /// The digest of a crash report's link, which any ending matches.
    pub const UNKNOWN_DIGEST: u64 = 0;

    pub(super) fn encode(&self, origin: &Origin) -> String {
        let mut writer = Writer::default();
        writer.number(FORMAT);
        writer.number(self.edition);
        writer.bytes.extend([self.fingerprint, self.digest].into_iter().flat_map(u64::to_le_bytes));
        writer.section(|writer| self.steps.iter().for_each(|step| write_step(step, writer)));
        writer.number(self.ticks.0);
        writer.section(|writer| self.edits.iter().for_each(|edit| write_edit(edit, writer)));
        let checksum = checksum(origin, &writer.bytes);
        writer.bytes.extend(checksum);
        base62::encode(&writer.bytes)
    }

    pub(super) fn decode(text: &str, origin: &Origin) -> Result<Self, LinkError> {
        let bytes = base62::decode(text).ok_or(LinkError::Damaged)?;
        let (body, sum) = bytes.split_last_chunk().ok_or(LinkError::Damaged)?;
        if *sum != checksum(origin, body) {
            return Err(LinkError::Damaged);
        }
        let mut reader = Reader::new(body);
        let (format, edition) = (reader.number(), reader.number::<u32>());
        let (Some(format), Some(edition)) = (format, edition) else { return Err(LinkError::Damaged) };
        // A later edition may hold actions that this build cannot read, which is no damage.
        if edition != EDITION {
            return Err(LinkError::OtherEdition(edition.to_string()));
        }
        if format != FORMAT {
            return Err(LinkError::NewerFormat(format));
        }
        let (fingerprint, digest) = reader.hash().zip(reader.hash()).ok_or(LinkError::Damaged)?;
        let steps = reader.section(MAX_ACTIONS, read_step).ok_or(LinkError::Damaged)?;
        if steps.len() > MAX_ACTIONS {
            return Err(LinkError::TooManyActions);
        }
        let ticks = Ticks(reader.number().ok_or(LinkError::Damaged)?);
        // Sections after the edits do not change the run, so a reader leaves those that it does not know.
        let edits = reader.section(usize::MAX, read_edit).ok_or(LinkError::Damaged)?;
        Ok(Self { edition, fingerprint, digest, steps, ticks, edits })
    }
}

fn write_edit(edit: &Edit, writer: &mut Writer) {
    let (tag, table, row): (u8, _, _) = match edit {
        Edit::Set { table, row, .. } => (0, table, row),
        Edit::AddRow { table, row } => (1, table, row),
        Edit::RemoveRow { table, row } => (2, table, row),
    };
    writer.number(tag);
    writer.id(table);
    writer.id(row);
    if let Edit::Set { column, value, .. } = edit {
        writer.id(column);
        writer.text(value);
    }
}

fn read_edit(reader: &mut Reader) -> Option<Edit> {
    let (tag, table, row): (u8, Name, Name) = (reader.number()?, reader.id()?, reader.id()?);
    match tag {
        0 => Some(Edit::Set { table, row, column: reader.id()?, value: reader.text()? }),
        1 => Some(Edit::AddRow { table, row }),
        2 => Some(Edit::RemoveRow { table, row }),
        _ => None,
    }
}
