//! The `run` key: a header, the steps, the table edits, feedback, and a checksum.

use super::actions::{read_step, write_step};
use super::brief::{read_brief, write_brief};
use super::wire::{Reader, Writer};
use super::{LinkError, MAX_EDITS, base62};
use crate::content::{Edit, Name};
use crate::rules::Ticks;
use crate::run::{Feedback, MAX_ACTIONS, MAX_NOTE_CHARS, MAX_NOTES, MAX_RATING, Note, Origin, Rival, Step};
use siphasher::sip::SipHasher13;

const FORMAT: u64 = 1;
const CHECKSUM_BYTES: usize = 4;
/// Comes before a rival's run, after the feedback.
const RIVAL: u8 = b'R';
/// Comes before a brief and its reply, last of all.
const BRIEF: u8 = b'B';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payload {
    /// Of the tables with `edits` applied.
    pub fingerprint: u64,
    /// Where the run ends.
    pub digest: u64,
    pub steps: Vec<Step>,
    /// Game time after the last step.
    pub ticks: Ticks,
    pub edits: Vec<Edit>,
    pub feedback: Feedback,
}

fn checksum(origin: &Origin, body: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (SipHasher13::new().hash(&[origin.keys().as_bytes(), &[0], body].concat()) as u32).to_le_bytes()
}

impl Payload {
    /// The digest of a crash report's link, which any ending matches.
    pub const UNKNOWN_DIGEST: u64 = 0;

    pub(super) fn encode(&self, origin: &Origin, edition: u32) -> String {
        let mut writer = Writer::default();
        writer.number(FORMAT);
        writer.number(edition);
        writer.bytes.extend([self.fingerprint, self.digest].into_iter().flat_map(u64::to_le_bytes));
        writer.section(|writer| self.steps.iter().for_each(|step| write_step(step, writer)));
        writer.number(self.ticks.0);
        writer.section(|writer| self.edits.iter().for_each(|edit| write_edit(edit, writer)));
        if self.feedback != Feedback::default() {
            write_feedback(&self.feedback, &mut writer);
        }
        let checksum = checksum(origin, &writer.bytes);
        writer.bytes.extend(checksum);
        base62::encode(&writer.bytes)
    }

    /// The bytes before the checksum, if it holds.
    pub(super) fn unseal(text: &str, origin: &Origin) -> Option<Vec<u8>> {
        let mut bytes = base62::decode(text)?;
        let (body, sum) = bytes.split_last_chunk()?;
        let length = (*sum == checksum(origin, body)).then_some(body.len())?;
        bytes.truncate(length);
        Some(bytes)
    }

    /// Gives the edition too.
    pub(super) fn decode(text: &str, origin: &Origin, newest: u32) -> Result<(u32, Self), LinkError> {
        let body = Self::unseal(text, origin).ok_or(LinkError::Damaged)?;
        let mut reader = Reader::new(&body);
        let (format, edition) = (reader.number(), reader.number::<u32>());
        let (Some(format), Some(edition)) = (format, edition) else { return Err(LinkError::Damaged) };
        // A later edition may hold actions that this build cannot read, which is no damage.
        if !(1..=newest).contains(&edition) {
            return Err(LinkError::OtherEdition { link: edition.to_string(), here: newest });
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
        let edits = reader.section(MAX_EDITS, read_edit).ok_or(LinkError::Damaged)?;
        if edits.len() > MAX_EDITS {
            return Err(LinkError::TooManyEdits);
        }
        // What follows the feedback does not change the run, so a reader leaves it.
        let feedback =
            if reader.is_empty() { Some(Feedback::default()) } else { read_feedback(&mut reader, steps.len()) };
        let feedback = feedback.ok_or(LinkError::Damaged)?;
        if feedback.notes.len() > MAX_NOTES
            || feedback.notes.iter().any(|note| note.text.chars().count() > MAX_NOTE_CHARS)
        {
            return Err(LinkError::TooManyNotes);
        }
        feedback.brief.iter().try_for_each(|brief| brief.check(origin.mode))?;
        if let Some((brief, reply)) = feedback.correspondence() {
            reply.answers_to(brief).then_some(()).ok_or(LinkError::Damaged)?;
            reply.check()?;
        }
        Ok((edition, Self { fingerprint, digest, steps, ticks, edits, feedback }))
    }
}

fn write_feedback(feedback: &Feedback, writer: &mut Writer) {
    for number in [feedback.rewinds, feedback.minutes, feedback.rating.unwrap_or(0).into()] {
        writer.number(number);
    }
    writer.section(|writer| {
        feedback.auto.iter().flat_map(|auto| [auto.start, auto.end]).for_each(|step| writer.number(step as u64));
    });
    writer.section(|writer| {
        for note in &feedback.notes {
            writer.number(note.step as u64);
            writer.text(&note.text);
        }
    });
    if feedback.rival.is_some() || feedback.brief.is_some() || feedback.notes.iter().any(|note| note.millis.is_some()) {
        let times = feedback.notes.iter().map(|note| note.millis.map_or(0, |millis| u64::from(millis) + 1));
        writer.section(|writer| times.clone().for_each(|time| writer.number(time)));
    }
    if let Some(rival) = &feedback.rival {
        writer.number(RIVAL);
        [rival.rewinds, rival.auto_steps, rival.ticks.0].into_iter().for_each(|number| writer.number(number));
        writer.section(|writer| rival.steps.iter().for_each(|step| write_step(step, writer)));
    }
    if let Some(brief) = &feedback.brief {
        writer.number(BRIEF);
        write_brief(brief, feedback.reply.as_ref(), writer);
    }
}

fn read_rival(reader: &mut Reader) -> Option<Rival> {
    let (rewinds, auto_steps, ticks) = (reader.number()?, reader.number()?, Ticks(reader.number()?));
    Some(Rival { rewinds, auto_steps, ticks, steps: reader.section(MAX_ACTIONS, read_step)? })
}

fn read_feedback(reader: &mut Reader, steps: usize) -> Option<Feedback> {
    let (rewinds, minutes, rating) = (reader.number()?, reader.number()?, reader.number::<u8>()?);
    let auto = reader.section(steps, |reader| Some(reader.number()?..reader.number()?))?;
    let note = |reader: &mut Reader| Some(Note { step: reader.number()?, millis: None, text: reader.text()? });
    let mut notes = reader.section(MAX_NOTES, note)?;
    // The first release wrote no times, and skipped whatever stood here.
    let times = reader.section(MAX_NOTES, |reader| reader.number::<u32>()).unwrap_or_default();
    notes.iter_mut().zip(times).for_each(|(note, time)| note.millis = time.checked_sub(1));
    let in_order = auto.iter().flat_map(|auto| [auto.start, auto.end]).chain([steps]).is_sorted()
        && notes.iter().map(|note| note.step).chain([steps]).is_sorted();
    let rival = reader.skip(RIVAL).then(|| read_rival(reader)).flatten().map(Into::into);
    let (brief, reply) = if reader.skip(BRIEF) { Some(read_brief(reader)?) } else { None }.unzip();
    (in_order && rating <= MAX_RATING).then(|| Feedback {
        rewinds,
        minutes,
        rating: (rating > 0).then_some(rating),
        auto,
        notes,
        rival,
        brief: brief.map(Into::into),
        reply: reply.flatten(),
    })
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
