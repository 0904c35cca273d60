//! twemproxy's key hashes, as built for x86, where `char` is signed.

use crate::placement::common::crc32;
use crate::placement::common::lookup3::Lookup3;
use crate::placement::hash::md5_words;
use crc::{CRC_16_XMODEM, Crc};

/// The first is the default.
pub const HASH_NAMES: &[&str] = &[
    "fnv1a_64",
    "fnv1_64",
    "fnv1a_32",
    "fnv1_32",
    "md5",
    "murmur",
    "crc16",
    "crc32",
    "crc32a",
    "one_at_a_time",
    "hsieh",
    "jenkins",
];

/// The low halves of 64-bit FNV's offset basis and prime, which give the low half of its hash.
const FNV_64: (u32, u32) = (0x8422_2325, 0x1B3);
const FNV_32: (u32, u32) = (0x811C_9DC5, 0x0100_0193);

pub fn get_hash_function(name: &str) -> fn(&[u8]) -> u32 {
    match name {
        "fnv1_64" => |key| fnv1(key, FNV_64),
        "fnv1a_32" => |key| fnv1a(key, FNV_32),
        "fnv1_32" => |key| fnv1(key, FNV_32),
        "md5" => |key| md5_words(key)[0],
        "murmur" => |key| murmur2::murmur2(key, 0xDEAD_BEEF_u32.wrapping_mul(key.len() as u32)),
        "crc16" => crc16,
        "crc32" => |key| crc32::checksum(key) >> 16 & 0x7FFF,
        "crc32a" => crc32::checksum,
        "one_at_a_time" => one_at_a_time,
        "hsieh" => hsieh,
        "jenkins" => jenkins,
        _ => |key| fnv1a(key, FNV_64),
    }
}

fn sign_extend(byte: u8) -> u32 {
    byte.cast_signed() as u32
}

fn fnv1(key: &[u8], (basis, prime): (u32, u32)) -> u32 {
    key.iter().fold(basis, |hash, &byte| hash.wrapping_mul(prime) ^ sign_extend(byte))
}

fn fnv1a(key: &[u8], (basis, prime): (u32, u32)) -> u32 {
    key.iter().fold(basis, |hash, &byte| (hash ^ sign_extend(byte)).wrapping_mul(prime))
}

/// CRC-16/XMODEM in a 32-bit register that is never masked.
fn crc16(key: &[u8]) -> u32 {
    static CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_XMODEM);
    key.iter().fold(0, |crc, &byte| crc << 8 ^ u32::from(CRC.checksum(&[(crc >> 8) as u8 ^ byte])))
}

fn add_left(hash: u32, bits: u32) -> u32 {
    hash.wrapping_add(hash << bits)
}

fn add_right(hash: u32, bits: u32) -> u32 {
    hash.wrapping_add(hash >> bits)
}

fn one_at_a_time(key: &[u8]) -> u32 {
    let hash = key.iter().fold(0_u32, |hash, &byte| {
        let hash = add_left(hash.wrapping_add(sign_extend(byte)), 10);
        hash ^ hash >> 6
    });
    let hash = add_left(hash, 3);
    add_left(hash ^ hash >> 11, 15)
}

/// SuperFastHash, starting from 0 instead of the length.
fn hsieh(key: &[u8]) -> u32 {
    let to_word = |low, high| u32::from(u16::from_le_bytes([low, high]));
    let mix =
        |hash: u32, left_bits: u32, extra: u32, right_bits| add_right(hash ^ hash << left_bits ^ extra, right_bits);
    let (blocks, tail) = key.as_chunks();
    let hash = blocks
        .iter()
        .fold(0_u32, |hash, &[a, b, c, d]| mix(hash.wrapping_add(to_word(a, b)), 16, to_word(c, d) << 11, 11));
    let hash = match *tail {
        [a, b, c] => mix(hash.wrapping_add(to_word(a, b)), 16, sign_extend(c) << 18, 11),
        [a, b] => mix(hash.wrapping_add(to_word(a, b)), 11, 0, 17),
        [a] => mix(hash.wrapping_add(a.into()), 10, 0, 1),
        _ => hash,
    };
    mix(mix(mix(hash, 3, 0, 5), 4, 0, 17), 25, 0, 6)
}

/// lookup3's `hashlittle` with the initial value 13.
fn jenkins(key: &[u8]) -> u32 {
    let seed = 0xDEAD_BEEF_u32.wrapping_add(key.len() as u32).wrapping_add(13);
    let Some(last_index) = key.len().checked_sub(1) else { return seed };
    let (blocks, tail) = key.split_at(last_index / 12 * 12);
    Lookup3::new(seed, blocks.as_chunks().0).finish(tail, 0)
}
