use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, Node, ShadowRoot};

/// The focused element in the shadow root of `host`.
pub fn get_active_element(host: &Element) -> Option<Element> {
    host.shadow_root()?.active_element()
}

/// The focused element in the shadow root that contains `node`.
pub fn get_active_element_near(node: &Node) -> Option<HtmlElement> {
    node.get_root_node().dyn_into::<ShadowRoot>().ok()?.active_element()?.dyn_into().ok()
}

pub fn focus_content(host: &Element) {
    if let Some(content) = host.shadow_root().and_then(|root| root.query_selector(".content").ok()?) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        content.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
    }
}

/// Scrolls a standalone page to its start. In an embed it scrolls only if the element's top is above the window.
pub fn scroll_to_top(element: &Element, is_standalone: bool) {
    if is_standalone {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
    } else if element.get_bounding_client_rect().top() < 0.0 {
        element.scroll_into_view();
    }
}
