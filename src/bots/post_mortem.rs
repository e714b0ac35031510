//! What lay behind a lost fight: who dealt the damage, what each mechanic and lever added, and what was never used.

use super::Forecast;
use crate::content::{Ability, Id, Item, Lever, Order, Rank};
use crate::rules::combat::{Blow, DamageShare, Millis, Side};
use crate::rules::{Action, Event, EventSink, Prompt, Supposition, View};
use crate::run::Run;

pub struct PostMortem {
    /// To the squad, largest first.
    pub damage: Vec<DamageShare>,
    /// The chance of winning that fight as it stood, in percent, as are the other chances here.
    pub chance: i32,
    /// Each ability of its boss or elite, or its pack's trick, and the chance without it.
    pub mechanics: Vec<(Id<Ability>, i32)>,
    /// Each lever that had a price, and the chance without what it gave the boss, if that is whom the squad fought.
    pub levers: Vec<(Id<Lever>, Option<i32>)>,
    /// Gear that tidying would have packed, and the chance then.
    pub unpacked: Option<(Vec<Id<Item>>, i32)>,
    pub camps_left: i32,
}

#[derive(Default)]
struct Wounds(Vec<DamageShare>);

impl EventSink for Wounds {
    fn event(&mut self, _: impl FnOnce() -> Event) {}

    fn blow(&mut self, _: Millis, blow: impl FnOnce() -> Blow) {
        let Blow::Hit { to, source, amount, .. } = blow() else { return };
        match self.0.iter_mut().find(|share| share.source == source) {
            _ if to.side() == Side::Enemy => {}
            Some(share) => share.amount += amount,
            None => self.0.push(DamageShare { source, amount }),
        }
    }
}

impl PostMortem {
    /// If the run's last step was a lost fight.
    pub fn of(run: &Run) -> Option<Self> {
        if run.steps().last()?.action != Action::Fight || run.game().view().last_battle()?.won {
            return None;
        }
        let before = run.until(run.steps().len() - 1);
        let (view, mut wounds) = (before.game().view(), Wounds::default());
        let Prompt::Preview(encounter) = view.prompt else { return None };
        before.game().clone().apply(Action::Fight, &mut wounds).ok()?;
        wounds.0.order_by(|share| -share.amount);

        let content = view.content;
        let chance_if =
            |supposition| Forecast::of_arena(content, &view.arena_supposing(encounter, supposition)).win_percent();
        let chief = encounter.enemies.iter().take(usize::from(encounter.rank != Rank::Normal));
        let abilities = chief.flat_map(|chief| &content.monsters[chief.monster].abilities).copied();
        let trick = view.ruin().and_then(|ruin| ruin.room(ruin.here()).door.pack).map(|pack| content.packs[pack].trick);
        let pulled = view.ruin().into_iter().flat_map(|ruin| ruin.pulled());
        let price = |&lever: &Id<Lever>| {
            let (toll, boon) = (content.levers[lever].toll_percent, content.levers[lever].boss_ability);
            let without =
                boon.filter(|_| encounter.rank == Rank::Boss).map(|boon| chance_if(Supposition::Without(boon)));
            (toll > 0 || without.is_some()).then_some((lever, without))
        };
        Some(Self {
            damage: wounds.0,
            chance: Forecast::of(view)?.win_percent(),
            mechanics: abilities
                .chain(trick)
                .map(|ability| (ability, chance_if(Supposition::Without(ability))))
                .collect(),
            levers: pulled.filter_map(price).collect(),
            unpacked: Some(left_unpacked(view))
                .filter(|items| !items.is_empty())
                .map(|items| (items, chance_if(Supposition::Tidied))),
            camps_left: view.camps_left(),
        })
    }
}

fn left_unpacked(view: View) -> Vec<Id<Item>> {
    let tidy = view.backpack.tidied(view.content, view.spares());
    let mut items: Vec<Id<Item>> = tidy.packed().iter().map(|packed| packed.item).collect();
    for packed in view.backpack.packed() {
        if let Some(place) = items.iter().position(|&item| item == packed.item) {
            items.remove(place);
        }
    }
    items
}
