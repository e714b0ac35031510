//! A step in words: what was done, and what came of it.

use crate::content::{Label, Name, Rank};
use crate::rules::combat::Defence;
use crate::rules::{Action, Event};
use crate::ui::game::parts::Ui;
use crate::ui::game::store::news_line;
use crate::words::{self, seconds};

/// The name of a hero, card, item or anything else that an action or event names.
fn named(ui: &Ui, label: Option<&Label>, id: Name) -> String {
    label.map_or(id.to_string(), |label| ui.name(label))
}

fn deed(ui: &Ui, action: Action) -> String {
    let content = ui.content();
    let hero = |id: Name| named(ui, content.heroes.get(&id).map(|row| &row.label), id);
    let card = |id: Name| named(ui, content.cards.get(&id).map(|row| &row.label), id);
    let item = |id: Name| named(ui, content.items.get(&id).map(|row| &row.label), id);
    let tile = |x: u8, y: u8| format!("({x}, {y})");
    let (phrase, subject) = match action {
        Action::Lead { hero: id } => (LEAD, hero(id)),
        Action::Enlist { hero: id, .. } => (ENLIST, hero(id)),
        Action::Swap { from, to } => (SWAP, format!("{from} ↔ {to}")),
        Action::Pick { card: id } => (PICK, card(id)),
        Action::Awaken { card: id } => (CHOOSE, card(id)),
        Action::Walk { x, y } => (WALK, tile(x, y)),
        Action::Travel { x, y } => (TRAVEL, tile(x, y)),
        Action::Raise { x, y } => (RAISE, tile(x, y)),
        Action::Pull { lever } => (CHOOSE, named(ui, content.levers.get(&lever).map(|row| &row.label), lever)),
        Action::Choose { option } => {
            (CHOOSE, named(ui, content.event_options.get(&option).map(|row| &row.label), option))
        }
        Action::Raid { map, .. } => (RAID, named(ui, content.map_info.get(&map).map(|row| &row.label), map)),
        Action::Discard { item: id } => (DISCARD, item(id)),
        Action::Pack { item: id, .. } => (PACK, item(id)),
        Action::Buy { item: id } => (BUY, item(id)),
        Action::Sell { item: id } => (SELL, item(id)),
        Action::Ship { item: id, .. } | Action::Retrieve { item: id, .. } => (SHIP, item(id)),
        Action::Enhance { item: id } => (ENHANCE, item(id)),
        Action::Equip { item: id } => (EQUIP, item(id)),
        Action::Target { slot } => (TARGET, slot.to_string()),
        Action::Challenge { stage } => (CHALLENGE, stage.to_string()),
        // Their events say it better.
        Action::Fight
        | Action::Flee
        | Action::Rest
        | Action::Enter { .. }
        | Action::Summon { .. }
        | Action::Defend
        | Action::Wait => {
            return String::new();
        }
        Action::Unpack { .. } | Action::Shift { .. } | Action::Stow { .. } | Action::Tidy => (REPACK, String::new()),
        Action::Train => (TRAIN, String::new()),
        Action::Feast => (FEAST, String::new()),
        Action::Leave => (LEAVE, String::new()),
        Action::Proceed => (PROCEED, String::new()),
        Action::Enlarge => (ENLARGE, String::new()),
        Action::Embark { .. } => (EMBARK, String::new()),
        Action::Drink => (DRINK, String::new()),
        Action::Assist => (ASSIST, String::new()),
        Action::Grow { .. } => (GROW, String::new()),
        Action::Linger => (LINGER, String::new()),
        Action::Hold => (HOLD, String::new()),
        Action::Outfit => (OUTFIT, String::new()),
        Action::Reroll => (REROLL, String::new()),
        Action::CashIn => (CASH_IN, String::new()),
    };
    ui.fill(phrase, &[&subject])
}

fn consequence(ui: &Ui, event: &Event) -> Option<String> {
    let content = ui.content();
    Some(match event {
        Event::Encounter { rank, enemies } => {
            let names: Vec<_> =
                enemies.iter().map(|&id| named(ui, content.monsters.get(&id).map(|row| &row.label), id)).collect();
            ui.fill(if *rank == Rank::Boss { MET_BOSS } else { MET }, &[&names.join(", ")])
        }
        Event::BattleEnd { won, millis, .. } => {
            ui.fill(if *won { WON } else { LOST }, &[&seconds(i64::from(millis / 100 * 100))])
        }
        Event::Rewards { exp, gold, .. } => ui.fill(REWARDS, &[exp, gold]),
        Event::Room { kind, .. } => ui.fill(ROOM, &[&ui.say(words::room_name(*kind))]),
        Event::Pick { level, gold: 0, .. } => format!("Lv{level}"),
        Event::Awaken { card, .. } => ui.fill(AWAKENED, &[&ui.name(&content.cards.get(card)?.label)]),
        Event::Chest { .. } => ui.say(CHEST).into(),
        Event::Conquest { region } => ui.fill(CONQUEST, &[&ui.name(&content.regions.get(region)?.label)]),
        Event::Promotion { rank } => ui.fill(PROMOTION, &[&ui.name(&content.ranks.get(rank)?.label)]),
        Event::Waking => ui.say(WAKING).into(),
        Event::Departure { outing } => ui.fill(OUTING, &[outing]),
        Event::Submap { submap } => ui.fill(SUBMAP, &[submap]),
        Event::Defend { answer } => {
            ui.say(answer.map_or(STUMBLED, |answer| if answer == Defence::Dodge { DODGED } else { GUARDED })).into()
        }
        Event::Stars { stars } => "★".repeat((*stars).into()),
        Event::Return { outcome } => ui.fill(RETURN, &[&ui.say(words::outcome_name(*outcome))]),
        _ => return news_line(ui.lang, content, event),
    })
}

pub fn describe_step(ui: &Ui, action: Action, events: &[Event]) -> String {
    let parts = [deed(ui, action)].into_iter().chain(events.iter().filter_map(|event| consequence(ui, event)));
    let text = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    if text.is_empty() { ui.say(PROCEED).into() } else { text }
}

phrases! {
    LEAD: "{0} leads", "{0:을} 리더로 선택";
    ENLIST: "{0} joins the squad", "{0} 소대 합류";
    SWAP: "Swapped slots {0}", "배치 변경 {0}";
    PICK: "Picked {0}", "{0} 선택";
    CHOOSE: "Chose “{0}”", "“{0}” 선택";
    WALK: "Walked toward {0}", "{0} 쪽으로 이동";
    TRAVEL: "Travelled to {0}", "{0} 지점으로 이동";
    RAISE: "Built up the outpost at {0}", "{0} 거점 강화";
    RAID: "Set out to raid {0}", "{0} 레이드 출발";
    DISCARD: "Dropped {0}", "{0} 버림";
    PACK: "Packed {0}", "{0:을} 배낭에 넣음";
    BUY: "Bought {0}", "{0} 구매";
    SELL: "Sold {0}", "{0} 판매";
    SHIP: "Moved {0} between warehouses", "{0} 창고 이동";
    ENHANCE: "Enhanced {0}", "{0} 강화";
    EQUIP: "Equipped {0}", "{0} 장착";
    TARGET: "Targeted slot {0}", "{0}번 대상 지정";
    CHALLENGE: "Began stage {0}", "스테이지 {0} 도전";
    REPACK: "Rearranged the backpack", "배낭 정리";
    TRAIN: "Trained", "훈련";
    FEAST: "Feasted", "만찬";
    LEAVE: "Turned back", "귀환";
    PROCEED: "Went on", "진행";
    ENLARGE: "Enlarged the backpack", "배낭 확장";
    EMBARK: "Set out for a ruin", "유적으로 출정";
    DRINK: "Drank a potion", "포션 사용";
    ASSIST: "Turned assist on", "보조 모드 켬";
    GROW: "Raised the stage hero's growth", "스테이지 성장";
    LINGER: "Waited", "대기";
    HOLD: "Held the exit", "탈출구에서 대기";
    OUTFIT: "Put on the best equipment", "최고 장비 장착";
    CASH_IN: "Sold the spare loot", "남는 전리품 판매";
    MET: "Met {0}", "조우: {0}";
    MET_BOSS: "Boss: {0}", "보스: {0}";
    WON: "Won in {0} s", "{0}초 만에 승리";
    LOST: "Lost after {0} s", "{0}초 만에 패배";
    REWARDS: "+{0} EXP, +{1} gold", "경험치 +{0}, 골드 +{1}";
    ROOM: "Room: {0}", "{0} 방에 입장";
    AWAKENED: "Awakened {0}", "{0} 각성";
    CHEST: "Opened a chest", "보물상자 개봉";
    CONQUEST: "{0} is taken", "{0} 정복";
    PROMOTION: "Promoted to {0}", "{0} 승급";
    WAKING: "The dragon woke", "드래곤이 깨어남";
    OUTING: "Outing {0}", "{0}번째 외출";
    SUBMAP: "Submap {0}", "서브맵 {0}";
    GUARDED: "Guarded", "가드";
    DODGED: "Dodged", "회피";
    STUMBLED: "Defended against nothing", "헛방어";
    RETURN: "Outing over: {0}", "외출 종료: {0}";
    REROLL: "Drew the cards again", "카드 다시 뽑기";
}
