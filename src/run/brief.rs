//! A brief is a title, a few lines and questions pinned to moments. A reply adds a name and the answers.

use crate::content::{Choice, Name};
use crate::rules::Mode;
use serde::{Deserialize, Serialize};

/// Each in characters, but for the counts.
pub const MAX_TITLE: usize = 60;
pub const MAX_BRIEF_TEXT: usize = 600;
pub const MAX_QUESTIONS: usize = 20;
pub const MAX_QUESTION_ID: usize = 24;
pub const MAX_QUESTION_TEXT: usize = 300;
pub const MAX_OPTIONS: usize = 6;
pub const MAX_OPTION_TEXT: usize = 40;
pub const MAX_MOMENT_LINK: usize = 20_000;
pub const MAX_NAME: usize = 30;
pub const MAX_ANSWER: usize = 300;
/// A scale runs from 1 to this.
pub const SCALE: u8 = 5;

// Links hold these by their place in the list: add to them, never reorder.
choice! {
    /// When a question is asked. A stop is a page of a review.
    Occasion { Start = "start", Lever = "lever", Pick = "pick", Camp = "camp", Boss = "boss", End = "end", Stop = "stop" }
}
choice! {
    /// A verdict is approved or questioned, with a comment.
    Form { Choice = "choice", Scale = "scale", Text = "text", Verdict = "verdict" }
}
choice!(Liberty { Rewind = "rewind", Auto = "auto", Lab = "lab" });
choice! {
    /// A stop of the built-in tour.
    Sight {
        Doors = "doors",
        Preview = "preview",
        Pick = "pick",
        Awakening = "awakening",
        Backpack = "backpack",
        Lever = "lever",
        RuinBoss = "ruin_boss",
        Analysis = "analysis",
        Region = "region",
        StageBoss = "stage_boss",
        Extraction = "extraction",
        Academy = "academy",
    }
}
choice! {
    /// How far a question has got with the player.
    Asking { Ahead = "ahead", Open = "open", Closed = "closed" }
}

/// What a stop shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exhibit {
    /// One group of the changes, with what the sender measured: points of win rate and their margin, in tenths.
    Change {
        table: Name,
        row: Name,
        effect: Option<(i16, u16)>,
    },
    /// A link to a moment of a run.
    Moment(String),
    Sight(Sight),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: String,
    pub at: Occasion,
    pub kind: Form,
    /// At a stop, the sender's reason.
    #[serde(default)]
    pub text: String,
    /// A choice's answers, or the words for a scale's two ends.
    #[serde(default)]
    pub options: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shows: Option<Exhibit>,
}

/// What a review's changes are set against: an edition's own tables, as a bot plays them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Baseline {
    pub edition: u32,
    pub bot: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Brief {
    pub title: String,
    pub text: String,
    /// Each attempt has a seed of its own, in place of the link's.
    pub fresh_seed: bool,
    pub allow: Vec<Liberty>,
    pub questions: Vec<Question>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Baseline>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub asking: Asking,
    /// From 0: an option, a point of the scale, or approved and then questioned.
    pub pick: Option<u8>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub name: String,
    /// From 1.
    pub attempt: u32,
    /// One for each question.
    pub answers: Vec<Answer>,
}

choice!(Part {
    Title = "title",
    Text = "text",
    Id = "id",
    Question = "question",
    Option = "option",
    Moment = "moment",
    Name = "name",
    Answer = "answer",
});

/// Questions are numbered from 1. With 0, it is of the brief as a whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BriefError {
    #[error("{}the {} is over the limit of {limit} characters", place(*.question), .part.word())]
    TooLong { question: usize, part: Part, limit: usize },
    #[error("{}the {} is blank", place(*.question), .part.word())]
    Blank { question: usize, part: Part },
    #[error("the brief is over the limit of {MAX_QUESTIONS} questions")]
    TooManyQuestions,
    #[error("question {0}: a choice takes 2 to {MAX_OPTIONS} different options, a scale none or two, and text none")]
    Options(usize),
    #[error("question {0}: an earlier question has the same id")]
    SameId(usize),
    #[error(
        "question {0}: a review's questions are all verdicts at stops that show something, and a playtest has none"
    )]
    Misplaced(usize),
    #[error("question {question}: the mode {} has no {}", .mode.word(), .at.word())]
    NeverAsked { question: usize, mode: Mode, at: Occasion },
}

fn place(question: usize) -> String {
    if question == 0 { String::new() } else { format!("question {question}: ") }
}

fn fits(text: &str, limit: usize, question: usize, part: Part) -> Result<(), BriefError> {
    (text.chars().count() <= limit).then_some(()).ok_or(BriefError::TooLong { question, part, limit })
}

fn is_given(text: &str, limit: usize, question: usize, part: Part) -> Result<(), BriefError> {
    if text.trim().is_empty() { Err(BriefError::Blank { question, part }) } else { fits(text, limit, question, part) }
}

impl Occasion {
    pub fn comes_in(self, mode: Mode) -> bool {
        match self {
            Self::Lever => matches!(mode, Mode::Ruin | Mode::Campaign),
            Self::Camp => matches!(mode, Mode::Ruin | Mode::Field | Mode::Campaign),
            Self::Boss => mode != Mode::Raid,
            Self::Start | Self::Pick | Self::End | Self::Stop => true,
        }
    }
}

impl Question {
    pub fn stop(id: String, text: String, shows: Exhibit) -> Self {
        Self { id, at: Occasion::Stop, kind: Form::Verdict, text, options: Vec::new(), shows: Some(shows) }
    }

    /// How many things there are to pick from.
    pub fn picks(&self) -> u8 {
        match self.kind {
            Form::Choice => self.options.len() as u8,
            Form::Scale => SCALE,
            Form::Text => 0,
            Form::Verdict => 2,
        }
    }

    fn check(&self, number: usize, mode: Mode, is_review: bool) -> Result<(), BriefError> {
        is_given(&self.id, MAX_QUESTION_ID, number, Part::Id)?;
        if [self.at == Occasion::Stop, self.kind == Form::Verdict, self.shows.is_some()] != [is_review; 3] {
            return Err(BriefError::Misplaced(number));
        }
        (if is_review { fits } else { is_given })(&self.text, MAX_QUESTION_TEXT, number, Part::Question)?;
        self.options.iter().try_for_each(|option| is_given(option, MAX_OPTION_TEXT, number, Part::Option))?;
        let is_repeated = |(index, option): (usize, &String)| self.options[..index].contains(option);
        let has_its_options = match (self.kind, self.options.len()) {
            (Form::Choice, 2..=MAX_OPTIONS) => !self.options.iter().enumerate().any(is_repeated),
            (Form::Scale, 0 | 2) | (Form::Text | Form::Verdict, 0) => true,
            _ => false,
        };
        has_its_options.then_some(()).ok_or(BriefError::Options(number))?;
        if let Some(Exhibit::Moment(link)) = &self.shows {
            fits(link, MAX_MOMENT_LINK, number, Part::Moment)?;
        }
        self.at.comes_in(mode).then_some(()).ok_or(BriefError::NeverAsked { question: number, mode, at: self.at })
    }
}

impl Brief {
    /// The built-in tour. Its words are the page's own, so it has none.
    pub fn tour() -> Self {
        let stop = |&sight: &Sight| Question::stop(sight.word().into(), String::new(), Exhibit::Sight(sight));
        Self { questions: Sight::ALL.iter().map(stop).collect(), ..Self::default() }
    }

    pub fn is_tour(&self) -> bool {
        *self == Self::tour()
    }

    /// A review is stepped through, and a playtest is played.
    pub fn is_review(&self) -> bool {
        self.questions.first().is_some_and(|question| question.at == Occasion::Stop)
    }

    /// # Errors
    /// The first limit or rule that it breaks.
    pub fn check(&self, mode: Mode) -> Result<(), BriefError> {
        (if self.is_tour() { fits } else { is_given })(&self.title, MAX_TITLE, 0, Part::Title)?;
        fits(&self.text, MAX_BRIEF_TEXT, 0, Part::Text)?;
        (self.questions.len() <= MAX_QUESTIONS).then_some(()).ok_or(BriefError::TooManyQuestions)?;
        for (index, question) in self.questions.iter().enumerate() {
            question.check(index + 1, mode, self.is_review())?;
            if self.questions[..index].iter().any(|earlier| earlier.id == question.id) {
                return Err(BriefError::SameId(index + 1));
            }
        }
        Ok(())
    }

    /// As a reply carries it: its moments' links would make that too long for a chat.
    #[must_use]
    pub fn without_moments(&self) -> Self {
        let mut brief = self.clone();
        for question in &mut brief.questions {
            if let Some(Exhibit::Moment(link)) = &mut question.shows {
                link.clear();
            }
        }
        brief
    }
}

impl Answer {
    pub const AHEAD: Self = Self { asking: Asking::Ahead, pick: None, text: String::new() };
    pub const APPROVED: Option<u8> = Some(0);
    pub const QUESTIONED: Option<u8> = Some(1);

    pub fn is_given(&self) -> bool {
        self.pick.is_some() || !self.text.trim().is_empty()
    }
}

impl Reply {
    pub fn blank(brief: &Brief) -> Self {
        Self { name: String::new(), attempt: 1, answers: vec![Answer::AHEAD; brief.questions.len()] }
    }

    /// Whether each answer is one that its question allows.
    pub fn answers_to(&self, brief: &Brief) -> bool {
        let suits = |(answer, question): (&Answer, &Question)| answer.pick.is_none_or(|pick| pick < question.picks());
        self.answers.len() == brief.questions.len() && self.answers.iter().zip(&brief.questions).all(suits)
    }

    /// # Errors
    /// The first limit that it breaks.
    pub fn check(&self) -> Result<(), BriefError> {
        fits(&self.name, MAX_NAME, 0, Part::Name)?;
        (1..).zip(&self.answers).try_for_each(|(number, answer)| fits(&answer.text, MAX_ANSWER, number, Part::Answer))
    }
}
