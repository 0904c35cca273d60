use super::{ExplicitHashMode, Hasher, KeyType, Label};
use crate::Result;
use crate::scenario::{Key, KeyList, Keys, SchemeChoice};
use std::borrow::Cow;
use std::rc::{Rc, Weak};
use xxhash_rust::xxh3::xxh3_64;

/// Typed sample keys are held as a list, so their number is bounded.
const MAX_TYPED_SAMPLE_KEYS: usize = 100_000;

/// A scenario's keys, for hashing in batches.
#[derive(Clone)]
pub struct KeySet {
    keys: Keys,
    /// The key list, if `keys` is private.
    private_keys: Option<Rc<KeyList>>,
    /// Whether the default keys replace private keys that were not supplied.
    pub(crate) is_substitute: bool,
}

/// Identifies a [`KeySet`] in a cache without keeping its private keys alive.
#[derive(Clone)]
pub struct KeySetId {
    keys: Keys,
    /// A `Weak` reserves the allocation's address, so another list can't be mistaken for this one.
    private_keys: Option<Weak<KeyList>>,
}

impl PartialEq for KeySetId {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
            && self.private_keys.as_ref().map(Weak::as_ptr) == other.private_keys.as_ref().map(Weak::as_ptr)
    }
}

impl KeySet {
    pub fn id(&self) -> KeySetId {
        KeySetId { keys: self.keys.clone(), private_keys: self.private_keys.as_ref().map(Rc::downgrade) }
    }

    pub(crate) fn new(keys: &Keys, private_keys: Option<&Rc<KeyList>>) -> Self {
        let private = matches!(keys, Keys::Private { .. });
        let private_keys = private_keys.filter(|private_keys| private && private_keys.len() == keys.count()).cloned();
        let is_substitute = private && private_keys.is_none();
        Self { keys: if is_substitute { Keys::default() } else { keys.clone() }, private_keys, is_substitute }
    }

    /// Replaces sample keys with keys of the type that a scheme requires.
    pub(crate) fn adapt_to_schemes(mut self, schemes: &[SchemeChoice]) -> Self {
        let Some(key_type) = schemes.iter().map(KeyType::from_choice).find(|&key_type| key_type != KeyType::Text)
        else {
            return self;
        };
        let count = self.len();
        if self.is_substitute && key_type.is_integer() {
            self.keys = Keys::generated("{i}", count as u32);
        } else if count <= MAX_TYPED_SAMPLE_KEYS
            && self.keys == Keys::generated(Keys::PATTERN, count as u32)
            && let Some(keys) = key_type.generate_keys(count)
        {
            self.keys = keys;
        }
        self
    }

    pub fn len(&self) -> usize {
        self.keys.count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn is_private(&self) -> bool {
        self.private_keys.is_some()
    }

    pub fn name(&self, index: usize) -> Cow<'_, str> {
        match &self.keys {
            Keys::Generated { pattern, .. } => Label::new(pattern).seek(index as u64 + 1).text().into(),
            Keys::Listed { list } => list[index].name().into(),
            Keys::Private { .. } => {
                self.private_keys.as_ref().map_or("", |private_keys| private_keys.get(index)).into()
            }
        }
    }

    /// Whether two hashers give these keys the same positions.
    pub(crate) fn gives_same_positions(&self, a: &Hasher, b: &Hasher) -> bool {
        let has_explicit_hashes = matches!(self.keys, Keys::Listed { .. });
        let uses_explicit_hashes = |hasher: &Hasher| hasher.explicit_hash_mode != ExplicitHashMode::Ignored;
        a.name == b.name
            && a.validate_key.is_some() == b.validate_key.is_some()
            && if has_explicit_hashes {
                a.explicit_hash_mode == b.explicit_hash_mode
            } else {
                uses_explicit_hashes(a) == uses_explicit_hashes(b)
            }
    }

    /// Writes the positions of the keys from `first` on, until `out` is full.
    pub(crate) fn positions(&self, hasher: &Hasher, first: usize, out: &mut [u64]) -> Result<()> {
        if let Some(validate_key) = hasher.validate_key {
            // A pattern's keys increase monotonically, so validating both ends of a batch covers the rest.
            let stride = if let Keys::Generated { .. } = self.keys { out.len().max(2) - 1 } else { 1 };
            for index in (first..first + out.len()).step_by(stride) {
                validate_key(&self.name(index)).map_err(|error| error.in_field("keys"))?;
            }
        }
        match (&self.keys, &self.private_keys) {
            (Keys::Generated { pattern, .. }, _) => {
                hasher.hash_numbered(Label::new(pattern).seek(first as u64 + 1), out);
                self.apply_clustering(hasher, out);
            }
            (Keys::Listed { list }, _) => {
                list[first..].iter().zip(out).for_each(|(key, slot)| *slot = hash_listed_key(key, hasher));
            }
            (_, Some(private_keys)) => hasher.hash_listed(private_keys, first, out),
            (Keys::Private { .. }, None) => {}
        }
        Ok(())
    }

    /// Returns the positions of arbitrary keys. A key with an explicit hash in the scenario uses that hash.
    pub fn compute_positions(&self, hasher: &Hasher, names: &KeyList) -> Result<Vec<u64>> {
        if let Some(validate_key) = hasher.validate_key {
            names.iter().try_for_each(validate_key)?;
        }
        let mut positions = vec![0; names.len()];
        hasher.hash_listed(names, 0, &mut positions);
        self.apply_clustering(hasher, &mut positions);
        if let Keys::Listed { list } = &self.keys {
            let mut keys_by_name = rustc_hash::FxHashMap::default();
            for key in list.iter().filter(|key| key.explicit_hash().is_some()) {
                keys_by_name.insert(key.name(), key);
            }
            for (name, position) in names.iter().zip(&mut positions) {
                if let Some(key) = keys_by_name.get(name) {
                    *position = hash_listed_key(key, hasher);
                }
            }
        }
        Ok(positions)
    }

    /// Moves positions into clusters. The seed determines each cluster's center, and a key's position selects its
    /// cluster and a triangular offset of up to 1/32 of the ring in either direction.
    fn apply_clustering(&self, hasher: &Hasher, positions: &mut [u64]) {
        if let Keys::Generated { clusters: clusters @ 1.., seed, .. } = self.keys
            && hasher.explicit_hash_mode != ExplicitHashMode::Ignored
        {
            for position in positions {
                let center = generate_bits(seed, (*position % u64::from(clusters)) as u32);
                let noise = generate_bits(seed, *position as u32 | 1 << 31);
                let offset = (noise >> 37).wrapping_sub(noise & ((1 << 27) - 1));
                *position = center.wrapping_add(offset) & u64::from(u32::MAX);
            }
        }
    }

    /// Whether keys differ in size or traffic.
    pub fn is_weighted(&self) -> bool {
        match (&self.keys, &self.private_keys) {
            (Keys::Generated { zipf, .. }, _) => zipf.0 > 0.0,
            (_, private_keys) => private_keys.as_ref().is_some_and(|private_keys| !private_keys.sizes.is_empty()),
        }
    }

    /// A key's size or traffic. Under Zipf's law the seed picks the hottest key, and ranks go on from there.
    pub fn weight(&self, index: usize) -> f64 {
        match (&self.keys, &self.private_keys) {
            (Keys::Generated { zipf, seed, count, .. }, _) if zipf.0 > 0.0 => {
                let hottest = generate_bits(*seed, u32::MAX) % u64::from(*count);
                let rank = (index as u64 + u64::from(*count) - hottest) % u64::from(*count) + 1;
                (rank as f64).powf(-zipf.0)
            }
            (_, private_keys) => {
                private_keys.as_ref().and_then(|private_keys| private_keys.sizes.get(index).copied()).unwrap_or(1.0)
            }
        }
    }
}

fn hash_listed_key(key: &Key, hasher: &Hasher) -> u64 {
    match (key.explicit_hash(), hasher.explicit_hash_mode) {
        (Some(hash), ExplicitHashMode::Raw) => hash.into(),
        (Some(hash), ExplicitHashMode::Scaled(scale)) => scale.position_from_value(hash.into()),
        _ => hasher.hash(key.name().as_bytes()),
    }
}

/// Pseudorandom bits that must be stable across releases, which a library's generator does not guarantee.
fn generate_bits(seed: u32, index: u32) -> u64 {
    xxh3_64(&(u64::from(seed) << 32 | u64::from(index)).to_le_bytes())
}
