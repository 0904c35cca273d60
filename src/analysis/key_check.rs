use super::TaskContext;
use crate::Result;
use crate::placement::ValidatedScenario;
use crate::scenario::KeyList;

const KEYS_PER_YIELD: usize = 1 << 16;

impl ValidatedScenario {
    /// Returns an error unless every scheme accepts every key in `keys`.
    pub async fn validate_keys(&self, keys: &KeyList, task: &TaskContext) -> Result<()> {
        for (scheme_index, scheme) in self.schemes.iter().enumerate() {
            let Some(validate_key) = scheme.partitioner.hasher(&self.contexts(scheme_index).after).validate_key else {
                continue;
            };
            for (index, key) in keys.iter().enumerate() {
                validate_key(key)?;
                // Reports completion, since this is the short last phase of loading a file.
                if index % KEYS_PER_YIELD == 0 {
                    task.yield_now(1, 1).await;
                }
            }
        }
        Ok(())
    }
}
