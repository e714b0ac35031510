//! What the cell under the cursor means, takes and was.

use super::grid::{fault_at, shipped_cell};
use super::pickers::{figure_picker, icon_picker};
use crate::content::{Arity, Choice, Kind, Sheet};

use crate::lab::Guide;
use crate::ui::lab::state::{Lab, Tab, command};
use crate::ui::widgets::Button;
use yew::prelude::*;

pub fn help(lab: &Lab, sheet: &Sheet) -> Html {
    let cursor = lab.cursor.filter(|cursor| cursor.table == sheet.schema.name);
    let Some((cursor, column)) =
        cursor.and_then(|cursor| Some((cursor, sheet.schema.columns_of(&cursor.row).nth(cursor.column)?)))
    else {
        return html! { <div class="help"><p class="note">{ lab.say(INTRO) }</p></div> };
    };
    let (table, guide) = (cursor.table, Guide::shipped());
    let takes = match column.kind {
        Kind::Number { min, max } => lab.fill(NUMBER, &[&min, &max]),
        Kind::Choice(words) => words.join(", "),
        Kind::Ref(other) => lab.fill(REFERENCE, &[&other]),
        Kind::Word | Kind::Text => lab.say(TEXT).into(),
        Kind::Icon => lab.say(ICON).into(),
        Kind::Figure => lab.say(FIGURE).into(),
        Kind::Color => "#rrggbb".into(),
    };
    let facts = [
        Some(takes),
        (column.arity == Arity::List).then(|| lab.say(LIST).into()),
        (!column.default.is_empty()).then(|| lab.fill(DEFAULT, &[&column.default])),
        shipped_cell(lab, cursor).filter(|cell| !cell.is_empty()).map(|cell| lab.fill(SHIPPED, &[&cell])),
        guide.is_fixed(table, &cursor.row, column.name).then(|| lab.say(FIXED).into()),
    ];
    let sweep = command(move |lab| {
        for (id, value) in [
            ("sweep-table", table),
            ("sweep-row", &cursor.row),
            ("sweep-column", column.name),
            ("sweep-from", ""),
            ("sweep-to", ""),
        ] {
            lab.set(id, value);
        }
        crate::ui::lab::open_in_game(&format!("#lab={}", Tab::Sweep.word()));
    });
    html! {
        <div class="help" data-testid="cell-help" aria-live="polite">
            <div>
                <p><b>{ format!("{}.{} ", cursor.row, column.name) }</b>{ for guide.explain(table, column.name).map(|label| lab.lang.name(&label)) }</p>
                <p class="note">{ facts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p>
                { for fault_at(lab, table, &cursor.row, column.name).map(|fault| html! { <p class="warning">{ format!("✗ {}. {}.", fault.message, fault.fix) }</p> }) }
            </div>
            if matches!(column.kind, Kind::Number { .. }) && column.arity != Arity::List && sheet.schema.rules {
                <Button onclick={sweep} test="sweep-cell">{ lab.say(SWEEP) }</Button>
            }
            if matches!(column.kind, Kind::Icon) { { icon_picker(cursor, lab.say(ICON)) } }
            if matches!(column.kind, Kind::Figure) { { figure_picker(lab, sheet, cursor) } }
        </div>
    }
}

phrases! {
    INTRO: "Choose a cell to see what it means. Cells copied from a spreadsheet paste in as a block.", "셀을 고르면 설명이 나옵니다. 스프레드시트에서 복사한 범위를 그대로 붙여 넣을 수 있습니다.";
    NUMBER: "A whole number from {0} to {1}", "{0}~{1}의 정수";
    REFERENCE: "An id from {0}", "{0}의 ID";
    TEXT: "Text", "텍스트";
    ICON: "An icon that the game already uses", "게임에서 이미 쓰는 아이콘 이름";
    LIST: "join several with |", "여러 개는 |로 구분";
    DEFAULT: "blank means {0}", "비우면 {0}";
    SHIPPED: "shipped: {0}", "기본값 {0}";
    FIXED: "◆ fixed by the designs", "◆ 기획서가 정한 값";
    SWEEP: "Sweep it", "이 셀 스윕";
    FIGURE: "One of the game's figures. Blank shows its icon on a banner", "게임에 있는 그림 이름. 비우면 아이콘을 그린 깃발로 표시";
}
