//! Encodes a scenario or a lesson for a URL.
//!
//! Format 1 is the digit `1`, then unpadded URL-safe Base64 of: the low four bytes of the JSON's
//! XXH3-64, the JSON's length in four bytes (both least significant first), and the JSON as one LZ4
//! block against `DICTIONARY`.

use super::{Scenario, limits};
use crate::{Result, ensure, error};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use lz4_flex::block;
use xxhash_rust::xxh3::xxh3_64;

/// Text that most scenarios share. Stored links depend on every byte of it.
const DICTIONARY: &[u8] = concat!(
    r#""label":"{node}-{i}","hash":"direction":"anticlockwise","replicas":"zone":"weight":"keys":{"list":["#,
    r#""keys":{"pattern":"user:{i}","count":1000},"schemes":["ring","modulo",{"kind":"{"set":{"vnodes":160}},"#,
    r#"{"edit":{"node":"{"fail":"{"recover":"{"remove":"],"view":{"from":0,"to":1,"ruler":"0-2^32"}}"#,
    r#"{"version":1,"scale":"0-100","nodes":[{"name":"DB1","at":[0]},{"name":"DB2","at":[25]},"#,
    r#"{"name":"DB3","at":[50]},{"name":"DB4","at":[75]}],"steps":[{"add":{"name":"DB5","at":[65]}}]}"#,
)
.as_bytes();

fn compute_checksum(json: &[u8]) -> [u8; 4] {
    (xxh3_64(json) as u32).to_le_bytes()
}

/// Encodes a scenario. Fails if it exceeds the size limit, since it could not be decoded.
pub fn encode(scenario: &Scenario) -> Result<String> {
    encode_json(scenario.to_json().as_bytes())
}

pub fn decode(payload: &str) -> Result<Scenario> {
    Scenario::from_bytes(&decode_json(payload)?)
}

pub fn encode_json(json: &[u8]) -> Result<String> {
    limits::SCENARIO_BYTES.check(json.len() as u64)?;
    let payload_bytes =
        [&compute_checksum(json)[..], &block::compress_prepend_size_with_dict(json, DICTIONARY)].concat();
    Ok(["1", &URL_SAFE_NO_PAD.encode(payload_bytes)].concat())
}

pub fn decode_json(payload: &str) -> Result<Vec<u8>> {
    let corruption_error = || error!("link-damaged");
    ensure!(!payload.starts_with(|first| ('2'..='9').contains(&first)), "link-newer");
    let payload_bytes = URL_SAFE_NO_PAD
        .decode(payload.strip_prefix('1').ok_or_else(corruption_error)?)
        .map_err(|_| corruption_error())?;
    let (expected_checksum, rest) = payload_bytes.split_first_chunk().ok_or_else(corruption_error)?;
    let (length, compressed) = block::uncompressed_size(rest).map_err(|_| corruption_error())?;
    // LZ4 expands at most 255-fold, so a larger declared length means corruption.
    ensure!(length / 256 <= compressed.len(), "link-damaged");
    limits::SCENARIO_BYTES.check(length as u64)?;
    let json = block::decompress_with_dict(compressed, length, DICTIONARY).map_err(|_| corruption_error())?;
    ensure!(compute_checksum(&json) == *expected_checksum, "link-damaged");
    Ok(json)
}
