//! Cells that are chosen from pictures.

use super::{Cursor, input};
use crate::content::{Color, Content, Figure, Icon, Kind, Sheet, fits};
use crate::import::icons_in;
use crate::ui::lab::state::{Lab, command};
use crate::ui::widgets::{Button, Costume, figure_names, icon};
use yew::prelude::*;

pub fn icon_picker(cursor: Cursor, label: &'static str) -> Html {
    let choice = |name: &str| {
        let chosen = name.to_owned();
        html! { <Button class="bare" title={name.to_owned()} test="icon-choice" onclick={command(move |lab| input::enter(lab, cursor, &chosen))}>{ icon(name) }</Button> }
    };
    html! {
        <div class="icon-picker" role="group" aria-label={label} data-testid="icon-picker">
            { for icons_in(Content::shipped().tables()).into_iter().map(choice) }
        </div>
    }
}

/// Each figure as the row would wear it, after the banner that stands for none.
pub fn figure_picker(lab: &Lab, sheet: &Sheet, cursor: Cursor) -> Html {
    let Some(cells) = sheet.position(&cursor.row).map(|row| &sheet.rows[row].cells) else { return Html::default() };
    let cell = |is_wanted: fn(Kind) -> bool| {
        let found = sheet.schema.columns().zip(cells).find(|(column, _)| is_wanted(column.kind));
        found
            .filter(|(column, cell)| fits(column.kind, cell, &lab.draft.tables))
            .map(|(_, cell)| cell.clone())
            .unwrap_or_default()
    };
    let (emblem, color) =
        (Icon(cell(|kind| matches!(kind, Kind::Icon))), Color(cell(|kind| matches!(kind, Kind::Color))));
    let choice = |figure: Option<Figure>| {
        let picture = Costume::new(&figure, &emblem, &color).picture("idle", "");
        let name = figure.map(|figure| figure.0).unwrap_or_default();
        let (label, is_chosen) =
            (if name.is_empty() { lab.say(NONE).to_owned() } else { name.clone() }, name == cells[cursor.column]);
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()} data-testid="figure-choice"
                onclick={command(move |lab| input::enter(lab, cursor, &name))}>{ picture }{ label }</button>
        }
    };
    let figures = figure_names().into_iter().map(|name| Some(Figure(name)));
    html! {
        <div class="figure-picker" role="group" aria-label={lab.say(FIGURES)} data-testid="figure-picker">
            { for [None].into_iter().chain(figures).map(choice) }
        </div>
    }
}

phrases! {
    FIGURES: "Figures", "그림";
    NONE: "None", "없음";
}
