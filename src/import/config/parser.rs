//! Runs every format's parser, and ranks the blocks.

use super::block::{Block, MAX_BLOCKS};
use super::{cassandra, envoy, haproxy, lines, memcached, names, nginx, redis, twemproxy};
use crate::scenario::limits;
use crate::{ErrorKind, Result, ensure, error};

/// Returns every block in `text`, the likeliest first. There is at least one.
pub fn parse(text: &str) -> Result<Vec<Block>> {
    limits::CONFIGURATION_BYTES.check(text.len() as u64)?;
    let text = lines::normalize_text(text);
    let parsers = [
        nginx::parse_blocks,
        haproxy::parse_blocks,
        twemproxy::parse_blocks,
        envoy::parse_blocks,
        cassandra::parse_blocks,
        redis::parse_blocks,
    ];
    let mut blocks: Vec<Block> = parsers.iter().flat_map(|parse_blocks| parse_blocks(&text)).collect();
    blocks.sort_by_key(|block| (block.scenario.is_err(), block.line));
    if blocks.is_empty() {
        // A list of addresses is both a memcached list and a list of names.
        blocks = memcached::parse_blocks(&text);
        if let Some(block) = names::parse_block(&text) {
            blocks.insert(if memcached::is_mentioned(&text) { blocks.len() } else { 0 }, block);
        }
    }
    ensure!(!blocks.is_empty(), "config-unknown");
    if blocks.len() > MAX_BLOCKS {
        return Err(error!("config-many-blocks", max = MAX_BLOCKS).with_kind(ErrorKind::LimitExceeded));
    }
    Ok(blocks)
}
