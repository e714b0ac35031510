//! What a designer asks of a bot on top of its policy: to force a move, favour some cards, take no care, or do without.

use crate::content::{Choice, Content, MAX_LEVEL, Name, Row, Table, TagSet};
use crate::rules::campaign::Venture;
use crate::rules::cards::Offered;
use crate::rules::{Action, Prompt, SetupError, View};

choice!(Decision { Route = "route", Pick = "pick", Camp = "camp", Event = "event", Lever = "lever", Placement = "placement", Backpack = "backpack" });

choice! {
    /// A part of the campaign that a bot can do without.
    Pursuit {
        Ruins = "ruins",
        Raids = "raids",
        Stages = "stages",
        Outposts = "outposts",
        /// Going home after a fortress falls. Without it, one build goes on for as long as the food lasts.
        Homecomings = "homecomings",
    }
}

impl Pursuit {
    pub(super) fn of_deed(venture: Venture) -> Option<Self> {
        match venture {
            Venture::Ruin(..) => Some(Self::Ruins),
            Venture::Raid(..) => Some(Self::Raids),
            Venture::Stage(..) => Some(Self::Stages),
            Venture::Field(_) | Venture::Conquest(_) | Venture::Siege => None,
        }
    }
}

pub const AWAKENING: &str = "awakening";

#[derive(Clone, Copy)]
enum Favour {
    Tags(TagSet),
    Awakening,
}

#[derive(Clone, Default)]
pub struct Orders {
    careless: Vec<Decision>,
    favour: Option<Favour>,
    forced: Vec<Action>,
    without: Vec<Pursuit>,
}

fn known<T: Row>(table: &Table<T>, key: &'static str, id: &str) -> Result<Name, SetupError> {
    table.get(id).map(|row| *row.id()).ok_or_else(|| SetupError::new(key, id, table.names()))
}

fn forced(content: &Content, text: &str) -> Result<Action, SetupError> {
    let (kind, id) = text.split_once('=').unwrap_or((text, ""));
    let id = id.trim();
    Ok(match kind.trim() {
        "lead" => Action::Lead { hero: known(&content.heroes, "hero", id)? },
        "pick" => Action::Pick { card: known(&content.cards, "card", id)? },
        "awaken" => Action::Awaken { card: known(&content.cards, "card", id)? },
        "pull" => Action::Pull { lever: known(&content.levers, "lever", id)? },
        "choose" => Action::Choose { option: known(&content.event_options, "option", id)? },
        "summon" => Action::Summon { item: known(&content.items, "item", id)? },
        _ => {
            let kinds = ["lead", "pick", "awaken", "pull", "choose", "summon"].map(|kind| format!("{kind}=ID"));
            return Err(SetupError::new("action to force", text, kinds.into()));
        }
    })
}

fn favour(content: &Content, text: &str) -> Result<Favour, SetupError> {
    if text == AWAKENING {
        return Ok(Favour::Awakening);
    }
    let unknown = |tag: &str| SetupError::new("tag", tag, [content.tags.names(), vec![AWAKENING.into()]].concat());
    let tags: Result<Vec<_>, _> =
        text.split('+').map(|tag| content.tags.find(tag.trim()).ok_or_else(|| unknown(tag))).collect();
    Ok(Favour::Tags(TagSet::of(&tags?)))
}

impl Orders {
    /// # Errors
    /// If a word names nothing.
    pub fn parse(
        content: &Content,
        careless: &[String],
        favoured: Option<&str>,
        force: &[String],
    ) -> Result<Self, SetupError> {
        let kinds = || Decision::WORDS.iter().map(ToString::to_string).collect();
        let decision =
            |word: &String| Decision::from_word(word).ok_or_else(|| SetupError::new("kind of decision", word, kinds()));
        Ok(Self {
            careless: careless.iter().map(decision).collect::<Result<_, _>>()?,
            favour: favoured.map(|text| favour(content, text)).transpose()?,
            forced: force.iter().map(|text| forced(content, text)).collect::<Result<_, _>>()?,
            without: Vec::new(),
        })
    }

    /// # Errors
    /// If a word names no part of the campaign.
    pub fn without<'a>(mut self, words: impl IntoIterator<Item = &'a str>) -> Result<Self, SetupError> {
        for word in words {
            let parts = || Pursuit::WORDS.iter().map(ToString::to_string).collect();
            self.without
                .push(Pursuit::from_word(word).ok_or_else(|| SetupError::new("part of the campaign", word, parts()))?);
        }
        Ok(self)
    }

    pub(super) fn forgoes(&self, pursuit: Pursuit) -> bool {
        self.without.contains(&pursuit)
    }

    /// Of the moves at the academy.
    pub(super) fn rules_out(&self, action: Action) -> bool {
        match action {
            Action::Embark { .. } => self.forgoes(Pursuit::Ruins),
            Action::Raise { .. } | Action::Ship { .. } => {
                self.forgoes(Pursuit::Ruins) || self.forgoes(Pursuit::Outposts)
            }
            Action::Raid { .. } => self.forgoes(Pursuit::Raids),
            Action::Challenge { .. } => self.forgoes(Pursuit::Stages),
            Action::Tidy | Action::Buy { .. } => self.neglects(Decision::Backpack),
            _ => false,
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.careless.is_empty() && self.favour.is_none() && self.forced.is_empty()
    }

    pub(super) fn neglects(&self, decision: Decision) -> bool {
        self.careless.contains(&decision)
    }

    /// The first forced action that is legal. Two forced leaders would take turns for ever at the academy.
    pub(super) fn forced(&self, view: View) -> Option<Action> {
        let is_leading = |action: &Action| {
            let leader = view.squad.members().first().map(|leader| view.content.heroes[leader.hero].id);
            matches!(*action, Action::Lead { hero } if Some(hero) == leader)
        };
        let is_needless = |action: &Action| matches!(action, Action::Lead { .. }) && self.forced.iter().any(is_leading);
        self.forced.iter().copied().find(|action| !is_needless(action) && view.allows(*action).is_ok())
    }

    /// Whether the choice on show is to be made at random.
    pub(super) fn leaves_to_chance(&self, view: View) -> bool {
        self.neglects(match view.prompt {
            Prompt::Explore if view.ruin().is_some() => Decision::Route,
            Prompt::Offer(_) | Prompt::Awakening(_) => Decision::Pick,
            Prompt::Camp => Decision::Camp,
            Prompt::Event(_) => Decision::Event,
            Prompt::Switch => Decision::Lever,
            _ => return false,
        })
    }

    /// How much it wants a card, if it favours it at all.
    pub(super) fn liking(&self, view: View, &Offered { card, maxed, .. }: &Offered) -> Option<u8> {
        let (content, build) = (view.content, view.build);
        match self.favour.filter(|_| !maxed)? {
            Favour::Tags(tags) => content.deck.tags_of(card).meets(tags).then_some(0),
            Favour::Awakening => {
                let helped = build.recipes(content).filter(|recipe| {
                    recipe.active == card && recipe.level < MAX_LEVEL
                        || !recipe.has_passive && build.completes(content, card, recipe.awakening)
                });
                helped.map(|recipe| recipe.level + u8::from(recipe.has_passive)).max()
            }
        }
    }
}
