//! Exports a migration plan.

use super::ranges::collect_moved_ranges;
use super::table_writer::{Cell, TableWriter};
use super::transfer::{self, Transfer};
use super::{ExportSummary, FileType, summary};
use crate::analysis::positions::BATCH_SIZE;
use crate::analysis::{Analyzer, TaskContext};
use crate::placement::ValidatedScenario;
use crate::scenario::NodeId;
use crate::{Result, ensure, error};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// What an export lists.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Listing {
    #[default]
    #[serde(rename = "moved-keys")]
    #[strum(serialize = "moved-keys")]
    Keys,
    #[serde(rename = "moved-ranges")]
    #[strum(serialize = "moved-ranges")]
    Ranges,
    Flows,
}

impl Analyzer {
    /// Writes one listing under scheme number `scheme`, giving `sink` about a megabyte at a time.
    pub async fn export(
        &self,
        validated: &ValidatedScenario,
        scheme: usize,
        (listing, file_type): (Listing, FileType),
        task: &TaskContext,
        sink: &mut dyn FnMut(&[u8]),
    ) -> Result<ExportSummary> {
        let max_index = validated.schemes.len() - 1;
        ensure!(scheme <= max_index, "out-of-range", min = 0_u32, max = max_index, found = scheme);
        let (keys, states) = (validated.key_set(), self.place(validated, scheme, task).await?);
        let from = |id: NodeId| Cell::Text(validated.timeline.node_before(id).map(|node| &*node.name));
        let to = |id: NodeId| Cell::Text(validated.timeline.node_after(id).map(|node| &*node.name));
        let (replica_number, size) = (("copy", transfer::is_replicated(&states)), ("size", keys.is_weighted()));
        let always = |name| (name, true);
        let columns: &[_] = match listing {
            Listing::Keys => &[always("key"), always("from"), always("to"), replica_number, size],
            Listing::Ranges => {
                &[always("first"), always("last"), always("from"), always("to"), replica_number, always("share")]
            }
            Listing::Flows => &[always("from"), always("to"), always("keys"), size],
        };
        let mut writer = TableWriter::new(file_type, columns, sink);
        match listing {
            Listing::Keys => {
                let write = |index, moved: Transfer| {
                    let (name, replica_number, size) =
                        (keys.name(index), moved.replica_number.into(), keys.weight(index));
                    let name = Cell::Text(Some(&name));
                    writer.write_row(&[
                        name,
                        from(moved.from),
                        to(moved.to),
                        Cell::Integer(replica_number),
                        Cell::Number(size),
                    ]);
                };
                transfer::for_each_transfer(&validated.timeline, &keys, &states, task, write).await?;
            }
            Listing::Ranges => {
                let space = states.after.ruler.space;
                let ranges =
                    collect_moved_ranges(&validated.timeline, &states).ok_or_else(|| error!("plan-no-ranges"))?;
                for (index, &(first, last, moved)) in ranges.iter().enumerate() {
                    let ends = [first, last].map(|position| space.format_decimal(position));
                    let [start, end] = ends.each_ref().map(|end| Cell::Text(Some(end)));
                    let (replica_number, share) =
                        (Cell::Integer(moved.replica_number.into()), Cell::Number(space.share(first, last)));
                    writer.write_row(&[start, end, from(moved.from), to(moved.to), replica_number, share]);
                    if index % BATCH_SIZE == 0 {
                        task.yield_now(index, ranges.len()).await;
                    }
                }
            }
            Listing::Flows => {
                for flow in summary::compute_flows(validated, &keys, &states, task).await? {
                    writer.write_row(&[
                        from(flow.from),
                        to(flow.to),
                        Cell::Integer(flow.keys.into()),
                        Cell::Number(flow.weight),
                    ]);
                }
            }
        }
        Ok(writer.finish())
    }
}
