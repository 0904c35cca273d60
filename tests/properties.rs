//! Seeded random rings against a plain linear scan.

mod common;

use common::*;
use fastrand::Rng;
use ringscope::placement::{Point, Space, TokenRing};
use ringscope::scenario::NodeId;
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

const SIZE: u64 = 1 << 32;

#[derive(Clone)]
struct Ring {
    /// Name, weight, fixed positions and zone.
    nodes: Vec<(String, u64, Vec<u64>, u64)>,
    vnodes: u64,
    anticlockwise: bool,
}

impl Ring {
    fn random(random: &mut Rng) -> Self {
        let nodes =
            create_names("n", random.usize(2..9)).into_iter().map(|name| Self::random_node(random, name)).collect();
        Self { nodes, vnodes: [0, 1, 3, 12][random.usize(..4)], anticlockwise: random.bool() }
    }

    /// Fixed positions come from a small set, so that ties and both ends of the space are common.
    fn random_node(random: &mut Rng, name: String) -> (String, u64, Vec<u64>, u64) {
        let candidates = [0, 1, 2, SIZE / 2, SIZE - 2, SIZE - 1, random.u64(..SIZE)];
        let fixed_positions = (0..random.usize(..4).saturating_sub(1)).map(|_| candidates[random.usize(..7)]).collect();
        (name, random.u64(1..4), fixed_positions, random.u64(..3))
    }

    fn nodes(&self) -> Vec<Value> {
        let node = |(name, weight, at, zone): &(String, u64, Vec<u64>, u64)| json!({"name": name, "weight": weight, "at": at, "zone": zone.to_string()});
        self.nodes.iter().map(node).collect()
    }

    fn scenario(&self, steps: Value) -> Value {
        let direction = if self.anticlockwise { "anticlockwise" } else { "clockwise" };
        json!({"nodes": self.nodes(), "vnodes": self.vnodes, "direction": direction, "steps": steps})
    }

    fn points(&self) -> Vec<(u64, &str)> {
        let mut points = Vec::new();
        for (name, weight, fixed_positions, _) in &self.nodes {
            for i in 1..=(self.vnodes * weight).max(1).max(fixed_positions.len() as u64) {
                let label = if self.vnodes == 0 { name.clone() } else { format!("{name}#{i}") };
                points.push((
                    fixed_positions.get(i as usize - 1).copied().unwrap_or(xxh3_64(label.as_bytes()) % SIZE),
                    name.as_str(),
                ));
            }
        }
        points
    }

    /// Every node, in the order that a walk from `position` first meets them.
    fn walk(&self, position: u64) -> Vec<&str> {
        let mut points = self.points();
        let distance =
            |point: u64| if self.anticlockwise { position + SIZE - point } else { point + SIZE - position } % SIZE;
        points.sort_by_key(|&(point, name)| (distance(point), name));
        let mut visited = Vec::new();
        points.into_iter().for_each(|(_, name)| visited.extend((!visited.contains(&name)).then_some(name)));
        visited
    }

    fn replicas(&self, position: u64, count: usize, distinct_zones: bool) -> Vec<&str> {
        let zone = |name: &str| self.nodes.iter().find(|node| node.0 == name).unwrap().3;
        let walk = self.walk(position);
        let (mut first, mut skipped): (Vec<&str>, Vec<&str>) = Default::default();
        for name in walk {
            let repeats = distinct_zones && first.iter().any(|other| zone(other) == zone(name));
            if repeats { &mut skipped } else { &mut first }.push(name);
        }
        first.into_iter().chain(skipped).take(count).collect()
    }

    /// Positions on, and either side of, every point.
    fn list_boundary_positions(&self) -> Vec<u64> {
        self.points()
            .iter()
            .flat_map(|&(point, _)| [point + SIZE - 1, point, point + 1].map(|edge| edge % SIZE))
            .collect()
    }
}

fn for_each_random_ring(mut check: impl FnMut(&mut Rng, Ring)) {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let ring = Ring::random(&mut random);
        check(&mut random, ring);
    }
}

/// Ranges on which neither ring changes owner, as their last position and their share.
fn split_into_ranges(before: &Ring, after: &Ring) -> Vec<(u64, f64)> {
    let mut lasts = [before.list_boundary_positions(), after.list_boundary_positions(), vec![SIZE - 1]].concat();
    lasts.sort();
    lasts.dedup();
    let firsts = [0].into_iter().chain(lasts.iter().map(|last| last + 1));
    firsts.zip(&lasts).map(|(first, &last)| (last, (last + 1 - first) as f64 / SIZE as f64)).collect()
}

/// A ring with one node removed, one added, and perhaps the direction reversed; and the step that makes it.
fn apply_random_change(random: &mut Rng, before: &Ring) -> (Ring, Value) {
    let mut after = before.clone();
    let removed = after.nodes.remove(random.usize(..after.nodes.len())).0;
    after.nodes.push(Ring::random_node(random, "new".into()));
    after.anticlockwise ^= random.u8(..4) == 0;
    let direction = &after.scenario(json!([]))["direction"];
    let steps = json!([[{"remove": removed}, {"add": after.nodes().last()}, {"set": {"direction": direction}}]]);
    (after, steps)
}

#[test]
fn lookup_and_replicas_match_a_linear_scan() {
    for_each_random_ring(|random, ring| {
        let positions = [ring.list_boundary_positions(), (0..20).map(|_| random.u64(..SIZE)).collect()].concat();
        let keys = create_names("k", positions.len());
        let (replicas, zones) = (random.usize(1..6), random.bool());
        let mut scenario = ring.scenario(json!([]));
        scenario["keys"]["list"] =
            keys.iter().zip(&positions).map(|(name, hash)| json!({"name": name, "hash": hash})).collect();
        (scenario["replicas"], scenario["distinctZones"]) = (replicas.into(), zones.into());
        for (place, &position) in
            locate(&scenario, &keys.iter().map(String::as_str).collect::<Vec<_>>()).iter().zip(&positions)
        {
            assert_eq!(place.node.as_deref(), Some(ring.walk(position)[0]), "{position} in {scenario}");
            assert_eq!(
                place.replicas.iter().map(|name| &**name).collect::<Vec<_>>(),
                ring.replicas(position, replicas, zones)
            );
        }
    });
}

#[test]
fn moved_arcs_and_replicas_match_a_linear_scan() {
    for_each_random_ring(|random, before| {
        let (after, steps) = apply_random_change(random, &before);
        let mut scenario = before.scenario(steps);
        scenario["replicas"] = 2.into();
        let report = compare(&scenario).schemes.remove(0);
        let arcs = report.arcs.unwrap();
        let (mut moved, mut new_replicas) = (0.0, 0.0);
        for (last, share) in split_into_ranges(&before, &after) {
            let (old, new) = (before.replicas(last, 2, false), after.replicas(last, 2, false));
            let contains_last = |first: u64, end: u64| (last + SIZE - first) % SIZE <= (end + SIZE - first) % SIZE;
            let arc = arcs.iter().find(|arc| contains_last(arc.first.parse().unwrap(), arc.last.parse().unwrap()));
            let actual = arc.map(|arc| (arc.from.as_deref().unwrap(), arc.to.as_deref().unwrap()));
            assert_eq!(actual, (old[0] != new[0]).then_some((old[0], new[0])), "{last} in {scenario}");
            moved += if old[0] == new[0] { 0.0 } else { share };
            new_replicas += share * new.iter().filter(|node| !old.contains(node)).count() as f64;
        }
        assert_near(report.moved, moved, 1e-12);
        assert_near(arcs.iter().map(|arc| arc.share).sum(), moved, 1e-12);
        assert_near(report.copies_moved.unwrap(), new_replicas / 2.0, 1e-12);
    });
}

#[test]
fn modulo_equals_counting_every_residue() {
    for_each_random_ring(|random, ring| {
        let before: Vec<_> = ring.nodes.iter().map(|node| node.0.clone()).collect();
        let (removed, joining, replicas) =
            (before[random.usize(..before.len())].clone(), create_names("x", random.usize(..6)), random.usize(2..5));
        let after: Vec<_> = before.iter().filter(|name| **name != removed).chain(&joining).cloned().collect();
        let steps = json!([[{"remove": removed}, {"add": joining}]]);
        let report = compare(&json!({"nodes": before, "replicas": replicas, "schemes": ["modulo"], "steps": steps}))
            .schemes
            .remove(0);
        let classes = before.len() * after.len();
        let (mut moved, mut needless, mut new_replicas) = (0.0, 0.0, 0.0);
        for hash in 0..classes {
            let replicas = |list: &[String]| -> Vec<_> {
                (0..replicas.min(list.len())).map(|copy| list[(hash + copy) % list.len()].clone()).collect()
            };
            let (old, new) = (replicas(&before), replicas(&after));
            moved += f64::from(old[0] != new[0]);
            needless += f64::from(old[0] != new[0] && old[0] != removed && !joining.contains(&new[0]));
            new_replicas += new.iter().filter(|node| !old.contains(node)).count() as f64 / new.len() as f64;
        }
        assert_near(report.moved, moved / classes as f64, 1e-12);
        assert_near(report.needless, needless / classes as f64, 1e-12);
        assert_near(report.copies_moved.unwrap(), new_replicas / classes as f64, 1e-12);
    });
}

#[test]
fn modulo_uses_the_full_position_for_any_node_count() {
    let mut random = Rng::with_seed(7);
    for count in [1, 2, 3, 127, 1000, 9973, 10_000] {
        let hashes: Vec<u64> = (0..200).map(|_| random.u64(..SIZE)).chain([0, SIZE - 1]).collect();
        let list: Vec<_> = hashes.iter().map(|hash| json!({"name": hash.to_string(), "hash": hash})).collect();
        let report =
            compare(&json!({"nodes": create_names("n", count), "schemes": ["modulo"], "keys": {"list": list}}));
        for (index, node) in report.schemes[0].nodes.iter().enumerate() {
            assert_eq!(node.keys as usize, hashes.iter().filter(|&&hash| hash % count as u64 == index as u64).count());
        }
    }
}

#[test]
fn addition_moves_keys_only_to_the_new_node() {
    for_each_random_ring(|_, ring| {
        let report = compare(&ring.scenario(json!([{"add": "new"}]))).schemes.remove(0);
        let new_node = report.nodes.last().unwrap();
        assert!(report.arcs.unwrap().iter().all(|arc| arc.to.as_deref() == Some("new")));
        assert_eq!((report.moved_keys, report.moved), (new_node.keys, new_node.share));
    });
}

#[test]
fn removal_moves_only_the_removed_nodes_keys() {
    for_each_random_ring(|_, ring| {
        let removed_node = compare(&ring.scenario(json!([]))).schemes[0].nodes.remove(0);
        let report = compare(&ring.scenario(json!([{"remove": "n1"}]))).schemes.remove(0);
        assert!(report.arcs.unwrap().iter().all(|arc| arc.from.as_deref() == Some("n1")));
        assert_eq!((report.moved_keys, report.moved), (removed_node.keys, removed_node.share));
    });
}

#[test]
fn join_order_does_not_matter() {
    for_each_random_ring(|random, mut ring| {
        let keys = create_names("key", 200);
        let keys: Vec<_> = keys.iter().map(String::as_str).collect();
        let places = locate(&ring.scenario(json!([])), &keys);
        random.shuffle(&mut ring.nodes);
        let mut one_by_one = ring.scenario(ring.nodes().iter().map(|node| json!({"add": node})).collect());
        one_by_one["nodes"] = json!([]);
        assert_eq!(locate(&one_by_one, &keys), places);
    });
}

#[test]
fn shares_add_up_to_one_and_keys_to_their_count() {
    for_each_random_ring(|random, ring| {
        for scheme in compare(&ring.scenario(apply_random_change(random, &ring).1)).schemes {
            assert_near(scheme.nodes.iter().map(|node| node.share).sum(), 1.0, 1e-12);
            assert_eq!(scheme.nodes.iter().map(|node| node.keys).sum::<u32>(), 1000);
        }
    });
}

#[test]
fn clustered_points_match_a_linear_scan() {
    let fixed_positions = |offset: u64| (0..300).map(|index| 5000 + index * 4 + offset).collect();
    let ring = Ring {
        nodes: vec![("a".into(), 1, fixed_positions(0), 0), ("b".into(), 1, fixed_positions(1), 0)],
        vnodes: 0,
        anticlockwise: false,
    };
    let mut scenario = ring.scenario(json!([]));
    let positions = (4990..6220).step_by(7);
    scenario["keys"]["list"] = positions.clone().map(|hash| json!({"name": format!("{hash}"), "hash": hash})).collect();
    assert_eq!(
        compare(&scenario).schemes[0].nodes[1].keys as usize,
        positions.filter(|&at| ring.walk(at)[0] == "b").count()
    );
}

#[test]
fn large_ring_is_sorted_stably() {
    let mut random = Rng::with_seed(9);
    let point = |number| Point { position: random.u64(..=Space::RING.max), owner: NodeId(1), number };
    let mut points: Vec<_> = (0..600_000).map(point).collect();
    let ranges = TokenRing::new(Space::RING, &points);
    points.sort_by_key(|point| point.position);
    assert!(ranges.collisions().count() > 10);
    assert!(ranges.points().eq(points));
}
