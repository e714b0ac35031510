//! Every tooltip on the screen in one list, for a keyboard, which cannot hover.

use crate::ui::game::parts::{Modal, icon};
use crate::ui::game::store::{self, Dialog};
use crate::words::Lang;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

pub fn open_legend() {
    let mut entries: Vec<[String; 3]> = Vec::new();
    let titled = gloo::utils::document().query_selector_all(".page [title]:not(.covered *)");
    for node in titled.iter().flat_map(|nodes| (0..nodes.length()).filter_map(|index| nodes.get(index))) {
        let element: Element = node.unchecked_into();
        let picture = element.query_selector("use").ok().flatten().and_then(|picture| picture.get_attribute("href"));
        let picture = picture.unwrap_or_default().trim_start_matches("#i-").to_owned();
        let (text, title) =
            (element.text_content().unwrap_or_default(), element.get_attribute("title").unwrap_or_default());
        let text = if text.chars().count() > 14 || text.contains(&title) { String::new() } else { text };
        if !(title.is_empty()
            || picture.is_empty() && text.is_empty()
            || entries.iter().any(|[.., known]| *known == title))
        {
            entries.push([picture, text, title]);
        }
    }
    store::set_dialog(Some(Dialog::Legend(entries)));
}

pub fn legend(lang: Lang, entries: &[[String; 3]]) -> Html {
    let entry = |[picture, text, title]: &[String; 3]| {
        html! {
            <li><b>if !picture.is_empty() { { icon(picture) } }{ text }</b><span>{ title }</span></li>
        }
    };
    html! { <Modal {lang} title={lang.say(TITLE)} test="legend"><ul class="legend">{ for entries.iter().map(entry) }</ul></Modal> }
}

phrases! {
    TITLE: "On this screen", "화면 설명";
}
