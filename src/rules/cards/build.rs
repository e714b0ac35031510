//! The cards held, and what they add up to: tags, synergies and recipes.

use crate::content::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub card: Id<Card>,
    pub level: u8,
    /// What this active can become.
    pub awakening: Option<Id<Card>>,
    pub awakened: bool,
}

impl Held {
    /// The card that fills this slot now.
    pub fn face(&self) -> Id<Card> {
        self.awakening.filter(|_| self.awakened).unwrap_or(self.card)
    }

    pub fn kit(&self) -> KitId {
        KitId::Card(self.face(), self.level)
    }
}

/// How far a held active is from awakening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub active: Id<Card>,
    pub awakening: Id<Card>,
    pub level: u8,
    pub has_passive: bool,
}

impl Recipe {
    /// Only the chest is missing.
    pub fn is_ready(&self) -> bool {
        self.level == MAX_LEVEL && self.has_passive
    }
}

#[derive(Clone, Debug)]
pub struct Build {
    held: Vec<Held>,
    traits: Vec<Id<Trait>>,
    pub(super) level: i32,
    pub(super) exp: i32,
    pub(super) kills: i32,
    /// Level-ups and chests that wait their turn.
    pub(super) picks_due: i32,
    pub(super) chests_due: i32,
}

impl Build {
    pub fn new(traits: Vec<Id<Trait>>) -> Self {
        Self { held: Vec::new(), traits, level: 1, exp: 0, kills: 0, picks_due: 0, chests_due: 0 }
    }

    pub fn held(&self) -> &[Held] {
        &self.held
    }

    pub fn traits(&self) -> &[Id<Trait>] {
        &self.traits
    }

    /// The level that the cards picked so far stand for. The pick on offer gives the next.
    pub fn level(&self) -> i32 {
        self.level - self.picks_due
    }

    pub fn picks_due(&self) -> i32 {
        self.picks_due
    }

    /// Draft experience so far, and what the next level takes.
    pub fn progress(&self, content: &Content) -> (i32, i32) {
        (self.exp, level_row(content, self.level).exp)
    }

    /// 0 for a card not held.
    pub fn level_of(&self, card: Id<Card>) -> u8 {
        self.held.iter().find(|held| held.card == card).map_or(0, |held| held.level)
    }

    /// Adds a card or raises its level.
    pub fn take(&mut self, content: &Content, card: Id<Card>) {
        match self.held.iter_mut().find(|held| held.card == card) {
            Some(held) => held.level = MAX_LEVEL.min(held.level + 1),
            None => self.held.push(Held { card, level: 1, awakening: content.awakening_of(card), awakened: false }),
        }
    }

    /// Replaces the active in its slot.
    pub fn awaken(&mut self, awakening: Id<Card>) {
        for held in self.held.iter_mut().filter(|held| held.awakening == Some(awakening)) {
            held.awakened = true;
        }
    }

    /// For each tag, the cards that have it and their levels in all.
    fn spread(&self, content: &Content) -> [(i32, i32); MAX_TAGS] {
        let mut spread = [(0, 0); MAX_TAGS];
        for held in &self.held {
            for tag in &content.cards[held.face()].tags {
                spread[tag.index()].0 += 1;
                spread[tag.index()].1 += i32::from(held.level);
            }
        }
        spread
    }

    pub fn tag_count(&self, content: &Content, tag: Id<Tag>) -> i32 {
        self.held.iter().filter(|held| content.cards[held.face()].tags.contains(&tag)).count() as i32
    }

    /// The tags held, by cards and then by levels, most first.
    pub fn ranked_tags(&self, content: &Content) -> arrayvec::ArrayVec<Id<Tag>, MAX_TAGS> {
        let spread = self.spread(content);
        let mut tags: arrayvec::ArrayVec<_, MAX_TAGS> =
            content.tags.ids().filter(|tag| spread[tag.index()].0 > 0).collect();
        tags.sort_unstable_by_key(|tag| (std::cmp::Reverse(spread[tag.index()]), *tag));
        tags
    }

    /// The attribute with the most card levels.
    pub fn lead_attribute(&self, content: &Content) -> Option<Id<Tag>> {
        let spread = self.spread(content);
        let attributes =
            self.ranked_tags(content).into_iter().filter(|&tag| content.tags[tag].kind == TagKind::Attribute);
        attributes.min_by_key(|tag| -spread[tag.index()].1)
    }

    /// Whether holding `passive` meets the recipe of `awakening`.
    pub fn completes(&self, content: &Content, passive: Id<Card>, awakening: Id<Card>) -> bool {
        let (card, recipe) = (&content.cards[passive], &content.cards[awakening]);
        let kindred = || {
            let shares_a_tag = |active| card.tags.iter().any(|tag| content.cards[active].tags.contains(tag));
            self.traits.iter().any(|&id| content.traits[id].kindred) && recipe.active.is_some_and(shares_a_tag)
        };
        card.class == CardClass::Passive && (recipe.passives.contains(&passive) || kindred())
    }

    /// The recipes of held actives that have yet to awaken.
    pub fn recipes<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Recipe> + 'a {
        self.held.iter().filter(|held| !held.awakened).filter_map(move |held| {
            let awakening = held.awakening?;
            let has_passive = self.held.iter().any(|other| self.completes(content, other.card, awakening));
            Some(Recipe { active: held.card, awakening, level: held.level, has_passive })
        })
    }

    /// Everything that the build brings to a battle.
    pub fn kits(&self, content: &Content) -> Vec<KitId> {
        let spread = self.spread(content);
        let synergies = content.tags.iter().map(|(id, tag)| (id, tag.synergy_level(spread[id.index()].0)));
        let traits = self.traits.iter().filter_map(|&id| content.traits[id].ability);
        let mut kits = Vec::with_capacity(self.held.len() + 8);
        kits.extend(self.held.iter().map(Held::kit));
        kits.extend(synergies.filter(|&(_, level)| level > 0).map(|(id, level)| KitId::Synergy(id, level)));
        kits.extend(traits.map(|ability| KitId::Ability(ability, 1)));
        kits
    }

    pub(in crate::rules) fn gain_levels(&mut self, levels: i32) {
        self.level += levels;
        self.picks_due += levels;
    }

    pub(in crate::rules) fn gain_exp(&mut self, content: &Content, exp: i32) {
        self.exp += exp;
        while self.exp >= self.progress(content).1 {
            self.exp -= self.progress(content).1;
            self.gain_levels(1);
        }
    }

    pub(in crate::rules) fn gain_chest(&mut self) {
        self.chests_due += 1;
    }

    pub(in crate::rules) fn count_kills(&mut self, content: &Content, kills: i32) {
        let before = self.kills;
        self.kills += kills;
        let milestones = |every: i32| (before + kills) / every - before / every;
        self.gain_levels(milestones(content.settings.kills_per_level));
        self.chests_due += milestones(content.settings.kills_per_chest);
    }
}

pub(super) fn level_row(content: &Content, level: i32) -> &DraftLevel {
    let rows = content.draft_levels.rows();
    rows.iter().filter(|row| row.level <= level).max_by_key(|row| row.level).unwrap_or(&rows[0])
}
