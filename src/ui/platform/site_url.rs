//! The URLs that links and snippets point at.

use super::assets::get_module_url;
use crate::{Result, error};
use gloo::utils::window;
use web_sys::Url;

/// Where this copy of the app is served.
pub struct SiteUrls {
    pub page: String,
    /// The directory of `ringscope.js`.
    pub directory: String,
    /// Other readers can't reach it.
    pub is_local: bool,
}

fn is_local(url: &Url) -> bool {
    let host = url.hostname();
    let is_loopback = ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.ends_with(".localhost")
        || host.starts_with("127.");
    is_loopback || !url.protocol().starts_with("http")
}

impl SiteUrls {
    pub fn read(is_standalone: bool) -> Option<Self> {
        let module_url = get_module_url();
        let page = match is_standalone {
            true => Url::new(&window().location().href().ok()?),
            false => Url::new_with_base("index.html", &module_url),
        };
        let page = page.ok()?;
        page.set_hash("");
        Some(Self {
            page: page.href(),
            directory: Url::new_with_base(".", &module_url).ok()?.href(),
            is_local: is_local(&page),
        })
    }
}

/// The directory of a public site, from a URL that may lack its scheme or end in a file name.
pub fn parse_public_directory(text: &str) -> Result<String> {
    let text = text.trim();
    let url = Url::new(&if text.contains("://") { text.to_owned() } else { format!("https://{text}") }).ok();
    let url = url.filter(|url| !is_local(url) && !text.contains(' ')).ok_or_else(|| error!("ui-share-not-public"))?;
    let path = url.pathname();
    let without_file = path.rsplit_once('/').filter(|(_, file)| file.ends_with(".html") || file.ends_with(".js"));
    let directory = without_file.map_or(&*path, |(directory, _)| directory);
    Ok(format!("{}{}/", url.origin(), directory.trim_end_matches('/')))
}
