//! Stepping through a review or the tour: the page in hand, the verdicts so far, and the run that each stop shows.

use super::storage::{Storage, Trouble};
use super::{Driver, Keeping, Message, Pace, Session, Time};
use crate::bots::Bot;
use crate::content::{Content, Editions, Name};
use crate::rules::{Mode, Silence};
use crate::run::{Answer, Brief, Exhibit, Link, LinkError, Origin, Question, Reply, Run, Seed, Sight};
use crate::words::{self, ChangeGroup, Lang};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

/// The tables on which the brief's seed is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watched {
    Before,
    After,
}

#[derive(Clone)]
pub struct Walkthrough {
    /// Unplayed, with the brief and the reply so far.
    host: Run,
    /// 0 is the cover, each stop follows, and the summary comes last.
    page: usize,
    pub watched: Option<Watched>,
    /// Why the verdicts could not be stored.
    pub trouble: Option<Trouble>,
    /// In each language.
    changes: Rc<[OnceCell<Vec<ChangeGroup>>; 2]>,
}

impl Walkthrough {
    /// `None` unless the run is an invitation to a review. Verdicts that were given in this browser are taken up again.
    pub fn open(invitation: &Run, storage: &dyn Storage) -> Option<Self> {
        let feedback = &invitation.feedback;
        let brief = feedback.brief.as_deref().filter(|brief| brief.is_review() && feedback.reply.is_none())?;
        let mut walkthrough =
            Self { host: invitation.clone(), page: 0, watched: None, trouble: None, changes: Rc::default() };
        let stored = storage.load(&walkthrough.key()).and_then(|link| Link::parse(&link).ok()?.reply().cloned());
        let reply = stored.filter(|reply| reply.answers_to(brief)).unwrap_or_else(|| Reply::blank(brief));
        walkthrough.host.feedback.reply = Some(reply);
        Some(walkthrough)
    }

    pub fn tour(content: Arc<Content>, storage: &dyn Storage) -> Option<Self> {
        let run = Run::new(content, Origin::new(Seed::Number(1), Mode::Ruin)).ok()?;
        Self::open(&run.invitation(Brief::tour()).ok()?, storage)
    }

    fn key(&self) -> String {
        format!("reply.{}", self.host.link().brief_id().unwrap_or_default())
    }

    pub fn host(&self) -> &Run {
        &self.host
    }

    pub fn correspondence(&self) -> (&Brief, &Reply) {
        self.host.feedback.correspondence().expect("it is opened with both")
    }

    pub fn changes(&self, lang: Lang) -> &[ChangeGroup] {
        self.changes[lang as usize]
            .get_or_init(|| words::changes(lang, &tables_before(&self.host), self.host.game().content()))
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn stops(&self) -> usize {
        self.correspondence().0.questions.len()
    }

    /// The tour has no cover.
    #[must_use]
    pub fn at(self, page: usize) -> Self {
        Self { page: page.clamp(self.correspondence().0.is_tour().into(), self.stops() + 1), watched: None, ..self }
    }

    /// The stop in hand, with its place among the questions.
    pub fn stop(&self) -> Option<(usize, &Question)> {
        let index = self.page.checked_sub(1)?;
        Some((index, self.correspondence().0.questions.get(index)?))
    }

    pub fn answer(&mut self, question: usize, answer: Answer, storage: &dyn Storage) {
        if self.host.feedback.answer(question, answer) {
            self.trouble = storage.save(&self.key(), &self.reply_link("").to_string()).err();
        }
    }

    pub fn reply_link(&self, name: &str) -> Link {
        let ((brief, reply), mut run) = (self.correspondence(), self.host.clone());
        run.feedback.brief = Some(brief.without_moments().into());
        run.feedback.reply = Some(Reply { name: name.trim().into(), ..reply.clone() });
        run.link()
    }

    /// It opens at this page.
    pub fn address(&self) -> String {
        let mut invitation = self.host.clone();
        invitation.feedback.reply = None;
        match (self.correspondence().0.is_tour(), self.host.game().content().edits()) {
            (true, []) => format!("#tour={}", self.page),
            (true, _) => self.host.fresh_link().to_string().replacen('#', &format!("#tour={}&", self.page), 1),
            (false, _) if self.page == 0 => invitation.link().to_string(),
            (false, _) => invitation.link().to_string().replacen('#', &format!("#stop={}&", self.page), 1),
        }
    }

    /// The run that the page in hand shows, if it shows one.
    ///
    /// # Errors
    /// If it is a moment whose link does not open.
    pub fn exhibit(&self, now: Time, entropy: u64) -> Result<Option<Session>, LinkError> {
        let shown = |run, messages: &[Message]| {
            let mut session = Session::new(run, Keeping::new(true, entropy), now);
            messages.iter().for_each(|message| session.handle(message.clone(), now, &mut drop));
            session
        };
        let play = Message::Drive(Driver::Playback);
        Ok(match (self.stop().and_then(|(_, stop)| stop.shows.as_ref()), self.watched) {
            (Some(Exhibit::Moment(link)), _) => {
                let link = Link::parse(link)?;
                Some(shown(link.open(&mut Silence)?, link.at.map(Message::Seek).as_slice()))
            }
            (Some(&Exhibit::Change { table, row, .. }), Some(side)) => {
                let tables = if side == Watched::Before {
                    self.tables_without((table, row))
                } else {
                    self.host.game().content().clone()
                };
                self.played_on(tables).map(|run| shown(run, &[play]))
            }
            (Some(&Exhibit::Sight(sight)), _) => {
                sight.find(self.host.game().content()).map(|(run, step)| match sight {
                    Sight::Awakening => {
                        let mut session =
                            shown(run, &[Message::Seek((step - 1).into()), Message::PlayNext(Pace::Shown)]);
                        session.skip_to_awakening();
                        session
                    }
                    Sight::StageBoss | Sight::Extraction => shown(run, &[Message::Seek(step.into()), play]),
                    _ => shown(run, &[Message::Seek(step.into())]),
                })
            }
            _ => None,
        })
    }

    /// As its effect was measured: with that change alone taken back or, if the others need it, with all of them.
    fn tables_without(&self, subject: (Name, Name)) -> Arc<Content> {
        let (before, group) = (
            tables_before(&self.host),
            self.changes(Lang::En).iter().find(|group| (group.table, group.row) == subject),
        );
        group.and_then(|group| self.host.game().content().with_rows_of(&before, &group.rows())).unwrap_or(before)
    }

    fn played_on(&self, content: Arc<Content>) -> Option<Run> {
        let named = self.correspondence().0.baseline.and_then(|baseline| Bot::named(&content, &baseline.bot).ok());
        let (bot, mut run) =
            (named.unwrap_or_else(|| Bot::best(&content)), Run::new(content, self.host.origin().clone()).ok()?);
        bot.finish(&mut run, &mut Silence, |_, _| {});
        run.feedback.credit_bot(0..run.steps().len());
        Some(run)
    }
}

/// The tables that a run's are set against: its brief's baseline, or else its own edition's.
pub fn tables_before(run: &Run) -> Arc<Content> {
    let baseline = run.feedback.brief.as_ref().and_then(|brief| Editions::shipped().get(brief.baseline?.edition)?.ok());
    baseline.unwrap_or_else(|| run.game().content().unedited().clone())
}
