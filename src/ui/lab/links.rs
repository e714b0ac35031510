//! The runs in a pasted chat log.

use super::form::typed;
use super::progress::notice;
use super::state::{self, Lab, command};
use crate::import::decode;
use crate::lab::{INBOX_COLUMNS, InboxEntry, inbox_csv, read_inbox};
use crate::ui::browser::{address, files};
use crate::ui::widgets::{Button, file_button, on_click};
use yew::prelude::*;

const BOX_ID: &str = "chat-log";
const MAX_LOG_BYTES: usize = 20_000_000;
/// The CSV has them all.
const ROWS_SHOWN: usize = 500;

fn read(lab: &mut Lab, text: &str) {
    let entries: Vec<InboxEntry> =
        if text.len() > MAX_LOG_BYTES { Vec::new() } else { read_inbox(text, lab.lang).collect() };
    match entries.iter().filter(|entry| entry.run.is_some()).count() {
        _ if text.len() > MAX_LOG_BYTES => return lab.refuse(lab.say(TOO_LONG)),
        _ if entries.is_empty() => return lab.refuse(lab.say(NO_LINKS)),
        opened => {
            lab.tell(false, vec![lab.fill(READ, &[&opened, &(entries.len() - opened), &entries.len().min(ROWS_SHOWN)])])
        }
    }
    lab.inbox = Some(entries);
}

fn read_files(event: Event) {
    files::read_chosen(&event, MAX_LOG_BYTES, |files| {
        let text =
            |bytes: Vec<u8>| decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned()) + "\n";
        let all: String = files.into_iter().filter_map(|(_, bytes)| bytes).map(text).collect();
        state::update(|lab| read(lab, &all));
    });
}

fn export() {
    let mut entries = state::read(|lab| lab.inbox.clone()).unwrap_or_default();
    for run in entries.iter_mut().filter_map(|entry| entry.run.as_mut()) {
        run.summary.link = address::absolute(&run.summary.link);
    }
    files::download("ruinseed-runs.csv", "text/csv", &inbox_csv(&entries));
}

pub fn page(lab: &Lab) -> Html {
    let row = |entry: &InboxEntry| {
        let mut cells = entry.cells(Some(lab.lang));
        let link = cells.pop().filter(|link| !link.is_empty());
        html! {
            <tr class={classes!(entry.error.as_ref().map(|_| "warning"))} data-testid="link-row">
                <td>{ for link.map(|href| html! { <a class="button" {href}>{ lab.say(OPEN) }</a> }) }</td>
                { for INBOX_COLUMNS.iter().zip(cells).map(|((class, _), cell)| html! { <td class={format!("of-{class}")}>{ cell }</td> }) }
            </tr>
        }
    };
    let (link, others) = INBOX_COLUMNS.split_last().unwrap_or((&INBOX_COLUMNS[0], &[]));
    html! {
        <>
            <textarea class="prose" rows="5" data-testid={BOX_ID} value={lab.value(BOX_ID).to_owned()} oninput={typed(BOX_ID)} aria-label={lab.say(PASTE)} placeholder={lab.say(PASTE)} />
            <div class="fields">
                <Button class="primary" onclick={command(|lab| { let text = lab.value(BOX_ID).to_owned(); read(lab, &text) })} test="read-links">{ lab.say(GO) }</Button>
                { file_button(lab.say(FILES), "link-files", ".txt,.csv,.md,.json,.log,.eml,text/*", true, read_files.into()) }
                if lab.inbox.is_some() { <Button onclick={on_click(export)} test="export-links">{ lab.say(EXPORT) }</Button> }
            </div>
            { notice(lab) }
            if let Some(entries) = &lab.inbox {
                <div class="scroller" tabindex="0" role="group" aria-label={lab.say(GO)}>
                    <table class="results inbox">
                        <thead><tr>{ for [link].into_iter().chain(others).map(|(_, title)| html! { <th>{ lab.say(*title) }</th> }) }</tr></thead>
                        <tbody>{ for entries.iter().take(ROWS_SHOWN).map(row) }</tbody>
                    </table>
                </div>
            }
        </>
    }
}

phrases! {
    PASTE: "Paste a chat log, or any text with links in it", "채팅 기록처럼 링크가 들어 있는 글을 붙여 넣으세요";
    GO: "List the runs", "런 목록 보기";
    FILES: "Read files", "파일에서 읽기";
    EXPORT: "Export CSV", "CSV 내보내기";
    OPEN: "Open", "열기";
    READ: "Runs checked by replay: {0}. Links that did not open: {1}. Rows shown: {2}.", "재현으로 확인한 런 {0}개, 열리지 않은 링크 {1}개 (표시 {2}개)";
    NO_LINKS: "That text holds no links. Each has “seed=” in it.", "링크를 찾지 못했습니다. 링크에는 “seed=”가 들어 있습니다.";
    TOO_LONG: "That is over the limit of 20 MB.", "크기 제한(20 MB)을 넘습니다.";
}
