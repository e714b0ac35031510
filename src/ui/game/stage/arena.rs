//! A stage being played: its clock, and the words and buttons over its picture.

use super::controls::{controls, press};
use super::drama::{Drama, HERO_PLACE, foe_place, hero_spot, tenths};
use super::stars::live_condition;
use crate::content::Order;
use crate::rules::combat::{Amount, Blow, Defence, SeenDuel, Side, Spot};
use crate::rules::stage::{StageFoe, StageRun};
use crate::rules::{Action, Moment, Prompt};
use crate::session::{Message, Speed, Stop};
use crate::ui::game::cards::small_card;
use crate::ui::game::parts::{Button, Ui, bare_button, hearts, icon, send};
use crate::ui::game::scene::{Motion, Xy, use_scene};
use crate::ui::game::store;
use crate::ui::game::theatre::set_horizon;
use yew::prelude::*;

/// With nothing else to show, the clock and the countdown are drawn again this often.
const WORDS_MS: f64 = 250.0;
/// How far down the arena its ground starts.
const HORIZON: f64 = 0.54;

#[derive(Properties, PartialEq)]
pub struct DuelProps {
    pub ui: Ui,
    /// How fast a playback or a bot goes, while time should pass.
    pub ticking: Option<Speed>,
    pub stop: Option<Stop>,
    pub flashes: Vec<(u32, Moment)>,
}

#[component]
pub fn Duel(DuelProps { ui, ticking, stop, flashes }: &DuelProps) -> Html {
    let (ring, drama, laid_out) = (use_node_ref(), use_mut_ref(Drama::default), use_mut_ref(Xy::default));
    let canvas = use_scene({
        let (ticking, ring, mut since_words) = (*ticking, ring.clone(), 0.0);
        move |painter, elapsed| {
            if laid_out.replace(painter.size) != painter.size {
                ring.cast().inspect(|ring| set_horizon(ring, HORIZON));
            }
            since_words += elapsed;
            if ticking.is_some_and(|speed| store::tick(speed) || since_words > WORDS_MS) {
                store::changed();
            }
            // The run has moved on since this was rendered.
            let now = store::read(|store| {
                store.session.as_ref().map(|session| (Ui::of(session, store.prefs), session.clock().flashes().to_vec()))
            });
            now.map_or(Motion::Still, |(ui, flashes)| {
                drama.borrow_mut().draw(painter, elapsed, &ui, &flashes, ticking.is_some())
            })
        }
    });
    let (view, content) = (ui.view(), ui.content());
    let Some(stage_run) = view.stage_run() else { return Html::default() };
    let mut foes: Vec<&StageFoe> = stage_run.foes().iter().collect();
    foes.order_by(|foe| foe.slot);
    let progress =
        ui.fill(SUBMAP, &[&stage_run.submap_number(), &stage_run.submaps().len(), &(stage_run.millis() / 1000)]);
    html! {
        <div class="duel" data-testid="stage" data-submap={stage_run.submap_number().to_string()}>
            <div class="ring" ref={ring}>
                { canvas }
                <header>
                    <div class="standings">
                        <span class="pill">{ progress }</span>
                        if !stage_run.is_practice() { { for (2..).zip(stage_run.conditions(content)).map(|(stars, progress)| live_condition(ui, stars, &progress)) } }
                    </div>
                    <span class="hand">{ for view.build.held().iter().map(|held| small_card(ui, held, false)) }</span>
                    { bare_button(icon("pause-button"), ui.say(PAUSE), "KeyP Escape", "pause-stage", send(Message::SetRunning(false))) }
                </header>
                { hero(ui, stage_run, flashes) }
                <>{ for stage_run.duel().iter().flat_map(|&battle| (1..).zip(&foes).map(move |(number, one)| foe(ui, stage_run, battle, one, number))) }</>
                if matches!(view.prompt, Prompt::Interlude) {
                    <div class="cleared"><h2>{ ui.say(CLEARED) }</h2><Button onclick={ui.act(Action::Proceed)} test="next-submap">{ ui.say(NEXT) }</Button></div>
                }
            </div>
            { controls(ui, stage_run, *stop) }
        </div>
    }
}

fn standing_at((x, y): (u8, u8)) -> String {
    format!("--x:{x};--y:{y}")
}

fn vitals(hp: Amount, shield: Amount) -> String {
    if shield > 0 { format!("{} ◈ {}", tenths(hp), tenths(shield)) } else { tenths(hp) }
}

fn hero(ui: &Ui, stage_run: &StageRun, flashes: &[(u32, Moment)]) -> Html {
    let (content, hero) = (ui.content(), stage_run.hero());
    let word = stage_run.duel().and_then(|battle| {
        let (now, duel) = (battle.elapsed(), battle.state);
        match duel.threats.iter().find_map(|threat| threat.answer) {
            _ if now < duel.locked_until => Some(STUMBLE),
            Some(answer) => (answer == Defence::Guard).then_some(GUARD),
            None => (duel.busy_until > now + content.settings.recovery_ms as u32).then_some(WAITING),
        }
    });
    let last_blow = flashes.iter().rev().find_map(|(_, moment)| match moment.blow {
        Blow::Landing { answer: Some(Defence::Dodge), .. } => Some(ui.say(DODGED).to_owned()),
        Blow::Hit { to, amount, .. } if to == hero_spot() => Some(ui.fill(HIT_FOR, &[&tenths(amount)])),
        _ => None,
    });
    html! {
        <div class="fighter champion" style={standing_at(HERO_PLACE)} data-hp={(100 * hero.hp / hero.max_hp.max(1)).to_string()}>
            { for word.map(|word| html! { <span class="badge-word">{ ui.say(word) }</span> }) }
            <span class="tally">{ hearts(hero.hp, hero.max_hp, stage_run.prowess().hp(content)) }{ vitals(hero.hp, hero.shield) }</span>
            <span class="offscreen" role="status" data-testid="last-blow">{ last_blow }</span>
        </div>
    }
}

fn foe(ui: &Ui, stage_run: &StageRun, battle: SeenDuel, foe: &StageFoe, number: usize) -> Html {
    let (content, spot, duel) = (ui.content(), Spot::new(Side::Enemy, foe.slot), battle.state);
    let (row, (hp, shield), is_alone) =
        (&content.foes[foe.foe], battle.arena.health(spot), stage_run.foes().len() == 1);
    let chosen = hp > 0 && stage_run.beat_left() == 0 && duel.target == spot;
    let winding = duel.threats.iter().any(|threat| threat.from == spot && threat.answer.is_none());
    let pattern = battle.pattern(content, spot).map(|pattern| &content.patterns[pattern]);
    let (onpointerdown, onclick) = press(Action::Target { slot: foe.slot });
    html! {
        <button type="button" class={classes!("fighter", row.is_boss().then_some("chief"), winding.then_some("winding"))} style={standing_at(foe_place(foe, is_alone))}
            disabled={hp == 0} aria-pressed={chosen.to_string()} data-key={format!("Digit{number}")} data-testid="foe" data-face={number.to_string()} {onpointerdown} {onclick}>
            <span class="offscreen">{ format!("{} HP {}", ui.name(&row.label), vitals(hp, shield)) }if winding { { ui.say(WINDS_UP) } }</span>
            if hp > 0 {
                if battle.stance_age(content, spot).is_some() { <span class="badge-word">{ ui.say(EVADING) }</span> }
                <span class="tally">
                    <kbd aria-hidden="true">{ number }</kbd>{ for pattern.map(|pattern| icon(&pattern.icon.0)) }{ ui.say(if foe.is_in_front() { FRONT } else { BACK }) }
                </span>
            }
        </button>
    }
}

phrases! {
    SUBMAP: "Submap {0}/{1} · {2} s", "서브맵 {0}/{1} · {2}초";
    PAUSE: "Pause", "일시정지";
    FRONT: "Front", "전열";
    BACK: "Back", "후열";
    CLEARED: "Cleared", "클리어";
    NEXT: "Onward", "다음으로";
    DODGED: "Dodged", "회피 성공";
    HIT_FOR: "Hit for {0}", "피해 {0}";
    WINDS_UP: ", winding up", ", 공격 준비 중";
    GUARD: "Guard", "가드";
    STUMBLE: "Stumbling", "경직";
    WAITING: "Waiting", "대기";
    EVADING: "Evading", "회피 자세";
}
