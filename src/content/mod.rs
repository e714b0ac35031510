//! Tables become content in four steps: read, edit, validate, index.

#[macro_use]
mod schema;
mod board;

mod cell;
mod checks;
mod deck;
mod edit;
mod fault;
mod kit;
mod sheets;
mod table;
mod tables;

pub use board::Board;
pub use deck::{Deck, DeckCard, TagSet};
pub use edit::Edit;
pub use fault::{Fault, Faults};
pub use kit::{Kit, KitId, Op, Perks};
pub use schema::{Choice, Color, Icon, Label, Name, Text};
pub use sheets::*;
pub use table::{Id, Row, Table};
pub use tables::{MAX_TABLE_BYTES, Tables};

use std::sync::{Arc, OnceLock};

macro_rules! content {
    ($($field:ident: $row:ty,)*) => {
        /// Every table, validated, with references resolved to indices.
        #[derive(Debug)]
        pub struct Content {
            pub settings: Settings,
            $(pub $field: Table<$row>,)*
            kits: kit::Kits,
            pub deck: Deck,
            boards: Vec<Board>,
            tables: Tables,
            edits: Vec<Edit>,
            fingerprint: u64,
            warnings: Vec<Fault>,
        }

        /// Each sheet's schema and its shipped text.
        const SHEETS: &[(&schema::Schema, &str)] = &[
            (&Settings::SCHEMA, include_str!("../../data/settings.csv")),
            $((<$row>::SCHEMA, include_str!(concat!("../../data/", stringify!($field), ".csv"))),)*
        ];

        impl Content {
            fn index(tables: Tables, edits: Vec<Edit>) -> Self {
                Self {
                    settings: Settings::read(&tables),
                    $($field: Table::read(&tables),)*
                    kits: kit::Kits::default(),
                    deck: Deck::default(),
                    boards: Vec::new(),
                    fingerprint: tables.fingerprint(),
                    tables,
                    edits,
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
    growth: Growth,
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
    patterns: Pattern,
    pins: Pin,
    ranks: SquadRank,
    regions: Region,
    spans: Span,
    spawns: Spawn,
    stages: Stage,
    submaps: Submap,
    surfaces: Surface,
    tags: Tag,
    targets: Goal,
    terrain: Terrain,
    tiers: Tier,
    topologies: Topology,
    traits: Trait,
    upgrades: Upgrade,
    zones: Quota,
}

impl Content {
    /// The tables embedded at build time.
    ///
    /// # Panics
    /// If they have faults, which the tests rule out.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Content>> = OnceLock::new();
        let load = || match Self::validate(Tables::shipped(), Vec::new()) {
            Ok(content) => Arc::new(content),
            Err(faults) => panic!("the built-in tables have faults:\n{faults}"),
        };
        SHIPPED.get_or_init(load).clone()
    }

    /// Content from other tables. It remembers how they differ from the shipped ones, so links can carry that.
    ///
    /// # Errors
    /// Every fault in the tables.
    pub fn from_tables(tables: Tables) -> Result<Self, Faults> {
        let edits = tables.edits_from(&Tables::shipped());
        Self::validate(tables, edits)
    }

    /// The shipped tables with `edits` applied.
    ///
    /// # Errors
    /// Every edit that does not apply, and every fault in the result.
    pub fn with_edits(edits: &[Edit]) -> Result<Arc<Self>, Faults> {
        if edits.is_empty() {
            return Ok(Self::shipped());
        }
        let mut tables = Tables::shipped();
        tables.apply(edits);
        Self::from_tables(tables).map(Arc::new)
    }

    fn validate(mut tables: Tables, edits: Vec<Edit>) -> Result<Self, Faults> {
        let mut faults = tables.faults();
        if !tables.can_be_indexed() {
            return Err(Faults(faults));
        }
        if !faults.is_empty() {
            tables.replace_bad_numbers();
        }
        let mut content = Self::index(tables, edits);
        let findings = checks::run(&content);
        // A row with a bad cell was indexed with a stand-in value, so findings about it could mislead.
        let fresh: Vec<Fault> =
            findings.errors.into_iter().filter(|found| !faults.iter().any(|known| known.same_row(found))).collect();
        faults.extend(fresh);
        if !faults.is_empty() {
            return Err(Faults(faults));
        }
        content.warnings = findings.warnings;
        content.kits = kit::Kits::compile(&content);
        content.deck = Deck::compile(&content);
        content.boards = content.map_info.ids().map(|map| Board::new(&content, map)).collect();
        Ok(content)
    }

    /// How these tables differ from the shipped ones.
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
