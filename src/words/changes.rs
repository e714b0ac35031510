//! What changed between two sets of tables, in the game's own words, by card, monster or system.

use super::effects::EMPHASIS;
use super::{Bearer, Lang, Phrase, Voice};
use crate::content::{Content, Edit, EffectSetId, MAX_LEVEL, Name, Sheet};
use serde::Serialize;

/// One cell, or with no column a whole row that was added or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub table: Name,
    pub row: Name,
    pub column: Option<Name>,
    /// Of the card, monster or system that it belongs to.
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
    /// The name, and what changed.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeGroup {
    pub table: Name,
    /// Empty for a table whose rows have no names.
    pub row: Name,
    pub name: String,
    pub lines: Vec<String>,
    pub changes: Vec<Change>,
    /// Whether it is more than names, pictures and targets.
    pub bears_on_play: bool,
}

impl ChangeGroup {
    /// Each with its table.
    pub fn rows(&self) -> Vec<(Name, Name)> {
        self.changes.iter().map(|change| (change.table, change.row)).collect()
    }
}

fn cell<'a>(sheet: &'a Sheet, row: &str, column: &str) -> Option<&'a str> {
    let column = sheet.schema.columns().position(|known| known.name.eq_ignore_ascii_case(column))?;
    Some(&sheet.rows[sheet.position(row)?].cells[column])
}

/// An effect belongs to the card, item, synergy or ability that lists it.
fn subject(sides: [&Content; 2], table: Name, row: Name) -> (Name, Name) {
    let owner = |content: &Content| {
        ["cards", "items", "tags", "abilities"].into_iter().find_map(|table| {
            let sheet = content.tables().sheet(table);
            let lists =
                |id: &&Name| cell(sheet, id, "effects").is_some_and(|list| list.split('|').any(|id| id == &*row));
            Some((Name::from(table).ok()?, *sheet.rows.iter().map(|row| &row.id).find(lists)?))
        })
    };
    let owner = (&*table == "effects").then(|| sides.into_iter().rev().find_map(owner)).flatten();
    owner.unwrap_or((table, if sides[1].tables().sheet(&table).schema.named { row } else { Name::new() }))
}

fn name(lang: Lang, sides: [&Content; 2], (table, row): (Name, Name)) -> String {
    let column = lang.choose("name_en", "name_ko");
    let own = sides.into_iter().rev().find_map(|content| cell(content.tables().sheet(&table), &row, column));
    let system = match &*table {
        _ if !row.is_empty() => return own.filter(|name| !name.is_empty()).unwrap_or(&row).to_owned(),
        "terrain" | "spawns" | "drops" => FIELD,
        "tiers" | "layers" | "topologies" | "spans" | "harvest" => RUINS,
        "submaps" | "patterns" | "targets" | "conditions" => STAGES,
        "draft_levels" | "rerolls" | "exclusions" => CARDS,
        "upgrades" | "halls" => ACADEMY,
        "effects" | "formations" => COMBAT,
        _ => RAIDS,
    };
    format!("{} ({table})", lang.say(system))
}

fn effect_set(content: &Content, (table, row): (Name, Name), level: u8) -> Option<EffectSetId> {
    Some(match &*table {
        "cards" => EffectSetId::Card(content.cards.find(&row)?, level),
        "items" => EffectSetId::Item(content.items.find(&row)?, level),
        "tags" => EffectSetId::Synergy(content.tags.find(&row)?, level),
        "abilities" => EffectSetId::Ability(content.abilities.find(&row)?, level),
        _ => return None,
    })
}

/// One sentence in which only the amounts differ, or else both.
fn contrast(before: &str, after: &str) -> String {
    let [old, new] = [before, after].map(|sentence| sentence.split(EMPHASIS).collect::<Vec<_>>());
    let pairs = || old.iter().zip(&new);
    if old.len() != new.len() || pairs().step_by(2).any(|(old, new)| old != new) {
        return format!("{} → {}", old.concat(), new.concat());
    }
    pairs().fold(String::new(), |said, (old, new)| {
        // A sign stands before its amount, and belongs to both.
        let sign = &said[said.trim_end_matches(['+', '−']).len()..];
        if old == new { format!("{said}{old}") } else { format!("{said}{old} → {sign}{new}") }
    })
}

/// What an edit does to its subject's description, at the first level from `from` on at which that shows.
fn described(lang: Lang, sides: [&Content; 2], subject: (Name, Name), from: u8) -> Option<String> {
    (from..=MAX_LEVEL).find_map(|level| {
        let [old, new] = sides.map(|content| {
            let id = effect_set(content, subject, level)?;
            let is_monsters = |ability| content.monsters.rows().iter().any(|row| row.abilities.contains(&ability));
            let bearer = matches!(id, EffectSetId::Ability(ability, _) if is_monsters(ability));
            Some(Voice::new(lang, content).of(if bearer { Bearer::Monster } else { Bearer::Squad }).sentences(id))
        });
        let (old, new) = old.zip(new).filter(|(old, new)| old != new)?;
        let lines: Vec<String> = match old.len() == new.len() {
            true => old.iter().zip(&new).filter(|(old, new)| old != new).map(|(old, new)| contrast(old, new)).collect(),
            false => vec![contrast(&old.join(" · "), &new.join(" · "))],
        };
        let level = if level > 1 { format!("Lv{level} ") } else { String::new() };
        Some(level + &lines.join(" · "))
    })
}

fn column_name(lang: Lang, column: &str) -> &str {
    const KNOWN: [(&str, Phrase); 13] = [
        ("hp", HP),
        ("attack", ATTACK),
        ("defense", DEFENCE),
        ("growth", GROWTH),
        ("period_ms", PERIOD),
        ("weight", WEIGHT),
        ("price", PRICE),
        ("first_hp_percent", FIRST_HP),
        ("last_hp_percent", LAST_HP),
        ("first_damage_percent", FIRST_DAMAGE),
        ("last_damage_percent", LAST_DAMAGE),
        ("boss_damage_percent", BOSS_DAMAGE),
        ("gold", GOLD),
    ];
    let plain = if column == "value" { "" } else { column };
    KNOWN.iter().find(|(known, _)| *known == column).map_or(plain, |&(_, name)| lang.say(name))
}

/// The change that an edit stands for, and its line. The cells of a new row go without saying.
fn change(lang: Lang, sides @ [old, _]: [&Content; 2], edit: &Edit, subject: (Name, Name)) -> Option<(Change, String)> {
    let (&Edit::Set { table, row, .. } | &Edit::AddRow { table, row } | &Edit::RemoveRow { table, row }) = edit;
    let sheet = old.tables().sheet(&table);
    let (is_setting, own_row) = (!sheet.schema.settings.is_empty(), if row == subject.1 { "" } else { &row });
    let (column, before, after, line) = match edit {
        Edit::Set { column, value, .. } => {
            let before =
                if is_setting && &**column == "value" { sheet.setting(&row) } else { cell(sheet, &row, column)? };
            let level = column.strip_prefix("lv").and_then(|level| level.parse().ok()).unwrap_or(1);
            let is_told = &*table == "effects" || ["effects", "period_ms", "aim"].contains(&&**column);
            let shown = |cell: &str| if cell.is_empty() { lang.say(BLANK).into() } else { cell.replace('|', ", ") };
            let plain = || format!("{own_row} {} {} → {}", column_name(lang, column), shown(before), shown(value));
            let line = is_told.then(|| described(lang, sides, subject, level)).flatten().unwrap_or_else(plain);
            (Some(*column), Some(before), Some(value.as_str()), line)
        }
        Edit::AddRow { .. } if is_setting => return None,
        Edit::AddRow { .. } => (None, None, Some(&*row), format!("{own_row} {}", lang.say(ADDED))),
        Edit::RemoveRow { .. } => (None, Some(&*row), None, format!("{own_row} {}", lang.say(REMOVED))),
    };
    let (name, line) = (name(lang, sides, subject), line.split_whitespace().collect::<Vec<_>>().join(" "));
    let (text, before, after) = (format!("{name}: {line}"), before.map(Into::into), after.map(Into::into));
    Some((Change { table, row, column, name, before, after, text }, line))
}

/// In the order of the tables.
pub fn changes(lang: Lang, before: &Content, after: &Content) -> Vec<ChangeGroup> {
    let (sides, mut groups) = ([before, after], Vec::<ChangeGroup>::new());
    for edit in after.tables().edits_from(before.tables()) {
        let (&Edit::Set { table, row, .. } | &Edit::AddRow { table, row } | &Edit::RemoveRow { table, row }) = &edit;
        let subject = subject(sides, table, row);
        let Some((change, line)) = change(lang, sides, &edit, subject) else { continue };
        let schema = after.tables().sheet(&table).schema;
        let is_looks = |name: Name| {
            schema.columns_of(&row).any(|column| column.name.eq_ignore_ascii_case(&name) && column.is_presentation())
        };
        let at = groups.iter().position(|group| (group.table, group.row) == subject).unwrap_or_else(|| {
            let (table, row, name) = (subject.0, subject.1, change.name.clone());
            groups.push(ChangeGroup { table, row, name, lines: Vec::new(), changes: Vec::new(), bears_on_play: false });
            groups.len() - 1
        });
        let group = &mut groups[at];
        group.bears_on_play |= schema.rules && !change.column.is_some_and(is_looks);
        group.lines.extend(Some(line).filter(|line| !group.lines.contains(line)));
        group.changes.push(change);
    }
    groups
}

phrases! {
    ADDED: "added", "추가";
    REMOVED: "removed", "삭제";
    BLANK: "none", "없음";
    HP: "HP", "HP";
    ATTACK: "attack", "공격력";
    DEFENCE: "defence", "방어력";
    GROWTH: "growth", "성장치";
    PERIOD: "period in ms", "주기(ms)";
    WEIGHT: "frequency", "등장 가중치";
    PRICE: "price", "가격";
    GOLD: "gold", "골드";
    FIRST_HP: "enemy HP in the first rooms, %", "첫 방의 적 HP(%)";
    LAST_HP: "enemy HP in the last rooms, %", "마지막 방의 적 HP(%)";
    FIRST_DAMAGE: "enemy damage in the first rooms, %", "첫 방의 적 피해(%)";
    LAST_DAMAGE: "enemy damage in the last rooms, %", "마지막 방의 적 피해(%)";
    BOSS_DAMAGE: "the boss's damage, %", "보스 피해(%)";
    FIELD: "The field", "필드";
    RUINS: "Ruins", "유적";
    STAGES: "Stages", "스테이지";
    RAIDS: "Raids", "레이드";
    CARDS: "The card draft", "카드 선택";
    ACADEMY: "The academy", "아카데미";
    COMBAT: "Combat", "전투";
}
