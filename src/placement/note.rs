//! Notes that accompany a scheme's result.

use crate::i18n::Message;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// An ignored setting, an assumption or a caveat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SchemeNote {
    pub code: NoteCode,
    pub message: Message,
}

/// Identifies a note in a report. The kebab-case names are a released format and must not change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum NoteCode {
    IgnoresWeight,
    IgnoresVnodes,
    IgnoresLabel,
    IgnoresAt,
    IgnoresDirection,
    IgnoresHash,
    IgnoresGivenHash,
    IgnoresClusters,
    IgnoresReplicas,
    IgnoresZones,
    IgnoresId,
    IgnoresTokens,
    IgnoresSlots,
    IgnoresShards,
    WeightNeedsVnodes,
    LabelNeedsVnodes,
    PrivateKeys,
    Rehashed,
    Sampled,
    LabelsCollide,
    PointsCollide,
    PointsLost,
    PointsRescaled,
    ShareTooSmall,
    HashedAsNumber,
    JumpRenumbered,
    JumpUnhashed,
    MaglevRebuilt,
    MaglevCrowded,
    BoundedLoadsOrder,
    CitusRebalancer,
    CitusRemovalUnchecked,
    CitusFewShards,
    CitusDown,
    NginxAssumes,
    NginxDown,
    NginxRoundRobin,
    KetamaAssumes,
    KetamaDefaultPort,
    KetamaManyServers,
    KetamaDown,
    HaproxyAssumes,
    HaproxyRenumbered,
    HaproxyDown,
    EnvoyRingAssumes,
    EnvoyRingNoPort,
    EnvoyRingPanic,
    RedisClusterAssumes,
    RedisClusterOrderAssumed,
    RedisClusterHashTag,
    RedisClusterFewMasters,
    RedisClusterDown,
    CassandraAssumes,
    CassandraEstimate,
    CassandraDown,
    KafkaAssumes,
    KafkaNewRecords,
    KafkaDown,
    IgnoresAlias,
    CassandraEmptyDatacenter,
    HaproxyRingUnchecked,
    TwemproxyAssumes,
    TwemproxyAliasKept,
    TwemproxyRelabeled,
    TwemproxyShortHash,
    TwemproxyDown,
}

/// Creates a [`SchemeNote`] from a [`NoteCode`] variant and the arguments of [`msg!`](crate::msg).
#[macro_export]
macro_rules! note {
    ($code:ident, $($message:tt)*) => {
        $crate::placement::SchemeNote {
            code: $crate::placement::NoteCode::$code,
            message: $crate::msg!($($message)*),
        }
    };
}
