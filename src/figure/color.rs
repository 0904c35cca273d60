use crate::scenario::NodeId;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

const fn from_hex(value: u32) -> Color {
    let [_, red, green, blue] = value.to_be_bytes();
    Color([red, green, blue])
}

impl Color {
    /// Interpolates linearly towards `other`.
    pub fn mix(self, other: Self, fraction: f32) -> Self {
        let fraction = (fraction * 256.0) as i32;
        let channel = |index: usize| {
            ((i32::from(self.0[index]) * (256 - fraction) + i32::from(other.0[index]) * fraction + 128) >> 8) as u8
        };
        Self([channel(0), channel(1), channel(2)])
    }

    pub fn to_css(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }

    /// Black or white, whichever reads better on this color.
    pub fn contrasting_text(self) -> Self {
        let [red, green, blue] = self.0.map(|channel| (f32::from(channel) / 255.0).powi(2));
        if 0.21 * red + 0.72 * green + 0.07 * blue > 0.21 { from_hex(0) } else { from_hex(0xFF_FFFF) }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// Light and dark. They follow Okabe and Ito's and Paul Tol's palettes for color-blind readers.
const NODE_PALETTE: [[u32; 2]; 12] = [
    [0x0072B2, 0x3D9BE0],
    [0x009E73, 0x1FBF92],
    [0xCC79A7, 0xDE8FBB],
    [0xE69F00, 0xF0B02A],
    [0x5B3FC4, 0xA18AFF],
    [0xD55E00, 0xF07A2E],
    [0x56B4E9, 0x9AD8FA],
    [0x882255, 0xC94F86],
    [0x999933, 0xCFCB5A],
    [0x117733, 0x5BA85F],
    [0x8C5A2B, 0xBD8B5C],
    [0x44546A, 0xAAB7C9],
];

impl Theme {
    /// After this many nodes the colors repeat.
    pub const NODE_COLOR_COUNT: u32 = 3 * NODE_PALETTE.len() as u32;

    fn select(self, light_and_dark: [u32; 2]) -> Color {
        from_hex(light_and_dark[self as usize])
    }

    pub fn background(self) -> Color {
        self.select([0xFBFAF8, 0x15171B])
    }

    pub fn card(self) -> Color {
        self.select([0xFFFFFF, 0x1E2127])
    }

    pub fn foreground(self) -> Color {
        self.select([0x1C1F26, 0xECEEF1])
    }

    pub fn muted(self) -> Color {
        self.select([0x59616E, 0xA5ADB9])
    }

    pub fn danger(self) -> Color {
        self.select([0xB3261E, 0xFF8A80])
    }

    /// For what did not change, where there are too many nodes to color.
    pub fn neutral(self) -> Color {
        self.select([0xCFD4DB, 0x454C58])
    }

    pub fn border(self) -> Color {
        self.select([0xD5D9DF, 0x3A404A])
    }

    /// Depends only on `id`. Beyond the palette's length, its colors repeat in two other shades.
    pub fn node(self, id: NodeId) -> Color {
        let Some(index) = id.index().checked_sub(1) else { return self.border() };
        let color = self.select(NODE_PALETTE[index % NODE_PALETTE.len()]);
        match index / NODE_PALETTE.len() % 3 {
            0 => color,
            1 => color.mix(self.foreground(), 0.25),
            _ => color.mix(self.select(NODE_PALETTE[(index + 5) % NODE_PALETTE.len()]), 0.3),
        }
    }
}
