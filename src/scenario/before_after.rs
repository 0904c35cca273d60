use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// One of the two states that a view compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Before,
    After,
}

/// A value for each of the two states that a view compares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BeforeAfter<T> {
    pub before: T,
    pub after: T,
}

impl<T> BeforeAfter<T> {
    pub fn from_fn(mut create: impl FnMut(Side) -> T) -> Self {
        Self { before: create(Side::Before), after: create(Side::After) }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BeforeAfter<U> {
        BeforeAfter { before: convert(self.before), after: convert(self.after) }
    }

    pub fn as_ref(&self) -> BeforeAfter<&T> {
        BeforeAfter { before: &self.before, after: &self.after }
    }

    pub fn into_array(self) -> [T; 2] {
        [self.before, self.after]
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.as_ref().into_array().into_iter()
    }
}

impl<T> Index<Side> for BeforeAfter<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Before => &self.before,
            Side::After => &self.after,
        }
    }
}

impl<T> IndexMut<Side> for BeforeAfter<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Before => &mut self.before,
            Side::After => &mut self.after,
        }
    }
}
