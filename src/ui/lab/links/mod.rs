//! The runs and replies in a chat: their totals first, and then each one.

mod collection;
mod rows;
mod totals;

pub use collection::{Collection, enter, finish_reading, is_reading};

use super::batch::Phase;
use super::composing::toggle;
use super::form::typed;
use super::progress::progress;
use super::state::{self, Lab, Tab, command};
use crate::import::read_text;
use crate::lab::{InboxEntry, inbox_csv, totals_page};
use crate::ui::browser::{files, site};
use crate::ui::widgets::{Button, file_button, on_click};
use collection::{KEEPS, MAX_LOG_BYTES};
use yew::prelude::*;

const BOX_ID: &str = "chat-log";
/// A longer text leaves the box once it has been read, since a browser lays all of it out.
const LEFT_IN_BOX: usize = 20_000;

fn read_box(lab: &mut Lab) {
    let text = lab.value(BOX_ID).to_owned();
    collection::read(lab, std::slice::from_ref(&text));
    if text.len() > LEFT_IN_BOX && lab.notice.is_none() {
        lab.set(BOX_ID, "");
    }
}

fn read_files(event: Event) {
    files::read_chosen(&event, MAX_LOG_BYTES, |files| {
        let text = |(name, bytes): (String, Option<Vec<u8>>)| match bytes {
            Some(bytes) if bytes.len() <= MAX_LOG_BYTES => Ok(read_text(&name, &bytes)),
            _ => Err(name),
        };
        state::update(|lab| match files.into_iter().map(text).collect::<Result<Vec<_>, _>>() {
            Ok(texts) => collection::read(lab, &texts),
            Err(name) => lab.refuse(lab.fill(UNREADABLE, &[&name])),
        });
    });
}

fn counts(lab: &Lab, entries: &[&InboxEntry]) -> Html {
    let count =
        |seed_only| entries.iter().filter(|entry| entry.run.as_ref().map(|run| run.seed_only) == seed_only).count();
    let unread = lab.collection.links.len().saturating_sub(entries.len());
    html! {
        <p class={classes!("notice", if count(None) + unread > 0 { "warning" } else { "good" })} role="status" data-testid="lab-notice">
            { lab.fill(READ, &[&count(Some(false)), &count(Some(true)), &count(None)]) }
            if unread > 0 { { lab.fill(CANCELLED, &[&unread]) } }
        </p>
    }
}

fn export_csv() {
    let mut entries: Vec<InboxEntry> = state::read(|lab| collection::entries(lab).into_iter().cloned().collect());
    for run in entries.iter_mut().filter_map(|entry| entry.run.as_mut()) {
        run.summary.link = site::absolute(&run.summary.link);
    }
    files::download("ruinseed-runs.csv", "text/csv", &inbox_csv(&entries));
}

fn export_html() {
    let page = state::read(|lab| {
        let totals = collection::totals(lab);
        totals_page(&totals, &totals::beside(lab, &totals::split(lab, &totals)), &site::absolute(""))
    });
    files::download("ruinseed-playtest.html", "text/html", &page);
}

pub fn page(lab: &Lab) -> Html {
    let is_busy = is_reading(lab) && lab.batches[&Tab::Links].phase == Phase::Running;
    let (entries, has_links) =
        (if is_busy { Vec::new() } else { collection::entries(lab) }, !lab.collection.links.is_empty());
    let totals = (!entries.is_empty()).then(|| collection::totals(lab)).filter(|totals| !totals.rows().is_empty());
    let (has_totals, keeps, replaced) = (totals.is_some(), !lab.value(KEEPS).is_empty(), lab.collection.replaced.len());
    html! {
        <>
            <textarea class="prose" rows={if has_links { "2" } else { "3" }} data-testid={BOX_ID} value={lab.value(BOX_ID).to_owned()} oninput={typed(BOX_ID)} aria-label={lab.say(PASTE)} placeholder={lab.say(PASTE)} />
            <div class="fields">
                <Button class="primary" onclick={command(read_box)} test="read-links">{ lab.say(GO) }</Button>
                { file_button(lab.say(FILES), "link-files", ".txt,.csv,.tsv,.md,.json,.log,.html,.eml", true, read_files.into()) }
                if has_links { { toggle(lab.say(KEEP), KEEPS, keeps, command(move |lab| lab.set(KEEPS, if keeps { "" } else { "yes" }))) } }
                if replaced > 0 { <Button onclick={command(collection::bring_back)} test="undo-delete">{ lab.fill(BRING_BACK, &[&replaced]) }</Button> }
            </div>
            { progress(lab, "") }
            { totals.map(|totals| totals::view(lab, &totals)).unwrap_or_default() }
            <div class="fields">
                if !entries.is_empty() { <Button onclick={on_click(export_csv)} test="export-links">{ lab.say(CSV) }</Button> }
                if has_totals { <Button onclick={on_click(export_html)} test="export-totals">{ lab.say(HTML) }</Button> }
                if has_links { <Button onclick={command(collection::clear)} test="clear-links">{ lab.say(CLEAR) }</Button> }
            </div>
            if has_links && !is_busy { { counts(lab, &entries) } }
            if !entries.is_empty() { { rows::table(lab, &entries) } }
        </>
    }
}

phrases! {
    PASTE: "Paste a chat, or any text with links in it. KakaoTalk, Slack and Discord exports can be read as files.", "링크가 든 채팅을 붙여 넣으세요. 카카오톡, 슬랙, 디스코드에서 내보낸 파일도 읽습니다.";
    GO: "Add them up", "집계하기";
    FILES: "Read files", "파일에서 읽기";
    KEEP: "Add to these", "기존 링크에 추가";
    CLEAR: "Clear", "비우기";
    BRING_BACK: "Bring back the earlier {0}", "이전 {0}개 되살리기";
    CSV: "Export CSV", "CSV 내보내기";
    HTML: "Save as HTML", "HTML로 저장";
    READ: "Runs checked by replay: {0}. Seeds alone: {1}. Links that did not open: {2}.", "재현으로 확인한 런 {0}개, 시드만 담긴 링크 {1}개, 열리지 않은 링크 {2}개.";
    CANCELLED: " Cancelled, with {0} links unread.", " 취소해서 읽지 않은 링크가 {0}개 있습니다.";
    UNREADABLE: "{0} cannot be read, or is over the limit of 20 MB.", "{0} 파일을 읽을 수 없거나 크기 제한(20 MB)을 넘습니다.";
}
