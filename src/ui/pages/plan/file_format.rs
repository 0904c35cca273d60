//! A key file's first rows, and the controls that change how it is read.

use crate::i18n::{Locale, format_name};
use crate::import::key_file::{Delimiter, Measure, Preview};
use crate::state::parse::parse_integer;
use crate::state::{Action, KeyImport, KeyImportSettings};
use crate::t;
use crate::ui::components::{Checkbox, Select, Table, TextField};
use crate::ui::store::{Store, use_locale, use_store};
use std::rc::Rc;
use strum::VariantArray;
use yew::prelude::*;

/// Labels of the Encoding Standard. Its GBK also decodes GB 2312 and GB 18030.
const ENCODINGS: [&str; 8] = ["UTF-8", "GBK", "Big5", "Shift_JIS", "EUC-KR", "Windows-1252", "UTF-16LE", "UTF-16BE"];

pub fn format_file_name(locale: Locale, name: &str) -> String {
    if name.is_empty() { t!(locale, "ui-pasted-keys") } else { format_name(name, 60) }
}

pub fn format_delimiter(locale: Locale, delimiter: Delimiter) -> String {
    match delimiter {
        Delimiter::None => t!(locale, "ui-delimiter-none"),
        Delimiter::Comma => t!(locale, "ui-delimiter-comma"),
        Delimiter::Semicolon => t!(locale, "ui-delimiter-semicolon"),
        Delimiter::Tab => t!(locale, "ui-delimiter-tab"),
        Delimiter::Bar => t!(locale, "ui-delimiter-bar"),
        Delimiter::RedisListing => "redis-cli KEYS".to_owned(),
        Delimiter::Metadump => "lru_crawler metadump".to_owned(),
        Delimiter::SqlTable => "psql, mysql, cqlsh".to_owned(),
    }
}

fn create_reimport_callback<T>(
    store: &Store,
    settings: KeyImportSettings,
    update: impl Fn(&mut KeyImportSettings, T) + 'static,
) -> Callback<T> {
    store.callback(move |input| {
        let mut settings = settings;
        update(&mut settings, input);
        Action::ReimportKeys(settings)
    })
}

#[derive(PartialEq, Properties)]
pub struct FileFormatProps {
    pub import: Rc<KeyImport>,
}

#[component]
pub fn FileFormatEditor(FileFormatProps { import }: &FileFormatProps) -> Html {
    let (store, locale, settings) = (use_store(), use_locale(), import.settings);
    let encoding = import.preview.as_ref().map(|preview| preview.encoding.as_str()).or(settings.encoding);
    let preview = import.preview.as_ref().map(|preview| &preview.preview);
    html! {
        <div class="stack file-format">
            if let Some(preview) = preview {
                <ul class="notes">
                    for warning in &preview.warnings {
                        <li>{ warning.get(locale).to_owned() }</li>
                    }
                </ul>
                { render_rows(locale, preview, &import.file_name) }
            }
            <div class="fields">
                if let Some(preview) = preview {
                    { render_format_fields(&store, locale, import, preview) }
                }
                if !import.file_name.is_empty() {
                    <Select
                        label={t!(locale, "ui-encoding")}
                        options={ENCODINGS.map(str::to_owned).to_vec()}
                        selected_index={ENCODINGS.iter().position(|label| Some(*label) == encoding).unwrap_or(0)}
                        onchange={create_reimport_callback(&store, settings, |settings, index: usize| settings.encoding = Some(ENCODINGS[index]))}
                    />
                }
            </div>
        </div>
    }
}

fn get_column_names(locale: Locale, preview: &Preview) -> Vec<String> {
    let column_count = preview.rows.first().map_or(preview.header.len(), Vec::len).max(1);
    let get_name = |column: usize| preview.header.get(column).filter(|name| !name.is_empty()).cloned();
    (0..column_count)
        .map(|column| get_name(column).unwrap_or_else(|| t!(locale, "ui-column-number", number = column + 1)))
        .collect()
}

fn render_rows(locale: Locale, preview: &Preview, file_name: &str) -> Html {
    let render_cell = |(column, cell): (usize, &String)| match column {
        _ if column == preview.format.key_column => html!(<b class="verbatim">{ cell }</b>),
        _ => {
            html!(<span class={classes!("verbatim", (preview.format.measure != Measure::Column(column)).then_some("muted"))}>{ cell }</span>)
        }
    };
    let rows: Vec<_> = preview.rows.iter().map(|row| row.iter().enumerate().map(render_cell).collect()).collect();
    let (caption, columns) =
        (t!(locale, "ui-file-preview", name = format_file_name(locale, file_name)), get_column_names(locale, preview));
    html!(<Table {caption} text_column_count={columns.len()} {columns} {rows} />)
}

fn render_format_fields(store: &Store, locale: Locale, import: &KeyImport, preview: &Preview) -> Html {
    let (format, settings, column_names) = (preview.format, import.settings, get_column_names(locale, preview));
    let is_table = format.delimiter != Delimiter::None;
    let mut measures =
        vec![(Measure::None, t!(locale, "ui-measure-none")), (Measure::Rows, t!(locale, "ui-measure-rows"))];
    measures.extend((0..).map(Measure::Column).zip(column_names.clone()).filter(|_| is_table));
    let (measures, measure_names): (Vec<_>, Vec<_>) = measures.into_iter().unzip();
    let measure_index = measures.iter().position(|&measure| measure == format.measure).unwrap_or(0);
    let set_measure = create_reimport_callback(store, settings, move |settings, index: usize| {
        (settings.overrides.measure, settings.is_traffic) = (Some(measures[index]), None);
    });
    let set_title_lines = store.text_callback(move |text| {
        let mut settings = settings;
        settings.overrides.title_lines = Some(parse_integer(text)?.into());
        Ok(Action::ReimportKeys(settings))
    });
    html! {
        <>
            if is_table {
                <Select
                    label={t!(locale, "ui-key-column-select")}
                    options={column_names}
                    selected_index={format.key_column}
                    onchange={create_reimport_callback(store, settings, |settings, column| settings.overrides.key_column = Some(column))}
                />
            }
            <Select label={t!(locale, "ui-measure")} options={measure_names} selected_index={measure_index} onchange={set_measure} />
            if let Measure::Column(_) = format.measure {
                <Select
                    label={t!(locale, "ui-measure-unit")}
                    options={vec![t!(locale, "ui-bytes"), t!(locale, "ui-traffic")]}
                    selected_index={usize::from(import.is_traffic())}
                    onchange={create_reimport_callback(store, settings, |settings, index: usize| settings.is_traffic = Some(index == 1))}
                />
            }
            <Select
                label={t!(locale, "ui-delimiter")}
                options={Delimiter::VARIANTS.iter().map(|&delimiter| format_delimiter(locale, delimiter)).collect::<Vec<_>>()}
                selected_index={format.delimiter as usize}
                onchange={store.callback(move |index: usize| Action::ReimportKeys(settings.with_delimiter(Delimiter::VARIANTS[index])))}
            />
            <TextField label={t!(locale, "ui-title-lines")} numeric=true value={format.title_lines.to_string()} onsubmit={set_title_lines} />
            <Checkbox
                label={t!(locale, "ui-has-header")}
                checked={format.has_header}
                onchange={create_reimport_callback(store, settings, |settings, has_header| settings.overrides.has_header = Some(has_header))}
            />
        </>
    }
}
