//! The link and the snippets.

use crate::figure::Figure;
use crate::i18n::markup::escape_xml;
use crate::jobs::{ASSET_DIRECTORY, Request};
use crate::state::share::{SharedFigure, format_element_snippet, format_picture};
use crate::state::{Action, Draft};
use crate::ui::components::{AsyncButton, Checkbox, Task, TextInput, use_copy_button};
use crate::ui::platform::assets::fetch_runtime_files;
use crate::ui::platform::files::save_blob;
use crate::ui::platform::site_url::{SiteUrls, parse_public_directory};
use crate::ui::store::{use_app_state, use_environment, use_locale, use_store};
use crate::ui::worker::run_in_worker;
use crate::{Result, t};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SnippetsProps {
    pub shared: SharedFigure,
    /// Of the iframe.
    pub height: u32,
    /// What the element's picture would show.
    pub figure: Option<Figure>,
}

#[component]
pub fn Snippets(SnippetsProps { shared, height, figure }: &SnippetsProps) -> Html {
    let (store, state, environment) = (use_store(), use_app_state(), use_environment());
    let (follows_page, has_picture) = (use_state(|| false), use_state(|| false));
    let picture = use_memo(figure.clone().filter(|_| *has_picture), |figure| figure.as_ref().map(format_picture));
    let (locale, Some(own)) = (environment.locale, SiteUrls::read(environment.is_standalone)) else {
        return Html::default();
    };
    let site_url = state.get_draft(Draft::SiteUrl).cloned().unwrap_or_default();
    let typed_directory = parse_public_directory(&site_url);
    let (page, directory) = match own.is_local {
        true => (typed_directory.clone().ok(), typed_directory.clone().ok()),
        false => (Some(own.page.clone()), Some(own.directory)),
    };
    let appearance = (!*follows_page).then_some((locale, environment.theme));
    let picture = picture.as_deref().unwrap_or_default();
    // A page that is opened from disk can't load a module beside it, so only the children can say why.
    let server_notice = format!("{picture}<p>{}</p>", escape_xml(&t!(locale, "ui-share-server-notice")));
    let create_setter = |flag: &UseStateHandle<bool>| {
        let setter = flag.setter();
        Callback::from(move |value| setter.set(value))
    };
    html! {
        <>
            if own.is_local {
                <TextInput
                    label={t!(locale, "ui-share-site-url")}
                    placeholder="https://name.github.io/ringscope/"
                    value={site_url.clone()}
                    oninput={store.callback(|text| Action::SetDraft(Draft::SiteUrl, Some(text)))}
                />
                <p class="muted" role="status">
                    { match typed_directory {
                        Err(error) if !site_url.is_empty() => error.localize(locale),
                        _ => t!(locale, "ui-share-local-site"),
                    } }
                </p>
            }
            if let Some(text) = shared.format_link(page.as_ref().unwrap_or(&own.page)) {
                <Snippet
                    label={if page.is_some() { t!(locale, "ui-share-link") } else { t!(locale, "ui-share-local-link") }}
                    href={shared.format_link(&own.page)}
                    {text}
                />
            } else {
                <p>{ t!(locale, "ui-share-too-large") }</p>
            }
            if let Some(directory) = directory {
                <Snippet label={t!(locale, "ui-share-element")} text={format_element_snippet(&directory, &shared.format_element(appearance, picture))} />
            }
            if let Some(text) = page.and_then(|page| shared.format_iframe_snippet(&page, appearance, *height)) {
                <Snippet label={t!(locale, "ui-share-iframe")} {text} />
            }
            if own.is_local {
                <Snippet
                    label={t!(locale, "ui-share-own-files")}
                    text={format_element_snippet(&format!("./{ASSET_DIRECTORY}"), &shared.format_element(appearance, &server_notice))}
                />
                <div class="row wrap">
                    <AsyncButton create_task={|()| Box::pin(download_runtime_files()) as Task}>{ t!(locale, "ui-download-files") }</AsyncButton>
                    <p class="muted">{ t!(locale, "ui-download-files-help") }</p>
                </div>
            }
            <div>
                <Checkbox label={t!(locale, "ui-share-follow-page")} checked={*follows_page} onchange={create_setter(&follows_page)} />
                if figure.is_some() {
                    <Checkbox label={t!(locale, "ui-share-picture")} checked={*has_picture} onchange={create_setter(&has_picture)} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SnippetProps {
    label: AttrValue,
    text: AttrValue,
    /// Opens in a new tab.
    #[prop_or_default]
    href: Option<AttrValue>,
}

#[component]
fn Snippet(SnippetProps { label, text, href }: &SnippetProps) -> Html {
    let locale = use_locale();
    let (copy_button, status) = use_copy_button(label, text);
    html! {
        <div class="snippet">
            <div class="row"><b>{ label }</b><p class="muted" role="status">{ status }</p></div>
            <div class="row">
                <textarea
                    readonly=true
                    rows={if href.is_some() { "1" } else { "2" }}
                    aria-label={label}
                    value={text}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select()}
                />
                { copy_button }
                if let Some(href) = href {
                    <a class="button" target="_blank" {href}>{ t!(locale, "ui-open-link") }</a>
                }
            </div>
        </div>
    }
}

async fn download_runtime_files() -> Result<()> {
    let completion = run_in_worker(&Request::CreateArchive(fetch_runtime_files().await?)).await;
    completion.result?;
    completion.output.inspect(|archive| save_blob("ringscope.zip", archive));
    Ok(())
}
