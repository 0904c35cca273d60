//! Each node's load as a bin: dots, stacked columns or thin bars.

mod bars;
mod chart;
mod columns;
mod dots;
mod draw;
