use crate::rules::Outcome;
use crate::run::{Mark, Position};
use crate::session::{Driver, Message, Session};
use crate::ui::game::parts::{Button, Ui, bare_button, icon, on_click, send};
use crate::ui::game::store::{self, Dialog, SPEEDS, Store};
use crate::words::Lang;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The track has room for this many marks. Where several crowd one place, the weightiest shows.
const PLACES: usize = 24;

/// `None` is a note.
fn look(mark: Option<Mark>) -> (&'static str, Html) {
    match mark {
        Some(Mark::Pick) => ("picked", icon("card-pick")),
        Some(Mark::Fight) => ("fought", icon("crossed-swords")),
        Some(Mark::Departure) => ("departed", icon("footprint")),
        Some(Mark::Awakening) => ("awakened", icon("sparkles")),
        Some(Mark::Boss) => ("boss-met", icon("crowned-skull")),
        None => ("noted", icon("chat-bubble")),
    }
}

fn marks(session: &Session) -> Vec<(usize, Option<Mark>)> {
    let steps = session.timeline().total_steps();
    let weight = |mark: Option<Mark>| mark.map_or(u8::MAX, |mark| mark as u8);
    let mut places = [None; PLACES + 1];
    for (Position { step, .. }, mark) in session.timeline().marks() {
        let place: &mut Option<(usize, Option<Mark>)> = &mut places[PLACES * step / steps.max(1)];
        *place = place.filter(|&(_, shown)| weight(shown) >= weight(mark)).or(Some((step, mark)));
    }
    places.into_iter().flatten().collect()
}

fn track(&TimelineProps { lang, step, steps, ref marks, .. }: &TimelineProps) -> Html {
    let percent = |step: usize| (1000 * step / steps.max(1)) as f32 / 10.0;
    let mark = |(step, mark): (usize, Option<Mark>)| {
        let (class, picture) = look(mark);
        html! { <i {class} style={format!("left:{}%", percent(step))}>{ picture }</i> }
    };
    let oninput = Callback::from(|event: InputEvent| {
        store::send(Message::Seek(
            (event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize).into(),
        ))
    });
    html! {
        <div class="scrubber" style={format!("--done:{}%", percent(step))}>
            <span aria-hidden="true">{ for marks.iter().copied().map(mark) }</span>
            <input type="range" min="0" max={steps.to_string()} value={step.to_string()} aria-label={lang.say(TRACK)} data-testid="scrubber" {oninput} />
        </div>
    }
}

fn next_speed() {
    store::update(|store| {
        let faster = SPEEDS.into_iter().find(|&speed| speed > store.prefs.speed);
        (store.is_racing, store.prefs.speed) = match faster {
            _ if store.is_racing => (false, SPEEDS[0]),
            faster => (faster.is_none(), faster.unwrap_or(store.prefs.speed)),
        };
        store.prefs.save();
    });
}

/// Plain values, so that a stage's frames and a battle's do not draw it again.
#[derive(Properties, PartialEq)]
struct TimelineProps {
    lang: Lang,
    step: usize,
    steps: usize,
    marks: Vec<(usize, Option<Mark>)>,
    driver: Driver,
    /// `None` while it races.
    speed: Option<u32>,
    is_over: bool,
    can_fold: bool,
}

#[inline(never)]
pub fn timeline(store: &Store, session: &Session, ui: &Ui) -> Html {
    let (timeline, driver) = (session.timeline(), session.driver());
    let can_fold =
        store.wants_timeline && (store.walkthrough.is_some() || driver == Driver::Player && !timeline.has_more());
    html! {
        <Timeline lang={ui.lang} step={session.position().step} steps={timeline.total_steps()} marks={marks(session)} {driver}
            speed={(!store.is_racing).then_some(ui.speed)} is_over={ui.view().outcome() != Outcome::Playing} {can_fold} />
    }
}

#[component]
fn Timeline(props: &TimelineProps) -> Html {
    let &TimelineProps { lang, step, steps, driver, speed, is_over, can_fold, .. } = props;
    let open = |dialog: Dialog| on_click(move || store::set_dialog(Some(dialog.clone())));
    let toggle_auto = send(Message::Drive(if driver == Driver::Bot { Driver::Player } else { Driver::Bot }));
    // The arrows walk only for whoever is playing.
    let [previous_keys, back_keys, on_keys, next_keys] = match driver == Driver::Player {
        true => ["BracketLeft", "Comma", "Period", "BracketRight"],
        false => ["BracketLeft ArrowUp", "Comma ArrowLeft", "Period ArrowRight", "BracketRight ArrowDown"],
    };
    html! {
        <footer class="timeline" data-testid="timeline" aria-label={lang.say(TRACK)}>
            <div class="transport">
                { bare_button(icon("previous-button"), lang.say(PREVIOUS_MARK), previous_keys, "previous-mark", send(Message::PreviousMark)) }
                { bare_button("‹".into(), lang.say(STEP_BACK), back_keys, "step-back", send(Message::StepBy(-1))) }
                if driver == Driver::Playback {
                    { bare_button(icon("pause-button"), lang.say(PAUSE), "KeyK", "playback", send(Message::Drive(Driver::Nobody))) }
                } else {
                    { bare_button(icon("play-button"), lang.say(PLAY), "KeyK", "playback", send(Message::Drive(Driver::Playback))) }
                }
                { bare_button("›".into(), lang.say(STEP_ON), on_keys, "step-on", send(Message::StepBy(1))) }
                { bare_button(icon("next-button"), lang.say(NEXT_MARK), next_keys, "next-mark", send(Message::NextMark)) }
            </div>
            { track(props) }
            <Button class="position" onclick={open(Dialog::Log)} keys="KeyL" test="log" title={lang.say(LOG)}>{ icon("scroll-unfurled") }{ format!("{step}/{steps}") }</Button>
            <Button class="speed" onclick={on_click(next_speed)} test="playback-speed" face="speed" title={lang.say(SPEED)}>
                { speed.map_or(lang.say(FASTEST).into(), |speed| format!("{speed}×")) }
            </Button>
            if store::read(|store| store.allows(crate::run::Liberty::Auto)) {
                <button type="button" class="button auto" aria-pressed={(driver == Driver::Bot).to_string()} data-key="KeyU" data-testid="auto"
                    title={lang.say(AUTO_HINT)} disabled={is_over} onclick={toggle_auto}>{ lang.say(AUTO) }</button>
            }
            { bare_button(icon("quill-ink"), lang.say(ADD_NOTE), "KeyJ", "add-note", open(Dialog::Notes)) }
            if can_fold {
                { bare_button("✕".into(), lang.say(FOLD), "KeyY", "fold", on_click(|| store::update(|store| store.wants_timeline = false))) }
            }
        </footer>
    }
}

phrases! {
    TRACK: "Timeline", "타임라인";
    PREVIOUS_MARK: "Previous fight, pick or note ([)", "이전 전투·선택·메모 ([)";
    NEXT_MARK: "Next fight, pick or note (])", "다음 전투·선택·메모 (])";
    STEP_BACK: "Step back (,)", "한 스텝 뒤로 (,)";
    STEP_ON: "Step forward (.)", "한 스텝 앞으로 (.)";
    PLAY: "Play back (K)", "재생 (K)";
    PAUSE: "Pause (K)", "일시정지 (K)";
    LOG: "The log, in words", "기록 보기";
    SPEED: "Speed", "속도";
    FASTEST: "Max", "최고";
    AUTO: "Auto", "자동";
    AUTO_HINT: "Hand the run to a bot, or take it back (U)", "봇에게 맡기거나 다시 직접 하기 (U)";
    ADD_NOTE: "Add a note to this step (J)", "이 스텝에 메모 남기기 (J)";
    FOLD: "Fold the timeline away (Y)", "타임라인 접기 (Y)";
}
