//! Links: `#seed=BCD-FGH-JKL&mode=ruin&tier=2&v=1&at=23&run=<payload>`. `docs/links.md` gives the format.

mod actions;
mod base62;
mod brief;
mod find;
mod keys;
mod payload;
mod wire;

pub use actions::{action_kind, action_kinds};
pub use find::{WrittenLink, find_links, looks_like_a_link};
pub use payload::Payload;

use super::{ActError, Brief, BriefError, Origin, Position, Reply, Run, Seed, SeedError};
use crate::content::{Choice, Content, Editions, Faults};
use crate::rules::{EventSink, Mode, Options, SetupError};
use keys::Keys;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use siphasher::sip::SipHasher13;
use std::fmt;

pub const MAX_LINK_BYTES: usize = 1_000_000;
pub const MAX_EDITS: usize = 20_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// An underscore inside a word is plain text in Markdown, and ids have it only there.
const ESCAPED_IN_IDS: &AsciiSet = &ESCAPED.remove(b'_');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub origin: Origin,
    pub edition: u32,
    /// Where to open; by default at the end.
    pub at: Option<Position>,
    pub payload: Option<Payload>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is over the limit of 1 MB")]
    TooLong,
    #[error("the link is over the limit of 100,000 actions")]
    TooManyActions,
    #[error("the link is over the limit of 20,000 table edits")]
    TooManyEdits,
    #[error("the link is over the limit of 200 notes of 500 characters")]
    TooManyNotes,
    #[error("the link has no seed")]
    NoSeed,
    #[error("`{0}` is not a date; a day's ruin is written as daily=2026-12-31")]
    NoSuchDay(String),
    #[error(transparent)]
    Seed(#[from] SeedError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("the link is damaged: it was cut short or altered, so its checksum does not match")]
    Damaged,
    #[error("the brief is damaged: its link was cut short or altered; ask its sender for it again")]
    DamagedBrief,
    #[error("the reply is damaged: its link was cut short or altered; ask its sender for it again")]
    DamagedReply,
    #[error(transparent)]
    Brief(#[from] BriefError),
    #[error("the link is in format {0}, which is newer than this build reads")]
    NewerFormat(u64),
    #[error("the link is from edition {link}, and this build plays up to edition {here}")]
    OtherEdition { link: String, here: u32 },
    #[error("this build cannot load edition {0}, which the link is from:\n{1}")]
    BrokenEdition(u32, Faults),
    #[error("the link's table edits do not work:\n{0}")]
    Edits(Faults),
    #[error("the link was made with other tables: its fingerprint is {link:016x} and these tables' is {here:016x}")]
    OtherTables { link: u64, here: u64 },
    #[error("the link does not replay: step {step} is refused, as {cause}")]
    Refused { step: usize, cause: ActError },
    #[error("the link does not replay: it should end on digest {link:016x} but ends on {here:016x}")]
    Diverged { link: u64, here: u64 },
    #[error("`{at}` is not a step of this run, which has steps 0 to {steps}")]
    NoSuchStep { at: String, steps: usize },
}

impl Link {
    /// Reads a link, a whole address or a line of chat that holds one.
    ///
    /// # Errors
    /// The first problem found, checking limits, then the checksum, then the edition.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        Self::parse_in(Editions::shipped(), text)
    }

    /// # Errors
    /// As `parse`, for a build with these editions.
    pub fn parse_in(editions: &Editions, text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        Self::read(editions, &first_link(text).ok_or(LinkError::NoSeed)?)
    }

    /// # Errors
    /// As `parse`, for one of the links that `find_links` gives.
    pub fn read(editions: &Editions, link: &WrittenLink) -> Result<Self, LinkError> {
        if link.keys.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let keys = Keys::read(&link.keys);
        let damage = match keys.word("with").as_deref() {
            Some("brief") => LinkError::DamagedBrief,
            Some("reply") => LinkError::DamagedReply,
            _ => return Self::read_keys(editions, link, &keys),
        };
        match Self::read_keys(editions, link, &keys) {
            Ok(Self { payload: None, .. }) | Err(LinkError::Damaged) => Err(damage),
            read => read,
        }
    }

    fn read_keys(editions: &Editions, link: &WrittenLink, keys: &Keys) -> Result<Self, LinkError> {
        let written = keys.word("run");
        let is_cut = match written {
            Some(_) => keys.get("seed").is_none(),
            None => link.is_shortened || keys.ends_in_part_of("run") && keys.get("v").is_some(),
        };
        if is_cut {
            return Err(LinkError::Damaged);
        }
        let here = editions.newest().edition();
        let named = keys.word("v").filter(|edition| !edition.is_empty()).map(|edition| {
            let known = edition.parse().ok().filter(|number| (1..=here).contains(number));
            known.ok_or_else(|| LinkError::OtherEdition { link: excerpt(&edition), here })
        });
        let other_edition = named.clone().and_then(Result::err);
        let origin = origin(keys).map_err(|error| match (error, &other_edition) {
            // A later edition may have modes that this one lacks.
            (LinkError::Setup(_), Some(other)) => other.clone(),
            (error, _) => error,
        })?;
        let (sealed, payload) = written.map(|written| Payload::decode(&written, &origin, here)).transpose()?.unzip();
        let edition = named.transpose()?.or(sealed).unwrap_or(here);
        if sealed.is_some_and(|sealed| sealed != edition) {
            return Err(LinkError::Damaged);
        }
        let steps = payload.as_ref().map_or(0, |payload| payload.steps.len());
        let at = keys.word("at").map(|at| match at.parse() {
            Ok(step) if step <= steps => {
                Ok(Position { step, millis: keys.word("ms").and_then(|millis| millis.parse().ok()) })
            }
            Ok(_) if payload.is_none() => Err(LinkError::Damaged),
            _ => Err(LinkError::NoSuchStep { at: excerpt(&at), steps }),
        });
        Ok(Self { origin, edition, at: at.transpose()?, payload })
    }

    /// The seed, mode and options of a link that may be damaged, so that it can be started afresh.
    pub fn salvage(text: &str) -> Option<Origin> {
        let link = first_link(text)?;
        let keys = Keys::read(&link.keys);
        let seed = Seed::parse(&keys.get("seed")?).ok()?;
        let whole = origin(&keys).ok().filter(|origin| Run::new(Content::shipped(), origin.clone()).is_ok());
        let mode = Mode::parse(keys.word("mode").as_deref()).unwrap_or(Mode::ALL[0]);
        whole.or(Some(Origin::new(seed, mode)))
    }

    pub fn brief(&self) -> Option<&Brief> {
        self.payload.as_ref()?.feedback.brief.as_deref()
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.payload.as_ref()?.feedback.reply.as_ref()
    }

    /// The same for an invitation and every reply to it, and for nothing else.
    pub fn brief_id(&self) -> Option<String> {
        let (brief, mut writer) = (self.brief()?, wire::Writer::default());
        let seed = if brief.fresh_seed { Seed::Number(0) } else { self.origin.seed.clone() };
        writer.text(&Origin { seed, ..self.origin.clone() }.keys());
        writer.bytes.extend(self.payload.as_ref()?.fingerprint.to_le_bytes());
        brief::write_brief(&brief.without_moments(), None, &mut writer);
        Some(format!("{:016x}", SipHasher13::new().hash(&writer.bytes)))
    }

    /// Whether it holds no play: a seed, and perhaps table edits or an invitation.
    pub fn is_seed_only(&self) -> bool {
        self.payload
            .as_ref()
            .is_none_or(|run| run.steps.is_empty() && run.ticks.0 == 0 && run.feedback.notes.is_empty())
            && self.reply().is_none()
    }

    /// Whether it is the same run as `earlier`, played as far or further.
    pub fn continues(&self, earlier: &Self) -> bool {
        let goes_on = |(run, earlier): (&Payload, &Payload)| {
            let ticks = run.steps.get(earlier.steps.len()).map_or(run.ticks, |next| next.ticks);
            run.edits == earlier.edits && run.steps.starts_with(&earlier.steps) && ticks.0 >= earlier.ticks.0
        };
        (&self.origin, self.edition) == (&earlier.origin, earlier.edition)
            && self.payload.as_ref().zip(earlier.payload.as_ref()).map_or(earlier.payload.is_none(), goes_on)
    }

    /// The mode and options in link keys that need no seed.
    ///
    /// # Errors
    /// If there is no such mode.
    pub fn mode_and_options(text: &str) -> Result<(Mode, Options), SetupError> {
        let keys = Keys::read(text);
        Ok((Mode::parse(keys.word("mode").as_deref())?, Options::read(|key| keys.word(key))))
    }

    /// The value of a key that belongs to the page, such as `lang`.
    pub fn extra(text: &str, key: &str) -> Option<String> {
        Keys::read(first_link(text).as_ref().map_or(text, |link| &link.keys)).word(key)
    }

    /// Replays the whole run, on its edition's tables with the link's edits.
    ///
    /// # Errors
    /// If the tables differ from the link's, or the run does not end on the link's digest.
    pub fn open(&self, events: &mut impl EventSink) -> Result<Run, LinkError> {
        self.open_in(Editions::shipped(), events)
    }

    /// # Errors
    /// As `open`, for a build with these editions.
    pub fn open_in(&self, editions: &Editions, events: &mut impl EventSink) -> Result<Run, LinkError> {
        let unknown = || LinkError::OtherEdition { link: self.edition.to_string(), here: editions.newest().edition() };
        let content = editions
            .get(self.edition)
            .ok_or_else(unknown)?
            .map_err(|faults| LinkError::BrokenEdition(self.edition, faults))?;
        let Some(payload) = &self.payload else { return Ok(Run::new(content, self.origin.clone())?) };
        let content = editions.with_linked_edits(&content, &payload.edits).map_err(LinkError::Edits)?;
        if content.fingerprint() != payload.fingerprint {
            return Err(LinkError::OtherTables { link: payload.fingerprint, here: content.fingerprint() });
        }
        let mut run = Run::new(content, self.origin.clone())?;
        for (index, &step) in payload.steps.iter().enumerate() {
            run.play(step, events).map_err(|cause| LinkError::Refused { step: index + 1, cause })?;
        }
        run.advance(payload.ticks, events);
        run.feedback = payload.feedback.clone();
        run.rivals_run().transpose().map_err(|_| LinkError::Damaged)?;
        match run.game().digest() {
            here if [here, Payload::UNKNOWN_DIGEST].contains(&payload.digest) => Ok(run),
            here => Err(LinkError::Diverged { link: payload.digest, here }),
        }
    }
}

/// The first that is this game's or, since the text was given as a link, the first that could be.
fn first_link(text: &str) -> Option<WrittenLink> {
    // A seed typed with nothing around it may have spaces.
    let text = text.trim();
    let is_bare = text.trim_start_matches(['#', '?']).starts_with("seed=") && !text.contains(['&', '\n', '%']);
    let spaced = is_bare.then(|| text.replace(' ', "%20"));
    find_links(spaced.as_deref().unwrap_or(text)).into_iter().min_by_key(|link| !link.is_ours())
}

fn checksum_holds(keys: &str) -> bool {
    let keys = Keys::read(keys);
    keys.word("run").zip(origin(&keys).ok()).is_some_and(|(run, origin)| Payload::unseal(&run, &origin).is_some())
}

fn origin(keys: &Keys) -> Result<Origin, LinkError> {
    if let Some(date) = keys.word("daily").filter(|_| keys.get("seed").is_none()) {
        let daily = Origin::daily(&date).ok_or_else(|| LinkError::NoSuchDay(excerpt(&date)))?;
        return Ok(Origin { options: daily.options.with("peril", keys.word("peril")), ..daily });
    }
    let seed = match Seed::parse(&keys.get("seed").unwrap_or_default()) {
        Err(SeedError::Empty) => return Err(LinkError::NoSeed),
        seed => seed?,
    };
    Ok(Origin { seed, mode: Mode::parse(keys.word("mode").as_deref())?, options: Options::read(|key| keys.word(key)) })
}

fn excerpt(value: &str) -> String {
    value.chars().take(24).collect()
}

impl Origin {
    /// The part of a link that the checksum covers besides the payload.
    fn keys(&self) -> String {
        let mut keys =
            format!("seed={}&mode={}", utf8_percent_encode(&self.seed.to_string(), ESCAPED), self.mode.word());
        for (key, value) in self.options.pairs() {
            keys += &format!("&{key}={}", utf8_percent_encode(value, ESCAPED_IN_IDS));
        }
        keys
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.origin.keys())?;
        // It tells people what the link is, and survives when the payload does not.
        self.brief().iter().try_for_each(|_| write!(f, "&with={}", self.reply().map_or("brief", |_| "reply")))?;
        write!(f, "&v={}", self.edition)?;
        if let Some(Position { step, millis }) = self.at {
            write!(f, "&at={step}")?;
            millis.iter().try_for_each(|millis| write!(f, "&ms={millis}"))?;
        }
        self.payload.as_ref().map_or(Ok(()), |payload| write!(f, "&run={}", payload.encode(&self.origin, self.edition)))
    }
}
