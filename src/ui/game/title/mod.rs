//! The title screen: a picture with one Play button, and the other ways in beside it.

mod modes;
mod saved;

use super::parts::{Button, Dressed, on_click};
use super::store;
use crate::content::Hero;
use crate::rules::{Mode, Options};
use crate::run::Origin;
use crate::words::Lang;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// As many as fit on a phone, half on each side of the gate.
const HEROES_SHOWN: usize = 6;

#[derive(Properties, PartialEq)]
pub struct TitleProps {
    pub lang: Lang,
}

fn start_fresh(mode: Mode) -> Callback<MouseEvent> {
    on_click(move || store::start(Origin { seed: store::fresh_seed(), mode, options: Options::read(|_| None) }, false))
}

fn focus(selector: &str) {
    if let Ok(Some(control)) = gloo::utils::document().query_selector(selector) {
        let _ = control.unchecked_into::<HtmlElement>().focus();
    }
}

#[component]
pub fn Title(&TitleProps { lang }: &TitleProps) -> Html {
    // `None` until the panel is first opened, so that arriving here takes no focus.
    let shows_modes = use_state(|| None::<bool>);
    use_effect_with(*shows_modes, |shows| {
        shows.iter().for_each(|&shows| focus(if shows { ".mode-list" } else { "[data-testid=more-modes]" }));
    });
    saved::use_other_tabs();
    let show_modes = |shows| {
        let setter = shows_modes.setter();
        on_click(move || setter.set(Some(shows)))
    };
    if *shows_modes == Some(true) {
        return html! { <modes::Modes {lang} back={show_modes(false)} /> };
    }
    let hero = |(index, hero): (usize, &Hero)| {
        hero.costume().picture("idle", if index < HEROES_SHOWN / 2 { "" } else { "facing-left" })
    };
    html! {
        <main class="title">
            <header><h2>{ "Ruinseed" }</h2><p>{ lang.say(TAGLINE) }</p></header>
            <div class="company">{ for store::read(store::Store::content).heroes.rows().iter().take(HEROES_SHOWN).enumerate().map(hero) }</div>
            <nav>
                <Button class="primary" onclick={start_fresh(Mode::Ruin)} keys="Enter" test="start-ruin">{ lang.say(PLAY) }</Button>
                <div>
                    { saved::continue_button(lang) }
                    <Button onclick={on_click(store::start_todays_ruin)} test="start-daily">{ lang.say(DAILY) }</Button>
                    <Button onclick={start_fresh(Mode::Campaign)} test="start-campaign">{ lang.say(CAMPAIGN) }</Button>
                </div>
                <div>
                    <Button onclick={on_click(store::go_to_tour)} test="start-tour">{ lang.say(TOUR) }</Button>
                    <Button onclick={show_modes(true)} test="more-modes">{ lang.say(MORE) }</Button>
                </div>
            </nav>
        </main>
    }
}

phrases! {
    TAGLINE: "A roguelite that fits in a link", "링크 하나에 담기는 로그라이트";
    PLAY: "Play", "게임 시작";
    CAMPAIGN: "Campaign", "캠페인";
    DAILY: "Today's ruin", "오늘의 유적";
    TOUR: "Tour", "둘러보기";
    MORE: "More", "더 보기";
}
