//! A scene as an SVG document, with real text.

use super::{Align, Annulus, Color, Font, Scene, Shape, Vec2};
use crate::i18n::markup::escape_xml;
use std::fmt::Write;

impl Scene {
    /// `title` is what a screen reader says for the picture.
    pub fn to_svg(&self, title: &str) -> String {
        let (width, height) = (self.area.width, self.area.height);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{}" stroke-linejoin="round">"#,
            Font::FAMILY
        );
        svg += &format!(
            "\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>\n",
            escape_xml(title),
            self.background.to_css()
        );
        svg + &self.to_svg_elements() + "</svg>\n"
    }

    /// The shapes alone, in paint order.
    pub fn to_svg_elements(&self) -> String {
        let mut svg = String::new();
        let (raster_shapes, vector_shapes): (Vec<&Shape>, Vec<_>) =
            self.shapes.iter().partition(|shape| matches!(shape, Shape::Band(..) | Shape::Dots(_) | Shape::Bar(..)));
        for shape in raster_shapes.into_iter().chain(vector_shapes) {
            write_shape(&mut svg, shape).ok();
        }
        svg
    }
}

fn format_points(points: &[Vec2]) -> String {
    points.iter().map(|Vec2 { x, y }| format!("{x:.2},{y:.2}")).collect::<Vec<_>>().join(" ")
}

fn write_shape(svg: &mut String, shape: &Shape) -> std::fmt::Result {
    match shape {
        Shape::Band(annulus, segments) => {
            segments.iter().try_for_each(|&(start, end, color)| write_segment(svg, *annulus, start, end, color))
        }
        Shape::Dots(dots) => dots.iter().try_for_each(|(Vec2 { x, y }, radius, color)| {
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{}"/>"#, color.to_css())
        }),
        Shape::Bar(rect, color) => write_shape(svg, &Shape::RoundedRect(*rect, 0.0, *color)),
        Shape::RoundedRect(rect, radius, color) => writeln!(
            svg,
            r#"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" rx="{radius:.1}" fill="{}"/>"#,
            rect.x,
            rect.y,
            rect.width.max(0.0),
            rect.height.max(0.0),
            color.to_css()
        ),
        Shape::Polygon(points, color) => {
            writeln!(svg, r#"<polygon points="{}" fill="{}"/>"#, format_points(points), color.to_css())
        }
        Shape::Line { points, color, width, dashed } => {
            let dashes = if *dashed { r#" stroke-dasharray="3""# } else { "" };
            writeln!(
                svg,
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.1}"{dashes}/>"#,
                format_points(points),
                color.to_css()
            )
        }
        Shape::Text(text) => {
            let Font { size, bold, color } = text.font;
            let anchor = match text.align {
                Align::Left => "start",
                Align::Center => "middle",
                Align::Right => "end",
            };
            // Slide programs ignore `dominant-baseline`, so the baseline is placed here.
            let (x, y, weight) = (text.at.x, text.at.y + size * 0.35, if bold { 600 } else { 400 });
            writeln!(
                svg,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{}">{}</text>"#,
                color.to_css(),
                escape_xml(&text.text)
            )
        }
    }
}

/// In two halves, since one SVG arc can't make a whole circle.
fn write_segment(svg: &mut String, annulus: Annulus, start: f32, end: f32, color: Color) -> std::fmt::Result {
    let radius = (annulus.inner + annulus.outer) / 2.0;
    // A thin segment overlaps the next, or antialiasing would show the background between them.
    let end = if end - start < 4.0 * annulus.turns_per_pixel() { end + 0.4 * annulus.turns_per_pixel() } else { end };
    let [first, middle, last] =
        [start, start.midpoint(end), end].map(|turn| format_points(&[annulus.point_from_turn(turn, radius)]));
    let arc = format!("A{radius:.2},{radius:.2} 0 0 1");
    writeln!(
        svg,
        r#"<path d="M{first} {arc} {middle} {arc} {last}" fill="none" stroke="{}" stroke-width="{:.1}"/>"#,
        color.to_css(),
        annulus.outer - annulus.inner
    )
}
