//! The change report, as one HTML file or as Markdown.

use super::difference::tabulate_difference;
use super::model::Plan;
use super::text_table::{Cell, TextTable};
use crate::i18n::Locale;
use crate::i18n::markup::{escape_markdown, escape_xml};
use crate::import::config::redact_secrets;
use crate::t;
use base64::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReportFormat {
    Html,
    Markdown,
}

impl ReportFormat {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Html => "change-report.html",
            Self::Markdown => "change-report.md",
        }
    }
}

enum Element {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Table(TextTable),
    Code(String),
    Picture { svg: String, description: String },
}

impl Plan {
    /// With `includes_keys`, it lists the hottest keys.
    pub fn write_report(&self, format: ReportFormat, includes_keys: bool) -> String {
        let (locale, elements) = (self.figure.locale, self.list_elements(includes_keys));
        let title = t!(locale, "plan-report-title", title = self.figure.format_scheme_title(self.scheme_index));
        match format {
            ReportFormat::Html => write_html(locale, &title, &elements),
            ReportFormat::Markdown => write_markdown(&title, &elements),
        }
    }

    fn list_elements(&self, includes_keys: bool) -> Vec<Element> {
        let (locale, description) = (self.figure.locale, self.figure.caption());
        let describe_table = |table: TextTable| {
            let (heading, footnote) =
                (Element::Heading(table.caption.clone()), table.footnote.clone().map(Element::Paragraph));
            [Some(heading), (!table.rows.is_empty()).then_some(Element::Table(table)), footnote].into_iter().flatten()
        };
        let mut elements = vec![Element::Paragraph(self.summarize())];
        elements.extend(describe_table(tabulate_difference(locale, self.figure.timeline())));
        elements.push(Element::Picture { svg: self.figure.compose_export().to_svg(&description), description });
        let hot_keys = self.tabulate_hot_keys().filter(|_| includes_keys);
        let tables = [Some(self.tabulate_totals()), Some(self.tabulate_nodes()), self.tabulate_flows(), hot_keys];
        elements.extend(tables.into_iter().flatten().flat_map(describe_table));
        let assumptions = self.list_assumptions();
        if !assumptions.is_empty() {
            elements.extend([Element::Heading(t!(locale, "plan-assumptions")), Element::List(assumptions)]);
        }
        if let Some(instructions) = self.instructions() {
            elements.extend([
                Element::Heading(t!(locale, "plan-apply")),
                Element::Paragraph(self.describe_instructions(instructions)),
            ]);
            // A pasted block may contain a password, and a report is meant to be shared.
            let redact = |text: &String| if instructions.is_script { text.clone() } else { redact_secrets(text) };
            elements.extend(instructions.text.as_ref().map(redact).map(Element::Code));
        }
        elements
    }
}

fn write_html(locale: Locale, title: &str, elements: &[Element]) -> String {
    let write_element = |element: &Element| match element {
        Element::Heading(text) => format!("<h2>{}</h2>", escape_xml(text)),
        Element::Paragraph(text) => format!("<p>{}</p>", escape_xml(text)),
        Element::List(items) => format!(
            "<ul>{}</ul>",
            items.iter().map(|item| format!("<li>{}</li>", escape_xml(item))).collect::<String>()
        ),
        Element::Code(text) => format!("<pre>{}</pre>", escape_xml(text)),
        Element::Picture { svg, .. } => svg.clone(),
        Element::Table(table) => {
            let write_row = |tag: &str, cells: &mut dyn Iterator<Item = &str>| {
                let get_class = |column| if column < table.text_column_count { "" } else { r#" class="number""# };
                let cells = cells.enumerate().map(|(column, text)| {
                    format!("<{tag}{}><bdi>{}</bdi></{tag}>", get_class(column), escape_xml(text))
                });
                format!("<tr>{}</tr>\n", cells.collect::<String>())
            };
            let rows: String = table.rows.iter().map(|row| write_row("td", &mut row.iter().map(Cell::text))).collect();
            format!(
                "<table><thead>{}</thead>\n{rows}</table>",
                write_row("th", &mut table.columns.iter().map(String::as_str))
            )
        }
    };
    let (title, body) = (escape_xml(title), elements.iter().map(write_element).collect::<Vec<_>>().join("\n"));
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>\n{body}\n</html>\n",
        locale.tag(),
        include_str!("report.css")
    )
}

fn write_markdown(title: &str, elements: &[Element]) -> String {
    let (mut blocks, mut definitions) = (vec![format!("# {}", escape_markdown(title))], Vec::new());
    let write_row = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    for element in elements {
        blocks.push(match element {
            Element::Heading(text) => format!("## {}", escape_markdown(text)),
            Element::Paragraph(text) => escape_markdown(text),
            Element::List(items) => {
                items.iter().map(|item| format!("- {}", escape_markdown(item))).collect::<Vec<_>>().join("\n")
            }
            Element::Code(text) => {
                let fence = "`".repeat(text.split(|character| character != '`').map(str::len).fold(2, usize::max) + 1);
                format!("{fence}\n{text}{fence}")
            }
            // The data comes last, where it is easy to cut from a ticket.
            Element::Picture { svg, description } => {
                definitions.push(format!("[picture]: data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg)));
                format!("![{}][picture]", escape_markdown(description))
            }
            Element::Table(table) => {
                let header = table.columns.iter().map(|title| escape_markdown(title)).collect();
                let rule = (0..table.columns.len())
                    .map(|column| if column < table.text_column_count { "---" } else { "--:" }.to_owned())
                    .collect();
                let rows = table.rows.iter().map(|row| row.iter().map(|cell| escape_markdown(cell.text())).collect());
                [header, rule].into_iter().chain(rows).map(write_row).collect::<Vec<_>>().join("\n")
            }
        });
    }
    blocks.append(&mut definitions);
    blocks.join("\n\n") + "\n"
}
