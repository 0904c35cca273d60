//! The style sheet. It is adopted, since a strict content security policy blocks `<style>` and `style=`.

use crate::figure::Theme;
use crate::scenario::NodeId;
use js_sys::Array;
use std::cell::OnceCell;
use strum::VariantArray;
use wasm_bindgen::JsValue;
use web_sys::{CssStyleSheet, ShadowRoot};

const SHEETS: [&str; 7] = [
    include_str!("../style/base.css"),
    include_str!("../style/figure.css"),
    include_str!("../style/playground.css"),
    include_str!("../style/panels.css"),
    include_str!("../style/lessons.css"),
    include_str!("../style/pages.css"),
    include_str!("../style/traffic.css"),
];

/// The class that sets `--node` to a node's color.
pub fn get_node_class(id: NodeId) -> String {
    format!("n{}", id.0.checked_sub(1).map_or(0, |index| index % Theme::NODE_COLOR_COUNT + 1))
}

/// Includes the figure layer's colors, so that the page and the canvas share one palette.
pub fn build_style_sheet() -> String {
    let mut css = SHEETS.concat();
    for theme in Theme::VARIANTS {
        let variables = [
            ("background", theme.background()),
            ("card", theme.card()),
            ("foreground", theme.foreground()),
            ("muted", theme.muted()),
            ("neutral", theme.neutral()),
            ("border", theme.border()),
            ("danger", theme.danger()),
        ];
        css.extend(variables.map(|(name, color)| format!(".{theme}{{--{name}:{}}}", color.to_css())));
        css.extend(
            (0..=Theme::NODE_COLOR_COUNT)
                .map(|id| format!(".{theme} .n{id}{{--node:{}}}", theme.node(NodeId(id)).to_css())),
        );
    }
    css
}

pub fn adopt_style_sheet(root: &ShadowRoot) -> Result<(), JsValue> {
    thread_local! {
        static SHEET: OnceCell<Result<CssStyleSheet, JsValue>> = const { OnceCell::new() };
    }
    let create_sheet = || {
        let sheet = CssStyleSheet::new()?;
        sheet.replace_sync(&build_style_sheet()).map(|()| sheet)
    };
    root.set_adopted_style_sheets(&Array::of1(&SHEET.with(|sheet| sheet.get_or_init(create_sheet).clone())?.into()));
    Ok(())
}
