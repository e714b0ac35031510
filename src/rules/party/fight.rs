//! From meeting a group of monsters to collecting the rewards.

use super::{Context, Party};
use crate::content::{Perk, Rank};
use crate::rules::action::{Action, Refusal};
use crate::rules::combat::{Arena, Battle, Encounter, Lineup, Millis, UnitKind, scaled};
use crate::rules::digest::Record;
use crate::rules::event::{Event, EventSink};
use crate::rules::outing::{Flow, Outcome};
use crate::rules::rng::Stream;
use crate::rules::squad::Squad;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleReport {
    pub rank: Rank,
    pub won: bool,
    pub millis: Millis,
    /// After a defeat: the sturdiest enemy, and the percentage of the enemies' HP that was left.
    pub victors: Option<(UnitKind, u8)>,
}

/// A fight that waits for the player's word.
#[derive(Clone, Debug)]
pub struct Preview(pub Encounter);

pub enum PreviewMove {
    Swap(u8, u8),
    Fight(Encounter),
}

impl Preview {
    pub fn candidates(actions: &mut Vec<Action>) {
        actions.extend([Action::Fight, Action::Flee].into_iter().chain(Squad::swaps()));
    }

    /// An outing that lets the squad flee takes `Flee` before it asks here.
    pub(in crate::rules) fn check(&self, party: &Party, action: Action) -> Result<PreviewMove, Refusal> {
        match action {
            Action::Swap { from, to } => party.squad.check_swap(from, to).map(|()| PreviewMove::Swap(from, to)),
            Action::Fight => Ok(PreviewMove::Fight(self.0.clone())),
            Action::Flee => Err(Refusal::NoEscape),
            _ => Err(Refusal::NotNow),
        }
    }
}

impl<S: EventSink> Context<'_, S> {
    pub fn meet(&mut self, encounter: Encounter) -> Preview {
        let monsters = &self.content.monsters;
        for enemy in &encounter.enemies {
            self.party.digest.record(
                Record::Enemy,
                &monsters[enemy.monster].id,
                &[enemy.level.into(), enemy.growth.into()],
            );
        }
        let enemies = || encounter.enemies.iter().map(|enemy| monsters[enemy.monster].id).collect();
        self.events.event(|| Event::Encounter { rank: encounter.rank, enemies: enemies() });
        Preview(encounter)
    }

    /// Nobody steers these fights, so they run to their end at once. It gives how long a won one took.
    pub fn fight(&mut self, lineup: &Lineup, encounter: &Encounter, stream: Stream) -> Flow<Millis> {
        let content = self.content;
        let arena = Arena::new(content, lineup, encounter);
        self.events.event(|| Event::BattleStart { power: arena.power(content) });
        let mut battle = Battle::new(arena, stream);
        let won = battle.advance(content, Millis::MAX, self.events) == Some(true);
        self.record_battle(encounter.rank, &battle, won);
        self.party.squad.set_hp(content, |hero| battle.hero_hp(hero.slot));
        // Summons can win a fight that no hero survives.
        if won && !self.party.squad.is_wiped() { Flow::Continue(battle.elapsed()) } else { Flow::Break(Outcome::Lost) }
    }

    pub fn record_battle(&mut self, rank: Rank, battle: &Battle, won: bool) {
        let (party, millis) = (&mut *self.party, battle.elapsed());
        party.tally.battles += 1;
        party.tally.victories += u32::from(won);
        party.tally.attacks += u64::from(battle.attacks());
        party.tally.battle_millis += u64::from(millis);
        party.last_battle =
            Some(BattleReport { rank, won, millis, victors: (!won).then(|| battle.victors(self.content)).flatten() });
        party.digest.record(Record::Battle, "", &[won.into(), millis.into()]);
        self.events.event(|| Event::BattleEnd { won, millis, damage: battle.damage_shares(self.content) });
    }

    /// It gives the heroes' experience, which the outing grants or banks. Without `pays`, only the draft gains.
    pub fn reward(&mut self, encounter: &Encounter, pays: bool) -> i64 {
        let (content, party) = (self.content, &mut *self.party);
        let perks = party.perks(content);
        let boosted = |amount: i64, stat| scaled(amount, 100 + perks.get(stat).min(1000));
        let enemies = &encounter.enemies;
        let paying = if pays { &enemies[..] } else { &[] };
        let exp: i64 = paying.iter().map(|enemy| enemy.exp(content)).sum();
        let gold = boosted(paying.iter().map(|enemy| enemy.gold(content)).sum(), Perk::Gold);
        let draft_exp = enemies.iter().map(|enemy| i64::from(content.monsters[enemy.monster].draft_exp)).sum();
        let draft_exp = boosted(draft_exp, Perk::Insight) as i32;

        party.gold += gold;
        party.build.gain_exp(content, draft_exp);
        party.build.count_kills(content, enemies.len() as i32);
        if encounter.rank != Rank::Normal {
            party.build.gain_levels(content.settings.clear_levels);
            party.build.gain_chest();
        }
        party.digest.record(Record::Loot, "battle", &[exp, gold, draft_exp.into()]);
        self.events.event(|| Event::Rewards { exp, gold, draft_exp });
        exp
    }
}
