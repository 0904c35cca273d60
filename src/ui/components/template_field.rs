//! Fields for an author's text.

use super::button::Button;
use super::fields::Select;
use crate::i18n::Locale;
use crate::scenario::{LocalizedText, Translations};
use crate::t;
use crate::ui::store::use_locale;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TemplateFieldProps {
    pub label: AttrValue,
    pub text: LocalizedText,
    pub oninput: Callback<LocalizedText>,
    /// Placeholders that can be inserted, each with its description.
    #[prop_or_default]
    pub suggestions: Vec<(String, String)>,
    #[prop_or(1)]
    pub rows: usize,
}

/// A text in one language, or in each.
#[component]
pub fn TemplateField(TemplateFieldProps { label, text, oninput, suggestions, rows }: &TemplateFieldProps) -> Html {
    let locale = use_locale();
    // Switching to one language and back restores the other.
    let last_translations = use_mut_ref(Translations::default);
    let create_area = |label: String, value: &str, oninput: Callback<String>| html!(<TemplateArea {label} value={value.to_owned()} {oninput} suggestions={suggestions.clone()} rows={*rows} />);
    let (areas, toggle_label, toggled) = match text {
        LocalizedText::Same(value) => {
            let previous = last_translations.borrow().clone();
            let translations = match locale {
                _ if LocalizedText::Translated(previous.clone()).get(locale) == &**value => previous,
                Locale::En => Translations { en: value.clone(), ..Translations::default() },
                Locale::Zh => Translations { zh: value.clone(), ..Translations::default() },
            };
            let area = create_area(label.to_string(), value, oninput.reform(|text: String| text.as_str().into()));
            (vec![area], t!(locale, "editor-translate"), LocalizedText::Translated(translations))
        }
        LocalizedText::Translated(translations) => {
            last_translations.replace(translations.clone());
            let areas = [(Locale::En, &translations.en), (Locale::Zh, &translations.zh)].map(|(language, value)| {
                let translations = translations.clone();
                let update = move |text: String| {
                    LocalizedText::Translated(match language {
                        Locale::En => Translations { en: text.into(), ..translations.clone() },
                        Locale::Zh => Translations { zh: text.into(), ..translations.clone() },
                    })
                };
                create_area(format!("{label} ({})", t!(language, "ui-language")), value, oninput.reform(update))
            });
            (areas.into(), t!(locale, "editor-one-language"), text.get(locale).into())
        }
    };
    html! {
        <div class="template-field">
            { for areas }
            <Button class="link" onclick={oninput.reform(move |_| toggled.clone())}>{ toggle_label }</Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TemplateAreaProps {
    label: AttrValue,
    value: AttrValue,
    oninput: Callback<String>,
    suggestions: Vec<(String, String)>,
    rows: usize,
}

#[component]
fn TemplateArea(TemplateAreaProps { label, value, oninput, suggestions, rows }: &TemplateAreaProps) -> Html {
    let (locale, area_ref) = (use_locale(), use_node_ref());
    let insert = {
        let (area_ref, suggestions, oninput) = (area_ref.clone(), suggestions.clone(), oninput.clone());
        move |index: usize| {
            let (area, (placeholder, _)) =
                (area_ref.cast::<HtmlTextAreaElement>()?, suggestions.get(index.checked_sub(1)?)?);
            let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
            area.set_range_text_with_start_and_end_and_mode(placeholder, start, end, "end").ok()?;
            oninput.emit(area.value());
            area.focus().ok()
        }
    };
    let descriptions = suggestions.iter().map(|(_, description)| description.clone());
    let options: Vec<_> = [t!(locale, "editor-insert-number")].into_iter().chain(descriptions).collect();
    html! {
        <div class="template-area">
            <label>
                <span class="muted">{ label }</span>
                <textarea
                    ref={area_ref}
                    rows={rows.to_string()}
                    {value}
                    oninput={oninput.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())}
                />
            </label>
            if !suggestions.is_empty() {
                <Select label={t!(locale, "editor-insert-into", label = label.as_str())} hides_label=true {options} selected_index=0 onchange={move |index| _ = insert(index)} />
            }
        </div>
    }
}
