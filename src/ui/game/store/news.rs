//! Events that have no scene of their own get a line of text or a sound.

use crate::content::Content;
use crate::rules::combat::Blow;
use crate::rules::field::SiteKind;
use crate::rules::{Event, Moment, View};
use crate::run::ActError;
use crate::session::{Pace, Settled, Trouble};
use crate::ui::browser::sound::Cue;
use crate::words::{self, Lang, Phrase};

pub fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Pick { level: 2.., gold: 0, .. } => Some(Cue::Upgrade),
        Event::Moment(Moment { blow: Blow::Telegraph { .. }, .. }) => Some(Cue::Telegraph),
        Event::Moment(Moment { blow: Blow::Landing { answer, .. }, .. }) => {
            Some(answer.map_or(Cue::Encounter, |_| Cue::Pick))
        }
        Event::Noticed { .. } => Some(Cue::Telegraph),
        Event::Opened { .. } => Some(Cue::Chest),
        Event::Stars { stars: 1.. } => Some(Cue::Victory),
        Event::Pick { .. } | Event::Leader { .. } => Some(Cue::Pick),
        _ => None,
    }
}

pub fn tell(lang: Lang, view: View, events: &[Event], pace: Pace, settled: Settled) -> String {
    // A battle that is shown reports for itself, and a toast would give its result away.
    if pace == Pace::Shown && events.iter().any(|event| matches!(event, Event::BattleEnd { .. })) {
        return String::new();
    }
    let Settled { fights, exp, gold, cost_percent } = settled;
    let lines = events.iter().filter_map(|event| match event {
        Event::Rewards { .. } if fights > 0 => Some(lang.fill(SETTLED, &[&fights, &exp, &gold, &cost_percent.max(0)])),
        Event::Loot { .. } if fights > 0 => None,
        _ => line(lang, view.content, event),
    });
    lines.chain(arrival(view, events).map(|phrase| lang.say(phrase).into())).collect::<Vec<String>>().join(" · ")
}

/// What a site is for, on walking onto one that the field gives nothing to do at.
fn arrival(view: View, events: &[Event]) -> Option<Phrase> {
    let field = view.field().filter(|_| events.iter().any(|event| matches!(event, Event::Step { .. })))?;
    match field.known_world().site_at(field.at())?.kind {
        SiteKind::Ruin | SiteKind::Outpost if view.campaign().is_none() => Some(CAMPAIGN_ONLY),
        SiteKind::Ruin => Some(AT_RUIN),
        SiteKind::Outpost => Some(AT_OUTPOST),
        SiteKind::Academy | SiteKind::Waystone | SiteKind::Fortress => None,
    }
}

pub fn bot_stopped(lang: Lang, error: Option<ActError>) -> String {
    lang.fill(BOT_STOPPED, &[&error.map_or("", |error| lang.say(words::refusal(error)))])
}

pub fn storage_trouble(trouble: Trouble) -> Phrase {
    if trouble == Trouble::Full { STORAGE_FULL } else { STORAGE_DENIED }
}

pub fn line(lang: Lang, content: &Content, event: &Event) -> Option<String> {
    match *event {
        Event::Noticed { .. } => Some(lang.say(NOTICED).into()),
        Event::Pick { gold: gold @ 1.., .. } | Event::Opened { gold: gold @ 1.., .. } => {
            Some(lang.fill(GOLD, &[&gold]))
        }
        Event::Corrected { extra: 0, .. } => Some(lang.say(APPRAISED).into()),
        Event::Corrected { extra, .. } => Some(lang.fill(FORAGED, &[&extra])),
        Event::Rested => Some(lang.say(RESTED).into()),
        Event::Fled => Some(lang.say(FLED).into()),
        Event::Rewards { exp, gold, .. } => Some(lang.fill(QUICK_WIN, &[&exp, &gold])),
        Event::HeroLevel { level } => Some(lang.fill(LEVEL_UP, &[&level])),
        Event::Discovery { kind, .. } => Some(lang.fill(DISCOVERED, &[&lang.say(words::site_name(kind))])),
        Event::Loot { item, count } => Some(format!("{} +{count}", lang.name(&content.items.get(&item)?.label))),
        Event::Summoned { item, packed } => {
            Some(lang.fill(if packed { PACKED } else { CARRIED }, &[&lang.name(&content.items.get(&item)?.label)]))
        }
        Event::Ochl { amount: amount @ 1.. } => Some(lang.fill(OCHL, &[&amount])),
        Event::Answer { option, lucky } => (content.event_options.get(&option)?.chance < 100)
            .then(|| lang.say(if lucky { LUCKY } else { UNLUCKY }).into()),
        _ => None,
    }
}

phrases! {
    STORAGE_FULL: "Storage is full, so this run is not saved. Keep its link, or delete saved runs on the title screen.", "저장 공간이 가득 차 이 런을 저장하지 못했습니다. 링크를 보관하거나 타이틀에서 저장된 런을 지워 주세요.";
    STORAGE_DENIED: "This browser allows no storage, so runs are not saved. Keep a run's link to keep the run.", "이 브라우저에서는 저장소를 쓸 수 없어 런이 저장되지 않습니다. 링크를 보관해 주세요.";
    APPRAISED: "A keen eye finds a better grade:", "감정으로 등급 상승:";
    FORAGED: "Foraging finds {0} more:", "채집으로 {0}개 추가:";
    NOTICED: "You have been noticed!", "들켰습니다!";
    GOLD: "+{0} gold", "골드 +{0}";
    OCHL: "+{0} ochl", "오클 +{0}";
    RESTED: "The squad is rested", "소대가 휴식을 취했습니다";
    FLED: "You got away, a little bruised", "조금 다쳤지만 무사히 도망쳤습니다";
    QUICK_WIN: "Victory · +{0} EXP · +{1} gold", "승리 · 경험치 +{0} · 골드 +{1}";
    SETTLED: "Won on the way: {0} · +{1} EXP · +{2} gold · −{3}% HP", "가는 길에 {0}승 · 경험치 +{1} · 골드 +{2} · HP −{3}%";
    LEVEL_UP: "Squad Lv {0}!", "소대 Lv {0}!";
    DISCOVERED: "Discovered: {0}", "{0} 발견";
    PACKED: "{0} is in the backpack", "{0:을} 배낭에 넣었습니다";
    CARRIED: "{0} is summoned; make room for it in the backpack", "{0:을} 소환했습니다. 배낭에 자리를 만들어 주세요";
    LUCKY: "It worked!", "성공!";
    UNLUCKY: "No luck", "실패했습니다";
    AT_RUIN: "A ruin, now on your map. Expeditions to it leave from the academy.", "유적을 지도에 기록했습니다. 탐사는 아카데미에서 출정합니다.";
    AT_OUTPOST: "An outpost can be built here, from the academy's map.", "아카데미의 월드맵에서 이곳에 거점을 세울 수 있습니다.";
    CAMPAIGN_ONLY: "Ruins and outposts open only in the campaign. Here, the goal is the fortress.", "유적과 거점은 캠페인에서만 열립니다. 이번 목표는 요새입니다.";
    BOT_STOPPED: "The bot has stopped, and the run is yours again. {0}", "봇이 멈췄습니다. 이제 직접 플레이하세요. {0}";
}
