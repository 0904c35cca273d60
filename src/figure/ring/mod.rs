//! The ring: its bands, points, keys, ruler and center.

mod bands;
mod center;
mod draw;
mod keys;
mod painter;
mod points;
mod ruler;

pub(super) use bands::MIN_TICK_WIDTH_PX;
