//! The schemes, one module each.

mod bounded_loads;
mod cassandra;
mod citus;
mod envoy_ring;
mod haproxy;
pub mod jump;
mod kafka;
mod ketama;
pub mod maglev;
mod modulo;
mod multi_probe;
mod nginx;
mod redis_cluster;
mod rendezvous;
pub mod ring;
pub mod twemproxy;

use super::Scheme;

/// The hash ring.
pub const DEFAULT: &Scheme = &ring::SCHEME;

/// Every scheme, in display order.
pub const ALL: &[&Scheme] = &[
    &ring::SCHEME,
    &modulo::SCHEME,
    &jump::SCHEME,
    &rendezvous::SCHEME,
    &maglev::SCHEME,
    &multi_probe::SCHEME,
    &bounded_loads::SCHEME,
    &citus::SCHEME,
    &nginx::SCHEME,
    &ketama::SCHEME,
    &twemproxy::SCHEME,
    &haproxy::SCHEME,
    &envoy_ring::SCHEME,
    &redis_cluster::SCHEME,
    &cassandra::SCHEME,
    &kafka::SCHEME,
];

pub fn find_by_kind(kind: &str) -> Option<&'static Scheme> {
    ALL.iter().copied().find(|scheme| scheme.info.kind == kind)
}
