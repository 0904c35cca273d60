//! Paints a scene on a canvas.

use super::files::save_blob;
use crate::figure::{Align, Color, Font, Raster, Scene, Shape, Vec2};
use js_sys::{Array, JSON};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas};

thread_local! {
    static RASTER: RefCell<Raster> = RefCell::default();
}

fn get_pixel_size(scene: &Scene, ratio: f32) -> [u32; 2] {
    [scene.area.width, scene.area.height].map(|length| ((length * ratio).round() as u32).max(1))
}

/// `ratio` is the number of device pixels per scene pixel.
pub fn paint(canvas: &HtmlCanvasElement, scene: &Scene, ratio: f32) -> Result<(), JsValue> {
    let [width, height] = get_pixel_size(scene, ratio);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    // The browser copies an opaque canvas to the screen, and has to blend any other.
    let opaque = JSON::parse(r#"{"alpha":false}"#)?;
    let context = canvas.get_context_with_context_options("2d", &opaque)?.ok_or(JsValue::NULL)?;
    paint_context(context.unchecked_ref(), scene, ratio)
}

/// Returns RGBA pixels. It needs no document, so it works in a worker.
pub fn render_pixels(scene: &Scene, ratio: f32) -> Result<Vec<u8>, JsValue> {
    let [width, height] = get_pixel_size(scene, ratio);
    // Subpixel text would fill a palette with color fringes, and only an opaque canvas has it.
    let options = JSON::parse(r#"{"willReadFrequently":true}"#)?;
    let context = OffscreenCanvas::new(width, height)?.get_context_with_context_options("2d", &options)?;
    // An offscreen context has the same drawing methods.
    let context: CanvasRenderingContext2d = context.ok_or(JsValue::NULL)?.unchecked_into();
    paint_context(&context, scene, ratio)?;
    Ok(context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0)
}

fn paint_context(context: &CanvasRenderingContext2d, scene: &Scene, ratio: f32) -> Result<(), JsValue> {
    let [width, height] = get_pixel_size(scene, ratio);
    RASTER.with_borrow_mut(|raster| {
        let pixels = raster.paint(scene, width as usize, height as usize, ratio);
        context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels), width)?, 0.0, 0.0)
    })?;
    context.set_transform(ratio.into(), 0.0, 0.0, ratio.into(), 0.0, 0.0)?;
    context.set_text_baseline("middle");
    context.set_line_join("round");
    let trace_path = |points: &[Vec2]| {
        context.begin_path();
        points.iter().for_each(|point| context.line_to(point.x.into(), point.y.into()));
    };
    // Each string is decoded and parsed by the browser, so a value that is already set is skipped.
    let (mut current_font, mut current_align, mut current_fill) = (None, None, None);
    let mut set_fill = |color: Color| {
        if current_fill.replace(color) != Some(color) {
            context.set_fill_style_str(&color.to_css());
        }
    };
    for shape in &scene.shapes {
        match shape {
            Shape::Band(..) | Shape::Dots(_) | Shape::Bar(..) => {}
            Shape::RoundedRect(rect, radius, color) => {
                let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(f64::from);
                set_fill(*color);
                if *radius > 0.0 {
                    context.begin_path();
                    context.round_rect_with_f64(x, y, width, height, (*radius).into())?;
                    context.fill();
                } else {
                    context.fill_rect(x, y, width, height);
                }
            }
            Shape::Polygon(points, color) => {
                trace_path(points);
                set_fill(*color);
                context.fill();
            }
            Shape::Line { points, color, width, dashed } => {
                trace_path(points);
                context.set_stroke_style_str(&color.to_css());
                context.set_line_width((*width).into());
                let dashes = if *dashed { Array::of1(&3.into()) } else { Array::new() };
                context.set_line_dash(&dashes)?;
                context.stroke();
            }
            Shape::Text(text) => {
                let Font { size, bold, color } = text.font;
                if current_font.replace((size, bold)) != Some((size, bold)) {
                    context.set_font(&format!("{} {}px {}", if bold { 600 } else { 400 }, size as u32, Font::FAMILY));
                }
                if current_align.replace(text.align) != Some(text.align) {
                    context.set_text_align(match text.align {
                        Align::Left => "left",
                        Align::Center => "center",
                        Align::Right => "right",
                    });
                }
                set_fill(color);
                context.fill_text_with_max_width(
                    &text.text,
                    text.at.x.into(),
                    text.at.y.into(),
                    text.font.width(&text.text).into(),
                )?;
            }
        }
    }
    Ok(())
}

/// `pixel_ratio` scales the scene to the image.
pub fn save_png(file_name: String, scene: &Scene, pixel_ratio: f32) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas")?.unchecked_into();
    paint(&canvas, scene, pixel_ratio)?;
    canvas.to_blob(Closure::once_into_js(move |blob: Blob| save_blob(&file_name, &blob)).unchecked_ref())
}
