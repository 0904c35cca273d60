//! Scenarios from pasted configurations and command output.
//!
//! A parser accepts only what it recognizes. A line that affects placement is either modeled exactly or rejected with
//! its line number.
//!
//! ```
//! use ringscope::import::config::{self, Format};
//!
//! let blocks = config::parse("upstream cache { hash $uri consistent; server a:80 weight=2; server b:80; }")?;
//! assert_eq!((blocks[0].format, blocks[0].name.as_str()), (Format::Nginx, "cache"));
//! assert_eq!(blocks[0].scenario.clone()?.nodes[0].weight, 2);
//! # Ok::<(), ringscope::Error>(())
//! ```

mod block;
mod builder;
mod cassandra;
mod envoy;
mod haproxy;
mod haproxy_balance;
mod lines;
mod memcached;
mod memcached_lists;
mod names;
mod nginx;
mod parser;
mod question;
mod redis;
mod rewrite;
mod tokens;
mod twemproxy;
mod yaml;

pub use block::{Block, Format};
pub use parser::parse;
pub use question::Question;
pub use rewrite::{ConfigurationSource, redact_secrets, rewrite_block};
