//! Code shared by several schemes.

pub mod address;
pub mod continuum;
pub mod crc32;
pub mod explanation;
pub mod hash_tag;
pub mod key_type;
pub mod lookup3;
pub mod rebalance;
pub mod shares;
pub mod slots;
pub mod splitmix64;
