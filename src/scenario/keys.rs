use super::serde_helpers::is_default;
use super::{Name, Number};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The keys that are placed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub enum Keys {
    /// The pattern with `{i}` counting from 1.
    Generated {
        #[cfg_attr(feature = "schema", schemars(default))]
        pattern: Name,
        #[cfg_attr(feature = "schema", schemars(default))]
        count: u32,
        /// Groups the keys' positions into this many clusters.
        #[serde(skip_serializing_if = "is_default", default)]
        clusters: u32,
        /// Gives the key of rank r traffic in proportion to 1 / r^zipf.
        #[serde(skip_serializing_if = "is_default", default)]
        zipf: Number,
        /// Seeds the cluster centers and the choice of hot keys.
        #[serde(skip_serializing_if = "is_default", default)]
        seed: u32,
    },
    Listed {
        list: Rc<[Key]>,
    },
    /// A user's own keys, which stay in the page that loaded them.
    Private {
        private: Private,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Private {
    pub count: u32,
}

impl Keys {
    /// The default keys.
    pub const PATTERN: &str = "user:{i}";
    pub const COUNT: u32 = 1000;

    pub fn generated(pattern: &str, count: u32) -> Self {
        Self::Generated { pattern: pattern.into(), count, clusters: 0, zipf: Number(0.0), seed: 0 }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Generated { count, .. } | Self::Private { private: Private { count } } => *count as usize,
            Self::Listed { list } => list.len(),
        }
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self::generated(Self::PATTERN, Self::COUNT)
    }
}

/// A listed key: its text, or a name with an explicit hash.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub enum Key {
    Text(Name),
    ExplicitHash { name: Name, hash: u32 },
}

impl Key {
    pub fn name(&self) -> &str {
        let (Self::Text(name) | Self::ExplicitHash { name, .. }) = self;
        name
    }

    pub fn explicit_hash(&self) -> Option<u32> {
        if let Self::ExplicitHash { hash, .. } = self { Some(*hash) } else { None }
    }
}

/// A list of keys stored contiguously: 4 bytes per key in addition to its text, and 8 more with a size.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyList {
    pub(crate) text: String,
    pub(crate) ends: Vec<u32>,
    /// Each key's size or traffic, or empty.
    pub sizes: Vec<f64>,
}

impl KeyList {
    pub fn push(&mut self, key: &str) {
        self.text.push_str(key);
        self.ends.push(self.text.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn text_bytes(&self) -> usize {
        self.text.len()
    }

    fn start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[self.start(index)..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Fills `out` with the hashes of the keys from index `first`.
    #[inline(always)]
    pub(crate) fn hash_into(&self, first: usize, out: &mut [u64], hash: impl Fn(&[u8]) -> u64) {
        let mut start = self.start(first);
        for (&end, slot) in self.ends[first..].iter().zip(out) {
            *slot = hash(&self.text.as_bytes()[start..end as usize]);
            start = end as usize;
        }
    }
}

impl<'a> FromIterator<&'a str> for KeyList {
    fn from_iter<I: IntoIterator<Item = &'a str>>(keys: I) -> Self {
        let mut list = Self::default();
        keys.into_iter().for_each(|key| list.push(key));
        list
    }
}
