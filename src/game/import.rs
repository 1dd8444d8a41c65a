//! Games to look back on, and the records that members bring or make.

use serde::{Deserialize, Serialize};

use super::{ClubId, GameNumber, MemberId, RequestId, Uptime};

/// Who brought a record, and the request that did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ImportId(pub MemberId, pub RequestId);

/// A record from elsewhere or a line from the analysis board, kept for a while so that its buttons work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub id: ImportId,
    pub club: ClubId,
    pub record: String,
    pub expires: Uptime,
    /// Where a line leaves the game that it was tried in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branches_from: Option<Spot>,
}

/// A game to look back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Game(GameNumber),
    Import(ImportId),
}

/// The position after so many of a game's actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot(pub Source, pub u16);

impl Spot {
    pub fn new(source: Source, actions: usize) -> Self {
        Self(source, actions.try_into().unwrap_or(u16::MAX))
    }
}
