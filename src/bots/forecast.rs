//! How a fight is likely to go, from imagined ones. Their dice have nothing to do with the run's seed.

use crate::content::{Content, Rank};
use crate::rules::combat::{Amount, Arena, Battle, Millis, Side};
use crate::rules::{Prompt, Purpose, SeedKey, Silence, View};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub fights: u32,
    pub wins: u32,
    pub heroes: Vec<Prospect>,
    /// The percentage of the enemies' HP that was left, summed.
    spared: u32,
}

/// One hero's fortunes, summed over the fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub slot: u8,
    hp: Amount,
    max_hp: Amount,
    lost: Amount,
    falls: u32,
}

fn rounded_percent(part: i64, whole: i64) -> i32 {
    ((200 * part.max(0) + whole) / (2 * whole).max(1)) as i32
}

impl Forecast {
    /// Of the fight on show, if there is one.
    pub fn of(view: View) -> Option<Self> {
        let Prompt::Preview(encounter) = view.prompt else { return None };
        Some(Self::of_arena(view.content, &view.arena(encounter)))
    }

    /// Whether the fight on show is a chance meeting in the field, surely and cheaply won by a squad that is fit to walk on.
    pub fn is_formality(view: View) -> bool {
        let (content, policy) = (view.content, &view.content.policy);
        let is_chance =
            matches!(view.prompt, Prompt::Preview(met) if met.rank == Rank::Normal) && view.field().is_some();
        let is_cheap = |forecast: Self| {
            forecast.wins == forecast.fights
                && forecast.heroes.iter().all(|hero| hero.falls == 0)
                && forecast.cost_percent() <= policy.settle_cost_percent
        };
        is_chance && view.squad.health_percent(content) >= policy.tired_percent && Self::of(view).is_some_and(is_cheap)
    }

    /// A fight whose end is in doubt is imagined more often.
    pub fn of_arena(content: &Content, arena: &Arena) -> Self {
        let policy = &content.policy;
        Self::until(content, arena, |so_far, acts| {
            let is_in_doubt = (1..so_far.fights).contains(&so_far.wins);
            let wants_more = is_in_doubt && so_far.fights < policy.forecast_most_fights as u32;
            acts >= policy.forecast_most_acts as u32
                || so_far.fights >= policy.forecast_least_fights as u32 && !wants_more
        })
    }

    pub fn of_fights(content: &Content, arena: &Arena, fights: u32) -> Self {
        Self::until(content, arena, |so_far, _| so_far.fights == fights)
    }

    fn until(content: &Content, arena: &Arena, is_enough: impl Fn(&Self, u32) -> bool) -> Self {
        let squad = arena.combatants(content).into_iter().filter(|unit| unit.spot.side() == Side::Squad);
        let heroes =
            squad.map(|hero| Prospect { slot: hero.spot.slot(), hp: hero.hp, max_hp: hero.max_hp, lost: 0, falls: 0 });
        let (mut forecast, mut acts) = (Self { heroes: heroes.collect(), ..Self::default() }, 0);
        while !is_enough(&forecast, acts) {
            let mut battle =
                Battle::new(arena.clone(), SeedKey(0).stream(Purpose::Forecast, 0, forecast.fights.into()));
            let (is_won, mut has_survivor) = (battle.advance(content, Millis::MAX, &mut Silence) == Some(true), false);
            for hero in &mut forecast.heroes {
                let hp = battle.hero_hp(hero.slot);
                hero.lost += hero.hp - hp;
                hero.falls += u32::from(hp == 0 && hero.hp > 0);
                has_survivor |= hp > 0;
            }
            forecast.fights += 1;
            forecast.wins += u32::from(is_won && has_survivor);
            forecast.spared += battle.victors(content).map_or(0, |(_, left)| left.into());
            acts += battle.attacks();
        }
        forecast
    }

    pub fn win_percent(&self) -> i32 {
        rounded_percent(self.wins.into(), self.fights.into())
    }

    /// Of the enemies' HP, the share that the squad takes off.
    pub fn dealt_percent(&self) -> i32 {
        100 - rounded_percent(self.spared.into(), 100 * i64::from(self.fights))
    }

    /// The HP lost over all the fights, and the max HP that went into them. Healing can make the first negative.
    pub fn cost(&self) -> (Amount, Amount) {
        let sum = |part: fn(&Prospect) -> Amount| self.heroes.iter().map(part).sum::<Amount>();
        (sum(|hero| hero.lost), sum(|hero| hero.max_hp) * Amount::from(self.fights))
    }

    /// Of the squad's max HP.
    pub fn cost_percent(&self) -> i32 {
        rounded_percent(self.cost().0, self.cost().1)
    }

    /// Of the hero's own max HP.
    pub fn loss_percent(&self, hero: &Prospect) -> i32 {
        rounded_percent(hero.lost, hero.max_hp * Amount::from(self.fights))
    }

    pub fn fall_percent(&self, hero: &Prospect) -> i32 {
        rounded_percent(hero.falls.into(), self.fights.into())
    }
}
