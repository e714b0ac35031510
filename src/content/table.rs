//! Typed rows, sorted by id and reached by index.

use super::schema::Schema;
use super::{Name, Tables};
use std::marker::PhantomData;
use std::ops::Index;
use std::{cmp::Ordering, fmt};

pub trait Row: Sized {
    const SHEET: &'static str;
    const SCHEMA: &'static Schema;
    fn read(id: Name, cells: &[String], tables: &Tables) -> Self;
    fn id(&self) -> &Name;
}

/// A row's position in its table. It changes when rows are added, so it never enters a link, digest or random key.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(super) fn at(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

#[derive(Debug)]
pub struct Table<T>(Vec<T>);

impl<T: Row> Table<T> {
    pub(super) fn read(tables: &Tables) -> Self {
        Self(tables.sheet(T::SHEET).rows.iter().map(|row| T::read(row.id, &row.cells, tables)).collect())
    }

    pub fn find(&self, id: &str) -> Option<Id<T>> {
        self.0.binary_search_by(|row| row.id().as_str().cmp(id)).ok().map(Id::at)
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.find(id).map(|found| &self[found])
    }

    /// The id of the row at `index`.
    pub fn at(&self, index: usize) -> Option<Id<T>> {
        (index < self.0.len()).then(|| Id::at(index))
    }

    pub fn rows(&self) -> &[T] {
        &self.0
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id<T>> + Clone + use<T> {
        (0..self.0.len()).map(Id::at)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.ids().zip(&self.0)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|row| row.id().to_string()).collect()
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;
    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()]
    }
}
