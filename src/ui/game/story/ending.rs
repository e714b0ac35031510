//! The campaign's end, won or lost, retold on its map.

use crate::rules::campaign::{Campaign, Deed, Venture};
use crate::rules::{Haul, Outcome, Point};
use crate::ui::game::parts::{Dressed, Ui, days, heading, icon, prop};
use crate::ui::game::result::{figures, outing_end, sketch};
use crate::words::outcome_name;
use yew::prelude::*;

fn picture(ui: &Ui, deed: &Deed) -> Html {
    let content = ui.content();
    let lord = |region| {
        let pose = if deed.outcome == Outcome::Won { "fall" } else { "idle" };
        content.monsters[content.regions[region].boss].costume().picture(pose, "facing-left")
    };
    match deed.venture {
        Venture::Conquest(region) => lord(region),
        Venture::Siege => lord(content.last_region()),
        Venture::Field(_) if deed.outcome == Outcome::Lost => icon("death-skull"),
        Venture::Field(_) => prop("rooms", "camp"),
        Venture::Ruin(..) => prop("rooms", "entry"),
        Venture::Raid(..) => prop("academy", "raids"),
        Venture::Stage(..) => prop("academy", "stages"),
    }
}

fn words(ui: &Ui, deed: &Deed) -> String {
    let content = ui.content();
    let (label, [won, lost, left]) = match deed.venture {
        Venture::Conquest(region) => (&content.regions[region].label, [TOOK; 3]),
        Venture::Field(region) => (&content.regions[region].label, [WALKED, FELL, WALKED]),
        Venture::Ruin(archetype, _) => (&content.archetypes[archetype].label, [CLEARED, FELL, LEFT]),
        Venture::Raid(map, _) => (&content.map_info[map].label, [RAIDED, FAILED, LEFT]),
        Venture::Stage(stage, stars) => {
            let result = if stars > 0 { "★".repeat(stars.into()) } else { ui.say(outcome_name(deed.outcome)).into() };
            return ui.fill(STAGE, &[&content.stages[stage].stage, &result]);
        }
        Venture::Siege => return ui.say(if deed.outcome == Outcome::Won { HELD } else { BURNED }).into(),
    };
    let phrase = match deed.outcome {
        Outcome::Won => won,
        Outcome::Lost => lost,
        Outcome::Left | Outcome::Playing => left,
    };
    ui.fill(phrase, &[&ui.name(label)])
}

/// The deeds appear one after another, on the map and in the list together.
fn chronicle(ui: &Ui, campaign: &Campaign) -> Html {
    let (deeds, home) = (campaign.chronicle(ui.content()), campaign.academy(ui.content()));
    let turn = |index: usize| format!("--turn:{index}");
    let pins = deeds.iter().enumerate().filter_map(|(index, deed)| {
        Some((
            deed.at?,
            html! { <i class="deed" style={turn(index)}>{ picture(ui, deed) }<small>{ deed.day }</small></i> },
        ))
    });
    let pins = [(home, prop("academy", "academy"))].into_iter().chain(pins).collect();
    let trail: Vec<Point> = [home].into_iter().chain(deeds.iter().filter_map(|deed| deed.at)).collect();
    let land: Vec<Point> = campaign.world_today().explored().collect();
    let line = |(index, deed): (usize, &Deed)| {
        html! {
            <li class={classes!("deed", (deed.outcome == Outcome::Lost).then_some("bad"))} style={turn(index)}>
                <small>{ ui.fill(DAY, &[&deed.day]) }</small>{ picture(ui, deed) }<span>{ words(ui, deed) }</span>
            </li>
        }
    };
    html! {
        <>
            { sketch(ui, "route", &land, &trail, pins) }
            <ol class="chronicle" data-testid="chronicle" aria-label={ui.say(CHRONICLE)}>{ for deeds.iter().enumerate().map(line) }</ol>
        </>
    }
}

#[inline(never)]
pub fn ending(ui: &Ui, campaign: &Campaign, haul: &Haul) -> Html {
    let (view, lair) = (ui.view(), &ui.content().regions[ui.content().last_region()]);
    let told =
        lair.tale_en.as_ref().zip(lair.tale_ko.as_ref()).map(|(en, ko)| ui.lang.text(en, ko)).unwrap_or_default();
    let (class, title, story): (_, String, String) = match (haul.outcome, view.days_left()) {
        (Outcome::Won, _) if view.is_besieged() => ("won", ui.say(WON).into(), ui.say(STANDS).into()),
        (Outcome::Won, Some(spared @ 1..)) => ("won", ui.fill(WON_EARLY, &[&days(ui.lang, spared)]), told),
        (Outcome::Won, _) => ("won", ui.say(WON).into(), told),
        _ => ("lost", ui.say(LOST).into(), ui.say(ASHES).into()),
    };
    let counts = [
        (VICTORIES, view.tally().victories.into()),
        (GOLD_EARNED, view.tally().gold),
        (GOLD_HELD, view.gold()),
        (SQUAD_LEVEL, view.squad.level().into()),
        (OUTINGS, view.outings().into()),
    ];
    html! {
        <div class={classes!("overlay", "result", "ending", class)} data-testid="result" data-outcome={class}>
            { heading(title, story) }
            { outing_end(ui, haul, chronicle(ui, campaign), figures(ui, &counts)) }
        </div>
    }
}

phrases! {
    WON: "The campaign is won", "캠페인 클리어";
    WON_EARLY: "Won with {0} to spare", "{0}을 남기고 클리어";
    LOST: "The academy has fallen", "아카데미 함락";
    STANDS: "The roof is gone and the bell is cracked, but the academy stands.", "지붕이 날아가고 종에는 금이 갔지만, 아카데미는 무너지지 않았습니다.";
    ASHES: "The survivors carry the library out. Next time, they will start sooner.", "살아남은 이들이 책을 안고 빠져나옵니다. 다음에는 더 서둘러야겠습니다.";
    CHRONICLE: "The campaign, day by day", "캠페인의 기록";
    DAY: "Day {0}", "{0}일째";
    TOOK: "Took the fortress of {0}", "{0}의 요새 함락";
    WALKED: "Explored {0}", "{0} 탐험";
    FELL: "Fell in {0}", "{0}에서 전멸";
    CLEARED: "Cleared {0}", "{0} 정복";
    LEFT: "Turned back from {0}", "{0}에서 철수";
    RAIDED: "Raided {0}", "{0}에서 탈출 성공";
    FAILED: "Lost the haul of {0}", "{0}에서 탈출 실패";
    STAGE: "Stage {0}: {1}", "스테이지 {0}: {1}";
    HELD: "Held the academy", "아카데미 방어 성공";
    BURNED: "Made a last stand", "최후의 항전";
    VICTORIES: "Battles won", "전투 승리";
    GOLD_EARNED: "Gold earned", "총 획득 골드";
    GOLD_HELD: "Gold in hand", "보유 골드";
    SQUAD_LEVEL: "Squad level", "소대 레벨";
    OUTINGS: "Outings", "외출 횟수";
}
