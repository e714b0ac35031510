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

    pub fn effect_set(&self) -> EffectSetId {
        EffectSetId::Card(self.face(), self.level)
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
    pub(in crate::rules) picks_due: i32,
    pub(in crate::rules) chests_due: i32,
    /// This outing's rerolls, and whether the offer in hand came from one.
    pub(in crate::rules) rerolls: u32,
    pub(in crate::rules) has_rerolled: bool,
    /// A tag whose cards the next offer favours, and by what percentage.
    pub(in crate::rules) leaning: Option<(Id<Tag>, i32)>,
    summary: Summary,
}

/// What follows from the cards held. It is asked for far more often than it changes.
#[derive(Clone, Debug, Default)]
struct Summary {
    /// By card; empty until one is held.
    levels: Vec<u8>,
    /// For each tag, the cards that have it and their levels in all.
    spread: [(i32, i32); MAX_TAGS],
    synergies: Vec<EffectSetId>,
    recipes: Vec<Recipe>,
    /// Of the cards and synergies.
    perks: Perks,
}

impl Build {
    pub fn new(traits: Vec<Id<Trait>>) -> Self {
        Self {
            held: Vec::new(),
            traits,
            level: 1,
            exp: 0,
            kills: 0,
            picks_due: 0,
            rerolls: 0,
            has_rerolled: false,
            leaning: None,
            chests_due: 0,
            summary: Summary::default(),
        }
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

    /// The gold that the next reroll costs, if the tables allow another.
    pub fn reroll_price(&self, content: &Content) -> Option<i64> {
        content.rerolls.rows().iter().find(|row| row.nth as u32 == self.rerolls + 1).map(|row| row.gold.into())
    }

    pub fn leaning(&self) -> Option<Id<Tag>> {
        self.leaning.map(|(tag, _)| tag)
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
        self.summary.levels.get(card.index()).copied().unwrap_or(0)
    }

    /// Adds a card or raises its level.
    pub fn take(&mut self, content: &Content, card: Id<Card>) {
        if self.level_of(card) == MAX_LEVEL {
            return;
        }
        self.summary.levels.resize(content.cards.rows().len(), 0);
        self.summary.levels[card.index()] += 1;
        let Some(held) = self.held.iter_mut().find(|held| held.card == card) else {
            return self.add(content, Held { card, level: 1, awakening: content.awakening_of(card), awakened: false });
        };
        self.summary.perks.remove(content.effect_set(held.effect_set()));
        held.level += 1;
        self.summary.perks.add(content.effect_set(held.effect_set()));
        for tag in &content.cards[held.face()].tags {
            self.summary.spread[tag.index()].1 += 1;
        }
        for recipe in &mut self.summary.recipes {
            recipe.level += u8::from(recipe.active == card);
        }
    }

    fn add(&mut self, content: &Content, held: Held) {
        self.held.push(held);
        for index in 0..self.summary.recipes.len() {
            self.summary.recipes[index].has_passive |=
                self.completes(content, held.card, self.summary.recipes[index].awakening);
        }
        if let Some(awakening) = held.awakening {
            let has_passive = self.held.iter().any(|other| self.completes(content, other.card, awakening));
            self.summary.recipes.push(Recipe { active: held.card, awakening, level: held.level, has_passive });
        }
        self.count_tags(content, held, 1);
        self.sum_up(content);
    }

    /// Replaces the active in its slot.
    pub fn awaken(&mut self, content: &Content, awakening: Id<Card>) {
        let Some(slot) = self.held.iter().position(|held| held.awakening == Some(awakening)) else { return };
        self.count_tags(content, self.held[slot], -1);
        self.held[slot].awakened = true;
        self.count_tags(content, self.held[slot], 1);
        self.summary.recipes.retain(|recipe| recipe.awakening != awakening);
        self.sum_up(content);
    }

    /// Counts a card's tags in, or with -1 out.
    fn count_tags(&mut self, content: &Content, held: Held, sign: i32) {
        for tag in &content.cards[held.face()].tags {
            let (cards, levels) = &mut self.summary.spread[tag.index()];
            *cards += sign;
            *levels += sign * i32::from(held.level);
        }
    }

    /// Finds the synergies and the perks afresh.
    fn sum_up(&mut self, content: &Content) {
        let Summary { spread, synergies, .. } = &mut self.summary;
        synergies.clear();
        for ((id, tag), &(cards, _)) in content.tags.iter().zip(&*spread) {
            match tag.synergy_level(cards) {
                0 => {}
                level => synergies.push(EffectSetId::Synergy(id, level)),
            }
        }
        let mut perks = Perks::default();
        self.held.iter().for_each(|held| perks.add(content.effect_set(held.effect_set())));
        self.summary.synergies.iter().for_each(|&synergy| perks.add(content.effect_set(synergy)));
        self.summary.perks = perks;
    }

    pub fn tag_count(&self, content: &Content, tag: Id<Tag>) -> i32 {
        let tag = TagSet::of(&[tag]);
        self.held.iter().map(|held| i32::from(content.deck.tags_of(held.face()).meets(tag))).sum()
    }

    /// The first two of `ranked_tags`.
    pub(super) fn top_tags(&self, content: &Content) -> impl Iterator<Item = Id<Tag>> {
        // Cards, levels and the tag's place in one number, so that ranking takes no branch.
        let (mut first, mut second) = (0, 0);
        for (tag, &(cards, levels)) in content.tags.ids().zip(&self.summary.spread) {
            let rank = (cards as u64) << 36 | (levels as u64) << 4 | (MAX_TAGS - 1 - tag.index()) as u64;
            (first, second) = (first.max(rank), second.max(first.min(rank)));
        }
        let held = [first, second].into_iter().filter(|rank| rank >> 36 > 0);
        held.filter_map(|rank| content.tags.at(MAX_TAGS - 1 - rank as usize % MAX_TAGS))
    }

    /// The tags held, by cards and then by levels, most first.
    pub fn ranked_tags(&self, content: &Content) -> arrayvec::ArrayVec<Id<Tag>, MAX_TAGS> {
        let spread = &self.summary.spread;
        let mut tags: arrayvec::ArrayVec<_, MAX_TAGS> =
            content.tags.ids().filter(|tag| spread[tag.index()].0 > 0).collect();
        tags.order_by(|tag| (std::cmp::Reverse(spread[tag.index()]), *tag));
        tags
    }

    /// The attribute with the most card levels.
    pub fn lead_attribute(&self, content: &Content) -> Option<Id<Tag>> {
        let spread = &self.summary.spread;
        let attributes =
            self.ranked_tags(content).into_iter().filter(|&tag| content.tags[tag].kind == TagKind::Attribute);
        attributes.min_by_key(|tag| -spread[tag.index()].1)
    }

    pub fn is_kindred(&self, content: &Content) -> bool {
        self.traits.iter().any(|&id| content.traits[id].kindred)
    }

    /// Whether holding `passive` meets the recipe of `awakening`.
    pub fn completes(&self, content: &Content, passive: Id<Card>, awakening: Id<Card>) -> bool {
        let (card, recipe) = (&content.cards[passive], &content.cards[awakening]);
        let kindred = || {
            let shares_a_tag = |active| content.deck.tags_of(passive).meets(content.deck.tags_of(active));
            self.is_kindred(content) && recipe.active.is_some_and(shares_a_tag)
        };
        card.class == CardClass::Passive && (recipe.passives.contains(&passive) || kindred())
    }

    /// The recipes of held actives that have yet to awaken.
    pub fn recipes<'a>(&'a self, _: &'a Content) -> impl Iterator<Item = Recipe> + 'a {
        self.summary.recipes.iter().copied()
    }

    fn trait_effect_sets(&self, content: &Content) -> impl Iterator<Item = EffectSetId> {
        self.traits.iter().filter_map(|&id| Some(EffectSetId::Ability(content.traits[id].ability?, 1)))
    }

    /// Everything that the build brings to a battle.
    pub fn effect_sets(&self, content: &Content) -> Vec<EffectSetId> {
        // With room for what the backpack and the place will add.
        let mut effect_sets = Vec::with_capacity(self.held.len() + 24);
        effect_sets.extend(self.held.iter().map(Held::effect_set));
        effect_sets.extend_from_slice(&self.summary.synergies);
        effect_sets.extend(self.trait_effect_sets(content));
        effect_sets
    }

    /// What `effect sets` add up to outside battles.
    pub(in crate::rules) fn perks(&self, content: &Content) -> Perks {
        let mut perks = self.summary.perks;
        self.trait_effect_sets(content).for_each(|effect_set| perks.add(content.effect_set(effect_set)));
        perks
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
