//! Business at the academy.

use super::{Campaign, Outpost};
use crate::content::{Content, Growth, Hero, Id, Item, Upgrade};
use crate::rules::Point;
use crate::rules::cards::Candidate;
use crate::rules::digest::Record;
use crate::rules::event::EventSink;
use crate::rules::items::{Gear, Packing, Stock};
use crate::rules::party::{Context, Party};
use crate::rules::rng::Purpose;

/// A move that leaves the squad at home.
pub(super) enum Errand<'a> {
    Swap(u8, u8),
    Promote(Id<Hero>),
    Enlist(Id<Hero>, u8),
    /// Buys with a positive count, and sells with a negative one.
    Trade(Id<Item>, i32),
    SellAll(Stock),
    /// To an outpost with a count of 1, and back with -1.
    Ship(Id<Item>, Point, i32),
    Raise(Point, &'a Upgrade),
    Enhance(Id<Item>, &'a Upgrade),
    Enlarge(&'a Upgrade),
    /// All the meat in the warehouse. Each piece gives a share of the present level's experience.
    Feast,
    Grow(&'a Growth),
    Wear(Gear),
    Pack(Packing),
}

impl Campaign {
    pub(super) fn run_errand(&mut self, cx: &mut Context<impl EventSink>, errand: Errand) {
        let (content, settings, party) = (cx.content, &cx.content.settings, &mut *cx.party);
        match errand {
            Errand::Swap(from, to) => party.squad.swap(from, to),
            Errand::Promote(hero) => {
                party.squad.promote(hero);
                self.draw_starter(content, party);
            }
            Errand::Enlist(hero, slot) => {
                party.squad.substitute(hero, slot);
                if party.squad.members()[0].hero == hero {
                    self.draw_starter(content, party);
                }
            }
            Errand::Trade(item, count) => self.trade(content, party, item, count),
            Errand::SellAll(stock) => stock.iter().for_each(|(item, count)| self.trade(content, party, item, -count)),
            Errand::Ship(item, to, count) => {
                self.warehouse.add(item, -count);
                self.outposts
                    .iter_mut()
                    .filter(|outpost| outpost.at == to)
                    .for_each(|outpost| outpost.stock.add(item, count));
            }
            Errand::Raise(at, upgrade) => {
                self.pay(party, upgrade);
                match self.outposts.iter_mut().find(|outpost| outpost.at == at) {
                    Some(outpost) => outpost.level += 1,
                    None => self.outposts.push(Outpost { at, level: 1, stock: Stock::default() }),
                }
            }
            Errand::Enhance(item, upgrade) => {
                self.pay(party, upgrade);
                party.backpack.enhance(content, item);
                party.digest.record(Record::Item, &content.items[item].id, &[party.backpack.enhancement(item).into()]);
            }
            Errand::Enlarge(upgrade) => {
                self.pay(party, upgrade);
                party.backpack.resize(content, upgrade.level as u8);
            }
            Errand::Feast => {
                let (pieces, (_, level_exp)) =
                    (self.warehouse.count(settings.feast_item), party.squad.progress(content));
                self.warehouse.add(settings.feast_item, -pieces);
                cx.gain_hero_exp(level_exp * i64::from(settings.feast_exp_percent) / 100 * i64::from(pieces));
            }
            Errand::Grow(step) => {
                party.gold -= i64::from(step.gold);
                self.ochl -= step.ochl;
                self.prowess.raise(step.axis);
            }
            Errand::Wear(gear) => {
                let old = party.wear(content, gear);
                self.warehouse
                    .extend(old.pieces().map(|piece| (piece, 1)).chain(gear.pieces().map(|piece| (piece, -1))));
                party.refresh(content);
            }
            Errand::Pack(packing) => {
                self.pack(content, party, packing);
                party.refresh(content);
            }
        }
    }

    pub(super) fn pack(&mut self, content: &Content, party: &mut Party, packing: Packing) {
        packing.apply(content, &mut party.backpack, |(item, _), count| self.warehouse.add(item, count));
    }

    /// Draws the leader's starting active. It stays the same until the next outing, however often leaders are changed.
    pub(super) fn draw_starter(&mut self, content: &Content, party: &Party) {
        self.starter =
            Candidate::draw(content, party.squad.members()[0].hero, &mut party.stream(Purpose::Leaders, 1)).card;
    }

    fn trade(&mut self, content: &Content, party: &mut Party, item: Id<Item>, count: i32) {
        let each = if count > 0 { content.items[item].price } else { content.sale_price(item) };
        party.gold -= i64::from(each) * i64::from(count);
        self.bought.add(item, count.max(0));
        self.warehouse.add(item, count);
    }

    fn pay(&mut self, party: &mut Party, upgrade: &Upgrade) {
        party.gold -= i64::from(upgrade.gold);
        self.ochl -= upgrade.ochl;
        self.warehouse.extend(upgrade.bill().map(|(item, count)| (item, -count)));
    }
}
