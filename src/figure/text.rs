use super::{Color, Rect, Vec2};
use crate::i18n::truncate_middle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// On the text's middle line.
    pub at: Vec2,
    pub align: Align,
    pub font: Font,
    pub text: String,
}

impl Font {
    pub const FAMILY: &str = "system-ui, sans-serif";

    pub fn regular(size: f32, color: Color) -> Self {
        Self { size, bold: false, color }
    }

    pub fn bold(size: f32, color: Color) -> Self {
        Self { size, bold: true, color }
    }

    /// An upper estimate, since layout has no font metrics. Painters compress any text that is wider.
    pub fn width(self, text: &str) -> f32 {
        let ems = text.chars().map(|character| match character {
            ' ' | '.' | ',' | ':' | ';' | '·' | 'i' | 'j' | 'l' | 'I' | '\'' => 0.31,
            '(' | ')' | '[' | ']' | '-' | 'f' | 'r' | 't' => 0.41,
            'm' | 'w' | 'M' | 'W' | '%' | '…' | '→' => 0.92,
            'A'..='Z' | '#' | '+' | '×' | '−' => 0.72,
            '\u{300}'..='\u{36F}' | '\u{200B}'..='\u{200F}' | '\u{2066}'..='\u{2069}' | '\u{FE0F}' => 0.0,
            '\u{1100}'.. => 1.0,
            _ => 0.62,
        });
        ems.sum::<f32>() * self.size * if self.bold { 1.06 } else { 1.0 }
    }

    /// Elides the middle of `text` until it is no wider than `max_width`.
    pub fn truncate(self, text: &str, max_width: f32) -> String {
        let mut max_len = text.chars().count().min((max_width / self.size * 3.3) as usize);
        loop {
            let truncated = truncate_middle(text, max_len);
            if max_len <= 2 || self.width(&truncated) <= max_width {
                return truncated;
            }
            max_len -= 1;
        }
    }
}

impl Text {
    pub fn bounds(&self) -> Rect {
        let width = self.font.width(&self.text);
        let shift = [0.5, 0.0, -0.5][self.align as usize] * width;
        Rect::from_center(self.at.offset(shift, 0.0), width, self.font.size * 1.15)
    }
}
