use super::Label;
use super::common::crc32;
use crate::Result;
use crate::scenario::{HashName, KeyList, Scale};
use std::rc::Rc;

/// How a scheme treats a key's explicit `hash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplicitHashMode {
    /// Real systems hash the key's name.
    Ignored,
    /// Interprets it on the scenario's scale, as the ring does.
    Scaled(Scale),
    /// Uses the number itself, as modulo does.
    Raw,
}

/// Hashes strings to positions, one at a time or in bulk.
#[derive(Clone)]
pub struct Hasher {
    /// Hashers with the same name give the same positions, which lets schemes share them.
    pub name: String,
    pub(crate) explicit_hash_mode: ExplicitHashMode,
    /// Rejects a key that the system can't place.
    pub(crate) validate_key: Option<fn(&str) -> Result<()>>,
    function: Rc<dyn BulkHash>,
}

/// The loops are compiled once per function, so that the hash is inlined into them.
trait BulkHash {
    fn hash_one(&self, bytes: &[u8]) -> u64;
    fn hash_listed(&self, keys: &KeyList, first: usize, out: &mut [u64]);
    fn hash_numbered(&self, label: &mut Label, out: &mut [u64]);
}

impl<F: Fn(&[u8]) -> u64> BulkHash for F {
    fn hash_one(&self, bytes: &[u8]) -> u64 {
        self(bytes)
    }

    fn hash_listed(&self, keys: &KeyList, first: usize, out: &mut [u64]) {
        keys.hash_into(first, out, self);
    }

    fn hash_numbered(&self, label: &mut Label, out: &mut [u64]) {
        label.hash_into(out, self);
    }
}

impl Hasher {
    pub fn new(name: impl Into<String>, function: impl Fn(&[u8]) -> u64 + 'static) -> Self {
        Self {
            name: name.into(),
            explicit_hash_mode: ExplicitHashMode::Ignored,
            validate_key: None,
            function: Rc::new(function),
        }
    }

    /// One of the scenario's 32-bit hashes.
    pub fn named(hash: HashName) -> Self {
        let name: &str = hash.into();
        match hash {
            HashName::Xxh3 => Self::new(name, |bytes| xxhash_rust::xxh3::xxh3_64(bytes) & u64::from(u32::MAX)),
            HashName::Xxh32 => Self::new(name, |bytes| xxhash_rust::xxh32::xxh32(bytes, 0).into()),
            HashName::Xxh64 => Self::new(name, |bytes| xxhash_rust::xxh64::xxh64(bytes, 0) & u64::from(u32::MAX)),
            HashName::Murmur3 => Self::new(name, |bytes| mur3::murmurhash3_x86_32(bytes, 0).into()),
            HashName::Crc32 => Self::new(name, |bytes| crc32::checksum(bytes).into()),
            HashName::Md5 => Self::new(name, |bytes| md5_words(bytes)[0].into()),
            HashName::Fnv1a => Self::new(name, |bytes| const_fnv1a_hash::fnv1a_hash_32(bytes, None).into()),
            HashName::Java => Self::new(name, |bytes| java_hash_code(bytes).into()),
        }
    }

    pub(crate) fn with_explicit_hash_mode(self, explicit_hash_mode: ExplicitHashMode) -> Self {
        Self { explicit_hash_mode, ..self }
    }

    pub(crate) fn with_key_validator(self, validate_key: fn(&str) -> Result<()>) -> Self {
        Self { validate_key: Some(validate_key), ..self }
    }

    pub fn hash(&self, bytes: &[u8]) -> u64 {
        self.function.hash_one(bytes)
    }

    /// Hashes the keys from `first` on, until `out` is full.
    pub fn hash_listed(&self, keys: &KeyList, first: usize, out: &mut [u64]) {
        self.function.hash_listed(keys, first, out);
    }

    /// Hashes the label and those after it, until `out` is full.
    pub(crate) fn hash_numbered(&self, label: &mut Label, out: &mut [u64]) {
        self.function.hash_numbered(label, out);
    }
}

/// An MD5 digest as four words, each with its least significant byte first.
pub fn md5_words(bytes: &[u8]) -> [u32; 4] {
    use md5::Digest;
    let digest = md5::Md5::digest(bytes);
    std::array::from_fn(|word| u32::from_le_bytes(digest.as_chunks().0[word]))
}

/// Java's `String.hashCode`, which runs over UTF-16 code units.
fn java_hash_code(bytes: &[u8]) -> u32 {
    let units = str::from_utf8(bytes).unwrap_or_default().encode_utf16();
    units.fold(0_u32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
