//! A card, leader, lever or item as it reads in the game, with its numbers open to editing.

use super::state::{self, Lab};
use crate::content::{Ability, Arity, Content, Effect, EffectSetId, Id, Kind, MAX_LEVEL, Name};
use crate::lab::{Cell, Guide, Shelf};
use crate::ui::widgets::{Button, Costume, icon};
use crate::words::Voice;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

struct Face {
    picture: Html,
    /// What it does, each with a word for when or for whom.
    texts: Vec<(String, EffectSetId)>,
    /// The tables and rows that hold its numbers.
    rows: Vec<(&'static str, Name)>,
}

impl Face {
    fn of(lab: &Lab, content: &Content, shelf: Shelf, id: &str) -> Option<Self> {
        let effects =
            |ids: &[Id<Effect>]| ids.iter().map(|&id| ("effects", content.effects[id].id)).collect::<Vec<_>>();
        let levels =
            |at: &dyn Fn(u8) -> EffectSetId| [1, MAX_LEVEL].map(|level| (format!("Lv{level}"), at(level))).into();
        let with_abilities = |picture, own, abilities: Vec<Id<Ability>>| Self {
            picture,
            texts: abilities
                .iter()
                .map(|&id| (lab.lang.name(&content.abilities[id].label), EffectSetId::Ability(id, 1)))
                .collect(),
            rows: [own]
                .into_iter()
                .chain(abilities.iter().flat_map(|&id| effects(&content.abilities[id].effects)))
                .collect(),
        };
        Some(match shelf {
            Shelf::Cards => {
                let (card, row) = (content.cards.find(id)?, content.cards.get(id)?);
                let rows = [vec![("cards", row.id)], effects(&row.effects)].concat();
                Self { picture: icon(&row.icon.0), texts: levels(&|level| EffectSetId::Card(card, level)), rows }
            }
            Shelf::Items => {
                let (item, row) = (content.items.find(id)?, content.items.get(id)?);
                let rows = [vec![("items", row.id)], effects(&row.effects)].concat();
                Self { picture: icon(&row.icon.0), texts: levels(&|level| EffectSetId::Item(item, level)), rows }
            }
            Shelf::Leaders => {
                let row = content.heroes.get(id)?;
                let abilities = [row.ability].into_iter().chain(content.traits[row.leader_trait].ability).collect();
                with_abilities(
                    Costume::new(&row.figure, &row.icon, &row.color).picture("idle", ""),
                    ("heroes", row.id),
                    abilities,
                )
            }
            Shelf::Doors => {
                let row = content.prizes.get(id)?;
                Self { picture: icon(&row.icon.0), texts: Vec::new(), rows: vec![("prizes", row.id)] }
            }
            Shelf::Levers => {
                let row = content.levers.get(id)?;
                with_abilities(
                    icon("lever"),
                    ("levers", row.id),
                    row.squad_ability.into_iter().chain(row.boss_ability).collect(),
                )
            }
        })
    }
}

/// An input for each number that the row has.
fn numbers(lab: &Lab, table: &'static str, row: Name) -> Html {
    let sheet = lab.draft.tables.sheet(table);
    let cells = sheet.position(&row).into_iter().flat_map(|at| &sheet.rows[at].cells);
    let inputs = sheet.schema.columns_of(&row).zip(cells).filter_map(|(column, value)| {
        let is_number = matches!(column.kind, Kind::Number { .. }) && column.arity != Arity::List && !value.is_empty();
        let cell = Cell::parse(&format!("{table}.{row}.{}", column.name)).filter(|_| is_number)?;
        let onchange = Callback::from(move |event: Event| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            state::update(|lab| {
                lab.draft.apply(&[cell.set(typed.trim())]);
                super::worth::weigh_again(lab);
            });
        });
        let meaning = Guide::shipped().explain(table, column.name).map(|label| lab.lang.name(&label));
        Some(html! { <Number key={column.name} name={column.name} cell={format!("{row}.{}", column.name)} value={value.clone()} {meaning} {onchange} /> })
    });
    html! { <fieldset key={format!("{table}.{row}")} class="fields"><legend><code>{ row.as_str() }</code></legend><>{ for inputs }</></fieldset> }
}

#[derive(Properties)]
struct NumberProps {
    name: &'static str,
    cell: String,
    value: String,
    meaning: Option<String>,
    onchange: Callback<Event>,
}

/// Results come in while a designer types, and drawing the input again would undo the typing.
impl PartialEq for NumberProps {
    fn eq(&self, other: &Self) -> bool {
        (&self.cell, &self.value, &self.meaning) == (&other.cell, &other.value, &other.meaning)
    }
}

#[component]
fn Number(NumberProps { name, cell, value, meaning, onchange }: &NumberProps) -> Html {
    html! {
        <label class="number" title={meaning.clone()}>
            <input inputmode="numeric" data-cell={cell.clone()} value={value.clone()} {onchange} /><span><code>{ *name }</code></span>
        </label>
    }
}

#[derive(Properties, PartialEq)]
struct FrameProps {
    name: String,
    children: Html,
}

/// It takes the focus as it opens, and comes into view.
#[component]
fn Frame(FrameProps { name, children }: &FrameProps) -> Html {
    let frame = use_node_ref();
    use_effect_with((frame.clone(), name.clone()), |(frame, _)| {
        if let Some(frame) = frame.cast::<HtmlElement>() {
            let _ = frame.focus();
            frame.scroll_into_view();
        }
    });
    html! { <section class="face" data-testid="face" tabindex="-1" aria-label={name.clone()} ref={frame}>{ children.clone() }</section> }
}

pub fn face(lab: &Lab, shelf: Shelf, id: &str, worth: String, close: Callback<MouseEvent>) -> Html {
    let content = lab.content();
    let Some((face, label)) = Face::of(lab, &content, shelf, id).zip(shelf.label(&content, id)) else {
        return Html::default();
    };
    let text = |(when, effect_set): &(String, EffectSetId)| html! { <p><b>{ when }</b>{ " " }{ Voice::new(lab.lang, &content).line(*effect_set) }</p> };
    html! {
        <Frame name={lab.lang.name(label)}>
            <header>
                { face.picture }
                <h2>{ lab.lang.name(label) }<output data-testid="face-worth">{ worth }</output></h2>
                <Button onclick={close} test="close-face">{ lab.say(CLOSE) }</Button>
            </header>
            { for face.texts.iter().map(text) }
            <div class="numbers">{ for face.rows.iter().map(|&(table, row)| numbers(lab, table, row)) }</div>
        </Frame>
    }
}

phrases! {
    CLOSE: "Close", "닫기";
}
