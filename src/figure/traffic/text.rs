//! A run's sentence and tables.

use crate::analysis::traffic::{Recovery, TrafficSummary};
use crate::figure::Figure;
use crate::figure::plan::{Cell, TextTable};
use crate::i18n::number::{format_decimal, format_integer, format_percent};
use crate::placement::Capability;
use crate::t;

/// The table gives the other schemes' values.
const MAX_NAMED_SCHEMES: usize = 3;

impl Figure {
    pub fn describe_traffic(&self) -> String {
        let (locale, summaries) = (self.locale, self.summarize_traffic());
        let sentences = summaries.iter().enumerate().take(MAX_NAMED_SCHEMES).map(|(index, summary)| {
            let scheme = self.format_scheme_name(index, true);
            let (rate, peak) = (format_percent(summary.lowest_hit_rate), self.format_peak(summary));
            match (summary.recovery, summary.overloaded_count) {
                (_, count @ 1..) => {
                    t!(locale, "traffic-cascade", scheme = scheme, count = count, rate = rate, peak = peak)
                }
                (Recovery::NotNeeded, _) if summary.unserved > 0 => {
                    t!(locale, "traffic-rejects", scheme = scheme, rate = rate, count = summary.unserved)
                }
                (Recovery::NotNeeded, _) => {
                    t!(locale, "traffic-steady", scheme = scheme, rate = format_percent(summary.baseline_hit_rate))
                }
                (Recovery::After { seconds }, _) => {
                    t!(locale, "traffic-recovers", scheme = scheme, rate = rate, peak = peak, seconds = seconds)
                }
                (Recovery::Never, _) => t!(locale, "traffic-degraded", scheme = scheme, rate = rate, peak = peak),
            }
        });
        if summaries.is_empty() {
            t!(locale, "traffic-pending")
        } else {
            locale.join_sentences(&sentences.collect::<Vec<_>>())
        }
    }

    fn format_peak(&self, summary: &TrafficSummary) -> String {
        match summary.baseline_database_load {
            usual @ 1.0.. => {
                t!(
                    self.locale,
                    "traffic-peak-ratio",
                    ratio = format_decimal(f64::from(summary.peak_database_load) / usual, 1)
                )
            }
            _ => t!(self.locale, "traffic-peak-load", load = summary.peak_database_load),
        }
    }

    /// Names the schemes with `Capability::StoresData`, which are not caches.
    pub fn describe_traffic_mismatch(&self) -> Option<String> {
        let indexes =
            (0..self.analysis.schemes.len()).filter(|&index| self.has_capability(index, Capability::StoresData));
        let titles: Vec<_> = indexes.map(|index| self.format_scheme_title(index)).collect();
        (!titles.is_empty()).then(|| t!(self.locale, "traffic-not-a-cache", schemes = titles.join(", ")))
    }

    pub fn tabulate_traffic_summary(&self) -> TextTable {
        let locale = self.locale;
        let rows = self.summarize_traffic().into_iter().enumerate().map(|(index, summary)| {
            let recovery = match summary.recovery {
                Recovery::NotNeeded => "–".to_owned(),
                Recovery::After { seconds } => t!(locale, "duration-seconds", value = seconds),
                Recovery::Never => t!(locale, "traffic-never"),
            };
            let [usual_rate, lowest_rate] = [summary.baseline_hit_rate, summary.lowest_hit_rate].map(format_percent);
            let [usual_load, peak_load, unserved] =
                [summary.baseline_database_load.round() as u64, summary.peak_database_load.into(), summary.unserved]
                    .map(format_integer);
            [self.format_scheme_title(index), usual_rate, lowest_rate, usual_load, peak_load, unserved, recovery]
                .map(Cell::Text)
                .into()
        });
        let columns = vec![
            t!(locale, "traffic-scheme"),
            t!(locale, "traffic-usual-hit-rate"),
            t!(locale, "traffic-lowest-hit-rate"),
            t!(locale, "traffic-usual-load"),
            t!(locale, "traffic-peak"),
            t!(locale, "traffic-legend-unserved"),
            t!(locale, "traffic-recovery"),
        ];
        let (caption, footnote) = (t!(locale, "traffic-summary"), Some(t!(locale, "traffic-summary-note")));
        TextTable { caption, columns, text_column_count: 1, rows: rows.collect(), footnote }
    }

    /// The values of the plots.
    pub fn tabulate_traffic_seconds(&self) -> TextTable {
        let locale = self.locale;
        let mut columns = vec![t!(locale, "traffic-second")];
        for title in (0..self.analysis.schemes.len()).map(|index| self.format_scheme_title(index)) {
            columns.extend([t!(locale, "traffic-hit-rate-under", title = title), t!(locale, "traffic-database")]);
        }
        let rows = (0..).zip(self.traffic.iter().flat_map(|run| &run.seconds)).map(|(index, second)| {
            let values = second.iter().flat_map(|second| {
                [format_percent(second.counts.hit_rate()), format_integer(second.database_load().into())]
            });
            [format_integer(index)].into_iter().chain(values).map(Cell::Text).collect()
        });
        TextTable {
            caption: t!(locale, "traffic-seconds"),
            columns,
            text_column_count: 1,
            rows: rows.collect(),
            footnote: None,
        }
    }
}
