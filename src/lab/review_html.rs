//! The design review as HTML, for the page and for `report --html`. Every word from a table is escaped.

use super::Review;
use super::goals::Status;
use super::guide::{DepartureKind, Guide};
use super::stage_review::StageReview;
use crate::content::{Choice, Measure, Name, System};
use crate::words::{Lang, Phrase, and_more};
use std::collections::BTreeMap;
use std::fmt::Display;

pub const REVIEW_STYLE: &str = include_str!("review.css");
const EDITS_LISTED: usize = 50;

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn tag(name: &str, body: impl Display) -> String {
    format!("<{name}>{body}</{}>", name.split(' ').next().unwrap_or(name))
}

fn figure(value: f64) -> String {
    let text = format!("{value:.*}", if value.abs() < 10.0 { 2 } else { 1 });
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn system_name(system: System) -> Phrase {
    [FIELD, RUIN, STAGE, RAID, CARDS, COMBAT, CAMPAIGN][system as usize]
}

/// Its class and its name.
fn standing(status: Status) -> (&'static str, Phrase) {
    (status.word(), [MET, NEAR, MISSED, KNOWN_MISS, BASELINE][status as usize])
}

fn range(ends: [Option<f64>; 2]) -> String {
    match ends.map(|end| end.map(figure)) {
        [Some(low), Some(high)] if low == high => low,
        [Some(low), Some(high)] => format!("{low} – {high}"),
        [Some(low), None] => format!("≥ {low}"),
        [None, high] => high.map(|high| format!("≤ {high}")).unwrap_or_default(),
    }
}

struct Writer<'a> {
    langs: &'a [Lang],
    /// The game's address, for the links.
    site: &'a str,
}

impl Writer<'_> {
    fn each(&self, text: impl Fn(Lang) -> String) -> String {
        let spans: Vec<_> =
            self.langs.iter().map(|&lang| tag(&format!("span lang={}", lang.code()), escape(&text(lang)))).collect();
        spans.join(" ")
    }

    fn say(&self, phrase: Phrase) -> String {
        self.each(|lang| lang.say(phrase).into())
    }

    fn targets(&self, rows: String) -> String {
        let head: String = [TARGET, BAND, MEASURED, STATUS].map(|title| tag("th", self.say(title))).concat();
        tag("table class=targets", tag("thead", tag("tr", head)) + &tag("tbody", rows))
    }

    fn target(
        &self,
        name: String,
        band: String,
        value: f64,
        interval: Option<[f64; 2]>,
        (class, status): (&str, Phrase),
    ) -> String {
        let interval = interval.map(|[low, high]| tag("small", format!("({} – {})", figure(low), figure(high))));
        let measured = format!("{} {}", tag("b", figure(value)), interval.unwrap_or_default());
        let status = tag(&format!("td class={class}"), self.say(status));
        tag("tr", [tag("td", name), tag("td", band), tag("td", measured), status].concat())
    }

    fn stage(&self, review: &Review, stage: &StageReview) -> String {
        let bot = |lang: Lang, id: Name| review.bots.get(&id).map(|label| lang.name(label)).unwrap_or_default();
        let rows = stage.targets.iter().map(|verdict| {
            let what = match verdict.measure {
                Measure::Clear => CLEAR,
                Measure::Star2 => STAR2,
                Measure::Star3 => STAR3,
                Measure::Seconds => SECONDS,
                Measure::Dps => DPS,
                Measure::Combinations => COMBINATIONS,
                Measure::MeleeRatio => MELEE_RATIO,
            };
            let name = self.each(|lang| {
                lang.fill(what, &[&bot(lang, verdict.bot.unwrap_or_default()), &verdict.submap.unwrap_or(0)])
            });
            let [band, design] =
                [[Some(verdict.low), verdict.high], [Some(verdict.design_low), verdict.design_high]].map(range);
            let own = tag("small", self.each(|lang| lang.fill(DESIGNS_OWN, &[&design])));
            let is_widened = verdict.status == Status::Met && !verdict.in_design;
            let status = if is_widened { ("near", WIDENED) } else { standing(verdict.status) };
            self.target(
                name,
                if band == design { band } else { format!("{band}<br>{own}") },
                verdict.value,
                verdict.interval,
                status,
            )
        });
        let title = self.each(|lang| lang.fill(STAGE_N, &[&stage.stage, lang.choose(&stage.name, &stage.name_ko)]));
        let percent = |rate: f64| figure(100.0 * rate);
        let [melee, ranged] = stage.bosses_by_reach;
        let shape = self.each(|lang| {
            lang.fill(
                SHAPE,
                &[
                    &stage.conditions.map(|id| id.to_uppercase()).join(" + "),
                    &melee,
                    &ranged,
                    &percent(stage.longest_submap_share),
                ],
            )
        });
        let grown = stage.with_growth.iter().map(|rates| {
            self.each(|lang| {
                lang.fill(
                    GROWN,
                    &[
                        &bot(lang, rates.bot),
                        lang.choose(&rates.label, &rates.label_ko),
                        &percent(rates.clear),
                        &percent(rates.star2),
                        &percent(rates.star3),
                    ],
                )
            })
        });
        let alone = stage.lone_bosses.iter().map(|rates| {
            self.each(|lang| {
                lang.fill(
                    ALONE,
                    &[
                        &bot(lang, rates.bot),
                        lang.choose(&rates.label, &rates.label_ko),
                        &percent(rates.clear),
                        &figure(rates.seconds),
                    ],
                )
            })
        });
        let facts: String =
            [shape].into_iter().chain(grown).chain(alone).map(|fact| tag("p class=method", fact)).collect();
        tag("h4", title) + &self.targets(rows.collect()) + &facts
    }

    fn system(&self, review: &Review, system: System) -> String {
        let goals = review.goals.iter().filter(|goal| goal.system == system).map(|goal| {
            let name = self.each(|lang| lang.choose(&goal.name, &goal.name_ko).clone());
            self.target(name, range([goal.low, goal.high]), goal.value, goal.interval, standing(goal.status))
        });
        let mut body = Some(goals.collect::<String>())
            .filter(|rows| !rows.is_empty())
            .map(|rows| self.targets(rows))
            .unwrap_or_default();
        body.extend(
            review.stages.stages.iter().filter(|_| system == System::Stage).map(|stage| self.stage(review, stage)),
        );
        if system == System::Stage {
            let uses: Vec<String> =
                review.stages.condition_use.iter().map(|(id, uses)| format!("{} {uses}", id.to_uppercase())).collect();
            body += &tag(
                "p",
                self.each(|lang| lang.fill(OVER_ALL, &[&uses.join(", "), &review.stages.region_combinations])),
            );
        }
        if body.is_empty() { body } else { tag("h3", self.say(system_name(system))) + &body }
    }

    /// Always in both languages, since both sides sign the same page.
    fn departures(&self, system: System) -> String {
        let rows = Guide::shipped().departures.iter().filter(|row| row.system == system).map(|row| {
            let text = |lang: &str, title: &str, reason: &str| {
                tag(&format!("td lang={lang}"), tag("b", escape(title)) + &escape(reason))
            };
            let kind = self.say(if row.kind == DepartureKind::Gap { GAP } else { DEPARTURE });
            let link = tag(&format!("a href=\"{}#{}\"", escape(self.site), escape(&row.link)), self.say(PLAY));
            let last = tag("td", format!("{}<br>{link}", tag("small", kind)));
            tag(
                "tr",
                [text("ko", &row.title_ko, &row.reason_ko), text("en", &row.title_en, &row.reason_en), last].concat(),
            )
        });
        let head =
            tag("tr", [tag("th lang=ko", "한국어"), tag("th lang=en", "English"), tag("th", self.say(KIND))].concat());
        let table = tag("table class=departures", tag("thead", head) + &tag("tbody", rows.collect::<String>()));
        tag("h4", self.say(system_name(system))) + &table
    }

    fn all_departures(&self) -> String {
        tag("h3", self.say(DEPARTURES)) + &System::ALL.iter().map(|&system| self.departures(system)).collect::<String>()
    }

    fn list(&self, title: Phrase, lines: impl Iterator<Item = String>) -> String {
        let items: String = lines.map(|line| tag("li", escape(&line))).collect();
        tag("h3", self.say(title)) + &if items.is_empty() { tag("p", self.say(NONE)) } else { tag("ul", items) }
    }
}

/// `runs` is how many seeds the quick modes were given.
pub fn review_body(review: &Review, runs: u64, langs: &[Lang], site: &str) -> String {
    let writer = Writer { langs, site };
    let counts = |statuses: &BTreeMap<Status, usize>, widened: usize| {
        let of = |(&status, &count): (&Status, &usize)| match status {
            Status::Met => vec![(standing(status), count - widened), (("near", WIDENED), widened)],
            _ => vec![(standing(status), count)],
        };
        let span =
            |((class, name), count)| tag(&format!("span class={class}"), format!("{} {count}", writer.say(name)));
        statuses.iter().flat_map(of).filter(|&(_, count)| count > 0).map(span).collect::<Vec<_>>().join(" · ")
    };
    let method = writer.each(|lang| lang.fill(METHOD, &[&runs, &review.build, &review.edition, &review.fingerprint]));
    let mut body = tag("h2", writer.say(TITLE));
    body += &tag("p class=verdict", counts(&review.statuses, review.met_only_when_widened));
    body += &tag("p class=method", writer.say(TABLE_CHECKS) + " " + &counts(&review.table_checks, 0));
    body += &tag("p class=method", method);
    if review.known_misses() > 0 {
        body += &tag("p class=method", writer.say(KNOWN_MISSES));
    }
    if !review.edits.is_empty() {
        body += &writer.list(EDITS, review.edits.iter().take(EDITS_LISTED).cloned());
        if review.edits.len() > EDITS_LISTED {
            body += &tag("p", writer.each(|lang| and_more(lang, review.edits.len(), EDITS_LISTED).unwrap_or_default()));
        }
    }
    body.extend(System::ALL.iter().map(|&system| writer.system(review, system)));
    body += &writer.list(FINDINGS, review.warnings.iter().map(ToString::to_string));
    body += &writer.all_departures();
    tag("article class=review", body)
}

/// The part that needs no measuring, to be read while the bots play.
pub fn departures_body(lang: Lang, site: &str) -> String {
    tag("article class=review", Writer { langs: &[lang], site }.all_departures())
}

/// One file that needs nothing else.
pub fn review_page(review: &Review, runs: u64, site: &str) -> String {
    page(Lang::En, "Ruinseed design review", &review_body(review, runs, &[Lang::Ko, Lang::En], site))
}

/// A whole document around `body`, which is HTML already.
pub(super) fn page(lang: Lang, title: &str, body: &str) -> String {
    const HEAD: &str = "<meta charset=utf-8><meta name=viewport content=\"width=device-width, initial-scale=1\">";
    const PAGE_STYLE: &str = "body { margin: 16px; font: 15px/1.45 system-ui, sans-serif; word-break: keep-all; }
        @media screen { body { background: #12141c; } }";
    let head = [HEAD, &tag("title", escape(title)), &tag("style", format!("{PAGE_STYLE}{REVIEW_STYLE}"))].concat();
    format!(
        "<!doctype html>{}\n",
        tag(&format!("html lang={}", lang.code()), tag("head", head) + &tag("body", tag("main", body)))
    )
}

phrases! {
    TITLE: "Design review", "디자인 리뷰";
    METHOD: "Bot results, which are a model of players, on {0} seeds (a fifth of them for the field, two fifths for campaigns, a tenth for the thinker), with 95% intervals. Build {1}, edition {2}, tables {3}.",
        "플레이어를 본뜬 봇의 결과입니다. 시드 {0}개(필드는 1/5, 캠페인은 2/5, 탐색 봇은 1/10)로 측정했고 괄호는 95% 신뢰구간입니다. 빌드 {1}, 에디션 {2}, 테이블 {3}.";
    KNOWN_MISSES: "A known miss is a target that the designs' own fixed numbers rule out. It fails if it drifts past its limit. The departures below give the reasons.", "알려진 미달은 기획서가 정한 다른 수치 때문에 맞출 수 없는 목표이며, 한도보다 더 벗어나면 실패로 봅니다. 이유는 아래 변경 목록에 있습니다.";
    TARGET: "Target", "목표";
    BAND: "Band", "범위";
    MEASURED: "Measured", "측정값";
    STATUS: "Status", "판정";
    MET: "✓ Met", "✓ 달성";
    WIDENED: "△ Met only in the widened band", "△ 넓힌 범위에서만 달성";
    DESIGNS_OWN: "Design: {0}", "기획서: {0}";
    TABLE_CHECKS: "Those are measured outcomes. Counted apart, arithmetic on the tables and their own weights:", "위 숫자는 플레이로 측정한 결과만 센 것입니다. 테이블 계산값과 입력 가중치 확인은 따로:";
    NEAR: "≈ Within error", "≈ 오차 범위";
    MISSED: "✗ Missed", "✗ 미달";
    KNOWN_MISS: "✗ Known miss", "✗ 알려진 미달";
    BASELINE: "Baseline", "기준값";
    FIELD: "Field", "필드";
    RUIN: "Ruins", "유적";
    STAGE: "Stages", "스테이지";
    RAID: "Raid", "레이드";
    CARDS: "Cards", "카드";
    COMBAT: "Combat", "전투";
    CAMPAIGN: "Campaign", "캠페인";
    STAGE_N: "Stage {0}: {1}", "스테이지 {0}: {1}";
    CLEAR: "Clears, {0}, %", "클리어율({0}, %)";
    STAR2: "Two stars or more, {0}, %", "2성 이상({0}, %)";
    STAR3: "Three stars, {0}, %", "3성({0}, %)";
    SECONDS: "Submap {1}, median, s", "서브맵 {1} 시간의 중앙값(초)";
    DPS: "Damage a second", "초당 피해";
    COMBINATIONS: "Monster combinations", "몬스터 조합 수";
    MELEE_RATIO: "Melee kinds for each ranged one", "원거리 1종당 근접 종 수";
    SHAPE: "Conditions {0}. Bosses, melee to ranged, {1}:{2}. The longest submap takes {3}% of the time.", "조건 {0}. 보스의 근접:원거리 비는 {1}:{2}, 가장 긴 서브맵은 전체 시간의 {3}%입니다.";
    GROWN: "{0}, with {1} growth: clears {2}%, two stars {3}%, three {4}%.", "{0}, {1} 성장 적용: 클리어 {2}%, 2성 {3}%, 3성 {4}%.";
    ALONE: "{0} against {1} alone: clears {2}%, in {3} s.", "{0}, {1} 단독전: 클리어 {2}%, {3}초.";
    OVER_ALL: "Uses of each condition: {0}. Combinations over all stages: {1}.", "조건별 사용 횟수: {0}. 전체 스테이지의 조합 수: {1}.";
    EDITS: "Table edits", "테이블 수정";
    FINDINGS: "Table check", "테이블 검사";
    NONE: "No errors and no warnings.", "오류와 경고가 없습니다.";
    DEPARTURES: "Departures from the designs, and gaps filled", "기획서와 다른 점과 채워 넣은 부분";
    KIND: "Kind", "구분";
    GAP: "Fills a gap", "보완";
    DEPARTURE: "Departs", "변경";
    PLAY: "Play", "플레이";
}
