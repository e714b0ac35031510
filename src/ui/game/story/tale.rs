//! A moment of the story: a picture and a few lines.

use crate::content::{Color, Id, Region};
use crate::session::{Message, SceneKey, Tale};
use crate::ui::browser::sound::Cue;
use crate::ui::game::parts::{Button, Dressed, Ui, backdrop, on_click, prop, tint, use_cue, use_timeout};
use crate::ui::game::result::squad;
use crate::ui::game::setting::region_place;
use crate::ui::game::store;
use yew::prelude::*;

const WATCHED_MS: u32 = 3600;

#[derive(Properties, PartialEq)]
pub struct TellingProps {
    pub ui: Ui,
    pub tale: Tale,
    pub scene: SceneKey,
    pub watching: bool,
}

struct Page<'a> {
    kind: &'static str,
    place: String,
    figures: Html,
    color: &'a Color,
    title: String,
    lines: Vec<String>,
}

fn page(ui: &Ui, tale: Tale) -> Option<Page<'_>> {
    let content = ui.content();
    let (home, lair) = (&content.regions[content.settings.start_region], content.last_region());
    let lord = |region: Id<Region>, pose| {
        let picture = content.monsters[content.regions[region].boss].costume().picture(pose, "facing-left");
        html! { <span class="actor lord">{ picture }</span> }
    };
    Some(match tale {
        Tale::Prologue => Page {
            kind: "prologue",
            place: region_place(content, lair),
            figures: html! { <span class="sleeper">{ prop("story", "sleeper") }</span> },
            color: &content.regions[lair].color,
            title: ui.say(PROLOGUE).into(),
            lines: vec![
                ui.fill(SLEEPS, &[&content.settings.waking_day]),
                ui.say(STUDENTS).into(),
                ui.say(CHOOSE).into(),
            ],
        },
        Tale::Conquest(id) => {
            let id = content.regions.find(&id)?;
            let region = &content.regions[id];
            let told = region.tale_en.as_ref().zip(region.tale_ko.as_ref()).map(|(en, ko)| ui.lang.text(en, ko));
            Page {
                kind: "conquest",
                place: region_place(content, id),
                figures: html! { <>{ squad(ui) }{ lord(id, "fall") }</> },
                color: &region.color,
                title: ui.fill(CONQUEST, &[&ui.name(&region.label)]),
                lines: told.into_iter().chain([ui.fill(SPOILS, &[&content.settings.fortress_merit])]).collect(),
            }
        }
        Tale::Promotion(id) => {
            let rank = content.ranks.get(&id)?;
            let has_new_stock = content.items.rows().iter().any(|item| item.shop_rank == Some(rank.rank));
            let gifts = [
                rank.ability.map(|ability| ui.voice().ability(ability)),
                has_new_stock.then(|| ui.say(NEW_STOCK).into()),
            ];
            Page {
                kind: "promotion",
                place: "academy".into(),
                figures: html! { <>{ squad(ui) }<span class="big-stars">{ prop("academy", "star") }</span></> },
                color: &home.color,
                title: ui.fill(PROMOTION, &[&ui.name(&rank.label)]),
                lines: [ui.say(CEREMONY).into()].into_iter().chain(gifts.into_iter().flatten()).collect(),
            }
        }
        Tale::Waking => Page {
            kind: "waking",
            place: "academy".into(),
            figures: html! { <>{ squad(ui) }{ lord(lair, "windup") }</> },
            color: &content.regions[lair].color,
            title: ui.say(WAKING).into(),
            lines: [SHADOW, LORDS, LAST_STAND].map(|line| ui.say(line).into()).into(),
        },
    })
}

#[component]
pub fn Telling(&TellingProps { ref ui, tale, scene, watching }: &TellingProps) -> Html {
    use_cue(Some(if matches!(tale, Tale::Prologue | Tale::Waking) { Cue::Roar } else { Cue::Victory }));
    use_timeout(scene, watching.then_some(WATCHED_MS / ui.speed), move || store::send(Message::EndScene(scene)));
    let onward = html! {
        <Button class="primary" keys="Enter Space" test="continue" onclick={on_click(move || store::send(Message::EndScene(scene)))}>{ ui.say(CONTINUE) }</Button>
    };
    let Some(Page { kind, place, figures, color, title, lines }) = page(ui, tale) else { return onward };
    html! {
        <div class={classes!("overlay", "story", kind)} data-testid="tale" data-tale={kind} style={tint(color)}>
            <div class="plate-picture">{ backdrop(&place) }{ figures }</div>
            <div class="telling plate" tabindex="0">
                <h2>{ title }</h2>
                { for lines.into_iter().map(|line| html! { <p>{ line }</p> }) }
            </div>
            { onward }
        </div>
    }
}

phrases! {
    CONTINUE: "Continue", "계속";
    PROLOGUE: "The dragon stirs", "드래곤이 뒤척입니다";
    SLEEPS: "Beyond three fortresses a dragon sleeps, and on day {0} it wakes.", "세 요새 너머에 잠든 드래곤이 {0}일째 새벽에 깨어납니다.";
    STUDENTS: "The masters are all away. The academy has four cadets, and you.", "교관들은 모두 떠나 있고, 아카데미에는 생도 넷과 당신뿐입니다.";
    CHOOSE: "Every outing costs days. Reach it first, or it will come to you.", "나설 때마다 날이 갑니다. 먼저 찾아가지 않으면 드래곤이 찾아옵니다.";
    CONQUEST: "{0} is free", "{0} 해방";
    SPOILS: "Merit +{0}, and a richer raid, once you are home.", "귀환하면 공적 +{0}, 상위 티어 레이드가 열립니다.";
    PROMOTION: "Promoted: {0}", "{0} 승급";
    CEREMONY: "The bell rings, and the whole courtyard turns out to see.", "종이 울리고, 안뜰 가득 사람들이 모여듭니다.";
    NEW_STOCK: "The shop has new goods.", "상점에 새 물건이 들어왔습니다.";
    WAKING: "The dragon is awake", "드래곤이 깨어났습니다";
    SHADOW: "A shadow crosses the plains, and it is coming here.", "거대한 그림자가 초원을 가로질러 다가옵니다.";
    LORDS: "The lord of any fortress that still stands marches with it.", "아직 함락하지 못한 요새의 주인도 함께 옵니다.";
    LAST_STAND: "Make ready. If the academy falls, the campaign is lost.", "채비를 마치세요. 아카데미가 무너지면 캠페인은 끝납니다.";
}
