//! The weighted ketama ring, which libmemcached and twemproxy build in the same way from their own labels.

use super::shares::sum_weights;
use crate::placement::hash::md5_words;
use crate::placement::{Label, Point, Space, TokenRing};
use crate::scenario::{Member, Node};

/// Labels omit memcached's default port.
pub const DEFAULT_PORT: u16 = 11211;
const POINTS_PER_DIGEST: u32 = 4;

/// Returns each server with its number of points.
pub fn count_points<'a>(servers: impl Iterator<Item = &'a Member>) -> Vec<(&'a Member, u32)> {
    let servers: Vec<&Member> = servers.collect();
    let (total, server_count) = (sum_weights(&servers) as f32, servers.len() as f32);
    // The 32-bit floats and the order of the steps are part of the rule: 25 equal servers get 39 digests, not 40.
    let count_digests = |member: &Member| (member.node.weight as f32 / total * 160.0 / 4.0 * server_count) as u32;
    servers.into_iter().map(|member| (member, count_digests(member) * POINTS_PER_DIGEST)).collect()
}

pub fn sum_points(counts: &[(&Member, u32)]) -> u64 {
    counts.iter().map(|&(_, points)| u64::from(points)).sum()
}

pub fn build_ring(counts: &[(&Member, u32)], format_label: fn(&Node) -> String) -> TokenRing {
    let mut points = Vec::with_capacity(sum_points(counts) as usize);
    for &(member, count) in counts {
        let server = format_label(&member.node);
        let mut text = Label::new("{node}-{i}");
        text.set_node_name(&server);
        for first in (1..=count).step_by(POINTS_PER_DIGEST as usize) {
            let words = md5_words(text.seek((first / POINTS_PER_DIGEST).into()).bytes()).into_iter().zip(first..);
            points.extend(words.map(|(word, number)| Point { position: word.into(), owner: member.id, number }));
        }
    }
    TokenRing::new(Space::RING, &points)
}

/// Returns the text whose digest holds `point`.
pub fn format_point_label(server_label: &str, point: Point) -> String {
    format!("{server_label}-{}", point.number.saturating_sub(1) / POINTS_PER_DIGEST)
}
