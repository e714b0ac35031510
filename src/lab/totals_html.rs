//! A playtest's totals and runs as one page that stands alone. Every word that came in a link or a chat is escaped.

use super::review_html::{escape, page, tag};
use super::{Beside, Reading, Section, Totals};
use crate::words;

/// The columns of `INBOX_COLUMNS` that are shown, besides the answers and the link.
const SHOWN: [&str; 7] = ["tester", "attempt", "outcome", "place", "cause", "comment", "notes"];

pub fn totals_page(totals: &Totals, beside: &Beside, site: &str) -> String {
    let lang = totals.lang;
    let cells =
        |name: &str, cells: Vec<String>| tag("tr", cells.iter().map(|cell| tag(name, cell)).collect::<String>());
    let number = |row: &usize| totals.rows().partition_point(|earlier| earlier <= row);
    let reading = |Reading { label, figure, rows, .. }: &Reading| {
        let runs: Vec<String> = rows.iter().map(|row| tag(&format!("a href=#run{row}"), number(row))).collect();
        let runs = tag("details", tag("summary", lang.say(RUNS)) + &runs.join(" "));
        cells("td", vec![escape(label), escape(figure), if rows.is_empty() { String::new() } else { runs }])
    };
    let section = |Section { id, title, note, readings }: &Section| {
        let map = (id == "ends").then(|| totals.ends_map()).flatten().map(|map| map.svg(title)).unwrap_or_default();
        tag("h3", escape(title))
            + &map
            + &tag("p class=method", escape(note))
            + &tag("table", readings.iter().map(reading).collect::<String>())
    };
    let shown = |cells: Vec<String>| {
        let at = |key| super::INBOX_COLUMNS.iter().position(|(known, _)| *known == key);
        SHOWN.into_iter().filter_map(at).map(move |at| escape(&cells[at]))
    };
    let run = |&row: &usize| {
        let entry = totals.entry(row);
        let open = tag(
            &format!("a id=run{row} href=\"{}\"", escape(&format!("{site}{}", totals.run(row).summary.link))),
            number(&row),
        );
        let answers: Vec<String> = entry.answers().map(|(id, answer)| escape(&format!("{id}: {answer}"))).collect();
        cells("td", [open].into_iter().chain(shown(entry.cells(Some(lang)))).chain([answers.join("<br>")]).collect())
    };
    let titles = super::INBOX_COLUMNS.iter().map(|&(_, title)| lang.say(title).to_owned()).collect();
    let header = cells("th", ["#".into()].into_iter().chain(shown(titles)).chain([lang.say(ANSWERS).into()]).collect());
    let title = totals.brief().map_or(lang.say(TITLE).into(), |brief| words::brief_title(lang, brief));
    let body = [
        tag("h2", escape(&title)),
        tag("p", escape(totals.brief().map_or("", |brief| &brief.text))),
        tag("p class=verdict", escape(&totals.headline())),
        totals.sections(beside).iter().map(section).collect(),
        tag("h3", lang.say(RUNS)),
        tag("div class=wide", tag("table", header + &totals.rows().iter().map(run).collect::<String>())),
    ];
    page(lang, &title, &tag("div class=review", body.concat()))
}

phrases! {
    TITLE: "Runs from a chat", "채팅에서 모은 런";
    RUNS: "Runs", "런";
    ANSWERS: "Answers", "답변";
}
