//! HAProxy's `hash-type consistent`: points come from server ids, and a key goes to the nearest either way.

use crate::i18n::Message;
use crate::i18n::number::format_integer;
use crate::placement::Capability::*;
use crate::placement::common::explanation::{create_ring_chain, describe_hash, point_for};
use crate::placement::common::key_type::{KeyType, create_key_type_option};
use crate::placement::diagram::Diagram;
use crate::placement::{
    Allowed, CostEstimate, DiagramInput, Explainer, Hasher, OwnerOnly, Partitioner, PlacedState, Placement, Point,
    Scheme, SchemeContext, SchemeInfo, SchemeNote, SchemeOption, Space, TokenRing,
};
use crate::scenario::{ClusterState, Member, Node, SchemeChoice, Timeline, increment_name};
use crate::{Result, ensure, error, msg, note, t};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub static SCHEME: Scheme = Scheme {
    info: SchemeInfo {
        kind: "haproxy",
        options: &[KEY_TYPE, RING, IGNORE_QUERY, DEPTH, LEN, DEFAULT_WEIGHT],
        capabilities: &[Weights, ZeroWeight, Ids, AnyRemoval, Circular, NearestPoint, RealSystem],
        lookup: "O(log P)",
        title: |locale| t!(locale, "haproxy-title"),
        name: |locale| t!(locale, "haproxy-name"),
        capitalized_name: |locale| t!(locale, "haproxy-name"),
        description: |locale| t!(locale, "haproxy-description"),
        space_label: |locale| t!(locale, "haproxy-space"),
        nodes_label: |locale| t!(locale, "haproxy-nodes"),
    },
    partitioner: &Haproxy,
    replication: &OwnerOnly,
    explainer: &Haproxy,
};

/// `ip` is `balance source`.
const KEY_TYPE: SchemeOption = create_key_type_option(&["text", "ip"]);
/// From 3.0 to 3.2.6, HAProxy mixed each server id once more.
const RING: SchemeOption = SchemeOption {
    name: "ring",
    label: |locale| t!(locale, "option-haproxy-ring"),
    allowed: Allowed::Enum(&["standard", "3.0-3.2.6"]),
};
/// `balance uri` without `whole`.
const IGNORE_QUERY: SchemeOption =
    SchemeOption { name: "ignoreQuery", label: |locale| t!(locale, "option-ignore-query"), allowed: Allowed::Boolean };
const DEPTH: SchemeOption = SchemeOption {
    name: "depth",
    label: |locale| t!(locale, "option-uri-depth"),
    allowed: Allowed::Integer { default: 0, min: 0, max: MAX_ID },
};
const LEN: SchemeOption = SchemeOption {
    name: "len",
    label: |locale| t!(locale, "option-uri-length"),
    allowed: Allowed::Integer { default: 0, min: 0, max: MAX_ID },
};
/// The weight of `default-server`, which a server inherits when it is added on the page.
const DEFAULT_WEIGHT: SchemeOption = SchemeOption {
    name: "defaultWeight",
    label: |locale| t!(locale, "option-default-weight"),
    allowed: Allowed::Integer { default: 1, min: 0, max: MAX_WEIGHT },
};

const POINTS_PER_WEIGHT: u32 = 16;
const MAX_WEIGHT: u32 = 256;
const MAX_ID: u32 = i32::MAX as u32;

/// Each id reserves the point numbers of a server with the maximum weight.
const POINTS_PER_ID: u32 = POINTS_PER_WEIGHT * MAX_WEIGHT;

struct Haproxy;

/// Bob Jenkins' six-step integer hash and a multiplication, which HAProxy calls the full avalanche.
fn avalanche(x: u32) -> u32 {
    let x = x.wrapping_add(0x7ED5_5D16).wrapping_add(x << 12);
    let x = x ^ 0xC761_C23C ^ x >> 19;
    let x = x.wrapping_add(0x1656_67B1).wrapping_add(x << 5);
    let x = x.wrapping_add(0xD3A2_646C) ^ x << 9;
    let x = x.wrapping_add(0xFD70_46C5).wrapping_add(x << 3);
    let x = x ^ 0xB55A_4F09 ^ x >> 16;
    x.wrapping_mul(3_221_225_473)
}

fn sdbm(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |hash: u32, &byte| hash.wrapping_mul(65_599).wrapping_add(byte.into()))
}

/// The XOR of an address's words, which `balance source` hashes.
fn fold_address(octets: &[u8]) -> u32 {
    octets.as_chunks().0.iter().fold(0, |hash, &word| hash ^ u32::from_be_bytes(word))
}

/// The part of a URI that `balance uri` hashes. A limit of 0 is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct UriPrefix {
    ignores_query: bool,
    depth: usize,
    len: usize,
}

impl UriPrefix {
    fn new(choice: &SchemeChoice) -> Self {
        let [depth, len] = [DEPTH, LEN].map(|option| option.get_number(choice) as usize);
        Self { ignores_query: IGNORE_QUERY.is_enabled(choice), depth, len }
    }

    fn apply(self, uri: &[u8]) -> &[u8] {
        let uri = uri.get(..self.len).filter(|_| self.len > 0).unwrap_or(uri);
        let mut slash_count = 0;
        let end = uri.iter().position(|&byte| {
            slash_count += usize::from(byte == b'/');
            (self.depth > 0 && slash_count > self.depth) || (self.ignores_query && byte == b'?')
        });
        &uri[..end.unwrap_or(uri.len())]
    }
}

fn has_remixed_ids(choice: &SchemeChoice) -> bool {
    !RING.is(choice, "standard")
}

/// The value that is mixed for a server's first point. Each further point adds 1.
fn compute_first_seed(id: u32, has_remixed_ids: bool) -> u32 {
    if has_remixed_ids { avalanche(id) } else { id.wrapping_mul(POINTS_PER_ID) }
}

fn find_server_id(context: &SchemeContext, point: Point) -> u32 {
    assign_ids(&context.state).find(|(member, _)| member.id == point.owner).map_or(0, |(_, id)| id)
}

/// Every server with its id, failed ones too. One without its own takes the first free id from its line's number on.
fn assign_ids(state: &ClusterState) -> impl Iterator<Item = (&Member, u32)> {
    let explicit: FxHashSet<u32> = state.members.iter().filter_map(|member| member.node.id).collect();
    let mut counter = 0;
    state.members.iter().map(move |member| {
        counter += 1;
        while member.node.id.is_none() && explicit.contains(&counter) {
            counter += 1;
        }
        (member, member.node.id.unwrap_or(counter))
    })
}

impl Partitioner for Haproxy {
    fn validate_state(&self, context: &SchemeContext) -> Result<CostEstimate> {
        let mut by_first_point = FxHashMap::with_capacity_and_hasher(context.state.members.len(), FxBuildHasher);
        let has_remixed_ids = has_remixed_ids(&context.choice);
        let mut entries = 0;
        for (Member { node, .. }, id) in assign_ids(&context.state) {
            ensure!(
                node.weight <= MAX_WEIGHT,
                "haproxy-weight",
                name = node.name,
                weight = node.weight,
                max = MAX_WEIGHT
            );
            ensure!(
                (1..=MAX_ID).contains(&id),
                "haproxy-id-range",
                name = node.name,
                id = id.to_string(),
                max = MAX_ID
            );
            if let Some((other, other_id)) =
                by_first_point.insert(compute_first_seed(id, has_remixed_ids), (&node.name, id))
            {
                return Err(if id == other_id {
                    error!("haproxy-same-id", first = other, second = node.name, id = id.to_string())
                } else {
                    error!("haproxy-same-points", first = other, second = node.name)
                });
            }
            entries += u64::from(node.weight * POINTS_PER_WEIGHT);
        }
        Ok(CostEstimate { entries, entry_bytes: 48, build_nanos: entries * 60, key_nanos: 20 })
    }

    fn hasher(&self, context: &SchemeContext) -> Hasher {
        match (KeyType::from_choice(&context.choice), UriPrefix::new(&context.choice)) {
            (KeyType::Ip, _) => KeyType::Ip.create_hasher("haproxy", |octets| avalanche(fold_address(octets)).into()),
            (_, prefix) if prefix == UriPrefix::default() => Hasher::new("haproxy", |key| avalanche(sdbm(key)).into()),
            (_, prefix) => {
                Hasher::new(format!("haproxy {prefix:?}"), move |key| avalanche(sdbm(prefix.apply(key))).into())
            }
        }
    }

    fn prepare_node(&self, context: &SchemeContext, node: &mut Node) {
        node.weight = DEFAULT_WEIGHT.get_number(&context.choice) as u32;
        let last_address = context.state.members.last().and_then(|member| member.node.address.as_deref());
        node.address = node.address.take().or_else(|| last_address.map(|address| increment_name(address).into()));
    }

    /// A point's number is its input to `avalanche`. Its position in the placement is the end of its range,
    /// halfway to the next point, and [`Self::describe_point`] returns the original position.
    fn build(&self, context: &SchemeContext) -> Result<Placement> {
        let (mut points, has_remixed_ids) = (Vec::new(), has_remixed_ids(&context.choice));
        for (member, id) in assign_ids(&context.state).filter(|(member, _)| !member.node.failed) {
            let first_seed = compute_first_seed(id, has_remixed_ids);
            let numbers = (0..member.node.weight * POINTS_PER_WEIGHT).map(|index| first_seed.wrapping_add(index));
            points.extend(numbers.map(|number| Point { position: avalanche(number).into(), owner: member.id, number }));
        }
        let ring = TokenRing::new(Space::RING, &points);
        let halfway = |(point, next): (Point, Point)| Point {
            position: (point.position + ring.distance(point.position, next) / 2) & Space::RING.max,
            ..point
        };
        points.clear();
        points.extend(ring.points().zip(ring.points().cycle().skip(1)).map(halfway));
        Ok(TokenRing::new(Space::RING, &points).into())
    }
}

impl Explainer for Haproxy {
    fn collect_notes(&self, timeline: &Timeline, _: &PlacedState, after: &PlacedState) -> Vec<SchemeNote> {
        let mut notes = vec![note!(HaproxyAssumes, "haproxy-assumes")];
        notes.extend(
            has_remixed_ids(&after.context.choice).then(|| note!(HaproxyRingUnchecked, "haproxy-ring-unchecked")),
        );
        let former: FxHashMap<_, _> = assign_ids(&timeline.before).map(|(member, id)| (member.id, id)).collect();
        notes.extend(assign_ids(&timeline.after).find_map(|(member, id)| {
            let old = former.get(&member.id).filter(|&&old| old != id)?;
            Some(note!(
                HaproxyRenumbered,
                "haproxy-renumbered",
                name = member.node.name,
                before = old.to_string(),
                after = id.to_string()
            ))
        }));
        notes
            .extend(after.context.state.find_failed().map(|node| note!(HaproxyDown, "haproxy-down", name = node.name)));
        notes
    }

    fn describe_point(&self, context: &SchemeContext, point: Point) -> (u64, String) {
        let index = match has_remixed_ids(&context.choice) {
            true => point.number.wrapping_sub(compute_first_seed(find_server_id(context, point), true)),
            false => point.number % POINTS_PER_ID,
        };
        (avalanche(point.number).into(), format!("{} #{}", context.name(point.owner), u64::from(index) + 1))
    }

    fn explain(&self, placed: &PlacedState, key: &str, position: u64) -> Vec<Message> {
        let point = point_for(placed, position);
        let (point_position, label) = self.describe_point(&placed.context, point);
        let (choice, id) = (&placed.context.choice, find_server_id(&placed.context, point));
        let (function, bytes, hash): (_, _, fn(&[u8]) -> u32) = match KeyType::from_choice(choice) {
            KeyType::Ip => ("XOR", KeyType::Ip.serialize(key), fold_address),
            _ => ("sdbm", UriPrefix::new(choice).apply(key.as_bytes()).to_vec(), sdbm),
        };
        vec![
            describe_hash(function, &bytes, &format_integer(hash(&bytes).into())),
            msg!("haproxy-nearest", position = position, label = label, point = point_position, id = id.to_string()),
        ]
    }

    fn create_diagrams(&self, input: &DiagramInput) -> Vec<Diagram> {
        create_ring_chain(self, input, [msg!("stage-hash"), msg!("stage-nearest-point"), msg!("stage-server")])
    }
}
