use crate::analysis::migration::{FileType, Listing};
use crate::figure::plan::{Plan, ReportFormat, WeightUnit};
use crate::jobs::ReportOptions;
use crate::state::{Action, JobKind};
use crate::t;
use crate::ui::components::{Button, Checkbox, ErrorMessage, Progress};
use crate::ui::store::{use_app_state, use_locale};
use strum::VariantArray;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub plan: Plan,
}

#[component]
pub fn Downloads(DownloadsProps { plan }: &DownloadsProps) -> Html {
    let (state, locale) = (use_app_state(), use_locale());
    let (scheme_index, includes_keys) = (plan.scheme_index, use_state(|| false));
    let has_ranges = plan.figure.analysis.schemes[scheme_index].arcs.is_some();
    let create_report_action = |format| {
        let (has_byte_weights, megabytes_per_second) =
            (plan.unit == Some(WeightUnit::Bytes), plan.megabytes_per_second);
        Action::WriteReport(ReportOptions {
            format,
            locale,
            scheme_index,
            has_byte_weights,
            megabytes_per_second,
            includes_keys: *includes_keys,
        })
    };
    let set_includes_keys = {
        let setter = includes_keys.setter();
        move |is_checked| setter.set(is_checked)
    };
    let ranges_help = if has_ranges { t!(locale, "ui-export-ranges-help") } else { t!(locale, "ui-export-no-ranges") };
    let describe_key_listing = |help: String| {
        if plan.has_keys() { help } else { t!(locale, "ui-export-sample-keys", count = plan.figure.analysis.key_count) }
    };
    let listings = [
        (Listing::Keys, t!(locale, "ui-export-keys"), describe_key_listing(t!(locale, "ui-export-keys-help"))),
        (Listing::Ranges, t!(locale, "ui-export-ranges"), ranges_help),
        (Listing::Flows, t!(locale, "ui-export-flows"), describe_key_listing(t!(locale, "ui-export-flows-help"))),
    ];
    let status = state.export.as_ref().and_then(|export| export.as_ref().ok()).map(|(name, summary)| {
        t!(locale, "ui-export-saved", name = name, rows = summary.row_count, escaped = summary.escaped_cell_count)
    });
    html! {
        <div class="card stack">
            <h3 class="title">{ t!(locale, "ui-downloads") }</h3>
            <div class="download row">
                <div>
                    <b>{ t!(locale, "plan-report") }</b>
                    <p class="muted small">{ t!(locale, "plan-report-help") }</p>
                    if plan.unit.is_some() {
                        <Checkbox label={t!(locale, "plan-report-keys")} checked={*includes_keys} onchange={set_includes_keys} />
                    }
                </div>
                for (format, name) in [(ReportFormat::Html, "HTML"), (ReportFormat::Markdown, "Markdown")] {
                    <Button
                        class="primary"
                        label={t!(locale, "ui-export-as", title = t!(locale, "plan-report"), format = name)}
                        disabled={!state.can_export()}
                        action={create_report_action(format)}
                    >
                        { name }
                    </Button>
                }
            </div>
            for (listing, title, help) in listings {
                <div class="download row">
                    <div><b>{ &title }</b><p class="muted small">{ help }</p></div>
                    for (file_type, format) in FileType::VARIANTS.iter().map(|&file_type| (file_type, file_type.to_string().to_uppercase())) {
                        <Button
                            class="outline"
                            label={t!(locale, "ui-export-as", title = title, format = format)}
                            disabled={!state.can_export() || (listing == Listing::Ranges && !has_ranges)}
                            action={Action::Export { scheme_index, listing, file_type }}
                        >
                            { &format }
                        </Button>
                    }
                </div>
            }
            <p role="status"><b>{ status }</b></p>
            <ErrorMessage error={state.export.clone().and_then(Result::err)} />
            <Progress kind={JobKind::Export} progress={state.get_progress(JobKind::Export)} />
            <p class="muted small">{ t!(locale, "ui-export-safety") }</p>
        </div>
    }
}
