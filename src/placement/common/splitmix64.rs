//! Pseudorandom bits that must be stable across releases.

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// Output number `index` of SplitMix64 (Steele, Lea and Flood, 2014) from `seed`, where the first is number 1.
#[inline(always)]
pub fn splitmix64(seed: u64, index: u64) -> u64 {
    let bits = seed.wrapping_add(index.wrapping_mul(GOLDEN_GAMMA));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// Inverts [`splitmix64`]: returns the seed whose output number `index` is `output`.
pub fn recover_seed(output: u64, index: u64) -> u64 {
    // The multipliers are the inverses modulo 2⁶⁴ of those above.
    let bits = (output ^ output >> 31 ^ output >> 62).wrapping_mul(0x3196_42B2_D24D_8EC3);
    let bits = (bits ^ bits >> 27 ^ bits >> 54).wrapping_mul(0x96DE_1B17_3F11_9089);
    (bits ^ bits >> 30 ^ bits >> 60).wrapping_sub(index.wrapping_mul(GOLDEN_GAMMA))
}
