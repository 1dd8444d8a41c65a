//! Tournaments that wait for their organiser to say which start they meant.

use quick_cache::sync::Cache;

use crate::model::{RequestId, RoundNumber, Terms};
use crate::words::when::When;

const MAX_DRAFTS: usize = 256;

/// A tournament as it was asked for, but for its start.
#[derive(Clone)]
pub struct Draft {
    pub name: Option<String>,
    pub terms: Terms,
    pub rounds: Option<RoundNumber>,
    pub is_weekly: bool,
    pub typed: Option<String>,
}

/// Those whose organiser has yet to choose a start, each with its choices. One does not fit a
/// button's id, and is not worth storing.
pub struct Drafts(pub Cache<RequestId, (Draft, Vec<When>)>);

impl Default for Drafts {
    fn default() -> Self {
        Self(Cache::new(MAX_DRAFTS))
    }
}
