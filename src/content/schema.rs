//! Declares a sheet once, giving both its columns and its typed row.

use super::{Id, Row, Tables};
use arrayvec::ArrayString;

/// A row's id. It is stored inline so that actions and events can carry it and stay `Copy`.
pub type Name = ArrayString<40>;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number {
        min: i32,
        max: i32,
    },
    Choice(&'static [&'static str]),
    Ref(&'static str),
    /// A tag, or an id that may belong to one of several sheets.
    Word,
    Text,
    Icon,
    Figure,
    Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    /// Values joined by `|`.
    List,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
    pub arity: Arity,
    /// What a blank cell or a missing column means.
    pub default: &'static str,
}

impl Column {
    const fn text(name: &'static str) -> Self {
        Self { name, kind: Kind::Text, arity: Arity::One, default: "" }
    }

    pub fn is_presentation(&self) -> bool {
        matches!(self.kind, Kind::Text | Kind::Icon | Kind::Figure | Kind::Color)
    }

    pub fn is_required(&self) -> bool {
        self.arity == Arity::One && self.default.is_empty()
    }
}

#[derive(Debug)]
pub struct Schema {
    pub name: &'static str,
    pub own_columns: &'static [Column],
    /// The title of the column that holds each row's id.
    pub key: &'static str,
    /// Whether players see these rows, which then need a name in both languages.
    pub named: bool,
    /// Whether the sheet can change a run, and so counts toward the fingerprint.
    pub rules: bool,
    /// With no rows, its mechanic is off. An edition from before the sheet has it so.
    pub may_be_empty: bool,
    /// For a sheet of one value a row: the rows, each of which types its own value.
    pub settings: &'static [Column],
}

impl Schema {
    pub const VALUE: &[Column] = &[Column::text("value")];
    const NAMES: &[Column] = &[Column::text("name_ko"), Column::text("name_en")];

    /// Every column but `id`, in the order that cells are stored.
    pub fn columns(&self) -> impl Iterator<Item = &'static Column> + use<> {
        self.own_columns.iter().chain(if self.named { Self::NAMES } else { &[] })
    }

    /// If `title` numbers a slot past the last, as `name4` does, how many slots there are.
    pub fn slots_passed_by(&self, title: &str) -> Option<u32> {
        let split = |name: &str| {
            let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
            Some((stem.to_ascii_lowercase(), name[stem.len()..].parse::<u32>().ok()?))
        };
        let (stem, number) = split(title)?;
        let slots = self.columns().filter_map(|column| split(column.name)).filter(|(known, _)| *known == stem);
        slots.map(|(_, slot)| slot).max().filter(|&last| number > last)
    }

    /// The columns as they apply to one row.
    pub fn columns_of(&self, id: &str) -> impl Iterator<Item = Column> + use<> {
        let setting = self.settings.iter().find(|setting| setting.name == id).copied();
        self.columns().enumerate().map(move |(index, column)| match setting {
            Some(setting) if index == 0 => Column { name: column.name, ..setting },
            _ => *column,
        })
    }
}

/// A type that a cell can hold. Cells are validated apart, so reading a bad one gives a stand-in.
pub trait Field: Sized {
    const KIND: Kind;
    const ARITY: Arity = Arity::One;
    fn read(cell: &str, tables: &Tables) -> Self;
}

impl Field for i32 {
    const KIND: Kind = Kind::Number { min: 0, max: 100 };
    fn read(cell: &str, _: &Tables) -> Self {
        cell.parse().unwrap_or(1)
    }
}

impl Field for bool {
    const KIND: Kind = Kind::Choice(&["yes", "no"]);
    fn read(cell: &str, _: &Tables) -> Self {
        cell == "yes"
    }
}

impl Field for Name {
    const KIND: Kind = Kind::Word;
    fn read(cell: &str, _: &Tables) -> Self {
        Self::from(cell).unwrap_or_default()
    }
}

impl<T: Row> Field for Id<T> {
    const KIND: Kind = Kind::Ref(T::SHEET);
    fn read(cell: &str, tables: &Tables) -> Self {
        Self::at(tables.sheet(T::SHEET).position(cell).unwrap_or(0))
    }
}

impl<T: Field> Field for Option<T> {
    const KIND: Kind = T::KIND;
    const ARITY: Arity = Arity::Optional;
    fn read(cell: &str, tables: &Tables) -> Self {
        (!cell.is_empty()).then(|| T::read(cell, tables))
    }
}

impl<T: Field> Field for Vec<T> {
    const KIND: Kind = T::KIND;
    const ARITY: Arity = Arity::List;
    fn read(cell: &str, tables: &Tables) -> Self {
        cell.split('|').filter(|part| !part.is_empty()).map(|part| T::read(part, tables)).collect()
    }
}

macro_rules! text_field {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(pub String);

        impl Field for $name {
            const KIND: Kind = Kind::$name;
            fn read(cell: &str, _: &Tables) -> Self {
                Self(cell.to_owned())
            }
        }
    };
}

text_field!(Text);
text_field!(
    /// The name of a game-icons.net icon.
    Icon
);
text_field!(
    /// The name of a drawing in `www/art/figures/`.
    Figure
);
text_field!(
    /// `#rrggbb`.
    Color
);

/// A row's name in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    pub ko: String,
    pub en: String,
}

/// An enum that tables, links and JSON spell as a word.
pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const WORDS: &'static [&'static str];
    fn word(self) -> &'static str;

    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.word() == word)
    }
}

impl<T: Choice> Field for T {
    const KIND: Kind = Kind::Choice(T::WORDS);
    fn read(cell: &str, _: &Tables) -> Self {
        T::from_word(cell).unwrap_or(T::ALL[0])
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$variant_doc])* $variant),*
        }

        impl $crate::content::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const WORDS: &'static [&'static str] = &[$($word),*];
            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::content::Choice::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::content::Choice;
                let word = String::deserialize(deserializer)?;
                Self::from_word(&word).ok_or_else(|| serde::de::Error::unknown_variant(&word, Self::WORDS))
            }
        }
    };
}

/// A number with no range given is a percentage, 0 to 100.
macro_rules! column {
    ($field:ident $(as $title:literal)?: $ty:ty $([$min:literal, $max:literal])? $(= $default:literal)?) => {{
        use $crate::content::schema::{Column, Field};
        let kinds = [<$ty>::KIND $(, $crate::content::schema::Kind::Number { min: $min, max: $max })?];
        let kind = kinds[kinds.len() - 1];
        let names = [stringify!($field) $(, $title)?];
        Column { name: names[names.len() - 1], kind, arity: <$ty>::ARITY, default: concat!($($default)?) }
    }};
}

macro_rules! sheet {
    (
        $(#[$doc:meta])* $row:ident in $sheet:literal $(by $key:literal)?, named: $named:literal, rules: $rules:literal $(, may_be_empty: $may_be_empty:literal)?
        { $($(#[$field_doc:meta])* $field:ident $(as $title:literal)?: $ty:ty $([$min:literal, $max:literal])? $(= $default:literal)?,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $row {
            pub id: $crate::content::Name,
            pub label: $crate::content::Label,
            $($(#[$field_doc])* pub $field: $ty,)*
        }

        impl $crate::content::Row for $row {
            const SHEET: &'static str = $sheet;
            const SCHEMA: &'static $crate::content::schema::Schema = &$crate::content::schema::Schema {
                name: $sheet,
                own_columns: &[$(column!($field $(as $title)?: $ty $([$min, $max])? $(= $default)?)),*],
                key: [$($key,)? "id"][0],
                named: $named,
                rules: $rules,
                may_be_empty: [$($may_be_empty,)? false][0],
                settings: &[],
            };

            fn read(id: $crate::content::Name, cells: &[String], tables: &$crate::content::Tables) -> Self {
                let mut cells = cells.iter().map(String::as_str);
                let mut next = || cells.next().unwrap_or_default();
                Self {
                    id,
                    $($field: $crate::content::schema::Field::read(next(), tables),)*
                    label: $crate::content::Label { ko: next().to_owned(), en: next().to_owned() },
                }
            }

            fn id(&self) -> &$crate::content::Name {
                &self.id
            }
        }
    };
}

/// A sheet of single values, one a row. A row's names say what its value does.
macro_rules! settings {
    (
        $(#[$sheet_doc:meta])* $name:ident in $sheet:literal, rules: $rules:literal, may_be_empty: $may_be_empty:literal
        { $($(#[$doc:meta])* $field:ident: $ty:ty $([$min:literal, $max:literal])? $(= $default:literal)?,)* }
    ) => {
        $(#[$sheet_doc])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $($(#[$doc])* pub $field: $ty,)*
        }

        impl $name {
            pub(in crate::content) const SCHEMA: $crate::content::schema::Schema = $crate::content::schema::Schema {
                name: $sheet,
                own_columns: $crate::content::schema::Schema::VALUE,
                key: "id",
                named: true,
                rules: $rules,
                may_be_empty: $may_be_empty,
                settings: &[$(column!($field: $ty $([$min, $max])? $(= $default)?)),*],
            };

            pub(in crate::content) fn read(tables: &$crate::content::Tables) -> Self {
                let sheet = tables.sheet($sheet);
                Self { $($field: $crate::content::schema::Field::read(sheet.setting(stringify!($field)), tables),)* }
            }
        }
    };
}
