//! The URL fragment: `#s=PAYLOAD&page=…&lesson=…&slide=…&seed=…&nodes=…&margin=…&controls=…&lang=…&theme=…`.
//! Every part is optional.

use crate::figure::Theme;
use crate::i18n::number::format_decimal;
use crate::i18n::{Locale, truncate_middle};
use crate::scenario::limits;
use crate::{Result, error};
use std::ops::RangeInclusive;
use std::rc::Rc;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    #[default]
    Playground,
    Lessons,
    Balance,
    Traffic,
    #[strum(serialize = "keys")]
    Plan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Controls {
    #[default]
    Basic,
    Full,
    None,
}

/// Settings from the URL or the header's buttons, which take precedence over the element's attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrides {
    pub controls: Option<Controls>,
    pub locale: Option<Locale>,
    pub theme: Option<Theme>,
}

/// The inputs of "How many virtual nodes do I need?".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BalanceQuestion {
    /// That many equal nodes, in place of the figure's own.
    pub node_count: Option<u32>,
    /// How far above its fair share the busiest node may be.
    pub margin_percent: f64,
}

impl BalanceQuestion {
    pub const NODE_COUNTS: RangeInclusive<u32> = 2..=limits::NODES.max as u32;
    pub const MARGINS: RangeInclusive<f64> = 0.1..=1000.0;
}

impl Default for BalanceQuestion {
    fn default() -> Self {
        Self { node_count: None, margin_percent: 10.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub payload: Option<String>,
    pub page: Page,
    /// A built-in lesson's id, or a lesson's payload.
    pub lesson_id: Option<Rc<str>>,
    pub slide_index: usize,
    pub seed: Option<u32>,
    pub balance: BalanceQuestion,
    pub overrides: Overrides,
}

fn get_part<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = fragment.trim_start_matches('#').split('&').map(|part| part.split_once('=').unwrap_or((part, "")));
    parts.find(|(key, _)| *key == name).map(|(_, value)| value)
}

impl Overrides {
    pub fn parse(fragment: &str) -> Self {
        Self {
            controls: get_part(fragment, "controls").and_then(|name| name.parse().ok()),
            locale: get_part(fragment, "lang").map(Locale::from_tag),
            theme: get_part(fragment, "theme").and_then(|name| name.parse().ok()),
        }
    }
}

impl Route {
    pub fn parse(fragment: &str) -> Result<Self> {
        let get = |name| get_part(fragment, name);
        let lesson_id = get("lesson").map(Rc::from);
        let page = match get("page") {
            Some(name) => name.parse().map_err(|_| error!("state-unknown-page", page = truncate_middle(name, 40)))?,
            None if lesson_id.is_some() => Page::Lessons,
            None => Page::Playground,
        };
        let node_count = get("nodes").and_then(|text| text.parse().ok());
        let margin_percent = get("margin").and_then(|text| text.parse().ok());
        let balance = BalanceQuestion {
            node_count: node_count.filter(|count| BalanceQuestion::NODE_COUNTS.contains(count)),
            margin_percent: margin_percent
                .filter(|margin| BalanceQuestion::MARGINS.contains(margin))
                .unwrap_or(BalanceQuestion::default().margin_percent),
        };
        let lesson_id = lesson_id.filter(|_| page == Page::Lessons);
        Ok(Self {
            payload: get("s").map(str::to_owned),
            page,
            lesson_id,
            slide_index: get("slide").and_then(|text| text.parse::<usize>().ok()).unwrap_or(1).saturating_sub(1),
            seed: get("seed").and_then(|text| text.parse().ok()),
            balance,
            overrides: Overrides::parse(fragment),
        })
    }

    pub fn to_fragment(&self) -> String {
        let default_question = BalanceQuestion::default();
        let balance = if self.page == Page::Balance { self.balance } else { default_question };
        let has_margin = balance.margin_percent != default_question.margin_percent;
        let parts = [
            ("s", self.payload.clone()),
            ("page", (self.page != Page::Playground && self.lesson_id.is_none()).then(|| self.page.to_string())),
            ("lesson", self.lesson_id.as_deref().map(str::to_owned)),
            (
                "slide",
                self.lesson_id.as_ref().filter(|_| self.slide_index > 0).map(|_| (self.slide_index + 1).to_string()),
            ),
            ("seed", self.lesson_id.as_ref().and(self.seed).map(|seed| seed.to_string())),
            ("nodes", balance.node_count.map(|count| count.to_string())),
            ("margin", has_margin.then(|| format_decimal(balance.margin_percent, 3))),
            ("controls", self.overrides.controls.map(|controls| controls.to_string())),
            ("lang", self.overrides.locale.map(|locale| locale.tag().to_owned())),
            ("theme", self.overrides.theme.map(|theme| theme.to_string())),
        ];
        let parts: Vec<_> = parts.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
        format!("#{}", parts.join("&"))
    }
}
