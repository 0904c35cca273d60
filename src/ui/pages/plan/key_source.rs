//! The card where keys are loaded.

use super::file_format::{FileFormatEditor, format_delimiter, format_file_name};
use super::key_type::{KeyTypeButtons, KeyTypeQuestion};
use crate::analysis::Measure;
use crate::error::ErrorKind;
use crate::i18n::Locale;
use crate::import::key_file::{Delimiter, FormatOverrides, Question};
use crate::import::size::SizeFormat;
use crate::state::share::Consent;
use crate::state::{Action, Draft, JobKind, KeyFile, KeyImport, KeyImportSettings};
use crate::t;
use crate::ui::components::{Button, FileButton, Progress, TextArea};
use crate::ui::platform::files::{create_blob, register_file};
use crate::ui::store::{use_app_state, use_locale, use_store};
use std::rc::Rc;
use strum::VariantArray;
use web_sys::File;
use yew::prelude::*;

#[component]
pub fn KeySourceCard() -> Html {
    let (store, state, locale) = (use_store(), use_app_state(), use_locale());
    let is_pasting = use_state(|| false);
    let pasted_text = state.get_draft(Draft::PastedKeys).cloned().unwrap_or_default();
    let on_select =
        store.callback(|file: File| Action::ImportKeys { file_name: file.name(), file_id: register_file(file.into()) });
    let on_use_pasted = {
        let text = pasted_text.clone();
        store.callback(move |_| Action::ImportKeys {
            file_name: String::new(),
            file_id: register_file(create_blob(text.as_bytes(), "")),
        })
    };
    let toggle_pasting = {
        let is_pasting = is_pasting.clone();
        Callback::from(move |_| is_pasting.set(!*is_pasting))
    };
    let key_file = state.result.as_ref().and_then(|result| result.input.key_file.clone());
    html! {
        <div class="card stack">
            <h3 class="title">{ t!(locale, "ui-keys-source") }</h3>
            <div class="drop-area row wrap">
                <FileButton label={t!(locale, "ui-key-file")} onselect={on_select} />
                <Button class="outline" expanded={*is_pasting} onclick={toggle_pasting}>{ t!(locale, "ui-paste-keys") }</Button>
                <p>{ t!(locale, "ui-drop-help") }</p>
            </div>
            if *is_pasting {
                <TextArea
                    label={t!(locale, "ui-pasted-keys")}
                    rows=5
                    value={pasted_text}
                    oninput={store.callback(|text| Action::SetDraft(Draft::PastedKeys, Some(text)))}
                />
                <div class="row"><Button class="primary" onclick={on_use_pasted}>{ t!(locale, "ui-use-pasted-keys") }</Button></div>
            }
            <Progress kind={JobKind::KeyImport} progress={state.get_progress(JobKind::KeyImport)} />
            if let Some(import) = state.key_import.clone().filter(|_| state.is_key_import_unused()) {
                <ImportErrorNotice {import} />
            }
            if let Some(file) = &key_file {
                <p role="status"><b>{ format_load_summary(locale, file) }</b></p>
            } else if let Some(result) = state.result.as_ref().filter(|result| result.analysis.measure != Measure::HashSpace) {
                <p class="muted" role="status">{ t!(locale, "ui-keys-of-figure", count = result.analysis.key_count) }</p>
            }
            if let Some((figure, question)) = state.figure().zip(state.result.as_ref().and_then(KeyTypeQuestion::new)) {
                <KeyTypeButtons {figure} {question} />
            }
            if let Some(import) = state.key_import.clone() {
                <FileFormatEditor {import} />
            }
            if key_file.is_some_and(|file| file.keys.shareable_keys.is_some()) {
                <p class="muted small">
                    { t!(locale, "ui-keys-privacy") }
                    <Button class="link" action={Action::Disclose(Consent::Keys)}>{ t!(locale, "ui-disclose-keys") }</Button>
                </p>
            }
        </div>
    }
}

fn format_load_summary(locale: Locale, file: &KeyFile) -> String {
    let (summary, name) = (file.keys.summary, format_file_name(locale, &file.name));
    let describe = |count: u64, format: fn(Locale, u64) -> String| (count > 0).then(|| format(locale, count));
    let sentences = [
        Some(t!(locale, "ui-keys-loaded", name = name, rows = summary.row_count, keys = summary.key_count)),
        describe(summary.duplicate_count, |locale, count| t!(locale, "ui-keys-duplicates", count = count)),
        describe(summary.empty_row_count, |locale, count| t!(locale, "ui-keys-empty-rows", count = count)),
        describe(summary.keyless_row_count, |locale, count| t!(locale, "ui-keys-keyless-rows", count = count)),
        describe(summary.malformed_row_count, |locale, count| t!(locale, "ui-keys-malformed-rows", count = count)),
        describe(summary.repeated_header_count, |locale, count| t!(locale, "ui-keys-repeated-headers", count = count)),
        describe(summary.byte_order_mark_count, |locale, count| t!(locale, "ui-keys-byte-order-marks", count = count)),
        describe(summary.blank_size_count, |locale, count| t!(locale, "ui-keys-blank-sizes", count = count)),
    ];
    locale.join_sentences(&sentences.into_iter().flatten().collect::<Vec<_>>())
}

#[derive(PartialEq, Properties)]
struct ImportErrorNoticeProps {
    import: Rc<KeyImport>,
}

/// Why the last file is not in use, with buttons that read it again in another way.
#[component]
fn ImportErrorNotice(ImportErrorNoticeProps { import }: &ImportErrorNoticeProps) -> Html {
    let (locale, settings) = (use_locale(), import.settings);
    let question = import.preview.as_ref().and_then(|preview| preview.preview.question.as_ref());
    let with_delimiter =
        |delimiter: Delimiter| (format_delimiter(locale, delimiter), settings.with_delimiter(delimiter));
    let with_overrides =
        |label: String, overrides: FormatOverrides| (label, KeyImportSettings { overrides, ..settings });
    let with_size_format = |label: String, size_format: SizeFormat| {
        with_overrides(label, FormatOverrides { size_format, ..settings.overrides })
    };
    let size_format = settings.overrides.size_format;
    let retries: Vec<(String, KeyImportSettings)> = match import.error.as_ref().map(|error| error.kind()) {
        None if let Some(Question::Delimiter(_)) = question => {
            let is_offered = |delimiter: &Delimiter| *delimiter == Delimiter::None || delimiter.to_byte().is_some();
            Delimiter::VARIANTS.iter().copied().filter(is_offered).map(with_delimiter).collect()
        }
        None if let Some(Question::Header(_)) = question => {
            [(t!(locale, "ui-is-header"), true), (t!(locale, "ui-is-key"), false)]
                .map(|(label, has_header)| {
                    with_overrides(label, FormatOverrides { has_header: Some(has_header), ..settings.overrides })
                })
                .into()
        }
        Some(ErrorKind::AmbiguousSeparator) => {
            [(t!(locale, "ui-decimal-point"), '.'), (t!(locale, "ui-decimal-comma"), ',')]
                .map(|(label, separator)| {
                    with_size_format(label, SizeFormat { decimal_separator: Some(separator), ..size_format })
                })
                .into()
        }
        Some(ErrorKind::AmbiguousUnit) => [1000, 1024]
            .map(|bytes| {
                with_size_format(
                    t!(locale, "ui-kilobyte", bytes = bytes),
                    SizeFormat { kilobyte: Some(bytes), ..size_format },
                )
            })
            .into(),
        Some(ErrorKind::UnclosedQuote | ErrorKind::StrayQuote) => vec![
            with_overrides(
                t!(locale, "ui-literal-quotes"),
                FormatOverrides { has_literal_quotes: true, ..settings.overrides },
            ),
            with_delimiter(Delimiter::None),
        ],
        Some(ErrorKind::MalformedRow) => {
            vec![with_overrides(
                t!(locale, "ui-skip-malformed-rows"),
                FormatOverrides { skip_malformed_rows: true, ..settings.overrides },
            )]
        }
        Some(ErrorKind::Encoding) if settings.encoding.is_none() => {
            vec![(t!(locale, "ui-read-as-gbk"), KeyImportSettings { encoding: Some("GBK"), ..settings })]
        }
        Some(
            ErrorKind::Encoding
            | ErrorKind::BinaryFile
            | ErrorKind::EmptyFile
            | ErrorKind::NotKeyList
            | ErrorKind::LimitExceeded,
        ) => Vec::new(),
        _ => vec![(t!(locale, "ui-load-file-again", name = format_file_name(locale, &import.file_name)), settings)],
    };
    html! {
        <div class="stack">
            if let Some(reason) = import.error.as_ref().map(|error| error.message()).or(question.map(Question::message)) {
                <p class="error" role="alert">
                    { t!(locale, "ui-keys-not-loaded", name = format_file_name(locale, &import.file_name), reason = reason.get(locale)) }
                </p>
            }
            <div class="row wrap">
                for (label, settings) in retries {
                    <Button class="outline" action={Action::ReimportKeys(settings)}>{ label }</Button>
                }
            </div>
        </div>
    }
}
