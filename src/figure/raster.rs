//! Bands, dots and bars as pixels. A canvas takes some microseconds for each, and a figure has thousands.

use super::geometry::vec2;
use super::{Annulus, Color, Rect, Scene, Shape, Vec2};

/// Cells of a band's color table per pixel of its edge. A pixel averages this many, which smooths the
/// boundaries and merges arcs thinner than itself.
const CELLS_PER_PIXEL: usize = 4;
const MAX_CACHED_BANDS: usize = 32;
/// A dot's center is rounded to one of this many subpixel offsets on each axis.
const PHASES: usize = 4;
const FULL_COVERAGE: u16 = 256;

/// An RGBA buffer, and the pixels of the bands drawn most recently.
#[derive(Default)]
pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
    bands: Vec<(Annulus, [usize; 2], Vec<CoveredPixel>)>,
}

/// A pixel that a shape covers, in whole or in part.
struct CoveredPixel {
    index: u32,
    cell: u16,
    /// Out of [`FULL_COVERAGE`].
    coverage: u16,
}

impl Raster {
    /// Paints the scene's background, bands, dots and bars, at `ratio` device pixels to one of the scene's.
    pub fn paint(&mut self, scene: &Scene, width: usize, height: usize, ratio: f32) -> &[u8] {
        (self.width, self.height) = (width, height);
        self.pixels.clear();
        self.pixels.push(pack_rgba(scene.background).to_le_bytes());
        // Doubling copies whole blocks at a time.
        while self.pixels.len() < width * height {
            self.pixels.extend_from_within(..self.pixels.len().min(width * height - self.pixels.len()));
        }
        for shape in &scene.shapes {
            match shape {
                Shape::Band(Annulus { center, inner, outer }, segments) => {
                    let center = vec2(center.x * ratio, center.y * ratio);
                    self.paint_band(
                        Annulus { center, inner: inner * ratio, outer: outer * ratio },
                        segments,
                        scene.background,
                    );
                }
                Shape::Dots(dots) => self.paint_dots(dots, ratio),
                Shape::Bar(rect, color) => self.paint_bar(*rect, *color, ratio),
                _ => {}
            }
        }
        self.pixels.as_flattened()
    }

    fn paint_band(&mut self, annulus: Annulus, segments: &[(f32, f32, Color)], background: Color) {
        let cells = ((CELLS_PER_PIXEL as f32 / annulus.turns_per_pixel()) as usize)
            .clamp(CELLS_PER_PIXEL, usize::from(u16::MAX));
        let mut colors = vec![pack_rgba(background); cells];
        for &(start, end, color) in segments {
            let to_cell_index = |turn: f32| ((turn * cells as f32 + 0.5) as usize).min(cells);
            colors[to_cell_index(start).min(to_cell_index(end))..to_cell_index(end)].fill(pack_rgba(color));
        }
        colors.extend_from_within(..CELLS_PER_PIXEL);
        let mut rest = &mut colors[..];
        while let [a, b, c, d, ..] = rest {
            *a = mean(mean(*a, *b), mean(*c, *d));
            rest = &mut rest[1..];
        }

        let size = [self.width, self.height];
        let cached = self.bands.iter().position(|(cached, cached_size, _)| (*cached, *cached_size) == (annulus, size));
        let band = match cached {
            Some(index) => self.bands.remove(index),
            None => (annulus, size, self.find_covered_pixels(annulus, cells)),
        };
        blend(&mut self.pixels, &band.2, &colors);
        self.bands.truncate(MAX_CACHED_BANDS);
        self.bands.insert(0, band);
    }

    /// Dots of one size differ only in their subpixel offset, so the coverage of each offset is computed once.
    fn paint_dots(&mut self, dots: &[(Vec2, f32, Color)], ratio: f32) {
        let mut stamps: [(f32, Vec<CoveredPixel>); PHASES * PHASES] = Default::default();
        for &(center, radius, color) in dots {
            let radius = radius * ratio;
            // In phases, from the top left of the dot's square, which is kept inside the picture.
            let get_corner_phase = |center: f32, length: usize| {
                ((center * ratio - radius).min(length as f32 - 2.0 * radius) * PHASES as f32 + 0.5) as usize
            };
            let (left, top) = (get_corner_phase(center.x, self.width), get_corner_phase(center.y, self.height));
            let stamp = &mut stamps[left % PHASES * PHASES + top % PHASES];
            if stamp.0 != radius {
                let get_stamp_center = |corner: usize| radius + (corner % PHASES) as f32 / PHASES as f32;
                let disc =
                    Annulus { center: vec2(get_stamp_center(left), get_stamp_center(top)), inner: -1.0, outer: radius };
                *stamp = (radius, self.find_covered_pixels(disc, 1));
            }
            if let Some(pixels) = self.pixels.get_mut(top / PHASES * self.width + left / PHASES..) {
                blend(pixels, &stamp.1, &[pack_rgba(color)]);
            }
        }
    }

    fn paint_bar(&mut self, rect: Rect, color: Color, ratio: f32) {
        let to_pixel = |length: f32, max: usize| ((length * ratio + 0.5) as usize).min(max);
        let left = to_pixel(rect.x, self.width);
        // Rounding the width down keeps a gap between any two bars.
        let width = ((rect.width * ratio) as usize).max(1).min(self.width - left);
        for row in to_pixel(rect.y, self.height)..to_pixel(rect.bottom(), self.height) {
            self.pixels[row * self.width + left..][..width].fill(pack_rgba(color).to_le_bytes());
        }
    }

    fn find_covered_pixels(&self, annulus: Annulus, cells: usize) -> Vec<CoveredPixel> {
        let clip = |start: f32, end: f32, length: usize| (start as usize).min(length)..(end as usize).min(length);
        let Annulus { center, inner, outer } = annulus;
        let mut covered = Vec::new();
        for row in clip(center.y - outer, center.y + outer + 1.0, self.height) {
            let half_chord =
                |radius: f32| (radius.max(0.0).powi(2) - (row as f32 + 0.5 - center.y).powi(2)).max(0.0).sqrt();
            let (hole, extent) = (half_chord(inner - 1.5), half_chord(outer + 1.0) + 1.0);
            let left = clip(center.x - extent, center.x - hole, self.width);
            for column in left.chain(clip(center.x + hole, center.x + extent, self.width)) {
                let point = vec2(column as f32 + 0.5, row as f32 + 0.5);
                let radius = center.distance(point);
                let inside = (radius - inner).min(outer - radius) + 0.5;
                if inside > 0.0 {
                    let cell =
                        (annulus.turn_from_point(point) * cells as f32) as usize + 2 * cells - CELLS_PER_PIXEL / 2;
                    covered.push(CoveredPixel {
                        index: (row * self.width + column) as u32,
                        cell: (cell % cells) as u16,
                        coverage: (inside.min(1.0) * f32::from(FULL_COVERAGE)) as u16,
                    });
                }
            }
        }
        covered
    }
}

fn blend(pixels: &mut [[u8; 4]], mut covered: &[CoveredPixel], colors: &[u32]) {
    while let [CoveredPixel { index, cell, coverage }, rest @ ..] = covered
        && (*index as usize) < pixels.len()
    {
        let (pixel, mut color) = (&mut pixels[*index as usize], colors[*cell as usize]);
        if *coverage != FULL_COVERAGE {
            // Every channel is given 16 bits, so that one multiplication serves them all.
            const CHANNELS: u64 = 0x00FF_00FF_00FF_00FF;
            let (under, over, coverage) = (u32::from_le_bytes(*pixel) as u64, color as u64, *coverage as u64);
            let (under, over) = ((under | under << 24) & CHANNELS, (over | over << 24) & CHANNELS);
            let mixed = (over * coverage + under * (FULL_COVERAGE as u64 - coverage)) >> 8 & CHANNELS;
            color = (mixed | mixed >> 24) as u32;
        }
        *pixel = color.to_le_bytes();
        covered = rest;
    }
}

#[inline(always)]
fn pack_rgba(Color([red, green, blue]): Color) -> u32 {
    u32::from_le_bytes([red, green, blue, 255])
}

/// Channel by channel.
#[inline(always)]
fn mean(a: u32, b: u32) -> u32 {
    (a & b) + ((a ^ b) >> 1 & 0x7F7F_7F7F)
}
