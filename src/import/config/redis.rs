//! The reply to Redis's `CLUSTER NODES`, which `nodes.conf` also holds, and the output of `redis-cli --cluster check`.

use super::block::{Block, Format};
use super::builder::{ScenarioBuilder, parse_integer, syntax_error, truncate_quote};
use crate::scenario::Node;
use crate::{Result, ensure, error, msg};

const SLOT_COUNT: u32 = 16_384;
const ID_DIGITS: usize = 40;

struct Master<'a> {
    line: usize,
    id: &'a str,
    address: &'a str,
    is_failed: bool,
    slot_ranges: Vec<&'a str>,
}

/// The masters in the order that `redis-cli` lists them, and the number of other nodes.
type Listing<'a> = (Vec<Master<'a>>, usize);

fn starts_with_node_id(row: &str) -> bool {
    row.split_once(char::is_whitespace).is_some_and(|(id, rest)| {
        id.len() == ID_DIGITS && id.bytes().all(|digit| digit.is_ascii_hexdigit()) && rest.contains(':')
    })
}

pub fn parse_blocks(text: &str) -> Vec<Block> {
    // A client may print the whole reply as one quoted text, with `\n` in it.
    let rows = (1..)
        .zip(text.lines())
        .flat_map(|(line, content)| content.split("\\n").map(move |row| (line, row.trim().trim_matches('"'))));
    let node_rows: Vec<_> = rows.clone().filter(|(_, row)| starts_with_node_id(row)).collect();
    let first_check_row = rows.clone().find(|(_, row)| row.strip_prefix("M: ").is_some_and(starts_with_node_id));
    let cluster_nodes = node_rows.first().map(|&(line, _)| (line, parse_cluster_nodes(&node_rows)));
    let check = first_check_row.map(|(line, _)| (line, parse_check(rows)));
    let build_block = |(line, listing): (usize, Result<Listing>)| {
        ScenarioBuilder::build_block(Format::Redis, "", line, |builder| add_masters(builder, listing?))
    };
    cluster_nodes.into_iter().chain(check).map(build_block).collect()
}

fn parse_cluster_nodes<'a>(rows: &[(usize, &'a str)]) -> Result<Listing<'a>> {
    let mut masters = Vec::new();
    for &(line, row) in rows {
        let words: Vec<_> = row.split_whitespace().collect();
        let [id, address, flags, _master, _ping, _pong, _epoch, _link, slots @ ..] = &words[..] else {
            return Err(syntax_error(line, row));
        };
        let has_flag = |expected: &str| flags.split(',').any(|flag| flag == expected);
        if has_flag("master") && !(slots.is_empty() && (has_flag("fail") || has_flag("noaddr"))) {
            // redis-cli lists the node that it connects to first, and breaks ties in that order.
            let index = if has_flag("myself") { 0 } else { masters.len() };
            masters
                .insert(index, Master { line, id, address, is_failed: has_flag("fail"), slot_ranges: slots.to_vec() });
        }
    }
    let skipped_count = rows.len() - masters.len();
    Ok((masters, skipped_count))
}

fn parse_check<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Listing<'a>> {
    let (mut masters, mut replica_count, mut is_master) = (Vec::<Master>::new(), 0, false);
    for (line, row) in rows {
        match row.split_whitespace().collect::<Vec<_>>()[..] {
            // `create` and `add-node` print a listing before their check.
            [">>>", "Performing", "Cluster", "Check", ..] => (masters, replica_count) = (Vec::new(), 0),
            ["M:", id, address] => {
                masters.push(Master { line, id, address, is_failed: false, slot_ranges: Vec::new() });
                is_master = true;
            }
            ["S:", ..] => (replica_count, is_master) = (replica_count + 1, false),
            ["[WARNING]", .., slots] if row.contains("slots") => {
                return Err(error!("redis-migrating", line = line.to_string(), slot = truncate_quote(slots)));
            }
            [first, ..]
                if is_master
                    && let Some(ranges) = first.strip_prefix("slots:")
                    && let Some(master) = masters.last_mut() =>
            {
                master.slot_ranges = ranges.split([',', '[', ']']).filter(|range| !range.is_empty()).collect();
            }
            _ => {}
        }
    }
    Ok((masters, replica_count))
}

fn add_masters(builder: &mut ScenarioBuilder, (masters, skipped_count): Listing) -> Result<()> {
    let mut is_owned = vec![false; SLOT_COUNT as usize];
    for Master { line, id, address, is_failed, slot_ranges } in masters {
        let address = address.split(['@', ',']).next().unwrap_or_default();
        // A node that has not yet had a `CLUSTER MEET` does not know its own address.
        let name = if address.starts_with(':') && !address.starts_with("::") { id } else { address };
        let mut node = Node { failed: is_failed, redis_id: Some(id.into()), ..Node::named(name) };
        for range in slot_ranges {
            ensure!(!range.starts_with('['), "redis-migrating", line = line.to_string(), slot = truncate_quote(range));
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let first = parse_integer(line, first, 0..=SLOT_COUNT - 1)?;
            let last = parse_integer(line, last, first..=SLOT_COUNT - 1)?;
            for slot in first..=last {
                let was_owned = std::mem::replace(&mut is_owned[slot as usize], true);
                ensure!(!was_owned, "redis-duplicate-slot", line = line.to_string(), slot = slot.to_string());
            }
            node.slots.push([first, last]);
        }
        builder.add(line, node)?;
    }
    if let Some(slot) = is_owned.iter().position(|is_owned| !is_owned) {
        return Err(error!("redis-slot-unowned", slot = slot.to_string()));
    }
    if skipped_count > 0 {
        builder.add_warning(msg!("redis-others", count = skipped_count));
    }
    builder.set_option("order", "listed");
    Ok(())
}
