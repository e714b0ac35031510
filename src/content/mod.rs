//! Tables become content in four steps: read, edit, validate, index.

#[macro_use]
mod schema;
mod board;

mod cell;
mod checks;
mod deck;
mod dress;
mod edit;
mod editions;
mod effect_set;
mod export;
mod fault;
mod order;
mod pack;
mod sheets;
mod table;
mod tables;

pub use board::Board;
pub use cell::{fits, parse_id};
pub use deck::{Deck, DeckCard, TagSet};
pub use edit::Edit;
pub use editions::{Editions, Frozen};
pub use effect_set::{EffectSet, EffectSetId, Op, Perks};
pub use export::{as_spreadsheet_text, csv_for_excel};
pub use fault::{Fault, Faults, excerpt, suggest};
pub use order::Order;
pub use schema::{Arity, Choice, Color, Column, Figure, Icon, Kind, Label, Name, Schema, Text};
pub use sheets::*;
pub use table::{Id, Row, Table};
pub use tables::{MAX_TABLE_BYTES, MAX_TABLE_ROWS, Record, Sheet, Tables, TextRow};

use std::sync::Arc;

macro_rules! content {
    ($($field:ident: $row:ty,)*) => {
        /// Every table, validated, with references resolved to indices.
        #[derive(Debug)]
        pub struct Content {
            pub settings: Settings,
            pub switches: Switches,
            pub policy: Policy,
            pub scoring: Scoring,
            $(pub $field: Table<$row>,)*
            effect_sets: effect_set::EffectSets,
            pub deck: Deck,
            boards: Vec<Board>,
            tables: Tables,
            edits: Vec<Edit>,
            /// The edition that the edits were made to.
            base: Option<Arc<Content>>,
            edition: u32,
            fingerprint: u64,
            warnings: Vec<Fault>,
        }

        const SHEETS: &[&Schema] =
            &[&Settings::SCHEMA, $(<$row>::SCHEMA,)* &Policy::SCHEMA, &Scoring::SCHEMA, &Switches::SCHEMA];

        impl Content {
            fn index(tables: Tables, edits: Vec<Edit>) -> Self {
                Self {
                    settings: Settings::read(&tables),
                    switches: Switches::read(&tables),
                    policy: Policy::read(&tables),
                    scoring: Scoring::read(&tables),
                    $($field: Table::read(&tables),)*
                    effect_sets: effect_set::EffectSets::default(),
                    deck: Deck::default(),
                    boards: Vec::new(),
                    fingerprint: tables.fingerprint(),
                    tables,
                    edits,
                    base: None,
                    edition: 0,
                    warnings: Vec::new(),
                }
            }
        }
    };
}

content! {
    abilities: Ability,
    archetypes: Archetype,
    biomes: Biome,
    bots: BotProfile,
    cards: Card,
    chest_groups: ChestGroup,
    conditions: Condition,
    draft_levels: DraftLevel,
    drops: FieldDrop,
    effects: Effect,
    event_options: EventOption,
    events: RuinEvent,
    exclusions: Exclusion,
    foes: Foe,
    formations: Formation,
    gear_sets: GearSet,
    gimmicks: Gimmick,
    goals: Goal,
    growth: Growth,
    halls: Hall,
    harvest: Harvest,
    heroes: Hero,
    item_groups: ItemGroup,
    items: Item,
    layers: Layer,
    levers: Lever,
    map_info: MapInfo,
    map_modules: MapModule,
    map_terrain: Plot,
    monster_groups: MonsterGroup,
    monsters: Monster,
    omens: Omen,
    packs: Pack,
    patterns: Pattern,
    perils: Peril,
    pins: Pin,
    prizes: Prize,
    ranks: SquadRank,
    regions: Region,
    rerolls: Reroll,
    spans: Branch,
    spawns: Spawn,
    stages: Stage,
    submaps: Submap,
    surfaces: Surface,
    tags: Tag,
    targets: StageTarget,
    terrain: Terrain,
    tiers: Tier,
    topologies: Topology,
    traits: Trait,
    upgrades: Upgrade,
    zones: Quota,
}

impl Content {
    /// The newest edition: the tables in `data/`.
    pub fn shipped() -> Arc<Self> {
        Editions::shipped().newest().clone()
    }

    /// The newest edition changed to other tables.
    ///
    /// # Errors
    /// Every fault in the tables.
    pub fn from_tables(tables: Tables) -> Result<Self, Faults> {
        Self::shipped().changed_to(tables)
    }

    /// The shipped tables with `edits` applied.
    ///
    /// # Errors
    /// Every edit that does not apply, and every fault in the result.
    pub fn with_edits(edits: &[Edit]) -> Result<Arc<Self>, Faults> {
        Self::shipped().edited(edits)
    }

    /// This content's edition with `edits` applied, in place of any that it has.
    ///
    /// # Errors
    /// As `with_edits`.
    pub fn edited(self: &Arc<Self>, edits: &[Edit]) -> Result<Arc<Self>, Faults> {
        if edits.is_empty() {
            return Ok(self.unedited().clone());
        }
        let mut tables = self.unedited().tables.clone();
        tables.apply(edits);
        self.changed_to(tables).map(Arc::new)
    }

    /// Content from other tables. It remembers how they differ from this one's edition, so that links can carry that.
    ///
    /// # Errors
    /// Every fault in the tables.
    pub fn changed_to(self: &Arc<Self>, tables: Tables) -> Result<Self, Faults> {
        let base = self.unedited();
        let edits = tables.edits_from(&base.tables);
        Ok(Self { edition: base.edition, base: Some(base.clone()), ..Self::validate(tables, edits)? })
    }

    /// With these rows, each after its table, as `before` has them. `None` if the other changes cannot stand without theirs.
    pub fn with_rows_of(self: &Arc<Self>, before: &Self, rows: &[(Name, Name)]) -> Option<Arc<Self>> {
        let is_own = |edit: &Edit| {
            let (&Edit::Set { table, row, .. } | &Edit::AddRow { table, row } | &Edit::RemoveRow { table, row }) = edit;
            rows.contains(&(table, row))
        };
        let mut tables = self.tables.clone();
        tables.apply(&before.tables.edits_from(&self.tables).into_iter().filter(is_own).collect::<Vec<_>>());
        self.changed_to(tables).ok().map(Arc::new)
    }

    pub fn unedited(self: &Arc<Self>) -> &Arc<Self> {
        self.base.as_ref().unwrap_or(self)
    }

    #[inline(never)]
    fn validate(mut tables: Tables, edits: Vec<Edit>) -> Result<Self, Faults> {
        let mut faults = tables.faults();
        if !tables.can_be_indexed() || faults.more > 0 {
            return Err(faults);
        }
        if faults.count() > 0 {
            tables.replace_bad_numbers();
        }
        let mut content = Self::index(tables, edits);
        let findings = checks::run(&content);
        // A row with a bad cell was indexed with a stand-in value, so findings about it could mislead.
        let fresh: Faults = findings
            .errors
            .into_iter()
            .filter(|found| !faults.listed.iter().any(|known| known.same_row(found)))
            .collect();
        faults.append(&fresh);
        if faults.count() > 0 {
            return Err(faults);
        }
        content.warnings = findings.warnings;
        Ok(content.compiled())
    }

    /// The tables must have no faults.
    fn compiled(mut self) -> Self {
        self.effect_sets = effect_set::EffectSets::compile(&self);
        self.deck = Deck::compile(&self);
        self.boards = self.map_info.ids().map(|map| Board::new(&self, map)).collect();
        self
    }

    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// How these tables differ from their edition's.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// A hash of the cells that can change a run.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}
