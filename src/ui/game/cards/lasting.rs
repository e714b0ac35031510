//! What lasts besides the cards: the gifts and curses of levers and events, the peril, and the squad's equipment and rank.

use crate::content::{Ability, EffectSetId, Id, Label};
use crate::ui::game::parts::{Ui, icon, section};

use crate::words::{Bearer, twist};
use yew::prelude::*;

struct Lasting {
    emblem: Html,
    source: String,
    effect: String,
    is_good: bool,
}

fn of_ruin(ui: &Ui) -> Vec<Lasting> {
    let (content, Some(ruin)) = (ui.content(), ui.view().ruin()) else { return Vec::new() };
    let source = |place: &Label, choice: &Label| format!("{}: {}", ui.name(place), ui.name(choice));
    let effects = |source: &str, [boon, burden, boss]: [Option<Id<Ability>>; 3]| {
        [(boon, true, false), (burden, false, false), (boss, false, true)].map(|(ability, is_good, is_boss)| {
            let effect = ui.voice().of(if is_boss { Bearer::Boss } else { Bearer::Squad }).ability(ability?);
            Some(Lasting { emblem: icon(&content.abilities[ability?].icon.0), source: source.into(), effect, is_good })
        })
    };
    let mut all = Vec::new();
    for lever in ruin.pulled().iter().map(|&id| &content.levers[id]) {
        let source = source(&content.gimmicks[lever.gimmick].label, &lever.label);
        all.extend(effects(&source, [lever.squad_ability, None, lever.boss_ability]).into_iter().flatten());
    }
    for (option, lucky) in ruin.answered().iter().map(|&(id, lucky)| (&content.event_options[id], lucky)) {
        let (event, boon) = (&content.events[option.event], option.squad_ability.filter(|_| lucky));
        let source = source(&event.label, &option.label);
        all.extend(effects(&source, [boon, option.burden, option.boss_ability]).into_iter().flatten());
        if lucky && option.survey > 0 {
            all.push(Lasting {
                emblem: icon(&event.icon.0),
                source,
                effect: ui.fill(SIGHT, &[&option.survey]),
                is_good: true,
            });
        }
    }
    all
}

fn of_peril(ui: &Ui) -> impl Iterator<Item = Lasting> {
    ui.content().twists(ui.view().ruin().map_or(0, |ruin| ruin.peril())).map(|peril| Lasting {
        emblem: icon(&peril.icon.0),
        source: ui.fill(PERIL, &[&peril.level, &ui.name(&peril.label)]),
        effect: twist(ui.voice(), peril),
        is_good: false,
    })
}

fn of_equipment(ui: &Ui) -> Vec<Lasting> {
    let (content, view) = (ui.content(), ui.view());
    let effect_sets = view.campaign().filter(|_| view.stage_run().is_none()).map(|_| view.gear().effect_sets(content));
    let one = |effect_set| {
        let (label, emblem) = match effect_set {
            EffectSetId::Item(id, _) => (&content.items[id].label, &content.items[id].icon),
            EffectSetId::Ability(id, _) => (&content.abilities[id].label, &content.abilities[id].icon),
            EffectSetId::Card(..) | EffectSetId::Synergy(..) => return None,
        };
        let (source, effect) = (ui.fill(EQUIPMENT, &[&ui.name(label)]), ui.voice().line(effect_set));
        Some(Lasting { emblem: icon(&emblem.0), source, effect, is_good: true })
    };
    effect_sets.into_iter().flatten().filter_map(one).collect()
}

fn of_rank(ui: &Ui) -> Option<Lasting> {
    let id = ui.view().rank_ability().filter(|_| ui.view().stage_run().is_none())?;
    let (ability, effect) = (&ui.content().abilities[id], ui.voice().line(EffectSetId::Ability(id, 1)));
    Some(Lasting { emblem: icon(&ability.icon.0), source: ui.name(&ability.label), effect, is_good: true })
}

fn tone(lasting: &Lasting) -> &'static str {
    if lasting.is_good { "--tint:var(--green)" } else { "--tint:var(--red)" }
}

/// For the dock: what this ruin has given.
pub(super) fn lasting_marks(ui: &Ui) -> Html {
    let mark = |lasting: Lasting| {
        let title = format!("{} · {}", lasting.source, lasting.effect);
        html! { <span class="mark" style={tone(&lasting)} {title} data-testid="lasting-chip">{ lasting.emblem }</span> }
    };
    html! { <span class="marks">{ for of_ruin(ui).into_iter().map(mark) }</span> }
}

pub(super) fn lasting_details(ui: &Ui) -> Html {
    let entry = |lasting: Lasting| {
        html! { <li class="entry" style={tone(&lasting)} data-testid="lasting">{ lasting.emblem }<div><b>{ lasting.source }</b>{ lasting.effect }</div></li> }
    };
    let entries: Vec<Html> =
        of_ruin(ui).into_iter().chain(of_peril(ui)).chain(of_equipment(ui)).chain(of_rank(ui)).map(entry).collect();
    html! { if !entries.is_empty() { { section("", ui.say(TITLE), html! { <ul class="entries">{ for entries }</ul> }) } } }
}

phrases! {
    TITLE: "Lasting effects", "지속 효과";
    PERIL: "Peril {0}: {1}", "위험도 {0}: {1}";
    SIGHT: "Sight +{0}", "시야 +{0}";
    EQUIPMENT: "Equipment: {0}", "장비: {0}";
}
